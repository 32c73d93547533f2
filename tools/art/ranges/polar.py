"""The polar tray's peg and poster."""

from tools.art.ranges.kit import FACE, FOLDER, centred, crescent, mounted_gun, solid, studs
from tools.art.ranges.space_field import stars
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    circle,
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
from tools.art.tom_swift import space as motifs
from tools.art.tom_swift.press import AQUA, MIST, NIGHT, STEEL, WHITE, ring
from tools.art.tom_swift.vehicles import marble


def sputnik() -> str:
    aerials = "".join(through([polar(0, 0, 30, a), polar(0, 0, 57, a)]) for a in (-62, -36, -10))
    return stroke(aerials, CREAM, 2.4) + solid(
        VERMILION,
        studs((FACE + 29) / 2, 12, 1.4, CREAM),
        circle(0, 0, 29, NIGHT),
        circle(0, 0, 27, "#a9c3c8"),
        circle(-3, -3, 21.5, "#dfe8e6"),
        crescent(27, 15, "#6f8aa3"),
        crescent(27, 8, mix(NAVY, CREAM, 0.2)),
        crescent(27, 3, "#a9c3c8"),
        circle(-10, -10, 6, "#ffffff"),
        domed=False,
    )


def arctic() -> str:
    def curtain(reach: float, phase: int) -> str:
        edge = [
            polar(0, 0, 150 + reach * (0.8, 1.1, 0.9, 1.25, 1)[(n + phase) % 5], n * 9)
            for n in range(40)
        ]
        return path(smooth(edge, closed=True), TEAL, opacity=0.25)

    shore = [polar(0, 0, (122, 134, 126, 138, 118, 130, 136)[n % 7], n * 7.5) for n in range(48)]
    return group(
        *(curtain(reach, phase) for phase, reach in enumerate((84, 56, 28))),
        circle(0, 0, 154, MIST),
        circle(0, 0, 150, TEAL),
        polygon(shore, CREAM),
        stroke(
            "".join(through([(0, 0), polar(0, 0, 150, a)]) for a in range(0, 360, 20)), STEEL, 0.8
        ),
        *(ring(0, 0, radius, STEEL, 0.8) for radius in (50, 85, 118)),
    )


def card() -> list[str]:
    return [
        rect(0, 0, 360, 240, NAVY),
        stars(360, 240, 70, 0.9),
        place(40, 270, arctic()),
        place(288, 62, motifs.ringed_planet(), scale=0.44, turn=-20),
        place(312, 186, motifs.moon(28)),
        sparkle(150, 34, 12),
        sparkle(240, 208, 9, MUSTARD),
        sparkle(42, 30, 8, AQUA),
        stroke("M176 128L222 108", WHITE, 4, stroke_dasharray="0.1 9"),
        place(232, 104, marble(13)),
        place(92, 158, mounted_gun(-21), scale=0.68),
    ]


def build() -> None:
    centred("polar/peg", 120, 120, sputnik())
    save(f"{FOLDER}/polar/card", 360, 240, *card())
