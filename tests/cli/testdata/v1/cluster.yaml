# What a user of the v1 API has written. v1api.Model composes the rest.
apiVersion: v1
kind: List
items:
# Long names, so the reader's name is shortened. Keys and a source in other namespaces.
- apiVersion: sa.upbound.io/v1
  kind: XEnvironment
  metadata: {name: payments-production}
  spec:
    parameters:
      deletionPolicy: Delete
      upbound:
        initKubeconfigSecretRef: &kubeconfig {namespace: default, name: up-kubeconfig, key: ignored}
        tokenSecretRef: &token {namespace: default, name: up-token, key: token}
        initProviderConfigName: init
        teamWithRobot: {teamNameOverride: payments}
        secretSync:
        - sourceRef: {namespace: vault, name: ca}
          destRef: {namespace: certs, name: ca}
        - sourceRef: {namespace: default, name: core-payments-production-robot-token}
          destRef: {namespace: default, name: robot}
      aws:
        accountId: "210987654321"
        region: eu-north-1
        credsSecretRef: {namespace: crossplane-system, name: aws}
        providerRole: {}
        sharedSecret:
          externalSecret: {name: settings, namespace: payments}
# From v0.5.0, with a secret and a team that were there before. Its OIDC provider is the account's second.
- apiVersion: sa.upbound.io/v1
  kind: XEnvironment
  metadata: {name: old, labels: {example.org/release: v0.5.0}}
  spec:
    parameters:
      upbound:
        initKubeconfigSecretRef: *kubeconfig
        tokenSecretRef: *token
        teamWithRobot: {teamExternalName: 0a1b2c3d-0000-4000-8000-00000000000a}
      aws:
        accountId: "210987654321"
        region: eu-north-1
        roleArn: arn:aws:iam::210987654321:role/bootstrap
        providerRole: {}
        sharedSecret: {secretsManagerSecretArn: "arn:aws:secretsmanager:eu-north-1:210987654321:secret:initech-core-old-old-config-Ab3dE9"}
# Its group and control plane were made by hand, and its role's name is too long for IAM.
- apiVersion: sa.upbound.io/v1
  kind: XEnvironment
  metadata: {name: borrowed-from-another-team}
  spec:
    parameters:
      upbound:
        initKubeconfigSecretRef: *kubeconfig
        tokenSecretRef: *token
        createGroup: false
        createCtp: false
        createArgoSecret: false
        secretSync:
        - sourceRef: {namespace: vault, name: ca}
          destRef: {namespace: certs, name: ca}
      aws:
        accountId: "333344445555"
        region: us-west-2
        roleArn: arn:aws:iam::333344445555:role/bootstrap
        providerRole: {}
# It uses an Environment's AWS ProviderConfig, and a hand-made one for its group.
- apiVersion: sa.upbound.io/v1
  kind: XSharedAWSSecret
  metadata: {name: reports}
  spec:
    parameters:
      aws:
        accountId: "210987654321"
        region: eu-north-1
        providerConfigRef: {name: core-old}
        secretsManagerSecret: {name: reports, create: false}
      upbound: {group: analytics, controlPlane: reports, providerConfigRef: {name: analytics}}
- apiVersion: sa.upbound.io/v1
  kind: XUpboundRepoSet
  metadata: {name: packages}
  spec:
    parameters:
      organization: initech
      tokenSecretRef: *token
      repositories: {network: {}, widgets: {public: true, publish: true}}
      permissions: {teams: {builders: {permission: write}}}
- apiVersion: kubernetes.crossplane.io/v1alpha1
  kind: ProviderConfig
  metadata: {name: boot-ctp}
  spec: {credentials: {source: InjectedIdentity}}
- apiVersion: kubernetes.crossplane.io/v1alpha1
  kind: ProviderConfig
  metadata: {name: borrowed-from-another-team-ctp}
  spec: {credentials: {source: Secret, secretRef: {namespace: default, name: borrowed, key: kubeconfig}}}
- apiVersion: kubernetes.crossplane.io/v1alpha1
  kind: ProviderConfig
  metadata: {name: analytics}
  spec: {credentials: {source: Secret, secretRef: {namespace: default, name: analytics, key: kubeconfig}}}
- {apiVersion: v1, kind: Secret, metadata: {namespace: vault, name: ca}, data: {ca.crt: aHVudGVyMi1jYQ==}}
- {apiVersion: v1, kind: Secret, metadata: {namespace: default, name: up-token}, data: {token: aHVudGVyMi10b2tlbg==}}
