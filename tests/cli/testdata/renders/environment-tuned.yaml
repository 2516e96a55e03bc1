# This stands in for the providers: it takes every resource to become ready, and makes up their IDs.
# The Space space.example.com, the organization example-org and the bootstrap group example are placeholders: pass --bootstrap-kubeconfig for real ones.
---
apiVersion: sa.upbound.io/v1
kind: Environment
metadata:
  name: checkout
  namespace: apps
  uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb
spec:
  crossplane:
    resourceRefs:
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: ProviderConfig
      name: checkout-ctp
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: ProviderConfig
      name: checkout-space
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: checkout-ctp
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: checkout-ctp-argocd-secret
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: checkout-ctp-usage
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: checkout-ctp-kubeconfig
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: checkout-ctp-kubeconfig
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: payments
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: payments-group-kubeconfig
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: payments-group-kubeconfig
    - apiVersion: iam.aws.m.upbound.io/v1beta1
      kind: OpenIDConnectProvider
      name: example-org-payments-checkout-oidc-provider
    - apiVersion: iam.aws.m.upbound.io/v1beta1
      kind: Role
      name: checkout-crossplane
    - apiVersion: iam.aws.m.upbound.io/v1beta1
      kind: RolePolicyAttachment
      name: checkout-crossplane
    - apiVersion: iam.aws.m.upbound.io/v1beta1
      kind: RolePolicyAttachment
      name: checkout-crossplane-6fce0bd971
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: checkout-bootstrap-ctp-kubeconfig-observed
    - apiVersion: aws.m.upbound.io/v1beta1
      kind: ProviderConfig
      name: payments
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: ProviderConfig
      name: payments-group
    - apiVersion: sa.upbound.io/v1
      kind: SharedAWSSecret
      name: checkout-shared-secret
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: checkout-ses-usage
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: checkout-sss-usage
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: payments-secrets-read-access-key-usage
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: checkout-space-kubeconfig
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: checkout-space-kubeconfig
  parameters:
    aws:
      accountId: "123456789012"
      providerRole:
        name: checkout-crossplane
        permissionsBoundary: arn:aws:iam::123456789012:policy/workload-boundary
        policyArns:
        - arn:aws:iam::aws:policy/AmazonS3FullAccess
        - arn:aws:iam::123456789012:policy/checkout-queues
        trustScope: Group
      region: eu-west-1
      roleArn: arn:aws:iam::123456789012:role/bootstrap-provider
      sharedSecret:
        externalSecret:
          namespace: default
          refreshInterval: 15m
        secretsManagerSecret:
          create: true
          kmsKeyId: arn:aws:kms:eu-west-1:123456789012:key/0d1f6c52-7a3b-4c8e-9f10-2b5a6e7d8c90
          recoveryWindowInDays: 7
      tags:
        cost-center: payments
    deletionPolicy: Delete
    upbound:
      argo:
        embedToken: false
        labels:
          tier: production
        namespace: gitops
      controlPlane:
        channel: None
        class: small
        version: 2.1.0-up.1
      createArgoSecret: true
      createCtp: true
      createGroup: true
      groupName: payments
      initKubeconfigSecretRef:
        key: kubeconfig
        name: space-kubeconfig
        namespace: default
      initProviderConfigName: bootstrap-ctp
      tokenSecretRef:
        key: token
        name: space-token
        namespace: default
status:
  aws:
    roleArn: arn:aws:iam::123456789012:role/checkout-crossplane
  conditions:
  - status: "True"
    type: Synced
  - status: "True"
    type: Ready
  - message: everything is composed and ready
    reason: Available
    status: "True"
    type: Composed
  upbound:
    bootstrapCtp: bootstrap
    bootstrapGroup: example
    controlPlaneUrl: https://space.example.com/apis/spaces.upbound.io/v1beta1/namespaces/payments/controlplanes/checkout/k8s
    group: payments
    org: example-org
    space: example-space
    spaceHost: space.example.com
    tls:
      insecure: false
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  annotations:
    crossplane.io/composition-resource-name: checkout-ctp
  labels:
    crossplane.io/composite: checkout
  name: checkout-ctp
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: checkout
    uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb
spec:
  credentials:
    secretRef:
      key: kubeconfig
      name: checkout-ctp-kubeconfig
      namespace: apps
    source: Secret
  identity:
    secretRef:
      key: token
      name: space-token
      namespace: default
    source: Secret
    type: UpboundTokens
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  annotations:
    crossplane.io/composition-resource-name: checkout-space
  labels:
    crossplane.io/composite: checkout
  name: checkout-space
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: checkout
    uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb
