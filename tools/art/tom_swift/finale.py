"""The Dynasphere once it is built, and the night sky behind the final count."""

from tools.art.svg import CREAM, MUSTARD, NAVY, TEAL, VERMILION, circle, group, place, rect, sparkle
from tools.art.tom_swift import blueprint, space
from tools.art.tom_swift.press import (
    BLUEPRINT,
    DUSK,
    MIST,
    NIGHT,
    STEEL,
    WHITE,
    keylined,
    publish,
    rays,
    ridge,
)
from tools.art.tom_swift.vehicles import flame, rocket

_PAINTS = {WHITE: NIGHT, blueprint.WASH: CREAM, BLUEPRINT: VERMILION, blueprint.FAINT: STEEL}


def dynasphere() -> str:
    """The blueprint's own drawing, in paint instead of ink."""
    machine = blueprint.machine()
    for ink, paint in _PAINTS.items():
        machine = machine.replace(ink, paint)
    glints = [(690, 90, 30), (740, 170, 14), (90, 330, 22), (660, 400, 18)]
    return group(
        rect(0, 0, 800, 600, NAVY),
        rays(400, 310, 600, 20, DUSK),
        space.stars(800, 520, 120),
        circle(400, 310, 250, TEAL, opacity=0.35),
        circle(400, 310, 196, TEAL, opacity=0.6),
        ridge([500, 528, 520, 530, 496], WHITE, 800, 600),
        ridge([560, 578, 584, 570, 548], MIST, 800, 600),
        place(400, 310, machine),
        *(sparkle(*glint, MUSTARD) for glint in glints),
        rect(5, 5, 790, 590, "none", stroke=CREAM, stroke_width=10),
    )


def night_sky() -> str:
    return group(
        rect(0, 0, 1920, 984, NAVY),
        rays(960, 90, 2200, 26, DUSK, opacity=0.45),
        space.stars(1920, 984, 420),
        place(170, 104, space.ringed_planet(), scale=0.85, turn=-16),
        place(1770, 92, place(-84, 0, flame(110)), keylined(rocket(), NIGHT), turn=-24, scale=0.95),
        place(1700, 1240, space.earth(), scale=2.4),
        place(130, 980, space.moon(130)),
    )


def build() -> None:
    publish("dynasphere", 800, 600, dynasphere())
    publish("finale", 1920, 984, night_sky())
