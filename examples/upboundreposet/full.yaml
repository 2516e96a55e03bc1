# Three repositories and two teams, with exceptions.
apiVersion: sa.upbound.io/v1
kind: UpboundRepoSet
metadata:
  name: packages
  namespace: default
spec:
  parameters:
    organization: acme
    tokenSecretRef:
      name: space-token
    settings:
      public: false
      publish: false
    permissions:
      teams:
        # The name of a Team resource in this namespace.
        builders:
          permission: write
        # A team that has no Team resource.
        auditors:
          permission: read
          teamId: 5f0c1d2e-3a4b-4c5d-8e6f-7a8b9c0d1e2f
    repositories:
      configuration-network: {}
      function-tags:
        public: true
        publish: true
        teams:
          builders:
            permission: admin
      provider-internal:
        teams:
          auditors:
            permission: none
