"""Which version of the tables a database has, and moving it to a later one."""

from collections.abc import Iterator
from contextlib import contextmanager

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine

from app.db import acquire_lock
from app.messages import Refusal, say
from app.resources import MIGRATIONS


class NewerData(Refusal):
    def __init__(self) -> None:
        super().__init__(say("This data was written by a newer Viva, and was left as it is. Update Viva."))


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def known_revisions() -> list[str]:
    """Return the ids of the migrations, newest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def revision_of(connection: Connection) -> str | None:
    """Return the database's revision, or None if it has none of Viva's tables."""
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision and revision not in known_revisions():
        raise NewerData
    return revision


@contextmanager
def changing_tables(engine: Engine) -> Iterator[Connection]:
    """Yield a connection for migrating: one transaction, one process at a time. A failure changes nothing."""
    with engine.connect() as connection:
        try:
            if connection.dialect.name == "sqlite":
                # SQLite alters a table by copying it and dropping the old one, which would cascade.
                connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
            else:
                connection.exec_driver_sql("SET lock_timeout = 0")
            acquire_lock(connection, "tables")
            yield connection
            connection.commit()
        finally:
            # Its settings must not reach the pool.
            connection.invalidate()


def migrate(connection: Connection, revision: str = "head") -> None:
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, revision)
