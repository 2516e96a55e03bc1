# This stands in for the providers: it takes every resource to become ready, and makes up their IDs.
---
apiVersion: sa.upbound.io/v1
kind: SharedAWSSecret
metadata:
  name: billing
  namespace: apps
  uid: 2c48e9e1-1d21-56ba-e8b3-1f08a308a2f0
spec:
  crossplane:
    resourceRefs:
    - apiVersion: secretsmanager.aws.m.upbound.io/v1beta1
      kind: Secret
      name: billing-config-secretsmanager-secret
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: billing-secrets-read-access-key
    - apiVersion: iam.aws.m.upbound.io/v1beta1
      kind: Policy
      name: billing-billing-config-secrets-read
    - apiVersion: iam.aws.m.upbound.io/v1beta1
      kind: UserPolicyAttachment
      name: billing-billing-config-secrets-read
    - apiVersion: iam.aws.m.upbound.io/v1beta1
      kind: AccessKey
      name: billing-billing-config-secrets-read
    - apiVersion: iam.aws.m.upbound.io/v1beta1
      kind: User
      name: billing-billing-config-secrets-read
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: api-ses
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: api-sss
  parameters:
    aws:
      accountId: "123456789012"
      namePrefix: billing
      providerConfigRef:
        name: billing
      region: eu-west-1
    upbound:
      controlPlane: api
      group: billing
      providerConfigRef:
        name: billing-group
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
  deletionPolicy: Orphan
  secretArn: arn:aws:secretsmanager:eu-west-1:123456789012:secret:billing-config-7KOrEG
  secretName: billing-config
  userName: billing-billing-config-secrets-read
---
apiVersion: secretsmanager.aws.m.upbound.io/v1beta1
kind: Secret
metadata:
  annotations:
    crossplane.io/composition-resource-name: billing-config-secretsmanager-secret
  labels:
    crossplane.io/composite: billing
  name: billing-config-secretsmanager-secret
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: SharedAWSSecret
    name: billing
    uid: 2c48e9e1-1d21-56ba-e8b3-1f08a308a2f0
spec:
  forProvider:
    name: billing-config
    region: eu-west-1
  managementPolicies:
  - Create
  - Observe
  - Update
  - LateInitialize
  providerConfigRef:
    kind: ProviderConfig
    name: billing
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: envIamUserKeySecret
    sa.upbound.io/claimed-by: SharedAWSSecret apps/billing
    sa.upbound.io/claims: Secret billing/billing-secrets-read-access-key,SharedSecretStore
      billing/api,SharedExternalSecret billing/api,local Secret apps/billing-secrets-read-access-key
  labels:
    crossplane.io/composite: billing
    sa.upbound.io/claim-scope: 4ac2bd821a
  name: billing-secrets-read-access-key
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: SharedAWSSecret
    name: billing
    uid: 2c48e9e1-1d21-56ba-e8b3-1f08a308a2f0
spec:
  forProvider:
    manifest:
      apiVersion: v1
      kind: Secret
      metadata:
        name: billing-secrets-read-access-key
        namespace: billing
  managementPolicies:
  - Create
  - Observe
  - Update
  - LateInitialize
  providerConfigRef:
    kind: ProviderConfig
    name: billing-group
  references:
  - patchesFrom:
      apiVersion: v1
      fieldPath: data
      kind: Secret
      name: billing-secrets-read-access-key
      namespace: apps
    toFieldPath: data
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: Policy
metadata:
  annotations:
    crossplane.io/composition-resource-name: iamPolicySecretRead
  labels:
    crossplane.io/composite: billing
  name: billing-billing-config-secrets-read
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: SharedAWSSecret
    name: billing
    uid: 2c48e9e1-1d21-56ba-e8b3-1f08a308a2f0
spec:
  forProvider:
    policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["secretsmanager:GetSecretValue","secretsmanager:DescribeSecret","secretsmanager:ListSecretVersionIds"],"Resource":["arn:aws:secretsmanager:eu-west-1:123456789012:secret:billing-config-??????"]}]}'
  managementPolicies:
  - Create
  - Observe
  - Update
  - LateInitialize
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
    crossplane.io/composite: billing
  name: billing-billing-config-secrets-read
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: SharedAWSSecret
    name: billing
    uid: 2c48e9e1-1d21-56ba-e8b3-1f08a308a2f0
spec:
  forProvider:
    policyArnSelector:
      matchControllerRef: true
    userSelector:
      matchControllerRef: true
  managementPolicies:
  - Create
  - Observe
  - Update
  - LateInitialize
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
    crossplane.io/composite: billing
  name: billing-billing-config-secrets-read
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: SharedAWSSecret
    name: billing
    uid: 2c48e9e1-1d21-56ba-e8b3-1f08a308a2f0
spec:
  forProvider:
    userSelector:
      matchControllerRef: true
  managementPolicies:
  - Create
  - Observe
  - Update
  - LateInitialize
  providerConfigRef:
    kind: ProviderConfig
    name: billing
  writeConnectionSecretToRef:
    name: billing-secrets-read-access-key
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: User
metadata:
  annotations:
    crossplane.io/composition-resource-name: iamUserSecretRead
  labels:
    crossplane.io/composite: billing
  name: billing-billing-config-secrets-read
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: SharedAWSSecret
    name: billing
    uid: 2c48e9e1-1d21-56ba-e8b3-1f08a308a2f0
spec:
  forProvider: {}
  managementPolicies:
  - Create
  - Observe
  - Update
  - LateInitialize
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
    crossplane.io/composite: billing
  name: api-ses
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: SharedAWSSecret
    name: billing
    uid: 2c48e9e1-1d21-56ba-e8b3-1f08a308a2f0
spec:
  forProvider:
    manifest:
      apiVersion: spaces.upbound.io/v1alpha1
      kind: SharedExternalSecret
      metadata:
        name: api
        namespace: billing
      spec:
        controlPlaneSelector:
          names:
          - api
        externalSecretSpec:
          dataFrom:
          - extract:
              key: billing-config
          refreshInterval: 1m
          secretStoreRef:
            kind: ClusterSecretStore
            name: api
          target:
            name: api
        namespaceSelector:
          names:
          - default
  managementPolicies:
  - Create
  - Observe
  - Update
  - LateInitialize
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
    crossplane.io/composite: billing
  name: api-sss
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: SharedAWSSecret
    name: billing
    uid: 2c48e9e1-1d21-56ba-e8b3-1f08a308a2f0
spec:
  forProvider:
    manifest:
      apiVersion: spaces.upbound.io/v1alpha1
      kind: SharedSecretStore
      metadata:
        name: api
        namespace: billing
      spec:
        controlPlaneSelector:
          names:
          - api
        namespaceSelector:
          names:
          - default
        provider:
          aws:
            auth:
              secretRef:
                accessKeyIDSecretRef:
                  key: username
                  name: billing-secrets-read-access-key
                secretAccessKeySecretRef:
                  key: password
                  name: billing-secrets-read-access-key
            region: eu-west-1
            service: SecretsManager
  managementPolicies:
  - Create
  - Observe
  - Update
  - LateInitialize
  providerConfigRef:
    kind: ProviderConfig
    name: billing-group
