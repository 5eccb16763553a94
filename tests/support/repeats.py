"""A test that repeats itself, over seeds or kinds of snapshot, runs a sample. `ALL_REPEATS=1` runs every repeat."""

import os

ALL_REPEATS = bool(os.environ.get("ALL_REPEATS"))


def repeats(sample, of):
    return of if ALL_REPEATS else sample
