"""What the interview's pages need beside the mock itself."""

from sqlmodel import Session

from app.accounts.models import User
from app.decks.service import find_deck
from app.interviews import conduct
from app.interviews.assessment import assess, had_unsettled_marks, reported_mark, verdict_by_rule, with_overrulings
from app.interviews.examining import left_to_suggestions, notes_of, strikable_clauses
from app.interviews.interruptions.calls import standings
from app.interviews.interruptions.flow import suggestions
from app.interviews.models import Mock, Turn
from app.interviews.report.answers import reported_answers
from app.interviews.report.next_steps import next_steps, weakest_answers
from app.interviews.report.speaking import speaking_remarks
from app.interviews.service import mock_before
from app.interviews.turns import build
from app.interviews.turns.kinds import TurnKind
from app.jobs.service import jobs_on
from app.practice.models import State
from app.speech.pronouncing import pronounce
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
    still_open = {turn.id for turn in mock.interruptions} if mock.running_build else set()
    return next((turn for turn in drafts if turn is not mock.current and turn.id not in still_open), None)


def latest_calls(session: Session, mock: Mock) -> list[CheckView]:
    """Return the examiner's last call to the candidate's server, if there has been one."""
    return [CheckView(session, trial) for trial in build.examiners_trials(session, mock)[-1:]]


def panel_context(session: Session, mock: Mock) -> dict[str, object]:
    """Return what the candidate's panel of interruptions needs."""
    return {"standings": standings(session, mock), "pronounce": pronounce}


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
        self.to_ask = suggestions(session, mock) if self.task else []
        self.standings = standings(session, mock) if self.task else []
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
        self.standings = standings(session, mock)
        self.reported = reported_answers(mock)
        # Released with 0.1.0. The page shows `reported`.
        self.answers = [(turn, reported_mark(mock, turn)) for turn in mock.opened if turn.asked]
        unsettled = (answer.turn for answer in self.reported if answer.is_unsettled)
        self.unsettled = [turn for turn in unsettled if turn.role != TurnKind.INTERRUPTION]
        self.had_unsettled_marks = had_unsettled_marks(mock)
        self.weakest = [answer.turn for answer in weakest_answers(mock, self.reported)][:MAX_TO_PRACTISE]
        decks = {turn.deck for turn in self.weakest}
        self.usable_decks = {deck for deck in decks if not reader.is_guest and find_deck(session, reader, deck)}
        self.next_steps = next_steps(mock, self.reported, self.usable_decks)
        self.speaking = [*speaking_remarks([turn.attempt for turn in mock.opened if turn.attempt])]
        self.before = mock_before(session, reader, mock)
