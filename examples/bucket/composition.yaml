apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: storages
spec:
  compositeTypeRef:
    apiVersion: example.org/v1
    kind: Storage
  mode: Pipeline
  pipeline:
  - step: bucket
    functionRef:
      name: function-bucket
