"""Stands in for `cloudflared` or `tailscale`, by the name it is run under. No real tunnel is ever started.

It takes only the real program's arguments and prints what that prints. The tunnel is real Caddy on loopback, which
holds every response back until it ends, as a quick tunnel does with event streams, and passes WebSockets on.
A file named `script` beside the link is run by sh in its place, to act out a failure.
"""

import os
import re
import secrets
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

CADDYFILE = """{{
    admin off
    auto_https off
    skip_install_trust
}}
https://:{port} {{
    bind 127.0.0.1
    tls {certificate} {certificate}
    @socket header Upgrade websocket
    reverse_proxy @socket {target}
    reverse_proxy {target} {{
        {buffering}
    }}
}}
"""
ARGUMENTS = {
    "cloudflared": ["tunnel", "--config=/dev/null", "--no-autoupdate", "--protocol=auto", "--grace-period=0s", "--url"],
    "tailscale": ["funnel"],
}
OUTPUT = {
    "cloudflared": """\
2026-01-05T09:00:00Z ERR Configuration file /dev/null was empty
2026-01-05T09:00:00Z INF Subject to terms (https://www.cloudflare.com/website-terms/)
2026-01-05T09:00:00Z INF Requesting new quick Tunnel on trycloudflare.com...
2026-01-05T09:00:03Z INF |  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |
2026-01-05T09:00:03Z INF |  {url}                                  |
2026-01-05T09:00:04Z INF Registered tunnel connection connIndex=0 location=nrt01 protocol=quic""",
    "tailscale": "Available on the internet:\n\n{url}/\n|-- proxy {target}\n\nPress Ctrl+C to exit.",
}


def start_caddy(folder, target):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    version = tuple(map(int, re.findall(r"\d+", subprocess.check_output(["caddy", "version"], text=True))[:3]))
    buffering = "buffer_responses" if version < (2, 6, 3) else "response_buffers 16MB"
    certificate = (folder / "certificate").read_text(encoding="utf-8")
    recipe = CADDYFILE.format(port=port, target=target, buffering=buffering, certificate=certificate)
    (folder / "Caddyfile").write_text(recipe, encoding="utf-8")
    home = {"PATH": os.environ["PATH"], "HOME": str(folder)}
    caddy = subprocess.Popen(["caddy", "run"], cwd=folder, env=home, stderr=subprocess.DEVNULL)
    while caddy.poll() is None:
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
            return caddy, port
        time.sleep(0.05)
    raise SystemExit("Caddy did not start")


def main(link, *arguments):
    folder, name = Path(link).parent, Path(link).name
    *flags, target = arguments
    assert flags == ARGUMENTS[name]
    assert not any(variable.startswith(("VIVA_", "TUNNEL_")) for variable in os.environ)
    (folder / "pid").write_text(str(os.getpid()), encoding="utf-8")
    if (folder / "script").exists():
        os.execvp("sh", ["sh", folder / "script", target])
    caddy, port = start_caddy(folder, target)
    host = f"{secrets.token_hex(4)}.quick.test" if name == "cloudflared" else "laptop.tailnet.test"
    printed = OUTPUT[name].format(url=f"https://{host}:{port}", target=target)
    print(printed, file=sys.stderr if name == "cloudflared" else sys.stdout, flush=True)
    caddy.wait()


if __name__ == "__main__":
    main(*sys.argv[1:])
