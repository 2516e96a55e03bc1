apiVersion: sa.upbound.io/v1
kind: Environment
metadata:
  creationTimestamp: "2200-01-01T00:00:02Z"
  generation: 3
  name: guest
  namespace: apps
  uid: cb929076-c3e9-b36b-1d58-9fe76cbe4179
spec:
  crossplane:
    resourceRefs:
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: guest-ctp}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: guest-ctp-kubeconfig}
      - {apiVersion: protection.crossplane.io/v1beta1, kind: Usage, name: guest-ctp-kubeconfig}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: visitors-group-kubeconfig}
      - {apiVersion: protection.crossplane.io/v1beta1, kind: Usage, name: visitors-group-kubeconfig}
      - {apiVersion: iam.m.upbound.io/v1alpha1, kind: Robot, name: visitors-robot}
      - {apiVersion: iam.m.upbound.io/v1alpha1, kind: RobotTeamMembership, name: visitors-robot-team-membership}
      - {apiVersion: iam.m.upbound.io/v1alpha1, kind: Token, name: visitors-robot-token}
      - {apiVersion: iam.m.upbound.io/v1alpha1, kind: Team, name: visitors-team}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, name: guest-ctp}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: guest-bootstrap-ctp-kubeconfig-observed}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, name: visitors-group}
      - {apiVersion: m.upbound.io/v1alpha1, kind: ProviderConfig, name: visitors-upbound}
  parameters:
    deletionPolicy: Delete
    upbound:
      createArgoSecret: false
      createCtp: true
      createGroup: false
      groupName: visitors
      initKubeconfigSecretRef: {key: kubeconfig, name: space-kubeconfig, namespace: default}
      initProviderConfigName: bootstrap-ctp
      teamWithRobot: {teamExternalName: 5f0c1d2e-3a4b-4c5d-8e6f-7a8b9c0d1e2f}
      tokenSecretRef: {key: token, name: space-token, namespace: default}
status:
  conditions:
    - {observedGeneration: 3, status: "True", type: Synced}
    - {observedGeneration: 3, status: "True", type: Ready}
    - {message: everything is composed and ready, observedGeneration: 3, reason: Available, status: "True", type: Composed}
  upbound: {bootstrapCtp: bootstrap, bootstrapGroup: platform, controlPlaneUrl: 'https://eu.example.com/apis/spaces.upbound.io/v1beta1/namespaces/visitors/controlplanes/guest/k8s', group: visitors, org: acme, space: eu-1, spaceHost: eu.example.com, teamId: 5f0c1d2e-3a4b-4c5d-8e6f-7a8b9c0d1e2f, tls: {caData: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSENNSFlDQVFFd0JRWURLMlZ3TUEweEN6QUpCZ05WQkFNTUFtTmhNQ0FYRFRJM01ERXdNakV6TlRJd00xb1kKRHpJeE1qWXhNakE1TVRNMU1qQXpXakFOTVFzd0NRWURWUVFEREFKallUQXFNQVVHQXl0bGNBTWhBRnB1VC8zNgpvV3hldVNoSXVFVERZcElXS2dVZ1ZkZmtUL2ZhRElmQ3dsV05NQVVHQXl0bGNBTkJBTUJNWEFnMzNqMjdrc09XCmJhU0pIY09RaTF4UmVBUUFzMDY1VmI3MFV1ZnNYVjVaS0lkZWZGaVdMeEM3ZytxSHRPYXkvNElqdUlGcWhEckoKblF3djN3WT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=, insecure: false}}
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: observedCtpKubeconfig, crossplane.io/external-name: guest-bootstrap-ctp-kubeconfig-observed}
  creationTimestamp: "2200-01-01T00:00:05Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: guest}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: guest-bootstrap-ctp-kubeconfig-observed
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: guest, uid: cb929076-c3e9-b36b-1d58-9fe76cbe4179}]
  uid: d08585cc-e5e9-1009-cdb5-f8cfb33d4eec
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
  annotations: {crossplane.io/composition-resource-name: ctp, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: guest-ctp}
  creationTimestamp: "2200-01-01T00:00:08Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: guest}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}, 'f:spec': {'f:class': {}, 'f:crossplane': {'f:autoUpgrade': {'f:channel': {}}}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:readiness': {'f:policy': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: guest-ctp
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: guest, uid: cb929076-c3e9-b36b-1d58-9fe76cbe4179}]
  uid: d6aa0da2-91f8-e417-66c2-de8c7887a567
spec:
  forProvider: {manifest: {apiVersion: spaces.upbound.io/v1beta1, kind: ControlPlane, metadata: {name: guest, namespace: visitors}, spec: {class: default, crossplane: {autoUpgrade: {channel: Stable}}}}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: visitors-group}
  readiness: {policy: DeriveFromObject}
