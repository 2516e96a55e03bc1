# The shapes of the Secrets that XRs name. Every value is made up: docs/install.md creates real ones.
apiVersion: v1
kind: Secret
metadata:
  name: space-kubeconfig
  namespace: default
stringData:
  # What `up ctx . -f -` prints while the bootstrap control plane is selected.
  kubeconfig: |
    apiVersion: v1
    kind: Config
    current-context: upbound
    clusters:
      - name: upbound
        cluster:
          server: https://eu-1.spaces.example.com/apis/spaces.upbound.io/v1beta1/namespaces/platform/controlplanes/bootstrap/k8s
    contexts:
      - name: upbound
        context:
          cluster: upbound
          user: upbound
          namespace: default
          extensions:
            - name: spaces.upbound.io/space
              extension:
                apiVersion: upbound.io/v1alpha1
                kind: SpaceExtension
                spec:
                  cloud:
                    organization: acme
                    space: eu-1
    users:
      - name: upbound
        user:
          exec:
            apiVersion: client.authentication.k8s.io/v1
            command: up
            args: [organization, token]
            env:
              - name: ORGANIZATION
                value: acme
            interactiveMode: IfAvailable
---
apiVersion: v1
kind: Secret
metadata:
  name: space-token
  namespace: default
stringData:
  token: replace-with-an-upbound-token
---
# For aws.credsSecretRef. provider-aws reads it from the XR's own namespace, so it has none here.
apiVersion: v1
kind: Secret
metadata:
  name: aws-keys
stringData:
  credentials: |
    [default]
    aws_access_key_id = replace-with-a-key-id
    aws_secret_access_key = replace-with-a-secret-key
