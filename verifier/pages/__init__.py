"""Bytes to a Page, with the position of everything on it; and sidecars."""
