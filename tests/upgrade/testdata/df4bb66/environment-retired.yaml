apiVersion: sa.upbound.io/v1
kind: Environment
metadata:
  creationTimestamp: "2200-01-01T00:00:03Z"
  generation: 6
  name: retired
  namespace: apps
  uid: 8342251a-cf88-0c30-7548-13277258113b
spec:
  crossplane:
    resourceRefs:
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: platform-apps-retired}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: platform-apps-retired-group-kubeconfig}
      - {apiVersion: protection.crossplane.io/v1beta1, kind: Usage, name: platform-apps-retired-group-kubeconfig}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: retired-bootstrap-ctp-kubeconfig-observed}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, name: platform-apps-retired-group}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, name: retired-space}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: retired-space-kubeconfig}
      - {apiVersion: protection.crossplane.io/v1beta1, kind: Usage, name: retired-space-kubeconfig}
  parameters:
    deletionPolicy: Delete
    upbound:
      createArgoSecret: false
      createCtp: false
      createGroup: true
      initKubeconfigSecretRef: {key: kubeconfig, name: space-kubeconfig, namespace: default}
      initProviderConfigName: bootstrap-ctp
      tokenSecretRef: {key: token, name: space-token, namespace: default}
status:
  conditions:
    - {observedGeneration: 6, status: "True", type: Synced}
    - {observedGeneration: 6, status: "True", type: Ready}
    - {message: everything is composed and ready, observedGeneration: 6, reason: Available, status: "True", type: Composed}
  upbound: {bootstrapCtp: bootstrap, bootstrapGroup: platform, controlPlaneUrl: 'https://eu.example.com/apis/spaces.upbound.io/v1beta1/namespaces/platform-apps-retired/controlplanes/retired/k8s', group: platform-apps-retired, org: acme, space: eu-1, spaceHost: eu.example.com, tls: {caData: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSENNSFlDQVFFd0JRWURLMlZ3TUEweEN6QUpCZ05WQkFNTUFtTmhNQ0FYRFRJM01ERXdNakV6TlRJd00xb1kKRHpJeE1qWXhNakE1TVRNMU1qQXpXakFOTVFzd0NRWURWUVFEREFKallUQXFNQVVHQXl0bGNBTWhBRnB1VC8zNgpvV3hldVNoSXVFVERZcElXS2dVZ1ZkZmtUL2ZhRElmQ3dsV05NQVVHQXl0bGNBTkJBTUJNWEFnMzNqMjdrc09XCmJhU0pIY09RaTF4UmVBUUFzMDY1VmI3MFV1ZnNYVjVaS0lkZWZGaVdMeEM3ZytxSHRPYXkvNElqdUlGcWhEckoKblF3djN3WT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=, insecure: false}}
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: envGroup, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: platform-apps-retired}
  creationTimestamp: "2200-01-01T00:00:08Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: retired}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:kind': {}, 'f:metadata': {'f:labels': {'f:spaces.upbound.io/group': {}}, 'f:name': {}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: platform-apps-retired
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: retired, uid: 8342251a-cf88-0c30-7548-13277258113b}]
  uid: ca927e3e-2cef-f9ee-20a5-ba7b2abd309b
spec:
  forProvider: {manifest: {apiVersion: v1, kind: Namespace, metadata: {labels: {spaces.upbound.io/group: "true"}, name: platform-apps-retired}}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: retired-space}
status:
  atProvider: {manifest: {apiVersion: v1, kind: Namespace, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","kind":"Namespace","metadata":{"labels":{"spaces.upbound.io/group":"true"},"name":"platform-apps-retired"}}'}, creationTimestamp: "2200-01-01T00:00:09Z", labels: {spaces.upbound.io/group: "true"}, name: platform-apps-retired, resourceVersion: "216", uid: 0d463d9f-a771-b1f9-6f31-68f09804a41d}}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}, {lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: envGroupKubeconfig, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: platform-apps-retired-group-kubeconfig, sa.upbound.io/claimed-by: Environment apps/retired, sa.upbound.io/claims: group platform-apps-retired}
  creationTimestamp: "2200-01-01T00:00:08Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: retired, sa.upbound.io/claim-scope: 7ae0854a87}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}, 'f:sa.upbound.io/claimed-by': {}, 'f:sa.upbound.io/claims': {}}, 'f:labels': {'f:crossplane.io/composite': {}, 'f:sa.upbound.io/claim-scope': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:data': {'f:kubeconfig': {}}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: platform-apps-retired-group-kubeconfig
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: retired, uid: 8342251a-cf88-0c30-7548-13277258113b}]
  uid: f0b10967-937c-7259-7867-e680cd09f20a
