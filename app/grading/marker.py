"""The way in: marks an answer with the language model that the owner has set up, or else with the local model."""

import logging
import threading
from pathlib import Path
from typing import TYPE_CHECKING

from app.bank.schema import Part
from app.common import model_store
from app.grading import local
from app.grading.entailment import RECIPE, Entailment
from app.grading.grade import MAX_ANSWER_CHARS, Grade, grade_from
from app.language import Lang
from app.settings import Settings

if TYPE_CHECKING:
    from app.grading.claude import ClaudeGrader

logger = logging.getLogger(__name__)


def language_model(settings: Settings) -> "ClaudeGrader":
    """The grader for settings that use a language model."""
    from app.grading.claude import ClaudeGrader  # The SDK is slow to import, and most use none.

    key = settings.anthropic_api_key
    secret = None if key is None else key.get_secret_value()
    return ClaudeGrader(secret, settings.claude_model, settings.anthropic_base_url)


class Marker:
    """Cheap to make and safe to share between threads. Keep one: it holds the model."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._model: Entailment | None = None
        self._loading = threading.Lock()
        self._marking = threading.Lock()

    def is_ready(self) -> bool:
        """Whether the local model is on this machine, so that loading it needs no download."""
        return model_store.is_ready(self._settings.grading_model, self._settings.cache_dir, RECIPE)

    def load(self, on_progress: model_store.OnProgress | None = None) -> Entailment:
        """Fetches and loads the local model, unless that is done. Raises ModelUnavailable."""
        source = self._settings.grading_model
        with self._loading:
            if self._model is None:
                folder = model_store.prepare(source, self._settings.cache_dir, RECIPE, on_progress)
                try:
                    self._model = Entailment(folder)
                except Exception as error:  # The runtime and the tokenizer have no error class of their own.
                    raise model_store.ModelUnavailable(source, f"{error} (delete {folder} to fetch it anew)") from error
            return self._model

    def mark(
        self,
        part: Part,
        text: str,
        lang: Lang,
        budget_left_usd: float = 0,
        on_progress: model_store.OnProgress | None = None,
    ) -> Grade:
        """Raises ModelUnavailable if the local model is needed and cannot be had. `on_progress` is for its download."""
        if len(text) > MAX_ANSWER_CHARS:
            raise ValueError(f"The answer is longer than {MAX_ANSWER_CHARS:,} characters.")
        why: dict[str, object] = {}
        if self._settings.uses_language_model and text.strip():
            from app.grading.claude import ClaudeFailed

            try:
                return language_model(self._settings).mark(part, text, lang, budget_left_usd)
            except ClaudeFailed as failure:
                cause = ", ".join(filter(None, (failure.reason, failure.detail)))
                logger.warning("%s gave no mark (%s), so the local model marks", self._settings.claude_model, cause)
                why = {"fallback_reason": failure.reason, "cost_usd": failure.cost_usd}
        self.load(on_progress)
        with self._marking:  # One at a time: the model uses every core, and each run takes memory.
            return self._mark_locally(part, text, lang).model_copy(update=why)

    def _mark_locally(self, part: Part, text: str, lang: Lang) -> Grade:
        version = f"{Path(self._settings.grading_model).name}/{local.VERSION}"
        return grade_from(part, local.mark_points(self.load(), part, text, lang), lang, "local", version)
