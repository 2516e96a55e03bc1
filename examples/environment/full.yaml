# Everything that an Environment can make.
apiVersion: sa.upbound.io/v1
kind: Environment
metadata:
  name: web
  namespace: apps
spec:
  parameters:
    deletionPolicy: Orphan
    upbound:
      initKubeconfigSecretRef:
        name: space-kubeconfig
      tokenSecretRef:
        name: space-token
      teamWithRobot: {}
      secretSync:
      - sourceRef:
          name: pull-creds
        destRef:
          name: pull-creds
          namespace: crossplane-system
    aws:
      accountId: "123456789012"
      region: eu-west-1
      credsSecretRef:
        name: aws-keys
      providerRole: {}
      sharedSecret: {}
