apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  # Stored XRs name their Composition, so this never changes.
  name: argoclusters
spec:
  compositeTypeRef:
    apiVersion: sa.upbound.io/v1
    kind: ArgoCluster
  mode: Pipeline
  pipeline:
  - step: argocluster
    functionRef:
      name: groundwork-fn-function-environments
