"""What lies in front of each player: their crowd of runners, and the choice of who gets a token."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.engine.language import tr
from game.engine.seats import Seat
from game.marathon import narration
from game.marathon.moves import Give
from game.marathon.screen import layout
from game.marathon.screen.art import art, runner
from game.marathon.state import Race
from game.ui.board import Layer, Sprite
from game.ui.faces import Emblem, Plate, Words
from game.ui.geometry import TABLE, Box, Point
from game.ui.pictures import Finish
from game.ui.text import Style
from game.ui.theme import NAVY, SEVENTIES, WHITE

_ON_PANEL = Layer.PANELS + 1


def sprites(race: Race, seats: tuple[Seat, ...]) -> Iterator[Sprite]:
    for seat, (chosen, tokens) in enumerate(zip(race.runners, race.tokens, strict=True)):
        panel = layout.PANELS.box(seat, len(seats))
        active = seat in race.winners if race.winners else seat == race.seat
        portrait = f"icons/seat_{seat}" if chosen is None else runner(chosen, "face")
        yield from layout.PANELS.sprites(
            seat, seats, active, narration.explain_runner(race, seat), portrait
        )
        count = Words(narration.crowd(race.setup, tokens), Style(24, NAVY, SEVENTIES, "left"))
        room = Box(panel.x + 94, panel.y + 58, 160 if tokens else 300, 30)
        yield Sprite.filling(("crowd", seat), count, room, _ON_PANEL)
        if race.escort == seat:
            at = panel.right - 30, panel.y + 27
            yield Sprite(("badge", seat), art("spaces/escort"), (44, 44), at, _ON_PANEL)
        for token in reversed(range(tokens)):
            at = layout.token_spot(panel, token, tokens)
            yield Sprite(("token", seat, token), art("token"), layout.TOKEN, at, _ON_PANEL)


def gift_tray(
    race: Race, gifts: Sequence[Give], names: Sequence[str], over: Point
) -> Iterator[Sprite]:
    """Runners on one space overlap, so their faces are offered above them."""
    tray = Box.around((over[0], over[1] - 270), 104 * len(gifts) + 24, 150).kept_inside(
        TABLE.inset(8)
    )
    plate = Plate(Finish(NAVY, 22, WHITE, shadow=12))
    yield replace(Sprite.filling("gifts", plate, tray, Layer.VEIL), covers=True)
    question = Words(tr("Who gets it?"), Style(26, WHITE, SEVENTIES))
    yield Sprite.filling("question", question, tray.inset(12, 8)._replace(h=36), Layer.AIR)
    row = Box(tray.x + 26, tray.y + 56, tray.w - 52, 76)
    for gift, box in zip(gifts, row.columns(len(gifts), 28), strict=True):
        seat = gift.receiver
        face = Sprite.filling(gift, runner(race.runners[seat] or 0, "face"), box, Layer.AIR)
        yield replace(face, radius=38).explained(names[seat], narration.explain_runner(race, seat))
        yield Sprite(("receiver", seat), Emblem(seat), (32, 32), (32, 32), 1, rides=gift)
