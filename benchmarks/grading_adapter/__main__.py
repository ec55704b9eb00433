"""Trains the marking model's adapter. Needs PyTorch, which Viva itself does not. Run it again to resume."""

import argparse
import json
import os
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import save_file
from tokenizers import Tokenizer
from torch import Tensor

from app.grading import deberta
from app.grading.layout import lay_out
from app.settings import Settings
from benchmarks.grading_adapter.examples import DATA, Example, one_pass, read_rows, trained_claims
from benchmarks.grading_adapter.network import Network

_EXAMPLES_A_STEP = 10
_WARM_UP_STEPS = 15
_STEPS_A_CHECKPOINT = 20
_FIRST_TRAINED_LAYER = 4  # Each lower one would add a twentieth to the time.
_SMOOTHING = 0.02
_EVIDENCE_WEIGHT = 0.2
_LEARNT = 0.92  # An example whose every label gets this probability is not worth a backward pass.
# Which of entailment, neutral and contradiction are right for each label.
_ACCEPTED = {"covered": (1, 0, 0), "missing": (0, 1, 0), "contradicted": (0, 0, 1), "not_covered": (0, 1, 1)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--data", type=Path, nargs="+", default=sorted(DATA.glob("*.jsonl")), help="by default, all")
    parser.add_argument("--start", type=Path, help="an adapter to go on from")
    parser.add_argument("--rounds", type=float, default=2, help="passes over the data")
    parser.add_argument("--rates", type=float, nargs=2, default=(1e-3, 0), help="the first and last learning rate")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    torch.set_num_threads(1)  # Each thread takes a whole example instead.
    torch.manual_seed(arguments.seed)
    model = Settings.model_fields["grading_model"].default
    weights = Path(hf_hub_download(model, deberta.WEIGHTS, token=False))
    tokenizer = deberta.load_tokenizer(Path(hf_hub_download(model, deberta.TOKENIZER, token=False)))
    network = Network(weights, _FIRST_TRAINED_LAYER)
    if arguments.start:
        network.load_adapter(arguments.start)
    trained = [tensor for tensor in network.adapter.values() if tensor.requires_grad]
    optimiser = torch.optim.AdamW(trained, betas=(0.9, 0.98))
    checkpoint, done = arguments.output.with_suffix(".checkpoint"), 0
    if checkpoint.exists():
        done, adapter, state = torch.load(checkpoint)
        for name, tensor in adapter.items():
            network.adapter[name].data.copy_(tensor)
        optimiser.load_state_dict(state)

    rows, random = read_rows(arguments.data), Random(arguments.seed)
    about = {"base": deberta.fingerprint(weights), "claims": json.dumps(trained_claims(), ensure_ascii=False)}
    examples = one_pass(rows, random)
    steps = int(arguments.rounds * len(examples)) // _EXAMPLES_A_STEP
    while len(examples) < steps * _EXAMPLES_A_STEP:
        examples += one_pass(rows, random)
    first_rate, last_rate = arguments.rates
    losses: list[float] = []
    started = time.monotonic()
    with ThreadPoolExecutor(os.cpu_count(), initializer=partial(torch.set_flush_denormal, True)) as threads:
        for step in range(done, steps):
            batch = examples[step * _EXAMPLES_A_STEP :][:_EXAMPLES_A_STEP]
            batch.sort(key=lambda example: -len(example.text.encode()))  # So that the threads end together.
            for loss, gradients in threads.map(partial(_learn, network, tokenizer, trained), batch):
                losses.append(loss)
                for tensor, gradient in zip(trained, gradients, strict=False):
                    tensor.grad = gradient if tensor.grad is None else tensor.grad.add_(gradient)
            torch.nn.utils.clip_grad_norm_(trained, 1)
            rate = first_rate + (last_rate - first_rate) * step / steps
            optimiser.param_groups[0]["lr"] = rate * min((step + 1) / _WARM_UP_STEPS, 1)
            optimiser.step()
            optimiser.zero_grad()
            if (step + 1) % _STEPS_A_CHECKPOINT == 0 or step + 1 == steps:
                minutes = (time.monotonic() - started) / 60
                print(f"step {step + 1} of {steps}, {minutes:.1f} min: loss {fmean(losses):.3f}", flush=True)
                losses.clear()
                save_file({name: t.detach().half() for name, t in network.adapter.items()}, arguments.output, about)
                draft = checkpoint.with_suffix(".draft")
                torch.save((step + 1, network.adapter, optimiser.state_dict()), draft)
                draft.replace(checkpoint)


def _learn(
    network: Network, tokenizer: Tokenizer, trained: list[Tensor], example: Example
) -> tuple[float, tuple[Tensor, ...]]:
    """The mean loss of the example's labels, and the gradient for each trained tensor."""
    layout = lay_out(tokenizer, example.text, [claim.text for claim in example.claims])
    logits, attention = network(layout)
    logs = logits.log_softmax(-1)
    accepted = torch.tensor([_ACCEPTED[claim.label] for claim in example.claims], dtype=torch.bool)
    right = logs.masked_fill(~accepted, -1e4).logsumexp(-1)
    if right.min().exp() >= _LEARNT:
        return -right.mean().item(), ()
    loss = -((1 - _SMOOTHING) * right + _SMOOTHING * logs.mean(-1)).sum()
    # Quotes come from the attention, so it is taught to rest on the labelled evidence.
    words = torch.tensor([any(map(str.isalnum, example.text[start:end])) for start, end in layout.offsets])
    for claim, weights in zip(example.claims, attention, strict=True):
        inside = words & torch.tensor([any(a < end <= b for a, b in claim.evidence) for _, end in layout.offsets])
        if inside.any():
            loss = loss - _EVIDENCE_WEIGHT * (weights[inside].sum() / weights[words].sum()).log()
    return -right.mean().item(), torch.autograd.grad(loss, trained)


if __name__ == "__main__":
    main()
