"""`wiki retract`: remove a source, and all that rests on it alone."""
