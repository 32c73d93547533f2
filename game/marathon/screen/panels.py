"""What lies in front of each player: their portrait, their runner and their crowd."""

from collections.abc import Iterator, Sequence

from game.engine.seats import Seat
from game.marathon import glossary
from game.marathon.screen import layout
from game.marathon.screen.art import art, runner
from game.marathon.state import Race
from game.ui.board import Layer, Sprite
from game.ui.faces import Words
from game.ui.geometry import Box
from game.ui.text import Style
from game.ui.theme import NAVY, SEVENTIES

_ON_PANEL = Layer.PANELS + 1


def sprites(race: Race, seats: tuple[Seat, ...], portraits: Sequence[str]) -> Iterator[Sprite]:
    for seat, (chosen, tokens) in enumerate(zip(race.runners, race.tokens, strict=True)):
        panel = layout.PANELS.box(seat, len(seats))
        active = seat in race.winners if race.winners else seat == race.seat
        tip = glossary.explain_runner(race, seat)
        yield from layout.PANELS.sprites(seat, seats, active, tip, portraits[seat])
        count = Words(glossary.crowd(race.setup, tokens), Style(24, NAVY, SEVENTIES, "left"))
        room = Box(panel.x + 94, panel.y + 58, 198 if tokens else 300, 30)
        yield Sprite.filling(("crowd", seat), count, room, _ON_PANEL)
        if chosen is not None:
            at = panel.right - 31, panel.y + 26
            yield Sprite(("face", seat), runner(chosen, "face"), (42, 42), at, _ON_PANEL)
        if race.escort == seat:
            at = panel.x + 72, panel.bottom - 22
            yield Sprite(("badge", seat), art("badge"), (38, 38), at, _ON_PANEL)
        for token in reversed(range(tokens)):
            at = layout.token_spot(panel, token, tokens)
            yield Sprite(("token", seat, token), art("token"), layout.TOKEN, at, _ON_PANEL)
