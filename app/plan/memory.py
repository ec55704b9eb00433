"""What FSRS predicts of one question. Nothing is stored, so a changed mark changes the prediction at once."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from functools import lru_cache

from fsrs import Card, Rating, Scheduler

FULL_SCORE = 3

Scores = tuple[tuple[date, int], ...]
"""The day and the score of each answer, oldest first."""

# No steps of minutes and no random spread: the plan counts in days, and is the same on every visit.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
_RATING_OF_SCORE = (Rating.Again, Rating.Again, Rating.Hard, Rating.Good)


def _start_of(day: date) -> datetime:
    return datetime.combine(day, time.min, UTC)


@lru_cache(maxsize=2**14)
def _card_after(scores: Scores) -> Card:
    """Replay the answers through FSRS. Cached, since every visit to Home replays the same ones."""
    # Left to invent an id, Card sleeps for a millisecond.
    card = _card_after(scores[:-1]) if scores[:-1] else Card(card_id=0)
    day, score = scores[-1]
    return _SCHEDULER.review_card(card, _RATING_OF_SCORE[score], _start_of(day))[0]


@dataclass(frozen=True)
class Memory:
    scores: Scores = ()

    def after(self, day: date, score: int = FULL_SCORE) -> "Memory":
        return Memory((*self.scores, (day, score)))

    @property
    def last_day(self) -> date | None:
        return self.scores[-1][0] if self.scores else None

    @property
    def due(self) -> date | None:
        """When the chance of recalling it falls to 90%."""
        return _card_after(self.scores).due.date() if self.scores else None

    def recall(self, day: date) -> float:
        return _SCHEDULER.get_card_retrievability(_card_after(self.scores), _start_of(day)) if self.scores else 0
