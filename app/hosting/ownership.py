"""Which rows are a user's, as the tables' foreign keys and their `__export__` say."""

from functools import cache

from sqlalchemy import (
    ColumnElement,
    ForeignKeyConstraint,
    LargeBinary,
    Table,
    Text,
    cast,
    false,
    func,
    or_,
    select,
    tuple_,
)
from sqlmodel import Session, SQLModel

from app.db import Export
from app.storage.tables import all_tables


@cache
def export_rules() -> dict[Table, Export]:
    tables = all_tables().tables
    models = {str(model.__tablename__): model for model in _subclasses(SQLModel) if hasattr(model, "__table__")}
    return {table: getattr(models[name], "__export__", Export()) for name, table in sorted(tables.items())}


def _subclasses(base: type[SQLModel]) -> list[type[SQLModel]]:
    return [each for child in base.__subclasses__() for each in (child, *_subclasses(child))]


def owning_keys(table: Table) -> list[ForeignKeyConstraint]:
    """Return the foreign keys through which a row belongs to the user who owns the row that it refers to."""
    keys = [key for key in table.foreign_key_constraints if key.referred_table is not table]
    if (through := export_rules()[table].through) is not None:
        return [key for key in keys if set(key.column_keys) <= set(through)]
    cascading = [key for key in keys if key.ondelete == "CASCADE"]
    return [key for key in cascading if key.referred_table.name == "user"] or cascading


def belongs_to(user_id: str, table: Table) -> ColumnElement[bool]:
    if table.name == "user":
        return table.c.id == user_id
    return or_(false(), *(_refers_to_theirs(user_id, key) for key in owning_keys(table)))


def stored_size(session: Session, user_id: str) -> int:
    """Return about how many bytes the user's rows hold. A character counts as one."""
    size = 0
    for table in filter(owning_keys, export_rules()):
        contents = (each if isinstance(each.type, LargeBinary) else cast(each, Text) for each in table.columns)
        lengths = select(*(func.sum(func.length(each)) for each in contents)).where(belongs_to(user_id, table))
        size += sum(filter(None, session.connection().execute(lengths).one()))
    return size


def _refers_to_theirs(user_id: str, key: ForeignKeyConstraint) -> ColumnElement[bool]:
    parents = select(*(element.column for element in key.elements)).where(belongs_to(user_id, key.referred_table))
    return tuple_(*key.columns).in_(parents.correlate(None))
