apiVersion: meta.pkg.crossplane.io/v1
kind: Function
metadata:
  name: function-sharedawssecret
  annotations:
    meta.crossplane.io/source: github.com/groundwork-fn/groundwork
    meta.crossplane.io/description: Composes a SharedAWSSecret, an AWS Secrets Manager secret shared with a control plane.
spec:
  capabilities:
    - composition
  crossplane:
    version: ">=v2.2.0-0, <v3.0.0-0"
