"""Asks Viva for the packages that a command is about to install. The shell runs this before the command itself."""

import http.client
import json
import os
import re
import select
import shlex
import sys
from contextlib import suppress
from pathlib import Path

_COMMAND = re.compile(
    r"(?:\w+=\S* +)*(?:\S*python[\d.]* +-m +|\S*/)?(?:(pip)[\d.]* +install|(npm) +(?:install|i|add|ci))( .*|$)"
)
_TAKES_A_VALUE = {
    "-c",
    "-f",
    "-i",
    "-t",
    "--constraint",
    "--extra-index-url",
    "--find-links",
    "--index-url",
    "--target",
}
_TAKES_A_VALUE |= {"--omit", "--only-binary", "--prefix", "--registry"}
_NPM_FILES = ("package.json", "package-lock.json")
_MAX_FILE_CHARS = 1_500_000


def request_for(command: str) -> dict[str, object] | None:
    if not (found := _COMMAND.fullmatch(command)):
        return None
    words, packages, lists = iter(shlex.split(re.split(r" \d*[<>]", found[3])[0])), [], []
    for word in words:
        if found[1] and (named := re.fullmatch(r"(?:-r|--requirement)=?(.*)", word)):
            lists.append(named[1] or next(words, ""))
        elif word in _TAKES_A_VALUE and not (found[2] and len(word) == 2):
            next(words, None)
        elif not word.startswith("-"):
            packages.append(word)
    names = [name for name in (lists if found[1] else _NPM_FILES) if Path(name).is_file()]
    files = {name: _text(name) for name in names}
    return {"installer": found[1] or found[2], "packages": packages, "files": files}


def _text(name: str) -> str:
    content = Path(name).read_bytes()
    return content.decode(json.detect_encoding(content), "replace")[:_MAX_FILE_CHARS]


def main() -> None:
    if not (request := request_for(sys.argv[1])):
        return
    viva = http.client.HTTPConnection(os.environ["VIVA_PACKAGES"].removeprefix("http://"))
    viva.request("POST", "/fetch", json.dumps(request))
    seconds = 0
    while not select.select([viva.sock], [], [], 1)[0]:
        seconds += 1
        print(f"\r[Viva] パッケージを取得しています… / Fetching the packages… {seconds} s", end="", flush=True)
    print("\r\x1b[K" * bool(seconds) + viva.getresponse().read().decode(), end="")


if __name__ == "__main__":
    # Whatever goes wrong, the command itself runs next and says what it lacks.
    with suppress(OSError, ValueError, KeyError, KeyboardInterrupt, http.client.HTTPException):
        main()