spec:
  forProvider: {manifest: {apiVersion: v1, data: {kubeconfig: eyJhcGlWZXJzaW9uIjoidjEiLCJraW5kIjoiQ29uZmlnIiwiY3VycmVudC1jb250ZXh0IjoidXBib3VuZCIsImNsdXN0ZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsImNsdXN0ZXIiOnsic2VydmVyIjoiaHR0cHM6Ly9ldS5leGFtcGxlLmNvbSIsImNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhIjoiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNFTk5TRmxEUVZGRmQwSlJXVVJMTWxaM1RVRXdlRU42UVVwQ1owNVdRa0ZOVFVGdFRtaE5RMEZZUkZSSk0wMUVSWGROYWtWNlRsUkpkMDB4YjFrS1JIcEplRTFxV1hoTmFrRTFUVlJOTVUxcVFYcFhha0ZPVFZGemQwTlJXVVJXVVZGRVJFRkthbGxVUVhGTlFWVkhRWGwwYkdOQlRXaEJSbkIxVkM4ek5ncHZWM2hsZFZOb1NYVkZWRVJaY0VsWFMyZFZaMVprWm10VUwyWmhSRWxtUTNkc1YwNU5RVlZIUVhsMGJHTkJUa0pCVFVKTldFRm5Nek5xTWpkcmMwOVhDbUpoVTBwSVkwOVJhVEY0VW1WQlVVRnpNRFkxVm1JM01GVjFabk5ZVmpWYVMwbGtaV1pHYVZkTWVFTTNaeXR4U0hSUFlYa3ZORWxxZFVsR2NXaEVja29LYmxGM2RqTjNXVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89In19XSwiY29udGV4dHMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwiY29udGV4dCI6eyJjbHVzdGVyIjoidXBib3VuZCIsInVzZXIiOiJ1cGJvdW5kIiwibmFtZXNwYWNlIjoicGxhdGZvcm0tYXBwcy1yZXRpcmVkIiwiZXh0ZW5zaW9ucyI6W3sibmFtZSI6InNwYWNlcy51cGJvdW5kLmlvL3NwYWNlIiwiZXh0ZW5zaW9uIjp7ImFwaVZlcnNpb24iOiJ1cGJvdW5kLmlvL3YxYWxwaGExIiwia2luZCI6IlNwYWNlRXh0ZW5zaW9uIiwic3BlYyI6eyJjbG91ZCI6eyJvcmdhbml6YXRpb24iOiJhY21lIn19fX1dfX1dLCJ1c2VycyI6W3sibmFtZSI6InVwYm91bmQiLCJ1c2VyIjp7ImV4ZWMiOnsiYXBpVmVyc2lvbiI6ImNsaWVudC5hdXRoZW50aWNhdGlvbi5rOHMuaW8vdjEiLCJjb21tYW5kIjoidXAiLCJhcmdzIjpbIm9yZ2FuaXphdGlvbiIsInRva2VuIl0sImVudiI6W3sibmFtZSI6Ik9SR0FOSVpBVElPTiIsInZhbHVlIjoiYWNtZSJ9LHsibmFtZSI6IlVQX1BST0ZJTEUiLCJ2YWx1ZSI6ImRlZmF1bHQifV0sImludGVyYWN0aXZlTW9kZSI6IklmQXZhaWxhYmxlIiwicHJvdmlkZUNsdXN0ZXJJbmZvIjpmYWxzZX19fV19}, kind: Secret, metadata: {name: platform-apps-retired-group-kubeconfig, namespace: apps}}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: bootstrap-ctp}
