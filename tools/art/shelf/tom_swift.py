"""Tom Swift's lid: a rocket climbing out of the sea, past land and air, into space."""

import math
import random

from tools.art.lettering import JOST_ITALIC, outline
from tools.art.shelf.box import WIDTH, save_lid
from tools.art.shelf.kit import ORANGE, WHITE, halftone, raised, taper
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    circle,
    dots,
    ellipse,
    mix,
    path,
    place,
    rect,
    sparkle,
    stroke,
)
from tools.art.tom_swift.vehicles import crawler, jet, submarine

NIGHT = "#0c1a35"
DUSK = mix(NAVY, TEAL, 0.42)
AQUA = mix(TEAL, CREAM, 0.42)
RUST = mix(VERMILION, NAVY, 0.4)
DEEP = mix(TEAL, NAVY, 0.55)


def sky() -> str:
    chance = random.Random(66)
    stars = [
        (chance.uniform(8, 460), chance.uniform(8, 250), chance.uniform(0.5, 1.4))
        for _ in range(80)
    ]
    picture = rect(0, 0, WIDTH, 400, NAVY) + dots(stars, CREAM)
    for top, ink in [(236, DUSK), (280, TEAL), (318, AQUA), (350, MUSTARD)]:
        picture += halftone(
            (3, top - 24, WIDTH, top + 4), 8, ink, lambda x, y, top=top: (y - top + 27) / 27
        )
        picture += rect(0, top, WIDTH, 50, ink)
    return picture + "".join(
        sparkle(*at) for at in [(22, 28, 10), (292, 34, 8), (190, 216, 7), (424, 140, 12)]
    )


def planet() -> str:
    return place(
        392,
        50,
        stroke("M-72 0A72 17 0 0 1 72 0", AQUA, 6),
        circle(0, 0, 40, MUSTARD),
        path("M-34-21Q0-13 34-21L38-12Q0-3-38-12ZM-31 25Q0 31 31 25L25 31Q0 36-25 31Z", ORANGE),
        path("M20-34.6A40 40 0 0 1-10 38.7Q36 14 20-34.6Z", VERMILION, opacity=0.75),
        stroke("M-72 0A72 17 0 0 0 72 0", CREAM, 6),
        stroke("M-80 3A81 23 0 0 0 80 3", AQUA, 1.5),
        turn=-12,
        scale=0.8,
    )


def air() -> str:
    cloud = path("M-60 0q2-13 18-11q6-20 28-13q18-17 36 3q20-3 22 12q16-1 20 9Z", CREAM)
    cloud += path("M-60 0q30-7 50-2q30-8 74 2Z", AQUA)
    trail = path("M-90-4L-270 0L-90 6Z", CREAM)
    return (
        place(30, 326, cloud, scale=0.9)
        + place(440, 300, cloud, scale=0.7, mirror=True)
        + place(110, 262, trail, jet(), turn=-14, scale=0.42)
    )


def land() -> str:
    mesas = (
        "M0 400V352H26l5 22l34 16l30 10Z"
        "M236 400l42-18l7-26h12l3 20l18-2l7-10h92l6 12l10 2l4-40h14l5 36l10 6V400Z"
    )
    shadows = (
        "M390 364h27l6 12l24 24h-38l-19-22Z"
        "M445 338h6l5 36l10 6v20l-19-24ZM292 356h5l3 20l16 24l-22-18Z"
    )
    return (
        path(mesas, VERMILION)
        + path(shadows, RUST)
        + stroke("M330 371h46M322 380h36M280 390h60M366 388h20M2 362h18", MUSTARD, 1.3)
        + place(370, 347, crawler(), scale=0.36)
    )


def sea() -> str:
    beam = path("M50-2L150-20V26L50 5Z", CREAM, opacity=0.2)
    bubbles = dots([(-62, -4, 2.5), (-72, -12, 3.4), (-82, -5, 2), (-86, -20, 2.2)], AQUA)
    fish = path("M10 0Q0-8-8-1L-13-5V5L-8 1Q0 8 10 0Z", CREAM)
    weeds = [(446, 434), (430, 452), (196, 452), (182, 462)]
    return (
        rect(0, 398, WIDTH, 90, TEAL)
        + path("M0 426q58-14 116 0t117 0t116 0t117 0V488H0Z", DEEP)
        + stroke("M0 399" + "q11.6 7 23.3 0" * 20, CREAM, 2.5)
        + "".join(
            taper(TEAL, (x, 482, 4), (x - 5, (y + 482) / 2, 4), (x + 3, y, 1)) for x, y in weeds
        )
        + path("M0 488V474q60-12 120 0t130 4t120-2t96-10V488Z", NIGHT)
        + place(318, 448, beam, bubbles, place(0, 0, submarine(), scale=0.54), turn=3)
        + "".join(
            place(x, y, fish, scale=0.8, mirror=True)
            for x, y in [(408, 446), (428, 438), (422, 460)]
        )
    )


