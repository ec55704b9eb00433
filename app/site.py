"""The settings and database connections that one process shares among its requests and jobs."""

import threading
from typing import TYPE_CHECKING

from sqlalchemy.orm import sessionmaker
from sqlmodel import Session

from app.settings import Settings
from app.storage.opening import open_database

if TYPE_CHECKING:
    from app.sandbox import WarmPool


class Site:
    """The settings and the database connections of one process."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.engine = open_database(settings)
        self.sessions = sessionmaker(self.engine, class_=Session, expire_on_commit=False)
        self.shared_url: str | None = None
        """The tunnel's address, while this Viva is shared."""
        self.warm_pool: WarmPool | None = None
        """Sandboxes that wait for a check, in a process that runs checks."""
        # Open streams watch this, or the server would wait on them for ever.
        self.closing = threading.Event()
