"""Writes a DeBERTa-v3 classifier's weights as an ONNX graph, so that it runs without PyTorch.

The graph reads one sequence at a time, so it needs no padding. The word embeddings are two thirds of the
weights and an answer uses few of them, so they stay on disk in a file of their own.
"""

import hashlib
import json
import logging
import shutil
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from app.grading.layout import MAX_TOKENS, Layout

logger = logging.getLogger(__name__)

GRAPH = "model.onnx"
EMBEDDINGS = "embeddings.npy"
TRAINED_ON = "trained_on.json"
"""The claims that the adapter was trained on. Only a model that has the adapter has this file."""
CONFIG = "config.json"
WEIGHTS = "model.safetensors"
TOKENIZER = "tokenizer.json"
LABELS = ("entailment", "neutral", "contradiction")
"""The order of the graph's output."""
MATCHING_LAYERS = slice(8, 11)
"""Where a claim's tokens look at the words that bear on it."""

_BUCKETS = 256  # Distances between tokens fall in this many buckets in each direction.
_ARCHITECTURE = {
    "model_type": "deberta-v2",
    "position_buckets": _BUCKETS,
    "max_position_embeddings": MAX_TOKENS,
    "position_biased_input": False,
    "share_att_key": True,
}


def convert(source: Path, target: Path, adapter_file: Path) -> None:
    """Fills `target` from the published files in `source`. The adapter is merged in if it was trained for them."""
    config = json.loads((source / CONFIG).read_text(encoding="utf-8"))
    if any(config.get(key) != value for key, value in _ARCHITECTURE.items()) or {*config["label2id"]} != {*LABELS}:
        raise ValueError(f"it is not a DeBERTa-v3 model with the labels {', '.join(LABELS)}")
    shutil.copyfile(source / TOKENIZER, target / TOKENIZER)
    with safe_open(source / WEIGHTS, "np") as weights:
        np.save(target / EMBEDDINGS, weights.get_tensor("deberta.embeddings.word_embeddings.weight"))
    with safe_open(adapter_file, "np") as changes:
        about = changes.metadata()
    adapter = load_file(adapter_file) if about["base"] == fingerprint(source / WEIGHTS) else {}
    if not adapter:
        logger.warning("The adapter was trained for other weights, so this model marks without it, and less well")
    elif "claims" in about:
        (target / TRAINED_ON).write_text(about["claims"], encoding="utf-8")
    with safe_open(source / WEIGHTS, "np") as weights:
        onnx.save(_Builder(config, weights, adapter).model(), target / GRAPH)


def fingerprint(weights_file: Path) -> str:
    """A digest of all the weights. It tells one trained model from another, whatever its name or folder."""
    with weights_file.open("rb") as weights:
        return hashlib.file_digest(weights, "sha256").hexdigest()


def load_tokenizer(file: Path) -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(file))
    tokenizer.no_padding()
    tokenizer.enable_truncation(MAX_TOKENS)
    tokenizer.encode_special_tokens = True  # "[SEP]" in an answer is only text.
    return tokenizer


def distance_buckets(length: int) -> NDArray[np.int32]:
    """The bucket of each pair of tokens. Near distances have one each, and far ones share on a logarithmic scale."""
    positions = np.arange(length)
    distance = positions[:, None] - positions
    near = _BUCKETS // 2
    growth = np.log(np.maximum(np.abs(distance), near) / near) / np.log((MAX_TOKENS - 1) / near)
    far = np.sign(distance) * (np.ceil(growth * (near - 1)) + near)
    return np.where(np.abs(distance) <= near, distance, far).astype(np.int32) + _BUCKETS


def layout_buckets(layout: Layout) -> NDArray[np.int32]:
    return distance_buckets(layout.positions.max() + 1)[np.ix_(layout.positions, layout.positions)]


def graph_inputs(words: NDArray[Any], layout: Layout | None = None) -> dict[str, NDArray[Any]]:
    """What the graph takes, given the embedding of each token. With no layout, the tokens are one plain sequence."""
    buckets = layout_buckets(layout) if layout else distance_buckets(len(words))
    return {
        "mask": np.where(layout.sees if layout else np.ones_like(buckets), 0, -1e4).astype(np.float32),
        "classified": layout.classified if layout else np.zeros(1, np.int64),
        "words": words.astype(np.float32),
        "buckets": np.arange(buckets.min(), buckets.max() + 1, dtype=np.int64),
        "pairs": (buckets - buckets.min())[None],
    }


