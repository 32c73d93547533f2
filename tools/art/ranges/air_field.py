"""Air's tray, farmland far below an airship's flight deck, and its poster."""

import math
from random import Random

from game.ui.geometry import between
from tools.art.ranges.kit import burst, flipped, sectors
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    circle,
    dots,
    ellipse,
    group,
    mix,
    path,
    place,
    polygon,
    rect,
    smooth,
    stroke,
    through,
)
from tools.art.tom_swift import air as motifs
from tools.art.tom_swift.press import (
    BRICK,
    BUTTER,
    GREEN,
    MIST,
    NIGHT,
    OCHRE,
    ORANGE,
    PEACH,
    SILVER,
    STEEL,
    WHITE,
    fade,
    halftone,
    keylined,
    rays,
    ring,
)

SKY = "#1c5b96"
HAZE = mix(SKY, WHITE, 0.62)


def farmland() -> str:
    """Every crop is nearly the sky's own blue, as through miles of air."""
    luck = Random(1966)
    crops = [(TEAL, 0.26), (TEAL, 0.14), (GREEN, 0.15), (NAVY, 0.13), (MUSTARD, 0.06), (NAVY, 0.04)]
    corners = {
        (i, j): (
            i * 84 + j * 20 - 260 + 16 * math.sin(j * 0.9) + luck.uniform(-9, 9),
            j * 68 - i * 15 - 30 + 14 * math.sin(i * 0.7) + luck.uniform(-8, 8),
        )
        for i in range(21)
        for j in range(18)
    }
    plots, furrows, hedges = [], "", ""
    for i in range(20):
        for j in range(17):
            plot = [corners[i, j], corners[i + 1, j], corners[i + 1, j + 1], corners[i, j + 1]]
            if not any(0 < x < 1340 and 0 < y < 760 for x, y in plot):
                continue
            plots.append(polygon(plot, mix(SKY, *luck.choice(crops))))
            hedges += through(plot[:3])
            a, b, c, d = plot if luck.random() < 0.5 else [*plot[1:], plot[0]]
            if luck.random() < 0.4:
                furrows += "".join(
                    through([between(a, b, n / 7), between(d, c, n / 7)]) for n in range(1, 7)
                )
    bends = [(470, -20), (560, 90), (700, 130), (730, 260), (860, 330), (900, 470), (1050, 500)]
    river = smooth([*bends, (1110, 640), (1250, 680), (1300, 790)])
    return group(
        rect(0, 0, 1340, 760, SKY),
        *plots,
        stroke(furrows, NAVY, 1.6, opacity=0.13),
        stroke(hedges, NAVY, 1.8, opacity=0.2),
        stroke(river, mix(SKY, NAVY, 0.14), 27),
        stroke(river, mix(SKY, HAZE, 0.13), 17),
    )


def cloud_rim() -> str:
    """Thin cloud along the margins, which frames the tray and leaves its middle clear."""
    luck = Random(4)

    def bank(out: float, ink: str) -> str:
        puffs = []
        for x in range(200, 1400, 44):
            swell = 22 * math.sin(x / 120) + max(0, abs(x - 800) - 330) * 0.2
            puffs.append((x, -34 - out + swell, luck.uniform(28, 46)))
            puffs.append((1600 - x, 796 + out - swell, luck.uniform(28, 46)))
        return dots(puffs, ink)

    def mist(x: float, y: float) -> float:
        return 0.55 - min(y, 760 - y, (1340 - x) * 1.4) / 210

    return group(
        halftone((290, 0, 1050, 760), 14, HAZE, mist, opacity=0.16),
        bank(0, mix(SKY, HAZE, 0.22)),
        bank(24, mix(SKY, HAZE, 0.4)),
    )


def cumulus() -> str:
    """Bright cloud under the airship, on one side of y = 0."""
    puffs = [(10, -352, 70), (92, -378, 58), (160, -352, 44), (214, -384, 46), (262, -392, 30)]
    puffs += [(120, -316, 40), (200, -330, 24)]
    return group(
        dots([(x + 3, y + 5, r + 3) for x, y, r in puffs], mix(SKY, HAZE, 0.55)),
        dots(puffs, HAZE),
        dots([(x - 5, y - 9, r - 7) for x, y, r in puffs], mix(HAZE, WHITE, 0.6)),
    )