status:
  atProvider: {manifest: {apiVersion: spaces.upbound.io/v1beta1, kind: ControlPlane, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"spaces.upbound.io/v1beta1","kind":"ControlPlane","metadata":{"name":"guest","namespace":"visitors"},"spec":{"class":"default","crossplane":{"autoUpgrade":{"channel":"Stable"}}}}'}, creationTimestamp: "2200-01-01T00:00:09Z", generation: 1, name: guest, namespace: visitors, resourceVersion: "213", uid: 7d5eff0f-faf6-1a0b-3026-7ad2eebc3982}, spec: {class: default, crossplane: {autoUpgrade: {channel: Stable}}}, status: {conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}]}}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}, {lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: envCtpKubeconfig, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: guest-ctp-kubeconfig, sa.upbound.io/bootstrap-group: platform}
  creationTimestamp: "2200-01-01T00:00:08Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: guest}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}, 'f:sa.upbound.io/bootstrap-group': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:data': {'f:kubeconfig': {}}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: guest-ctp-kubeconfig
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: guest, uid: cb929076-c3e9-b36b-1d58-9fe76cbe4179}]
  uid: 54572cfb-2011-d030-6519-f2bcfeb0c68c
spec:
  forProvider: {manifest: {apiVersion: v1, data: {kubeconfig: eyJhcGlWZXJzaW9uIjoidjEiLCJraW5kIjoiQ29uZmlnIiwiY3VycmVudC1jb250ZXh0IjoidXBib3VuZCIsImNsdXN0ZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsImNsdXN0ZXIiOnsic2VydmVyIjoiaHR0cHM6Ly9ldS5leGFtcGxlLmNvbS9hcGlzL3NwYWNlcy51cGJvdW5kLmlvL3YxYmV0YTEvbmFtZXNwYWNlcy92aXNpdG9ycy9jb250cm9scGxhbmVzL2d1ZXN0L2s4cyIsImNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhIjoiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNFTk5TRmxEUVZGRmQwSlJXVVJMTWxaM1RVRXdlRU42UVVwQ1owNVdRa0ZOVFVGdFRtaE5RMEZZUkZSSk0wMUVSWGROYWtWNlRsUkpkMDB4YjFrS1JIcEplRTFxV1hoTmFrRTFUVlJOTVUxcVFYcFhha0ZPVFZGemQwTlJXVVJXVVZGRVJFRkthbGxVUVhGTlFWVkhRWGwwYkdOQlRXaEJSbkIxVkM4ek5ncHZWM2hsZFZOb1NYVkZWRVJaY0VsWFMyZFZaMVprWm10VUwyWmhSRWxtUTNkc1YwNU5RVlZIUVhsMGJHTkJUa0pCVFVKTldFRm5Nek5xTWpkcmMwOVhDbUpoVTBwSVkwOVJhVEY0VW1WQlVVRnpNRFkxVm1JM01GVjFabk5ZVmpWYVMwbGtaV1pHYVZkTWVFTTNaeXR4U0hSUFlYa3ZORWxxZFVsR2NXaEVja29LYmxGM2RqTjNXVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89In19XSwiY29udGV4dHMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwiY29udGV4dCI6eyJjbHVzdGVyIjoidXBib3VuZCIsInVzZXIiOiJ1cGJvdW5kIiwibmFtZXNwYWNlIjoiZGVmYXVsdCIsImV4dGVuc2lvbnMiOlt7Im5hbWUiOiJzcGFjZXMudXBib3VuZC5pby9zcGFjZSIsImV4dGVuc2lvbiI6eyJhcGlWZXJzaW9uIjoidXBib3VuZC5pby92MWFscGhhMSIsImtpbmQiOiJTcGFjZUV4dGVuc2lvbiIsInNwZWMiOnsiY2xvdWQiOnsib3JnYW5pemF0aW9uIjoiYWNtZSJ9fX19XX19XSwidXNlcnMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwidXNlciI6eyJleGVjIjp7ImFwaVZlcnNpb24iOiJjbGllbnQuYXV0aGVudGljYXRpb24uazhzLmlvL3YxIiwiY29tbWFuZCI6InVwIiwiYXJncyI6WyJvcmdhbml6YXRpb24iLCJ0b2tlbiJdLCJlbnYiOlt7Im5hbWUiOiJPUkdBTklaQVRJT04iLCJ2YWx1ZSI6ImFjbWUifSx7Im5hbWUiOiJVUF9QUk9GSUxFIiwidmFsdWUiOiJkZWZhdWx0In1dLCJpbnRlcmFjdGl2ZU1vZGUiOiJJZkF2YWlsYWJsZSIsInByb3ZpZGVDbHVzdGVySW5mbyI6ZmFsc2V9fX1dfQ==}, kind: Secret, metadata: {name: guest-ctp-kubeconfig, namespace: apps}}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: bootstrap-ctp}
