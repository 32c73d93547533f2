"""The Undersea range: its poster, and the builder of all its pictures."""

from tools.art.ranges.kit import publish
from tools.art.ranges.undersea_field import field
from tools.art.ranges.undersea_holes import holes
from tools.art.ranges.undersea_things import things
from tools.art.svg import MUSTARD, NAVY, TEAL, VERMILION, circle, group, path, place, rect
from tools.art.tom_swift import undersea as reef
from tools.art.tom_swift.press import (
    AQUA,
    BRICK,
    BUTTER,
    CORAL,
    DUSK,
    MIST,
    WHITE,
    fade,
    rays,
    ridge,
)


def card() -> str:
    swell = "M0 0V10" + "q15 12 30 0" * 13 + "V0Z"
    return group(
        rect(0, 0, 360, 240, TEAL),
        rays(180, -70, 420, 30, AQUA, opacity=0.22),
        circle(180, 112, 88, AQUA, opacity=0.25),
        circle(180, 112, 70, AQUA, opacity=0.35),
        place(-15, 8, path(swell, AQUA)),
        path(swell, MIST),
        fade(130, 200, 360, DUSK, 9),
        ridge([172, 194, 186, 196, 182, 166], DUSK, 360, 240),
        place(16, 226, reef.kelp(170, NAVY, 0)),
        place(346, 226, reef.kelp(110, NAVY, 2), scale=0.9),
        ridge([208, 218, 228, 224, 214, 206], NAVY, 360, 240),
        place(92, 238, reef.sea_fan(MUSTARD, BRICK), scale=0.9),
        place(50, 240, reef.branching_coral(VERMILION, 3), scale=1.1),
        place(258, 240, reef.sponges(MUSTARD), scale=0.85),
        place(306, 240, reef.branching_coral(CORAL, 5), scale=1.1),
        place(296, 50, reef.shoal(11, BUTTER), turn=-8, scale=0.9),
        place(178, 114, reef.searching_submarine(), scale=1.08, turn=7),
        place(186, 202, reef.fish(VERMILION, WHITE), scale=0.7, mirror=True),
    )


def build() -> None:
    publish("undersea", field(), card(), holes() | things())
