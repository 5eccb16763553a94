preset: standard
