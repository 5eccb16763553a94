"""Optional opinions on meaning: a local model, or a chat endpoint."""
