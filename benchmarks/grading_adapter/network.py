"""The network of app/grading/deberta.py in PyTorch, with a trainable low-rank change (LoRA) beside each matrix."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional

from app.grading import deberta
from app.grading.layout import Layout

_LAYERS, _HEADS, _WIDTH = 12, 12, 768
_FIRST_ADAPTED_LAYER = 2
_RANK = 16
_EXACT_COLUMNS = 32
_QUERY, _KEY, _VALUE = (f"attention.self.{role}_proj" for role in ("query", "key", "value"))
_MATRICES = (_QUERY, _KEY, _VALUE, "attention.output.dense", "intermediate.dense", "output.dense")


class _FrozenMatrix:
    """Multiplies in 8 bits, which is nearly twice as fast as in 32 on a CPU."""

    def __init__(self, weight: Tensor) -> None:
        self._columns = weight.T.contiguous()
        scales, zeros = weight.abs().amax(1).double() / 127, torch.zeros(len(weight), dtype=torch.long)
        rounded = torch.quantize_per_channel(weight.contiguous(), scales, zeros, 0, torch.qint8)
        self._packed = torch.ops.quantized.linear_prepack(rounded, None)

    def times(self, x: Tensor) -> Tensor:
        # DeBERTa has a few huge activations. They stay in 32 bits, or they would flatten all the others.
        sizes = x.abs()
        huge = sizes.amax(0).topk(_EXACT_COLUMNS, sorted=False).indices
        scales = sizes.index_fill_(1, huge, 1e-20).amax(1, keepdim=True)
        rest = torch.ops.quantized.linear_dynamic((x / scales).index_fill_(1, huge, 0), self._packed, True)
        return rest.mul_(scales).addmm_(x[:, huge], self._columns[huge])


class _FrozenProduct(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, x: Tensor, matrix: _FrozenMatrix, transposed: _FrozenMatrix) -> Tensor:
        context.transposed = transposed
        return matrix.times(x)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        return context.transposed.times(gradient), None, None


class Network:
    def __init__(self, weights_file: Path, first_trained_layer: int) -> None:
        weights = load_file(weights_file)
        self._words = weights.pop("deberta.embeddings.word_embeddings.weight")
        self._weights = {name: weight.float() for name, weight in weights.items()}
        self._distances: dict[str, Tensor] = {}
        self._matrices: dict[str, tuple[_FrozenMatrix, _FrozenMatrix]] = {}
        self.adapter: dict[str, Tensor] = {}
        distances = self._norm(self._weights["deberta.encoder.rel_embeddings.weight"], "deberta.encoder.LayerNorm")
        for layer in range(_LAYERS):
            for matrix in _MATRICES:
                name = f"deberta.encoder.layer.{layer}.{matrix}"
                if matrix in (_QUERY, _KEY):
                    projected = self._exact_linear(distances, name).view(len(distances), _HEADS, -1)
                    self._distances[name] = projected.transpose(0, 1).contiguous()
                weight = self._weights.pop(f"{name}.weight")
                self._matrices[name] = _FrozenMatrix(weight), _FrozenMatrix(weight.T)
                if layer >= _FIRST_ADAPTED_LAYER:
                    outputs, inputs = weight.shape
                    halves = {"down": torch.randn(_RANK, inputs) / inputs**0.5, "up": torch.zeros(outputs, _RANK)}
                    for half, values in halves.items():
                        self.adapter[f"{name}.{half}"] = values.requires_grad_(layer >= first_trained_layer)

    def load_adapter(self, file: Path) -> None:
        """One of a lower rank fills the first ranks."""
        for name, tensor in load_file(file).items():
            self.adapter[name].data[: tensor.shape[0], : tensor.shape[1]] = tensor

    def __call__(self, layout: Layout) -> tuple[Tensor, Tensor]:
        """For each claim, its logits and how much it attends to each of the answer's tokens."""
        mask = torch.from_numpy(~layout.sees) * -1e4
        buckets = torch.from_numpy(deberta.layout_buckets(layout).astype(np.int64))
        hidden = self._norm(self._words[layout.ids].float(), "deberta.embeddings.LayerNorm")
        maps = []
        for layer in range(_LAYERS):
            name = f"deberta.encoder.layer.{layer}"
            mixed, attention = self._attention(hidden, mask, buckets, name)
            maps.append(attention)
            if layer == _LAYERS - 1:
                mixed, hidden = mixed[layout.classified], hidden[layout.classified]
            attended = self._linear(mixed, f"{name}.attention.output.dense")
            hidden = self._norm(hidden + attended, f"{name}.attention.output.LayerNorm")
            widened = functional.gelu(self._linear(hidden, f"{name}.intermediate.dense"))
            hidden = self._norm(hidden + self._linear(widened, f"{name}.output.dense"), f"{name}.output.LayerNorm")
        logits = self._exact_linear(functional.gelu(self._exact_linear(hidden, "pooler.dense")), "classifier")
        matching = sum(attention.sum(0) for attention in maps[deberta.MATCHING_LAYERS])
        return logits, torch.from_numpy(layout.claims).float() @ matching[:, : len(layout.offsets)]

    def _attention(self, hidden: Tensor, mask: Tensor, buckets: Tensor, name: str) -> tuple[Tensor, Tensor]:
        query, key, value = (
            self._linear(hidden, f"{name}.{role}").unflatten(1, (_HEADS, -1)).transpose(0, 1)
            for role in (_QUERY, _KEY, _VALUE)
        )
        used = slice(buckets.min(), buckets.max() + 1)
        pairs = buckets - used.start
        by_query = (query @ self._distances[f"{name}.{_KEY}"][:, used].mT).gather(2, pairs.expand(_HEADS, -1, -1))
        by_key = (self._distances[f"{name}.{_QUERY}"][:, used] @ key.mT).gather(1, pairs.expand(_HEADS, -1, -1))
        scores = torch.baddbmm(by_query + by_key, query, key.mT)
        attention = torch.add(mask, scores, alpha=(3 * _WIDTH / _HEADS) ** -0.5).softmax(-1)
        return (attention @ value).transpose(0, 1).flatten(1), attention

    def _linear(self, x: Tensor, name: str) -> Tensor:
        y = _FrozenProduct.apply(x, *self._matrices[name]).add_(self._weights[f"{name}.bias"])
        if f"{name}.up" in self.adapter:
            y.addmm_(x @ self.adapter[f"{name}.down"].T, self.adapter[f"{name}.up"].T)
        return y

    def _exact_linear(self, x: Tensor, name: str) -> Tensor:
        return functional.linear(x, self._weights[f"{name}.weight"], self._weights[f"{name}.bias"])

    def _norm(self, x: Tensor, name: str) -> Tensor:
        scale, bias = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        return functional.layer_norm(x, (_WIDTH,), scale, bias, 1e-7)
