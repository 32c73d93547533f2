"""The landmarks between Hopkinton and Boston. Each stands on the origin."""

from tools.art.marathon.inks import (
    BRICK,
    LEAF,
    ORANGE,
    PINE,
    SLATE,
    STONE,
    TAN,
    WATER,
    WHITE,
    shade,
    tint,
)
from tools.art.marathon.nature import shadow
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    WALNUT,
    circle,
    ellipse,
    mix,
    path,
    place,
    polygon,
    rect,
    star,
    stroke,
)


def windows(
    x: float,
    y: float,
    across: int,
    down: int,
    step: tuple[float, float],
    size: tuple[float, float],
    ink: str = NAVY,
) -> str:
    w, h = size
    spots = [(x + a * step[0], y + d * step[1]) for a in range(across) for d in range(down)]
    return path("".join(f"M{left:g} {top:g}h{w:g}v{h:g}h{-w:g}z" for left, top in spots), ink)


def arch(x: float, y: float, w: float, h: float, ink: str) -> str:
    """A round-headed opening whose sill is centred on (x, y)."""
    return path(f"M{x - w / 2} {y}v{w / 2 - h}a{w / 2} {w / 2} 0 0 1 {w} 0V{y}z", ink)


def clock(x: float, y: float, radius: float) -> str:
    hands = f"M{x} {y - radius * 0.65}V{y}h{radius * 0.5}"
    return circle(x, y, radius, WHITE, stroke=NAVY, stroke_width=1.5) + stroke(hands, NAVY, 1.5)


def flag(x: float, y: float, ink: str = VERMILION) -> str:
    return stroke(f"M{x} {y}v-24", NAVY, 1.5) + path(
        f"M{x} {y - 24}q6-3 10 1t10 2q-5 7-10 5t-10 2z", ink
    )


def house(walls: str = WHITE, roof: str = SLATE) -> str:
    return "".join(
        [
            shadow(46),
            rect(2, -64, 8, 16, BRICK),
            polygon([(-42, 0), (-42, -34), (-29, -55), (-16, -34), (-16, 0)], shade(walls)),
            rect(-16, -35, 56, 35, walls),
            path("M-16-35H40V-31H-16Z", shade(walls, 0.15)),
            polygon([(-30, -57), (29, -57), (44, -34), (-16, -34)], roof),
            stroke("M-30-56L-44-33", roof, 3),
            stroke("M-19-49H29M-14-42H34", tint(roof, 0.2), 1),
            windows(-10, -29, 3, 1, (18, 0), (8, 9)),
            windows(-10, -15, 2, 1, (36, 0), (8, 9)),
            windows(-33, -36, 1, 2, (0, 18), (7, 10)),
            rect(7.5, -15, 9, 15, VERMILION if walls != VERMILION else WHITE),
        ]
    )


def barn() -> str:
    return "".join(
        [
            shadow(50),
            rect(-48, -58, 20, 58, STONE),
            arch(-38, -56, 22, 14, SLATE),
            stroke("M-48-44h20M-48-30h20M-48-16h20", shade(STONE), 1.5),
            polygon(
                [(-32, 0), (-32, -32), (-22, -50), (0, -61), (22, -50), (32, -32), (32, 0)],
                VERMILION,
            ),
            stroke("M-34-30L-23-50L0-62L23-50L34-30", WHITE, 3.5),
            stroke("M-13-1V-26H13V-1L-13-26M13-26L-13-1", WHITE, 2),
            rect(-5, -46, 10, 11, NAVY),
        ]
    )


def church(roof: str = SLATE) -> str:
    return "".join(
        [
            shadow(52),
            rect(-58, -36, 40, 36, shade(WHITE)),
            polygon([(-62, -35), (-44, -58), (0, -58), (-22, -35)], roof),
            arch(-49, -8, 7, 21, NAVY),
            arch(-35, -8, 7, 21, NAVY),
            polygon([(-25, 0), (-25, -36), (0, -58), (25, -36), (25, 0)], WHITE),
            stroke("M-27-35L0-59L27-35", roof, 3),
            rect(-11, -80, 22, 50, WHITE),
            rect(-11, -80, 5, 34, shade(WHITE, 0.15)),
            rect(-8, -100, 16, 20, WHITE),
            arch(0, -83, 7, 14, NAVY),
            stroke("M-12-80H12M-9-100H9", roof, 2.5),
            polygon([(-8, -101), (0, -146), (8, -101)], WHITE),
            polygon([(-8, -101), (0, -146), (0, -101)], shade(WHITE, 0.3)),
            circle(0, -147, 2.5, VERMILION),
            clock(1, -67, 6.5),
            arch(0, 0, 12, 24, VERMILION),
            arch(-16, -10, 6, 18, NAVY),
            arch(16, -10, 6, 18, NAVY),
        ]
    )


