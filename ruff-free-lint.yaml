# The configuration of golangci-lint. Run it with "make lint".
version: "2"

run:
  build-tags: [e2e]

linters:
  default: standard
  enable:
  - bodyclose
  - copyloopvar
  - dupl
  - errorlint
  - exhaustive
  - gocognit
  - gocritic
  - gosec
  - misspell
  - nilerr
  - noctx
  - nolintlint
  - predeclared
  - revive
  - testifylint
  - unconvert
  - unparam
  - usetesting
  - wastedassign
  settings:
    errcheck:
      exclude-functions:
      # Output goes through one buffer, whose Flush is checked.
      - fmt.Fprint
      - fmt.Fprintf
      - fmt.Fprintln
    exhaustive:
      default-signifies-exhaustive: true
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    rules:
    # Closing what was only read loses nothing.
    - linters: [errcheck]
      source: '(defer|Cleanup).*\.Close\(\)'
    # Tests run our own programs on our own files, with seeded randomness and made-up tokens.
    - linters: [gosec, noctx]
      path: '(_test\.go$|tests/)'
    # Tags, booleans and short lengths are single bytes by the wire format's own rules.
    - linters: [gosec]
      path: common/wire/
      text: G115
    # These match names such as keyTokenObserver, which are keys of resources.
    - linters: [gosec]
      text: G101

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/groundwork-fn/groundwork]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
