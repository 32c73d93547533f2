"""A person's choice of die, as signposts inside the loop, numbered like their landing places."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from itertools import product
from statistics import fmean
from typing import ClassVar

from msgspec.structs import replace

from game.engine.language import tr, trn
from game.tom_swift import glossary
from game.tom_swift.board import PLAN_LETTERS, START, Area
from game.tom_swift.moves import Go
from game.tom_swift.screen import layout
from game.tom_swift.screen.art import THEME, art
from game.tom_swift.view import View
from game.ui.board import Layer, Sprite, Track
from game.ui.canvas import Canvas, Face
from game.ui.geometry import Box, Point
from game.ui.plates import Finish
from game.ui.text import Style
from game.ui.theme import CREAM, MUSTARD, NAVY, SPACE_AGE, TEXT, WHITE, mix

_SIZE, _GAP = (400, 74), 8
_RING, _NUMBER = 84, 46
_NUDGES = sorted(
    product(range(-200, 201, 25), range(-60, 61, 20)), key=lambda by: abs(by[0]) + abs(by[1])
)


def _paint_number(canvas: Canvas, box: Box, spaces: int) -> None:
    canvas.plate(box, Finish(NAVY, box.w, WHITE, 3))
    canvas.text(str(spaces), box.inset(5), Style(box.w * 0.62, WHITE, SPACE_AGE))


class Signpost(Face, frozen=True):
    spaces: int
    dice: tuple[int, ...]
    heading: str
    detail: str
    pays: bool
    pointed: bool = False

    def paint(self, canvas: Canvas, box: Box) -> None:
        paper, y = mix(WHITE, MUSTARD, 0.25) if self.pointed else CREAM, box.centre[1]
        canvas.plate(box, Finish(paper, 16, NAVY, 3))
        _paint_number(canvas, Box.around((37, y), 54), self.spaces)
        for number, pips in enumerate(self.dice):
            step = number - (len(self.dice) - 1) / 2
            spot = box.right - 38 + step * 22, y + step * 26
            canvas.picture(art(f"die_{pips}"), Box.around(spot, 38 if step else 50))
        words = Box(72, 5, box.w - 142, 36)
        ink = THEME.accent if self.pays else NAVY
        canvas.text(self.heading, words, Style(28, ink, SPACE_AGE, "left"))
        canvas.text(self.detail, words._replace(y=40, h=29), Style(23, NAVY, TEXT, "left"))


class Ring(Face, frozen=True):
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box.inset(-2), Finish(None, box.w, NAVY, 9))
        canvas.plate(box, Finish(None, box.w, WHITE, 5))


class Number(Face, frozen=True):
    spaces: int

    def paint(self, canvas: Canvas, box: Box) -> None:
        _paint_number(canvas, box, self.spaces)


def signpost(view: View, move: Go) -> Signpost:
    assert view.dice and view.touring and view.to_move is not None
    post = partial(Signpost, move.spaces, (move.spaces,) if move.spaces in view.dice else view.dice)
    space, plans = view.landing(move.spaces), view.hands[view.to_move].plans
    if space.kind == "start":
        letter, bonus = PLAN_LETTERS[view.touring], view.setup.tour_cards
        if view.touring in plans:
            prize = trn("{n} Score Card", "{n} Score Cards", 1 + bonus)
            return post(tr("Home!"), prize, pays=True)
        prize = trn("and {n} Score Card", "and {n} Score Cards", bonus) if bonus else ""
        return post(tr("Win Plan {letter}", letter=letter), prize, pays=True)
    if space.to:
        heading = tr("To {area}", area=glossary.card_name(space.to))
        return post(heading, _over_there(view, space.to), pays=False)
    to_go = view.setup.board[view.touring].length - view.reach(move.spaces)
    headings = {"gun": tr("Take a shot"), "card": tr("Draw a card"), "plain": tr("Just move")}
    detail = trn("{n} space to go", "{n} spaces to go", to_go)
    return post(headings[space.kind], detail, pays=space.kind == "gun")


def _over_there(view: View, area: Area) -> str:
    if area in view.hands[view.to_move or 0].plans:
        return tr("You have Plan {letter}", letter=PLAN_LETTERS[area])
    to_go = view.setup.board[area].length - view.pieces[area].place
    return trn("{n} to go there", "{n} to go there", to_go)


def landing_place(view: View, track: Track, move: Go) -> Hashable:
    return track.place(_place(view, move))


def _place(view: View, move: Go) -> int:
    assert view.touring
    return view.reach(move.spaces) % view.setup.board[view.touring].length


def sprites(view: View, track: Track, moves: Sequence[Go]) -> Iterator[Sprite]:
    assert view.touring and view.moving
    loop, piece = view.setup.board[view.touring], track.at(view.pieces[view.moving].place)
    places = [_place(view, move) for move in moves]
    ring = _RING * max(0.7, track.scale)
    numbers = [track.curve.at(place / loop.length, -ring * 0.5) for place in places]
    kept_clear = [Box.around(at, ring) for at in map(track.at, places)]
    kept_clear += [Box.around(at, _NUMBER) for at in numbers]
    column = _column(track, loop.length, len(moves), kept_clear, piece).rows(len(moves), _GAP)
    for move, place, number, box in zip(moves, places, numbers, column, strict=True):
        if place != START:
            yield Sprite(("ring", move), Ring(), (ring, ring), track.at(place), Layer.PIECES + 21)
        badge = Box.around(number, _NUMBER).kept_inside(layout.BOARD)
        marker = Sprite.filling(("number", move), Number(move.spaces), badge, Layer.VEIL + 1)
        yield replace(marker, covers=True)
        name = trn(
            "Move {n} space to {space}",
            "Move {n} spaces to {space}",
            move.spaces,
            space=tr(loop.spaces[place].name),
        )
        face = signpost(view, move)
        yield Sprite(move, face, _SIZE, box.centre, Layer.VEIL, name=name, radius=16, covers=True)


def _column(track: Track, length: int, rows: int, kept_clear: Sequence[Box], piece: Point) -> Box:
    """As near the middle of the loop as it can stand without hiding what matters."""
    xs, ys = zip(*map(track.at, range(length)), strict=True)
    middle = Box.around((fmean(xs), fmean(ys)), _SIZE[0], rows * (_SIZE[1] + _GAP) - _GAP)
    tried = (middle.moved(*nudge).kept_inside(layout.BOARD) for nudge in _NUDGES)
    moving = Box.around(piece, _RING)
    return min(tried, key=lambda box: (sum(map(box.overlaps, kept_clear)), box.overlaps(moving)))
