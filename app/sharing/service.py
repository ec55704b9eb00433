"""Starts and stops sharing, and knows how it stands. It lasts no longer than the process."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from typing import Literal

import anyio
from fastapi import FastAPI
from fastapi.concurrency import run_in_threadpool
from sqlalchemy.exc import DBAPIError

from app.accounts.service import site_owner
from app.jobs.events import announce
from app.messages import say
from app.sharing.entrance import open_entrance
from app.sharing.process import TunnelFailed, run_tunnel
from app.sharing.programs import TunnelProgram
from app.site import Site

logger = logging.getLogger(__name__)

SUBJECT = "sharing"
"""The subject of the events that tell the owner's pages of a change."""


@dataclass(frozen=True)
class SharingStatus:
    state: Literal["off", "starting", "approval", "on", "failed"] = "off"
    program: TunnelProgram | None = None
    url: str = ""
    """This Viva's address while it is on, and the page to open while it waits for approval."""
    failure: TunnelFailed | None = None

    @property
    def is_running(self) -> bool:
        return self.state not in {"off", "failed"}


class Sharing:
    def __init__(self, app: FastAPI) -> None:
        self.status = SharingStatus()
        self.on_change: Callable[[SharingStatus], None] | None = None
        self._app = app
        self._run: asyncio.Task[None] | None = None
        self._stopping: anyio.CancelScope | None = None

    def start(self, program: TunnelProgram) -> None:
        """Start sharing in the background, unless it is running. The caller has checked the owner's password."""
        if self._run is None or self._run.done():
            self.status = SharingStatus("starting", program)
            self._stopping = anyio.CancelScope()
            self._run = asyncio.create_task(self._share(program, self._stopping))

    def ask_to_stop(self) -> None:
        """Stop sharing soon, and forget any failure. Requests that are under way may still finish."""
        if self._stopping:
            self._stopping.cancel()
        self._set(SharingStatus())

    async def stop(self) -> None:
        """Stop sharing, and wait until the tunnel and every connection through it are closed."""
        self.ask_to_stop()
        if self._run:
            await asyncio.wait([self._run])

    async def _share(self, program: TunnelProgram, stopping: anyio.CancelScope) -> None:
        ended = SharingStatus()
        try:
            # The entrance closes first, so that a reply which is on its way still gets out.
            async with AsyncExitStack() as tunnel_open, open_entrance(self._app) as port:
                tunnel = await tunnel_open.enter_async_context(run_tunnel(program, port))
                with stopping:
                    url = await tunnel.address(lambda page: self._show(SharingStatus("approval", program, page)))
                    await self._show(SharingStatus("on", program, url))
                    await tunnel.until_lost()
        except TunnelFailed as failure:
            ended = SharingStatus("failed", program, failure=failure)
        except Exception:
            logger.exception("Sharing failed")
            unforeseen = TunnelFailed(say("The tunnel program stopped. Start sharing again."))
            ended = SharingStatus("failed", program, failure=unforeseen)
        await self._show(ended)

    def _set(self, status: SharingStatus) -> None:
        self.status = status
        self._site.shared_url = status.url if status.state == "on" else None

    async def _show(self, status: SharingStatus) -> None:
        self._set(status)
        if self.on_change:
            self.on_change(status)
        await run_in_threadpool(self._tell_pages)

    def _tell_pages(self) -> None:
        with suppress(DBAPIError), self._site.sessions.begin() as session:
            announce(session, site_owner(session).id, SUBJECT)

    @property
    def _site(self) -> Site:
        site: Site = self._app.state.site
        return site
