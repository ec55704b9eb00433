"""Real builds of a clean copy, and the wheel at work with no checkout in sight."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile

import httpx2
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from uv import find_uv_bin

from app.resources import ROOT
from tests.running_viva import RunningViva


def uv(*arguments, check=True, **env):
    done = subprocess.run([find_uv_bin(), *arguments], env=os.environ | env, capture_output=True, encoding="utf-8")
    assert not (check and done.returncode), done.stderr
    return done


def build(source, folder, *options, **env):
    return uv("build", "--python", sys.executable, "--out-dir", folder, source, *options, **env)


def clean_copy(target):
    built = shutil.ignore_patterns(".*_cache", ".git", ".tools", ".venv", "__pycache__", "node_modules", "vendor")
    return shutil.copytree(ROOT, target, ignore=built)


def names_in(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return set(archive.namelist())


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    return clean_copy(tmp_path_factory.mktemp("source") / "viva")


@pytest.fixture(scope="module")
def wheel(source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build(source, folder, "--wheel")
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    """The `viva` of an environment that has only what the wheel asks for."""
    venv = tmp_path_factory.mktemp("venv")
    uv("venv", "--python", sys.executable, venv)
    uv("pip", "install", "--python", venv, "--constraints", ROOT / "constraints.txt", wheel)
    return venv / "bin/viva"


def test_the_wheel_carries_every_file_of_the_package_and_the_data_folders(source, wheel):
    def files(folder):
        return {str(path.relative_to(source)) for path in (source / folder).rglob("*") if path.is_file()}

    data = set().union(*map(files, ("migrations", "question_bank", "static", "templates")))
    assert "static/vendor/htmx.js" in data
    carried = {name for name in names_in(wheel) if ".dist-info/" not in name}
    assert carried == files("app") | {f"app/_bundled/{name}" for name in data}


def test_the_installed_command_lists_the_questions(installed, tmp_path):
    questions = json.loads(subprocess.check_output([installed, "bank", "list", "--json"], cwd=tmp_path))
    assert {f"q{number:02}" for number in range(1, 21)} <= {question["id"] for question in questions}


def test_the_installed_command_serves_pages_and_static_files(installed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    viva = RunningViva(tmp_path / "data")
    viva.program = installed
    with viva, httpx2.Client(base_url=viva.url, trust_env=False) as browser:
        home = browser.get(viva.link, headers={"accept-language": "ja"}, follow_redirects=True)
        assert home.status_code == 200
        assert '<html lang="ja"' in home.text
        assert "window.htmx" in browser.get("/static/vendor/htmx.js").text


@pytest.mark.parametrize("bundle", ["codemirror.js", "xterm.js"])
def test_a_bundle_exports_what_the_pages_import(source, wheel, tmp_path, bundle):
    module = shutil.copy(source / "static/vendor" / bundle, tmp_path / "bundle.mjs")
    script = "import(process.argv[1]).then((module) => console.log(...Object.keys(module)))"
    exported = subprocess.check_output(["node", "-e", script, module], encoding="utf-8")
    scripts = "".join(path.read_text(encoding="utf-8") for path in (source / "static/js").rglob("*.js"))
    lists = re.findall(rf'import {{([^}}]*)}} from "[./]*vendor/{bundle}"', scripts)
    imported = set(re.findall(r"(\w+)(?: as \w+)?", " ".join(lists)))
    assert imported
    assert imported <= set(exported.split())


def test_each_bundled_library_is_pinned_and_has_its_licence(source, wheel):
    manifest = json.loads((source / "package.json").read_bytes())
    pins = manifest["dependencies"] | manifest["overrides"]
    notices = (source / "static/vendor/LICENSES.txt").read_text(encoding="utf-8")
    assert dict(re.findall(r"===== (\S+) (\S+) =====", notices)) | {"esbuild": pins["esbuild"]} == pins


def test_an_sdist_builds_the_same_wheel_without_node(source, wheel, tmp_path):
    build(source, tmp_path, "--sdist")
    build(next(tmp_path.glob("*.tar.gz")), tmp_path, "--wheel", PATH=str(tmp_path))
    assert names_in(tmp_path / wheel.name) == names_in(wheel)


def test_an_editable_install_reads_the_checkouts_own_folders(source, wheel, tmp_path):
    uv("venv", "--python", sys.executable, tmp_path)
    uv("pip", "install", "--python", tmp_path, "--no-deps", "--editable", source)
    script = "from app.resources import ROOT; print(ROOT, end='')"
    assert subprocess.check_output([tmp_path / "bin/python", "-I", "-c", script], encoding="utf-8") == str(source)
    assert not list(tmp_path.rglob("_bundled"))


@pytest.mark.slow
def test_a_build_without_npm_says_what_to_install(tmp_path):
    failed = build(clean_copy(tmp_path / "viva"), tmp_path, "--wheel", check=False, PATH=str(tmp_path))
    assert failed.returncode
    assert "needs Node.js 18 or later with npm" in failed.stderr
    assert "Traceback" not in failed.stderr


def test_every_dependency_is_pinned_with_no_address():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    constraints = (ROOT / "constraints.txt").read_text(encoding="utf-8")
    pins = [Requirement(line) for line in constraints.splitlines() if not line.startswith("#")]
    wanted = map(Requirement, project["project"]["dependencies"] + project["dependency-groups"]["dev"])
    assert {canonicalize_name(each.name) for each in wanted} <= {pin.name for pin in pins}, "run scripts/pin"
    assert "://" not in constraints
