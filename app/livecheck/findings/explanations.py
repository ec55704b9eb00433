"""Reads the explanations of findings, which are teaching content kept in findings.yaml and errors.yaml."""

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


def fill(words: dict[str, str], details: dict[str, object]) -> Text:
    """Put `details` in the {places} of both languages. A detail may itself be a `Text`."""
    return Text(**{lang: words[lang].format_map(in_language(details, lang)) for lang in LANGUAGES})
