"""Game night: a curtained stage, the scoreboard that hangs on it, the podium and the cup."""

from tools.art.shelf.kit import BLACK, BRASS, LAMPLIGHT, WHITE
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    circle,
    dots,
    ellipse,
    linear,
    mix,
    path,
    place,
    radial,
    rect,
    save,
    sparkle,
    star,
    stroke,
    sunburst,
)

VELVET = "#a92c1c"
FLOOR = 850
STEPS = ((300, VERMILION), (250, TEAL), (215, NAVY), (190, "#6a3d9a"))


def backcloth() -> str:
    spots = [(420, 300, 26), (560, 520, 16), (700, 250, 18), (1240, 270, 22), (1390, 500, 16)]
    return (
        rect(0, 0, 1920, FLOOR + 4, "#0f4750")
        + sunburst(960, 620, 1300, "#145c64", 30, spread=(159, 387))
        + radial("glow", (0, LAMPLIGHT, 0.6), (0.55, LAMPLIGHT, 0.16), (1, LAMPLIGHT, 0))
        + circle(960, 520, 560, "url(#glow)")
        + "".join(sparkle(*spot, CREAM) for spot in [*spots, (1520, 290, 28)])
    )


def boards() -> str:
    seams = "".join(f"M{x} {FLOOR}L{960 + (x - 960) * 1.35} 1080" for x in range(0, 1921, 96))
    return (
        rect(0, FLOOR, 1920, 1080 - FLOOR, "#9a5a28")
        + stroke(seams, "#6f3d19", 3)
        + rect(0, FLOOR, 1920, 14, BLACK, opacity=0.35)
        + ellipse(960, 920, 760, 50, LAMPLIGHT, opacity=0.28)
    )


def curtain() -> str:
    """The left one, tied back."""
    folds = ""
    for n in range(6, 0, -1):
        top, waist, hem = n * 56, n * 21, n * 34
        edge = f"M{top} 0C{top} 260 {top - 30} 480 {waist} 600C{waist + 20} 700 {hem} 800 {hem} 930"
        folds += path(
            f"{edge}Q{hem - 17} 948 {hem - 34} 932H0V0Z", mix(VELVET, BLACK, n % 2 * 0.22)
        )
        folds += stroke(edge, mix(VELVET, BLACK, 0.5), 3)
    return (
        folds
        + stroke("M-10 626Q70 630 130 594", MUSTARD, 16)
        + stroke("M122 602L136 680", MUSTARD, 6)
        + path("M136 668l16 58h-32Z", MUSTARD)
        + circle(136, 676, 11, BRASS)
    )


def valance() -> str:
    swags = ""
    for x in range(0, 1920, 240):
        swags += path(f"M{x - 2} 0V44Q{x + 120} 136 {x + 242} 44V0Z", mix(VELVET, BLACK, 0.1))
        swags += stroke(f"M{x} 18Q{x + 120} 84 {x + 240} 18", mix(VELVET, BLACK, 0.4), 4)
        swags += stroke(f"M{x} 44Q{x + 120} 136 {x + 240} 44", MUSTARD, 8)
    return swags + dots([(x, 44, 13) for x in range(0, 1921, 240)], BRASS)


def bulbs(left: float, top: float, w: float, h: float, pitch: float) -> str:
    across, down = round(w / pitch), max(1, round(h / pitch))
    spots = [(left + w * n / across, y) for n in range(across + 1) for y in (top, top + h)]
    spots += [(x, top + h * n / down) for n in range(1, down) for x in (left, left + w)]
    return dots([(*at, 11) for at in spots], LAMPLIGHT, opacity=0.4) + dots(
        [(*at, 5.5) for at in spots], WHITE
    )


def sign(w: float, top: float, h: float) -> str:
    left = 960 - w / 2
    return (
        rect(left + 6, top + 10, w, h, BLACK, rx=28, opacity=0.35)
        + rect(left, top, w, h, "#116a72", rx=28, stroke=MUSTARD, stroke_width=6)
        + bulbs(left + 20, top + 16, w - 40, h - 32, 36)
    )


def stage() -> str:
    return backcloth() + boards() + curtain() + place(1920, 0, curtain(), mirror=True) + valance()


def scoreboard() -> str:
    return (
        rect(182, 134, 1572, 836, BLACK, rx=40, opacity=0.4)
        + rect(172, 120, 1576, 842, "#7d4722", rx=40, stroke=MUSTARD, stroke_width=5)
        + rect(208, 156, 1504, 772, NAVY, rx=20, stroke=BRASS, stroke_width=4)
        + bulbs(191, 139, 1538, 805, 52)
        + sign(680, 30, 136)
    )


def step(tall: int, ink: str) -> str:
    return (
        rect(10, 14, 310, tall - 14, ink, rx=6)
        + rect(296, 14, 24, tall - 14, BLACK, opacity=0.2)
        + rect(10, 22, 310, 10, BLACK, opacity=0.25)
        + rect(0, 0, 330, 24, CREAM, rx=8)
        + rect(0, 17, 330, 7, BRASS, rx=3)
        + rect(20, tall - 96, 290, 82, CREAM, rx=10, stroke=BRASS, stroke_width=4)
        + "".join(sparkle(x, (tall - 70) / 2, 20, MUSTARD) for x in (62, 268))
    )


def cup() -> str:
    handle = "M-54-178C-104-190-104-116-38-104"
    edge = {"stroke": mix(BRASS, BLACK, 0.6), "stroke_width": 4, "stroke_linejoin": "round"}
    handles = stroke(handle, mix(BRASS, BLACK, 0.6), 19) + stroke(handle, MUSTARD, 11)
    return linear(
        "gold", (0, BRASS), (0.3, "#ffe48f"), (0.6, MUSTARD), (1, "#a87422"), across=True
    ) + place(
        100,
        236,
        handles,
        place(0, 0, handles, mirror=True),
        path("M-10-88H10Q8-56 34-44H-34Q-8-56-10-88Z", "url(#gold)", **edge),
        path("M-62-204H62C64-130 44-92 0-82C-44-92-64-130-62-204Z", "url(#gold)", **edge),
        rect(-70, -218, 140, 18, "url(#gold)", rx=9, **edge),
        star(0, -146, 34, 14, 5, VERMILION),
        rect(-48, -46, 96, 34, "#5b3019", rx=4, **edge),
        rect(-58, -14, 116, 14, "#3b2417", rx=4),
        rect(-28, -37, 56, 16, MUSTARD, rx=2),
        sparkle(-44, -184, 20, WHITE),
    )


def build() -> None:
    save("shell/stage", 1920, 1080, stage(), sign(880, 18, 128))
    save("shell/scoreboard", 1920, 1080, stage(), scoreboard())
    save("shell/cup", 200, 240, cup())
    for number, (tall, ink) in enumerate(STEPS, start=1):
        save(f"shell/step_{number}", 330, tall, step(tall, ink))
