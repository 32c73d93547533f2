"""One picture for each page of the rulebook."""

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
    place,
    polygon,
    rect,
    sparkle,
    stroke,
)
from tools.art.tom_swift import air, blueprint, board, cards, land, space
from tools.art.tom_swift.press import (
    AQUA,
    BRICK,
    BUTTER,
    DUSK,
    GREEN,
    NIGHT,
    ORANGE,
    PLUM,
    WHITE,
    fade,
    keylined,
    publish,
    rays,
    ring,
    sprite,
)
from tools.art.tom_swift.props import chequered_flag, die, trading_arrows, trophy, young_inventor
from tools.art.tom_swift.vehicles import marble, ray_gun

SIZE = (800, 600)


def backdrop(ink: str, beam: str, x: float = 400, y: float = 300) -> str:
    return rect(0, 0, *SIZE, ink) + rays(x, y, 1000, 20, beam)


def laid(x: float, y: float, card: str, scale: float, turn: float = 0) -> str:
    """A card by its centre, with its shadow."""
    shadow = rect(-94, -130, 200, 280, NIGHT, rx=16, opacity=0.35)
    return place(x, y, shadow, place(-100, -140, card), scale=scale, turn=turn)


def pinned_blueprint(x: float, y: float, scale: float, turn: float) -> str:
    folds = stroke("M0-300V300M-400 0H400", CREAM, 4, stroke_dasharray="14 10")
    return place(
        x,
        y,
        rect(-396, -290, 824, 624, NIGHT, opacity=0.35),
        rect(-412, -312, 824, 624, CREAM),
        place(-400, -300, blueprint.sheet()),
        folds,
        scale=scale,
        turn=turn,
    )


def the_goal() -> str:
    return (
        backdrop(VERMILION, ORANGE, 480, 260)
        + pinned_blueprint(474, 262, 0.68, 4)
        + place(140, 412, young_inventor(), scale=1.9)
    )


def the_deal() -> str:
    backs = (cards.swift_back(), cards.score_back(), cards.travel_back())
    piles = [
        laid(170 + 230 * pile + depth * 7, 200 + depth * 7, back, 0.9, 5 * (pile - 1))
        for pile, back in enumerate(backs)
        for depth in (2, 1, 0)
    ]
    return group(
        backdrop(TEAL, DUSK, 400, 480),
        *piles,
        pinned_blueprint(220, 476, 0.28, -4),
        place(510, 470, die(6), scale=1.4, turn=-12),
        place(660, 490, die(5), scale=1.4, turn=14),
    )


def five_pieces() -> str:
    parts = [backdrop(NAVY, DUSK, 400, 600)]
    for number, name in enumerate(board.VEHICLES):
        step = number - 2
        parts.append(
            laid(400 + step * 148, 190 + step**2 * 11, cards.travel_card(name), 0.74, step * 6)
        )
        parts.append(
            stroke(
                f"M{400 + step * 146} {322 + step**2 * 10}V440", CREAM, 5, stroke_dasharray="1 13"
            )
        )
        parts.append(place(400 + step * 148, 492, board.piece(name), scale=0.58))
    return group(*parts)


def a_tour() -> str:
    stops = [(90, 500), (240, 520), (390, 510), (530, 480), (680, 450)]
    spaces = [
        board.plain_space(),
        board.card_space(),
        board.plain_space(),
        board.gun_space(),
        board.start_space("land"),
    ]
    road = "M-20 480Q300 560 680 450T860 400"
    return group(
        place(-190, 0, land.scenery(), scale=1.46),
        rect(0, 560, 800, 40, BRICK),
        stroke(road, CREAM, 62),
        stroke(road, PLUM, 52),
        *(place(x, y, tile, scale=1.7) for (x, y), tile in zip(stops, spaces, strict=True)),
        place(90, 470, board.piece("land"), scale=0.8),
        place(96, 120, die(3), scale=1.2, turn=-14),
        place(216, 96, die(1), scale=1.2, turn=12),
        pinned_blueprint(670, 130, 0.24, 7),
    )


def cards_and_swaps() -> str:
    return group(
        backdrop(TEAL, DUSK, 400, 420),
        laid(330, 170, cards.swift_back(), 0.92, -12),
        laid(460, 166, cards.swift_back(), 0.92, 9),
        laid(150, 420, cards.travel_card("air"), 0.95, -9),
        laid(650, 420, cards.travel_card("undersea"), 0.95, 9),
        place(400, 450, keylined(trading_arrows(MUSTARD)), scale=1.55),
    )


def the_gun() -> str:
    holes = [(500, 520, 44), (690, 470, 36), (560, 410, 32), (720, 370, 25), (330, 540, 40)]
    return group(
        backdrop(NAVY, DUSK, 230, 260),
        space.stars(800, 300, 90),
        polygon([(0, 380), (800, 310), (800, 600), (0, 600)], TEAL),
        fade(480, 600, 800, DUSK, 16),
        stroke("M0 380L800 310", CREAM, 10),
        *(
            ellipse(x, y, r + 10, r * 0.5 + 7, MUSTARD if n < 4 else WHITE)
            + ellipse(x, y, r, r * 0.5, NIGHT)
            for n, (x, y, r) in enumerate(holes)
        ),
        stroke("M440 372Q540 470 660 468", WHITE, 6, stroke_dasharray="1 15"),
        place(250, 308, keylined(ray_gun(), NIGHT), scale=1.9, turn=14),
        place(590, 456, marble(24)),
        stroke("M66 138Q70 84 110 50M78 48L112 48L108 82", MUSTARD, 10),
    )


