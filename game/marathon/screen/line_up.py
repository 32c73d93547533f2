"""Before the race: the six runners at the start line, to be picked."""

from collections.abc import Iterator

from game.engine.language import tr
from game.marathon.moves import PickRunner
from game.marathon.screen import layout
from game.marathon.screen.art import art, runner
from game.marathon.state import Race
from game.ui.board import Backdrop, Layer, Sprite
from game.ui.canvas import Canvas, Face
from game.ui.faces import Emblem
from game.ui.geometry import Box
from game.ui.pictures import Finish
from game.ui.text import Style
from game.ui.theme import CREAM, NAVY, SEVENTIES


class NamePlate(Face, frozen=True):
    name: str
    taken: bool

    def paint(self, canvas: Canvas, box: Box) -> None:
        fill, ink = (NAVY, CREAM) if self.taken else (CREAM, NAVY)
        canvas.plate(box, Finish(fill, 14, CREAM))
        canvas.text(self.name, box.inset(12, 4), Style(32, ink, SEVENTIES))


def sprites(race: Race, pointed: object) -> Iterator[Sprite]:
    """A name plate's id is the move that picks its runner, who cheers while it is pointed at."""
    area, nicknames = layout.CEREMONY, race.setup.course.runners
    yield Sprite.filling("start line", Backdrop(art("start_line")), area, Layer.SCENERY)
    for number, lane in enumerate(area.inset(40, 0).columns(len(nicknames), 32)):
        move, taken, name = PickRunner(number), number in race.runners, tr(nicknames[number])
        plate = Box(lane.x, area.bottom - 135, lane.w, 88)
        yield Sprite.filling(move, NamePlate(name, taken), plate, Layer.PIECES + 1).explained(name)
        figure = runner(number, "cheer" if taken or pointed == move else "stand")
        above = 0, layout.standing(0)[1] - plate.centre[1]
        yield Sprite(("figure", number), figure, layout.FIGURE, above, on=move, reach=(lane.w, 470))
        if taken:
            overhead = (
                lane.centre[0],
                layout.GROUND - layout.STATURES[number] * layout.ENLARGED - 52,
            )
            yield Sprite(("picked", number), Emblem(race.runners.index(number)), (80, 80), overhead)
