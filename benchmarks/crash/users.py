"""People who speak, check and sit mock interviews. Each sends a request again until Viva answers it."""

import time
import uuid
from collections.abc import Callable
from itertools import cycle

import httpx2
from sqlmodel import func, select

from app.accounts.models import Purpose, User
from app.accounts.service import issue_token
from app.jobs.models import Job, Queue
from app.jobs.service import WAITING
from app.practice.models import Source
from app.site import Site
from benchmarks.crash.killing import PATIENCE_SECONDS, Writes
from benchmarks.crash.ledger import Ledger
from tests.interviews.mocks import Sitting
from tests.practice.uploads import WEBM, chunks_of
from tests.workbench.checks.programs import bare_server, send

# Enough that a worker always has work, and few enough that the queues empty soon after the last kill.
BACKLOG = 3
# Checks sent without one would take the cores from the processes that are starting again.
PAUSE_SECONDS = 0.5
TRY_AGAIN = {503, 507}


class Insistent(httpx2.HTTPTransport):
    def __init__(self, writes: Writes, refused: list[str]) -> None:
        super().__init__()
        self._writes, self._refused = writes, refused

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        give_up_at = time.monotonic() + PATIENCE_SECONDS
        while True:
            try:
                response = self._send_once(request)
                if response.status_code not in TRY_AGAIN or time.monotonic() > give_up_at:
                    return response
                self._refused.append(request.url.path)
            except (httpx2.NetworkError, httpx2.RemoteProtocolError):
                if time.monotonic() > give_up_at:
                    raise
            time.sleep(0.2)

    def _send_once(self, request: httpx2.Request) -> httpx2.Response:
        if request.method != "GET":
            self._writes.note_sent()
        try:
            response = super().handle_request(request)
            response.read()
            return response
        finally:
            self._writes.is_unanswered = False


def _id_in(address: str) -> str:
    return address.rpartition("/")[2]


def _unique_words() -> str:
    return f"ログは標準エラー出力に書きます。{uuid.uuid4()}"


class Users:
    def __init__(self, site: Site, url: str) -> None:
        self.site, self.url, self.ledger = site, url, Ledger()
        self.uploading, self.in_a_mock = Writes(), Writes()
        self.refused: list[str] = []
        self.owner = self._sign_in(User(login="owner", is_owner=True), self.in_a_mock)
        self._candidate = self._sign_in(User(login="candidate"), self.in_a_mock)
        self._speaker = self._sign_in(User(login="speaker"), self.uploading)
        self._builder = self._sign_in(User(login="builder"), Writes())
        self._clips = cycle(["ja5", "neg1", "neg1", "neg1"])

    def _sign_in(self, user: User, writes: Writes) -> httpx2.Client:
        with self.site.sessions.begin() as session:
            session.add(user)
            session.flush()
            token = issue_token(session, user, Purpose.LINK)
        browser = httpx2.Client(
            base_url=self.url,
            transport=Insistent(writes, self.refused),
            timeout=PATIENCE_SECONDS,
            follow_redirects=True,
        )
        browser.get(f"/sign-in/{token}").raise_for_status()
        return browser

    def repeat(self, queue: Queue, is_enough: Callable[[], bool]) -> None:
        """Do what mostly fills this queue again and again, but wait while its user has a backlog."""
        routine, login = {
            Queue.SPEECH: (self.speak, "speaker"),
            Queue.CHECKS: (self.check, "builder"),
            Queue.MARKING: (self.sit_a_mock, "candidate"),
        }[queue]
        waiting = select(func.count()).select_from(Job).join(User).where(User.login == login, WAITING)
        while not is_enough():
            with self.site.sessions() as session:
                backlog = session.exec(waiting).one()
            if backlog < BACKLOG:
                routine()
            time.sleep(PAUSE_SECONDS)

    def speak(self) -> None:
        browser, words, recording_id = self._speaker, _unique_words(), str(uuid.uuid4())
        attempt = browser.get("/practice/interview/q18").raise_for_status().url.path
        recording = f"{attempt}/recordings/{recording_id}"
        for number, chunk in enumerate(chunks_of(next(self._clips), count=10)):
            browser.put(f"{recording}/chunks/{number}", content=chunk, headers=WEBM).raise_for_status()
            self.ledger.chunks[recording_id, number] = chunk
        browser.put(f"{recording}/end").raise_for_status()
        browser.post(f"{attempt}/answer", data={"typed": words}).raise_for_status()
        self.ledger.answers[_id_in(attempt)] = words
        browser.post(f"{attempt}/marks").raise_for_status()
        self.ledger.marks.append((_id_in(attempt), Source.SELF))

    def check(self) -> None:
        self.ledger.checks.append(_id_in(send(self._builder, bare_server())))

    def sit_a_mock(self) -> None:
        sitting = Sitting.booked(self.site, self.owner, self._candidate).arrive()
        for _ in range(3):
            item, words = sitting.open(), _unique_words()
            sitting.draft(words[:10]).raise_for_status()
            sitting.answer(words)
            self.ledger.answers[item.attempt_id] = words
            sitting.console(f"items/{item.id}/points/{item.asked.points[0].id}", status="covered")
            self.ledger.marks.append((item.attempt_id, Source.EXAMINER))
        sitting.report()
        self.ledger.reports.append(_id_in(sitting.url))
