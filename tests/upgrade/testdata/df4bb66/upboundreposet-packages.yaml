apiVersion: sa.upbound.io/v1
kind: UpboundRepoSet
metadata:
  creationTimestamp: "2200-01-01T00:03:26Z"
  generation: 2
  name: packages
  namespace: apps
  uid: c967abae-f75d-8c34-9862-efffe44559d5
spec:
  crossplane:
    resourceRefs:
      - {apiVersion: repository.m.upbound.io/v1alpha1, kind: Repository, name: packages-5b8f7136f68b}
      - {apiVersion: repository.m.upbound.io/v1alpha1, kind: Repository, name: packages-7d4eabbcdabb}
      - {apiVersion: repository.m.upbound.io/v1alpha1, kind: Permission, name: packages-0f6cd143ec11}
      - {apiVersion: repository.m.upbound.io/v1alpha1, kind: Permission, name: packages-1a6f321f70e5}
      - {apiVersion: repository.m.upbound.io/v1alpha1, kind: Permission, name: packages-e1ce8f0c78c6}
      - {apiVersion: m.upbound.io/v1alpha1, kind: ProviderConfig, name: packages-acme-reposet}
  parameters:
    organization: acme
    permissions: {teams: {auditors: {permission: read, teamId: 5f0c1d2e-3a4b-4c5d-8e6f-7a8b9c0d1e2f}, platform-apps-web-team: {permission: write}}}
    repositories: {tags: {public: true, publish: true, teams: {platform-apps-web-team: {permission: admin}}}, tags-auditors: {teams: {auditors: {permission: none}}}}
    settings: {public: false, publish: false}
    tokenSecretRef: {key: token, name: space-token, namespace: default}
status:
  conditions:
    - {observedGeneration: 2, status: "True", type: Synced}
    - {observedGeneration: 2, status: "True", type: Ready}
    - {message: everything is composed and ready, observedGeneration: 2, reason: Available, status: "True", type: Composed}
  permissions: {ready: 3, total: 3}
  repositories: {ready: 2, total: 2}
---
apiVersion: repository.m.upbound.io/v1alpha1
kind: Permission
metadata:
  annotations: {crossplane.io/composition-resource-name: acme-tags-auditors-platform-apps-web-team, crossplane.io/external-create-succeeded: "2200-01-01T00:03:29Z", crossplane.io/external-name: tags-auditors}
  creationTimestamp: "2200-01-01T00:03:28Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generateName: packages-
  generation: 2
  labels: {crossplane.io/composite: packages}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:organizationName': {}, 'f:permission': {}, 'f:repository': {}, 'f:teamIdRef': {'f:name': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: packages-0f6cd143ec11
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: UpboundRepoSet, name: packages, uid: c967abae-f75d-8c34-9862-efffe44559d5}]
  uid: 5797e1e6-a9ae-ab8d-7eb8-4481353e4fb7
spec:
  forProvider: {organizationName: acme, permission: write, repository: tags-auditors, teamId: cddf483d-3d31-4764-a8f7-57ade4ae26a5, teamIdRef: {name: platform-apps-web-team}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: packages-acme-reposet}
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:03:29Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:03:29Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: repository.m.upbound.io/v1alpha1
kind: Permission
metadata:
  annotations: {crossplane.io/composition-resource-name: acme-tags-platform-apps-web-team, crossplane.io/external-create-succeeded: "2200-01-01T00:03:29Z", crossplane.io/external-name: tags}
  creationTimestamp: "2200-01-01T00:03:28Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generateName: packages-
  generation: 2
  labels: {crossplane.io/composite: packages}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:organizationName': {}, 'f:permission': {}, 'f:repository': {}, 'f:teamIdRef': {'f:name': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: packages-1a6f321f70e5
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: UpboundRepoSet, name: packages, uid: c967abae-f75d-8c34-9862-efffe44559d5}]
  uid: 91cca123-18d7-6fa5-8373-e4bd2ef4c4c7
