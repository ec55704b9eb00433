"""Gathers what Home shows."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import tzinfo

from sqlmodel import Session

from app.accounts.models import User
from app.bank.decks import INTERVIEW, built_in_decks
from app.bank.schema import Deck, Part
from app.course.gate import is_delayed_check_due
from app.groups import assignments
from app.groups.first_attempts import finished_ids
from app.groups.models import Assignment, Share
from app.groups.sharing import unread_comments
from app.interviews.models import Mock
from app.interviews.service import unreleased_mocks
from app.language import Text
from app.plan.agenda import Agenda
from app.plan.readiness import Readiness, readiness_of
from app.plan.reviews import DueReviews, due_in_other_decks
from app.plan.service import agenda_of
from app.practice import progress
from app.practice.flow import next_variant
from app.practice.models import Attempt
from app.practice.progress import TopicProgress


@dataclass(frozen=True)
class HomeOverview:
    deck: Deck
    topics: list[TopicProgress]
    draft: Attempt | None
    agenda: Agenda
    readiness: Readiness
    other_reviews: list[DueReviews]
    is_delayed_check_due: bool
    mocks: Sequence[Mock]
    """Booked or under way, as candidate or examiner."""
    assignments: Sequence[Assignment]
    unsettled: Sequence[Attempt] = ()
    finished_assignments: Collection[str] = ()
    unread_comments: Sequence[tuple[Share, Text, int]] = ()
    drafts: Sequence[Attempt] = ()
    next_wording: Part | None = None
    """The agenda's first question, as it will be asked."""

    @property
    def passed(self) -> int:
        return sum(topic.passed for topic in self.topics)

    @property
    def has_begun(self) -> bool:
        """Whether there is any progress to show."""
        material = self.agenda.material
        return any(each.latest for each in material.questions) or any(each.passes for each in material.exercises)

    @property
    def weakest(self) -> TopicProgress | None:
        return progress.weakest(self.topics)


def overview(session: Session, user: User, zone: tzinfo) -> HomeOverview:
    deck = built_in_decks()[INTERVIEW]
    agenda = agenda_of(session, user, zone)
    upcoming = assignments.upcoming(session, user)
    drafts = progress.unfinished_drafts(session, user)
    return HomeOverview(
        deck=deck,
        topics=progress.by_topic(deck, agenda.material.questions),
        draft=next(iter(drafts), None),
        agenda=agenda,
        readiness=readiness_of(agenda.material),
        other_reviews=due_in_other_decks(session, user, zone, agenda.today),
        is_delayed_check_due=is_delayed_check_due(session, user),
        mocks=unreleased_mocks(session, user, "either"),
        assignments=upcoming,
        finished_assignments=finished_ids(session, user, upcoming),
        unread_comments=unread_comments(session, user),
        drafts=drafts,
        next_wording=next((next_variant(session, user, deck.id, each) for each in agenda.questions_left), None),
        unsettled=progress.unsettled_answers(session, user),
    )
