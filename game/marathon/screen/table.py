"""The pieces on the poster, and where each belongs for the race as it is being shown."""

from collections.abc import Mapping
from typing import NamedTuple

from game.marathon.race import Race
from game.marathon.screen import art, road
from game.marathon.screen.course_map import CourseMap
from game.ui import widgets
from game.ui.animation import Together
from game.ui.board import Sprite, SpriteBoard, glide
from game.ui.canvas import Canvas
from game.ui.geometry import TABLE, Box, Point, Size, clamp
from game.ui.pictures import Finish
from game.ui.text import Style
from game.ui.theme import BOLD, MUSTARD, NAVY, SEAT_INKS, SEVENTIES, WHITE

_PROPS: dict[str, Size] = {"bus": (132, 92), "escort": (95, 90), "fido": (132, 92)}
_ENTRY = art.picture("entry")


class Shout(NamedTuple):
    """A word or two beside whatever has just happened."""

    words: str
    at: Point
    ink: str = NAVY


class Table:
    def __init__(self, board: SpriteBoard, race: Race) -> None:
        self.board = board
        self.map = CourseMap(race.setup.course)
        self.race = race
        """A copy that each event's animation brings up to date."""
        self.shouts: dict[object, Shout] = {}
        self.flying = SpriteBoard()
        self.steps_left = 0
        """Counted down over the head of the runner whose turn it is."""

    def lay_out(self, race: Race) -> None:
        self.race = race.copy()
        self.steps_left = 0
        self.shouts.clear()
        self.flying.sprites.clear()
        self.board.sprites.clear()
        for name, size in _PROPS.items():
            self.board.put(name, Sprite(art.picture(name), (0, 0), size))
        for seat, runner in enumerate(race.runners):
            if runner is not None:
                self.board.put(seat, Sprite(None, (0, 0), art.PIECE_SIZE))
                self.pose(seat)
        self.settle().finish()

    def pose(self, seat: int, pose: str = "stand") -> None:
        self.board[seat].art = art.piece(self.race.runners[seat] or 0, pose, seat)

    def settle(self, seconds: float = 0.14) -> Together:
        """Shuffle every piece into its place, facing along the course."""
        moves = Together()
        for key, sprite in self.board.sprites.items():
            spot, leftwards = self.berth(key)
            sprite.stretch = (-1 if leftwards else 1, 1)
            # The runner to move is never hidden in a huddle.
            sprite.depth = -1 if key == "escort" else key == self.race.seat
            if spot != sprite.at:
                moves.add(glide(sprite, spot, seconds))
        return moves

    def berth(self, key: object) -> tuple[Point, bool]:
        """Where the middle of a piece belongs, and whether it faces left."""
        race = self.race
        if isinstance(key, int):
            return self._runner_berth(key)
        if key == "escort":
            if race.escort is None:
                return (road.POLICE_STATION[0], road.POLICE_STATION[1] + 66), False
            spot, leftwards = self._runner_berth(race.escort)
            return outrider(spot, leftwards), leftwards
        space, home = (race.bus, road.BUS_PARK) if key == "bus" else (race.fido, road.FIDOS_HOUSE)
        if space is None:
            return (
                (home[0], home[1] - 36) if key == "bus" else (home[0] + 14, home[1] - 16)
            ), False
        x, y = self.map.places[space]
        shared = bool(race.standing_on(space))
        if key == "bus":
            return (x, y + (26 if shared else -18)), self.map.leftwards(space)
        return (x, y + (10 if shared else -14)), not self.map.leftwards(space)

    def _runner_berth(self, seat: int) -> tuple[Point, bool]:
        space = self.race.positions[seat]
        company = [other for other in self.race.standing_on(space) if other in self.board.sprites]
        rank = company.index(seat) - (len(company) - 1) / 2
        x, y = afoot(self.map.places[space])
        margin = 28 + 19 * len(company)
        x = clamp(x, margin, TABLE.w - margin)
        return (x + 38 * rank, y + 12 * rank), self.map.leftwards(space)

    def overhead(self, seat: int) -> Point:
        sprite = self.board[seat]
        x, y = sprite.at
        return x, y + art.FEET - sprite.height - art.STATURES[self.race.runners[seat] or 0] - 24

    def draw(self, canvas: Canvas, labels: Mapping[int, str]) -> None:
        """`labels` go at the feet of the runners of those seats."""
        race = self.race
        if (runner := race.runners[race.seat]) is not None:
            art.preload_poses(canvas, runner, art.RACING_POSES)
            canvas.preload(art.picture("fido_barking"), Box(0, 0, *_PROPS["fido"]))
        for place in range(race.press_area):
            canvas.picture(_ENTRY, Box.around(hiding_place(place), 44, 58))
        if race.escort is not None:
            cordon = Box.around(self.map.places[race.positions[race.escort]], 78)
            canvas.plate(cordon, Finish(None, 39, WHITE, 9))
            canvas.plate(cordon.inset(2), Finish(None, 37, art.POLICE, 5))
        seats = [seat for seat in range(len(race.runners)) if seat in self.board.sprites]
        self.board.draw(canvas)
        for seat in sorted(seats, key=lambda seat: seat == race.seat):
            self._draw_marker(canvas, seat)
        for seat in seats:
            if seat in labels:
                self._draw_label(canvas, seat, labels[seat])

    def _draw_label(self, canvas: Canvas, seat: int, words: str) -> None:
        x, y = self.board[seat].at
        at = (x, y + art.FEET + 22)
        widgets.pill(canvas, words, at, Style(24, WHITE, BOLD), SEAT_INKS[seat], WHITE)

    def _draw_marker(self, canvas: Canvas, seat: int) -> None:
        x, y = self.overhead(seat)
        if seat != self.race.seat or self.race.decision == "runner":
            widgets.emblem(canvas, seat, (x, y), 38)
            return
        pin = Box.around((x, y - 16), 56)
        canvas.cover(pin)
        canvas.picture(art.picture("pin"), Box.around((x, y - 10), 64, 76))
        if self.steps_left:
            canvas.disc(pin.centre, 23, NAVY)
            canvas.text(str(self.steps_left), pin.inset(9), Style(36, MUSTARD, SEVENTIES))
        else:
            widgets.emblem(canvas, seat, pin.centre, 46)

    def draw_over(self, canvas: Canvas) -> None:
        self.flying.draw(canvas)
        for words, at, ink in self.shouts.values():
            widgets.pill(canvas, words, at, Style(32, WHITE, SEVENTIES), ink, WHITE)


def afoot(place: Point) -> Point:
    """The middle of a runner who stands on a place."""
    return place[0], place[1] + 6 - art.FEET


def outrider(runner: Point, leftwards: bool) -> Point:
    """The escort rides on the verge, just behind its runner."""
    return min(runner[0] + (50 if leftwards else -50), TABLE.w - 40), runner[1] + 2


def hiding_place(place: int) -> Point:
    """Unofficial Entries fill the front row of the Press Area first."""
    row, seat = divmod(place, 3)
    return road.PRESS_AREA.x + 42 + 66 * seat + 33 * row, road.PRESS_AREA.y + 75 - 33 * row
