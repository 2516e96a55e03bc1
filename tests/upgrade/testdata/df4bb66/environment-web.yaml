apiVersion: sa.upbound.io/v1
kind: Environment
metadata:
  creationTimestamp: "2200-01-01T00:00:00Z"
  generation: 5
  name: web
  namespace: apps
  uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2
spec:
  crossplane:
    resourceRefs:
      - {apiVersion: iam.aws.m.upbound.io/v1beta1, kind: OpenIDConnectProvider, name: acme-platform-apps-web-web-oidc-provider}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: web-c625005fa5c1}
      - {apiVersion: protection.crossplane.io/v1beta1, kind: Usage, name: web-c625005fa5c1-usage}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: web-291571a2afe9}
      - {apiVersion: protection.crossplane.io/v1beta1, kind: Usage, name: web-291571a2afe9-usage}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: web-ctp}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: web-ctp-argocd-secret}
      - {apiVersion: protection.crossplane.io/v1beta1, kind: Usage, name: web-ctp-usage}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: web-ctp-kubeconfig}
      - {apiVersion: protection.crossplane.io/v1beta1, kind: Usage, name: web-ctp-kubeconfig}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: platform-apps-web}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: platform-apps-web-group-kubeconfig}
      - {apiVersion: protection.crossplane.io/v1beta1, kind: Usage, name: platform-apps-web-group-kubeconfig}
      - {apiVersion: iam.m.upbound.io/v1alpha1, kind: Robot, name: platform-apps-web-robot}
      - {apiVersion: iam.m.upbound.io/v1alpha1, kind: RobotTeamMembership, name: platform-apps-web-robot-team-membership}
      - {apiVersion: iam.m.upbound.io/v1alpha1, kind: Token, name: platform-apps-web-robot-token}
      - {apiVersion: iam.m.upbound.io/v1alpha1, kind: Team, name: platform-apps-web-team}
      - {apiVersion: iam.aws.m.upbound.io/v1beta1, kind: Role, name: acme-platform-apps-web-web-admin}
      - {apiVersion: iam.aws.m.upbound.io/v1beta1, kind: RolePolicyAttachment, name: acme-platform-apps-web-web-admin}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: web-observed-access-token-observed}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: web-bootstrap-ctp-kubeconfig-observed}
      - {apiVersion: aws.m.upbound.io/v1beta1, kind: ProviderConfig, name: platform-apps-web}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, name: platform-apps-web-group}
      - {apiVersion: m.upbound.io/v1alpha1, kind: ProviderConfig, name: platform-apps-web-upbound}
      - {apiVersion: sa.upbound.io/v1, kind: SharedAWSSecret, name: web-shared-secret}
      - {apiVersion: protection.crossplane.io/v1beta1, kind: Usage, name: platform-apps-web-secrets-read-access-key-usage}
      - {apiVersion: protection.crossplane.io/v1beta1, kind: Usage, name: web-ses-usage}
      - {apiVersion: protection.crossplane.io/v1beta1, kind: Usage, name: web-sss-usage}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: web-space-kubeconfig}
      - {apiVersion: protection.crossplane.io/v1beta1, kind: Usage, name: web-space-kubeconfig}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: platform-apps-web-admin-binding}
      - {apiVersion: protection.crossplane.io/v1beta1, kind: Usage, name: platform-apps-web-admin-binding-usage}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, name: web-ctp}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, name: web-space}
  parameters:
    aws:
      accountId: "123456789012"
      credsSecretRef: {name: aws-keys}
      providerRole: {}
      region: eu-west-1
      sharedSecret: {}
    deletionPolicy: Orphan
    upbound:
      createArgoSecret: true
      createCtp: true
      createGroup: true
      initKubeconfigSecretRef: {key: kubeconfig, name: space-kubeconfig, namespace: default}
      initProviderConfigName: bootstrap-ctp
      secretSync: [{destRef: {name: pull-creds, namespace: crossplane-system}, sourceRef: {name: pull-creds}}, {destRef: {name: robot}, sourceRef: {name: platform-apps-web-robot-token}}]
      teamWithRobot: {}
      tokenSecretRef: {key: token, name: space-token, namespace: default}
status:
  aws: {roleArn: 'arn:aws:iam::123456789012:role/acme-platform-apps-web-web-admin'}
  conditions:
    - {observedGeneration: 5, status: "True", type: Synced}
    - {observedGeneration: 5, status: "True", type: Ready}
    - {message: everything is composed and ready, observedGeneration: 5, reason: Available, status: "True", type: Composed}
  upbound: {bootstrapCtp: bootstrap, bootstrapGroup: platform, controlPlaneUrl: 'https://eu.example.com/apis/spaces.upbound.io/v1beta1/namespaces/platform-apps-web/controlplanes/web/k8s', group: platform-apps-web, org: acme, space: eu-1, spaceHost: eu.example.com, teamId: cddf483d-3d31-4764-a8f7-57ade4ae26a5, tls: {caData: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSENNSFlDQVFFd0JRWURLMlZ3TUEweEN6QUpCZ05WQkFNTUFtTmhNQ0FYRFRJM01ERXdNakV6TlRJd00xb1kKRHpJeE1qWXhNakE1TVRNMU1qQXpXakFOTVFzd0NRWURWUVFEREFKallUQXFNQVVHQXl0bGNBTWhBRnB1VC8zNgpvV3hldVNoSXVFVERZcElXS2dVZ1ZkZmtUL2ZhRElmQ3dsV05NQVVHQXl0bGNBTkJBTUJNWEFnMzNqMjdrc09XCmJhU0pIY09RaTF4UmVBUUFzMDY1VmI3MFV1ZnNYVjVaS0lkZWZGaVdMeEM3ZytxSHRPYXkvNElqdUlGcWhEckoKblF3djN3WT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=, insecure: false}}
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: AccessKey
metadata:
  annotations: {crossplane.io/composition-resource-name: iamUserAccessKey, crossplane.io/external-create-succeeded: "2200-01-01T00:00:10Z", crossplane.io/external-name: AKIANIJZAN7GLTD3WVYZ}
  creationTimestamp: "2200-01-01T00:00:09Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 3
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:userSelector': {'f:matchControllerRef': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: web-shared-secret-acme-platform-apps-web-web-config-secrets-read
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: SharedAWSSecret, name: web-shared-secret, uid: 2b0ee070-9170-986b-570e-f9ecb510fb6c}]
  uid: 94079b34-0a5a-7ced-bf7c-62237e09205f
spec:
  forProvider: {status: Active, user: web-shared-secret-acme-platform-apps-web-web-config-secrets-read, userRef: {name: web-shared-secret-acme-platform-apps-web-web-config-secrets-read}, userSelector: {matchControllerRef: true}}
  managementPolicies: [Create, Observe, Update, LateInitialize]
  providerConfigRef: {kind: ProviderConfig, name: platform-apps-web}
  writeConnectionSecretToRef: {name: platform-apps-web-secrets-read-access-key}
status:
  atProvider: {id: AKIANIJZAN7GLTD3WVYZ, status: Active, user: web-shared-secret-acme-platform-apps-web-web-config-secrets-read}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:10Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}, {lastTransitionTime: "2200-01-01T00:00:10Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: envGroup, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: platform-apps-web}
  creationTimestamp: "2200-01-01T00:00:06Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:kind': {}, 'f:metadata': {'f:labels': {'f:spaces.upbound.io/group': {}}, 'f:name': {}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: platform-apps-web
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}]
  uid: 3667280c-761e-900f-081c-88d600391186
spec:
  forProvider: {manifest: {apiVersion: v1, kind: Namespace, metadata: {labels: {spaces.upbound.io/group: "true"}, name: platform-apps-web}}}
  managementPolicies: [Create, Observe, Update, LateInitialize]
  providerConfigRef: {kind: ProviderConfig, name: web-space}
status:
  atProvider: {manifest: {apiVersion: v1, kind: Namespace, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","kind":"Namespace","metadata":{"labels":{"spaces.upbound.io/group":"true"},"name":"platform-apps-web"}}'}, creationTimestamp: "2200-01-01T00:00:09Z", labels: {spaces.upbound.io/group: "true"}, name: platform-apps-web, resourceVersion: "203", uid: 6d39e444-9cda-d029-41c7-272044ef4cf6}}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}, {lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: teamAdminBinding, crossplane.io/external-create-succeeded: "2200-01-01T00:00:10Z", crossplane.io/external-name: platform-apps-web-admin-binding}
  creationTimestamp: "2200-01-01T00:00:09Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}, 'f:spec': {'f:object': {'f:apiGroup': {}, 'f:name': {}, 'f:resource': {}}, 'f:subjects': {}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: platform-apps-web-admin-binding
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}]
  uid: d166ea22-1d79-4101-9440-5aed3c653765
spec:
  forProvider: {manifest: {apiVersion: authorization.spaces.upbound.io/v1alpha1, kind: ObjectRoleBinding, metadata: {name: platform-apps-web-admin-binding, namespace: platform-apps-web}, spec: {object: {apiGroup: core, name: platform-apps-web, resource: namespaces}, subjects: [{kind: UpboundTeam, name: cddf483d-3d31-4764-a8f7-57ade4ae26a5, role: admin}]}}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: web-space}
status:
  atProvider: {manifest: {apiVersion: authorization.spaces.upbound.io/v1alpha1, kind: ObjectRoleBinding, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"authorization.spaces.upbound.io/v1alpha1","kind":"ObjectRoleBinding","metadata":{"name":"platform-apps-web-admin-binding","namespace":"platform-apps-web"},"spec":{"object":{"apiGroup":"core","name":"platform-apps-web","resource":"namespaces"},"subjects":[{"kind":"UpboundTeam","name":"cddf483d-3d31-4764-a8f7-57ade4ae26a5","role":"admin"}]}}'}, creationTimestamp: "2200-01-01T00:00:10Z", generation: 1, name: platform-apps-web-admin-binding, namespace: platform-apps-web, resourceVersion: "269", uid: 834bc008-f45b-eb57-bcd6-60372d6d61cf}, spec: {object: {apiGroup: core, name: platform-apps-web, resource: namespaces}, subjects: [{kind: UpboundTeam, name: cddf483d-3d31-4764-a8f7-57ade4ae26a5, role: admin}]}}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:10Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:10Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: envGroupKubeconfig, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: platform-apps-web-group-kubeconfig, sa.upbound.io/claimed-by: Environment apps/web, sa.upbound.io/claims: group platform-apps-web}
  creationTimestamp: "2200-01-01T00:00:06Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: web, sa.upbound.io/claim-scope: cb9ffa16aa}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}, 'f:sa.upbound.io/claimed-by': {}, 'f:sa.upbound.io/claims': {}}, 'f:labels': {'f:crossplane.io/composite': {}, 'f:sa.upbound.io/claim-scope': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:data': {'f:kubeconfig': {}}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: platform-apps-web-group-kubeconfig
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}]
  uid: 5ca7aa50-c0fe-5f4b-6f0a-0e11e405b965
spec:
  forProvider: {manifest: {apiVersion: v1, data: {kubeconfig: eyJhcGlWZXJzaW9uIjoidjEiLCJraW5kIjoiQ29uZmlnIiwiY3VycmVudC1jb250ZXh0IjoidXBib3VuZCIsImNsdXN0ZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsImNsdXN0ZXIiOnsic2VydmVyIjoiaHR0cHM6Ly9ldS5leGFtcGxlLmNvbSIsImNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhIjoiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNFTk5TRmxEUVZGRmQwSlJXVVJMTWxaM1RVRXdlRU42UVVwQ1owNVdRa0ZOVFVGdFRtaE5RMEZZUkZSSk0wMUVSWGROYWtWNlRsUkpkMDB4YjFrS1JIcEplRTFxV1hoTmFrRTFUVlJOTVUxcVFYcFhha0ZPVFZGemQwTlJXVVJXVVZGRVJFRkthbGxVUVhGTlFWVkhRWGwwYkdOQlRXaEJSbkIxVkM4ek5ncHZWM2hsZFZOb1NYVkZWRVJaY0VsWFMyZFZaMVprWm10VUwyWmhSRWxtUTNkc1YwNU5RVlZIUVhsMGJHTkJUa0pCVFVKTldFRm5Nek5xTWpkcmMwOVhDbUpoVTBwSVkwOVJhVEY0VW1WQlVVRnpNRFkxVm1JM01GVjFabk5ZVmpWYVMwbGtaV1pHYVZkTWVFTTNaeXR4U0hSUFlYa3ZORWxxZFVsR2NXaEVja29LYmxGM2RqTjNXVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89In19XSwiY29udGV4dHMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwiY29udGV4dCI6eyJjbHVzdGVyIjoidXBib3VuZCIsInVzZXIiOiJ1cGJvdW5kIiwibmFtZXNwYWNlIjoicGxhdGZvcm0tYXBwcy13ZWIiLCJleHRlbnNpb25zIjpbeyJuYW1lIjoic3BhY2VzLnVwYm91bmQuaW8vc3BhY2UiLCJleHRlbnNpb24iOnsiYXBpVmVyc2lvbiI6InVwYm91bmQuaW8vdjFhbHBoYTEiLCJraW5kIjoiU3BhY2VFeHRlbnNpb24iLCJzcGVjIjp7ImNsb3VkIjp7Im9yZ2FuaXphdGlvbiI6ImFjbWUifX19fV19fV0sInVzZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsInVzZXIiOnsiZXhlYyI6eyJhcGlWZXJzaW9uIjoiY2xpZW50LmF1dGhlbnRpY2F0aW9uLms4cy5pby92MSIsImNvbW1hbmQiOiJ1cCIsImFyZ3MiOlsib3JnYW5pemF0aW9uIiwidG9rZW4iXSwiZW52IjpbeyJuYW1lIjoiT1JHQU5JWkFUSU9OIiwidmFsdWUiOiJhY21lIn0seyJuYW1lIjoiVVBfUFJPRklMRSIsInZhbHVlIjoiZGVmYXVsdCJ9XSwiaW50ZXJhY3RpdmVNb2RlIjoiSWZBdmFpbGFibGUiLCJwcm92aWRlQ2x1c3RlckluZm8iOmZhbHNlfX19XX0=}, kind: Secret, metadata: {name: platform-apps-web-group-kubeconfig, namespace: apps}}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: bootstrap-ctp}
