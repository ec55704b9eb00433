"""Everything that the code says to people: English in the code and templates, Japanese in messages.ja.po files.

| Kind of message                       | Python           | Template   |
|---------------------------------------|------------------|------------|
| Plain                                 | `say`            | `_`        |
| Its English depends on a number       | `say_plural`     | `ngettext` |
| The same English has another Japanese | `say_in_context` | `pgettext` |
"""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from babel.messages.pofile import read_po

from app.language import LANGUAGES, Lang, Text

CATALOGS = sorted(Path(__file__).parent.rglob("messages.ja.po"))


@cache
def _japanese() -> dict[tuple[str | None, str], str]:
    """Read the catalogs, by context and English singular. Japanese has one form for every number."""
    wording = {}
    for path in CATALOGS:
        with path.open("rb") as file:
            for message in read_po(file):
                wording[message.context, _first_form(message.id)] = _first_form(message.string)
    return wording


def _first_form(forms: str | Sequence[str] | None) -> str:
    return forms[0] if isinstance(forms, tuple | list) else str(forms)


def translate(english: str, lang: Lang, context: str | None = None) -> str:
    return _japanese().get((context, english), english) if lang == "ja" else english


def translate_plural(singular: str, plural: str, num: float, lang: Lang) -> str:
    return translate(singular, lang) if lang == "ja" or num == 1 else plural


def in_language(values: Mapping[str, object], lang: Lang) -> dict[str, object]:
    """Return the values for a message's placeholders, with each `Text` among them in `lang`."""
    return {name: value.get(lang) if isinstance(value, Text) else value for name, value in values.items()}


def say(english: str, **values: object) -> Text:
    """Return a message in both languages, with its %(name)s placeholders filled in."""
    return Text(**{lang: translate(english, lang) % in_language(values, lang) for lang in LANGUAGES})


def say_plural(singular: str, plural: str, num: int, **values: object) -> Text:
    """Return a message about `num` things, which fills the placeholder %(num)s."""
    return Text(ja=say(singular, num=num, **values).ja, en=say(singular if num == 1 else plural, num=num, **values).en)


def say_in_context(context: str, english: str, **values: object) -> Text:
    """Return a message whose Japanese is the catalog's entry with this msgctxt."""
    return Text(**{lang: translate(english, lang, context) % in_language(values, lang) for lang in LANGUAGES})


class Refusal(Exception):
    """Something was not done. The text tells the user why, and what to try."""

    def __init__(self, text: Text, status: int = 422) -> None:
        super().__init__(text.get("en"))
        self.text = text
        self.status = status


class BadRequest(Refusal):
    """For what no page of Viva's would send."""

    def __init__(self) -> None:
        super().__init__(say("Viva could not read what was sent. Reload the page and try again."))


class NotFound(Refusal):
    def __init__(self) -> None:
        text = say(
            "There is no such page. It may have been deleted, or belong to another account. "
            "Check the address, or start again from Home."
        )
        super().__init__(text, 404)
