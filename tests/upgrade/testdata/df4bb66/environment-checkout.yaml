apiVersion: sa.upbound.io/v1
kind: Environment
metadata:
  creationTimestamp: "2200-01-01T00:00:01Z"
  generation: 7
  name: checkout
  namespace: apps
  uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb
spec:
  crossplane:
    resourceRefs:
      - {apiVersion: iam.aws.m.upbound.io/v1beta1, kind: OpenIDConnectProvider, name: acme-payments-checkout-oidc-provider}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, name: checkout-ctp}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, name: checkout-space}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: checkout-ctp}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: checkout-ctp-argocd-secret}
      - {apiVersion: protection.crossplane.io/v1beta1, kind: Usage, name: checkout-ctp-usage}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: checkout-efeffc759a11}
      - {apiVersion: protection.crossplane.io/v1beta1, kind: Usage, name: checkout-efeffc759a11-usage}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: checkout-ctp-kubeconfig}
      - {apiVersion: protection.crossplane.io/v1beta1, kind: Usage, name: checkout-ctp-kubeconfig}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: payments}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: payments-group-kubeconfig}
      - {apiVersion: protection.crossplane.io/v1beta1, kind: Usage, name: payments-group-kubeconfig}
      - {apiVersion: iam.m.upbound.io/v1alpha1, kind: Robot, name: payments-robot}
      - {apiVersion: iam.m.upbound.io/v1alpha1, kind: RobotTeamMembership, name: payments-robot-team-membership}
      - {apiVersion: iam.m.upbound.io/v1alpha1, kind: Token, name: payments-robot-token}
      - {apiVersion: iam.m.upbound.io/v1alpha1, kind: Team, name: payments-team}
      - {apiVersion: iam.aws.m.upbound.io/v1beta1, kind: Role, name: checkout-crossplane}
      - {apiVersion: iam.aws.m.upbound.io/v1beta1, kind: RolePolicyAttachment, name: checkout-crossplane-9471f31440}
      - {apiVersion: iam.aws.m.upbound.io/v1beta1, kind: RolePolicyAttachment, name: checkout-crossplane-94dfe1191d}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: checkout-bootstrap-ctp-kubeconfig-observed}
      - {apiVersion: aws.m.upbound.io/v1beta1, kind: ProviderConfig, name: payments}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, name: payments-group}
      - {apiVersion: m.upbound.io/v1alpha1, kind: ProviderConfig, name: payments-upbound}
      - {apiVersion: sa.upbound.io/v1, kind: SharedAWSSecret, name: checkout-shared-secret}
      - {apiVersion: protection.crossplane.io/v1beta1, kind: Usage, name: checkout-ses-usage}
      - {apiVersion: protection.crossplane.io/v1beta1, kind: Usage, name: checkout-sss-usage}
      - {apiVersion: protection.crossplane.io/v1beta1, kind: Usage, name: payments-secrets-read-access-key-usage}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: checkout-space-kubeconfig}
      - {apiVersion: protection.crossplane.io/v1beta1, kind: Usage, name: checkout-space-kubeconfig}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: payments-admin-binding}
      - {apiVersion: protection.crossplane.io/v1beta1, kind: Usage, name: payments-admin-binding-usage}
  parameters:
    aws:
      accountId: "210987654321"
      providerRole: {name: checkout-crossplane, oidcProviderArn: 'arn:aws:iam::210987654321:oidc-provider/proidc.upbound.io', permissionsBoundary: 'arn:aws:iam::210987654321:policy/workload-boundary', policyArns: ['arn:aws:iam::aws:policy/AmazonS3FullAccess', 'arn:aws:iam::210987654321:policy/checkout-queues'], trustScope: Group}
      region: eu-west-1
      roleArn: arn:aws:iam::210987654321:role/bootstrap-provider
      sharedSecret: {externalSecret: {name: checkout-config, namespace: checkout, refreshInterval: 15m}, secretsManagerSecret: {create: true, kmsKeyId: 'arn:aws:kms:eu-west-1:210987654321:key/0d1f6c52-7a3b-4c8e-9f10-2b5a6e7d8c90', name: prod/checkout, recoveryWindowInDays: 7}}
      tags: {cost-center: payments}
    deletionPolicy: Delete
    upbound:
      argo: {embedToken: false, labels: {tier: production}, namespace: gitops}
      controlPlane: {channel: None, class: small, version: 2.1.0-up.1}
      createArgoSecret: true
      createCtp: true
      createGroup: true
      groupName: payments
      initKubeconfigSecretRef: {key: kubeconfig, name: space-kubeconfig, namespace: default}
      initProviderConfigName: bootstrap-ctp
      secretSync: [{destRef: {name: licence}, sourceRef: {name: licence, namespace: default}}]
      teamWithRobot: {teamNameOverride: cashiers}
      tokenSecretRef: {key: token, name: space-token, namespace: default}
status:
  aws: {roleArn: 'arn:aws:iam::210987654321:role/checkout-crossplane'}
  conditions:
    - {observedGeneration: 7, status: "True", type: Synced}
    - {observedGeneration: 7, status: "True", type: Ready}
    - {message: everything is composed and ready, observedGeneration: 7, reason: Available, status: "True", type: Composed}
  upbound: {bootstrapCtp: bootstrap, bootstrapGroup: platform, controlPlaneUrl: 'https://eu.example.com/apis/spaces.upbound.io/v1beta1/namespaces/payments/controlplanes/checkout/k8s', group: payments, org: acme, space: eu-1, spaceHost: eu.example.com, teamId: cf97c810-8c24-49b7-87fa-2c64b3e5e6fe, tls: {caData: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSENNSFlDQVFFd0JRWURLMlZ3TUEweEN6QUpCZ05WQkFNTUFtTmhNQ0FYRFRJM01ERXdNakV6TlRJd00xb1kKRHpJeE1qWXhNakE1TVRNMU1qQXpXakFOTVFzd0NRWURWUVFEREFKallUQXFNQVVHQXl0bGNBTWhBRnB1VC8zNgpvV3hldVNoSXVFVERZcElXS2dVZ1ZkZmtUL2ZhRElmQ3dsV05NQVVHQXl0bGNBTkJBTUJNWEFnMzNqMjdrc09XCmJhU0pIY09RaTF4UmVBUUFzMDY1VmI3MFV1ZnNYVjVaS0lkZWZGaVdMeEM3ZytxSHRPYXkvNElqdUlGcWhEckoKblF3djN3WT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=, insecure: false}}
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: AccessKey
metadata:
  annotations: {crossplane.io/composition-resource-name: iamUserAccessKey, crossplane.io/external-create-succeeded: "2200-01-01T00:00:10Z", crossplane.io/external-name: AKIAVJWRC2KQ3AWCVGFD}
  creationTimestamp: "2200-01-01T00:00:09Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 3
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:userSelector': {'f:matchControllerRef': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: SharedAWSSecret, name: checkout-shared-secret, uid: 7e205b91-3108-703d-15dd-95ad58f289eb}]
  uid: b718d175-4545-efd3-3d5c-9b567ba8b397
spec:
  forProvider: {status: Active, user: checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read, userRef: {name: checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read}, userSelector: {matchControllerRef: true}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: payments}
  writeConnectionSecretToRef: {name: payments-secrets-read-access-key}
status:
  atProvider: {id: AKIAVJWRC2KQ3AWCVGFD, status: Active, user: checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:10Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}, {lastTransitionTime: "2200-01-01T00:00:10Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: observedCtpKubeconfig, crossplane.io/external-name: checkout-bootstrap-ctp-kubeconfig-observed}
  creationTimestamp: "2200-01-01T00:00:05Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: checkout-bootstrap-ctp-kubeconfig-observed
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: checkout, uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb}]
  uid: 8569cc57-cdf8-a0a2-69a1-c03bf699dfb7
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
  annotations: {crossplane.io/composition-resource-name: ctp, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: checkout-ctp}
  creationTimestamp: "2200-01-01T00:00:07Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:kind': {}, 'f:metadata': {'f:annotations': {'f:proidc.cloud-spaces.upbound.io/group-scoped': {}}, 'f:name': {}, 'f:namespace': {}}, 'f:spec': {'f:class': {}, 'f:crossplane': {'f:autoUpgrade': {'f:channel': {}}, 'f:version': {}}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:readiness': {'f:policy': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: checkout-ctp
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: checkout, uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb}]
  uid: d82ce489-2ab8-a41b-524f-9240390144ff
spec:
  forProvider: {manifest: {apiVersion: spaces.upbound.io/v1beta1, kind: ControlPlane, metadata: {annotations: {proidc.cloud-spaces.upbound.io/group-scoped: "true"}, name: checkout, namespace: payments}, spec: {class: small, crossplane: {autoUpgrade: {channel: None}, version: 2.1.0-up.1}}}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: payments-group}
  readiness: {policy: DeriveFromObject}
status:
  atProvider: {manifest: {apiVersion: spaces.upbound.io/v1beta1, kind: ControlPlane, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"spaces.upbound.io/v1beta1","kind":"ControlPlane","metadata":{"annotations":{"proidc.cloud-spaces.upbound.io/group-scoped":"true"},"name":"checkout","namespace":"payments"},"spec":{"class":"small","crossplane":{"autoUpgrade":{"channel":"None"},"version":"2.1.0-up.1"}}}', proidc.cloud-spaces.upbound.io/group-scoped: "true"}, creationTimestamp: "2200-01-01T00:00:09Z", generation: 1, name: checkout, namespace: payments, resourceVersion: "222", uid: d21e26ce-7878-ebf6-cfd9-13a8cc5e8d72}, spec: {class: small, crossplane: {autoUpgrade: {channel: None}, version: 2.1.0-up.1}}, status: {conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}]}}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}, {lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: ctp-argocd, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: checkout-ctp-argocd-secret}
  creationTimestamp: "2200-01-01T00:00:07Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:data': {'f:config': {}, 'f:name': {}, 'f:server': {}}, 'f:kind': {}, 'f:metadata': {'f:labels': {'f:argocd.argoproj.io/secret-type': {}, 'f:tier': {}}, 'f:name': {}, 'f:namespace': {}}, 'f:type': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: checkout-ctp-argocd-secret
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: checkout, uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb}]
  uid: ad50748d-d7e3-9ed1-55b2-baac3178416c
spec:
  forProvider: {manifest: {apiVersion: v1, data: {config: eyJleGVjUHJvdmlkZXJDb25maWciOnsiYXBpVmVyc2lvbiI6ImNsaWVudC5hdXRoZW50aWNhdGlvbi5rOHMuaW8vdjEiLCJjb21tYW5kIjoidXAiLCJhcmdzIjpbIm9yZyIsInRva2VuIl0sImVudiI6eyJPUkdBTklaQVRJT04iOiJhY21lIn19LCJ0bHNDbGllbnRDb25maWciOnsiaW5zZWN1cmUiOmZhbHNlLCJjYURhdGEiOiJMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU0VOTlNGbERRVkZGZDBKUldVUkxNbFozVFVFd2VFTjZRVXBDWjA1V1FrRk5UVUZ0VG1oTlEwRllSRlJKTTAxRVJYZE5ha1Y2VGxSSmQwMHhiMWtLUkhwSmVFMXFXWGhOYWtFMVRWUk5NVTFxUVhwWGFrRk9UVkZ6ZDBOUldVUldVVkZFUkVGS2FsbFVRWEZOUVZWSFFYbDBiR05CVFdoQlJuQjFWQzh6TmdwdlYzaGxkVk5vU1hWRlZFUlpjRWxYUzJkVloxWmtabXRVTDJaaFJFbG1RM2RzVjA1TlFWVkhRWGwwYkdOQlRrSkJUVUpOV0VGbk16TnFNamRyYzA5WENtSmhVMHBJWTA5UmFURjRVbVZCVVVGek1EWTFWbUkzTUZWMVpuTllWalZhUzBsa1pXWkdhVmRNZUVNM1p5dHhTSFJQWVhrdk5FbHFkVWxHY1doRWNrb0tibEYzZGpOM1dUMEtMUzB0TFMxRlRrUWdRMFZTVkVsR1NVTkJWRVV0TFMwdExRbz0ifX0=, name: cGF5bWVudHMtY2hlY2tvdXQ=, server: aHR0cHM6Ly9ldS5leGFtcGxlLmNvbS9hcGlzL3NwYWNlcy51cGJvdW5kLmlvL3YxYmV0YTEvbmFtZXNwYWNlcy9wYXltZW50cy9jb250cm9scGxhbmVzL2NoZWNrb3V0L2s4cw==}, kind: Secret, metadata: {labels: {argocd.argoproj.io/secret-type: cluster, tier: production}, name: payments-checkout, namespace: gitops}, type: Opaque}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: bootstrap-ctp}