spec:
  credentials:
    secretRef:
      key: kubeconfig
      name: checkout-space-kubeconfig
      namespace: apps
    source: Secret
  identity:
    secretRef:
      key: token
      name: space-token
      namespace: default
    source: Secret
    type: UpboundTokens
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: ctp
  labels:
    crossplane.io/composite: checkout
  name: checkout-ctp
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: checkout
    uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb
spec:
  forProvider:
    manifest:
      apiVersion: spaces.upbound.io/v1beta1
      kind: ControlPlane
      metadata:
        annotations:
          proidc.cloud-spaces.upbound.io/group-scoped: "true"
        name: checkout
        namespace: payments
      spec:
        class: small
        crossplane:
          autoUpgrade:
            channel: None
          version: 2.1.0-up.1
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: payments-group
  readiness:
    policy: DeriveFromObject
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: ctp-argocd
  labels:
    crossplane.io/composite: checkout
  name: checkout-ctp-argocd-secret
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: checkout
    uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb
spec:
  forProvider:
    manifest:
      apiVersion: v1
      data:
        config: '{"execProviderConfig":{"apiVersion":"client.authentication.k8s.io/v1","command":"up","args":["org","token"],"env":{"ORGANIZATION":"example-org"}},"tlsClientConfig":{"insecure":false}}'
        name: 'payments-checkout'
        server: 'https://space.example.com/apis/spaces.upbound.io/v1beta1/namespaces/payments/controlplanes/checkout/k8s'
      kind: Secret
      metadata:
        labels:
          argocd.argoproj.io/secret-type: cluster
          tier: production
        name: payments-checkout
        namespace: gitops
      type: Opaque
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: bootstrap-ctp
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: ctpGroupUsage
  labels:
    crossplane.io/composite: checkout
  name: checkout-ctp-usage
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: checkout
    uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: checkout-ctp
  of:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: payments
  replayDeletion: true
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: envCtpKubeconfig
    sa.upbound.io/bootstrap-group: example
  labels:
    crossplane.io/composite: checkout
  name: checkout-ctp-kubeconfig
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: checkout
    uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb
spec:
  forProvider:
    manifest:
      apiVersion: v1
      data:
        kubeconfig: '{"apiVersion":"v1","kind":"Config","current-context":"upbound","clusters":[{"name":"upbound","cluster":{"server":"https://space.example.com/apis/spaces.upbound.io/v1beta1/namespaces/payments/controlplanes/checkout/k8s"}}],"contexts":[{"name":"upbound","context":{"cluster":"upbound","user":"upbound","namespace":"default","extensions":[{"name":"spaces.upbound.io/space","extension":{"apiVersion":"upbound.io/v1alpha1","kind":"SpaceExtension","spec":{"cloud":{"organization":"example-org"}}}}]}}],"users":[{"name":"upbound","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1","command":"up","args":["organization","token"],"env":[{"name":"ORGANIZATION","value":"example-org"},{"name":"UP_PROFILE","value":"default"}],"interactiveMode":"IfAvailable","provideClusterInfo":false}}}]}'
      kind: Secret
      metadata:
        name: checkout-ctp-kubeconfig
        namespace: apps
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: bootstrap-ctp
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: envCtpUsage
  labels:
    crossplane.io/composite: checkout
  name: checkout-ctp-kubeconfig
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: checkout
    uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: ProviderConfig
    resourceRef:
      name: checkout-ctp
  of:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: checkout-ctp-kubeconfig
  replayDeletion: true
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: envGroup
  labels:
    crossplane.io/composite: checkout
  name: payments
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: checkout
    uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb
spec:
  forProvider:
    manifest:
      apiVersion: v1
      kind: Namespace
      metadata:
        labels:
          spaces.upbound.io/group: "true"
        name: payments
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: checkout-space
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: envGroupKubeconfig
    sa.upbound.io/bootstrap-group: example
    sa.upbound.io/claimed-by: Environment apps/checkout
    sa.upbound.io/claims: group payments
  labels:
    crossplane.io/composite: checkout
    sa.upbound.io/claim-scope: db00883354
  name: payments-group-kubeconfig
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: checkout
    uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb
