apiVersion: sa.upbound.io/v1
kind: SharedAWSSecret
metadata:
  creationTimestamp: "2200-01-01T00:01:14Z"
  generation: 2
  name: database
  namespace: apps
  uid: 1b76cad3-c52f-7abe-b3b8-38e5c5284c10
spec:
  crossplane:
    resourceRefs:
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: payments-database-secrets-read-access-key}
      - {apiVersion: iam.aws.m.upbound.io/v1beta1, kind: Policy, name: database-prod-db-20a7c632a9-secrets-read}
      - {apiVersion: iam.aws.m.upbound.io/v1beta1, kind: UserPolicyAttachment, name: database-prod-db-20a7c632a9-secrets-read}
      - {apiVersion: iam.aws.m.upbound.io/v1beta1, kind: AccessKey, name: database-prod-db-20a7c632a9-secrets-read}
      - {apiVersion: iam.aws.m.upbound.io/v1beta1, kind: User, name: database-prod-db-20a7c632a9-secrets-read}
      - {apiVersion: secretsmanager.aws.m.upbound.io/v1beta1, kind: Secret, name: prod-db-c3b5a20626-secretsmanager-secret}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: payments-database-ses}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: payments-database-sss}
  parameters:
    aws:
      accountId: "210987654321"
      providerConfigRef: {name: payments}
      region: eu-west-1
      secretsManagerSecret: {arn: 'arn:aws:secretsmanager:eu-west-1:210987654321:secret:prod/db-a1B2c3', create: true}
      tags: {cost-center: billing}
    deletionPolicy: Delete
    externalSecret:
      name: database-url
      namespace: billing
      refreshInterval: 15m
      spec: {data: [{remoteRef: {conversionStrategy: Default, decodingStrategy: Base64, key: prod/db, metadataPolicy: None, property: password, version: AWSCURRENT}, secretKey: password}], target: {template: {data: {url: 'postgres://billing:{{ .password | urlquery }}@db.example.com/billing'}, metadata: {labels: {app.kubernetes.io/name: billing}}}}}
    upbound:
      controlPlane: checkout
      group: payments
      providerConfigRef: {name: payments-group}
      storeName: database
status:
  conditions:
    - {observedGeneration: 2, status: "True", type: Synced}
    - {observedGeneration: 2, status: "True", type: Ready}
    - {message: everything is composed and ready, observedGeneration: 2, reason: Available, status: "True", type: Composed}
  deletionPolicy: Delete
  secretArn: arn:aws:secretsmanager:eu-west-1:210987654321:secret:prod/db-a1B2c3
  secretName: prod/db
  userName: database-prod-db-20a7c632a9-secrets-read
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: AccessKey
metadata:
  annotations: {crossplane.io/composition-resource-name: iamUserAccessKey, crossplane.io/external-create-succeeded: "2200-01-01T00:01:17Z", crossplane.io/external-name: AKIAODVFOWYRUCBOYNND}
  creationTimestamp: "2200-01-01T00:01:16Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 3
  labels: {crossplane.io/composite: database}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:userSelector': {'f:matchControllerRef': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: database-prod-db-20a7c632a9-secrets-read
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: SharedAWSSecret, name: database, uid: 1b76cad3-c52f-7abe-b3b8-38e5c5284c10}]
  uid: 80b39f93-e706-9d3d-7abe-f95dc9d36a1b
spec:
  forProvider: {status: Active, user: database-prod-db-20a7c632a9-secrets-read, userRef: {name: database-prod-db-20a7c632a9-secrets-read}, userSelector: {matchControllerRef: true}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: payments}
  writeConnectionSecretToRef: {name: payments-database-secrets-read-access-key}
status:
  atProvider: {id: AKIAODVFOWYRUCBOYNND, status: Active, user: database-prod-db-20a7c632a9-secrets-read}
  conditions: [{lastTransitionTime: "2200-01-01T00:01:17Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}, {lastTransitionTime: "2200-01-01T00:01:17Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: envIamUserKeySecret, crossplane.io/external-create-succeeded: "2200-01-01T00:01:17Z", crossplane.io/external-name: payments-database-secrets-read-access-key, sa.upbound.io/claimed-by: SharedAWSSecret apps/database, sa.upbound.io/claims: 'Secret payments/payments-database-secrets-read-access-key,SharedSecretStore payments/database,SharedExternalSecret payments/database-url,local Secret apps/payments-database-secrets-read-access-key'}
  creationTimestamp: "2200-01-01T00:01:16Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 2
  labels: {crossplane.io/composite: database, sa.upbound.io/claim-scope: c4ee762802}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}, 'f:sa.upbound.io/claimed-by': {}, 'f:sa.upbound.io/claims': {}}, 'f:labels': {'f:crossplane.io/composite': {}, 'f:sa.upbound.io/claim-scope': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:references': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: payments-database-secrets-read-access-key
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: SharedAWSSecret, name: database, uid: 1b76cad3-c52f-7abe-b3b8-38e5c5284c10}]
  uid: fe6b743c-ca91-b8ac-e784-1b3c2b6bc784
