"""Choices that are laid out on the board: which number to run, who gets a token, how many hide."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from msgspec.structs import replace
from pygame import Vector2

from game.engine.language import all_of, tr, trn
from game.marathon import glossary
from game.marathon.forecast import Happening, Tone, forecast
from game.marathon.moves import Drop, Give, Pace
from game.marathon.screen import layout
from game.marathon.screen.art import BAD, GOOD, runner
from game.marathon.screen.road import line
from game.marathon.screen.sprites import OVER_THE_PIECES
from game.marathon.screen.verge import least_in_the_way
from game.marathon.setup import Setup
from game.marathon.state import Race
from game.ui.board import Layer, Sprite, Track
from game.ui.canvas import Canvas, Face
from game.ui.faces import Emblem, Plate, Words
from game.ui.geometry import TABLE, Box, Point, between
from game.ui.plates import Finish
from game.ui.text import Style
from game.ui.theme import BOLD, MUSTARD, NAVY, SEVENTIES, WHITE

_TONES: dict[Tone, tuple[str, str]] = {
    "good": ("check", GOOD),
    "bad": ("warning", BAD),
    "plain": ("right", NAVY),
}
_RING = Plate(Finish(None, 39, MUSTARD, 7, 12, MUSTARD))
_CARD_WIDTH, _HEADING, _LINE = 336, 68, 36
_LETTER = 12
"""About how wide one is, since no font is at hand while the table is laid out."""


class Token(Face, frozen=True):
    """A round label."""

    words: str
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.cover(box.inset(8))
        canvas.plate(box, Finish(MUSTARD, box.w / 2, NAVY, 4))
        canvas.text(self.words, box.inset(7), Style(36, NAVY, SEVENTIES))


class PaceCard(Face, frozen=True):
    steps: int
    title: str
    happenings: tuple[Happening, ...]

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, Finish(WHITE, 16, NAVY, 3))
        canvas.plate(Box(0, 0, box.w, _HEADING - 6), Finish(NAVY, 16))
        canvas.face(Token(str(self.steps)), Box(6, 4, 54, 54))
        title = Box(70, 4, box.w - 80, 54)
        canvas.text(self.title, title, Style(28, WHITE, SEVENTIES, "left"))
        for rank, (words, tone) in enumerate(self.happenings):
            (icon, ink), top = _TONES[tone], _HEADING + _LINE * rank
            canvas.picture(f"icons/{icon}", Box(14, top + 4, 28, 28), ink=ink)
            canvas.text(words, Box(50, top, box.w - 58, _LINE), Style(25, ink, BOLD, "left"))


class Thread(Face, frozen=True):
    """Ties a card to the space that it speaks of."""

    ends: tuple[Point, Point]
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.shapes(line(self.ends, NAVY, 13) + line(self.ends, MUSTARD, 7), box)


def pace_flags(race: Race, road: Track) -> Iterator[Sprite]:
    """Everyone sees where the two numbers lead, whoever is choosing."""
    for steps in race.paces:
        space = race.landing(steps)
        (x, y), level = road.at(space), not 45 < abs(road.heading(space)) < 135
        at = (x, y + 50) if level else (x + (50 if x < TABLE.w / 2 else -50), y)
        yield Sprite(("ring", steps), _RING, (78 * road.scale,) * 2, (x, y), Layer.PIECES - 2)
        name = trn("Run {n} space", "Run {n} spaces", steps)
        yield Sprite(("flag", steps), Token(str(steps)), (46, 46), at, OVER_THE_PIECES, name=name)


def pace_cards(race: Race, road: Track) -> Iterator[Sprite]:
    """A card's id is the move that it offers."""
    forecasts = {steps: forecast(race, steps) for steps in race.paces}
    here = race.positions[race.seat]
    hazards = [space for space in (race.fido, race.bus) if space is not None]
    things = [
        *((Box.around(road.at(each.space), 150), 30.0) for each in forecasts.values()),
        *((Box.around(road.at(each.space), 100), 900.0) for each in forecasts.values()),
        *((Box.around(road.at(at), 90, 190).moved(0, -60), 6.0) for at in race.positions),
        *((Box.around(road.at(at), 130, 110), 8.0) for at in hazards),
        *((Box.around(road.at(race.landing(n)), 76), 3.0) for n in range(race.paces[-1] + 7)),
        (Box.around(road.at(here), 110, 260).moved(0, -70), 8.0),
        (layout.DIAL, 3.0),
    ]
    for steps, (space, happenings) in forecasts.items():
        at, title = road.at(space), _title(race.setup, space)
        # Each card leaves the other its own way out from the road.
        others = (each.space for each in forecasts.values() if each.space != space)
        ways_out = [(Box.around(road.at(other), 150, 480), 1.2) for other in others]
        longest = max(len(words) for words in (title, *(each.words for each in happenings)))
        box = least_in_the_way(
            (max(_CARD_WIDTH, 58 + _LETTER * longest), _HEADING + _LINE * len(happenings) + 10),
            at,
            things + ways_out,
        )
        things.append((box.inset(-22), 200.0))
        yield _thread(steps, box, at)
        card = Sprite.filling(Pace(steps), PaceCard(steps, title, happenings), box, Layer.AIR)
        told = all_of(happening.words for happening in happenings)
        name = tr("Run {steps} to {place}: {told}", steps=steps, place=title, told=told)
        yield replace(card, name=name, radius=16, covers=True)


