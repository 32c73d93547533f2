"""The creatures, currents and machinery that the marble meets Undersea."""

import math
from random import Random

from tools.art.ranges.kit import around, flipped
from tools.art.ranges.land_and_sea import dome, raised, spiral, swirl, taper
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    VERMILION,
    circle,
    dots,
    ellipse,
    group,
    mix,
    path,
    place,
    polar,
    polygon,
    rect,
    smooth,
    stroke,
    through,
)
from tools.art.tom_swift.press import (
    AQUA,
    BRICK,
    BUTTER,
    CORAL,
    DUSK,
    GREEN,
    MIST,
    NIGHT,
    OCHRE,
    ORANGE,
    PEACH,
    PLUM,
    SILVER,
    STEEL,
    WHITE,
    arc,
    ring,
)

WEED = mix(GREEN, MUSTARD, 0.4)
MOSS = mix(GREEN, NAVY, 0.35)
LIME = mix(WEED, CREAM, 0.45)


def eye(x: float, y: float, radius: float) -> str:
    return group(
        circle(x, y, radius, WHITE, stroke=NIGHT, stroke_width=1.8),
        circle(x + radius * 0.12, y + radius * 0.1, radius * 0.52, NIGHT),
        circle(x - radius * 0.08, y - radius * 0.14, radius * 0.18, WHITE),
    )


def brain_coral() -> str:
    """Ridges that wander from spot to spot of a few rings, never crossing."""
    luck = Random(6)
    rings = ((0, 1), (10.5, 6), (21, 12), (31.5, 18))
    free = [polar(0, 0, r, 360 * n / count + r) for r, count in rings for n in range(count)]
    ridges = ""
    while free:
        walk = [free.pop()]
        while len(walk) < 9 and (near := [p for p in free if math.dist(p, walk[-1]) < 13]):
            # Favouring a step across the rings keeps the ridges from merely circling.
            out = math.hypot(*walk[-1])
            walk.append(max(near, key=lambda p: abs(math.hypot(*p) - out) + 16 * luck.random()))
            free.remove(walk[-1])
        x, y = walk[0]
        ridges += smooth(walk if len(walk) > 1 else [(x - 0.5, y), (x + 0.5, y)])
    folds = stroke(ridges, CORAL, 8.2) + place(-0.5, -0.7, stroke(ridges, PEACH, 4.6))
    return dome(BRICK, PLUM, folds, glossy=False)


def pufferfish() -> str:
    fin = path("M36 0L52-12Q60 0 52 12Z", VERMILION) + stroke("M42-2L52-6M42 2L52 6", PEACH, 1.3)
    spots = [(*polar(0, 0, r, a), 2.3) for r, n in ((31, 20), (24, 30)) for a in range(210, 331, n)]
    return group(
        dome(
            MUSTARD,
            BRICK,
            path("M-38 7Q-18-2 0 3Q18-2 38 7A38.6 38.6 0 0 1-38 7Z", CREAM),
            dots(spots, BRICK),
            limbs=around(18, path("M36-5.5L53 0L36 5.5Z", CREAM), start=10) + around(2, fin),
        ),
        dots([(-23, 11, 5.5), (23, 11, 5.5)], CORAL),
        eye(-15, -7, 10),
        eye(15, -7, 10),
        ellipse(0, 14, 8, 7, VERMILION, stroke=NIGHT, stroke_width=1.8),
        ellipse(0, 14, 3, 2.6, NIGHT),
    )


def octopus() -> str:
    spine = [(30, -9), (37, -10)]
    spine += [polar(46, 1, 10.5 - n * 0.4, -105 + n * 20) for n in range(17)]
    arm = polygon(taper(spine, lambda t: 10.5 * (1 - t) ** 1.3 + 2), VERMILION)
    suckers = dots([(x, y, 1.7 - n * 0.15) for n, (x, y) in enumerate(spine[4:13:2])], CREAM)
    arms = place(0, 0, around(8, arm, suckers, start=22), scale=0.975)
    freckles = [(-6, -27, 4), (7, -29, 2.6), (16, -22, 4.4), (2, -18, 2.4), (27, -14, 2.4)]
    return group(
        dome(VERMILION, PLUM, dots(freckles, CORAL), limbs=arms),
        *(
            place(
                0,
                0,
                circle(14, 5, 11.5, BUTTER, stroke=NIGHT, stroke_width=1.8),
                circle(12.5, 7, 5.4, NIGHT),
                circle(11, 6, 1.7, WHITE),
                path("M2.5 3A11.6 11.6 0 0 1 23.5-1.5Z", BRICK),
                stroke("M2 3.5L26-2.5", NIGHT, 2.4),
                mirror=left,
            )
            for left in (False, True)
        ),
        stroke("M-8 24Q1 30 10 22.5", NIGHT, 2.4),
    )


