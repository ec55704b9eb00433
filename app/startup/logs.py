"""Logs that hold nothing a user sent."""

import logging
import traceback
from copy import copy
from typing import Any

from app.storage.outages import outage_behind

_QUOTE_NOTHING = ("app.", "uvicorn.error")


class _WithoutValues(logging.Formatter):
    """Logs only the place of an exception or a library's message, whose text may quote an answer or a token."""

    def format(self, record: logging.LogRecord) -> str:
        record = copy(record)
        record.exc_text = None  # Another handler may have left its own wording here.
        if not record.name.startswith(_QUOTE_NOTHING):
            record.msg, record.args = "see %s, line %s", (record.pathname, record.lineno)
        return super().format(record)

    def formatException(self, ei: Any) -> str:
        return _describe(ei[1], set()) if ei[1] else ""


def _describe(error: BaseException, seen: set[int]) -> str:
    seen.add(id(error))
    name = f"{type(error).__module__}.{type(error).__qualname__}"
    if outage_behind(error):
        # The driver's first line gives the cause. Its later ones may quote a row.
        return f"{name}: {str(getattr(error, 'orig', error)).partition(chr(10))[0]}"
    inner = [error.__cause__ or error.__context__, *(error.exceptions if isinstance(error, BaseExceptionGroup) else ())]
    causes = [_describe(cause, seen) for cause in inner if cause and id(cause) not in seen]
    reason = f": {error.strerror}" if isinstance(error, OSError) and error.strerror else ""
    frames = "".join(traceback.format_tb(error.__traceback__))
    return "\n".join([*causes, f"Traceback (most recent call last):\n{frames}{name}{reason}"])


def log_to_stderr() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_WithoutValues("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
