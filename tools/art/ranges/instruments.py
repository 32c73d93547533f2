"""What every world shares: the spirit level, hoops, the players' marbles and the stars."""

from game.ui.theme import SEAT_INKS
from tools.art.ranges.kit import around, centred, crescent, sectors, spiral, studs, ticks
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    VERMILION,
    circle,
    ellipse,
    group,
    mix,
    path,
    place,
    polar,
    polygon,
    sparkle,
    star,
    stroke,
    through,
)
from tools.art.tom_swift.press import BRICK, BUTTER, NIGHT, OCHRE, STEEL, WHITE, arc, ring

SPIRIT = "#c3d94a"
ETCHED = mix(SPIRIT, NIGHT, 0.78)


def level() -> list[str]:
    screw = circle(61.5, 0, 3.8, BUTTER, stroke=BRICK, stroke_width=1) + stroke(
        "M59.5-2l4 4", BRICK, 1.2
    )
    return [
        circle(0, 0, 69.5, NIGHT),
        circle(0, 0, 67.5, MUSTARD),
        crescent(67.5, 9, OCHRE),
        stroke(arc(64.5, 64.5, 188, 262), CREAM, 2.4),
        stroke(ticks(57, 60, 48), BRICK, 0.9),
        around(4, screw, start=45),
        circle(0, 0, 56, mix(BRICK, NIGHT, 0.5)),
        circle(0, 0, 54, mix(SPIRIT, "#3f9b4b", 0.45)),
        circle(1.5, 1.5, 49, SPIRIT),
        circle(2, 2, 30, mix(SPIRIT, CREAM, 0.25)),
        ring(0, 0, 18, ETCHED, 2),
        ring(0, 0, 36, ETCHED, 1.4),
        stroke(ticks(0, 53, 4), ETCHED, 1.2),
        stroke(arc(46, 46, 200, 245), WHITE, 4, opacity=0.65),
    ]


def bubble() -> list[str]:
    return [
        circle(0, 0, 18, WHITE, opacity=0.7),
        crescent(17, 5, SPIRIT, opacity=0.7),
        ring(0, 0, 18, ETCHED, 2.2),
        place(-6, -7, ellipse(0, 0, 6, 3.4, "#ffffff"), turn=-40),
    ]


def hoop() -> list[str]:
    return [
        circle(0, 0, 40, MUSTARD, opacity=0.1),
        ring(0, 0, 40, NIGHT, 10, opacity=0.45),
        sectors(37, 43, 12, MUSTARD, -10, 0.66),
    ]


def hoop_lit() -> list[str]:
    return [
        circle(0, 0, 40, BUTTER, opacity=0.22),
        ring(0, 0, 40, MUSTARD, 26, opacity=0.16),
        ring(0, 0, 40, MUSTARD, 16, opacity=0.3),
        ring(0, 0, 40, MUSTARD, 9),
        ring(0, 0, 40, WHITE, 4),
        stroke(ticks(50, 56, 12, 15), BUTTER, 2.4),
        sparkle(*polar(0, 0, 40, -45), 15, WHITE),
    ]


def glass(ink: str, *pattern: str) -> str:
    """Radius 31. Unshaded, because it turns as it rolls under a gleam that stays put."""
    return group(
        circle(0, 0, 31, ink),
        circle(0, 0, 25, mix(ink, WHITE, 0.1)),
        *pattern,
        ring(0, 0, 29.8, mix(ink, WHITE, 0.6), 2.4),
    )


def seat_marble(seat: int) -> str:
    patterns = [
        around(3, polygon(spiral(0, 29, 150, 10), CREAM)),
        stroke("M-25-13Q0-21 25-13M-28 0H28M-25 13Q0 21 25 13", CREAM, 5.5),
        studs(19, 6, 5.2, CREAM) + circle(0, 0, 5.2, CREAM),
        ring(0, 0, 18, CREAM, 5.5) + circle(0, 0, 7, CREAM),
    ]
    return glass(SEAT_INKS[seat], patterns[seat])


def prize_marble() -> str:
    return glass(MUSTARD, star(0, 0, 27, 12.5, 5, BRICK), star(0, 0, 21.5, 9.3, 5, WHITE))


def star_outline(outer: float, inner: float) -> str:
    return through([polar(0, 4, (outer, inner)[n % 2], 36 * n - 90) for n in range(10)]) + "Z"


def star_won() -> str:
    facets = "".join(
        through([(0, 4), polar(0, 4, 44, turn), polar(0, 4, 21, turn + 36)]) + "Z"
        for turn in range(-90, 270, 72)
    )
    return group(
        stroke(star_outline(44, 21), NIGHT, 9),
        stroke(star_outline(44, 21), CREAM, 3.5),
        path(star_outline(44, 21), mix(MUSTARD, "#ffe066", 0.6)),
        path(facets, mix(MUSTARD, VERMILION, 0.18)),
        sparkle(-12, -8, 10, WHITE),
    )


def star_empty() -> str:
    return path(star_outline(44, 21), NAVY, opacity=0.45) + stroke(star_outline(44, 21), STEEL, 4)


def build() -> None:
    centred("level", 140, 140, *level())
    centred("bubble", 40, 40, *bubble())
    centred("hoop", 120, 120, *hoop())
    centred("hoop_lit", 120, 120, *hoop_lit())
    for seat in range(4):
        centred(f"marble_{seat}", 64, 64, seat_marble(seat))
    centred("marble_prize", 64, 64, prize_marble())
    centred("star_won", 100, 100, star_won())
    centred("star_empty", 100, 100, star_empty())
