import asyncio

import pytest

from app.web import request_queue
from app.web.request_queue import RequestQueue


class HeldSite:
    """Notes each request that it is given, and answers when told to."""

    def __init__(self):
        self.queue, self.begun, self.answers, self.tasks = RequestQueue(self), [], {}, []

    async def __call__(self, scope, _receive, send):
        self.begun.append(scope["path"])
        await self.answers[scope["path"]].wait()
        await send({"type": "http.response.start"})
        await asyncio.Event().wait()  # Like a stream, it stays open.

    async def ask(self, path, header=(b"accept", b"*/*"), **scope):
        self.answers[path] = asyncio.Event()
        scope |= {"type": "http", "path": path, "headers": [header]}
        self.tasks.append(asyncio.create_task(self.queue(scope, None, lambda _: asyncio.sleep(0))))
        await self.settle()

    async def fill(self):
        await self.ask("/first")
        self.begun.clear()

    async def answer(self, path):
        self.answers[path].set()
        await self.settle()

    async def settle(self):
        for _ in range(5):
            await asyncio.sleep(0)


@pytest.mark.parametrize(("lead", "order"), [(60, ["/page", "/save"]), (0, ["/save", "/page"])])
@pytest.mark.parametrize("header", [(b"accept", b"text/html,*/*"), (b"priority", b"u=0")])
def test_a_page_or_an_urgent_request_goes_ahead_of_a_save_that_has_not_waited_long(monkeypatch, lead, order, header):
    monkeypatch.setattr(request_queue, "MAX_TURN_SECONDS", 60)
    monkeypatch.setattr(request_queue, "PAGES_LEAD_SECONDS", lead)

    async def visit(site):
        await site.fill()
        await site.ask("/save")
        await site.ask("/page", header)
        await site.ask("/static/site.css")
        assert site.begun == ["/static/site.css"]
        await site.answer("/first")
        assert site.begun[1:] == order[:1]
        await site.answer(order[0])
        assert site.begun[1:] == order

    asyncio.run(visit(HeldSite()))


def test_a_refused_forms_page_does_not_wait_for_the_form(monkeypatch):
    monkeypatch.setattr(request_queue, "MAX_TURN_SECONDS", 60)

    async def visit(site):
        await site.fill()
        await site.ask("/page", state={"form_error": "Too long."})
        assert site.begun == ["/page"]

    asyncio.run(visit(HeldSite()))


def test_requests_that_never_answer_or_are_dropped_hold_nobody_up():
    async def visit(site):
        await site.fill()
        await site.ask("/dropped")
        site.tasks[-1].cancel()
        await site.ask("/last")
        async with asyncio.timeout(60):
            while "/last" not in site.begun:
                await asyncio.sleep(0.01)

    asyncio.run(visit(HeldSite()))
