from datetime import date

from sqlalchemy import String
from sqlmodel import Field, SQLModel

from app.workbench.exercises.schema import ProgramLanguage


class ExamDate(SQLModel, table=True):
    __tablename__ = "exam_date"

    user_id: str = Field(foreign_key="user.id", ondelete="CASCADE", primary_key=True)
    day: date


class StudyChoices(SQLModel, table=True):
    """How long the candidate studies each day, and which language they build in."""

    __tablename__ = "study_choices"

    user_id: str = Field(foreign_key="user.id", ondelete="CASCADE", primary_key=True)
    minutes_a_day: int
    language: ProgramLanguage = Field(sa_type=String)
