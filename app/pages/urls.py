"""Paths by route name, for templates, routes and services.

A route's name is its module and its function, without "app" and "routes":

    app/home/routes.py, home()                  url_for("home.home")
    app/groups/assignment_routes.py, show()     url_for("groups.assignment.show", group_id=..., assignment_id=...)
    app/workbench/checks/routes.py, ...         url_for("workbench.checks.show_history", page=2)
"""

import re
from collections.abc import Callable
from functools import cache
from inspect import isfunction
from urllib.parse import quote, urlencode

from fastapi import APIRouter, Request
from fastapi.routing import iter_route_contexts

from app.resources import import_all

STATIC_PATH = "/static"
_PARAMETER = re.compile(r"\{(\w+)(?::\w+)?\}")


def all_routers() -> list[APIRouter]:
    """Return the router of every routes.py. Each includes the other routers of its package."""
    return [module.router for module in import_all("routes.py")]


def route_name(endpoint: Callable[..., object]) -> str:
    module = re.sub(r"^app\.|[._]routes\b", "", endpoint.__module__)
    return f"{module}.{endpoint.__name__}"


def route_of(request: Request) -> str:
    """Return the name of the route that took the request, or "" if none did."""
    endpoint = request.scope.get("endpoint")
    return route_name(endpoint) if isfunction(endpoint) else ""


@cache
def route_paths() -> dict[str, list[str]]:
    """Return each route's path by its name, split so that every second part is a parameter's name."""
    contexts = iter_route_contexts([route for router in all_routers() for route in router.routes])
    routes = [(context.original_route, context.path) for context in contexts]
    return {route_name(route.endpoint): _PARAMETER.split(path or route.path) for route, path in routes}  # type: ignore[attr-defined]


def url_for(route: str, /, *, _anchor: str = "", **values: object) -> str:
    """Return the path of a route. Values that its path does not take become the query, except for None.

    Do not call it while a module is being imported: the first call imports every router.
    """
    parts = route_paths()[route].copy()
    parts[1::2] = [quote(str(values.pop(name)), safe="") for name in parts[1::2]]
    query = {name: value for name, value in values.items() if value is not None}
    if query:
        parts += "?", urlencode(query, doseq=True, safe="/")
    if _anchor:
        parts += "#", quote(_anchor)
    return "".join(parts)


def static_url(file: str) -> str:
    """Return the path of a file in static/, such as "css/base.css"."""
    return f"{STATIC_PATH}/{file}"
