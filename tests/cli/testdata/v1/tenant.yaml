---
apiVersion: apiextensions.crossplane.io/v1beta1
data:
  secretNamespaces:
  - default
  - vault
  tenants:
  - groups:
    - core-borrowed-from-another-team
    namespaces:
    - shared
    repositories:
    - network
    - widgets
    roleArns:
    - arn:aws:iam::333344445555:role/bootstrap
    syncSecrets:
    - vault/ca
    teams:
    - 0a1b2c3d-0000-4000-8000-00000000000a
kind: EnvironmentConfig
metadata:
  name: groundwork
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  name: borrowed-from-another-team-ctp
  namespace: shared
spec:
  credentials:
    secretRef:
      key: kubeconfig
      name: borrowed
      namespace: default
    source: Secret
---
apiVersion: sa.upbound.io/v1
kind: Environment
metadata:
  annotations:
    sa.upbound.io/migrated-from: XEnvironment/borrowed-from-another-team
  name: borrowed-from-another-team
  namespace: shared
spec:
  parameters:
    adopt:
      observeOnly: true
    aws:
      accountId: "333344445555"
      region: us-west-2
      roleArn: arn:aws:iam::333344445555:role/bootstrap
    upbound:
      createArgoSecret: false
      createCtp: false
      createGroup: false
      groupName: core-borrowed-from-another-team
      initKubeconfigSecretRef:
        key: kubeconfig
        name: up-kubeconfig
        namespace: default
      secretSync:
      - destRef:
          name: ca
          namespace: certs
        sourceRef:
          name: ca
          namespace: vault
      tokenSecretRef:
        key: token
        name: up-token
        namespace: default
---
apiVersion: sa.upbound.io/v1
kind: UpboundRepoSet
metadata:
  annotations:
    sa.upbound.io/migrated-from: XUpboundRepoSet/packages
  name: packages
  namespace: shared
spec:
  parameters:
    adopt:
      observeOnly: true
    organization: initech
    permissions:
      teams:
        builders:
          permission: write
          teamId: 0a1b2c3d-0000-4000-8000-00000000000a
    repositories:
      network: {}
      widgets:
        public: true
        publish: true
    tokenSecretRef:
      key: token
      name: up-token
      namespace: default
