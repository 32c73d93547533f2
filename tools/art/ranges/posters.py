"""The posters on the arcade's doors, and the Duel's lid and rulebook picture."""

import math
from collections.abc import Sequence

from game.ui.theme import SEAT_INKS
from tools.art.lettering import JOST_ITALIC, outline, width
from tools.art.ranges import space_holes, space_things
from tools.art.ranges.instruments import prize_marble, seat_marble, star_won
from tools.art.ranges.kit import burst, crescent, mounted_gun, sector, sectors, ticks
from tools.art.ranges.space_field import ROSE, VIOLET, VOID, stars
from tools.art.shelf.box import save_lid
from tools.art.shelf.kit import raised
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    circle,
    ellipse,
    group,
    mix,
    path,
    place,
    polar,
    polygon,
    rect,
    save,
    smooth,
    sparkle,
    stroke,
    through,
)
from tools.art.tom_swift.press import (
    AQUA,
    BLUEPRINT,
    BRICK,
    BUTTER,
    CORAL,
    DUSK,
    MIST,
    NIGHT,
    OCHRE,
    ORANGE,
    PEACH,
    SILVER,
    STEEL,
    WHITE,
    arc,
    fade,
    halftone,
    keylined,
    rays,
    ring,
    silhouette,
)


def ray_gun(size: float, x: float, y: float) -> str:
    """The start of the duel's title, with the Y tucked in against the A."""
    tail, tuck = "Y GUN", size * 0.11
    first, second = (width(part, JOST_ITALIC, size) for part in ("RA", tail))
    head = outline("RA", JOST_ITALIC, size, x - (second - tuck) / 2, y)
    return head + outline(tail, JOST_ITALIC, size, x + (first - tuck) / 2, y)


def marble(x: float, y: float, radius: float, face: str, turn: float = 0) -> str:
    """A marble's face under the light that the game would add."""
    return place(
        x,
        y,
        circle(0, 0, 31 + min(4, 110 / radius), NIGHT),
        place(0, 0, face, turn=turn),
        crescent(31, 9, NIGHT, opacity=0.28),
        place(-12, -16, ellipse(0, 0, 9, 5, "#ffffff"), turn=-38),
        circle(14, 17, 2.4, "#ffffff", opacity=0.8),
        scale=radius / 31,
    )


def hole(x: float, y: float, scale: float, emblem: Sequence[str]) -> str:
    lip = circle(0, 0, 32, NIGHT), circle(0, 0, 30, SILVER), crescent(30, 5, STEEL)
    pit = circle(0, 0, 26, "#2a3550"), circle(-1.5, -2, 23, "#04070f")
    return place(x, y, *emblem, *lip, *pit, scale=scale)


def trail(line: str, width: float = 6) -> str:
    return stroke(line, WHITE, width, stroke_dasharray=f"0.1 {width * 2.3:g}")


def impact(x: float, y: float, scale: float) -> str:
    reaches = [100, 56, 78, 50, 66, 58, 92, 54, 72, 52, 84, 60]
    layers = [(1, VERMILION), (0.78, MUSTARD), (0.5, WHITE)]
    return group(*(place(x, y, burst(reaches, 34, ink), scale=scale * k) for k, ink in layers))


def wake(half: float, length: float, ink: str) -> str:
    """Speed streaks behind a marble that is going right."""
    bands = [(1, 1, ink), (0.55, 0.8, mix(ink, CREAM, 0.55)), (0.2, 0.6, WHITE)]
    return group(
        *(polygon([(0, -half * w), (-length * k, 0), (0, half * w)], band) for w, k, band in bands)
    )


def halo(x: float, y: float, reach: float, ink: str) -> str:
    """A halftone that thickens towards a poster's corners."""

    def tone(across: float, down: float) -> float:
        return (math.hypot(across - x, down - y) - reach) / 170

    return halftone((0, 0, 345, 405), 10, ink, tone)


