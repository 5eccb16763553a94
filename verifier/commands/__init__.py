"""The commands of `wiki`, one to a file. table.py lists them, for the command line and for MCP."""
