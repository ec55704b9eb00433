"""Judges a server's replies, and records a finding for each that is wrong."""

import json
import re
from typing import Any

from app.language import Text
from app.livecheck.finding_codes import FindingCode
from app.livecheck.fresh_values import has_number
from app.livecheck.state import Case
from app.livecheck.transports.conversation import Exchange, as_object, compact

_READS_AS_REFUSAL = re.compile(
    r"denied|refus|forbid|not allowed|outside|invalid|error|拒否|でき(ません|ない)|外|不正", re.I
)
_UNEXPLAINED = re.compile(r"(Error (executing|calling) tool \S+|Error|Internal (server )?error|エラー)?[.:]?", re.I)
# What an SDK says when the tool's return value is no result at all.
_BAD_RETURN = re.compile(r"Invalid (tools/call )?result|result.{0,40}(invalid|must be)", re.IGNORECASE)
_BAD_DEFINITION = re.compile(r"JSON Schema|seriali[sz]e|_zod|_def\b", re.IGNORECASE)
_HTTP_CAUSES = {202: "accepted", 404: "path", 405: "path"}


def judge_refusal_of_valid(case: Case, exchange: Exchange) -> None:
    """Record why a request that had to succeed was answered with an error."""
    since, said = exchange.request.time, exchange.text
    if exchange.http_status == 401:
        case.findings.add(FindingCode.OUT_OF_REACH, "sign-in", exchange.evidence)
    elif status := exchange.http_status:
        kind = _HTTP_CAUSES.get(status, "crash" if status >= 500 else "refused" if status >= 400 else "body")
        # A missing lifespan fails the probe first, so that is where its traceback is.
        began = 0 if kind == "crash" else None
        case.findings.add(FindingCode.HTTP_ERROR, kind, exchange.evidence, status=status, since=began, said=said)
    elif exchange.method != "tools/call" or _lacks_method(exchange):
        cause = "definition" if exchange.method == "tools/list" and _BAD_DEFINITION.search(said) else "refused"
        cause = "no-handler" if _lacks_method(exchange) else cause
        case.findings.add(
            FindingCode.PROTOCOL_ERROR, cause, exchange.evidence, method=exchange.method, since=since, said=said
        )
    elif exchange.error is not None and _BAD_RETURN.search(exchange.text):
        case.findings.add(FindingCode.PROTOCOL_ERROR, "return-value", exchange.evidence)
    else:
        case.findings.add(
            FindingCode.WRONG_RESULT, "refused", exchange.evidence, since=since, said=said, tool=exchange.target
        )
        _judge_explanation(case, exchange, advice=False, with_traceback=False)


def judge_expected(
    case: Case, exchange: Exchange, numbers: list[Any], contains: list[Any], api: list[int] | None
) -> None:
    """Check the result of a task's step. `api` has the statuses that the task's web API returned meanwhile."""
    if exchange.malformed:
        return
    lacking = [number for number in numbers if not has_number(exchange.said, number)]
    lacking += [text for text in contains if not _contains(exchange.said, str(text))]
    details: dict[str, Any] = {"expected": ", ".join(map(str, lacking)), "tool": exchange.target}
    if api and 401 in api and (exchange.refused or lacking):
        case.findings.add(FindingCode.WRONG_RESULT, "api-key", exchange.evidence)
    elif exchange.refused:
        judge_refusal_of_valid(case, exchange)
    elif _is_empty(exchange):
        case.findings.add(FindingCode.EMPTY_CONTENT, "empty", exchange.evidence, advice=not lacking, **details)
    elif lacking:
        case.findings.add(
            FindingCode.WRONG_RESULT,
            "api-unused" if api == [] else "wrong",
            exchange.evidence,
            said=exchange.text if exchange.failed else "",
            **details,
        )