status:
  atProvider: {manifest: {apiVersion: v1, data: {config: eyJleGVjUHJvdmlkZXJDb25maWciOnsiYXBpVmVyc2lvbiI6ImNsaWVudC5hdXRoZW50aWNhdGlvbi5rOHMuaW8vdjEiLCJjb21tYW5kIjoidXAiLCJhcmdzIjpbIm9yZyIsInRva2VuIl0sImVudiI6eyJPUkdBTklaQVRJT04iOiJhY21lIn19LCJ0bHNDbGllbnRDb25maWciOnsiaW5zZWN1cmUiOmZhbHNlLCJjYURhdGEiOiJMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU0VOTlNGbERRVkZGZDBKUldVUkxNbFozVFVFd2VFTjZRVXBDWjA1V1FrRk5UVUZ0VG1oTlEwRllSRlJKTTAxRVJYZE5ha1Y2VGxSSmQwMHhiMWtLUkhwSmVFMXFXWGhOYWtFMVRWUk5NVTFxUVhwWGFrRk9UVkZ6ZDBOUldVUldVVkZFUkVGS2FsbFVRWEZOUVZWSFFYbDBiR05CVFdoQlJuQjFWQzh6TmdwdlYzaGxkVk5vU1hWRlZFUlpjRWxYUzJkVloxWmtabXRVTDJaaFJFbG1RM2RzVjA1TlFWVkhRWGwwYkdOQlRrSkJUVUpOV0VGbk16TnFNamRyYzA5WENtSmhVMHBJWTA5UmFURjRVbVZCVVVGek1EWTFWbUkzTUZWMVpuTllWalZhUzBsa1pXWkdhVmRNZUVNM1p5dHhTSFJQWVhrdk5FbHFkVWxHY1doRWNrb0tibEYzZGpOM1dUMEtMUzB0TFMxRlRrUWdRMFZTVkVsR1NVTkJWRVV0TFMwdExRbz0ifX0=, name: cGF5bWVudHMtY2hlY2tvdXQ=, server: aHR0cHM6Ly9ldS5leGFtcGxlLmNvbS9hcGlzL3NwYWNlcy51cGJvdW5kLmlvL3YxYmV0YTEvbmFtZXNwYWNlcy9wYXltZW50cy9jb250cm9scGxhbmVzL2NoZWNrb3V0L2s4cw==}, kind: Secret, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","data":{"config":"eyJleGVjUHJvdmlkZXJDb25maWciOnsiYXBpVmVyc2lvbiI6ImNsaWVudC5hdXRoZW50aWNhdGlvbi5rOHMuaW8vdjEiLCJjb21tYW5kIjoidXAiLCJhcmdzIjpbIm9yZyIsInRva2VuIl0sImVudiI6eyJPUkdBTklaQVRJT04iOiJhY21lIn19LCJ0bHNDbGllbnRDb25maWciOnsiaW5zZWN1cmUiOmZhbHNlLCJjYURhdGEiOiJMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU0VOTlNGbERRVkZGZDBKUldVUkxNbFozVFVFd2VFTjZRVXBDWjA1V1FrRk5UVUZ0VG1oTlEwRllSRlJKTTAxRVJYZE5ha1Y2VGxSSmQwMHhiMWtLUkhwSmVFMXFXWGhOYWtFMVRWUk5NVTFxUVhwWGFrRk9UVkZ6ZDBOUldVUldVVkZFUkVGS2FsbFVRWEZOUVZWSFFYbDBiR05CVFdoQlJuQjFWQzh6TmdwdlYzaGxkVk5vU1hWRlZFUlpjRWxYUzJkVloxWmtabXRVTDJaaFJFbG1RM2RzVjA1TlFWVkhRWGwwYkdOQlRrSkJUVUpOV0VGbk16TnFNamRyYzA5WENtSmhVMHBJWTA5UmFURjRVbVZCVVVGek1EWTFWbUkzTUZWMVpuTllWalZhUzBsa1pXWkdhVmRNZUVNM1p5dHhTSFJQWVhrdk5FbHFkVWxHY1doRWNrb0tibEYzZGpOM1dUMEtMUzB0TFMxRlRrUWdRMFZTVkVsR1NVTkJWRVV0TFMwdExRbz0ifX0=","name":"cGF5bWVudHMtY2hlY2tvdXQ=","server":"aHR0cHM6Ly9ldS5leGFtcGxlLmNvbS9hcGlzL3NwYWNlcy51cGJvdW5kLmlvL3YxYmV0YTEvbmFtZXNwYWNlcy9wYXltZW50cy9jb250cm9scGxhbmVzL2NoZWNrb3V0L2s4cw=="},"kind":"Secret","metadata":{"labels":{"argocd.argoproj.io/secret-type":"cluster","tier":"production"},"name":"payments-checkout","namespace":"gitops"},"type":"Opaque"}'}, creationTimestamp: "2200-01-01T00:00:09Z", labels: {argocd.argoproj.io/secret-type: cluster, tier: production}, managedFields: [{fieldsType: FieldsV1, fieldsV1: {'f:data': {'f:config': {}, 'f:name': {}, 'f:server': {}}}, manager: provider-kubernetes, operation: Update}], name: payments-checkout, namespace: gitops, resourceVersion: "139", uid: e52890e9-0782-819a-4908-fbd0ac37b8b8}, type: Opaque}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: envCtpKubeconfig, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: checkout-ctp-kubeconfig, sa.upbound.io/bootstrap-group: platform}
  creationTimestamp: "2200-01-01T00:00:07Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}, 'f:sa.upbound.io/bootstrap-group': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:data': {'f:kubeconfig': {}}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: checkout-ctp-kubeconfig
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: checkout, uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb}]
  uid: a5f453a7-a32c-a6d2-e7a1-128da7664e47
spec:
  forProvider: {manifest: {apiVersion: v1, data: {kubeconfig: eyJhcGlWZXJzaW9uIjoidjEiLCJraW5kIjoiQ29uZmlnIiwiY3VycmVudC1jb250ZXh0IjoidXBib3VuZCIsImNsdXN0ZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsImNsdXN0ZXIiOnsic2VydmVyIjoiaHR0cHM6Ly9ldS5leGFtcGxlLmNvbS9hcGlzL3NwYWNlcy51cGJvdW5kLmlvL3YxYmV0YTEvbmFtZXNwYWNlcy9wYXltZW50cy9jb250cm9scGxhbmVzL2NoZWNrb3V0L2s4cyIsImNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhIjoiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNFTk5TRmxEUVZGRmQwSlJXVVJMTWxaM1RVRXdlRU42UVVwQ1owNVdRa0ZOVFVGdFRtaE5RMEZZUkZSSk0wMUVSWGROYWtWNlRsUkpkMDB4YjFrS1JIcEplRTFxV1hoTmFrRTFUVlJOTVUxcVFYcFhha0ZPVFZGemQwTlJXVVJXVVZGRVJFRkthbGxVUVhGTlFWVkhRWGwwYkdOQlRXaEJSbkIxVkM4ek5ncHZWM2hsZFZOb1NYVkZWRVJaY0VsWFMyZFZaMVprWm10VUwyWmhSRWxtUTNkc1YwNU5RVlZIUVhsMGJHTkJUa0pCVFVKTldFRm5Nek5xTWpkcmMwOVhDbUpoVTBwSVkwOVJhVEY0VW1WQlVVRnpNRFkxVm1JM01GVjFabk5ZVmpWYVMwbGtaV1pHYVZkTWVFTTNaeXR4U0hSUFlYa3ZORWxxZFVsR2NXaEVja29LYmxGM2RqTjNXVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89In19XSwiY29udGV4dHMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwiY29udGV4dCI6eyJjbHVzdGVyIjoidXBib3VuZCIsInVzZXIiOiJ1cGJvdW5kIiwibmFtZXNwYWNlIjoiZGVmYXVsdCIsImV4dGVuc2lvbnMiOlt7Im5hbWUiOiJzcGFjZXMudXBib3VuZC5pby9zcGFjZSIsImV4dGVuc2lvbiI6eyJhcGlWZXJzaW9uIjoidXBib3VuZC5pby92MWFscGhhMSIsImtpbmQiOiJTcGFjZUV4dGVuc2lvbiIsInNwZWMiOnsiY2xvdWQiOnsib3JnYW5pemF0aW9uIjoiYWNtZSJ9fX19XX19XSwidXNlcnMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwidXNlciI6eyJleGVjIjp7ImFwaVZlcnNpb24iOiJjbGllbnQuYXV0aGVudGljYXRpb24uazhzLmlvL3YxIiwiY29tbWFuZCI6InVwIiwiYXJncyI6WyJvcmdhbml6YXRpb24iLCJ0b2tlbiJdLCJlbnYiOlt7Im5hbWUiOiJPUkdBTklaQVRJT04iLCJ2YWx1ZSI6ImFjbWUifSx7Im5hbWUiOiJVUF9QUk9GSUxFIiwidmFsdWUiOiJkZWZhdWx0In1dLCJpbnRlcmFjdGl2ZU1vZGUiOiJJZkF2YWlsYWJsZSIsInByb3ZpZGVDbHVzdGVySW5mbyI6ZmFsc2V9fX1dfQ==}, kind: Secret, metadata: {name: checkout-ctp-kubeconfig, namespace: apps}}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: bootstrap-ctp}
