"""What a change does to what the wiki believes, as plain data for a reviewer. It judges nothing."""
