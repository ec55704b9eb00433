"""How often Viva takes a pause in mid-sentence for the end of the answer."""

import random
import re
from collections import Counter

from app.speech.audio import SAMPLE_RATE
from app.speech.transcriber import Transcriber
from app.speech.transcript import TranscriptProgress
from app.speech.turn_taking import ENDS_THE_ANSWER, cue_for
from benchmarks.conversation.script import Figure, Sentence, as_said, in_a_room, sentences
from benchmarks.conversation.voices import speaker
from tests.speech.recordings import record

TARGET = 0.03
CLIPS = {"ja": 80, "en": 20}  # The proportions of the answer sets.
PAUSE_SECONDS = (1.5, 3)
CHUNKS_A_SECOND = 4
# Between two phrases in Japanese, and between any two words in English.
_PLACES = {"ja": re.compile(r"(?<=[ぁ-ん、])\s?(?=[一-龯ァ-ヶA-Za-z])|(?<=、)"), "en": re.compile(" ")}
_LENGTHS = {"ja": range(8, 40), "en": range(15, 90)}
_FILLERS = {"ja": "、えーと", "en": ", um"}
_SHARE_WITH_A_FILLER = 0.2


def _until_the_pause(sentence: Sentence, chance: random.Random) -> str | None:
    text, lang, _ = sentence
    places = [place.start() for place in _PLACES[lang].finditer(text) if place.start() in _LENGTHS[lang]]
    if not places:
        return None
    return text[: chance.choice(places)].rstrip("、,") + _FILLERS[lang] * (chance.random() < _SHARE_WITH_A_FILLER)


def _heard_as_over(transcriber: Transcriber, audio: bytes, seconds: float, sentence: Sentence) -> str | None:
    """Feed the recording in as a browser does. Return its transcript if it is acknowledged at any moment."""
    heard, chunks = TranscriptProgress(), round(seconds * CHUNKS_A_SECOND)
    for count in range(1, chunks + 1):
        so_far = audio[: len(audio) * count // chunks]
        heard = transcriber.advance(
            so_far, sentence.lang, heard, final=False, about=sentence.question, in_conversation=True
        )
        if cue_for(heard, sentence.lang) in ENDS_THE_ANSWER:
            return heard.text
    return None


def measure(transcriber: Transcriber, *, tuning: bool) -> list[Figure]:
    chance = random.Random(0)
    clips: Counter[str] = Counter()
    cut_off: Counter[str] = Counter()
    for sentence in sentences(tuning=tuning):
        lang = sentence.lang
        if clips[lang] == CLIPS[lang] or not (words := _until_the_pause(sentence, chance)):
            continue
        # The comma keeps the voice from falling as it would at the end of a sentence.
        speech = speaker(lang, clips[lang]).say(as_said(words, lang) + {"ja": "、", "en": ","}[lang])
        samples = in_a_room(speech, chance.uniform(*PAUSE_SECONDS))
        clips[lang] += 1
        if heard := _heard_as_over(transcriber, record(samples), len(samples) / SAMPLE_RATE, sentence):
            cut_off[lang] += 1
            print(f"  Cut off after {words!r}, heard as {heard!r}")
    by_language = ", ".join(f"{lang} {cut_off[lang]} of {clips[lang]}" for lang in clips)
    share = cut_off.total() / clips.total()
    return [Figure("Answers cut off in a pause", f"{share:.1%}: {by_language} (target {TARGET:.0%})", share <= TARGET)]
