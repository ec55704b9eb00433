"""Each question's recent answers, and when it falls due again."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, timedelta, tzinfo

from sqlmodel import Session

from app.accounts.models import User
from app.bank.decks import INTERVIEW, built_in_decks
from app.bank.schema import Deck, Question
from app.decks.service import usable_decks
from app.plan.memory import Memory
from app.practice.models import Kind, Mark, mark_that_counts
from app.practice.progress import QuestionStanding, recent_answers

ANSWERS_REMEMBERED = 8
"""Eight well-spaced passes already put the next review years away, so older answers would change nothing."""

# The gate has a delayed check of its own, and the capstone's aspects are not questions to recall.
_NEVER_REVIEWED = {Kind.GATE, Kind.CAPSTONE}


@dataclass(frozen=True)
class History(QuestionStanding):
    answers: list[tuple[date, Mark | None]]
    """Oldest first, with unsettled marks too."""

    def answered_on(self, day: date) -> bool:
        return bool(self.answers) and self.answers[-1][0] >= day

    def mark_before(self, day: date) -> Mark | None:
        """Return the mark that counted as a day began."""
        counted = (mark for at, mark in reversed(self.answers) if at < day and (mark is None or mark.settled))
        return next(counted, None)

    def next_due(self, today: date) -> date | None:
        """Return when its review falls due, today at the earliest. One that was never answered has none."""
        due = self.memory().due
        return due and max(due, today + timedelta(days=self.answered_on(today)))

    def memory(self, before: date = date.max) -> Memory:
        answers = [(day, mark) for day, mark in self.answers if day < before and (mark is None or mark.settled)]
        # Only the last answer counts without a mark: as a miss, so that the question comes back soon.
        counted = [answer for answer in answers[:-1] if answer[1]] + answers[-1:]
        return Memory(tuple((day, mark.score if mark else 0) for day, mark in counted))


@dataclass(frozen=True)
class DueReviews:
    deck: Deck
    questions: list[Question]


def histories(session: Session, user: User, deck: Deck, zone: tzinfo) -> list[History]:
    """Return each question's recent answers, in the deck's order. A day turns at midnight in `zone`."""
    answers, latest, counted = defaultdict(list), {}, {}
    for answer in recent_answers(session, user, deck, ANSWERS_REMEMBERED):
        if answer.finished_at and answer.kind not in _NEVER_REVIEWED:
            day = answer.finished_at.astimezone(zone).date()
            mark = mark_that_counts(answer.current_marks)
            answers[answer.question].append((day, mark))
            latest[answer.question] = answer
            if mark is None or mark.settled:
                counted[answer.question] = answer
    return [
        History(each, latest.get(each.id), answers[each.id], earlier=counted.get(each.id)) for each in deck.questions
    ]


def due_in(session: Session, user: User, deck: Deck, zone: tzinfo, today: date) -> list[Question]:
    """Return the questions due for review. One that was never answered is not among them."""
    return [each.question for each in histories(session, user, deck, zone) if (each.memory().due or date.max) <= today]


def due_in_other_decks(session: Session, user: User, zone: tzinfo, today: date) -> list[DueReviews]:
    decks = built_in_decks() | {deck.id: deck for deck in usable_decks(session, user)}
    others = (deck for deck in decks.values() if deck.id != INTERVIEW)
    return [DueReviews(deck, due) for deck in others if (due := due_in(session, user, deck, zone, today))]
