"""Transcribe a recording piece by piece, while it is still growing."""

import re
import threading
from collections.abc import Callable

from app.bank.glossary import load_glossary
from app.common.model_store import ModelUnavailable, OnProgress
from app.language import LANGUAGES, Lang
from app.settings import Settings
from app.speech import weights
from app.speech.audio import SAMPLE_RATE, AudioTooLong, UndecodableAudio, decode
from app.speech.lexicon import KATAKANA
from app.speech.phrases import split_request
from app.speech.pieces import complete_pieces, find_speech
from app.speech.spelling import Speller
from app.speech.transcript import Aside, Segment, TranscriptProgress
from app.speech.whisper import Whisper

_MAX_TOPICAL_TERMS = 16
# A prompt's separator and ending. The filler tells Whisper to write fillers down.
_PROMPT_STYLES = {"ja": ("、", "。えーと、では説明します。"), "en": (", ", ". Um, let me explain.")}


class Transcriber:
    """Transcribes recordings. It holds only the model, so one instance serves every thread."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._parts: tuple[Whisper, dict[Lang, Speller]] | None = None
        self._loading = threading.Lock()

    def load(self, on_progress: OnProgress | None = None) -> None:
        """Get the model ready now, not at the first word. Raises ModelUnavailable."""
        self._loaded(on_progress)

    def advance(
        self,
        audio: bytes,
        lang: Lang,
        done: TranscriptProgress | None = None,
        *,
        final: bool,
        about: str = "",
        on_piece: Callable[[TranscriptProgress], None] | None = None,
        in_conversation: bool = False,
        rubric: str = "",
    ) -> TranscriptProgress:
        """Extend `done` with what can now be transcribed from `audio`, which is the whole recording so far.

        `final` says that no more will come. `about` is text on the subject, such as the question: its technical terms
        are listened for. `on_piece` is given each step on the way, and any of them can be resumed from.
        `in_conversation` transcribes at every pause, sets requests to the examiner aside, and notes the silence.
        `rubric` is what right and wrong answers say. Its terms take the place of most of the usual hints.
        Raises UndecodableAudio and ModelUnavailable.
        """
        done = done or TranscriptProgress()
        try:
            samples = decode(audio, start=done.seconds)
        except UndecodableAudio as error:
            if final or isinstance(error, AudioTooLong):
                raise
            return done  # The first chunks may hold only a header.

        offset = done.seconds

        def seconds(sample: int) -> float:
            return round(offset + sample / SAMPLE_RATE, 3)

        found = find_speech(samples)
        pieces, resume = complete_pieces(samples, final=final, in_conversation=in_conversation, found=found)
        for speech, cut in pieces:
            whisper, spellers = self._loaded()
            heard = whisper.hear(samples[cut.start : cut.end], lang, _prompt(lang, about, rubric))
            text = spellers[lang].spell(heard, before=f"{about} {done.text}")
            text, request = split_request(text, lang) if in_conversation else (text, None)
            new = [Segment(start=seconds(speech.start), end=seconds(speech.end), text=text)] if text else []
            aside = [Aside(end=seconds(speech.end), request=request)] if request else []
            done = TranscriptProgress(
                seconds=seconds(cut.end),
                segments=(*done.segments, *new),
                asides=(*done.asides, *aside),
                wordless_at=seconds(speech.end) if in_conversation and not heard else done.wordless_at,
            )
            if on_piece:
                on_piece(done)
        done = done.model_copy(update={"seconds": seconds(resume)})
        if not in_conversation:
            return done
        is_speaking = bool(found) and found[-1].end > resume
        listened = {"listened": seconds(len(samples)), "listened_bytes": len(audio), "is_speaking": is_speaking}
        return done.model_copy(update=listened)

    def _loaded(self, on_progress: OnProgress | None = None) -> tuple[Whisper, dict[Lang, Speller]]:
        with self._loading:
            if self._parts is None:
                folder = weights.prepare(self._settings, on_progress)
                try:
                    whisper = Whisper(folder)
                except Exception as error:  # The tokenizer's loader raises nothing narrower.
                    raise ModelUnavailable(self._settings.speech_model, error) from error
                self._parts = whisper, {lang: Speller(load_glossary(), lang, whisper.is_english) for lang in LANGUAGES}
            return self._parts


def _prompt(lang: Lang, about: str, rubric: str) -> str:
    """List the terms to expect. The subject's come last, because a prompt that is too long loses its start."""
    glossary, subject = load_glossary(), f"{about} {rubric}"
    hints = [hint for hint in (glossary.answer_hints if rubric else glossary.hints) if lang == "ja" or hint.isascii()]
    found = (subject[start:end] for start, end, term in glossary.find(subject, lang) if not term.confusable)
    # Whisper needs no help with loanwords such as サーバー.
    topical = [*dict.fromkeys(form for form in found if not re.fullmatch(f"{KATAKANA}+", form))]
    terms = dict.fromkeys([*hints, *topical[:_MAX_TOPICAL_TERMS]])
    separator, ending = _PROMPT_STYLES[lang]
    return separator.join(terms) + ending
