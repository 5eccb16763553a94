"""`verify --fix`: repairs that change no claim and no word of a quote."""