status:
  atProvider: {manifest: {apiVersion: v1, data: {kubeconfig: eyJhcGlWZXJzaW9uIjoidjEiLCJraW5kIjoiQ29uZmlnIiwiY3VycmVudC1jb250ZXh0IjoidXBib3VuZCIsImNsdXN0ZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsImNsdXN0ZXIiOnsic2VydmVyIjoiaHR0cHM6Ly9ldS5leGFtcGxlLmNvbS9hcGlzL3NwYWNlcy51cGJvdW5kLmlvL3YxYmV0YTEvbmFtZXNwYWNlcy9wYXltZW50cy9jb250cm9scGxhbmVzL2NoZWNrb3V0L2s4cyIsImNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhIjoiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNFTk5TRmxEUVZGRmQwSlJXVVJMTWxaM1RVRXdlRU42UVVwQ1owNVdRa0ZOVFVGdFRtaE5RMEZZUkZSSk0wMUVSWGROYWtWNlRsUkpkMDB4YjFrS1JIcEplRTFxV1hoTmFrRTFUVlJOTVUxcVFYcFhha0ZPVFZGemQwTlJXVVJXVVZGRVJFRkthbGxVUVhGTlFWVkhRWGwwYkdOQlRXaEJSbkIxVkM4ek5ncHZWM2hsZFZOb1NYVkZWRVJaY0VsWFMyZFZaMVprWm10VUwyWmhSRWxtUTNkc1YwNU5RVlZIUVhsMGJHTkJUa0pCVFVKTldFRm5Nek5xTWpkcmMwOVhDbUpoVTBwSVkwOVJhVEY0VW1WQlVVRnpNRFkxVm1JM01GVjFabk5ZVmpWYVMwbGtaV1pHYVZkTWVFTTNaeXR4U0hSUFlYa3ZORWxxZFVsR2NXaEVja29LYmxGM2RqTjNXVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89In19XSwiY29udGV4dHMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwiY29udGV4dCI6eyJjbHVzdGVyIjoidXBib3VuZCIsInVzZXIiOiJ1cGJvdW5kIiwibmFtZXNwYWNlIjoiZGVmYXVsdCIsImV4dGVuc2lvbnMiOlt7Im5hbWUiOiJzcGFjZXMudXBib3VuZC5pby9zcGFjZSIsImV4dGVuc2lvbiI6eyJhcGlWZXJzaW9uIjoidXBib3VuZC5pby92MWFscGhhMSIsImtpbmQiOiJTcGFjZUV4dGVuc2lvbiIsInNwZWMiOnsiY2xvdWQiOnsib3JnYW5pemF0aW9uIjoiYWNtZSJ9fX19XX19XSwidXNlcnMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwidXNlciI6eyJleGVjIjp7ImFwaVZlcnNpb24iOiJjbGllbnQuYXV0aGVudGljYXRpb24uazhzLmlvL3YxIiwiY29tbWFuZCI6InVwIiwiYXJncyI6WyJvcmdhbml6YXRpb24iLCJ0b2tlbiJdLCJlbnYiOlt7Im5hbWUiOiJPUkdBTklaQVRJT04iLCJ2YWx1ZSI6ImFjbWUifSx7Im5hbWUiOiJVUF9QUk9GSUxFIiwidmFsdWUiOiJkZWZhdWx0In1dLCJpbnRlcmFjdGl2ZU1vZGUiOiJJZkF2YWlsYWJsZSIsInByb3ZpZGVDbHVzdGVySW5mbyI6ZmFsc2V9fX1dfQ==}, kind: Secret, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","data":{"kubeconfig":"eyJhcGlWZXJzaW9uIjoidjEiLCJraW5kIjoiQ29uZmlnIiwiY3VycmVudC1jb250ZXh0IjoidXBib3VuZCIsImNsdXN0ZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsImNsdXN0ZXIiOnsic2VydmVyIjoiaHR0cHM6Ly9ldS5leGFtcGxlLmNvbS9hcGlzL3NwYWNlcy51cGJvdW5kLmlvL3YxYmV0YTEvbmFtZXNwYWNlcy9wYXltZW50cy9jb250cm9scGxhbmVzL2NoZWNrb3V0L2s4cyIsImNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhIjoiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNFTk5TRmxEUVZGRmQwSlJXVVJMTWxaM1RVRXdlRU42UVVwQ1owNVdRa0ZOVFVGdFRtaE5RMEZZUkZSSk0wMUVSWGROYWtWNlRsUkpkMDB4YjFrS1JIcEplRTFxV1hoTmFrRTFUVlJOTVUxcVFYcFhha0ZPVFZGemQwTlJXVVJXVVZGRVJFRkthbGxVUVhGTlFWVkhRWGwwYkdOQlRXaEJSbkIxVkM4ek5ncHZWM2hsZFZOb1NYVkZWRVJaY0VsWFMyZFZaMVprWm10VUwyWmhSRWxtUTNkc1YwNU5RVlZIUVhsMGJHTkJUa0pCVFVKTldFRm5Nek5xTWpkcmMwOVhDbUpoVTBwSVkwOVJhVEY0VW1WQlVVRnpNRFkxVm1JM01GVjFabk5ZVmpWYVMwbGtaV1pHYVZkTWVFTTNaeXR4U0hSUFlYa3ZORWxxZFVsR2NXaEVja29LYmxGM2RqTjNXVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89In19XSwiY29udGV4dHMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwiY29udGV4dCI6eyJjbHVzdGVyIjoidXBib3VuZCIsInVzZXIiOiJ1cGJvdW5kIiwibmFtZXNwYWNlIjoiZGVmYXVsdCIsImV4dGVuc2lvbnMiOlt7Im5hbWUiOiJzcGFjZXMudXBib3VuZC5pby9zcGFjZSIsImV4dGVuc2lvbiI6eyJhcGlWZXJzaW9uIjoidXBib3VuZC5pby92MWFscGhhMSIsImtpbmQiOiJTcGFjZUV4dGVuc2lvbiIsInNwZWMiOnsiY2xvdWQiOnsib3JnYW5pemF0aW9uIjoiYWNtZSJ9fX19XX19XSwidXNlcnMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwidXNlciI6eyJleGVjIjp7ImFwaVZlcnNpb24iOiJjbGllbnQuYXV0aGVudGljYXRpb24uazhzLmlvL3YxIiwiY29tbWFuZCI6InVwIiwiYXJncyI6WyJvcmdhbml6YXRpb24iLCJ0b2tlbiJdLCJlbnYiOlt7Im5hbWUiOiJPUkdBTklaQVRJT04iLCJ2YWx1ZSI6ImFjbWUifSx7Im5hbWUiOiJVUF9QUk9GSUxFIiwidmFsdWUiOiJkZWZhdWx0In1dLCJpbnRlcmFjdGl2ZU1vZGUiOiJJZkF2YWlsYWJsZSIsInByb3ZpZGVDbHVzdGVySW5mbyI6ZmFsc2V9fX1dfQ=="},"kind":"Secret","metadata":{"name":"checkout-ctp-kubeconfig","namespace":"apps"}}'}, creationTimestamp: "2200-01-01T00:00:09Z", managedFields: [{fieldsType: FieldsV1, fieldsV1: {'f:data': {'f:kubeconfig': {}}}, manager: provider-kubernetes, operation: Update}], name: checkout-ctp-kubeconfig, namespace: apps, resourceVersion: "143", uid: 15b2b430-4e93-2da1-3de6-70133665c44d}, type: Opaque}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: default-licence-to-default-licence-syncedSecret, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: checkout-efeffc759a11}
  creationTimestamp: "2200-01-01T00:00:07Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generateName: checkout-
  generation: 2
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:references': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: checkout-efeffc759a11
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: checkout, uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb}]
  uid: 263b797a-fa5b-970e-dd59-cd710213caac
spec:
  forProvider: {manifest: {apiVersion: v1, data: {key: bWFkZS11cC1saWNlbmNlLWtleQ==}, kind: Secret, metadata: {name: licence, namespace: default}, type: Opaque}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: checkout-ctp}
  references: [{patchesFrom: {apiVersion: v1, fieldPath: data, kind: Secret, name: licence, namespace: default}, toFieldPath: data}, {patchesFrom: {apiVersion: v1, fieldPath: type, kind: Secret, name: licence, namespace: default}, toFieldPath: type}]
status:
  atProvider: {manifest: {apiVersion: v1, data: {key: bWFkZS11cC1saWNlbmNlLWtleQ==}, kind: Secret, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","data":{"key":"bWFkZS11cC1saWNlbmNlLWtleQ=="},"kind":"Secret","metadata":{"name":"licence","namespace":"default"},"type":"Opaque"}'}, creationTimestamp: "2200-01-01T00:00:09Z", managedFields: [{fieldsType: FieldsV1, fieldsV1: {'f:data': {'f:key': {}}}, manager: provider-kubernetes, operation: Update}], name: licence, namespace: default, resourceVersion: "225", uid: 055880ac-f1bc-6703-ff5f-69f1c97bb235}, type: Opaque}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}, {lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: sharedExternalSecret, crossplane.io/external-create-succeeded: "2200-01-01T00:00:10Z", crossplane.io/external-name: checkout-ses}
  creationTimestamp: "2200-01-01T00:00:09Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}, 'f:spec': {'f:controlPlaneSelector': {'f:names': {}}, 'f:externalSecretSpec': {'f:dataFrom': {}, 'f:refreshInterval': {}, 'f:secretStoreRef': {'f:kind': {}, 'f:name': {}}, 'f:target': {'f:name': {}}}, 'f:namespaceSelector': {'f:names': {}}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: checkout-ses
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: SharedAWSSecret, name: checkout-shared-secret, uid: 7e205b91-3108-703d-15dd-95ad58f289eb}]
  uid: ee2079c7-db35-58e3-e7a0-21ca4a842c88
spec:
  forProvider: {manifest: {apiVersion: spaces.upbound.io/v1alpha1, kind: SharedExternalSecret, metadata: {name: checkout-config, namespace: payments}, spec: {controlPlaneSelector: {names: [checkout]}, externalSecretSpec: {dataFrom: [{extract: {key: prod/checkout}}], refreshInterval: 15m, secretStoreRef: {kind: ClusterSecretStore, name: checkout}, target: {name: checkout-config}}, namespaceSelector: {names: [checkout]}}}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: payments-group}
status:
  atProvider: {manifest: {apiVersion: spaces.upbound.io/v1alpha1, kind: SharedExternalSecret, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"spaces.upbound.io/v1alpha1","kind":"SharedExternalSecret","metadata":{"name":"checkout-config","namespace":"payments"},"spec":{"controlPlaneSelector":{"names":["checkout"]},"externalSecretSpec":{"dataFrom":[{"extract":{"key":"prod/checkout"}}],"refreshInterval":"15m","secretStoreRef":{"kind":"ClusterSecretStore","name":"checkout"},"target":{"name":"checkout-config"}},"namespaceSelector":{"names":["checkout"]}}}'}, creationTimestamp: "2200-01-01T00:00:10Z", generation: 1, name: checkout-config, namespace: payments, resourceVersion: "292", uid: af93bc6f-3a93-4ce0-8435-97926a180011}, spec: {controlPlaneSelector: {names: [checkout]}, externalSecretSpec: {dataFrom: [{extract: {key: prod/checkout}}], refreshInterval: 15m, secretStoreRef: {kind: ClusterSecretStore, name: checkout}, target: {name: checkout-config}}, namespaceSelector: {names: [checkout]}}}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:10Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:10Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: spaceKubeconfig, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: checkout-space-kubeconfig, sa.upbound.io/bootstrap-group: platform}
  creationTimestamp: "2200-01-01T00:00:08Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}, 'f:sa.upbound.io/bootstrap-group': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:data': {'f:kubeconfig': {}}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: checkout-space-kubeconfig
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: checkout, uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb}]
  uid: 5bf33a74-ebdc-023f-4e75-94809a23ade8
spec:
  forProvider: {manifest: {apiVersion: v1, data: {kubeconfig: eyJhcGlWZXJzaW9uIjoidjEiLCJraW5kIjoiQ29uZmlnIiwiY3VycmVudC1jb250ZXh0IjoidXBib3VuZCIsImNsdXN0ZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsImNsdXN0ZXIiOnsic2VydmVyIjoiaHR0cHM6Ly9ldS5leGFtcGxlLmNvbSIsImNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhIjoiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNFTk5TRmxEUVZGRmQwSlJXVVJMTWxaM1RVRXdlRU42UVVwQ1owNVdRa0ZOVFVGdFRtaE5RMEZZUkZSSk0wMUVSWGROYWtWNlRsUkpkMDB4YjFrS1JIcEplRTFxV1hoTmFrRTFUVlJOTVUxcVFYcFhha0ZPVFZGemQwTlJXVVJXVVZGRVJFRkthbGxVUVhGTlFWVkhRWGwwYkdOQlRXaEJSbkIxVkM4ek5ncHZWM2hsZFZOb1NYVkZWRVJaY0VsWFMyZFZaMVprWm10VUwyWmhSRWxtUTNkc1YwNU5RVlZIUVhsMGJHTkJUa0pCVFVKTldFRm5Nek5xTWpkcmMwOVhDbUpoVTBwSVkwOVJhVEY0VW1WQlVVRnpNRFkxVm1JM01GVjFabk5ZVmpWYVMwbGtaV1pHYVZkTWVFTTNaeXR4U0hSUFlYa3ZORWxxZFVsR2NXaEVja29LYmxGM2RqTjNXVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89In19XSwiY29udGV4dHMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwiY29udGV4dCI6eyJjbHVzdGVyIjoidXBib3VuZCIsInVzZXIiOiJ1cGJvdW5kIiwibmFtZXNwYWNlIjoiZGVmYXVsdCIsImV4dGVuc2lvbnMiOlt7Im5hbWUiOiJzcGFjZXMudXBib3VuZC5pby9zcGFjZSIsImV4dGVuc2lvbiI6eyJhcGlWZXJzaW9uIjoidXBib3VuZC5pby92MWFscGhhMSIsImtpbmQiOiJTcGFjZUV4dGVuc2lvbiIsInNwZWMiOnsiY2xvdWQiOnsib3JnYW5pemF0aW9uIjoiYWNtZSJ9fX19XX19XSwidXNlcnMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwidXNlciI6eyJleGVjIjp7ImFwaVZlcnNpb24iOiJjbGllbnQuYXV0aGVudGljYXRpb24uazhzLmlvL3YxIiwiY29tbWFuZCI6InVwIiwiYXJncyI6WyJvcmdhbml6YXRpb24iLCJ0b2tlbiJdLCJlbnYiOlt7Im5hbWUiOiJPUkdBTklaQVRJT04iLCJ2YWx1ZSI6ImFjbWUifSx7Im5hbWUiOiJVUF9QUk9GSUxFIiwidmFsdWUiOiJkZWZhdWx0In1dLCJpbnRlcmFjdGl2ZU1vZGUiOiJJZkF2YWlsYWJsZSIsInByb3ZpZGVDbHVzdGVySW5mbyI6ZmFsc2V9fX1dfQ==}, kind: Secret, metadata: {name: checkout-space-kubeconfig, namespace: apps}}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: bootstrap-ctp}
