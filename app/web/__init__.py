"""Builds the FastAPI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from app.accounts import routes as accounts
from app.accounts.signed_in import SignInNeeded
from app.hosting.housekeeping import run_housekeeping
from app.jobs.handlers import declared_handlers
from app.jobs.workers import Workers
from app.live.access import CloseWhenAccessEnds
from app.live.sockets import StreamsOverSockets
from app.pages.errors import explain_errors
from app.pages.guards import MAX_REQUEST_BYTES, Guards
from app.pages.saved_text import FormReceipts
from app.pages.urls import STATIC_PATH, all_routers
from app.resources import STATIC
from app.sharing.service import Sharing
from app.site import Site
from app.storage.usage_lock import shared_use
from app.workbench.checks.warming import keeping_sandboxes_warm
from app.workbench.projects.benches import Benches

ROUTERS = tuple(all_routers())


def create_app(site: Site, *, work: bool = True) -> FastAPI:
    """Build the application. Without `work`, jobs are left to other processes."""

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        workers = Workers(site, declared_handlers() if work else {})
        warmth = keeping_sandboxes_warm(site) if work else nullcontext()
        with shared_use(site.settings, site.engine), warmth, workers.started(), run_housekeeping(site):
            async with app.state.benches.tended():
                try:
                    yield
                finally:
                    await app.state.sharing.stop()

    app = FastAPI(
        lifespan=lifespan,
        openapi_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        form_limits={"max_part_size": MAX_REQUEST_BYTES},
    )
    app.state.site = site
    app.state.benches = Benches(site)
    app.state.sharing = Sharing(app)
    app.add_middleware(CloseWhenAccessEnds)
    app.add_middleware(StreamsOverSockets)
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MAX_REQUEST_BYTES)
    app.add_middleware(FormReceipts)
    app.add_middleware(Guards)
    explain_errors(app)
    app.add_exception_handler(SignInNeeded, accounts.ask_to_sign_in)
    app.mount(STATIC_PATH, StaticFiles(directory=STATIC))
    for router in ROUTERS:
        app.include_router(router)
    return app
