"""What the interview's pages need beside the mock itself."""

from sqlmodel import Session

from app.accounts.models import User
from app.decks.service import find_deck
from app.interviews import conduct
from app.interviews.assessment import assess, had_unsettled_marks, reported_mark, verdict_by_rule, with_overrulings
from app.interviews.examining import left_to_suggestions, notes_of, strikable_clauses
from app.interviews.models import Mock, Turn
from app.interviews.turns import build
from app.interviews.turns.kinds import DECK_KINDS, TurnKind
from app.jobs.service import jobs_on
from app.practice.feedback import Feedback
from app.practice.models import State
from app.workbench.checks.service import tasks
from app.workbench.checks.views import CheckView

MAX_TO_PRACTISE = 5


def room_key(mock: Mock) -> str:
    """Return a value that changes whenever the candidate's page must be loaded again."""
    current = mock.current
    turn = f"{current.id} {current.project_id}" if current else ""
    return f"{mock.stage} {mock.is_solo} {turn}"


def unsent_turn(mock: Mock) -> Turn | None:
    """Return a closed turn that the candidate's browser never handed in."""
    drafts = (turn for turn in mock.opened if turn.attempt and turn.attempt.state == State.DRAFT)
    return next((turn for turn in drafts if turn is not mock.current), None)


class ConsoleView:
    def __init__(self, session: Session, mock: Mock, item_id: str | None) -> None:
        chosen = (turn for turn in mock.items if turn.id == item_id)
        self.item = next(chosen, mock.latest or next(iter(mock.coming), mock.items[0]))
        attempt = self.item.attempt
        self.clauses = strikable_clauses(attempt) if attempt else []
        self.jobs = jobs_on(session, self.item.job_subjects)
        self.task = tasks().get(self.item.task or "")
        shows_summary = mock.ended_at or self.item.role in (TurnKind.BUILD, TurnKind.EXPLANATION)
        self.summary = conduct.summary_of(session, mock) if shows_summary else None
        self.suggestions = len(left_to_suggestions(mock))
        self.notes = notes_of(session, mock)
        self.assessment = with_overrulings(assess(mock, self.summary), self.notes.overruled)
        self.suggested_verdict = verdict_by_rule(self.assessment)
        # The replay of the build is set up when the page loads, so a change of these loads it again.
        self.key = f"{mock.build and mock.build.project_id} {mock.released_at}"


class ReportView:
    def __init__(self, session: Session, reader: User, mock: Mock) -> None:
        self.summary = conduct.summary_of(session, mock)
        self.proof = CheckView(session, self.summary.proof.check) if self.summary and self.summary.proof else None
        self.trials = [CheckView(session, trial) for trial in build.examiners_trials(session, mock)]
        self.answers = [(turn, reported_mark(mock, turn)) for turn in mock.opened if turn.asked]
        self.feedback = {
            turn.id: Feedback(turn.attempt, mark if mark and mark.settled else None)
            for turn, mark in self.answers
            if turn.attempt
        }
        self.unsettled = [turn for turn, mark in self.answers if mark and not mark.settled]
        self.had_unsettled_marks = had_unsettled_marks(mock)
        self.weakest = _weakest_questions(mock)
        decks = {turn.deck for turn in self.weakest}
        self.usable_decks = {deck for deck in decks if not reader.is_guest and find_deck(session, reader, deck)}


def _weakest_questions(mock: Mock) -> list[Turn]:
    """Return one turn for each question that was failed or unanswered, the lowest score first."""
    scored: list[tuple[int, Turn]] = []
    for turn in mock.opened:
        mark = reported_mark(mock, turn)
        fell_short = mark.settled and not mark.passed if mark else turn.attempt is None and mock.examiner_name is None
        if fell_short and turn.role in DECK_KINDS:
            scored.append((mark.score if mark else 0, turn))
    by_question = {(turn.deck, turn.question): turn for _, turn in sorted(scored, key=lambda pair: pair[0])}
    return list(by_question.values())[:MAX_TO_PRACTISE]
