apiVersion: meta.pkg.crossplane.io/v1
kind: Function
metadata:
  name: function-upboundreposet
  annotations:
    meta.crossplane.io/source: github.com/groundwork-fn/groundwork
    meta.crossplane.io/description: Composes an UpboundRepoSet, a set of Upbound repositories and their team permissions.
spec:
  capabilities:
    - composition
  crossplane:
    version: ">=v2.2.0-0, <v3.0.0-0"
