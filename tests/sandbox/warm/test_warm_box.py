"""A warm start, against a cold start of the same program. SDK 1.x is the quicker to import, so most tests use it."""

import signal
from contextlib import aclosing

import pytest

from app.sandbox import prepare_runtime
from app.sandbox.warm.box import WarmSandbox
from tests.sandbox.support import CACHE

pytestmark = [pytest.mark.slow, pytest.mark.anyio]

PYTHON = """\
import atexit, gc, logging, os, signal, sys, warnings
import mcp, multiprocessing.process, neighbour, __main__
print(sys.argv, sys.orig_argv[1:], sys.path, sys.executable, sys.flags, os.getcwd(), sorted(os.environ.items()))
print(sorted(globals()), __name__, __file__, __doc__, __spec__, __package__, __loader__.path, type(__builtins__))
print(vars(__main__) is globals(), sys.modules["__mp_main__"] is __main__, multiprocessing.process.ORIGINAL_DIR)
print(logging.root.handlers, logging.root.level, warnings.filters, gc.isenabled(), len(sys.meta_path))
print(sorted(os.listdir("/proc/self/fd")), [signal.getsignal(each) for each in sorted(signal.valid_signals())])
print(sorted(name for name in sys.modules if name.partition(".")[0] not in sys.stdlib_module_names), input())
warnings.warn("old", DeprecationWarning)
atexit.register(print, "at exit")
log = open(2, "w", closefd=False)
log.write("never flushed")
mcp.held = log
raise ValueError("the end")
"""
NODE = """\
import { argv, env, cwd, execArgv } from "node:process";
import { readdirSync } from "node:fs";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
console.log(argv, Object.entries(env).sort(), cwd(), execArgv, import.meta.url, process.mainModule);
for await (const chunk of process.stdin) console.log(String(chunk), readdirSync("."));
"""


async def start(runtime, files, command, *, times=1, **options):
    """Run the command in a warm sandbox, where any run but the first is cold. Return whether that one was warm."""
    async with aclosing(WarmSandbox(prepare_runtime(runtime, CACHE), {})) as box:
        (await box.start_interpreter()).close()
        await box.begin(60)
        await box.put({name: text.encode() for name, text in files.items()})
        runs = [await box.run(command, stdin=b"typed\n", **options) for _ in range(times)]
        return box.started_warm, *runs


async def test_a_python_program_sees_the_same_and_ends_the_same():
    files = {"my app/src/main.py": PYTHON, "lib/neighbour.py": "print('at import')"}
    env = {"API_KEY": "鍵", "PYTHONPATH": "/viva/work/lib"}
    command = ["python", "src/main.py", "--flag", "値"]
    started_warm, warm, cold = await start("python", files, command, times=2, env=env, cwd="my app")
    assert started_warm
    assert warm == cold
    assert warm.status == 1
    assert warm.stdout.startswith(b"at import\n")
    assert warm.stdout.endswith(b"typed\nat exit\n")
    assert warm.stderr.endswith(b"ValueError: the end\nnever flushed")


@pytest.mark.parametrize(
    ("ending", "status", "last_words"),
    [
        ("class Last:\n def __del__(self, write=os.write): write(2, b'bye')\nmcp.held = Last()\nexit(7)", 7, b"bye"),
        ("os.kill(os.getpid(), 2)", -signal.SIGINT, b"KeyboardInterrupt\n"),
    ],
)
async def test_a_python_program_exits_as_it_would_cold(ending, status, last_words):
    started_warm, done = await start("python-v1", {"a.py": f"import mcp, os\n{ending}"}, ["python", "a.py"])
    assert (started_warm, done.status) == (True, status)
    assert done.stderr.endswith(last_words)


@pytest.mark.parametrize(
    ("ending", "status"),
    [("throw new Error('the end');", 1), ("await new Promise(() => {});", 13)],
)
async def test_a_node_program_sees_the_same_and_ends_the_same(ending, status):
    files = {"app/main.js": NODE + ending, "package.json": '{"type": "module"}'}
    command = ["node", "main.js", "--flag"]
    started_warm, warm, cold = await start("node", files, command, times=2, env={"API_KEY": "鍵"}, cwd="app")
    assert (started_warm, warm.status) == (True, status)
    assert warm == cold


async def test_a_file_named_mcp_py_is_what_gets_imported():
    files = {"a.py": "import mcp", "mcp.py": "print('mine')"}
    assert await start("python-v1", files, ["python", "a.py"]) == (False, (0, b"mine\n", b""))


async def test_a_variable_that_the_sdk_reads_at_import_has_its_effect():
    env = {"OTEL_PROPAGATORS": "no-such-thing"}
    started_warm, done = await start("python", {"a.py": "import mcp"}, ["python", "a.py"], env=env)
    assert not started_warm
    assert b"no-such-thing" in done.stderr


@pytest.mark.parametrize(
    ("command", "env", "printed"),
    [
        (["node", "--title=mine", "a.mjs"], {}, b"mine\n"),
        (["node", "a.mjs"], {"NODE_OPTIONS": "--title=mine"}, b"mine\n"),
        (["node", "a.mjs"], {"PATH": "/nowhere"}, b""),
    ],
)
async def test_flags_and_variables_that_an_interpreter_reads_as_it_starts_have_their_effect(command, env, printed):
    started_warm, done = await start("node", {"a.mjs": "console.log(process.title)"}, command, env=env)
    assert (started_warm, done.stdout) == (False, printed)
