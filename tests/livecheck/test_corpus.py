"""A representative part of the corpus. `scripts/bench diagnosis` runs all of it."""

import asyncio

import pytest

from app.livecheck.engine import check
from tests.livecheck.corpus.cases import load_cases

CASES = load_cases()
SUITE = [case for case in CASES if case.suite]


@pytest.mark.slow
@pytest.mark.parametrize("case", SUITE, ids=lambda case: case.name)
def test_a_program_gets_its_verdict_and_codes_and_no_others(case, settings):
    report = asyncio.run(check(case.request(), settings.cache_dir))

    assert case.mistakes(report) == [], [finding.evidence for finding in report.findings]


def test_the_suite_expects_every_code_that_the_corpus_does():
    def certain_codes(cases):
        return {code for case in cases for choice in case.codes if len(choice) == 1 for code in choice}

    assert certain_codes(SUITE) == certain_codes(CASES)


def test_no_two_cases_are_the_same_check():
    names = {}
    for case in CASES:
        assert names.setdefault(case.request().model_dump_json(), case.name) == case.name
