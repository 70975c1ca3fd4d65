"""A seccomp filter that lets a Linux process compute and use files, and do nothing else.

Whatever is not listed fails: sockets, new processes, signals to others, chmod, locks and so on.
"""

import ctypes
import errno
import os
import struct

from mlkata.worker.confine.kernel import checked, libc

_MACHINES = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}
# fmt: off
# Each call's number on x86_64 and on aarch64.
_CALLS = dict(
    read=(0, 63), write=(1, 64), readv=(19, 65), writev=(20, 66), pread64=(17, 67),
    pwrite64=(18, 68), lseek=(8, 62), close=(3, 57), dup=(32, 23), dup2=(33, None), dup3=(292, 24),
    pipe=(22, None), pipe2=(293, 59), fsync=(74, 82), ftruncate=(77, 46), fcntl=(72, 25),
    ioctl=(16, 29), open=(2, None), openat=(257, 56), stat=(4, None), fstat=(5, 80),
    lstat=(6, None), newfstatat=(262, 79), statx=(332, 291), access=(21, None), faccessat=(269, 48),
    readlink=(89, None), readlinkat=(267, 78), getdents64=(217, 61), getcwd=(79, 17),
    chdir=(80, 49), fchdir=(81, 50), umask=(95, 166), mkdir=(83, None), mkdirat=(258, 34),
    rmdir=(84, None), unlink=(87, None), unlinkat=(263, 35), rename=(82, None), renameat=(264, 38),

    brk=(12, 214), mmap=(9, 222), munmap=(11, 215), mremap=(25, 216), mprotect=(10, 226),
    madvise=(28, 233), getrlimit=(97, 163), setrlimit=(160, 164), prlimit64=(302, 261),

    clone=(56, 220), futex=(202, 98), set_robust_list=(273, 99), rseq=(334, 293),
    sched_yield=(24, 124), sched_getaffinity=(204, 123), getcpu=(309, 168), exit=(60, 93),
    exit_group=(231, 94), kill=(62, 129), tgkill=(234, 131), tkill=(200, 130),
    rt_sigaction=(13, 134), rt_sigprocmask=(14, 135), rt_sigreturn=(15, 139),
    sigaltstack=(131, 132), restart_syscall=(219, 128),

    alarm=(37, None), setitimer=(38, 103), pause=(34, None), poll=(7, None), ppoll=(271, 73),
    select=(23, None), pselect6=(270, 72), nanosleep=(35, 101), clock_nanosleep=(230, 115),
    clock_gettime=(228, 113), clock_getres=(229, 114), gettimeofday=(96, 169), time=(201, None),
    times=(100, 153), getrusage=(98, 165),

    getpid=(39, 172), gettid=(186, 178), getppid=(110, 173), getuid=(102, 174), geteuid=(107, 175),
    getgid=(104, 176), getegid=(108, 177), getrandom=(318, 278), uname=(63, 160), sysinfo=(99, 179),
)
# fmt: on
_SOCKET = (41, 198)
_OWN_PID = 0x7A7A7A7A  # replaced in each worker
_WHOLE = 0xFFFFFFFF
_THREAD = 0x10000 | 0x400  # CLONE_THREAD, CLONE_FILES
# Before its third version, Landlock lets a file that is opened for reading be truncated.
_OPEN_MODES = (0o1003, [0, 1, 2, 0o1001, 0o1002])
# For these calls: an argument's place, a mask for it, and the values that may be left.
_ONLY = {
    "open": (1, *_OPEN_MODES),
    "openat": (2, *_OPEN_MODES),
    "clone": (0, _THREAD, [_THREAD]),
    "mmap": (3, 1, [0]),  # not MAP_SHARED, which escapes the limits on memory and on writes
    "kill": (0, _WHOLE, [_OWN_PID]),
    "tgkill": (0, _WHOLE, [_OWN_PID]),
    "tkill": (0, _WHOLE, [_OWN_PID]),
    "prlimit64": (0, _WHOLE, [0]),
    "fcntl": (1, _WHOLE, [0, 1, 2, 3, 4, 1030]),  # copies and flags; no locks, leases or signals
    "ioctl": (1, _WHOLE, [0x5401, 0x5421, 0x5450, 0x5451]),  # isatty, and the same flags
}
# Told that a newer call does not exist, the C library falls back on the older one.
_FIRST_NEWER_CALL = 424

_LOAD, _AND, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x54, 0x15, 0x35, 0x06
_NUMBER, _ARCHITECTURE, _ARGUMENTS = 0, 4, 16
_ALLOW, _FAIL = 0x7FFF0000, 0x00050000
_PR_SET_SECCOMP, _MODE_FILTER = 22, 2


def program(machine: str) -> bytes:
    """Returns the filter that allows only the listed calls."""
    column, architecture = _MACHINES[machine]
    numbers = {name: n for name, both in _CALLS.items() if (n := both[column]) is not None}
    steps = _older_calls_only(architecture)
    for name, (place, mask, values) in _ONLY.items():
        if name in numbers:
            test = [_step(_LOAD, _ARGUMENTS + 8 * place), _step(_AND, mask), *_one_of(values)]
            steps += [_step(_IF_EQUAL, numbers.pop(name), else_skip=len(test)), *test]
    return b"".join([*steps, *_one_of(list(numbers.values()))])


def offline_program(machine: str) -> bytes:
    """Returns a filter that refuses `socket` and the newer calls, such as io_uring's."""
    column, architecture = _MACHINES[machine]
    steps = [
        *_older_calls_only(architecture),
        _step(_IF_EQUAL, _SOCKET[column], else_skip=1),
        _step(_RETURN, _FAIL | errno.EPERM),
        _step(_RETURN, _ALLOW),
    ]
    return b"".join(steps)


def enforce(steps: bytes) -> None:
    """Applies a filter to this process for good."""
    own = steps.replace(struct.pack("I", _OWN_PID), struct.pack("I", os.getpid()))
    buffer = ctypes.create_string_buffer(own)
    described = struct.pack("HP", len(own) // 8, ctypes.addressof(buffer))
    checked(libc.prctl(_PR_SET_SECCOMP, _MODE_FILTER, described, 0, 0))


def _older_calls_only(architecture: int) -> list[bytes]:
    """Returns steps that refuse other architectures and newer calls, and load the number."""
    return [
        _step(_LOAD, _ARCHITECTURE),
        _step(_IF_EQUAL, architecture, then_skip=1),
        _step(_RETURN, _FAIL | errno.ENOSYS),
        _step(_LOAD, _NUMBER),
        _step(_IF_AT_LEAST, _FIRST_NEWER_CALL, else_skip=1),
        _step(_RETURN, _FAIL | errno.ENOSYS),
    ]


def _one_of(values: list[int]) -> list[bytes]:
    """Returns steps that allow the call if the loaded value is one of these, and else refuse it."""
    tests = [_step(_IF_EQUAL, value, len(values) - i) for i, value in enumerate(values)]
    return [*tests, _step(_RETURN, _FAIL | errno.EPERM), _step(_RETURN, _ALLOW)]


def _step(code: int, value: int, then_skip: int = 0, else_skip: int = 0) -> bytes:
    return struct.pack("HBBI", code, then_skip, else_skip, value)
