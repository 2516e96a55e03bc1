# The XRDs and Compositions. It pulls in the three functions of the same version, and the providers.
apiVersion: pkg.crossplane.io/v1
kind: Configuration
metadata:
  name: groundwork
spec:
  package: ghcr.io/groundwork-fn/configuration-groundwork:v0.1.0
