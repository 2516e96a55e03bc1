name: Functions

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    name: Test and build ${{ matrix.function }}
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        function: [environments, sharedawssecret, upboundreposet]
    # With no workspace, a function can use only what its own go.mod lists.
    env:
      GOWORK: "off"
    defaults:
      run:
        working-directory: functions/${{ matrix.function }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/setup
      - run: go test -race ./...
      - run: go build ./...

  package:
    name: Package ${{ matrix.function }}
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        function: [environments, sharedawssecret, upboundreposet]
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/setup
        with:
          tools: package
      - run: make xpkg FUNCTION=${{ matrix.function }}
      - uses: actions/upload-artifact@v4
        with:
          name: function-${{ matrix.function }}
          path: dist/*.xpkg
          if-no-files-found: error
