# This stands in for the providers: it takes every resource to become ready, and makes up their IDs.
---
apiVersion: sa.upbound.io/v1
kind: UpboundRepoSet
metadata:
  name: packages
  namespace: apps
  uid: c967abae-f75d-8c34-9862-efffe44559d5
spec:
  crossplane:
    resourceRefs:
    - apiVersion: repository.m.upbound.io/v1alpha1
      kind: Repository
      name: packages-6fac13fb00c4
    - apiVersion: repository.m.upbound.io/v1alpha1
      kind: Permission
      name: packages-4769dd4b9902
    - apiVersion: repository.m.upbound.io/v1alpha1
      kind: Permission
      name: packages-36cd126591e1
    - apiVersion: repository.m.upbound.io/v1alpha1
      kind: Repository
      name: packages-0a0974fe05b9
    - apiVersion: repository.m.upbound.io/v1alpha1
      kind: Permission
      name: packages-eeced87f8243
    - apiVersion: repository.m.upbound.io/v1alpha1
      kind: Permission
      name: packages-24208bc6ec83
    - apiVersion: repository.m.upbound.io/v1alpha1
      kind: Repository
      name: packages-172e23df6e98
    - apiVersion: repository.m.upbound.io/v1alpha1
      kind: Permission
      name: packages-d617961b738d
    - apiVersion: m.upbound.io/v1alpha1
      kind: ProviderConfig
      name: packages-acme-reposet
  parameters:
    organization: acme
    permissions:
      teams:
        auditors:
          permission: read
          teamId: 5f0c1d2e-3a4b-4c5d-8e6f-7a8b9c0d1e2f
        builders:
          permission: write
    repositories:
      configuration-network: {}
      function-tags:
        public: true
        publish: true
        teams:
          builders:
            permission: admin
      provider-internal:
        teams:
          auditors:
            permission: none
    settings:
      public: false
      publish: false
    tokenSecretRef:
      key: token
      name: space-token
      namespace: default
status:
  conditions:
  - status: "True"
    type: Synced
  - status: "True"
    type: Ready
  - message: everything is composed and ready
    reason: Available
    status: "True"
    type: Composed
  permissions:
    ready: 5
    total: 5
  repositories:
    ready: 3
    total: 3
---
apiVersion: repository.m.upbound.io/v1alpha1
kind: Repository
metadata:
  annotations:
    crossplane.io/composition-resource-name: acme-configuration-network
    crossplane.io/external-name: configuration-network
  generateName: packages-
  labels:
    crossplane.io/composite: packages
  name: packages-6fac13fb00c4
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: UpboundRepoSet
    name: packages
    uid: c967abae-f75d-8c34-9862-efffe44559d5
spec:
  forProvider:
    name: configuration-network
    organizationName: acme
    public: false
    publish: false
  managementPolicies:
  - Create
  - Observe
  - Update
  - LateInitialize
  providerConfigRef:
    kind: ProviderConfig
    name: packages-acme-reposet
---
apiVersion: repository.m.upbound.io/v1alpha1
kind: Permission
metadata:
  annotations:
    crossplane.io/composition-resource-name: acme-configuration-network-auditors
  generateName: packages-
  labels:
    crossplane.io/composite: packages
  name: packages-4769dd4b9902
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: UpboundRepoSet
    name: packages
    uid: c967abae-f75d-8c34-9862-efffe44559d5
spec:
  forProvider:
    organizationName: acme
    permission: read
    repository: configuration-network
    teamId: 5f0c1d2e-3a4b-4c5d-8e6f-7a8b9c0d1e2f
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: packages-acme-reposet
---
apiVersion: repository.m.upbound.io/v1alpha1
kind: Permission
metadata:
  annotations:
    crossplane.io/composition-resource-name: acme-configuration-network-builders
  generateName: packages-
  labels:
    crossplane.io/composite: packages
  name: packages-36cd126591e1
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: UpboundRepoSet
    name: packages
    uid: c967abae-f75d-8c34-9862-efffe44559d5
