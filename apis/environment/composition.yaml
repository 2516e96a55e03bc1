apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  # Stored XRs name their Composition, so this never changes.
  name: environments
spec:
  compositeTypeRef:
    apiVersion: sa.upbound.io/v1
    kind: Environment
  mode: Pipeline
  pipeline:
  - step: environments
    functionRef:
      name: groundwork-fn-function-environments
