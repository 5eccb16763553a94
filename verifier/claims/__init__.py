"""What a wiki says: its statements, their citations and evidence, its disputes, beliefs and records."""
