"""Every trial, in the order that they are shown."""

from collections.abc import Callable
from functools import partial

from app.doctor import basics, models, running
from app.doctor.basics import damaged_installation
from app.doctor.result import TrialOptions, TrialResult
from app.sandbox import RUNTIME_NAMES

TRIALS: dict[str, Callable[[TrialOptions], TrialResult]] = {
    "python": basics.python,
    "database": basics.database,
    "cache": basics.cache,
    "questions": basics.questions,
    "page-files": basics.page_files,
    "sandbox": running.sandbox,
    "node": running.node,
    **{f"runtime-{name}": partial(running.runtime, name) for name in RUNTIME_NAMES},
    "programs": basics.workbench_programs,
    "kit": running.workbench_packages,
    "audio": models.audio,
    "speech": models.speech,
    "grading": models.grading,
    "language-model": models.language_model,
}


def run_trial(name: str, visit: TrialOptions) -> TrialResult:
    try:
        return TRIALS[name](visit)
    except Exception as error:  # Whatever went wrong, the other parts are still worth trying.
        return damaged_installation(f"{type(error).__name__}: {error}")
