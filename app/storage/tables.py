"""Every feature's tables. A feature declares its own, in a module named models.py."""

from sqlalchemy import MetaData
from sqlmodel import SQLModel

from app.resources import import_all


def all_tables() -> MetaData:
    import_all("models.py")
    return SQLModel.metadata
