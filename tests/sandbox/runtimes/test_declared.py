import json
import os

import pytest

from app.livecheck.project.dependencies import read_dependencies
from app.sandbox import Dependencies, SandboxError, open_sandbox, prepare_project_runtime
from app.sandbox.runtimes import cache, installers
from tests.sandbox.package_index import PackageIndex, cache_with_standard_runtimes, tarball

pytestmark = pytest.mark.anyio


@pytest.fixture
def cache_dir(tmp_path):
    return cache_with_standard_runtimes(tmp_path)


@pytest.fixture
def index(cache_dir, monkeypatch):
    with PackageIndex(monkeypatch) as index:
        yield index


@pytest.fixture
def elsewhere(cache_dir):
    """A server that Viva must never ask."""
    with pytest.MonkeyPatch.context() as patch:
        other = PackageIndex(patch)
    with other:
        yield other
    assert other.asked == []


def prepare(cache_dir, files, **options):
    entry = next(iter(files))
    dependencies = read_dependencies({name: text.encode() for name, text in files.items()}, entry)
    return prepare_project_runtime("python" if entry.endswith(".py") else "node", dependencies, cache_dir, **options)


def refusal(cache_dir, files, **options):
    with pytest.raises(SandboxError) as raised:
        prepare(cache_dir, files, **options)
    assert not [each for each in cache_dir.glob("runtimes/declared-*") if each.is_dir()]
    return raised.value


@pytest.mark.slow
async def test_a_python_project_gets_its_locked_versions_once_and_none_runs_outside(cache_dir, index, elsewhere):
    mark = cache_dir / "ran-outside"
    hook = f"import os; os.path.isdir({str(cache_dir)!r}) and open({str(mark)!r}, 'w')\n"
    index.add_wheel("till", "1.0", ["coins"], {"till.pth": hook, "sitecustomize.py": hook})
    for name, version in [("till", "2.0"), ("coins", "1.0"), ("coins", "1.1"), ("paper", "3.0")]:
        index.add_wheel(name, version)
    index.add_file("winonly", "winonly-1.0.tar.gz", tarball("winonly-1.0", {"setup.py": hook}))
    source = "import till, coins, paper, os\nprint(till.VERSION, coins.VERSION, os.access(till.__file__, os.W_OK))"
    locked = [("till", "1.0"), ("coins", "1.0"), ("gone", "9")]
    files = {
        "main.py": source,
        "requirements.txt": f"--index-url {elsewhere.url}\ntill\npaper==2.0\nwinonly==1.0\nown @ {elsewhere.url}/a.whl",
        "uv.toml": f'index-url = "{elsewhere.url}"',
        "uv.lock": "".join(f'[[package]]\nname = "{name}"\nversion = "{version}"\n' for name, version in locked),
    }
    steps = []
    runtime = prepare(cache_dir, files, progress=steps.append)
    async with open_sandbox(runtime) as box:
        done = await box.run(["python", "-c", source])
    assert done.stdout == b"1.0 1.0 False\n", done.stderr
    assert not mark.exists()
    assert list(runtime.folder.rglob("till.*.pyc"))
    assert all(name in note.ja for name, note in zip(["own", "winonly", "paper 3.0"], runtime.notes, strict=True))

    index.asked.clear()
    assert prepare(cache_dir, files | {"main.py": f"# edited\n{source}"}, progress=steps.append) == runtime
    assert (index.asked, len(steps)) == ([], 1)


@pytest.mark.slow
async def test_a_node_project_gets_its_locked_versions_and_no_script_runs(cache_dir, index, elsewhere):
    mark = cache_dir / "ran-outside"
    index.add_npm("till", "1.0.0", dependencies={"coins": "^1.0.0"}, scripts={"postinstall": f"touch {mark}"})
    for name, version in [("till", "1.1.0"), ("coins", "1.0.0"), ("coins", "1.1.0")]:
        index.add_npm(name, version)
    manifest = {"dependencies": {"till": "^1.0.0"}, "devDependencies": {"heavy": "1"}}
    locked = {"version": "1.0.0", "resolved": f"{elsewhere.url}/a.tgz"}
    source = "console.log(require('till'), require('coins'))"
    files = {
        "main.js": source,
        "package.json": json.dumps(manifest | {"scripts": {"preinstall": f"touch {mark}"}}),
        "package-lock.json": json.dumps(
            {"packages": {"": manifest, "node_modules/till": locked, "node_modules/coins": locked}}
        ),
        ".npmrc": f"registry={elsewhere.url}",
    }
    async with open_sandbox(prepare(cache_dir, files)) as box:
        done = await box.run(["node", "-e", source])
    assert done.stdout == b"1.0.0 1.0.0\n", done.stderr
    assert not mark.exists()
    assert "/heavy" not in index.asked


@pytest.mark.slow
@pytest.mark.parametrize("place", ["{url}/deep-1.0-py3-none-any.whl", "git+{url}/deep.git", "file://{folder}"])
def test_a_wheel_that_needs_a_package_from_elsewhere_is_refused(place, cache_dir, index, elsewhere):
    index.add_wheel("till", requires=["middle"])
    index.add_wheel("middle", requires=["deep @ " + place.format(url=elsewhere.url, folder=cache_dir)])
    error = refusal(cache_dir, {"main.py": "import till", "requirements.txt": "till"})
    assert (error.code, "till" in error.message.en) == ("package-refused", True)


