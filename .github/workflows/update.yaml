# Opens one pull request that updates every Go module. A bot that takes one go.mod at a time cannot: the modules
# require each other at v0.0.0, and only go.work says where the command line finds those.
name: Update

on:
  schedule:
    - cron: "41 4 * * 1"
  workflow_dispatch:

permissions: {}

concurrency: update

jobs:
  update:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: write
      pull-requests: write
      actions: write # To start the tests.
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      # It has no token, and runs none of the code that it downloads.
      - run: make update
      - name: Open a pull request
        env:
          GH_TOKEN: ${{ github.token }}
          BRANCH: update-go-modules
        run: |
          [ -n "$(git status --porcelain)" ] || exit 0
          gh auth setup-git
          git switch --create "$BRANCH"
          git add --all
          git -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --message 'Update the Go modules'
          git push --force origin "$BRANCH"
          [ -n "$(gh pr list --head "$BRANCH" --json number --jq '.[].number')" ] ||
            gh pr create --head "$BRANCH" --title 'Update the Go modules' --body 'The result of make update.'
          # What a workflow's own token pushes starts no workflow.
          gh workflow run test.yaml --ref "$BRANCH"
          gh workflow run functions.yaml --ref "$BRANCH"
