"""The percentile that the benchmarks' targets are set at."""

from collections.abc import Sequence


def p95(samples: Sequence[float]) -> float:
    """Return a real sample. Interpolating would flatter a short run."""
    return sorted(samples)[int(len(samples) * 0.95)]
