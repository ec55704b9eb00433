"""The first process of a sandbox. It does what Viva asks over one socket, and ends everything when that closes.

Confined, it is process 1: sandboxed code cannot signal it, and when it exits the kernel kills the rest.
Every check waits for it to start, so it imports little and uses the C modules under `socket` and `signal`.
"""

# pathlib is slow to import too.
# ruff: noqa: PTH103, PTH105, PTH108, PTH112, PTH113, PTH114, PTH120, PTH123, PTH211

import _signal  # type: ignore[import-not-found]
import _socket
import errno
import marshal
import os
import resource
import select
import struct
import sys

REQUEST = struct.Struct("II")  # ticket, size of the marshalled (name, arguments) that follows
REPLY = struct.Struct("Iii")  # ticket, errno, value
MAX_DESCRIPTORS = 32
# A sandbox gets a sixth of the site's share of a busy core, so two on one core slow a page by a third.
# With much less, a sound program would miss its deadlines.
NICENESS = 8

_PR_SET_DUMPABLE, _PR_SET_CHILD_SUBREAPER = 4, 36

Result = tuple[int, list[int]]  # a value, and descriptors to hand out


def rights(descriptors: list[int]) -> list[tuple[int, int, bytes]]:
    """Descriptors, as ancillary data to send."""
    packed = struct.pack(f"{len(descriptors)}i", *descriptors)
    return [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, packed)] if descriptors else []


def numbers(ancillary: list[tuple[int, int, bytes]], kind: int) -> list[int]:
    """The integers of one kind in ancillary data that was received."""
    return [number for _, found, data in ancillary if found == kind for number in memoryview(data).cast("i")]


def _holds(path: str, content: bytes) -> bool:
    try:
        with open(path, "rb", opener=lambda name, flags: os.open(name, flags | os.O_NONBLOCK)) as file:
            return file.read(len(content) + 1) == content
    except OSError:
        return False


class Supervisor:
    def __init__(self, control: _socket.socket) -> None:
        self.control = control
        self.exit_tickets: dict[int, int] = {}
        self.received: list[int] = []

    def serve(self, gauged: list[str]) -> None:
        woken, wake = os.pipe()
        os.set_blocking(wake, False)
        _signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
        _signal.signal(_signal.SIGCHLD, lambda *_: None)
        _signal.signal(_signal.SIGINT, _signal.SIG_DFL)
        self.reply(0, 0, 0, [os.open(path, os.O_RDONLY) for path in gauged])
        while True:
            ready, _, _ = select.select([self.control.fileno(), woken], [], [])
            if woken in ready:
                os.read(woken, 4096)
                self.reap()
            else:
                self.answer()

    def answer(self) -> None:
        space = _socket.CMSG_SPACE(4 * MAX_DESCRIPTORS)
        header, ancillary, _, _ = self.control.recvmsg(REQUEST.size, space)
        self.received = numbers(ancillary, _socket.SCM_RIGHTS)
        ticket, size = REQUEST.unpack(header + self.read(REQUEST.size - len(header)))
        name, arguments = marshal.loads(self.read(size))
        try:
            value, descriptors = getattr(self, name)(*arguments)
        except OSError as error:
            self.reply(ticket, error.errno or errno.EIO, 0, [])
        else:
            self.reply(ticket, 0, value, descriptors)
        for descriptor in self.received:
            os.close(descriptor)

    def read(self, size: int) -> bytearray:
        data = bytearray()
        while len(data) < size:
            if not (chunk := self.control.recv(min(size - len(data), 1 << 20))):
                raise ConnectionResetError
            data += chunk
        return data

    def reply(self, ticket: int, error: int, value: int, descriptors: list[int]) -> None:
        self.control.sendmsg([REPLY.pack(ticket, error, value)], rights(descriptors))
        for descriptor in descriptors:
            os.close(descriptor)

    def reap(self) -> None:
        while True:
            try:
                pid, status = os.waitpid(-1, os.WNOHANG)
            except ChildProcessError:
                return
            if not pid:
                return
            if pid in self.exit_tickets:
                self.reply(self.exit_tickets.pop(pid), 0, os.waitstatus_to_exitcode(status), [])

    def ping(self) -> Result:
        return 0, []

    def put(
        self, files: dict[str, bytes], links: dict[str, str], executable: list[str], replacing: dict[str, bytes]
    ) -> Result:
        for path in [*files, *links]:
            folder = os.path.dirname(path)
            os.makedirs(folder, exist_ok=True)
            # Renaming into place shows no reader half a file, and never blocks on a FIFO of that name.
            draft = f"{folder}/.viva-{os.urandom(8).hex()}"
            try:
                if path in links:
                    os.symlink(links[path], draft)
                else:
                    with open(draft, "xb") as file:
                        file.write(files[path])
                        if path in executable or (os.path.isfile(path) and os.access(path, os.X_OK)):
                            os.fchmod(file.fileno(), 0o755)
                if path in replacing and not _holds(path, replacing[path]):
                    raise OSError(errno.ESTALE, path)
                os.replace(draft, path)
            finally:
                if os.path.lexists(draft):
                    os.unlink(draft)
        return 0, []

    def make_folder(self, path: str) -> Result:
        os.makedirs(path)
        return 0, []

    def rename(self, old: str, new: str) -> Result:
        os.lstat(old)
        if os.path.lexists(new):
            raise OSError(errno.EEXIST, new)
        os.makedirs(os.path.dirname(new), exist_ok=True)
        os.replace(old, new)
        return 0, []

    def delete(self, path: str) -> Result:
        import shutil

        if os.path.isdir(path) and not os.path.islink(path):
            shutil.rmtree(path)
        else:
            os.unlink(path)
        return 0, []

    def socket(self, family: int, listen_on: str | tuple[str, int] | None) -> Result:
        """Make a socket for Viva. It keeps the network that it was made in, so it reaches the sandbox's loopback."""
        made = _socket.socket(family, _socket.SOCK_STREAM)
        if listen_on is not None:
            made.bind(listen_on)
            made.listen()
        return 0, [made.detach()]

    def spawn(
        self,
        exit_ticket: int,
        command: list[str],
        env: dict[str, str],
        cwd: str,
        extra: list[int],
        rlimits: dict[int, int],
        terminal: bool,
    ) -> Result:
        # Made here, they belong to the sandbox's user, who can then open /dev/stderr.
        if terminal:
            master, slave = os.openpty()
            ours, theirs = [master], [slave] * 3
        else:
            stdin, stdout, stderr = os.pipe(), os.pipe(), os.pipe()
            ours, theirs = [stdin[1], stdout[0], stderr[0]], [stdin[0], stdout[1], stderr[1]]
        pid = os.fork()
        if not pid:
            try:
                _arrange(dict(zip([0, 1, 2, *extra], theirs + self.received, strict=True)), rlimits, terminal)
                os.chdir(cwd)
                os.execvpe(command[0], command, env)
            except (OSError, ValueError) as error:
                os.write(2, os.fsencode(f"{command[0]}: {getattr(error, 'strerror', error)}\n"))
            finally:
                os._exit(127)
        for descriptor in set(theirs):
            os.close(descriptor)
        self.exit_tickets[pid] = exit_ticket
        return pid, ours

    def kill(self, pid: int) -> Result:
        if pid in self.exit_tickets:
            os.kill(pid, _signal.SIGKILL)  # it may not have made its group yet
            os.killpg(pid, _signal.SIGKILL)
        return 0, []


