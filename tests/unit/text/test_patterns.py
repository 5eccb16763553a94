"""Patterns are compiled on first use, so a mistake in one would otherwise show only then."""

import pkgutil
from importlib import import_module

import verifier
from verifier.text.patterns import _Uncompiled


def test_every_pattern_compiles():
    folders = ("text", "pages", "sources", "wiki", "claims", "diff", "queries", "rules")
    packages = [import_module(f"{verifier.__name__}.{folder}") for folder in folders]
    names = [found.name for top in packages for found in pkgutil.walk_packages(top.__path__, f"{top.__name__}.")]
    patterns = [value for name in names for value in vars(import_module(name)).values() if type(value) is _Uncompiled]
    assert len(patterns) > 100
    assert all(pattern.pattern for pattern in patterns)
