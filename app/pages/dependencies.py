"""FastAPI dependencies that any route can use."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, cast
from zoneinfo import ZoneInfo, available_timezones

from babel import negotiate_locale
from fastapi import Cookie, Depends, Query, Request
from sqlmodel import Session
from starlette.requests import HTTPConnection

from app.language import LANGUAGES, Lang
from app.site import Site

LANGUAGE_COOKIE = "viva_language"


def site_of(request: HTTPConnection) -> Site:
    return cast(Site, request.app.state.site)


def language_of(request: HTTPConnection) -> Lang:
    """Return the language that the user chose, else the browser's, else Japanese."""
    accepted = [part.strip()[:2].lower() for part in request.headers.get("accept-language", "").split(",")]
    chosen = negotiate_locale([request.cookies.get(LANGUAGE_COOKIE, ""), *accepted], LANGUAGES, aliases={})
    return "en" if chosen == "en" else "ja"


_zone_names = cache(available_timezones)


# FastAPI sends a plain function to a thread, which takes longer than these do.
async def _site(request: HTTPConnection) -> Site:
    return site_of(request)


async def _language(request: HTTPConnection) -> Lang:
    return language_of(request)


async def _zone(request: HTTPConnection, name: Annotated[str, Cookie(alias="viva_zone")] = "") -> ZoneInfo:
    """Return the browser's time zone, or Japan's if it is unknown. site.js reloads a page made for another one."""
    request.state.zone = zone = ZoneInfo(name if name in _zone_names() else "Asia/Tokyo")
    return zone


Zone = Annotated[ZoneInfo, Depends(_zone)]
ThisSite = Annotated[Site, Depends(_site)]
Language = Annotated[Lang, Depends(_language)]
PageNumber = Annotated[int, Query(ge=1, le=10**6)]


async def request_body(request: Request) -> bytes:
    return await request.body()


def _transaction(request: HTTPConnection) -> Iterator[Session]:
    with site_of(request).sessions.begin() as session:
        yield session


# The function scope commits before the response leaves, so whatever is acknowledged is saved.
Db = Annotated[Session, Depends(_transaction, scope="function")]
