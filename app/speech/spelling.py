"""Give technical terms their written form, however Whisper spelled what it heard.

Only katakana and Latin letters are looked at. Words that sound like a term become that term, unless they are ordinary
words or sound nearly as much like another term.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from app.bank.glossary import Glossary
from app.language import Lang
from app.speech.lexicon import KATAKANA, Guess, Lexicon
from app.speech.sounds import SOUND_KANJI

_NAME = r"(?:(?<![A-Za-z0-9])[./_])?[A-Za-z0-9]+(?:[./_\\'-][A-Za-z0-9]+)*"
_SOUND_KANJI = f"(?<![一-龯])[{''.join(SOUND_KANJI)}]+(?![一-龯])"  # Beside other kanji, they have their meaning.
_CHUNK = re.compile(f"{_NAME}|[ァ-ヶ]{KATAKANA}*|{_SOUND_KANJI}")
_JOINERS = ("", " ", "・", ".", "/", "-", " -", "_")
_NEVER_FIRST = "ーァィゥェォャュョッン"

_MAX_CHUNKS = 7
# Shorter katakana words turn up inside unrelated ones by chance.
_MIN_KATAKANA_TO_SPLIT_AT = 3
_MIN_KATAKANA_IN_COMPOUND = 6


class _Chunk(NamedTuple):
    start: int
    end: int
    known: bool


class _Match(NamedTuple):
    start: int
    end: int
    guess: Guess


class Speller:
    def __init__(self, glossary: Glossary, lang: Lang, is_english: Callable[[str], bool]) -> None:
        self._glossary = glossary
        self._lang = lang
        self._lexicon = Lexicon(glossary, lang, is_english)
        words = (word for word in self._lexicon.katakana_words if len(word) >= _MIN_KATAKANA_TO_SPLIT_AT)
        self._katakana_word = re.compile(f"(?:{'|'.join(sorted(words, key=len, reverse=True))})(?![{_NEVER_FIRST}])")

    def spell(self, heard: str, before: str = "") -> str:
        """Return `heard` with its terms in their written form. `before` is what has been said so far, by anyone."""
        text = unicodedata.normalize("NFKC", heard)
        matches = _best_of(list(self._matches(text)))
        cautious, bold = _apply(text, [match for match in matches if match.guess.sure]), _apply(text, matches)
        certain, possible = self._terms_in(f"{before} {cautious}"), self._terms_in(f"{before} {bold}")
        # One term such as パイプ may be chance, but a name such as GitHub is not.
        technical = len(certain) > 1 or len(possible) > 2 or any(map(self._is_name, certain))
        return self._glossary.respell(bold if technical else cautious, self._lang)

    def _terms_in(self, text: str) -> set[str]:
        return {text[start:end] for start, end, _ in self._glossary.find(text, self._lang)}

    def _is_name(self, form: str) -> bool:
        return form.isascii() and len(form) > 2 and (self._lang == "ja" or not self._lexicon.is_plain_english(form))

    def _matches(self, text: str) -> Iterator[_Match]:
        chunks = [part for chunk in _CHUNK.finditer(text) for part in self._split(text, chunk)]
        for first in range(len(chunks)):
            for last in range(first, min(first + _MAX_CHUNKS, len(chunks))):
                if last > first and text[chunks[last - 1].end : chunks[last].start] not in _JOINERS:
                    break
                start, end = chunks[first].start, chunks[last].end
                # The rest of a compound, where these chunks are only part of one.
                rest = [chunk for chunk in chunks[first - 1 : first] if _joined(text, chunk.end, start)]
                rest += [chunk for chunk in chunks[last + 1 : last + 2] if _joined(text, end, chunk.start)]
                # A word's last sound may have been taken for a particle: アクティベーとして.
                clipped = not chunks[last].known and re.fullmatch(f"{KATAKANA}[ぁ-ん]", text[end - 1 : end + 1])
                for stop in (end, end + 1) if clipped else (end,):
                    guess = self._guess(text[start:stop], chunks[first : last + 1], rest)
                    if guess and not _swallows_a_neighbour(text[start:stop], guess.form):
                        yield self._keeping_capital(text, _Match(start, stop, guess))

    def _keeping_capital(self, text: str, match: _Match) -> _Match:
        """Keep the capital of an English word that starts its sentence."""
        heard = text[match.start : match.end]
        starts_sentence = self._lang == "en" and text[: match.start].rstrip()[-1:] in ".?!"
        if starts_sentence and heard == match.guess.form.capitalize() and self._lexicon.is_plain_english(heard):
            return match._replace(guess=match.guess._replace(form=heard))
        return match

    def _guess(self, heard: str, chunks: list[_Chunk], rest: list[_Chunk]) -> Guess | None:
        rest_is_known = all(chunk.known for chunk in rest)
        if guess := self._lexicon.exactly(heard):
            stands_alone = not rest or (guess.sure and (rest_is_known or len(heard) >= _MIN_KATAKANA_IN_COMPOUND))
            return guess if stands_alone else None
        known = all(chunk.known for chunk in chunks)
        if not rest_is_known or (known and (self._lang == "en" or len(chunks) == 1)):
            return None
        return self._lexicon.by_sound(heard, allow_slips=not known)

    def _split(self, text: str, chunk: re.Match[str]) -> list[_Chunk]:
        """Split katakana, which has no spaces, around the words that are known."""
        words = self._katakana_word.finditer(text, *chunk.span())
        edges = sorted({*chunk.span(), *(edge for word in words for edge in word.span())})
        return [_Chunk(start, end, self._lexicon.knows(text[start:end])) for start, end in pairwise(edges)]


def _swallows_a_neighbour(heard: str, form: str) -> bool:
    """Return whether `heard` is the term and another word too: "stderr or" sounds like "std error"."""
    return form.lower() in heard.lower() and any(map(str.isalnum, heard.lower().replace(form.lower(), "", 1)))


def _joined(text: str, end: int, start: int) -> bool:
    """Whether a chunk's end and the next one's start lie inside one run of katakana."""
    return end == start and bool(re.fullmatch(f"{KATAKANA}{{2}}", text[end - 1 : end + 1]))


def _best_of(matches: list[_Match]) -> list[_Match]:
    """The matches that do not overlap and are together worth most. A tie goes to fewer, longer ones."""
    best: list[tuple[int, float, list[_Match]]] = [(0, 0.0, [])]  # Where each choice ends, by rising worth.
    for match in sorted(matches, key=lambda match: match.end):
        _, worth, chosen = next(choice for choice in reversed(best) if choice[0] <= match.start)
        worth += match.guess.worth**1.5
        if worth > best[-1][1]:
            best.append((match.end, worth, [*chosen, match]))
    return best[-1][2]


def _apply(text: str, matches: list[_Match]) -> str:
    for start, end, guess in reversed(matches):
        before, after = text[:start], text[end:]
        if guess.form != text[start:end]:
            before += " " if _both_latin(before[-1:], guess.form[0]) else ""
            after = f" {after}" if _both_latin(guess.form[-1], after[:1]) else after
        text = before + guess.form + after
    return text


def _both_latin(left: str, right: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9/]", left + right))
