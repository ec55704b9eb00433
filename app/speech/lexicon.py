"""Look up a few heard words in the glossary, by their letters or by their sound."""

import re
from collections.abc import Callable
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from app.bank.glossary import Glossary, Term
from app.language import Lang
from app.speech.sounds import SOUND_KANJI, sounds

KATAKANA = "[ァ-ヶー]"
_KATAKANA_WORD = re.compile(f"{KATAKANA}+")
_SAYABLE = re.compile(rf"(?:{KATAKANA}|[A-Za-z0-9_ ./\\-])+")
_WORD = re.compile(rf"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[0-9]+|(?:{KATAKANA}|[ぁ-ん{''.join(SOUND_KANJI)}])+")
_SPOKEN_SYMBOL = re.compile(
    r"(?<=.)(?:ドット|スラッシュ|アンダースコア|アンダーバー|ハイフン| (?:dot|slash|underscore|dash) )(?=.)"
)
_ENDINGS = ("", "s", "es", "d", "ed", "ing", "ly", "less", "'s", "'d", "'ll", "'re", "'ve", "'t")

# Counted in the symbols of `sounds`, where a consonant is two.
_MIN_SOUND_TO_GUESS = 7
_MIN_SOUND_TO_BE_SURE = 14
_FIRM_SYMBOLS = 3
_SYMBOLS_PER_SLIP = 4
_LATIN_SYMBOLS_PER_SLIP = 6  # Where Whisper could spell a word, it more likely knew it.
_MARGIN_OVER_RIVAL = 2

_MIN_LETTERS_TO_JOIN = 5  # Or two short words would often spell an abbreviation.
_MAX_LOANWORD_DISTANCE = 0.4


class Guess(NamedTuple):
    form: str
    worth: float  # Grows with the sound explained, and falls with each slip.
    sure: bool  # If not, the words also mean something else, and are a term only in technical talk.


class _SoundEntry(NamedTuple):
    form: str
    term: str  # Empty for an everyday word, which is there to be left alone.
    ambiguous: bool = False


