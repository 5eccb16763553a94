"""What to ask about a change: one file for each rule that a judge reports under."""
