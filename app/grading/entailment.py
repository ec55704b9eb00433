"""Does one text say what another claims? Asks a natural-language-inference model, on the CPU."""

import hashlib
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from app.common.model_store import Recipe
from app.grading import deberta

_ADAPTER = Path(__file__).with_name("adapter.safetensors")
RECIPE = Recipe(
    f"onnx2-{hashlib.sha256(_ADAPTER.read_bytes()).hexdigest()[:8]}",
    (deberta.CONFIG, deberta.WEIGHTS, deberta.TOKENIZER),
    partial(deberta.convert, adapter_file=_ADAPTER),
    {"MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7": "b5113eb38ab63efdd7f280f8c144ea8b13f978ce"},
)

_MAX_THREADS = 4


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
        options = onnxruntime.SessionOptions()
        # Sequences are short, so a thread for each is faster than threads that share one, and none spins when idle.
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(folder / deberta.GRAPH, options, ["CPUExecutionProvider"])

    def judge(self, pairs: Sequence[tuple[str, str]]) -> list[Judgement]:
        """One for each text and claim."""
        with ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_THREADS)) as threads:
            return list(threads.map(lambda pair: self._judge(*pair), pairs))

    def _judge(self, text: str, claim: str) -> Judgement:
        tokens = self._tokenizer.encode(text, claim)
        logits, attention = self._session.run(None, deberta.graph_inputs(self._embeddings[tokens.ids]))
        entails, _, contradicts = np.exp(logits[0]) / np.exp(logits[0]).sum()
        from_claim = attention[[side == 1 for side in tokens.sequence_ids]].sum(axis=0)
        by_character = np.zeros(len(text), np.float32)
        for side, (start, end), weight in zip(tokens.sequence_ids, tokens.offsets, from_claim, strict=True):
            # The model parks spare attention on punctuation.
            if side == 0 and any(map(str.isalnum, text[start:end])):
                by_character[start:end] += weight / (end - start)
        return Judgement(float(entails), float(contradicts), by_character)
