"""Boards of one's own: TOML files that begin by naming their game, as in `game = "marathon"`."""

from pathlib import Path

from game.engine.errors import BadInput
from game.engine.files import blaming, read_toml


def game_of(path: Path) -> str | None:
    """As it is written. A file that names none is not a board. Raises BadInput."""
    with blaming(path):
        named = [value for key, value in read_toml(path).items() if key.lower() == "game"]
    return str(named[0]) if named else None


def own_boards(data_folder: Path) -> list[Path]:
    files = (data_folder / "boards").glob("[!.]*")
    return sorted(path for path in files if path.suffix.lower() == ".toml")


def named_game(path: Path) -> str | None:
    """None also for a file that cannot be read, which every game may then list as faulty."""
    try:
        return game_of(path)
    except BadInput:
        return None
