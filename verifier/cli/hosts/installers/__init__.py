"""`wiki install-hooks`, with one file for each kind of host."""
