"""The picture for each kind of Tom Swift Card."""

from game.tom_swift.board import AREAS
from tools.art.svg import (
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    dots,
    group,
    mix,
    place,
    rect,
    sparkle,
    stroke,
)
from tools.art.tom_swift import air, land, space, undersea
from tools.art.tom_swift.press import (
    AQUA,
    BRICK,
    BUTTER,
    DUSK,
    MIST,
    NIGHT,
    ORANGE,
    PLUM,
    SILVER,
    STEEL,
    WHITE,
    arc,
    fade,
    keylined,
    publish,
    rays,
    ridge,
    streaks,
)
from tools.art.tom_swift.props import (
    bolt,
    chequered_flag,
    die,
    flask,
    gear,
    hourglass,
    medal,
    trading_arrows,
    young_inventor,
)
from tools.art.tom_swift.vehicles import crawler, flame, jet, marble, ray_gun, rocket, submarine

PICTURE = (440, 240)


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
    for kind, picture in pictures().items():
        publish(f"story_{kind}", *PICTURE, picture)
    heroes = {
        "space": (-120, -104),
        "air": (-210, -86),
        "undersea": (-130, -96),
        "land": (-190, -100),
    }
    vehicles = {
        "space": "",
        "air": place(396, 188, air.climbing_jet(), scale=1.42, turn=-14),
        "undersea": place(306, 186, undersea.searching_submarine(), scale=1.2, turn=6),
        "land": place(404, 268, land.dusty_crawler(), scale=1.08, turn=-2),
    }
    for area, world in zip(AREAS, (space, air, undersea, land), strict=True):
        scene = place(*heroes[area], world.scenery(), vehicles[area])
        publish(f"story_send_{area}", *PICTURE, scene)
