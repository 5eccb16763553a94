"""Questions about a wiki."""
