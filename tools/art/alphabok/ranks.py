"""An emblem for each rank, from the egg to the crowned owl, and the rosette for an unaided win."""

from game.alphabok.credit import Rank
from tools.art.shelf.alphabok import PINE, owl
from tools.art.shelf.kit import WHITE, leaf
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
    polygon,
    save,
    save_centred,
    sparkle,
    star,
    stroke,
)

SIDE = 200
_TWIG, _DOWN = "#8f5c2a", "#e9c892"


def nest() -> str:
    twigs = "M-58 42Q0 66 58 42M-54 52Q-8 74 50 56M-40 64Q6 62 56 48M-66 36L-30 52M68 38L34 50"
    return path("M-60 36Q0 52 60 36Q54 76 0 76Q-54 76-60 36Z", WALNUT) + stroke(twigs, _TWIG, 4)


def egg() -> str:
    shell = path("M0-58C26-58 44-14 44 14A44 42 0 0 1-44 14C-44-14-26-58 0-58Z", CREAM)
    speckles = [(-16, -18, 4), (14, -28, 3), (22, 4, 5), (-24, 14, 3), (0, 22, 4), (2, -4, 2)]
    return shell + dots(speckles, mix(CREAM, _TWIG, 0.5)) + stroke("M-20-34Q-14-46-6-49", WHITE, 4)


def chick() -> str:
    return (
        stroke("M0-46Q-2-60-12-62M2-46Q6-58 14-59", _DOWN, 5)
        + ellipse(0, 2, 43, 50, _DOWN)
        + dots([(-18, -16, 17), (18, -16, 17)], WHITE)
        + dots([(-17, -15, 9), (17, -15, 9)], NAVY)
        + dots([(-20, -19, 3), (14, -19, 3)], WHITE)
        + path("M0-8Q9-3 0 10Q-9-3 0-8Z", VERMILION)
    )


def _wings() -> str:
    wing = "".join(leaf(26, 12, 66 - 5 * n, 42 + 21 * n, _TWIG, _DOWN) for n in range(4))
    return wing + place(0, 0, wing, mirror=True)


def _figure(rank: Rank) -> str:
    grown = place(0, 78, owl(), scale=0.72)
    match rank:
        case Rank.EGG:
            return egg() + nest()
        case Rank.HATCHLING:
            shell = "M-46 12L-32 26L-18 14L0 28L16 14L32 26L46 12A46 46 0 0 1-46 12Z"
            return chick() + path(shell, CREAM) + nest()
        case Rank.FLEDGLING:
            wings = ellipse(-42, 20, 11, 24, _TWIG) + ellipse(42, 20, 11, 24, _TWIG)
            toes = stroke("M-20 50v12M-11 52v11M11 52v11M20 50v12", VERMILION, 5)
            breast = stroke("M-20 22q6 10 12 0M8 22q6 10 12 0M-6 34q6 10 12 0", VERMILION, 2.6)
            return stroke("M-62 62Q0 54 62 60", WALNUT, 10) + chick() + wings + breast + toes
        case Rank.HIGH_FLYER:
            return _wings() + place(0, 58, owl(), scale=0.58)
        case Rank.WISE_OWL:
            board = polygon([(0, -72), (56, -54), (0, -36), (-56, -54)], NAVY)
            return grown + board + stroke("M0-55L46-49V-26", VERMILION, 4)
    crown = path("M-26-42L-32-74L-14-60L0-82L14-60L32-74L26-42Z", VERMILION)
    return grown + crown + sparkle(-66, -24, 12, WHITE) + sparkle(66, -24, 12, WHITE)


def emblem(rank: Rank) -> str:
    moon = MUSTARD if rank >= Rank.WISE_OWL else TEAL
    return (
        circle(0, 0, 97, MUSTARD) + circle(0, 0, 92, PINE) + circle(0, 0, 86, moon) + _figure(rank)
    )


def rosette() -> str:
    """120 by 160, about the middle of its star."""
    tail = polygon([(4, 10), (34, 4), (52, 88), (33, 78), (22, 98)], VERMILION)
    pleats = [(*polar(0, 0, 45, turn), 12) for turn in range(0, 360, 24)]
    return (
        tail
        + place(0, 0, tail, mirror=True)
        + dots(pleats, mix(VERMILION, WHITE, 0.15))
        + circle(0, 0, 44, CREAM)
        + circle(0, 0, 38, MUSTARD)
        + star(0, 0, 30, 13, 5, PINE)
    )


def build() -> None:
    for rank in Rank:
        name = f"alphabok/art/ranks/{rank.name.lower()}"
        save_centred(name, SIDE, SIDE, emblem(rank))
    save("alphabok/art/rosette", 120, 160, place(60, 60, rosette()))
