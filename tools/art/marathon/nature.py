"""Trees, weather and onlookers. Each stands on the origin."""

from random import Random

from tools.art.marathon.inks import (
    BLUSH,
    CLOTHES,
    LEAF,
    PINE,
    PINK,
    SKINS,
    WATER,
    WHITE,
    shade,
    tint,
)
from tools.art.svg import (
    MUSTARD,
    NAVY,
    VERMILION,
    WALNUT,
    circle,
    ellipse,
    mix,
    path,
    place,
    polygon,
    rect,
    stroke,
)


def shadow(width: float) -> str:
    return ellipse(-width * 0.2, 0, width, 4, PINE, opacity=0.3)


def dots(ink: str, *circles: tuple[float, float, float]) -> str:
    """Many circles as one shape, since the renderer pays by the shape."""
    return path(
        "".join(
            f"M{x - r:g} {y:g}a{r:g} {r:g} 0 0 0 {2 * r:g} 0a{r:g} {r:g} 0 0 0-{2 * r:g} 0"
            for x, y, r in circles
        ),
        ink,
    )


def tree(ink: str = LEAF, flecks: str = "") -> str:
    puffs = ((-14, -29, 13), (13, -30, 14), (0, -44, 16), (0, -30, 13))
    under = mix(ink, VERMILION, 0.3) if flecks else shade(ink, 0.3)
    spots = ((-13, -36), (4, -52), (17, -35), (-4, -44), (9, -42), (-18, -28))
    return "".join(
        [
            shadow(22),
            dots(under, *puffs[:3]),
            dots(ink, *((x + 2, y - 3, r - 2.5) for x, y, r in puffs)),
            stroke("M0 0V-30M0-13L-9-25M0-18L9-29", WALNUT, 3),
            dots(flecks, *((x, y, 2.2) for x, y in spots))
            if flecks
            else stroke("M3-56Q12-54 14-46M19-40Q24-37 24-32", tint(ink, 0.4), 2.5),
        ]
    )


def blossom() -> str:
    return tree(PINK, WHITE)


def dogwood() -> str:
    return tree(BLUSH, WHITE)


def fir(ink: str = PINE) -> str:
    right = "M0-66L11-44H6L16-25H10L21-7H0Z"
    return "".join(
        [
            shadow(16),
            rect(-2, -8, 4, 8, WALNUT),
            place(0.4, 0, path(right, shade(ink, 0.35)), mirror=True),
            path(right, ink),
        ]
    )


def poplar() -> str:
    return "".join(
        [
            shadow(11),
            path("M0-70C16-46 16-9 0-8C-16-9-16-46 0-70", shade(LEAF, 0.25)),
            path("M0-70C16-46 16-9 0-8Z", LEAF),
            stroke("M0 0V-34", WALNUT, 2),
        ]
    )


def forsythia() -> str:
    dark = mix(MUSTARD, VERMILION, 0.25)
    return path("M-19 0A9 9 0 0 1-11-13A12 12 0 0 1 11-13A9 9 0 0 1 19 0Z", dark) + path(
        "M-10-4A10 10 0 1 1 11-12A7 7 0 0 1 17-4Z", tint(MUSTARD, 0.15)
    )


def cloud() -> str:
    outline = "M-90 0A20 20 0 0 1-62-20A30 30 0 0 1-8-36A26 26 0 0 1 40-24A24 24 0 0 1 84 0Z"
    return path(outline, WHITE) + stroke("M-60 7H40M58 7H104", WHITE, 5)


def gull() -> str:
    return path("M-13-3Q-5-8 0 0Q5-9 14-5Q5-5 0 4Q-5-4-13-3", NAVY)


def blimp() -> str:
    hull = "M-96 0C-60-40 96-48 96 0C96 48-60 40-96 0Z"
    return "".join(
        [
            path("M-58-16L-84-38H-102L-92 0L-102 38H-84L-58 16Z", VERMILION),
            rect(6, 26, 46, 17, NAVY, rx=7),
            path(hull, WHITE),
            path("M-96 0H96Q96 6 93 11H-83Z", VERMILION),
            path("M-83 11H93Q91 16 85 20H-63Z", MUSTARD),
            dots(WHITE, (19, 37, 2.6), (29, 37, 2.6), (39, 37, 2.6)),
        ]
    )


def sailboat(ink: str = VERMILION) -> str:
    return "".join(
        [
            stroke("M-20 4H16M-10 9H8", tint(WATER, 0.6), 2),
            path("M-18-6H19L12 2H-13Z", NAVY),
            path("M1-46Q15-28 17-9H1Z", WHITE),
            path("M-2-40V-9H-17Z", ink),
        ]
    )


def onlooker(luck: Random) -> str:
    skin, coat = luck.choice(SKINS), luck.choice(CLOTHES)
    arms = luck.choice(("M-4-17L-9-28M4-17L9-28", "M4-17L10-27", "M-4-17L-10-26", ""))
    extra = luck.choice(
        (
            "",
            "",
            "",
            "",
            polygon([(10, -40), (23, -36), (10, -31)], luck.choice(CLOTHES))
            + stroke("M10-40V-26", WALNUT, 1),
            stroke("M-9-27L-11-40", WHITE, 1)
            + circle(-11, -44, 5, luck.choice((VERMILION, MUSTARD))),
        )
    )
    return "".join(
        [
            stroke(arms, skin, 2.6) if arms else "",
            path("M-6 4V-14Q0-24 6-14V4Z", coat),
            circle(0, -25.5, 5, luck.choice((WALNUT, NAVY, WALNUT, MUSTARD))),
            circle(0, -23.5, 4.1, skin),
            extra,
        ]
    )


def bunting(length: float, sag: float = 12) -> str:
    count = int(length // 15)
    flags = []
    for n in range(count):
        t = (n + 0.5) / count
        x, y = length * t, 4 * sag * t * (1 - t)
        flags.append(
            polygon([(x - 6, y), (x + 6, y), (x, y + 13)], (VERMILION, WHITE, MUSTARD)[n % 3])
        )
    return stroke(f"M0 0Q{length / 2} {sag * 2} {length} 0", NAVY, 1.5) + "".join(flags)
