"""What a source says: its text, metadata, passages and places. `formats/` has one module a format."""
