"""What lies on the poster for a given view."""

import math
from collections.abc import Iterator, Mapping

from msgspec.structs import replace
from pygame import Vector2

from game.engine.language import tr, tr_as, trn
from game.marathon import glossary
from game.marathon.screen import faces, layout, scenery
from game.marathon.screen.art import BAD, art, frame, illustration, short_name
from game.marathon.screen.road import arrow
from game.marathon.screen.scenery import PRINT
from game.marathon.setup import Setup
from game.marathon.state import Decision, Race
from game.marathon.view import View
from game.ui.board import Layer, Sprite, Track
from game.ui.faces import Caption, Emblem
from game.ui.geometry import TABLE, Point, clamp
from game.ui.theme import CREAM, NAVY, SEAT_INKS, WHITE

OVER_THE_PIECES = Layer.PIECES + 60
MOST_FOLLOWERS = 9
"""Tokens that are seen on the road. The panel shows them all."""
_OUTRIDER = 58
_CROWD_STEP = 38
_COUNTER = 62
_OVERHEAD = 20
"""The layer of a runner's marker, above its own. A name is over every marker of a huddle."""


class PosterSprites:
    def __init__(self, setup: Setup) -> None:
        self._setup, course = setup, setup.course
        self.road = Track("road", course.bends, course.finish + 1)
        self.arrow = arrow(self.road.at(course.last), self.road.at(course.arrow_to))
        self._printed = list(scenery.sprites(setup, self.road, self.arrow))

    def of(
        self, view: View, names: list[str], labels: Mapping[int, str], asking: Decision | None
    ) -> Iterator[Sprite]:
        """`labels` go over those seats' runners. `asking` is a person's decision."""
        race, placing = view.race, asking in ("bus", "fido")
        yield from self._printed
        yield from self._spinner(race)
        yield from self._last_card(race)
        yield from self._press_area_and_homes(race, asking == "drop")
        yield from self._alarm(race, names)
        yield from (self.bus(race), self.fido(race), self._escort(race, placing))
        if race.escort is not None:
            place = self.road.place(race.positions[race.escort])
            yield Sprite("cordon", faces.Cordon(), (78, 78), layer=PRINT + 1, on=place)
        for seat, runner in enumerate(race.runners):
            if runner is not None and placing:
                yield from self._counter(race, seat, runner, names[seat])
            elif runner is not None:
                pinned = seat == race.seat and asking != "drop"
                yield from self._runner(view, seat, runner, names[seat], labels.get(seat), pinned)
                yield from self._followers(race, seat)

    def _spinner(self, race: Race) -> Iterator[Sprite]:
        numbers, dial = self._setup.course.spinner, layout.DIAL
        face = faces.Dial(numbers, (race.spun, race.also_spun))
        spinner = Sprite.filling("spinner", face, dial, Layer.PLACES)
        yield replace(spinner, radius=dial.w / 2).explained(
            tr_as("the wheel of numbers", "Spinner"),
            tr("Says how far to run, or how many tokens to drop."),
        )
        for needle, turn in self.needles(race.spun or 1, race.also_spun).items():
            yield Sprite(needle, art(needle), (112, 112), dial.centre, PRINT, turn=turn)
        if rounds := self._setup.round_limit:
            now = race.round
            sign = faces.Sign(tr("Round {now} of {rounds}", now=now, rounds=rounds), WHITE, NAVY)
            if now == rounds:
                sign = faces.Sign(tr("Last round!"), WHITE, BAD)
            yield Sprite("round", sign, (1, 1), (dial.centre[0], dial.bottom + 22), PRINT)

    def needles(self, first: int, second: int | None) -> dict[str, float]:
        """Where each points. Two lie a little apart, so that a double shows both."""
        sector = 360 / self._setup.course.spinner
        if second is None:
            return {"needle": (first - 1) * sector}
        return {"needle": (first - 1) * sector - 12, "needle_2": (second - 1) * sector + 12}

    def _last_card(self, race: Race) -> Iterator[Sprite]:
        if race.last_card is not None:
            card = self._setup.cards[race.last_card]
            face = faces.SpentCard(frame(card), illustration(card))
            yield Sprite.filling("last card", face, layout.LAST_CARD, Layer.PLACES).explained(
                tr("Last card: {title}", title=tr(card.title)),
                glossary.explain_card(self._setup, card),
            )

    def _alarm(self, race: Race, names: list[str]) -> Iterator[Sprite]:
        if close := tuple(filter(race.in_reach, range(len(names)))):
            words = tr("{name} is one spin from the line!", name=short_name(names[close[0]]))
            if len(close) > 1:
                words = trn(
                    "{n} runner is one spin from the line!",
                    "{n} runners are one spin from the line!",
                    len(close),
                )
            yield Sprite.filling("alarm", faces.Alarm(close, words), layout.WARNING, PRINT)

    def _press_area_and_homes(self, race: Race, dropping: bool) -> Iterator[Sprite]:
        setup, press, homes = self._setup, layout.PRESS_AREA, layout.HOMES
        room, each = setup.numbers.press_area_room, setup.numbers.runners_per_token
        yield Sprite.filling("press area", None, press, Layer.PLACES).explained(
            tr("Press Area"),
            tr(
                "Up to {runners} hide here as Unofficial Entries, waiting for the bus.",
                runners=glossary.runners(setup, room),
            ),
        )
        yield Sprite.filling("homes", None, homes, Layer.PLACES).explained(
            tr("Home"),
            tr("{runners} have left the race.", runners=glossary.runners(setup, race.removed)),
        )
        if dropping:
            hiding = glossary.runners(setup, min(race.to_drop, race.room_to_hide))
            words = tr("Hide here · {runners}", runners=hiding), tr("Send home")
            inks, layer = (WHITE, BAD), OVER_THE_PIECES
        else:
            words = (
                tr("Press Area · {n:,} of {room:,}", n=race.press_area * each, room=room * each),
                tr("Home · {n:,}", n=race.removed * each),
            )
            inks, layer = (NAVY, CREAM), PRINT
        for label, box in zip(words, (press, homes), strict=True):
            at = box.centre[0], box.y + 8
            yield Sprite(("sign", box), faces.Sign(label, *inks), (1, 1), at, layer)
        for place in range(race.press_area):
            at = layout.hiding_place(place, room)
            yield Sprite(("entry", place), art("entry"), (44, 58), at, PRINT + 1)

    def bus(self, race: Race) -> Sprite:
        bus = Sprite("bus", art("bus"), layout.BUS, (0, -36), on="bus park", reach=(108, 68))
        if race.bus is not None:
            at = 0, 26 if race.standing_on(race.bus) else -14
            place, facing = self.road.place(race.bus), self.road.facing(race.bus)
            bus = replace(bus, on=place, at=at, stretch=facing)
        return bus.explained(
            tr("Press Bus"),
            tr("Land on it, or have it put on you, and you get everyone hiding in the Press Area."),
        )

    def fido(self, race: Race) -> Sprite:
        fido = Sprite("fido", art("fido"), layout.FIDO, (14, -16), on="kennel", reach=(108, 68))
        if race.fido is not None:
            at = 0, 10 if race.standing_on(race.fido) else -14
            facing = -self.road.facing(race.fido)[0], 1
            fido = replace(fido, on=self.road.place(race.fido), at=at, stretch=facing)
        return fido.explained(
            tr("Fido"), tr("Land on him, or have him put on you, and you go back to First Aid.")
        )

    def _escort(self, race: Race, placing: bool) -> Sprite:
        escort = Sprite(
            "escort", art("escort"), layout.ESCORT, (0, 66), on="police station", reach=(71, 66)
        )
        if race.escort is not None:
            space = race.positions[race.escort]
            escort = replace(
                escort,
                on=None,
                rides=("runner", race.escort),
                at=(0, 56) if placing else self.outrider(space),
                size=(57, 54) if placing else escort.size,
                reach=(40, 40) if placing else escort.reach,
                layer=12,
                stretch=self.road.facing(space),
            )
        return escort.explained(
            tr("Police Escort"),
            tr("Keeps off Fido and the bus. A rival who would land on its runner loses the turn."),
        )

    def outrider(self, space: int) -> Point:
        """The escort rides ahead on the near verge, or inboard where the poster ends."""
        x, ahead = self.road.at(space)[0], _OUTRIDER * self.road.facing(space)[0]
        if not 170 < x < TABLE.w - 170:
            ahead = _OUTRIDER if x < TABLE.w / 2 else -_OUTRIDER
        return ahead, layout.FEET + 18

    def _counter(self, race: Race, seat: int, runner: int, name: str) -> Iterator[Sprite]:
        """While a space is being chosen, nobody stands in front of another one."""
        side, piece = _COUNTER * self.road.scale, ("runner", seat)
        # Several spread across the road, to keep off the next space.
        across = Vector2(0, side * 0.55).rotate(self.road.heading(race.positions[seat]))
        yield Sprite(
            piece,
            faces.Counter(runner, seat),
            (side, side),
            layer=Layer.PIECES + 2,
            on=self.road.place(race.positions[seat]),
            fan=(across.x, across.y),
            name=name,
            tip=glossary.explain_runner(race, seat),
            radius=side / 2,
        )
        yield Sprite(("marker", seat), Emblem(seat), (28, 28), (-24, -24), 1, rides=piece)

    def _runner(
        self, view: View, seat: int, runner: int, name: str, label: str | None, pinned: bool
    ) -> Iterator[Sprite]:
        race, piece = view.race, ("runner", seat)
        space = race.positions[seat]
        yield Sprite(
            piece,
            faces.Runner(runner, seat),
            layout.PIECE,
            (0, 6 - layout.FEET),
            # The runner to move is never hidden in a huddle.
            Layer.PIECES + (seat == race.seat),
            on=self.road.place(space),
            fan=(38, 12),
            name=name,
            tip=glossary.explain_runner(race, seat),
            reach=(50, 104),
            stretch=self.road.facing(space),
        )
        marker = faces.Pin(seat, view.steps_left) if pinned else Emblem(seat)
        overhead = 0, layout.FEET - layout.STATURES[runner] - 24
        yield Sprite(("marker", seat), marker, (38, 38), overhead, _OVERHEAD, rides=piece)
        if label:
            # Beside the marker, on the side of the runner's crowd if the poster has room there.
            x, behind = self.road.at(space)[0], -self.road.facing(space)[0]
            side = behind if 300 < x < TABLE.w - 300 else math.copysign(1, TABLE.w / 2 - x)
            beside = side * (50 + 6.5 * len(label)), overhead[1] - 16 * pinned
            tag = Caption(label, 22, SEAT_INKS[seat], WHITE, WHITE)
            yield Sprite(("label", seat), tag, (1, 1), beside, _OVERHEAD + 2, rides=piece)

    def _followers(self, race: Race, seat: int) -> Iterator[Sprite]:
        for rank in range(min(race.tokens[seat], MOST_FOLLOWERS)):
            at, facing = self.following(seat, rank, race.positions[seat])
            yield Sprite(
                ("followers", seat, rank),
                faces.Followers(seat),
                layout.FOLLOWERS,
                at,
                Layer.PIECES - 20 + seat + 4 * (rank % 2),
                stretch=facing,
            )

    def following(self, seat: int, rank: int, place: float) -> tuple[Point, tuple[int, int]]:
        """Where a token's runners are, and which way they face, behind a runner at a place."""
        pitch = self.road.curve.length / self._setup.course.finish
        place -= (48 + 7 * seat + _CROWD_STEP * rank) / pitch
        x, y = self.road.at(max(0, place))
        lane: float = -36 + 14 * (rank % 2) + 3 * seat
        if place < 0:
            # Those who have yet to start wait under the banner.
            x, lane = x - 48 + 32 * seat, lane + place * pitch * 0.62
        return (clamp(x, 30, TABLE.w - 30), y + lane), self.road.facing(max(0, round(place)))
