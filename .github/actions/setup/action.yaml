name: Set up
description: Installs Go, and restores the tools that make has built before.
inputs:
  tools:
    description: A name for the set of tools that the job builds. With none, no tools are cached.
    default: ""
runs:
  using: composite
  steps:
    - uses: actions/setup-go@v6
      with:
        go-version: "1.26"
        cache-dependency-path: "**/go.sum"
    - if: inputs.tools != ''
      uses: actions/cache@v4
      with:
        path: ~/.cache/groundwork
        key: tools-${{ inputs.tools }}-${{ runner.os }}-${{ runner.arch }}-${{ hashFiles('Makefile', 'tools/tools.mk', 'tools/*/go.sum') }}
