"""Card faces and backs. The app adds the words."""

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
    polygon,
    rect,
    sparkle,
    star,
    stroke,
)
from tools.art.tom_swift import air, blueprint, land, space, undersea
from tools.art.tom_swift.press import (
    AQUA,
    BLUEPRINT,
    BRICK,
    BUTTER,
    CORAL,
    DUSK,
    GREEN,
    ORANGE,
    PIECE_INKS,
    PLUM,
    WHITE,
    keylined,
    publish,
    ridge,
    ring,
    rounded,
    sprite,
)
from tools.art.tom_swift.props import atom, hourglass, trophy, young_inventor
from tools.art.tom_swift.vehicles import VEHICLES

CARD = (200, 280)


def card(*inside: str, stock: str = CREAM) -> str:
    """A card with a picture in its window. The picture must stay 4 inside the card's edge."""
    edge, window = rounded(1.5, 1.5, 197, 277, 16), rounded(12, 12, 176, 256, 8)
    return group(
        path(edge, stock),
        *inside,
        path(edge + window, stock, fill_rule="evenodd"),
        stroke(edge + window, NAVY, 3),
    )


def ground(ink: str, top: float = 10) -> str:
    return rect(10, top, 180, 270 - top, ink)


def burst(ink: str) -> str:
    """Rays from the middle of a card to its window's edge."""
    rim = [(x, 10) for x in range(10, 190, 30)] + [(190, y) for y in range(10, 270, 26)]
    rim += [(200 - x, 280 - y) for x, y in rim]
    return group(
        *(polygon([(100, 140), a, b], ink) for a, b in zip(rim[::2], rim[1::2], strict=True))
    )


def pilots_wings() -> str:
    feathers = stroke("M24-10H70M24 0H58M24 10H44M-24-10H-70M-24 0H-58M-24 10H-44", CREAM, 5)
    return place(100, 242, feathers, circle(0, 0, 18, NAVY), star(0, 1, 14, 6, 5, MUSTARD))


def travel_card(name: str) -> str:
    hills = place(10, 0, ridge([196, 186, 200, 190], DUSK, 180, 270))
    scenes = {
        "space": [
            ground(NAVY),
            place(12, 12, space.stars(176, 200, 50)),
            place(62, 56, space.ringed_planet(), scale=0.3, turn=-16),
            place(160, 180, space.moon(20)),
        ],
        "air": [
            ground(AQUA),
            circle(140, 60, 36, MUSTARD),
            circle(140, 60, 25, VERMILION),
            place(78, 192, air.cloud(), scale=0.58),
            place(62, 52, air.cloud(), scale=0.4),
        ],
        "undersea": [
            ground(TEAL),
            hills,
            place(52, 216, undersea.branching_coral(CORAL, 3), scale=0.7),
            place(150, 214, undersea.sponges(ORANGE), scale=0.8),
            place(120, 40, undersea.shoal(9, BUTTER), scale=0.9),
        ],
        "land": [
            ground(ORANGE),
            circle(66, 62, 34, BUTTER),
            place(122, 140, land.mesa(22, 70, VERMILION, PLUM)),
            ground(MUSTARD, 138),
            place(166, 208, land.saguaro(), scale=0.4),
        ],
        "reserve": [ground(WHITE), burst(mix(GREEN, WHITE, 0.82))],
    }
    climb = {"space": -38, "air": -18, "undersea": 6}.get(name, 0)
    vehicle = place(101, 126, keylined(VEHICLES[name](), NAVY, 5), scale=0.8, turn=climb)
    return card(
        *scenes[name],
        vehicle,
        ground(PIECE_INKS[name], 214),
        stroke("M12 214H188", NAVY, 3),
        pilots_wings(),
        stock=WHITE if name == "reserve" else CREAM,
    )


def swift_back() -> str:
    return card(
        ground(MUSTARD),
        burst(BUTTER),
        circle(100, 128, 76, NAVY),
        ring(100, 128, 69, CREAM, 2),
        place(106, 146, young_inventor(), scale=0.98),
        ground(NAVY, 232),
        stroke("M30 250H80M120 250H170", CREAM, 3),
        star(100, 250, 13, 5.5, 5, MUSTARD),
    )


def score_back() -> str:
    return card(
        ground(VERMILION),
        burst(BRICK),
        place(100, 140, atom(CREAM, 4), scale=0.84),
        circle(100, 140, 30, NAVY),
        star(100, 141, 24, 10, 5, MUSTARD),
        *(sparkle(x, y, 12, BUTTER) for x in (34, 166) for y in (36, 244)),
    )


def score_face() -> str:
    return card(
        ground(WHITE),
        burst(BUTTER),
        star(100, 140, 94, 85, 24, VERMILION),
        circle(100, 140, 80, WHITE),
        star(100, 30, 13, 5, 5, NAVY),
        star(100, 252, 13, 5, 5, NAVY),
    )


def plan_face() -> str:
    return card(ground(BLUEPRINT), ground(WHITE, 140))


def plan_back() -> str:
    grid = "".join(f"M{x} 10V270" for x in range(20, 200, 20))
    grid += "".join(f"M10 {y}H190" for y in range(20, 280, 20))
    return card(
        ground(BLUEPRINT),
        stroke(grid, blueprint.WASH, 2),
        place(100, 144, blueprint.machine(), scale=0.35),
    )


def travel_back() -> str:
    return card(
        ground(TEAL),
        burst(DUSK),
        circle(100, 140, 62, CREAM),
        ring(100, 140, 54, NAVY, 2),
        place(100, 140, star(0, 0, 46, 12, 4, MUSTARD), turn=45),
        star(100, 140, 74, 14, 4, VERMILION),
        circle(100, 140, 7, WHITE),
    )


def build() -> None:
    for name in VEHICLES:
        publish(f"travel_{name}", *CARD, travel_card(name))
    for name, drawing in (
        ("travel_back", travel_back),
        ("swift_back", swift_back),
        ("score_back", score_back),
        ("score_face", score_face),
        ("plan_back", plan_back),
        ("plan_face", plan_face),
    ):
        publish(name, *CARD, drawing())
    sprite("trophy", 160, trophy())
    sprite("hourglass", 160, hourglass())
