# This stands in for the providers: it takes every resource to become ready, and makes up their IDs.
# The Space space.example.com, the organization example-org and the bootstrap group example are placeholders: pass --bootstrap-kubeconfig for real ones.
# The token in Secret default/space-token is a placeholder.
---
apiVersion: sa.upbound.io/v1
kind: Environment
metadata:
  name: web
  namespace: apps
  uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  crossplane:
    resourceRefs:
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: web-291571a2afe9
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: web-291571a2afe9-usage
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: web-ctp
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: web-ctp-argocd-secret
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: web-ctp-usage
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: web-ctp-kubeconfig
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: web-ctp-kubeconfig
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: example-apps-web
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: example-apps-web-group-kubeconfig
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: example-apps-web-group-kubeconfig
    - apiVersion: iam.m.upbound.io/v1alpha1
      kind: Robot
      name: example-apps-web-robot
    - apiVersion: iam.m.upbound.io/v1alpha1
      kind: RobotTeamMembership
      name: example-apps-web-robot-team-membership
    - apiVersion: iam.m.upbound.io/v1alpha1
      kind: Token
      name: example-apps-web-robot-token
    - apiVersion: iam.m.upbound.io/v1alpha1
      kind: Team
      name: example-apps-web-team
    - apiVersion: aws.m.upbound.io/v1beta1
      kind: ProviderConfig
      name: example-apps-web
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: ProviderConfig
      name: example-apps-web-group
    - apiVersion: m.upbound.io/v1alpha1
      kind: ProviderConfig
      name: example-apps-web-upbound
    - apiVersion: iam.aws.m.upbound.io/v1beta1
      kind: OpenIDConnectProvider
      name: example-org-example-apps-web-web-oidc-provider
    - apiVersion: iam.aws.m.upbound.io/v1beta1
      kind: Role
      name: example-org-example-apps-web-web-admin
    - apiVersion: iam.aws.m.upbound.io/v1beta1
      kind: RolePolicyAttachment
      name: example-org-example-apps-web-web-admin
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: web-observed-access-token-observed
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: web-bootstrap-ctp-kubeconfig-observed
    - apiVersion: sa.upbound.io/v1
      kind: SharedAWSSecret
      name: web-shared-secret
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: example-apps-web-secrets-read-access-key-usage
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: web-ses-usage
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: web-sss-usage
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: web-space-kubeconfig
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: web-space-kubeconfig
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: example-apps-web-admin-binding
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: example-apps-web-admin-binding-usage
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: ProviderConfig
      name: web-ctp
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: ProviderConfig
      name: web-space
  parameters:
    aws:
      accountId: "123456789012"
      credsSecretRef:
        name: aws-keys
      providerRole: {}
      region: eu-west-1
      sharedSecret: {}
    deletionPolicy: Orphan
    upbound:
      createArgoSecret: true
      createCtp: true
      createGroup: true
      initKubeconfigSecretRef:
        key: kubeconfig
        name: space-kubeconfig
        namespace: default
      initProviderConfigName: bootstrap-ctp
      secretSync:
      - destRef:
          name: pull-creds
          namespace: crossplane-system
        sourceRef:
          name: pull-creds
      teamWithRobot: {}
      tokenSecretRef:
        key: token
        name: space-token
        namespace: default
