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
      name: packages-25ee38cb55
    - apiVersion: repository.m.upbound.io/v1alpha1
      kind: Permission
      name: packages-df7fa218bb
    - apiVersion: repository.m.upbound.io/v1alpha1
      kind: Repository
      name: packages-0a0974fe05b9
    - apiVersion: repository.m.upbound.io/v1alpha1
      kind: Permission
      name: packages-3f94aa81cd
    - apiVersion: repository.m.upbound.io/v1alpha1
      kind: Permission
      name: packages-ede7bdf315
    - apiVersion: repository.m.upbound.io/v1alpha1
      kind: Repository
      name: packages-172e23df6e98
    - apiVersion: repository.m.upbound.io/v1alpha1
      kind: Permission
      name: packages-0480bef47c
    - apiVersion: m.upbound.io/v1alpha1
      kind: ProviderConfig
      name: packages-acme-reposet
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: packages-acme-reposet-providerconfig-uses-namespace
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
    sa.upbound.io/id: repository ok 1pjxoa0 acme|configuration-network
  generateName: packages-
  labels:
    crossplane.io/composite: packages
    sa.upbound.io/claim: bbffc43f71c8b3add2f3e9f0aaf389f5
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
    sa.upbound.io/id: permission ok fh5r3y acme|configuration-network|5f0c1d2e-3a4b-4c5d-8e6f-7a8b9c0d1e2f
  labels:
    crossplane.io/composite: packages
  name: packages-25ee38cb55
  namespace: apps
  ownerReferences:
  - apiVersion: m.upbound.io/v1alpha1
    blockOwnerDeletion: true
    kind: ProviderConfig
    name: packages-acme-reposet
    uid: 6e1c2c64-1359-2c94-501c-555400799134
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
  providerConfigRef:
    kind: ProviderConfig
    name: packages-acme-reposet
---
apiVersion: repository.m.upbound.io/v1alpha1
kind: Permission
metadata:
  annotations:
    crossplane.io/composition-resource-name: acme-configuration-network-builders
    sa.upbound.io/id: permission ok 6i4nzu acme|configuration-network|8f82d7de-b9cc-6702-0a68-c5f98fa7aa0a
  labels:
    crossplane.io/composite: packages
  name: packages-df7fa218bb
  namespace: apps
  ownerReferences:
  - apiVersion: m.upbound.io/v1alpha1
    blockOwnerDeletion: true
    kind: ProviderConfig
    name: packages-acme-reposet
    uid: 6e1c2c64-1359-2c94-501c-555400799134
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
    sa.upbound.io/id: repository ok 17ybiob acme|function-tags
  generateName: packages-
  labels:
    crossplane.io/composite: packages
    sa.upbound.io/claim: ced787c467bfed1178e3316942b2070b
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
    sa.upbound.io/id: permission ok 16oh1j8 acme|function-tags|5f0c1d2e-3a4b-4c5d-8e6f-7a8b9c0d1e2f
  labels:
    crossplane.io/composite: packages
  name: packages-3f94aa81cd
  namespace: apps
  ownerReferences:
  - apiVersion: m.upbound.io/v1alpha1
    blockOwnerDeletion: true
    kind: ProviderConfig
    name: packages-acme-reposet
    uid: 6e1c2c64-1359-2c94-501c-555400799134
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
  providerConfigRef:
    kind: ProviderConfig
    name: packages-acme-reposet
---
apiVersion: repository.m.upbound.io/v1alpha1
kind: Permission
metadata:
  annotations:
    crossplane.io/composition-resource-name: acme-function-tags-builders
    sa.upbound.io/id: permission ok 1gwujz9 acme|function-tags|8f82d7de-b9cc-6702-0a68-c5f98fa7aa0a
  labels:
    crossplane.io/composite: packages
  name: packages-ede7bdf315
  namespace: apps
  ownerReferences:
  - apiVersion: m.upbound.io/v1alpha1
    blockOwnerDeletion: true
    kind: ProviderConfig
    name: packages-acme-reposet
    uid: 6e1c2c64-1359-2c94-501c-555400799134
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
    sa.upbound.io/id: repository ok 1bh9gcg acme|provider-internal
  generateName: packages-
  labels:
    crossplane.io/composite: packages
    sa.upbound.io/claim: 34b98ba1e1bef529451218cb7910aec6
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
    sa.upbound.io/id: permission ok 1b2nbrq acme|provider-internal|8f82d7de-b9cc-6702-0a68-c5f98fa7aa0a
  labels:
    crossplane.io/composite: packages
  name: packages-0480bef47c
  namespace: apps
  ownerReferences:
  - apiVersion: m.upbound.io/v1alpha1
    blockOwnerDeletion: true
    kind: ProviderConfig
    name: packages-acme-reposet
    uid: 6e1c2c64-1359-2c94-501c-555400799134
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
  providerConfigRef:
    kind: ProviderConfig
    name: packages-acme-reposet
---
apiVersion: m.upbound.io/v1alpha1
kind: ProviderConfig
metadata:
  annotations:
    crossplane.io/composition-resource-name: providerConfigUpbound
    sa.upbound.io/id: upbound-config ok wzxvro packages-acme-reposet
  finalizers:
  - foregroundDeletion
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
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: providerConfigUpboundNamespaceUsage
    sa.upbound.io/id: usage ok 1r73tel Namespace|apps|ProviderConfig|packages-acme-reposet
  labels:
    crossplane.io/composite: packages
  name: packages-acme-reposet-providerconfig-uses-namespace
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: UpboundRepoSet
    name: packages
    uid: c967abae-f75d-8c34-9862-efffe44559d5
spec:
  by:
    apiVersion: m.upbound.io/v1alpha1
    kind: ProviderConfig
    resourceRef:
      name: packages-acme-reposet
  of:
    apiVersion: v1
    kind: Namespace
    resourceSelector:
      matchLabels:
        kubernetes.io/metadata.name: apps
