# Lets Crossplane refuse the deletion of a namespace that holds XRs. That would hang, and revoke nothing.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: groundwork-protect-namespaces
  labels:
    rbac.crossplane.io/aggregate-to-crossplane: "true"
rules:
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [get, list, watch, update, patch]
---
# For a team that writes XRs: bind it in the team's namespace. Give a tenant no rights to
# Objects, ProviderConfigs or other managed resources: providers act on those with the platform's token.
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
      # Only for groundwork migrate plan.
      - kubernetes.crossplane.io
      - upbound.io
      - iam.upbound.io
      - repository.upbound.io
      - aws.upbound.io
      - iam.aws.upbound.io
      - secretsmanager.aws.upbound.io
    resources: ["*"]
    verbs: [get, list]
  - apiGroups: [apiextensions.crossplane.io]
    resources: [environmentconfigs, usages]
    verbs: [get, list]
---
# For groundwork doctor, together with groundwork-snapshot. With no right to get Secrets, it reports those as not checked.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: groundwork-doctor
rules:
  - apiGroups: [pkg.crossplane.io]
    resources: [providers, functions, configurations, deploymentruntimeconfigs, imageconfigs]
    verbs: [get, list]
  - apiGroups: [apiextensions.crossplane.io]
    resources: [compositions, compositeresourcedefinitions, managedresourcedefinitions]
    verbs: [get]
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    verbs: [get]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [clusterroles]
    verbs: [list]
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [get]
