"""The questions of the gate and of its delayed check, and the status of each."""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from sqlmodel import Session, col, select

from app.accounts.models import User
from app.bank.decks import built_in_decks
from app.bank.schema import Point, Question
from app.course.evidence import SkillEvidence, of_answer
from app.course.models import GateQuestion, Stage
from app.course.syllabus import CAPSTONE_DECK, CHECKS_DECK, modules, questions_on
from app.grading.grade import PASS_SCORE, essential_points
from app.language import Text
from app.pages.urls import url_for
from app.practice import flow
from app.practice.models import Attempt, Kind, Source, State
from app.practice.progress import standings
from app.practice.service import readable_attempts

Section = Literal["knowledge", "explanation", "safety"]

SAFETY_PASS_SCORE = 3


@dataclass(frozen=True)
class Slot:
    """One position in the gate, filled by any one of its questions."""

    id: str
    section: Section
    title: Text
    deck: str
    questions: list[Question]


def _slots(stage: Stage) -> list[Slot]:
    def one_each(section: Section, deck: str, topic: str) -> list[Slot]:
        return [Slot(each.id, section, each.title, deck, [each]) for each in questions_on(deck, topic)]

    # A module's own self-check comes first in its topic, and is left out.
    knowledge = [
        Slot(module.id, "knowledge", module.title, CHECKS_DECK, questions_on(CHECKS_DECK, module.id)[1:])
        for module in modules().values()
    ]
    explanation = one_each("explanation", CAPSTONE_DECK, "defence") if stage == Stage.GATE else []
    return knowledge + explanation + one_each("safety", CHECKS_DECK, "safety")


@dataclass(frozen=True)
class GateItem:
    slot: Slot
    attempt: Attempt | None
    """The latest."""

    @property
    def status(self) -> Literal["unasked", "open", "unmarked", "doubtful", "failed", "passed"]:
        if self.attempt is None:
            return "unasked"
        if self.attempt.state == State.DRAFT:
            return "open"
        if self.attempt.mark is None:
            return "unmarked"
        if self.doubtful_point:
            return "doubtful"
        # A safety answer must cover every essential point.
        needed = SAFETY_PASS_SCORE if self.slot.section == "safety" else PASS_SCORE
        return "passed" if self.attempt.mark.score >= needed else "failed"

    @property
    def doubtful_point(self) -> Point | None:
        """A point for the learner to decide, where a safety answer falls short only on points that are in doubt."""
        if not (self.slot.section == "safety" and self.attempt and (mark := self.attempt.mark)):
            return None
        essential = essential_points(self.attempt.asked.points)
        lacking = [point for point in essential if mark.by_point[point.id].status != "covered"]
        could_pass = all("covered" in mark.by_point[point.id].possible_statuses for point in lacking)
        return lacking[0] if lacking and could_pass and mark.source != Source.EXAMINER else None

    @property
    def evidence(self) -> SkillEvidence | None:
        return of_answer(self.attempt) if self.attempt and self.status == "passed" else None


def has_sat(session: Session, user: User) -> bool:
    return session.exec(select(GateQuestion.slot).where(GateQuestion.user_id == user.id).limit(1)).first() is not None


def items_of(session: Session, user: User, stage: Stage) -> list[GateItem]:
    asked = select(GateQuestion.slot, GateQuestion.attempt_id).filter_by(user_id=user.id, stage=stage)
    latest = dict(session.exec(asked.join(Attempt).order_by(col(Attempt.created_at))).all())
    found = session.exec(readable_attempts(user).where(col(Attempt.id).in_(latest.values())))
    attempts = {attempt.id: attempt for attempt in found}
    return [GateItem(slot, attempts.get(latest.get(slot.id, ""))) for slot in _slots(stage)]


def ask(session: Session, user: User, stage: Stage, slots: Iterable[Slot]) -> list[Attempt]:
    """Open a draft for each slot, with the variant that was answered longest ago."""
    answered_at = {
        (deck, each.question.id): each.answered_at
        for deck in (CHECKS_DECK, CAPSTONE_DECK)
        for each in standings(session, user, built_in_decks()[deck])
    }
    drafts = []
    for slot in slots:
        shuffled = random.sample(slot.questions, len(slot.questions))
        question = min(shuffled, key=lambda each: answered_at[slot.deck, each.id])
        plan = flow.Plan(return_to=url_for("course.gate.next_question", stage=stage, after=slot.id))
        draft = flow.ask(session, user, built_in_decks()[slot.deck], question.id, 0, plan, Kind.GATE)
        session.flush()
        session.merge(GateQuestion(attempt_id=draft.id, user_id=user.id, stage=stage, slot=slot.id))
        drafts.append(draft)
    return drafts


def next_open(items: list[GateItem], after: str | None = None) -> Attempt | None:
    """Return the next open draft. It does not wrap round, so skipping the last question ends the sitting."""
    ids = [item.slot.id for item in items]
    rest = items[ids.index(after) + 1 :] if after in ids else items
    return next((item.attempt for item in rest if item.status == "open"), None)
