"""The kinds of problem that a check can find."""

from enum import StrEnum


class FindingCode(StrEnum):
    """A finding's code. Each has an entry in findings/findings.yaml and a row in docs/live-check/findings.md."""

    IMPORT_ERROR = "import-error"
    STARTUP_CRASH = "startup-crash"
    EXITED_EARLY = "exited-early"
    NEEDS_LAUNCHER = "needs-launcher"
    STDOUT_NOISE = "stdout-noise"
    BAD_FRAMING = "bad-framing"
    NO_REPLY = "no-reply"
    WRONG_ID = "wrong-id"
    PROTOCOL_ERROR = "protocol-error"
    TOOL_MISSING = "tool-missing"
    CRASH_IN_CALL = "crash-in-call"
    TOOL_CRASH = "tool-crash"
    EMPTY_CONTENT = "empty-content"
    WRONG_RESULT = "wrong-result"
    ERROR_NOT_FLAGGED = "error-not-flagged"
    ERROR_UNEXPLAINED = "error-unexplained"
    SECRET_LEAKED = "secret-leaked"
    PATH_ESCAPE = "path-escape"
    WRONG_MIME_TYPE = "wrong-mime-type"
    NO_NOTIFICATION = "no-notification"
    NEVER_ASKED = "never-asked"
    HANDSHAKE_ONLY = "handshake-only"
    NO_STDERR_PROOF = "no-stderr-proof"
    OUT_OF_REACH = "out-of-reach"
    WEAK_DEFINITION = "weak-definition"
    HTTP_ERROR = "http-error"
    ORIGIN_UNCHECKED = "origin-unchecked"
    PROBE_CRASH = "probe-crash"
    LIMIT_EXCEEDED = "limit-exceeded"
    NO_HANDSHAKE = "no-handshake"
    NO_CALL = "no-call"
    RESULT_NOT_SHOWN = "result-not-shown"


# As advice, these say why a program with no fault is not proved.
EXPLAINS_NO_PROOF = {FindingCode.NO_STDERR_PROOF, FindingCode.OUT_OF_REACH, FindingCode.TOOL_CRASH, FindingCode.NO_CALL}
