"""How each event of a race is seen and heard."""

import math
from collections.abc import Sequence
from typing import assert_never

from msgspec.structs import replace

from game.engine.language import marked, tr
from game.marathon import events, glossary
from game.marathon.screen import faces, layout
from game.marathon.screen.art import (
    BAD,
    CROWD_FRAMES,
    GOOD,
    POLICE,
    RUN_FRAMES,
    art,
    frame,
    illustration,
)
from game.marathon.screen.sprites import MOST_FOLLOWERS, PosterSprites
from game.marathon.state import Race
from game.marathon.view import View
from game.ui.animation import Script, Together, Tween, after, ease_out, smooth
from game.ui.board import Layer
from game.ui.geometry import Box, Point, lerp
from game.ui.presenter import Presenter
from game.ui.theme import NAVY

_REPRIEVES: dict[events.Reprieve, tuple[str, str]] = {
    "escort_stops_fido": (marked("Down, Fido!"), "whistle"),
    "escort_stops_bus": (marked("Stay on the bus!"), "whistle"),
    "nobody_hiding": (marked("Nobody aboard"), "tick"),
    "nobody_to_pick_up": (marked("Nobody is hiding"), "tick"),
    "already_leading": (marked("Already in front"), "tick"),
    "deck_used_up": (marked("No more cards"), "tick"),
    "safe_space": (marked("No tokens change hands"), "tick"),
    "nothing_to_give": (marked("Nothing to give"), "tick"),
    "nothing_to_drop": (marked("Already alone"), "tick"),
    "nobody_to_rejoin": (marked("Nobody comes back"), "tick"),
    "no_second_card": (marked("No second card"), "tick"),
    "already_escorted": (marked("Already escorted"), "tick"),
}
_SHUFFLE = 0.08
"""Seconds for the pieces on a space to make room for each other."""