status:
  atProvider: {manifest: {apiVersion: v1, data: {kubeconfig: eyJhcGlWZXJzaW9uIjoidjEiLCJraW5kIjoiQ29uZmlnIiwiY3VycmVudC1jb250ZXh0IjoidXBib3VuZCIsImNsdXN0ZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsImNsdXN0ZXIiOnsic2VydmVyIjoiaHR0cHM6Ly9ldS5leGFtcGxlLmNvbSIsImNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhIjoiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNFTk5TRmxEUVZGRmQwSlJXVVJMTWxaM1RVRXdlRU42UVVwQ1owNVdRa0ZOVFVGdFRtaE5RMEZZUkZSSk0wMUVSWGROYWtWNlRsUkpkMDB4YjFrS1JIcEplRTFxV1hoTmFrRTFUVlJOTVUxcVFYcFhha0ZPVFZGemQwTlJXVVJXVVZGRVJFRkthbGxVUVhGTlFWVkhRWGwwYkdOQlRXaEJSbkIxVkM4ek5ncHZWM2hsZFZOb1NYVkZWRVJaY0VsWFMyZFZaMVprWm10VUwyWmhSRWxtUTNkc1YwNU5RVlZIUVhsMGJHTkJUa0pCVFVKTldFRm5Nek5xTWpkcmMwOVhDbUpoVTBwSVkwOVJhVEY0VW1WQlVVRnpNRFkxVm1JM01GVjFabk5ZVmpWYVMwbGtaV1pHYVZkTWVFTTNaeXR4U0hSUFlYa3ZORWxxZFVsR2NXaEVja29LYmxGM2RqTjNXVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89In19XSwiY29udGV4dHMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwiY29udGV4dCI6eyJjbHVzdGVyIjoidXBib3VuZCIsInVzZXIiOiJ1cGJvdW5kIiwibmFtZXNwYWNlIjoiZGVmYXVsdCIsImV4dGVuc2lvbnMiOlt7Im5hbWUiOiJzcGFjZXMudXBib3VuZC5pby9zcGFjZSIsImV4dGVuc2lvbiI6eyJhcGlWZXJzaW9uIjoidXBib3VuZC5pby92MWFscGhhMSIsImtpbmQiOiJTcGFjZUV4dGVuc2lvbiIsInNwZWMiOnsiY2xvdWQiOnsib3JnYW5pemF0aW9uIjoiYWNtZSJ9fX19XX19XSwidXNlcnMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwidXNlciI6eyJleGVjIjp7ImFwaVZlcnNpb24iOiJjbGllbnQuYXV0aGVudGljYXRpb24uazhzLmlvL3YxIiwiY29tbWFuZCI6InVwIiwiYXJncyI6WyJvcmdhbml6YXRpb24iLCJ0b2tlbiJdLCJlbnYiOlt7Im5hbWUiOiJPUkdBTklaQVRJT04iLCJ2YWx1ZSI6ImFjbWUifSx7Im5hbWUiOiJVUF9QUk9GSUxFIiwidmFsdWUiOiJkZWZhdWx0In1dLCJpbnRlcmFjdGl2ZU1vZGUiOiJJZkF2YWlsYWJsZSIsInByb3ZpZGVDbHVzdGVySW5mbyI6ZmFsc2V9fX1dfQ==}, kind: Secret, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","data":{"kubeconfig":"eyJhcGlWZXJzaW9uIjoidjEiLCJraW5kIjoiQ29uZmlnIiwiY3VycmVudC1jb250ZXh0IjoidXBib3VuZCIsImNsdXN0ZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsImNsdXN0ZXIiOnsic2VydmVyIjoiaHR0cHM6Ly9ldS5leGFtcGxlLmNvbSIsImNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhIjoiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNFTk5TRmxEUVZGRmQwSlJXVVJMTWxaM1RVRXdlRU42UVVwQ1owNVdRa0ZOVFVGdFRtaE5RMEZZUkZSSk0wMUVSWGROYWtWNlRsUkpkMDB4YjFrS1JIcEplRTFxV1hoTmFrRTFUVlJOTVUxcVFYcFhha0ZPVFZGemQwTlJXVVJXVVZGRVJFRkthbGxVUVhGTlFWVkhRWGwwYkdOQlRXaEJSbkIxVkM4ek5ncHZWM2hsZFZOb1NYVkZWRVJaY0VsWFMyZFZaMVprWm10VUwyWmhSRWxtUTNkc1YwNU5RVlZIUVhsMGJHTkJUa0pCVFVKTldFRm5Nek5xTWpkcmMwOVhDbUpoVTBwSVkwOVJhVEY0VW1WQlVVRnpNRFkxVm1JM01GVjFabk5ZVmpWYVMwbGtaV1pHYVZkTWVFTTNaeXR4U0hSUFlYa3ZORWxxZFVsR2NXaEVja29LYmxGM2RqTjNXVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89In19XSwiY29udGV4dHMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwiY29udGV4dCI6eyJjbHVzdGVyIjoidXBib3VuZCIsInVzZXIiOiJ1cGJvdW5kIiwibmFtZXNwYWNlIjoiZGVmYXVsdCIsImV4dGVuc2lvbnMiOlt7Im5hbWUiOiJzcGFjZXMudXBib3VuZC5pby9zcGFjZSIsImV4dGVuc2lvbiI6eyJhcGlWZXJzaW9uIjoidXBib3VuZC5pby92MWFscGhhMSIsImtpbmQiOiJTcGFjZUV4dGVuc2lvbiIsInNwZWMiOnsiY2xvdWQiOnsib3JnYW5pemF0aW9uIjoiYWNtZSJ9fX19XX19XSwidXNlcnMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwidXNlciI6eyJleGVjIjp7ImFwaVZlcnNpb24iOiJjbGllbnQuYXV0aGVudGljYXRpb24uazhzLmlvL3YxIiwiY29tbWFuZCI6InVwIiwiYXJncyI6WyJvcmdhbml6YXRpb24iLCJ0b2tlbiJdLCJlbnYiOlt7Im5hbWUiOiJPUkdBTklaQVRJT04iLCJ2YWx1ZSI6ImFjbWUifSx7Im5hbWUiOiJVUF9QUk9GSUxFIiwidmFsdWUiOiJkZWZhdWx0In1dLCJpbnRlcmFjdGl2ZU1vZGUiOiJJZkF2YWlsYWJsZSIsInByb3ZpZGVDbHVzdGVySW5mbyI6ZmFsc2V9fX1dfQ=="},"kind":"Secret","metadata":{"name":"checkout-space-kubeconfig","namespace":"apps"}}'}, creationTimestamp: "2200-01-01T00:00:09Z", managedFields: [{fieldsType: FieldsV1, fieldsV1: {'f:data': {'f:kubeconfig': {}}}, manager: provider-kubernetes, operation: Update}], name: checkout-space-kubeconfig, namespace: apps, resourceVersion: "163", uid: 21d2a48f-0bfd-bb08-7603-1d49eea46252}, type: Opaque}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: sharedSecretsStore, crossplane.io/external-create-succeeded: "2200-01-01T00:00:10Z", crossplane.io/external-name: checkout-sss}
  creationTimestamp: "2200-01-01T00:00:09Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}, 'f:spec': {'f:controlPlaneSelector': {'f:names': {}}, 'f:namespaceSelector': {'f:names': {}}, 'f:provider': {'f:aws': {'f:auth': {'f:secretRef': {'f:accessKeyIDSecretRef': {'f:key': {}, 'f:name': {}}, 'f:secretAccessKeySecretRef': {'f:key': {}, 'f:name': {}}}}, 'f:region': {}, 'f:service': {}}}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: checkout-sss
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: SharedAWSSecret, name: checkout-shared-secret, uid: 7e205b91-3108-703d-15dd-95ad58f289eb}]
  uid: d0b275fd-93f0-bba3-8103-fc1ad061b0f6
spec:
  forProvider: {manifest: {apiVersion: spaces.upbound.io/v1alpha1, kind: SharedSecretStore, metadata: {name: checkout, namespace: payments}, spec: {controlPlaneSelector: {names: [checkout]}, namespaceSelector: {names: [checkout]}, provider: {aws: {auth: {secretRef: {accessKeyIDSecretRef: {key: username, name: payments-secrets-read-access-key}, secretAccessKeySecretRef: {key: password, name: payments-secrets-read-access-key}}}, region: eu-west-1, service: SecretsManager}}}}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: payments-group}
status:
  atProvider: {manifest: {apiVersion: spaces.upbound.io/v1alpha1, kind: SharedSecretStore, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"spaces.upbound.io/v1alpha1","kind":"SharedSecretStore","metadata":{"name":"checkout","namespace":"payments"},"spec":{"controlPlaneSelector":{"names":["checkout"]},"namespaceSelector":{"names":["checkout"]},"provider":{"aws":{"auth":{"secretRef":{"accessKeyIDSecretRef":{"key":"username","name":"payments-secrets-read-access-key"},"secretAccessKeySecretRef":{"key":"password","name":"payments-secrets-read-access-key"}}},"region":"eu-west-1","service":"SecretsManager"}}}}'}, creationTimestamp: "2200-01-01T00:00:10Z", generation: 1, name: checkout, namespace: payments, resourceVersion: "294", uid: 827f0eeb-40aa-dc47-676f-fdfd4537396a}, spec: {controlPlaneSelector: {names: [checkout]}, namespaceSelector: {names: [checkout]}, provider: {aws: {auth: {secretRef: {accessKeyIDSecretRef: {key: username, name: payments-secrets-read-access-key}, secretAccessKeySecretRef: {key: password, name: payments-secrets-read-access-key}}}, region: eu-west-1, service: SecretsManager}}}}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:10Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:10Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: envGroup, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: payments}
  creationTimestamp: "2200-01-01T00:00:07Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:kind': {}, 'f:metadata': {'f:labels': {'f:spaces.upbound.io/group': {}}, 'f:name': {}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: payments
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: checkout, uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb}]
  uid: fa075a57-2f86-e3c9-c865-9554dd73e4d4
spec:
  forProvider: {manifest: {apiVersion: v1, kind: Namespace, metadata: {labels: {spaces.upbound.io/group: "true"}, name: payments}}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: checkout-space}
status:
  atProvider: {manifest: {apiVersion: v1, kind: Namespace, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","kind":"Namespace","metadata":{"labels":{"spaces.upbound.io/group":"true"},"name":"payments"}}'}, creationTimestamp: "2200-01-01T00:00:09Z", labels: {spaces.upbound.io/group: "true"}, name: payments, resourceVersion: "209", uid: 1511f3d7-51ac-8cc0-2d66-42f9ec526a31}}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}, {lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: teamAdminBinding, crossplane.io/external-create-succeeded: "2200-01-01T00:00:10Z", crossplane.io/external-name: payments-admin-binding}
  creationTimestamp: "2200-01-01T00:00:09Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}, 'f:spec': {'f:object': {'f:apiGroup': {}, 'f:name': {}, 'f:resource': {}}, 'f:subjects': {}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: payments-admin-binding
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: checkout, uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb}]
  uid: 383f5ec5-98e2-42b1-d503-bfdfc26720e1
