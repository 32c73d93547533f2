"""The Land range: its poster, and the builder of all its pictures."""

from tools.art.ranges.kit import publish
from tools.art.ranges.land_field import field
from tools.art.ranges.land_holes import holes
from tools.art.ranges.land_things import things
from tools.art.svg import MUSTARD, NAVY, VERMILION, circle, group, place, rect
from tools.art.tom_swift import land as desert
from tools.art.tom_swift.press import BRICK, BUTTER, ORANGE, PLUM, WHITE, fade, rays, ridge


def card() -> str:
    return group(
        rect(0, 0, 360, 240, ORANGE),
        rays(186, 106, 300, 18, MUSTARD, opacity=0.75),
        fade(56, -6, 360, VERMILION, 9),
        circle(186, 106, 76, BUTTER, opacity=0.6),
        circle(186, 106, 60, WHITE),
        rect(0, 150, 360, 90, MUSTARD),
        place(48, 160, desert.mesa(32, 96, VERMILION, PLUM)),
        place(318, 158, desert.mesa(26, 76, VERMILION, PLUM)),
        fade(160, 204, 360, ORANGE, 9),
        ridge([198, 192, 202, 198, 190], ORANGE, 360, 240),
        ridge([214, 222, 226, 216, 204], BRICK, 360, 240),
        place(186, 168, desert.dusty_crawler(), scale=0.95, turn=-3),
        place(326, 230, desert.saguaro(NAVY), scale=1.1),
        place(26, 238, desert.yucca(), scale=1.1),
    )


def build() -> None:
    publish("land", field(), card(), holes() | things())
