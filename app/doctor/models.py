"""Trials of hearing and marking an answer. Nothing is sent to a language model unless that is asked for."""

from pathlib import Path

from app.bank.schema import Part, Point
from app.doctor.result import Result, Visit, found
from app.language import Text
from app.model_store import ModelUnavailable

_CLIP = Path(__file__).parent / "samples/dont_know.webm"  # "Sorry, I don't know", in Japanese
_CLIP_SAYS = "かりません"  # whether or not the word's first sound is written in kanji
_RIGHT = "サーバーのログは、標準エラー出力に書きます。"
_WRONG = "きのうは一日中、雨が降っていました。"
_QUESTION = Part(
    prompt=Text(ja="動作の記録はどこに残しますか。"),
    answer=Text(ja=_RIGHT),
    points=(Point(id="stderr", text=Text(ja="ログは標準エラー出力に書く。")),),
)


def audio(_: Visit) -> Result:
    from app.speech.audio import decode, finish

    if not decode(finish(_CLIP.read_bytes()).data).any():
        return found("broken", "installation")
    return found("ok", "audio")


def speech(visit: Visit) -> Result:
    from app.speech import weights
    from app.speech.transcriber import Transcriber

    model = visit.settings.speech_model
    if not (visit.download or weights.is_ready(visit.settings)):
        return found("note", "no-model", model=model)
    transcriber = Transcriber(visit.settings)
    try:
        transcriber.load(visit.on_progress)
    except ModelUnavailable as error:
        return _unusable(visit, "VIVA_SPEECH_MODEL", error)
    heard = transcriber.advance(_CLIP.read_bytes(), "ja", final=True).text
    if _CLIP_SAYS not in heard:
        return found("broken", "poor-model", heard, model=model, setting="VIVA_SPEECH_MODEL")
    return found("ok", "speech", model=model, heard=heard)


def grading(visit: Visit) -> Result:
    from app.grading.marker import Marker

    model = visit.settings.grading_model
    marker = Marker(visit.settings.without_language_model())
    if not (visit.download or marker.is_ready()):
        return found("note", "no-model", model=model)
    try:
        marker.load(visit.on_progress)
    except ModelUnavailable as error:
        return _unusable(visit, "VIVA_GRADING_MODEL", error)
    if not marker.mark(_QUESTION, _RIGHT, "ja").passed or marker.mark(_QUESTION, _WRONG, "ja").passed:
        return found("broken", "poor-model", model=model, setting="VIVA_GRADING_MODEL")
    return found("ok", "grading", model=model)


def language_model(visit: Visit) -> Result:
    settings = visit.settings
    if not settings.uses_language_model:
        half_set = settings.anthropic_base_url or "claude_model" in settings.model_fields_set
        return found("note", "language-model-unset") if half_set or visit.claude else found("ok", "no-language-model")
    where = {"model": settings.claude_model, "host": settings.language_model_host}
    if not visit.claude:
        return found("note", "language-model-untried", **where)

    from app.grading import marker
    from app.grading.claude import ClaudeFailed

    try:
        grade = marker.language_model(settings).mark(_QUESTION, _RIGHT, "ja", settings.claude_daily_cap_usd)
    except ClaudeFailed as failure:
        # The service's own words can be shown here, since the request holds only the sample.
        detail = ": ".join(str(words) for words in (failure.detail, failure.__cause__) if words)
        return found("broken", failure.reason, detail, **where)
    if not grade.passed:
        return found("broken", "poor-model", model=settings.claude_model, setting="VIVA_CLAUDE_MODEL")
    return found("ok", "language-model", cost=grade.cost_usd, **where)


def _unusable(visit: Visit, setting: str, error: ModelUnavailable) -> Result:
    return found("broken", "model", error, setting=setting, folder=visit.settings.cache_dir / "models")