spec:
  forProvider: {manifest: {apiVersion: v1, data: {attribute.secret: VXZCd1RuVHBBeUZOSzlJVlh0ckxnd3pMSmZZbkNFOU42Y2NhWVdzTQ==, password: VXZCd1RuVHBBeUZOSzlJVlh0ckxnd3pMSmZZbkNFOU42Y2NhWVdzTQ==, username: QUtJQU9EVkZPV1lSVUNCT1lOTkQ=}, kind: Secret, metadata: {name: payments-database-secrets-read-access-key, namespace: payments}}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: payments-group}
  references: [{patchesFrom: {apiVersion: v1, fieldPath: data, kind: Secret, name: payments-database-secrets-read-access-key, namespace: apps}, toFieldPath: data}]
status:
  atProvider: {manifest: {apiVersion: v1, data: {attribute.secret: VXZCd1RuVHBBeUZOSzlJVlh0ckxnd3pMSmZZbkNFOU42Y2NhWVdzTQ==, password: VXZCd1RuVHBBeUZOSzlJVlh0ckxnd3pMSmZZbkNFOU42Y2NhWVdzTQ==, username: QUtJQU9EVkZPV1lSVUNCT1lOTkQ=}, kind: Secret, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","data":{"attribute.secret":"VXZCd1RuVHBBeUZOSzlJVlh0ckxnd3pMSmZZbkNFOU42Y2NhWVdzTQ==","password":"VXZCd1RuVHBBeUZOSzlJVlh0ckxnd3pMSmZZbkNFOU42Y2NhWVdzTQ==","username":"QUtJQU9EVkZPV1lSVUNCT1lOTkQ="},"kind":"Secret","metadata":{"name":"payments-database-secrets-read-access-key","namespace":"payments"}}'}, creationTimestamp: "2200-01-01T00:01:17Z", managedFields: [{fieldsType: FieldsV1, fieldsV1: {'f:data': {'f:attribute.secret': {}, 'f:password': {}, 'f:username': {}}}, manager: provider-kubernetes, operation: Update}], name: payments-database-secrets-read-access-key, namespace: payments, resourceVersion: "373", uid: 6e85880d-8651-843b-5146-799327de28cb}, type: Opaque}}
  conditions: [{lastTransitionTime: "2200-01-01T00:01:17Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}, {lastTransitionTime: "2200-01-01T00:01:17Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: sharedExternalSecret, crossplane.io/external-create-succeeded: "2200-01-01T00:01:17Z", crossplane.io/external-name: payments-database-ses}
  creationTimestamp: "2200-01-01T00:01:16Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: database}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}, 'f:spec': {'f:controlPlaneSelector': {'f:names': {}}, 'f:externalSecretSpec': {'f:data': {}, 'f:refreshInterval': {}, 'f:secretStoreRef': {'f:kind': {}, 'f:name': {}}, 'f:target': {'f:name': {}, 'f:template': {'f:data': {'f:url': {}}, 'f:metadata': {'f:labels': {'f:app.kubernetes.io/name': {}}}}}}, 'f:namespaceSelector': {'f:names': {}}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: payments-database-ses
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: SharedAWSSecret, name: database, uid: 1b76cad3-c52f-7abe-b3b8-38e5c5284c10}]
  uid: 198d6d79-3b74-026c-0c48-e44b88b5d5b5
spec:
  forProvider: {manifest: {apiVersion: spaces.upbound.io/v1alpha1, kind: SharedExternalSecret, metadata: {name: database-url, namespace: payments}, spec: {controlPlaneSelector: {names: [checkout]}, externalSecretSpec: {data: [{remoteRef: {conversionStrategy: Default, decodingStrategy: Base64, key: prod/db, metadataPolicy: None, property: password, version: AWSCURRENT}, secretKey: password}], refreshInterval: 15m, secretStoreRef: {kind: ClusterSecretStore, name: database}, target: {name: database-url, template: {data: {url: 'postgres://billing:{{ .password | urlquery }}@db.example.com/billing'}, metadata: {labels: {app.kubernetes.io/name: billing}}}}}, namespaceSelector: {names: [billing]}}}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: payments-group}
status:
  atProvider: {manifest: {apiVersion: spaces.upbound.io/v1alpha1, kind: SharedExternalSecret, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"spaces.upbound.io/v1alpha1","kind":"SharedExternalSecret","metadata":{"name":"database-url","namespace":"payments"},"spec":{"controlPlaneSelector":{"names":["checkout"]},"externalSecretSpec":{"data":[{"remoteRef":{"conversionStrategy":"Default","decodingStrategy":"Base64","key":"prod/db","metadataPolicy":"None","property":"password","version":"AWSCURRENT"},"secretKey":"password"}],"refreshInterval":"15m","secretStoreRef":{"kind":"ClusterSecretStore","name":"database"},"target":{"name":"database-url","template":{"data":{"url":"postgres://billing:{{ .password | urlquery }}@db.example.com/billing"},"metadata":{"labels":{"app.kubernetes.io/name":"billing"}}}}},"namespaceSelector":{"names":["billing"]}}}'}, creationTimestamp: "2200-01-01T00:01:17Z", generation: 1, name: database-url, namespace: payments, resourceVersion: "359", uid: 0d8ed745-9af2-3eeb-d66e-a3e4c8dbd033}, spec: {controlPlaneSelector: {names: [checkout]}, externalSecretSpec: {data: [{remoteRef: {conversionStrategy: Default, decodingStrategy: Base64, key: prod/db, metadataPolicy: None, property: password, version: AWSCURRENT}, secretKey: password}], refreshInterval: 15m, secretStoreRef: {kind: ClusterSecretStore, name: database}, target: {name: database-url, template: {data: {url: 'postgres://billing:{{ .password | urlquery }}@db.example.com/billing'}, metadata: {labels: {app.kubernetes.io/name: billing}}}}}, namespaceSelector: {names: [billing]}}}}
  conditions: [{lastTransitionTime: "2200-01-01T00:01:17Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:01:17Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: sharedSecretsStore, crossplane.io/external-create-succeeded: "2200-01-01T00:01:17Z", crossplane.io/external-name: payments-database-sss}
  creationTimestamp: "2200-01-01T00:01:16Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: database}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}, 'f:spec': {'f:controlPlaneSelector': {'f:names': {}}, 'f:namespaceSelector': {'f:names': {}}, 'f:provider': {'f:aws': {'f:auth': {'f:secretRef': {'f:accessKeyIDSecretRef': {'f:key': {}, 'f:name': {}}, 'f:secretAccessKeySecretRef': {'f:key': {}, 'f:name': {}}}}, 'f:region': {}, 'f:service': {}}}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: payments-database-sss
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: SharedAWSSecret, name: database, uid: 1b76cad3-c52f-7abe-b3b8-38e5c5284c10}]
  uid: 42583459-6236-65d6-46c3-db62609241cb
spec:
  forProvider: {manifest: {apiVersion: spaces.upbound.io/v1alpha1, kind: SharedSecretStore, metadata: {name: database, namespace: payments}, spec: {controlPlaneSelector: {names: [checkout]}, namespaceSelector: {names: [billing]}, provider: {aws: {auth: {secretRef: {accessKeyIDSecretRef: {key: username, name: payments-database-secrets-read-access-key}, secretAccessKeySecretRef: {key: password, name: payments-database-secrets-read-access-key}}}, region: eu-west-1, service: SecretsManager}}}}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: payments-group}
status:
  atProvider: {manifest: {apiVersion: spaces.upbound.io/v1alpha1, kind: SharedSecretStore, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"spaces.upbound.io/v1alpha1","kind":"SharedSecretStore","metadata":{"name":"database","namespace":"payments"},"spec":{"controlPlaneSelector":{"names":["checkout"]},"namespaceSelector":{"names":["billing"]},"provider":{"aws":{"auth":{"secretRef":{"accessKeyIDSecretRef":{"key":"username","name":"payments-database-secrets-read-access-key"},"secretAccessKeySecretRef":{"key":"password","name":"payments-database-secrets-read-access-key"}}},"region":"eu-west-1","service":"SecretsManager"}}}}'}, creationTimestamp: "2200-01-01T00:01:17Z", generation: 1, name: database, namespace: payments, resourceVersion: "361", uid: 76a47afa-b040-39a5-1e23-b7c2171b309b}, spec: {controlPlaneSelector: {names: [checkout]}, namespaceSelector: {names: [billing]}, provider: {aws: {auth: {secretRef: {accessKeyIDSecretRef: {key: username, name: payments-database-secrets-read-access-key}, secretAccessKeySecretRef: {key: password, name: payments-database-secrets-read-access-key}}}, region: eu-west-1, service: SecretsManager}}}}}
  conditions: [{lastTransitionTime: "2200-01-01T00:01:17Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:01:17Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: Policy
metadata:
  annotations: {crossplane.io/composition-resource-name: iamPolicySecretRead, crossplane.io/external-create-succeeded: "2200-01-01T00:01:17Z", crossplane.io/external-name: database-prod-db-20a7c632a9-secrets-read}
  creationTimestamp: "2200-01-01T00:01:16Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 3
  labels: {crossplane.io/composite: database}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:policy': {}, 'f:tags': {'f:cost-center': {}, 'f:managed-by': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: database-prod-db-20a7c632a9-secrets-read
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: SharedAWSSecret, name: database, uid: 1b76cad3-c52f-7abe-b3b8-38e5c5284c10}]
  uid: ce852e22-de56-c754-14e6-07ef16503db1
spec:
  forProvider: {path: /, policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["secretsmanager:GetSecretValue","secretsmanager:DescribeSecret","secretsmanager:ListSecretVersionIds"],"Resource":["arn:aws:secretsmanager:eu-west-1:210987654321:secret:prod/db-??????"]}]}', tags: {cost-center: billing, crossplane-kind: policy.iam.aws.m.upbound.io, crossplane-name: database-prod-db-20a7c632a9-secrets-read, crossplane-providerconfig: payments, managed-by: groundwork}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: payments}
status:
  atProvider: {arn: 'arn:aws:iam::210987654321:policy/database-prod-db-20a7c632a9-secrets-read', id: database-prod-db-20a7c632a9-secrets-read, path: /, policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["secretsmanager:GetSecretValue","secretsmanager:DescribeSecret","secretsmanager:ListSecretVersionIds"],"Resource":["arn:aws:secretsmanager:eu-west-1:210987654321:secret:prod/db-??????"]}]}', policyId: ANPAY7Y57DRXECWORSLIA, tags: {cost-center: billing, crossplane-kind: policy.iam.aws.m.upbound.io, crossplane-name: database-prod-db-20a7c632a9-secrets-read, crossplane-providerconfig: payments, managed-by: groundwork}}
  conditions: [{lastTransitionTime: "2200-01-01T00:01:17Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:01:17Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: v1
data:
  attribute.secret: VXZCd1RuVHBBeUZOSzlJVlh0ckxnd3pMSmZZbkNFOU42Y2NhWVdzTQ==
  password: VXZCd1RuVHBBeUZOSzlJVlh0ckxnd3pMSmZZbkNFOU42Y2NhWVdzTQ==
  username: QUtJQU9EVkZPV1lSVUNCT1lOTkQ=
kind: Secret
metadata:
  creationTimestamp: "2200-01-01T00:01:17Z"
  finalizers: [kubernetes.crossplane.io/referred-by-object-fe6b743c-ca91-b8ac-e784-1b3c2b6bc784]
  name: payments-database-secrets-read-access-key
  namespace: apps
  ownerReferences: [{apiVersion: iam.aws.m.upbound.io/v1beta1, blockOwnerDeletion: true, controller: true, kind: AccessKey, name: database-prod-db-20a7c632a9-secrets-read, uid: 80b39f93-e706-9d3d-7abe-f95dc9d36a1b}]
  uid: 219b76c0-3032-071f-6274-73055a801efa
type: connection.crossplane.io/v1alpha1
---
apiVersion: secretsmanager.aws.m.upbound.io/v1beta1
kind: Secret
metadata:
  annotations: {crossplane.io/composition-resource-name: prod/db-secretsmanager-secret, crossplane.io/external-name: 'arn:aws:secretsmanager:eu-west-1:210987654321:secret:prod/db-a1B2c3', sa.upbound.io/adopted: 'arn:aws:secretsmanager:eu-west-1:210987654321:secret:prod/db-a1B2c3'}
  creationTimestamp: "2200-01-01T00:01:16Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 2
  labels: {crossplane.io/composite: database}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}, 'f:crossplane.io/external-name': {}, 'f:sa.upbound.io/adopted': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:forceOverwriteReplicaSecret': {}, 'f:name': {}, 'f:region': {}, 'f:tags': {'f:cost-center': {}, 'f:managed-by': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: prod-db-c3b5a20626-secretsmanager-secret
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: SharedAWSSecret, name: database, uid: 1b76cad3-c52f-7abe-b3b8-38e5c5284c10}]
  uid: 49def8a9-5281-3ad8-2293-4d20c3c6e3fd
