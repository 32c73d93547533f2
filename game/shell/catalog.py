"""The games on the shelf: each folder of assets/ that has an about.toml, and any that are added.

A game's code is imported only when it is wanted, which keeps the launch quick.
"""

import math
from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.engine.errors import BadInput
from game.engine.files import ASSETS
from game.engine.listing import Listing, Toy
from game.engine.rules import AnyGame

if TYPE_CHECKING:
    from game.engine.data_folder import DataFolder
    from game.engine.household import Player
    from game.ui.app import App
    from game.ui.game_screen import GameScreen
    from game.ui.scene import Scene
    from game.ui.shell_links import Library, ToyRecord, ToyVisit


@cache
def _listings() -> dict[str, Listing]:
    found = (Listing(path.parent) for path in ASSETS.glob("*/about.toml"))
    in_order = sorted(found, key=lambda each: each.about.shelf_place or math.inf)
    return {each.about.name: each for each in in_order}


def add(folder: Path) -> None:
    added = Listing(folder)
    _listings()[added.about.name] = added


def remove(name: str) -> None:
    del _listings()[name]


def names() -> tuple[str, ...]:
    """Of the boxes on the shelf."""
    return tuple(name for name, each in _listings().items() if each.about.shelf_place)


def playable() -> tuple[str, ...]:
    return tuple(_listings())


def listing(name: str) -> Listing:
    return _listings()[name]


def game_name(typed: str) -> str:
    """A game's name as the command line spells it, from its name or its title however spaced."""
    for name, each in _listings().items():
        if _letters(typed) in (_letters(name), _letters(each.about.title)):
            return name
    raise BadInput(f"no game is called {typed[:40]!r}; choose from {', '.join(playable())}")


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))


def _part(name: str, module: str, part: str) -> Any:
    return getattr(import_module(f"{listing(name).about.package}.{module}"), part)


def find_game(name: str) -> AnyGame:
    game: AnyGame = _part(game_name(name), "edition", "GAME")
    return game


def is_solitaire(name: str) -> bool:
    return find_game(name).sizes[-1] == 1


def screen_type(name: str) -> "type[GameScreen[Any, Any]]":
    screen: type[GameScreen[Any, Any]] = _part(name, "screen.main", "SCREEN")
    return screen


def own_setup(name: str, app: "App", library: "Library", switches: frozenset[str]) -> "Scene":
    scene: Scene = _part(name, "screen.setup", "SETUP")(app, library, switches)
    return scene


def toy() -> tuple[Listing, Toy] | None:
    """The shelf has room for one."""
    toys = ((each, each.about.toy) for each in _listings().values() if each.about.toy)
    return next(toys, None)


def _toy_part(part: str) -> Any:
    found = toy()
    assert found
    return _part(found[0].about.name, found[1].module, part)


def toy_record(data: "DataFolder", player: "Player") -> "ToyRecord | None":
    return _toy_part("toy_record")(data, player) if toy() else None


def toy_boards() -> Mapping[str, str]:
    """The name of each table of the day's scores, by its id."""
    return _toy_part("toy_boards")() if toy() else {}


def open_toy(app: "App", leave: Callable[[], None], library: "Library") -> None:
    if toy():
        app.show(_toy_part("open_toy")(app, leave, library))


def open_toy_for_visit(app: "App", visit: "ToyVisit") -> None:
    if toy():
        app.show(_toy_part("open_toy_for_visit")(app, visit))
