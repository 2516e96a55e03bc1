apiVersion: sa.upbound.io/v1
kind: SharedAWSSecret
metadata:
  creationTimestamp: "2200-01-01T00:02:20Z"
  generation: 2
  name: reports
  namespace: apps
  uid: 9f03018d-dd19-8fb5-48f1-426acee40c27
spec:
  crossplane:
    resourceRefs:
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: visitors-secrets-read-access-key}
      - {apiVersion: iam.aws.m.upbound.io/v1beta1, kind: Policy, name: reports-reports-config-4bbb01d721-secrets-read}
      - {apiVersion: iam.aws.m.upbound.io/v1beta1, kind: UserPolicyAttachment, name: reports-reports-config-4bbb01d721-secrets-read}
      - {apiVersion: iam.aws.m.upbound.io/v1beta1, kind: AccessKey, name: reports-reports-config-4bbb01d721-secrets-read}
      - {apiVersion: iam.aws.m.upbound.io/v1beta1, kind: User, name: reports-reports-config-4bbb01d721-secrets-read}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: guest-ses}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: guest-sss}
  parameters:
    aws:
      accountId: "210987654321"
      namePrefix: Reports
      providerConfigRef: {name: payments}
      region: eu-west-1
      secretsManagerSecret: {create: false}
    upbound:
      controlPlane: guest
      group: visitors
      providerConfigRef: {name: visitors-group}
status:
  conditions:
    - {observedGeneration: 2, status: "True", type: Synced}
    - {observedGeneration: 2, status: "True", type: Ready}
    - {message: everything is composed and ready, observedGeneration: 2, reason: Available, status: "True", type: Composed}
  deletionPolicy: Orphan
  secretName: Reports-config
  userName: reports-reports-config-4bbb01d721-secrets-read
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: AccessKey
metadata:
  annotations: {crossplane.io/composition-resource-name: iamUserAccessKey, crossplane.io/external-create-succeeded: "2200-01-01T00:02:23Z", crossplane.io/external-name: AKIADOBV2KQ6DJ7ON23D}
  creationTimestamp: "2200-01-01T00:02:22Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 3
  labels: {crossplane.io/composite: reports}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:userSelector': {'f:matchControllerRef': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: reports-reports-config-4bbb01d721-secrets-read
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: SharedAWSSecret, name: reports, uid: 9f03018d-dd19-8fb5-48f1-426acee40c27}]
  uid: 1bb01357-8714-5108-269d-9a29e947d4e7
spec:
  forProvider: {status: Active, user: reports-reports-config-4bbb01d721-secrets-read, userRef: {name: reports-reports-config-4bbb01d721-secrets-read}, userSelector: {matchControllerRef: true}}
  managementPolicies: [Create, Observe, Update, LateInitialize]
  providerConfigRef: {kind: ProviderConfig, name: payments}
  writeConnectionSecretToRef: {name: visitors-secrets-read-access-key}
status:
  atProvider: {id: AKIADOBV2KQ6DJ7ON23D, status: Active, user: reports-reports-config-4bbb01d721-secrets-read}
  conditions: [{lastTransitionTime: "2200-01-01T00:02:23Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}, {lastTransitionTime: "2200-01-01T00:02:23Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: sharedExternalSecret, crossplane.io/external-create-succeeded: "2200-01-01T00:02:23Z", crossplane.io/external-name: guest-ses}
  creationTimestamp: "2200-01-01T00:02:22Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: reports}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}, 'f:spec': {'f:controlPlaneSelector': {'f:names': {}}, 'f:externalSecretSpec': {'f:dataFrom': {}, 'f:refreshInterval': {}, 'f:secretStoreRef': {'f:kind': {}, 'f:name': {}}, 'f:target': {'f:name': {}}}, 'f:namespaceSelector': {'f:names': {}}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: guest-ses
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: SharedAWSSecret, name: reports, uid: 9f03018d-dd19-8fb5-48f1-426acee40c27}]
  uid: a4119662-2138-94e8-f062-5539f8e75827
