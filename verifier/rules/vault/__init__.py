"""Links lead somewhere, logs only grow, and agents keep to their own sections."""