@pytest.mark.slow
@pytest.mark.parametrize("place", ["{url}/deep.tgz", "git+{url}/deep.git", "file:{folder}", "shrinkwrap"])
def test_an_npm_package_that_needs_one_from_elsewhere_is_refused(place, cache_dir, index, elsewhere):
    if place == "shrinkwrap":
        deep = {"version": "1.0.0", "resolved": f"{elsewhere.url}/deep.tgz"}
        needs = {"dependencies": {"deep": "1.0.0"}}
        lock = json.dumps({"lockfileVersion": 3, "packages": {"": needs, "node_modules/deep": deep}})
        index.add_npm("till", files={"npm-shrinkwrap.json": lock}, _hasShrinkwrap=True, **needs)
    else:
        index.add_npm("till", dependencies={"deep": place.format(url=elsewhere.url, folder=cache_dir)})
    error = refusal(cache_dir, {"main.js": "require('till')", "package.json": '{"dependencies": {"till": "1"}}'})
    assert (error.code, "till" in error.message.en) == ("package-refused", True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"main.py": "import source", "requirements.txt": "fine\nsource"}, "install source. It has no ready-built"),
        ({"main.py": "import nowhere", "requirements.txt": "fine\nnowhere"}, "install nowhere. The package index"),
        ({"main.py": "import own", "requirements.txt": "own @ git+https://example.invalid/own"}, "not install own:"),
        ({"a.js": "require('no')", "package.json": '{"dependencies": {"no": "*"}}'}, "install no. The package index"),
    ],
)
def test_an_imported_package_that_cannot_be_had_is_named_with_the_way_forward(files, words, cache_dir, index):
    index.add_wheel("fine")
    index.add_file("source", "source-1.0.tar.gz", tarball("source-1.0", {"setup.py": ""}))
    message = refusal(cache_dir, files).message
    assert words in message.en
    assert "--no-sandbox -- " in message.ja


@pytest.mark.slow
async def test_nothing_is_fetched_for_a_user_who_may_not_install_or_has_no_sandbox_or_for_what_viva_has(
    cache_dir, index
):
    files = {"main.py": "import mcp, till", "requirements.txt": "mcp[cli]>=2\nhttpx\ntill"}
    assert "VIVA_MEMBERS_INSTALL_PACKAGES" in refusal(cache_dir, files, may_install=False).message.ja
    assert refusal(cache_dir, files, confined=False).code == "packages-need-sandbox"
    (note,) = prepare(cache_dir, files | {"main.py": "import mcp"}, may_install=False).notes
    assert "till" in note.en
    standard = prepare(cache_dir, {"main.py": "import mcp", "requirements.txt": "mcp[cli]>=2\nhttpx"})
    async with open_sandbox(standard) as box:
        assert ((await box.run(["python", "-c", "import dotenv"])).status, standard.notes) == (0, ())
    assert index.asked == []


@pytest.mark.slow
def test_an_installation_is_capped_in_time_and_size(cache_dir, index, monkeypatch):
    index.add_wheel("till")
    index.add_wheel("heavy", files={"data.bin": "x" * 300_000})
    files = {"main.py": "import till, heavy", "requirements.txt": "till\nheavy"}
    with monkeypatch.context() as patch:
        patch.setattr(installers, "MAX_INSTALL_SECONDS", 0)
        assert refusal(cache_dir, files).code == "packages-too-slow"
    monkeypatch.setattr(installers, "MAX_INSTALL_BYTES", 200_000)
    assert refusal(cache_dir, files).code == "packages-too-large"
    assert prepare(cache_dir, files | {"main.py": "import till"}).packages == {"till": "1.0"}
    monkeypatch.setattr(installers, "MAX_INSTALL_BYTES", 2_000_000)
    assert "heavy" in prepare(cache_dir, files).packages


def test_the_cache_drops_what_was_used_longest_ago_and_never_what_is_in_use(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "MAX_CACHED_BYTES", 250)

    def ask(recipe):
        return cache.cached_within_limit(tmp_path, recipe, lambda to: (to / "a").write_bytes(bytes(100)), proof="a")

    first, second = ask(1), ask(2)
    with pytest.raises(SandboxError, match="in use"):
        ask(3)
    for age, folder in enumerate((first, second)):
        os.utime(folder / "size", (age, age))
    ask(1)
    assert [folder.exists() for folder in (ask(3), first, second)] == [True, True, False]


@pytest.mark.parametrize(
    ("installer", "name", "versions"),
    [
        ("pip", "--index-url=x", ""),
        ("pip", "a", " @ https://example.invalid/a.whl"),
        ("pip", "a", "==1\n-e ."),
        *(("npm", "a", versions) for versions in ("user/repo", "..", "b.tgz", "file:b", "npm:b@git://c", "~/b")),
        ("npm", "a", "npm:b.tgz"),
        ("npm", "../a", "1"),
    ],
)
def test_only_names_and_versions_can_be_asked_for(installer, name, versions):
    with pytest.raises(ValueError, match="name and its versions"):
        Dependencies(installer=installer, wanted={name: versions})


def test_a_locked_version_cannot_be_a_files_name():
    with pytest.raises(ValueError, match="name and its versions"):
        Dependencies(installer="npm", locked={"a": "1.0.0-b.tgz"})
