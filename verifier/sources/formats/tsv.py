"""Tab-separated values."""

from verifier.sources.extract import Extract
from verifier.sources.formats import csv


def read(text: str) -> Extract:
    return csv.read(text, "\t")
