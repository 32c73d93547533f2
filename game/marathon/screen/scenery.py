"""What is printed on the poster for a course, and never moves: its spaces, signs and key."""

from collections.abc import Iterator
from itertools import product

from game.engine.language import tr
from game.marathon import glossary
from game.marathon.screen import faces, layout
from game.marathon.screen.art import BAD, art
from game.marathon.screen.road import TARMAC, Poster, gantry_over
from game.marathon.screen.verge import Verge
from game.marathon.setup import Kind, Setup
from game.ui.board import Layer, Sprite, Track
from game.ui.canvas import Face
from game.ui.curve import Curve
from game.ui.geometry import TABLE, Box, Point, Size
from game.ui.theme import CREAM, NAVY, mix

PRINT = Layer.PLACES + 1
_KEYED: tuple[Kind, ...] = (
    *("card", "drop", "spin_drop", "move_bus", "move_fido", "escort", "first_aid"),
)
_PROPS = {"E.R.G. Stand": "erg_stand", "TV Interview": "tv_camera"}
_PROP: Size = (76, 90)
_SIGN = mix(CREAM, "#ffffff", 0.3)


def sprites(setup: Setup, road: Track, arrow: Curve) -> Iterator[Sprite]:
    course = setup.course
    poster = Poster(course.bends, course.finish + 1, course.crossings, course.arrow_to)
    yield Sprite.filling("poster", poster, TABLE, Layer.SCENERY)
    yield from (_space(setup, road, number) for number in range(course.finish + 1))
    yield from _signs(setup, road, arrow)
    yield Sprite.filling("key", _key(setup), layout.KEY, PRINT)
    for name, at in (
        ("bus park", layout.BUS_PARK),
        ("kennel", layout.FIDOS_HOUSE),
        ("police station", layout.POLICE_STATION),
    ):
        yield Sprite(name, None, (1, 1), at, Layer.PLACES)
    yield Sprite.filling("deck", faces.Deck(), layout.DECK, Layer.PLACES).explained(
        tr("Marathon Cards"), tr("Land on a card space, obey the top card, and put it underneath.")
    )


def _key(setup: Setup) -> faces.Key:
    return faces.Key(
        (
            *((art(f"spaces/{kind}"), glossary.kind_title(setup, kind)) for kind in _KEYED),
            (art("spaces/zebra"), tr("Press Bus Crossing")),
            (art("spaces/finish"), tr("Finish Line")),
        )
    )


def _space(setup: Setup, road: Track, number: int) -> Sprite:
    course, name = setup.course, glossary.space_title(setup, number)
    if 0 < number < course.finish:
        town = course.town_at(number)
        name = tr("{title} · space {number}, {town}", title=name, number=number, town=town)
    side = 62 * road.scale
    return Sprite(
        road.place(number),
        _marking(setup, number, roomy=road.scale > 0.9),
        (76 * road.scale,) * 2,
        road.at(number),
        Layer.PLACES,
        name=name,
        tip=glossary.explain_space(setup, number),
        reach=(side, side),
        radius=side / 2,
        group="spaces",
        turn=road.heading(number) if number == course.finish else 0,
    )


def _marking(setup: Setup, number: int, *, roomy: bool) -> str | Face | None:
    if number == setup.course.finish:
        return art("spaces/finish")
    space, numbers = setup.course.spaces[number], setup.numbers
    if space.kind == "road":
        numbered = roomy and not space.crossing
        return faces.PaintedSpace(None, str(number), mix(TARMAC, CREAM, 0.62)) if numbered else None
    if space.kind == "drop" and roomy:
        lost = numbers.tokens_lost_on_a_space * numbers.runners_per_token
        words = tr("Lose\n{runners}", runners=lost)
        return faces.PaintedSpace(art("spaces/red"), words, symbol=art("spaces/drop"))
    return art(f"spaces/{space.kind}")


def _sign(name: object, words: str, at: Point, ink: str = NAVY) -> Sprite:
    return Sprite(("sign", name), faces.Sign(words, ink, _SIGN), (1, 1), at, PRINT)


def _size_of(words: str) -> Size:
    """About, since no font is at hand while the table is laid out."""
    lines = words.split("\n")
    return 26 + 11.5 * max(map(len, lines)), 8 + 26 * len(lines)


def _signs(setup: Setup, road: Track, arrow: Curve) -> Iterator[Sprite]:
    """A sign for which a course leaves no room is left out. Pointing still names its space."""
    course, turn_back = setup.course, tr("Not alone?\nBack you go!")
    (kennel_x, kennel_y), (police_x, police_y) = layout.FIDOS_HOUSE, layout.POLICE_STATION
    on_the_arrow = Box.around(arrow.at(0.56), *_size_of(turn_back))
    if on_the_arrow.overlaps(layout.PRESS_STAND):
        on_the_arrow = on_the_arrow.moved(layout.PRESS_STAND.x - on_the_arrow.right, 0)
    yield _sign("arrow", turn_back, on_the_arrow.centre, BAD)
    house = tr("Fido’s House")
    kennel = Box.around((kennel_x, kennel_y - 84), *_size_of(house)).kept_inside(TABLE)
    yield _sign("kennel", house, kennel.centre)
    yield _sign("police", tr("Police Station"), (police_x, police_y + 2))
    verge = Verge(
        road,
        [
            *layout.FURNITURE,
            kennel.inset(-3, -1),
            on_the_arrow,
            *(Box.around(arrow.at(n / 10), 36) for n in range(2, 10)),
            *(gantry_over(road.at(end)) for end in (0, course.finish)),
        ],
    )
    for number, space in enumerate(course.spaces):
        if space.name and space.kind != "start":
            words = tr(space.name)
            for low, wording in product((True, False), (words, "\n".join(words.rsplit(" ", 1)))):
                if box := verge.claim(_size_of(wording), [number], low=low):
                    sheds = space.kind in ("drop", "spin_drop")
                    yield _sign(number, wording, box.centre, BAD if sheds else NAVY)
                    break
            if space.name in _PROPS and (box := verge.claim(_PROP, [number])):
                yield Sprite.filling(("prop", number), art(_PROPS[space.name]), box, PRINT)
    ends = [town.first for town in course.towns[1:]] + [course.finish]
    for town, end in zip(course.towns, ends, strict=True):
        every_half_space = [half / 2 for half in range(2 * max(1, town.first), 2 * end - 1)]
        if box := verge.claim(_size_of(town.name), every_half_space[:11]):
            yield _sign(town, town.name, box.centre)
