name: Set up
description: Installs Go, and restores the tools that make has built before.
inputs:
  tools:
    description: A name for the set of tools that the job builds. With none, no tools are cached.
    default: ""
  cache:
    description: Whether to restore Go's caches. A job that publishes must not use what other jobs have written.
    default: "true"
runs:
  using: composite
  steps:
    - uses: actions/setup-go@b7ad1dad31e06c5925ef5d2fc7ad053ef454303e # v7.0.0
      with:
        go-version: "1.26"
        check-latest: true # The standard library's fixes come in patch releases.
        cache: ${{ inputs.cache }}
        cache-dependency-path: "**/go.sum"
    - if: inputs.tools != ''
      uses: actions/cache@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ~/.cache/groundwork
        key: tools-${{ inputs.tools }}-${{ runner.os }}-${{ runner.arch }}-${{ hashFiles('Makefile', 'tools/tools.mk', 'tools/*/go.sum') }}
