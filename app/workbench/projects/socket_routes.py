"""The workbench's socket. It takes no Db, which would hold a connection for as long as the page stays open."""

import asyncio
from contextlib import suppress
from functools import partial

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool
from starlette.websockets import WebSocketState

from app.accounts.models import Purpose, User
from app.accounts.service import user_with_token
from app.accounts.signed_in import BrowserToken
from app.live.access import recheck_while_open
from app.messages import Refusal, say
from app.pages.dependencies import Language, ThisSite
from app.site import Site
from app.workbench.checks.confinement import must_confine, why_no_sandbox
from app.workbench.checks.warming import expect_check
from app.workbench.projects.benches import OpenBenches
from app.workbench.projects.connection import PageConnection
from app.workbench.projects.models import Project
from app.workbench.projects.service import get_project_to_work_on

router = APIRouter()


def _admit(site: Site, token: str, project_id: str) -> tuple[User, Project] | None:
    with site.sessions() as session, suppress(Refusal):
        if user := user_with_token(session, token, Purpose.BROWSER):
            return user, get_project_to_work_on(session, user, project_id)
    return None


@router.websocket("/{project_id}/socket")
async def connect(
    socket: WebSocket, site: ThisSite, benches: OpenBenches, lang: Language, project_id: str, token: BrowserToken = ""
) -> None:
    recheck_while_open(socket, partial(get_project_to_work_on, project_id=project_id))
    if not (admitted := await run_in_threadpool(_admit, site, token, project_id)):
        await socket.close()
        return
    user, project = admitted
    confined = must_confine(site.settings, user, project.user_id)
    with suppress(WebSocketDisconnect):
        await socket.accept()
        if project.own_terminal:
            moved = say("This project is now being built in your own terminal. Reload the page.")
            await socket.send_json({"type": "status", "state": "closed", "text": moved.get(lang)})
        elif confined and (obstacle := await run_in_threadpool(why_no_sandbox, user)):
            await socket.send_json({"type": "status", "state": "closed", "text": obstacle.get(lang)})
        else:
            if confined:
                expect_check(site)
            news = asyncio.Event()
            async with benches.watching(project, news, confined=confined) as bench:
                await PageConnection(socket, bench, news).serve()
        if socket.client_state is socket.application_state is WebSocketState.CONNECTED:
            await socket.close()
