"""The figures on a group's Scores page."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from sqlmodel import Session

from app.bank.schema import Deck, Question, Topic
from app.groups.large_groups import MemberPage
from app.groups.scores import Score, ScoredAnswer, WhoseMarks, latest_answers, recent_answers
from app.groups.service import Member

MAX_WEAKEST = 5
MOVING_MEAN_WINDOW = 5


@dataclass(frozen=True)
class Tally:
    """A set of scores and their statistics."""

    scores: list[Score]

    @property
    def mean(self) -> float:
        return sum(score.score for score in self.scores) / len(self.scores)

    @property
    def passed(self) -> int:
        return sum(score.passed for score in self.scores)

    @property
    def sources(self) -> Counter[str]:
        return Counter(sorted(score.counted_as for score in self.scores))


@dataclass(frozen=True)
class Trend(Tally):
    since: datetime

    @cached_property
    def line(self) -> list[float]:
        """A moving mean, since single scores jump between 0 and 3."""
        span = min(MOVING_MEAN_WINDOW, len(self.scores) // 2)
        scores = [score.score for score in self.scores]
        return [sum(scores[start : start + span]) / span for start in range(len(scores) - span + 1)]

    @property
    def drawn(self) -> str:
        """The line as SVG points for trend_figure, where a score of 0 is at y = 64 and a score of 3 at y = 4."""
        step = 184 / (len(self.line) - 1)
        return " ".join(f"{12 + step * index:.1f},{64 - 20 * mean:.1f}" for index, mean in enumerate(self.line))


@dataclass(frozen=True)
class GroupOverview:
    deck: Deck
    whose: WhoseMarks
    members: Sequence[Member]
    latest: dict[tuple[str, str], ScoredAnswer]
    """By user and question."""
    trends: dict[str, Trend]
    """By user, for those who have two scores or more."""

    def tally(self, members: Iterable[Member], questions: Sequence[Question]) -> Tally:
        answers = (self.latest.get((member.id, question.id)) for member in members for question in questions)
        return Tally([score for answer in answers if answer and (score := answer.by(self.whose))])

    @property
    def topics(self) -> list[tuple[Topic, list[Question]]]:
        asked = [
            (topic, [each for each in self.deck.questions if each.topic == topic.id]) for topic in self.deck.topics
        ]
        return [(topic, questions) for topic, questions in asked if questions]

    @property
    def weakest(self) -> list[tuple[Question, Tally]]:
        """The questions that the most members have not passed."""
        tallies = [(question, self.tally(self.members, [question])) for question in self.deck.questions]
        failed = [(question, tally) for question, tally in tallies if tally.passed < len(tally.scores)]
        return sorted(failed, key=lambda pair: (pair[1].passed - len(pair[1].scores), pair[1].mean))[:MAX_WEAKEST]

    @property
    def ranking(self) -> list[tuple[int, Member, Tally]]:
        """Members ranked by questions passed. Ties share a place, and members with no pass are left out."""
        tallies = [(member, self.tally([member], self.deck.questions)) for member in self.members]
        ranked = sorted((pair for pair in tallies if pair[1].passed), key=lambda pair: -pair[1].passed)
        passes = [tally.passed for _, tally in ranked]
        return [(passes.index(tally.passed) + 1, member, tally) for member, tally in ranked]


def overview(
    session: Session, members: Sequence[Member], deck: Deck, whose: WhoseMarks, page: MemberPage | None = None
) -> GroupOverview:
    """Return the members' figures. With `page`, only the members on it get a trend."""
    ids = [member.id for member in members]
    latest = latest_answers(session, ids, deck.id, [question.id for question in deck.questions])
    recent = recent_answers(session, page.of(ids) if page else ids, deck.id)
    return GroupOverview(deck, whose, members, latest, _trends(recent, whose))


def _trends(answers: Iterable[ScoredAnswer], whose: WhoseMarks) -> dict[str, Trend]:
    scores: dict[str, list[Score]] = defaultdict(list)
    since: dict[str, datetime] = {}
    for answer in answers:
        if score := answer.by(whose):
            scores[answer.user_id].append(score)
            since.setdefault(answer.user_id, answer.at)
    return {user_id: Trend(given, since[user_id]) for user_id, given in scores.items() if len(given) > 1}
