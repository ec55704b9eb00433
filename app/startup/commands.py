"""Start and stop for the commands that open the database."""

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
    """Give the block the settings. If it fails in a known way, print the cause and exit with status 2."""
    from sqlalchemy.exc import DBAPIError

    from app.messages import Refusal, say
    from app.startup.logs import log_to_stderr
    from app.storage.outages import is_damage

    log_to_stderr()
    settings = read_settings()
    try:
        yield settings
    except Refusal as refusal:
        raise stop(refusal.text) from None
    except OSError as error:
        raise stop(say("A file or folder cannot be used: %(reason)s.", reason=error)) from None
    except DBAPIError as error:
        if is_damage(error):
            advice = say(
                "The database in %(folder)s is damaged (%(reason)s). To go back to a backup, run "
                "`viva restore FILE --replace`, which keeps the damaged file. "
                "Viva's own backups, if any, are in %(backups)s. "
                "With no backup, move viva.db out of the folder to start empty.",
                reason=error.orig,
                folder=settings.data_dir,
                backups=settings.data_dir / "backups",
            )
            raise stop(advice) from None
        place = "VIVA_DATABASE_URL" if settings.database_url else settings.data_dir
        raise stop(say("The database (%(place)s) cannot be used: %(reason)s", place=place, reason=error.orig)) from None