spec:
  forProvider: {manifest: {apiVersion: authorization.spaces.upbound.io/v1alpha1, kind: ObjectRoleBinding, metadata: {name: payments-admin-binding, namespace: payments}, spec: {object: {apiGroup: core, name: payments, resource: namespaces}, subjects: [{kind: UpboundTeam, name: cf97c810-8c24-49b7-87fa-2c64b3e5e6fe, role: admin}]}}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: checkout-space}
status:
  atProvider: {manifest: {apiVersion: authorization.spaces.upbound.io/v1alpha1, kind: ObjectRoleBinding, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"authorization.spaces.upbound.io/v1alpha1","kind":"ObjectRoleBinding","metadata":{"name":"payments-admin-binding","namespace":"payments"},"spec":{"object":{"apiGroup":"core","name":"payments","resource":"namespaces"},"subjects":[{"kind":"UpboundTeam","name":"cf97c810-8c24-49b7-87fa-2c64b3e5e6fe","role":"admin"}]}}'}, creationTimestamp: "2200-01-01T00:00:10Z", generation: 1, name: payments-admin-binding, namespace: payments, resourceVersion: "273", uid: b184406f-af86-65b4-c95b-7d4722e34c6e}, spec: {object: {apiGroup: core, name: payments, resource: namespaces}, subjects: [{kind: UpboundTeam, name: cf97c810-8c24-49b7-87fa-2c64b3e5e6fe, role: admin}]}}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:10Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:10Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: envGroupKubeconfig, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: payments-group-kubeconfig, sa.upbound.io/bootstrap-group: platform, sa.upbound.io/claimed-by: Environment apps/checkout, sa.upbound.io/claims: group payments}
  creationTimestamp: "2200-01-01T00:00:07Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: checkout, sa.upbound.io/claim-scope: b798349147}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}, 'f:sa.upbound.io/bootstrap-group': {}, 'f:sa.upbound.io/claimed-by': {}, 'f:sa.upbound.io/claims': {}}, 'f:labels': {'f:crossplane.io/composite': {}, 'f:sa.upbound.io/claim-scope': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:data': {'f:kubeconfig': {}}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: payments-group-kubeconfig
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: checkout, uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb}]
  uid: 4a3143c8-3ed3-3eb6-6498-ce6d9e8f0f2f
spec:
  forProvider: {manifest: {apiVersion: v1, data: {kubeconfig: eyJhcGlWZXJzaW9uIjoidjEiLCJraW5kIjoiQ29uZmlnIiwiY3VycmVudC1jb250ZXh0IjoidXBib3VuZCIsImNsdXN0ZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsImNsdXN0ZXIiOnsic2VydmVyIjoiaHR0cHM6Ly9ldS5leGFtcGxlLmNvbSIsImNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhIjoiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNFTk5TRmxEUVZGRmQwSlJXVVJMTWxaM1RVRXdlRU42UVVwQ1owNVdRa0ZOVFVGdFRtaE5RMEZZUkZSSk0wMUVSWGROYWtWNlRsUkpkMDB4YjFrS1JIcEplRTFxV1hoTmFrRTFUVlJOTVUxcVFYcFhha0ZPVFZGemQwTlJXVVJXVVZGRVJFRkthbGxVUVhGTlFWVkhRWGwwYkdOQlRXaEJSbkIxVkM4ek5ncHZWM2hsZFZOb1NYVkZWRVJaY0VsWFMyZFZaMVprWm10VUwyWmhSRWxtUTNkc1YwNU5RVlZIUVhsMGJHTkJUa0pCVFVKTldFRm5Nek5xTWpkcmMwOVhDbUpoVTBwSVkwOVJhVEY0VW1WQlVVRnpNRFkxVm1JM01GVjFabk5ZVmpWYVMwbGtaV1pHYVZkTWVFTTNaeXR4U0hSUFlYa3ZORWxxZFVsR2NXaEVja29LYmxGM2RqTjNXVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89In19XSwiY29udGV4dHMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwiY29udGV4dCI6eyJjbHVzdGVyIjoidXBib3VuZCIsInVzZXIiOiJ1cGJvdW5kIiwibmFtZXNwYWNlIjoicGF5bWVudHMiLCJleHRlbnNpb25zIjpbeyJuYW1lIjoic3BhY2VzLnVwYm91bmQuaW8vc3BhY2UiLCJleHRlbnNpb24iOnsiYXBpVmVyc2lvbiI6InVwYm91bmQuaW8vdjFhbHBoYTEiLCJraW5kIjoiU3BhY2VFeHRlbnNpb24iLCJzcGVjIjp7ImNsb3VkIjp7Im9yZ2FuaXphdGlvbiI6ImFjbWUifX19fV19fV0sInVzZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsInVzZXIiOnsiZXhlYyI6eyJhcGlWZXJzaW9uIjoiY2xpZW50LmF1dGhlbnRpY2F0aW9uLms4cy5pby92MSIsImNvbW1hbmQiOiJ1cCIsImFyZ3MiOlsib3JnYW5pemF0aW9uIiwidG9rZW4iXSwiZW52IjpbeyJuYW1lIjoiT1JHQU5JWkFUSU9OIiwidmFsdWUiOiJhY21lIn0seyJuYW1lIjoiVVBfUFJPRklMRSIsInZhbHVlIjoiZGVmYXVsdCJ9XSwiaW50ZXJhY3RpdmVNb2RlIjoiSWZBdmFpbGFibGUiLCJwcm92aWRlQ2x1c3RlckluZm8iOmZhbHNlfX19XX0=}, kind: Secret, metadata: {name: payments-group-kubeconfig, namespace: apps}}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: bootstrap-ctp}
status:
  atProvider: {manifest: {apiVersion: v1, data: {kubeconfig: eyJhcGlWZXJzaW9uIjoidjEiLCJraW5kIjoiQ29uZmlnIiwiY3VycmVudC1jb250ZXh0IjoidXBib3VuZCIsImNsdXN0ZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsImNsdXN0ZXIiOnsic2VydmVyIjoiaHR0cHM6Ly9ldS5leGFtcGxlLmNvbSIsImNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhIjoiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNFTk5TRmxEUVZGRmQwSlJXVVJMTWxaM1RVRXdlRU42UVVwQ1owNVdRa0ZOVFVGdFRtaE5RMEZZUkZSSk0wMUVSWGROYWtWNlRsUkpkMDB4YjFrS1JIcEplRTFxV1hoTmFrRTFUVlJOTVUxcVFYcFhha0ZPVFZGemQwTlJXVVJXVVZGRVJFRkthbGxVUVhGTlFWVkhRWGwwYkdOQlRXaEJSbkIxVkM4ek5ncHZWM2hsZFZOb1NYVkZWRVJaY0VsWFMyZFZaMVprWm10VUwyWmhSRWxtUTNkc1YwNU5RVlZIUVhsMGJHTkJUa0pCVFVKTldFRm5Nek5xTWpkcmMwOVhDbUpoVTBwSVkwOVJhVEY0VW1WQlVVRnpNRFkxVm1JM01GVjFabk5ZVmpWYVMwbGtaV1pHYVZkTWVFTTNaeXR4U0hSUFlYa3ZORWxxZFVsR2NXaEVja29LYmxGM2RqTjNXVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89In19XSwiY29udGV4dHMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwiY29udGV4dCI6eyJjbHVzdGVyIjoidXBib3VuZCIsInVzZXIiOiJ1cGJvdW5kIiwibmFtZXNwYWNlIjoicGF5bWVudHMiLCJleHRlbnNpb25zIjpbeyJuYW1lIjoic3BhY2VzLnVwYm91bmQuaW8vc3BhY2UiLCJleHRlbnNpb24iOnsiYXBpVmVyc2lvbiI6InVwYm91bmQuaW8vdjFhbHBoYTEiLCJraW5kIjoiU3BhY2VFeHRlbnNpb24iLCJzcGVjIjp7ImNsb3VkIjp7Im9yZ2FuaXphdGlvbiI6ImFjbWUifX19fV19fV0sInVzZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsInVzZXIiOnsiZXhlYyI6eyJhcGlWZXJzaW9uIjoiY2xpZW50LmF1dGhlbnRpY2F0aW9uLms4cy5pby92MSIsImNvbW1hbmQiOiJ1cCIsImFyZ3MiOlsib3JnYW5pemF0aW9uIiwidG9rZW4iXSwiZW52IjpbeyJuYW1lIjoiT1JHQU5JWkFUSU9OIiwidmFsdWUiOiJhY21lIn0seyJuYW1lIjoiVVBfUFJPRklMRSIsInZhbHVlIjoiZGVmYXVsdCJ9XSwiaW50ZXJhY3RpdmVNb2RlIjoiSWZBdmFpbGFibGUiLCJwcm92aWRlQ2x1c3RlckluZm8iOmZhbHNlfX19XX0=}, kind: Secret, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","data":{"kubeconfig":"eyJhcGlWZXJzaW9uIjoidjEiLCJraW5kIjoiQ29uZmlnIiwiY3VycmVudC1jb250ZXh0IjoidXBib3VuZCIsImNsdXN0ZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsImNsdXN0ZXIiOnsic2VydmVyIjoiaHR0cHM6Ly9ldS5leGFtcGxlLmNvbSIsImNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhIjoiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNFTk5TRmxEUVZGRmQwSlJXVVJMTWxaM1RVRXdlRU42UVVwQ1owNVdRa0ZOVFVGdFRtaE5RMEZZUkZSSk0wMUVSWGROYWtWNlRsUkpkMDB4YjFrS1JIcEplRTFxV1hoTmFrRTFUVlJOTVUxcVFYcFhha0ZPVFZGemQwTlJXVVJXVVZGRVJFRkthbGxVUVhGTlFWVkhRWGwwYkdOQlRXaEJSbkIxVkM4ek5ncHZWM2hsZFZOb1NYVkZWRVJaY0VsWFMyZFZaMVprWm10VUwyWmhSRWxtUTNkc1YwNU5RVlZIUVhsMGJHTkJUa0pCVFVKTldFRm5Nek5xTWpkcmMwOVhDbUpoVTBwSVkwOVJhVEY0VW1WQlVVRnpNRFkxVm1JM01GVjFabk5ZVmpWYVMwbGtaV1pHYVZkTWVFTTNaeXR4U0hSUFlYa3ZORWxxZFVsR2NXaEVja29LYmxGM2RqTjNXVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89In19XSwiY29udGV4dHMiOlt7Im5hbWUiOiJ1cGJvdW5kIiwiY29udGV4dCI6eyJjbHVzdGVyIjoidXBib3VuZCIsInVzZXIiOiJ1cGJvdW5kIiwibmFtZXNwYWNlIjoicGF5bWVudHMiLCJleHRlbnNpb25zIjpbeyJuYW1lIjoic3BhY2VzLnVwYm91bmQuaW8vc3BhY2UiLCJleHRlbnNpb24iOnsiYXBpVmVyc2lvbiI6InVwYm91bmQuaW8vdjFhbHBoYTEiLCJraW5kIjoiU3BhY2VFeHRlbnNpb24iLCJzcGVjIjp7ImNsb3VkIjp7Im9yZ2FuaXphdGlvbiI6ImFjbWUifX19fV19fV0sInVzZXJzIjpbeyJuYW1lIjoidXBib3VuZCIsInVzZXIiOnsiZXhlYyI6eyJhcGlWZXJzaW9uIjoiY2xpZW50LmF1dGhlbnRpY2F0aW9uLms4cy5pby92MSIsImNvbW1hbmQiOiJ1cCIsImFyZ3MiOlsib3JnYW5pemF0aW9uIiwidG9rZW4iXSwiZW52IjpbeyJuYW1lIjoiT1JHQU5JWkFUSU9OIiwidmFsdWUiOiJhY21lIn0seyJuYW1lIjoiVVBfUFJPRklMRSIsInZhbHVlIjoiZGVmYXVsdCJ9XSwiaW50ZXJhY3RpdmVNb2RlIjoiSWZBdmFpbGFibGUiLCJwcm92aWRlQ2x1c3RlckluZm8iOmZhbHNlfX19XX0="},"kind":"Secret","metadata":{"name":"payments-group-kubeconfig","namespace":"apps"}}'}, creationTimestamp: "2200-01-01T00:00:09Z", managedFields: [{fieldsType: FieldsV1, fieldsV1: {'f:data': {'f:kubeconfig': {}}}, manager: provider-kubernetes, operation: Update}], name: payments-group-kubeconfig, namespace: apps, resourceVersion: "147", uid: d49cbbf1-133b-cd7f-6ffd-391c20e0e0a0}, type: Opaque}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: Object
metadata:
  annotations: {crossplane.io/composition-resource-name: envIamUserKeySecret, crossplane.io/external-create-succeeded: "2200-01-01T00:00:10Z", crossplane.io/external-name: payments-secrets-read-access-key, sa.upbound.io/claimed-by: SharedAWSSecret apps/checkout-shared-secret, sa.upbound.io/claims: 'Secret payments/payments-secrets-read-access-key,SharedSecretStore payments/checkout,SharedExternalSecret payments/checkout-config,local Secret apps/payments-secrets-read-access-key'}
  creationTimestamp: "2200-01-01T00:00:09Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 2
  labels: {crossplane.io/composite: checkout, sa.upbound.io/claim-scope: c4ee762802}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}, 'f:sa.upbound.io/claimed-by': {}, 'f:sa.upbound.io/claims': {}}, 'f:labels': {'f:crossplane.io/composite': {}, 'f:sa.upbound.io/claim-scope': {}}}, 'f:spec': {'f:forProvider': {'f:manifest': {'f:apiVersion': {}, 'f:kind': {}, 'f:metadata': {'f:name': {}, 'f:namespace': {}}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:references': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: payments-secrets-read-access-key
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: SharedAWSSecret, name: checkout-shared-secret, uid: 7e205b91-3108-703d-15dd-95ad58f289eb}]
  uid: b2ffa697-5169-008a-6178-9eb54c2e4c63
spec:
  forProvider: {manifest: {apiVersion: v1, data: {attribute.secret: ZkJSR3M3UGh3QmpBYnFYWVh5YWpyRzd2RDd1RmFTSWJXeVdudHI1Rg==, password: ZkJSR3M3UGh3QmpBYnFYWVh5YWpyRzd2RDd1RmFTSWJXeVdudHI1Rg==, username: QUtJQVZKV1JDMktRM0FXQ1ZHRkQ=}, kind: Secret, metadata: {name: payments-secrets-read-access-key, namespace: payments}}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: payments-group}
  references: [{patchesFrom: {apiVersion: v1, fieldPath: data, kind: Secret, name: payments-secrets-read-access-key, namespace: apps}, toFieldPath: data}]
status:
  atProvider: {manifest: {apiVersion: v1, data: {attribute.secret: ZkJSR3M3UGh3QmpBYnFYWVh5YWpyRzd2RDd1RmFTSWJXeVdudHI1Rg==, password: ZkJSR3M3UGh3QmpBYnFYWVh5YWpyRzd2RDd1RmFTSWJXeVdudHI1Rg==, username: QUtJQVZKV1JDMktRM0FXQ1ZHRkQ=}, kind: Secret, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","data":{"attribute.secret":"ZkJSR3M3UGh3QmpBYnFYWVh5YWpyRzd2RDd1RmFTSWJXeVdudHI1Rg==","password":"ZkJSR3M3UGh3QmpBYnFYWVh5YWpyRzd2RDd1RmFTSWJXeVdudHI1Rg==","username":"QUtJQVZKV1JDMktRM0FXQ1ZHRkQ="},"kind":"Secret","metadata":{"name":"payments-secrets-read-access-key","namespace":"payments"}}'}, creationTimestamp: "2200-01-01T00:00:10Z", managedFields: [{fieldsType: FieldsV1, fieldsV1: {'f:data': {'f:attribute.secret': {}, 'f:password': {}, 'f:username': {}}}, manager: provider-kubernetes, operation: Update}], name: payments-secrets-read-access-key, namespace: payments, resourceVersion: "322", uid: 1b8569ff-bdc8-8922-31e5-3a432e787897}, type: Opaque}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:10Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}, {lastTransitionTime: "2200-01-01T00:00:10Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: OpenIDConnectProvider
metadata:
  annotations: {crossplane.io/composition-resource-name: acme-payments-checkout-oidc-provider, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: 'arn:aws:iam::210987654321:oidc-provider/proidc.upbound.io'}
  creationTimestamp: "2200-01-01T00:00:07Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 2
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}, 'f:crossplane.io/external-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:clientIdList': {}, 'f:tags': {'f:cost-center': {}, 'f:managed-by': {}}, 'f:url': {}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: acme-payments-checkout-oidc-provider
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: checkout, uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb}]
  uid: f4cedc30-f9d4-7cd9-a81d-e716b48d41a5
