"""The two ways to start a supervisor: in bubblewrap, or in a temporary folder. Both lay out the same folders."""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path

from app.sandbox.confinement import seccomp
from app.sandbox.confinement.limits import Limits
from app.sandbox.confinement.privileges import as_nobody, reachable_by_nobody
from app.sandbox.confinement.start_failures import diagnose, unavailable
from app.sandbox.inside import supervisor
from app.sandbox.runtimes.interpreters import host_packages, host_python, interpreter_paths
from app.sandbox.runtimes.prepare import Runtime

_ISOLATION = (
    "--unshare-all --unshare-user --disable-userns --cap-drop ALL --new-session --as-pid-1 "
    "--uid 1000 --gid 1000 --hostname viva --chdir /"
)
_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache")
_OWNERS_FOLDERS = ("/usr/local", "/usr/src")
_ETC = {
    "/etc/passwd": b"you:x:1000:1000::/viva/home:/bin/bash\nnobody:x:65534:65534::/:/bin/false\n",
    "/etc/group": b"you:x:1000:\nnogroup:x:65534:\n",
    "/etc/hosts": b"127.0.0.1 localhost viva\n",
    "/etc/nsswitch.conf": b"passwd: files\ngroup: files\nhosts: files\n",
}


def _start(command: Sequence[str], descriptors: Sequence[int]) -> subprocess.Popen[bytes]:
    # The environment is empty because a process's first one stays readable in /proc.
    return subprocess.Popen(
        command,
        env={},
        cwd="/",
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        pass_fds=descriptors,
        start_new_session=True,
    )


class Confined:
    """Starts the supervisor in bubblewrap."""

    root = "/viva"
    tmp = "/tmp"

    def __init__(self, runtime: Runtime | None, helpers: Mapping[str, bytes], limits: Limits) -> None:
        if sys.platform != "linux" or platform.machine() not in seccomp.MACHINES:
            raise unavailable("unsupported-system")
        if not (bwrap := shutil.which("bwrap")):
            raise unavailable("no-bubblewrap")
        self.python = str(host_python())
        self._bwrap = Path(bwrap).resolve()
        self._host_packages = host_packages()  # now, since `start` may lose sight of an interpreter under /tmp
        self._runtime = runtime
        self._helpers = helpers
        self._limits = limits

    def start(self, control: int) -> subprocess.Popen[bytes]:
        """Start bubblewrap. Call it on a thread of its own: as root, it changes that thread's view of the files."""
        script = f"{self.root}/supervisor.py"
        writable = [f"{self.root}/work", f"{self.root}/home", self.tmp, "/dev/shm"]
        files = {
            **_ETC,
            script: Path(supervisor.__file__).read_bytes(),
            **{f"{self.root}/helpers/{name}": content for name, content in self._helpers.items()},
        }
        with ExitStack() as stack:
            descriptors = [control]

            def descriptor_of(content: bytes) -> str:
                file = stack.enter_context(tempfile.TemporaryFile())
                file.write(content)
                file.seek(0)
                descriptors.append(file.fileno())
                return str(file.fileno())

            options = [*_ISOLATION.split(), "--seccomp", descriptor_of(seccomp.program(platform.machine()))]
            options += [*_system_mounts(), "--proc", "/proc", "--dev", "/dev"]
            for folder in writable:
                options += ["--size", str(self._limits.disk), "--tmpfs", folder]
            for path, content in files.items():
                options += ["--perms", "0555", "--file", descriptor_of(content), path]
            launcher, mounts = self._borrow()
            options += mounts
            for folder in ("/dev", "/", *filter(os.path.isdir, _OWNERS_FOLDERS)):
                options += ["--remount-ro", folder]
            # Options travel by descriptor, so that no list of processes shows the host's paths.
            hidden = descriptor_of(b"".join(os.fsencode(option) + b"\0" for option in options))
            first = [self.python, "-I", "-S", script, str(control), "confined", "/proc", *writable]
            return _start([*launcher, "--args", hidden, "--", *first], descriptors)

    def _borrow(self) -> tuple[list[str], list[str]]:
        """The command that starts bubblewrap, and its options that mount the interpreters and the runtime."""
        # An interpreter goes at its own path, where it looks for its libraries.
        places = {str(part): part for part in interpreter_paths(host_python())}
        options = []
        if self._runtime:
            places |= {str(part): part for part in interpreter_paths(self._runtime.interpreter)}
            places[f"{self.root}/runtime"] = self._runtime.folder
            options += ["--symlink", "runtime/node_modules", f"{self.root}/node_modules"]
        launcher = [str(self._bwrap)]
        if os.geteuid() == 0:
            try:
                bwrap, *sources = reachable_by_nobody([self._bwrap, *places.values()])
                launcher = as_nobody(bwrap)
            except OSError as error:
                raise diagnose(str(error)) from error
            places = dict(zip(places, sources, strict=True))
        for place, source in places.items():
            options += ["--ro-bind", str(source), place]
        for folder in self._host_packages:
            options += ["--tmpfs", str(folder), "--remount-ro", str(folder)]
        return launcher, options


def _system_mounts() -> list[str]:
    options = []
    for path in map(Path, _SYSTEM):
        if path.is_symlink():
            options += ["--symlink", str(path.readlink()), str(path)]
        elif path.exists():
            options += ["--ro-bind", str(path), str(path)]
    for folder in filter(os.path.isdir, _OWNERS_FOLDERS):
        options += ["--tmpfs", folder]
    return options


class Unconfined:
    """Starts the supervisor in a temporary folder, with no confinement."""

    python = sys.executable

    def __init__(self, runtime: Runtime | None, helpers: Mapping[str, bytes]) -> None:
        root = Path(tempfile.mkdtemp(prefix="viva-")).resolve()  # the supervisor removes it
        self.root = str(root)
        self.tmp = str(root / "tmp")
        for name in ("work", "home", "tmp", "helpers"):
            (root / name).mkdir()
        for name, content in helpers.items():
            helper = root / "helpers" / name
            helper.parent.mkdir(parents=True, exist_ok=True)
            helper.write_bytes(content)
            helper.chmod(0o555)
        if runtime:
            (root / "runtime").symlink_to(runtime.folder)
            (root / "node_modules").symlink_to("runtime/node_modules")

    def start(self, control: int) -> subprocess.Popen[bytes]:
        return _start([self.python, "-I", supervisor.__file__, str(control), "unconfined", self.root], [control])
