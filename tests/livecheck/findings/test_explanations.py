import re
import string

import pytest

from app.bank.decks import built_in_decks
from app.livecheck.finding_codes import FindingCode
from app.livecheck.findings.explanations import all_explanations, catalogue, known_errors
from app.resources import ROOT

DOC = ROOT / "docs/live-check/findings.md"


def entries(words):
    yield words
    for inner in words.values():
        if isinstance(inner, dict):
            yield from entries(inner)


def places(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("name", ["findings", "errors", "sdk_errors"])
def test_everything_is_said_in_both_languages_with_the_same_details(name):
    texts = [entry for entry in entries(catalogue(name)) if "ja" in entry]
    assert len(texts) > 20
    for text in texts:
        assert text.keys() == {"ja", "en"}
        assert re.search("[ぁ-んァ-ン一-龠]", text["ja"])
        assert places(text["ja"]) == places(text["en"])


def test_a_known_errors_words_use_only_what_its_pattern_captures():
    for known in known_errors().values():
        used = places(known["cause"]["en"] + known["fix"]["en"] + known.get("line", "") + known.get("when", ""))
        assert used <= re.compile(known["match"]).groupindex.keys()


def test_each_finding_leads_to_a_real_interview_question():
    named = {entry.get("question") for entry in [*catalogue("findings").values(), *all_explanations().values()]}
    assert named - {None} <= {question.id for question in built_in_decks()["interview"].questions}


def test_the_docs_list_every_code():
    listed = re.findall(r"^\| `([a-z-]+)` \|", DOC.read_text(encoding="utf-8"), re.M)
    assert listed[: len(FindingCode)] == list(FindingCode)


def test_every_code_has_its_explanation():
    assert list(catalogue("findings")) == list(FindingCode)
    assert {known["code"] for known in known_errors().values() if "code" in known} <= set(FindingCode)