spec:
  forProvider: {clientIdList: [sts.amazonaws.com], tags: {cost-center: payments, crossplane-kind: openidconnectprovider.iam.aws.m.upbound.io, crossplane-name: acme-payments-checkout-oidc-provider, crossplane-providerconfig: payments, managed-by: groundwork}, url: 'https://proidc.upbound.io'}
  managementPolicies: [Create, Observe, LateInitialize]
  providerConfigRef: {kind: ProviderConfig, name: payments}
status:
  atProvider: {arn: 'arn:aws:iam::210987654321:oidc-provider/proidc.upbound.io', clientIdList: [sts.amazonaws.com], id: 'arn:aws:iam::210987654321:oidc-provider/proidc.upbound.io', tags: {cost-center: payments, crossplane-kind: openidconnectprovider.iam.aws.m.upbound.io, crossplane-name: acme-payments-checkout-oidc-provider, crossplane-providerconfig: payments, managed-by: groundwork}, url: 'https://proidc.upbound.io'}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: Policy
metadata:
  annotations: {crossplane.io/composition-resource-name: iamPolicySecretRead, crossplane.io/external-create-succeeded: "2200-01-01T00:00:10Z", crossplane.io/external-name: checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read}
  creationTimestamp: "2200-01-01T00:00:09Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 3
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:policy': {}, 'f:tags': {'f:cost-center': {}, 'f:managed-by': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: SharedAWSSecret, name: checkout-shared-secret, uid: 7e205b91-3108-703d-15dd-95ad58f289eb}]
  uid: 4eee3589-8bc2-583c-34bd-92fe91faf214
spec:
  forProvider: {path: /, policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["secretsmanager:GetSecretValue","secretsmanager:DescribeSecret","secretsmanager:ListSecretVersionIds"],"Resource":["arn:aws:secretsmanager:eu-west-1:210987654321:secret:prod/checkout-??????"]},{"Effect":"Allow","Action":["kms:Decrypt"],"Resource":["arn:aws:kms:eu-west-1:210987654321:key/0d1f6c52-7a3b-4c8e-9f10-2b5a6e7d8c90"]}]}', tags: {cost-center: payments, crossplane-kind: policy.iam.aws.m.upbound.io, crossplane-name: checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read, crossplane-providerconfig: payments, managed-by: groundwork}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: payments}
status:
  atProvider: {arn: 'arn:aws:iam::210987654321:policy/checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read', id: checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read, path: /, policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["secretsmanager:GetSecretValue","secretsmanager:DescribeSecret","secretsmanager:ListSecretVersionIds"],"Resource":["arn:aws:secretsmanager:eu-west-1:210987654321:secret:prod/checkout-??????"]},{"Effect":"Allow","Action":["kms:Decrypt"],"Resource":["arn:aws:kms:eu-west-1:210987654321:key/0d1f6c52-7a3b-4c8e-9f10-2b5a6e7d8c90"]}]}', policyId: ANPAP4NWHCQ3JNFXQKFC7, tags: {cost-center: payments, crossplane-kind: policy.iam.aws.m.upbound.io, crossplane-name: checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read, crossplane-providerconfig: payments, managed-by: groundwork}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:10Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:10Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: aws.m.upbound.io/v1beta1
kind: ProviderConfig
metadata:
  annotations: {crossplane.io/composition-resource-name: payments}
  creationTimestamp: "2200-01-01T00:00:07Z"
  finalizers: [in-use.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:credentials': {'f:source': {}, 'f:upbound': {'f:webIdentity': {'f:roleARN': {}}}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: payments
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: checkout, uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb}]
  uid: 678e643b-83e4-933b-a14f-e850cfa8d12e
spec:
  credentials: {source: Upbound, upbound: {webIdentity: {roleARN: 'arn:aws:iam::210987654321:role/bootstrap-provider'}}}
status:
  users: 18
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  annotations: {crossplane.io/composition-resource-name: checkout-ctp}
  creationTimestamp: "2200-01-01T00:00:07Z"
  finalizers: [in-use.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:credentials': {'f:secretRef': {'f:key': {}, 'f:name': {}, 'f:namespace': {}}, 'f:source': {}}, 'f:identity': {'f:secretRef': {'f:key': {}, 'f:name': {}, 'f:namespace': {}}, 'f:source': {}, 'f:type': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: checkout-ctp
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: checkout, uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb}]
  uid: e64c9066-295c-ada8-3ee7-fe0090e33ff4
spec:
  credentials: {secretRef: {key: kubeconfig, name: checkout-ctp-kubeconfig, namespace: apps}, source: Secret}
  identity: {secretRef: {key: token, name: space-token, namespace: default}, source: Secret, type: UpboundTokens}
status:
  users: 1
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  annotations: {crossplane.io/composition-resource-name: checkout-space}
  creationTimestamp: "2200-01-01T00:00:07Z"
  finalizers: [in-use.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:credentials': {'f:secretRef': {'f:key': {}, 'f:name': {}, 'f:namespace': {}}, 'f:source': {}}, 'f:identity': {'f:secretRef': {'f:key': {}, 'f:name': {}, 'f:namespace': {}}, 'f:source': {}, 'f:type': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: checkout-space
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: checkout, uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb}]
  uid: b1f7b806-c650-ab76-e1a3-a4a2d929c638
spec:
  credentials: {secretRef: {key: kubeconfig, name: checkout-space-kubeconfig, namespace: apps}, source: Secret}
  identity: {secretRef: {key: token, name: space-token, namespace: default}, source: Secret, type: UpboundTokens}
status:
  users: 2
---
apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  annotations: {crossplane.io/composition-resource-name: payments-group}
  creationTimestamp: "2200-01-01T00:00:07Z"
  finalizers: [in-use.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:credentials': {'f:secretRef': {'f:key': {}, 'f:name': {}, 'f:namespace': {}}, 'f:source': {}}, 'f:identity': {'f:secretRef': {'f:key': {}, 'f:name': {}, 'f:namespace': {}}, 'f:source': {}, 'f:type': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: payments-group
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: checkout, uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb}]
  uid: 7abe2986-79a7-c80a-d355-1f6dc0c981ee
spec:
  credentials: {secretRef: {key: kubeconfig, name: payments-group-kubeconfig, namespace: apps}, source: Secret}
  identity: {secretRef: {key: token, name: space-token, namespace: default}, source: Secret, type: UpboundTokens}
status:
  users: 7
---
apiVersion: m.upbound.io/v1alpha1
kind: ProviderConfig
metadata:
  annotations: {crossplane.io/composition-resource-name: payments-upbound}
  creationTimestamp: "2200-01-01T00:00:07Z"
  finalizers: [in-use.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:credentials': {'f:secretRef': {'f:key': {}, 'f:name': {}, 'f:namespace': {}}, 'f:source': {}}, 'f:organization': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: payments-upbound
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: checkout, uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb}]
  uid: 2238e044-f420-e1e4-762c-fb9e2ab58ce2
spec:
  credentials: {secretRef: {key: token, name: space-token, namespace: default}, source: Secret}
  organization: acme
status:
  users: 4