def _arrange(descriptors: dict[int, int], rlimits: dict[int, int], terminal: bool) -> None:
    """Give a forked child its session, descriptors, signals and limits."""
    os.setsid()
    spare = max(*descriptors, *descriptors.values()) + 1
    moved = {target: os.dup2(source, spare + n, False) for n, (target, source) in enumerate(descriptors.items())}
    for source in set(descriptors.values()):
        os.set_inheritable(source, False)
    for target, source in moved.items():
        os.dup2(source, target)
    if terminal:
        os.login_tty(os.dup(0))
    for signal in (_signal.SIGPIPE, _signal.SIGXFSZ, _signal.SIGHUP, _signal.SIGQUIT):
        _signal.signal(signal, _signal.SIG_DFL)
    for kind, wanted in rlimits.items():
        hard = resource.getrlimit(kind)[1]
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(kind, (allowed, allowed))


def _prctl(option: int, value: int) -> None:
    import ctypes

    if ctypes.CDLL(None).prctl(option, ctypes.c_ulong(value), 0, 0, 0):
        raise OSError(f"prctl({option}) failed")


def _clean_up(folder: str) -> None:
    """Kill the processes and remove the folder, which the kernel does not do without namespaces."""
    import contextlib
    import shutil

    import psutil

    while descendants := psutil.Process().children(recursive=True):
        for process in descendants:
            with contextlib.suppress(psutil.Error):
                process.kill()
        os.wait()
    shutil.rmtree(folder, ignore_errors=True)


def main(control: str, mode: str, *paths: str) -> None:
    os.set_inheritable(int(control), False)
    os.umask(0o022)
    os.nice(NICENESS)
    confined = mode == "confined"
    if confined:
        _prctl(_PR_SET_DUMPABLE, 0)  # closes /proc/1/mem and /proc/1/fd to sandboxed code
    elif sys.platform == "linux":
        _prctl(_PR_SET_CHILD_SUBREAPER, 1)  # orphans stay our descendants
    try:
        Supervisor(_socket.socket(fileno=int(control))).serve(list(paths) if confined else [])
    except ConnectionError:
        pass  # Viva has closed the socket, or died
    finally:
        if not confined:
            _clean_up(paths[0])


if __name__ == "__main__":
    main(*sys.argv[1:])
