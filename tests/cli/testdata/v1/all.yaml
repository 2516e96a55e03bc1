---
apiVersion: apiextensions.crossplane.io/v1beta1
data:
  secretNamespaces:
  - default
  - vault
kind: EnvironmentConfig
metadata:
  name: groundwork
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  name: analytics
  namespace: default
spec:
  credentials:
    secretRef:
      key: kubeconfig
      name: analytics
      namespace: default
    source: Secret
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  name: boot-ctp
  namespace: default
spec:
  credentials:
    source: InjectedIdentity
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  name: borrowed-from-another-team-ctp
  namespace: default
spec:
  credentials:
    secretRef:
      key: kubeconfig
      name: borrowed
      namespace: default
    source: Secret
---
apiVersion: sa.upbound.io/v1
kind: Environment
metadata:
  annotations:
    sa.upbound.io/migrated-from: XEnvironment/borrowed-from-another-team
  name: borrowed-from-another-team
  namespace: default
spec:
  parameters:
    adopt:
      observeOnly: true
    aws:
      accountId: "333344445555"
      region: us-west-2
      roleArn: arn:aws:iam::333344445555:role/bootstrap
    upbound:
      createArgoSecret: false
      createCtp: false
      createGroup: false
      groupName: core-borrowed-from-another-team
      initKubeconfigSecretRef:
        key: kubeconfig
        name: up-kubeconfig
        namespace: default
      secretSync:
      - destRef:
          name: ca
          namespace: certs
        sourceRef:
          name: ca
          namespace: vault
      tokenSecretRef:
        key: token
        name: up-token
        namespace: default
---
apiVersion: sa.upbound.io/v1
kind: Environment
metadata:
  annotations:
    sa.upbound.io/migrated-from: XEnvironment/old
  name: old
  namespace: default
spec:
  parameters:
    adopt:
      externalNames:
        envRobot: 19325bcc-366e-4b1f-98e7-205e288a06ed
        envRobotToken: efeafc68-b754-45e6-a03a-ecb3dbf7e113
        envTeam: 0a1b2c3d-0000-4000-8000-00000000000a
        iamAdminRole: initech-core-old-old-admin
        iamAdminRoleAttach: initech-core-old-old-admin/arn:aws:iam::aws:policy/AdministratorAccess
        sharedAWSSecret/iamPolicySecretRead: initech-core-old-old-secrets-read
        sharedAWSSecret/iamPolicySecretReadAttach: initech-core-old-old-secrets-read/arn:aws:iam::210987654321:policy/initech-core-old-old-secrets-read
        sharedAWSSecret/iamUserAccessKey: AKIAQTYUWVE73HSCQ3P4
        sharedAWSSecret/iamUserSecretRead: initech-core-old-old-secrets-read
        sharedAWSSecret/initech-core-old-old-secretsmanager-secret: arn:aws:secretsmanager:eu-north-1:210987654321:secret:initech-core-old-old-config-Ab3dE9
      observeOnly: true
    aws:
      accountId: "210987654321"
      providerRole:
        trustScope: Name
      region: eu-north-1
      roleArn: arn:aws:iam::210987654321:role/bootstrap
      sharedSecret:
        secretsManagerSecret:
          arn: arn:aws:secretsmanager:eu-north-1:210987654321:secret:initech-core-old-old-config-Ab3dE9
    upbound:
      controlPlane:
        channel: Rapid
        class: default
      groupName: core-old
      initKubeconfigSecretRef:
        key: kubeconfig
        name: up-kubeconfig
        namespace: default
      teamWithRobot:
        teamExternalName: 0a1b2c3d-0000-4000-8000-00000000000a
      tokenSecretRef:
        key: token
        name: up-token
        namespace: default
---
apiVersion: sa.upbound.io/v1
kind: Environment
metadata:
  annotations:
    sa.upbound.io/migrated-from: XEnvironment/payments-production
  name: payments-production
  namespace: default
spec:
  parameters:
    adopt:
      externalNames:
        envRobot: 0c26c894-f5f7-4e3b-844e-e94743e2b167
        envRobotToken: 4e5de00e-fce2-4b27-abb8-4271509023d4
        envTeam: 9383b7ce-bf2f-4f36-9c85-3df60f87b4e3
        iamAdminRole: initech-core-payments-production-payments-production-admin
        iamAdminRoleAttach: initech-core-payments-production-payments-production-admin/arn:aws:iam::aws:policy/AdministratorAccess
        sharedAWSSecret/iamPolicySecretRead: payments-production-shared-secret-initech-18455873-secrets-read
        sharedAWSSecret/iamPolicySecretReadAttach: payments-production-shared-secret-initech-18455873-secrets-read/arn:aws:iam::210987654321:policy/payments-production-shared-secret-initech-18455873-secrets-read
        sharedAWSSecret/iamUserAccessKey: AKIA5NJALCOS44BOUADO
        sharedAWSSecret/iamUserSecretRead: payments-production-shared-secret-initech-18455873-secrets-read
        sharedAWSSecret/initech-core-payments-production-payments-production-config-secretsmanager-secret: arn:aws:secretsmanager:eu-north-1:210987654321:secret:initech-core-payments-production-payments-production-config-Rf1iPH
      observeOnly: true
    aws:
      accountId: "210987654321"
      credsSecretRef:
        name: aws
        namespace: default
      providerRole:
        trustScope: Name
      region: eu-north-1
      sharedSecret:
        externalSecret:
          name: settings
          namespace: payments
    deletionPolicy: Delete
    upbound:
      controlPlane:
        channel: Rapid
        class: default
      groupName: core-payments-production
      initKubeconfigSecretRef:
        key: kubeconfig
        name: up-kubeconfig
        namespace: default
      initProviderConfigName: init
      secretSync:
      - destRef:
          name: ca
          namespace: certs
        sourceRef:
          name: ca
          namespace: vault
      - destRef:
          name: robot
          namespace: default
        sourceRef:
          name: core-payments-production-robot-token
          namespace: default
      teamWithRobot:
        teamNameOverride: payments
      tokenSecretRef:
        key: token
        name: up-token
        namespace: default
---
apiVersion: sa.upbound.io/v1
kind: SharedAWSSecret
metadata:
  annotations:
    sa.upbound.io/migrated-from: XSharedAWSSecret/reports
  name: reports
  namespace: default
spec:
  parameters:
    adopt:
      externalNames:
        iamPolicySecretRead: reports-reports-secrets-read
        iamPolicySecretReadAttach: reports-reports-secrets-read/arn:aws:iam::210987654321:policy/reports-reports-secrets-read
        iamUserAccessKey: AKIA24NASVBEOAM5R5CX
        iamUserSecretRead: reports-reports-secrets-read
      observeOnly: true
    aws:
      accountId: "210987654321"
      providerConfigRef:
        name: core-old
      region: eu-north-1
      secretsManagerSecret:
        create: false
        name: reports
    upbound:
      controlPlane: reports
      group: analytics
      providerConfigRef:
        name: analytics
---
apiVersion: sa.upbound.io/v1
kind: UpboundRepoSet
metadata:
  annotations:
    sa.upbound.io/migrated-from: XUpboundRepoSet/packages
  name: packages
  namespace: default
spec:
  parameters:
    adopt:
      observeOnly: true
    organization: initech
    permissions:
      teams:
        builders:
          permission: write
          teamId: 0a1b2c3d-0000-4000-8000-00000000000a
    repositories:
      network: {}
      widgets:
        public: true
        publish: true
    tokenSecretRef:
      key: token
      name: up-token
      namespace: default