status:
  atProvider: {manifest: {apiVersion: v1, data: {kubeconfig: eyJhcGlWZXJzaW9uIjoidjEiLCJraW5kIjoiQ29uZmlnIiwiY3VycmVudC1jb250ZXh0IjoidXBib3VuZCIsImNsdXN0ZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsImNsdXN0ZXIiOnsic2VydmVyIjoiaHR0cHM6Ly9ldS5leGFtcGxlLmNvbSIsImNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhIjoiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNFTk5TRmxEUVZGRmQwSlJXVVJMTWxaM1RVRXdlRU42UVVwQ1owNVdRa0ZOVFVGdFRtaE5RMEZZUkZSSk0wMUVSWGROYWtWNlRsUkpkMDB4YjFrS1JIcEplRTFxV1hoTmFrRTFUVlJOTVUxcVFYcFhha0ZPVFZGemQwTlJXVVJXVVZGRVJFRkthbGxVUVhGTlFWVkhRWGwwYkdOQlRXaEJSbkIxVkM4ek5ncHZWM2hsZFZOb1NYVkZWRVJaY0VsWFMyZFZaMVprWm10VUwyWmhSRWxtUTNkc1YwNU5RVlZIUVhsMGJHTkJUa0pCVFVKTldFRm5Nek5xTWpkcmMwOVhDbUpoVTBwSVkwOVJhVEY0VW1WQlVVRnpNRFkxVm1JM01GVjFabk5ZVmpWYVMwbGtaV1pHYVZkTWVFTTNaeXR4U0hSUFlYa3ZORWxxZFVsR2NXaEVja29LYmxGM2RqTjNXVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89In19XSwiY29udGV4dHMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwiY29udGV4dCI6eyJjbHVzdGVyIjoidXBib3VuZCIsInVzZXIiOiJ1cGJvdW5kIiwibmFtZXNwYWNlIjoicGxhdGZvcm0tYXBwcy13ZWIiLCJleHRlbnNpb25zIjpbeyJuYW1lIjoic3BhY2VzLnVwYm91bmQuaW8vc3BhY2UiLCJleHRlbnNpb24iOnsiYXBpVmVyc2lvbiI6InVwYm91bmQuaW8vdjFhbHBoYTEiLCJraW5kIjoiU3BhY2VFeHRlbnNpb24iLCJzcGVjIjp7ImNsb3VkIjp7Im9yZ2FuaXphdGlvbiI6ImFjbWUifX19fV19fV0sInVzZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsInVzZXIiOnsiZXhlYyI6eyJhcGlWZXJzaW9uIjoiY2xpZW50LmF1dGhlbnRpY2F0aW9uLms4cy5pby92MSIsImNvbW1hbmQiOiJ1cCIsImFyZ3MiOlsib3JnYW5pemF0aW9uIiwidG9rZW4iXSwiZW52IjpbeyJuYW1lIjoiT1JHQU5JWkFUSU9OIiwidmFsdWUiOiJhY21lIn0seyJuYW1lIjoiVVBfUFJPRklMRSIsInZhbHVlIjoiZGVmYXVsdCJ9XSwiaW50ZXJhY3RpdmVNb2RlIjoiSWZBdmFpbGFibGUiLCJwcm92aWRlQ2x1c3RlckluZm8iOmZhbHNlfX19XX0=}, kind: Secret, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","data":{"kubeconfig":"eyJhcGlWZXJzaW9uIjoidjEiLCJraW5kIjoiQ29uZmlnIiwiY3VycmVudC1jb250ZXh0IjoidXBib3VuZCIsImNsdXN0ZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsImNsdXN0ZXIiOnsic2VydmVyIjoiaHR0cHM6Ly9ldS5leGFtcGxlLmNvbSIsImNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhIjoiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNFTk5TRmxEUVZGRmQwSlJXVVJMTWxaM1RVRXdlRU42UVVwQ1owNVdRa0ZOVFVGdFRtaE5RMEZZUkZSSk0wMUVSWGROYWtWNlRsUkpkMDB4YjFrS1JIcEplRTFxV1hoTmFrRTFUVlJOTVUxcVFYcFhha0ZPVFZGemQwTlJXVVJXVVZGRVJFRkthbGxVUVhGTlFWVkhRWGwwYkdOQlRXaEJSbkIxVkM4ek5ncHZWM2hsZFZOb1NYVkZWRVJaY0VsWFMyZFZaMVprWm10VUwyWmhSRWxtUTNkc1YwNU5RVlZIUVhsMGJHTkJUa0pCVFVKTldFRm5Nek5xTWpkcmMwOVhDbUpoVTBwSVkwOVJhVEY0VW1WQlVVRnpNRFkxVm1JM01GVjFabk5ZVmpWYVMwbGtaV1pHYVZkTWVFTTNaeXR4U0hSUFlYa3ZORWxxZFVsR2NXaEVja29LYmxGM2RqTjNXVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89In19XSwiY29udGV4dHMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwiY29udGV4dCI6eyJjbHVzdGVyIjoidXBib3VuZCIsInVzZXIiOiJ1cGJvdW5kIiwibmFtZXNwYWNlIjoicGxhdGZvcm0tYXBwcy13ZWIiLCJleHRlbnNpb25zIjpbeyJuYW1lIjoic3BhY2VzLnVwYm91bmQuaW8vc3BhY2UiLCJleHRlbnNpb24iOnsiYXBpVmVyc2lvbiI6InVwYm91bmQuaW8vdjFhbHBoYTEiLCJraW5kIjoiU3BhY2VFeHRlbnNpb24iLCJzcGVjIjp7ImNsb3VkIjp7Im9yZ2FuaXphdGlvbiI6ImFjbWUifX19fV19fV0sInVzZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsInVzZXIiOnsiZXhlYyI6eyJhcGlWZXJzaW9uIjoiY2xpZW50LmF1dGhlbnRpY2F0aW9uLms4cy5pby92MSIsImNvbW1hbmQiOiJ1cCIsImFyZ3MiOlsib3JnYW5pemF0aW9uIiwidG9rZW4iXSwiZW52IjpbeyJuYW1lIjoiT1JHQU5JWkFUSU9OIiwidmFsdWUiOiJhY21lIn0seyJuYW1lIjoiVVBfUFJPRklMRSIsInZhbHVlIjoiZGVmYXVsdCJ9XSwiaW50ZXJhY3RpdmVNb2RlIjoiSWZBdmFpbGFibGUiLCJwcm92aWRlQ2x1c3RlckluZm8iOmZhbHNlfX19XX0="},"kind":"Secret","metadata":{"name":"platform-apps-web-group-kubeconfig","namespace":"apps"}}'}, creationTimestamp: "2200-01-01T00:00:09Z", managedFields: [{fieldsType: FieldsV1, fieldsV1: {'f:data': {'f:kubeconfig': {}}}, manager: provider-kubernetes, operation: Update}], name: platform-apps-web-group-kubeconfig, namespace: apps, resourceVersion: "115", uid: 7f8f0475-91cb-b25b-8644-99f3f6c85cab}, type: Opaque}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: envIamUserKeySecret, crossplane.io/external-create-succeeded: "2200-01-01T00:00:10Z", crossplane.io/external-name: platform-apps-web-secrets-read-access-key, sa.upbound.io/claimed-by: SharedAWSSecret apps/web-shared-secret, sa.upbound.io/claims: 'Secret platform-apps-web/platform-apps-web-secrets-read-access-key,SharedSecretStore platform-apps-web/web,SharedExternalSecret platform-apps-web/web,local Secret apps/platform-apps-web-secrets-read-access-key'}
  creationTimestamp: "2200-01-01T00:00:09Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 2
  labels: {crossplane.io/composite: web, sa.upbound.io/claim-scope: 76667e57df}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}, 'f:sa.upbound.io/claimed-by': {}, 'f:sa.upbound.io/claims': {}}, 'f:labels': {'f:crossplane.io/composite': {}, 'f:sa.upbound.io/claim-scope': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:references': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: platform-apps-web-secrets-read-access-key
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: SharedAWSSecret, name: web-shared-secret, uid: 2b0ee070-9170-986b-570e-f9ecb510fb6c}]
  uid: 066b3cc5-13ac-7bdc-e399-e30ae39c135c
spec:
  forProvider: {manifest: {apiVersion: v1, data: {attribute.secret: dG0wb3dyUXMzMUdIU1o2TWRmYkYyZ0liajd1N2ZreEFSQlQ5N1hTTg==, password: dG0wb3dyUXMzMUdIU1o2TWRmYkYyZ0liajd1N2ZreEFSQlQ5N1hTTg==, username: QUtJQU5JSlpBTjdHTFREM1dWWVo=}, kind: Secret, metadata: {name: platform-apps-web-secrets-read-access-key, namespace: platform-apps-web}}}
  managementPolicies: [Create, Observe, Update, LateInitialize]
  providerConfigRef: {kind: ProviderConfig, name: platform-apps-web-group}
  references: [{patchesFrom: {apiVersion: v1, fieldPath: data, kind: Secret, name: platform-apps-web-secrets-read-access-key, namespace: apps}, toFieldPath: data}]
status:
  atProvider: {manifest: {apiVersion: v1, data: {attribute.secret: dG0wb3dyUXMzMUdIU1o2TWRmYkYyZ0liajd1N2ZreEFSQlQ5N1hTTg==, password: dG0wb3dyUXMzMUdIU1o2TWRmYkYyZ0liajd1N2ZreEFSQlQ5N1hTTg==, username: QUtJQU5JSlpBTjdHTFREM1dWWVo=}, kind: Secret, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","data":{"attribute.secret":"dG0wb3dyUXMzMUdIU1o2TWRmYkYyZ0liajd1N2ZreEFSQlQ5N1hTTg==","password":"dG0wb3dyUXMzMUdIU1o2TWRmYkYyZ0liajd1N2ZreEFSQlQ5N1hTTg==","username":"QUtJQU5JSlpBTjdHTFREM1dWWVo="},"kind":"Secret","metadata":{"name":"platform-apps-web-secrets-read-access-key","namespace":"platform-apps-web"}}'}, creationTimestamp: "2200-01-01T00:00:10Z", managedFields: [{fieldsType: FieldsV1, fieldsV1: {'f:data': {'f:attribute.secret': {}, 'f:password': {}, 'f:username': {}}}, manager: provider-kubernetes, operation: Update}], name: platform-apps-web-secrets-read-access-key, namespace: platform-apps-web, resourceVersion: "318", uid: ae536984-d8cf-5d58-5b44-8cb4a06b2eeb}, type: Opaque}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:10Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}, {lastTransitionTime: "2200-01-01T00:00:10Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: apps-pull-creds-to-crossplane-system-pull-creds-syncedSecret, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: web-291571a2afe9}
  creationTimestamp: "2200-01-01T00:00:06Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generateName: web-
  generation: 2
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:references': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: web-291571a2afe9
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}]
  uid: 3e05f8ed-56f9-1af0-c575-c388930a41f9
