"""The things in the den. Each stands on its origin unless it says otherwise."""

from tools.art.shelf.kit import BLACK, BRASS, GREEN, LAMPLIGHT, WHITE, leaf, taper
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    WALNUT,
    circle,
    dots,
    ellipse,
    mix,
    path,
    place,
    polar,
    polygon,
    rect,
    stroke,
    through,
)

GINGER = "#e08a3c"
TABBY = "#b25a22"


def radio() -> str:
    return (
        stroke("M-58-8L-64 0M58-8L64 0M52-92L92-150", BRASS, 4)
        + circle(92, -150, 4.5, CREAM)
        + path("M-84-8L-78-82Q-77-96-62-96H62Q77-96 78-82L84-8Z", TEAL)
        + path("M-84-8L-83-20H83L84-8Z", mix(TEAL, NAVY, 0.5))
        + rect(-68, -84, 136, 58, CREAM, rx=9)
        + stroke("".join(f"M-58 {y}H2" for y in range(-75, -30, 8)), "#b08d55", 3.5)
        + circle(37, -55, 23, BRASS)
        + circle(37, -55, 19, "#ffe9a8")
        + dots([(*polar(37, -55, 14.5, a), 1.3) for a in range(150, 391, 30)], WALNUT)
        + stroke("M37-55L45-67", VERMILION, 3)
        + circle(37, -55, 5, WALNUT)
        + stroke("M-66-91H20", WHITE, 2, opacity=0.5)
    )


def book(wide: float, tall: float, ink: str) -> str:
    return (
        rect(0, -tall, wide, tall, ink, rx=2)
        + rect(wide * 0.72, -tall, wide * 0.28, tall, BLACK, opacity=0.22)
        + path(f"M0 {10 - tall}h{wide}v3H0ZM0-16h{wide}v3H0Z", BRASS)
        + rect(wide * 0.25, 26 - tall, wide * 0.4, tall * 0.25, BRASS, rx=1)
    )


def books() -> str:
    spines = [(0, 24, 104, VERMILION), (25, 18, 92, CREAM), (44, 26, 112, NAVY)]
    upright = "".join(place(x, 0, book(*spine)) for x, *spine in spines)
    return upright + place(96, 0, book(20, 98, GREEN), turn=-15)


def bowling_pin() -> str:
    return (
        path(
            "M-10 0C-26-36-16-52-8-72C-4-86-13-92-12-104"
            "C-10-120 10-120 12-104C13-92 4-86 8-72C16-52 26-36 10 0Z",
            CREAM,
        )
        + path(
            "M3 0C16-36 8-52 3-72C1-86 9-98 5-114Q11-112 12-104C13-92 4-86 8-72C16-52 26-36 10 0Z",
            "#cdb68a",
        )
        + path("M-8-86H8L7-81H-7ZM-7-77H7L8-72H-8Z", VERMILION)
    )


def clock() -> str:
    """Centred on its origin."""
    rays = "".join(
        place(
            0,
            0,
            path("M-2-30L-8-66L0-96L8-66L2-30Z", BRASS),
            path("M0-30V-96L8-66L2-30Z", "#8f6124"),
            turn=a,
        )
        for a in range(0, 360, 30)
    )
    rods = "".join(through([polar(0, 0, 30, a), polar(0, 0, 76, a)]) for a in range(15, 360, 30))
    return (
        stroke(rods, MUSTARD, 1.8)
        + dots([(*polar(0, 0, 79, a), 5) for a in range(15, 360, 60)], TEAL)
        + dots([(*polar(0, 0, 79, a), 5) for a in range(45, 360, 60)], VERMILION)
        + rays
        + circle(3, 5, 42, BLACK, opacity=0.35)
        + circle(0, 0, 41, MUSTARD)
        + circle(0, 0, 35, CREAM)
        + dots([(*polar(0, 0, 29, a), 1.5 if a % 90 else 2.8) for a in range(0, 360, 30)], WALNUT)
        + stroke("M-16-10L0 0L21-16", NAVY, 4)
        + circle(0, 0, 4.5, VERMILION)
    )


