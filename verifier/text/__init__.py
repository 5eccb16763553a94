"""Normalising, matching and facts. Nothing here reads a file."""
