"""Boston Marathon's lid: the leader breaks the tape under a striped sun."""

import random

from tools.art.lettering import RIGHTEOUS, outline
from tools.art.shelf.box import WIDTH, save_lid
from tools.art.shelf.kit import GREEN, ORANGE, WHITE, dots, leaf, raised, taper
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    WALNUT,
    circle,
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
    rings = [(214, BRICK), (188, VERMILION), (162, ORANGE), (136, MUSTARD), (110, "#f5d57e")]
    return "".join(
        path(f"M{233 - r} 400V352a{r} {r} 0 0 1 {2 * r} 0V400Z", ink) for r, ink in rings
    )


def skyline() -> str:
    towers = "M0 400V318h20v-20h24v40h14v-26h26v30h30v14h200v-30h22v-84h5v-8h11v-22h2v22h11v8h5v70h10v-46l30-6v70h14v-22h32V400Z"
    steeple = path("M-13 0V-62h3v-20h3v-14l7-46l7 46v14h3v20h3V0Z", WHITE)
    steeple += path("M0-142l7 46v14h3v20h3V0H4V-90Z", HAZE) + dots([(0, -50, 5), (0, -73, 3)], NAVY)
    dome = path("M-22-34a22 24 0 0 1 44 0ZM-3-56v-10l3-7l3 7v10Z", MUSTARD) + rect(
        -25, -35, 50, 9, WHITE
    )
    dome += rect(-44, -26, 88, 26, BRICK) + stroke(
        "".join(f"M{x}-22V-4" for x in range(-20, 21, 8)), WHITE, 3
    )
    lights = (
        "".join(f"M{x} 250V340" for x in (344, 353, 362))
        + "M390 270V340M400 270V340M28 306V350M36 306V350M66 320V350M76 320V350"
    )
    trees = [(x, 386 - x * 7 % 11, 13 + x % 5) for x in range(4, 460, 23)]
    return (
        path(towers, NAVY)
        + stroke(lights, HAZE, 3, stroke_dasharray="4 5", stroke_linecap="butt")
        + place(46, 388, steeple)
        + place(412, 382, dome)
        + dots([tree for tree in trees if not 380 < tree[0] < 440], GREEN)
        + dots(trees[1:16:3], BLOSSOM)
    )


def crowd() -> str:
    chance = random.Random(26)
    people = ""
    for x in range(6, 464, 11):
        y, shirt = (
            chance.uniform(388, 394),
            chance.choice([CREAM, MUSTARD, VERMILION, NAVY, ORANGE]),
        )
        people += stroke(f"M{x} {y + 8:.1f}v12", shirt, 10) + circle(
            x, y - 1, 4, chance.choice(["#f0bf94", "#b9764a", "#7a4a2c"])
        )
        if chance.random() < 0.4:
            people += stroke(f"M{x + 4} {y + 7:.1f}l4-14", shirt, 2.6)
    return people


def road() -> str:
    return (
        rect(0, 406, WIDTH, 82, TEAL)
        + rect(0, 404, WIDTH, 6, CREAM)
        + rect(0, 410, WIDTH, 5, mix(TEAL, NAVY, 0.5))
        + stroke("M8 450H460", HAZE, 3, stroke_dasharray="40 30", stroke_linecap="butt")
    )


def shoe(x: float, y: float, turn: float, flash: str) -> str:
    upper = path("M-9-7L6-8Q12 1 27 5Q32 8 30 12H-10Q-13 2-9-7Z", WHITE)
    return place(x, y, upper, stroke("M-10 12H30", flash, 3.5), circle(2, 3, 3, flash), turn=turn)


def runner(skin: str, vest: str, shorts: str, hair: str, crown: str = "") -> str:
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
        + (crown or stroke("M-19-8Q-2-14 14-11", WHITE, 4))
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
        + stroke("M0-12Q2 8 29 22", WHITE, 2.5)
        + taper(skin, (22, -80, 10), (27, -95, 7.5), (31, -108, 8))
        + path("M6-86Q20-94 34-84Q46-68 36-48L20-10Q0-6-17-16Q-4-40-2-62Z", vest)
        + path("M-5-46L37-50L33-40L-8-36Z", shorts)
        + path("M20-89Q26-74 37-79L33-90Z", skin)
        + taper(skin, (12, -77, 11.5), (-12, -70, 10), (-36, -60, 7))
        + taper(skin, (-36, -60, 7), (-35, -44, 7.5), (-29, -22, 4.5))
        + circle(-27, -17, 8, skin)
        + place(34, -114, head, turn=-4)
    )


def dog() -> str:
    return (
        taper(CREAM, (-22, -4, 3), (-33, -12, 2.6), (-35, -23, 1))
        + stroke(
            "M-18 3L-30 12L-42 13M16 4L30 10L40 8M-14 4L-22 16L-32 19M12 5L24 16L33 18", CREAM, 5
        )
        + taper(CREAM, (-17, -1, 8), (0, -1, 8.5), (16, -2, 10))
        + path("M12-8L20-24Q30-29 35-21L46-18Q46-10 33-10L24 2Z", CREAM)
        + path("M25-25Q12-32 5-24Q14-14 25-19ZM-12-9Q-2 4 6-10Z", WALNUT)
        + dots([(46, -17, 2.6), (31, -20, 1.5)], WALNUT)
        + stroke("M17-12L27-5M36-9l-3 4", VERMILION, 3)
    )


def laurel(side: int) -> str:
    sprigs = ""
    for degrees in range(120, 230, 21):
        x, y = polar(0, 0, 34, degrees)
        sprigs += leaf(x, y, 18, degrees + 142, TEAL, GREEN) + leaf(
            x, y, 16, degrees + 212, GREEN, TEAL
        )
    return place(233 + side * 146, 50, sprigs, mirror=side > 0, scale=0.9)


def build() -> None:
    bird = stroke("M-10-2Q-4-6 0 1Q4-6 10-3", NAVY, 2)
    save_lid(
        "marathon",
        VERMILION,
        MUSTARD,
        rect(0, 0, WIDTH, 410, CREAM),
        sun(),
        skyline(),
        crowd(),
        road(),
        *[
            place(x, y, bird, scale=size)
            for x, y, size in [(30, 190, 1), (58, 170, 0.7), (432, 184, 0.9)]
        ],
        *[
            ellipse(x, y, rx, rx / 13, NAVY, opacity=0.5)
            for x, y, rx in [(262, 474, 104), (108, 436, 48), (72, 476, 40)]
        ],
        place(112, 364, runner("#f0bf94", MUSTARD, VERMILION, BRICK), scale=0.56, turn=4),
        place(252, 326, runner("#8f5533", WHITE, NAVY, "#24140c"), scale=1.2, turn=3),
        place(70, 452, dog(), scale=0.95),
        raised(outline("BOSTON", RIGHTEOUS, 66, 233, 70, 4), VERMILION, (3, MUSTARD)),
        raised(outline("MARATHON", RIGHTEOUS, 74, 231, 136), NAVY, (6, ORANGE), (3, CREAM)),
        laurel(-1),
        laurel(1),
    )
