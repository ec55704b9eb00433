"""A study group with a past, for the benchmarks that need a site in use."""

import random
from datetime import timedelta
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import insert, update

from app.accounts.models import Group, Membership, Purpose, User
from app.accounts.service import issue_token
from app.bank.decks import INTERVIEW, built_in_decks
from app.db import now
from app.grading.grade import PointMark, Status, score
from app.groups.progress import group_progress, update_some
from app.groups.service import members
from app.plan.models import ExamDate
from app.practice.models import Attempt, Mark, Source, State
from app.site import Site

DECK = built_in_decks()[INTERVIEW]
ZONE = ZoneInfo("Asia/Tokyo")
_PAST = timedelta(days=180)
_BATCH = 2000


class Classroom:
    """Members who all share their scores, and sit the exam in a month."""

    def __init__(self, site: Site, size: int) -> None:
        self.site = site
        self.group = Group(name="Class", shows_ranking=True)
        self.members = [User(login=f"member{number}") for number in range(size)]
        with site.sessions.begin() as session:
            session.add_all([self.group, *self.members])
            session.flush()
            for member in self.members:
                session.add(Membership(group_id=self.group.id, user_id=member.id))
                session.add(ExamDate(user_id=member.id, day=now().date() + timedelta(days=30)))

    def sign_in_path(self, member: User) -> str:
        with self.site.sessions.begin() as session:
            return f"/sign-in/{issue_token(session, member, Purpose.LINK)}"

    def share_progress(self) -> None:
        """Have everyone agree, and work out their summaries as earlier visits to the group's page would have."""
        with self.site.sessions.begin() as session:
            session.exec(update(Membership).values(shares_progress=True))
            everyone = members(session, self.group.id)
            while outdated := group_progress(session, everyone, ZONE).outdated:
                update_some(session, outdated, ZONE)

    def add_history(self, attempts: int) -> None:
        """Spread over the members, the questions and half a year up to yesterday. A quarter are self-marked too."""
        chance = random.Random(0)
        for first in range(0, attempts, _BATCH):
            numbers = range(first, min(first + _BATCH, attempts))
            rows = [_marked_answer(chance, self.members[n % len(self.members)], n / attempts) for n in numbers]
            with self.site.engine.begin() as connection:
                connection.execute(insert(Attempt), [attempt for attempt, _ in rows])
                connection.execute(insert(Mark), [mark for _, marks in rows for mark in marks])


def _marked_answer(chance: random.Random, member: User, how_late: float) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    question = chance.choice(DECK.questions)
    part = chance.randrange(len(question.parts))
    asked = question.parts[part]
    text, at = asked.answer.get("ja"), now() - timedelta(days=1) - _PAST * (1 - how_late)
    attempt = {
        "id": chance.randbytes(12).hex(),
        "user_id": member.id,
        "deck": DECK.id,
        "question": question.id,
        "part": part,
        "state": State.ANSWERED,
        "title": question.title,
        "asked": asked,
        "typed": text,
        "created_at": at,
        "finished_at": at,
    }

    def mark(source: Source) -> dict[str, Any]:
        statuses: dict[str, Status] = {
            point.id: "covered" if chance.random() < 0.7 else "missing" for point in asked.points
        }
        return {
            "attempt_id": attempt["id"],
            "revision": 0,
            "text": text,
            "source": source,
            "points": [PointMark(id=point, status=status) for point, status in statuses.items()],
            "score": score(asked.points, statuses),
            "created_at": at,
        }

    return attempt, [mark(Source.LOCAL), *([mark(Source.SELF)] if chance.random() < 0.25 else [])]
