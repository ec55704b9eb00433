import platform
import sys

import pytest

from app.sandbox import probe
from app.sandbox.confinement.start_failures import diagnose

APPARMOR = "proc/sys/kernel/apparmor_restrict_unprivileged_userns"
NO_NAMESPACE = "bwrap: No permissions to create new namespace"


@pytest.mark.parametrize(
    ("complaint", "mark", "code", "fix"),
    [
        ("bwrap: Unknown option --disable-userns", None, "old-bubblewrap", "0.8"),
        ("bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted", APPARMOR, "apparmor", "apparmor_parser"),
        ("bwrap: setting up uid map: Permission denied", APPARMOR, "apparmor", "apparmor_parser"),
        (NO_NAMESPACE, ".dockerenv", "container", "seccomp=unconfined"),
        ("[Errno 1] unshare: Operation not permitted", "run/.containerenv", "container", "seccomp=unconfined"),
        (NO_NAMESPACE, None, "no-namespaces", "sysctl"),
        ("something new", ".dockerenv", "sandbox-failed", "viva doctor"),
    ],
)
def test_a_complaint_gets_its_cause_and_a_fix_in_both_languages(complaint, mark, code, fix, tmp_path):
    if mark:
        (tmp_path / mark).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / mark).write_bytes(b"1\n")
    error = diagnose(complaint, tmp_path)
    assert (error.code, error.detail) == (code, complaint)
    assert all(fix in words and "--no-sandbox" in words for words in (error.message.ja, error.message.en))


@pytest.mark.parametrize(
    ("seccomp", "restricted", "advice"),
    [(2, 1, "seccomp=unconfined"), (0, 0, "systempaths=unconfined"), (0, 1, "restrict_unprivileged_userns=0")],
)
def test_a_container_with_its_options_in_use_is_told_of_its_hosts_limit(seccomp, restricted, advice, tmp_path):
    status = f"Name:\tpython\nSeccomp:\t{seccomp}\nSeccomp_filters:\t0\n"
    for name, text in {".dockerenv": "", APPARMOR: f"{restricted}\n", "proc/self/status": status}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    message = diagnose("bwrap: setting up uid map: Permission denied", tmp_path).message
    for words in (message.ja, message.en):
        assert advice in words
        assert ("--security-opt" in words) != ("sysctl" in words)


@pytest.mark.parametrize(
    ("release", "code"), [("4.4.0-19041-Microsoft", "wsl1"), ("6.6.87-microsoft-standard-WSL2", "no-namespaces")]
)
def test_wsl1_is_told_from_wsl2(release, code, monkeypatch, tmp_path):
    monkeypatch.setattr(platform, "release", lambda: release)
    assert diagnose(NO_NAMESPACE, tmp_path).code == code


@pytest.mark.anyio
async def test_the_probe_says_when_bubblewrap_is_missing(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert (await probe()).code == "no-bubblewrap"


@pytest.mark.slow
@pytest.mark.anyio
async def test_the_probe_passes_on_the_complaint_of_a_bubblewrap_that_fails(monkeypatch, tmp_path):
    (tmp_path / "bwrap").write_bytes(b"#!/bin/sh\necho 'bwrap: Unknown option --size' >&2; exit 1")
    (tmp_path / "bwrap").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    error = await probe()
    assert (error.code, error.detail) == ("old-bubblewrap", "bwrap: Unknown option --size")


@pytest.mark.anyio
async def test_the_probe_says_that_macos_has_no_sandbox(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        error = await probe()
    assert error.code == "unsupported-system"