status:
  atProvider: {manifest: {apiVersion: v1, data: {kubeconfig: eyJhcGlWZXJzaW9uIjoidjEiLCJraW5kIjoiQ29uZmlnIiwiY3VycmVudC1jb250ZXh0IjoidXBib3VuZCIsImNsdXN0ZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsImNsdXN0ZXIiOnsic2VydmVyIjoiaHR0cHM6Ly9ldS5leGFtcGxlLmNvbS9hcGlzL3NwYWNlcy51cGJvdW5kLmlvL3YxYmV0YTEvbmFtZXNwYWNlcy92aXNpdG9ycy9jb250cm9scGxhbmVzL2d1ZXN0L2s4cyIsImNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhIjoiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNFTk5TRmxEUVZGRmQwSlJXVVJMTWxaM1RVRXdlRU42UVVwQ1owNVdRa0ZOVFVGdFRtaE5RMEZZUkZSSk0wMUVSWGROYWtWNlRsUkpkMDB4YjFrS1JIcEplRTFxV1hoTmFrRTFUVlJOTVUxcVFYcFhha0ZPVFZGemQwTlJXVVJXVVZGRVJFRkthbGxVUVhGTlFWVkhRWGwwYkdOQlRXaEJSbkIxVkM4ek5ncHZWM2hsZFZOb1NYVkZWRVJaY0VsWFMyZFZaMVprWm10VUwyWmhSRWxtUTNkc1YwNU5RVlZIUVhsMGJHTkJUa0pCVFVKTldFRm5Nek5xTWpkcmMwOVhDbUpoVTBwSVkwOVJhVEY0VW1WQlVVRnpNRFkxVm1JM01GVjFabk5ZVmpWYVMwbGtaV1pHYVZkTWVFTTNaeXR4U0hSUFlYa3ZORWxxZFVsR2NXaEVja29LYmxGM2RqTjNXVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89In19XSwiY29udGV4dHMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwiY29udGV4dCI6eyJjbHVzdGVyIjoidXBib3VuZCIsInVzZXIiOiJ1cGJvdW5kIiwibmFtZXNwYWNlIjoiZGVmYXVsdCIsImV4dGVuc2lvbnMiOlt7Im5hbWUiOiJzcGFjZXMudXBib3VuZC5pby9zcGFjZSIsImV4dGVuc2lvbiI6eyJhcGlWZXJzaW9uIjoidXBib3VuZC5pby92MWFscGhhMSIsImtpbmQiOiJTcGFjZUV4dGVuc2lvbiIsInNwZWMiOnsiY2xvdWQiOnsib3JnYW5pemF0aW9uIjoiYWNtZSJ9fX19XX19XSwidXNlcnMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwidXNlciI6eyJleGVjIjp7ImFwaVZlcnNpb24iOiJjbGllbnQuYXV0aGVudGljYXRpb24uazhzLmlvL3YxIiwiY29tbWFuZCI6InVwIiwiYXJncyI6WyJvcmdhbml6YXRpb24iLCJ0b2tlbiJdLCJlbnYiOlt7Im5hbWUiOiJPUkdBTklaQVRJT04iLCJ2YWx1ZSI6ImFjbWUifSx7Im5hbWUiOiJVUF9QUk9GSUxFIiwidmFsdWUiOiJkZWZhdWx0In1dLCJpbnRlcmFjdGl2ZU1vZGUiOiJJZkF2YWlsYWJsZSIsInByb3ZpZGVDbHVzdGVySW5mbyI6ZmFsc2V9fX1dfQ==}, kind: Secret, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","data":{"kubeconfig":"eyJhcGlWZXJzaW9uIjoidjEiLCJraW5kIjoiQ29uZmlnIiwiY3VycmVudC1jb250ZXh0IjoidXBib3VuZCIsImNsdXN0ZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsImNsdXN0ZXIiOnsic2VydmVyIjoiaHR0cHM6Ly9ldS5leGFtcGxlLmNvbS9hcGlzL3NwYWNlcy51cGJvdW5kLmlvL3YxYmV0YTEvbmFtZXNwYWNlcy92aXNpdG9ycy9jb250cm9scGxhbmVzL2d1ZXN0L2s4cyIsImNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhIjoiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNFTk5TRmxEUVZGRmQwSlJXVVJMTWxaM1RVRXdlRU42UVVwQ1owNVdRa0ZOVFVGdFRtaE5RMEZZUkZSSk0wMUVSWGROYWtWNlRsUkpkMDB4YjFrS1JIcEplRTFxV1hoTmFrRTFUVlJOTVUxcVFYcFhha0ZPVFZGemQwTlJXVVJXVVZGRVJFRkthbGxVUVhGTlFWVkhRWGwwYkdOQlRXaEJSbkIxVkM4ek5ncHZWM2hsZFZOb1NYVkZWRVJaY0VsWFMyZFZaMVprWm10VUwyWmhSRWxtUTNkc1YwNU5RVlZIUVhsMGJHTkJUa0pCVFVKTldFRm5Nek5xTWpkcmMwOVhDbUpoVTBwSVkwOVJhVEY0VW1WQlVVRnpNRFkxVm1JM01GVjFabk5ZVmpWYVMwbGtaV1pHYVZkTWVFTTNaeXR4U0hSUFlYa3ZORWxxZFVsR2NXaEVja29LYmxGM2RqTjNXVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89In19XSwiY29udGV4dHMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwiY29udGV4dCI6eyJjbHVzdGVyIjoidXBib3VuZCIsInVzZXIiOiJ1cGJvdW5kIiwibmFtZXNwYWNlIjoiZGVmYXVsdCIsImV4dGVuc2lvbnMiOlt7Im5hbWUiOiJzcGFjZXMudXBib3VuZC5pby9zcGFjZSIsImV4dGVuc2lvbiI6eyJhcGlWZXJzaW9uIjoidXBib3VuZC5pby92MWFscGhhMSIsImtpbmQiOiJTcGFjZUV4dGVuc2lvbiIsInNwZWMiOnsiY2xvdWQiOnsib3JnYW5pemF0aW9uIjoiYWNtZSJ9fX19XX19XSwidXNlcnMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwidXNlciI6eyJleGVjIjp7ImFwaVZlcnNpb24iOiJjbGllbnQuYXV0aGVudGljYXRpb24uazhzLmlvL3YxIiwiY29tbWFuZCI6InVwIiwiYXJncyI6WyJvcmdhbml6YXRpb24iLCJ0b2tlbiJdLCJlbnYiOlt7Im5hbWUiOiJPUkdBTklaQVRJT04iLCJ2YWx1ZSI6ImFjbWUifSx7Im5hbWUiOiJVUF9QUk9GSUxFIiwidmFsdWUiOiJkZWZhdWx0In1dLCJpbnRlcmFjdGl2ZU1vZGUiOiJJZkF2YWlsYWJsZSIsInByb3ZpZGVDbHVzdGVySW5mbyI6ZmFsc2V9fX1dfQ=="},"kind":"Secret","metadata":{"name":"guest-ctp-kubeconfig","namespace":"apps"}}'}, creationTimestamp: "2200-01-01T00:00:09Z", managedFields: [{fieldsType: FieldsV1, fieldsV1: {'f:data': {'f:kubeconfig': {}}}, manager: provider-kubernetes, operation: Update}], name: guest-ctp-kubeconfig, namespace: apps, resourceVersion: "167", uid: bf103752-a5da-405b-5c2e-ec782f10bf38}, type: Opaque}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: envGroupKubeconfig, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: visitors-group-kubeconfig, sa.upbound.io/bootstrap-group: platform, sa.upbound.io/claimed-by: Environment apps/guest, sa.upbound.io/claims: group visitors}
  creationTimestamp: "2200-01-01T00:00:08Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: guest, sa.upbound.io/claim-scope: 5491e838af}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}, 'f:sa.upbound.io/bootstrap-group': {}, 'f:sa.upbound.io/claimed-by': {}, 'f:sa.upbound.io/claims': {}}, 'f:labels': {'f:crossplane.io/composite': {}, 'f:sa.upbound.io/claim-scope': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:data': {'f:kubeconfig': {}}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: visitors-group-kubeconfig
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: guest, uid: cb929076-c3e9-b36b-1d58-9fe76cbe4179}]
  uid: bcebae4d-fea2-41f9-1985-87df93785d18