spec:
  forProvider:
    manifest:
      apiVersion: v1
      data:
        kubeconfig: '{"apiVersion":"v1","kind":"Config","current-context":"upbound","clusters":[{"name":"upbound","cluster":{"server":"https://space.example.com"}}],"contexts":[{"name":"upbound","context":{"cluster":"upbound","user":"upbound","namespace":"payments","extensions":[{"name":"spaces.upbound.io/space","extension":{"apiVersion":"upbound.io/v1alpha1","kind":"SpaceExtension","spec":{"cloud":{"organization":"example-org"}}}}]}}],"users":[{"name":"upbound","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1","command":"up","args":["organization","token"],"env":[{"name":"ORGANIZATION","value":"example-org"},{"name":"UP_PROFILE","value":"default"}],"interactiveMode":"IfAvailable","provideClusterInfo":false}}}]}'
      kind: Secret
      metadata:
        name: payments-group-kubeconfig
        namespace: apps
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: bootstrap-ctp
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: envGroupUsage
  labels:
    crossplane.io/composite: checkout
  name: payments-group-kubeconfig
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: checkout
    uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: ProviderConfig
    resourceRef:
      name: payments-group
  of:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: payments-group-kubeconfig
  replayDeletion: true
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: OpenIDConnectProvider
metadata:
  annotations:
    crossplane.io/composition-resource-name: example-org-payments-checkout-oidc-provider
    crossplane.io/external-name: arn:aws:iam::123456789012:oidc-provider/proidc.upbound.io
  labels:
    crossplane.io/composite: checkout
  name: example-org-payments-checkout-oidc-provider
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: checkout
    uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb
spec:
  forProvider:
    clientIdList:
    - sts.amazonaws.com
    tags:
      cost-center: payments
    url: https://proidc.upbound.io
  managementPolicies:
  - Create
  - Observe
  - LateInitialize
  providerConfigRef:
    kind: ProviderConfig
    name: payments
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: Role
metadata:
  annotations:
    crossplane.io/composition-resource-name: iamAdminRole
  labels:
    crossplane.io/composite: checkout
  name: checkout-crossplane
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: checkout
    uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb
spec:
  forProvider:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Federated":"arn:aws:iam::123456789012:oidc-provider/proidc.upbound.io"},"Action":"sts:AssumeRoleWithWebIdentity","Condition":{"StringEquals":{"proidc.upbound.io:sub":["mcp:example-org/example-space/payments/checkout:provider:provider-aws","mcp:example-org/example-space/payments/checkout:provider-aws"],"proidc.upbound.io:aud":"sts.amazonaws.com"}}}]}'
    permissionsBoundary: arn:aws:iam::123456789012:policy/workload-boundary
    tags:
      cost-center: payments
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: payments
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: RolePolicyAttachment
metadata:
  annotations:
    crossplane.io/composition-resource-name: iamAdminRoleAttach
  labels:
    crossplane.io/composite: checkout
  name: checkout-crossplane
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: checkout
    uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb
spec:
  forProvider:
    policyArn: arn:aws:iam::aws:policy/AmazonS3FullAccess
    roleSelector:
      matchControllerRef: true
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: payments
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: RolePolicyAttachment
metadata:
  annotations:
    crossplane.io/composition-resource-name: iamAdminRoleAttach-6fce0bd971
  labels:
    crossplane.io/composite: checkout
  name: checkout-crossplane-6fce0bd971
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: checkout
    uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb
spec:
  forProvider:
    policyArn: arn:aws:iam::123456789012:policy/checkout-queues
    roleSelector:
      matchControllerRef: true
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: payments
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: observedCtpKubeconfig
  labels:
    crossplane.io/composite: checkout
  name: checkout-bootstrap-ctp-kubeconfig-observed
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: checkout
    uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb
spec:
  forProvider:
    manifest:
      apiVersion: v1
      kind: Secret
      metadata:
        name: space-kubeconfig
        namespace: default
  managementPolicies:
  - Observe
  providerConfigRef:
    kind: ProviderConfig
    name: bootstrap-ctp
---
apiVersion: aws.m.upbound.io/v1beta1
kind: ProviderConfig
metadata:
  annotations:
    crossplane.io/composition-resource-name: payments
  labels:
    crossplane.io/composite: checkout
  name: payments
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: checkout
    uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb
spec:
  credentials:
    source: Upbound
    upbound:
      webIdentity:
        roleARN: arn:aws:iam::123456789012:role/bootstrap-provider
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  annotations:
    crossplane.io/composition-resource-name: payments-group
  labels:
    crossplane.io/composite: checkout
  name: payments-group
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: checkout
    uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb
spec:
  credentials:
    secretRef:
      key: kubeconfig
      name: payments-group-kubeconfig
      namespace: apps
    source: Secret
  identity:
    secretRef:
      key: token
      name: space-token
      namespace: default
    source: Secret
    type: UpboundTokens