---
apiVersion: iam.m.upbound.io/v1alpha1
kind: Robot
metadata:
  annotations: {crossplane.io/composition-resource-name: envRobot, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: b34b3c3a-2329-4ea6-9d3c-440b14beff49}
  creationTimestamp: "2200-01-01T00:00:07Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:description': {}, 'f:name': {}, 'f:owner': {'f:name': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: payments-robot
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: checkout, uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb}]
  uid: 043361ab-dffa-9e4a-233d-26b6b9cb02d4
spec:
  forProvider: {description: Robot for payments, name: payments-bot, owner: {name: acme}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: payments-upbound}
status:
  atProvider: {id: b34b3c3a-2329-4ea6-9d3c-440b14beff49}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: iam.m.upbound.io/v1alpha1
kind: RobotTeamMembership
metadata:
  annotations: {crossplane.io/composition-resource-name: envRobotTeamMembership, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z"}
  creationTimestamp: "2200-01-01T00:00:07Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 2
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:robotIdRef': {'f:name': {}}, 'f:teamIdRef': {'f:name': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: payments-robot-team-membership
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: checkout, uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb}]
  uid: d238804a-85f5-3c52-2b93-e680ef6dc6e1
spec:
  forProvider: {robotId: b34b3c3a-2329-4ea6-9d3c-440b14beff49, robotIdRef: {name: payments-robot}, teamId: cf97c810-8c24-49b7-87fa-2c64b3e5e6fe, teamIdRef: {name: payments-team}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: payments-upbound}
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}, {lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: Role
metadata:
  annotations: {crossplane.io/composition-resource-name: iamAdminRole, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: checkout-crossplane}
  creationTimestamp: "2200-01-01T00:00:07Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 3
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:assumeRolePolicy': {}, 'f:permissionsBoundary': {}, 'f:tags': {'f:cost-center': {}, 'f:managed-by': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: checkout-crossplane
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: checkout, uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb}]
  uid: 33e97362-6d32-2190-4170-fd97d104f4e3
spec:
  forProvider: {assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Federated":"arn:aws:iam::210987654321:oidc-provider/proidc.upbound.io"},"Action":"sts:AssumeRoleWithWebIdentity","Condition":{"StringEquals":{"proidc.upbound.io:sub":["mcp:acme/eu-1/payments/checkout:provider:provider-aws","mcp:acme/eu-1/payments/checkout:provider-aws"],"proidc.upbound.io:aud":"sts.amazonaws.com"}}}]}', path: /, permissionsBoundary: 'arn:aws:iam::210987654321:policy/workload-boundary', tags: {cost-center: payments, crossplane-kind: role.iam.aws.m.upbound.io, crossplane-name: checkout-crossplane, crossplane-providerconfig: payments, managed-by: groundwork}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: payments}
status:
  atProvider: {arn: 'arn:aws:iam::210987654321:role/checkout-crossplane', assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Federated":"arn:aws:iam::210987654321:oidc-provider/proidc.upbound.io"},"Action":"sts:AssumeRoleWithWebIdentity","Condition":{"StringEquals":{"proidc.upbound.io:sub":["mcp:acme/eu-1/payments/checkout:provider:provider-aws","mcp:acme/eu-1/payments/checkout:provider-aws"],"proidc.upbound.io:aud":"sts.amazonaws.com"}}}]}', id: checkout-crossplane, path: /, permissionsBoundary: 'arn:aws:iam::210987654321:policy/workload-boundary', tags: {cost-center: payments, crossplane-kind: role.iam.aws.m.upbound.io, crossplane-name: checkout-crossplane, crossplane-providerconfig: payments, managed-by: groundwork}, uniqueId: AROAAPQFZRPISIPG7G6ST}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: RolePolicyAttachment
metadata:
  annotations: {crossplane.io/composition-resource-name: iamAdminRoleAttach-9471f31440, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: 'checkout-crossplane/arn:aws:iam::aws:policy/AmazonS3FullAccess'}
  creationTimestamp: "2200-01-01T00:00:07Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 2
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:policyArn': {}, 'f:roleSelector': {'f:matchControllerRef': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: checkout-crossplane-9471f31440
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: checkout, uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb}]
  uid: 8b7e3245-bd46-4a2e-0eb8-922bd4bcf84e
spec:
  forProvider: {policyArn: 'arn:aws:iam::aws:policy/AmazonS3FullAccess', role: checkout-crossplane, roleRef: {name: checkout-crossplane}, roleSelector: {matchControllerRef: true}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: payments}
status:
  atProvider: {id: 'checkout-crossplane/arn:aws:iam::aws:policy/AmazonS3FullAccess', policyArn: 'arn:aws:iam::aws:policy/AmazonS3FullAccess', role: checkout-crossplane}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: RolePolicyAttachment
metadata:
  annotations: {crossplane.io/composition-resource-name: iamAdminRoleAttach-94dfe1191d, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: 'checkout-crossplane/arn:aws:iam::210987654321:policy/checkout-queues'}
  creationTimestamp: "2200-01-01T00:00:07Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 2
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:policyArn': {}, 'f:roleSelector': {'f:matchControllerRef': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: checkout-crossplane-94dfe1191d
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: checkout, uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb}]
  uid: a067696c-ad4a-c443-4238-048cccb4785c
spec:
  forProvider: {policyArn: 'arn:aws:iam::210987654321:policy/checkout-queues', role: checkout-crossplane, roleRef: {name: checkout-crossplane}, roleSelector: {matchControllerRef: true}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: payments}
status:
  atProvider: {id: 'checkout-crossplane/arn:aws:iam::210987654321:policy/checkout-queues', policyArn: 'arn:aws:iam::210987654321:policy/checkout-queues', role: checkout-crossplane}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: v1
data:
  id: OTY5NWYxMTctNzI4Mi00Nzc2LWFkYWMtZTcxNjhjMTMxYTY1
  token: ZXlKaGJHY2lPaUpTVXpJMU5pSXNJblI1Y0NJNklrcFhWQ0o5LmV5SnFkR2tpT2lJNU5qazFaakV4TnkwM01qZ3lMVFEzTnpZdFlXUmhZeTFsTnpFMk9HTXhNekZoTmpVaWZRLnQ2VXF0a2hiMWowcW1hUGJucGpvVzlQaDE4S3g5NmxM
kind: Secret
metadata:
  creationTimestamp: "2200-01-01T00:00:09Z"
  name: payments-robot-token
  namespace: apps
  ownerReferences: [{apiVersion: iam.m.upbound.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: Token, name: payments-robot-token, uid: 61cd4659-f256-b9ec-823d-2a7c636bd34b}]
  uid: 80d150ff-5ce5-61ee-2cb5-c0e02679864f
type: connection.crossplane.io/v1alpha1
---
apiVersion: v1
data:
  attribute.secret: ZkJSR3M3UGh3QmpBYnFYWVh5YWpyRzd2RDd1RmFTSWJXeVdudHI1Rg==
  password: ZkJSR3M3UGh3QmpBYnFYWVh5YWpyRzd2RDd1RmFTSWJXeVdudHI1Rg==
  username: QUtJQVZKV1JDMktRM0FXQ1ZHRkQ=
kind: Secret
metadata:
  creationTimestamp: "2200-01-01T00:00:10Z"
  finalizers: [kubernetes.crossplane.io/referred-by-object-b2ffa697-5169-008a-6178-9eb54c2e4c63]
  name: payments-secrets-read-access-key
  namespace: apps
  ownerReferences: [{apiVersion: iam.aws.m.upbound.io/v1beta1, blockOwnerDeletion: true, controller: true, kind: AccessKey, name: checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read, uid: b718d175-4545-efd3-3d5c-9b567ba8b397}]
  uid: 3053ee8a-d96b-ad49-e2a7-8235330764ef
type: connection.crossplane.io/v1alpha1
---
apiVersion: secretsmanager.aws.m.upbound.io/v1beta1
kind: Secret
metadata:
  annotations: {crossplane.io/composition-resource-name: prod/checkout-secretsmanager-secret, crossplane.io/external-create-succeeded: "2200-01-01T00:00:10Z", crossplane.io/external-name: 'arn:aws:secretsmanager:eu-west-1:210987654321:secret:prod/checkout-FeHwTY'}
  creationTimestamp: "2200-01-01T00:00:09Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 2
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:forceOverwriteReplicaSecret': {}, 'f:kmsKeyId': {}, 'f:name': {}, 'f:recoveryWindowInDays': {}, 'f:region': {}, 'f:tags': {'f:cost-center': {}, 'f:managed-by': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: prod-checkout-929f44507b-secretsmanager-secret
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: SharedAWSSecret, name: checkout-shared-secret, uid: 7e205b91-3108-703d-15dd-95ad58f289eb}]
  uid: abee93b8-ee4f-15f1-d832-42ae03a5a7fe
spec:
  forProvider: {forceOverwriteReplicaSecret: true, kmsKeyId: 'arn:aws:kms:eu-west-1:210987654321:key/0d1f6c52-7a3b-4c8e-9f10-2b5a6e7d8c90', name: prod/checkout, recoveryWindowInDays: 7, region: eu-west-1, tags: {cost-center: payments, crossplane-kind: secret.secretsmanager.aws.m.upbound.io, crossplane-name: prod-checkout-929f44507b-secretsmanager-secret, crossplane-providerconfig: payments, managed-by: groundwork}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: payments}
status:
  atProvider: {arn: 'arn:aws:secretsmanager:eu-west-1:210987654321:secret:prod/checkout-FeHwTY', forceOverwriteReplicaSecret: true, id: 'arn:aws:secretsmanager:eu-west-1:210987654321:secret:prod/checkout-FeHwTY', kmsKeyId: 'arn:aws:kms:eu-west-1:210987654321:key/0d1f6c52-7a3b-4c8e-9f10-2b5a6e7d8c90', name: prod/checkout, recoveryWindowInDays: 7, region: eu-west-1, tags: {cost-center: payments, crossplane-kind: secret.secretsmanager.aws.m.upbound.io, crossplane-name: prod-checkout-929f44507b-secretsmanager-secret, crossplane-providerconfig: payments, managed-by: groundwork}}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:10Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:10Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: sa.upbound.io/v1
kind: SharedAWSSecret
metadata:
  annotations: {crossplane.io/composition-resource-name: sharedAWSSecret}
  creationTimestamp: "2200-01-01T00:00:07Z"
  generation: 2
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:parameters': {'f:aws': {'f:accountId': {}, 'f:namePrefix': {}, 'f:providerConfigRef': {'f:name': {}}, 'f:region': {}, 'f:secretsManagerSecret': {'f:create': {}, 'f:kmsKeyId': {}, 'f:name': {}, 'f:recoveryWindowInDays': {}}, 'f:tags': {'f:cost-center': {}, 'f:managed-by': {}}}, 'f:deletionPolicy': {}, 'f:externalSecret': {'f:name': {}, 'f:namespace': {}, 'f:refreshInterval': {}}, 'f:upbound': {'f:controlPlane': {}, 'f:group': {}, 'f:providerConfigRef': {'f:name': {}}}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: checkout-shared-secret
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: checkout, uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb}]
  uid: 7e205b91-3108-703d-15dd-95ad58f289eb
spec:
  crossplane:
    resourceRefs:
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: payments-secrets-read-access-key}
      - {apiVersion: iam.aws.m.upbound.io/v1beta1, kind: Policy, name: checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read}
      - {apiVersion: iam.aws.m.upbound.io/v1beta1, kind: UserPolicyAttachment, name: checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read}
      - {apiVersion: iam.aws.m.upbound.io/v1beta1, kind: AccessKey, name: checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read}
      - {apiVersion: iam.aws.m.upbound.io/v1beta1, kind: User, name: checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read}
      - {apiVersion: secretsmanager.aws.m.upbound.io/v1beta1, kind: Secret, name: prod-checkout-929f44507b-secretsmanager-secret}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: checkout-ses}
      - {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: checkout-sss}
  parameters:
    aws:
      accountId: "210987654321"
      namePrefix: acme-payments-checkout
      providerConfigRef: {name: payments}
      region: eu-west-1
      secretsManagerSecret: {create: true, kmsKeyId: 'arn:aws:kms:eu-west-1:210987654321:key/0d1f6c52-7a3b-4c8e-9f10-2b5a6e7d8c90', name: prod/checkout, recoveryWindowInDays: 7}
      tags: {cost-center: payments, managed-by: groundwork}
    deletionPolicy: Delete
    externalSecret:
      name: checkout-config
      namespace: checkout
      refreshInterval: 15m
    upbound:
      controlPlane: checkout
      group: payments
      providerConfigRef: {name: payments-group}
