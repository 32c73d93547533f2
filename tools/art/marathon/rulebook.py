"""The rulebook's pictures: close-ups of the road, one for each page."""

from random import Random

from tools.art.marathon import buildings as built
from tools.art.marathon import cards, nature, people, pieces, spaces
from tools.art.marathon.card_pictures import PICTURES
from tools.art.marathon.cast import RUNNERS
from tools.art.marathon.inks import GRASS, LEAF, MEADOW, SLATE, WHITE
from tools.art.marathon.land import hill
from tools.art.marathon.people import CHEER, STAND, Pose, figure, haloed, stride
from tools.art.marathon.skyline import skyline
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    PIPS,
    TEAL,
    VERMILION,
    circle,
    mix,
    path,
    place,
    polar,
    rect,
    save,
    stroke,
    sunburst,
)

GROUND = 490
KEYED = ("card", "drop", "spin_drop", "move_bus", "move_fido", "escort", "first_aid")


def backdrop(*distance: str) -> str:
    return "".join(
        [
            rect(0, 0, 800, 600, mix(CREAM, MUSTARD, 0.14)),
            sunburst(400, 330, 700, mix(CREAM, MUSTARD, 0.4), 24),
            hill((290, 260, 300, 256), 500, mix(TEAL, CREAM, 0.5), wide=800),
            *distance,
            hill((340, 326, 346, 322), 500, MEADOW, wide=800),
            hill((390, 400, 380, 396), 500, GRASS, MEADOW, wide=800),
            rect(0, 500, 800, 100, LEAF),
        ]
    )


def street(*kinds: str) -> str:
    """Six spaces in a row."""
    laid = [
        rect(0, 556, 800, 16, VERMILION),
        rect(0, 556, 800, 9, MUSTARD),
        rect(0, 434, 800, 124, CREAM),
        rect(0, 440, 800, 112, SLATE),
    ]
    for n, kind in enumerate(kinds):
        marking = {**spaces.SPACES, "road": "", "crossing": spaces.zebra()}[kind]
        laid.append(rect(spot(n) + 64, 444, 3, 104, mix(SLATE, CREAM, 0.24)))
        laid.append(place(spot(n), 496, marking, scale=1.45))
    return "".join(laid)


def spot(space: float) -> float:
    return 75 + 130 * space


def runner(who: int, space: float, pose: Pose, mirror: bool = False) -> str:
    return place(
        spot(space), GROUND - 10, haloed(figure(RUNNERS[who], pose), 3), scale=2, mirror=mirror
    )


def piece(
    picture: str, x: float, y: float = GROUND - 6, scale: float = 1.8, mirror: bool = False
) -> str:
    return place(x, y, haloed(picture, 3), scale=scale, mirror=mirror)


def swoop(outline: str, x: float, y: float, turn: float) -> str:
    """An arrow along an outline, with its head at (x, y)."""
    return haloed(
        stroke(outline, VERMILION, 9)
        + place(x, y, path("M-10-17L20 0L-10 17Z", VERMILION), turn=turn),
        7,
    )


def grove(*xs: int) -> str:
    kinds = (nature.blossom(), nature.tree(), nature.fir())
    return "".join(place(x, 410, kinds[n % 3], scale=1.9) for n, x in enumerate(xs))


def throng() -> str:
    luck = Random(26)
    return "".join(
        place(x + row, 418 + row * 1.4, nature.onlooker(luck), scale=1.7)
        for row in (0, 12)
        for x in range(0, 800, 24)
    )


def spinner(*, twice: bool = False) -> str:
    dots = [
        place(
            *polar(0, 0, 76, 60 * number - 150),
            *(circle(11 * x, 11 * y, 4.4, NAVY) for x, y in spots),
        )
        for number, spots in PIPS.items()
    ]
    second = place(0, 0, pieces.needle(TEAL), turn=60) if twice else ""
    return pieces.dial(6) + "".join(dots) + second + place(0, 0, pieces.needle(), turn=240)


