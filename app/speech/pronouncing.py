"""Respells written text for a synthetic voice."""

import re

from app.bank.glossary import load_glossary
from app.language import Lang


def pronounce(text: str, lang: Lang) -> str:
    """Return `text` without code marks and, in Japanese, with each Latin term in its first katakana reading."""
    text = text.replace("`", "")
    if lang == "en":
        return text.replace("_", " ")
    for start, end, term in reversed(load_glossary().find(text, lang)):
        form = text[start:end]
        readings = (each for each in term.readings.get(form, ()) if re.fullmatch("[ァ-ヶー]+", each))
        if form.isascii():
            text = text[:start] + next(readings, form) + text[end:]
    return text
