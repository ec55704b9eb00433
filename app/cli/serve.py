"""Serving the site: `viva` with no command, and `viva share`."""

import os
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from app.common.gc_tuning import freezing_gc
from app.startup.commands import explaining_failures, until_interrupted


def serve_by_default(
    context: typer.Context,
    host: Annotated[str, typer.Option(help="The address to listen on; 0.0.0.0 is all of them.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port; 0 takes any free one.")] = 8765,
    tls: Annotated[bool, typer.Option("--tls", help="Serve HTTPS, with a certificate that Viva signs itself.")] = False,
    tls_cert: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="Serve HTTPS with this PEM certificate.")
    ] = None,
    tls_key: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="The certificate's key, if in a file of its own.")
    ] = None,
    data_dir: Annotated[Path | None, typer.Option(file_okay=False, help="The folder for the database.")] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Print the sign-in link, and do not open it.")
    ] = False,
    no_link: Annotated[
        bool, typer.Option("--no-link", help="Print no sign-in link, for output that goes to a log.")
    ] = False,
    no_worker: Annotated[bool, typer.Option("--no-worker", help="Leave the jobs to `viva worker`.")] = False,
    no_sandbox: Annotated[bool, typer.Option("--no-sandbox", help="Run the owner's own code unconfined.")] = False,
) -> None:
    """Rehearse an oral interview on building MCP servers and clients. With no command, serve the site."""
    # As settings, so that a command such as `doctor` honours them too.
    if data_dir:
        os.environ["VIVA_DATA_DIR"] = str(data_dir.expanduser().absolute())
    if no_sandbox:
        os.environ["VIVA_NO_SANDBOX"] = "true"
    if tls_key and not tls_cert:
        raise typer.BadParameter("--tls-key needs --tls-cert.")

    def run_site(*, sharing: bool = False, via: str | None = None) -> None:
        with freezing_gc():
            from app.hosting import certificates
            from app.sharing.terminal import choose_program, require_not_running
            from app.web.server import listen, serve

        with explaining_failures() as settings:
            if sharing:
                require_not_running(host, port)
            program = choose_program(via) if sharing else None
            with listen(port, host) as listener, until_interrupted():
                certificate = None
                if tls_cert:
                    certificate = certificates.checked(tls_cert, tls_key)
                elif tls:
                    certificate = certificates.self_signed(settings, host)
                flags = {"link": not no_link, "open_browser": not no_browser, "work": not no_worker}
                serve(settings, listener, certificate, share_with=program, **flags)

    if context.invoked_subcommand == "share":
        context.obj = partial(run_site, sharing=True)
    elif not context.invoked_subcommand:
        run_site()


class TunnelName(StrEnum):
    TAILSCALE = "tailscale"
    CLOUDFLARE = "cloudflare"


def share(
    context: typer.Context,
    via: Annotated[TunnelName | None, typer.Option(help="The tunnel program. By default, the one installed.")] = None,
) -> None:
    """Serve the site, and give it an HTTPS address on the internet through a tunnel program."""
    context.obj(via=via)