spec:
  forProvider: {manifest: {apiVersion: v1, data: {password: bWFkZS11cC1wdWxsLXBhc3N3b3Jk, user: bWFkZS11cC1wdWxsLXVzZXI=}, kind: Secret, metadata: {name: pull-creds, namespace: crossplane-system}, type: Opaque}}
  managementPolicies: [Create, Observe, Update, LateInitialize]
  providerConfigRef: {kind: ProviderConfig, name: web-ctp}
  references: [{patchesFrom: {apiVersion: v1, fieldPath: data, kind: Secret, name: pull-creds, namespace: apps}, toFieldPath: data}, {patchesFrom: {apiVersion: v1, fieldPath: type, kind: Secret, name: pull-creds, namespace: apps}, toFieldPath: type}]
status:
  atProvider: {manifest: {apiVersion: v1, data: {password: bWFkZS11cC1wdWxsLXBhc3N3b3Jk, user: bWFkZS11cC1wdWxsLXVzZXI=}, kind: Secret, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","data":{"password":"bWFkZS11cC1wdWxsLXBhc3N3b3Jk","user":"bWFkZS11cC1wdWxsLXVzZXI="},"kind":"Secret","metadata":{"name":"pull-creds","namespace":"crossplane-system"},"type":"Opaque"}'}, creationTimestamp: "2200-01-01T00:00:09Z", managedFields: [{fieldsType: FieldsV1, fieldsV1: {'f:data': {'f:password': {}, 'f:user': {}}}, manager: provider-kubernetes, operation: Update}], name: pull-creds, namespace: crossplane-system, resourceVersion: "233", uid: 9f6da43d-9999-cc24-85b3-1f34a7f21d3d}, type: Opaque}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}, {lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: observedCtpKubeconfig, crossplane.io/external-name: web-bootstrap-ctp-kubeconfig-observed}
  creationTimestamp: "2200-01-01T00:00:05Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: web-bootstrap-ctp-kubeconfig-observed
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}]
  uid: 9e77e0f0-245a-1fa5-793b-d8ec2da0ec54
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
  annotations: {crossplane.io/composition-resource-name: apps-platform-apps-web-robot-token-to-default-robot-syncedSecret, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: web-c625005fa5c1}
  creationTimestamp: "2200-01-01T00:00:06Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generateName: web-
  generation: 2
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:references': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: web-c625005fa5c1
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}]
  uid: cb07c09c-f98f-0a91-07aa-d4f8b5d872a8
spec:
  forProvider: {manifest: {apiVersion: v1, data: {id: NTlkYzM5ZDctZDZmYi00YTQ2LWJjMzYtZDQzOTMzYmFhYTk1, token: ZXlKaGJHY2lPaUpTVXpJMU5pSXNJblI1Y0NJNklrcFhWQ0o5LmV5SnFkR2tpT2lJMU9XUmpNemxrTnkxa05tWmlMVFJoTkRZdFltTXpOaTFrTkRNNU16TmlZV0ZoT1RVaWZRLm5TRW40cFF2cE84NUJTSGNVRXhUYllSQ2Y2VWxlaVJz}, kind: Secret, metadata: {name: robot, namespace: default}, type: connection.crossplane.io/v1alpha1}}
  managementPolicies: [Create, Observe, Update, LateInitialize]
  providerConfigRef: {kind: ProviderConfig, name: web-ctp}
  references: [{patchesFrom: {apiVersion: v1, fieldPath: data, kind: Secret, name: platform-apps-web-robot-token, namespace: apps}, toFieldPath: data}, {patchesFrom: {apiVersion: v1, fieldPath: type, kind: Secret, name: platform-apps-web-robot-token, namespace: apps}, toFieldPath: type}]
status:
  atProvider: {manifest: {apiVersion: v1, data: {id: NTlkYzM5ZDctZDZmYi00YTQ2LWJjMzYtZDQzOTMzYmFhYTk1, token: ZXlKaGJHY2lPaUpTVXpJMU5pSXNJblI1Y0NJNklrcFhWQ0o5LmV5SnFkR2tpT2lJMU9XUmpNemxrTnkxa05tWmlMVFJoTkRZdFltTXpOaTFrTkRNNU16TmlZV0ZoT1RVaWZRLm5TRW40cFF2cE84NUJTSGNVRXhUYllSQ2Y2VWxlaVJz}, kind: Secret, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","data":{"id":"NTlkYzM5ZDctZDZmYi00YTQ2LWJjMzYtZDQzOTMzYmFhYTk1","token":"ZXlKaGJHY2lPaUpTVXpJMU5pSXNJblI1Y0NJNklrcFhWQ0o5LmV5SnFkR2tpT2lJMU9XUmpNemxrTnkxa05tWmlMVFJoTkRZdFltTXpOaTFrTkRNNU16TmlZV0ZoT1RVaWZRLm5TRW40cFF2cE84NUJTSGNVRXhUYllSQ2Y2VWxlaVJz"},"kind":"Secret","metadata":{"name":"robot","namespace":"default"},"type":"connection.crossplane.io/v1alpha1"}'}, creationTimestamp: "2200-01-01T00:00:09Z", managedFields: [{fieldsType: FieldsV1, fieldsV1: {'f:data': {'f:id': {}, 'f:token': {}}}, manager: provider-kubernetes, operation: Update}], name: robot, namespace: default, resourceVersion: "230", uid: e13ff383-3546-4609-deb6-21380bae4221}, type: connection.crossplane.io/v1alpha1}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}, {lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: ctp, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: web-ctp}
  creationTimestamp: "2200-01-01T00:00:06Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:kind': {}, 'f:metadata': {'f:annotations': {'f:proidc.cloud-spaces.upbound.io/group-scoped': {}}, 'f:name': {}, 'f:namespace': {}}, 'f:spec': {'f:class': {}, 'f:crossplane': {'f:autoUpgrade': {'f:channel': {}}}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:readiness': {'f:policy': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: web-ctp
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}]
  uid: fd1b0a5a-7ff1-174c-ee96-b08308dd35a9
spec:
  forProvider: {manifest: {apiVersion: spaces.upbound.io/v1beta1, kind: ControlPlane, metadata: {annotations: {proidc.cloud-spaces.upbound.io/group-scoped: "true"}, name: web, namespace: platform-apps-web}, spec: {class: default, crossplane: {autoUpgrade: {channel: Stable}}}}}
  managementPolicies: [Create, Observe, Update, LateInitialize]
  providerConfigRef: {kind: ProviderConfig, name: platform-apps-web-group}
  readiness: {policy: DeriveFromObject}
status:
  atProvider: {manifest: {apiVersion: spaces.upbound.io/v1beta1, kind: ControlPlane, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"spaces.upbound.io/v1beta1","kind":"ControlPlane","metadata":{"annotations":{"proidc.cloud-spaces.upbound.io/group-scoped":"true"},"name":"web","namespace":"platform-apps-web"},"spec":{"class":"default","crossplane":{"autoUpgrade":{"channel":"Stable"}}}}', proidc.cloud-spaces.upbound.io/group-scoped: "true"}, creationTimestamp: "2200-01-01T00:00:09Z", generation: 1, name: web, namespace: platform-apps-web, resourceVersion: "220", uid: fc4aa99b-bb07-cc10-d34b-3904620bcbe6}, spec: {class: default, crossplane: {autoUpgrade: {channel: Stable}}}, status: {conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}]}}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}, {lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: ctp-argocd, crossplane.io/external-create-succeeded: "2200-01-01T00:00:10Z", crossplane.io/external-name: web-ctp-argocd-secret}
  creationTimestamp: "2200-01-01T00:00:09Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:data': {'f:config': {}, 'f:name': {}, 'f:server': {}}, 'f:kind': {}, 'f:metadata': {'f:labels': {'f:argocd.argoproj.io/secret-type': {}}, 'f:name': {}, 'f:namespace': {}}, 'f:type': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: web-ctp-argocd-secret
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}]
  uid: 3dd0895f-4f4b-e2bd-f619-672a78c1f325
spec:
  forProvider: {manifest: {apiVersion: v1, data: {config: eyJleGVjUHJvdmlkZXJDb25maWciOnsiYXBpVmVyc2lvbiI6ImNsaWVudC5hdXRoZW50aWNhdGlvbi5rOHMuaW8vdjEiLCJjb21tYW5kIjoidXAiLCJhcmdzIjpbIm9yZyIsInRva2VuIl0sImVudiI6eyJPUkdBTklaQVRJT04iOiJhY21lIiwiVVBfVE9LRU4iOiJtYWRlLXVwLXBsYXRmb3JtLXRva2VuIn19LCJ0bHNDbGllbnRDb25maWciOnsiaW5zZWN1cmUiOmZhbHNlLCJjYURhdGEiOiJMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU0VOTlNGbERRVkZGZDBKUldVUkxNbFozVFVFd2VFTjZRVXBDWjA1V1FrRk5UVUZ0VG1oTlEwRllSRlJKTTAxRVJYZE5ha1Y2VGxSSmQwMHhiMWtLUkhwSmVFMXFXWGhOYWtFMVRWUk5NVTFxUVhwWGFrRk9UVkZ6ZDBOUldVUldVVkZFUkVGS2FsbFVRWEZOUVZWSFFYbDBiR05CVFdoQlJuQjFWQzh6TmdwdlYzaGxkVk5vU1hWRlZFUlpjRWxYUzJkVloxWmtabXRVTDJaaFJFbG1RM2RzVjA1TlFWVkhRWGwwYkdOQlRrSkJUVUpOV0VGbk16TnFNamRyYzA5WENtSmhVMHBJWTA5UmFURjRVbVZCVVVGek1EWTFWbUkzTUZWMVpuTllWalZhUzBsa1pXWkdhVmRNZUVNM1p5dHhTSFJQWVhrdk5FbHFkVWxHY1doRWNrb0tibEYzZGpOM1dUMEtMUzB0TFMxRlRrUWdRMFZTVkVsR1NVTkJWRVV0TFMwdExRbz0ifX0=, name: cGxhdGZvcm0tYXBwcy13ZWItd2Vi, server: aHR0cHM6Ly9ldS5leGFtcGxlLmNvbS9hcGlzL3NwYWNlcy51cGJvdW5kLmlvL3YxYmV0YTEvbmFtZXNwYWNlcy9wbGF0Zm9ybS1hcHBzLXdlYi9jb250cm9scGxhbmVzL3dlYi9rOHM=}, kind: Secret, metadata: {labels: {argocd.argoproj.io/secret-type: cluster}, name: platform-apps-web-web, namespace: argocd}, type: Opaque}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: bootstrap-ctp}
