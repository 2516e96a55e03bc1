# The secret billing-config, as a Secret in the control plane "api" of the group "billing".
apiVersion: sa.upbound.io/v1
kind: SharedAWSSecret
metadata:
  name: billing
  namespace: default
spec:
  parameters:
    aws:
      accountId: "123456789012"
      region: eu-west-1
      namePrefix: billing
      providerConfigRef:
        name: billing
    upbound:
      group: billing
      controlPlane: api
      providerConfigRef:
        name: billing-group
