"""The `viva` command, forked from a process that has done its imports, which saves seconds at each start.

It is still a process of its own, which runs the command's `main`. To test or time the start itself, use RunningViva.
"""

import multiprocessing
import os
import signal
import subprocess
import sys
from multiprocessing.connection import Connection

from tests.running_viva import RunningViva

_FORK_SERVER = multiprocessing.get_context("forkserver")
_FORK_SERVER.set_forkserver_preload(["tests.preloaded_viva"])


class ForkedViva(RunningViva):
    def open_process(self, arguments, environment):
        assert not self.launcher, "Only RunningViva can start through a launcher"
        return _ForkedProcess(arguments, environment, self.stderr.fileno() if self.stderr else 2)


class _ForkedProcess:
    """The part of Popen's interface that tests use."""

    def __init__(self, arguments, environment, stderr):
        reading, writing = os.pipe()
        self.stdout = os.fdopen(reading, encoding="utf-8")
        # A Connection carries its file descriptor to the new process.
        with Connection(writing) as stdout, Connection(os.dup(stderr)) as errors:
            self._process = _FORK_SERVER.Process(target=_run_viva, args=(arguments, environment, stdout, errors))
            self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired("viva", timeout)
        return self.poll()

    def send_signal(self, how):
        if self.poll() is None:
            os.kill(self.pid, how)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def _run_viva(arguments, environment, stdout, stderr):
    from app.launcher import main

    for number, stream in enumerate([stdout, stderr], 1):
        with stream:
            os.dup2(stream.fileno(), number)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["viva", *map(str, arguments)]
    main()