def bandstand() -> str:
    return "".join(
        [
            shadow(30),
            rect(-24, -34, 48, 30, PINE),
            stroke("M-24-4V-34M-9-4V-34M9-4V-34M24-4V-34M-24-15H24", WHITE, 3),
            rect(-28, -6, 56, 6, WHITE),
            path("M-32-33Q-10-40 0-56Q10-40 32-33Z", VERMILION),
            path("M-11-33Q-4-42 0-56Q4-42 11-33Z", WHITE),
            flag(0, -54, MUSTARD),
        ]
    )


def clock_factory() -> str:
    return "".join(
        [
            shadow(84),
            path("M56 0L59-104H69L72 0Z", shade(BRICK)),
            rect(57, -106, 14, 6, NAVY),
            circle(58, -117, 7, WHITE),
            circle(44, -126, 10, WHITE),
            circle(27, -130, 7, WHITE),
            rect(-76, -50, 140, 50, BRICK),
            polygon([(-80, -49), (-70, -63), (58, -63), (68, -49)], SLATE),
            windows(-70, -43, 9, 2, (15, 20), (8, 13), CREAM),
            rect(-23, -92, 32, 92, VERMILION),
            rect(-23, -92, 6, 92, shade(VERMILION)),
            polygon([(-27, -91), (-7, -116), (13, -91)], SLATE),
            clock(-5, -73, 11),
            arch(-5, 0, 14, 24, NAVY),
            arch(-5, -34, 9, 17, CREAM),
        ]
    )


def depot() -> str:
    return "".join(
        [
            shadow(66),
            rect(-54, -32, 108, 32, STONE),
            *(arch(x, -4, 13, 22, NAVY) for x in (-40, -20, 20, 40)),
            arch(0, 0, 15, 26, BRICK),
            polygon([(-70, -28), (-40, -58), (40, -58), (70, -28)], BRICK),
            polygon([(-70, -28), (-40, -58), (-34, -58), (-48, -28)], shade(BRICK)),
            polygon([(-17, -32), (-17, -52), (0, -70), (17, -52), (17, -32)], tint(STONE)),
            stroke("M-20-50L0-71L20-50", SLATE, 3.5),
            clock(0, -47, 8),
        ]
    )


def carriage(ink: str, stripe: str = MUSTARD) -> str:
    return "".join(
        [
            *(circle(x, -4, 4.5, NAVY) for x in (-28, -17, 17, 28)),
            rect(-40, -36, 80, 30, ink, rx=7),
            rect(-35, -39, 70, 5, SLATE, rx=2),
            rect(-40, -15, 80, 3.5, stripe),
            windows(-34, -30, 6, 1, (12, 0), (8, 11), WHITE if ink != WHITE else NAVY),
        ]
    )


def train() -> str:
    nose = "M-44-6V-22Q-42-40-22-40H40V-6Z"
    return "".join(
        [
            stroke("M-62 3H236", WALNUT, 6, stroke_dasharray="3 7", stroke_linecap="butt"),
            stroke("M-62 0H236", NAVY, 2),
            stroke("M30-10H190", NAVY, 3),
            *(circle(x, -4, 5, NAVY) for x in (-30, -18, 16, 28)),
            path(nose, VERMILION),
            path("M-44-20H40V-13H-44Z", MUSTARD),
            path("M-37-25Q-34-35-22-35H-14V-25Z", WHITE),
            windows(-4, -34, 4, 1, (10, 0), (5, 9)),
            place(84, 0, carriage(WHITE, VERMILION)),
            place(168, 0, carriage(WHITE, VERMILION)),
        ]
    )


def trolley() -> str:
    return stroke("M8-38L-18-56", NAVY, 2) + carriage(mix(TEAL, LEAF, 0.3), CREAM)


