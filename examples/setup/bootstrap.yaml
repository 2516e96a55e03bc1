# How provider-kubernetes reaches the bootstrap control plane. Apply it in each namespace that
# holds Environments.
#
# An Environment uses two names for it: initProviderConfigName, and the control plane's name
# followed by -ctp. They are the same for a control plane named bootstrap.
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  name: bootstrap-ctp
spec:
  credentials:
    source: Secret
    secretRef:
      namespace: default
      name: space-kubeconfig
      key: kubeconfig
  identity:
    type: UpboundTokens
    source: Secret
    secretRef:
      namespace: default
      name: space-token
      key: token