status:
  aws:
    roleArn: arn:aws:iam::123456789012:role/example-org-example-apps-web-web-admin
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
    controlPlaneUrl: https://space.example.com/apis/spaces.upbound.io/v1beta1/namespaces/example-apps-web/controlplanes/web/k8s
    group: example-apps-web
    org: example-org
    space: example-space
    spaceHost: space.example.com
    teamId: 5d51363d-8220-4bbd-a976-f013a2f76079
    tls:
      insecure: false
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: apps-pull-creds-to-crossplane-system-pull-creds-syncedSecret
  generateName: web-
  labels:
    crossplane.io/composite: web
  name: web-291571a2afe9
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: web
    uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  forProvider:
    manifest:
      apiVersion: v1
      kind: Secret
      metadata:
        name: pull-creds
        namespace: crossplane-system
  managementPolicies:
  - Create
  - Observe
  - Update
  - LateInitialize
  providerConfigRef:
    kind: ProviderConfig
    name: web-ctp
  references:
  - patchesFrom:
      apiVersion: v1
      fieldPath: data
      kind: Secret
      name: pull-creds
      namespace: apps
    toFieldPath: data
  - patchesFrom:
      apiVersion: v1
      fieldPath: type
      kind: Secret
      name: pull-creds
      namespace: apps
    toFieldPath: type
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: apps-pull-creds-to-crossplane-system-pull-creds-syncedSecretUsage
  labels:
    crossplane.io/composite: web
  name: web-291571a2afe9-usage
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: web
    uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: web-291571a2afe9
  of:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: web-ctp
  replayDeletion: true
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: ctp
  labels:
    crossplane.io/composite: web
  name: web-ctp
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: web
    uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  forProvider:
    manifest:
      apiVersion: spaces.upbound.io/v1beta1
      kind: ControlPlane
      metadata:
        annotations:
          proidc.cloud-spaces.upbound.io/group-scoped: "true"
        name: web
        namespace: example-apps-web
      spec:
        class: default
        crossplane:
          autoUpgrade:
            channel: Rapid
  managementPolicies:
  - Create
  - Observe
  - Update
  - LateInitialize
  providerConfigRef:
    kind: ProviderConfig
    name: example-apps-web-group
  readiness:
    policy: DeriveFromObject
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: ctp-argocd
  labels:
    crossplane.io/composite: web
  name: web-ctp-argocd-secret
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: web
    uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  forProvider:
    manifest:
      apiVersion: v1
      data:
        config: '{"execProviderConfig":{"apiVersion":"client.authentication.k8s.io/v1","command":"up","args":["org","token"],"env":{"ORGANIZATION":"example-org","UP_TOKEN":"placeholder-token"}},"tlsClientConfig":{"insecure":false}}'
        name: 'example-apps-web-web'
        server: 'https://space.example.com/apis/spaces.upbound.io/v1beta1/namespaces/example-apps-web/controlplanes/web/k8s'
      kind: Secret
      metadata:
        labels:
          argocd.argoproj.io/secret-type: cluster
        name: example-apps-web-web
        namespace: argocd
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
    crossplane.io/composite: web
  name: web-ctp-usage
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: web
    uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: web-ctp
  of:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: example-apps-web
  replayDeletion: true
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: envCtpKubeconfig
  labels:
    crossplane.io/composite: web
  name: web-ctp-kubeconfig
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: web
    uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  forProvider:
    manifest:
      apiVersion: v1
      data:
        kubeconfig: '{"apiVersion":"v1","kind":"Config","current-context":"upbound","clusters":[{"name":"upbound","cluster":{"server":"https://space.example.com/apis/spaces.upbound.io/v1beta1/namespaces/example-apps-web/controlplanes/web/k8s"}}],"contexts":[{"name":"upbound","context":{"cluster":"upbound","user":"upbound","namespace":"default","extensions":[{"name":"spaces.upbound.io/space","extension":{"apiVersion":"upbound.io/v1alpha1","kind":"SpaceExtension","spec":{"cloud":{"organization":"example-org"}}}}]}}],"users":[{"name":"upbound","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1","command":"up","args":["organization","token"],"env":[{"name":"ORGANIZATION","value":"example-org"},{"name":"UP_PROFILE","value":"default"}],"interactiveMode":"IfAvailable","provideClusterInfo":false}}}]}'
      kind: Secret
      metadata:
        name: web-ctp-kubeconfig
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
    crossplane.io/composite: web
  name: web-ctp-kubeconfig
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: web
    uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: ProviderConfig
    resourceRef:
      name: web-ctp
  of:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: web-ctp-kubeconfig
  replayDeletion: true
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: envGroup
  labels:
    crossplane.io/composite: web
  name: example-apps-web
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: web
    uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  forProvider:
    manifest:
      apiVersion: v1
      kind: Namespace
      metadata:
        labels:
          spaces.upbound.io/group: "true"
        name: example-apps-web
  managementPolicies:
  - Create
  - Observe
  - Update
  - LateInitialize
  providerConfigRef:
    kind: ProviderConfig
    name: web-space
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: envGroupKubeconfig
    sa.upbound.io/claimed-by: Environment apps/web
    sa.upbound.io/claims: group example-apps-web
  labels:
    crossplane.io/composite: web
    sa.upbound.io/claim-scope: a1e853739e
  name: example-apps-web-group-kubeconfig
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: web
    uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  forProvider:
    manifest:
      apiVersion: v1
      data:
        kubeconfig: '{"apiVersion":"v1","kind":"Config","current-context":"upbound","clusters":[{"name":"upbound","cluster":{"server":"https://space.example.com"}}],"contexts":[{"name":"upbound","context":{"cluster":"upbound","user":"upbound","namespace":"example-apps-web","extensions":[{"name":"spaces.upbound.io/space","extension":{"apiVersion":"upbound.io/v1alpha1","kind":"SpaceExtension","spec":{"cloud":{"organization":"example-org"}}}}]}}],"users":[{"name":"upbound","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1","command":"up","args":["organization","token"],"env":[{"name":"ORGANIZATION","value":"example-org"},{"name":"UP_PROFILE","value":"default"}],"interactiveMode":"IfAvailable","provideClusterInfo":false}}}]}'
      kind: Secret
      metadata:
        name: example-apps-web-group-kubeconfig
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
    crossplane.io/composite: web
  name: example-apps-web-group-kubeconfig
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: web
    uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: ProviderConfig
    resourceRef:
      name: example-apps-web-group
  of:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: example-apps-web-group-kubeconfig
  replayDeletion: true