spec:
  forProvider: {organizationName: acme, permission: admin, repository: tags, teamId: cddf483d-3d31-4764-a8f7-57ade4ae26a5, teamIdRef: {name: platform-apps-web-team}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: packages-acme-reposet}
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:03:29Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:03:29Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: repository.m.upbound.io/v1alpha1
kind: Permission
metadata:
  annotations: {crossplane.io/composition-resource-name: acme/tags/auditors, crossplane.io/external-create-succeeded: "2200-01-01T00:03:29Z", crossplane.io/external-name: tags}
  creationTimestamp: "2200-01-01T00:03:28Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generateName: packages-
  generation: 1
  labels: {crossplane.io/composite: packages}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:organizationName': {}, 'f:permission': {}, 'f:repository': {}, 'f:teamId': {}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: packages-e1ce8f0c78c6
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: UpboundRepoSet, name: packages, uid: c967abae-f75d-8c34-9862-efffe44559d5}]
  uid: 2df176b6-a243-b9f7-3316-d337329d4f64
spec:
  forProvider: {organizationName: acme, permission: read, repository: tags, teamId: 5f0c1d2e-3a4b-4c5d-8e6f-7a8b9c0d1e2f}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: packages-acme-reposet}
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:03:29Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:03:29Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: m.upbound.io/v1alpha1
kind: ProviderConfig
metadata:
  annotations: {crossplane.io/composition-resource-name: providerConfigUpbound}
  creationTimestamp: "2200-01-01T00:03:28Z"
  finalizers: [in-use.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: packages}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:credentials': {'f:secretRef': {'f:key': {}, 'f:name': {}, 'f:namespace': {}}, 'f:source': {}}, 'f:organization': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: packages-acme-reposet
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: UpboundRepoSet, name: packages, uid: c967abae-f75d-8c34-9862-efffe44559d5}]
  uid: 6e1c2c64-1359-2c94-501c-555400799134
spec:
  credentials: {secretRef: {key: token, name: space-token, namespace: default}, source: Secret}
  organization: acme
status:
  users: 5
---
apiVersion: repository.m.upbound.io/v1alpha1
kind: Repository
metadata:
  annotations: {crossplane.io/composition-resource-name: acme-tags, crossplane.io/external-create-succeeded: "2200-01-01T00:03:29Z", crossplane.io/external-name: tags}
  creationTimestamp: "2200-01-01T00:03:28Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generateName: packages-
  generation: 1
  labels: {crossplane.io/composite: packages}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}, 'f:crossplane.io/external-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:name': {}, 'f:organizationName': {}, 'f:public': {}, 'f:publish': {}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: packages-5b8f7136f68b
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: UpboundRepoSet, name: packages, uid: c967abae-f75d-8c34-9862-efffe44559d5}]
  uid: 3bc631d5-9634-a417-1425-702d34a4063e
spec:
  forProvider: {name: tags, organizationName: acme, public: true, publish: true}
  managementPolicies: [Create, Observe, Update, LateInitialize]
  providerConfigRef: {kind: ProviderConfig, name: packages-acme-reposet}
status:
  atProvider: {name: tags, public: true, publishPolicy: publish}
  conditions: [{lastTransitionTime: "2200-01-01T00:03:29Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:03:29Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: repository.m.upbound.io/v1alpha1
kind: Repository
metadata:
  annotations: {crossplane.io/composition-resource-name: acme-tags-auditors, crossplane.io/external-create-succeeded: "2200-01-01T00:03:29Z", crossplane.io/external-name: tags-auditors}
  creationTimestamp: "2200-01-01T00:03:28Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generateName: packages-
  generation: 1
  labels: {crossplane.io/composite: packages}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}, 'f:crossplane.io/external-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:name': {}, 'f:organizationName': {}, 'f:public': {}, 'f:publish': {}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: packages-7d4eabbcdabb
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: UpboundRepoSet, name: packages, uid: c967abae-f75d-8c34-9862-efffe44559d5}]
  uid: e52d70a0-67ea-1e29-e379-f83b7975b2a7
spec:
  forProvider: {name: tags-auditors, organizationName: acme, public: false, publish: false}
  managementPolicies: [Create, Observe, Update, LateInitialize]
  providerConfigRef: {kind: ProviderConfig, name: packages-acme-reposet}
status:
  atProvider: {name: tags-auditors, public: false, publishPolicy: draft}
  conditions: [{lastTransitionTime: "2200-01-01T00:03:29Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:03:29Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
