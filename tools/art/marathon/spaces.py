"""The spaces and road markings that the scene lays along the course."""

from tools.art.marathon.cast import PLUM
from tools.art.marathon.inks import SLATE, WHITE, tint
from tools.art.marathon.pieces import BLUE
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    circle,
    ellipse,
    mix,
    path,
    place,
    rect,
    save,
    save_centred,
    star,
    stroke,
)


def paw(ink: str) -> str:
    toes = ((-15, -3, -30), (-6, -13, -10), (6, -13, 10), (15, -3, 30))
    pad = path("M0-3C7-3 8 4 12 8C16 17 6 18 0 15C-6 18-16 17-12 8C-8 4-7-3 0-3Z", ink)
    return pad + "".join(
        place(x, y, ellipse(0, 0, 4.6, 6.4, ink), turn=turn) for x, y, turn in toes
    )


def cross(ink: str) -> str:
    return path("M-7-20H7V-7H20V7H7V20H-7V7H-20V-7H-7Z", ink)


def minus_runner(ink: str) -> str:
    limbs = "M10-8L6 4L14 10L12 19M6 4L1 13L-7 15M9-6L16-1L21-6M9-7L1-7L-2-2"
    return stroke(limbs, ink, 4.2) + circle(12, -16, 4.6, ink) + rect(-23, -3, 15, 6, ink, rx=1)


def spin_ring(ink: str) -> str:
    return stroke("M-9-22A24 24 0 1 1-22-9", ink, 3) + path("M-27-12L-17-18L-17-6Z", ink)


def badge(ink: str, star_ink: str) -> str:
    shield = "M0-21Q8-15 17-18Q22 12 0 22Q-22 12-17-18Q-8-15 0-21Z"
    return path(shield, ink) + star(0, 0, 14, 6, 5, star_ink)


def chequers() -> str:
    squares = [
        f"M{x * 12 - 24} {y * 12 - 36}h12v12h-12z"
        for x in range(4)
        for y in range(6)
        if (x + y) % 2
    ]
    return rect(-24, -36, 48, 72, WHITE) + path("".join(squares), NAVY)


def card_outline(ink: str) -> str:
    query = stroke("M-6-7C-6-16 8-15 7-7C6-2 0-2 0 4", SLATE, 4) + circle(0, 11, 2.6, SLATE)
    return place(0, 0, rect(-15, -21, 30, 42, ink, rx=5), query, turn=8, scale=0.95)


def bus_outline(ink: str) -> str:
    body = path("M-22 9V-10Q-22-15-17-15H14Q19-15 20-10L23 0V9Z", ink)
    panes = path("M-17-11h8v8h-8zM-6-11h8v8h-8zM5-11h11l2 8H5z", SLATE)
    return (
        body + panes + "".join(circle(x, 10, 7.5, SLATE) + circle(x, 10, 5, ink) for x in (-11, 12))
    )


def paint(ink: str) -> str:
    """Markings are in quiet inks, so that the pieces stand out from them."""
    return mix(ink, SLATE, 0.22)


def patch(ink: str, *marks: str) -> str:
    return rect(-31, -30, 62, 60, ink, rx=12) + "".join(marks)


RED = mix(VERMILION, NAVY, 0.26)
SPACES = {
    "start": stroke("M-15-13L-3 0L-15 13M3-13L15 0L3 13", paint(CREAM), 6),
    "card": card_outline(paint(MUSTARD)),
    "red": patch(RED),
    "drop": patch(RED, minus_runner(WHITE)),
    "spin_drop": patch(RED, spin_ring(tint(MUSTARD)), place(0, 0, minus_runner(WHITE), scale=0.72)),
    "first_aid": patch("#2b6f55", place(0, 0, cross(CREAM), scale=0.86)),
    "move_bus": bus_outline(paint(tint(TEAL, 0.4))),
    "move_fido": place(0, 0, paw(paint(tint(PLUM, 0.55))), scale=1.1),
    "escort": badge(paint(tint(BLUE, 0.5)), SLATE),
    "finish": chequers(),
}


def zebra() -> str:
    bars = "".join(f"M-29 {y}h58v8h-58z" for y in range(-32, 30, 14))
    return path(bars, mix(CREAM, SLATE, 0.42))


def build() -> None:
    for kind, picture in SPACES.items():
        save_centred(f"marathon/art/spaces/{kind}", 76, 76, picture)
    save_centred("marathon/art/spaces/crossing", 110, 110, zebra())
    save_centred("marathon/art/spaces/zebra", 96, 96, zebra())
    save("marathon/art/spaces/joint", 76, 76, rect(37, 3, 2, 70, mix(SLATE, CREAM, 0.24)))
    disc = circle(0, 0, 30, tint(BLUE, 0.12), stroke=WHITE, stroke_width=3)
    save_centred("marathon/art/badge", 64, 64, disc, badge(WHITE, NAVY))
    pin = path("M32 74L18 56A29 29 0 1 1 46 56Z", MUSTARD, stroke=NAVY, stroke_width=3)
    save("marathon/art/pin", 64, 76, pin)
