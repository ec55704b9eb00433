"""The few things that a report tells the candidate to work on."""

from typing import NamedTuple

from app.interviews.models import Mock
from app.interviews.report.answers import ReportedAnswer
from app.interviews.turns.kinds import DECK_KINDS
from app.language import Text
from app.messages import say
from app.pages.urls import url_for
from app.workbench.exercises.schema import Kind

MAX_NEXT_STEPS = 3
_FULL_SCORE = 3


class NextStep(NamedTuple):
    title: Text
    advice: Text | None
    path: str | None
    """The page that practises it, if the reader can open one."""
    exercise: Kind | None = None
    """Instead of a page, the kind of exercise to start."""


def next_steps(mock: Mock, answers: list[ReportedAnswer], usable_decks: set[str]) -> list[NextStep]:
    """Return the unmet criteria, then failed answers, criteria with no evidence, and passes that missed a point."""
    criteria = mock.assessment.criteria if mock.assessment else {}
    build = NextStep(say("A guided build, from an empty folder to a proved pair"), None, None, "guided")
    debugging = NextStep(say("A debugging drill, with your account of the fix"), None, None, "debugging")
    practises = {"typed": build, "communicated": build, "verified": debugging}
    unmet, unseen = (
        [practises[name] for name, criterion in criteria.items() if criterion.judgement == judgement]
        for judgement in ("not_met", "not_assessed")
    )
    weakest = weakest_answers(mock, answers)
    failed = [_practise(each, usable_decks) for each in weakest if not (each.mark and each.mark.passed)]
    partial = [_practise(each, usable_decks) for each in weakest if each.mark and each.mark.passed]
    steps = [*dict.fromkeys([*unmet, *failed, *unseen, *partial])][:MAX_NEXT_STEPS]
    return steps or [
        NextStep(say("Another mock interview, with other questions"), None, url_for("interviews.list_mocks"))
    ]


def weakest_answers(mock: Mock, answers: list[ReportedAnswer]) -> list[ReportedAnswer]:
    """Return the worst answer to each question that was unanswered or missed a point, the lowest score first."""
    worst: dict[tuple[str, str], ReportedAnswer] = {}
    for answer in sorted(answers, key=lambda each: each.mark.score if each.mark else 0):
        turn, mark = answer.turn, answer.mark
        is_unanswered = turn.attempt is None and mock.examiner_name is None
        fell_short = mark.settled and mark.score < _FULL_SCORE if mark else is_unanswered
        if fell_short and turn.role in DECK_KINDS:
            worst.setdefault((turn.deck, turn.question), answer)
    return [*worst.values()]


def _practise(answer: ReportedAnswer, usable_decks: set[str]) -> NextStep:
    turn, advice = answer.turn, answer.feedback.advice if answer.feedback else None
    sentence = (
        None if advice is None else advice.misconception.correction if advice.misconception else advice.point.text
    )
    path = url_for("practice.open_question", deck_id=turn.deck, question_id=turn.question)
    return NextStep(turn.title, sentence, path if turn.deck in usable_decks else None)
