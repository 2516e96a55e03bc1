apiVersion: meta.pkg.crossplane.io/v1
kind: Function
metadata:
  name: function-environments
  annotations:
    meta.crossplane.io/source: github.com/groundwork-fn/groundwork
    meta.crossplane.io/description: Composes an Environment, an Upbound control plane with its group, access and AWS role.
spec:
  capabilities:
    - composition
  crossplane:
    version: ">=v2.2.0-0, <v3.0.0-0"
