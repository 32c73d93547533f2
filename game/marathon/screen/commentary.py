"""How each event of a race is seen and heard."""

from typing import assert_never

from game.marathon import events
from game.marathon.course import RUNNERS_PER_TOKEN
from game.marathon.screen import art, flights, movement, panels, road
from game.marathon.screen.cards import Cards
from game.marathon.screen.cue import Cue
from game.marathon.screen.spinner import Spinner
from game.marathon.screen.table import Shout, afoot
from game.ui.animation import Script, Together
from game.ui.board import glide
from game.ui.geometry import Point

_REPRIEVES: dict[events.Reprieve, tuple[str, str]] = {
    "escort_stops_fido": ("Down, Fido!", "whistle"),
    "escort_stops_bus": ("Stay on the bus!", "whistle"),
    "nobody_hiding": ("Nobody aboard", "tick"),
    "safe_space": ("No tokens change hands", "tick"),
    "nothing_to_give": ("Nothing to give", "tick"),
    "nothing_to_drop": ("Already alone", "tick"),
    "nobody_to_rejoin": ("Nobody comes back", "tick"),
    "no_second_card": ("No second card", "tick"),
    "already_escorted": ("Already escorted", "tick"),
}


def show(event: events.RaceEvent, cue: Cue, spinner: Spinner, cards: Cards) -> Script:
    table, race = cue.table, cue.table.race
    match event:
        case events.Spun():
            yield from _spin(cue, spinner, event)
        case events.Opened():
            race.seat = event.seat
            cue.sound.play("chime")
            table.shouts[event.seat] = Shout("First away!", _on_panel(cue, event.seat), art.GOOD)
            yield 1.1
        case events.RunnerPicked():
            race.runners[event.seat] = event.runner
            cue.sound.play("chime")
            yield 0.7 * cue.pace
        case events.TurnBegan():
            race.seat = event.seat
            if not cue.brisk:
                cue.sound.play("turn")
        case events.Ran():
            yield from movement.run(cue, event)
        case events.TookArrow():
            yield from movement.take_arrow(cue, event)
        case events.Blocked():
            table.steps_left = 0
            yield from cue.shout("Stand back!", event.escorted, "whistle", art.POLICE)
            yield from cue.shout("Blocked!", event.seat, "nope", art.BAD)
        case events.Bitten():
            table.pose(event.seat, "cheer")
            runner = table.board[event.seat]
            leap = glide(runner, runner.at, 0.5, height=46)
            yield Together(
                leap, movement.bark(cue, 2), cue.shout("Yow!", event.seat, None, art.BAD)
            )
        case events.SentBack():
            cue.sound.play("setback")
            race.positions[event.seat] = event.space
            way = [afoot(place) for place in table.map.stretch(event.origin, event.space)]
            yield from movement.dash(cue, event.seat, way, min(1.5, 0.4 + 0.08 * len(way)))
        case events.Gave():
            start = flights.take_token(cue, event.seat)
            yield from flights.gain(cue, event.receiver, [start])
        case events.MustDrop():
            lost = f"−{event.count * RUNNERS_PER_TOKEN}"
            yield from cue.shout(f"{lost} runners", event.seat, "chime", art.GOOD)
        case events.Dropped():
            yield from flights.drop(cue, event)
        case events.PickedUp():
            yield from flights.pick_up(cue, event)
        case events.Rejoined():
            race.removed -= event.count
            yield from flights.gain(cue, event.seat, [road.HOMES.centre] * event.count)
        case events.CardDrawn():
            clear_of_runner = (620 if table.board[event.seat].at[0] > 900 else 1200, 500)
            card = race.setup.cards[event.card]
            yield from cards.turn_over(card, clear_of_runner, 2.6 if cue.brisk else 4.2)
        case events.BusMoved():
            yield from movement.drive_bus(cue, event)
        case events.FidoMoved():
            race.fido = event.space
            yield from movement.bark(cue, 1)
            yield from movement.cross_country(cue, "fido", bounds=5)
        case events.EscortTaken():
            race.escort = event.seat
            cue.sound.play("whistle")
            yield from movement.cross_country(cue, "escort", bounds=0)
            yield from cue.shout("Police Escort!", event.seat, None, art.POLICE)
        case events.Spared():
            words, sound = _REPRIEVES[event.reason]
            yield from cue.shout(words, event.seat, sound)
        case events.Finished():
            table.steps_left = 0
            table.pose(event.seat, "cheer")
            yield from cue.shout("Across the line!", event.seat, "cheer", art.GOOD, 1.6)
        case events.TimeCalled():
            cue.sound.play("whistle")
            table.shouts["time"] = Shout("Time! Fewest tokens wins.", (960, 440), art.BAD)
            yield 2.0
        case _:
            assert_never(event)


def _spin(cue: Cue, spinner: Spinner, event: events.Spun) -> Script:
    table = cue.table
    contest = event.purpose in ("opening", "share")
    if event.purpose == "opening":
        table.race.seat = event.seat
    table.shouts.pop(event.seat, None)
    seconds = 0.65 if contest or cue.brisk else 1.2
    yield from spinner.spin(event.number, seconds, lambda: cue.sound.play("spinner_tick"))
    if contest:
        table.shouts[event.seat] = Shout(f"Spun {event.number}", _on_panel(cue, event.seat))
    elif event.purpose == "run":
        table.steps_left = event.number
    yield 0.4 * cue.pace


def _on_panel(cue: Cue, seat: int) -> Point:
    box = panels.panel_box(seat, len(cue.table.race.tokens))
    return box.right - 116, box.centre[1]
