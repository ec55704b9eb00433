"""The gate, the course's final test. Its result is computed from marks and checks, and never stored."""

import math
from dataclasses import dataclass
from datetime import datetime, timedelta
from fractions import Fraction

from sqlmodel import Session

from app.accounts.models import User
from app.course import sittings
from app.course.capstone import Rubric, rubric_of
from app.course.evidence import SkillEvidence
from app.course.models import Stage
from app.course.sittings import GateItem, Section
from app.db import acquire_lock, now
from app.messages import Refusal, say
from app.practice.models import Attempt

WEIGHTS = {"knowledge": 20, "practical": 60, "explanation": 20}
PASS_PERCENT = 80
DELAYED_FROM, DELAYED_UNTIL = timedelta(weeks=1), timedelta(weeks=2)


@dataclass(frozen=True)
class Sitting:
    """A set of questions. Passing takes enough right answers, including every safety question."""

    items: list[GateItem]

    def section(self, name: Section) -> list[GateItem]:
        return [item for item in self.items if item.slot.section == name]

    def share(self, name: Section) -> Fraction:
        return Fraction(sum(item.status == "passed" for item in self.section(name)), len(self.section(name)))

    def count(self, *statuses: str) -> int:
        return sum(item.status in statuses for item in self.items)

    @property
    def percent(self) -> Fraction:
        return 100 * self.share("knowledge")

    @property
    def is_begun(self) -> bool:
        return self.count("unasked") < len(self.items)

    @property
    def is_complete(self) -> bool:
        return self.count("passed", "failed") == len(self.items)

    @property
    def passed(self) -> bool:
        return self.is_complete and self.percent >= PASS_PERCENT and self.share("safety") == 1

    @property
    def to_ask(self) -> list[GateItem]:
        """The questions never asked, and the failed ones that prevent a pass."""
        return [
            item
            for item in self.items
            if item.status == "unasked"
            or (item.status == "failed" and (item.slot.section == "safety" or self.percent < PASS_PERCENT))
        ]

    @property
    def evidence(self) -> list[SkillEvidence]:
        return [item.evidence for item in self.items if item.evidence]

    @property
    def self_assessed(self) -> int:
        """How many of the marks that count are self-assessed, or rest on the learner's own export."""
        return sum(each.ground in {"self", "imported"} for each in self.evidence)


@dataclass(frozen=True)
class Gate(Sitting):
    rubric: Rubric

    @property
    def earned(self) -> dict[str, Fraction]:
        """The points earned in each part of `WEIGHTS`."""
        shares = {
            "knowledge": self.share("knowledge"),
            "practical": Fraction(self.rubric.score, self.rubric.full_score),
            "explanation": self.share("explanation"),
        }
        return {name: weight * shares[name] for name, weight in WEIGHTS.items()}

    @property
    def percent(self) -> Fraction:
        return sum(self.earned.values(), Fraction())

    @property
    def evidence(self) -> list[SkillEvidence]:
        return super().evidence + self.rubric.evidence

    @property
    def rubric_needed(self) -> int:
        """The capstone's score that would pass, with the answers as they stand."""
        lacking = PASS_PERCENT - self.percent + self.earned["practical"]
        return math.ceil(lacking * self.rubric.full_score / WEIGHTS["practical"])

    @property
    def passed_at(self) -> datetime | None:
        """When the last requirement was met. Improving the capstone afterwards does not change it."""
        if not self.passed:
            return None
        answers = [item.attempt.finished_at for item in self.items if item.attempt and item.attempt.finished_at]
        return max(answers + self.rubric.earned_at[: self.rubric_needed])


@dataclass(frozen=True)
class DelayedCheck(Sitting):
    opens_at: datetime
    due_by: datetime

    @property
    def is_open(self) -> bool:
        return self.is_begun or now() >= self.opens_at

    @property
    def is_due(self) -> bool:
        return self.is_open and not self.passed

    @property
    def is_overdue(self) -> bool:
        return self.is_due and now() > self.due_by


def gate_of(session: Session, user: User) -> Gate:
    return Gate(sittings.items_of(session, user, Stage.GATE), rubric_of(session, user))


def delayed_check_of(session: Session, user: User, gate: Gate) -> DelayedCheck | None:
    """Return the delayed check, or None until the gate is passed."""
    if (passed_at := gate.passed_at) is None:
        return None
    items = sittings.items_of(session, user, Stage.DELAYED)
    return DelayedCheck(items, passed_at + DELAYED_FROM, passed_at + DELAYED_UNTIL)


def sit(session: Session, user: User, stage: Stage) -> Attempt | None:
    """Return the first open question, or else start a new sitting that asks only what is left to pass."""
    acquire_lock(session.connection(), f"gate {user.id}")
    gate = gate_of(session, user)
    sitting: Sitting = gate
    if stage == Stage.DELAYED:
        delayed = delayed_check_of(session, user, gate)
        if not (delayed and delayed.is_open):
            raise Refusal(say("The delayed check opens a week after you pass the gate."), 409)
        sitting = delayed
    if draft := sittings.next_open(sitting.items):
        return draft
    return next(iter(sittings.ask(session, user, stage, [item.slot for item in sitting.to_ask])), None)


def is_delayed_check_due(session: Session, user: User) -> bool:
    """Return whether the delayed check is due. It costs one query for anyone who has never taken the gate."""
    delayed = sittings.has_sat(session, user) and delayed_check_of(session, user, gate_of(session, user))
    return bool(delayed and delayed.is_due)
