"""Four tin robots. A mood changes the eyes, the mouth, the aerial and the tilt of the head."""

from game.ui.portraits import Mood
from tools.art.portraits.parts import (
    BLUE,
    GOLD,
    GREEN,
    GREY,
    ORANGE,
    PINK,
    PLUM,
    WHITE,
    both,
    bow_tie,
    halves,
    medallion,
    oval,
    shade,
)
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    circle,
    dots,
    ellipse,
    mix,
    path,
    place,
    polar,
    polygon,
    rect,
    sparkle,
    star,
    stroke,
    through,
)

STEEL = mix(GREY, WHITE, 0.4)
TEAR = "#62c6f2"
# How far the head drops, and how far it leans.
POSES = {"calm": (0, 0), "happy": (-1, -8), "sad": (7, 7), "shocked": (-3, 0)}


def _portrait(mood: Mood, ground: str, body: str, *head: str) -> str:
    drop, lean = POSES[mood]
    neck = rect(-15, 30, 30, 34, STEEL) + stroke("M-14 50H14M-14 57H14", shade(STEEL, 0.4), 2)
    behind = ""
    if mood == "happy":
        behind = (
            sparkle(-62, -48, 14, WHITE) + sparkle(54, -56, 11, WHITE) + sparkle(68, 42, 10, WHITE)
        )
    elif mood == "sad":
        ground = mix(ground, "#6f86b8", 0.85)
    elif mood == "shocked":
        behind = star(0, 0, 93, 68, 14, WHITE)
    return medallion(ground, behind, neck, body, place(0, drop, *head, turn=lean))


def _body(ink: str, *trim: str) -> str:
    return halves("M0 60H36Q54 60 58 73A93.4 93.4 0 0 1 0 93.4", ink, 0.16) + "".join(trim)


def _aerial(mood: Mood, y: float, tip: str, x: float = 0, turn: float = 0) -> str:
    """A stalk that wilts in sorrow and kinks in fright, with `tip` drawn at its end."""
    stalk, end = {
        "sad": ("M0 4C0 -26 20 -28 26 -14", (27, -10)),
        "shocked": ("M0 4V-3L-7 -7L7 -12L0 -16V-22", (0, -24)),
    }.get(mood, ("M0 4V-20", (0, -22)))
    return place(x, y, stroke(stalk, NAVY, 4), place(*end, tip), turn=turn)


def _tear(x: float, y: float) -> str:
    drop = path("M0 0Q10 14 9 19A9 9 0 0 1 -9 19Q-10 14 0 0Z", TEAR, stroke=WHITE, stroke_width=2)
    return place(x, y, drop)


def _mouth(mood: Mood, y: float, ink: str, calm: str) -> str:
    grin = path(
        "M-26 -8H26C24 22 -24 22 -26 -8Z", ink, stroke=ink, stroke_width=3, stroke_linejoin="round"
    )
    if ink == NAVY:
        grin += path("M-22 -6H22L20 1H-20Z", WHITE) + path("M-11 11Q0 2 11 11Q0 16 -11 11Z", PINK)
    shapes = {
        "calm": calm,
        "happy": grin,
        "sad": stroke("M-18 9Q0 -11 18 9", ink, 6),
        "shocked": ellipse(0, 4, 11, 13.5, ink),
    }
    return place(0, y, shapes[mood])


def _lens(mood: Mood, radius: float, tin: str) -> str:
    """The right eye of a robot whose lids are of the ink `tin`."""
    if mood == "happy":
        shapes = stroke("M-12 6C-10 -12 10 -12 12 6", NAVY, 6.5)
    elif mood == "shocked":
        shapes = circle(0, -1, 19, WHITE, stroke=NAVY, stroke_width=3.5) + circle(0, -1, 3.6, NAVY)
    else:
        shapes = circle(0, 0, 15, WHITE, stroke=NAVY, stroke_width=3.5)
        low = 5 if mood == "sad" else 0
        shapes += circle(-1, low, 9.5, NAVY) + circle(-4, low - 3, 3, WHITE)
    if mood == "sad":
        shapes += path("M-15 -9L18 4V-12L8 -18H-12Z", tin) + stroke("M-14 -10L17 3", NAVY, 4.5)
    return place(0, 0, shapes, scale=radius / 15)


def sparky(mood: Mood) -> str:
    """A square red wind-up toy, with a bolt of lightning for an aerial."""
    bolt = polygon(
        [(5, -13), (-10, 3), (-2, 3), (-5, 14), (10, -3), (2, -3)],
        MUSTARD,
        stroke=NAVY,
        stroke_width=2.5,
        stroke_linejoin="round",
    )
    smile = stroke("M-15 0L-8 6H8L15 0", NAVY, 5)
    return _portrait(
        mood,
        TEAL,
        _body(VERMILION, dots([(-18, 76, 5.5), (0, 78, 5.5), (18, 76, 5.5)], GOLD)),
        _aerial(mood, -48, bolt),
        both(rect(54, -16, 14, 34, MUSTARD, rx=5), rect(66, -6, 8, 14, NAVY, rx=3)),
        halves("M0 -48H42Q58 -48 58 -32V34Q58 50 42 50H0", VERMILION, 0.14),
        rect(-49, -34, 98, 77, CREAM, rx=13),
        dots([(x, -41, 2.3) for x in (-36, -18, 0, 18, 36)], GOLD),
        both(place(23, -10, _lens(mood, 15, CREAM)), ellipse(38, 14, 7, 5, PINK)),
        _mouth(mood, 23, NAVY, smile),
        _tear(-36, 4) if mood == "sad" else "",
    )


