"""Recognises a row that has been here before, however many sites it has passed through.

A copy keeps the first half of its original's id, and takes the rest from its user. So two users' copies never collide,
and work that comes home again is known for what it is.
"""

import hashlib
import re

from sqlalchemy import false, select
from sqlmodel import Session, SQLModel

from app.hosting.importing.archive import table_of
from app.hosting.ownership import belongs_to

ID = re.compile(r"[0-9a-f][0-9a-f-]{23,35}")
"""The ids that Viva makes, and those that browsers make for recordings."""
_KEPT_CHARS = 12


class OwnRows:
    """The ids of one user's rows."""

    def __init__(self, user_id: str) -> None:
        self.user_id = user_id
        self._here: dict[str, str] = {}
        """By their first half."""
        self._imported: set[tuple[str, str]] = set()
        self._new: set[tuple[str, str]] = set()

    def load(self, session: Session, model: type[SQLModel]) -> None:
        table = table_of(model)
        theirs = select(table.c.id, table.c.get("imported", false())).where(belongs_to(self.user_id, table))
        for row_id, is_imported in session.connection().execute(theirs):
            self._here[row_id[:_KEPT_CHARS]] = row_id
            if is_imported:
                self._imported.add((table.name, row_id))

    def has(self, exported_id: str) -> bool:
        return exported_id[:_KEPT_CHARS] in self._here

    def id_for(self, exported_id: str) -> str:
        """Return the id that the row has here, or will have."""
        kept = exported_id[:_KEPT_CHARS]
        return (
            self._here.get(kept) or kept + hashlib.sha256(f"{self.user_id} {kept}".encode()).hexdigest()[:_KEPT_CHARS]
        )

    def add(self, table: str, exported_id: str) -> str:
        row_id = self._here[exported_id[:_KEPT_CHARS]] = self.id_for(exported_id)
        self._imported.add((table, row_id))
        self._new.add((table, row_id))
        return row_id

    def imported(self, table: str, exported_id: str | None) -> str | None:
        """Return the id of the user's imported copy of this row. Nothing imported may refer to work done here."""
        return self._among(self._imported, table, exported_id)

    def new(self, table: str, exported_id: str | None) -> str | None:
        """Return the id of the copy, if this import made it."""
        return self._among(self._new, table, exported_id)

    def _among(self, rows: set[tuple[str, str]], table: str, exported_id: str | None) -> str | None:
        row_id = self._here.get((exported_id or "")[:_KEPT_CHARS], "")
        return row_id if (table, row_id) in rows else None
