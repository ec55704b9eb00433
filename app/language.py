"""Viva's two languages, and content written in them."""

import os
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, model_validator

Lang = Literal["ja", "en"]
LANGUAGES: tuple[Lang, ...] = ("ja", "en")


def language_of_locale() -> Lang:
    locale = os.getenv("LC_ALL") or os.getenv("LC_MESSAGES") or os.getenv("LANG") or ""
    return "ja" if locale.lower().startswith("ja") else "en"


class Text(BaseModel):
    """The same words in Japanese, English or both."""

    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True)

    ja: str = ""
    en: str = ""

    @model_validator(mode="after")
    def _has_words(self) -> Self:
        if not (self.ja or self.en):
            raise ValueError("needs text under ja, en or both")
        return self

    def get(self, lang: Lang) -> str:
        """The words in `lang`, or in the other language where there are none."""
        return (self.ja or self.en) if lang == "ja" else (self.en or self.ja)
