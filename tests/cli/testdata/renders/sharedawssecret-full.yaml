# This stands in for the providers: it takes every resource to become ready, and makes up their IDs.
---
apiVersion: sa.upbound.io/v1
kind: SharedAWSSecret
metadata:
  name: billing-db
  namespace: apps
  uid: 23ebe666-1679-5e6a-186c-6d9e35760e58
spec:
  crossplane:
    resourceRefs:
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: billing-database-secrets-read-access-key
    - apiVersion: iam.aws.m.upbound.io/v1beta1
      kind: Policy
      name: billing-db-prod-billing-db-1a3bb372e7-secrets-read
    - apiVersion: iam.aws.m.upbound.io/v1beta1
      kind: UserPolicyAttachment
      name: billing-db-prod-billing-db-1a3bb372e7-secrets-read
    - apiVersion: iam.aws.m.upbound.io/v1beta1
      kind: AccessKey
      name: billing-db-prod-billing-db-1a3bb372e7-secrets-read
    - apiVersion: iam.aws.m.upbound.io/v1beta1
      kind: User
      name: billing-db-prod-billing-db-1a3bb372e7-secrets-read
    - apiVersion: secretsmanager.aws.m.upbound.io/v1beta1
      kind: Secret
      name: prod-billing-db-0c98f395b9-secretsmanager-secret
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: billing-database-ses
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: billing-database-sss
  parameters:
    aws:
      accountId: "123456789012"
      providerConfigRef:
        name: billing
      region: eu-west-1
      secretsManagerSecret:
        create: true
        kmsKeyId: arn:aws:kms:eu-west-1:123456789012:key/0d1f6c52-7a3b-4c8e-9f10-2b5a6e7d8c90
        name: prod/billing/db
        recoveryWindowInDays: 7
      tags:
        cost-center: billing
    deletionPolicy: Delete
    externalSecret:
      name: database-url
      namespace: billing
      refreshInterval: 15m
      spec:
        data:
        - remoteRef:
            key: prod/billing/db
            property: password
          secretKey: password
        target:
          template:
            data:
              url: postgres://billing:{{ .password | urlquery }}@db.example.com/billing
            metadata:
              labels:
                app.kubernetes.io/name: billing
    upbound:
      controlPlane: api
      group: billing
      providerConfigRef:
        name: billing-group
      storeName: database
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
  deletionPolicy: Delete
  secretArn: arn:aws:secretsmanager:eu-west-1:123456789012:secret:prod/billing/db-2DUMRX
  secretName: prod/billing/db
  userName: billing-db-prod-billing-db-1a3bb372e7-secrets-read
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: envIamUserKeySecret
    sa.upbound.io/claimed-by: SharedAWSSecret apps/billing-db
    sa.upbound.io/claims: Secret billing/billing-database-secrets-read-access-key,SharedSecretStore
      billing/database,SharedExternalSecret billing/database-url,local Secret apps/billing-database-secrets-read-access-key
  labels:
    crossplane.io/composite: billing-db
    sa.upbound.io/claim-scope: 4ac2bd821a
  name: billing-database-secrets-read-access-key
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: SharedAWSSecret
    name: billing-db
    uid: 23ebe666-1679-5e6a-186c-6d9e35760e58
spec:
  forProvider:
    manifest:
      apiVersion: v1
      kind: Secret
      metadata:
        name: billing-database-secrets-read-access-key
        namespace: billing
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: billing-group
  references:
  - patchesFrom:
      apiVersion: v1
      fieldPath: data
      kind: Secret
      name: billing-database-secrets-read-access-key
      namespace: apps
    toFieldPath: data
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: Policy
metadata:
  annotations:
    crossplane.io/composition-resource-name: iamPolicySecretRead
  labels:
    crossplane.io/composite: billing-db
  name: billing-db-prod-billing-db-1a3bb372e7-secrets-read
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: SharedAWSSecret
    name: billing-db
    uid: 23ebe666-1679-5e6a-186c-6d9e35760e58
