"""Starts the `viva` command. A host waits for `viva tap` at each connection, so that skips loading the others."""

import sys
from pathlib import Path


def main() -> None:
    match sys.argv[1:]:
        case ["tap", "--", *command] if command:
            data_dir = None
        case ["--data-dir", folder, "tap", "--", *command] if command:
            data_dir = Path(folder)
        case _:
            from app import cli

            cli.main()
            return
    from app.tap.relay import run_tap

    run_tap(command, data_dir)
