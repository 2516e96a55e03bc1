# Optional: settings for every XR on this control plane. The functions look for this name.
apiVersion: apiextensions.crossplane.io/v1beta1
kind: EnvironmentConfig
metadata:
  name: groundwork
data:
  # Namespaces, besides its own, whose Secrets an XR may name. "*" is all.
  secretNamespaces: [default]
  aws:
    tags:
      managed-by: groundwork
  controlPlane:
    channel: Stable
