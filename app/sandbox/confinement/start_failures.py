"""Explains why a sandbox did not start, and how to fix it."""

import platform
import re
from pathlib import Path

from app.language import Text
from app.messages import say
from app.sandbox.errors import SandboxError

_OPT_OUT = say("To run only your own code without confinement, agree to that in Viva's settings, or pass --no-sandbox.")

_ALLOW_IN_APPARMOR = (
    "`sudo apt install apparmor-profiles && sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict "
    "/etc/apparmor.d/ && sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict`"
)
_DOCKER_FLAGS = (
    "`--security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined`"
)
_FIXES = {
    "unsupported-system": say(
        "The sandbox needs Linux on x86-64 or ARM64, so it cannot run on macOS. On Windows, use WSL2."
    ),
    "wsl1": say(
        "The sandbox cannot run on WSL1. In PowerShell, find your distribution's name with `wsl -l "
        "-v`, then run `wsl --set-version NAME 2`."
    ),
    "no-bubblewrap": say(
        "bubblewrap is not installed. Run `sudo apt install bubblewrap` (on Fedora, `sudo dnf install bubblewrap`)."
    ),
    "old-bubblewrap": say(
        "bubblewrap is too old: Viva needs 0.8 or later, and Ubuntu 22.04 has 0.6.1. Upgrade to "
        "Ubuntu 24.04 or later, or install conda-forge's bubblewrap and put its bwrap on your PATH."
    ),
    "apparmor": say(
        "AppArmor is stopping bubblewrap, as it does by default from Ubuntu 24.04. Allow it with %(command)s.",
        command=_ALLOW_IN_APPARMOR,
    ),
    "container": say(
        "This container does not allow the namespaces that the sandbox needs. Run Viva outside it, "
        "or run the container as an ordinary user with %(flags)s.",
        flags=_DOCKER_FLAGS,
    ),
    "container-host": say(
        "The computer that runs this container restricts user namespaces, as Ubuntu does by default from 24.04. No "
        "option of the container lifts that. Run Viva outside the container, or run `%(command)s` on that computer, "
        "which lifts it for every program there.",
        command="sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0",
    ),
    "no-namespaces": say(
        "User namespaces are turned off on this system. Run `sudo sysctl "
        "user.max_user_namespaces=15000` (on Debian, also `sudo sysctl "
        "kernel.unprivileged_userns_clone=1`)."
    ),
    "sandbox-failed": say("The sandbox did not start. `viva doctor` shows the details."),
}


def unavailable(code: str, detail: str = "") -> SandboxError:
    fix = _FIXES[code]
    return SandboxError(code, Text(ja=f"{fix.ja} {_OPT_OUT.ja}", en=f"{fix.en} {_OPT_OUT.en}"), detail)


def diagnose(complaint: str, root: Path = Path("/")) -> SandboxError:
    """Work out why the start failed, from bubblewrap's error and the system's files under `root`."""
    refused = any(words in complaint for words in ("not permitted", "ermission", "namespace"))
    is_restricted = _read(root / "proc/sys/kernel/apparmor_restrict_unprivileged_userns") == "1"
    if "Unknown option" in complaint:
        code = "old-bubblewrap"
    elif platform.release().endswith("-Microsoft"):  # WSL2 ends in -microsoft-standard-WSL2
        code = "wsl1"
    elif refused and any((root / mark).exists() for mark in (".dockerenv", "run/.containerenv")):
        # The container's options come first. Once they are in use, it has no filter on its system calls.
        has_options = bool(re.search(r"(?m)^Seccomp:\s+0$", _read(root / "proc/self/status")))
        code = "container-host" if has_options and is_restricted else "container"
    elif refused and is_restricted:
        code = "apparmor"
    elif "namespace" in complaint:
        code = "no-namespaces"
    else:
        code = "sandbox-failed"
    return unavailable(code, complaint.strip())


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace").strip() if path.exists() else ""
