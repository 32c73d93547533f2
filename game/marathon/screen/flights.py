"""How tokens fly between the panels, the Press Area, the bus and home."""

from collections.abc import Callable, Sequence

from game.marathon import events
from game.marathon.course import RUNNERS_PER_TOKEN
from game.marathon.screen import art, panels, road
from game.marathon.screen.cue import Cue
from game.marathon.screen.table import hiding_place
from game.ui.animation import Script, Together, after
from game.ui.board import Sprite, fade, glide
from game.ui.geometry import Point


def gain(cue: Cue, seat: int, starts: Sequence[Point]) -> Script:
    race = cue.table.race

    def join() -> None:
        race.tokens[seat] += 1

    end = panels.token_spot(race, seat, min(race.tokens[seat], 3))
    words = f"+{len(starts) * RUNNERS_PER_TOKEN} runners"
    flights = [after(0.16 * n, _fly(cue, start, end, join)) for n, start in enumerate(starts)]
    yield Together(cue.shout(words, seat, None, art.BAD, 1.1), *flights)


def drop(cue: Cue, event: events.Dropped) -> Script:
    race = cue.table.race

    def arrive() -> None:
        race.press_area += event.hidden
        race.removed += not event.hidden

    end = hiding_place(race.press_area) if event.hidden else road.HOMES.centre
    yield from _fly(cue, take_token(cue, event.seat), end, arrive)


def pick_up(cue: Cue, event: events.PickedUp) -> Script:
    race = cue.table.race
    door = cue.table.board["bus"].at
    race.press_area -= event.count
    boarding = [
        after(0.1 * n, _fly(cue, hiding_place(race.press_area + n), door, lambda: None))
        for n in range(event.count)
    ]
    yield Together(*boarding)
    cue.sound.play("setback")
    yield from gain(cue, event.seat, [door] * event.count)


def take_token(cue: Cue, seat: int) -> Point:
    race = cue.table.race
    spot = panels.token_spot(race, seat, race.tokens[seat] - 1)
    race.tokens[seat] -= 1
    return spot


def _fly(cue: Cue, start: Point, end: Point, landed: Callable[[], object]) -> Script:
    key = object()
    token = Sprite(panels.TOKEN, start, (96, 90), stretch=(-1 if end[0] < start[0] else 1, 1))
    cue.table.flying.put(key, token)
    cue.sound.play("whoosh", 0.5)
    yield glide(token, end, 0.7 * cue.pace, height=130)
    cue.sound.play("token")
    landed()
    yield fade(token, 0, 0.12)
    cue.table.flying.remove(key)
