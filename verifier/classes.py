"""Frozen dataclasses that are quick to define and to make.

`dataclass(frozen=True)` compiles six methods for each class, which was a quarter of a short run. These compile only
`__init__`. It is mypy that refuses an assignment to a field.
"""

import sys
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar, dataclass_transform

T = TypeVar("T")

if TYPE_CHECKING or sys.version_info >= (3, 12):
    from functools import cached_property as cached_property
else:

    class cached_property:
        """As in Python 3.12. That of 3.11 takes a lock, which shows in classes with very many instances."""

        def __init__(self, function):
            self.function, self.name, self.__doc__ = function, function.__name__, function.__doc__

        def __get__(self, instance, owner=None):
            if instance is None:
                return self
            value = instance.__dict__[self.name] = self.function(instance)
            return value


def _represent(self: Any) -> str:
    shown = ", ".join(f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({shown})"


@dataclass_transform(frozen_default=True, eq_default=False, field_specifiers=(field,))
def identity_class(cls: type[T]) -> type[T]:
    """An instance equals only itself."""
    made: Any = cls
    made.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` takes its time to write one
    made.__repr__ = _represent
    return dataclass(cls, eq=False, repr=False)


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def value_class(cls: type[T]) -> type[T]:
    """Instances are equal if their fields are."""
    made: Any = identity_class(cls)
    values = attrgetter(*(each.name for each in fields(made) if each.compare))
    made.__eq__ = lambda self, other: values(self) == values(other) if type(other) is type(self) else NotImplemented
    made.__hash__ = lambda self: hash(values(self))
    return cls
