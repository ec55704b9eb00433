"""Picks the moments. A process is killed a random while after it has taken up some work."""

import signal
import threading
import time
from random import Random

from sqlmodel import col, select

from app.jobs.models import Job, Queue
from app.site import Site
from tests.running_viva import RunningViva, wait_until

# About as long as the work takes, so that a kill can fall anywhere in it.
REQUEST_SECONDS = 0.03
JOB_SECONDS = {Queue.SPEECH: 0.7, Queue.MARKING: 0.5, Queue.CHECKS: 0.3}
# Enough that each queue keeps moving, although its worker is killed again and again.
MAX_JOBS_A_LIFE = {Queue.SPEECH: 4, Queue.MARKING: 6, Queue.CHECKS: 3}
MAX_WRITES_A_LIFE = 6
PATIENCE_SECONDS = 300
NO_SIGNAL = 0


class Writes:
    """The requests by which some browsers change something, one at a time."""

    def __init__(self) -> None:
        self.is_unanswered = False
        self._sent = 0
        self._changed = threading.Condition()

    def note_sent(self) -> None:
        with self._changed:
            self.is_unanswered, self._sent = True, self._sent + 1
            self._changed.notify_all()

    def wait_for(self, more: int) -> None:
        with self._changed:
            goal = self._sent + more
            if not self._changed.wait_for(lambda: self._sent >= goal, PATIENCE_SECONDS):
                raise TimeoutError("The users have stopped sending")


def start_again(viva: RunningViva) -> None:
    """Keep trying, as systemd does. On a full disk, Viva says so and exits with status 2."""
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            viva.start()
        except AssertionError:
            if viva.stop(NO_SIGNAL) != 2 or time.monotonic() > give_up_at:
                raise
            time.sleep(1)
        else:
            return


def kill_web(web: RunningViva, writes: Writes, random: Random) -> bool:
    """Returns whether a request was cut short."""
    writes.wait_for(random.randint(1, MAX_WRITES_A_LIFE))
    time.sleep(random.uniform(0, REQUEST_SECONDS))
    cut_short = writes.is_unanswered
    web.stop(signal.SIGKILL)
    start_again(web)
    return cut_short


def kill_worker(worker: RunningViva, site: Site, queue: Queue, random: Random) -> bool:
    """Returns whether a job was cut short. Mostly it is not the worker's first, which only loads a model."""

    def leases() -> set[str | None]:
        with site.sessions() as session:
            return set(session.exec(select(Job.lease).where(Job.queue == queue, col(Job.lease).is_not(None))))

    earlier, taken, turn = leases(), set(), random.randint(1, MAX_JOBS_A_LIFE[queue])

    def has_reached_its_turn() -> bool:
        taken.update(leases() - earlier)
        return len(taken) >= turn

    wait_until(has_reached_its_turn, PATIENCE_SECONDS)
    time.sleep(random.uniform(0, JOB_SECONDS[queue]))
    worker.stop(signal.SIGKILL)
    cut_short = bool(leases() - earlier)
    start_again(worker)
    return cut_short
