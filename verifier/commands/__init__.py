"""The commands of `wiki`, one to a file. cli/table.py lists them, for the command line and for MCP."""
