# For a team that writes XRs: bind it in the team's namespace. It leaves out Objects on purpose,
# because whoever can read an Object can read every Secret that passes through it.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: groundwork-author
rules:
  - apiGroups: [sa.upbound.io]
    resources: [environments, sharedawssecrets, upboundreposets]
    verbs: [get, list, watch, create, update, patch, delete]
---
# For groundwork snapshot. It reads Objects, so grant it as you would the right to read Secrets.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: groundwork-snapshot
rules:
  - apiGroups:
      - sa.upbound.io
      - protection.crossplane.io
      - kubernetes.m.crossplane.io
      - m.upbound.io
      - iam.m.upbound.io
      - repository.m.upbound.io
      - aws.m.upbound.io
      - iam.aws.m.upbound.io
      - secretsmanager.aws.m.upbound.io
    resources: ["*"]
    verbs: [get, list]
  - apiGroups: [apiextensions.crossplane.io]
    resources: [environmentconfigs]
    verbs: [get, list]
