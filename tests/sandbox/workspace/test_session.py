from dataclasses import replace

import anyio
import pytest

from app.sandbox import SandboxError
from app.sandbox.confinement.limits import MB
from app.sandbox.workspace.session import LIMITS
from app.sandbox.workspace.snapshot import MAX_FILE_BYTES, MAX_FILES, UNSAVED
from tests.sandbox.shell import workspace
from tests.sandbox.support import PATIENCE

pytestmark = [pytest.mark.slow, pytest.mark.anyio]
both_ways = pytest.mark.parametrize("confined", [True, False])


async def after(space, line):
    done = await space.run(line)
    assert done.status == 0, done.stderr
    return await space.sync()


@both_ways
async def test_what_the_shell_does_to_files_is_reported(confined):
    stored = {"old.py": b"old", "same.py": b"same"}
    expected = {"src/新.py": "新".encode(), "same.py": b"same"}
    async with workspace(stored, confined=confined) as space:
        await space.run("mkdir src; printf 新 >src/新.py; rm old.py")
        with anyio.fail_after(PATIENCE):
            async for project in space.changes():  # nobody asks the watcher to look
                if project.files == expected:
                    break
        assert project.files == expected


@both_ways
async def test_the_editor_and_the_shell_see_the_same_files(confined):
    async with workspace({"a.sh": b"", "gone/x": b""}, confined=confined) as space:
        await after(space, "chmod +x a.sh")
        await space.write("a.sh", b"echo edited")
        await space.rename("a.sh", "bin/b.sh")
        await space.delete("gone")
        await space.make_folder("empty")
        assert (space.project.files, space.project.folders) == ({"bin/b.sh": b"echo edited"}, ("bin", "empty"))
        assert (await space.run("bin/b.sh; ls")).stdout == b"edited\nbin\nempty\n"


async def test_an_edit_that_cannot_be_made_says_why_and_changes_nothing():
    files = {"a": b"a", "folder/b": b"b"}
    async with workspace(files) as space:
        for code, edit in [
            ("exists", space.rename("a", "folder/b")),
            ("exists", space.write("folder", b"")),
            ("exists", space.write("a/b", b"")),
            ("not-found", space.rename("missing", "new/place")),
            ("not-found", space.delete("missing")),
            ("bad-name", space.delete(".")),
            ("bad-name", space.write("../a", b"")),
            ("bad-name", space.write("x" * 300, b"")),
            ("too-large", space.write("a", bytes(MAX_FILE_BYTES + 1))),
        ]:
            with pytest.raises(SandboxError) as refusal:
                await edit
            assert refusal.value.code == code
        assert (await space.sync()).files == files


async def test_packages_history_and_caches_are_left_out():
    line = "mkdir node_modules env __pycache__; touch {node_modules,__pycache__}/x env/pyvenv.cfg .env; git init -q"
    async with workspace() as space:
        project = await after(space, line)
    assert (project.files, project.omitted) == ({".env": b""}, (".git", "env", "node_modules"))


@both_ways
async def test_links_are_never_followed_and_odd_files_are_named(confined, tmp_path):
    (tmp_path / "secret").write_bytes(b"sesame")
    long = "/".join(["d" * 99] * 4)
    async with workspace(confined=confined) as space:
        await after(space, f"ln -s {tmp_path}/secret file; ln -s {tmp_path} folder; mkfifo pipe; touch $'\\xff'")
        project = await after(space, f"mkdir -p {long}; touch {long}/x")
    assert project.files == {}
    special = dict.fromkeys(["file", "folder", "pipe"], UNSAVED["not-a-file"])
    assert project.unsaved == special | dict.fromkeys(["\ufffd", f"{long}…"], UNSAVED["bad-name"])


@pytest.mark.parametrize(
    ("line", "name", "reason"),
    [
        (f"truncate -s {MAX_FILE_BYTES + 1} src/a.py", "src/a.py", "too-large"),
        ("chmod 000 src/a.py", "src/a.py", "unreadable"),
        ("chmod 644 src", "src", "unreadable"),
        ("chmod 644 .", ".", "unreadable"),
    ],
)
async def test_a_file_that_can_no_longer_be_saved_keeps_its_last_version(line, name, reason):
    async with workspace({"src/a.py": b"precious"}) as space:
        await space.sync()
        project = await after(space, line)
    assert (project.files, project.unsaved) == ({"src/a.py": b"precious"}, {name: UNSAVED[reason]})


async def test_a_full_project_keeps_saving_the_files_that_it_had():
    async with workspace({"z.py": b""}) as space:
        await space.sync()
        project = await after(space, f"touch $(seq {MAX_FILES}); echo new >z.py")
    assert (project.files["z.py"], list(project.unsaved.values())) == (b"new\n", [UNSAVED["project-full"]])


async def test_saving_goes_on_after_the_user_kills_the_watcher():
    async with workspace() as space:
        await space.sync()
        project = await after(space, "kill -9 $(pgrep -f 'helpers/watcher[.]py') && touch later")
    assert project.files == {"later": b""}


async def test_a_restart_brings_back_files_empty_folders_and_execute_bits():
    async with workspace() as first:
        await first.run("mkdir -p empty/inner; echo 'echo ran' >run.sh; chmod +x run.sh")
    async with workspace(first.project.files, first.project.manifest) as second:
        assert (await second.run("./run.sh; ls empty")).stdout == b"ran\ninner\n"


async def test_a_command_is_cut_off_without_ending_the_workspace():
    async with workspace() as space:
        assert (await space.run("sleep 99", seconds=0.1)).status == -9
        done = await space.run("cat; head -c 3000000 /dev/zero; exit $CODE", stdin=b"in", env={"CODE": "4"})
    assert (done.status, done.stdout[:2], len(done.stdout)) == (4, b"in", MB)


async def test_a_limit_ends_the_workspace_and_keeps_what_was_saved():
    async with workspace(limits=replace(LIMITS, disk=4 * MB)) as space:
        await space.write("a.py", b"precious")
        await space.run("head -c 5000000 /dev/zero >/tmp/big")
        with anyio.fail_after(PATIENCE):
            changes = [change async for change in space.changes()]
        assert (space.limit, changes[-1].files) == ("disk", {"a.py": b"precious"})
