"""Land a draft as one commit, or not at all."""
