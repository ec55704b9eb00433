"""Every message has its Japanese, and the catalogs hold nothing else."""

import re
from collections import Counter

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

from app.language import Text
from app.messages import CATALOGS, say, say_in_context, say_plural
from app.pages.rendering import environment
from app.resources import ROOT, TEMPLATES

KEYWORDS = {"say": None, "say_plural": (1, 2), "say_in_context": ((1, "c"), 2)}


@pytest.fixture(scope="module")
def used():
    """Where each message is used, by its context and its English. A plural's English is a pair."""
    in_code = extract_from_dir(ROOT / "app", [("**.py", "python")], keywords=KEYWORDS)
    in_templates = extract_from_dir(TEMPLATES, [("**.html", "jinja2")], {"**.html": {"silent": "false"}})
    return {(context, english): file for file, _, english, _, context in [*in_code, *in_templates]}


@pytest.fixture(scope="module")
def translations():
    pairs = []
    for path in CATALOGS:
        with path.open("rb") as file:
            messages = [message for message in read_po(file, abort_invalid=True) if message.id]
        pairs += [((message.context, message.id), forms(message.string)[0]) for message in messages]
    return pairs


def forms(message):
    return [message] if isinstance(message, str) else message


def test_every_message_is_translated(used, translations):
    translated = {key for key, japanese in translations if japanese}
    assert used
    assert {key: file for key, file in used.items() if key not in translated} == {}


def test_no_translation_is_left_over(used, translations):
    assert [key for key, _ in translations if key not in used] == []


def test_no_message_is_translated_twice(translations):
    counts = Counter((context, forms(english)[0]) for (context, english), _ in translations)
    assert [key for key, count in counts.items() if count > 1] == []


def test_translations_keep_their_placeholders(translations):
    placeholder = re.compile(r"%\(\w+\)[.\d]*[sfr]|%.?")
    for (_, english), japanese in translations:
        for form in forms(english):
            assert set(placeholder.findall(japanese)) == set(placeholder.findall(form)), form


def in_template(expression):
    return Text(**{lang: environment(lang).from_string(f"{{{{ {expression} }}}}").render() for lang in ("ja", "en")})


@pytest.mark.parametrize(("num", "english"), [(0, "0 questions"), (1, "1 question"), (2, "2 questions")])
def test_english_has_a_singular_and_japanese_has_one_form(num, english):
    expected = Text(ja=f"{num} 問", en=english)
    assert say_plural("%(num)s question", "%(num)s questions", num) == expected
    assert in_template(f'ngettext("%(num)s question", "%(num)s questions", {num})') == expected


def test_a_context_gives_the_same_english_another_japanese():
    expected = Text(ja="出題中", en="Open now")
    assert say_in_context("turn of a mock", "Open now") == expected
    assert in_template('pgettext("turn of a mock", "Open now")') == expected
    assert say("Open now").ja == "受けられます"


def test_a_value_that_is_itself_a_message_is_given_in_each_language():
    assert say("(%(part)s)", part=Text(ja="質問", en="question")) == Text(ja="(質問)", en="(question)")
