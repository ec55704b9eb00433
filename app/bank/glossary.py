"""Technical terms: what they mean, how they are written and how they are said."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache, cached_property
from typing import Annotated, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from app.bank.files import read_content
from app.language import Lang, Text
from app.resources import QUESTION_BANK

GLOSSARY_FILE = QUESTION_BANK / "glossary.yaml"

Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]

_KATAKANA = "[ァ-ヶー]"
# Shorter katakana words turn up inside unrelated ones by chance, as ログ does in プログラム.
_MIN_KATAKANA_IN_COMPOUND = 4


class Term(BaseModel):
    """One entry. `readings` and `ambiguous` are keyed by written form, and a reading's script tells its language."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    id: str = Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")
    written: tuple[Words, ...] = Field(min_length=1)
    definition: Text
    readings: dict[str, tuple[Words, ...]] = {}
    ambiguous: dict[str, tuple[Words, ...]] = {}
    confusable: bool = False

    @model_validator(mode="after")
    def _readings_belong_to_written_forms(self) -> Self:
        if strays := (self.readings.keys() | self.ambiguous.keys()) - set(self.written):
            raise ValueError(f"has readings for {', '.join(sorted(strays))}, which is not listed under written")
        return self

    def forms(self, lang: Lang) -> tuple[str, ...]:
        """The written forms that text in `lang` uses. Japanese text uses the Latin ones too."""
        return self.written if lang == "ja" else tuple(filter(str.isascii, self.written))

    def name(self, lang: Lang) -> str:
        return (self.forms(lang) or self.written)[0]


class Mention(NamedTuple):
    """`text[start:end]` is a written form of `term`."""

    start: int
    end: int
    term: Term


class Glossary(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    terms: tuple[Term, ...] = Field(min_length=1)
    hints: tuple[Words, ...] = ()
    answer_hints: tuple[Words, ...] = ()
    everyday: tuple[Words, ...] = ()

    @model_validator(mode="after")
    def _nothing_means_two_things(self) -> Self:
        for kind, values in {
            "id": [term.id for term in self.terms],
            "written form": [form for term in self.terms for form in term.written],
            "reading": [
                said.lower() for term in self.terms for readings in term.readings.values() for said in readings
            ],
        }.items():
            if repeated := [value for value, count in Counter(values).items() if count > 1]:
                raise ValueError(f"repeats the {kind} {', '.join(repeated)}")
        return self

    def find(self, text: str, lang: Lang) -> list[Mention]:
        """The terms written in `text`, in order and never overlapping. The longest form wins."""
        mentions = []
        for match in self._form_pattern.finditer(text):
            found = match["words"]
            # A sentence may begin with a capital, but "get" is not GET.
            form = found if found in self._terms_by_form else found[0].lower() + found[1:]
            if form in self._terms_by_form and not (lang == "en" and form in self.everyday):
                mentions.append(Mention(*match.span(), self._terms_by_form[form]))
        return mentions

    def respell(self, text: str, lang: Lang) -> str:
        """`text` with each term that is spelled as it sounds (ジェイソン, "standard out") in its written form.

        Only exact readings that mean nothing else are changed, so this is safe for typed text.
        """

        def written(match: re.Match[str]) -> str:
            form = self._forms_by_reading.get(match[0].lower(), match[0])
            return form if lang == "ja" or form.isascii() else match[0]

        return self._reading_pattern.sub(written, text)

    @cached_property
    def _terms_by_form(self) -> dict[str, Term]:
        return {form: term for term in self.terms for form in term.written}

    @cached_property
    def _forms_by_reading(self) -> dict[str, str]:
        return {
            said.lower(): form for term in self.terms for form, readings in term.readings.items() for said in readings
        }

    @cached_property
    def _form_pattern(self) -> re.Pattern[str]:
        return _whole_words(self._terms_by_form, ending="s?")

    @cached_property
    def _reading_pattern(self) -> re.Pattern[str]:
        return _whole_words(self._forms_by_reading)


@cache
def load_glossary() -> Glossary:
    return read_content(GLOSSARY_FILE, Glossary)


def _whole_words(phrases: Iterable[str], ending: str = "") -> re.Pattern[str]:
    """Matches the longest of `phrases` that is not part of another word or of a file's name."""
    choices = []
    for phrase in sorted(phrases, key=len, reverse=True):
        choice = re.escape(phrase)
        if phrase[0].isascii():
            choice = rf"(?<!\w)(?<!\w[./]){choice}"
        if phrase[-1].isascii():
            choice += rf"(?={ending}(?!\w|\.\w))"
        elif re.fullmatch(f"{_KATAKANA}+", phrase) and len(phrase) < _MIN_KATAKANA_IN_COMPOUND:
            choice = f"(?<!{_KATAKANA}){choice}(?!{_KATAKANA})"
        elif re.fullmatch(_KATAKANA, phrase[-1]):
            choice += "(?![ァィゥェォャュョッン])"  # No word starts with these, so this one has not ended.
        choices.append(choice)
    plural = rf"(?:(?<=\w){ending})?"
    return re.compile(f"(?P<words>{'|'.join(choices) or '(?!)'}){plural}", re.ASCII | re.IGNORECASE)
