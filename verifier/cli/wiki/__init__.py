"""The command line of `wiki`."""
