# A group and a control plane, registered with Argo CD.
apiVersion: sa.upbound.io/v1
kind: Environment
metadata:
  name: dev
  namespace: apps
spec:
  parameters:
    upbound:
      initKubeconfigSecretRef:
        name: space-kubeconfig
      tokenSecretRef:
        name: space-token
