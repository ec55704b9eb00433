"""Tries every route, stream and socket as each of the cast. rules/ has a file for each package that has routes."""

from collections import defaultdict
from importlib import import_module
from importlib.util import find_spec
from urllib.parse import urlsplit

import pytest
from fastapi.routing import iter_route_contexts
from sqlalchemy import event
from starlette.routing import compile_path
from starlette.websockets import WebSocketDisconnect

from app.web import ROUTERS
from tests.access.streams import ends_after
from tests.access.world import EVERYONE, SECRET, World

TURNED_AWAY = {401, 403, 404}
NEED_THE_SANDBOX = {
    "interviews",
    "shell",
    "workbench_checks",
    "workbench_evidence",
    "workbench_exercises",
    "workbench_projects",
    "workbench_unconfined",
}


def routes_by_package():
    found = defaultdict(list)
    for context in iter_route_contexts([route for router in ROUTERS for route in router.routes]):
        route = context.original_route
        package = route.endpoint.__module__.removeprefix("app.").rpartition(".")[0].replace(".", "_")
        if not find_spec(f"tests.access.rules.{package}"):
            package = package.partition("_")[0]  # It shares its parent's costly set-up.
        found[package] += [(method, context.path or route.path) for method in getattr(route, "methods", ["SOCKET"])]
    return found


ROUTES = routes_by_package()


def route_of(rule, routes):
    path = urlsplit(rule.url).path
    return next((r for r in routes if r[0] == rule.method and compile_path(r[1])[0].match(path)), None)


def send(client, rule):
    """The status, the body, and whether it is a stream or a socket. A socket that opens counts as 200."""
    if rule.method != "SOCKET":
        response = client.request(rule.method, rule.url, follow_redirects=False, **rule.options)
        return response.status_code, response.text, "event-stream" in response.headers.get("content-type", "")
    try:
        with client.websocket_connect(rule.url, **rule.options):
            return 200, "", True
    except WebSocketDisconnect:
        return 403, "", True


def sign_out(client):
    client.post("/sign-out", follow_redirects=False)


def faults(world, rule, put_back):
    for name in EVERYONE:
        world.has_written = False
        status, body, stays_open = send(getattr(world, name), rule)
        if name in rule.served:
            if status >= 400:
                yield f"{rule.method} {rule.url} refused {name} with {status}"
            elif stays_open and not ends_after(world.site, getattr(world, name), rule, sign_out):
                yield f"{rule.method} {rule.url} stayed open after {name} signed out"
        elif status not in TURNED_AWAY or SECRET in body:
            yield f"{rule.method} {rule.url} served {name} with {status}"
        if world.has_written:
            put_back()


@pytest.mark.parametrize(
    "package", [pytest.param(name, marks=[pytest.mark.slow] if name in NEED_THE_SANDBOX else []) for name in ROUTES]
)
def test_each_route_serves_only_those_it_is_for(site, visit, run_jobs, package):
    world = World(site, visit, run_jobs)
    rules = list(import_module(f"tests.access.rules.{package}").rules(world))
    assert set(ROUTES[package]) - {route_of(rule, ROUTES[package]) for rule in rules} == set(), "These have no rule"

    @event.listens_for(site.engine, "before_cursor_execute", named=True)
    def note_writes(statement, **_):
        world.has_written |= not statement.lstrip("( ").startswith("SELECT")

    site.closing.set()  # A stream then ends after its first words.
    with world.patches, world.remembered() as put_back:
        assert [fault for rule in rules for fault in faults(world, rule, put_back)] == []