status:
  conditions:
    - {observedGeneration: 2, status: "True", type: Synced}
    - {observedGeneration: 2, status: "True", type: Ready}
    - {message: everything is composed and ready, observedGeneration: 2, reason: Available, status: "True", type: Composed}
  deletionPolicy: Delete
  secretArn: arn:aws:secretsmanager:eu-west-1:210987654321:secret:prod/checkout-FeHwTY
  secretName: prod/checkout
  userName: checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read
---
apiVersion: iam.m.upbound.io/v1alpha1
kind: Team
metadata:
  annotations: {crossplane.io/composition-resource-name: envTeam, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: cf97c810-8c24-49b7-87fa-2c64b3e5e6fe}
  creationTimestamp: "2200-01-01T00:00:07Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:name': {}, 'f:organizationName': {}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: payments-team
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: checkout, uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb}]
  uid: fcb2a272-4e7f-4543-18ea-1693b25a9ded
spec:
  forProvider: {name: cashiers, organizationName: acme}
  managementPolicies: [Create, Observe, Update, LateInitialize]
  providerConfigRef: {kind: ProviderConfig, name: payments-upbound}
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 1, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: iam.m.upbound.io/v1alpha1
kind: Token
metadata:
  annotations: {crossplane.io/composition-resource-name: envRobotToken, crossplane.io/external-create-succeeded: "2200-01-01T00:00:09Z", crossplane.io/external-name: 9695f117-7282-4776-adac-e7168c131a65}
  creationTimestamp: "2200-01-01T00:00:07Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 2
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:name': {}, 'f:owner': {'f:idRef': {'f:name': {}}, 'f:type': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}, 'f:writeConnectionSecretToRef': {'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: payments-robot-token
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: checkout, uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb}]
  uid: 61cd4659-f256-b9ec-823d-2a7c636bd34b
spec:
  forProvider: {name: payments, owner: {id: b34b3c3a-2329-4ea6-9d3c-440b14beff49, idRef: {name: payments-robot}, type: robots}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: payments-upbound}
  writeConnectionSecretToRef: {name: payments-robot-token}
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:09Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations: {crossplane.io/composition-resource-name: envCtpUsage}
  creationTimestamp: "2200-01-01T00:00:07Z"
  finalizers: [usage.apiextensions.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:by': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:of': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:replayDeletion': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: checkout-ctp-kubeconfig
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: checkout, uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb}, {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, name: checkout-ctp, uid: e64c9066-295c-ada8-3ee7-fe0090e33ff4}]
  uid: 0e755ead-129c-d4f9-6bd8-d43fc7e4a3ad
spec:
  by: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, resourceRef: {name: checkout-ctp}}
  of: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: checkout-ctp-kubeconfig}}
  replayDeletion: true
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations: {crossplane.io/composition-resource-name: ctpGroupUsage}
  creationTimestamp: "2200-01-01T00:00:07Z"
  finalizers: [usage.apiextensions.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:by': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:of': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:replayDeletion': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: checkout-ctp-usage
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: checkout, uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb}, {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: checkout-ctp, uid: d82ce489-2ab8-a41b-524f-9240390144ff}]
  uid: 3b78e7cd-abff-5b95-0e84-93761258a4df
spec:
  by: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: checkout-ctp}}
  of: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: payments}}
  replayDeletion: true
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations: {crossplane.io/composition-resource-name: default-licence-to-default-licence-syncedSecretUsage}
  creationTimestamp: "2200-01-01T00:00:09Z"
  finalizers: [usage.apiextensions.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:by': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:of': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:replayDeletion': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: checkout-efeffc759a11-usage
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: checkout, uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb}, {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: checkout-efeffc759a11, uid: 263b797a-fa5b-970e-dd59-cd710213caac}]
  uid: 31e808c0-16c4-f75e-2fac-46778e0cd051
spec:
  by: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: checkout-efeffc759a11}}
  of: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: checkout-ctp}}
  replayDeletion: true
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:00:10Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations: {crossplane.io/composition-resource-name: sharedAWSSecretGroupUsage/checkout-ses}
  creationTimestamp: "2200-01-01T00:00:10Z"
  finalizers: [usage.apiextensions.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:by': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:of': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:replayDeletion': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: checkout-ses-usage
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: checkout, uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb}, {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: checkout-ses, uid: ee2079c7-db35-58e3-e7a0-21ca4a842c88}]
  uid: 5545c701-6361-d03f-3cad-8693714f132a
spec:
  by: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: checkout-ses}}
  of: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: payments}}
  replayDeletion: true
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:00:11Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations: {crossplane.io/composition-resource-name: spaceUsage}
  creationTimestamp: "2200-01-01T00:00:08Z"
  finalizers: [usage.apiextensions.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:by': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:of': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:replayDeletion': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: checkout-space-kubeconfig
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: checkout, uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb}, {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, name: checkout-space, uid: b1f7b806-c650-ab76-e1a3-a4a2d929c638}]
  uid: 8c2cbdab-0703-5795-933b-b2fa081156f2
spec:
  by: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, resourceRef: {name: checkout-space}}
  of: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: checkout-space-kubeconfig}}
  replayDeletion: true
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations: {crossplane.io/composition-resource-name: sharedAWSSecretGroupUsage/checkout-sss}
  creationTimestamp: "2200-01-01T00:00:10Z"
  finalizers: [usage.apiextensions.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:by': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:of': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:replayDeletion': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: checkout-sss-usage
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: checkout, uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb}, {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: checkout-sss, uid: d0b275fd-93f0-bba3-8103-fc1ad061b0f6}]
  uid: 26771590-5384-907c-f73d-495c96924aec
spec:
  by: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: checkout-sss}}
  of: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: payments}}
  replayDeletion: true
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:00:11Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations: {crossplane.io/composition-resource-name: teamAdminBindingGroupUsage}
  creationTimestamp: "2200-01-01T00:00:09Z"
  finalizers: [usage.apiextensions.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:by': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:of': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:replayDeletion': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: payments-admin-binding-usage
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: checkout, uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb}, {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: payments-admin-binding, uid: 383f5ec5-98e2-42b1-d503-bfdfc26720e1}]
  uid: 5c0ff61a-2015-6648-739c-88a2c3744bbc
spec:
  by: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: payments-admin-binding}}
  of: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: payments}}
  replayDeletion: true
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:00:10Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations: {crossplane.io/composition-resource-name: envGroupUsage}
  creationTimestamp: "2200-01-01T00:00:07Z"
  finalizers: [usage.apiextensions.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:by': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:of': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:replayDeletion': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: payments-group-kubeconfig
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: checkout, uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb}, {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, name: payments-group, uid: 7abe2986-79a7-c80a-d355-1f6dc0c981ee}]
  uid: 958b2f2f-4803-6d6d-df1c-e5bedc879355
spec:
  by: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, resourceRef: {name: payments-group}}
  of: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: payments-group-kubeconfig}}
  replayDeletion: true
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:00:09Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations: {crossplane.io/composition-resource-name: sharedAWSSecretGroupUsage/payments-secrets-read-access-key}
  creationTimestamp: "2200-01-01T00:00:10Z"
  finalizers: [usage.apiextensions.crossplane.io]
  generation: 1
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:by': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:of': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceRef': {'f:name': {}}}, 'f:replayDeletion': {}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: payments-secrets-read-access-key-usage
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: Environment, name: checkout, uid: 23326621-30c0-cde2-6acb-25e47ff3a4cb}, {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, name: payments-secrets-read-access-key, uid: b2ffa697-5169-008a-6178-9eb54c2e4c63}]
  uid: 89647f13-476e-7aab-b5c3-5b9baaeefc73
spec:
  by: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: payments-secrets-read-access-key}}
  of: {apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, resourceRef: {name: payments}}
  replayDeletion: true
status:
  conditions: [{lastTransitionTime: "2200-01-01T00:00:11Z", reason: Available, status: "True", type: Ready}]
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: User
metadata:
  annotations: {crossplane.io/composition-resource-name: iamUserSecretRead, crossplane.io/external-create-succeeded: "2200-01-01T00:00:10Z", crossplane.io/external-name: checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read}
  creationTimestamp: "2200-01-01T00:00:09Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 3
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:tags': {'f:cost-center': {}, 'f:managed-by': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: SharedAWSSecret, name: checkout-shared-secret, uid: 7e205b91-3108-703d-15dd-95ad58f289eb}]
  uid: 9b7e160c-93df-b5bc-c4fc-44a95718f447
spec:
  forProvider: {path: /, tags: {cost-center: payments, crossplane-kind: user.iam.aws.m.upbound.io, crossplane-name: checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read, crossplane-providerconfig: payments, managed-by: groundwork}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: payments}
status:
  atProvider: {arn: 'arn:aws:iam::210987654321:user/checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read', id: checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read, path: /, tags: {cost-center: payments, crossplane-kind: user.iam.aws.m.upbound.io, crossplane-name: checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read, crossplane-providerconfig: payments, managed-by: groundwork}, uniqueId: AIDAPHR5QZQWENYG7QFHI}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:10Z", reason: Available, status: "True", type: Ready}, {lastTransitionTime: "2200-01-01T00:00:10Z", observedGeneration: 3, reason: ReconcileSuccess, status: "True", type: Synced}]
---
apiVersion: iam.aws.m.upbound.io/v1beta1
kind: UserPolicyAttachment
metadata:
  annotations: {crossplane.io/composition-resource-name: iamPolicySecretReadAttach, crossplane.io/external-create-succeeded: "2200-01-01T00:00:10Z", crossplane.io/external-name: 'checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read/arn:aws:iam::210987654321:policy/checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read'}
  creationTimestamp: "2200-01-01T00:00:09Z"
  finalizers: [finalizer.managedresource.crossplane.io]
  generation: 2
  labels: {crossplane.io/composite: checkout}
  managedFields: [{fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/composition-resource-name': {}}, 'f:labels': {'f:crossplane.io/composite': {}}}, 'f:spec': {'f:forProvider': {'f:policyArnSelector': {'f:matchControllerRef': {}}, 'f:userSelector': {'f:matchControllerRef': {}}}, 'f:managementPolicies': {}, 'f:providerConfigRef': {'f:kind': {}, 'f:name': {}}}}, manager: apiextensions.crossplane.io/composed, operation: Apply}]
  name: checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read
  namespace: apps
  ownerReferences: [{apiVersion: sa.upbound.io/v1, blockOwnerDeletion: true, controller: true, kind: SharedAWSSecret, name: checkout-shared-secret, uid: 7e205b91-3108-703d-15dd-95ad58f289eb}]
  uid: e260f5d6-d717-b4c2-b030-d96148b9eac6
spec:
  forProvider: {policyArn: 'arn:aws:iam::210987654321:policy/checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read', policyArnRef: {name: checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read}, policyArnSelector: {matchControllerRef: true}, user: checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read, userRef: {name: checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read}, userSelector: {matchControllerRef: true}}
  managementPolicies: ['*']
  providerConfigRef: {kind: ProviderConfig, name: payments}
status:
  atProvider: {id: 'checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read/arn:aws:iam::210987654321:policy/checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read', policyArn: 'arn:aws:iam::210987654321:policy/checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read', user: checkout-shared-secret-prod-checkout-38cafda4f4-secrets-read}
  conditions: [{lastTransitionTime: "2200-01-01T00:00:10Z", observedGeneration: 2, reason: ReconcileSuccess, status: "True", type: Synced}, {lastTransitionTime: "2200-01-01T00:00:10Z", reason: Available, status: "True", type: Ready}]
