"""Links that are sent to other people."""

from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

from fastapi import Request

from app.pages.dependencies import site_of

_HOME_NETWORK_ENDINGS = (".local", ".lan", ".internal", ".home.arpa")


@dataclass(frozen=True)
class Link:
    url: str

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


def public_link(request: Request, path: str) -> Link:
    base = site_of(request).settings.public_url or request.base_url
    return Link(str(base).rstrip("/") + path)
