"""What is laid over the table while someone shoots: the sight, the ruler and the starburst."""

from game.tom_swift.gun import printed_range
from game.tom_swift.range.layout import PULL_PER_DEGREE, RULER_SIZE
from tools.art import lettering
from tools.art.gun.inks import FOLDER, NIGHT, WHITE
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    VERMILION,
    circle,
    path,
    place,
    polar,
    radial,
    rect,
    save,
    save_centred,
    sparkle,
    star,
    stroke,
)

GUN = printed_range().gun


def sight() -> None:
    hairs = "M30 4v15M30 41v15M4 30h15M41 30h15M30 11a19 19 0 1 0 0.01 0"
    save(f"{FOLDER}/sight", 60, 60, stroke(hairs, NIGHT, 6), stroke(hairs, WHITE, 2.5))


def ruler() -> None:
    width, height = RULER_SIZE
    tilts = range(int(GUN.max_tilt) + 1)
    length = GUN.max_tilt * PULL_PER_DEGREE
    ticks = "".join(f"M{-tilt * PULL_PER_DEGREE} -24v{9 if tilt % 5 else 18}" for tilt in tilts[2:])
    figures = [
        lettering.outline(str(tilt), lettering.JOST, 25, -tilt * PULL_PER_DEGREE, 22)
        for tilt in tilts[5::5]
    ]
    face = rect(
        -length - 24,
        -26,
        length + 10,
        56,
        CREAM,
        rx=12,
        stroke=NAVY,
        stroke_width=2.5,
        opacity=0.94,
    )
    save(
        f"{FOLDER}/ruler",
        width,
        height,
        place(width - 30, height / 2, face, stroke(ticks, NAVY, 2), path("".join(figures), NAVY)),
    )


def pull() -> None:
    arrow = path(
        "M6 30L50 6V21L214 27V33L50 39V54Z",
        MUSTARD,
        stroke=NAVY,
        stroke_width=3,
        stroke_linejoin="round",
    )
    save(f"{FOLDER}/pull", 220, 60, arrow)


def lean() -> None:
    """Both point downhill, along x: a speck of dust with its streak, and the level's arrow."""
    speck = path("M2 22L35 18.5V25.5Z", WHITE, opacity=0.55), circle(36, 22, 4, WHITE)
    save(f"{FOLDER}/speck", 44, 44, *speck)
    arrow = path(
        "M8 41H54V20L96 50L54 80V59H8Z",
        MUSTARD,
        stroke=CREAM,
        stroke_width=3,
        stroke_linejoin="round",
    )
    save(f"{FOLDER}/downhill", 100, 100, arrow)


def burst() -> None:
    sparks = [sparkle(*polar(0, 0, 150, angle), 15, WHITE) for angle in range(0, 360, 45)]
    rays = [
        place(0, 0, star(0, 0, 164, 84, 16, VERMILION), turn=11.25),
        star(0, 0, 136, 82, 16, MUSTARD),
    ]
    save_centred(f"{FOLDER}/burst", 340, 340, *rays, circle(0, 0, 88, WHITE), *sparks)


def halo() -> None:
    """Marquee lights round a hole that matters just now."""
    bulbs = [polar(0, 0, 94, angle) for angle in range(0, 360, 15)]
    lights = [
        radial("glow", (0.45, MUSTARD, 0.9), (0.7, MUSTARD, 0.35), (1, MUSTARD, 0)),
        circle(0, 0, 138, "url(#glow)"),
        circle(0, 0, 94, "none", stroke=VERMILION, stroke_width=15),
        *(circle(x, y, 5, WHITE) for x, y in bulbs),
    ]
    save_centred(f"{FOLDER}/halo", 280, 280, *lights)


def build() -> None:
    for draw in (sight, ruler, pull, lean, burst, halo):
        draw()
