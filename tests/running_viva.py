"""The real `viva` command, serving on loopback."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

VIVA = Path(sys.executable).with_name("viva")
AS_A_BACKGROUND_JOB = ("sh", "-c", 'trap "" INT QUIT; exec "$@"', "sh")
"""A launcher that ignores these signals, as a shell does for a command that ends in `&`."""


class RunningViva:
    program = VIVA
    launcher = ()
    """A command to start it through, which must exec it."""
    stderr = None

    def __init__(self, data_dir, *arguments, **environment):
        self.data_dir = data_dir
        self.arguments = arguments
        self.environment = environment
        self.port = 0
        self.process = None

    def start(self):
        """Later starts take the same port, so that open pages find the site again."""
        arguments = ["--no-browser", "--data-dir", self.data_dir, "--port", str(self.port), *self.arguments]
        self.process = self.open_process(arguments, os.environ | self.environment)
        for line in self.process.stdout:
            if found := re.search(r"(https?://127\.0\.0\.1:(\d+))\S*", line):
                self.link, self.url, self.port = found[0], found[1], int(found[2])
                return self
            if "worker is ready" in line:
                return self
        raise AssertionError("Viva ended before it was ready")

    def open_process(self, arguments, environment):
        command = [*self.launcher, self.program, *arguments]
        return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=self.stderr, encoding="utf-8", env=environment)

    def stop(self, how=signal.SIGINT):
        self.process.send_signal(how)
        with closing(self.process.stdout):
            try:
                return self.process.wait(timeout=20)
            finally:
                self.process.kill()  # One that would not stop must not outlive the test.

    def restart(self, how=signal.SIGINT):
        self.stop(how)
        self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, error, *_):
        was_running = self.process.poll() is None
        status = self.stop()
        assert error or not was_running or status == 0, f"Viva ended with status {status}"


def wait_until(condition, seconds=300):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "It never happened"
        time.sleep(0.1)