def _title(setup: Setup, space: int) -> str:
    """Most spaces are named for what they do, which the card goes on to say."""
    if space == setup.course.finish or setup.course.spaces[space].name:
        return glossary.space_title(setup, space)
    return tr("Space {number}", number=space)


def _thread(steps: int, card: Box, space: Point) -> Sprite:
    start = Box.around(space, 60).kept_inside(card).centre
    x, y = Vector2(space).move_towards(start, 38)
    box = Box.around(between(start, (x, y), 0.5), abs(x - start[0]) + 20, abs(y - start[1]) + 20)
    thread = Thread((start, (x, y)))
    return Sprite.filling(("thread", steps), thread, box, Layer.PIECES - 1)


def _tray(question: str, count: int, middle: Point) -> tuple[list[Sprite], list[Box]]:
    """A plate with a question on it, and the room for each round answer."""
    wide = max(240, 104 * count + 24, 40 + _LETTER * len(question))
    tray = Box.around(middle, wide, 150).kept_inside(TABLE.inset(8))
    plate = Sprite.filling("tray", Plate(Finish(NAVY, 22, WHITE, shadow=12)), tray, Layer.VEIL)
    words = Words(question, Style(26, WHITE, SEVENTIES))
    heading = Sprite.filling("question", words, tray.inset(12, 8)._replace(h=36), Layer.AIR)
    row = Box.around((tray.centre[0], tray.y + 94), 104 * count - 28, 76)
    return [replace(plate, covers=True), heading], row.columns(count, 28)


def gift_tray(
    race: Race, gifts: Sequence[Give], names: Sequence[str], over: Point
) -> Iterator[Sprite]:
    """Runners on one space overlap, so their faces are offered above them."""
    tray, boxes = _tray(tr("Who gets it?"), len(gifts), (over[0], over[1] - 270))
    yield from tray
    for gift, box in zip(gifts, boxes, strict=True):
        seat = gift.receiver
        face = Sprite.filling(gift, runner(race.runners[seat] or 0, "face"), box, Layer.AIR)
        yield replace(face, radius=38).explained(names[seat], glossary.explain_runner(race, seat))
        yield Sprite(("receiver", seat), Emblem(seat), (32, 32), (32, 32), 1, rides=gift)


def split_tray(race: Race, splits: Sequence[Drop]) -> Iterator[Sprite]:
    """For hiding some of the dropped tokens and sending the rest home, in one choice."""
    middle = layout.PRESS_AREA.centre[0] - 150, layout.PRESS_AREA.y - 200
    tray, boxes = _tray(tr("Or hide only…"), len(splits), middle)
    yield from tray
    for split, box in zip(sorted(splits, key=lambda it: it.hidden), boxes, strict=True):
        face = Token(str(split.hidden * race.setup.numbers.runners_per_token))
        name = tr("Hide {runners}", runners=glossary.runners(race.setup, split.hidden))
        rest = glossary.runners(race.setup, race.to_drop - split.hidden)
        yield replace(Sprite.filling(split, face, box, Layer.AIR), radius=38).explained(
            name, tr("The other {runners} go home.", runners=rest)
        )
