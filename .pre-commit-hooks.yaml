# Each hook judges the whole index, so it runs even when a commit only deletes. It is passed the few files that
# `files` matches only to learn whether `--all-files` was given, which pre-commit tells in no other way.
- id: verify
  name: verify the wiki
  description: Every rule, in one process. This is the one to use.
  entry: wiki-verifier --hook pre-commit
  language: python
  files: &few '^[^-/][^/]*$|^[^-].*/(?i:index|overview|readme)\.md$'
  always_run: true
  require_serial: true
  verbose: true
  stages: &stages [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: "3.2.0"

- id: verify-quotes
  name: verify the wiki's quotes
  description: Every quote is verbatim in its source.
  entry: wiki-verifier --hook pre-commit --select quotes
  language: python
  files: *few
  always_run: true
  require_serial: true
  verbose: true
  stages: *stages
  minimum_pre_commit_version: "3.2.0"

- id: verify-disputes
  name: verify the wiki's disputes
  description: Contradictions are recorded, and no cited claim is lost.
  entry: wiki-verifier --hook pre-commit --select disputes
  language: python
  files: *few
  always_run: true
  require_serial: true
  verbose: true
  stages: *stages
  minimum_pre_commit_version: "3.2.0"

- id: verify-beliefs
  name: verify the wiki's beliefs
  description: Sidecars agree with their pages, and beliefs are only superseded.
  entry: wiki-verifier --hook pre-commit --select beliefs
  language: python
  files: *few
  always_run: true
  require_serial: true
  verbose: true
  stages: *stages
  minimum_pre_commit_version: "3.2.0"

- id: verify-overview
  name: verify the wiki's overview
  description: The overview and the index list every dispute, update and page.
  entry: wiki-verifier --hook pre-commit --select overview
  language: python
  files: *few
  always_run: true
  require_serial: true
  verbose: true
  stages: *stages
  minimum_pre_commit_version: "3.2.0"

- id: verify-records
  name: verify the wiki's records
  description: Records are superseded, never lost.
  entry: wiki-verifier --hook pre-commit --select records
  language: python
  files: *few
  always_run: true
  require_serial: true
  verbose: true
  stages: *stages
  minimum_pre_commit_version: "3.2.0"

- id: verify-vault
  name: verify the wiki's links, logs and sections
  description: Links resolve, logs only grow, and agents keep to their own sections.
  entry: wiki-verifier --hook pre-commit --select vault
  language: python
  files: *few
  always_run: true
  require_serial: true
  verbose: true
  stages: *stages
  minimum_pre_commit_version: "3.2.0"