status:
  atProvider: {manifest: {apiVersion: v1, data: {config: eyJleGVjUHJvdmlkZXJDb25maWciOnsiYXBpVmVyc2lvbiI6ImNsaWVudC5hdXRoZW50aWNhdGlvbi5rOHMuaW8vdjEiLCJjb21tYW5kIjoidXAiLCJhcmdzIjpbIm9yZyIsInRva2VuIl0sImVudiI6eyJPUkdBTklaQVRJT04iOiJhY21lIiwiVVBfVE9LRU4iOiJtYWRlLXVwLXBsYXRmb3JtLXRva2VuIn19LCJ0bHNDbGllbnRDb25maWciOnsiaW5zZWN1cmUiOmZhbHNlLCJjYURhdGEiOiJMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU0VOTlNGbERRVkZGZDBKUldVUkxNbFozVFVFd2VFTjZRVXBDWjA1V1FrRk5UVUZ0VG1oTlEwRllSRlJKTTAxRVJYZE5ha1Y2VGxSSmQwMHhiMWtLUkhwSmVFMXFXWGhOYWtFMVRWUk5NVTFxUVhwWGFrRk9UVkZ6ZDBOUldVUldVVkZFUkVGS2FsbFVRWEZOUVZWSFFYbDBiR05CVFdoQlJuQjFWQzh6TmdwdlYzaGxkVk5vU1hWRlZFUlpjRWxYUzJkVloxWmtabXRVTDJaaFJFbG1RM2RzVjA1TlFWVkhRWGwwYkdOQlRrSkJUVUpOV0VGbk16TnFNamRyYzA5WENtSmhVMHBJWTA5UmFURjRVbVZCVVVGek1EWTFWbUkzTUZWMVpuTllWalZhUzBsa1pXWkdhVmRNZUVNM1p5dHhTSFJQWVhrdk5FbHFkVWxHY1doRWNrb0tibEYzZGpOM1dUMEtMUzB0TFMxRlRrUWdRMFZTVkVsR1NVTkJWRVV0TFMwdExRbz0ifX0=, name: cGxhdGZvcm0tYXBwcy13ZWItd2Vi, server: aHR0cHM6Ly9ldS5leGFtcGxlLmNvbS9hcGlzL3NwYWNlcy51cGJvdW5kLmlvL3YxYmV0YTEvbmFtZXNwYWNlcy9wbGF0Zm9ybS1hcHBzLXdlYi9jb250cm9scGxhbmVzL3dlYi9rOHM=}, kind: Secret, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","data":{"config":"eyJleGVjUHJvdmlkZXJDb25maWciOnsiYXBpVmVyc2lvbiI6ImNsaWVudC5hdXRoZW50aWNhdGlvbi5rOHMuaW8vdjEiLCJjb21tYW5kIjoidXAiLCJhcmdzIjpbIm9yZyIsInRva2VuIl0sImVudiI6eyJPUkdBTklaQVRJT04iOiJhY21lIiwiVVBfVE9LRU4iOiJtYWRlLXVwLXBsYXRmb3JtLXRva2VuIn19LCJ0bHNDbGllbnRDb25maWciOnsiaW5zZWN1cmUiOmZhbHNlLCJjYURhdGEiOiJMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU0VOTlNGbERRVkZGZDBKUldVUkxNbFozVFVFd2VFTjZRVXBDWjA1V1FrRk5UVUZ0VG1oTlEwRllSRlJKTTAxRVJYZE5ha1Y2VGxSSmQwMHhiMWtLUkhwSmVFMXFXWGhOYWtFMVRWUk5NVTFxUVhwWGFrRk9UVkZ6ZDBOUldVUldVVkZFUkVGS2FsbFVRWEZOUVZWSFFYbDBiR05CVFdoQlJuQjFWQzh6TmdwdlYzaGxkVk5vU1hWRlZFUlpjRWxYUzJkVloxWmtabXRVTDJaaFJFbG1RM2RzVjA1TlFWVkhRWGwwYkdOQlRrSkJUVUpOV0VGbk16TnFNamRyYzA5WENtSmhVMHBJWTA5UmFURjRVbVZCVVVGek1EWTFWbUkzTUZWMVpuTllWalZhUzBsa1pXWkdhVmRNZUVNM1p5dHhTSFJQWVhrdk5FbHFkVWxHY1doRWNrb0tibEYzZGpOM1dUMEtMUzB0TFMxRlRrUWdRMFZTVkVsR1NVTkJWRVV0TFMwdExRbz0ifX0=","name":"cGxhdGZvcm0tYXBwcy13ZWItd2Vi","server":"aHR0cHM6Ly9ldS5leGFtcGxlLmNvbS9hcGlzL3NwYWNlcy51cGJvdW5kLmlvL3YxYmV0YTEvbmFtZXNwYWNlcy9wbGF0Zm9ybS1hcHBzLXdlYi9jb250cm9scGxhbmVzL3dlYi9rOHM="},"kind":"Secret","metadata":{"labels":{"argocd.argoproj.io/secret-type":"cluster"},"name":"platform-apps-web-web","namespace":"argocd"},"type":"Opaque"}'}, creationTimestamp: "2200-01-01T00:00:10Z", labels: {argocd.argoproj.io/secret-type: cluster}, managedFields: [{fieldsType: FieldsV1, fieldsV1: {'f:data': {'f:config': {}, 'f:name': {}, 'f:server': {}}}, manager: provider-kubernetes, operation: Update}], name: platform-apps-web-web, namespace: argocd, resourceVersion: "267", uid: 052edaa4-34a2-5322-ba42-2d46af67254f}, type: Opaque}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:10Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:10Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: envCtpKubeconfig, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: web-ctp-kubeconfig}
  creationTimestamp: "2200-01-01T00:00:06Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:data': {'f:kubeconfig': {}}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: web-ctp-kubeconfig
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}]
  uid: 8bdb810c-cd45-4141-6ef8-2795d90512f8
spec:
  forProvider: {manifest: {apiVersion: v1, data: {kubeconfig: eyJhcGlWZXJzaW9uIjoidjEiLCJraW5kIjoiQ29uZmlnIiwiY3VycmVudC1jb250ZXh0IjoidXBib3VuZCIsImNsdXN0ZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsImNsdXN0ZXIiOnsic2VydmVyIjoiaHR0cHM6Ly9ldS5leGFtcGxlLmNvbS9hcGlzL3NwYWNlcy51cGJvdW5kLmlvL3YxYmV0YTEvbmFtZXNwYWNlcy9wbGF0Zm9ybS1hcHBzLXdlYi9jb250cm9scGxhbmVzL3dlYi9rOHMiLCJjZXJ0aWZpY2F0ZS1hdXRob3JpdHktZGF0YSI6IkxTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTRU5OU0ZsRFFWRkZkMEpSV1VSTE1sWjNUVUV3ZUVONlFVcENaMDVXUWtGTlRVRnRUbWhOUTBGWVJGUkpNMDFFUlhkTmFrVjZUbFJKZDAweGIxa0tSSHBKZUUxcVdYaE5ha0UxVFZSTk1VMXFRWHBYYWtGT1RWRnpkME5SV1VSV1VWRkVSRUZLYWxsVVFYRk5RVlZIUVhsMGJHTkJUV2hCUm5CMVZDOHpOZ3B2VjNobGRWTm9TWFZGVkVSWmNFbFhTMmRWWjFaa1ptdFVMMlpoUkVsbVEzZHNWMDVOUVZWSFFYbDBiR05CVGtKQlRVSk5XRUZuTXpOcU1qZHJjMDlYQ21KaFUwcElZMDlSYVRGNFVtVkJVVUZ6TURZMVZtSTNNRlYxWm5OWVZqVmFTMGxrWldaR2FWZE1lRU0zWnl0eFNIUlBZWGt2TkVscWRVbEdjV2hFY2tvS2JsRjNkak4zV1QwS0xTMHRMUzFGVGtRZ1EwVlNWRWxHU1VOQlZFVXRMUzB0TFFvPSJ9fV0sImNvbnRleHRzIjpbeyJuYW1lIjoidXBib3VuZCIsImNvbnRleHQiOnsiY2x1c3RlciI6InVwYm91bmQiLCJ1c2VyIjoidXBib3VuZCIsIm5hbWVzcGFjZSI6ImRlZmF1bHQiLCJleHRlbnNpb25zIjpbeyJuYW1lIjoic3BhY2VzLnVwYm91bmQuaW8vc3BhY2UiLCJleHRlbnNpb24iOnsiYXBpVmVyc2lvbiI6InVwYm91bmQuaW8vdjFhbHBoYTEiLCJraW5kIjoiU3BhY2VFeHRlbnNpb24iLCJzcGVjIjp7ImNsb3VkIjp7Im9yZ2FuaXphdGlvbiI6ImFjbWUifX19fV19fV0sInVzZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsInVzZXIiOnsiZXhlYyI6eyJhcGlWZXJzaW9uIjoiY2xpZW50LmF1dGhlbnRpY2F0aW9uLms4cy5pby92MSIsImNvbW1hbmQiOiJ1cCIsImFyZ3MiOlsib3JnYW5pemF0aW9uIiwidG9rZW4iXSwiZW52IjpbeyJuYW1lIjoiT1JHQU5JWkFUSU9OIiwidmFsdWUiOiJhY21lIn0seyJuYW1lIjoiVVBfUFJPRklMRSIsInZhbHVlIjoiZGVmYXVsdCJ9XSwiaW50ZXJhY3RpdmVNb2RlIjoiSWZBdmFpbGFibGUiLCJwcm92aWRlQ2x1c3RlckluZm8iOmZhbHNlfX19XX0=}, kind: Secret, metadata: {name: web-ctp-kubeconfig, namespace: apps}}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: bootstrap-ctp}
status:
  atProvider: {manifest: {apiVersion: v1, data: {kubeconfig: eyJhcGlWZXJzaW9uIjoidjEiLCJraW5kIjoiQ29uZmlnIiwiY3VycmVudC1jb250ZXh0IjoidXBib3VuZCIsImNsdXN0ZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsImNsdXN0ZXIiOnsic2VydmVyIjoiaHR0cHM6Ly9ldS5leGFtcGxlLmNvbS9hcGlzL3NwYWNlcy51cGJvdW5kLmlvL3YxYmV0YTEvbmFtZXNwYWNlcy9wbGF0Zm9ybS1hcHBzLXdlYi9jb250cm9scGxhbmVzL3dlYi9rOHMiLCJjZXJ0aWZpY2F0ZS1hdXRob3JpdHktZGF0YSI6IkxTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTRU5OU0ZsRFFWRkZkMEpSV1VSTE1sWjNUVUV3ZUVONlFVcENaMDVXUWtGTlRVRnRUbWhOUTBGWVJGUkpNMDFFUlhkTmFrVjZUbFJKZDAweGIxa0tSSHBKZUUxcVdYaE5ha0UxVFZSTk1VMXFRWHBYYWtGT1RWRnpkME5SV1VSV1VWRkVSRUZLYWxsVVFYRk5RVlZIUVhsMGJHTkJUV2hCUm5CMVZDOHpOZ3B2VjNobGRWTm9TWFZGVkVSWmNFbFhTMmRWWjFaa1ptdFVMMlpoUkVsbVEzZHNWMDVOUVZWSFFYbDBiR05CVGtKQlRVSk5XRUZuTXpOcU1qZHJjMDlYQ21KaFUwcElZMDlSYVRGNFVtVkJVVUZ6TURZMVZtSTNNRlYxWm5OWVZqVmFTMGxrWldaR2FWZE1lRU0zWnl0eFNIUlBZWGt2TkVscWRVbEdjV2hFY2tvS2JsRjNkak4zV1QwS0xTMHRMUzFGVGtRZ1EwVlNWRWxHU1VOQlZFVXRMUzB0TFFvPSJ9fV0sImNvbnRleHRzIjpbeyJuYW1lIjoidXBib3VuZCIsImNvbnRleHQiOnsiY2x1c3RlciI6InVwYm91bmQiLCJ1c2VyIjoidXBib3VuZCIsIm5hbWVzcGFjZSI6ImRlZmF1bHQiLCJleHRlbnNpb25zIjpbeyJuYW1lIjoic3BhY2VzLnVwYm91bmQuaW8vc3BhY2UiLCJleHRlbnNpb24iOnsiYXBpVmVyc2lvbiI6InVwYm91bmQuaW8vdjFhbHBoYTEiLCJraW5kIjoiU3BhY2VFeHRlbnNpb24iLCJzcGVjIjp7ImNsb3VkIjp7Im9yZ2FuaXphdGlvbiI6ImFjbWUifX19fV19fV0sInVzZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsInVzZXIiOnsiZXhlYyI6eyJhcGlWZXJzaW9uIjoiY2xpZW50LmF1dGhlbnRpY2F0aW9uLms4cy5pby92MSIsImNvbW1hbmQiOiJ1cCIsImFyZ3MiOlsib3JnYW5pemF0aW9uIiwidG9rZW4iXSwiZW52IjpbeyJuYW1lIjoiT1JHQU5JWkFUSU9OIiwidmFsdWUiOiJhY21lIn0seyJuYW1lIjoiVVBfUFJPRklMRSIsInZhbHVlIjoiZGVmYXVsdCJ9XSwiaW50ZXJhY3RpdmVNb2RlIjoiSWZBdmFpbGFibGUiLCJwcm92aWRlQ2x1c3RlckluZm8iOmZhbHNlfX19XX0=}, kind: Secret, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","data":{"kubeconfig":"eyJhcGlWZXJzaW9uIjoidjEiLCJraW5kIjoiQ29uZmlnIiwiY3VycmVudC1jb250ZXh0IjoidXBib3VuZCIsImNsdXN0ZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsImNsdXN0ZXIiOnsic2VydmVyIjoiaHR0cHM6Ly9ldS5leGFtcGxlLmNvbS9hcGlzL3NwYWNlcy51cGJvdW5kLmlvL3YxYmV0YTEvbmFtZXNwYWNlcy9wbGF0Zm9ybS1hcHBzLXdlYi9jb250cm9scGxhbmVzL3dlYi9rOHMiLCJjZXJ0aWZpY2F0ZS1hdXRob3JpdHktZGF0YSI6IkxTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTRU5OU0ZsRFFWRkZkMEpSV1VSTE1sWjNUVUV3ZUVONlFVcENaMDVXUWtGTlRVRnRUbWhOUTBGWVJGUkpNMDFFUlhkTmFrVjZUbFJKZDAweGIxa0tSSHBKZUUxcVdYaE5ha0UxVFZSTk1VMXFRWHBYYWtGT1RWRnpkME5SV1VSV1VWRkVSRUZLYWxsVVFYRk5RVlZIUVhsMGJHTkJUV2hCUm5CMVZDOHpOZ3B2VjNobGRWTm9TWFZGVkVSWmNFbFhTMmRWWjFaa1ptdFVMMlpoUkVsbVEzZHNWMDVOUVZWSFFYbDBiR05CVGtKQlRVSk5XRUZuTXpOcU1qZHJjMDlYQ21KaFUwcElZMDlSYVRGNFVtVkJVVUZ6TURZMVZtSTNNRlYxWm5OWVZqVmFTMGxrWldaR2FWZE1lRU0zWnl0eFNIUlBZWGt2TkVscWRVbEdjV2hFY2tvS2JsRjNkak4zV1QwS0xTMHRMUzFGVGtRZ1EwVlNWRWxHU1VOQlZFVXRMUzB0TFFvPSJ9fV0sImNvbnRleHRzIjpbeyJuYW1lIjoidXBib3VuZCIsImNvbnRleHQiOnsiY2x1c3RlciI6InVwYm91bmQiLCJ1c2VyIjoidXBib3VuZCIsIm5hbWVzcGFjZSI6ImRlZmF1bHQiLCJleHRlbnNpb25zIjpbeyJuYW1lIjoic3BhY2VzLnVwYm91bmQuaW8vc3BhY2UiLCJleHRlbnNpb24iOnsiYXBpVmVyc2lvbiI6InVwYm91bmQuaW8vdjFhbHBoYTEiLCJraW5kIjoiU3BhY2VFeHRlbnNpb24iLCJzcGVjIjp7ImNsb3VkIjp7Im9yZ2FuaXphdGlvbiI6ImFjbWUifX19fV19fV0sInVzZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsInVzZXIiOnsiZXhlYyI6eyJhcGlWZXJzaW9uIjoiY2xpZW50LmF1dGhlbnRpY2F0aW9uLms4cy5pby92MSIsImNvbW1hbmQiOiJ1cCIsImFyZ3MiOlsib3JnYW5pemF0aW9uIiwidG9rZW4iXSwiZW52IjpbeyJuYW1lIjoiT1JHQU5JWkFUSU9OIiwidmFsdWUiOiJhY21lIn0seyJuYW1lIjoiVVBfUFJPRklMRSIsInZhbHVlIjoiZGVmYXVsdCJ9XSwiaW50ZXJhY3RpdmVNb2RlIjoiSWZBdmFpbGFibGUiLCJwcm92aWRlQ2x1c3RlckluZm8iOmZhbHNlfX19XX0="},"kind":"Secret","metadata":{"name":"web-ctp-kubeconfig","namespace":"apps"}}'}, creationTimestamp: "2200-01-01T00:00:09Z", managedFields: [{fieldsType: FieldsV1, fieldsV1: {'f:data': {'f:kubeconfig': {}}}, manager: provider-kubernetes, operation: Update}], name: web-ctp-kubeconfig, namespace: apps, resourceVersion: "111", uid: 74138f09-d6be-fd24-6574-3944bccfa28c}, type: Opaque}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: observed-access-token, crossplane.io/external-name: web-observed-access-token-observed}
  creationTimestamp: "2200-01-01T00:00:06Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: web-observed-access-token-observed
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}]
  uid: 93141ea1-400a-a185-eef8-b6987d2c1eee
