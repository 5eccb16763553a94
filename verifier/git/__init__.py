"""Everything that is said to git, and snapshots: read-only trees of files."""
