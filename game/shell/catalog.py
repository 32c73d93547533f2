"""The games on the shelf. Each is imported only when it is wanted, which keeps the launch quick."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any

from game.engine.booklet import folder
from game.engine.errors import BadInput
from game.engine.rules import AnyGame

if TYPE_CHECKING:
    from game.ui.match_scene import MatchScene
    from game.ui.scene import Scene
    from game.ui.sitting import Lobby
    from game.ui.stage import Stage

GAMES = ("tom-swift", "marathon", "alphabok")


def game_name(typed: str) -> str:
    """A game's name as the command line spells it, from any case, spacing or hyphenation."""
    letters = "".join(filter(str.isalnum, typed.lower())).removeprefix("boston")
    for name in GAMES:
        if letters == name.replace("-", ""):
            return name
    raise BadInput(f"no game is called {typed[:40]!r}; choose from {', '.join(GAMES)}")


def find_game(name: str) -> AnyGame:
    game: AnyGame = import_module(f"game.{folder(game_name(name))}.edition").GAME
    return game


def scene_type(name: str) -> "type[MatchScene[Any, Any]]":
    scene: type[MatchScene[Any, Any]] = import_module(f"game.{folder(name)}.screen.scene").SCENE
    return scene


def is_solitaire(name: str) -> bool:
    return find_game(name).sizes[-1] == 1


def puzzle_picker(name: str) -> "Callable[[Stage, Lobby], Scene]":
    """A solitaire has no seats to fill, so it brings a set-up screen of its own."""
    module = import_module(f"game.{folder(name)}.screen.picker")
    picker: Callable[[Stage, Lobby], Scene] = module.SETUP
    return picker


def lid(name: str) -> str:
    return f"shell/box_{folder(name)}"