class Lexicon:
    def __init__(self, glossary: Glossary, lang: Lang, is_english: Callable[[str], bool]) -> None:
        self._lang = lang
        self._is_english = is_english
        # In Japanese speech, English words are names from code.
        self._everyday = {word.lower() for word in glossary.everyday if lang == "en" or not word.isascii()}
        self._phrases = {_letters(words) for words in self._everyday if not re.fullmatch(f"[a-z]+|{KATAKANA}+", words)}
        self._forms = {form for term in glossary.terms for form in term.forms(lang)}
        self._kana = {
            form.lower(): readings[0]
            for term in glossary.terms
            for form, readings in term.readings.items()
            if readings and _KATAKANA_WORD.fullmatch(readings[0])
        }
        self._by_letters: dict[str, _SoundEntry] = {}
        self._by_reading: dict[str, _SoundEntry] = {}
        self._by_sound: dict[str, _SoundEntry] = {}
        for term in glossary.terms:
            for form in term.forms(lang):
                self._add(term, form)
        for word in sorted(self._everyday):
            if not word.isascii():
                self._by_sound |= dict.fromkeys(self._sounds_of(word), _SoundEntry(word, ""))
        self._sounds = list(self._by_sound)
        self._known = self._everyday | self._by_letters.keys() | self._by_reading.keys()
        self.katakana_words = list(filter(_KATAKANA_WORD.fullmatch, self._known))

    def knows(self, word: str) -> bool:
        """Whether `word` is a term or an ordinary word, and so probably not a mishearing."""
        return any(_letters(word.removesuffix(end)) in self._known for end in _ENDINGS) or self.is_plain_english(word)

    def is_plain_english(self, words: str) -> bool:
        return all(any(self._is_english(word.removesuffix(end)) for end in _ENDINGS) for word in words.lower().split())

    def exactly(self, heard: str) -> Guess | None:
        """Return the term that `heard` spells, ignoring capitals and separators."""
        letters, words = _letters(heard), heard.split()
        if letters in self._phrases and not re.fullmatch("[!-~]+", heard):
            return None  # Its words are judged one by one.
        if heard.lower() in self._everyday:
            form, sure = heard, True
        elif (entry := self._by_reading.get(letters)) and (heard not in self._forms or len(words) > 1):
            form, sure = entry.form, not entry.ambiguous
        elif (entry := self._by_letters.get(letters)) is None:
            return None
        elif heard in self._forms:
            in_katakana = not entry.form.isascii() and self.is_plain_english(heard)
            form, sure = entry.form if in_katakana else heard, True
        elif len(words) in (1, len(letters)) or len(letters) >= _MIN_LETTERS_TO_JOIN:
            form, sure = entry.form, len(letters) > 2 and not self.is_plain_english(heard)
        else:
            return None
        return Guess(form, len(self._sounds_of(heard)[0]) + 0.5, sure)

    def by_sound(self, heard: str, *, allow_slips: bool) -> Guess | None:
        """The one term that `heard` sounds like."""
        per_slip = _LATIN_SYMBOLS_PER_SLIP if heard.isascii() else _SYMBOLS_PER_SLIP
        near = sorted(
            (slips, -len(sound), self._by_sound[sound])
            for way in set(self._sounds_of(heard))
            for sound, slips, _ in process.extract(
                way, self._sounds, scorer=Levenshtein.distance, score_cutoff=len(way) // 2, limit=8
            )
            if slips <= (len(sound) - _FIRM_SYMBOLS) // per_slip
        )
        if not near:
            return None
        slips, minus_length, entry = near[0]
        length = -minus_length
        if not entry.term or length < _MIN_SOUND_TO_GUESS or (slips and (entry.ambiguous or not allow_slips)):
            return None
        if slips and any(rival.term != entry.term and far - slips < _MARGIN_OVER_RIVAL for far, _, rival in near):
            return None
        sure = length - 3 * slips >= _MIN_SOUND_TO_BE_SURE and not entry.ambiguous
        return Guess(entry.form, length - 2 * slips, sure)

    def _add(self, term: Term, form: str) -> None:
        entry = _SoundEntry(form, term.id)
        said = dict.fromkeys(term.readings.get(form, ()), entry)
        said |= dict.fromkeys(term.ambiguous.get(form, ()), entry._replace(ambiguous=True))
        self._by_reading |= {_letters(reading): meant for reading, meant in said.items()}
        if not said and re.fullmatch("[a-z ]+", form) and self.is_plain_english(form):
            # Plain English needs no guessing, and Japanese has its own spelling of it.
            entry = entry._replace(form=self._as_katakana(form, term))
        elif form.lower() not in self._everyday and not form.startswith("/"):
            said.setdefault(form, entry)
        self._by_letters.setdefault(_letters(form), entry)
        for words, meant in said.items():
            if _SAYABLE.fullmatch(words) and not (meant.ambiguous and words.isascii()):
                for sound in self._sounds_of(words):
                    self._by_sound.setdefault(sound, meant)

    def _as_katakana(self, english: str, term: Term) -> str:
        sound = self._sounds_of(english)[0]
        for form in filter(_KATAKANA_WORD.fullmatch, term.forms(self._lang)):
            if Levenshtein.normalized_distance(sound, self._sounds_of(form)[0]) < _MAX_LOANWORD_DISTANCE:
                return form
        return english

    def _sounds_of(self, words: str) -> list[str]:
        spoken = re.sub(r"^\.", "dot ", words)
        found = _WORD.findall(_SPOKEN_SYMBOL.sub(" ", spoken))
        return sounds([[self._kana[word.lower()], word] if word.lower() in self._kana else [word] for word in found])


def _letters(words: str) -> str:
    return re.sub(r"(?<=.)[ ・._/\\-]", "", _SPOKEN_SYMBOL.sub("", words.lower()))
