# One private repository.
apiVersion: sa.upbound.io/v1
kind: UpboundRepoSet
metadata:
  name: starter
  namespace: default
spec:
  parameters:
    organization: acme
    tokenSecretRef:
      name: space-token
    repositories:
      configuration-starter: {}
