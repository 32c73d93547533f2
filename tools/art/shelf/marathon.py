"""Boston Marathon's lid: the leader nears the line under a striped sun."""

import random

from tools.art.lettering import RIGHTEOUS, outline
from tools.art.shelf.box import WIDTH, save_lid
from tools.art.shelf.kit import GREEN, ORANGE, WHITE, leaf, raised, taper
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    WALNUT,
    circle,
    dots,
    ellipse,
    mix,
    path,
    place,
    polar,
    rect,
    stroke,
)

BRICK = "#a02f22"
HAZE = mix(TEAL, CREAM, 0.35)
BLOSSOM = "#f3b3a0"


def sun() -> str:
    rings = [(226, BRICK), (210, VERMILION), (194, ORANGE), (178, MUSTARD), (162, "#f7dc92")]
    arches = [path(f"M{233 - r} 404V376a{r} {r} 0 0 1 {2 * r} 0V404Z", ink) for r, ink in rings]
    return "".join(arches)


def skyline() -> str:
    far = "M60 400V340h22v-18h24v34h20v-22h26v30h40v-16h30v14h70v-30h24v-16h30V400Z"
    towers = (
        "M0 400V312h20v-16h22v44h28v60h302V262h4v-8h11v-22h2v22h11v8h4v84h8v-62l28-6v56h4"
        "v-22h22V400Z"
    )
    columns = [(379, 270), (387, 270), (395, 270), (420, 292), (430, 292), (28, 306), (9, 322)]
    windows = "".join(f"M{x} {y + 9 * n}h3v4h-3Z" for x, y in columns for n in range(7))
    steeple = path("M-13 0V-62h3v-20h3v-14l7-46l7 46v14h3v20h3V0Z", WHITE)
    steeple += path("M0-142l7 46v14h3v20h3V0H7V-62Z", HAZE)
    steeple += dots([(-1, -50, 4)], NAVY) + path("M-4-66v-8q3-6 6 0v8ZM-5-20v-14q4-8 8 0v14Z", NAVY)
    dome = path("M-22-34a22 24 0 0 1 44 0ZM-3-56v-10l3-7l3 7v10Z", MUSTARD)
    dome += rect(-25, -35, 50, 9, WHITE) + rect(-44, -26, 88, 30, BRICK)
    dome += path("".join(f"M{x}-23h3V0h-3Z" for x in range(-21, 21, 8)), WHITE)
    trees = [(x, 370 - x * 7 % 11, 13 + x % 5) for x in (4, 24, 74, 356, 376, 456)]
    return (
        path(far, "#eeb65c")
        + path(towers, NAVY)
        + path(windows, HAZE)
        + place(48, 380, steeple)
        + place(416, 374, dome)
        + dots(trees, GREEN)
        + dots(trees[2::2], BLOSSOM)
    )


def crowd() -> str:
    """In two quiet inks, so that the runners' legs stand out against it."""
    chance = random.Random(26)
    rows = ""
    for first, top, ink in [(10, 378, mix(TEAL, CREAM, 0.55)), (4, 389, mix(TEAL, CREAM, 0.2))]:
        heads = [(x, top + chance.randint(-2, 3), 4) for x in range(first, 462, 12)]
        bodies = "".join(f"M{x - 7} 406V{y + 10}q7-11 14 0V406Z" for x, y, _ in heads)
        waving = chance.sample(heads, 15)
        arms = "".join(f"M{x + 3} {y + 8}l4-17l3 1l-3 17Z" for x, y, _ in waving)
        flags = "".join(f"M{x + 7} {y - 7}l2-11l10 6Z" for x, y, _ in waving[:4])
        rows += dots(heads, ink) + path(bodies + arms, ink) + path(flags, VERMILION)
    return rows


def road() -> str:
    chequers = "".join(f"M{384 + 6 * n + n % 2 * 16} {415 + 12 * n}h16l6 12h-16Z" for n in range(6))
    return (
        rect(0, 406, WIDTH, 82, TEAL)
        + rect(0, 404, WIDTH, 6, CREAM)
        + rect(0, 410, WIDTH, 5, mix(TEAL, NAVY, 0.5))
        + path("M384 415h32l36 73h-32Z", NAVY)
        + path(chequers, WHITE)
    )


def shoe(x: float, y: float, turn: float, flash: str) -> str:
    upper = path("M-7-5L6-6Q12 2 25 5Q31 8 29 12H-8Q-11 3-7-5Z", WHITE)
    return place(
        x,
        y,
        upper,
        stroke("M-8 12H29", flash, 3),
        stroke("M7 0l3-2M12 3l3-2", flash, 1.6),
        turn=turn,
    )


