"""Git plumbing, and snapshots: read-only trees of files."""
