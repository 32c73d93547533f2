"""Keeping the interpreter's pauses out of play, and its memory level over days."""

import ctypes
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_OFTEN, _RARELY = 2, 4000
_GLIBC = ctypes.CDLL(None) if sys.platform == "linux" else None
_M_TRIM_THRESHOLD, _M_TOP_PAD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -2, -3, -8
_LARGE_SURFACE_BYTES = 4_000_000
_WARM_BLOCKS, _WARM_BLOCK_BYTES = 3, 3_000_000


@contextmanager
def smooth_frames() -> Iterator[None]:
    """A full garbage collection takes longer than a frame, so leave those to `sweep`.

    The middling ones come more often, so that each is short.
    A background thread may also hold the GIL for only 1 ms instead of 5.
    """
    thresholds, interval = gc.get_threshold(), sys.getswitchinterval()
    gc.set_threshold(thresholds[0], _OFTEN, _RARELY)
    sys.setswitchinterval(0.001)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
        sys.setswitchinterval(interval)


def tune_heap() -> None:
    """Before any thread starts. Left to itself, glibc keeps over 100 MB of freed surfaces."""
    _glibc("mallopt", _M_ARENA_MAX, 1)
    _glibc("mallopt", _M_MMAP_THRESHOLD, _LARGE_SURFACE_BYTES)
    _glibc("mallopt", _M_TRIM_THRESHOLD, 4 * _LARGE_SURFACE_BYTES)
    _glibc("mallopt", _M_TOP_PAD, _WARM_BLOCKS * _WARM_BLOCK_BYTES)


def warm_heap() -> None:
    """New memory is slow at its first touch, above all on a virtual machine. Touch some ahead.

    It is for a background thread: these calls let go of the GIL, and glibc keeps what they free.
    """
    if malloc := getattr(_GLIBC, "malloc", None):
        malloc.restype = ctypes.c_void_p
        blocks = [ctypes.c_void_p(malloc(_WARM_BLOCK_BYTES)) for _ in range(_WARM_BLOCKS)]
        for block in filter(None, blocks):
            ctypes.memset(block, 0, _WARM_BLOCK_BYTES)
        for block in blocks:
            _glibc("free", block)


def sweep() -> None:
    gc.collect()
    give_back()


def give_back() -> None:
    """Return what has been freed to the system."""
    _glibc("malloc_trim", 0)


def _glibc(function: str, *arguments: object) -> None:
    """Elsewhere this does nothing."""
    if call := getattr(_GLIBC, function, None):
        call(*arguments)