def rocket() -> str:
    """Pointing right, with its nozzle at the origin."""
    hull = "M6-19C70-50 190-50 282 0C190 50 70 50 6 19Z"
    pilot = (
        path("M-17 15Q-14 7-4 7H6Q15 8 17 15A23 23 0 0 1-17 15Z", VERMILION)
        + path("M-9-8H9L12 0L9 1Q9 10 1 10Q-9 9-9-8Z", "#f3c79a")
        + path("M-10 1Q-15-17 2-16Q10-15 14-18Q14-7-2-8L-5 0Z", MUSTARD)
        + dots([(5, -3, 1.4)], NAVY)
        + stroke("M3 4q3 2 5 0", RUST, 1.2)
    )
    return (
        path("M0-17C-50-38-120-30-230-34V34C-120 30-50 38 0 17Z", CREAM)
        + path(
            "M0-16C-40-34-90-18-128-14L-104-6L-190 0L-104 7L-130 16C-90 18-40 34 0 16Z", VERMILION
        )
        + path("M0-13Q-40-26-126 0Q-40 26 0 13Z", MUSTARD)
        + path("M0-9Q-26-15-66 0Q-26 15 0 9Z", WHITE)
        + path(
            "M96-36Q52-80-30-78Q16-56 22-22Z",
            VERMILION,
            stroke=NIGHT,
            stroke_width=2.5,
            stroke_linejoin="round",
        )
        + path(
            "M96 36Q52 80-30 78Q16 56 22 22Z",
            RUST,
            stroke=NIGHT,
            stroke_width=2.5,
            stroke_linejoin="round",
        )
        + stroke("M72-46Q44-68 4-72", MUSTARD, 2.5)
        + path("M-8-21L10-15V15L-8 21Z", NIGHT)
        + path(hull, CREAM)
        + path("M6 8Q150 34 282 0C190 50 70 50 6 19Z", "#a9b9b4")
        + halftone((44, 3, 224, 24), 6, "#a9b9b4", lambda x, y: (y - 3) / 20)
        + path("M222-25Q254-15 282 0Q254 15 222 25Q230 0 222-25Z", VERMILION)
        + path("M225 11Q256 6 282 0Q254 15 222 25Z", RUST)
        + path("M92-40Q101 0 92 40L104 41Q113 0 104-41Z", TEAL)
        + stroke("M212-28Q220 0 212 28M112-41Q121 0 112 41M28-27Q34 0 28 27", NAVY, 1.3)
        + dots([(123 + 4 * math.cos(y / 26), y, 1.1) for y in range(-34, 38, 8)], NAVY)
        + stroke("M232-15Q248-10 258-6", WHITE, 3)
        + stroke(hull, NIGHT, 2.5)
        + stroke("M282 0H308", CREAM, 2.5)
        + path("M84 0Q30-9-26 0Q30 9 84 0Z", VERMILION, stroke=NIGHT, stroke_width=2)
        + circle(168, -2, 28, MUSTARD, stroke=NIGHT, stroke_width=2)
        + circle(168, -2, 23, NAVY)
        + place(168, -2, pilot, turn=18)
        + stroke("M150-10A20 20 0 0 1 158-19", WHITE, 2, opacity=0.7)
    )


def smoke() -> str:
    puffs = [
        (4, 408, 30),
        (38, 430, 26),
        (74, 452, 28),
        (112, 466, 20),
        (20, 456, 32),
        (140, 478, 13),
    ]
    return (
        dots([(x + 4, y + 4, r) for x, y, r in puffs], AQUA)
        + dots(puffs, CREAM)
        + ellipse(50, 486, 96, 22, CREAM)
        + stroke("M14 446q16-10 30 4M62 470q14-14 32-2", AQUA, 2.5)
    )


def build() -> None:
    shadows = [(8, NIGHT), (4, VERMILION)]
    title = raised(outline("TOM", JOST_ITALIC, 90, -58, -88, 1), MUSTARD, *shadows)
    title += raised(outline("SWIFT", JOST_ITALIC, 108, 0, 8, 1), CREAM, *shadows)
    save_lid(
        "tom_swift",
        NAVY,
        VERMILION,
        sky(),
        planet(),
        air(),
        land(),
        sea(),
        place(160, 362, rocket(), turn=-32),
        smoke(),
        place(196, 186, title, turn=-7),
    )
