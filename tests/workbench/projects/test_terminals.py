import pytest
from websockets import ConnectionClosed

from app.language import Text
from app.sandbox.workspace.kit import manifest_with
from app.workbench.evidence.models import Timeline
from app.workbench.evidence.summary import summarise
from app.workbench.projects.models import Project
from app.workbench.projects.service import create_project
from app.workbench.projects.tab import MAX_WAITING_KEYS, SCROLLBACK
from tests.running_viva import wait_until


def test_a_reload_finds_the_same_shells_and_their_scrollback(candidate, seat):
    seat.run("MINE=first; echo 前の$MINE")
    assert seat.ask("open-tab")["tab"] == 2
    seat.see("$ ", tab=2)
    seat.tell("resize", tab=2, rows=31, columns=101)
    assert "31 101 []" in seat.run('echo $(stty size) "[$MINE]"', tab=2)
    seat.socket.close()

    again = candidate.sit(seat.project_id)
    assert "前のfirst" in again.screens[1]
    assert "31 101" in again.screens[2]
    assert "still first" in again.run("echo still $MINE")

    again.press("exit\r", tab=2)
    assert again.next("tab-closed")["tab"] == 2
    again.ask("close-tab", tab=1)
    again.until(lambda: again.latest["tab-closed"]["tab"] == 1)
    assert again.ask("open-tab")["tab"] == 1


def test_a_flood_piles_up_nowhere_and_stops_at_ctrl_c(site, candidate, seat):
    asleep = candidate.sit(seat.project_id)
    seat.ask("open-tab")
    seat.press("yes\r")
    seat.until(lambda: len(seat.screens[1]) > 10 * SCROLLBACK)
    assert "42" in seat.run("echo $((6 * 7))", tab=2)
    seat.press("\x03")
    assert seat.next("command")["status"] == 130
    seat.run("touch done")

    asleep.until(lambda: "touch done" in asleep.screens[1])
    assert len(asleep.screens[1]) < 6 * SCROLLBACK
    wait_until(lambda: "touch done" in candidate.get(f"/workbench/{seat.project_id}/evidence").text)
    with site.sessions() as session:
        assert session.get_one(Timeline, seat.project_id).size < len(seat.screens[1]) / 5


def test_too_large_a_paste_is_refused_and_nonsense_ends_only_the_socket(candidate, seat):
    seat.press("x" * (MAX_WAITING_KEYS + 1), pasted=True)
    assert "too much" in seat.next("problem")["text"]
    seat.run("ALIVE=yes")
    for nonsense in ("{", '{"type": "resize", "tab": 1, "rows": -1, "columns": 0}', b"\0"):
        other = candidate.sit(seat.project_id)
        other.socket.send(nonsense)
        with pytest.raises(ConnectionClosed, match="1003"):
            other.next("nothing")
    assert "[yes]" in seat.run('echo "[$ALIVE]"')


def test_a_terminal_has_what_its_task_needs_and_none_of_it_joins_the_project(site, candidate):
    weather = candidate.sit(candidate.start_project("weather"))
    assert "WEATHER_API_URL, WEATHER_API_KEY" in weather.screens[1]
    ask = "fetch(process.env.WEATHER_API_URL, {headers: {'X-API-Key': process.env.WEATHER_API_KEY}})"
    assert "rainy" in weather.run(f'node -e "{ask}.then(r => r.text()).then(console.log)"')

    notes = candidate.sit(candidate.start_project("notes"))
    assert "milk" in notes.run('cat "$NOTES_DIR"/*')
    assert "[]" in notes.run('echo "[$(ls -A)]"')

    with site.sessions.begin() as session:
        with_data = create_project(session, candidate.user, Text(en="Notes"), "notes", {"notes/todo.txt": b"eggs"})
    assert "eggs" in candidate.sit(with_data.id).run('cat "${NOTES_DIR:-notes}"/*')


def test_after_a_restart_an_inactive_venv_is_explained_and_is_not_the_candidates_error(
    site, candidate, change_settings
):
    with site.sessions.begin() as session:
        project = session.get_one(Project, candidate.start_project())
        project.manifest = manifest_with({"pip": ["python-dotenv"]}).model_dump_json()
    first = candidate.sit(project.id)
    assert "has restarted" not in first.screens[1]
    change_settings(workbench_idle_minutes=0.001)
    first.status("closed")
    change_settings(workbench_idle_minutes=30)

    seat = candidate.sit(project.id)
    reminder = "activate the virtual environment again: source .venv/bin/activate"
    assert reminder in seat.screens[1]
    assert reminder in seat.run("python -c 'import dotenv'", status=1)
    assert reminder not in seat.run("python -c 'import dotnev'", status=1)
    seat.run("source .venv/bin/activate && python -c 'import dotenv'")
    assert reminder not in seat.run("deactivate; python -c 'import dotenv'", status=1)

    def errors():
        with site.sessions() as session:
            return [error.step.line for error in summarise(session, project.id).errors]

    wait_until(lambda: len(errors()) >= 2)
    assert errors() == ["python -c 'import dotnev'", "deactivate; python -c 'import dotenv'"]
