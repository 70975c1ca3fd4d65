"""The Linux calls that Python's `os` lacks."""

import ctypes
import os
import struct

libc = ctypes.CDLL(None, use_errno=True)

_PR_SET_NO_NEW_PRIVS = 38
_CAPABILITY_HEADER = struct.pack("Ii", 0x20080522, 0)
_CAP_DAC_READ_SEARCH = 1 << 2


def checked(result: int) -> int:
    """Returns a C call's result, or raises the error that a negative one stands for."""
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def gain_no_privileges() -> None:
    checked(libc.prctl(_PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))


def give_up_privileges() -> None:
    """Drops all of root's powers but reading others' folders, where its Python may be."""
    gain_no_privileges()
    held = (ctypes.c_uint32 * 6)()
    checked(libc.capget(_CAPABILITY_HEADER, held))
    kept = held[0] & _CAP_DAC_READ_SEARCH
    checked(libc.capset(_CAPABILITY_HEADER, struct.pack("6I", kept, kept, 0, 0, 0, 0)))
