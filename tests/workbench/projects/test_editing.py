import io
import zipfile

from app.sandbox.workspace.session import Workspace
from app.workbench.projects.service import saved_files
from tests.running_viva import wait_until


def in_database(site, seat):
    with site.sessions() as session:
        return saved_files(session, seat.project_id)


def test_editor_terminal_database_and_zip_hold_the_same_files(site, candidate, seat):
    seat.save("src/挨拶.py", "print('こんにちは')\n")
    assert in_database(site, seat) == {"src/挨拶.py": "print('こんにちは')\n".encode()}
    assert "こんにちは" in seat.run("python3 src/*.py")

    seat.run("echo 'echo one' > run.sh; chmod +x run.sh; rm -r src")
    wait_until(lambda: in_database(site, seat) == {"run.sh": b"echo one\n"})
    seat.until(lambda: list(seat.latest["folder"]["files"]) == ["run.sh"])
    seat.save("run.sh", "echo two\n")
    assert "two" in seat.run("./run.sh; echo late > メモ.txt")

    archive = zipfile.ZipFile(io.BytesIO(candidate.get(f"/workbench/{seat.project_id}/download").content))
    assert {name: archive.read(name) for name in archive.namelist()} == {"run.sh": b"echo two\n", "メモ.txt": b"late\n"}
    assert archive.getinfo("run.sh").external_attr >> 16 & 0o111


def test_no_edit_is_lost_when_editor_and_terminal_change_one_file(site, seat):
    seat.save("a.txt", "one\ntwo\n")
    seat.run("echo three >> a.txt")
    joined = seat.save("a.txt", "ONE\ntwo\n", base="one\ntwo\n")
    assert (joined["text"], joined["notice"]) == ("ONE\ntwo\nthree\n", None)

    seat.run("sed -i s/two/terminal/ a.txt")
    clash = seat.save("a.txt", "ONE\neditor\nthree\n", base=joined["text"])
    assert "a.txt.terminal-1" in clash["notice"]
    both = {"a.txt": b"ONE\neditor\nthree\n", "a.txt.terminal-1": b"ONE\nterminal\nthree\n"}
    assert in_database(site, seat) == both

    assert seat.save("a.txt", clash["text"], base=joined["text"])["notice"] is None, "a repeated save is harmless"
    seat.run("rm a.txt")
    assert seat.save("a.txt", "still typing", base=clash["text"])["text"] == "still typing"


def test_a_line_that_a_terminal_adds_in_the_middle_of_a_save_is_kept(seat, monkeypatch):
    seat.save("a.txt", "one\ntwo\n")
    write, commands = Workspace.write, ["echo three >> a.txt"]

    async def write_after_the_terminal(workspace, *arguments, **options):
        if commands:
            await workspace.run(commands.pop())
        await write(workspace, *arguments, **options)

    monkeypatch.setattr(Workspace, "write", write_after_the_terminal)
    assert seat.save("a.txt", "ONE\ntwo\n", base="one\ntwo\n")["text"] == "ONE\ntwo\nthree\n"


def test_the_tree_changes_files_and_refuses_to_overwrite_or_leave_the_project(site, seat):
    seat.save("a.py", "kept")
    seat.ask("create-folder", path="src")
    seat.ask("create-file", path="b.py")
    seat.ask("rename", path="b.py", to="src/c.py")
    seat.ask("create-file", path="d.py")
    seat.ask("delete", path="d.py")
    seat.run("mkdir node_modules")

    assert "already" in seat.ask("create-file", path="./a.py")["problem"]
    assert "already" in seat.ask("rename", path="src/c.py", to="a.py")["problem"]
    assert "not saved" in seat.ask("create-file", path="node_modules/x.js")["problem"]
    assert "300 KB" in seat.save("a.py", "あ" * 110_000)["problem"]
    for name in ("../x", "/x", "", "."):
        assert "inside the project" in seat.ask("create-file", path=name)["problem"]
        assert "inside the project" in seat.ask("delete", path=name)["problem"]
    assert in_database(site, seat) == {"a.py": b"kept", "src/c.py": b""}


def test_a_check_takes_the_files_as_they_are_and_says_what_is_missing(candidate, seat):
    def check(**form):
        url = f"/workbench/{seat.project_id}/checks"
        return candidate.post(url, data=form, headers={"accept": "application/json"}).json()

    assert "no program" in check(subject="server")["detail"]
    seat.run("echo 'throw new Error(\"just written\")' > main.mjs")
    assert "two files" in check(subject="pair", server="", client="")["detail"]
    report = candidate.get(f"/checks/{check(subject='server', server='')['id']}").url.path
    wait_until(lambda: "just written" in candidate.get(f"/workbench/{seat.project_id}/checks/latest").text)
    wait_until(lambda: f'primary" href="/workbench/{seat.project_id}"' in candidate.get(report).text)
