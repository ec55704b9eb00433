"""How source files grew on the user's own computer, where Viva sees each save but not the editor's keys."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from app.workbench.evidence.models import Entry
from app.workbench.evidence.moments import Erased, Finished, Grew, Joined, Pasted, Paused, Typed

# A few lines. More than this in one save may have been typed, pasted or generated.
MAX_SMALL_STEP = 200
KINDS = ("joined", "grew", "paused", "erased")


@dataclass(frozen=True)
class UnseenCode:
    """Code that arrived in one large save, or while Viva was not recording."""

    number: int
    grew: Grew


@dataclass
class Growth:
    small_steps: int = 0
    """Characters that arrived a few lines at a time, as typing does."""
    arrivals: list[UnseenCode] = field(default_factory=list)
    pauses: int = 0
    was_erased: bool = False

    @property
    def unseen(self) -> int:
        return sum(arrival.grew.characters for arrival in self.arrivals)


def growth_in(entries: Sequence[Entry]) -> Growth | None:
    """Sum up how the files grew, or return None if the user's own terminal was never recorded."""
    if not any(isinstance(entry.moment, Joined | Erased) for entry in entries):
        return None
    growth = Growth()
    # What the running command and the one before it took from the keyboard. A file that nano or a here-document
    # wrote from it is counted already, as typed or pasted.
    running = previous = 0
    for entry in entries:
        match entry.moment:
            case Joined():
                running = previous = 0
            case Typed(characters=count) | Pasted(characters=count):
                running += count
            case Finished():
                running, previous = 0, running
            case Grew(characters=count, watched=True) if count <= running:
                running -= count
            case Grew(characters=count, watched=True) if count <= previous:
                previous -= count
            case Grew(characters=count, watched=True) if count <= MAX_SMALL_STEP:
                growth.small_steps += count
            case Grew() as grew:
                growth.arrivals.append(UnseenCode(entry.number, grew))
            case Paused(paused=True):
                growth.pauses += 1
            case Erased():
                growth.was_erased = True
    return growth
