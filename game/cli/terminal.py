"""Writing to the terminal."""

import sys


def complain(message: str) -> None:
    line = "".join(c if c.isprintable() else " " for c in message)
    print(f"rumpus: {line[:600]}", file=sys.stderr)
