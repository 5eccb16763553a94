"""The gate in other tools: git, pre-commit and agent hosts. Each module turns a file into that file with or without it."""