---
apiVersion: sa.upbound.io/v1
kind: SharedAWSSecret
metadata:
  annotations:
    crossplane.io/composition-resource-name: sharedAWSSecret
  labels:
    crossplane.io/composite: checkout
  name: checkout-shared-secret
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: checkout
    uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb
spec:
  parameters:
    aws:
      accountId: "123456789012"
      namePrefix: example-org-payments-checkout
      providerConfigRef:
        name: payments
      region: eu-west-1
      secretsManagerSecret:
        create: true
        kmsKeyId: arn:aws:kms:eu-west-1:123456789012:key/0d1f6c52-7a3b-4c8e-9f10-2b5a6e7d8c90
        recoveryWindowInDays: 7
      tags:
        cost-center: payments
    deletionPolicy: Delete
    externalSecret:
      namespace: default
      refreshInterval: 15m
    upbound:
      controlPlane: checkout
      group: payments
      providerConfigRef:
        name: payments-group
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
  secretArn: arn:aws:secretsmanager:eu-west-1:123456789012:secret:example-org-payments-checkout-config-GJdHvh
  secretName: example-org-payments-checkout-config
  userName: checkout-shared-secret-example-org-payme-dc72321108-secrets-read
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: envIamUserKeySecret
    sa.upbound.io/claimed-by: SharedAWSSecret apps/checkout-shared-secret
    sa.upbound.io/claims: Secret payments/payments-secrets-read-access-key,SharedSecretStore
      payments/checkout,SharedExternalSecret payments/checkout,local Secret apps/payments-secrets-read-access-key
  labels:
    crossplane.io/composite: checkout
    sa.upbound.io/claim-scope: c4ee762802
  name: payments-secrets-read-access-key
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: SharedAWSSecret
    name: checkout-shared-secret
    uid: 7e205b91-3108-703d-15dd-95ad58f289eb
spec:
  forProvider:
    manifest:
      apiVersion: v1
      kind: Secret
      metadata:
        name: payments-secrets-read-access-key
        namespace: payments
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: payments-group
  references:
  - patchesFrom:
      apiVersion: v1
      fieldPath: data
      kind: Secret
      name: payments-secrets-read-access-key
      namespace: apps
    toFieldPath: data
---
apiVersion: secretsmanager.aws.m.upbound.io/v1beta1
kind: Secret
metadata:
  annotations:
    crossplane.io/composition-resource-name: example-org-payments-checkout-config-secretsmanager-secret
  labels:
    crossplane.io/composite: checkout
  name: example-org-payments-checkout-config-secretsmanager-secret
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: SharedAWSSecret
    name: checkout-shared-secret
    uid: 7e205b91-3108-703d-15dd-95ad58f289eb
spec:
  forProvider:
    forceOverwriteReplicaSecret: true
    kmsKeyId: arn:aws:kms:eu-west-1:123456789012:key/0d1f6c52-7a3b-4c8e-9f10-2b5a6e7d8c90
    name: example-org-payments-checkout-config
    recoveryWindowInDays: 7
    region: eu-west-1
    tags:
      cost-center: payments
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: payments
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: Policy
metadata:
  annotations:
    crossplane.io/composition-resource-name: iamPolicySecretRead
  labels:
    crossplane.io/composite: checkout
  name: checkout-shared-secret-example-org-payme-dc72321108-secrets-read
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: SharedAWSSecret
    name: checkout-shared-secret
    uid: 7e205b91-3108-703d-15dd-95ad58f289eb
spec:
  forProvider:
    policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["secretsmanager:GetSecretValue","secretsmanager:DescribeSecret","secretsmanager:ListSecretVersionIds"],"Resource":["arn:aws:secretsmanager:eu-west-1:123456789012:secret:example-org-payments-checkout-config-??????"]},{"Effect":"Allow","Action":["kms:Decrypt"],"Resource":["arn:aws:kms:eu-west-1:123456789012:key/0d1f6c52-7a3b-4c8e-9f10-2b5a6e7d8c90"]}]}'
    tags:
      cost-center: payments
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: payments
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: UserPolicyAttachment
metadata:
  annotations:
    crossplane.io/composition-resource-name: iamPolicySecretReadAttach
  labels:
    crossplane.io/composite: checkout
  name: checkout-shared-secret-example-org-payme-dc72321108-secrets-read
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: SharedAWSSecret
    name: checkout-shared-secret
    uid: 7e205b91-3108-703d-15dd-95ad58f289eb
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
    name: payments
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: AccessKey
metadata:
  annotations:
    crossplane.io/composition-resource-name: iamUserAccessKey
  labels:
    crossplane.io/composite: checkout
  name: checkout-shared-secret-example-org-payme-dc72321108-secrets-read
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: SharedAWSSecret
    name: checkout-shared-secret
    uid: 7e205b91-3108-703d-15dd-95ad58f289eb