---
apiVersion: iam.m.upbound.io/v1alpha1
kind: Robot
metadata:
  annotations:
    crossplane.io/composition-resource-name: envRobot
  labels:
    crossplane.io/composite: web
  name: example-apps-web-robot
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: web
    uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  forProvider:
    description: Robot for example-apps-web
    name: example-apps-web-bot
    owner:
      name: example-org
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: example-apps-web-upbound
---
apiVersion: iam.m.upbound.io/v1alpha1
kind: RobotTeamMembership
metadata:
  annotations:
    crossplane.io/composition-resource-name: envRobotTeamMembership
  labels:
    crossplane.io/composite: web
  name: example-apps-web-robot-team-membership
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: web
    uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  forProvider:
    robotIdRef:
      name: example-apps-web-robot
    teamIdRef:
      name: example-apps-web-team
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: example-apps-web-upbound
---
apiVersion: iam.m.upbound.io/v1alpha1
kind: Token
metadata:
  annotations:
    crossplane.io/composition-resource-name: envRobotToken
  labels:
    crossplane.io/composite: web
  name: example-apps-web-robot-token
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: web
    uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  forProvider:
    name: example-apps-web
    owner:
      idRef:
        name: example-apps-web-robot
      type: robots
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: example-apps-web-upbound
  writeConnectionSecretToRef:
    name: example-apps-web-robot-token
---
apiVersion: iam.m.upbound.io/v1alpha1
kind: Team
metadata:
  annotations:
    crossplane.io/composition-resource-name: envTeam
  labels:
    crossplane.io/composite: web
  name: example-apps-web-team
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: web
    uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  forProvider:
    name: example-apps-web-team
    organizationName: example-org
  managementPolicies:
  - Create
  - Observe
  - Update
  - LateInitialize
  providerConfigRef:
    kind: ProviderConfig
    name: example-apps-web-upbound
