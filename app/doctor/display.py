"""Runs the trials, and prints each result as it comes."""

import textwrap
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

from rich.console import Console
from rich.text import Text as Styled

from app.doctor import exam_day
from app.doctor.result import State, TrialOptions, TrialResult
from app.doctor.trials import TRIALS, run_trial
from app.language import Lang, Text
from app.messages import say, say_in_context
from app.settings import Settings

_STATES: dict[State, tuple[Text, str]] = {
    "ok": (say_in_context("doctor", "[ ok ]"), "green"),
    "note": (say_in_context("doctor", "[note]"), "yellow"),
    "broken": (say_in_context("doctor", "[FAIL]"), "bold red"),
}
_TITLES = {
    "settings": say_in_context("doctor", "Settings"),
    "python": say_in_context("doctor", "Python"),
    "database": say_in_context("doctor", "Database"),
    "cache": say_in_context("doctor", "Cache"),
    "questions": say_in_context("doctor", "Question bank"),
    "page-files": say_in_context("doctor", "Page files"),
    "sandbox": say_in_context("doctor", "Sandbox"),
    "node": say_in_context("doctor", "Node.js"),
    "runtime-python": say_in_context("doctor", "Runtime python"),
    "runtime-python-v1": say_in_context("doctor", "Runtime python-v1"),
    "runtime-node": say_in_context("doctor", "Runtime node"),
    "programs": say_in_context("doctor", "Terminal programs"),
    "kit": say_in_context("doctor", "Terminal packages"),
    "audio": say_in_context("doctor", "Audio"),
    "speech": say_in_context("doctor", "Speech model"),
    "grading": say_in_context("doctor", "Grading model"),
    "language-model": say_in_context("doctor", "Language model"),
}


def examine(settings: Settings, lang: Lang, *, download: bool, claude: bool = False) -> bool:
    """Run every trial, print the results, and return whether nothing is broken."""
    states = []
    for name in TRIALS:
        result = _run_with_progress(name, TrialOptions(settings, download, claude=claude), lang)
        show(name, result, lang)
        states.append(result.state)
    print("\n" + _summary(states).get(lang))
    return "broken" not in states


def examine_for_exam_day(settings: Settings, lang: Lang) -> bool:
    """Try the candidate's own tools, print the results, keep them for the page, and return whether all are ready."""
    result = exam_day.ExamDayResult(checked_at=datetime.now(UTC), system=exam_day.this_system(), tools={})
    for name, requirement in exam_day.REQUIREMENTS.items():
        with Console(stderr=True).status(requirement.title.get(lang)):
            found = result.tools[name] = requirement.look()
        seen = Text(en=found.seen) if found.seen else say("It was not found.")
        advice = "" if found.ok else f"{requirement.wanted.get(lang)}\n{requirement.fixes[result.system].get(lang)}"
        _show_line(requirement.title, TrialResult("ok" if found.ok else "broken", seen, advice), lang)
    with suppress(OSError):  # It has all been printed.
        exam_day.save_result(settings.data_dir, result)
    last_step = say("Last, try the microphone and screen sharing in Viva: Mock interview → Check your own computer.")
    print(f"\n{last_step.get(lang)}")
    return all(found.ok for found in result.tools.values())


def _summary(states: list[State]) -> Text:
    if count := states.count("broken"):
        return say("Broken parts: %(count)s. Follow each [FAIL] line, then run this again.", count=count)
    return say("Nothing is broken. See the notes above.") if "note" in states else say("Everything works.")


def show(name: str, result: TrialResult, lang: Lang) -> None:
    _show_line(_TITLES[name], result, lang)


def _show_line(title: Text, result: TrialResult, lang: Lang) -> None:
    label, style = _STATES[result.state]
    line = Styled.assemble(
        (label.get(lang), style),
        (f" {title.get(lang)}: ", "bold"),
        result.message.get(lang),
    )
    if result.detail:
        line.append("\n" + textwrap.indent(result.detail, "    "), "dim")
    Console().print(line, soft_wrap=True)  # Unwrapped, so that a command can be copied.


def _run_with_progress(name: str, visit: TrialOptions, lang: Lang) -> TrialResult:
    title = _TITLES[name].get(lang)
    with Console(stderr=True).status(title) as status:
        return run_trial(name, replace(visit, on_progress=lambda done: status.update(f"{title} {done:.0%}")))
