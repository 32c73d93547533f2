"""The spaces and road markings that the scene lays along the course."""

from tools.art.marathon.cast import PLUM, inked
from tools.art.marathon.inks import WHITE, tint
from tools.art.marathon.pieces import BLUE, wheel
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
    star,
    stroke,
)


def disc(ink: str, *marks: str) -> str:
    return circle(0, 2.5, 31, NAVY) + circle(0, 0, 30.5, ink) + "".join(marks)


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


def small_bus() -> str:
    body = inked("M-21 8V-10Q-21-15-16-15H14Q19-15 20-10L22 0V8Z", MUSTARD)
    panes = path("M-17-11h8v8h-8zM-6-11h8v8h-8zM5-11h11l2 8H5z", NAVY)
    return body + panes + rect(-20, 0, 41, 2.5, VERMILION) + wheel(-11, 9, 5) + wheel(12, 9, 5)


def badge() -> str:
    shield = "M0-21Q8-15 17-18Q22 12 0 22Q-22 12-17-18Q-8-15 0-21Z"
    return path(shield, WHITE) + star(0, 0, 14, 6, 5, NAVY)


def small_card() -> str:
    query = stroke("M-6-7C-6-16 8-15 7-7C6-2 0-2 0 4", NAVY, 4) + circle(0, 11, 2.6, NAVY)
    blank = rect(-14, -19, 28, 38, WHITE, rx=4, stroke=NAVY, stroke_width=1.5)
    return place(-4, 0, blank, turn=-16) + place(3, 0, blank, query, turn=8)


def chequers() -> str:
    squares = [
        f"M{x * 12 - 24} {y * 12 - 36}h12v12h-12z"
        for x in range(4)
        for y in range(6)
        if (x + y) % 2
    ]
    return rect(-24, -36, 48, 72, WHITE) + path("".join(squares), NAVY)


def bus_stop() -> str:
    sign = rect(-21, -21, 42, 42, MUSTARD, rx=5, stroke=NAVY, stroke_width=3)
    return place(0, 0, sign, turn=45) + place(0, 1, small_bus(), scale=0.76)


SPACES = {
    "bus_stop": bus_stop(),
    "road": circle(0, 2.5, 25, NAVY) + circle(0, 0, 25, mix(NAVY, CREAM, 0.31)),
    "start": disc(TEAL, stroke("M-15-13L-3 0L-15 13M3-13L15 0L3 13", WHITE, 6)),
    "card": disc(MUSTARD, place(0, 0, small_card(), scale=0.86)),
    "drop": disc(VERMILION, minus_runner(WHITE)),
    "spin_drop": disc(
        VERMILION, spin_ring(tint(MUSTARD)), place(0, 0, minus_runner(WHITE), scale=0.72)
    ),
    "first_aid": disc(WHITE, circle(0, 0, 26.5, "#23804f"), place(0, 0, cross(WHITE), scale=0.92)),
    "move_bus": disc(TEAL, small_bus()),
    "move_fido": disc(tint(PLUM, 0.12), paw(WHITE)),
    "escort": disc(tint(BLUE, 0.12), badge()),
    "finish": chequers(),
}


def zebra() -> str:
    bars = "".join(f"M-32 {y}h64v8h-64z" for y in range(-39, 39, 14))
    return rect(-36, -44, 72, 88, NAVY, rx=6) + path(bars, mix(CREAM, NAVY, 0.15))


def build() -> None:
    for kind, picture in SPACES.items():
        save(f"marathon/art/spaces/{kind}", 76, 76, place(38, 38, picture))
    save("marathon/art/spaces/crossing", 110, 110, place(55, 55, zebra()))
    pin = path("M32 74L18 56A29 29 0 1 1 46 56Z", MUSTARD, stroke=NAVY, stroke_width=3)
    save("marathon/art/pin", 64, 76, pin)