def college() -> str:
    """A Gothic tower between two halls."""
    hall = "".join(
        [
            rect(0, -40, 70, 40, BRICK),
            polygon([(0, -39), (0, -58), (62, -58), (73, -39)], SLATE),
            *(arch(x, -8, 9, 24, CREAM) for x in (12, 28, 44, 60)),
            *(polygon([(x - 8, -39), (x, -54), (x + 8, -39)], VERMILION) for x in (20, 52)),
        ]
    )
    return "".join(
        [
            shadow(96),
            place(16, 0, hall),
            place(-16, 0, hall, mirror=True),
            rect(-19, -108, 38, 108, VERMILION),
            rect(-19, -108, 8, 108, shade(VERMILION)),
            *(polygon([(x - 4, -107), (x, -128), (x + 4, -107)], CREAM) for x in (-16, -5, 6, 16)),
            stroke("M-19-107H19M-19-66H19M-19-38H19", CREAM, 3),
            arch(-4, -72, 8, 28, NAVY),
            arch(9, -72, 8, 28, NAVY),
            clock(2, -52, 8),
            arch(2, 0, 16, 29, NAVY),
        ]
    )


def brownstones(count: int) -> str:
    fronts = []
    for n in range(count):
        ink, top = (BRICK, TAN, VERMILION, shade(ORANGE, 0.1))[n % 4], -58 - 7 * (n % 2)
        front = [
            rect(0, top, 34, -top, ink),
            rect(0, top, 5, -top, shade(ink)),
            polygon([(0, top), (4, top - 11), (30, top - 11), (34, top)], SLATE),
            rect(-1, top, 36, 3, CREAM),
            rect(14, top - 9, 6, 7, CREAM),
            windows(9, top + 9, 2, 3, (12, 16), (7, 10), CREAM),
        ]
        fronts.append(place(34 * n - 17 * count, 0, *front))
    return "".join(fronts)


def police_station() -> str:
    lamp = stroke("M0 0V-30", NAVY, 2.5) + circle(0, -35, 6, WATER, stroke=NAVY, stroke_width=1.5)
    return "".join(
        [
            shadow(66),
            flag(0, -88),
            rect(-56, -62, 112, 62, mix(NAVY, WATER, 0.35)),
            rect(-56, -62, 9, 62, SLATE),
            polygon(
                [(-62, -60), (-62, -67), (-30, -67), (0, -90), (30, -67), (62, -67), (62, -60)],
                WHITE,
            ),
            star(0, -73, 10, 4.5, 5, ORANGE),
            windows(-42, -52, 2, 2, (70, 24), (16, 16), tint(MUSTARD)),
            rect(-17, -50, 34, 50, WHITE),
            arch(0, 0, 22, 40, NAVY),
            place(-66, 0, lamp),
            place(66, 0, lamp),
        ]
    )


def kennel() -> str:
    return "".join(
        [
            shadow(44),
            stroke("M-66-13V-13H70", WHITE, 3),
            path("".join(f"M{x} 0v-22l3.5-5l3.5 5v22z" for x in range(-66, 70, 12)), WHITE),
            polygon([(-30, 2), (-30, -36), (0, -62), (30, -36), (30, 2)], MUSTARD),
            stroke("M-29-10H29M-29-22H29M-29-34H29", ORANGE, 1.5),
            stroke("M-37-32L0-65L37-32", VERMILION, 9),
            arch(0, 2, 28, 36, WALNUT),
            stroke("M-6-44H6", WHITE, 3.5),
            *(circle(x, y, 2.4, WHITE) for x in (-7, 7) for y in (-46, -42)),
            path("M-56 8L-53 0H-39L-36 8Z", VERMILION),
            ellipse(-46, 0, 7, 2, WALNUT),
        ]
    )


def press_stand(w: float, h: float) -> str:
    """A grandstand under a striped awning, from its top left corner. The scene fills its seats."""
    stripe = w / 10
    awning = [
        path(
            f"M{8 + n * (w - 16) / 10:g} -14h{(w - 16) / 10:g}"
            f"L{(n + 1) * stripe:g} 12a{stripe / 2:g} 9 0 0 1 {-stripe:g} 0z",
            (VERMILION, WHITE)[n % 2],
        )
        for n in range(10)
    ]
    return "".join(
        [
            place(w / 2, h, shadow(w * 0.52)),
            rect(6, 0, w - 12, h, shade(TEAL, 0.35)),
            rect(6, 0, w - 12, 28, shade(TEAL, 0.6)),
            stroke(f"M8 64H{w - 8}", TEAL, 5),
            *(
                arch(42 + 66 * seat + 33 * row, 104 - 38 * row, 34, 30, TEAL)
                for row in (1, 0)
                for seat in range(3)
            ),
            stroke(f"M6 0V{h}M{w - 6} 0V{h}", WHITE, 5),
            rect(0, h - 8, w, 10, CREAM, rx=3),
            rect(0, h - 10, w, 4, MUSTARD),
            flag(10, -12, MUSTARD),
            flag(w - 10, -12, MUSTARD),
            *awning,
        ]
    )