def cat() -> str:
    head = (
        path(
            "M-36-10L-38-48L-10-28ZM36-10L38-48L10-28Z",
            GINGER,
            stroke=GINGER,
            stroke_width=4,
            stroke_linejoin="round",
        )
        + path("M-32-20L-34-40L-18-28ZM32-20L34-40L18-28Z", "#f3b3a0")
        + path("M-42 4C-42-42 42-42 42 4C40 36-40 36-42 4Z", GINGER)
        + path("M0-4Q8 8 24 12Q20 28 0 28Q-20 28-24 12Q-8 8 0-4Z", CREAM)
        + path(
            "M-3-30H3L0-12ZM-15-29L-9-30L-9-16ZM15-29L9-30L9-16Z"
            "M-42-2L-31 3L-42 6ZM42-2L31 3L42 6Z",
            TABBY,
        )
        + stroke("M-26-1q8 8 16 1M26-1q-8 8-16 1M-8 18q6 3 8-5q2 8 8 5", WALNUT, 2.4)
        + path("M-5 8H5L0 14Z", VERMILION)
        + stroke("M-22 14L-54 10M-22 18L-52 22M22 14L54 10M22 18L52 22", CREAM, 1.2)
    )
    return (
        path("M-70 0C-76-70-10-94 40-88C100-82 116-30 100 0Z", GINGER)
        + path(
            "M-24-79Q-8-66-10-46Q2-66-8-85ZM8-88Q24-72 22-50Q36-72 24-89Z"
            "M42-88Q56-76 56-60Q68-74 58-84ZM76-75Q84-64 82-54Q92-58 88-64Z",
            TABBY,
        )
        + path("M-40 0Q-20-20 26-14Q20-34 40-46Q24-28 38-12Q80-6 104-14L100 0Z", TABBY, opacity=0.6)
        + taper(GINGER, (88, -18, 14), (110, 4, 12), (112, 44, 11), (102, 80, 10.5), (110, 106, 10))
        + taper(CREAM, (108, 103, 10), (117, 111, 9.5), (128, 111, 8))
        + stroke("M102 20l20-2M101 42l21 3M95 64l20 6", TABBY, 6, stroke_linecap="butt")
        + stroke("M34-7H56", CREAM, 14)
        + taper(GINGER, (-30, -14, 11), (-26, 6, 10), (-27, 22, 9))
        + ellipse(-27, 27, 10, 11, CREAM)
        + stroke("M-106-7H-80", CREAM, 14)
        + place(-62, -32, head, turn=-10)
    )


def shade(ink: str) -> str:
    """A bullet lamp shining downwards from its origin."""
    return (
        path("M-9-8H9L12 8C34 26 42 62 42 92H-42C-42 62-34 26-12 8Z", ink)
        + path("M4 8H12C34 26 42 62 42 92H22C24 56 18 28 4 8Z", BLACK, opacity=0.22)
        + rect(-11, -12, 22, 20, BRASS, rx=4)
        + stroke("M-16 24Q-27 42-30 62", WHITE, 3, opacity=0.5)
        + dots([(x, 72, 1.8) for x in range(-30, 31, 10)], LAMPLIGHT)
        + ellipse(0, 92, 42, 11, LAMPLIGHT)
        + ellipse(0, 93, 22, 7, WHITE)
    )


def rubber_plant() -> str:
    light, dark = "#5f9a55", "#2f6a45"
    behind = [
        (-4, -160, 110, 30),
        (4, -250, 110, -38),
        (8, -330, 105, 48),
        (0, -400, 96, -34),
        (-6, -104, 84, -44),
    ]
    front = [
        (0, -100, 92, 40),
        (-4, -150, 116, -42),
        (2, -216, 116, 52),
        (6, -296, 112, -52),
        (6, -370, 100, 34),
        (0, -430, 92, 6),
    ]
    return (
        ellipse(4, 2, 56, 8, BLACK, opacity=0.5)
        + "".join(leaf(*at, "#2c5a3c", "#1c4232") for at in behind)
        + stroke("M0-80C-12-180 16-300 0-434", "#80803c", 6)
        + "".join(leaf(*at, light, dark) for at in front)
        + stroke("M-30-40L-42 0M30-40L42 0M0-30V4", BRASS, 5)
        + path("M-50-104H50C50-50 34-24 0-24S-50-50-50-104Z", CREAM)
        + path("M24-104H50C50-50 34-24 0-24Q26-44 24-104Z", "#cdb68a")
        + "".join(
            polygon([(x, -92), (x + 9, -76), (x, -60), (x - 9, -76)], ink)
            for x, ink in [(-30, TEAL), (-10, VERMILION), (10, TEAL), (30, VERMILION)]
        )
    )
