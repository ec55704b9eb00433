"""Every Python name of a release still imports from its old path and takes its old arguments."""

import inspect
import subprocess
import sys
import warnings
from enum import EnumType
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import pytest

from app import released_names
from app.language import Text
from tests.releases.list_names import arguments

RELEASED = [line.split() for line in (Path(__file__).parent / "names-0.1.0.txt").read_text("utf-8").splitlines()]


def problem_with(module, name, *old):
    try:
        thing = attrgetter(name)(import_module(module))
    except (ImportError, AttributeError) as error:
        return str(error)
    new = arguments(thing)
    by_position = [*old[: [*old, "*"].index("*")]]
    if not {*old} <= {*new} or new[: len(by_position)] != by_position:
        return f"took {old}, and now takes {new}"
    if old and not isinstance(thing, EnumType):
        for one in inspect.signature(thing).parameters.values():
            optional = one.default is not one.empty or one.kind in (one.VAR_POSITIONAL, one.VAR_KEYWORD)
            if one.name in new and one.name not in old and not optional:
                return f"now requires {one.name}"
    return None


@pytest.mark.filterwarnings("ignore:app.* is deprecated:DeprecationWarning")
def test_every_released_name_imports_and_takes_its_arguments():
    assert {f"{line[0]}:{line[1]}": problem for line in RELEASED if (problem := problem_with(*line))} == {}


def test_every_row_serves_a_released_name_with_one_warning():
    served = set()
    for module, name, *_ in RELEASED:
        with warnings.catch_warnings(record=True) as caught:
            warnings.filterwarnings("always", "app.* is deprecated")
            getattr(import_module(module), name.partition(".")[0], None)
        assert len(caught) <= 1, f"The row for {module}:{name} leads to another old name"
        if caught:
            parts = module.split(".")
            served |= {f"{module}:{name}", *(".".join(parts[:length]) for length in range(2, len(parts) + 1))}
    assert released_names.MOVED.keys() - served == set()


@pytest.mark.parametrize(
    ("row", "module", "name"),
    [
        ('"app.gone": "app.language"', "app.gone", "Text"),
        ('"app.gone": ("app.resources", "app.language")', "app.gone", "Text"),
        ('"app.gone": "app.bank"', "app.gone.schema", "Text"),
        ('"app.resources": "app.language"', "app.resources", "Text"),
        ('"app.gone:Words": "app.language:Text"', "app.gone", "Words"),
        ('"app.resources:Words": "app.language:Text"', "app.resources", "Words"),
        ('"app.resources:Words": lambda: Text', "app.resources", "Words"),
    ],
)
def test_each_form_of_row_gives_the_new_thing_and_warns_the_caller(row, module, name):
    program = f"""
from app import released_names
from app.language import Text
released_names.MOVED |= {{{row}}}
released_names.install()
from {module} import {name} as old
assert old is Text
import {module} as module
assert not hasattr(module, "never_released")
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
    assert result.stderr.startswith(f"<string>:6: DeprecationWarning: {module}.{name} is deprecated")


@pytest.mark.filterwarnings("ignore:app.* is deprecated:DeprecationWarning")
def test_messages_are_still_found_by_their_released_keys():
    from app.livecheck.wording import say

    from app.doctor.result import found

    assert found("ok", "runtime", seconds=1.26).message.en == "proved a sample server in 1.3 s"
    assert say("stage-started") == Text(ja="起動", en="Started")
    assert say("empty", name="a.py").en == "a.py is empty. Write your code, then check again."
