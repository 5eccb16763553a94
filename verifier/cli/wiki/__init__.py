"""The command `wiki`: writes that pass the gate, and questions."""
