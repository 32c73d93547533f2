"""After the race: the wreath for the winner, and stew for the rest."""

from collections.abc import Iterator, Sequence

from game.engine.language import tr
from game.marathon import glossary
from game.marathon.screen import layout
from game.marathon.screen.art import art, runner
from game.marathon.screen.faces import Headline
from game.marathon.state import Race
from game.marathon.view import View
from game.ui import widgets
from game.ui.animation import Script, Together, ease_out
from game.ui.board import Backdrop, Layer, Sprite
from game.ui.canvas import Canvas, Face
from game.ui.geometry import Box
from game.ui.plates import Finish
from game.ui.presenter import Presenter
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, NAVY, SEVENTIES, WHITE


class Plaque(Face, frozen=True):
    seat: int
    name: str
    won: bool
    crowd: str

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, Finish(MUSTARD if self.won else CREAM, 14, WHITE))
        widgets.emblem(canvas, self.seat, (32, 36), 48)
        canvas.text(self.name, Box(60, 8, box.w - 120, 58), Style(38, NAVY, BOLD))
        result = f"{tr('Winner') if self.won else tr('Beef Stew')} · {self.crowd}"
        canvas.text(result, Box(6, 68, box.w - 12, 32), Style(27, NAVY, SEVENTIES))


def _others(race: Race) -> list[int]:
    return [seat for seat in range(len(race.tokens)) if seat not in race.winners]


def sprites(race: Race, names: Sequence[str]) -> Iterator[Sprite]:
    area, others = layout.CEREMONY, _others(race)
    order = [*others[: len(others) // 2], *race.winners, *others[len(others) // 2 :]]
    lanes = Box.around(area.centre, 450 * len(order), area.h).columns(len(order), 30)
    yield Sprite.filling("finish line", Backdrop(art("finish_line")), area, Layer.SCENERY)
    headline = Headline(tr("The Laurel Wreath"))
    yield Sprite.filling("headline", headline, layout.HEADLINE, Layer.SCENERY + 1)
    for seat, lane in zip(order, lanes, strict=True):
        won, x, number = seat in race.winners, lane.centre[0], race.runners[seat] or 0
        at = layout.standing(x, 78 if won else 0)
        if won:
            yield Sprite(("podium", seat), art("podium"), layout.PODIUM, (x, layout.GROUND - 34))
            yield Sprite(("wreath", seat), art("wreath"), layout.WREATH, (x, at[1] - 10))
        yield Sprite(
            ("figure", seat), runner(number, "cheer" if won else "stand"), layout.FIGURE, at
        )
        if not won:
            hand = layout.GROUND - layout.STATURES[number] * layout.ENLARGED * 0.53 - 26
            yield Sprite(("stew", seat), art("stew"), layout.BOWL, (x + 116, hand))
        plaque = Plaque(seat, names[seat], won, glossary.crowd(race.setup, race.tokens[seat]))
        box = Box(lane.x, area.bottom - 141, lane.w, 108)
        yield Sprite.filling(("plaque", seat), plaque, box, Layer.PIECES)


def play(show: Presenter[View]) -> Script:
    return show.celebrate(layout.CEREMONY._replace(h=720), 3.6, _hand_out(show))


def _hand_out(show: Presenter[View]) -> Script:
    board, race, crowning = show.board, show.view.race, Together()
    for seat in _others(race):
        board.change(("stew", seat), alpha=0)
    for wreath in (("wreath", seat) for seat in race.winners):
        x, y = board[wreath].at
        board.change(wreath, at=(x, y - 140), alpha=0)
        crowning.add(board.move(wreath, 1.1, ease=ease_out, at=(x, y), alpha=1))
    yield 0.3
    yield crowning
    show.sound.play("cheer")
    for seat in _others(race):
        yield 0.3
        show.sound.play("token")
        yield board.pop(("stew", seat))
