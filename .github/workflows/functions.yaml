name: Functions

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  list:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    outputs:
      functions: ${{ steps.list.outputs.functions }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - id: list
        run: echo "functions=$(jq -cn '$ARGS.positional | map(split("/")[1])' --args functions/*/go.mod)" >> "$GITHUB_OUTPUT"

  build:
    name: Test and build ${{ matrix.function }}
    needs: list
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        function: ${{ fromJSON(needs.list.outputs.functions) }}
    # With no workspace, a function can use only what its own go.mod lists.
    env:
      GOWORK: "off"
    defaults:
      run:
        working-directory: functions/${{ matrix.function }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - run: go test -race ./...
      - run: go build ./...

  package:
    name: Package ${{ matrix.function }}
    needs: list
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        function: ${{ fromJSON(needs.list.outputs.functions) }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
        with:
          tools: package
      - run: make xpkg FUNCTION=${{ matrix.function }}
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: function-${{ matrix.function }}
          path: dist/*.xpkg
          if-no-files-found: error
