"""What `viva share` asks and prints."""

import socket
import sys
from contextlib import suppress

import segno
import typer

from app.accounts import service as accounts
from app.accounts.cli import ask_for_new_password
from app.common.cli_output import tell
from app.messages import Refusal, say
from app.pages.urls import url_for
from app.sharing.programs import TunnelProgram, installed_programs, programs, who_can_reach_what
from app.sharing.service import SharingStatus
from app.site import Site


def require_not_running(host: str, port: int) -> None:
    """Refuse if the site's port is taken, as it is when Viva runs in another terminal, and point to its button."""
    with suppress(OSError), socket.create_connection((host, port), timeout=1):
        page = f"http://127.0.0.1:{port}{url_for('sharing.show')}"
        raise Refusal(
            say("Viva seems to be running already. Start sharing at %(page)s , or quit it and try again.", page=page)
        )


def choose_program(key: str | None) -> TunnelProgram:
    """Return the named program, or the owner's choice of those installed. With none, say how to install one."""
    installed = [program for program in installed_programs() if key in {None, program.key}]
    if len(installed) == 1:
        return installed[0]
    for program in installed or [program for program in programs().values() if key in {None, program.key}]:
        typer.secho(f"\n{program.name} (--via {program.key})", bold=True)
        tell(program.summary)
        if not installed:
            tell(program.installing)
            typer.echo(program.download_page)
    typer.echo()
    if not installed:
        raise Refusal(say("Sharing needs a tunnel program. Install one as above, then run `viva share` again."))
    while (chosen := typer.prompt("どちらを使いますか / Which one", installed[0].key)) not in programs():
        typer.echo(" / ".join(programs()))
    return programs()[chosen]


def get_agreement(site: Site, program: TunnelProgram) -> None:
    """Say what sharing means, and refuse unless the owner gives their password, or chooses a first one."""
    typer.secho(f"\n{program.name}", bold=True)
    for lang in "ja", "en":
        typer.echo("".join(f"- {fact.get(lang)}\n" for fact in [*who_can_reach_what(), program.traffic]))
    with site.sessions.begin() as session:
        owner = accounts.site_owner(session)
    if owner.password_hash:
        tell(say("To start, enter the owner's password. Ctrl+C cancels."))
        password = typer.prompt("パスワード / Password", hide_input=True)
        with site.sessions() as session:
            if not accounts.user_with_password(session, str(owner.login), password):
                raise Refusal(
                    say("The password is wrong. `viva reset-password %(name)s` sets a new one.", name=owner.login)
                )
    else:
        least = accounts.MIN_PASSWORD_CHARS
        tell(say("To start, choose the owner's password, of at least %(least)s characters.", least=least))
        password = ask_for_new_password()
        with site.sessions.begin() as session:
            accounts.set_password(session, accounts.site_owner(session), password)
    tell(say("Opening the tunnel…"))


def print_status(status: SharingStatus) -> None:
    if status.state == "approval":
        tell(say("Open this page, and allow Funnel. Sharing then starts by itself."))
        typer.echo(f"\n  {status.url}\n")
    elif status.state == "on":
        tell(say("Sharing is on, at this address. Invitation links now use it."))
        typer.echo(f"\n  {status.url}\n")
        if sys.stdout.isatty():
            segno.make_qr(status.url).terminal(compact=True)
    elif status.failure:
        typer.echo(status.failure.last_lines, err=True)
        tell(status.failure.advice, err=True)
        tell(say("Viva still runs on this computer. You can start sharing again from its page."), err=True)
    else:
        tell(say("Sharing has stopped."))
