"""How many technical terms come out as written, and how long a speaker waits. docs/speech.md gives the method."""

import argparse
import csv
import io
import math
import re
import sys
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from statistics import median

import numpy as np
from faster_whisper import WhisperModel
from rapidfuzz.distance import Levenshtein

from app.bank.glossary import load_glossary
from app.language import Lang
from app.settings import Settings
from app.speech import weights
from app.speech.audio import SAMPLE_RATE
from app.speech.transcriber import Transcriber
from app.speech.transcript import TranscriptProgress
from app.speech.whisper import thread_count
from tests.speech.recordings import CLIPS, clip, record, sound

TERMS_TARGET = 0.85
WAIT_TARGET = 0.2
ANSWER_SECONDS = 60
ANSWER_CLIPS = ("ja1", "ja2", "ja5", "ja7")
NO_SPEECH_CLIPS = ("silence", "noise", "clicks")

Transcribe = Callable[[bytes, Lang], str]


def plain_whisper(settings: Settings) -> Transcribe:
    """The baseline: the same weights and threads, with faster-whisper's fastest sound settings."""
    model = WhisperModel(str(weights.prepare(settings)), device="cpu", compute_type="int8", cpu_threads=thread_count())

    def transcribe(audio: bytes, lang: Lang) -> str:
        segments, _ = model.transcribe(
            io.BytesIO(audio), language=lang, beam_size=1, vad_filter=True, condition_on_previous_text=False
        )
        return "".join(segment.text for segment in segments).strip()

    return transcribe


def accuracy(name: str, transcribe: Transcribe, folders: list[Path]) -> tuple[float, int]:
    """The share of terms that came out as written, and how many clips without terms or speech gained some."""
    count: Counter[str] = Counter()
    for folder in folders:
        with (folder / "clips.tsv").open(encoding="utf-8-sig", newline="") as table:
            rows = list(csv.DictReader(table, delimiter="\t"))
        for row in rows:
            text = transcribe((folder / f"{row['id']}.webm").read_bytes(), row["lang"])
            terms = [term.partition("=")[0] for term in row["terms"].split(";") if term]
            missed = [term for term in terms if not re.search(rf"(?<![A-Za-z]){re.escape(term)}(?![A-Za-z])", text)]
            invented = not terms and bool(load_glossary().find(text, row["lang"]))
            heard, said = (re.sub(r"\W", "", words.lower()) for words in (text, row["reference"]))
            count.update(terms=len(terms), missed=len(missed), invented=invented)
            count.update(characters=len(said), errors=Levenshtein.distance(heard, said))
            if name == "Viva" and (missed or invented):
                print(f"  {row['id']}: missed {missed} in {text}")
    count["invented"] += sum(bool(transcribe(clip(quiet), "ja")) for quiet in NO_SPEECH_CLIPS)
    found = count["terms"] - count["missed"]
    print(
        f"{name}: {found} of {count['terms']} terms as written, {count['errors'] / count['characters']:.1%} character "
        f"errors, {count['invented']} clips with invented terms or words"
    )
    return found / count["terms"], count["invented"]


def wait_after_stop(transcriber: Transcriber, audio: bytes) -> float:
    """Replay a recording that arrives a second at a time, to one worker. The work is real; idle time is skipped."""
    done, clock, arrived = TranscriptProgress(), 0.0, 0
    while arrived < ANSWER_SECONDS:
        arrived = min(max(arrived + 1, math.floor(clock)), ANSWER_SECONDS)
        so_far = audio[: len(audio) * arrived // ANSWER_SECONDS]
        started = time.perf_counter()
        done = transcriber.advance(so_far, "ja", done, final=arrived == ANSWER_SECONDS)
        clock = max(clock, arrived) + time.perf_counter() - started
    return clock - ANSWER_SECONDS


def wait_ratio(transcriber: Transcriber, whole_file: dict[str, Transcribe]) -> float:
    """The median over answers that end on each clip in turn, against the faster way to do the whole file."""
    ratios = []
    for turn in range(len(ANSWER_CLIPS)):
        names = ANSWER_CLIPS[turn:] + ANSWER_CLIPS[:turn]
        audio = record(np.concatenate([sound(name) for name in names])[-ANSWER_SECONDS * SAMPLE_RATE :])
        seconds = {}
        for name, transcribe in whole_file.items():
            started = time.perf_counter()
            transcribe(audio, "ja")
            seconds[name] = time.perf_counter() - started
        wait = wait_after_stop(transcriber, audio)
        ratios.append(wait / min(seconds.values()))
        afterwards = ", ".join(f"{name} {taken:.1f} s" for name, taken in seconds.items())
        print(f"Ending on {names[-1]}: wait {wait:.2f} s ({ratios[-1]:.2f}); whole file afterwards: {afterwards}")
    return median(ratios)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, default=[CLIPS], help="each with clips.tsv and its clips")
    folders = parser.parse_args().folders
    for folder in folders:
        if not (folder / "clips.tsv").is_file():
            parser.error(f"{folder} has no clips.tsv")

    settings = Settings()
    transcriber = Transcriber(settings)
    transcriber.load()
    plain = plain_whisper(settings)

    def viva(audio: bytes, lang: Lang) -> str:
        return transcriber.advance(audio, lang, final=True).text

    baseline, _ = accuracy("Plain faster-whisper", plain, folders)
    terms, invented = accuracy("Viva", viva, folders)
    ratio = wait_ratio(transcriber, {"plain faster-whisper": plain, "Viva": viva})
    print(
        f"Terms as written: {terms:.1%} (target {TERMS_TARGET:.0%}, baseline {baseline:.1%}). "
        f"Wait: {ratio:.2f} of the whole file's time (target {WAIT_TARGET:.2f})."
    )
    return 0 if terms >= TERMS_TARGET and ratio <= WAIT_TARGET and not invented else 1


if __name__ == "__main__":
    sys.exit(main())