spec:
  forProvider:
    organizationName: acme
    permission: write
    repository: configuration-network
    teamIdRef:
      name: builders
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: packages-acme-reposet
---
apiVersion: repository.m.upbound.io/v1alpha1
kind: Repository
metadata:
  annotations:
    crossplane.io/composition-resource-name: acme-function-tags
    crossplane.io/external-name: function-tags
  generateName: packages-
  labels:
    crossplane.io/composite: packages
  name: packages-0a0974fe05b9
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: UpboundRepoSet
    name: packages
    uid: c967abae-f75d-8c34-9862-efffe44559d5
spec:
  forProvider:
    name: function-tags
    organizationName: acme
    public: true
    publish: true
  managementPolicies:
  - Create
  - Observe
  - Update
  - LateInitialize
  providerConfigRef:
    kind: ProviderConfig
    name: packages-acme-reposet
---
apiVersion: repository.m.upbound.io/v1alpha1
kind: Permission
metadata:
  annotations:
    crossplane.io/composition-resource-name: acme-function-tags-auditors
  generateName: packages-
  labels:
    crossplane.io/composite: packages
  name: packages-eeced87f8243
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: UpboundRepoSet
    name: packages
    uid: c967abae-f75d-8c34-9862-efffe44559d5
spec:
  forProvider:
    organizationName: acme
    permission: read
    repository: function-tags
    teamId: 5f0c1d2e-3a4b-4c5d-8e6f-7a8b9c0d1e2f
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: packages-acme-reposet
---
apiVersion: repository.m.upbound.io/v1alpha1
kind: Permission
metadata:
  annotations:
    crossplane.io/composition-resource-name: acme-function-tags-builders
  generateName: packages-
  labels:
    crossplane.io/composite: packages
  name: packages-24208bc6ec83
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: UpboundRepoSet
    name: packages
    uid: c967abae-f75d-8c34-9862-efffe44559d5
spec:
  forProvider:
    organizationName: acme
    permission: admin
    repository: function-tags
    teamIdRef:
      name: builders
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: packages-acme-reposet
---
apiVersion: repository.m.upbound.io/v1alpha1
kind: Repository
metadata:
  annotations:
    crossplane.io/composition-resource-name: acme-provider-internal
    crossplane.io/external-name: provider-internal
  generateName: packages-
  labels:
    crossplane.io/composite: packages
  name: packages-172e23df6e98
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: UpboundRepoSet
    name: packages
    uid: c967abae-f75d-8c34-9862-efffe44559d5
spec:
  forProvider:
    name: provider-internal
    organizationName: acme
    public: false
    publish: false
  managementPolicies:
  - Create
  - Observe
  - Update
  - LateInitialize
  providerConfigRef:
    kind: ProviderConfig
    name: packages-acme-reposet
---
apiVersion: repository.m.upbound.io/v1alpha1
kind: Permission
metadata:
  annotations:
    crossplane.io/composition-resource-name: acme-provider-internal-builders
  generateName: packages-
  labels:
    crossplane.io/composite: packages
  name: packages-d617961b738d
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: UpboundRepoSet
    name: packages
    uid: c967abae-f75d-8c34-9862-efffe44559d5
spec:
  forProvider:
    organizationName: acme
    permission: write
    repository: provider-internal
    teamIdRef:
      name: builders
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: packages-acme-reposet
---
apiVersion: m.upbound.io/v1alpha1
kind: ProviderConfig
metadata:
  annotations:
    crossplane.io/composition-resource-name: providerConfigUpbound
  labels:
    crossplane.io/composite: packages
  name: packages-acme-reposet
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: UpboundRepoSet
    name: packages
    uid: c967abae-f75d-8c34-9862-efffe44559d5
spec:
  credentials:
    secretRef:
      key: token
      name: space-token
      namespace: default
    source: Secret
  organization: acme
