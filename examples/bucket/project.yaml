apiVersion: example.org/v1
kind: Project
metadata:
  name: shop
  namespace: projects
spec:
  costCenter: retail