spec:
  forProvider: {manifest: {apiVersion: v1, data: {kubeconfig: eyJhcGlWZXJzaW9uIjoidjEiLCJraW5kIjoiQ29uZmlnIiwiY3VycmVudC1jb250ZXh0IjoidXBib3VuZCIsImNsdXN0ZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsImNsdXN0ZXIiOnsic2VydmVyIjoiaHR0cHM6Ly9ldS5leGFtcGxlLmNvbSIsImNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhIjoiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNFTk5TRmxEUVZGRmQwSlJXVVJMTWxaM1RVRXdlRU42UVVwQ1owNVdRa0ZOVFVGdFRtaE5RMEZZUkZSSk0wMUVSWGROYWtWNlRsUkpkMDB4YjFrS1JIcEplRTFxV1hoTmFrRTFUVlJOTVUxcVFYcFhha0ZPVFZGemQwTlJXVVJXVVZGRVJFRkthbGxVUVhGTlFWVkhRWGwwYkdOQlRXaEJSbkIxVkM4ek5ncHZWM2hsZFZOb1NYVkZWRVJaY0VsWFMyZFZaMVprWm10VUwyWmhSRWxtUTNkc1YwNU5RVlZIUVhsMGJHTkJUa0pCVFVKTldFRm5Nek5xTWpkcmMwOVhDbUpoVTBwSVkwOVJhVEY0VW1WQlVVRnpNRFkxVm1JM01GVjFabk5ZVmpWYVMwbGtaV1pHYVZkTWVFTTNaeXR4U0hSUFlYa3ZORWxxZFVsR2NXaEVja29LYmxGM2RqTjNXVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89In19XSwiY29udGV4dHMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwiY29udGV4dCI6eyJjbHVzdGVyIjoidXBib3VuZCIsInVzZXIiOiJ1cGJvdW5kIiwibmFtZXNwYWNlIjoidmlzaXRvcnMiLCJleHRlbnNpb25zIjpbeyJuYW1lIjoic3BhY2VzLnVwYm91bmQuaW8vc3BhY2UiLCJleHRlbnNpb24iOnsiYXBpVmVyc2lvbiI6InVwYm91bmQuaW8vdjFhbHBoYTEiLCJraW5kIjoiU3BhY2VFeHRlbnNpb24iLCJzcGVjIjp7ImNsb3VkIjp7Im9yZ2FuaXphdGlvbiI6ImFjbWUifX19fV19fV0sInVzZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsInVzZXIiOnsiZXhlYyI6eyJhcGlWZXJzaW9uIjoiY2xpZW50LmF1dGhlbnRpY2F0aW9uLms4cy5pby92MSIsImNvbW1hbmQiOiJ1cCIsImFyZ3MiOlsib3JnYW5pemF0aW9uIiwidG9rZW4iXSwiZW52IjpbeyJuYW1lIjoiT1JHQU5JWkFUSU9OIiwidmFsdWUiOiJhY21lIn0seyJuYW1lIjoiVVBfUFJPRklMRSIsInZhbHVlIjoiZGVmYXVsdCJ9XSwiaW50ZXJhY3RpdmVNb2RlIjoiSWZBdmFpbGFibGUiLCJwcm92aWRlQ2x1c3RlckluZm8iOmZhbHNlfX19XX0=}, kind: Secret, metadata: {name: visitors-group-kubeconfig, namespace: apps}}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: bootstrap-ctp}