def tricks() -> list[str]:
    girders = [place(40 * n, -20, *space_things.girder()) for n in range(-1, 7)]
    shot = "M-6 318L112 372C220 330 298 280 292 196C286 120 214 88 150 92"
    return [
        rect(0, 0, 340, 400, VIOLET),
        circle(168, 214, 128, mix(VIOLET, ROSE, 0.3)),
        halo(168, 214, 110, VOID),
        stars(340, 400, 60, 0.9),
        place(164, 216, space_things.ringed_giant(), scale=1.9),
        place(0, 388, *girders, scale=1.4),
        impact(112, 372, 0.3),
        trail(shot),
        hole(62, 104, 0.62, space_holes.dock()),
        marble(136, 94, 19, seat_marble(1), 30),
        *(
            place(x, y, star_won(), scale=size, turn=turn)
            for x, y, size, turn in ((190, 38, 0.46, -12), (244, 46, 0.6, 8), (298, 76, 0.46, 28))
        ),
        sparkle(34, 196, 12),
        sparkle(304, 330, 13, MUSTARD),
    ]


def duel() -> list[str]:
    return [
        rect(0, 0, 340, 400, MUSTARD),
        rays(170, 200, 300, 14, BUTTER),
        halo(170, 200, 140, ORANGE),
        place(170, 200, clash(), turn=-42),
        sparkle(52, 66, 20, WHITE),
        sparkle(292, 340, 20, WHITE),
        sparkle(112, 34, 10, VERMILION),
        sparkle(232, 370, 10, VERMILION),
    ]


def clash() -> str:
    """The first two seats' marbles, meeting at the origin along the x axis."""
    return group(
        place(-66, 0, wake(62, 330, SEAT_INKS[0])),
        place(66, 0, wake(62, 330, SEAT_INKS[1]), mirror=True),
        place(0, 0, burst([150, 78, 104, 60, 104, 78] * 2, 48, NIGHT), scale=1.07),
        burst([150, 78, 104, 60, 104, 78] * 2, 48, WHITE),
        burst([104, 56, 70, 40, 70, 56] * 2, 32, ORANGE),
        # Turned back, so that both are still lit from the upper left.
        place(-66, 0, marble(0, 0, 62, seat_marble(0)), turn=35),
        place(66, 0, marble(0, 0, 62, seat_marble(1), 20), turn=35),
    )


def stopwatch() -> str:
    case = group(
        ring(0, -140, 21, MUSTARD, 7),
        rect(-9, -126, 18, 26, STEEL),
        rect(-19, -138, 38, 20, MUSTARD, rx=5),
        place(0, 0, rect(-7, -120, 14, 20, STEEL), rect(-13, -128, 26, 12, CREAM, rx=4), turn=42),
        circle(0, 0, 106, WHITE),
    )
    return group(
        keylined(case, NIGHT, 7),
        stroke("M-11-135v14M-4-135v14M4-135v14M11-135v14", BRICK, 1.6),
        crescent(106, 22, SILVER),
        crescent(106, 8, STEEL),
        circle(0, 0, 91, NIGHT),
        circle(0, 0, 88, CREAM),
        path(sector(0.1, 72, -90, 32), MUSTARD),
        path(sector(75, 88, -90, 32), CORAL),
        stroke(ticks(78, 85, 60), NAVY, 1.5),
        stroke(ticks(68, 84, 12), NAVY, 4),
        place(-8, 40, ring(0, 0, 17, NAVY, 2), stroke(ticks(13, 17, 8) + "M0 0L-8-9", NAVY, 2)),
        place(0, 0, keylined(path("M-22-6L80 0L-22 6Z", VERMILION), NIGHT, 3), turn=32),
        circle(0, 0, 10, NIGHT),
        circle(0, 0, 5, CREAM),
        stroke(arc(58, 58, 192, 240), "#ffffff", 7),
    )


def challenge() -> list[str]:
    return [
        rect(0, 0, 340, 400, VERMILION),
        rays(170, 190, 320, 14, mix(VERMILION, ORANGE, 0.55)),
        halo(170, 190, 130, BRICK),
        place(170, 192, stopwatch(), turn=-10),
        place(92, 338, wake(25, 150, MUSTARD), turn=10),
        marble(92, 338, 26, seat_marble(3)),
        place(182, 352, wake(25, 70, MUSTARD), turn=4),
        marble(182, 352, 26, seat_marble(1), 40),
        place(278, 330, wake(34, 76, MUSTARD), turn=-14),
        marble(278, 330, 35, prize_marble(), 12),
        sparkle(44, 60, 20),
        sparkle(304, 52, 13, BUTTER),
        sparkle(28, 262, 10, BUTTER),
    ]


