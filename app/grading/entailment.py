"""Does one text say what another claims? Asks a natural-language-inference model, on the CPU."""

import hashlib
import json
import os
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from app.common.model_store import Recipe
from app.grading import deberta
from app.grading.layout import Layout, lay_out, lay_out_pair

_ADAPTER = Path(__file__).with_name("adapter.safetensors")
RECIPE = Recipe(
    f"onnx3-{hashlib.sha256(_ADAPTER.read_bytes()).hexdigest()[:8]}",
    (deberta.CONFIG, deberta.WEIGHTS, deberta.TOKENIZER),
    partial(deberta.convert, adapter_file=_ADAPTER),
    {"MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7": "b5113eb38ab63efdd7f280f8c144ea8b13f978ce"},
)

_MAX_THREADS = 4
_MAX_CLAIMS_AT_ONCE = 16


class Judgement(NamedTuple):
    entails: float
    contradicts: float
    """Both are probabilities. The rest is that of the text leaving the claim open."""
    attention: NDArray[np.float32]
    """How much the claim drew on each character of the text."""


class Entailment:
    def __init__(self, folder: Path) -> None:
        """`folder` is what RECIPE made."""
        self._tokenizer = deberta.load_tokenizer(folder / deberta.TOKENIZER)
        self._embeddings = np.load(folder / deberta.EMBEDDINGS, mmap_mode="r")
        trained_on = folder / deberta.TRAINED_ON
        self._has_adapter = trained_on.exists()
        self.trained_claims = frozenset[str](json.loads(trained_on.read_bytes()) if self._has_adapter else ())
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = min(os.cpu_count() or 1, _MAX_THREADS)
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # Other work needs the cores too.
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(folder / deberta.GRAPH, options, ["CPUExecutionProvider"])

    def judge(self, pairs: Sequence[tuple[str, str]]) -> list[Judgement]:
        """A judgement for each text and claim. The claims about one text are read together."""
        claims_by_text: dict[str, list[str]] = {}
        for text, claim in dict.fromkeys(pairs):
            claims_by_text.setdefault(text, []).append(claim)
        judged: dict[tuple[str, str], Judgement] = {}
        for text, claims in claims_by_text.items():
            judgements = (each for layout in self._layouts(text, claims) for each in self._run(text, layout))
            judged |= {(text, claim): judgement for claim, judgement in zip(claims, judgements, strict=True)}
        return [judged[pair] for pair in pairs]

    def _layouts(self, text: str, claims: Sequence[str]) -> list[Layout]:
        if not self._has_adapter:
            return [lay_out_pair(self._tokenizer, text, claim) for claim in claims]
        starts = range(0, len(claims), _MAX_CLAIMS_AT_ONCE)
        return [lay_out(self._tokenizer, text, claims[start : start + _MAX_CLAIMS_AT_ONCE]) for start in starts]

    def _run(self, text: str, layout: Layout) -> Iterator[Judgement]:
        logits, attention = self._session.run(None, deberta.graph_inputs(self._embeddings[layout.ids], layout))
        for of_claim, tokens in zip(np.exp(logits), layout.claims, strict=True):
            entails, _, contradicts = of_claim / of_claim.sum()
            by_character = np.zeros(len(text), np.float32)
            for (start, end), weight in zip(layout.offsets, attention[tokens].sum(axis=0), strict=False):
                # The model parks spare attention on punctuation.
                if any(map(str.isalnum, text[start:end])):
                    by_character[start:end] += weight / (end - start)
            yield Judgement(float(entails), float(contradicts), by_character)
