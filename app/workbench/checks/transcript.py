"""Formats a check's events for a page. A program's output stays plain text: only `marked` produces markup."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from markupsafe import Markup, escape

from app.livecheck.fresh_values import scalar_values, without_colours
from app.livecheck.report.schema import CheckEvent, Party, Proof
from app.workbench.checks.service import CheckState

GIST_CHARS = 180
# Of a long run of lines, this many stay in sight at each end.
KEPT_AT_ENDS = 6
MAX_MARKED_VALUES = 200

# Control characters get their visible pictures, and those that would reorder the text a replacement mark.
_VISIBLE = {code: 0x2400 + code for code in range(32) if chr(code) not in "\t\n"} | {ord("\r"): None}
_VISIBLE |= dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A), *range(0xD800, 0xE000)], 0xFFFD)
# The Python SDK pads each log line to the width of its very wide terminal.
_PADDING = re.compile(" {200,}")
# What every message of the stateless era carries, and a reader can skip.
_BOILERPLATE = {"_meta", "resultType"}


@dataclass(frozen=True)
class EventBlock:
    events: list[CheckEvent]
    folded: bool = False


class Transcript:
    def __init__(self, standing: CheckState, *, answers_checked: bool) -> None:
        report, call = standing.report, standing.check.call
        self.events = standing.events
        proofs = report.proofs if report else []
        # One proof for the server and one for the client are enough to show.
        self.proofs = [next(alike) for _, alike in groupby(proofs, lambda proof: proof.shown is None)]
        from_client = (event.seq for event in self.events if (event.kind, event.source) == ("wire", "client"))
        self._client_began = next(from_client, len(self.events))
        values = list(scalar_values(call.arguments) if call else report.fresh_values if report else [])
        if answers_checked and not call:
            # A sum holds neither of the fresh numbers, but is as fresh as they are.
            replies = (_payload(self.events[proof.reply].text) for proof in proofs if proof.reply is not None)
            values += re.findall(r"(?<![0-9.])[0-9]{6,}", " ".join(replies))
        self._values = _any_of(values[:MAX_MARKED_VALUES])
        self._evidence = {event.seq for proof in proofs for _, event in self.steps(proof)}

    def receiver(self, message: CheckEvent) -> Party:
        """Return who a message was sent to. In a pair, the server talks with Viva first and then with the client."""
        if message.source != "server":
            return "server"
        return "client" if message.seq > self._client_began else "viva"

    def steps(self, proof: Proof) -> list[tuple[str, CheckEvent]]:
        """Return the events that carry a proof's value, each with its role in the proof."""
        parts = {"request": proof.request, "log": proof.log, "reply": proof.reply, "shown": proof.shown}
        return [(part, self.events[seq]) for part, seq in parts.items() if seq is not None]

    def marked(self, text: str) -> Markup:
        """Escape `text`, and highlight the fresh or chosen values in it."""
        pieces = self._values.split(_readable(text))
        return Markup().join(
            Markup("<mark>{}</mark>").format(piece) if place % 2 else escape(piece)
            for place, piece in enumerate(pieces)
        )

    def gist(self, event: CheckEvent) -> Markup:
        """Shorten an event to one line, keeping a highlighted value in it."""
        text = _readable(_payload(event.text) if event.kind == "wire" else event.text)
        found = self._values.search(text)
        start = max(0, found.start() - GIST_CHARS // 2) if found and found.end() > GIST_CHARS else 0
        end = start + GIST_CHARS
        return self.marked(("…" if start else "") + text[start:end] + ("…" if end < len(text) else ""))

    def stretches(self) -> Iterator[EventBlock]:
        """Divide the events into blocks, folding the middle of long output. A line of the proof is never folded."""
        shown = (event for event in self.events if event.kind != "stage")
        for floods, run in groupby(shown, self._can_flood):
            events = list(run)
            if floods and len(events) > 4 * KEPT_AT_ENDS:
                yield EventBlock(events[:KEPT_AT_ENDS])
                yield EventBlock(events[KEPT_AT_ENDS:-KEPT_AT_ENDS], folded=True)
                yield EventBlock(events[-KEPT_AT_ENDS:])
            else:
                yield EventBlock(events)

    def _can_flood(self, event: CheckEvent) -> bool:
        is_notice = event.kind == "wire" and (event.method or "").startswith("notifications/")
        return (is_notice or event.kind in ("stderr", "stdout")) and event.seq not in self._evidence


def _readable(text: str) -> str:
    return _PADDING.sub("  ", without_colours(text)).translate(_VISIBLE)


def _any_of(values: Iterable[str]) -> re.Pattern[str]:
    """Return a pattern that finds each value, but not inside a longer number, nor a short one inside a word."""
    patterns = []
    for value in sorted(set(values), key=len, reverse=True):
        edge = "[0-9]" if len(value) >= 6 or not value.isascii() else "[0-9A-Za-z]"
        patterns.append(f"(?<!{edge}){re.escape(value)}(?!{edge})" if value.isascii() else re.escape(value))
    return re.compile(f"({'|'.join(patterns) or '(?!)'})", re.IGNORECASE)


def _payload(message: str) -> str:
    """Return a JSON-RPC message's params, result or error, without the envelope."""
    try:
        parsed = json.loads(message)
        payload = next((parsed[key] for key in ("params", "result") if key in parsed), None)
        if payload is None:
            payload = {"error": parsed["error"]} if "error" in parsed else {}
        said = {key: value for key, value in payload.items() if key not in _BOILERPLATE}
        return json.dumps(said, ensure_ascii=False) if said else ""
    except (ValueError, TypeError, AttributeError, RecursionError):
        return message