spec:
  forProvider: {forceOverwriteReplicaSecret: true, name: prod/db, region: eu-west-1, tags: {cost-center: billing, crossplane-kind: secret.secretsmanager.aws.m.upbound.io, crossplane-name: prod-db-c3b5a20626-secretsmanager-secret, crossplane-providerconfig: payments, managed-by: groundwork}}
  managementPolicies: [Create, Observe, Update, LateInitialize]
  providerConfigRef: {kind: ProviderConfig, name: payments}
status:
  atProvider: {arn: 'arn:aws:secretsmanager:eu-west-1:210987654321:secret:prod/db-a1B2c3', forceOverwriteReplicaSecret: true, id: 'arn:aws:secretsmanager:eu-west-1:210987654321:secret:prod/db-a1B2c3', name: prod/db, region: eu-west-1, tags: {cost-center: billing, crossplane-kind: secret.secretsmanager.aws.m.upbound.io, crossplane-name: prod-db-c3b5a20626-secretsmanager-secret, crossplane-providerconfig: payments, managed-by: groundwork}}
  conditions: [{lastTransitionTime: "2200-01-01T00:01:17Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:01:17Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: User
metadata:
  annotations: {crossplane.io/composition-resource-name: iamUserSecretRead, crossplane.io/external-create-succeeded: "2200-01-01T00:01:17Z", crossplane.io/external-name: database-prod-db-20a7c632a9-secrets-read}
  creationTimestamp: "2200-01-01T00:01:16Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 3
  labels: {crossplane.io/composite: database}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:tags': {'f:cost-center': {}, 'f:managed-by': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: database-prod-db-20a7c632a9-secrets-read
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: SharedAWSSecret, name: database, uid: 1b76cad3-c52f-7abe-b3b8-38e5c5284c10}]
  uid: bb0e4f06-9a1b-72fb-0890-0118abbe46df
