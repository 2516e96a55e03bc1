# This stands in for the providers: it takes every resource to become ready, and makes up their IDs.
# The Space space.example.com, the organization example-org and the bootstrap group example are placeholders: pass --bootstrap-kubeconfig for real ones.
# The token in Secret default/space-token is a placeholder.
---
apiVersion: sa.upbound.io/v1
kind: Environment
metadata:
  name: dev
  namespace: apps
  uid: 23c522e5-d920-186b-2afe-096a876211f2
spec:
  crossplane:
    resourceRefs:
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: dev-ctp
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: dev-ctp-argocd-secret
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: dev-ctp-usage
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: ProviderConfig
      name: dev-ctp
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: ProviderConfig
      name: dev-space
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: dev-ctp-kubeconfig
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: dev-ctp-kubeconfig
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: example-apps-dev
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: example-apps-dev-group-kubeconfig
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: example-apps-dev-group-kubeconfig
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: ProviderConfig
      name: example-apps-dev-group
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: dev-observed-access-token-observed
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: dev-bootstrap-ctp-kubeconfig-observed
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      kind: Object
      name: dev-space-kubeconfig
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      name: dev-space-kubeconfig
  parameters:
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
  upbound:
    bootstrapCtp: bootstrap
    bootstrapGroup: example
    controlPlaneUrl: https://space.example.com/apis/spaces.upbound.io/v1beta1/namespaces/example-apps-dev/controlplanes/dev/k8s
    group: example-apps-dev
    org: example-org
    space: example-space
    spaceHost: space.example.com
    tls:
      insecure: false
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: ctp
  labels:
    crossplane.io/composite: dev
  name: dev-ctp
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: dev
    uid: 23c522e5-d920-186b-2afe-096a876211f2
spec:
  forProvider:
    manifest:
      apiVersion: spaces.upbound.io/v1beta1
      kind: ControlPlane
      metadata:
        name: dev
        namespace: example-apps-dev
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
    name: example-apps-dev-group
  readiness:
    policy: DeriveFromObject
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: ctp-argocd
  labels:
    crossplane.io/composite: dev
  name: dev-ctp-argocd-secret
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: dev
    uid: 23c522e5-d920-186b-2afe-096a876211f2
spec:
  forProvider:
    manifest:
      apiVersion: v1
      data:
        config: '{"execProviderConfig":{"apiVersion":"client.authentication.k8s.io/v1","command":"up","args":["org","token"],"env":{"ORGANIZATION":"example-org","UP_TOKEN":"placeholder-token"}},"tlsClientConfig":{"insecure":false}}'
        name: 'example-apps-dev-dev'
        server: 'https://space.example.com/apis/spaces.upbound.io/v1beta1/namespaces/example-apps-dev/controlplanes/dev/k8s'
      kind: Secret
      metadata:
        labels:
          argocd.argoproj.io/secret-type: cluster
        name: example-apps-dev-dev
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
    crossplane.io/composite: dev
  name: dev-ctp-usage
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: dev
    uid: 23c522e5-d920-186b-2afe-096a876211f2
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: dev-ctp
  of:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: example-apps-dev
  replayDeletion: true
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  annotations:
    crossplane.io/composition-resource-name: dev-ctp
  labels:
    crossplane.io/composite: dev
  name: dev-ctp
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: dev
    uid: 23c522e5-d920-186b-2afe-096a876211f2
spec:
  credentials:
    secretRef:
      key: kubeconfig
      name: dev-ctp-kubeconfig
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
    crossplane.io/composition-resource-name: dev-space
  labels:
    crossplane.io/composite: dev
  name: dev-space
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: dev
    uid: 23c522e5-d920-186b-2afe-096a876211f2
spec:
  credentials:
    secretRef:
      key: kubeconfig
      name: dev-space-kubeconfig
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
    crossplane.io/composition-resource-name: envCtpKubeconfig
  labels:
    crossplane.io/composite: dev
  name: dev-ctp-kubeconfig
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: dev
    uid: 23c522e5-d920-186b-2afe-096a876211f2
spec:
  forProvider:
    manifest:
      apiVersion: v1
      data:
        kubeconfig: '{"apiVersion":"v1","kind":"Config","current-context":"upbound","clusters":[{"name":"upbound","cluster":{"server":"https://space.example.com/apis/spaces.upbound.io/v1beta1/namespaces/example-apps-dev/controlplanes/dev/k8s"}}],"contexts":[{"name":"upbound","context":{"cluster":"upbound","user":"upbound","namespace":"default","extensions":[{"name":"spaces.upbound.io/space","extension":{"apiVersion":"upbound.io/v1alpha1","kind":"SpaceExtension","spec":{"cloud":{"organization":"example-org"}}}}]}}],"users":[{"name":"upbound","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1","command":"up","args":["organization","token"],"env":[{"name":"ORGANIZATION","value":"example-org"},{"name":"UP_PROFILE","value":"default"}],"interactiveMode":"IfAvailable","provideClusterInfo":false}}}]}'
      kind: Secret
      metadata:
        name: dev-ctp-kubeconfig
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
    crossplane.io/composite: dev
  name: dev-ctp-kubeconfig
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: dev
    uid: 23c522e5-d920-186b-2afe-096a876211f2
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: ProviderConfig
    resourceRef:
      name: dev-ctp
  of:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: dev-ctp-kubeconfig
  replayDeletion: true
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: envGroup
  labels:
    crossplane.io/composite: dev
  name: example-apps-dev
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: dev
    uid: 23c522e5-d920-186b-2afe-096a876211f2