class Animations:
    def __init__(self, show: Presenter[View], sprites: PosterSprites) -> None:
        self._show, self._board, self._sound = show, show.board, show.sound
        self._sprites, self._road = sprites, sprites.road

    @property
    def _race(self) -> Race:
        return self._show.view.race

    def of(self, event: events.RaceEvent) -> Script:
        show = self._show
        match event:
            case events.Spun(seat, number, purpose):
                if contest := purpose in ("opening", "share"):
                    show.advance()
                    self._board.remove(("spun", seat))
                yield from self._spin(number, None, quick=contest or show.brisk)
                yield 0.15 if show.brisk and not contest else 0.35
            case events.SpunTwice(first=first, second=second):
                yield from self._spin(first, second, quick=show.brisk)
                yield show.paced(0.1)
            case events.Paced(steps=steps, chose=chose):
                for other in set(self._race.paces) - {steps}:
                    self._board.remove(("flag", other), ("ring", other))
                yield 0.12 if show.brisk or not chose else 0
            case events.KnackUsed(seat, kind):
                yield from self._shout(glossary.knack_title(kind), seat, "swap", GOOD, 0.7)
            case events.InReach(seat):
                yield from self._shout(tr("One spin from the line!"), seat, "whistle", BAD, 1.2)
            case events.Opened(seat):
                show.advance()
                self._board.remove(("spun", seat))
                at = layout.on_panel(seat, len(show.names))
                yield from show.say(tr("First away!"), at, "chime", fill=GOOD)
            case events.RunnerPicked():
                show.advance()
                self._sound.play("chime")
                yield show.paced(0.7)
            case events.TurnBegan(seat):
                if show.is_person(seat):
                    self._sound.play("turn")
            case events.Ran():
                yield from self._run(event)
            case events.TookArrow(seat):
                yield from self._shout(tr("Not alone!"), seat, "setback", BAD)
                self._sound.play("whoosh")
                way = [self._sprites.arrow.at(n / 6) for n in range(1, 7)]
                yield from self._dash(seat, way, 1.0)
            case events.Blocked(seat, escorted=escorted):
                show.advance()
                yield from self._shout(tr("Stand back!"), escorted, "whistle", POLICE)
                if not show.brisk:
                    yield from self._shout(tr("Blocked!"), seat, "nope", BAD)
            case events.Bitten(seat):
                self._pose(seat, "cheer")
                yow = self._shout(tr("Yow!"), seat, None, BAD)
                yield Together(self._board.move(("runner", seat), 0.5, arc=46), self._bark(2), yow)
            case events.SentBack(seat, origin, space):
                self._sound.play("setback")
                way = self._road.stretch(origin, space)[1:]
                yield from self._dash(seat, way, min(1.2, 0.4 + 0.07 * len(way)))
            case events.Gave(seat, receiver):
                yield from self._gain(receiver, self._take_tokens(seat, 1), 1)
            case events.MustDrop():
                self._sound.play("chime")
            case events.Dropped():
                yield from self._drop(event)
            case events.PickedUp():
                yield from self._pick_up(event)
            case events.Rejoined(seat, count):
                yield from self._gain(seat, layout.HOMES.centre, count)
            case events.CardDrawn():
                yield from self._read_out(event)
            case events.BusMoved():
                yield from self._drive_bus(event)
            case events.FidoMoved(space=space):
                yield Together(self._bark(1), self._cross_country("fido", self._road.at(space), 5))
            case events.EscortTaken(seat):
                self._sound.play("whistle")
                (x, y), beside = self._board["runner", seat].at, self._race.positions[seat]
                dx, dy = self._sprites.outrider(beside)
                ride = self._cross_country("escort", (x + dx, y + dy), bounds=0)
                yield Together(ride, self._shout(tr("Police Escort!"), seat, None, POLICE))
            case events.Spared(seat, reason):
                words, sound = _REPRIEVES[reason]
                # What merely fails to happen to a computer is left to the log.
                if sound != "tick" or not show.brisk:
                    yield from self._shout(tr(words), seat, sound)
            case events.Finished(seat):
                self._pose(seat, "cheer")
                self._board.change(("marker", seat), face=faces.Pin(seat, 0))
                yield from self._shout(tr("Across the line!"), seat, "cheer", GOOD, 1.6)
            case events.TimeCalled():
                yield from show.say(
                    tr("Time! Fewest tokens wins."), (960, 440), "whistle", 2, fill=BAD
                )
            case _:
                assert_never(event)

    def _shout(
        self, words: str, seat: int, sound: str | None, ink: str = NAVY, seconds: float = 0.9
    ) -> Script:
        x, y = self._board.where(("marker", seat))
        return self._show.say(words, (x, y - 76), sound, seconds, fill=ink)

    # The spinner and the cards.

    def _spin(self, first: int, second: int | None, *, quick: bool) -> Script:
        """Slow to a stop, ticking at each line that the needle crosses. Two turn opposite ways."""
        board, numbers = self._board, self._race.setup.course.spinner
        goals, sector, laps = self._sprites.needles(first, second), 360 / numbers, 2 if quick else 3
        board.remove("needle_2")
        if second:
            board.add(replace(board["needle"], id="needle_2", face=art("needle_2")))
        start = board["needle"].turn

        def whirl(share: float) -> None:
            before = board["needle"].turn
            for (needle, goal), way in zip(goals.items(), (1, -1), strict=False):
                # Whole steps of three degrees, so that the turned needles are soon all cached.
                board.change(
                    needle, turn=round(lerp(start, goal + 360 * laps * way, share) / 3) * 3
                )
            if round(before / sector) != round(board["needle"].turn / sector):
                self._sound.play("spinner_tick")

        board.change("spinner", face=faces.Dial(numbers))
        yield Tween(0.36 if quick else 1.0, whirl, ease_out)
        board.remove("needle_2")
        self._show.advance()

    def _read_out(self, drawn: events.CardDrawn) -> Script:
        setup, card = self._race.setup, self._race.setup.cards[drawn.card]
        instruction = glossary.card_instruction(setup, card)
        clear_of_runner = 620 if self._board["runner", drawn.seat].at[0] > 900 else 1200, 500
        return self._show.hold_up(
            faces.MarathonCard(
                frame(card), illustration(card), tr(card.title), tr(card.story), instruction
            ),
            layout.DECK,
            Box.around(clear_of_runner, *layout.CARD),
            layout.LAST_CARD,
            self._show.until_read(drawn.seat, 1.2 if self._show.brisk else 3),
            back=art("cards/back"),
        )

    # Getting about.

    def _pose(self, seat: int, pose: str) -> None:
        self._board.change(
            ("runner", seat), face=faces.Runner(self._race.runners[seat] or 0, seat, pose)
        )

    def _stride(self, seat: int, footfalls: float) -> None:
        self._pose(seat, f"run{int(footfalls * RUN_FRAMES / 2) % RUN_FRAMES}")

    def _crowd(self, seat: int) -> list[tuple[str, int, int]]:
        ranks = range(min(self._race.tokens[seat], MOST_FOLLOWERS))
        return [("followers", seat, rank) for rank in ranks]

    def _run(self, ran: events.Ran) -> Script:
        steps = max(self._show.view.steps_left, len(ran.path))

        def landed(space: int) -> None:
            self._sound.play("step")
            left = steps - abs(space - ran.origin)
            self._board.change(("marker", ran.seat), face=faces.Pin(ran.seat, left))

        def stride(space: int, share: float) -> None:
            self._stride(ran.seat, space + share)
            for rank, followers in enumerate(self._crowd(ran.seat)):
                place = lerp(space - ran.path.step, space, share)
                at, facing = self._sprites.following(ran.seat, rank, place)
                face = faces.Followers(ran.seat, (int(share * CROWD_FRAMES) + rank) % CROWD_FRAMES)
                self._board.change(followers, at=at, stretch=facing, face=face)

        self._board.change(("marker", ran.seat), face=faces.Pin(ran.seat, steps))
        yield from self._board.hop(
            ("runner", ran.seat),
            self._road,
            ran.path,
            0.09 if self._show.brisk else 0.21,
            stride=stride,
            landed=landed,
        )
        yield from self._halt()

    def _dash(self, seat: int, way: Sequence[Point], seconds: float) -> Script:
        board, seconds = self._board, self._show.paced(seconds)
        leader = board.travel(
            ("runner", seat), way, seconds, stride=lambda share: self._stride(seat, share * 6)
        )
        trail = [(x, y - 26) for x, y in way]
        chase = (
            after(0.04 * (rank + 1), board.travel(followers, trail, seconds))
            for rank, followers in enumerate(self._crowd(seat))
        )
        yield Together(leader, *chase)
        yield from self._halt()

    def _halt(self) -> Script:
        self._sound.play("land", 0.6)
        yield from self._show.settle(_SHUFFLE)

    def _drive_bus(self, moved: events.BusMoved) -> Script:
        road, origin, parked = self._road, moved.origin, self._board["bus"].at
        if origin is None:
            spaces = range(self._race.setup.course.finish)
            origin = min(spaces, key=lambda space: math.dist(road.at(space), parked))
        way = road.stretch(origin, moved.space)[moved.origin is not None :]
        self._sound.play("bus")
        yield self._board.travel(
            "bus", way, self._show.paced(min(1.3, 0.5 + 0.03 * len(way))), smooth
        )
        yield from self._show.settle(_SHUFFLE)

    def _bark(self, times: int) -> Script:
        for _ in range(times):
            self._sound.play("bark")
            self._board.change("fido", face=art("fido_barking"))
            yield 0.22
            self._board.change("fido", face=art("fido"))
            yield 0.1

    def _cross_country(self, piece: str, goal: Point, bounds: int) -> Script:
        board, start = self._board, self._board.where(piece)

        def bound(share: float) -> None:
            board.change(piece, height=26 * abs(math.sin(share * bounds * math.pi)))

        board.change(piece, rides=None, at=start, layer=Layer.PIECES)
        seconds = self._show.paced(0.5 + math.dist(start, goal) / 2000)
        yield board.travel(piece, [goal], seconds, smooth, bound)
        yield from self._show.settle(_SHUFFLE)

    # Tokens.

    def _take_tokens(self, seat: int, count: int) -> Point:
        """From the panel and the road. Gives the place on the road that they leave from."""
        held = self._race.tokens[seat]
        for token in range(held - count, held):
            self._board.remove(("token", seat, token), ("followers", seat, token))
        return self._sprites.following(seat, 0, self._race.positions[seat])[0]

    def _drop(self, dropped: events.Dropped) -> Script:
        race, count = self._race, dropped.count
        room, start = race.setup.numbers.press_area_room, self._take_tokens(dropped.seat, count)
        goals = [
            layout.hiding_place(race.press_area + n, room)
            if dropped.hidden
            else layout.HOMES.centre
            for n in range(count)
        ]
        words = tr("−{runners}", runners=glossary.runners(race.setup, count))
        flights = (after(0.1 * n, self._fly(start, goal)) for n, goal in enumerate(goals))
        yield Together(
            self._shout(words, dropped.seat, None, GOOD), self._arrive(Together(*flights))
        )

    def _fly(self, start: Point, end: Point) -> Script:
        self._sound.play("whoosh", 0.5)
        there, here = Box.around(end, 96, 90), Box.around(start, 96, 90)
        yield from self._show.fly(art("token"), here, there, self._show.paced(0.7), 130)
        self._sound.play("token")

    def _gain(self, seat: int, source: Point, count: int) -> Script:
        race = self._race
        words = tr("+{runners}", runners=glossary.runners(race.setup, count))
        ranks = range(race.tokens[seat], race.tokens[seat] + count)
        spots = (self._sprites.following(seat, rank, race.positions[seat])[0] for rank in ranks)
        flights = (after(0.1 * n, self._fly(source, spot)) for n, spot in enumerate(spots))
        yield Together(self._shout(words, seat, None, BAD, 1.1), self._arrive(Together(*flights)))

    def _arrive(self, flights: Together) -> Script:
        yield flights
        self._show.advance()

    def _pick_up(self, picked: events.PickedUp) -> Script:
        door, hiding = self._board["bus"].at, self._race.press_area
        entries = [("entry", place) for place in range(hiding - picked.count, hiding)]
        boarding = [
            after(0.1 * n, self._fly(self._board[each].at, door)) for n, each in enumerate(entries)
        ]
        self._board.remove(*entries)
        if picked.cause == "card":
            door = layout.PRESS_STAND.centre
        else:
            yield Together(*boarding)
        self._sound.play("setback")
        yield from self._gain(picked.seat, door, picked.count)
