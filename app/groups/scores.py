"""Members' scores, without their words. Each query reads a fixed number of rows, however long the history."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import Select, String, and_, column, func, select, true, union_all, values
from sqlalchemy.orm import aliased
from sqlmodel import Session, col

from app.accounts.models import User
from app.decks.models import Rewording
from app.grading.grade import PASS_SCORE
from app.language import Text
from app.messages import say
from app.practice.models import Attempt, Mark, Source, State, mark_that_counts
from app.practice.progress import counts, is_answer, is_unsettled

WhoseMarks = Literal["others", "own"]
"""Whose marks a figure is computed from. No figure mixes the two."""

TREND_ANSWERS = 30

_answer = aliased(Attempt)
_GIVERS = {
    Source.SELF: say("Self-marked"),
    Source.LOCAL: say("Marked automatically"),
    Source.CLAUDE: say("Marked by a language model"),
    Source.KEY: say("Multiple choice"),
    Source.IMPORTED: say("Imported"),
}


@dataclass(frozen=True)
class Score:
    score: int
    source: Source
    version: str
    examiner_id: str | None = None
    imported_source: Source | None = None
    is_answer_imported: bool = False

    @property
    def given_as(self) -> Source:
        return self.imported_source or self.source

    @property
    def counted_as(self) -> Source:
        """An imported answer stays labelled as one, whoever marks it here."""
        return Source.IMPORTED if self.is_answer_imported else self.source

    @property
    def passed(self) -> bool:
        return self.score >= PASS_SCORE

    @property
    def giver(self) -> Text:
        return self.giver_among({})

    def giver_among(self, names: Mapping[str, str]) -> Text:
        """Say who gave the score. `names` are the group's own, by user id, which tell namesakes apart."""
        if self.source == Source.EXAMINER:
            giver = say("Marked by %(name)s", name=names.get(self.examiner_id or "", self.version))
        else:
            giver = _GIVERS[self.source]
        return giver if self.counted_as == self.source else say("Imported: %(source)s", source=giver)


@dataclass
class ScoredAnswer:
    user_id: str
    question: str
    at: datetime
    is_corrected: bool
    own: Score | None = None
    others: Score | None = None
    """The last one from another person, or else the automatic one."""
    follows_lesson: bool = False
    """The member first read the lesson, which shows the model answer. Only `first_answers` sets it."""
    is_to_new_wording: bool = False
    """The question was reworded between being assigned and this answer. Only `first_answers` sets it."""

    def by(self, whose: WhoseMarks) -> Score | None:
        return self.own if whose == "own" else self.others

    def take(self, score: Score) -> None:
        if score.given_as == Source.SELF:
            self.own = mark_that_counts(filter(None, [self.own, score]))
        else:
            self.others = mark_that_counts(filter(None, [self.others, score]))


def _answers_to(deck_id: str) -> Select[Any]:
    return select(col(_answer.id)).where(col(_answer.deck) == deck_id, col(_answer.part) == 0, is_answer(_answer))


def _scored(session: Session, ids: Select[Any]) -> list[ScoredAnswer]:
    """Load the scores of these attempts, oldest first."""
    chosen = ids.cte("chosen").prefix_with("MATERIALIZED")
    rows = (
        select(col(Attempt.id), col(Attempt.user_id), col(Attempt.question), col(Attempt.finished_at))
        .add_columns(col(Attempt.revision), col(Mark.score), col(Mark.source), col(Mark.version), col(Mark.examiner_id))
        .add_columns(col(Mark.imported_source), col(Attempt.imported))
        .select_from(chosen)
        .join(Attempt, col(Attempt.id) == chosen.c[0])
        .outerjoin(
            Mark,
            and_(
                col(Mark.attempt_id) == Attempt.id,
                col(Mark.revision) == Attempt.revision,
                col(Mark.settled),
                ~col(Mark.withdrawn),
            ),
        )
        .order_by(col(Attempt.finished_at), col(Mark.id))
    )
    answers: dict[str, ScoredAnswer] = {}
    for attempt_id, user_id, question, at, revision, score, source, *giver in session.connection().execute(rows):
        answer = answers.setdefault(attempt_id, ScoredAnswer(user_id, question, at, revision > 0))
        if source:
            answer.take(Score(score, source, *giver))
    return list(answers.values())


def _one_each(
    session: Session, user_ids: Sequence[str], questions: Sequence[str], in_order: Select[Any]
) -> dict[tuple[str, str], ScoredAnswer]:
    """Load one answer for each user and question, with one index look-up for each pair."""
    if not (user_ids and questions):
        return {}
    asked = values(column("id", String), name="asked").data([(question,) for question in questions]).cte()
    one = in_order.where(col(_answer.user_id) == User.id, col(_answer.question) == asked.c.id).limit(1)
    ids = select(one.scalar_subquery().label("id")).select_from(User).join(asked, true())
    return {(each.user_id, each.question): each for each in _scored(session, ids.where(col(User.id).in_(user_ids)))}


def latest_answers(
    session: Session, user_ids: Sequence[str], deck_id: str, questions: Sequence[str]
) -> dict[tuple[str, str], ScoredAnswer]:
    settled = _answers_to(deck_id).where(counts(_answer), ~is_unsettled(_answer))
    return _one_each(session, user_ids, questions, settled.order_by(col(_answer.finished_at).desc()))


def first_answers(
    session: Session, user_ids: Sequence[str], deck_id: str, questions: Sequence[str], since: datetime
) -> dict[tuple[str, str], ScoredAnswer]:
    """Return each user's first answer to each question here since a time, even if it was reworded later."""
    later = _answers_to(deck_id).where(col(_answer.finished_at) >= since, ~col(_answer.imported))
    answers = _one_each(session, user_ids, questions, later.order_by(col(_answer.finished_at)))
    lessons = (
        select(col(Attempt.user_id), col(Attempt.question), func.min(Attempt.finished_at))
        .filter_by(deck=deck_id, part=0, state=State.TAUGHT)
        .where(col(Attempt.user_id).in_(user_ids), col(Attempt.question).in_(questions))
        .where(col(Attempt.finished_at) >= since)
        .group_by(col(Attempt.user_id), col(Attempt.question))
    )
    for user_id, question, read_at in session.connection().execute(lessons):
        if read_at and (answer := answers.get((user_id, question))):
            answer.follows_lesson = read_at <= answer.at
    rewordings = select(col(Rewording.question), col(Rewording.at)).filter_by(deck_id=deck_id)
    reworded_at = {question: at for question, at in session.connection().execute(rewordings) if at > since}
    for answer in answers.values():
        answer.is_to_new_wording = answer.question in reworded_at and reworded_at[answer.question] <= answer.at
    return answers


def recent_answers(session: Session, user_ids: Sequence[str], deck_id: str) -> list[ScoredAnswer]:
    """Return each user's last TREND_ANSWERS answers. A fixed count keeps the query's cost bounded."""
    if not user_ids:
        return []
    newest = _answers_to(deck_id).where(counts(_answer)).order_by(col(_answer.finished_at).desc()).limit(TREND_ANSWERS)
    each = [select(newest.where(col(_answer.user_id) == user_id).subquery()) for user_id in user_ids]
    return _scored(session, select(union_all(*each).subquery()))