def turtle() -> str:
    limbs = flipped(
        path("M27-22C38-44 18-58-8-54C4-48 8-42 6-32Z", LIME),
        path("M-18-30C-28-44-40-42-45-35C-38-32-36-26-32-18Z", LIME),
        path("M-36-4L-51 0H-36Z", LIME),
        path("M34-9C46-14 57-8 57 0H34Z", LIME),
    )
    plate = {"stroke": BUTTER, "stroke_width": 2.2, "stroke_linejoin": "round"}
    side = [polar(0, 0, r, a) for r, a in ((15, -30), (31, -30), (32, -10), (32, 10), (31, 30))]
    return group(
        dome(
            MUSTARD,
            NAVY,
            around(18, stroke("M31 0H39", BRICK, 1.5)),
            around(6, polygon([*side, polar(0, 0, 15, 30)], GREEN, **plate), start=30),
            around(6, ellipse(22.5, 0, 3.5, 6, WEED), start=30),
            polygon([polar(0, 0, 15, a) for a in range(0, 360, 60)], MOSS, **plate),
            polygon([polar(0, 0, 7, a) for a in range(0, 360, 60)], WEED),
            limbs=limbs,
        ),
        flipped(
            circle(49, -5.5, 2.2, NIGHT), dots([(21, -42, 2), (13, -47, 1.7), (5, -50, 1.2)], MOSS)
        ),
    )


def sea_grass() -> str:
    luck = Random(3)
    blade = "M-2 0C-7-10 4-16-1-28C9-17-1-10 2 0Z"

    def tuft(ink: str) -> str:
        return group(
            *(
                place(lean / 12, 11, path(blade, ink, opacity=0.8), turn=lean, scale=size)
                for lean, size in ((-34, 0.75), (0, 1), (34, 0.8))
            )
        )

    spots = [polar(0, 0, 15.8 * math.sqrt(n + 0.5), n * 137.5) for n in range(58)]
    return group(
        circle(0, 0, 140, GREEN, opacity=0.42),
        ring(0, 0, 133, WEED, 12, opacity=0.22),
        *(
            place(x, y, tuft(luck.choice((WEED, WEED, GREEN, LIME))), turn=luck.uniform(-5, 22))
            for x, y in spots
        ),
        ring(0, 0, 139, LIME, 2.5, opacity=0.9),
        around(48, path("M139 0Q136 8 127 10Q129 2 139 0Z", LIME, opacity=0.8)),
    )


def whirlpool() -> str:
    foam = [(*spiral(134, 40, 170, n / 12), 3.4 - n * 0.3) for n in range(1, 8)]
    arrow = stroke(arc(131, 131, -22, 0), WHITE, 2.5) + path("M124-2H138L130 12Z", WHITE)
    return group(
        circle(0, 0, 140, AQUA, opacity=0.16),
        *(circle(0, 0, radius, NAVY, opacity=0.13) for radius in (96, 64, 36)),
        around(5, swirl(139, 6, 290, 20, AQUA, 0.36), swirl(139, 10, 270, 4, MIST, 0.55)),
        around(5, dots(foam, MIST, opacity=0.7), start=36),
        ring(0, 0, 139, MIST, 2, opacity=0.55),
        around(5, group(arrow, opacity=0.85), start=4),
    )


def vent() -> str:
    """A grating let into the sea bed."""
    louvres = "".join(f"M{x} -21l11 21l-11 21" for x in (-33, -21, -9))
    flow = "M14-20q10-6 20-2t20-3M18 0q10-4 19 0t19 0M14 20q10 6 20 2t20 3"
    return group(
        rect(-50, -38, 68, 76, AQUA, rx=14, opacity=0.3),
        rect(-42, -30, 52, 60, NAVY, rx=8, stroke=AQUA, stroke_width=2, opacity=0.55),
        stroke(louvres, AQUA, 4.5),
        dots([(x, y, 1.6) for x in (-36, -16, 4) for y in (-34, 34)], MIST),
        stroke(flow, MIST, 3, opacity=0.75),
        *(
            ring(x, y, r, MIST, 1.4, opacity=0.85)
            for x, y, r in ((30, -11, 3), (46, 11, 4), (48, -12, 2), (28, 11, 2), (36, -34, 2.6))
        ),
    )