status:
  atProvider: {manifest: {apiVersion: v1, data: {kubeconfig: eyJhcGlWZXJzaW9uIjoidjEiLCJraW5kIjoiQ29uZmlnIiwiY3VycmVudC1jb250ZXh0IjoidXBib3VuZCIsImNsdXN0ZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsImNsdXN0ZXIiOnsic2VydmVyIjoiaHR0cHM6Ly9ldS5leGFtcGxlLmNvbSIsImNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhIjoiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNFTk5TRmxEUVZGRmQwSlJXVVJMTWxaM1RVRXdlRU42UVVwQ1owNVdRa0ZOVFVGdFRtaE5RMEZZUkZSSk0wMUVSWGROYWtWNlRsUkpkMDB4YjFrS1JIcEplRTFxV1hoTmFrRTFUVlJOTVUxcVFYcFhha0ZPVFZGemQwTlJXVVJXVVZGRVJFRkthbGxVUVhGTlFWVkhRWGwwYkdOQlRXaEJSbkIxVkM4ek5ncHZWM2hsZFZOb1NYVkZWRVJaY0VsWFMyZFZaMVprWm10VUwyWmhSRWxtUTNkc1YwNU5RVlZIUVhsMGJHTkJUa0pCVFVKTldFRm5Nek5xTWpkcmMwOVhDbUpoVTBwSVkwOVJhVEY0VW1WQlVVRnpNRFkxVm1JM01GVjFabk5ZVmpWYVMwbGtaV1pHYVZkTWVFTTNaeXR4U0hSUFlYa3ZORWxxZFVsR2NXaEVja29LYmxGM2RqTjNXVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89In19XSwiY29udGV4dHMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwiY29udGV4dCI6eyJjbHVzdGVyIjoidXBib3VuZCIsInVzZXIiOiJ1cGJvdW5kIiwibmFtZXNwYWNlIjoicGxhdGZvcm0tYXBwcy1yZXRpcmVkIiwiZXh0ZW5zaW9ucyI6W3sibmFtZSI6InNwYWNlcy51cGJvdW5kLmlvL3NwYWNlIiwiZXh0ZW5zaW9uIjp7ImFwaVZlcnNpb24iOiJ1cGJvdW5kLmlvL3YxYWxwaGExIiwia2luZCI6IlNwYWNlRXh0ZW5zaW9uIiwic3BlYyI6eyJjbG91ZCI6eyJvcmdhbml6YXRpb24iOiJhY21lIn19fX1dfX1dLCJ1c2VycyI6W3sibmFtZSI6InVwYm91bmQiLCJ1c2VyIjp7ImV4ZWMiOnsiYXBpVmVyc2lvbiI6ImNsaWVudC5hdXRoZW50aWNhdGlvbi5rOHMuaW8vdjEiLCJjb21tYW5kIjoidXAiLCJhcmdzIjpbIm9yZ2FuaXphdGlvbiIsInRva2VuIl0sImVudiI6W3sibmFtZSI6Ik9SR0FOSVpBVElPTiIsInZhbHVlIjoiYWNtZSJ9LHsibmFtZSI6IlVQX1BST0ZJTEUiLCJ2YWx1ZSI6ImRlZmF1bHQifV0sImludGVyYWN0aXZlTW9kZSI6IklmQXZhaWxhYmxlIiwicHJvdmlkZUNsdXN0ZXJJbmZvIjpmYWxzZX19fV19}, kind: Secret, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","data":{"kubeconfig":"eyJhcGlWZXJzaW9uIjoidjEiLCJraW5kIjoiQ29uZmlnIiwiY3VycmVudC1jb250ZXh0IjoidXBib3VuZCIsImNsdXN0ZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsImNsdXN0ZXIiOnsic2VydmVyIjoiaHR0cHM6Ly9ldS5leGFtcGxlLmNvbSIsImNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhIjoiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNFTk5TRmxEUVZGRmQwSlJXVVJMTWxaM1RVRXdlRU42UVVwQ1owNVdRa0ZOVFVGdFRtaE5RMEZZUkZSSk0wMUVSWGROYWtWNlRsUkpkMDB4YjFrS1JIcEplRTFxV1hoTmFrRTFUVlJOTVUxcVFYcFhha0ZPVFZGemQwTlJXVVJXVVZGRVJFRkthbGxVUVhGTlFWVkhRWGwwYkdOQlRXaEJSbkIxVkM4ek5ncHZWM2hsZFZOb1NYVkZWRVJaY0VsWFMyZFZaMVprWm10VUwyWmhSRWxtUTNkc1YwNU5RVlZIUVhsMGJHTkJUa0pCVFVKTldFRm5Nek5xTWpkcmMwOVhDbUpoVTBwSVkwOVJhVEY0VW1WQlVVRnpNRFkxVm1JM01GVjFabk5ZVmpWYVMwbGtaV1pHYVZkTWVFTTNaeXR4U0hSUFlYa3ZORWxxZFVsR2NXaEVja29LYmxGM2RqTjNXVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89In19XSwiY29udGV4dHMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwiY29udGV4dCI6eyJjbHVzdGVyIjoidXBib3VuZCIsInVzZXIiOiJ1cGJvdW5kIiwibmFtZXNwYWNlIjoicGxhdGZvcm0tYXBwcy1yZXRpcmVkIiwiZXh0ZW5zaW9ucyI6W3sibmFtZSI6InNwYWNlcy51cGJvdW5kLmlvL3NwYWNlIiwiZXh0ZW5zaW9uIjp7ImFwaVZlcnNpb24iOiJ1cGJvdW5kLmlvL3YxYWxwaGExIiwia2luZCI6IlNwYWNlRXh0ZW5zaW9uIiwic3BlYyI6eyJjbG91ZCI6eyJvcmdhbml6YXRpb24iOiJhY21lIn19fX1dfX1dLCJ1c2VycyI6W3sibmFtZSI6InVwYm91bmQiLCJ1c2VyIjp7ImV4ZWMiOnsiYXBpVmVyc2lvbiI6ImNsaWVudC5hdXRoZW50aWNhdGlvbi5rOHMuaW8vdjEiLCJjb21tYW5kIjoidXAiLCJhcmdzIjpbIm9yZ2FuaXphdGlvbiIsInRva2VuIl0sImVudiI6W3sibmFtZSI6Ik9SR0FOSVpBVElPTiIsInZhbHVlIjoiYWNtZSJ9LHsibmFtZSI6IlVQX1BST0ZJTEUiLCJ2YWx1ZSI6ImRlZmF1bHQifV0sImludGVyYWN0aXZlTW9kZSI6IklmQXZhaWxhYmxlIiwicHJvdmlkZUNsdXN0ZXJJbmZvIjpmYWxzZX19fV19"},"kind":"Secret","metadata":{"name":"platform-apps-retired-group-kubeconfig","namespace":"apps"}}'}, creationTimestamp: "2200-01-01T00:00:09Z", managedFields: [{fieldsType: FieldsV1, fieldsV1: {'f:data': {'f:kubeconfig': {}}}, manager: provider-kubernetes, operation: Update}], name: platform-apps-retired-group-kubeconfig, namespace: apps, resourceVersion: "188", uid: f7025f2b-afde-5c70-207f-756b703d6188}, type: Opaque}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: observedCtpKubeconfig, crossplane.io/external-name: retired-bootstrap-ctp-kubeconfig-observed}
  creationTimestamp: "2200-01-01T00:00:05Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: retired}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: retired-bootstrap-ctp-kubeconfig-observed
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: retired, uid: 8342251a-cf88-0c30-7548-13277258113b}]
  uid: 4a2f6238-664f-11bd-54f0-64b28320ee8a
