"""The order of the turns still to come. Those already opened keep theirs."""

from collections.abc import Sequence
from itertools import chain, groupby

from app.interviews.models import Mock, Turn
from app.messages import Refusal, say


def _arrange(mock: Mock, unopened: Sequence[Turn]) -> None:
    mock.items = [*mock.opened, *unopened]
    for position, turn in enumerate(mock.items):
        turn.position = position


def _by_question(mock: Mock) -> list[list[Turn]]:
    return [list(turns) for _, turns in groupby(mock.unopened, lambda turn: (turn.deck, turn.question))]


def _place_of(turn: Turn, groups: Sequence[Sequence[Turn]]) -> int:
    for place, turns in enumerate(groups):
        if any(each is turn for each in turns):
            return place
    raise Refusal(say("That has already been asked."), 409)


def _with_what_follows(mock: Mock, turn: Turn) -> list[Turn]:
    groups = _by_question(mock)
    return [each for each in groups[_place_of(turn, groups)] if each.position >= turn.position]


def insert_next(mock: Mock, item: Turn) -> None:
    _arrange(mock, [item, *mock.unopened])


def bring_forward(mock: Mock, item: Turn) -> None:
    ahead = _with_what_follows(mock, item)
    _arrange(mock, [*ahead, *(turn for turn in mock.unopened if all(turn is not one for one in ahead))])


def make_latest(mock: Mock, turn: Turn) -> None:
    """Put an opened turn after the other opened ones."""
    mock.items = sorted(mock.items, key=lambda each: each is turn)
    _arrange(mock, mock.unopened)


def move(mock: Mock, item: Turn, by: int) -> None:
    groups = _by_question(mock)
    place = _place_of(item, groups)
    groups.insert(max(place + by, 0), groups.pop(place))
    _arrange(mock, list(chain.from_iterable(groups)))


def skip(mock: Mock, item: Turn, *, skipped: bool) -> None:
    for turn in _with_what_follows(mock, item):
        turn.skipped = skipped