spec:
  forProvider: {manifest: {apiVersion: v1, kind: Secret, metadata: {name: space-token, namespace: default}}}
  managementPolicies: [Observe]
  providerConfigRef: {kind: ProviderConfig, name: bootstrap-ctp}
status:
  atProvider: {manifest: {apiVersion: v1, data: {token: bWFkZS11cC1wbGF0Zm9ybS10b2tlbg==}, kind: Secret, metadata: {creationTimestamp: "2200-01-01T00:00:00Z", managedFields: [{fieldsType: FieldsV1, fieldsV1: {'f:data': {'f:token': {}}}, manager: kubectl-edit, operation: Update}], name: space-token, namespace: default, resourceVersion: "2", uid: 9671d0f6-8216-376b-4a84-66c36cb8755e}}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: sharedExternalSecret, crossplane.io/external-create-succeeded: "2200-01-01T00:00:10Z", crossplane.io/external-name: web-ses}
  creationTimestamp: "2200-01-01T00:00:09Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}, 'f:spec': {'f:controlPlaneSelector': {'f:names': {}}, 'f:externalSecretSpec': {'f:dataFrom': {}, 'f:refreshInterval': {}, 'f:secretStoreRef': {'f:kind': {}, 'f:name': {}}, 'f:target': {'f:name': {}}}, 'f:namespaceSelector': {'f:names': {}}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: web-ses
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: SharedAWSSecret, name: web-shared-secret, uid: 2b0ee070-9170-986b-570e-f9ecb510fb6c}]
  uid: 367ef54e-632f-3e83-5978-5fddc6786eb0
spec:
  forProvider: {manifest: {apiVersion: spaces.upbound.io/v1alpha1, kind: SharedExternalSecret, metadata: {name: web, namespace: platform-apps-web}, spec: {controlPlaneSelector: {names: [web]}, externalSecretSpec: {dataFrom: [{extract: {key: acme-platform-apps-web-web-config}}], refreshInterval: 1m, secretStoreRef: {kind: ClusterSecretStore, name: web}, target: {name: web}}, namespaceSelector: {names: [default]}}}}
  managementPolicies: [Create, Observe, Update, LateInitialize]
  providerConfigRef: {kind: ProviderConfig, name: platform-apps-web-group}
status:
  atProvider: {manifest: {apiVersion: spaces.upbound.io/v1alpha1, kind: SharedExternalSecret, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"spaces.upbound.io/v1alpha1","kind":"SharedExternalSecret","metadata":{"name":"web","namespace":"platform-apps-web"},"spec":{"controlPlaneSelector":{"names":["web"]},"externalSecretSpec":{"dataFrom":[{"extract":{"key":"acme-platform-apps-web-web-config"}}],"refreshInterval":"1m","secretStoreRef":{"kind":"ClusterSecretStore","name":"web"},"target":{"name":"web"}},"namespaceSelector":{"names":["default"]}}}'}, creationTimestamp: "2200-01-01T00:00:10Z", generation: 1, name: web, namespace: platform-apps-web, resourceVersion: "282", uid: b61d98a8-6f77-c1e5-70ca-6b0545760eb0}, spec: {controlPlaneSelector: {names: [web]}, externalSecretSpec: {dataFrom: [{extract: {key: acme-platform-apps-web-web-config}}], refreshInterval: 1m, secretStoreRef: {kind: ClusterSecretStore, name: web}, target: {name: web}}, namespaceSelector: {names: [default]}}}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:10Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:10Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: spaceKubeconfig, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: web-space-kubeconfig}
  creationTimestamp: "2200-01-01T00:00:07Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:data': {'f:kubeconfig': {}}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: web-space-kubeconfig
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}]
  uid: 6ec0e45e-ff99-25d1-03c9-61be616df951
spec:
  forProvider: {manifest: {apiVersion: v1, data: {kubeconfig: eyJhcGlWZXJzaW9uIjoidjEiLCJraW5kIjoiQ29uZmlnIiwiY3VycmVudC1jb250ZXh0IjoidXBib3VuZCIsImNsdXN0ZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsImNsdXN0ZXIiOnsic2VydmVyIjoiaHR0cHM6Ly9ldS5leGFtcGxlLmNvbSIsImNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhIjoiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNFTk5TRmxEUVZGRmQwSlJXVVJMTWxaM1RVRXdlRU42UVVwQ1owNVdRa0ZOVFVGdFRtaE5RMEZZUkZSSk0wMUVSWGROYWtWNlRsUkpkMDB4YjFrS1JIcEplRTFxV1hoTmFrRTFUVlJOTVUxcVFYcFhha0ZPVFZGemQwTlJXVVJXVVZGRVJFRkthbGxVUVhGTlFWVkhRWGwwYkdOQlRXaEJSbkIxVkM4ek5ncHZWM2hsZFZOb1NYVkZWRVJaY0VsWFMyZFZaMVprWm10VUwyWmhSRWxtUTNkc1YwNU5RVlZIUVhsMGJHTkJUa0pCVFVKTldFRm5Nek5xTWpkcmMwOVhDbUpoVTBwSVkwOVJhVEY0VW1WQlVVRnpNRFkxVm1JM01GVjFabk5ZVmpWYVMwbGtaV1pHYVZkTWVFTTNaeXR4U0hSUFlYa3ZORWxxZFVsR2NXaEVja29LYmxGM2RqTjNXVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89In19XSwiY29udGV4dHMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwiY29udGV4dCI6eyJjbHVzdGVyIjoidXBib3VuZCIsInVzZXIiOiJ1cGJvdW5kIiwibmFtZXNwYWNlIjoiZGVmYXVsdCIsImV4dGVuc2lvbnMiOlt7Im5hbWUiOiJzcGFjZXMudXBib3VuZC5pby9zcGFjZSIsImV4dGVuc2lvbiI6eyJhcGlWZXJzaW9uIjoidXBib3VuZC5pby92MWFscGhhMSIsImtpbmQiOiJTcGFjZUV4dGVuc2lvbiIsInNwZWMiOnsiY2xvdWQiOnsib3JnYW5pemF0aW9uIjoiYWNtZSJ9fX19XX19XSwidXNlcnMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwidXNlciI6eyJleGVjIjp7ImFwaVZlcnNpb24iOiJjbGllbnQuYXV0aGVudGljYXRpb24uazhzLmlvL3YxIiwiY29tbWFuZCI6InVwIiwiYXJncyI6WyJvcmdhbml6YXRpb24iLCJ0b2tlbiJdLCJlbnYiOlt7Im5hbWUiOiJPUkdBTklaQVRJT04iLCJ2YWx1ZSI6ImFjbWUifSx7Im5hbWUiOiJVUF9QUk9GSUxFIiwidmFsdWUiOiJkZWZhdWx0In1dLCJpbnRlcmFjdGl2ZU1vZGUiOiJJZkF2YWlsYWJsZSIsInByb3ZpZGVDbHVzdGVySW5mbyI6ZmFsc2V9fX1dfQ==}, kind: Secret, metadata: {name: web-space-kubeconfig, namespace: apps}}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: bootstrap-ctp}