spec:
  forProvider: {manifest: {apiVersion: v1, kind: Secret, metadata: {name: space-kubeconfig, namespace: default}}}
  managementPolicies: [Observe]
  providerConfigRef: {kind: ProviderConfig, name: bootstrap-ctp}
status:
  atProvider: {manifest: {apiVersion: v1, data: {kubeconfig: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnCmN1cnJlbnQtY29udGV4dDogdXAKY2x1c3RlcnM6IFt7bmFtZTogdXAsIGNsdXN0ZXI6IHtjZXJ0aWZpY2F0ZS1hdXRob3JpdHktZGF0YTogTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNFTk5TRmxEUVZGRmQwSlJXVVJMTWxaM1RVRXdlRU42UVVwQ1owNVdRa0ZOVFVGdFRtaE5RMEZZUkZSSk0wMUVSWGROYWtWNlRsUkpkMDB4YjFrS1JIcEplRTFxV1hoTmFrRTFUVlJOTVUxcVFYcFhha0ZPVFZGemQwTlJXVVJXVVZGRVJFRkthbGxVUVhGTlFWVkhRWGwwYkdOQlRXaEJSbkIxVkM4ek5ncHZWM2hsZFZOb1NYVkZWRVJaY0VsWFMyZFZaMVprWm10VUwyWmhSRWxtUTNkc1YwNU5RVlZIUVhsMGJHTkJUa0pCVFVKTldFRm5Nek5xTWpkcmMwOVhDbUpoVTBwSVkwOVJhVEY0VW1WQlVVRnpNRFkxVm1JM01GVjFabk5ZVmpWYVMwbGtaV1pHYVZkTWVFTTNaeXR4U0hSUFlYa3ZORWxxZFVsR2NXaEVja29LYmxGM2RqTjNXVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89LCBzZXJ2ZXI6ICJodHRwczovL2V1LmV4YW1wbGUuY29tL2FwaXMvc3BhY2VzLnVwYm91bmQuaW8vdjFiZXRhMS9uYW1lc3BhY2VzL3BsYXRmb3JtL2NvbnRyb2xwbGFuZXMvYm9vdHN0cmFwL2s4cyJ9fV0KY29udGV4dHM6IFt7bmFtZTogdXAsIGNvbnRleHQ6IHtjbHVzdGVyOiB1cCwgdXNlcjogdXAsIGV4dGVuc2lvbnM6IFt7bmFtZTogc3BhY2VzLnVwYm91bmQuaW8vc3BhY2UsIGV4dGVuc2lvbjoge3NwZWM6IHtjbG91ZDoge29yZ2FuaXphdGlvbjogYWNtZSwgc3BhY2U6IGV1LTF9fX19XX19XQp1c2VyczogW3tuYW1lOiB1cCwgdXNlcjoge3Rva2VuOiBtYWRlLXVwLXNlc3Npb24tdG9rZW59fV0K}, kind: Secret, metadata: {creationTimestamp: "2200-01-01T00:00:00Z", managedFields: [{fieldsType: FieldsV1, fieldsV1: {'f:data': {'f:kubeconfig': {}}}, manager: kubectl-edit, operation: Update}], name: space-kubeconfig, namespace: default, resourceVersion: "1", uid: 141ec411-81f0-b551-8d56-26d93a234b2c}}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:06Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:06Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: spaceKubeconfig, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: retired-space-kubeconfig}
  creationTimestamp: "2200-01-01T00:00:08Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: retired}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:data': {'f:kubeconfig': {}}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: retired-space-kubeconfig
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: retired, uid: 8342251a-cf88-0c30-7548-13277258113b}]
  uid: 817cc598-a3bf-909f-2381-9890d96e4a75
