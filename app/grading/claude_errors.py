"""Why a call to the Messages API gave no mark."""

import anthropic

from app.grading.grade import FallbackReason

_BY_STATUS: dict[int, FallbackReason] = {
    401: "bad_key",
    402: "no_credit",
    403: "bad_key",
    404: "unknown_model",
    408: "timeout",
    413: "too_large",
    429: "rate_limit",
    504: "timeout",
}
# These share their status, 400 or 429, with other causes. The last is llama.cpp's.
_BY_WORDS: dict[str, FallbackReason] = {
    "credit balance": "no_credit",
    "API usage limits": "spend_limit",
    "prompt is too long": "too_large",
    "context size": "too_large",
}


class ClaudeFailed(Exception):
    def __init__(self, reason: FallbackReason, cost_usd: float = 0, detail: str = "") -> None:
        super().__init__(reason)
        self.reason = reason
        self.cost_usd = cost_usd
        self.detail = detail
        """For the log, so it never quotes the request or the reply."""


def explain(error: anthropic.APIError) -> tuple[FallbackReason, str]:
    """The reason, and a detail that is safe to log."""
    if isinstance(error, anthropic.APIStatusError):
        status = error.status_code
        worded = (reason for words, reason in _BY_WORDS.items() if words in error.message)
        reason = next(worded, None) or _BY_STATUS.get(status, "overloaded" if status >= 500 else "bad_request")
        return reason, f"HTTP {status}" + (f", request {error.request_id}" if error.request_id else "")
    cause = type(error.__cause__ or error).__name__
    # With no connection nothing was sent, so nothing can be billed.
    was_sent = isinstance(error, anthropic.APITimeoutError) and cause != "ConnectTimeout"
    return "timeout" if was_sent else "unavailable", cause
