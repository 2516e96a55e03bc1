# Go modules are updated by workflows/update.yaml, all at once.
version: 2
updates:
  - package-ecosystem: github-actions
    directories: [/, /.github/actions/*, /actions/*]
    schedule:
      interval: weekly
    cooldown:
      default-days: 7
    groups:
      actions:
        patterns: ["*"]
