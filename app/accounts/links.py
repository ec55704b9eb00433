"""Links that are sent to other people."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

import segno
from fastapi import Request

from app.pages.dependencies import site_of

_HOME_NETWORK_ENDINGS = (".local", ".lan", ".internal", ".home.arpa")


@dataclass(frozen=True)
class Link:
    url: str
    seen_by_owner: bool = False
    """Whether the page shows it to whoever runs Viva, who can make it reach further."""

    @property
    def reach(self) -> Literal["computer", "network", "internet"]:
        """Where the link can be opened from, judging by its host name."""
        host = urlsplit(self.url).hostname or ""
        with suppress(ValueError):
            address = ip_address(host)
            if address.is_loopback or address.is_unspecified:
                return "computer"
            return "internet" if address.is_global else "network"
        if host == "localhost" or host.endswith(".localhost"):
            return "computer"
        return "network" if "." not in host or host.endswith(_HOME_NETWORK_ENDINGS) else "internet"

    @property
    def blocks_microphones(self) -> bool:
        return urlsplit(self.url).scheme != "https" and self.reach != "computer"

    @property
    def qr_code(self) -> str:
        """The link as a QR code, in a data: URL."""
        return _qr_code(self.url)


# A live page asks for the same one again and again.
@lru_cache(maxsize=64)
def _qr_code(url: str) -> str:
    return segno.make_qr(url, error="M").svg_data_uri(light="white", omitsize=True)


def public_link(request: Request, path: str) -> Link:
    site, user = site_of(request), getattr(request.state, "user", None)
    base = site.shared_url or site.settings.public_url or request.base_url
    return Link(str(base).rstrip("/") + path, seen_by_owner=bool(user and user.is_owner))
