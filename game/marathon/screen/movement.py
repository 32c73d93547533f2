"""How the runners, the bus, Fido and the escort get about."""

import math
from collections.abc import Callable, Sequence

from game.marathon import events
from game.marathon.screen import art
from game.marathon.screen.cue import Cue
from game.marathon.screen.table import afoot, outrider
from game.ui.animation import Script, Tween, linear, smooth
from game.ui.board import Sprite
from game.ui.curve import Curve
from game.ui.geometry import Point


def run(cue: Cue, event: events.Ran) -> Script:
    table, seat = cue.table, event.seat
    table.steps_left = max(table.steps_left, len(event.path))
    for space in event.path:
        way = [table.board[seat].at, afoot(table.map.places[space])]
        yield _travel(cue, seat, way, 0.24 * cue.pace, footfalls=1, first=space)
        table.race.positions[seat] = space
        table.steps_left -= 1
        cue.sound.play("step")
    if not table.steps_left:
        yield from _halt(cue, seat)


def take_arrow(cue: Cue, event: events.TookArrow) -> Script:
    table, seat = cue.table, event.seat
    table.pose(seat)
    yield from cue.shout("Not alone!", seat, "setback", art.BAD)
    table.race.positions[seat] = event.space
    cue.sound.play("whoosh")
    yield from dash(cue, seat, [afoot(table.map.arrow.at(n / 6)) for n in range(7)], 1.1)
    table.steps_left = max(0, table.steps_left - 1)


def dash(cue: Cue, seat: int, way: Sequence[Point], seconds: float) -> Script:
    yield _travel(cue, seat, way, seconds * cue.pace, footfalls=round(seconds * 6))
    yield from _halt(cue, seat)


def _halt(cue: Cue, seat: int) -> Script:
    cue.table.pose(seat)
    cue.sound.play("land", 0.6)
    yield cue.table.settle()


def _travel(
    cue: Cue, seat: int, way: Sequence[Point], seconds: float, footfalls: int, first: int = 0
) -> Tween:
    table = cue.table
    runner, move = table.board[seat], _following(table.board[seat], way)

    def stride(share: float) -> None:
        move(share)
        frame = int((first + share * footfalls) * art.RUN_FRAMES / 2) % art.RUN_FRAMES
        table.pose(seat, f"run{frame}")
        if table.race.escort == seat:
            escort = table.board["escort"]
            escort.at, escort.stretch = (
                outrider(runner.at, runner.stretch[0] < 0),
                runner.stretch,
            )

    return Tween(seconds, stride, linear)


def drive_bus(cue: Cue, event: events.BusMoved) -> Script:
    table = cue.table
    bus = table.board["bus"]
    origin = table.map.nearest(bus.at) if event.origin is None else event.origin
    way = [(x, y - 18) for x, y in table.map.stretch(origin, event.space)]
    way = [bus.at, *way[event.origin is not None :]]
    table.race.bus = event.space
    cue.sound.play("bus")
    yield Tween(min(2.0, 0.7 + 0.04 * len(way)) * cue.pace, _following(bus, way), smooth)
    yield table.settle()


def bark(cue: Cue, times: int) -> Script:
    fido = cue.table.board["fido"]
    for _ in range(times):
        cue.sound.play("bark")
        fido.art = art.picture("fido_barking")
        yield 0.22
        fido.art = art.picture("fido")
        yield 0.1


def cross_country(cue: Cue, piece: str, bounds: int) -> Script:
    sprite = cue.table.board[piece]
    end, _ = cue.table.berth(piece)
    move = _following(sprite, [sprite.at, end])

    def bound(share: float) -> None:
        move(share)
        sprite.height = 26 * abs(math.sin(share * bounds * math.pi))

    yield Tween((0.5 + math.dist(sprite.at, end) / 2000) * cue.pace, bound)
    yield cue.table.settle()


def _following(sprite: Sprite, way: Sequence[Point]) -> Callable[[float], None]:
    """What moves a sprite a share of the way along some points, facing where it goes."""
    curve = Curve(way, steps=4)

    def move(share: float) -> None:
        sprite.at = curve.at(share)
        sprite.stretch = (-1 if abs(curve.heading(share)) > 90 else 1, 1)

    return move
