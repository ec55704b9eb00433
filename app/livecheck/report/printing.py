"""Formats a report as text for a terminal."""

import re
import textwrap

import typer

from app.language import Lang
from app.livecheck.fresh_values import without_colours
from app.livecheck.report.schema import CheckEvent, Finding, Proof, Report
from app.messages import say, say_in_context

_MARKS = {"passed": ("✓", "green"), "failed": ("✗", "red")}
_VERDICTS = {
    "proved": (say_in_context("check report", "Proved"), "green"),
    "unproved": (say_in_context("check report", "Unproved"), "yellow"),
    "failed": (say_in_context("check report", "Failed"), "red"),
}
_LABELS = {
    "fault": say_in_context("check report", "Fault"),
    "advice": say_in_context("check report", "Advice"),
    "cause": say_in_context("check report", "Cause"),
    "fix": say_in_context("check report", "Fix"),
    "question": say_in_context("check report", "Interview question"),
    "request": say_in_context("check report", "request"),
    "log": say_in_context("check report", "log"),
    "reply": say_in_context("check report", "reply"),
    "shown": say_in_context("check report", "printed"),
}
_LINE_CHARS = 160
_MAX_COSTS = 5


def describe(report: Report, lang: Lang, *, timeline: bool = False) -> str:
    parts = ["\n".join(_event(event) for event in report.events if event.kind != "stage")] if timeline else []
    if report.programs:
        parts.append("\n".join(_safe(line.get(lang)) for program in report.programs for line in program.lines))
    stages = [(_MARKS.get(stage.state, ("-", "bright_black")), stage.title.get(lang)) for stage in report.stages]
    parts.append("\n".join(f"{typer.style(mark, fg=colour)} {name}" for (mark, colour), name in stages))
    if report.verdict == "proved":
        # A pair has one proof for its server and one for its client.
        firsts = {proof.shown is None: proof for proof in reversed(report.proofs)}
        parts += [_proof(proof, report, lang) for proof in reversed(firsts.values())]
    parts += [_finding(finding, lang) for finding in report.findings]
    parts += [_safe(note.get(lang)) for note in report.notes]
    parts += [_cost(report, lang)] if report.tools else []
    title, colour = _VERDICTS[report.verdict]
    verdict = typer.style(title.get(lang), fg=colour, bold=True)
    return "\n\n".join([*parts, f"{verdict}\n{report.summary.get(lang)}"])


def _label(name: str, lang: Lang) -> str:
    return _LABELS[name].get(lang)


def _safe(text: str) -> str:
    """Replace control characters, so that a program's output cannot control the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "\ufffd", without_colours(text))


def _event(event: CheckEvent) -> str:
    return f"{event.time:7.3f} {event.source:<6} {event.kind:<7} {_safe(event.text).rstrip()}"


def _proof(proof: Proof, report: Report, lang: Lang) -> str:
    lines = [typer.style(_safe(say("Proof (the value %(value)s)", value=proof.value).get(lang)), bold=True)]
    for name in ("request", "log", "reply", "shown"):
        if (seq := getattr(proof, name)) is not None:
            text = re.sub(r',"_meta":\{(?:[^{}]|\{[^{}]*\})*\}', "", " ".join(_safe(report.events[seq].text).split()))
            text = text if len(text) <= _LINE_CHARS else f"{text[:_LINE_CHARS]}…"
            lines.append(f"  {_label(name, lang)}: {text.replace(proof.value, typer.style(proof.value, reverse=True))}")
    return "\n".join(lines)


def _cost(report: Report, lang: Lang) -> str:
    costliest = sorted(report.tools, key=lambda tool: -tool.tokens)[:_MAX_COSTS]
    lines = [f"{tool.tokens:>7}  {_safe(tool.name)[:_LINE_CHARS]}" for tool in costliest]
    rest = ["      …"] if len(report.tools) > _MAX_COSTS else []
    return "\n".join(
        [
            say("Tool definitions: about %(tokens)s tokens (an estimate)", tokens=report.definition_tokens).get(lang),
            *lines,
            *rest,
        ]
    )


def _finding(finding: Finding, lang: Lang) -> str:
    heading = f"{_label(finding.severity, lang)}: {finding.title.get(lang)} [{finding.code}]"
    lines = [f"{finding.file}:{finding.line}  {finding.source_line}"] if finding.file else []
    lines += [f"{one.file}:{one.line}  {one.source_line}" for one in finding.other_lines]
    lines += [
        textwrap.indent(finding.evidence, "│ ", lambda _: True),
        f"{_label('cause', lang)}: {finding.cause.get(lang)}",
        f"{_label('fix', lang)}: {finding.fix.get(lang)}",
        f"{_label('question', lang)}: {finding.question}",
    ]
    colour = "red" if finding.severity == "fault" else "yellow"
    return f"{typer.style(heading, fg=colour, bold=True)}\n{textwrap.indent(_safe(chr(10).join(lines)), '  ')}"
