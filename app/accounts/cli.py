"""`viva reset-password`. Its imports are inside the command, so that other commands start quickly."""

from contextlib import ExitStack
from typing import Annotated

import typer

from app.common.cli_output import tell
from app.startup.commands import explaining_failures

commands = typer.Typer()


def ask_for_new_password() -> str:
    return str(typer.prompt("新しいパスワード / New password", hide_input=True, confirmation_prompt="もう一度 / Again"))


@commands.command("reset-password")
def reset_password(user_name: Annotated[str, typer.Argument(help="The name that the user signs in with.")]) -> None:
    """Ask for a user's new password, and sign them out everywhere."""
    from app.accounts import service
    from app.messages import Refusal, say
    from app.site import Site

    with explaining_failures() as settings, ExitStack() as opened:
        site = Site(settings)
        opened.callback(site.engine.dispose)
        with site.sessions() as session:
            user = service.user_with_login(session, user_name)
            if user is None:
                known = ", ".join(str(account.login) for account in service.accounts(session)) or "-"
                raise Refusal(say("There is no user “%(name)s”. The users are: %(known)s", name=user_name, known=known))
        password = ask_for_new_password()
        with site.sessions.begin() as session:
            service.set_password(session, service.get_account(session, user.id), password)
    tell(say("The password has been changed."))