spec:
  forProvider: {path: /, tags: {cost-center: billing, crossplane-kind: user.iam.aws.m.upbound.io, crossplane-name: database-prod-db-20a7c632a9-secrets-read, crossplane-providerconfig: payments, managed-by: groundwork}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: payments}
status:
  atProvider: {arn: 'arn:aws:iam::210987654321:user/database-prod-db-20a7c632a9-secrets-read', id: database-prod-db-20a7c632a9-secrets-read, path: /, tags: {cost-center: billing, crossplane-kind: user.iam.aws.m.upbound.io, crossplane-name: database-prod-db-20a7c632a9-secrets-read, crossplane-providerconfig: payments, managed-by: groundwork}, uniqueId: AIDA7CEP7CTXXPMWYK77U}
  conditions: [{lastTransitionTime: "2200-01-01T00:01:17Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:01:17Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: UserPolicyAttachment
metadata:
  annotations: {crossplane.io/composition-resource-name: iamPolicySecretReadAttach, crossplane.io/external-create-succeeded: "2200-01-01T00:01:17Z", crossplane.io/external-name: 'database-prod-db-20a7c632a9-secrets-read/arn:aws:iam::210987654321:policy/database-prod-db-20a7c632a9-secrets-read'}
  creationTimestamp: "2200-01-01T00:01:16Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 2
  labels: {crossplane.io/composite: database}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:policyArnSelector': {'f:matchControllerRef': {}}, 'f:userSelector': {'f:matchControllerRef': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: database-prod-db-20a7c632a9-secrets-read
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: SharedAWSSecret, name: database, uid: 1b76cad3-c52f-7abe-b3b8-38e5c5284c10}]
  uid: 7dd4b000-517e-6cab-6252-41a05f98b589
spec:
  forProvider: {policyArn: 'arn:aws:iam::210987654321:policy/database-prod-db-20a7c632a9-secrets-read', policyArnRef: {name: database-prod-db-20a7c632a9-secrets-read}, policyArnSelector: {matchControllerRef: true}, user: database-prod-db-20a7c632a9-secrets-read, userRef: {name: database-prod-db-20a7c632a9-secrets-read}, userSelector: {matchControllerRef: true}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: payments}
status:
  atProvider: {id: 'database-prod-db-20a7c632a9-secrets-read/arn:aws:iam::210987654321:policy/database-prod-db-20a7c632a9-secrets-read', policyArn: 'arn:aws:iam::210987654321:policy/database-prod-db-20a7c632a9-secrets-read', user: database-prod-db-20a7c632a9-secrets-read}
  conditions: [{lastTransitionTime: "2200-01-01T00:01:17Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}, {lastTransitionTime: "2200-01-01T00:01:17Z", reason: Available, status: "True", type: Ready}]
