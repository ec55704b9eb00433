"""Installs the stand-in tunnel programs, and visits Viva through them."""

import os
import shlex
import sys
from pathlib import Path
from urllib.parse import urlsplit

import httpx2
import psutil

from app.hosting.certificates import self_signed
from app.settings import Settings

PASSWORD = "a long enough password"


class StandIns:
    """A folder that comes first on `path`, so that a real program on this machine is never the one found."""

    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()
        certificate = self_signed(Settings(data_dir=folder), "127.0.0.1").path
        (folder / "certificate").write_text(str(certificate), encoding="utf-8")
        stand_in = shlex.join([sys.executable, str(Path(__file__).with_name("stand_in.py"))])
        for name in "cloudflared", "tailscale":
            (folder / name).write_text(f'#!/bin/sh\nexec {stand_in} "$0" "$@"\n', encoding="utf-8")
            (folder / name).chmod(0o755)
        self.path = f"{folder}{os.pathsep}{os.environ['PATH']}"

    def act(self, script):
        (self.folder / "script").write_text(script, encoding="utf-8")

    def is_running(self):
        try:
            return psutil.Process(int((self.folder / "pid").read_text(encoding="utf-8"))).status() != "zombie"
        except psutil.NoSuchProcess:
            return False


def visitor(url, coming_from="127.0.0.1"):
    """A client of the stand-in's address, which is on loopback whatever its name."""
    address = urlsplit(url)
    return httpx2.Client(
        base_url=f"https://127.0.0.1:{address.port}",
        headers={"host": address.netloc, "accept-language": "en"},
        transport=httpx2.HTTPTransport(verify=False, local_address=coming_from),
        trust_env=False,
        timeout=60,
    )