---
apiVersion: aws.m.upbound.io/v1beta1
kind: ProviderConfig
metadata:
  annotations:
    crossplane.io/composition-resource-name: example-apps-web
  labels:
    crossplane.io/composite: web
  name: example-apps-web
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: web
    uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  credentials:
    secretRef:
      key: credentials
      name: aws-keys
      namespace: apps
    source: Secret
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  annotations:
    crossplane.io/composition-resource-name: example-apps-web-group
  labels:
    crossplane.io/composite: web
  name: example-apps-web-group
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: web
    uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  credentials:
    secretRef:
      key: kubeconfig
      name: example-apps-web-group-kubeconfig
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
apiVersion: m.upbound.io/v1alpha1
kind: ProviderConfig
metadata:
  annotations:
    crossplane.io/composition-resource-name: example-apps-web-upbound
  labels:
    crossplane.io/composite: web
  name: example-apps-web-upbound
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: web
    uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  credentials:
    secretRef:
      key: token
      name: space-token
      namespace: default
    source: Secret
  organization: example-org
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: OpenIDConnectProvider
metadata:
  annotations:
    crossplane.io/composition-resource-name: example-org-example-apps-web-web-oidc-provider
    crossplane.io/external-name: arn:aws:iam::123456789012:oidc-provider/proidc.upbound.io
  labels:
    crossplane.io/composite: web
  name: example-org-example-apps-web-web-oidc-provider
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: web
    uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  forProvider:
    clientIdList:
    - sts.amazonaws.com
    url: https://proidc.upbound.io
  managementPolicies:
  - Create
  - Observe
  - LateInitialize
  providerConfigRef:
    kind: ProviderConfig
    name: example-apps-web
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: Role
metadata:
  annotations:
    crossplane.io/composition-resource-name: iamAdminRole
  labels:
    crossplane.io/composite: web
  name: example-org-example-apps-web-web-admin
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: web
    uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  forProvider:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Federated":"arn:aws:iam::123456789012:oidc-provider/proidc.upbound.io"},"Action":"sts:AssumeRoleWithWebIdentity","Condition":{"StringEquals":{"proidc.upbound.io:sub":["mcp:example-org/example-space/example-apps-web/web:provider:provider-aws","mcp:example-org/example-space/example-apps-web/web:provider-aws"],"proidc.upbound.io:aud":"sts.amazonaws.com"}}}]}'
  managementPolicies:
  - Create
  - Observe
  - Update
  - LateInitialize
  providerConfigRef:
    kind: ProviderConfig
    name: example-apps-web
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: RolePolicyAttachment
metadata:
  annotations:
    crossplane.io/composition-resource-name: iamAdminRoleAttach
  labels:
    crossplane.io/composite: web
  name: example-org-example-apps-web-web-admin
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: web
    uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  forProvider:
    policyArn: arn:aws:iam::aws:policy/AdministratorAccess
    roleSelector:
      matchControllerRef: true
  managementPolicies:
  - Create
  - Observe
  - Update
  - LateInitialize
  providerConfigRef:
    kind: ProviderConfig
    name: example-apps-web
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: observed-access-token
  labels:
    crossplane.io/composite: web
  name: web-observed-access-token-observed
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: web
    uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  forProvider:
    manifest:
      apiVersion: v1
      kind: Secret
      metadata:
        name: space-token
        namespace: default
  managementPolicies:
  - Observe
  providerConfigRef:
    kind: ProviderConfig
    name: bootstrap-ctp
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: observedCtpKubeconfig
  labels:
    crossplane.io/composite: web
  name: web-bootstrap-ctp-kubeconfig-observed
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: web
    uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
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
apiVersion: sa.upbound.io/v1
kind: SharedAWSSecret
metadata:
  annotations:
    crossplane.io/composition-resource-name: sharedAWSSecret
  labels:
    crossplane.io/composite: web
  name: web-shared-secret
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: web
    uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  parameters:
    aws:
      accountId: "123456789012"
      namePrefix: example-org-example-apps-web-web
      providerConfigRef:
        name: example-apps-web
      region: eu-west-1
    deletionPolicy: Orphan
    externalSecret:
      namespace: default
    upbound:
      controlPlane: web
      group: example-apps-web
      providerConfigRef:
        name: example-apps-web-group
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
  secretArn: arn:aws:secretsmanager:eu-west-1:123456789012:secret:example-org-example-apps-web-web-config-raShSH
  secretName: example-org-example-apps-web-web-config
  userName: web-shared-secret-example-org-example-ap-764e28f043-secrets-read
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: envIamUserKeySecret
    sa.upbound.io/claimed-by: SharedAWSSecret apps/web-shared-secret
    sa.upbound.io/claims: Secret example-apps-web/example-apps-web-secrets-read-access-key,SharedSecretStore
      example-apps-web/web,SharedExternalSecret example-apps-web/web,local Secret
      apps/example-apps-web-secrets-read-access-key
  labels:
    crossplane.io/composite: web
    sa.upbound.io/claim-scope: 302fa6dd3f
  name: example-apps-web-secrets-read-access-key
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: SharedAWSSecret
    name: web-shared-secret
    uid: 2b0ee070-9170-986b-570e-f9ecb510fb6c
spec:
  forProvider:
    manifest:
      apiVersion: v1
      kind: Secret
      metadata:
        name: example-apps-web-secrets-read-access-key
        namespace: example-apps-web
  managementPolicies:
  - Create
  - Observe
  - Update
  - LateInitialize
  providerConfigRef:
    kind: ProviderConfig
    name: example-apps-web-group
  references:
  - patchesFrom:
      apiVersion: v1
      fieldPath: data
      kind: Secret
      name: example-apps-web-secrets-read-access-key
      namespace: apps
    toFieldPath: data