status:
  atProvider: {manifest: {apiVersion: v1, data: {kubeconfig: eyJhcGlWZXJzaW9uIjoidjEiLCJraW5kIjoiQ29uZmlnIiwiY3VycmVudC1jb250ZXh0IjoidXBib3VuZCIsImNsdXN0ZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsImNsdXN0ZXIiOnsic2VydmVyIjoiaHR0cHM6Ly9ldS5leGFtcGxlLmNvbSIsImNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhIjoiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNFTk5TRmxEUVZGRmQwSlJXVVJMTWxaM1RVRXdlRU42UVVwQ1owNVdRa0ZOVFVGdFRtaE5RMEZZUkZSSk0wMUVSWGROYWtWNlRsUkpkMDB4YjFrS1JIcEplRTFxV1hoTmFrRTFUVlJOTVUxcVFYcFhha0ZPVFZGemQwTlJXVVJXVVZGRVJFRkthbGxVUVhGTlFWVkhRWGwwYkdOQlRXaEJSbkIxVkM4ek5ncHZWM2hsZFZOb1NYVkZWRVJaY0VsWFMyZFZaMVprWm10VUwyWmhSRWxtUTNkc1YwNU5RVlZIUVhsMGJHTkJUa0pCVFVKTldFRm5Nek5xTWpkcmMwOVhDbUpoVTBwSVkwOVJhVEY0VW1WQlVVRnpNRFkxVm1JM01GVjFabk5ZVmpWYVMwbGtaV1pHYVZkTWVFTTNaeXR4U0hSUFlYa3ZORWxxZFVsR2NXaEVja29LYmxGM2RqTjNXVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89In19XSwiY29udGV4dHMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwiY29udGV4dCI6eyJjbHVzdGVyIjoidXBib3VuZCIsInVzZXIiOiJ1cGJvdW5kIiwibmFtZXNwYWNlIjoidmlzaXRvcnMiLCJleHRlbnNpb25zIjpbeyJuYW1lIjoic3BhY2VzLnVwYm91bmQuaW8vc3BhY2UiLCJleHRlbnNpb24iOnsiYXBpVmVyc2lvbiI6InVwYm91bmQuaW8vdjFhbHBoYTEiLCJraW5kIjoiU3BhY2VFeHRlbnNpb24iLCJzcGVjIjp7ImNsb3VkIjp7Im9yZ2FuaXphdGlvbiI6ImFjbWUifX19fV19fV0sInVzZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsInVzZXIiOnsiZXhlYyI6eyJhcGlWZXJzaW9uIjoiY2xpZW50LmF1dGhlbnRpY2F0aW9uLms4cy5pby92MSIsImNvbW1hbmQiOiJ1cCIsImFyZ3MiOlsib3JnYW5pemF0aW9uIiwidG9rZW4iXSwiZW52IjpbeyJuYW1lIjoiT1JHQU5JWkFUSU9OIiwidmFsdWUiOiJhY21lIn0seyJuYW1lIjoiVVBfUFJPRklMRSIsInZhbHVlIjoiZGVmYXVsdCJ9XSwiaW50ZXJhY3RpdmVNb2RlIjoiSWZBdmFpbGFibGUiLCJwcm92aWRlQ2x1c3RlckluZm8iOmZhbHNlfX19XX0=}, kind: Secret, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","data":{"kubeconfig":"eyJhcGlWZXJzaW9uIjoidjEiLCJraW5kIjoiQ29uZmlnIiwiY3VycmVudC1jb250ZXh0IjoidXBib3VuZCIsImNsdXN0ZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsImNsdXN0ZXIiOnsic2VydmVyIjoiaHR0cHM6Ly9ldS5leGFtcGxlLmNvbSIsImNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhIjoiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNFTk5TRmxEUVZGRmQwSlJXVVJMTWxaM1RVRXdlRU42UVVwQ1owNVdRa0ZOVFVGdFRtaE5RMEZZUkZSSk0wMUVSWGROYWtWNlRsUkpkMDB4YjFrS1JIcEplRTFxV1hoTmFrRTFUVlJOTVUxcVFYcFhha0ZPVFZGemQwTlJXVVJXVVZGRVJFRkthbGxVUVhGTlFWVkhRWGwwYkdOQlRXaEJSbkIxVkM4ek5ncHZWM2hsZFZOb1NYVkZWRVJaY0VsWFMyZFZaMVprWm10VUwyWmhSRWxtUTNkc1YwNU5RVlZIUVhsMGJHTkJUa0pCVFVKTldFRm5Nek5xTWpkcmMwOVhDbUpoVTBwSVkwOVJhVEY0VW1WQlVVRnpNRFkxVm1JM01GVjFabk5ZVmpWYVMwbGtaV1pHYVZkTWVFTTNaeXR4U0hSUFlYa3ZORWxxZFVsR2NXaEVja29LYmxGM2RqTjNXVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89In19XSwiY29udGV4dHMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwiY29udGV4dCI6eyJjbHVzdGVyIjoidXBib3VuZCIsInVzZXIiOiJ1cGJvdW5kIiwibmFtZXNwYWNlIjoidmlzaXRvcnMiLCJleHRlbnNpb25zIjpbeyJuYW1lIjoic3BhY2VzLnVwYm91bmQuaW8vc3BhY2UiLCJleHRlbnNpb24iOnsiYXBpVmVyc2lvbiI6InVwYm91bmQuaW8vdjFhbHBoYTEiLCJraW5kIjoiU3BhY2VFeHRlbnNpb24iLCJzcGVjIjp7ImNsb3VkIjp7Im9yZ2FuaXphdGlvbiI6ImFjbWUifX19fV19fV0sInVzZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsInVzZXIiOnsiZXhlYyI6eyJhcGlWZXJzaW9uIjoiY2xpZW50LmF1dGhlbnRpY2F0aW9uLms4cy5pby92MSIsImNvbW1hbmQiOiJ1cCIsImFyZ3MiOlsib3JnYW5pemF0aW9uIiwidG9rZW4iXSwiZW52IjpbeyJuYW1lIjoiT1JHQU5JWkFUSU9OIiwidmFsdWUiOiJhY21lIn0seyJuYW1lIjoiVVBfUFJPRklMRSIsInZhbHVlIjoiZGVmYXVsdCJ9XSwiaW50ZXJhY3RpdmVNb2RlIjoiSWZBdmFpbGFibGUiLCJwcm92aWRlQ2x1c3RlckluZm8iOmZhbHNlfX19XX0="},"kind":"Secret","metadata":{"name":"visitors-group-kubeconfig","namespace":"apps"}}'}, creationTimestamp: "2200-01-01T00:00:09Z", managedFields: [{fieldsType: FieldsV1, fieldsV1: {'f:data': {'f:kubeconfig': {}}}, manager: provider-kubernetes, operation: Update}], name: visitors-group-kubeconfig, namespace: apps, resourceVersion: "170", uid: 5e0e1aab-6ac8-ad7b-f791-b0cb8ce43985}, type: Opaque}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  annotations: {crossplane.io/composition-resource-name: guest-ctp}
  creationTimestamp: "2200-01-01T00:00:08Z"
  finalizers: [in-use.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: guest}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:credentials': {'f:secretRef': {'f:key': {}, 'f:name': {}, 'f:namespace': {}}, 'f:source': {}}, 'f:identity': {'f:secretRef': {'f:key': {}, 'f:name': {}, 'f:namespace': {}}, 'f:source': {}, 'f:type': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: guest-ctp
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: guest, uid: cb929076-c3e9-b36b-1d58-9fe76cbe4179}]
  uid: f8aea39d-108a-25ee-0ba9-3487d33bf2b6
