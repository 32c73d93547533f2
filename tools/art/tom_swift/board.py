"""The board: its four worlds, the middle strip, the spaces and the pieces."""

from game.tom_swift.board import AREAS
from game.tom_swift.screen import layout
from game.tom_swift.screen.layout import WORLD_SIZE
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    circle,
    dots,
    group,
    mix,
    path,
    place,
    polygon,
    rect,
    sparkle,
    star,
    stroke,
)
from tools.art.tom_swift import air, land, space, undersea
from tools.art.tom_swift.press import (
    BUTTER,
    DUSK,
    GREEN,
    MIST,
    NIGHT,
    PEACH,
    PIECE_INKS,
    WHITE,
    arc,
    halftone,
    keylined,
    mount,
    publish,
    rays,
    ring,
    rounded,
    silhouette,
    sprite,
)
from tools.art.tom_swift.props import die, young_inventor
from tools.art.tom_swift.vehicles import VEHICLES, flame, marble, ray_gun, rocket

SCENERY = {
    "space": space.scenery,
    "air": air.scenery,
    "undersea": undersea.scenery,
    "land": land.scenery,
}
HAZES = {"space": (NAVY, 0.42), "air": (MIST, 0.36), "undersea": (DUSK, 0.3), "land": (PEACH, 0.36)}
"""Over the scenery, so that it stands back from the spaces and the pieces."""


def world(area: str) -> str:
    width, height = WORLD_SIZE
    window = rounded(2, 2, width - 4, height - 4, 22)
    ink, strength = HAZES[area]
    return group(
        SCENERY[area](),
        rect(0, 0, width, height, ink, opacity=strength),
        mount(width, height, window, CREAM),
        stroke(window, NAVY, 3),
    )


def plain_space() -> str:
    return (
        circle(0, 2, 21, NIGHT, opacity=0.4)
        + circle(0, 0, 20, CREAM, stroke=NAVY, stroke_width=3)
        + sparkle(0, 0, 9, mix(CREAM, NAVY, 0.3))
    )


def card_space() -> str:
    """Tom's own picture, in a frame that crops his shoulders."""
    frame, window = rounded(-27, -31, 54, 62, 8), rounded(-22, -26, 44, 52, 5)
    return place(
        0,
        0,
        rect(-27, -29, 54, 63, NIGHT, rx=8, opacity=0.4),
        rect(-23, -27, 46, 54, NAVY),
        place(2, 2, young_inventor(shoulders=False), scale=0.39),
        path(frame + window, BUTTER, fill_rule="evenodd"),
        stroke(frame, NAVY, 2.5),
        scale=0.9,
    )


def gun_space() -> str:
    return group(
        place(0, 2, silhouette(star(0, 0, 33, 27, 14, NIGHT), NIGHT, 2, opacity=0.4)),
        keylined(star(0, 0, 32, 26, 14, WHITE), NAVY, 3),
        circle(0, 0, 24.5, VERMILION),
        place(
            0, -1, silhouette(ray_gun(), WHITE), circle(-30, 2, 12, VERMILION), scale=0.2, turn=-10
        ),
    )


def send_space(area: str) -> str:
    """A signpost in the colour of the area that it leads to."""
    tile = rect(-21, -21, 42, 42, WHITE, rx=6, stroke=PIECE_INKS[area], stroke_width=8)
    sign = keylined(VEHICLES[area](), NAVY, 9)
    return place(0, 0, keylined(tile, NAVY, 4), turn=45) + place(0, 0, sign, scale=0.2, turn=-12)


def start_space(area: str) -> str:
    return group(
        circle(0, 2, 37, NIGHT, opacity=0.4),
        circle(0, 0, 36, PIECE_INKS[area], stroke=NAVY, stroke_width=3),
        ring(0, 0, 30, WHITE, 5, stroke_dasharray="7.85 7.85"),
        star(0, 0, 21, 9, 5, WHITE),
    )