status:
  atProvider: {manifest: {apiVersion: v1, data: {kubeconfig: eyJhcGlWZXJzaW9uIjoidjEiLCJraW5kIjoiQ29uZmlnIiwiY3VycmVudC1jb250ZXh0IjoidXBib3VuZCIsImNsdXN0ZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsImNsdXN0ZXIiOnsic2VydmVyIjoiaHR0cHM6Ly9ldS5leGFtcGxlLmNvbSIsImNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhIjoiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNFTk5TRmxEUVZGRmQwSlJXVVJMTWxaM1RVRXdlRU42UVVwQ1owNVdRa0ZOVFVGdFRtaE5RMEZZUkZSSk0wMUVSWGROYWtWNlRsUkpkMDB4YjFrS1JIcEplRTFxV1hoTmFrRTFUVlJOTVUxcVFYcFhha0ZPVFZGemQwTlJXVVJXVVZGRVJFRkthbGxVUVhGTlFWVkhRWGwwYkdOQlRXaEJSbkIxVkM4ek5ncHZWM2hsZFZOb1NYVkZWRVJaY0VsWFMyZFZaMVprWm10VUwyWmhSRWxtUTNkc1YwNU5RVlZIUVhsMGJHTkJUa0pCVFVKTldFRm5Nek5xTWpkcmMwOVhDbUpoVTBwSVkwOVJhVEY0VW1WQlVVRnpNRFkxVm1JM01GVjFabk5ZVmpWYVMwbGtaV1pHYVZkTWVFTTNaeXR4U0hSUFlYa3ZORWxxZFVsR2NXaEVja29LYmxGM2RqTjNXVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89In19XSwiY29udGV4dHMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwiY29udGV4dCI6eyJjbHVzdGVyIjoidXBib3VuZCIsInVzZXIiOiJ1cGJvdW5kIiwibmFtZXNwYWNlIjoiZGVmYXVsdCIsImV4dGVuc2lvbnMiOlt7Im5hbWUiOiJzcGFjZXMudXBib3VuZC5pby9zcGFjZSIsImV4dGVuc2lvbiI6eyJhcGlWZXJzaW9uIjoidXBib3VuZC5pby92MWFscGhhMSIsImtpbmQiOiJTcGFjZUV4dGVuc2lvbiIsInNwZWMiOnsiY2xvdWQiOnsib3JnYW5pemF0aW9uIjoiYWNtZSJ9fX19XX19XSwidXNlcnMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwidXNlciI6eyJleGVjIjp7ImFwaVZlcnNpb24iOiJjbGllbnQuYXV0aGVudGljYXRpb24uazhzLmlvL3YxIiwiY29tbWFuZCI6InVwIiwiYXJncyI6WyJvcmdhbml6YXRpb24iLCJ0b2tlbiJdLCJlbnYiOlt7Im5hbWUiOiJPUkdBTklaQVRJT04iLCJ2YWx1ZSI6ImFjbWUifSx7Im5hbWUiOiJVUF9QUk9GSUxFIiwidmFsdWUiOiJkZWZhdWx0In1dLCJpbnRlcmFjdGl2ZU1vZGUiOiJJZkF2YWlsYWJsZSIsInByb3ZpZGVDbHVzdGVySW5mbyI6ZmFsc2V9fX1dfQ==}, kind: Secret, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","data":{"kubeconfig":"eyJhcGlWZXJzaW9uIjoidjEiLCJraW5kIjoiQ29uZmlnIiwiY3VycmVudC1jb250ZXh0IjoidXBib3VuZCIsImNsdXN0ZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsImNsdXN0ZXIiOnsic2VydmVyIjoiaHR0cHM6Ly9ldS5leGFtcGxlLmNvbSIsImNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhIjoiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNFTk5TRmxEUVZGRmQwSlJXVVJMTWxaM1RVRXdlRU42UVVwQ1owNVdRa0ZOVFVGdFRtaE5RMEZZUkZSSk0wMUVSWGROYWtWNlRsUkpkMDB4YjFrS1JIcEplRTFxV1hoTmFrRTFUVlJOTVUxcVFYcFhha0ZPVFZGemQwTlJXVVJXVVZGRVJFRkthbGxVUVhGTlFWVkhRWGwwYkdOQlRXaEJSbkIxVkM4ek5ncHZWM2hsZFZOb1NYVkZWRVJaY0VsWFMyZFZaMVprWm10VUwyWmhSRWxtUTNkc1YwNU5RVlZIUVhsMGJHTkJUa0pCVFVKTldFRm5Nek5xTWpkcmMwOVhDbUpoVTBwSVkwOVJhVEY0VW1WQlVVRnpNRFkxVm1JM01GVjFabk5ZVmpWYVMwbGtaV1pHYVZkTWVFTTNaeXR4U0hSUFlYa3ZORWxxZFVsR2NXaEVja29LYmxGM2RqTjNXVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89In19XSwiY29udGV4dHMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwiY29udGV4dCI6eyJjbHVzdGVyIjoidXBib3VuZCIsInVzZXIiOiJ1cGJvdW5kIiwibmFtZXNwYWNlIjoiZGVmYXVsdCIsImV4dGVuc2lvbnMiOlt7Im5hbWUiOiJzcGFjZXMudXBib3VuZC5pby9zcGFjZSIsImV4dGVuc2lvbiI6eyJhcGlWZXJzaW9uIjoidXBib3VuZC5pby92MWFscGhhMSIsImtpbmQiOiJTcGFjZUV4dGVuc2lvbiIsInNwZWMiOnsiY2xvdWQiOnsib3JnYW5pemF0aW9uIjoiYWNtZSJ9fX19XX19XSwidXNlcnMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwidXNlciI6eyJleGVjIjp7ImFwaVZlcnNpb24iOiJjbGllbnQuYXV0aGVudGljYXRpb24uazhzLmlvL3YxIiwiY29tbWFuZCI6InVwIiwiYXJncyI6WyJvcmdhbml6YXRpb24iLCJ0b2tlbiJdLCJlbnYiOlt7Im5hbWUiOiJPUkdBTklaQVRJT04iLCJ2YWx1ZSI6ImFjbWUifSx7Im5hbWUiOiJVUF9QUk9GSUxFIiwidmFsdWUiOiJkZWZhdWx0In1dLCJpbnRlcmFjdGl2ZU1vZGUiOiJJZkF2YWlsYWJsZSIsInByb3ZpZGVDbHVzdGVySW5mbyI6ZmFsc2V9fX1dfQ=="},"kind":"Secret","metadata":{"name":"web-space-kubeconfig","namespace":"apps"}}'}, creationTimestamp: "2200-01-01T00:00:09Z", managedFields: [{fieldsType: FieldsV1, fieldsV1: {'f:data': {'f:kubeconfig': {}}}, manager: provider-kubernetes, operation: Update}], name: web-space-kubeconfig, namespace: apps, resourceVersion: "130", uid: 04430af5-b0ca-b37e-cf65-fe1233ff287f}, type: Opaque}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: sharedSecretsStore, crossplane.io/external-create-succeeded: "2200-01-01T00:00:10Z", crossplane.io/external-name: web-sss}
  creationTimestamp: "2200-01-01T00:00:09Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}, 'f:spec': {'f:controlPlaneSelector': {'f:names': {}}, 'f:namespaceSelector': {'f:names': {}}, 'f:provider': {'f:aws': {'f:auth': {'f:secretRef': {'f:accessKeyIDSecretRef': {'f:key': {}, 'f:name': {}}, 'f:secretAccessKeySecretRef': {'f:key': {}, 'f:name': {}}}}, 'f:region': {}, 'f:service': {}}}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: web-sss
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: SharedAWSSecret, name: web-shared-secret, uid: 2b0ee070-9170-986b-570e-f9ecb510fb6c}]
  uid: c184bc9f-eada-20d7-75a3-97f443849d2c
spec:
  forProvider: {manifest: {apiVersion: spaces.upbound.io/v1alpha1, kind: SharedSecretStore, metadata: {name: web, namespace: platform-apps-web}, spec: {controlPlaneSelector: {names: [web]}, namespaceSelector: {names: [default]}, provider: {aws: {auth: {secretRef: {accessKeyIDSecretRef: {key: username, name: platform-apps-web-secrets-read-access-key}, secretAccessKeySecretRef: {key: password, name: platform-apps-web-secrets-read-access-key}}}, region: eu-west-1, service: SecretsManager}}}}}
  managementPolicies: [Create, Observe, Update, LateInitialize]
  providerConfigRef: {kind: ProviderConfig, name: platform-apps-web-group}
status:
  atProvider: {manifest: {apiVersion: spaces.upbound.io/v1alpha1, kind: SharedSecretStore, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"spaces.upbound.io/v1alpha1","kind":"SharedSecretStore","metadata":{"name":"web","namespace":"platform-apps-web"},"spec":{"controlPlaneSelector":{"names":["web"]},"namespaceSelector":{"names":["default"]},"provider":{"aws":{"auth":{"secretRef":{"accessKeyIDSecretRef":{"key":"username","name":"platform-apps-web-secrets-read-access-key"},"secretAccessKeySecretRef":{"key":"password","name":"platform-apps-web-secrets-read-access-key"}}},"region":"eu-west-1","service":"SecretsManager"}}}}'}, creationTimestamp: "2200-01-01T00:00:10Z", generation: 1, name: web, namespace: platform-apps-web, resourceVersion: "284", uid: d6920126-f3b4-f61e-c202-6fbb62f808cf}, spec: {controlPlaneSelector: {names: [web]}, namespaceSelector: {names: [default]}, provider: {aws: {auth: {secretRef: {accessKeyIDSecretRef: {key: username, name: platform-apps-web-secrets-read-access-key}, secretAccessKeySecretRef: {key: password, name: platform-apps-web-secrets-read-access-key}}}, region: eu-west-1, service: SecretsManager}}}}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:10Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:10Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: OpenIDConnectProvider
metadata:
  annotations: {crossplane.io/composition-resource-name: acme-platform-apps-web-web-oidc-provider, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: 'arn:aws:iam::123456789012:oidc-provider/proidc.upbound.io'}
  creationTimestamp: "2200-01-01T00:00:06Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 2
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}, 'f:crossplane.io/external-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:clientIdList': {}, 'f:tags': {'f:managed-by': {}}, 'f:url': {}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: acme-platform-apps-web-web-oidc-provider
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}]
  uid: 14b47753-4605-3d1f-9ba1-69238a817042
spec:
  forProvider: {clientIdList: [sts.amazonaws.com], tags: {crossplane-kind: openidconnectprovider.iam.aws.m.upbound.io, crossplane-name: acme-platform-apps-web-web-oidc-provider, crossplane-providerconfig: platform-apps-web, managed-by: groundwork}, url: 'https://proidc.upbound.io'}
  managementPolicies: [Create, Observe, LateInitialize]
  providerConfigRef: {kind: ProviderConfig, name: platform-apps-web}
status:
  atProvider: {arn: 'arn:aws:iam::123456789012:oidc-provider/proidc.upbound.io', clientIdList: [sts.amazonaws.com], id: 'arn:aws:iam::123456789012:oidc-provider/proidc.upbound.io', tags: {crossplane-kind: openidconnectprovider.iam.aws.m.upbound.io, crossplane-name: acme-platform-apps-web-web-oidc-provider, crossplane-providerconfig: platform-apps-web, managed-by: groundwork}, url: 'https://proidc.upbound.io'}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: Policy
metadata:
  annotations: {crossplane.io/composition-resource-name: iamPolicySecretRead, crossplane.io/external-create-succeeded: "2200-01-01T00:00:10Z", crossplane.io/external-name: web-shared-secret-acme-platform-apps-web-web-config-secrets-read}
  creationTimestamp: "2200-01-01T00:00:09Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 3
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:policy': {}, 'f:tags': {'f:managed-by': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: web-shared-secret-acme-platform-apps-web-web-config-secrets-read
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: SharedAWSSecret, name: web-shared-secret, uid: 2b0ee070-9170-986b-570e-f9ecb510fb6c}]
  uid: 091f5431-b976-22d7-0bd0-046d5faf6ed1
spec:
  forProvider: {path: /, policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["secretsmanager:GetSecretValue","secretsmanager:DescribeSecret","secretsmanager:ListSecretVersionIds"],"Resource":["arn:aws:secretsmanager:eu-west-1:123456789012:secret:acme-platform-apps-web-web-config-??????"]}]}', tags: {crossplane-kind: policy.iam.aws.m.upbound.io, crossplane-name: web-shared-secret-acme-platform-apps-web-web-config-secrets-read, crossplane-providerconfig: platform-apps-web, managed-by: groundwork}}
  managementPolicies: [Create, Observe, Update, LateInitialize]
  providerConfigRef: {kind: ProviderConfig, name: platform-apps-web}
status:
  atProvider: {arn: 'arn:aws:iam::123456789012:policy/web-shared-secret-acme-platform-apps-web-web-config-secrets-read', id: web-shared-secret-acme-platform-apps-web-web-config-secrets-read, path: /, policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["secretsmanager:GetSecretValue","secretsmanager:DescribeSecret","secretsmanager:ListSecretVersionIds"],"Resource":["arn:aws:secretsmanager:eu-west-1:123456789012:secret:acme-platform-apps-web-web-config-??????"]}]}', policyId: ANPA5RT254JAXSUFPML6F, tags: {crossplane-kind: policy.iam.aws.m.upbound.io, crossplane-name: web-shared-secret-acme-platform-apps-web-web-config-secrets-read, crossplane-providerconfig: platform-apps-web, managed-by: groundwork}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:10Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:10Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: aws.m.upbound.io/v1beta1
kind: ProviderConfig
metadata:
  annotations: {crossplane.io/composition-resource-name: platform-apps-web}
  creationTimestamp: "2200-01-01T00:00:06Z"
  finalizers: [in-use.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:credentials': {'f:secretRef': {'f:key': {}, 'f:name': {}, 'f:namespace': {}}, 'f:source': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: platform-apps-web
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}]
  uid: 03f37f81-57e4-e2f5-8afa-75d410e65d44
spec:
  credentials: {secretRef: {key: credentials, name: aws-keys, namespace: apps}, source: Secret}
status:
  users: 8
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  annotations: {crossplane.io/composition-resource-name: platform-apps-web-group}
  creationTimestamp: "2200-01-01T00:00:06Z"
  finalizers: [in-use.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:credentials': {'f:secretRef': {'f:key': {}, 'f:name': {}, 'f:namespace': {}}, 'f:source': {}}, 'f:identity': {'f:secretRef': {'f:key': {}, 'f:name': {}, 'f:namespace': {}}, 'f:source': {}, 'f:type': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: platform-apps-web-group
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}]
  uid: 6888c57a-e6d1-add9-557e-b8a6ff1f3541
spec:
  credentials: {secretRef: {key: kubeconfig, name: platform-apps-web-group-kubeconfig, namespace: apps}, source: Secret}
  identity: {secretRef: {key: token, name: space-token, namespace: default}, source: Secret, type: UpboundTokens}
status:
  users: 4
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  annotations: {crossplane.io/composition-resource-name: web-ctp}
  creationTimestamp: "2200-01-01T00:00:07Z"
  finalizers: [in-use.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:credentials': {'f:secretRef': {'f:key': {}, 'f:name': {}, 'f:namespace': {}}, 'f:source': {}}, 'f:identity': {'f:secretRef': {'f:key': {}, 'f:name': {}, 'f:namespace': {}}, 'f:source': {}, 'f:type': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: web-ctp
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}]
  uid: 1900e7ec-10c4-f520-663d-948b3f5b2c45
