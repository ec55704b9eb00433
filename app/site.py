"""The settings and database connections that one process shares among its requests and jobs."""

import threading

from sqlalchemy.orm import sessionmaker
from sqlmodel import Session

from app.settings import Settings
from app.storage.opening import open_database


class Site:
    """The settings and the database connections of one process."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.engine = open_database(settings)
        self.sessions = sessionmaker(self.engine, class_=Session, expire_on_commit=False)
        self.shared_url: str | None = None
        """The tunnel's address, while this Viva is shared."""
        # Open streams watch this, or the server would wait on them for ever.
        self.closing = threading.Event()
