"""What other programs call: hooks, the Action and the MCP server, with their installers."""