def piece(card: str) -> str:
    """A thick enamel counter in its area's colour, with its vehicle standing proud of it."""
    vehicle, ink = VEHICLES[card](), PIECE_INKS[card]
    return group(
        circle(2, 12, 92, NIGHT, opacity=0.5),
        circle(0, 7, 88, mix(ink, NIGHT, 0.5), stroke=NAVY, stroke_width=5),
        circle(0, 0, 88, WHITE, stroke=NAVY, stroke_width=5),
        circle(0, 0, 77, ink),
        stroke(arc(66, 66, 205, 265), WHITE, 6, opacity=0.55),
        place(0, 2, silhouette(vehicle, WHITE, 17), keylined(vehicle, NAVY, 7), scale=0.95),
    )


def reserve_circle() -> str:
    return group(
        circle(0, 0, 54, GREEN, stroke=NAVY, stroke_width=3),
        ring(0, 0, 46, WHITE, 2.5, stroke_dasharray="8 6.450"),
        circle(0, 0, 38, mix(GREEN, CREAM, 0.7)),
        star(0, 0, 30, 8, 4, GREEN),
    )


def little_range() -> str:
    """The gun and its five holes, 216 by 128."""
    holes = [(150, 104, 8), (178, 92, 7), (196, 108, 6.5), (122, 112, 8), (196, 78, 5.5)]
    return group(
        rect(0, 0, 216, 128, TEAL),
        polygon([(0, 84), (216, 62), (216, 128), (0, 128)], DUSK),
        halftone((0, 0, 216, 50), 8, DUSK, lambda _, y: 0.8 - y / 56),
        dots([(x, y, r + 2.5) for x, y, r in holes], MUSTARD),
        dots(holes, NIGHT),
        place(78, 58, keylined(ray_gun(), NIGHT, 5), scale=0.64, turn=8),
        place(160, 74, marble(8)),
        sparkle(176, 30, 13, BUTTER),
        sparkle(198, 48, 7, WHITE),
    )


def middle_strip() -> str:
    """The column between the worlds: the title, and the places of the decks, Reserve and gun."""
    left, top, width, height = layout.MIDDLE
    gun_x, gun_y, gun_width, gun_height = layout.GUN
    gun_window = rounded(gun_x - left, gun_y - top, gun_width, gun_height, 14)
    crest = rounded(4, 2, width - 8, 166, 22)
    wells = [
        rect(
            x - left - w / 2,
            y - top - h / 2,
            w,
            h,
            mix(CREAM, NAVY, 0.08),
            rx=8,
            stroke=mix(CREAM, NAVY, 0.4),
            stroke_width=2,
            stroke_dasharray="7 5",
        )
        for (x, y), (w, h) in layout.WELLS
    ]
    return group(
        rect(0, 0, width, 170, NAVY),
        rays(width / 2, 172, 220, 18, DUSK, opacity=0.7),
        place(
            width / 2 + 34,
            142,
            place(-84, 0, flame(190)),
            keylined(rocket(), NIGHT),
            scale=0.36,
            turn=-7,
        ),
        sparkle(28, 34, 11, MUSTARD),
        sparkle(204, 40, 8, WHITE),
        sparkle(196, 20, 5, MUSTARD),
        place(gun_x - left, gun_y - top, little_range()),
        mount(width, height, crest + gun_window, CREAM),
        stroke(crest + gun_window, NAVY, 3),
        *wells,
        place(layout.RESERVE_CIRCLE[0] - left, layout.RESERVE_CIRCLE[1] - top, reserve_circle()),
    )


def build() -> None:
    for area in AREAS:
        publish(f"world_{area}", *WORLD_SIZE, world(area))
        sprite(f"space_send_{area}", 80, send_space(area))
        sprite(f"space_start_{area}", 80, start_space(area))
    publish("middle", *layout.MIDDLE[2:], middle_strip())
    for kind, drawing in (
        ("plain", plain_space),
        ("card", card_space),
        ("gun", gun_space),
    ):
        sprite(f"space_{kind}", 80, drawing())
    sprite("arrow", 24, path("M-7-8L8 0L-7 8L-3 0Z", CREAM))
    for card in VEHICLES:
        sprite(f"piece_{card}", 230, piece(card))
    for face in range(1, 7):
        sprite(f"die_{face}", 100, die(face))
