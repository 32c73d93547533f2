"""What is on show, each with its placard: the games, and the toy."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.engine.language import tr
from game.engine.listing import About
from game.shell import catalog
from game.shell.kiosk.config import ARCADE
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.plates import Finish
from game.ui.text import Style
from game.ui.theme import NIGHT, TEXT

_TOY_SHAPE = 430 / 200


class Exhibit(NamedTuple):
    name: str
    """As the config and usage.csv spell it."""
    game: str
    """The game that shows it off in the attract loop."""
    picture: str
    own_placard: str
    """The staff's words, which are shown as they wrote them."""

    @property
    def title(self) -> str:
        return title_of(self.name)

    @property
    def placard(self) -> str:
        toy = catalog.toy()
        ours = toy[1].placard if toy and self.name == ARCADE else self._about.origin
        return self.own_placard or tr(ours)

    @property
    def tagline(self) -> str:
        return tr(self._about.tagline)

    @property
    def _about(self) -> About:
        return catalog.listing(self.game).about


def title_of(name: str) -> str:
    if name in catalog.names():
        return catalog.listing(name).about.title
    toy = catalog.toy()
    return tr(toy[1].label) if toy and name == ARCADE else name


def on_show(games: Sequence[str], placards: Mapping[str, str]) -> list[Exhibit]:
    shown = [(game, game, catalog.listing(game).lid) for game in games]
    if found := catalog.toy():
        owner, toy = found
        shown.append((ARCADE, toy.attract_game, owner.picture(toy.picture)))
    return [Exhibit(*each, placards.get(each[0], "")) for each in shown]


def draw_box(canvas: Canvas, exhibit: Exhibit, room: Box) -> None:
    """Its lid, or the toy itself."""
    if exhibit.name == ARCADE:
        canvas.picture(exhibit.picture, Box.around(room.centre, room.w, room.w / _TOY_SHAPE))
        return
    tall = min(room.h, room.w / 0.96)
    lid = Box.around(room.centre, tall * 0.96, tall)
    canvas.plate(lid.inset(tall / 50), Finish(NIGHT, 4, shadow=tall / 18))
    canvas.picture(exhibit.picture, lid)


def draw_placard(canvas: Canvas, exhibit: Exhibit, box: Box, size: float = 40) -> None:
    room = widgets.panel(canvas, box, exhibit.title)
    canvas.text(exhibit.placard, room.inset(10, 0), Style(size, canvas.theme.dark, TEXT, "left"))
