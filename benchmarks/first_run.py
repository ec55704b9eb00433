"""From a fresh clone to the first typed answer being saved, and to its mark, beside a second start.

The checkout's last commit is cloned into a temporary folder and started with `scripts/run`, as the README says. The
caches of pip, uv, npm and Viva are empty, so the times depend on the connection. The system's packages stay.
Exits 1 if the question or the save waited for a model.
"""

import argparse
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx2

from app.common import model_store
from app.grading.entailment import RECIPE
from app.resources import ROOT
from app.settings import Settings
from tests.running_viva import RunningViva, wait_until

CACHES = ("PIP_CACHE_DIR", "UV_CACHE_DIR", "npm_config_cache", "HF_HOME", "VIVA_CACHE_DIR")
ANSWER = (
    "フォルダーを作って npm init -y を実行し、npm install でパッケージを追加します。最後に node index.js で動かします。"
)
MAX_STEP_SECONDS = 2
"""For opening the question, and for saving the answer. Loading a model takes longer."""
MAX_MARK_SECONDS = 1800


@dataclass(frozen=True)
class Timings:
    """Seconds since the start."""

    ready: float
    home: float
    question: float
    saved: float
    marked: float
    had_model_when_saved: bool

    @property
    def slowest_step(self) -> float:
        return max(self.question - self.home, self.saved - self.question)


@contextmanager
def serving(clone: Path, folder: Path) -> Iterator[RunningViva]:
    caches = {name: str(folder / name) for name in CACHES}
    viva = RunningViva(
        folder / "data", VIVA_DATABASE_URL="", VIVA_ANTHROPIC_API_KEY="", VIVA_ANTHROPIC_BASE_URL="", **caches
    )
    viva.program = clone / "scripts/run"
    with viva:
        yield viva


def answer_a_question(viva: RunningViva, began: float) -> Timings:
    def elapsed() -> float:
        return time.perf_counter() - began

    ready = elapsed()
    # A browser sends again when the server has just closed an idle connection. This client would not.
    limits = httpx2.Limits(max_keepalive_connections=0)
    with httpx2.Client(
        base_url=viva.url, follow_redirects=True, timeout=MAX_MARK_SECONDS, limits=limits, trust_env=False
    ) as browser:
        browser.get(viva.link).raise_for_status()
        home = elapsed()
        attempt = browser.get("/plan/questions/q01").raise_for_status().url.path
        question = elapsed()
        page = browser.post(f"{attempt}/answer", data={"typed": ANSWER}).raise_for_status()
        saved = elapsed()
        had_model = model_store.is_ready(Settings().grading_model, Path(viva.environment["VIVA_CACHE_DIR"]), RECIPE)
        assert ANSWER[:9] in page.text, "The answer was not saved"

        def is_marked() -> bool:
            time.sleep(0.2)  # Asking more often would take the processor from the model.
            shown = browser.get(attempt).raise_for_status().text
            assert f"{attempt}/retry" not in shown, "The answer could not be marked"
            return bool(re.search(r'class="[^"]*score local|id="unsettled"', shown))

        wait_until(is_marked, MAX_MARK_SECONDS)
    return Timings(ready, home, question, saved, elapsed(), had_model)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        folder, clone = Path(temporary), Path(temporary, "viva")
        began = time.perf_counter()
        subprocess.run(["git", "clone", "--quiet", ROOT.as_uri(), clone], check=True)
        with serving(clone, folder) as viva:
            first = answer_a_question(viva, began)
        began = time.perf_counter()
        with serving(clone, folder) as viva:
            second = answer_a_question(viva, began)

    print(f"{'Seconds until':28}{'fresh clone':>14}{'second start':>14}")
    for name, step in (
        ("Viva is ready", "ready"),
        ("Home is shown", "home"),
        ("The question is shown", "question"),
        ("The answer is saved", "saved"),
        ("The answer is marked", "marked"),
    ):
        print(f"{name:28}{getattr(first, step):14.1f}{getattr(second, step):14.1f}")
    if first.had_model_when_saved:
        sys.exit("Missed: the first answer was saved only after the marking model had been downloaded.")
    if max(first.slowest_step, second.slowest_step) > MAX_STEP_SECONDS:
        sys.exit(f"Missed: the question or the save took over {MAX_STEP_SECONDS} s.")
    print("Neither the question nor the save waited for a model.")


if __name__ == "__main__":
    main()