spec:
  credentials: {secretRef: {key: kubeconfig, name: guest-ctp-kubeconfig, namespace: apps}, source: Secret}
  identity: {secretRef: {key: token, name: space-token, namespace: default}, source: Secret, type: UpboundTokens}
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  annotations: {crossplane.io/composition-resource-name: visitors-group}
  creationTimestamp: "2200-01-01T00:00:08Z"
  finalizers: [in-use.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: guest}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:credentials': {'f:secretRef': {'f:key': {}, 'f:name': {}, 'f:namespace': {}}, 'f:source': {}}, 'f:identity': {'f:secretRef': {'f:key': {}, 'f:name': {}, 'f:namespace': {}}, 'f:source': {}, 'f:type': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: visitors-group
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: guest, uid: cb929076-c3e9-b36b-1d58-9fe76cbe4179}]
  uid: 9d2a5c92-3d0b-50c4-85ab-f59a827d1e1b
spec:
  credentials: {secretRef: {key: kubeconfig, name: visitors-group-kubeconfig, namespace: apps}, source: Secret}
  identity: {secretRef: {key: token, name: space-token, namespace: default}, source: Secret, type: UpboundTokens}
status:
  users: 4
---
apiVersion: m.upbound.io/v1alpha1
kind: ProviderConfig
metadata:
  annotations: {crossplane.io/composition-resource-name: visitors-upbound}
  creationTimestamp: "2200-01-01T00:00:08Z"
  finalizers: [in-use.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: guest}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:credentials': {'f:secretRef': {'f:key': {}, 'f:name': {}, 'f:namespace': {}}, 'f:source': {}}, 'f:organization': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: visitors-upbound
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: guest, uid: cb929076-c3e9-b36b-1d58-9fe76cbe4179}]
  uid: dc0d28b6-abec-c8bf-b518-70374542baa9
