"""Before the race: the six runners at the start line, to be picked."""

from collections.abc import Iterator
from itertools import product

from game.engine.language import tr
from game.marathon import glossary
from game.marathon.moves import PickRunner
from game.marathon.screen import layout
from game.marathon.screen.art import BAD, art, runner
from game.marathon.screen.faces import Headline
from game.marathon.state import Race
from game.ui.board import Backdrop, Layer, Sprite
from game.ui.canvas import Canvas, Face
from game.ui.faces import Emblem
from game.ui.geometry import Box
from game.ui.plates import Finish
from game.ui.text import Style
from game.ui.theme import CREAM, NAVY, SEVENTIES, WHITE, mix


class Bib(Face, frozen=True):
    """A runner's card. Under house rules it has their knack on it."""

    name: str
    knack: str
    does: str
    taken: bool

    def paint(self, canvas: Canvas, box: Box) -> None:
        fill, ink = (NAVY, CREAM) if self.taken else (WHITE, NAVY)
        canvas.plate(box, Finish(fill, 14, CREAM))
        if not self.knack:
            for x, y in product((13, box.w - 13), (13, box.h - 13)):
                canvas.disc((x, y), 4, mix(fill, ink, 0.45))
            canvas.text(self.name, box.inset(10, 4), Style(32, ink, SEVENTIES))
            return
        band = Box(3, 41, box.w - 6, 35)
        canvas.text(self.name, Box(8, 5, box.w - 16, 35), Style(28, ink, SEVENTIES))
        canvas.plate(band, Finish(BAD, 0))
        canvas.text(self.knack, band.inset(8, 2), Style(27, WHITE, SEVENTIES))
        canvas.text(self.does, Box(10, 78, box.w - 20, box.h - 83), Style(23, ink))


def sprites(race: Race, pointed: object) -> Iterator[Sprite]:
    """A bib's id is the move that picks its runner, who cheers while it is pointed at."""
    area, nicknames = layout.CEREMONY, race.setup.course.runners
    yield Sprite.filling("start line", Backdrop(art("start_line")), area, Layer.SCENERY)
    headline = Headline(tr("Pick your runner"))
    yield Sprite.filling("headline", headline, layout.HEADLINE, Layer.SCENERY + 1)
    for number, lane in enumerate(area.inset(40, 0).columns(len(nicknames), 32)):
        move, taken, name = PickRunner(number), number in race.runners, tr(nicknames[number])
        plate, knack, does = Box(lane.x, area.bottom - 135, lane.w, 88), "", ""
        if knacks := race.setup.knacks:
            plate = Box(lane.x - 9, area.bottom - 176, lane.w + 18, 162)
            knack = glossary.knack_title(knacks[number].kind)
            does = glossary.explain_knack(race.setup, knacks[number])
        bib = Bib(name, knack, does, taken)
        yield Sprite.filling(move, bib, plate, Layer.PIECES + 1).explained(name)
        figure = runner(number, "cheer" if taken or pointed == move else "stand")
        above = 0, layout.standing(0)[1] - plate.centre[1]
        yield Sprite(("figure", number), figure, layout.FIGURE, above, on=move, reach=(lane.w, 470))
        if taken:
            overhead = (
                lane.centre[0],
                layout.GROUND - layout.STATURES[number] * layout.ENLARGED - 52,
            )
            yield Sprite(("picked", number), Emblem(race.runners.index(number)), (80, 80), overhead)
