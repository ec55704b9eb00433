"""Opens a database, and makes it ready for this version of Viva."""

import logging

from sqlalchemy import Engine

from app.settings import Settings
from app.storage.backups import back_up_before
from app.storage.engines import connect
from app.storage.schema import changing_tables, known_revisions, migrate, revision_of

logger = logging.getLogger(__name__)


def open_database(settings: Settings) -> Engine:
    """Connect, and create the tables or upgrade them. An upgrade takes a backup first."""
    engine = connect(settings)
    with changing_tables(engine) as connection:
        revision = revision_of(connection)
        if revision and revision != known_revisions()[0]:
            logger.warning("Upgrading the database. Its backup is %s", back_up_before("upgrade", settings))
        migrate(connection)
    return engine