spec:
  forProvider: {manifest: {apiVersion: v1, data: {kubeconfig: eyJhcGlWZXJzaW9uIjoidjEiLCJraW5kIjoiQ29uZmlnIiwiY3VycmVudC1jb250ZXh0IjoidXBib3VuZCIsImNsdXN0ZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsImNsdXN0ZXIiOnsic2VydmVyIjoiaHR0cHM6Ly9ldS5leGFtcGxlLmNvbSIsImNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhIjoiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNFTk5TRmxEUVZGRmQwSlJXVVJMTWxaM1RVRXdlRU42UVVwQ1owNVdRa0ZOVFVGdFRtaE5RMEZZUkZSSk0wMUVSWGROYWtWNlRsUkpkMDB4YjFrS1JIcEplRTFxV1hoTmFrRTFUVlJOTVUxcVFYcFhha0ZPVFZGemQwTlJXVVJXVVZGRVJFRkthbGxVUVhGTlFWVkhRWGwwYkdOQlRXaEJSbkIxVkM4ek5ncHZWM2hsZFZOb1NYVkZWRVJaY0VsWFMyZFZaMVprWm10VUwyWmhSRWxtUTNkc1YwNU5RVlZIUVhsMGJHTkJUa0pCVFVKTldFRm5Nek5xTWpkcmMwOVhDbUpoVTBwSVkwOVJhVEY0VW1WQlVVRnpNRFkxVm1JM01GVjFabk5ZVmpWYVMwbGtaV1pHYVZkTWVFTTNaeXR4U0hSUFlYa3ZORWxxZFVsR2NXaEVja29LYmxGM2RqTjNXVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89In19XSwiY29udGV4dHMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwiY29udGV4dCI6eyJjbHVzdGVyIjoidXBib3VuZCIsInVzZXIiOiJ1cGJvdW5kIiwibmFtZXNwYWNlIjoiZGVmYXVsdCIsImV4dGVuc2lvbnMiOlt7Im5hbWUiOiJzcGFjZXMudXBib3VuZC5pby9zcGFjZSIsImV4dGVuc2lvbiI6eyJhcGlWZXJzaW9uIjoidXBib3VuZC5pby92MWFscGhhMSIsImtpbmQiOiJTcGFjZUV4dGVuc2lvbiIsInNwZWMiOnsiY2xvdWQiOnsib3JnYW5pemF0aW9uIjoiYWNtZSJ9fX19XX19XSwidXNlcnMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwidXNlciI6eyJleGVjIjp7ImFwaVZlcnNpb24iOiJjbGllbnQuYXV0aGVudGljYXRpb24uazhzLmlvL3YxIiwiY29tbWFuZCI6InVwIiwiYXJncyI6WyJvcmdhbml6YXRpb24iLCJ0b2tlbiJdLCJlbnYiOlt7Im5hbWUiOiJPUkdBTklaQVRJT04iLCJ2YWx1ZSI6ImFjbWUifSx7Im5hbWUiOiJVUF9QUk9GSUxFIiwidmFsdWUiOiJkZWZhdWx0In1dLCJpbnRlcmFjdGl2ZU1vZGUiOiJJZkF2YWlsYWJsZSIsInByb3ZpZGVDbHVzdGVySW5mbyI6ZmFsc2V9fX1dfQ==}, kind: Secret, metadata: {name: retired-space-kubeconfig, namespace: apps}}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: bootstrap-ctp}