def practice() -> list[str]:
    bands = [(88, NIGHT), (84, CREAM), (68, VERMILION), (52, CREAM), (36, VERMILION), (18, MUSTARD)]
    target = [circle(0, 0, radius, ink) for radius, ink in bands]
    return [
        rect(0, 0, 340, 400, TEAL),
        rays(236, 106, 420, 16, mix(TEAL, AQUA, 0.35)),
        halo(210, 150, 150, DUSK),
        circle(110, 760, 404, NIGHT),
        circle(110, 760, 400, CREAM),
        ring(110, 760, 378, AQUA, 2, stroke_dasharray="2 9"),
        circle(242, 114, 88, NIGHT, opacity=0.3),
        place(236, 106, *target, crescent(84, 14, NAVY, opacity=0.18)),
        place(236, 106, stroke(ticks(74, 98, 4), NIGHT, 4)),
        place(212, 136, wake(18, 96, MUSTARD), turn=-52),
        impact(159, 205, 0.32),
        marble(212, 136, 19, seat_marble(1), 30),
        place(98, 284, mounted_gun(-52), scale=0.82),
        sparkle(52, 62, 20),
        sparkle(96, 128, 10, MUSTARD),
        sparkle(290, 272, 15),
    ]


def compasses() -> str:
    """A pair of compasses, hinged at the origin, whose points are 160 below and 62 either side."""
    leg = path("M-8 0H8L5 136H-5Z", SILVER) + path("M1 0H8L5 136H1Z", STEEL)
    needle = leg + path("M-3 136H3L0 172Z", WHITE)
    lead = leg + rect(-8, 112, 16, 30, MUSTARD, rx=3) + path("M-5 142H5L0 172Z", PEACH)
    pair = group(
        rect(-44, 62, 88, 5, MUSTARD, rx=2),
        place(0, 0, needle, turn=21),
        place(0, 0, lead, turn=-21),
        rect(-4, 52, 8, 25, MUSTARD, rx=3),
        rect(-5, -42, 10, 30, MUSTARD, rx=4),
        circle(0, 0, 17, MUSTARD),
    )
    return keylined(pair, NIGHT, 5) + circle(0, 0, 7, NIGHT) + circle(0, 0, 4, CREAM)


def pencil() -> str:
    """Its point is at the origin, and it lies to the right."""
    body = group(
        path("M0 0L36-13V13Z", PEACH),
        path("M0 0L13-4.7V4.7Z", NAVY),
        rect(36, -13, 130, 26, MUSTARD),
        rect(36, -13, 130, 8, BUTTER),
        rect(36, 5, 130, 8, OCHRE),
        rect(172, -13, 28, 26, VERMILION, rx=7),
        rect(164, -13, 17, 26, SILVER),
    )
    shadow = silhouette(body, mix(BLUEPRINT, NIGHT, 0.35), 4)
    return place(0, 0, shadow, turn=2.5) + keylined(body, NIGHT, 5)


def editor() -> list[str]:
    def grid(step: int) -> str:
        down = "".join(f"M{x} 0V400" for x in range(10, 340, step))
        return down + "".join(f"M0 {y}H340" for y in range(0, 400, step))

    return [
        rect(0, 0, 340, 400, BLUEPRINT),
        stroke(grid(20), MIST, 1, opacity=0.16),
        stroke(grid(80), MIST, 1.5, opacity=0.24),
        rect(16, 16, 308, 368, "none", stroke=MIST, stroke_width=2.5, rx=6),
        place(
            112,
            222,
            stroke(arc(86, 86, 165, 352), WHITE, 3, stroke_dasharray="8 8"),
            stroke(arc(86, 86, -8, 60), WHITE, 3),
            ring(0, 0, 46, WHITE, 3),
            sectors(30, 46, 8, AQUA),
            ring(0, 0, 30, WHITE, 2.5),
            stroke(ticks(0, 58, 4), MIST, 1.2),
        ),
        place(268, 72, space_things.bumper(), scale=0.72),
        rect(226, 30, 84, 84, "none", stroke=MUSTARD, stroke_width=2, stroke_dasharray="6 5"),
        *(rect(x - 4, y - 4, 8, 8, MUSTARD) for x in (226, 310) for y in (30, 114)),
        place(62, 68, ring(0, 0, 20, WHITE, 2.5), stroke(ticks(0, 28, 4), MIST, 1.2)),
        stroke("M36 108H88M36 102v12M88 102v12", MIST, 1.5),
        trail(smooth([(66, 346), (120, 340), (170, 352), (208, 342)]), 5),
        marble(52, 348, 16, seat_marble(0)),
        place(214, 338, pencil(), turn=-64, scale=0.98),
        place(142, 96, compasses(), scale=0.75, turn=-7.6),
    ]


