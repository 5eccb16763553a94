"""A contradiction is recorded as a dispute, and no claim is lost."""
