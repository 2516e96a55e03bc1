name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yaml

  release:
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    env:
      VERSION: ${{ github.ref_name }}
    steps:
      - uses: actions/checkout@v5
      - name: Check that make release made this tag, and that its module tags were pushed
        run: |
          git fetch --depth 1 origin tag "cmd/groundwork/$VERSION"
          test "$(git rev-parse "cmd/groundwork/$VERSION^{commit}")" = "$(git rev-parse HEAD)"
      - uses: ./.github/actions/setup
        with:
          tools: package
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - name: Build and push
        run: make release-files push REGISTRY="ghcr.io/${GITHUB_REPOSITORY_OWNER,,}"
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          PRERELEASE: ${{ contains(github.ref_name, '-') }}
        run: gh release create "$VERSION" --verify-tag --generate-notes --prerelease="$PRERELEASE" dist/*
