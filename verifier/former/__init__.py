"""How earlier releases spelt what they hashed. Sidecars and overrides store those hashes, and must stay valid."""
