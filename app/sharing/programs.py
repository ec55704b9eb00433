"""The tunnel programs that Viva can run: how each is installed and started, and what its output means."""

import os
import re
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from app.language import Text
from app.messages import say


@dataclass(frozen=True)
class TunnelProgram:
    key: str
    name: str
    commands: Sequence[str]
    """Names or paths of its executable."""
    arguments: Sequence[str]
    """They come before the local address that it forwards to."""
    summary: Text
    traffic: Text
    """Through whom the traffic goes, and what they can read."""
    installing: Text
    download_page: str
    ready: str
    """A pattern that its output matches once visitors can come. Its group is the address."""
    failures: Mapping[str, Text]
    """Advice, by a pattern in the output of a run that failed."""
    approval: str | None = None
    """A pattern whose group is a page where the owner must allow the tunnel."""
    lost: str | None = None
    """A pattern for a line that says that a working tunnel is gone, though the program keeps running."""
    keeps_address: bool = False

    @property
    def path(self) -> str | None:
        return next(filter(None, map(shutil.which, self.commands)), None)

    def advice_for(self, output: str) -> Text | None:
        return next((advice for sign, advice in self.failures.items() if re.search(sign, output)), None)


def _cloudflare() -> TunnelProgram:
    return TunnelProgram(
        key="cloudflare",
        name="Cloudflare Quick Tunnel",
        commands=["cloudflared"],
        arguments=[
            "tunnel",
            # The rules in the owner's own config.yml would take the place of --url, and publish something else.
            f"--config={os.devnull}",
            "--no-autoupdate",
            # A quick tunnel otherwise tries only QUIC, which many offices and schools block.
            "--protocol=auto",
            "--grace-period=0s",
            "--url",
        ],
        summary=say("Needs no account. The address changes each time that sharing starts."),
        traffic=say(
            "Everything that visitors send and see, passwords and recordings included, passes through Cloudflare, "
            "which decrypts it on the way. Cloudflare's terms of use apply."
        ),
        installing=say(
            "On a Mac, run `brew install cloudflared`. On Linux or in WSL, install the Linux package of `cloudflared`."
        ),
        download_page="https://github.com/cloudflare/cloudflared/releases/latest",
        ready=r"(?s)Visit it at.*?(https://[\w.:-]+).*Registered tunnel connection",
        lost=r"Unauthorized: ",
        failures={
            r"429 Too Many": say("Cloudflare has had too many requests from here. Wait a few minutes, then try again."),
            r"failed to (request|unmarshal|parse) quick Tunnel": say(
                "Cloudflare gave no address. Check this computer's internet connection, then try again."
            ),
            r"Unauthorized: ": say(
                "Cloudflare has dropped this address, as it can after the computer sleeps. Start sharing again."
            ),
            r"(?i)failed to dial|unable to establish": say(
                "This network seems to block Cloudflare's tunnels (port 7844). Try another network, or Tailscale."
            ),
        },
    )


def _tailscale() -> TunnelProgram:
    return TunnelProgram(
        key="tailscale",
        name="Tailscale Funnel",
        commands=["tailscale", "/Applications/Tailscale.app/Contents/MacOS/Tailscale"],
        # Without --bg, the funnel ends with the program and leaves no setting behind.
        arguments=["funnel"],
        summary=say("Needs a Tailscale account. The address stays the same, which suits a group that meets again."),
        traffic=say(
            "The traffic passes through Tailscale's servers, encrypted until it reaches the computer that runs Viva. "
            "The address, which holds that computer's name, becomes public."
        ),
        installing=say("Install Tailscale and sign in to it. In WSL, install the Linux version."),
        download_page="https://tailscale.com/download",
        ready=r"Available on the internet:\s+(https://[\w.:-]+)",
        approval=r"(?m)^ +(https://[\w.-]+\.tailscale\.com/\S+)\n",
        keeps_address=True,
        failures={
            r"--operator": say("Run `sudo tailscale set --operator=$USER` once in a terminal, then try again."),
            r"(?i)Logged out|Tailscale is stopped|failed to connect to local": say(
                "Tailscale is not connected. Open it and sign in (on Linux, `sudo tailscale up`), then try again."
            ),
            r"already exists": say(
                "Tailscale already serves something else at this address. `tailscale serve status` shows what."
            ),
            r"Funnel (is )?not (available|enabled)": say(
                "Funnel is not allowed on your Tailscale network. Its administrator can allow it."
            ),
        },
    )


@cache
def programs() -> dict[str, TunnelProgram]:
    """Return the programs by key, with the one to prefer first."""
    return {program.key: program for program in (_tailscale(), _cloudflare())}


def installed_programs() -> list[TunnelProgram]:
    return [program for program in programs().values() if program.path]


def who_can_reach_what() -> list[Text]:
    """Return what the owner is told before sharing starts."""
    return [
        say("Anyone on the internet who has the address can open the sign-in page, and nothing else without a link."),
        say(
            "People with an account or an invitation can use Viva, and run code on this computer inside the sandbox. "
            "They see only their own work, and what others share with them."
        ),
        say(
            "Whoever knows your password can act as you, and change your projects. What they run stays in the sandbox."
        ),
        say("It lasts until you stop it or quit Viva. Others can connect only while this computer is awake."),
    ]
