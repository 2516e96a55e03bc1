# Optional: two replicas of each function, with limits and a read-only root.
apiVersion: pkg.crossplane.io/v1beta1
kind: DeploymentRuntimeConfig
metadata:
  name: groundwork-functions
spec:
  deploymentTemplate:
    spec:
      replicas: 2
      selector: {}
      template:
        spec:
          automountServiceAccountToken: false
          securityContext:
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          containers:
            - name: package-runtime
              resources:
                requests:
                  cpu: 50m
                  memory: 64Mi
                limits:
                  cpu: "1"
                  memory: 512Mi
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities:
                  drop: [ALL]
---
# Matching by prefix leaves the Functions, and so their version, to the Configuration.
apiVersion: pkg.crossplane.io/v1beta1
kind: ImageConfig
metadata:
  name: groundwork-functions
spec:
  matchImages:
    - type: Prefix
      prefix: ghcr.io/groundwork-fn/function-
  runtime:
    configRef:
      name: groundwork-functions
