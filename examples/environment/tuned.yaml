# An Environment with every setting that platform-ref-upbound lacks.
apiVersion: sa.upbound.io/v1
kind: Environment
metadata:
  name: checkout
  namespace: default
spec:
  parameters:
    deletionPolicy: Delete
    upbound:
      initKubeconfigSecretRef:
        name: space-kubeconfig
      tokenSecretRef:
        name: space-token
      groupName: payments
      controlPlane:
        class: small
        channel: None
        version: 2.1.0-up.1
      argo:
        namespace: gitops
        labels:
          tier: production
        embedToken: false
    aws:
      accountId: "123456789012"
      region: eu-west-1
      roleArn: arn:aws:iam::123456789012:role/bootstrap-provider
      tags:
        cost-center: payments
      providerRole:
        name: checkout-crossplane
        policyArns:
        - arn:aws:iam::aws:policy/AmazonS3FullAccess
        - arn:aws:iam::123456789012:policy/checkout-queues
        permissionsBoundary: arn:aws:iam::123456789012:policy/workload-boundary
        trustScope: Group
      sharedSecret:
        secretsManagerSecret:
          recoveryWindowInDays: 7
          kmsKeyId: arn:aws:kms:eu-west-1:123456789012:key/0d1f6c52-7a3b-4c8e-9f10-2b5a6e7d8c90
        externalSecret:
          refreshInterval: 15m
