"""Trials of the fixes that Viva words: a case gets an explanation, its fix is applied, and the finding must go.

fixes.yaml lists the trials of each explanation. A case's name alone means that following the fix undoes that case's
own edits. Otherwise a trial has the `case`, and an `edit` to add to it or fields of it to change.
"""

from dataclasses import dataclass

import yaml

from app.livecheck.findings.explanations import all_explanations
from app.livecheck.report.schema import Report
from tests.livecheck.corpus.cases import CORPUS, Case


@dataclass(frozen=True)
class FixTrial:
    diagnosis: str
    faulty: Case
    fixed: Case
    # The fix leads to a proof, and the advice stays true.
    remains: bool
    suite: bool

    @property
    def name(self) -> str:
        return f"{self.diagnosis} in {self.faulty.name}"

    def mistakes(self, before: Report, after: Report) -> list[str]:
        if self._fix not in _fixes_in(before):
            return [f"got {[finding.diagnosis for finding in before.findings]} instead"]
        left = [finding.diagnosis for finding in after.findings]
        stayed = ["it stayed"] if self._fix in _fixes_in(after) and not self.remains else []
        return stayed + ([f"{after.verdict} after the fix, with {left}"] if after.verdict != "proved" else [])

    @property
    def _fix(self) -> str:
        return fix_of(self.diagnosis)


def fix_of(diagnosis: str) -> str:
    """The words of an explanation's fix. Several may share them."""
    return all_explanations()[diagnosis]["fix"]["en"]


def _fixes_in(report: Report) -> set[str]:
    return {fix_of(finding.diagnosis) for finding in report.findings}


def load_trials(cases: list[Case]) -> list[FixTrial]:
    by_name = {case.name: case for case in cases}
    trials = []
    for diagnosis, entries in yaml.safe_load((CORPUS / "fixes.yaml").read_text(encoding="utf-8"))["fixes"].items():
        for entry in entries:
            changes = {"case": entry} if isinstance(entry, str) else dict(entry)
            faulty = by_name[changes.pop("case")]
            remains, suite = changes.pop("remains", False), changes.pop("suite", False)
            edits = [*faulty.edits, *changes.get("edit", {}).items()] if changes else faulty.family_edits
            changes.pop("edit", None)
            trials.append(
                FixTrial(diagnosis, faulty, faulty.model_copy(update=changes | {"edits": edits}), remains, suite)
            )
    return trials


def untried(trials: list[FixTrial]) -> list[str]:
    """The explanations that claim to know the cause, and whose fix no trial applies."""
    tried = {fix_of(trial.diagnosis) for trial in trials}
    return [
        name for name, words in all_explanations().items() if not words.get("unknown") and fix_of(name) not in tried
    ]
