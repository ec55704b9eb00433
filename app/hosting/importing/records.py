"""Writes the selected rows that are not here yet. The tables' foreign keys say how the rows hang together."""

import math
import re
from collections import Counter, defaultdict

from sqlalchemy import insert
from sqlmodel import Session, SQLModel, col, func, select, update

from app.accounts.models import User
from app.course.models import Prediction
from app.decks.library import MAX_DECKS, kept_decks
from app.decks.models import StoredDeck
from app.hosting.export import Row
from app.hosting.importing.archive import table_of
from app.hosting.importing.identity import ID, OwnRows
from app.hosting.importing.selection import Records
from app.practice.models import Attempt, Mark, Source
from app.quotas.models import Limit
from app.quotas.service import quotas
from app.workbench.projects.models import Project

# Columns that hold another row's id with no foreign key.
_NAMING_A_ROW = ("deck", "question")
_NAMING_A_PAGE = ("return_to", "link")
_PAGE = re.compile(r"(/[\w-]+)+([?#][\w=&-]*)?", re.ASCII)


class RecordWriter:
    """Use it in one transaction, which holds the user's import lock."""

    def __init__(self, session: Session, user: User, records: Records) -> None:
        self.own = OwnRows(user.id)
        self.added = Counter[type[SQLModel]]()
        self.without_room = 0
        """How many decks and projects did not fit in the user's limits."""
        self._session, self._records = session, records
        with_ids = [model for model in records if model is not Mark and "id" in model.model_fields]
        self._exported_ids = {row["id"] for model in with_ids for row in records[model]}
        for model in with_ids:
            self.own.load(session, model)
        is_counted = col(Project.link).is_(None) | col(Project.imported)
        projects = session.exec(select(func.count()).where(Project.user_id == user.id, is_counted))
        self._room: dict[type[SQLModel], float] = {
            StoredDeck: MAX_DECKS - len(kept_decks(session, user)),
            Project: quotas(session).get(Limit.PROJECTS, math.inf) - projects.one(),
        }
        self._predicted = set(session.exec(select(Prediction.module).where(Prediction.user_id == user.id)))

    def write(self, model: type[SQLModel]) -> None:
        if model is Mark:
            rows = self._new_marks()
        else:
            rows = [copy for row in self._records[model] if (copy := self._copy_of(model, row))]
        if rows:
            self._session.connection().execute(insert(table_of(model)), rows)
        self.added[model] = len(rows)

    def _copy_of(self, model: type[SQLModel], row: Row) -> Row | None:
        """Return the row as it is to be stored, or None if it is here already or what it belongs to is not."""
        if ("id" in row and self.own.has(row["id"])) or (model is Prediction and row["module"] in self._predicted):
            return None
        if (copy := self._relinked(model, row)) is None or not self._take_room(model):
            return None
        if "id" in row:
            copy["id"] = self.own.add(table_of(model).name, row["id"])
        if "imported" in row:
            copy["imported"] = True
        return copy

    def _relinked(self, model: type[SQLModel], row: Row) -> Row | None:
        copy = dict(row)
        for key in table_of(model).foreign_keys:
            name, parent, is_owned = key.parent.name, key.column.table.name, key.ondelete == "CASCADE"
            if parent == "user":
                copy[name] = self.own.user_id if is_owned else None
                continue
            # A part comes only with its whole. A mere reference may also be to something imported earlier.
            copy[name] = (self.own.imported if key.parent.nullable else self.own.new)(parent, row[name])
            if is_owned and row[name] is not None and copy[name] is None:
                return None
        for name in _NAMING_A_ROW:
            if row.get(name) in self._exported_ids:
                copy[name] = self.own.id_for(row[name])
        for name in _NAMING_A_PAGE:
            if row.get(name):
                copy[name] = self._page_here(row[name])
        return None if row.get("link") and not copy["link"] else copy

    def _page_here(self, page: str) -> str | None:
        """Return the same page on this site, or None if it has none."""
        if _PAGE.fullmatch(page) and self._exported_ids.issuperset(ID.findall(page)):
            return ID.sub(lambda found: self.own.id_for(found[0]), page)
        return None

    def _take_room(self, model: type[SQLModel]) -> bool:
        if model not in self._room:
            return True
        self._room[model] -= 1
        self.without_room += self._room[model] < 0
        return self._room[model] >= 0

    def _new_marks(self) -> list[Row]:
        """Return the marks of new answers, and those given since to answers that were imported earlier."""
        corrected_apart = self._take_later_corrections()
        theirs = select(Mark).join(Attempt).where(Attempt.user_id == self.own.user_id, Mark.source == Source.IMPORTED)
        here = defaultdict(list)
        for mark in self._session.exec(theirs.order_by(col(Mark.id))):
            here[mark.attempt_id, mark.revision, mark.imported_source, *mark.points].append(mark)
        marks = []
        for row in self._records[Mark]:
            attempt_id = self.own.imported("attempt", row["attempt_id"])
            if attempt_id is None or (row["revision"] and attempt_id in corrected_apart):
                continue
            if same := here[attempt_id, row["revision"], row["imported_source"], *row["points"]]:
                same.pop(0).withdrawn |= row["withdrawn"]
            else:
                row = row | {"attempt_id": attempt_id, "examiner_id": None}
                marks.append({name: value for name, value in row.items() if name != "id"})
        return marks

    def _take_later_corrections(self) -> set[str]:
        """Take the corrections made since an answer was imported. Return the answers that have other words here."""
        earlier = select(Attempt.id, Attempt.revision, Attempt.correction).where(col(Attempt.imported))
        words = {row[0]: row[1:] for row in self._session.exec(earlier.where(Attempt.user_id == self.own.user_id))}
        marked_there = {(mark["attempt_id"], mark["revision"], mark["text"]) for mark in self._records[Mark]}
        apart = set()
        for row in self._records[Attempt]:
            if (attempt_id := self.own.imported("attempt", row["id"])) is None:
                continue
            revision, correction = words[attempt_id]
            if row["revision"] > revision and (revision == 0 or (row["id"], revision, correction) in marked_there):
                later = {"revision": row["revision"], "correction": row["correction"]}
                self._session.exec(update(Attempt).filter_by(id=attempt_id).values(later))
            elif (row["revision"], row["correction"]) != (revision, correction):
                apart.add(attempt_id)
        return apart
