"""What a sandbox may use, and the gauge that reads what it does use."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

MB = 1024 * 1024

LimitName = Literal["time", "memory", "processes", "disk", "output"]


@dataclass(frozen=True)
class Limits:
    """What all of a sandbox's processes may use together. Without confinement only `seconds` and `output` apply."""

    seconds: float | None = 30
    memory: int = 512 * MB
    processes: int = 128  # threads count
    disk: int = 64 * MB
    files: int = 10_000
    output: int | None = 4 * MB


_MEMORY = re.compile(rb"^(?:RssAnon|RssShmem|VmSwap|VmPTE):\s+(\d+) kB", re.MULTILINE)
_SHARE = re.compile(rb"^(?:Pss_Anon|Pss_Shmem|SwapPss):\s+(\d+) kB", re.MULTILINE)
_THREADS = re.compile(rb"^Threads:\s+(\d+)", re.MULTILINE)
_SESSION_NICENESS = re.compile(rb" nice (-?\d+)")
_LISTENING = re.compile(rb"^ *\d+: \w+:(\w+) \w+:\w+ 0A ", re.MULTILINE)


def _total(field: re.Pattern[bytes], statuses: list[bytes]) -> int:
    return sum(int(value) for status in statuses for value in field.findall(status))


class Gauge:
    """Reads a sandbox's use from outside, through descriptors of its /proc and its writable file systems.

    They were opened before any sandboxed code ran, so no path that such code made is ever followed.
    """

    def __init__(self, proc: int, *disks: int) -> None:
        self._proc = proc
        self._disks = disks

    def exceeded(self, limits: Limits) -> LimitName | None:
        pids = self._pids()
        statuses = [self._status(pid) for pid in pids]
        # The quick sum counts a page once for each fork that shares it, so the slow one has the last word.
        if _total(_MEMORY, statuses) * 1024 > limits.memory and sum(map(self._share, pids)) * 1024 > limits.memory:
            return "memory"
        if _total(_THREADS, statuses) >= limits.processes:
            return "processes"
        disks = [os.fstatvfs(disk) for disk in self._disks]
        size = sum((disk.f_blocks - disk.f_bfree) * disk.f_frsize for disk in disks)
        files = sum(disk.f_files - disk.f_ffree for disk in disks)
        return "disk" if size >= limits.disk or files > limits.files else None

    def lower_sessions(self, niceness: int) -> None:
        """Give each session of the sandbox this niceness.

        With autogrouping, Linux shares the processor between sessions first, and a new one starts at niceness 0
        whatever its processes have. It lets ordinary users change ten a second, so a refusal waits for the next call.
        """
        for path in (f"{pid}/autogroup" for pid in self._pids()):
            if (now := _SESSION_NICENESS.search(self._read(path))) and int(now[1]) < niceness:
                with suppress(OSError), open(path, "wb", buffering=0, opener=self._open) as file:
                    file.write(b"%d" % niceness)

    def ports(self) -> set[int]:
        return {int(port, 16) for port in _LISTENING.findall(self._read("1/net/tcp") + self._read("1/net/tcp6"))}

    def close(self) -> None:
        for descriptor in (self._proc, *self._disks):
            os.close(descriptor)

    def _pids(self) -> list[str]:
        return [pid for pid in self._list(".") if pid.isdigit() and pid != "1"]

    def _status(self, pid: str) -> bytes:
        status = self._read(f"{pid}/status")
        if _MEMORY.search(status):
            return status
        # The first thread has exited, and any other speaks for the memory that they share.
        others = (self._read(f"{pid}/task/{tid}/status") for tid in self._list(f"{pid}/task"))
        return next(filter(_MEMORY.search, others), status)

    def _share(self, pid: str) -> int:
        """Return a process's share of memory in kB. One that hides its mappings is charged in full."""
        return _total(_SHARE, [self._read(f"{pid}/smaps_rollup")]) or _total(_MEMORY, [self._status(pid)])

    def _open(self, path: str, flags: int = os.O_RDONLY) -> int:
        return os.open(path, flags, dir_fd=self._proc)

    def _read(self, path: str) -> bytes:
        """Read a file of /proc, or return nothing if its process has just ended."""
        with suppress(OSError), open(path, "rb", buffering=0, opener=self._open) as file:
            return file.readall()
        return b""

    def _list(self, path: str) -> list[str]:
        with suppress(OSError):
            folder = self._open(path)
            try:
                return os.listdir(folder)  # noqa: PTH208 (a Path cannot hold a descriptor)
            finally:
                os.close(folder)
        return []
