apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  # Stored XRs name their Composition, so this never changes.
  name: upboundreposet
spec:
  compositeTypeRef:
    apiVersion: sa.upbound.io/v1
    kind: UpboundRepoSet
  mode: Pipeline
  pipeline:
  - step: upboundreposet
    functionRef:
      name: groundwork-fn-function-upboundreposet