def engine() -> str:
    pod = group(
        path("M-52 0C-30-19 22-20 34-10V10C22 20-30 19-52 0Z", VERMILION),
        path("M-52 0C-20 8 14 9 34 4V10C22 20-30 19-52 0Z", BRICK),
        path("M18-15Q28-14 34-10V10Q28 14 18 15Z", CREAM),
        path("M34-7Q48-4 50 0Q48 4 34 7Z", MUSTARD),
    )
    return group(
        stroke("M-22 0L-46 62M12 0L-4 76", NIGHT, 9),
        stroke("M-22 0L-46 62M12 0L-4 76", SILVER, 5),
        ellipse(40, 0, 7, 44, WHITE, opacity=0.45),
        keylined(pod, NIGHT, 5),
        flipped(path("M40-5Q33-26 40-42Q46-26 40-5Z", NIGHT)),
        stroke("M-24-8H8", PEACH, 2.5),
    )


def airship() -> str:
    def envelope(half: float) -> str:
        return f"M-10 {-half:g}C170 {-half:g} 298 {-half * 0.62:g} 298 0" + (
            f"C298 {half * 0.62:g} 170 {half:g}-10 {half:g}Z"
        )

    deck = "M-10-196H236L298-170V170L236 196H-10Z"
    luck = Random(3)
    planks = [
        rect(x, y, 74, 14, mix(BUTTER, OCHRE, luck.choice((0.1, 0.25, 0.4, 0.55))))
        for row, y in enumerate(range(-168, 168, 14))
        for x in range(-74 + row % 3 * 25, 222, 74)
    ]
    joints = "".join(f"M0 {y}H296" for y in range(-168, 169, 14))
    threshold = [rect(248, y, 38, 12, WHITE) for y in range(-150, 150, 24)]
    roundel = group(
        circle(0, 0, 100, WHITE),
        circle(0, 0, 94, NAVY),
        sectors(80, 94, 16, VERMILION),
        circle(0, 0, 80, WHITE),
        circle(0, 0, 74, SKY),
        ring(0, 0, 52, HAZE, 2),
        burst([70, 46] * 4, 17, WHITE),
        circle(0, 0, 10, MUSTARD),
    )
    gores = [(300, SILVER), (282, CREAM), (256, VERMILION), (238, CREAM), (214, WHITE)]
    return group(
        flipped(cumulus(), place(196, -296, engine())),
        place(8, 10, path(envelope(300), NIGHT, opacity=0.3)),
        *(path(envelope(half), ink, stroke=STEEL, stroke_width=1.2) for half, ink in gores),
        flipped(
            stroke(
                "M50-190Q52-250 40-295M118-190Q118-240 104-280M186-190Q182-222 166-250", STEEL, 1.4
            )
        ),
        stroke(envelope(300), NIGHT, 4),
        place(3, 8, path(deck, NIGHT, opacity=0.3)),
        path(deck, NAVY),
        rect(0, -168, 296, 336, mix(BUTTER, OCHRE, 0.3)),
        *planks,
        stroke(joints, BRICK, 1, opacity=0.35),
        rect(238, -168, 58, 336, VERMILION),
        *threshold,
        flipped(
            stroke("M0-152H226", WHITE, 4, stroke_dasharray="24 14", stroke_linecap="butt"),
            stroke("M0-169H296", NIGHT, 2.5),
            dots([(x, -183, 7) for x in range(18, 240, 31)], mix(NAVY, MUSTARD, 0.3)),
            dots([(x, -183, 4) for x in range(18, 240, 31)], MUSTARD),
        ),
        place(122, 0, roundel, ring(0, 0, 100, NIGHT, 2)),
        stroke(deck, NIGHT, 4),
    )


def card() -> str:
    return group(
        rect(0, 0, 360, 240, mix(SKY, MIST, 0.3)),
        fade(170, 0, 360, SKY, 9),
        rays(268, 150, 380, 16, WHITE, opacity=0.12),
        circle(268, 150, 74, BUTTER, opacity=0.35),
        circle(268, 150, 58, MUSTARD),
        circle(268, 150, 44, mix(MUSTARD, ORANGE, 0.5)),
        place(0, 0, motifs.cloud_bank(410, 44, HAZE, WHITE, 1), scale=0.5),
        place(0, 40, motifs.cloud_bank(390, 40, WHITE, MIST, 4), scale=0.5),
        place(52, 62, keylined(motifs.balloon(), NAVY, 3), scale=0.85),
        place(306, 36, keylined(motifs.airship(), NAVY, 3), scale=0.55),
        place(190, 116, motifs.climbing_jet(), scale=0.92, turn=-19),
    )


def field() -> str:
    return farmland() + cloud_rim() + place(0, 380, airship())