status:
  atProvider: {manifest: {apiVersion: v1, data: {kubeconfig: eyJhcGlWZXJzaW9uIjoidjEiLCJraW5kIjoiQ29uZmlnIiwiY3VycmVudC1jb250ZXh0IjoidXBib3VuZCIsImNsdXN0ZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsImNsdXN0ZXIiOnsic2VydmVyIjoiaHR0cHM6Ly9ldS5leGFtcGxlLmNvbSIsImNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhIjoiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNFTk5TRmxEUVZGRmQwSlJXVVJMTWxaM1RVRXdlRU42UVVwQ1owNVdRa0ZOVFVGdFRtaE5RMEZZUkZSSk0wMUVSWGROYWtWNlRsUkpkMDB4YjFrS1JIcEplRTFxV1hoTmFrRTFUVlJOTVUxcVFYcFhha0ZPVFZGemQwTlJXVVJXVVZGRVJFRkthbGxVUVhGTlFWVkhRWGwwYkdOQlRXaEJSbkIxVkM4ek5ncHZWM2hsZFZOb1NYVkZWRVJaY0VsWFMyZFZaMVprWm10VUwyWmhSRWxtUTNkc1YwNU5RVlZIUVhsMGJHTkJUa0pCVFVKTldFRm5Nek5xTWpkcmMwOVhDbUpoVTBwSVkwOVJhVEY0VW1WQlVVRnpNRFkxVm1JM01GVjFabk5ZVmpWYVMwbGtaV1pHYVZkTWVFTTNaeXR4U0hSUFlYa3ZORWxxZFVsR2NXaEVja29LYmxGM2RqTjNXVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89In19XSwiY29udGV4dHMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwiY29udGV4dCI6eyJjbHVzdGVyIjoidXBib3VuZCIsInVzZXIiOiJ1cGJvdW5kIiwibmFtZXNwYWNlIjoiZGVmYXVsdCIsImV4dGVuc2lvbnMiOlt7Im5hbWUiOiJzcGFjZXMudXBib3VuZC5pby9zcGFjZSIsImV4dGVuc2lvbiI6eyJhcGlWZXJzaW9uIjoidXBib3VuZC5pby92MWFscGhhMSIsImtpbmQiOiJTcGFjZUV4dGVuc2lvbiIsInNwZWMiOnsiY2xvdWQiOnsib3JnYW5pemF0aW9uIjoiYWNtZSJ9fX19XX19XSwidXNlcnMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwidXNlciI6eyJleGVjIjp7ImFwaVZlcnNpb24iOiJjbGllbnQuYXV0aGVudGljYXRpb24uazhzLmlvL3YxIiwiY29tbWFuZCI6InVwIiwiYXJncyI6WyJvcmdhbml6YXRpb24iLCJ0b2tlbiJdLCJlbnYiOlt7Im5hbWUiOiJPUkdBTklaQVRJT04iLCJ2YWx1ZSI6ImFjbWUifSx7Im5hbWUiOiJVUF9QUk9GSUxFIiwidmFsdWUiOiJkZWZhdWx0In1dLCJpbnRlcmFjdGl2ZU1vZGUiOiJJZkF2YWlsYWJsZSIsInByb3ZpZGVDbHVzdGVySW5mbyI6ZmFsc2V9fX1dfQ==}, kind: Secret, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","data":{"kubeconfig":"eyJhcGlWZXJzaW9uIjoidjEiLCJraW5kIjoiQ29uZmlnIiwiY3VycmVudC1jb250ZXh0IjoidXBib3VuZCIsImNsdXN0ZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsImNsdXN0ZXIiOnsic2VydmVyIjoiaHR0cHM6Ly9ldS5leGFtcGxlLmNvbSIsImNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhIjoiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNFTk5TRmxEUVZGRmQwSlJXVVJMTWxaM1RVRXdlRU42UVVwQ1owNVdRa0ZOVFVGdFRtaE5RMEZZUkZSSk0wMUVSWGROYWtWNlRsUkpkMDB4YjFrS1JIcEplRTFxV1hoTmFrRTFUVlJOTVUxcVFYcFhha0ZPVFZGemQwTlJXVVJXVVZGRVJFRkthbGxVUVhGTlFWVkhRWGwwYkdOQlRXaEJSbkIxVkM4ek5ncHZWM2hsZFZOb1NYVkZWRVJaY0VsWFMyZFZaMVprWm10VUwyWmhSRWxtUTNkc1YwNU5RVlZIUVhsMGJHTkJUa0pCVFVKTldFRm5Nek5xTWpkcmMwOVhDbUpoVTBwSVkwOVJhVEY0VW1WQlVVRnpNRFkxVm1JM01GVjFabk5ZVmpWYVMwbGtaV1pHYVZkTWVFTTNaeXR4U0hSUFlYa3ZORWxxZFVsR2NXaEVja29LYmxGM2RqTjNXVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89In19XSwiY29udGV4dHMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwiY29udGV4dCI6eyJjbHVzdGVyIjoidXBib3VuZCIsInVzZXIiOiJ1cGJvdW5kIiwibmFtZXNwYWNlIjoiZGVmYXVsdCIsImV4dGVuc2lvbnMiOlt7Im5hbWUiOiJzcGFjZXMudXBib3VuZC5pby9zcGFjZSIsImV4dGVuc2lvbiI6eyJhcGlWZXJzaW9uIjoidXBib3VuZC5pby92MWFscGhhMSIsImtpbmQiOiJTcGFjZUV4dGVuc2lvbiIsInNwZWMiOnsiY2xvdWQiOnsib3JnYW5pemF0aW9uIjoiYWNtZSJ9fX19XX19XSwidXNlcnMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwidXNlciI6eyJleGVjIjp7ImFwaVZlcnNpb24iOiJjbGllbnQuYXV0aGVudGljYXRpb24uazhzLmlvL3YxIiwiY29tbWFuZCI6InVwIiwiYXJncyI6WyJvcmdhbml6YXRpb24iLCJ0b2tlbiJdLCJlbnYiOlt7Im5hbWUiOiJPUkdBTklaQVRJT04iLCJ2YWx1ZSI6ImFjbWUifSx7Im5hbWUiOiJVUF9QUk9GSUxFIiwidmFsdWUiOiJkZWZhdWx0In1dLCJpbnRlcmFjdGl2ZU1vZGUiOiJJZkF2YWlsYWJsZSIsInByb3ZpZGVDbHVzdGVySW5mbyI6ZmFsc2V9fX1dfQ=="},"kind":"Secret","metadata":{"name":"retired-space-kubeconfig","namespace":"apps"}}'}, creationTimestamp: "2200-01-01T00:00:09Z", managedFields: [{fieldsType: FieldsV1, fieldsV1: {'f:data': {'f:kubeconfig': {}}}, manager: provider-kubernetes, operation: Update}], name: retired-space-kubeconfig, namespace: apps, resourceVersion: "194", uid: e881da44-4d86-3327-5de2-b0d324fd24ce}, type: Opaque}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  annotations: {crossplane.io/composition-resource-name: platform-apps-retired-group}
  creationTimestamp: "2200-01-01T00:00:08Z"
  finalizers: [in-use.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: retired}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:credentials': {'f:secretRef': {'f:key': {}, 'f:name': {}, 'f:namespace': {}}, 'f:source': {}}, 'f:identity': {'f:secretRef': {'f:key': {}, 'f:name': {}, 'f:namespace': {}}, 'f:source': {}, 'f:type': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: platform-apps-retired-group
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: retired, uid: 8342251a-cf88-0c30-7548-13277258113b}]
  uid: 60c3d050-5022-c81d-028f-7632d4345902
