"""Sorts tests into quick and slow, and notices one that is in the wrong class.

A test is slow if it needs a browser, a model, the sandbox, PostgreSQL or a wheel. It says so by using one of
SLOW_FIXTURES or with `@pytest.mark.slow`. Any other test runs without those parts, and fails if it reaches for one.
"""

import pickle
import re
import subprocess
from collections import defaultdict
from copy import deepcopy
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest

SLOW_FIXTURES = {"marker", "open_page", "postgres", "sign_in", "transcriber", "wheel", "whisper_folder"}
# Each is a pattern for a command line. As root, bubblewrap starts through setpriv and under another name.
SLOW_PROGRAMS = {
    "a browser": r"\S*/(playwright/driver/node|firefox)",
    "the sandbox": r"\S*bwrap |.* --args \d+ -- ",
    "PostgreSQL": r"\S*/initdb ",
    "a wheel": r"\S*/uv build ",
}
# No folder can be made here, so no process of a quick test gets a model or a runtime.
NO_CACHE = Path("/dev/null/only-tests-marked-slow-have-a-cache")
# The module that loads each model, its class, and the method that runs it.
MODELS = [("app.grading.marker", "Entailment", "judge"), ("app.speech.transcriber", "Whisper", "hear")]

_USED = pytest.StashKey[set]()


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="Leave out the tests that are marked slow.")


def _has_slow_fixture(item):
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    database = parameters.get("database_url", item.config.getoption("database"))
    on_postgres = "database_url" in item.fixturenames and database == "postgresql"
    return on_postgres or not SLOW_FIXTURES.isdisjoint(item.fixturenames)


def _is_slow(item):
    return item.get_closest_marker("slow") is not None


@pytest.hookimpl(tryfirst=True)  # Before -m reads the markers.
def pytest_collection_modifyitems(config, items):
    for item in filter(_has_slow_fixture, items):
        item.add_marker("slow")
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=[item for item in items if _is_slow(item)])
        items[:] = [item for item in items if not _is_slow(item)]
    elif hasattr(config, "workerinput"):
        _put_longest_files_first(items)


def _put_longest_files_first(items):
    """Workers take whole files in this order, so that they end together, on short ones."""
    files = defaultdict(list)
    for item in items:
        files[item.path].append(item)

    def rank(tests):
        return any(test.get_closest_marker("longest") for test in tests), sum(map(_is_slow, tests)) / len(tests)

    items[:] = [item for tests in sorted(files.values(), key=rank, reverse=True) for item in tests]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """Watches a test and its fixtures."""
    used = item.stash[_USED] = set()
    # Viva remembers that the sandbox works, which would hide that a later test needs it too.
    import_module("app.workbench.checks.confinement")._try_sandbox.cache_clear()
    with pytest.MonkeyPatch.context() as patch:
        if _is_slow(item):
            _note_programs_and_share_models(patch, used)
        else:
            _withhold_slow_parts(patch, used)
        return (yield)


def _before_calling(patch, owner, name, look):
    original = getattr(owner, name)

    def call(*arguments, **options):
        look(*arguments, **options)
        return original(*arguments, **options)

    patch.setattr(owner, name, call)


def _withhold_slow_parts(patch, used):
    def refuse_slow_program(_process, args, *_, **__):
        line = " ".join(map(str, args)) if isinstance(args, list | tuple) else str(args)
        for part, pattern in SLOW_PROGRAMS.items():
            if re.match(pattern, line):
                used.add(part)
                raise PermissionError(f"Only a test that is marked slow may use {part}")

    def note_cache(folder, *_, **__):
        if folder.is_relative_to(NO_CACHE):
            used.add(f"the cache's {folder.name}")

    patch.setenv("VIVA_CACHE_DIR", str(NO_CACHE))
    _before_calling(patch, subprocess.Popen, "__init__", refuse_slow_program)
    _before_calling(patch, Path, "mkdir", note_cache)


@cache
def _loaded(model_class, method, folder):
    """Load a model once in this process, and run it once on each input. Its result depends on nothing else."""
    model, results = model_class(folder), {}
    run = getattr(model, method)

    def run_once(*arguments, **options):
        key = pickle.dumps((arguments, options))
        if key not in results:
            results[key] = run(*arguments, **options)
        return deepcopy(results[key])

    setattr(model, method, run_once)
    return model


def _note_programs_and_share_models(patch, used):
    _before_calling(patch, subprocess.Popen, "__init__", lambda *_, **__: used.add("a program"))
    _before_calling(patch, import_module("app.common.model_store"), "_download", lambda *_: used.add("a model"))
    for module_name, name, method in MODELS:
        module = import_module(module_name)

        def load(folder, model_class=getattr(module, name), method=method):  # noqa: B008
            used.add("a model")
            return _loaded(model_class, method, folder)

        patch.setattr(module, name, load)


@pytest.fixture(autouse=True)
def _quick_test_needs_nothing_slow(request):
    yield
    used = request.node.stash[_USED]
    used |= SLOW_FIXTURES.intersection(request.fixturenames)  # Those asked for while it ran are here too.
    if used and not _is_slow(request.node):
        pytest.fail(f"This test needs {' and '.join(sorted(used))}. Mark it @pytest.mark.slow.", pytrace=False)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.when == "call" and _is_slow(item):
        report.needs_its_marker = bool(item.stash[_USED]) or _has_slow_fixture(item) or not report.passed
    return report


def pytest_terminal_summary(terminalreporter):
    """Names each slow test function of which no case started a program, or fetched or loaded a model."""
    needed = defaultdict(bool)
    for report in terminalreporter.getreports("passed") + terminalreporter.getreports("failed"):
        if hasattr(report, "needs_its_marker"):
            needed[report.nodeid.partition("[")[0]] |= report.needs_its_marker
    for name in sorted(name for name in needed if not needed[name]):
        terminalreporter.line(f"Marked slow, but used nothing slow in this run: {name}", yellow=True)
