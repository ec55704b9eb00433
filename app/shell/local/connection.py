"""Plain HTTP requests to a Viva, whose replies are made safe to print."""

import hashlib
import re
import ssl
from contextlib import closing
from http import HTTPStatus
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

import httpx2
from pydantic import BaseModel, TypeAdapter, ValidationError

from app.language import Lang, Text
from app.messages import Refusal, say
from app.shell.discovery import running_here
from app.shell.protocol import PREFIX
from app.workbench.evidence.recorder import plain

_TIMEOUT_SECONDS = 15
_TRY_LATER = (408, 429)
_HIDDEN_CONTROLS = re.compile("[\x80-\x9f\ud800-\udfff]")

Reply = TypeVar("Reply")


class Unreachable(Refusal):
    """No Viva answered. The same request may be sent again."""

    def __init__(self, address: str, reason: object) -> None:
        super().__init__(
            say(
                "No Viva answers at %(address)s (%(reason)s). Check that it is running, and your connection.",
                address=address,
                reason=printable(str(reason)),
            ),
            503,
        )


class Misunderstood(Refusal):
    """Something answered, but one side could not read the other. Waiting will not help."""

    def __init__(self, address: str, reason: str) -> None:
        super().__init__(
            say(
                "The exchange with %(address)s failed (%(reason)s). That Viva may be of another version: "
                "use the same one on both sides. What is not sent yet is kept on this computer.",
                address=address,
                reason=reason,
            )
        )


def is_dismissal(refusal: Refusal) -> bool:
    """Return whether Viva will never take this shell's record. After any other refusal it is kept."""
    return refusal.status == HTTPStatus.UNAUTHORIZED


class SiteAccess(BaseModel):
    """Where a Viva is, and the secret to show it."""

    address: str
    secret: str
    fingerprint: str | None = None
    """Of a certificate to trust although it is self-signed."""
    data_dir: Path | None = None
    """Of the Viva on this machine, which may come back on another port."""

    @property
    def is_loopback(self) -> bool:
        return urlsplit(self.address).hostname in ("localhost", "127.0.0.1", "::1")


def printable(value: Any) -> Any:
    """Remove control sequences from every string. A terminal answers some of them by typing."""
    match value:
        case str():
            return _HIDDEN_CONTROLS.sub("", plain(value))
        case list():
            return [printable(each) for each in value]
        case dict():
            return {printable(key): printable(each) for key, each in value.items()}
    return value


class VivaConnection:
    def __init__(self, access: SiteAccess, lang: Lang) -> None:
        self.access = access
        self._lang = lang
        self._client: httpx2.Client | None = None

    def close(self) -> None:
        if self._client:
            self._client.close()
            self._client = None

    def ask(self, path: str, shape: type[Reply], body: BaseModel | None = None, method: str = "") -> Reply:
        """Send a request. Raises Unreachable, or else a Refusal in Viva's own words."""
        try:
            self._client = self._client or self._connect()
            content = body.model_dump_json() if body else None
            response = self._client.request(method or ("POST" if body else "GET"), PREFIX + path, content=content)
            if response.is_success:
                return TypeAdapter(shape).validate_python(printable(response.json()) if response.content else None)
            # A tunnel or a proxy that has lost Viva answers for itself, and not in this form.
            is_vivas = response.headers.get("content-type") == "application/json" and "detail" in response.json()
            reason = f"HTTP {response.status_code}"
            if response.is_client_error and response.status_code not in _TRY_LATER:
                if is_vivas and isinstance(why := printable(response.json()["detail"]), str):
                    raise Refusal(Text(ja=why, en=why), response.status_code)  # It is in the user's language only.
                if is_vivas or response.status_code != HTTPStatus.NOT_FOUND:
                    raise Misunderstood(self.access.address, reason)
        except ValidationError as error:
            raise Misunderstood(self.access.address, error.title) from error
        except (httpx2.HTTPError, httpx2.InvalidURL, OSError, ValueError, TypeError) as error:
            reason = str(error).partition("\n")[0] or type(error).__name__
        self.close()
        raise Unreachable(self.access.address, reason)

    def _connect(self) -> httpx2.Client:
        access = self.access
        if access.data_dir and (running := running_here(access.data_dir)):
            access.address, access.fingerprint = running.address, running.fingerprint
        headers = {"accept": "application/json", "content-type": "application/json", "accept-language": self._lang}
        return httpx2.Client(
            base_url=access.address,
            headers=headers | {"authorization": f"Bearer {access.secret}"},
            timeout=_TIMEOUT_SECONDS,
            verify=_pinned(access) or True,
            trust_env=not (access.data_dir or access.is_loopback),
        )


def connected(access: SiteAccess, lang: Lang) -> closing[VivaConnection]:
    return closing(VivaConnection(access, lang))


def _pinned(access: SiteAccess) -> ssl.SSLContext | None:
    """Return a context that trusts the site's certificate alone, if that is the one with the fingerprint."""
    address = urlsplit(access.address)
    if not (access.fingerprint and address.scheme == "https"):
        return None
    pem = ssl.get_server_certificate((address.hostname or "", address.port or 443), timeout=_TIMEOUT_SECONDS)
    if hashlib.sha256(ssl.PEM_cert_to_DER_cert(pem)).hexdigest() != access.fingerprint.lower():
        return None  # A proxy's, perhaps, which must then be trusted in the usual way.
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    context.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN
    context.load_verify_locations(cadata=pem)
    return context
