"""What a change does to what a wiki says."""
