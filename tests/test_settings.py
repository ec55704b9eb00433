import re

import pytest

from app.resources import ROOT
from app.settings import Settings


def test_the_docs_list_exactly_the_settings():
    documented = re.findall(r"^\| `(VIVA_\w+)`", (ROOT / "docs/settings.md").read_text(encoding="utf-8"), re.MULTILINE)
    assert sorted(documented) == sorted(f"VIVA_{name.upper()}" for name in Settings.model_fields)


@pytest.mark.parametrize(
    ("given", "used"),
    [
        ({}, False),
        ({"VIVA_ANTHROPIC_BASE_URL": "http://127.0.0.1:8080"}, False),
        ({"VIVA_CLAUDE_MODEL": "own"}, False),
        ({"VIVA_ANTHROPIC_BASE_URL": "http://127.0.0.1:8080", "VIVA_CLAUDE_MODEL": ""}, False),
        ({"VIVA_ANTHROPIC_BASE_URL": "http://127.0.0.1:8080", "VIVA_CLAUDE_MODEL": "own"}, True),
        ({"VIVA_ANTHROPIC_API_KEY": "key"}, True),
    ],
)
def test_a_language_model_takes_a_key_or_both_an_address_and_a_name(monkeypatch, given, used):
    for name, value in given.items():
        monkeypatch.setenv(name, value)
    assert Settings().uses_language_model == used
    assert not Settings().without_language_model().uses_language_model


@pytest.mark.parametrize(
    ("address", "host", "is_here"),
    [
        (None, "Anthropic", False),
        ("http://localhost:11434/", "localhost:11434", True),
        ("http://[::1]:8080", "[::1]:8080", True),
        ("https://name:secret@localhost.example.com/team/@a?token=secret", "localhost.example.com", False),
        ("https://example.com?token=secret", "example.com", False),
    ],
)
def test_pages_are_given_the_host_and_no_secret(address, host, is_here):
    settings = Settings(anthropic_base_url=address)
    assert (settings.language_model_host, settings.language_model_is_on_this_machine) == (host, is_here)
