"""A simulated candidate, who sends what the pages' scripts send, at a person's pace. Static files count as cached."""

import asyncio
import random
import re
import time
import uuid
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from html import unescape
from typing import Any

import httpx2
import numpy as np
from websockets.asyncio.client import connect

from app.live.sockets import SUBPROTOCOL
from app.speech.audio import SAMPLE_RATE
from benchmarks.classroom import DECK, Classroom
from tests.practice.uploads import WEBM
from tests.speech.recordings import record, sound
from tests.workbench.checks.programs import pasted, solution

PATIENCE_SECONDS = 300
CHARACTERS_A_SECOND = 2.5
OTHER_PAGES = {"History": "/history", "Group": "/groups", "Plan": "/plan"}
VERDICT = "Verdict of a check"
_LOADED_PART = re.compile(r'hx-(get|post)="([^"]*)" hx-trigger="load"')


class TimeIsUp(Exception):
    pass


@dataclass
class Log:
    """Seconds, by what took them."""

    pages: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    background: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    waits: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    failures: list[str] = field(default_factory=list)


@contextmanager
def timing(into: list[float]) -> Iterator[None]:
    start = time.perf_counter()
    yield
    into.append(time.perf_counter() - start)


def speech(*clips: str) -> list[bytes]:
    """One recording of these clips, in the one-second chunks that a browser sends."""
    sounds = [sound(clip) for clip in clips]
    whole = np.frombuffer(record(*sounds), np.uint8)
    return [chunk.tobytes() for chunk in np.array_split(whole, round(sum(map(len, sounds)) / SAMPLE_RATE))]