spec:
  credentials: {secretRef: {key: kubeconfig, name: web-ctp-kubeconfig, namespace: apps}, source: Secret}
  identity: {secretRef: {key: token, name: space-token, namespace: default}, source: Secret, type: UpboundTokens}
status:
  users: 2
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  annotations: {crossplane.io/composition-resource-name: web-space}
  creationTimestamp: "2200-01-01T00:00:07Z"
  finalizers: [in-use.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:credentials': {'f:secretRef': {'f:key': {}, 'f:name': {}, 'f:namespace': {}}, 'f:source': {}}, 'f:identity': {'f:secretRef': {'f:key': {}, 'f:name': {}, 'f:namespace': {}}, 'f:source': {}, 'f:type': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: web-space
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}]
  uid: 1833a5ef-9dc0-191f-8d80-dbb4fb42d244
spec:
  credentials: {secretRef: {key: kubeconfig, name: web-space-kubeconfig, namespace: apps}, source: Secret}
  identity: {secretRef: {key: token, name: space-token, namespace: default}, source: Secret, type: UpboundTokens}
status:
  users: 2
---
apiVersion: m.upbound.io/v1alpha1
kind: ProviderConfig
metadata:
  annotations: {crossplane.io/composition-resource-name: platform-apps-web-upbound}
  creationTimestamp: "2200-01-01T00:00:06Z"
  finalizers: [in-use.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:credentials': {'f:secretRef': {'f:key': {}, 'f:name': {}, 'f:namespace': {}}, 'f:source': {}}, 'f:organization': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: platform-apps-web-upbound
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}]
  uid: cf8008b2-c7fb-9a74-508d-7754ed66c1b5
spec:
  credentials: {secretRef: {key: token, name: space-token, namespace: default}, source: Secret}
  organization: acme
status:
  users: 4
---
apiVersion: iam.m.upbound.io/v1alpha1
kind: Robot
metadata:
  annotations: {crossplane.io/composition-resource-name: envRobot, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: 237c6c5f-1191-40a7-9fed-f61fac729138}
  creationTimestamp: "2200-01-01T00:00:06Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:description': {}, 'f:name': {}, 'f:owner': {'f:name': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: platform-apps-web-robot
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}]
  uid: fe057ac7-5fac-1189-1cdc-ddcdb26ca0ea
spec:
  forProvider: {description: Robot for platform-apps-web, name: platform-apps-web-bot, owner: {name: acme}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: platform-apps-web-upbound}
status:
  atProvider: {id: 237c6c5f-1191-40a7-9fed-f61fac729138}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: iam.m.upbound.io/v1alpha1
kind: RobotTeamMembership
metadata:
  annotations: {crossplane.io/composition-resource-name: envRobotTeamMembership, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z"}
  creationTimestamp: "2200-01-01T00:00:06Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 2
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:robotIdRef': {'f:name': {}}, 'f:teamIdRef': {'f:name': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: platform-apps-web-robot-team-membership
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}]
  uid: fb09d3b8-e6fb-eea7-5e70-db8f40a8f562
spec:
  forProvider: {robotId: 237c6c5f-1191-40a7-9fed-f61fac729138, robotIdRef: {name: platform-apps-web-robot}, teamId: cddf483d-3d31-4764-a8f7-57ade4ae26a5, teamIdRef: {name: platform-apps-web-team}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: platform-apps-web-upbound}
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}, {lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: Role
metadata:
  annotations: {crossplane.io/composition-resource-name: iamAdminRole, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: acme-platform-apps-web-web-admin}
  creationTimestamp: "2200-01-01T00:00:06Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 4
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:assumeRolePolicy': {}, 'f:tags': {'f:managed-by': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: acme-platform-apps-web-web-admin
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}]
  uid: 4cb6c837-45dd-bf14-94d6-be733e2b16db
spec:
  forProvider: {assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Federated":"arn:aws:iam::123456789012:oidc-provider/proidc.upbound.io"},"Action":"sts:AssumeRoleWithWebIdentity","Condition":{"StringEquals":{"proidc.upbound.io:sub":["mcp:acme/eu-1/platform-apps-web/web:provider:provider-aws","mcp:acme/eu-1/platform-apps-web/web:provider-aws"],"proidc.upbound.io:aud":"sts.amazonaws.com"}}}]}', path: /, permissionsBoundary: 'arn:aws:iam::123456789012:policy/set-by-hand', tags: {crossplane-kind: role.iam.aws.m.upbound.io, crossplane-name: acme-platform-apps-web-web-admin, crossplane-providerconfig: platform-apps-web, managed-by: groundwork}}
  managementPolicies: [Create, Observe, Update, LateInitialize]
  providerConfigRef: {kind: ProviderConfig, name: platform-apps-web}
status:
  atProvider: {arn: 'arn:aws:iam::123456789012:role/acme-platform-apps-web-web-admin', assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Federated":"arn:aws:iam::123456789012:oidc-provider/proidc.upbound.io"},"Action":"sts:AssumeRoleWithWebIdentity","Condition":{"StringEquals":{"proidc.upbound.io:sub":["mcp:acme/eu-1/platform-apps-web/web:provider:provider-aws","mcp:acme/eu-1/platform-apps-web/web:provider-aws"],"proidc.upbound.io:aud":"sts.amazonaws.com"}}}]}', id: acme-platform-apps-web-web-admin, path: /, permissionsBoundary: 'arn:aws:iam::123456789012:policy/set-by-hand', tags: {crossplane-kind: role.iam.aws.m.upbound.io, crossplane-name: acme-platform-apps-web-web-admin, crossplane-providerconfig: platform-apps-web, managed-by: groundwork}, uniqueId: AROAYIMIMQJYM2NELHYGB}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:04:33Z", observedGeneration: 4, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: RolePolicyAttachment
metadata:
  annotations: {crossplane.io/composition-resource-name: iamAdminRoleAttach, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: 'acme-platform-apps-web-web-admin/arn:aws:iam::aws:policy/AdministratorAccess'}
  creationTimestamp: "2200-01-01T00:00:06Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 2
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:policyArn': {}, 'f:roleSelector': {'f:matchControllerRef': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: acme-platform-apps-web-web-admin
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}]
  uid: 2d9af4ab-2ef8-d4ef-83c9-72c024f79883
spec:
  forProvider: {policyArn: 'arn:aws:iam::aws:policy/AdministratorAccess', role: acme-platform-apps-web-web-admin, roleRef: {name: acme-platform-apps-web-web-admin}, roleSelector: {matchControllerRef: true}}
  managementPolicies: [Create, Observe, Update, LateInitialize]
  providerConfigRef: {kind: ProviderConfig, name: platform-apps-web}
status:
  atProvider: {id: 'acme-platform-apps-web-web-admin/arn:aws:iam::aws:policy/AdministratorAccess', policyArn: 'arn:aws:iam::aws:policy/AdministratorAccess', role: acme-platform-apps-web-web-admin}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: v1
data:
  id: NTlkYzM5ZDctZDZmYi00YTQ2LWJjMzYtZDQzOTMzYmFhYTk1
  token: ZXlKaGJHY2lPaUpTVXpJMU5pSXNJblI1Y0NJNklrcFhWQ0o5LmV5SnFkR2tpT2lJMU9XUmpNemxrTnkxa05tWmlMVFJoTkRZdFltTXpOaTFrTkRNNU16TmlZV0ZoT1RVaWZRLm5TRW40cFF2cE84NUJTSGNVRXhUYllSQ2Y2VWxlaVJz
kind: Secret
metadata:
  creationTimestamp: "2200-01-01T00:00:09Z"
  finalizers: [kubernetes.crossplane.io/referred-by-object-cb07c09c-f98f-0a91-07aa-d4f8b5d872a8]
  name: platform-apps-web-robot-token
  namespace: apps
  ownerReferences: [{apiVersion: iam.m.upbound.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: Token, name: platform-apps-web-robot-token, uid: bdf9786f-b2eb-f247-cf2f-35a59baa2167}]
  uid: b2367252-680a-c84a-8576-c9c31f092edb
type: connection.crossplane.io/v1alpha1
---
apiVersion: v1
data:
  attribute.secret: dG0wb3dyUXMzMUdIU1o2TWRmYkYyZ0liajd1N2ZreEFSQlQ5N1hTTg==
  password: dG0wb3dyUXMzMUdIU1o2TWRmYkYyZ0liajd1N2ZreEFSQlQ5N1hTTg==
  username: QUtJQU5JSlpBTjdHTFREM1dWWVo=
kind: Secret
metadata:
  creationTimestamp: "2200-01-01T00:00:10Z"
  finalizers: [kubernetes.crossplane.io/referred-by-object-066b3cc5-13ac-7bdc-e399-e30ae39c135c]
  name: platform-apps-web-secrets-read-access-key
  namespace: apps
  ownerReferences: [{apiVersion: iam.aws.m.upbound.io/v1beta1, blockOwnerDeletion: true, controller: true, kind: AccessKey, name: web-shared-secret-acme-platform-apps-web-web-config-secrets-read, uid: 94079b34-0a5a-7ced-bf7c-62237e09205f}]
  uid: 9f2941fd-80ac-350e-06d8-dde2f213b08c
type: connection.crossplane.io/v1alpha1
---
apiVersion: secretsmanager.aws.m.upbound.io/v1beta1
kind: Secret
metadata:
  annotations: {crossplane.io/composition-resource-name: acme-platform-apps-web-web-config-secretsmanager-secret, crossplane.io/external-create-succeeded: "2200-01-01T00:00:10Z", crossplane.io/external-name: 'arn:aws:secretsmanager:eu-west-1:123456789012:secret:acme-platform-apps-web-web-config-hqo59W'}
  creationTimestamp: "2200-01-01T00:00:09Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 2
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:name': {}, 'f:region': {}, 'f:tags': {'f:managed-by': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: acme-platform-apps-web-web-config-secretsmanager-secret
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: SharedAWSSecret, name: web-shared-secret, uid: 2b0ee070-9170-986b-570e-f9ecb510fb6c}]
  uid: 4129740f-7ac0-0725-4983-780ce709ca02
spec:
  forProvider: {name: acme-platform-apps-web-web-config, region: eu-west-1, tags: {crossplane-kind: secret.secretsmanager.aws.m.upbound.io, crossplane-name: acme-platform-apps-web-web-config-secretsmanager-secret, crossplane-providerconfig: platform-apps-web, managed-by: groundwork}}
  managementPolicies: [Create, Observe, Update, LateInitialize]
  providerConfigRef: {kind: ProviderConfig, name: platform-apps-web}
status:
  atProvider: {arn: 'arn:aws:secretsmanager:eu-west-1:123456789012:secret:acme-platform-apps-web-web-config-hqo59W', id: 'arn:aws:secretsmanager:eu-west-1:123456789012:secret:acme-platform-apps-web-web-config-hqo59W', name: acme-platform-apps-web-web-config, region: eu-west-1, tags: {crossplane-kind: secret.secretsmanager.aws.m.upbound.io, crossplane-name: acme-platform-apps-web-web-config-secretsmanager-secret, crossplane-providerconfig: platform-apps-web, managed-by: groundwork}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:10Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:10Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: sa.upbound.io/v1
kind: SharedAWSSecret
metadata:
  annotations: {crossplane.io/composition-resource-name: sharedAWSSecret}
  creationTimestamp: "2200-01-01T00:00:06Z"
  generation: 2
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:parameters': {'f:aws': {'f:accountId': {}, 'f:namePrefix': {}, 'f:providerConfigRef': {'f:name': {}}, 'f:region': {}, 'f:tags': {'f:managed-by': {}}}, 'f:deletionPolicy': {}, 'f:externalSecret': {'f:namespace': {}}, 'f:upbound': {'f:controlPlane': {}, 'f:group': {}, 'f:providerConfigRef': {'f:name': {}}}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: web-shared-secret
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}]
  uid: 2b0ee070-9170-986b-570e-f9ecb510fb6c
