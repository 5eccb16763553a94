"""Regular expressions that are compiled on first use. Compiling them all would be a third of a short run."""

import re
from typing import Any, AnyStr, cast


class _Uncompiled:
    def __init__(self, source: str | bytes, flags: int) -> None:
        self._source, self._flags = source, flags

    def __getattr__(self, name: str) -> Any:
        """Each method is kept, so later calls go straight to the compiled pattern."""
        found = getattr(re.compile(self._source, self._flags), name)
        setattr(self, name, found)
        return found


def regex(source: AnyStr, flags: int = 0) -> re.Pattern[AnyStr]:
    """As `re.compile`, for a pattern that is a module's constant. Use its own methods, and not those of `re`."""
    return cast("re.Pattern[AnyStr]", _Uncompiled(source, flags))
