"""Learns which lines of a Python server write to stdout, from a helper that runs inside it."""

from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from app.livecheck.project.launch import Launch

_FOLDER = "stdout-watch"
# What starts the helper's own lines on stderr.
_MARK = "\x1eviva-stdout "


class StdoutWrite(NamedTuple):
    file: str
    line: int
    text: str
    # The SDK had pointed stdout at stderr.
    diverted: bool


_WRITE = TypeAdapter(StdoutWrite)


def helper_files() -> dict[str, bytes]:
    return {
        f"{_FOLDER}/sitecustomize.py": Path(__file__).with_name("helpers").joinpath("sitecustomize.py").read_bytes()
    }


def watched(launch: Launch) -> Launch:
    """The same launch, with the helper loaded. Its sandbox must have `helper_files`."""
    paths = (f"{launch.box.helpers}/{_FOLDER}", launch.env.get("PYTHONPATH"))
    return launch._replace(env=launch.env | {"PYTHONPATH": ":".join(filter(None, paths)), "VIVA_STDOUT_MARK": _MARK})


def take_write(line: str) -> tuple[str, StdoutWrite | None]:
    """Part a line of stderr into the program's own text and what the helper added to it."""
    own, mark, told = line.partition(_MARK)
    try:
        return (own, _WRITE.validate_json(told)) if mark else (line, None)
    except ValidationError:
        return line, None
