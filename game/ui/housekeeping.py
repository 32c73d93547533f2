"""Keeping the interpreter's pauses out of play, and its memory level over days."""

import ctypes
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_RARELY = 1000


@contextmanager
def smooth_frames() -> Iterator[None]:
    """A full garbage collection takes longer than a frame, so leave those to `sweep`.

    A background thread may also hold the GIL for only 1 ms instead of 5.
    """
    thresholds, interval = gc.get_threshold(), sys.getswitchinterval()
    gc.set_threshold(thresholds[0], thresholds[1], _RARELY)
    sys.setswitchinterval(0.001)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
        sys.setswitchinterval(interval)


def sweep() -> None:
    gc.collect()
    # glibc would otherwise keep about 100 MB of freed surfaces for itself.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
