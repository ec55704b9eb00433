"""Scoring the capstone. A rubric level is reached by a passed exercise step or by a marked attachment."""

from dataclasses import dataclass
from datetime import datetime
from itertools import accumulate, takewhile

from sqlmodel import Session, col

from app.accounts.models import User
from app.bank.decks import built_in_decks
from app.course.evidence import SkillEvidence, of_answer, of_step, runs_of
from app.course.syllabus import CAPSTONE_DECK, CAPSTONE_EXERCISE, Aspect, assessment
from app.messages import NotFound
from app.pages.urls import url_for
from app.practice import flow
from app.practice.models import Attempt, Kind, State
from app.practice.service import readable_attempts
from app.workbench.exercises.progress import RunProgress
from app.workbench.projects.service import saved_files
from app.workbench.projects.text import as_text


@dataclass(frozen=True)
class AspectStanding:
    aspect: Aspect
    evidence: list[SkillEvidence | None]
    """For each level."""
    attachment: Attempt | None
    """The latest, marked or not."""

    @property
    def reached(self) -> list[SkillEvidence]:
        """The evidence for each level reached. A level counts only if those below it do."""
        return list(filter(None, takewhile(bool, self.evidence)))

    @property
    def score(self) -> int:
        return len(self.reached)

    @property
    def takes_attachment(self) -> bool:
        return any(level.step is None for level in self.aspect.levels)


@dataclass(frozen=True)
class Rubric:
    run: RunProgress | None
    aspects: list[AspectStanding]

    @property
    def score(self) -> int:
        return sum(each.score for each in self.aspects)

    @property
    def full_score(self) -> int:
        return sum(len(each.aspect.levels) for each in self.aspects)

    @property
    def evidence(self) -> list[SkillEvidence]:
        return [evidence for each in self.aspects for evidence in each.reached]

    @property
    def earned_at(self) -> list[datetime]:
        """When each point began to count, earliest first."""
        return sorted(at for each in self.aspects for at in accumulate((one.at for one in each.reached), max))


def _standing(aspect: Aspect, run: RunProgress | None, attachments: list[Attempt]) -> AspectStanding:
    # A newer attachment takes over only once it is marked, so sending one never costs a level.
    marked = next((attempt for attempt in attachments if attempt.mark), None)

    def evidence(number: int, step: str | None) -> SkillEvidence | None:
        if step:
            return of_step(run, step) if run else None
        point = marked.mark.by_point.get(f"level-{number}") if marked and marked.mark else None
        return of_answer(marked) if marked and point and point.status == "covered" else None

    shown = [evidence(number, level.step) for number, level in enumerate(aspect.levels, 1)]
    return AspectStanding(aspect, shown, next(iter(attachments), None))


def rubric_of(session: Session, user: User) -> Rubric:
    """Score the capstone by its best run, since all the checks must be of one program."""
    attached = readable_attempts(user).filter_by(deck=CAPSTONE_DECK, kind=Kind.CAPSTONE, state=State.ANSWERED)
    attachments = session.exec(attached.order_by(col(Attempt.finished_at).desc())).all()

    def rubric(run: RunProgress | None) -> Rubric:
        return Rubric(
            run,
            [
                _standing(aspect, run, [attempt for attempt in attachments if attempt.question == aspect.id])
                for aspect in assessment().rubric
            ],
        )

    rubrics = map(rubric, runs_of(session, user, CAPSTONE_EXERCISE))
    return max(rubrics, key=lambda each: each.score, default=rubric(None))


def attach(session: Session, user: User, aspect_id: str) -> Attempt:
    """Open a draft in which the learner describes what no check can verify."""
    aspect = next((each for each in assessment().rubric if each.id == aspect_id), None)
    if aspect is None:
        raise NotFound
    plan = flow.Plan(return_to=url_for("course.gate.show_capstone", _anchor=aspect.id))
    draft = flow.ask(session, user, built_in_decks()[CAPSTONE_DECK], aspect.id, 0, plan, Kind.CAPSTONE)
    if aspect.starts_from and draft.is_blank and (progress := rubric_of(session, user).run):
        draft.typed = as_text(saved_files(session, progress.run.project_id).get(aspect.starts_from)) or ""
    return draft