spec:
  forProvider:
    manifest:
      apiVersion: v1
      kind: Namespace
      metadata:
        labels:
          spaces.upbound.io/group: "true"
        name: example-apps-dev
  managementPolicies:
  - Create
  - Observe
  - Update
  - LateInitialize
  providerConfigRef:
    kind: ProviderConfig
    name: dev-space
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: envGroupKubeconfig
    sa.upbound.io/claimed-by: Environment apps/dev
    sa.upbound.io/claims: group example-apps-dev
  labels:
    crossplane.io/composite: dev
    sa.upbound.io/claim-scope: 4ed67dcb06
  name: example-apps-dev-group-kubeconfig
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: dev
    uid: 23c522e5-d920-186b-2afe-096a876211f2
spec:
  forProvider:
    manifest:
      apiVersion: v1
      data:
        kubeconfig: '{"apiVersion":"v1","kind":"Config","current-context":"upbound","clusters":[{"name":"upbound","cluster":{"server":"https://space.example.com"}}],"contexts":[{"name":"upbound","context":{"cluster":"upbound","user":"upbound","namespace":"example-apps-dev","extensions":[{"name":"spaces.upbound.io/space","extension":{"apiVersion":"upbound.io/v1alpha1","kind":"SpaceExtension","spec":{"cloud":{"organization":"example-org"}}}}]}}],"users":[{"name":"upbound","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1","command":"up","args":["organization","token"],"env":[{"name":"ORGANIZATION","value":"example-org"},{"name":"UP_PROFILE","value":"default"}],"interactiveMode":"IfAvailable","provideClusterInfo":false}}}]}'
      kind: Secret
      metadata:
        name: example-apps-dev-group-kubeconfig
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
    crossplane.io/composite: dev
  name: example-apps-dev-group-kubeconfig
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: dev
    uid: 23c522e5-d920-186b-2afe-096a876211f2
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: ProviderConfig
    resourceRef:
      name: example-apps-dev-group
  of:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: example-apps-dev-group-kubeconfig
  replayDeletion: true
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  annotations:
    crossplane.io/composition-resource-name: example-apps-dev-group
  labels:
    crossplane.io/composite: dev
  name: example-apps-dev-group
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: dev
    uid: 23c522e5-d920-186b-2afe-096a876211f2
spec:
  credentials:
    secretRef:
      key: kubeconfig
      name: example-apps-dev-group-kubeconfig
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
    crossplane.io/composition-resource-name: observed-access-token
  labels:
    crossplane.io/composite: dev
  name: dev-observed-access-token-observed
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: dev
    uid: 23c522e5-d920-186b-2afe-096a876211f2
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
    crossplane.io/composite: dev
  name: dev-bootstrap-ctp-kubeconfig-observed
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: dev
    uid: 23c522e5-d920-186b-2afe-096a876211f2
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
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: spaceKubeconfig
  labels:
    crossplane.io/composite: dev
  name: dev-space-kubeconfig
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: dev
    uid: 23c522e5-d920-186b-2afe-096a876211f2
spec:
  forProvider:
    manifest:
      apiVersion: v1
      data:
        kubeconfig: '{"apiVersion":"v1","kind":"Config","current-context":"upbound","clusters":[{"name":"upbound","cluster":{"server":"https://space.example.com"}}],"contexts":[{"name":"upbound","context":{"cluster":"upbound","user":"upbound","namespace":"default","extensions":[{"name":"spaces.upbound.io/space","extension":{"apiVersion":"upbound.io/v1alpha1","kind":"SpaceExtension","spec":{"cloud":{"organization":"example-org"}}}}]}}],"users":[{"name":"upbound","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1","command":"up","args":["organization","token"],"env":[{"name":"ORGANIZATION","value":"example-org"},{"name":"UP_PROFILE","value":"default"}],"interactiveMode":"IfAvailable","provideClusterInfo":false}}}]}'
      kind: Secret
      metadata:
        name: dev-space-kubeconfig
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
    crossplane.io/composite: dev
  name: dev-space-kubeconfig
  namespace: apps
  ownerReferences:
  - apiVersion: sa.upbound.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Environment
    name: dev
    uid: 23c522e5-d920-186b-2afe-096a876211f2
spec:
  by:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: ProviderConfig
    resourceRef:
      name: dev-space
  of:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    resourceRef:
      name: dev-space-kubeconfig
  replayDeletion: true
