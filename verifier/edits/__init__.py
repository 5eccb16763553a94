"""Writes: each operation edits a draft, and one transaction lands it."""