def lid() -> None:
    shadows = [(8, NIGHT), (4, VERMILION)]
    title = raised(ray_gun(74, 0, -100), MUSTARD, *shadows)
    title += raised(outline("DUEL", JOST_ITALIC, 128, 0, 10, 2), CREAM, *shadows)
    second = mounted_gun(-37, TEAL)
    save_lid(
        "duel",
        VOID,
        MUSTARD,
        rect(0, 0, 466, 488, VOID),
        fade(90, 330, 466, VIOLET, 12),
        rect(0, 328, 466, 160, VIOLET),
        fade(270, 470, 466, ROSE, 12),
        stars(466, 300, 70, 0.9),
        path("M0 444Q233 402 466 444V488H0Z", CREAM, stroke=NIGHT, stroke_width=4),
        *(
            ellipse(x, y, r, r / 4, SILVER)
            for x, y, r in ((244, 448, 34), (170, 468, 18), (340, 470, 14))
        ),
        place(233, 292, burst([112, 84] * 9, 62, VERMILION), turn=8),
        place(233, 292, burst([92, 72] * 9, 52, MUSTARD), turn=8),
        place(233, 292, burst([76, 56] * 9, 36, WHITE), turn=8),
        place(80, 372, mounted_gun(-24), scale=0.68),
        place(386, 372, second, scale=0.68, mirror=True),
        marble(202, 304, 32, seat_marble(0)),
        marble(264, 278, 32, seat_marble(1), 25),
        place(228, 178, title, turn=-6),
        sparkle(34, 44, 13),
        sparkle(428, 196, 15, MUSTARD),
        sparkle(44, 250, 11),
    )


def rules() -> list[str]:
    def glow(x: float, y: float) -> float:
        return 0.6 - abs(y - 520 + x * 0.5) / 300

    def arrow(x: float, y: float, length: float, turn: float) -> str:
        shaft = stroke(f"M0 0H{length - 14}", MUSTARD, 8)
        head = path(f"M{length} 0l-24-15v30Z", MUSTARD)
        return place(x, y, keylined(shaft + head, NIGHT, 5), turn=turn)

    # The struck marble leaves along the line through both centres, which ends in the hole.
    heading, pocket = -22, (636, 150)
    struck, striker = polar(*pocket, -236, heading), polar(*pocket, -298, heading)
    return [
        rect(0, 0, 800, 600, NAVY),
        halftone((0, 0, 800, 600), 15, TEAL, glow, opacity=0.4),
        stars(800, 600, 120, 0.5),
        circle(-190, 400, 376, TEAL, opacity=0.25),
        circle(-190, 400, 340, TEAL, stroke=MIST, stroke_width=5),
        circle(-190, 400, 300, CREAM),
        place(-190, 400, stroke(ticks(0, 300, 24), SILVER, 1.5), ring(0, 0, 245, SILVER, 1.5)),
        hole(*pocket, 1.4, space_holes.dock()),
        circle(590, 440, 136, TEAL, opacity=0.22),
        place(590, 440, sectors(133, 139, 24, CREAM, share=0.6)),
        hole(590, 440, 0.86, space_holes.nova()),
        marble(*polar(590, 440, 100, 160), 26, seat_marble(3)),
        trail(through([polar(*pocket, -464, heading), striker]), 7),
        place(*polar(*pocket, -566, heading), mounted_gun(heading), scale=0.8),
        impact(*polar(*pocket, -267, heading), 0.8),
        marble(*striker, 30, seat_marble(0)),
        marble(*struck, 30, seat_marble(1), 20),
        arrow(*polar(*pocket, -194, heading), 142, heading),
        sparkle(110, 80, 16),
        sparkle(300, 110, 10, MUSTARD),
        sparkle(300, 520, 13),
    ]


def build() -> None:
    for poster in (tricks, duel, challenge, practice, editor):
        save(f"tom_swift/arcade/{poster.__name__}", 340, 400, *poster())
    lid()
    save("duel/rules", 800, 600, *rules())
