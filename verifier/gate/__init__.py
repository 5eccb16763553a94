"""From a call to a verdict: open the change, run the rules, tell new from old."""
