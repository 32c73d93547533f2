"""Runs the kiosk in a process of its own, and starts it again if it crashes or hangs."""

import logging
import multiprocessing
import signal
import time
import traceback
from collections.abc import Callable, Iterable
from contextlib import suppress
from enum import Enum
from logging.handlers import RotatingFileHandler
from multiprocessing.connection import Connection
from pathlib import Path

from game.engine.errors import BadInput

Show = Callable[[Callable[[], bool]], bool]
"""Runs the show, calling its argument every frame and stopping when that gives False.

It returns whether staff asked for a restart.
"""

HANG_SECONDS = 3.0
START_SECONDS = 30.0
LOG_BYTES = 250_000
_BEAT_SECONDS = 0.25
_STEADY_SECONDS = 120.0
_LONGEST_WAIT = 60.0


class _Wish(Enum):
    EXIT = "exit"
    RESTART = "restart"


_Outcome = _Wish | BadInput | str
"""How a show ended: as someone wished, refusing to start, or with the trouble described."""


def back_off(failures_in_a_row: int) -> float:
    """Seconds to wait before starting again: none at first, then 1, 2, 4 and so on."""
    return min(_LONGEST_WAIT, 2.0 ** min(failures_in_a_row - 2, 10)) if failures_in_a_row > 1 else 0


def open_log(path: Path) -> logging.Logger:
    """A log of two files of bounded size. On a read-only disk the show goes on without one."""
    log = logging.Logger("kiosk")
    handler: logging.Handler = logging.StreamHandler()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(path, maxBytes=LOG_BYTES, backupCount=1, encoding="utf-8")
    handler.setFormatter(logging.Formatter("%(asctime)s %(message).4000s"))
    log.addHandler(handler)
    return log


class _StopSignals:
    """Notes SIGTERM and Ctrl+C. SDL leaves alone a signal that already has a handler."""

    def __init__(self) -> None:
        self.heard = False
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, self._hear)

    def _hear(self, *_: object) -> None:
        self.heard = True


def supervise(shows: Iterable[Show], log: logging.Logger) -> None:
    """Take the next show for each start. Return once one ends of its own accord, or on SIGTERM."""
    stop = _StopSignals()
    failures = 0
    for starts, show in enumerate(shows):
        started = time.monotonic()
        outcome = _run_once(show, log, stop)
        if outcome is _Wish.EXIT:
            break
        if outcome is _Wish.RESTART:
            failures = 0
            log.info("staff asked for a restart")
            continue
        if isinstance(outcome, BadInput) and not starts:
            log.error("cannot start: %s", outcome)
            raise outcome
        failures = 1 if time.monotonic() - started > _STEADY_SECONDS else failures + 1
        log.error("%s; starting again in %g s", outcome, back_off(failures))
        resume = time.monotonic() + back_off(failures)
        while time.monotonic() < resume and not stop.heard:
            time.sleep(0.1)
        if stop.heard:
            break
    log.info("stopped")


def _run_once(show: Show, log: logging.Logger, stop: _StopSignals) -> _Outcome:
    context = multiprocessing.get_context("spawn")
    hearing, telling = context.Pipe(duplex=False)
    child = context.Process(target=_attend, args=(show, telling))
    child.start()
    telling.close()
    showing = False
    outcome: _Outcome | None = None
    deadline = time.monotonic() + START_SECONDS
    with hearing, suppress(EOFError):
        while not stop.heard:
            if hearing.poll(0.1):
                outcome = hearing.recv()
                if not showing and outcome is None:
                    showing = True
                    log.info("process %s is showing", child.pid)
                deadline = time.monotonic() + HANG_SECONDS
            elif time.monotonic() > deadline:
                outcome = outcome or "hung"
                child.kill()
                break
        else:
            child.terminate()
    child.join(HANG_SECONDS)
    child.kill()
    child.join()
    return _Wish.EXIT if stop.heard else outcome or f"ended with status {child.exitcode}"


def _attend(show: Show, supervisor: Connection) -> None:
    stop = _StopSignals()
    last_beat = 0.0

    def carry_on() -> bool:
        nonlocal last_beat
        if time.monotonic() - last_beat > _BEAT_SECONDS:
            last_beat = time.monotonic()
            try:
                supervisor.send(None)
            except OSError:
                return False
        return not stop.heard

    try:
        wish = _Wish.RESTART if show(carry_on) else _Wish.EXIT
        outcome: _Outcome = "the show was stopped by a signal" if stop.heard else wish
    except BadInput as problem:
        outcome = f"failed: {problem}" if last_beat else problem
    except Exception:
        outcome = f"crashed\n{traceback.format_exc(limit=-12)}"
    with suppress(OSError):
        supervisor.send(outcome)
