"""What lies on the poster for a given view."""

import math
from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from game.engine.language import tr
from game.marathon import narration
from game.marathon.screen import faces, layout
from game.marathon.screen.art import BAD, art, frame, illustration
from game.marathon.setup import Setup
from game.marathon.state import Race
from game.marathon.view import View
from game.ui.board import Layer, Sprite, Track
from game.ui.canvas import Face
from game.ui.faces import Caption, Emblem
from game.ui.geometry import TABLE, Box, Point
from game.ui.theme import CREAM, NAVY, SEAT_INKS, WHITE

_PRINT = Layer.PLACES + 1
_OUTRIDER = 50


class PosterSprites:
    def __init__(self, setup: Setup) -> None:
        self._setup, course = setup, setup.course
        self.road = Track("road", course.bends, course.finish + 1)
        self.arrow = faces.arrow(self.road.at(course.last), self.road.at(course.arrow_to))
        self._places = list(self._printed())

    def of(
        self, view: View, names: list[str], labels: Mapping[int, str], dropping: bool
    ) -> Iterator[Sprite]:
        """`labels` go at the feet of the runners of those seats."""
        race = view.race
        yield from self._places
        yield from self._spinner(race)
        yield from self._last_card(race)
        yield from self._press_area_and_homes(race, dropping)
        yield from (self.bus(race), self.fido(race), self.escort(race))
        if race.escort is not None:
            place = self.road.place(race.positions[race.escort])
            yield Sprite("cordon", faces.Cordon(), (78, 78), layer=_PRINT + 1, on=place)
        for seat, runner in enumerate(race.runners):
            if runner is not None:
                yield from self._runner(view, seat, runner, names[seat], labels.get(seat))

    def _printed(self) -> Iterator[Sprite]:
        course, road = self._setup.course, self.road
        poster = faces.Poster(course.bends, course.finish + 1, course.crossings, course.arrow_to)
        yield Sprite.filling("poster", poster, TABLE, Layer.SCENERY)
        yield from map(self._space, range(course.finish + 1))
        for town in course.towns:
            outskirts = range(max(town.first, 1), min(town.first + 3, course.finish))
            x, y = road.at(
                min(outskirts, key=lambda n: abs(math.sin(math.radians(road.heading(n)))))
            )
            yield Sprite(("town", town.first), faces.Sign(town.name), (1, 1), (x, y + 58), _PRINT)
        for name, at in (
            ("bus park", layout.BUS_PARK),
            ("kennel", layout.FIDOS_HOUSE),
            ("police station", layout.POLICE_STATION),
        ):
            yield Sprite(name, None, (1, 1), at, Layer.PLACES)
        yield Sprite.filling("deck", faces.Deck(), layout.DECK, Layer.PLACES).explained(
            tr("Marathon Cards"),
            tr("Land on a card space, obey the top card, and put it underneath."),
        )

    def _space(self, number: int) -> Sprite:
        setup, course, road = self._setup, self._setup.course, self.road
        name, turn = narration.space_title(setup, number), 0.0
        face: str | Face
        if number == course.finish:
            face, turn = art("spaces/finish"), road.heading(number)
        else:
            space = course.spaces[number]
            kind = "bus_stop" if space.crossing and space.kind == "road" else space.kind
            numbered = kind == "road" and road.scale > 0.9
            face = faces.NumberedSpace(number) if numbered else art(f"spaces/{kind}")
            if number:
                town = course.town_at(number)
                name = tr("{title} · space {number}, {town}", title=name, number=number, town=town)
        side = 62 * road.scale
        return Sprite(
            road.place(number),
            face,
            (76 * road.scale,) * 2,
            road.at(number),
            Layer.PLACES,
            name=name,
            tip=narration.explain_space(setup, number),
            reach=(side, side),
            radius=side / 2,
            group="spaces",
            turn=turn,
        )

    def _spinner(self, race: Race) -> Iterator[Sprite]:
        course, dial = self._setup.course, layout.DIAL
        spinner = Sprite.filling(
            "spinner", faces.Dial(course.spinner, race.spun), dial, Layer.PLACES
        )
        yield replace(spinner, radius=dial.w / 2).explained(
            tr("Spinner"), tr("Says how far to run, or how many tokens to drop.")
        )
        turn = ((race.spun or 1) - 1) * 360 / course.spinner
        yield Sprite("needle", art("needle"), (112, 112), dial.centre, _PRINT, turn=turn)
        if self._setup.short_game:
            now, rounds = race.round, course.short_game_rounds
            sign = faces.Sign(tr("Round {now} of {rounds}", now=now, rounds=rounds), WHITE, NAVY)
            if now == rounds:
                sign = faces.Sign(tr("Last round!"), WHITE, BAD)
            yield Sprite("round", sign, (1, 1), (dial.centre[0], dial.bottom + 22), _PRINT)

    def _last_card(self, race: Race) -> Iterator[Sprite]:
        if race.last_card is not None:
            card = self._setup.cards[race.last_card]
            face = faces.SpentCard(frame(card), illustration(card))
            yield Sprite.filling("last card", face, layout.LAST_CARD, Layer.PLACES).explained(
                tr("Last card: {title}", title=tr(card.title)),
                narration.explain_card(self._setup, card),
            )

    def _press_area_and_homes(self, race: Race, dropping: bool) -> Iterator[Sprite]:
        numbers, press, homes = self._setup.numbers, layout.PRESS_AREA, layout.HOMES
        room, gone = numbers.press_area_room, race.removed * numbers.runners_per_token
        stand = Box(press.x, press.y - 18, press.w, press.h + 24)
        yield Sprite.filling("press area", None, stand, Layer.PLACES).explained(
            tr("Press Area"),
            tr(
                "Up to {room} tokens hide here as Unofficial Entries, waiting for the bus.",
                room=room,
            ),
        )
        yield Sprite.filling("homes", None, homes, Layer.PLACES).explained(
            tr("Home"),
            tr(
                "{runners} have left the race.",
                runners=narration.runners(self._setup, race.removed),
            ),
        )
        hiding = f"{race.press_area}/{room}"
        if dropping:
            words, inks = (tr("Hide here · {hiding}", hiding=hiding), tr("Send home")), (WHITE, BAD)
        else:
            words = tr("Press Area · {hiding}", hiding=hiding), tr("Home · {gone}", gone=gone)
            inks = NAVY, CREAM
        for label, box in zip(words, (press, homes), strict=True):
            at = box.centre[0], box.bottom - 16
            yield Sprite(("sign", box), faces.Sign(label, *inks), (1, 1), at, _PRINT)
        for place in range(race.press_area):
            yield Sprite(
                ("entry", place),
                art("entry"),
                (44, 58),
                layout.hiding_place(place, room),
                _PRINT + 1,
            )

    def bus(self, race: Race) -> Sprite:
        bus = Sprite("bus", art("bus"), layout.BUS, (0, -36), on="bus park", reach=(108, 68))
        if race.bus is not None:
            at = 0, 26 if race.standing_on(race.bus) else -18
            bus = replace(
                bus, on=self.road.place(race.bus), at=at, stretch=self.road.facing(race.bus)
            )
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

    def escort(self, race: Race) -> Sprite:
        escort = Sprite(
            "escort", art("escort"), (95, 90), (0, 66), on="police station", reach=(71, 66)
        )
        if race.escort is not None:
            space = race.positions[race.escort]
            escort = replace(
                escort,
                on=None,
                rides=("runner", race.escort),
                at=self._outrider(space),
                layer=-2,
                stretch=self.road.facing(space),
            )
        return escort.explained(
            tr("Police Escort"),
            tr("Keeps off Fido and the bus. A rival who would land on its runner loses the turn."),
        )

    def _outrider(self, space: int) -> Point:
        """The escort rides on the verge just behind its runner, where the poster has room."""
        behind = -_OUTRIDER * self.road.facing(space)[0]
        return behind if self.road.at(space)[0] + behind < TABLE.w - 70 else -_OUTRIDER, 2

    def _runner(
        self, view: View, seat: int, runner: int, name: str, label: str | None
    ) -> Iterator[Sprite]:
        race, piece = view.race, ("runner", seat)
        space, to_move = race.positions[seat], seat == race.seat
        yield Sprite(
            piece,
            faces.Runner(runner, seat),
            layout.PIECE,
            (0, 6 - layout.FEET),
            # The runner to move is never hidden in a huddle.
            Layer.PIECES + to_move,
            on=self.road.place(space),
            fan=(38, 12),
            name=name,
            tip=narration.explain_runner(race, seat),
            reach=(50, 104),
            stretch=self.road.facing(space),
        )
        marker = faces.Pin(seat, view.steps_left) if to_move else Emblem(seat)
        overhead = 0, layout.FEET - layout.STATURES[runner] - 24
        yield Sprite(("marker", seat), marker, (38, 38), overhead, 20, rides=piece)
        if label:
            tag = Caption(label, 24, SEAT_INKS[seat], WHITE, WHITE)
            yield Sprite(("label", seat), tag, (1, 1), (0, layout.FEET + 22), 30, rides=piece)
