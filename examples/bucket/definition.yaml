apiVersion: apiextensions.crossplane.io/v2
kind: CompositeResourceDefinition
metadata:
  name: storages.example.org
spec:
  group: example.org
  scope: Namespaced
  names:
    kind: Storage
    plural: storages
  versions:
  - name: v1
    served: true
    referenceable: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            required: [parameters]
            properties:
              parameters:
                type: object
                required: [projectRef]
                properties:
                  deletionPolicy:
                    type: string
                    enum: [Orphan, Delete]
                    default: Orphan
                  versioning:
                    type: boolean
                  projectRef:
                    type: object
                    required: [name]
                    properties:
                      name:
                        type: string
                      namespace:
                        type: string
          status:
            type: object
            properties:
              arn:
                type: string