spec:
  credentials: {secretRef: {key: token, name: space-token, namespace: default}, source: Secret}
  organization: acme
status:
  users: 4
---
apiVersion: iam.m.upbound.io/v1alpha1
kind: Robot
metadata:
  annotations: {crossplane.io/composition-resource-name: envRobot, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: 15056d48-bd51-4048-b4a6-38b05db1e157}
  creationTimestamp: "2200-01-01T00:00:08Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: guest}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:description': {}, 'f:name': {}, 'f:owner': {'f:name': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: visitors-robot
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: guest, uid: cb929076-c3e9-b36b-1d58-9fe76cbe4179}]
  uid: 6b694c31-6998-e0f9-f0d0-c2bb2328a2b9
spec:
  forProvider: {description: Robot for visitors, name: visitors-bot, owner: {name: acme}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: visitors-upbound}
status:
  atProvider: {id: 15056d48-bd51-4048-b4a6-38b05db1e157}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: iam.m.upbound.io/v1alpha1
kind: RobotTeamMembership
metadata:
  annotations: {crossplane.io/composition-resource-name: envRobotTeamMembership, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z"}
  creationTimestamp: "2200-01-01T00:00:08Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 2
  labels: {crossplane.io/composite: guest}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:robotIdRef': {'f:name': {}}, 'f:teamIdRef': {'f:name': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: visitors-robot-team-membership
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: guest, uid: cb929076-c3e9-b36b-1d58-9fe76cbe4179}]
  uid: e5afbe8f-4d92-6b49-0e9e-3bcf950c64df
