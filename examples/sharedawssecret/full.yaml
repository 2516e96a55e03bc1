# A second secret for the same control plane, with chosen keys and a template.
apiVersion: sa.upbound.io/v1
kind: SharedAWSSecret
metadata:
  name: billing-db
  namespace: default
spec:
  parameters:
    deletionPolicy: Delete
    aws:
      accountId: "123456789012"
      region: eu-west-1
      providerConfigRef:
        name: billing
      secretsManagerSecret:
        name: prod/billing/db
        recoveryWindowInDays: 7
        kmsKeyId: arn:aws:kms:eu-west-1:123456789012:key/0d1f6c52-7a3b-4c8e-9f10-2b5a6e7d8c90
      tags:
        cost-center: billing
    upbound:
      group: billing
      controlPlane: api
      providerConfigRef:
        name: billing-group
      storeName: database
    externalSecret:
      name: database-url
      namespace: billing
      refreshInterval: 15m
      spec:
        data:
        - secretKey: password
          remoteRef:
            key: prod/billing/db
            property: password
        target:
          template:
            data:
              url: "postgres://billing:{{ .password | urlquery }}@db.example.com/billing"
            metadata:
              labels:
                app.kubernetes.io/name: billing
