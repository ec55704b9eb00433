"""The system calls that sandboxed code is denied, as the classic BPF program that bubblewrap loads."""

import errno
import socket
import struct

MACHINES = ("x86_64", "aarch64")

# Each pair of numbers is in the order of MACHINES.
_AUDIT_ARCH = (0xC000003E, 0xC00000B7)
_SOCKET = (41, 198)
_DENIED = {
    # Memory that belongs to no process, which the watchdog would not see.
    "memfd_create": (319, 279),
    "memfd_secret": (447, 447),
    "shmget": (29, 194),
    "semget": (64, 190),
    "msgget": (68, 186),
    "mq_open": (240, 180),
    # Reaching into another process.
    "ptrace": (101, 117),
    "process_vm_readv": (310, 270),
    "process_vm_writev": (311, 271),
    "pidfd_getfd": (438, 438),
    # Parts of the kernel that no namespace divides, or that no MCP program needs.
    "add_key": (248, 217),
    "request_key": (249, 218),
    "keyctl": (250, 219),
    "syslog": (103, 116),
    "bpf": (321, 280),
    "perf_event_open": (298, 241),
    "userfaultfd": (323, 282),
    "io_uring_setup": (425, 425),
    "mount": (165, 40),
    "unshare": (272, 97),
    "setns": (308, 268),
}
# The network namespace confines these families. It does not confine others, such as AF_VSOCK.
_AF_NETLINK = 16
_FAMILIES = (socket.AF_UNIX, socket.AF_INET, socket.AF_INET6, _AF_NETLINK)

_LOAD, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x15, 0x35, 0x06
_NUMBER, _ARCH, _FIRST_ARGUMENT = 0, 4, 16  # offsets in struct seccomp_data
_ALLOW, _FAIL, _KILL = 0x7FFF0000, 0x00050000, 0x80000000
_X32_CALLS = 0x40000000


def _step(operation: int, value: int, *, skip_if_true: int = 0, skip_if_false: int = 0) -> bytes:
    return struct.pack("HBBI", operation, skip_if_true, skip_if_false, value)


def _when(test: int, value: int, outcome: int) -> bytes:
    return _step(test, value, skip_if_false=1) + _step(_RETURN, outcome)


def _unless_equal(value: int, outcome: int) -> bytes:
    return _step(_IF_EQUAL, value, skip_if_true=1) + _step(_RETURN, outcome)


def program(machine: str) -> bytes:
    column = MACHINES.index(machine)
    absent = _FAIL | errno.ENOSYS  # libraries fall back gracefully from a call that seems not to exist
    return b"".join(
        [
            _step(_LOAD, _ARCH),
            _unless_equal(_AUDIT_ARCH[column], _KILL),
            _step(_LOAD, _NUMBER),
            _when(_IF_AT_LEAST, _X32_CALLS, absent),
            *(_when(_IF_EQUAL, numbers[column], absent) for numbers in _DENIED.values()),
            _unless_equal(_SOCKET[column], _ALLOW),
            _step(_LOAD, _FIRST_ARGUMENT),
            *(_when(_IF_EQUAL, family, _ALLOW) for family in _FAMILIES),
            _step(_RETURN, _FAIL | errno.EAFNOSUPPORT),
        ]
    )
