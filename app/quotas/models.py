from enum import StrEnum

from sqlmodel import Field, SQLModel

from app.db import Export


class Limit(StrEnum):
    AUDIO_MB = "audio_mb"
    AUDIO_DAYS = "audio_days"
    CHECKS_A_DAY = "checks_a_day"
    PROJECTS = "projects"


class Quota(SQLModel, table=True):
    """One limit, which applies to each user separately. With no row, there is no limit."""

    __export__ = Export(through=[])

    name: str = Field(primary_key=True)
    most: int