---
apiVersion: secretsmanager.aws.m.upbound.io/v1beta1
kind: Secret
metadata:
  annotations:
    crossplane.io/composition-resource-name: example-org-example-apps-web-web-config-secretsmanager-secret
  labels:
    crossplane.io/composite: web
  name: example-org-example-apps-web-web-config-secretsmanager-secret
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: SharedAWSSecret
    name: web-shared-secret
    uid: 2b0ee070-9170-986b-570e-f9ecb510fb6c
spec:
  forProvider:
    name: example-org-example-apps-web-web-config
    region: eu-west-1
  managementPolicies:
  - Create
  - Observe
  - Update
  - LateInitialize
  providerConfigRef:
    kind: ProviderConfig
    name: example-apps-web
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: Policy
metadata:
  annotations:
    crossplane.io/composition-resource-name: iamPolicySecretRead
  labels:
    crossplane.io/composite: web
  name: web-shared-secret-example-org-example-ap-764e28f043-secrets-read
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: SharedAWSSecret
    name: web-shared-secret
    uid: 2b0ee070-9170-986b-570e-f9ecb510fb6c
spec:
  forProvider:
    policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["secretsmanager:GetSecretValue","secretsmanager:DescribeSecret","secretsmanager:ListSecretVersionIds"],"Resource":["arn:aws:secretsmanager:eu-west-1:123456789012:secret:example-org-example-apps-web-web-config-??????"]}]}'
  managementPolicies:
  - Create
  - Observe
  - Update
  - LateInitialize
  providerConfigRef:
    kind: ProviderConfig
    name: example-apps-web
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: UserPolicyAttachment
metadata:
  annotations:
    crossplane.io/composition-resource-name: iamPolicySecretReadAttach
  labels:
    crossplane.io/composite: web
  name: web-shared-secret-example-org-example-ap-764e28f043-secrets-read
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: SharedAWSSecret
    name: web-shared-secret
    uid: 2b0ee070-9170-986b-570e-f9ecb510fb6c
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
    name: example-apps-web
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: AccessKey
metadata:
  annotations:
    crossplane.io/composition-resource-name: iamUserAccessKey
  labels:
    crossplane.io/composite: web
  name: web-shared-secret-example-org-example-ap-764e28f043-secrets-read
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: SharedAWSSecret
    name: web-shared-secret
    uid: 2b0ee070-9170-986b-570e-f9ecb510fb6c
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
    name: example-apps-web
  writeConnectionSecretToRef:
    name: example-apps-web-secrets-read-access-key
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: User
metadata:
  annotations:
    crossplane.io/composition-resource-name: iamUserSecretRead
  labels:
    crossplane.io/composite: web
  name: web-shared-secret-example-org-example-ap-764e28f043-secrets-read
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: SharedAWSSecret
    name: web-shared-secret
    uid: 2b0ee070-9170-986b-570e-f9ecb510fb6c
spec:
  forProvider: {}
  managementPolicies:
  - Create
  - Observe
  - Update
  - LateInitialize
  providerConfigRef:
    kind: ProviderConfig
    name: example-apps-web
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: sharedExternalSecret
  labels:
    crossplane.io/composite: web
  name: web-ses
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: SharedAWSSecret
    name: web-shared-secret
    uid: 2b0ee070-9170-986b-570e-f9ecb510fb6c
spec:
  forProvider:
    manifest:
      apiVersion: spaces.upbound.io/v1alpha1
      kind: SharedExternalSecret
      metadata:
        name: web
        namespace: example-apps-web
      spec:
        controlPlaneSelector:
          names:
          - web
        externalSecretSpec:
          dataFrom:
          - extract:
              key: example-org-example-apps-web-web-config
          refreshInterval: 1m
          secretStoreRef:
            kind: ClusterSecretStore
            name: web
          target:
            name: web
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
    name: example-apps-web-group
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: sharedSecretsStore
  labels:
    crossplane.io/composite: web
  name: web-sss
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: SharedAWSSecret
    name: web-shared-secret
    uid: 2b0ee070-9170-986b-570e-f9ecb510fb6c