class Candidate(httpx2.AsyncClient):
    def __init__(self, url: str, seed: int) -> None:
        # A browser sends again when the server has just closed an idle connection, at 5 s. This client would not.
        limits = httpx2.Limits(keepalive_expiry=2)
        super().__init__(
            base_url=url, headers={"accept-language": "ja"}, timeout=PATIENCE_SECONDS, limits=limits, trust_env=False
        )
        self.chance = random.Random(seed)
        self.log = Log()
        self.stops_at = float("inf")
        self.is_hurried = False
        """Takes no time to read or type. Speaking still takes its own."""

    async def pause(self, shortest: float, longest: float) -> None:
        await self._sleep(0.1 if self.is_hurried else self.chance.uniform(shortest, longest))

    async def _sleep(self, seconds: float) -> None:
        left = self.stops_at - time.monotonic()
        await asyncio.sleep(min(seconds, left))
        if seconds > left:
            raise TimeIsUp

    async def load_page(self, name: str, path: str, method: str = "GET", **content: Any) -> httpx2.Response:
        """Its time includes any redirect."""
        with timing(self.log.pages[name]):
            page = await self.request(method, path, headers={"accept": "text/html"}, follow_redirects=True, **content)
        await self.load_parts(page.raise_for_status().text)
        return page

    async def in_background(self, name: str, path: str, method: str = "GET", **content: Any) -> httpx2.Response:
        with timing(self.log.background[name]):
            return (await self.request(method, path, **content)).raise_for_status()

    async def load_parts(self, html: str) -> None:
        """Fetch the parts that a page asks for once it is shown, and any that those ask for."""
        for method, path in _LOADED_PART.findall(html):
            part = await self.in_background("Part of a page", unescape(path), method.upper())
            await self.load_parts(part.text)

    @asynccontextmanager
    async def keeping_current(self, page: httpx2.Response) -> AsyncIterator[Callable[[str], Awaitable[None]]]:
        """Do what live.js does. Yields a function that waits until the page shows something."""
        region = re.search(r'data-live="(.*?)"', page.text)
        shown, stale, changed = page.text, asyncio.Event(), asyncio.Condition()

        async def listen() -> None:
            address = str(self.base_url.copy_with(scheme="ws", path="/events"))
            cookies = {"cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items())}
            async with connect(address, additional_headers=cookies, subprotocols=[SUBPROTOCOL], proxy=None) as socket:
                stale.set()
                async for event in socket:
                    subject, followed = re.search("data: (.*)", event), re.search(r'data-subjects="(.*?)"', shown)
                    if subject and (not followed or subject[1] in followed[1].split()):
                        stale.set()

        async def refresh(path: str) -> None:
            nonlocal shown
            while await stale.wait():
                stale.clear()
                shown = (await self.in_background("Refresh of a live part", path)).text
                async with changed:
                    changed.notify_all()

        async def until_shown(pattern: str) -> None:
            async with asyncio.timeout(PATIENCE_SECONDS), changed:
                await changed.wait_for(lambda: re.search(pattern, shown))

        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(listen()), group.create_task(refresh(region[1]))] if region else []
            yield until_shown
            for task in tasks:
                task.cancel()
        if shown != page.text:
            await self.load_parts(shown)

    async def look_around(self) -> None:
        await self.load_page("Home", "/")
        await self.pause(2, 6)
        await self.load_page(*self.chance.choice([*OTHER_PAGES.items()]))
        await self.pause(2, 8)

    async def type_an_answer(self) -> None:
        question = self.chance.choice(DECK.questions)
        answer = question.answer.get("ja")[: self.chance.randint(40, 140)]
        page = await self.load_page("Question", f"/practice/{DECK.id}/{question.id}")
        drafts = f"{page.url.path}/draft"
        async with self.keeping_current(page), asyncio.TaskGroup() as group:
            await self.pause(3, 6)
            saving: asyncio.Task[object] | None = None
            for length in range(8, len(answer), 8):
                await self.pause(4 / CHARACTERS_A_SECOND, 12 / CHARACTERS_A_SECOND)
                if saving is None or saving.done():  # The page sends one save at a time, and typing goes on.
                    draft = {"typed": answer[:length]}
                    saving = group.create_task(self.in_background("Draft", drafts, "POST", data=draft))
        await self.submit(page.url.path, answer, "Mark of a typed answer")

    async def say_an_answer(self, chunks: Sequence[bytes]) -> None:
        page = await self.load_page("Question", f"/practice/{DECK.id}/q01")
        async with self.keeping_current(page):
            await self.pause(3, 6)
            await self.speak(page.url.path, chunks)
        await self.submit(page.url.path, "", "Mark of a spoken answer")

    async def speak(self, attempt: str, chunks: Sequence[bytes]) -> None:
        recording, began = f"{attempt}/recordings/{uuid.uuid4()}", time.monotonic()
        for number, chunk in enumerate(chunks):
            await self._sleep(began + number + 1 - time.monotonic())
            await self.in_background(
                "Second of audio", f"{recording}/chunks/{number}", "PUT", content=chunk, headers=WEBM
            )
        await self.in_background("End of a recording", f"{recording}/end", "PUT")

    async def submit(self, attempt: str, typed: str, wait: str) -> None:
        with timing(self.log.waits[wait]):
            page = await self.load_page("Submission", f"{attempt}/answer", "POST", data={"typed": typed})
            async with self.keeping_current(page) as until_shown:
                await until_shown(r'class="[^"]*score local|id="unsettled"')

    async def check_a_server(self) -> None:
        await self.load_page("Editor", "/checks/new")
        await self.pause(15, 30)
        draft = {"task": "add", "server": pasted(solution(self.chance.choice(["server.py", "server.mjs"])))}
        with timing(self.log.waits[VERDICT]):
            started = await self.in_background("Start of a check", "/checks", "POST", json=draft)
            async with self.keeping_current(await self.load_page("Check", started.json()["url"])) as until_shown:
                await until_shown('data-verdict="proved"')


@asynccontextmanager
async def signed_in(classroom: Classroom, url: str) -> AsyncIterator[list[Candidate]]:
    async with AsyncExitStack() as stack:
        candidates = []
        for seed, member in enumerate(classroom.members):
            candidates.append(await stack.enter_async_context(Candidate(url, seed)))
            await candidates[-1].get(classroom.sign_in_path(member))
        yield candidates
