"""Card faces and backs, and the picture for each kind of Tom Swift Card. The app adds the words."""

from game.tom_swift.board import AREAS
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
    MIST,
    NIGHT,
    ORANGE,
    PLUM,
    SILVER,
    STEEL,
    WHITE,
    arc,
    dots,
    fade,
    keylined,
    publish,
    rays,
    ridge,
    ring,
    rounded,
    sparkle,
    streaks,
)
from tools.art.tom_swift.props import (
    atom,
    bolt,
    chequered_flag,
    die,
    flask,
    gear,
    hourglass,
    medal,
    trading_arrows,
    trophy,
    young_inventor,
)
from tools.art.tom_swift.vehicles import (
    VEHICLES,
    crawler,
    flame,
    jet,
    marble,
    ray_gun,
    rocket,
    submarine,
)

CARD = (200, 280)
PICTURE = (440, 240)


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
        ground(GREEN if name == "reserve" else VERMILION, 214),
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
        place(100, 250, bolt(MUSTARD), scale=0.28),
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


def stage(ink: str, beam: str, *actors: str, focus: tuple[float, float] = (220, 120)) -> str:
    return group(rect(0, 0, *PICTURE, ink), rays(*focus, 520, 18, beam), *actors)


def storm() -> str:
    rain = "".join(f"M{x} {100 + x * 7 % 90}l-14 26" for x in range(20, 470, 17))
    return group(
        rect(0, 0, *PICTURE, DUSK),
        fade(150, 0, 440, NAVY, 11),
        stroke(rain, AQUA, 2, opacity=0.6),
        place(340, 130, keylined(bolt(MUSTARD)), scale=1.5, turn=8),
        place(350, 56, air.cloud(STEEL), scale=1.2),
        place(60, 30, air.cloud(STEEL), scale=0.8),
        place(160, 146, keylined(jet()), turn=-14, mirror=True, scale=1.05),
    )


def pictures() -> dict[str, str]:
    night = rect(0, 0, *PICTURE, NAVY) + space.stars(*PICTURE, 90)
    dash = streaks([(20, 60, 120), (60, 200, 150), (300, 214, 90), (170, 30, 80)], AQUA, 4)
    beam = group(
        *(
            place(270, 104, stroke(arc(r, r, -34, 26), ink, 8))
            for r, ink in ((56, WHITE), (84, BUTTER), (112, MUSTARD))
        )
    )
    return {
        "forward": night
        + dash
        + place(400, 230, space.moon(64))
        + place(
            270, 112, place(-84, 0, flame(150)), keylined(rocket(), NIGHT), scale=1.2, turn=-13
        ),
        "back": storm(),
        "to_gun": stage(
            VERMILION,
            BRICK,
            beam,
            place(170, 116, keylined(ray_gun()), scale=1.3, turn=-4),
            place(398, 96, marble(17)),
            focus=(300, 106),
        ),
        "to_start": stage(
            MUSTARD,
            BUTTER,
            ridge([196, 188, 198, 186], ORANGE, *PICTURE),
            place(336, 200, chequered_flag(), scale=1.1),
            place(196, 146, land.dusty_crawler(), scale=1.05),
            focus=(340, 190),
        ),
        "swap": stage(
            TEAL,
            DUSK,
            place(220, 120, keylined(trading_arrows(WHITE))),
            place(84, 76, keylined(rocket()), scale=0.68, turn=-20),
            place(356, 170, keylined(submarine()), scale=0.68, mirror=True),
        ),
        "award": stage(
            NAVY,
            DUSK,
            place(220, 102, keylined(medal(), NIGHT), scale=1.2),
            *(
                sparkle(x, y, size, BUTTER)
                for x, y, size in ((90, 70, 26), (120, 170, 14), (340, 60, 16), (356, 150, 28))
            ),
        ),
        "helping_hand": stage(
            AQUA,
            MIST,
            place(372, 70, gear(40, MUSTARD)),
            place(400, 136, gear(28, WHITE)),
            place(140, 118, young_inventor(), scale=1.25),
            place(290, 176, flask(), scale=1.1),
            focus=(290, 150),
        ),
        "roll_again": stage(
            ORANGE,
            MUSTARD,
            streaks([(24, 96, 60), (40, 126, 50), (20, 156, 70)], WHITE, 6),
            place(170, 132, die(5), scale=1.3, turn=-18),
            place(312, 106, die(6), scale=1.3, turn=14),
        ),
        "miss_turn": stage(
            PLUM,
            mix(PLUM, NAVY, 0.4),
            place(104, 120, hourglass(), scale=1.15, turn=-8),
            dots([(250, 84, 18), (270, 56, 24), (304, 38, 17), (240, 110, 10)], STEEL),
            place(310, 166, keylined(crawler()), scale=0.95, turn=7),
            place(392, 70, gear(22, SILVER)),
            focus=(104, 120),
        ),
    }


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
    for kind, picture in pictures().items():
        publish(f"story_{kind}", *PICTURE, picture)
    heroes = {
        "space": (-120, -104),
        "air": (-210, -86),
        "undersea": (-130, -96),
        "land": (-190, -100),
    }
    for area, world in zip(AREAS, (space, air, undersea, land), strict=True):
        publish(f"story_send_{area}", *PICTURE, place(*heroes[area], world.scenery()))
    publish("trophy", 160, 160, place(80, 80, trophy()))
    publish("hourglass", 160, 160, place(80, 80, hourglass()))
