"""Runs the site until it is stopped."""

import math
import socket
import threading
import webbrowser
from collections.abc import Callable
from ipaddress import ip_address
from types import FrameType

import anyio.to_thread
import uvicorn

from app.common.cli_output import tell
from app.hosting.certificates import Certificate, network_addresses
from app.hosting.owner import owner_link
from app.messages import Refusal, say
from app.settings import Settings
from app.sharing.programs import TunnelProgram
from app.sharing.terminal import get_agreement, print_status
from app.shell.discovery import publish
from app.site import Site
from app.web import create_app
from app.web.request_queue import RequestQueue


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, site: Site, on_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._site = site
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        # With a limit, every thread could be waiting for a lock whose holder needs a thread to finish its request.
        anyio.to_thread.current_default_thread_limiter().total_tokens = math.inf
        await super().startup(sockets)
        if self.started:
            self._on_ready()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self._site.closing.set()
        super().handle_exit(sig, frame)


def listen(port: int, host: str = "127.0.0.1") -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        problem = say(
            "Port %(port)s of %(host)s cannot be used: %(reason)s. Free it, or pass another --port or --host.",
            port=port,
            host=host,
            reason=str(error.strerror).partition(" (while")[0],
        )
        raise Refusal(problem) from error
    # asyncio leaves this off on a socket that it did not open, which delays each reply by 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _address(listener: socket.socket, scheme: str) -> str:
    """Return the site's address, on the network if it listens there. Links that the owner sends start with it."""
    host, port = listener.getsockname()[:2]
    if ip_address(host).is_unspecified:
        host = next(iter(network_addresses()), "127.0.0.1")
    return f"{scheme}://[{host}]:{port}" if ":" in host else f"{scheme}://{host}:{port}"


def _tell_local_shells(settings: Settings, listener: socket.socket, certificate: Certificate | None) -> None:
    """Leave the site's address where `viva shell` looks for it. Loopback outlasts a change of network."""
    scheme = "https" if certificate else "http"
    host, port = listener.getsockname()[:2]
    address = f"{scheme}://127.0.0.1:{port}" if host == "0.0.0.0" else _address(listener, scheme)
    publish(settings.data_dir, address, certificate.fingerprint if certificate else None)


def serve(
    settings: Settings,
    listener: socket.socket,
    certificate: Certificate | None,
    *,
    link: bool,
    open_browser: bool,
    work: bool,
    share_with: TunnelProgram | None = None,
) -> None:
    site = Site(settings)
    if share_with:
        get_agreement(site, share_with)
    app = create_app(site, work=work)
    app.add_middleware(RequestQueue)
    app.state.sharing.on_change = print_status
    _tell_local_shells(settings, listener, certificate)
    address = _address(listener, "https" if certificate else "http")
    if link:
        address += owner_link(site)

    def welcome() -> None:
        if certificate:
            tell(say("The certificate's SHA-256 fingerprint: %(digest)s", digest=certificate.fingerprint))
        if link:
            tell(say("Viva is ready. Open this link (Ctrl+C stops it)."))
        else:
            tell(say("Viva is ready. `viva link` prints a link that signs the owner in."))
        print(f"\n  {address}\n", flush=True)
        if link and open_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        if share_with:
            app.state.sharing.start(share_with)

    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,  # Addresses hold sign-in tokens.
        timeout_graceful_shutdown=5,
        ssl_certfile=certificate.path if certificate else None,
        ssl_keyfile=certificate.key_path if certificate else None,
    )
    try:
        _Server(config, site, welcome).run([listener])
    finally:
        site.engine.dispose()  # SQLite merges its log into viva.db when the last connection closes.
