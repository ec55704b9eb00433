"""Trials of hearing and marking an answer. Nothing is sent to a language model unless that is asked for."""

from pathlib import Path

from app.bank.schema import Part, Point
from app.common.model_store import ModelUnavailable
from app.doctor.basics import damaged_installation
from app.doctor.result import TrialOptions, TrialResult
from app.language import Text
from app.messages import say

_CLIP = Path(__file__).parent / "samples/dont_know.webm"  # "Sorry, I don't know", in Japanese
_CLIP_SAYS = "かりません"  # whether or not the word's first sound is written in kanji
_RIGHT = "サーバーのログは、標準エラー出力に書きます。"
_WRONG = "きのうは一日中、雨が降っていました。"
_QUESTION = Part(
    prompt=Text(ja="動作の記録はどこに残しますか。"),
    answer=Text(ja=_RIGHT),
    points=(Point(id="stderr", text=Text(ja="ログは標準エラー出力に書く。")),),
)


def audio(_: TrialOptions) -> TrialResult:
    from app.speech.audio import decode, finish

    if not decode(finish(_CLIP.read_bytes()).data).any():
        return damaged_installation()
    return TrialResult("ok", say("decoded a sample recording and converted it for playback"))


def speech(visit: TrialOptions) -> TrialResult:
    from app.speech import weights
    from app.speech.transcriber import Transcriber

    model = visit.settings.speech_model
    if not (visit.download or weights.is_ready(visit.settings)):
        return _not_downloaded(model)
    transcriber = Transcriber(visit.settings)
    try:
        transcriber.load(visit.on_progress)
    except ModelUnavailable as error:
        return _unusable(visit, "VIVA_SPEECH_MODEL", error)
    heard = transcriber.advance(_CLIP.read_bytes(), "ja", final=True).text
    if _CLIP_SAYS not in heard:
        return _poor_model(model, "VIVA_SPEECH_MODEL", heard)
    return TrialResult("ok", say('heard the sample as "%(heard)s" (%(model)s)', model=model, heard=heard))


def grading(visit: TrialOptions) -> TrialResult:
    from app.grading.marker import Marker

    model = visit.settings.grading_model
    marker = Marker(visit.settings.without_language_model())
    if not (visit.download or marker.is_ready()):
        return _not_downloaded(model)
    try:
        marker.load(visit.on_progress)
    except ModelUnavailable as error:
        return _unusable(visit, "VIVA_GRADING_MODEL", error)
    if not marker.mark(_QUESTION, _RIGHT, "ja").passed or marker.mark(_QUESTION, _WRONG, "ja").passed:
        return _poor_model(model, "VIVA_GRADING_MODEL")
    return TrialResult("ok", say("told a right answer from a wrong one (%(model)s)", model=model))


def language_model(visit: TrialOptions) -> TrialResult:
    settings = visit.settings
    if not settings.uses_language_model:
        half_set = settings.anthropic_base_url or "claude_model" in settings.model_fields_set
        if half_set or visit.claude:
            message = say(
                "not in use. Set VIVA_ANTHROPIC_API_KEY for Claude, or both VIVA_ANTHROPIC_BASE_URL and "
                "VIVA_CLAUDE_MODEL for a model of your own."
            )
            return TrialResult("note", message)
        return TrialResult("ok", say("none is set up, so answers are sent nowhere"))
    where = {"model": settings.claude_model, "host": settings.language_model_host}
    if not visit.claude:
        message = say(
            "%(model)s at %(host)s is set to mark. To try it with one sample answer, run this with --claude.", **where
        )
        return TrialResult("note", message)

    from app.grading import marker
    from app.grading.claude import ClaudeFailed

    try:
        grade = marker.language_model(settings).mark(_QUESTION, _RIGHT, "ja", settings.claude_daily_cap_usd)
    except ClaudeFailed as failure:
        # The service's own words can be shown here, since the request holds only the sample.
        detail = ": ".join(str(words) for words in (failure.detail, failure.__cause__) if words)
        return TrialResult("broken", explain_failure(failure.reason, **where), detail)
    if not grade.passed:
        return _poor_model(settings.claude_model, "VIVA_CLAUDE_MODEL")
    return TrialResult(
        "ok", say("%(model)s at %(host)s marked a sample answer, for about $%(cost).3f", cost=grade.cost_usd, **where)
    )


def _unusable(visit: TrialOptions, setting: str, error: ModelUnavailable) -> TrialResult:
    message = say(
        "the model cannot be loaded. Check the connection and %(setting)s, which can also name a "
        "folder that holds the model. If its files are damaged, delete %(folder)s to fetch them "
        "anew. Recording and self-marking work without it.",
        setting=setting,
        folder=visit.settings.cache_dir / "models",
    )
    return TrialResult("broken", message, str(error))


def _not_downloaded(model: str) -> TrialResult:
    return TrialResult(
        "note", say("%(model)s downloads on first use. To fetch it now, run this with --download.", model=model)
    )


def _poor_model(model: str, setting: str, heard: str = "") -> TrialResult:
    message = say(
        "%(model)s got a simple sample wrong. Name another model in %(setting)s, or unset it.",
        model=model,
        setting=setting,
    )
    return TrialResult("broken", message, heard)


def explain_failure(reason: str, **where: str) -> Text:
    """Say why the language model gave no mark, and what to try."""
    return {
        "bad_key": say(
            "%(host)s did not accept the API key. Check VIVA_ANTHROPIC_API_KEY, and the key's expiry and permissions.",
            **where,
        ),
        "no_credit": say(
            "the API account has no credit left, or a problem with its payment. See Billing in the Claude Console."
        ),
        "spend_limit": say(
            "the API account has reached its spend limit. Raise it in the Claude Console, or wait for the next month."
        ),
        "cap_reached": say(
            "nothing was sent, since one answer could cost more than the daily cap. Raise VIVA_CLAUDE_DAILY_CAP_USD."
        ),
        "unknown_model": say(
            "%(host)s does not have %(model)s. Check VIVA_CLAUDE_MODEL, and that any "
            "VIVA_ANTHROPIC_BASE_URL does not end in /v1.",
            **where,
        ),
        "too_large": say(
            "the request is too long for %(model)s. Give its server a context of 8192 tokens or more.", **where
        ),
        "bad_request": say(
            "%(host)s rejected the request, for the reason below. Another model in VIVA_CLAUDE_MODEL may accept it.",
            **where,
        ),
        "rate_limit": say("%(host)s is limiting requests. Try again in a minute.", **where),
        "overloaded": say("%(host)s is overloaded or has a fault. Try again later.", **where),
        "timeout": say(
            "%(model)s did not reply in time. Try again, or name a faster model in VIVA_CLAUDE_MODEL.", **where
        ),
        "unavailable": say(
            "%(host)s could not be reached. Check the connection. For a model of your own, check that "
            "its server is running, and that VIVA_ANTHROPIC_BASE_URL is like http://127.0.0.1:8080.",
            **where,
        ),
        "malformed": say(
            "%(host)s replied, but not with marks. A small model may be unable to keep to the format. "
            "Try another in VIVA_CLAUDE_MODEL.",
            **where,
        ),
        "refusal": say(
            "%(model)s declined to mark the sample. Try again, or name another model in VIVA_CLAUDE_MODEL.", **where
        ),
    }[reason]