def the_reserve() -> str:
    return group(
        backdrop(mix(GREEN, CREAM, 0.6), mix(GREEN, CREAM, 0.75), 420, 220),
        laid(160, 200, cards.travel_card("reserve"), 1.05, -8),
        place(210, 470, board.reserve_circle(), scale=1.7),
        place(650, 460, board.start_space("air"), scale=2.3),
        stroke("M310 430Q440 280 570 410M536 404L574 414L568 376", NAVY, 9),
        place(510, 200, board.piece("reserve"), scale=1.5, turn=10),
    )


def the_finish() -> str:
    fan = [laid(110 + n * 62, 450 - n * 8, cards.score_back(), 0.72, n * 9 - 16) for n in range(3)]
    return group(
        backdrop(MUSTARD, BUTTER, 420, 420),
        pinned_blueprint(250, 180, 0.46, -5),
        *fan,
        ellipse(640, 300, 76, 38, WHITE, stroke=NAVY, stroke_width=4),
        ellipse(640, 300, 60, 27, NIGHT),
        place(636, 290, marble(26)),
        place(650, 250, chequered_flag(), scale=1.35),
        place(460, 440, trophy(), scale=1.75),
        sparkle(640, 450, 40, VERMILION),
        sparkle(710, 520, 24, WHITE),
    )


def the_lean() -> str:
    """A spirit level, and a marble that is aimed uphill so as to curl down into the hole."""
    dust = [(150 + n * 137 % 620, 70 + n * 89 % 480) for n in range(34)]
    spirit = mix(GREEN, BUTTER, 0.55)
    return group(
        rect(0, 0, *SIZE, NAVY),
        fade(260, 600, 800, DUSK, 16),
        stroke("".join(f"M{x} {y}l5 20" for x, y in dust), AQUA, 3, opacity=0.5),
        dots([(x + 5, y + 22, 3.5) for x, y in dust], AQUA),
        stroke("M230 330L730 100", CREAM, 4, stroke_dasharray="14 14", opacity=0.6),
        stroke("M230 330Q560 178 660 300", WHITE, 9, stroke_dasharray="1 20"),
        circle(680, 330, 58, MUSTARD, stroke=NIGHT, stroke_width=4),
        circle(680, 330, 42, NIGHT),
        place(540, 240, marble(26)),
        place(130, 376, keylined(ray_gun(), NIGHT), scale=1.15, turn=-25),
        circle(430, 478, 102, CREAM, stroke=NIGHT, stroke_width=4),
        circle(430, 478, 86, spirit, stroke=NAVY, stroke_width=4),
        *(ring(430, 478, radius, NAVY, 2.5) for radius in (28, 58)),
        stroke("M344 478H516M430 392V564", NAVY, 2),
        circle(419, 436, 23, WHITE, stroke=NAVY, stroke_width=3),
        stroke("M590 430L612 530M580 504L613 536L630 492", MUSTARD, 14),
    )


def either_die() -> str:
    """A two and a three, and the three places that they can reach."""
    tiles = (board.plain_space, board.gun_space, board.card_space, board.plain_space)
    stops = [(230 + n * 122, 470) for n in range(5)]
    hops = "M100 390Q220 250 346 410M100 390Q290 130 470 406M100 390Q420-40 716 400"
    return group(
        backdrop(TEAL, DUSK, 400, 620),
        stroke("M-20 470H820", CREAM, 62),
        stroke("M-20 470H820", NAVY, 52),
        stroke(hops, WHITE, 8, stroke_dasharray="1 18"),
        *(place(x, y, tile(), scale=1.5) for (x, y), tile in zip(stops, tiles, strict=False)),
        place(*stops[-1], board.start_space("space"), scale=1.5),
        place(100, 456, board.piece("space"), scale=0.82),
        place(262, 330, die(2), scale=0.85, turn=-8),
        place(408, 300, die(3), scale=0.85, turn=7),
        place(540, 176, die(2), scale=0.85, turn=-6),
        place(624, 216, die(3), scale=0.85, turn=12),
        place(130, 110, air.cloud(), scale=0.9),
    )


PAGES = (the_goal, five_pieces, a_tour, cards_and_swaps, the_gun, the_reserve, the_finish)


def build() -> None:
    for number, page in enumerate(PAGES, 1):
        publish(f"rulebook_{number}", *SIZE, page())
    publish("rulebook_start", *SIZE, the_deal())
    publish("rulebook_lean", *SIZE, the_lean())
    publish("rulebook_house", *SIZE, either_die())
    for name, card in (("travel", cards.travel_card("air")), ("score", cards.score_back())):
        sprite(f"key_{name}", 300, laid(0, 0, card, 0.95, -6))
    sprite("key_plan", 300, pinned_blueprint(0, 0, 0.33, -5))