spec:
  credentials: {secretRef: {key: kubeconfig, name: platform-apps-retired-group-kubeconfig, namespace: apps}, source: Secret}
  identity: {secretRef: {key: token, name: space-token, namespace: default}, source: Secret, type: UpboundTokens}
status: {}
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  annotations: {crossplane.io/composition-resource-name: retired-space}
  creationTimestamp: "2200-01-01T00:00:08Z"
  finalizers: [in-use.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: retired}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:credentials': {'f:secretRef': {'f:key': {}, 'f:name': {}, 'f:namespace': {}}, 'f:source': {}}, 'f:identity': {'f:secretRef': {'f:key': {}, 'f:name': {}, 'f:namespace': {}}, 'f:source': {}, 'f:type': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: retired-space
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: retired, uid: 8342251a-cf88-0c30-7548-13277258113b}]
  uid: c697b26c-8a29-5d83-eac6-37ccdb832106
spec:
  credentials: {secretRef: {key: kubeconfig, name: retired-space-kubeconfig, namespace: apps}, source: Secret}
  identity: {secretRef: {key: token, name: space-token, namespace: default}, source: Secret, type: UpboundTokens}
status:
  users: 1
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations: {crossplane.io/composition-resource-name: envGroupUsage}
  creationTimestamp: "2200-01-01T00:00:08Z"
  finalizers: [usage.apiextensions.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: retired}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:by': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:of': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:replayDeletion': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: platform-apps-retired-group-kubeconfig
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: retired, uid: 8342251a-cf88-0c30-7548-13277258113b}, {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, name: platform-apps-retired-group, uid: 60c3d050-5022-c81d-028f-7632d4345902}]
  uid: 64cedf1f-0c68-05bc-5c8c-a3e6e691df26
spec:
  by: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, resourceRef: {name: platform-apps-retired-group}}
  of: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: platform-apps-retired-group-kubeconfig}}
  replayDeletion: true
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations: {crossplane.io/composition-resource-name: spaceUsage}
  creationTimestamp: "2200-01-01T00:00:08Z"
  finalizers: [usage.apiextensions.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: retired}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:by': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:of': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:replayDeletion': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: retired-space-kubeconfig
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: retired, uid: 8342251a-cf88-0c30-7548-13277258113b}, {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, name: retired-space, uid: c697b26c-8a29-5d83-eac6-37ccdb832106}]
  uid: c9454409-b9dd-4577-0df9-49c15debe63f
spec:
  by: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, resourceRef: {name: retired-space}}
  of: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: retired-space-kubeconfig}}
  replayDeletion: true
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}]