spec:
  forProvider: {manifest: {apiVersion: spaces.upbound.io/v1alpha1, kind: SharedExternalSecret, metadata: {name: guest, namespace: visitors}, spec: {controlPlaneSelector: {names: [guest]}, externalSecretSpec: {dataFrom: [{extract: {key: Reports-config}}], refreshInterval: 1m, secretStoreRef: {kind: ClusterSecretStore, name: guest}, target: {name: guest}}, namespaceSelector: {names: [default]}}}}
  managementPolicies: [Create, Observe, Update, LateInitialize]
  providerConfigRef: {kind: ProviderConfig, name: visitors-group}
status:
  atProvider: {manifest: {apiVersion: spaces.upbound.io/v1alpha1, kind: SharedExternalSecret, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"spaces.upbound.io/v1alpha1","kind":"SharedExternalSecret","metadata":{"name":"guest","namespace":"visitors"},"spec":{"controlPlaneSelector":{"names":["guest"]},"externalSecretSpec":{"dataFrom":[{"extract":{"key":"Reports-config"}}],"refreshInterval":"1m","secretStoreRef":{"kind":"ClusterSecretStore","name":"guest"},"target":{"name":"guest"}},"namespaceSelector":{"names":["default"]}}}'}, creationTimestamp: "2200-01-01T00:02:23Z", generation: 1, name: guest, namespace: visitors, resourceVersion: "391", uid: c797150c-293e-c911-7f34-b8a37bd797c1}, spec: {controlPlaneSelector: {names: [guest]}, externalSecretSpec: {dataFrom: [{extract: {key: Reports-config}}], refreshInterval: 1m, secretStoreRef: {kind: ClusterSecretStore, name: guest}, target: {name: guest}}, namespaceSelector: {names: [default]}}}}
  conditions: [{lastTransitionTime: "2200-01-01T00:02:23Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:02:23Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: sharedSecretsStore, crossplane.io/external-create-succeeded: "2200-01-01T00:02:23Z", crossplane.io/external-name: guest-sss}
  creationTimestamp: "2200-01-01T00:02:22Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: reports}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}, 'f:spec': {'f:controlPlaneSelector': {'f:names': {}}, 'f:namespaceSelector': {'f:names': {}}, 'f:provider': {'f:aws': {'f:auth': {'f:secretRef': {'f:accessKeyIDSecretRef': {'f:key': {}, 'f:name': {}}, 'f:secretAccessKeySecretRef': {'f:key': {}, 'f:name': {}}}}, 'f:region': {}, 'f:service': {}}}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: guest-sss
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: SharedAWSSecret, name: reports, uid: 9f03018d-dd19-8fb5-48f1-426acee40c27}]
  uid: 3ea62060-28ba-c295-4cbc-fbbab332fcd2
spec:
  forProvider: {manifest: {apiVersion: spaces.upbound.io/v1alpha1, kind: SharedSecretStore, metadata: {name: guest, namespace: visitors}, spec: {controlPlaneSelector: {names: [guest]}, namespaceSelector: {names: [default]}, provider: {aws: {auth: {secretRef: {accessKeyIDSecretRef: {key: username, name: visitors-secrets-read-access-key}, secretAccessKeySecretRef: {key: password, name: visitors-secrets-read-access-key}}}, region: eu-west-1, service: SecretsManager}}}}}
  managementPolicies: [Create, Observe, Update, LateInitialize]
  providerConfigRef: {kind: ProviderConfig, name: visitors-group}
status:
  atProvider: {manifest: {apiVersion: spaces.upbound.io/v1alpha1, kind: SharedSecretStore, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"spaces.upbound.io/v1alpha1","kind":"SharedSecretStore","metadata":{"name":"guest","namespace":"visitors"},"spec":{"controlPlaneSelector":{"names":["guest"]},"namespaceSelector":{"names":["default"]},"provider":{"aws":{"auth":{"secretRef":{"accessKeyIDSecretRef":{"key":"username","name":"visitors-secrets-read-access-key"},"secretAccessKeySecretRef":{"key":"password","name":"visitors-secrets-read-access-key"}}},"region":"eu-west-1","service":"SecretsManager"}}}}'}, creationTimestamp: "2200-01-01T00:02:23Z", generation: 1, name: guest, namespace: visitors, resourceVersion: "393", uid: 8d0f1a69-51f6-8020-0f47-2f526fefcc59}, spec: {controlPlaneSelector: {names: [guest]}, namespaceSelector: {names: [default]}, provider: {aws: {auth: {secretRef: {accessKeyIDSecretRef: {key: username, name: visitors-secrets-read-access-key}, secretAccessKeySecretRef: {key: password, name: visitors-secrets-read-access-key}}}, region: eu-west-1, service: SecretsManager}}}}}
  conditions: [{lastTransitionTime: "2200-01-01T00:02:23Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:02:23Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: envIamUserKeySecret, crossplane.io/external-create-succeeded: "2200-01-01T00:02:23Z", crossplane.io/external-name: visitors-secrets-read-access-key, sa.upbound.io/claimed-by: SharedAWSSecret apps/reports, sa.upbound.io/claims: 'Secret visitors/visitors-secrets-read-access-key,SharedSecretStore visitors/guest,SharedExternalSecret visitors/guest,local Secret apps/visitors-secrets-read-access-key'}
  creationTimestamp: "2200-01-01T00:02:22Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 2
  labels: {crossplane.io/composite: reports, sa.upbound.io/claim-scope: a9f074ccf0}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}, 'f:sa.upbound.io/claimed-by': {}, 'f:sa.upbound.io/claims': {}}, 'f:labels': {'f:crossplane.io/composite': {}, 'f:sa.upbound.io/claim-scope': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:references': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: visitors-secrets-read-access-key
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: SharedAWSSecret, name: reports, uid: 9f03018d-dd19-8fb5-48f1-426acee40c27}]
  uid: 04168d19-a157-0aee-0077-1ca357de3341
spec:
  forProvider: {manifest: {apiVersion: v1, data: {attribute.secret: WnE1N0p3TkRmYjZhcEVtUDBSeDNmVGVZVmRYNnp1THUzRFE2M0FBeA==, password: WnE1N0p3TkRmYjZhcEVtUDBSeDNmVGVZVmRYNnp1THUzRFE2M0FBeA==, username: QUtJQURPQlYyS1E2REo3T04yM0Q=}, kind: Secret, metadata: {name: visitors-secrets-read-access-key, namespace: visitors}}}
  managementPolicies: [Create, Observe, Update, LateInitialize]
  providerConfigRef: {kind: ProviderConfig, name: visitors-group}
  references: [{patchesFrom: {apiVersion: v1, fieldPath: data, kind: Secret, name: visitors-secrets-read-access-key, namespace: apps}, toFieldPath: data}]
status:
  atProvider: {manifest: {apiVersion: v1, data: {attribute.secret: WnE1N0p3TkRmYjZhcEVtUDBSeDNmVGVZVmRYNnp1THUzRFE2M0FBeA==, password: WnE1N0p3TkRmYjZhcEVtUDBSeDNmVGVZVmRYNnp1THUzRFE2M0FBeA==, username: QUtJQURPQlYyS1E2REo3T04yM0Q=}, kind: Secret, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","data":{"attribute.secret":"WnE1N0p3TkRmYjZhcEVtUDBSeDNmVGVZVmRYNnp1THUzRFE2M0FBeA==","password":"WnE1N0p3TkRmYjZhcEVtUDBSeDNmVGVZVmRYNnp1THUzRFE2M0FBeA==","username":"QUtJQURPQlYyS1E2REo3T04yM0Q="},"kind":"Secret","metadata":{"name":"visitors-secrets-read-access-key","namespace":"visitors"}}'}, creationTimestamp: "2200-01-01T00:02:23Z", managedFields: [{fieldsType: FieldsV1, fieldsV1: {'f:data': {'f:attribute.secret': {}, 'f:password': {}, 'f:username': {}}}, manager: provider-kubernetes, operation: Update}], name: visitors-secrets-read-access-key, namespace: visitors, resourceVersion: "405", uid: 68d05d33-ad10-31f9-d046-1733255ba0e0}, type: Opaque}}
  conditions: [{lastTransitionTime: "2200-01-01T00:02:23Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}, {lastTransitionTime: "2200-01-01T00:02:23Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: Policy
metadata:
  annotations: {crossplane.io/composition-resource-name: iamPolicySecretRead, crossplane.io/external-create-succeeded: "2200-01-01T00:02:23Z", crossplane.io/external-name: reports-reports-config-4bbb01d721-secrets-read}
  creationTimestamp: "2200-01-01T00:02:22Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 3
  labels: {crossplane.io/composite: reports}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:policy': {}, 'f:tags': {'f:managed-by': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: reports-reports-config-4bbb01d721-secrets-read
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: SharedAWSSecret, name: reports, uid: 9f03018d-dd19-8fb5-48f1-426acee40c27}]
  uid: f6bc9232-ca23-4f6c-c9c5-fae3fb42f4ba
spec:
  forProvider: {path: /, policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["secretsmanager:GetSecretValue","secretsmanager:DescribeSecret","secretsmanager:ListSecretVersionIds"],"Resource":["arn:aws:secretsmanager:eu-west-1:210987654321:secret:Reports-config-??????"]}]}', tags: {crossplane-kind: policy.iam.aws.m.upbound.io, crossplane-name: reports-reports-config-4bbb01d721-secrets-read, crossplane-providerconfig: payments, managed-by: groundwork}}
  managementPolicies: [Create, Observe, Update, LateInitialize]
  providerConfigRef: {kind: ProviderConfig, name: payments}
status:
  atProvider: {arn: 'arn:aws:iam::210987654321:policy/reports-reports-config-4bbb01d721-secrets-read', id: reports-reports-config-4bbb01d721-secrets-read, path: /, policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["secretsmanager:GetSecretValue","secretsmanager:DescribeSecret","secretsmanager:ListSecretVersionIds"],"Resource":["arn:aws:secretsmanager:eu-west-1:210987654321:secret:Reports-config-??????"]}]}', policyId: ANPARUA7OSVIOA3D2CKZN, tags: {crossplane-kind: policy.iam.aws.m.upbound.io, crossplane-name: reports-reports-config-4bbb01d721-secrets-read, crossplane-providerconfig: payments, managed-by: groundwork}}
  conditions: [{lastTransitionTime: "2200-01-01T00:02:23Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:02:23Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: v1
data:
  attribute.secret: WnE1N0p3TkRmYjZhcEVtUDBSeDNmVGVZVmRYNnp1THUzRFE2M0FBeA==
  password: WnE1N0p3TkRmYjZhcEVtUDBSeDNmVGVZVmRYNnp1THUzRFE2M0FBeA==
  username: QUtJQURPQlYyS1E2REo3T04yM0Q=
kind: Secret
metadata:
  creationTimestamp: "2200-01-01T00:02:23Z"
  finalizers: [kubernetes.crossplane.io/referred-by-object-04168d19-a157-0aee-0077-1ca357de3341]
  name: visitors-secrets-read-access-key
  namespace: apps
  ownerReferences: [{apiVersion: iam.aws.m.upbound.io/v1beta1, blockOwnerDeletion: true, controller: true, kind: AccessKey, name: reports-reports-config-4bbb01d721-secrets-read, uid: 1bb01357-8714-5108-269d-9a29e947d4e7}]
  uid: 7fc70f55-34ca-94ad-6983-68165869d2e1
type: connection.crossplane.io/v1alpha1
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: User
metadata:
  annotations: {crossplane.io/composition-resource-name: iamUserSecretRead, crossplane.io/external-create-succeeded: "2200-01-01T00:02:23Z", crossplane.io/external-name: reports-reports-config-4bbb01d721-secrets-read}
  creationTimestamp: "2200-01-01T00:02:22Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 3
  labels: {crossplane.io/composite: reports}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:tags': {'f:managed-by': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: reports-reports-config-4bbb01d721-secrets-read
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: SharedAWSSecret, name: reports, uid: 9f03018d-dd19-8fb5-48f1-426acee40c27}]
  uid: fdd0ed38-f977-cf38-a6d0-5cf49a0def74
