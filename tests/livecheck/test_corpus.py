"""A representative part of the corpus. `scripts/bench diagnosis` runs all of it."""

import asyncio

import pytest

from app.livecheck.engine import check
from app.settings import Settings
from tests.livecheck.corpus.cases import load_cases
from tests.livecheck.corpus.fixes import load_trials, untried
from tests.livecheck.corpus.official import CLIENTS, rejections
from tests.livecheck.corpus.warm import check_warm, differences

CASES = load_cases()
SUITE = [case for case in CASES if case.suite]
TRIALS = load_trials(CASES)
REPORTS = {}


def report_of(case):
    """No program is checked twice in one process."""
    if case.key not in REPORTS:
        REPORTS[case.key] = asyncio.run(check(case.request(), Settings().cache_dir))
    return REPORTS[case.key]


@pytest.mark.slow
@pytest.mark.parametrize("case", SUITE, ids=lambda case: case.name)
def test_a_program_gets_its_verdict_and_codes_and_no_others(case):
    report = report_of(case)

    assert case.mistakes(report) == [], [finding.evidence for finding in report.findings]


@pytest.mark.slow
@pytest.mark.parametrize("trial", [trial for trial in TRIALS if trial.suite], ids=lambda trial: trial.name)
def test_following_a_fix_makes_its_finding_go(trial):
    before = report_of(trial.faulty)

    assert trial.faulty.mistakes(before) == []
    assert trial.mistakes(before, report_of(trial.fixed)) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["mcp2/buffered-print-in-tool", "sdk1/glued-to-the-reply", "client-mcp2/old-attribute", "pair-node/sound"]
)
def test_a_warm_start_gives_the_same_report(name):
    case = next(case for case in SUITE if case.name == name)

    report, started_warm = asyncio.run(check_warm(case.request(), Settings().cache_dir))

    assert (started_warm, differences(report, report_of(case))) == (True, [])


def test_every_fix_that_viva_words_has_a_trial_that_changes_the_program():
    assert untried(TRIALS) == []
    assert [trial.name for trial in TRIALS if trial.fixed.key == trial.faulty.key] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "clients", "rejecting"),
    [
        ("plain-handshake/sound", CLIENTS, []),
        ("http-sdk1/sound", ["TypeScript 1.x"], []),
        ("advised-old-sdk/crashes-on-the-probe", ["Python 2.x"], ["Python 2.x"]),
        ("rejected/no-content", ["Python 2.x"], ["Python 2.x"]),
        ("rejected/output-schema-broken", CLIENTS, list(CLIENTS)),
    ],
)
def test_viva_proves_a_server_only_if_the_official_clients_accept_it(name, clients, rejecting):
    case = next(case for case in CASES if case.name == name)
    report = report_of(case)

    found = asyncio.run(rejections(case.request(), report, Settings().cache_dir, clients))

    assert sorted({rejection.partition(",")[0] for rejection in found}) == rejecting, found
    assert (report.verdict, report.verdict == "proved") == (case.verdict, not rejecting)


def test_the_suite_expects_every_code_that_the_corpus_does():
    def certain_codes(cases):
        return {code for case in cases for choice in case.codes if len(choice) == 1 for code in choice}

    assert certain_codes(SUITE) == certain_codes(CASES)


def test_no_two_cases_are_the_same_check():
    names = {}
    for case in CASES:
        assert names.setdefault(case.key, case.name) == case.name