spec:
  forProvider: {robotId: 15056d48-bd51-4048-b4a6-38b05db1e157, robotIdRef: {name: visitors-robot}, teamId: 5f0c1d2e-3a4b-4c5d-8e6f-7a8b9c0d1e2f, teamIdRef: {name: visitors-team}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: visitors-upbound}
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: v1
data:
  id: YzljYTZkN2EtZmZhYi00YTUzLWIxYjAtYzBkZjU3YmY5YWEz
  token: ZXlKaGJHY2lPaUpTVXpJMU5pSXNJblI1Y0NJNklrcFhWQ0o5LmV5SnFkR2tpT2lKak9XTmhObVEzWVMxbVptRmlMVFJoTlRNdFlqRmlNQzFqTUdSbU5UZGlaamxoWVRNaWZRLjJjOUR3ZWpucmxjTmlrRlNNRzF3UlZHNzB0NkgySVVi
kind: Secret
metadata:
  creationTimestamp: "2200-01-01T00:00:09Z"
  name: visitors-robot-token
  namespace: apps
  ownerReferences: [{apiVersion: iam.m.upbound.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: Token, name: visitors-robot-token, uid: d898915e-0e67-4a3e-82d5-b33bd4346325}]
  uid: e2cb146c-9913-e4b9-8f82-1fb66a420ce7
type: connection.crossplane.io/v1alpha1
---
apiVersion: iam.m.upbound.io/v1alpha1
kind: Team
metadata:
  annotations: {crossplane.io/composition-resource-name: envTeam, crossplane.io/external-name: 5f0c1d2e-3a4b-4c5d-8e6f-7a8b9c0d1e2f}
  creationTimestamp: "2200-01-01T00:00:08Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: guest}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}, 'f:crossplane.io/external-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:name': {}, 'f:organizationName': {}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: visitors-team
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: guest, uid: cb929076-c3e9-b36b-1d58-9fe76cbe4179}]
  uid: b2e2c3ae-9e26-a206-aa36-6f96a26a9dbe
spec:
  forProvider: {name: visitors-team, organizationName: acme}
  managementPolicies: [Create, Observe, Update, LateInitialize]
  providerConfigRef: {kind: ProviderConfig, name: visitors-upbound}
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: iam.m.upbound.io/v1alpha1
kind: Token
metadata:
  annotations: {crossplane.io/composition-resource-name: envRobotToken, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: c9ca6d7a-ffab-4a53-b1b0-c0df57bf9aa3}
  creationTimestamp: "2200-01-01T00:00:08Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 2
  labels: {crossplane.io/composite: guest}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:name': {}, 'f:owner': {'f:idRef': {'f:name': {}}, 'f:type': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: visitors-robot-token
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: guest, uid: cb929076-c3e9-b36b-1d58-9fe76cbe4179}]
  uid: d898915e-0e67-4a3e-82d5-b33bd4346325
spec:
  forProvider: {name: visitors, owner: {id: 15056d48-bd51-4048-b4a6-38b05db1e157, idRef: {name: visitors-robot}, type: robots}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: visitors-upbound}
  writeConnectionSecretToRef: {name: visitors-robot-token}
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations: {crossplane.io/composition-resource-name: envCtpUsage}
  creationTimestamp: "2200-01-01T00:00:08Z"
  finalizers: [usage.apiextensions.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: guest}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:by': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:of': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:replayDeletion': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: guest-ctp-kubeconfig
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: guest, uid: cb929076-c3e9-b36b-1d58-9fe76cbe4179}, {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, name: guest-ctp, uid: f8aea39d-108a-25ee-0ba9-3487d33bf2b6}]
  uid: 61e8962b-f8f1-ce12-7100-c9154e566d11
spec:
  by: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, resourceRef: {name: guest-ctp}}
  of: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: guest-ctp-kubeconfig}}
  replayDeletion: true
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations: {crossplane.io/composition-resource-name: envGroupUsage}
  creationTimestamp: "2200-01-01T00:00:08Z"
  finalizers: [usage.apiextensions.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: guest}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:by': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:of': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:replayDeletion': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: visitors-group-kubeconfig
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: guest, uid: cb929076-c3e9-b36b-1d58-9fe76cbe4179}, {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, name: visitors-group, uid: 9d2a5c92-3d0b-50c4-85ab-f59a827d1e1b}]
  uid: 32b6dc6d-173a-bf27-d293-f41fd157bedf
spec:
  by: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, resourceRef: {name: visitors-group}}
  of: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: visitors-group-kubeconfig}}
  replayDeletion: true
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}]
