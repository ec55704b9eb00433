import anyio
import pytest

from app.sandbox import SandboxError
from app.sandbox.workspace.session import MAX_TERMINALS
from app.sandbox.workspace.shell_marks import CommandFinished, CommandStarted
from tests.sandbox.shell import at_a_prompt, enter, finish, read_until, workspace
from tests.sandbox.support import PATIENCE

pytestmark = [pytest.mark.slow, pytest.mark.anyio]


@pytest.fixture(params=[True, False], ids=["confined", "unconfined"])
async def terminal(request):
    async with at_a_prompt(confined=request.param) as (_, terminal):
        yield terminal


async def test_each_command_is_reported_once_with_its_status(terminal):
    pasted = "\x1b[200~false\rfor i in 1; do\rtrue\rdone\x1b[201~"
    await terminal.send(f"true\rtrue\r\r (exit 3)\rfi\r{pasted}\rexit\r")
    events = [item async for item in terminal if not isinstance(item, str)]
    ran = [("true", 0), ("true", 0), (" (exit 3)", 3), ("fi", 2), ("false", 1), ("for i in 1; do\ntrue\ndone", 0)]
    expected = [event for line, status in ran for event in (CommandStarted(line), CommandFinished(line, status))]
    assert events == [*expected, CommandStarted("exit")]


async def test_ctrl_c_stops_the_command_and_not_the_shell(terminal):
    await terminal.send("sh -c 'echo $((6 * 7)); exec sleep 99'\r")
    await read_until(terminal, "42")
    await terminal.send("\x03")
    assert (await finish(terminal))[0].status == 130
    await enter(terminal, "true")


async def test_a_resize_reaches_the_programs(terminal):
    terminal.resize(31, 117)
    assert "31 117" in await enter(terminal, "stty size")


async def test_backspace_erases_a_whole_japanese_character(terminal):
    await terminal.send("echo 日本語\x7f酒\r")
    assert (await finish(terminal))[0].line == "echo 日本酒"
    await terminal.send('read -p "$((6 * 7))>" word; echo "<$word:${#word}>"\r')
    await read_until(terminal, "42>")
    await terminal.send("天気\x7f才\r")
    assert "<天才:2>" in (await finish(terminal))[1]


@pytest.mark.parametrize(("option", "hidden"), [("-s", True), ("", False), ("-e", False)])
async def test_a_password_prompt_is_told_from_a_line_editor(option, hidden):
    async with at_a_prompt() as (_, terminal):
        assert not terminal.hides_input
        await terminal.send(f'read {option} -p "$((6 * 7))>"\r')
        await read_until(terminal, "42>")
        assert terminal.hides_input is hidden


async def test_commands_typed_with_echo_off_are_not_reported(terminal):
    await enter(terminal, "stty -echo")
    assert terminal.hides_input
    await terminal.send(": sesame\rstty echo\r")
    await enter(terminal, "true")
    await read_until(terminal, r"\$ ")
    assert not terminal.hides_input


async def test_an_unread_flood_waits_and_the_other_tab_goes_on():
    async with at_a_prompt() as (space, flooded):
        await flooded.send("yes | head -c 5000000; touch finished\r")
        await read_until(flooded, "y\r\ny\r\n")
        other = await space.open_terminal()
        await enter(other, "pgrep -x yes && test ! -e finished")
        await flooded.send("\x03")
        finished, output = await finish(flooded)
        assert (finished.status, len(output) < 500_000) == (130, True)


async def test_the_tab_ends_with_its_shell_even_if_a_job_lingers(terminal):
    await terminal.send("nohup sleep 99 </dev/tty & disown; exit\r")
    with anyio.fail_after(PATIENCE):
        async for _ in terminal:
            pass
    with pytest.raises(SandboxError, match="ended"):
        await terminal.send("ls\r")


async def test_closing_the_workspace_ends_a_reader_in_another_task():
    async def drain(terminal):
        async for _ in terminal:
            pass

    with anyio.fail_after(PATIENCE):
        async with anyio.create_task_group() as group, at_a_prompt() as (_, terminal):
            group.start_soon(drain, terminal)
    assert terminal.closed


async def test_tabs_are_capped_and_closing_one_makes_room():
    async with workspace() as space:
        terminals = [await space.open_terminal() for _ in range(MAX_TERMINALS)]
        with pytest.raises(SandboxError, match="At most"):
            await space.open_terminal()
        await terminals[0].aclose()
        await enter(await space.open_terminal(), "true")
