repos:
  - repo: local
    hooks:
      - id: verify
        name: verify the wiki
        entry: wiki-verifier --hook pre-commit
        language: system
        files: '^[^-/][^/]*$|^[^-].*/(?i:index|overview|readme)\.md$'
        always_run: true
        require_serial: true
        verbose: true
        stages: [pre-commit, pre-merge-commit, manual]