def pages() -> list[list[str]]:
    card = (
        cards.face(TEAL)
        + place(200, 178, PICTURES["waffle_soles"], scale=1.8)
        + stroke("M90 50H310M130 500H270", WHITE, 14)
        + stroke("M50 335H350M50 372H350M50 409H240", SLATE, 10)
    )
    hiding = [place(44 + 54 * n, 72, people.gatecrasher(), scale=1.1) for n in range(4)]
    stand = built.press_stand(250, 112) + "".join(hiding)
    return [
        [
            backdrop(place(380, 350, skyline(), scale=1.05)),
            throng(),
            street("road", "card", "road", "road", "finish"),
            runner(2, 0.2, stride(2)),
            runner(1, 1.6, stride(0)),
            place(spot(4), 250, pieces.wreath(), scale=1.25),
            runner(3, 4, CHEER),
            piece(pieces.stew(), 725, 570, 1.15),
        ],
        [
            backdrop(place(90, 345, built.church(), scale=1.7)),
            place(620, 130, spinner()),
            street("start", "road", "card", "drop", "road", "escort"),
            *(runner(who, who, stride(who * 2 % 6) if who else STAND) for who in range(6)),
        ],
        [
            backdrop(place(660, 345, built.clock_factory(), scale=1.3)),
            grove(40, 760),
            street("road", "drop", "road", "spin_drop", "road", "road"),
            runner(0, 1, stride(0)),
            piece(people.pack(), 90, 190, 1.6, mirror=True),
            swoop("M220 200Q220 140 176 132", 176, 132, 190),
            runner(5, 3.7, stride(3)),
            runner(1, 4.7, STAND, mirror=True),
            piece(people.pack(), 620, 170, 1.6),
            swoop("M540 260Q600 160 672 232", 672, 232, 50),
        ],
        [
            backdrop(),
            grove(50, 380, 750),
            place(50, 70, cards.back(), scale=0.45, turn=-9),
            place(200, 30, card, scale=0.5, turn=7),
            street("road", "card", "road", "road", "road", "finish"),
            swoop("M620 540C640 610 130 604 90 560", 90, 560, 235),
            piece(people.pack(), 470, scale=1.6),
            runner(4, 4, stride(0)),
        ],
        [
            backdrop(),
            place(60, 130, stand, scale=1.35),
            grove(740),
            street("road", "move_bus", "road", "road", "crossing", "road"),
            piece(pieces.bus(), spot(4) + 10, scale=2),
            runner(2, 2.6, stride(0)),
            swoop("M420 190Q560 150 590 280", 590, 280, 78),
        ],
        [
            backdrop(),
            place(650, 400, built.kennel(), scale=1.9),
            grove(50, 200),
            street("first_aid", "road", "move_fido", "road", "road", "road"),
            piece(pieces.dog(barking=True) + pieces.woof(), spot(4), scale=2.2, mirror=True),
            runner(4, 2.4, stride(0), mirror=True),
            swoop("M320 240Q90 170 76 410", 76, 410, 92),
        ],
        [
            backdrop(),
            place(160, 390, built.police_station(), scale=2),
            grove(750),
            street("road", "escort", "road", "road", "road", "road"),
            runner(3, 2.2, stride(0)),
            piece(pieces.motorcycle(), spot(3.6), scale=2.2),
            piece(pieces.dog(), 730, scale=1.4, mirror=True),
        ],
        [
            backdrop(place(560, 345, built.college(), scale=1.3)),
            place(680, 125, spinner(twice=True), scale=0.95),
            street("road", "road", "drop", "road", "road", "card"),
            swoop("M120 230Q320 170 335 410", 335, 410, 88),
            swoop("M120 205Q640 130 722 410", 722, 410, 76),
            runner(1, 0, STAND),
        ],
    ]


def build() -> None:
    for number, layers in enumerate(pages(), start=1):
        save(f"marathon/art/rulebook_{number}", 800, 600, *layers)
    markings = {kind: spaces.SPACES[kind] for kind in KEYED} | {"crossing": spaces.zebra()}
    for name, marking in markings.items():
        tile = rect(2, 2, 84, 84, SLATE, rx=16)
        save(f"marathon/art/key/{name}", 88, 88, tile, place(44, 44, marking, scale=1.1))
