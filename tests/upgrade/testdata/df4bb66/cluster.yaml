apiVersion: apiextensions.crossplane.io/v1beta1
data:
  aws: {tags: {managed-by: groundwork}}
  controlPlane: {channel: Stable}
  secretNamespaces: [default]
kind: EnvironmentConfig
metadata:
  creationTimestamp: "2200-01-01T00:00:00Z"
  name: groundwork
  uid: 9ef833c8-07c1-7ed3-6548-94162d6a7edb
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  creationTimestamp: "2200-01-01T00:00:00Z"
  finalizers: [in-use.crossplane.io]
  generation: 1
  name: bootstrap-ctp
  namespace: apps
  uid: ad9b43a2-7d1d-ca57-33bb-a1ae588165b5
spec:
  credentials: {secretRef: {key: kubeconfig, name: space-kubeconfig, namespace: default}, source: Secret}
  identity: {secretRef: {key: token, name: space-token, namespace: default}, source: Secret, type: UpboundTokens}
status:
  users: 17
---
apiVersion: v1
data:
  credentials: W2RlZmF1bHRdCmF3c19hY2NvdW50X2lkID0gMTIzNDU2Nzg5MDEyCmF3c19zZWNyZXRfYWNjZXNzX2tleSA9IG1hZGUtdXAK
kind: Secret
metadata:
  creationTimestamp: "2200-01-01T00:00:00Z"
  name: aws-keys
  namespace: apps
  uid: ecf45b68-8ced-55c0-1499-e9d30d37cb82
---
apiVersion: v1
data:
  password: bWFkZS11cC1wdWxsLXBhc3N3b3Jk
  user: bWFkZS11cC1wdWxsLXVzZXI=
kind: Secret
metadata:
  creationTimestamp: "2200-01-01T00:00:00Z"
  finalizers: [kubernetes.crossplane.io/referred-by-object-3e05f8ed-56f9-1af0-c575-c388930a41f9]
  name: pull-creds
  namespace: apps
  uid: 68f553a7-acd1-ebe1-0e6c-7183b3c8fc93
---
apiVersion: v1
data:
  key: bWFkZS11cC1saWNlbmNlLWtleQ==
kind: Secret
metadata:
  creationTimestamp: "2200-01-01T00:00:00Z"
  finalizers: [kubernetes.crossplane.io/referred-by-object-263b797a-fa5b-970e-dd59-cd710213caac]
  name: licence
  namespace: default
  uid: 055880ac-f1bc-6703-ff5f-69f1c97bb235
---
apiVersion: v1
data:
  kubeconfig: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnCmN1cnJlbnQtY29udGV4dDogdXAKY2x1c3RlcnM6IFt7bmFtZTogdXAsIGNsdXN0ZXI6IHtjZXJ0aWZpY2F0ZS1hdXRob3JpdHktZGF0YTogTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNFTk5TRmxEUVZGRmQwSlJXVVJMTWxaM1RVRXdlRU42UVVwQ1owNVdRa0ZOVFVGdFRtaE5RMEZZUkZSSk0wMUVSWGROYWtWNlRsUkpkMDB4YjFrS1JIcEplRTFxV1hoTmFrRTFUVlJOTVUxcVFYcFhha0ZPVFZGemQwTlJXVVJXVVZGRVJFRkthbGxVUVhGTlFWVkhRWGwwYkdOQlRXaEJSbkIxVkM4ek5ncHZWM2hsZFZOb1NYVkZWRVJaY0VsWFMyZFZaMVprWm10VUwyWmhSRWxtUTNkc1YwNU5RVlZIUVhsMGJHTkJUa0pCVFVKTldFRm5Nek5xTWpkcmMwOVhDbUpoVTBwSVkwOVJhVEY0VW1WQlVVRnpNRFkxVm1JM01GVjFabk5ZVmpWYVMwbGtaV1pHYVZkTWVFTTNaeXR4U0hSUFlYa3ZORWxxZFVsR2NXaEVja29LYmxGM2RqTjNXVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89LCBzZXJ2ZXI6ICJodHRwczovL2V1LmV4YW1wbGUuY29tL2FwaXMvc3BhY2VzLnVwYm91bmQuaW8vdjFiZXRhMS9uYW1lc3BhY2VzL3BsYXRmb3JtL2NvbnRyb2xwbGFuZXMvYm9vdHN0cmFwL2s4cyJ9fV0KY29udGV4dHM6IFt7bmFtZTogdXAsIGNvbnRleHQ6IHtjbHVzdGVyOiB1cCwgdXNlcjogdXAsIGV4dGVuc2lvbnM6IFt7bmFtZTogc3BhY2VzLnVwYm91bmQuaW8vc3BhY2UsIGV4dGVuc2lvbjoge3NwZWM6IHtjbG91ZDoge29yZ2FuaXphdGlvbjogYWNtZSwgc3BhY2U6IGV1LTF9fX19XX19XQp1c2VyczogW3tuYW1lOiB1cCwgdXNlcjoge3Rva2VuOiBtYWRlLXVwLXNlc3Npb24tdG9rZW59fV0K
kind: Secret
metadata:
  creationTimestamp: "2200-01-01T00:00:00Z"
  name: space-kubeconfig
  namespace: default
  uid: 141ec411-81f0-b551-8d56-26d93a234b2c
---
apiVersion: v1
data:
  token: bWFkZS11cC1wbGF0Zm9ybS10b2tlbg==
kind: Secret
metadata:
  creationTimestamp: "2200-01-01T00:00:00Z"
  name: space-token
  namespace: default
  uid: 9671d0f6-8216-376b-4a84-66c36cb8755e
