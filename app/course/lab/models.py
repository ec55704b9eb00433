from datetime import datetime

from sqlalchemy import Column
from sqlmodel import Field, SQLModel

from app.course.lab.experiment import CELLS, Cell, Observation
from app.db import Validated, new_id, now


class LabRun(SQLModel, table=True):
    """A user's latest run of the transport lab."""

    __tablename__ = "lab_run"

    user_id: str = Field(foreign_key="user.id", ondelete="CASCADE", primary_key=True)
    id: str = Field(default_factory=new_id, unique=True)
    """The subject of its job."""
    created_at: datetime = Field(default_factory=now)
    predicted: list[Cell] = Field(sa_column=Column(Validated(list[Cell]), nullable=False))
    """What the user expects to arrive in the handshake era."""
    observed: Observation | None = Field(default=None, sa_column=Column(Validated(Observation)))

    def surprises(self) -> list[Cell]:
        """Return the cells where the observation differs from the prediction."""
        if not self.observed:
            return []
        seen = self.observed.eras["handshake"]
        return [cell for cell in CELLS if (cell in self.predicted) != (cell[1] in seen[cell[0]].arrived)]
