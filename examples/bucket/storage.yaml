apiVersion: example.org/v1
kind: Storage
metadata:
  name: images
  namespace: apps
spec:
  parameters:
    versioning: true
    projectRef:
      name: shop
      namespace: projects
