"""Decides what an examiner should do about a recording so far: wait, prompt, repeat, or take the answer as over."""

from typing import Literal

from app.language import Lang
from app.speech.phrases import Ending, ending_of
from app.speech.transcript import TranscriptProgress

Cue = Literal["speaking", "listen", "repeat", "wait", "encourage", "ask_for_more", "over", "gave_up"]
ENDS_THE_ANSWER: frozenset[Cue] = frozenset({"over", "gave_up"})

# Seconds of silence.
_OVER_AFTER: dict[Ending, float] = {"closed": 0.5, "gave_up": 1.0, "finished": 1.2, "unclear": 3.6}
_ASK_FOR_MORE_AFTER = 5
_ENCOURAGE_AFTER = 12
_AFTER_A_REQUEST = 30
_TO_REPLY_TO_A_PROMPT = 12  # With headphones the recording runs on while Viva speaks, so this includes the prompt.


def cue_for(heard: TranscriptProgress, lang: Lang) -> Cue:
    """Return the cue, which stays the same until more is said or the silence grows. Act once on each.

    Someone who has said nothing is never taken to have answered, since they may have walked away.
    """
    if heard.is_speaking:
        return "speaking"
    silence = heard.listened - max(heard.last_word_at, heard.wordless_at)
    patience: float = _ASK_FOR_MORE_AFTER if heard.segments else _ENCOURAGE_AFTER
    if request := heard.open_request:
        if silence < _AFTER_A_REQUEST:
            return request
        patience = _AFTER_A_REQUEST
    elif heard.segments and (ending := ending_of(heard.text, lang)) in _OVER_AFTER:
        if ending == "finished" and heard.wordless_at > heard.last_word_at:
            ending = "unclear"
        return "listen" if silence < _OVER_AFTER[ending] else "gave_up" if ending == "gave_up" else "over"
    if silence < patience:
        return "listen"
    if not heard.segments:
        return "encourage"
    return "ask_for_more" if silence < patience + _TO_REPLY_TO_A_PROMPT else "over"
