"""Find Whisper's weights, and convert them to CTranslate2's format without PyTorch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load_file

from app.common import model_store
from app.settings import Settings

_COMPANIONS = ("tokenizer.json", "preprocessor_config.json")


def is_ready(settings: Settings) -> bool:
    """Whether the speech model can be loaded with no download or conversion."""
    return bool(_converted_by_user(settings)) or model_store.is_ready(
        settings.speech_model, settings.cache_dir, _RECIPE
    )


def prepare(settings: Settings, on_progress: model_store.OnProgress | None = None) -> Path:
    """The folder that holds the speech model in CTranslate2's format."""
    return _converted_by_user(settings) or model_store.prepare(
        settings.speech_model, settings.cache_dir, _RECIPE, on_progress
    )


def _converted_by_user(settings: Settings) -> Path | None:
    folder = Path(settings.speech_model).expanduser()
    # Without tokenizer.json, faster-whisper would go to the network for one.
    return folder if (folder / "model.bin").is_file() and (folder / "tokenizer.json").is_file() else None


def _convert(published: Path, target: Path) -> None:
    from ctranslate2.specs import WhisperSpec  # Slow to import, and `is_ready` must be quick.
    from tokenizers import Tokenizer

    for name in _COMPANIONS:
        shutil.copyfile(published / name, target / name)
    config, generation = (
        json.loads((published / name).read_bytes()) for name in ("config.json", "generation_config.json")
    )
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    _Weights(published / "model.safetensors").fill(spec)

    tokenizer = Tokenizer.from_file(str(published / "tokenizer.json"))
    tokens = [tokenizer.id_to_token(index) for index in range(tokenizer.get_vocab_size())]
    tokens += [f"<|{step * 0.02:.2f}|>" for step in range(config["vocab_size"] - len(tokens))]
    spec.register_vocabulary(tokens)
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())

    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))


class _Weights:
    """Tensors under Transformers' names, and where each belongs in a CTranslate2 specification."""

    def __init__(self, file: Path) -> None:
        self._tensors = {name.removeprefix("model."): tensor for name, tensor in load_file(file).items()}

    def fill(self, spec: Any) -> None:
        self._linear(spec.encoder.conv1, "encoder.conv1")
        self._linear(spec.encoder.conv2, "encoder.conv2")
        spec.decoder.embeddings.weight = spec.decoder.projection.weight = self._get("decoder.embed_tokens.weight")
        spec.decoder.scale_embeddings = False
        for side, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
            stack.position_encodings.encodings = self._get(f"{side}.embed_positions.weight")
            self._norm(stack.layer_norm, f"{side}.layer_norm")
            for number, layer in enumerate(stack.layer):
                name = f"{side}.layers.{number}"
                self._attention(layer.self_attention, f"{name}.self_attn", fused=("qkv",))
                if side == "decoder":
                    self._attention(layer.attention, f"{name}.encoder_attn", fused=("q", "kv"))
                self._linear(layer.ffn.linear_0, f"{name}.fc1")
                self._linear(layer.ffn.linear_1, f"{name}.fc2")
                self._norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")

    def _attention(self, spec: Any, name: str, fused: tuple[str, ...]) -> None:
        self._tensors[f"{name}.k_proj.bias"] = np.zeros_like(self._get(f"{name}.q_proj.bias"))  # Keys have none.
        for linear, letters in zip(spec.linear, fused, strict=False):
            self._linear(linear, *(f"{name}.{letter}_proj" for letter in letters))
        self._linear(spec.linear[-1], f"{name}.out_proj")
        self._norm(spec.layer_norm, f"{name}_layer_norm")

    def _linear(self, spec: Any, *names: str) -> None:
        spec.weight = np.concatenate([self._get(f"{name}.weight") for name in names])
        spec.bias = np.concatenate([self._get(f"{name}.bias") for name in names])

    def _norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self._get(f"{name}.weight"), self._get(f"{name}.bias")

    def _get(self, name: str) -> np.ndarray:
        return self._tensors[name].astype(np.float32, copy=False)


_RECIPE = model_store.Recipe(
    name="ct2-int8",
    files=("model.safetensors", "config.json", "generation_config.json", *_COMPANIONS),
    convert=_convert,
    revisions={"openai/whisper-small": "973afd24965f72e36ca33b3055d56a652f456b4d"},
)