spec:
  forProvider:
    userSelector:
      matchControllerRef: true
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: payments
  writeConnectionSecretToRef:
    name: payments-secrets-read-access-key
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: User
metadata:
  annotations:
    crossplane.io/composition-resource-name: iamUserSecretRead
  labels:
    crossplane.io/composite: checkout
  name: checkout-shared-secret-example-org-payme-dc72321108-secrets-read
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: SharedAWSSecret
    name: checkout-shared-secret
    uid: 7e205b91-3108-703d-15dd-95ad58f289eb
spec:
  forProvider:
    tags:
      cost-center: payments
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: payments
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: sharedExternalSecret
  labels:
    crossplane.io/composite: checkout
  name: checkout-ses
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: SharedAWSSecret
    name: checkout-shared-secret
    uid: 7e205b91-3108-703d-15dd-95ad58f289eb
spec:
  forProvider:
    manifest:
      apiVersion: spaces.upbound.io/v1alpha1
      kind: SharedExternalSecret
      metadata:
        name: checkout
        namespace: payments
      spec:
        controlPlaneSelector:
          names:
          - checkout
        externalSecretSpec:
          dataFrom:
          - extract:
              key: example-org-payments-checkout-config
          refreshInterval: 15m
          secretStoreRef:
            kind: ClusterSecretStore
            name: checkout
          target:
            name: checkout
        namespaceSelector:
          names:
          - default
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: payments-group
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: sharedSecretsStore
  labels:
    crossplane.io/composite: checkout
  name: checkout-sss
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: SharedAWSSecret
    name: checkout-shared-secret
    uid: 7e205b91-3108-703d-15dd-95ad58f289eb
spec:
  forProvider:
    manifest:
      apiVersion: spaces.upbound.io/v1alpha1
      kind: SharedSecretStore
      metadata:
        name: checkout
        namespace: payments
      spec:
        controlPlaneSelector:
          names:
          - checkout
        namespaceSelector:
          names:
          - default
        provider:
          aws:
            auth:
              secretRef:
                accessKeyIDSecretRef:
                  key: username
                  name: payments-secrets-read-access-key
                secretAccessKeySecretRef:
                  key: password
                  name: payments-secrets-read-access-key
            region: eu-west-1
            service: SecretsManager
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: payments-group
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: sharedAWSSecretGroupUsage/checkout-ses
  labels:
    crossplane.io/composite: checkout
  name: checkout-ses-usage
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: checkout
    uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: checkout-ses
  of:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: payments
  replayDeletion: true
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: sharedAWSSecretGroupUsage/checkout-sss
  labels:
    crossplane.io/composite: checkout
  name: checkout-sss-usage
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: checkout
    uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: checkout-sss
  of:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: payments
  replayDeletion: true
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: sharedAWSSecretGroupUsage/payments-secrets-read-access-key
  labels:
    crossplane.io/composite: checkout
  name: payments-secrets-read-access-key-usage
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: checkout
    uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: payments-secrets-read-access-key
  of:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: payments
  replayDeletion: true
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: spaceKubeconfig
    sa.upbound.io/bootstrap-group: example
  labels:
    crossplane.io/composite: checkout
  name: checkout-space-kubeconfig
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: checkout
    uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb
spec:
  forProvider:
    manifest:
      apiVersion: v1
      data:
        kubeconfig: '{"apiVersion":"v1","kind":"Config","current-context":"upbound","clusters":[{"name":"upbound","cluster":{"server":"https://space.example.com"}}],"contexts":[{"name":"upbound","context":{"cluster":"upbound","user":"upbound","namespace":"default","extensions":[{"name":"spaces.upbound.io/space","extension":{"apiVersion":"upbound.io/v1alpha1","kind":"SpaceExtension","spec":{"cloud":{"organization":"example-org"}}}}]}}],"users":[{"name":"upbound","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1","command":"up","args":["organization","token"],"env":[{"name":"ORGANIZATION","value":"example-org"},{"name":"UP_PROFILE","value":"default"}],"interactiveMode":"IfAvailable","provideClusterInfo":false}}}]}'
      kind: Secret
      metadata:
        name: checkout-space-kubeconfig
        namespace: apps
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: bootstrap-ctp
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: spaceUsage
  labels:
    crossplane.io/composite: checkout
  name: checkout-space-kubeconfig
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: checkout
    uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: ProviderConfig
    resourceRef:
      name: checkout-space
  of:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: checkout-space-kubeconfig
  replayDeletion: true
