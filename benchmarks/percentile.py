"""The percentile that the benchmarks' targets are set at."""

from collections.abc import Sequence

import numpy as np


def p95(samples: Sequence[float]) -> float:
    return float(np.percentile(samples, 95))