spec:
  forProvider: {path: /, tags: {crossplane-kind: user.iam.aws.m.upbound.io, crossplane-name: reports-reports-config-4bbb01d721-secrets-read, crossplane-providerconfig: payments, managed-by: groundwork}}
  managementPolicies: [Create, Observe, Update, LateInitialize]
  providerConfigRef: {kind: ProviderConfig, name: payments}
status:
  atProvider: {arn: 'arn:aws:iam::210987654321:user/reports-reports-config-4bbb01d721-secrets-read', id: reports-reports-config-4bbb01d721-secrets-read, path: /, tags: {crossplane-kind: user.iam.aws.m.upbound.io, crossplane-name: reports-reports-config-4bbb01d721-secrets-read, crossplane-providerconfig: payments, managed-by: groundwork}, uniqueId: AIDAI4MRYFX6O2EU4BUJ3}
  conditions: [{lastTransitionTime: "2200-01-01T00:02:23Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:02:23Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: UserPolicyAttachment
metadata:
  annotations: {crossplane.io/composition-resource-name: iamPolicySecretReadAttach, crossplane.io/external-create-succeeded: "2200-01-01T00:02:23Z", crossplane.io/external-name: 'reports-reports-config-4bbb01d721-secrets-read/arn:aws:iam::210987654321:policy/reports-reports-config-4bbb01d721-secrets-read'}
  creationTimestamp: "2200-01-01T00:02:22Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 2
  labels: {crossplane.io/composite: reports}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:policyArnSelector': {'f:matchControllerRef': {}}, 'f:userSelector': {'f:matchControllerRef': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: reports-reports-config-4bbb01d721-secrets-read
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: SharedAWSSecret, name: reports, uid: 9f03018d-dd19-8fb5-48f1-426acee40c27}]
  uid: 736c9b20-696f-59eb-4ed6-6910dbaa01c6
spec:
  forProvider: {policyArn: 'arn:aws:iam::210987654321:policy/reports-reports-config-4bbb01d721-secrets-read', policyArnRef: {name: reports-reports-config-4bbb01d721-secrets-read}, policyArnSelector: {matchControllerRef: true}, user: reports-reports-config-4bbb01d721-secrets-read, userRef: {name: reports-reports-config-4bbb01d721-secrets-read}, userSelector: {matchControllerRef: true}}
  managementPolicies: [Create, Observe, Update, LateInitialize]
  providerConfigRef: {kind: ProviderConfig, name: payments}
status:
  atProvider: {id: 'reports-reports-config-4bbb01d721-secrets-read/arn:aws:iam::210987654321:policy/reports-reports-config-4bbb01d721-secrets-read', policyArn: 'arn:aws:iam::210987654321:policy/reports-reports-config-4bbb01d721-secrets-read', user: reports-reports-config-4bbb01d721-secrets-read}
  conditions: [{lastTransitionTime: "2200-01-01T00:02:23Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}, {lastTransitionTime: "2200-01-01T00:02:23Z", reason: Available, status: "True", type: Ready}]
