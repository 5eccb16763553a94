"""Rules: pure functions from a page or a change to problems."""
