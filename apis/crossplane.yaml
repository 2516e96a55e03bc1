apiVersion: meta.pkg.crossplane.io/v1
kind: Configuration
metadata:
  name: configuration-groundwork
  annotations:
    meta.crossplane.io/source: github.com/groundwork-fn/groundwork
    meta.crossplane.io/description: The Environment, SharedAWSSecret and UpboundRepoSet APIs.
spec:
  crossplane:
    version: ">=v2.2.0-0, <v3.0.0-0"
  # make xpkg adds the three functions, from REGISTRY at VERSION.
  dependsOn:
    - apiVersion: pkg.crossplane.io/v1
      kind: Provider
      package: xpkg.upbound.io/upbound/provider-kubernetes
      version: ">=v1.0.0, <v2.0.0"
    - apiVersion: pkg.crossplane.io/v1
      kind: Provider
      package: xpkg.upbound.io/upbound/provider-upbound
      version: ">=v1.0.0, <v2.0.0"
    - apiVersion: pkg.crossplane.io/v1
      kind: Provider
      package: xpkg.upbound.io/upbound/provider-aws-iam
      version: ">=v2.0.0, <v3.0.0"
    - apiVersion: pkg.crossplane.io/v1
      kind: Provider
      package: xpkg.upbound.io/upbound/provider-aws-secretsmanager
      version: ">=v2.0.0, <v3.0.0"
