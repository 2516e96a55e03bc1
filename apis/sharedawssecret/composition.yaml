apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  # Stored XRs name their Composition, so this never changes.
  name: sharedawssecret
spec:
  compositeTypeRef:
    apiVersion: sa.upbound.io/v1
    kind: SharedAWSSecret
  mode: Pipeline
  pipeline:
  - step: sharedawssecret
    functionRef:
      name: groundwork-fn-function-sharedawssecret