class _Builder:
    def __init__(self, config: dict[str, Any], weights: Any, adapter: dict[str, NDArray[Any]]) -> None:
        self._config = config
        self._weights = weights
        self._adapter = adapter
        self._attention_maps: list[str] = []
        self._heads: int = config["num_attention_heads"]
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self._pairs = self._op("Tile", "pairs", self._constant(np.array([self._heads, 1, 1])))
        self._flipped_pairs = self._flip(self._pairs)

    def model(self) -> onnx.ModelProto:
        hidden = self._norm("words", "deberta.embeddings.LayerNorm")
        distances = self._distance_embeddings()
        for layer in range(self._config["num_hidden_layers"]):
            hidden = self._layer(hidden, distances, f"deberta.encoder.layer.{layer}")
        pooled = self._op("Gelu", self._linear(self._op("Gather", hidden, "classified"), "pooler.dense"))
        order = np.array([self._config["label2id"][label] for label in LABELS])
        weight, bias = (self._constant(self._weight(f"classifier.{name}")[order]) for name in ("weight", "bias"))
        logits = self._op("Gemm", pooled, weight, bias, transB=1)
        maps = self._op("Sum", *self._attention_maps[MATCHING_LAYERS])
        attention = self._op("ReduceSum", maps, self._constant(np.array([0])), keepdims=0)
        graph = helper.make_graph(
            self._nodes,
            "deberta",
            inputs=[
                helper.make_tensor_value_info("words", TensorProto.FLOAT, ["tokens", self._config["hidden_size"]]),
                # The distance buckets that occur in this sequence, and which of those each pair of tokens is in.
                helper.make_tensor_value_info("buckets", TensorProto.INT64, ["buckets"]),
                helper.make_tensor_value_info("pairs", TensorProto.INT32, [1, "tokens", "tokens"]),
                helper.make_tensor_value_info("mask", TensorProto.FLOAT, ["tokens", "tokens"]),
                helper.make_tensor_value_info("classified", TensorProto.INT64, ["claims"]),
            ],
            outputs=[
                helper.make_tensor_value_info(logits, TensorProto.FLOAT, ["claims", len(LABELS)]),
                helper.make_tensor_value_info(attention, TensorProto.FLOAT, ["tokens", "tokens"]),
            ],
            initializer=self._constants,
        )
        return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 20)], ir_version=10)

    def _layer(self, hidden: str, distances: NDArray[np.float32], name: str) -> str:
        attended = self._linear(
            self._attention(hidden, distances, f"{name}.attention.self"), f"{name}.attention.output.dense"
        )
        hidden = self._norm(self._op("Add", attended, hidden), f"{name}.attention.output.LayerNorm")
        widened = self._op("Gelu", self._linear(hidden, f"{name}.intermediate.dense"))
        narrowed = self._linear(widened, f"{name}.output.dense")
        return self._norm(self._op("Add", narrowed, hidden), f"{name}.output.LayerNorm")

    def _attention(self, hidden: str, distances: NDArray[np.float32], name: str) -> str:
        by_head = self._constant(np.array([0, self._heads, -1]))
        query, key, value = (
            self._op(
                "Transpose", self._op("Reshape", self._linear(hidden, f"{name}.{role}_proj"), by_head), perm=[1, 0, 2]
            )
            for role in ("query", "key", "value")
        )
        # Disentangled attention: content to content, content to distance, and distance to content.
        content = self._op("MatMul", query, self._flip(key))
        to_distance = self._against_distances(query, distances, f"{name}.key_proj", self._pairs)
        from_distance = self._against_distances(key, distances, f"{name}.query_proj", self._flipped_pairs)
        scores = self._op("Add", self._op("Add", content, to_distance), self._flip(from_distance))
        scale = np.array((3 * self._config["hidden_size"] / self._heads) ** -0.5, dtype=np.float32)
        masked = self._op("Add", self._op("Mul", scores, self._constant(scale)), "mask")
        self._attention_maps.append(self._op("Softmax", masked))
        mixed = self._op("MatMul", self._attention_maps[-1], value)
        return self._op("Reshape", self._op("Transpose", mixed, perm=[1, 0, 2]), self._constant(np.array([0, -1])))

    def _against_distances(self, content: str, distances: NDArray[np.float32], projection: str, pairs: str) -> str:
        projected = distances @ self._weight(f"{projection}.weight").T + self._weight(f"{projection}.bias")
        by_head = projected.reshape(len(distances), self._heads, -1).transpose(1, 0, 2)
        used = self._op("Gather", self._constant(by_head), "buckets", axis=1)
        return self._op("GatherElements", self._op("MatMul", content, self._flip(used)), pairs, axis=2)

    def _distance_embeddings(self) -> NDArray[np.float32]:
        raw = self._weight("deberta.encoder.rel_embeddings.weight")
        spread = np.sqrt(raw.var(axis=1, keepdims=True) + self._config["layer_norm_eps"])
        normal: NDArray[np.float32] = (raw - raw.mean(axis=1, keepdims=True)) / spread
        return normal * self._weight("deberta.encoder.LayerNorm.weight") + self._weight(
            "deberta.encoder.LayerNorm.bias"
        )

    def _linear(self, x: str, name: str) -> str:
        weight = self._weight(f"{name}.weight")
        if f"{name}.up" in self._adapter:
            weight += self._adapter[f"{name}.up"].astype(np.float32) @ self._adapter[f"{name}.down"].astype(np.float32)
        # In 32 bits: 8 would save memory, but take twice as long on a processor with only AVX2.
        product = self._op("MatMul", x, self._constant(weight.T))
        return self._op("Add", product, self._constant(self._weight(f"{name}.bias")))

    def _norm(self, x: str, name: str) -> str:
        scale, bias = (self._constant(self._weight(f"{name}.{part}")) for part in ("weight", "bias"))
        return self._op("LayerNormalization", x, scale, bias, epsilon=self._config["layer_norm_eps"])

    def _flip(self, x: str) -> str:
        return self._op("Transpose", x, perm=[0, 2, 1])

    def _weight(self, name: str) -> NDArray[np.float32]:
        return np.asarray(self._weights.get_tensor(name), dtype=np.float32)

    def _constant(self, value: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(value, f"constant{len(self._constants)}"))
        return self._constants[-1].name

    def _op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        output = f"{kind}{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, inputs, [output], **attributes))
        return output
