name: Wiki
on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:
  push:
    branches: [main, master]
  schedule: # an audit, which fails for as long as the trunk has an error
    - cron: "17 5 * * *"
permissions:
  contents: read
  pull-requests: read # who added the approval label
  actions: read # which commit it was added to
jobs:
  fold: # writes the entries that branches left waiting into the index, the overview and the log
    if: github.event_name == 'push' || github.event_name == 'schedule'
    runs-on: ubuntu-latest
    environment: wiki-fold # for a protected trunk, keep the secret here, and limit this to the trunk
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: OWNER/wiki-verifier@COMMIT
        with:
          fold: true
          token: ${{ secrets.WIKI_FOLD_TOKEN || github.token }}
  verify:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: OWNER/wiki-verifier@COMMIT