def minnow() -> str:
    return path("M14 0Q4-10-7-1.5L-14-7L-12 0L-14 7L-7 1.5Q4 10 14 0Z", MIST) + circle(
        7.5, -1, 1.3, DUSK
    )


def pipeline() -> str:
    # The bands overrun the tile, so that no seam shows at any scale.
    bands = [(-8, 16, NIGHT), (-6, 12, SILVER), (-4.5, 2.5, WHITE), (2, 4, STEEL)]
    return group(
        rect(-22, 8, 44, 4, NIGHT, opacity=0.4),
        *(rect(-22, y, 44, tall, ink) for y, tall, ink in bands),
        rect(-4, -8, 8, 16, VERMILION, rx=1, stroke=NIGHT, stroke_width=1.6),
        dots([(0, y, 1.1) for y in (-4.2, 0, 4.2)], CREAM),
    )


def screw() -> str:
    blade = "M0-5C30-5 56-11 88-10C104-9.5 111-5 111 0C111 5 106 7.5 96 7.5H0Z"
    return group(
        raised(around(2, path(blade, MUSTARD))),
        around(
            2,
            path("M10 7.5C44 6 76-1 111 0C111 5 106 7.5 96 7.5Z", OCHRE),
            path("M94-9.6C106-8 111-5 111 0C111 5 106 7.5 96 7.5H90Z", VERMILION),
            path("M88-10L94-9.6L90 7.5H84Z", CREAM),
            stroke("M26-2.5Q54-6 78-6", WHITE, 2, opacity=0.85),
        ),
        circle(0, 0, 13.5, SILVER, stroke=NIGHT, stroke_width=2.2),
        around(6, circle(9.3, 0, 1.3, NAVY)),
        circle(0, 0, 5.5, VERMILION, stroke=NIGHT, stroke_width=1.5),
    )


def kelp() -> str:
    def ruffle(side: int) -> list[tuple[float, float]]:
        return [(x, side * (9.5 if n % 2 else 6.5)) for n, x in enumerate(range(-104, 104, 10))]

    frond = smooth([*ruffle(-1), (105, -5), (113, 0), (105, 5), *ruffle(1)[::-1]], closed=True)
    veins = "".join(through([(x + 11, -6), (x, 0), (x + 11, 6)]) for x in range(-66, 96, 20))
    return group(
        raised(path(frond, WEED)),
        path(smooth(ruffle(1)) + "L110 0H-104Z", GREEN),
        stroke(veins, MOSS, 1.4),
        stroke("M-108 0H106", LIME, 2.6),
        *(
            ellipse(x, 0, r * 1.3, r, MUSTARD, stroke=NIGHT, stroke_width=1.4)
            + circle(x - 1.5, -1.5, 1.3, WHITE)
            for x, r in ((-93, 5.5), (-79, 4.5))
        ),
        circle(-110, 0, 8.5, ORANGE, stroke=NIGHT, stroke_width=2),
        circle(-110, 0, 3, CREAM, stroke=NIGHT, stroke_width=1.2),
    )


def eel() -> str:
    head = "M82-7.6L90-8.5C100-9 111-6 111 0S100 9 90 8.5L82 7.6Q77 0 82-7.6Z"
    body = path("M84-7H-88Q-104-7-111 0Q-104 7-88 7H84Z", CREAM) + path(head, VERMILION)
    frill = path("M-102-4q6-11 17-3" + "q7-7 16 0" * 9 + "V0Z", MUSTARD)
    fin = path("M78-6Q72-15 63-13L69-5Z", MUSTARD)
    bands = "".join(f"M{x}-7h11q5 7 0 14h-11q5-7 0-14Z" for x in range(-92, 64, 22))
    return group(
        raised(flipped(frill, fin) + body, 2.6, 2),
        path(bands, VERMILION),
        stroke("M-88-7H80M-88 7H80", NIGHT, 1.2),
        stroke("M-92-3.5H72", WHITE, 1.6, opacity=0.55),
        eye(98, -4.6, 4),
        eye(98, 4.6, 4),
    )


def things() -> dict[str, str]:
    return {
        "peg": brain_coral(),
        "springy": pufferfish(),
        "planet": octopus(),
        "orbiter": turtle(),
        "patch": sea_grass(),
        "whirl": whirlpool(),
        "source": vent(),
        "mote": minnow(),
        "wall": pipeline(),
        "spinner": screw(),
        "swayer": kelp(),
        "shuttle": eel(),
    }
