"""The entry point: reads the flags, runs the command and turns bad input into one line."""

import errno
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper

from game.cli.terminal import complain
from game.engine.errors import BadInput

BAD_INPUT = 2
_FAILED, _INTERRUPTED = 1, 130
_OUTPUT_FAULTS = (errno.EPIPE, errno.ENOSPC, errno.EBADF, errno.EFBIG)


def main(argv: Sequence[str] | None = None) -> int:
    """Run `rumpus` with the given arguments, or the process's own, and give its exit status."""
    from game.cli.flags import parse

    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        flags = parse(sys.argv[1:] if argv is None else argv)
        if isinstance(sys.stdout, TextIOWrapper):
            # JSON is UTF-8 whatever the code page, and a name never stops a table being printed.
            encoding = "utf-8" if getattr(flags, "json", False) else None
            sys.stdout.reconfigure(encoding=encoding, errors="replace")
        # Only the module of the chosen command is imported, so that each starts quickly.
        module, command = flags.run
        status: int | None = getattr(import_module(f"game.cli.{module}"), command)(flags)
        print(end="", flush=True)
        return status or 0
    except BadInput as problem:
        complain(str(problem))
        return BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception as error:
        return _failed(error)


def _failed(error: Exception) -> int:
    from game.engine.crash_report import Crashed

    if isinstance(error, OSError) and error.errno in _OUTPUT_FAULTS and not error.filename:
        # Python would try the output again at exit, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            # The reader, such as `head`, has had enough.
            return 0
        complain(f"cannot write the output: {error.strerror}")
    else:
        complain(str(error if isinstance(error, Crashed) else Crashed(error)))
    return _FAILED