def runner(skin: str, vest: str, shorts: str, hair: str) -> str:
    """In full stride to the right, with the hips at the origin."""
    shade = mix(skin, WALNUT, 0.3)
    head = (
        path("M-13-12Q0-22 13-12L15-3L20 4L15 6Q16 18 9 19Q-2 18-11 8Z", skin)
        + path(
            "M14-11Q16-24 0-23Q-14-25-20-15Q-30-12-24-4Q-28 6-17 8Q-12 13-8 8L-6-2L-1 3L1-8Z", hair
        )
        + dots([(-5, 2, 3.6)], skin)
        + dots([(9, -2, 1.7)], WALNUT)
        + path("M7 9H15Q12 15 7 9Z", WHITE)
        + stroke("M-19-8Q-2-14 14-11", WHITE, 4)
    )
    return (
        taper(shade, (26, -78, 10), (42, -62, 9), (58, -50, 6.5))
        + taper(shade, (58, -50, 6.5), (71, -63, 7), (87, -84, 4.5))
        + circle(90, -89, 8, shade)
        + taper(shade, (-4, 4, 17), (-24, 32, 15), (-46, 58, 9))
        + taper(shade, (-46, 58, 9), (-68, 62, 11), (-92, 71, 6), (-108, 77, 5))
        + shoe(-112, 78, 98, VERMILION)
        + taper(skin, (4, 0, 17), (36, 10, 16), (68, 24, 10))
        + taper(skin, (68, 24, 10), (66, 47, 11.5), (68, 76, 6), (69, 94, 5))
        + shoe(69, 98, 8, VERMILION)
        + path("M-16-16L20-12L38-7L30 27L6 21L-4 34L-32 16Q-26-4-16-16Z", shorts)
        + stroke("M2-10L5 18M36-4L29 25", WHITE, 2.5)
        + taper(skin, (22, -80, 10), (27, -95, 7.5), (31, -108, 8))
        + path("M6-86Q20-94 34-84Q46-68 36-48L20-10Q0-6-17-16Q-4-40-2-62Z", vest)
        + path("M-7-40L32-38L29-31L-9-33ZM-11-29L27-27L25-23L-13-25Z", WHITE)
        + path("M20-89Q26-74 37-79L33-90Z", skin)
        + taper(skin, (12, -77, 11.5), (-12, -70, 10), (-36, -60, 7))
        + taper(skin, (-36, -60, 7), (-35, -44, 7.5), (-29, -22, 4.5))
        + circle(-27, -17, 8, skin)
        + place(34, -114, head, turn=-4)
    )


def dog() -> str:
    """Fido, at a gallop."""
    tan = "#e39a56"
    return (
        taper(WALNUT, (-22, -4, 3), (-33, -12, 2.6), (-35, -23, 1))
        + stroke(
            "M-18 3L-30 12L-42 13M16 4L30 10L40 8M-14 4L-22 16L-32 19M12 5L24 16L33 18", tan, 5.5
        )
        + dots([(-43, 13, 3.2), (41, 8, 3.2), (-33, 19, 3.2), (34, 18, 3.2)], WHITE)
        + taper(tan, (-17, -1, 8), (0, -1, 8.5), (16, -2, 10))
        + path("M12-8L20-24Q30-30 36-21L34-10L24 2Z", tan)
        + stroke("M35-11l-3 7", BLOSSOM, 4)
        + path("M34-21L46-19Q47-10 30-10Z", WHITE)
        + path("M26-26Q12-33 5-24Q14-13 26-19ZM-20-9Q-4 8 9-11Z", WALNUT)
        + dots([(46, -18, 2.8), (31, -21, 1.6)], WALNUT)
        + stroke("M17-12L27-5", VERMILION, 3.5)
    )


def laurel(side: int) -> str:
    sprigs = ""
    for degrees in range(120, 230, 21):
        x, y = polar(0, 0, 34, degrees)
        sprigs += leaf(x, y, 18, degrees + 142, TEAL, GREEN) + leaf(
            x, y, 16, degrees + 212, GREEN, TEAL
        )
    return place(233 + side * 146, 46, sprigs, mirror=side > 0, scale=0.76)


def build() -> None:
    bird = stroke("M-10-2Q-4-6 0 1Q4-6 10-3", NAVY, 2)
    birds = [(28, 200, 1), (56, 176, 0.7), (434, 190, 0.9)]
    shadows = [(270, 477, 96), (124, 426, 42), (52, 479, 38)]
    save_lid(
        "marathon",
        VERMILION,
        MUSTARD,
        rect(0, 0, WIDTH, 410, CREAM),
        sun(),
        skyline(),
        crowd(),
        road(),
        *[place(x, y, bird, scale=size) for x, y, size in birds],
        *[ellipse(x, y, rx, rx / 14, NAVY, opacity=0.5) for x, y, rx in shadows],
        place(122, 354, runner("#e8a06a", TEAL, VERMILION, BRICK), scale=0.56, turn=4),
        place(250, 342, runner("#8f5533", VERMILION, NAVY, "#24140c"), scale=1.12, turn=3),
        place(52, 458, dog(), scale=0.9),
        raised(outline("BOSTON", RIGHTEOUS, 64, 233, 66, 4), VERMILION, (3, MUSTARD)),
        raised(outline("MARATHON", RIGHTEOUS, 76, 232, 133, 1), NAVY, (3, MUSTARD)),
        laurel(-1),
        laurel(1),
    )
