"""The toy ray gun, the loose game pieces and the app's icon."""

from tools.art.shelf.kit import BLACK, BRASS, ORANGE, WHITE
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    PIPS,
    VERMILION,
    circle,
    dots,
    ellipse,
    linear,
    mix,
    path,
    place,
    rect,
    save,
    sparkle,
    stroke,
)

CHROME = linear(
    "chrome",
    (0, "#9db6c0"),
    (0.2, "#ffffff"),
    (0.48, "#b4c8cf"),
    (0.56, "#3d5470"),
    (0.8, "#8ea5b0"),
    (1, "#f0dcb0"),
)


def marble() -> str:
    """20 units in radius."""
    return (
        circle(0, 0, 20, "#1fa3a8")
        + path("M14-14A20 20 0 1 1-17 10Q14 18 14-14Z", "#12626e")
        + path("M-16 8C-8-16 6 6 15-11C12 16-4-2-16 8Z", MUSTARD)
        + path("M-16 8C-4-6 10 13 15-11C14 20-4 2-16 8Z", VERMILION)
        + stroke("M-2 16Q8 16 13 10", "#9fe6df", 2)
        + place(-7, -10, ellipse(0, 0, 6, 3.5, WHITE), turn=-35)
    )


def die(pips: int, ink: str = CREAM, pip: str = NAVY) -> str:
    return (
        rect(-28, -24, 66, 68, BLACK, rx=14, opacity=0.3)
        + rect(-32, -30, 66, 68, mix(ink, BLACK, 0.25), rx=13)
        + rect(-32, -32, 64, 63, ink, rx=13)
        + dots([(16 * x, 16 * y, 6) for x, y in PIPS[pips]], pip)
    )


def pawn(ink: str) -> str:
    return (
        ellipse(12, 5, 34, 13, BLACK, opacity=0.3)
        + path("M-8-50H8Q10-20 26-6C30 14-30 14-26-6Q-10-20-8-50Z", ink)
        + path("M2-50H8Q10-20 26-6Q27 5 10 8Q4-20 2-50Z", BLACK, opacity=0.22)
        + ellipse(0, -46, 15, 5, mix(ink, BLACK, 0.2))
        + circle(0, -62, 17, ink)
        + ellipse(-6, -68, 5, 4, WHITE, opacity=0.7)
    )


def build_gun() -> None:
    edge = {"stroke": "#0c1a35", "stroke_width": 2, "stroke_linejoin": "round"}
    gun = (
        path(
            "M-70-30Q-100-62-150-60Q-128-42-124-12ZM-86 26Q-112 48-150 48Q-130 32-124 10Z",
            VERMILION,
            **edge,
        )
        + stroke("M-92-39Q-110-53-132-56", MUSTARD, 2.5)
        + stroke("M-36 58Q4 68 6 28", "#b4c8cf", 5)
        + stroke("M-20 32Q-22 46-13 50", MUSTARD, 5)
        + path("M-70 24H-26Q-34 60-44 94Q-68 102-92 92Q-72 62-70 24Z", VERMILION, **edge)
        + stroke("M-64 52H-42M-68 63H-45M-73 74H-48M-78 85H-52", "#8f2a1c", 3)
        + path("M20-14L160-7V7L20 14Z", "url(#chrome)", **edge)
        + "".join(
            rect(x, -r, 11, 2 * r, ink, rx=5.5, **edge)
            + stroke(f"M{x + 5} {7 - r}v{r / 2}", WHITE, 2.5, opacity=0.7)
            for x, r, ink in [
                (58, 34, VERMILION),
                (80, 28, VERMILION),
                (102, 23, VERMILION),
                (124, 18, VERMILION),
            ]
        )
        + path("M146-8Q164-9 176-20V20Q164 9 146 8Z", "url(#chrome)", **edge)
        + ellipse(177, 0, 6, 20, MUSTARD, **edge)
        + ellipse(178, 0, 3, 12, "#0c1a35")
        + path("M-4-32L12-48H22L24-26Z", VERMILION, **edge)
        + circle(-140, 0, 8, MUSTARD, **edge)
        + path("M-136 0C-110-48 10-50 46-16V16C10 50-110 48-136 0Z", "url(#chrome)", **edge)
        + stroke("M22-28Q30 0 22 28M-102-24Q-96 0-102 24", NAVY, 1.5)
        + dots([(32, y, 1.6) for y in (-16, -6, 6, 16)], NAVY)
        + circle(-44, 0, 23, MUSTARD, **edge)
        + circle(-44, 0, 18, NAVY)
        + path("M-40-14L-54 3H-45L-48 14L-34-3H-43Z", MUSTARD)
        + sparkle(-4, -27, 15, WHITE)
    )
    save(
        "tom_swift/toy_gun",
        430,
        200,
        CHROME,
        ellipse(212, 187, 190, 11, BLACK, opacity=0.5),
        stroke("M236 168V84", BRASS, 7),
        stroke("M234 166V100", "#ffe09a", 1.5),
        path("M52 168H372L382 186Q212 196 42 186Z", "#7d4722"),
        ellipse(212, 168, 160, 11, "#b9773a"),
        stroke("M236 168V140", BRASS, 7),
        ellipse(236, 168, 16, 4, BRASS),
        place(200, 72, gun, turn=-4),
        ellipse(322, 168, 18, 4, BLACK, opacity=0.4),
        place(318, 147, marble(), scale=1.08),
    )


def build_icon() -> None:
    """A die in the lamplight: few enough shapes to read at 32 pixels."""
    save(
        "shell/icon",
        256,
        256,
        rect(8, 8, 240, 240, "#116a72", rx=52),
        circle(128, 128, 100, MUSTARD),
        path("M199 57A100 100 0 0 1 57 199Z", ORANGE),
        place(126, 124, die(5, WHITE), circle(0, 0, 7, VERMILION), scale=2.05, turn=-14),
        sparkle(208, 54, 32, WHITE),
    )