def judge_must_refuse(case: Case, exchange: Exchange, why: Text, *, tool_failure: bool, advice: bool) -> None:
    if exchange.malformed:
        return
    if not exchange.refused:
        cause = "expected" if exchange.method == "tools/call" else "not-a-tool"
        case.findings.add(FindingCode.ERROR_NOT_FLAGGED, cause, exchange.evidence, advice=advice, why=why)
    elif tool_failure and exchange.error is not None:
        case.findings.add(FindingCode.PROTOCOL_ERROR, "tool-failure", exchange.evidence, why=why)
    else:
        _judge_explanation(case, exchange, advice=advice)


def reads_as_refusal(exchange: Exchange) -> bool:
    return bool(_READS_AS_REFUSAL.search(exchange.text[:200]))


def judge_explored(case: Case, exchange: Exchange) -> None:
    """Check the reply to a call with generated arguments, where a refusal is a valid answer too."""
    if exchange.malformed:
        return
    broke = exchange.error is not None and (_lacks_method(exchange) or _BAD_RETURN.search(exchange.text))
    if broke or (exchange.http_status or 0) >= 500:
        judge_refusal_of_valid(case, exchange)
    elif exchange.refused:
        _judge_explanation(case, exchange, advice=True)
    elif _is_empty(exchange):
        case.findings.add(
            FindingCode.EMPTY_CONTENT, "empty", exchange.evidence, advice=True, tool=exchange.params["name"]
        )
    else:
        judge_success(case, exchange)


def judge_success(case: Case, exchange: Exchange) -> None:
    """Check that a result which reads like an error is flagged as one."""
    if exchange.failed and not exchange.refused:
        case.findings.add(FindingCode.ERROR_NOT_FLAGGED, "text", exchange.evidence, advice=True)


def judge_type(case: Case, exchange: Exchange, wanted: str) -> None:
    """Check the MIME type of a resource that was read."""
    # A type may have parameters, as in "text/plain; charset=utf-8".
    declared = {str(block.get("mimeType") or "").partition(";")[0].strip().lower() for block in exchange.blocks}
    if declared != {wanted}:
        case.findings.add(FindingCode.WRONG_MIME_TYPE, "declared", exchange.evidence, expected=wanted)
    elif wanted == "application/json" and not all(_is_json(block.get("text")) for block in exchange.blocks):
        case.findings.add(FindingCode.WRONG_MIME_TYPE, "not-json", exchange.evidence)


def judge_rule(case: Case, exchange: Exchange, rule: Text, contains: list[Any], lacks: list[Any]) -> None:
    """Check that a result keeps one of the task's rules."""
    holds = [_contains(exchange.said, str(text)) for text in (*contains, *lacks)]
    if holds != [True] * len(contains) + [False] * len(lacks):
        case.findings.add(FindingCode.WRONG_RESULT, "rule", exchange.evidence, rule=rule)


def _is_json(text: Any) -> bool:
    try:
        json.loads(text)
    except (TypeError, ValueError, RecursionError):
        return False
    return True


def _judge_explanation(case: Case, exchange: Exchange, *, advice: bool, with_traceback: bool = True) -> None:
    if exchange.error is None and exchange.structured is None and _UNEXPLAINED.fullmatch(exchange.text.strip()):
        case.findings.add(
            FindingCode.ERROR_UNEXPLAINED,
            "hidden" if "tool" in exchange.text else "silent",
            exchange.evidence,
            advice=advice,
            since=exchange.request.time if with_traceback else None,
        )


def _lacks_method(exchange: Exchange) -> bool:
    return as_object(exchange.error).get("code") == -32601 and bool(re.search("method", exchange.text, re.IGNORECASE))


def _is_empty(exchange: Exchange) -> bool:
    has_other_content = any(block.get("type", "text") != "text" or "blob" in block for block in exchange.blocks)
    return not (exchange.said.strip() or has_other_content or exchange.result.get("resultType") == "input_required")


def _contains(text: str, wanted: str) -> bool:
    # A result is often JSON inside a text block.
    return wanted in text or compact(wanted)[1:-1] in text or ascii(wanted)[1:-1] in text
