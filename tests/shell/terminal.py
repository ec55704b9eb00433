"""A person's terminal: a pseudo-terminal on which a test types."""

import os
import re
import shutil
import subprocess
import termios
import threading
from contextlib import suppress
from functools import partial

from app.settings import Settings
from app.workbench.evidence.recorder import plain

PATIENCE = 300
PROMPT = r"\] (?:\(\S+\) )?mine\$ $"
"""The end of the prompt that the home folder's settings ask for, after Viva's badge and any venv's name."""
_SETTINGS = {
    ".bashrc": "PS1='mine$ '\nHISTCONTROL=ignoreboth\nalias greet='echo hello from my settings'\n",
    ".zshrc": "PS1='mine$ '\nalias greet='echo hello from my settings'\n",
}


def home_in(folder):
    """Makes a home folder with settings of its own, and returns an empty project folder inside it."""
    (project := folder / "home" / "project").mkdir(parents=True)
    for name, text in _SETTINGS.items():
        (project.parent / name).write_text(text, "utf-8")
    return project


class OwnTerminal:
    def __init__(self, command, folder, shell="bash", **environment):
        self.master, self.slave = os.openpty()
        termios.tcsetwinsize(self.master, (30, 100))
        self.settings_before = termios.tcgetattr(self.slave)
        self.raw = b""
        self._seen = 0
        self._news = threading.Condition()
        home = next(each for each in (folder, *folder.parents) if each.name == "home")
        program = shutil.which(shell)
        assert program, f"{shell} is not installed"
        env = {name: value for name, value in os.environ.items() if name != "ZDOTDIR"}
        env |= {"HOME": str(home), "SHELL": program, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
        env |= {"VIVA_CACHE_DIR": str(Settings().cache_dir)} | environment
        self.process = subprocess.Popen(command, cwd=folder, env=env, preexec_fn=partial(os.login_tty, self.slave))
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        with suppress(OSError):
            while chunk := os.read(self.master, 65536):
                with self._news:
                    self.raw += chunk
                    self._news.notify_all()

    @property
    def screen(self):
        return plain(self.raw.decode(errors="replace"))

    def see(self, pattern):
        """Waits for new output that matches, and returns all of it since the last call."""
        with self._news:
            found = self._news.wait_for(lambda: re.compile(pattern).search(self.screen, self._seen), PATIENCE)
            assert found, f"{pattern} never showed in:\n{self.screen[self._seen :]}"
            start, self._seen = self._seen, found.end()
            return self.screen[start : found.end()]

    def press(self, keys):
        os.write(self.master, keys.encode())

    def type(self, text):
        """Presses each key once the one before has shown, as a person does."""
        for key in text:
            before = len(self.raw)
            self.press(key)
            with self._news:
                assert self._news.wait_for(lambda before=before: len(self.raw) > before, PATIENCE)

    def paste(self, text):
        self.press(f"\x1b[200~{text}\x1b[201~")

    def enter(self, line=""):
        self.type(line)
        self._seen = len(self.screen)
        self.press("\r")

    def run(self, line=""):
        """Types a command, and returns what showed up to the next prompt."""
        self.enter(line)
        return self.see(rf"\n(?s:.*){PROMPT}")

    def agree(self):
        """Returns what was said before the recording began."""
        said = self.see(r"\[Y/n\] ")
        self.enter()
        return said + self.see(PROMPT)

    def leave(self):
        self.enter("exit")
        return self.process.wait(PATIENCE)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(PATIENCE)
        os.close(self.slave)
        self._reader.join(5)
        os.close(self.master)
