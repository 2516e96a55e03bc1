---
apiVersion: apiextensions.crossplane.io/v1beta1
data:
  secretNamespaces:
  - default
  - vault
  trustedNamespaces:
  - default
  - payments
kind: EnvironmentConfig
metadata:
  name: groundwork
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  name: boot-ctp
  namespace: payments
spec:
  credentials:
    source: InjectedIdentity
---
apiVersion: sa.upbound.io/v1
kind: Environment
metadata:
  annotations:
    sa.upbound.io/migrated-from: XEnvironment/payments-production
  name: payments-production
  namespace: payments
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
        namespace: payments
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
          namespace: payments
      teamWithRobot:
        teamNameOverride: payments
      tokenSecretRef:
        key: token
        name: up-token
        namespace: default
