"""How each event of a race is seen and heard."""

import math
from collections.abc import Sequence
from typing import assert_never

from game.engine.language import marked, tr
from game.marathon import events, narration
from game.marathon.screen import faces, layout
from game.marathon.screen.art import BAD, GOOD, POLICE, RUN_FRAMES, art, frame, illustration
from game.marathon.screen.sprites import PosterSprites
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
    "safe_space": (marked("No tokens change hands"), "tick"),
    "nothing_to_give": (marked("Nothing to give"), "tick"),
    "nothing_to_drop": (marked("Already alone"), "tick"),
    "nobody_to_rejoin": (marked("Nobody comes back"), "tick"),
    "no_second_card": (marked("No second card"), "tick"),
    "already_escorted": (marked("Already escorted"), "tick"),
}
_SHUFFLE = 0.14
"""Seconds for the pieces on a space to make room for each other."""


class Animations:
    def __init__(self, show: Presenter[View], sprites: PosterSprites) -> None:
        self._show, self._board, self._sound = show, show.board, show.sound
        self._sprites, self._road = sprites, sprites.road

    @property
    def _race(self) -> Race:
        return self._show.view.race

    def of(self, event: events.RaceEvent) -> Script:
        show, setup = self._show, self._race.setup
        match event:
            case events.Spun():
                yield from self._spin(event)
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
                yield from self._dash(
                    seat, [self._sprites.arrow.at(n / 6) for n in range(1, 7)], 1.1
                )
            case events.Blocked(seat, escorted=escorted):
                show.advance()
                yield from self._shout(tr("Stand back!"), escorted, "whistle", POLICE)
                yield from self._shout(tr("Blocked!"), seat, "nope", BAD)
            case events.Bitten(seat):
                self._pose(seat, "cheer")
                yow = self._shout(tr("Yow!"), seat, None, BAD)
                yield Together(self._board.move(("runner", seat), 0.5, arc=46), self._bark(2), yow)
            case events.SentBack(seat, origin, space):
                self._sound.play("setback")
                way = self._road.stretch(origin, space)[1:]
                yield from self._dash(seat, way, min(1.5, 0.5 + 0.08 * len(way)))
            case events.Gave(seat, receiver):
                yield from self._gain(receiver, self._take_token(seat), 1)
            case events.MustDrop(seat, count):
                lost = tr("−{runners}", runners=narration.runners(setup, count))
                yield from self._shout(lost, seat, "chime", GOOD)
            case events.Dropped(seat, hidden):
                hiding = layout.hiding_place(self._race.press_area, setup.numbers.press_area_room)
                yield from self._fly(
                    self._take_token(seat), hiding if hidden else layout.HOMES.centre
                )
            case events.PickedUp(seat, count):
                yield from self._pick_up(seat, count)
            case events.Rejoined(seat, count):
                yield from self._gain(seat, layout.HOMES.centre, count)
            case events.CardDrawn():
                yield from self._read_out(event)
            case events.BusMoved():
                yield from self._drive_bus(event)
            case events.FidoMoved(space=space):
                yield from self._bark(1)
                yield from self._cross_country("fido", self._road.at(space), bounds=5)
            case events.EscortTaken(seat):
                self._sound.play("whistle")
                yield from self._cross_country("escort", self._board["runner", seat].at, bounds=0)
                yield from self._shout(tr("Police Escort!"), seat, None, POLICE)
            case events.Spared(seat, reason):
                words, sound = _REPRIEVES[reason]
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

    def _spin(self, spun: events.Spun) -> Script:
        """Slow to a stop on a number, ticking at each line that the needle crosses."""
        show, board, numbers = self._show, self._board, self._race.setup.course.spinner
        contest, sector = spun.purpose in ("opening", "share"), 360 / numbers
        if contest:
            show.advance()
            board.remove(("spun", spun.seat))
        quick = contest or show.brisk
        start, end = board["needle"].turn, (spun.number - 1) * sector + 360 * (2 if quick else 3)

        def whirl(share: float) -> None:
            # Whole steps of three degrees, so that the turned needles are soon all cached.
            turn = round(lerp(start, end, share) / 3) * 3
            if round(turn / sector) != round(board["needle"].turn / sector):
                self._sound.play("spinner_tick")
            board.change("needle", turn=turn)

        board.change("spinner", face=faces.Dial(numbers, None))
        yield Tween(0.65 if quick else 1.2, whirl, ease_out)
        show.advance()
        yield show.paced(0.4)

    def _read_out(self, drawn: events.CardDrawn) -> Script:
        setup, card = self._race.setup, self._race.setup.cards[drawn.card]
        instruction = narration.card_instruction(setup, card)
        clear_of_runner = 620 if self._board["runner", drawn.seat].at[0] > 900 else 1200, 500
        return self._show.hold_up(
            faces.MarathonCard(
                frame(card), illustration(card), tr(card.title), tr(card.story), instruction
            ),
            layout.DECK,
            Box.around(clear_of_runner, *layout.CARD),
            layout.LAST_CARD,
            iter([2.6 if self._show.brisk else 4.2]),
            back=art("cards/back"),
        )

    # Getting about.

    def _pose(self, seat: int, pose: str) -> None:
        self._board.change(
            ("runner", seat), face=faces.Runner(self._race.runners[seat] or 0, seat, pose)
        )

    def _stride(self, seat: int, footfalls: float) -> None:
        self._pose(seat, f"run{int(footfalls * RUN_FRAMES / 2) % RUN_FRAMES}")

    def _run(self, ran: events.Ran) -> Script:
        steps = max(self._show.view.steps_left, len(ran.path))

        def landed(space: int) -> None:
            self._sound.play("step")
            left = steps - abs(space - ran.origin)
            self._board.change(("marker", ran.seat), face=faces.Pin(ran.seat, left))

        self._board.change(("marker", ran.seat), face=faces.Pin(ran.seat, steps))
        yield from self._board.hop(
            ("runner", ran.seat),
            self._road,
            ran.path,
            self._show.paced(0.24),
            stride=lambda space, share: self._stride(ran.seat, space + share),
            landed=landed,
        )
        yield from self._halt()

    def _dash(self, seat: int, way: Sequence[Point], seconds: float) -> Script:
        yield self._board.travel(
            ("runner", seat),
            way,
            self._show.paced(seconds),
            stride=lambda share: self._stride(seat, share * round(seconds * 6)),
        )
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
            "bus", way, self._show.paced(min(2.0, 0.7 + 0.04 * len(way))), smooth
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

    def _take_token(self, seat: int) -> Point:
        last = "token", seat, self._race.tokens[seat] - 1
        at = self._board[last].at
        self._board.remove(last)
        return at

    def _fly(self, start: Point, end: Point) -> Script:
        self._sound.play("whoosh", 0.5)
        there, here = Box.around(end, 96, 90), Box.around(start, 96, 90)
        yield from self._show.fly(art("token"), here, there, self._show.paced(0.7), 130)
        self._sound.play("token")

    def _gain(self, seat: int, source: Point, count: int) -> Script:
        race = self._race
        panel, held = layout.PANELS.box(seat, len(race.tokens)), race.tokens[seat] + count
        words = tr("+{runners}", runners=narration.runners(race.setup, count))
        spots = (layout.token_spot(panel, token, held) for token in range(held - count, held))
        flights = (after(0.16 * n, self._fly(source, spot)) for n, spot in enumerate(spots))
        yield Together(self._shout(words, seat, None, BAD, 1.1), self._arrive(Together(*flights)))

    def _arrive(self, flights: Together) -> Script:
        yield flights
        self._show.advance()

    def _pick_up(self, seat: int, count: int) -> Script:
        door, hiding = self._board["bus"].at, self._race.press_area
        entries = [("entry", place) for place in range(hiding - count, hiding)]
        boarding = [
            after(0.1 * n, self._fly(self._board[each].at, door)) for n, each in enumerate(entries)
        ]
        self._board.remove(*entries)
        yield Together(*boarding)
        self._sound.play("setback")
        yield from self._gain(seat, door, count)
