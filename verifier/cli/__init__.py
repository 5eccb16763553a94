"""The commands, and the entry points that hooks call."""
