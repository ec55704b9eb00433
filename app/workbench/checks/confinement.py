"""Whose code may run, and whether it runs in the sandbox."""

import asyncio
from functools import cache

from app.accounts.models import User
from app.common.tunnelled import came_through_tunnel
from app.language import Text
from app.messages import say
from app.sandbox import SandboxError, probe
from app.sandbox.agreement import runs_unconfined
from app.settings import Settings


def must_confine(settings: Settings, asker: User, author_id: str) -> bool:
    """Return whether the code needs the sandbox. Only the owner's own code can do without, and not by the tunnel."""
    return came_through_tunnel() or not (asker.is_owner and asker.id == author_id and runs_unconfined(settings))


def why_no_sandbox(user: User) -> Text | None:
    """Return the cause and the fix if no sandbox can run here, and None if one can."""
    try:
        _try_sandbox()
    except SandboxError as error:
        cause = error.message
        if user.is_owner:
            return cause
        advice = say("Only the person who runs this Viva can fix this. Please send them the following.")
        return Text(ja=advice.ja + cause.ja, en=f"{advice.en} {cause.en}")
    return None


# Only a success is remembered, so a fix takes effect without a restart.
@cache
def _try_sandbox() -> None:
    if error := asyncio.run(probe()):
        raise error
