name: Release

on:
  push:
    tags: ["v*"]

permissions: {}

env:
  VERSION: ${{ github.ref_name }}

jobs:
  test:
    uses: ./.github/workflows/test.yaml
    permissions:
      contents: read

  build:
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
          fetch-depth: 0 # For the module tags.
      - name: Check that make release made this tag, and that its module tags were pushed
        run: |
          for tag in apis common cmd/groundwork functions/*; do
            test "$(git rev-parse "$tag/$VERSION^{commit}")" = "$(git rev-parse HEAD)"
          done
      - uses: ./.github/actions/setup
        with:
          cache: "false"
      - run: make release-files REGISTRY="ghcr.io/${GITHUB_REPOSITORY_OWNER,,}"
      - uses: docker/login-action@4907a6ddec9925e35a0a9e82d7399ccc52663121 # v4.1.0
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - run: make push REGISTRY="ghcr.io/${GITHUB_REPOSITORY_OWNER,,}" DIGESTS=dist/digests.txt
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: release
          path: dist
          if-no-files-found: error

  # Only this job can sign and publish, and it runs none of the repository's code.
  publish:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
      id-token: write
      attestations: write
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: release
          path: dist
      - name: Attest the files' provenance
        uses: actions/attest@1e69f48acb82d1966a394da916b4c1698aa569d6 # v4.2.2
        with:
          subject-path: dist/*
      - name: Attest the pushed packages' provenance
        uses: actions/attest@1e69f48acb82d1966a394da916b4c1698aa569d6 # v4.2.2
        with:
          subject-checksums: dist/digests.txt
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          PRERELEASE: ${{ contains(github.ref_name, '-') }}
        run: gh release create "$VERSION" --verify-tag --generate-notes --prerelease="$PRERELEASE" dist/*