def gizmo(mood: Mood) -> str:
    """A television set with rabbit-ear aerials, whose face is a picture on its screen."""
    glow = "#9ff0d0"
    looks = {
        "calm": rect(13, -22, 16, 25, glow, rx=8),
        "happy": stroke("M10 -5L22 -19L34 -5", glow, 7),
        "sad": stroke("M11 -23L34 -13", glow, 5)
        + path("M12 -12L31 -5A10 10 0 0 1 12 -12Z", glow, stroke=glow, stroke_width=3),
        "shocked": circle(23, -13, 14, "none", stroke=glow, stroke_width=5)
        + circle(23, -13, 3.5, glow),
    }
    return _portrait(
        mood,
        GOLD,
        _body(TEAL, bow_tie(74, VERMILION)),
        both(_aerial(mood, -49, circle(0, 0, 7, VERMILION), x=12, turn=28)),
        ellipse(0, -47, 20, 10, NAVY),
        halves("M0 -48C58 -48 68 -42 68 2C68 46 58 52 0 52", TEAL, 0.16),
        path(
            "M0 -38C48 -38 56 -34 56 2C56 38 48 42 0 42C-48 42 -56 38 -56 2C-56 -34 -48 -38 0 -38Z",
            NAVY,
            stroke=CREAM,
            stroke_width=4,
        ),
        stroke("M-48 -12Q-48 -26 -40 -29", BLUE, 3.5),
        both(looks[mood]),
        _mouth(mood, 19, glow, stroke("M-14 0Q0 9 14 0", glow, 5.5)),
        _tear(-36, 0) if mood == "sad" else "",
    )


def dynamo(mood: Mood) -> str:
    """A brass boiler of an old gentleman, with a lamp on his crown and a blued moustache."""
    lamp = {"calm": VERMILION, "happy": GREEN, "sad": GREY, "shocked": VERMILION}[mood]
    curl = {"calm": 0, "happy": -14, "sad": 26, "shocked": -6}[mood]
    moustache = path(
        "M0 -6C12 -14 22 2 40 -8C38 10 12 13 0 4Z",
        mix(NAVY, BLUE, 0.55),
        stroke=NAVY,
        stroke_width=2.5,
        stroke_linejoin="round",
    )
    gauge = circle(0, 78, 11, WHITE) + stroke(
        through([(0, 79), polar(0, 79, 8, -60 + curl * -4)]), VERMILION, 3
    )
    return _portrait(
        mood,
        BLUE,
        _body(ORANGE, gauge),
        rect(-11, -79, 22, 26, lamp, rx=11),
        stroke("M-5 -67Q-5 -73 -1 -74", WHITE, 2.5),
        rect(-17, -63, 34, 10, NAVY, rx=3),
        both(place(54, 0, star(0, 0, 22, 16, 10, ORANGE), circle(0, 0, 12, NAVY))),
        halves("M0 -57C34 -57 54 -34 54 -6V32Q54 55 28 55H0", MUSTARD, 0),
        path("M-42 -38Q0 -47 42 -38Q27 -57 0 -57Q-27 -57 -42 -38Z", ORANGE),
        path("M48 -31Q54 -20 54 -6V32Q54 55 28 55Q48 48 48 26Z", shade(MUSTARD, 0.2)),
        dots([(-22, -47, 2), (0, -50, 2), (22, -47, 2)], CREAM),
        both(place(22, -15, _lens(mood, 14.5, MUSTARD))),
        _mouth(mood, 35, NAVY, stroke("M-10 0Q0 6 10 0", NAVY, 4.5)),
        both(place(0, 16, moustache, turn=curl)),
        circle(0, 9, 7.5, VERMILION),
        _tear(-38, -4) if mood == "sad" else "",
    )


def widget(mood: Mood) -> str:
    """A small round robot with one great eye and a propeller."""
    tin = "#bfe3dc"
    blade = path(
        "M0 0Q16 -11 30 -4Q22 7 0 0Z",
        MUSTARD,
        stroke=NAVY,
        stroke_width=2.2,
        stroke_linejoin="round",
    )
    droop = {"sad": 24, "shocked": -18}.get(mood, 0)
    lid = path(
        "M-27 -8A27 27 0 0 1 27 -8Q10 -12 0 -22Q-10 -12 -27 -8Z",
        PLUM,
        stroke=NAVY,
        stroke_width=3.5,
        stroke_linejoin="round",
    )
    white = circle(0, -10, 27, WHITE, stroke=NAVY, stroke_width=4)
    looks = {
        "calm": white
        + circle(0, -10, 16, TEAL)
        + circle(0, -10, 9, NAVY)
        + circle(-6, -16, 4.5, WHITE),
        "happy": stroke("M-22 0C-18 -32 18 -32 22 0", NAVY, 9),
        "sad": white
        + circle(0, 1, 14, TEAL)
        + circle(0, 2, 8, NAVY)
        + circle(-5, -2, 3.5, WHITE)
        + lid,
        "shocked": circle(0, -14, 32, WHITE, stroke=NAVY, stroke_width=4) + circle(0, -14, 5, NAVY),
    }
    return _portrait(
        mood,
        mix(PLUM, PINK, 0.25),
        _body(tin, star(0, 77, 11, 5, 5, VERMILION)),
        stroke("M0 -50V-69", NAVY, 4.5),
        both(place(0, -69, blade, turn=droop), ellipse(60, 4, 12, 19, ORANGE)),
        circle(0, -69, 5, VERMILION),
        oval(0, 61, 56, tin),
        halves("M0 -57Q28 -57 44 -39Q24 -46 0 -46", ORANGE),
        both(ellipse(41, 17, 9, 7, PINK)),
        looks[mood],
        _mouth(mood, 33, NAVY, stroke("M-13 -2Q0 8 13 -2", NAVY, 5)),
        _tear(-30, 4) if mood == "sad" else "",
    )


ROBOTS = (sparky, gizmo, dynamo, widget)
