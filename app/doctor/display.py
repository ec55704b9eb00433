"""Runs the trials, and prints each result as it comes."""

import textwrap
from dataclasses import replace

from rich.console import Console
from rich.text import Text as Styled

from app.doctor.result import Result, State, Visit, say
from app.doctor.trials import TRIALS, run_trial
from app.language import Lang
from app.settings import Settings

_STYLES: dict[State, str] = {"ok": "green", "note": "yellow", "broken": "bold red"}


def examine(settings: Settings, lang: Lang, *, download: bool, claude: bool = False) -> bool:
    """Whether nothing is broken."""
    states = []
    for name in TRIALS:
        result = _run_with_progress(name, Visit(settings, download, claude=claude), lang)
        show(name, result, lang)
        states.append(result.state)
    worst = next(state for state in ("broken", "note", "ok") if state in states)
    print("\n" + say("summary", worst, count=states.count(worst)).get(lang))
    return worst != "broken"


def show(name: str, result: Result, lang: Lang) -> None:
    line = Styled.assemble(
        (say("states", result.state).get(lang), _STYLES[result.state]),
        (f" {say('parts', name).get(lang)}: ", "bold"),
        result.message.get(lang),
    )
    if result.detail:
        line.append("\n" + textwrap.indent(result.detail, "    "), "dim")
    Console().print(line, soft_wrap=True)  # Unwrapped, so that a command can be copied.


def _run_with_progress(name: str, visit: Visit, lang: Lang) -> Result:
    title = say("parts", name).get(lang)
    with Console(stderr=True).status(title) as status:
        return run_trial(name, replace(visit, on_progress=lambda done: status.update(f"{title} {done:.0%}")))