spec:
  forProvider:
    policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["secretsmanager:GetSecretValue","secretsmanager:DescribeSecret","secretsmanager:ListSecretVersionIds"],"Resource":["arn:aws:secretsmanager:eu-west-1:123456789012:secret:prod/billing/db-??????"]},{"Effect":"Allow","Action":["kms:Decrypt"],"Resource":["arn:aws:kms:eu-west-1:123456789012:key/0d1f6c52-7a3b-4c8e-9f10-2b5a6e7d8c90"]}]}'
    tags:
      cost-center: billing
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: billing
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: UserPolicyAttachment
metadata:
  annotations:
    crossplane.io/composition-resource-name: iamPolicySecretReadAttach
  labels:
    crossplane.io/composite: billing-db
  name: billing-db-prod-billing-db-1a3bb372e7-secrets-read
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: SharedAWSSecret
    name: billing-db
    uid: 23ebe666-1679-5e6a-186c-6d9e35760e58
spec:
  forProvider:
    policyArnSelector:
      matchControllerRef: true
    userSelector:
      matchControllerRef: true
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: billing
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: AccessKey
metadata:
  annotations:
    crossplane.io/composition-resource-name: iamUserAccessKey
  labels:
    crossplane.io/composite: billing-db
  name: billing-db-prod-billing-db-1a3bb372e7-secrets-read
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: SharedAWSSecret
    name: billing-db
    uid: 23ebe666-1679-5e6a-186c-6d9e35760e58
spec:
  forProvider:
    userSelector:
      matchControllerRef: true
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: billing
  writeConnectionSecretToRef:
    name: billing-database-secrets-read-access-key
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: User
metadata:
  annotations:
    crossplane.io/composition-resource-name: iamUserSecretRead
  labels:
    crossplane.io/composite: billing-db
  name: billing-db-prod-billing-db-1a3bb372e7-secrets-read
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: SharedAWSSecret
    name: billing-db
    uid: 23ebe666-1679-5e6a-186c-6d9e35760e58
spec:
  forProvider:
    tags:
      cost-center: billing
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: billing
---
apiVersion: secretsmanager.aws.m.upbound.io/v1beta1
kind: Secret
metadata:
  annotations:
    crossplane.io/composition-resource-name: prod/billing/db-secretsmanager-secret
  labels:
    crossplane.io/composite: billing-db
  name: prod-billing-db-0c98f395b9-secretsmanager-secret
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: SharedAWSSecret
    name: billing-db
    uid: 23ebe666-1679-5e6a-186c-6d9e35760e58
spec:
  forProvider:
    forceOverwriteReplicaSecret: true
    kmsKeyId: arn:aws:kms:eu-west-1:123456789012:key/0d1f6c52-7a3b-4c8e-9f10-2b5a6e7d8c90
    name: prod/billing/db
    recoveryWindowInDays: 7
    region: eu-west-1
    tags:
      cost-center: billing
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: billing
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: sharedExternalSecret
  labels:
    crossplane.io/composite: billing-db
  name: billing-database-ses
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: SharedAWSSecret
    name: billing-db
    uid: 23ebe666-1679-5e6a-186c-6d9e35760e58
spec:
  forProvider:
    manifest:
      apiVersion: spaces.upbound.io/v1alpha1
      kind: SharedExternalSecret
      metadata:
        name: database-url
        namespace: billing
      spec:
        controlPlaneSelector:
          names:
          - api
        externalSecretSpec:
          data:
          - remoteRef:
              key: prod/billing/db
              property: password
            secretKey: password
          refreshInterval: 15m
          secretStoreRef:
            kind: ClusterSecretStore
            name: database
          target:
            name: database-url
            template:
              data:
                url: postgres://billing:{{ .password | urlquery }}@db.example.com/billing
              metadata:
                labels:
                  app.kubernetes.io/name: billing
        namespaceSelector:
          names:
          - billing
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: billing-group
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: sharedSecretsStore
  labels:
    crossplane.io/composite: billing-db
  name: billing-database-sss
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: SharedAWSSecret
    name: billing-db
    uid: 23ebe666-1679-5e6a-186c-6d9e35760e58
spec:
  forProvider:
    manifest:
      apiVersion: spaces.upbound.io/v1alpha1
      kind: SharedSecretStore
      metadata:
        name: database
        namespace: billing
      spec:
        controlPlaneSelector:
          names:
          - api
        namespaceSelector:
          names:
          - billing
        provider:
          aws:
            auth:
              secretRef:
                accessKeyIDSecretRef:
                  key: username
                  name: billing-database-secrets-read-access-key
                secretAccessKeySecretRef:
                  key: password
                  name: billing-database-secrets-read-access-key
            region: eu-west-1
            service: SecretsManager
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: billing-group
