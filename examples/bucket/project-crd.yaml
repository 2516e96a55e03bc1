apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: projects.example.org
spec:
  group: example.org
  scope: Namespaced
  names:
    kind: Project
    plural: projects
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
              costCenter:
                type: string
---
# Crossplane reads Projects on the function's behalf.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: crossplane-read-projects
  labels:
    rbac.crossplane.io/aggregate-to-crossplane: "true"
rules:
- apiGroups: [example.org]
  resources: [projects]
  verbs: [get, list, watch]
