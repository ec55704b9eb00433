"""Plays the AI application: a stubbed model, a user and some roots, which a server can ask.

The SDK brings a request here in either era, whether it came by itself or inside an `input_required` result.
"""

from pathlib import PurePosixPath
from typing import Any, Literal

import anyio
import mcp_types as types

from app.livecheck.finding_codes import FindingCode
from app.livecheck.server.scene import Scene, render
from app.livecheck.state import Case
from app.livecheck.tasks import Elicitation, Sampling, TaskStep
from app.livecheck.transports.conversation import Exchange, compact

Heard = Literal["sampling", "elicitation", "log"]

_MAX_HEARD = 1000
_POLL_SECONDS = 0.02
# For a call that no step describes, such as one that a person chose.
_USUAL_SAMPLING = Sampling(reply="(a reply from Viva's stubbed model)")
_USUAL_ELICITATION = Elicitation(action="decline")


class Host:
    def __init__(self, case: Case, scene: Scene) -> None:
        self._case = case
        self._roots: list[str] = render(case.task.roots, scene.values)
        self._roots_were_listed = False
        self.begin()

    def abilities(self) -> dict[str, Any]:
        """Options for the SDK's client, which declares only what the task uses."""
        steps, options = self._case.task.steps, dict[str, Any]()
        if any(step.sampling for step in steps):
            options["sampling_callback"] = self._sample
        if any(step.elicitation for step in steps):
            options["elicitation_callback"] = self._elicit
        if any(step.logs for step in steps):
            options |= {"logging_callback": self._log, "log_level": "debug"}
        if self._roots:
            options["list_roots_callback"] = self._list_roots
        return options

    def begin(self, step: TaskStep | None = None, values: dict[str, Any] | None = None) -> None:
        """Use `step`'s answers from now on, and clear the recorded requests."""
        self._sampling = (step and step.sampling) or _USUAL_SAMPLING
        self._elicitation = (step and step.elicitation) or _USUAL_ELICITATION
        self._values = values or {}
        self._heard: list[tuple[Heard, str]] = []

    def judge_questions(self, step: TaskStep, exchange: Exchange) -> bool:
        """Return whether the server asked what the step requires, and record a finding if it did not."""
        findings = self._case.findings
        if self._roots and step.tool and not self._roots_were_listed:
            findings.add(FindingCode.NEVER_ASKED, "roots", exchange.evidence, since=exchange.request.time)
            return False
        questions: dict[Heard, Sampling | Elicitation | None] = {
            "sampling": step.sampling,
            "elicitation": step.elicitation,
        }
        for kind, question in questions.items():
            if question and not self._texts(kind):
                findings.add(FindingCode.NEVER_ASKED, kind, exchange.evidence, since=exchange.request.time)
                return False
            if question and (lacking := self._lacking(kind, question.about)):
                evidence = "\n".join([f"→ {exchange.label}", *(f"← {text}" for text in self._texts(kind))])
                findings.add(FindingCode.NEVER_ASKED, f"{kind}-subject", evidence, expected=lacking)
                return False
        return True

    async def judge_notifications(self, step: TaskStep, exchange: Exchange) -> None:
        findings, progress = self._case.findings, exchange.progress
        evidence = "\n".join([f"→ {exchange.label}", *(f'← … "progress": {compact(one)} …' for one in progress)])
        if len(progress) < (least := render(step.progress, self._values)):
            findings.add(FindingCode.NO_NOTIFICATION, "progress", evidence, least=least, seen=len(progress))
        elif least and not _rises(progress):
            findings.add(FindingCode.NO_NOTIFICATION, "progress-order", evidence)
        # Over HTTP a log message may take another stream, and arrive after the result.
        with anyio.move_on_after(self._case.request.deadlines.exit):
            while self._lacking("log", step.logs):
                await anyio.sleep(_POLL_SECONDS)
        if lacking := self._lacking("log", step.logs):
            evidence = "\n".join([f"→ {exchange.label}", *(f"← {text}" for text in self._texts("log"))])
            findings.add(FindingCode.NO_NOTIFICATION, "log", evidence, expected=lacking)

    def _texts(self, kind: Heard) -> list[str]:
        return [text for heard, text in self._heard if heard == kind]

    def _lacking(self, kind: Heard, wanted: list[str]) -> str:
        heard = "\n".join(self._texts(kind))
        return ", ".join(text for text in map(str, render(wanted, self._values)) if text not in heard)

    def _hear(self, kind: Heard, text: str) -> None:
        if len(self._heard) < _MAX_HEARD:
            self._heard.append((kind, text))

    async def _sample(self, _: object, params: types.CreateMessageRequestParams) -> types.CreateMessageResult:
        self._hear("sampling", params.model_dump_json(by_alias=True, exclude_none=True))
        reply = types.TextContent(type="text", text=str(render(self._sampling.reply, self._values)))
        return types.CreateMessageResult(role="assistant", content=reply, model="viva-stub", stop_reason="endTurn")

    async def _elicit(self, _: object, params: types.ElicitRequestParams) -> types.ElicitResult:
        self._hear("elicitation", params.message)
        content = render(self._elicitation.content, self._values)
        return types.ElicitResult(action=self._elicitation.action, content=content)

    async def _list_roots(self, _: object) -> types.ListRootsResult:
        self._roots_were_listed = True
        roots = [{"uri": path.as_uri(), "name": path.name} for path in map(PurePosixPath, self._roots)]
        return types.ListRootsResult.model_validate({"roots": roots})

    async def _log(self, params: types.LoggingMessageNotificationParams) -> None:
        self._hear("log", params.data if isinstance(params.data, str) else compact(params.data))


def _rises(values: list[Any]) -> bool:
    return all(isinstance(value, int | float) for value in values) and values == sorted(set(values))
