name: Wiki
on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:
  push:
    branches: [main, master]
permissions:
  contents: read
  pull-requests: read # who added the approval label
  actions: read # which commit it was added to
jobs:
  verify:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: OWNER/wiki-verifier@COMMIT
