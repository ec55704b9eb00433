"""What the commands that open the database share: a failure ends them with its cause."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from app.common.cli_output import read_settings, stop

if TYPE_CHECKING:
    from app.settings import Settings


@contextmanager
def until_interrupted() -> Iterator[None]:
    """Run the block until SIGINT or SIGTERM, let it clean up, and end the process with status 0."""
    # Set for SIGINT too: a shell's background job inherits it ignored, and Python leaves it so.
    for stop_signal in signal.SIGINT, signal.SIGTERM:
        signal.signal(stop_signal, signal.default_int_handler)
    try:
        yield
    except KeyboardInterrupt:
        sys.stdout.flush()
        os._exit(0)  # Python's own shutdown crashes if a job's thread is still inside a model.


@contextmanager
def explaining_failures() -> Iterator["Settings"]:
    from sqlalchemy.exc import DBAPIError

    from app.messages import Refusal, say
    from app.startup.logs import log_to_stderr

    log_to_stderr()
    settings = read_settings()
    try:
        yield settings
    except Refusal as refusal:
        raise stop(refusal.text) from None
    except OSError as error:
        raise stop(say("A file or folder cannot be used: %(reason)s.", reason=error)) from None
    except DBAPIError as error:
        place = "VIVA_DATABASE_URL" if settings.database_url else settings.data_dir
        raise stop(say("The database (%(place)s) cannot be used: %(reason)s", place=place, reason=error.orig)) from None
