"""Bytes to text with its pages and lines: one module a format."""
