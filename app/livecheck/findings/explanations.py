"""Reads the explanations of findings, which are teaching content kept in the YAML files beside it."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from app.language import LANGUAGES, Text
from app.messages import in_language


@cache
def catalogue(name: str) -> dict[str, Any]:
    source = Path(__file__).with_name(f"{name}.yaml").read_text(encoding="utf-8")
    words: dict[str, Any] = yaml.load(source, Loader=yaml.CSafeLoader)
    return words


@cache
def known_errors() -> dict[str, dict[str, Any]]:
    """The errors that Viva can explain, in the order in which they are tried. Each also has its `name`."""
    return {name: words | {"name": name} for name, words in (catalogue("sdk_errors") | catalogue("errors")).items()}


def all_explanations() -> dict[str, dict[str, Any]]:
    """Every explanation, by the name that a finding gives as its `diagnosis`."""
    codes = catalogue("findings").items()
    return {f"{code}/{cause}": one for code, entry in codes for cause, one in entry["causes"].items()} | known_errors()


def fill(words: dict[str, str], details: dict[str, object]) -> Text:
    """Put `details` in the {places} of both languages. A detail may itself be a `Text`."""
    return Text(**{lang: words[lang].format_map(in_language(details, lang)) for lang in LANGUAGES})