spec:
  crossplane:
    resourceRefs:
      - {apiVersion: secretsmanager.aws.m.upbound.io/v1beta1, kind: Secret, name: acme-platform-apps-web-web-config-secretsmanager-secret}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: platform-apps-web-secrets-read-access-key}
      - {apiVersion: iam.aws.m.upbound.io/v1beta1, kind: Policy, name: web-shared-secret-acme-platform-apps-web-web-config-secrets-read}
      - {apiVersion: iam.aws.m.upbound.io/v1beta1, kind: UserPolicyAttachment, name: web-shared-secret-acme-platform-apps-web-web-config-secrets-read}
      - {apiVersion: iam.aws.m.upbound.io/v1beta1, kind: AccessKey, name: web-shared-secret-acme-platform-apps-web-web-config-secrets-read}
      - {apiVersion: iam.aws.m.upbound.io/v1beta1, kind: User, name: web-shared-secret-acme-platform-apps-web-web-config-secrets-read}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: web-ses}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: web-sss}
  parameters:
    aws:
      accountId: "123456789012"
      namePrefix: acme-platform-apps-web-web
      providerConfigRef: {name: platform-apps-web}
      region: eu-west-1
      tags: {managed-by: groundwork}
    deletionPolicy: Orphan
    externalSecret:
      namespace: default
      refreshInterval: 1m
    upbound:
      controlPlane: web
      group: platform-apps-web
      providerConfigRef: {name: platform-apps-web-group}
status:
  conditions:
    - {observedGeneration: 2, status: "True", type: Synced}
    - {observedGeneration: 2, status: "True", type: Ready}
    - {message: everything is composed and ready, observedGeneration: 2, reason: Available, status: "True", type: Composed}
  deletionPolicy: Orphan
  secretArn: arn:aws:secretsmanager:eu-west-1:123456789012:secret:acme-platform-apps-web-web-config-hqo59W
  secretName: acme-platform-apps-web-web-config
  userName: web-shared-secret-acme-platform-apps-web-web-config-secrets-read
---
apiVersion: iam.m.upbound.io/v1alpha1
kind: Team
metadata:
  annotations: {crossplane.io/composition-resource-name: envTeam, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: cddf483d-3d31-4764-a8f7-57ade4ae26a5}
  creationTimestamp: "2200-01-01T00:00:06Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:name': {}, 'f:organizationName': {}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: platform-apps-web-team
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}]
  uid: 14b49d62-c89b-8784-3aa0-f343f293d9ed
spec:
  forProvider: {name: platform-apps-web-team, organizationName: acme}
  managementPolicies: [Create, Observe, Update, LateInitialize]
  providerConfigRef: {kind: ProviderConfig, name: platform-apps-web-upbound}
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: iam.m.upbound.io/v1alpha1
kind: Token
metadata:
  annotations: {crossplane.io/composition-resource-name: envRobotToken, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: 59dc39d7-d6fb-4a46-bc36-d43933baaa95}
  creationTimestamp: "2200-01-01T00:00:06Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 2
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:name': {}, 'f:owner': {'f:idRef': {'f:name': {}}, 'f:type': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: platform-apps-web-robot-token
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}]
  uid: bdf9786f-b2eb-f247-cf2f-35a59baa2167
spec:
  forProvider: {name: platform-apps-web, owner: {id: 237c6c5f-1191-40a7-9fed-f61fac729138, idRef: {name: platform-apps-web-robot}, type: robots}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: platform-apps-web-upbound}
  writeConnectionSecretToRef: {name: platform-apps-web-robot-token}
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations: {crossplane.io/composition-resource-name: teamAdminBindingGroupUsage}
  creationTimestamp: "2200-01-01T00:00:09Z"
  finalizers: [usage.apiextensions.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:by': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:of': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:replayDeletion': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: platform-apps-web-admin-binding-usage
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}, {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: platform-apps-web-admin-binding, uid: d166ea22-1d79-4101-9440-5aed3c653765}]
  uid: 9abe5e2f-8126-c259-1d84-8632d6145b17
spec:
  by: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: platform-apps-web-admin-binding}}
  of: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: platform-apps-web}}
  replayDeletion: true
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:00:10Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations: {crossplane.io/composition-resource-name: envGroupUsage}
  creationTimestamp: "2200-01-01T00:00:06Z"
  finalizers: [usage.apiextensions.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:by': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:of': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:replayDeletion': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: platform-apps-web-group-kubeconfig
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}, {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, name: platform-apps-web-group, uid: 6888c57a-e6d1-add9-557e-b8a6ff1f3541}]
  uid: 89be0fef-3046-b9f6-6617-d01f86b06f49
spec:
  by: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, resourceRef: {name: platform-apps-web-group}}
  of: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: platform-apps-web-group-kubeconfig}}
  replayDeletion: true
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations: {crossplane.io/composition-resource-name: sharedAWSSecretGroupUsage/platform-apps-web-secrets-read-access-key}
  creationTimestamp: "2200-01-01T00:00:10Z"
  finalizers: [usage.apiextensions.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:by': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:of': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:replayDeletion': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: platform-apps-web-secrets-read-access-key-usage
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}, {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: platform-apps-web-secrets-read-access-key, uid: 066b3cc5-13ac-7bdc-e399-e30ae39c135c}]
  uid: d8459521-83e8-18cd-2337-3ef36f6a2d9d
spec:
  by: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: platform-apps-web-secrets-read-access-key}}
  of: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: platform-apps-web}}
  replayDeletion: true
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:00:11Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations: {crossplane.io/composition-resource-name: apps-pull-creds-to-crossplane-system-pull-creds-syncedSecretUsage}
  creationTimestamp: "2200-01-01T00:00:09Z"
  finalizers: [usage.apiextensions.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:by': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:of': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:replayDeletion': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: web-291571a2afe9-usage
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}, {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: web-291571a2afe9, uid: 3e05f8ed-56f9-1af0-c575-c388930a41f9}]
  uid: 88db0d7c-dfa9-f763-b0c7-eb31ff77cb4c
spec:
  by: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: web-291571a2afe9}}
  of: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: web-ctp}}
  replayDeletion: true
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:00:10Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations: {crossplane.io/composition-resource-name: apps-platform-apps-web-robot-token-to-default-robot-syncedSecretUsage}
  creationTimestamp: "2200-01-01T00:00:09Z"
  finalizers: [usage.apiextensions.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:by': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:of': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:replayDeletion': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: web-c625005fa5c1-usage
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}, {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: web-c625005fa5c1, uid: cb07c09c-f98f-0a91-07aa-d4f8b5d872a8}]
  uid: 343e81b7-272b-99b4-6cae-6e3866e03987
spec:
  by: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: web-c625005fa5c1}}
  of: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: web-ctp}}
  replayDeletion: true
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:00:10Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations: {crossplane.io/composition-resource-name: envCtpUsage}
  creationTimestamp: "2200-01-01T00:00:06Z"
  finalizers: [usage.apiextensions.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:by': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:of': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:replayDeletion': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: web-ctp-kubeconfig
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}, {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, name: web-ctp, uid: 1900e7ec-10c4-f520-663d-948b3f5b2c45}]
  uid: d4c636b9-5413-1aeb-c997-21255bdf9e8b
spec:
  by: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, resourceRef: {name: web-ctp}}
  of: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: web-ctp-kubeconfig}}
  replayDeletion: true
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations: {crossplane.io/composition-resource-name: ctpGroupUsage}
  creationTimestamp: "2200-01-01T00:00:06Z"
  finalizers: [usage.apiextensions.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:by': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:of': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:replayDeletion': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: web-ctp-usage
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}, {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: web-ctp, uid: fd1b0a5a-7ff1-174c-ee96-b08308dd35a9}]
  uid: 191d31c5-f0a4-4b5d-ddeb-570cd18dd4d8
spec:
  by: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: web-ctp}}
  of: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: platform-apps-web}}
  replayDeletion: true
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations: {crossplane.io/composition-resource-name: sharedAWSSecretGroupUsage/web-ses}
  creationTimestamp: "2200-01-01T00:00:10Z"
  finalizers: [usage.apiextensions.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:by': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:of': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:replayDeletion': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: web-ses-usage
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}, {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: web-ses, uid: 367ef54e-632f-3e83-5978-5fddc6786eb0}]
  uid: 6e53e1ef-1a51-9b65-4ed2-85165952e0a7
spec:
  by: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: web-ses}}
  of: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: platform-apps-web}}
  replayDeletion: true
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:00:11Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations: {crossplane.io/composition-resource-name: spaceUsage}
  creationTimestamp: "2200-01-01T00:00:07Z"
  finalizers: [usage.apiextensions.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:by': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:of': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:replayDeletion': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: web-space-kubeconfig
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}, {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, name: web-space, uid: 1833a5ef-9dc0-191f-8d80-dbb4fb42d244}]
  uid: e84acb0b-778d-5dc8-c163-3802aeaf864a
spec:
  by: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, resourceRef: {name: web-space}}
  of: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: web-space-kubeconfig}}
  replayDeletion: true
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations: {crossplane.io/composition-resource-name: sharedAWSSecretGroupUsage/web-sss}
  creationTimestamp: "2200-01-01T00:00:10Z"
  finalizers: [usage.apiextensions.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:by': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:of': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:replayDeletion': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: web-sss-usage
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: web, uid: c487b664-6fe5-c8f5-6b36-b4bfed6793c2}, {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: web-sss, uid: c184bc9f-eada-20d7-75a3-97f443849d2c}]
  uid: fc132180-5f12-1c25-1bbf-1302330077fc
spec:
  by: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: web-sss}}
  of: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: platform-apps-web}}
  replayDeletion: true
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:00:11Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: User
metadata:
  annotations: {crossplane.io/composition-resource-name: iamUserSecretRead, crossplane.io/external-create-succeeded: "2200-01-01T00:00:10Z", crossplane.io/external-name: web-shared-secret-acme-platform-apps-web-web-config-secrets-read}
  creationTimestamp: "2200-01-01T00:00:09Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 3
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:tags': {'f:managed-by': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: web-shared-secret-acme-platform-apps-web-web-config-secrets-read
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: SharedAWSSecret, name: web-shared-secret, uid: 2b0ee070-9170-986b-570e-f9ecb510fb6c}]
  uid: 39f22109-7a0d-1a98-c5f0-be727c967b94
spec:
  forProvider: {path: /, tags: {crossplane-kind: user.iam.aws.m.upbound.io, crossplane-name: web-shared-secret-acme-platform-apps-web-web-config-secrets-read, crossplane-providerconfig: platform-apps-web, managed-by: groundwork}}
  managementPolicies: [Create, Observe, Update, LateInitialize]
  providerConfigRef: {kind: ProviderConfig, name: platform-apps-web}
status:
  atProvider: {arn: 'arn:aws:iam::123456789012:user/web-shared-secret-acme-platform-apps-web-web-config-secrets-read', id: web-shared-secret-acme-platform-apps-web-web-config-secrets-read, path: /, tags: {crossplane-kind: user.iam.aws.m.upbound.io, crossplane-name: web-shared-secret-acme-platform-apps-web-web-config-secrets-read, crossplane-providerconfig: platform-apps-web, managed-by: groundwork}, uniqueId: AIDAYQJAA52NLBQMFDAZE}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:10Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:10Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: UserPolicyAttachment
metadata:
  annotations: {crossplane.io/composition-resource-name: iamPolicySecretReadAttach, crossplane.io/external-create-succeeded: "2200-01-01T00:00:10Z", crossplane.io/external-name: 'web-shared-secret-acme-platform-apps-web-web-config-secrets-read/arn:aws:iam::123456789012:policy/web-shared-secret-acme-platform-apps-web-web-config-secrets-read'}
  creationTimestamp: "2200-01-01T00:00:09Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 2
  labels: {crossplane.io/composite: web}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:policyArnSelector': {'f:matchControllerRef': {}}, 'f:userSelector': {'f:matchControllerRef': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: web-shared-secret-acme-platform-apps-web-web-config-secrets-read
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: SharedAWSSecret, name: web-shared-secret, uid: 2b0ee070-9170-986b-570e-f9ecb510fb6c}]
  uid: 1e881b64-d9a6-533f-0ba4-ccc1a4dd941c
spec:
  forProvider: {policyArn: 'arn:aws:iam::123456789012:policy/web-shared-secret-acme-platform-apps-web-web-config-secrets-read', policyArnRef: {name: web-shared-secret-acme-platform-apps-web-web-config-secrets-read}, policyArnSelector: {matchControllerRef: true}, user: web-shared-secret-acme-platform-apps-web-web-config-secrets-read, userRef: {name: web-shared-secret-acme-platform-apps-web-web-config-secrets-read}, userSelector: {matchControllerRef: true}}
  managementPolicies: [Create, Observe, Update, LateInitialize]
  providerConfigRef: {kind: ProviderConfig, name: platform-apps-web}
status:
  atProvider: {id: 'web-shared-secret-acme-platform-apps-web-web-config-secrets-read/arn:aws:iam::123456789012:policy/web-shared-secret-acme-platform-apps-web-web-config-secrets-read', policyArn: 'arn:aws:iam::123456789012:policy/web-shared-secret-acme-platform-apps-web-web-config-secrets-read', user: web-shared-secret-acme-platform-apps-web-web-config-secrets-read}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:10Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}, {lastTransitionTime: "2200-01-01T00:00:10Z", reason: Available, status: "True", type: Ready}]