spec:
  forProvider:
    manifest:
      apiVersion: spaces.upbound.io/v1alpha1
      kind: SharedSecretStore
      metadata:
        name: web
        namespace: example-apps-web
      spec:
        controlPlaneSelector:
          names:
          - web
        namespaceSelector:
          names:
          - default
        provider:
          aws:
            auth:
              secretRef:
                accessKeyIDSecretRef:
                  key: username
                  name: example-apps-web-secrets-read-access-key
                secretAccessKeySecretRef:
                  key: password
                  name: example-apps-web-secrets-read-access-key
            region: eu-west-1
            service: SecretsManager
  managementPolicies:
  - Create
  - Observe
  - Update
  - LateInitialize
  providerConfigRef:
    kind: ProviderConfig
    name: example-apps-web-group
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: sharedAWSSecretGroupUsage/example-apps-web-secrets-read-access-key
  labels:
    crossplane.io/composite: web
  name: example-apps-web-secrets-read-access-key-usage
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: web
    uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: example-apps-web-secrets-read-access-key
  of:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: example-apps-web
  replayDeletion: true
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: sharedAWSSecretGroupUsage/web-ses
  labels:
    crossplane.io/composite: web
  name: web-ses-usage
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: web
    uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: web-ses
  of:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: example-apps-web
  replayDeletion: true
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: sharedAWSSecretGroupUsage/web-sss
  labels:
    crossplane.io/composite: web
  name: web-sss-usage
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: web
    uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: web-sss
  of:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: example-apps-web
  replayDeletion: true
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: spaceKubeconfig
  labels:
    crossplane.io/composite: web
  name: web-space-kubeconfig
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: web
    uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  forProvider:
    manifest:
      apiVersion: v1
      data:
        kubeconfig: '{"apiVersion":"v1","kind":"Config","current-context":"upbound","clusters":[{"name":"upbound","cluster":{"server":"https://space.example.com"}}],"contexts":[{"name":"upbound","context":{"cluster":"upbound","user":"upbound","namespace":"default","extensions":[{"name":"spaces.upbound.io/space","extension":{"apiVersion":"upbound.io/v1alpha1","kind":"SpaceExtension","spec":{"cloud":{"organization":"example-org"}}}}]}}],"users":[{"name":"upbound","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1","command":"up","args":["organization","token"],"env":[{"name":"ORGANIZATION","value":"example-org"},{"name":"UP_PROFILE","value":"default"}],"interactiveMode":"IfAvailable","provideClusterInfo":false}}}]}'
      kind: Secret
      metadata:
        name: web-space-kubeconfig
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
    crossplane.io/composite: web
  name: web-space-kubeconfig
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: web
    uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: ProviderConfig
    resourceRef:
      name: web-space
  of:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: web-space-kubeconfig
  replayDeletion: true
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: teamAdminBinding
  labels:
    crossplane.io/composite: web
  name: example-apps-web-admin-binding
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: web
    uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  forProvider:
    manifest:
      apiVersion: authorization.spaces.upbound.io/v1alpha1
      kind: ObjectRoleBinding
      metadata:
        name: example-apps-web-admin-binding
        namespace: example-apps-web
      spec:
        object:
          apiGroup: core
          name: example-apps-web
          resource: namespaces
        subjects:
        - kind: UpboundTeam
          name: 5d51363d-8220-4bbd-a976-f013a2f76079
          role: admin
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ProviderConfig
    name: web-space
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    crossplane.io/composition-resource-name: teamAdminBindingGroupUsage
  labels:
    crossplane.io/composite: web
  name: example-apps-web-admin-binding-usage
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: web
    uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: example-apps-web-admin-binding
  of:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: example-apps-web
  replayDeletion: true
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  annotations:
    crossplane.io/composition-resource-name: web-ctp
  labels:
    crossplane.io/composite: web
  name: web-ctp
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: web
    uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  credentials:
    secretRef:
      key: kubeconfig
      name: web-ctp-kubeconfig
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
    crossplane.io/composition-resource-name: web-space
  labels:
    crossplane.io/composite: web
  name: web-space
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: web
    uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  credentials:
    secretRef:
      key: kubeconfig
      name: web-space-kubeconfig
      namespace: apps
    source: Secret
  identity:
    secretRef:
      key: token
      name: space-token
      namespace: default
    source: Secret
    type: UpboundTokens
