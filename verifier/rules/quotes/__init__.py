"""Every quote is verbatim in a source that is there, and sources do not change."""
