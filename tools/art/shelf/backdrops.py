"""The card table behind the panels, and the open rulebook."""

from tools.art.shelf.alphabok import MAPLE, tile
from tools.art.shelf.kit import BLACK, BRASS, WHITE
from tools.art.shelf.toys import die, marble, pawn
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
    group,
    linear,
    mix,
    path,
    place,
    radial,
    rect,
    save,
    sparkle,
    stroke,
)

PAPER = "#f8f0da"


def card(ink: str) -> str:
    return (
        rect(-64, -90, 136, 192, BLACK, rx=12, opacity=0.25)
        + rect(-68, -96, 136, 192, CREAM, rx=11)
        + rect(-59, -87, 118, 174, ink, rx=6)
        + circle(0, 0, 40, "none", stroke=CREAM, stroke_width=2)
        + sparkle(0, 0, 62, CREAM)
        + circle(0, 0, 8, MUSTARD)
        + "".join(sparkle(x, y, 10, MUSTARD) for x in (-42, 42) for y in (-68, 68))
    )


def cocoa() -> str:
    return (
        circle(8, 12, 98, BLACK, opacity=0.3)
        + circle(0, 0, 96, "#e3d4b0")
        + circle(0, 0, 86, "none", stroke=VERMILION, stroke_width=4)
        + circle(7, 10, 64, BLACK, opacity=0.2)
        + stroke("M-44 40L-70 64", WHITE, 20)
        + circle(0, 0, 62, WHITE)
        + circle(0, 0, 52, "#5b3019")
        + stroke("M-30 6C-30-34 30-34 28 2C26 26-10 26-10 4Q-8-8 6-4", "#a9744a", 5)
    )


def pencil() -> str:
    return (
        rect(-104, 0, 230, 15, BLACK, rx=7, opacity=0.28)
        + rect(-124, -8, 30, 16, VERMILION, rx=5)
        + rect(-106, -8, 210, 16, MUSTARD)
        + rect(-106, 3, 210, 5, BRASS)
        + rect(-108, -8, 14, 16, "#b4c8cf")
        + path("M104-8L136 0L104 8Z", "#f0d6a4")
        + path("M125-3L137 0L125 3Z", WALNUT)
    )


def chip(ink: str) -> str:
    return (
        circle(3, 5, 26, BLACK, opacity=0.3)
        + circle(0, 0, 26, ink)
        + circle(0, 0, 18, "none", stroke=CREAM, stroke_width=2, stroke_dasharray="5 4.4")
    )


def frame(inset: int, ink: str, wide: float, **more: str) -> str:
    """Drawn in halves: the renderer pays for every pixel between a shape's two sides."""
    r = 84 - inset
    half = f"M0 {inset}H876a{r} {r} 0 0 1 {r} {r}V996a{r} {r} 0 0 1 {-r} {r}H0"
    return "".join(
        place(960, 0, stroke(half, ink, wide, **more), mirror=left) for left in (False, True)
    )


def build_table() -> None:
    save(
        "shell/table",
        1920,
        1080,
        MAPLE,
        radial("lamp", (0, "#22706c"), (0.6, "#175354"), (1, "#0e3438")),
        rect(0, 0, 1920, 1080, "#0e3438"),
        place(960, 540, group(circle(0, 0, 510, "url(#lamp)"), transform="scale(1.8 1)")),
        frame(26, "#0a262b", 14),
        frame(-8, "#4a2815", 64),
        frame(22, "#8a5229", 4),
        frame(48, "#3f7f78", 2, stroke_dasharray="10 8"),
        place(116, 166, card(NAVY), turn=-16, scale=0.8),
        place(148, 160, card(VERMILION), turn=8, scale=0.8),
        place(84, 420, chip(MUSTARD)),
        place(116, 452, chip(VERMILION)),
        place(96, 846, die(5), turn=18),
        place(160, 950, die(2, VERMILION, CREAM), turn=-22),
        place(1790, 134, cocoa(), scale=0.85),
        place(1836, 470, pawn(MUSTARD)),
        place(1796, 540, pawn(VERMILION)),
        ellipse(96, 668, 22, 14, BLACK, opacity=0.3),
        place(90, 656, marble()),
        place(1840, 740, pencil(), turn=98),
        place(1812, 952, tile("R"), turn=14, scale=0.9),
        place(1726, 990, tile("A"), turn=-12, scale=0.9),
    )


def page() -> str:
    """The right-hand page, with the spine at x=0."""
    leaves = "".join(
        path(
            f"M0 40Q120 14 420 {22 + n}H{818 + 4 * n}V{864 + 4 * n}H420Q120 {858 + 4 * n} 0 880Z",
            ink,
        )
        for n, ink in [(3, "#cdb98e"), (2, "#ebdfc0"), (1, "#d6c49c")]
    )
    corner = stroke("M0 34V0H34", TEAL, 2.5) + sparkle(13, 14, 9, VERMILION)
    ornament = (
        stroke("M-150 0H-34M34 0H150", MUSTARD, 2)
        + sparkle(0, 0, 11, VERMILION)
        + dots([(-20, 0, 3), (20, 0, 3)], TEAL)
    )
    return (
        leaves
        + path("M0 34Q60 10 240 16T818 18V862Q420 864 240 860T0 876Z", PAPER)
        + path("M0 34Q40 18 130 15V859Q50 861 0 876Z", "url(#spine)")
        + place(794, 42, corner, mirror=True)
        + place(794, 838, corner, turn=180)
        + place(420, 42, ornament)
    )


def build_book() -> None:
    save(
        "shell/book",
        1700,
        900,
        linear(
            "spine", (0, "#5b3a1a", 0.42), (0.16, "#7a5528", 0.17), (1, "#7a5528", 0), across=True
        ),
        rect(6, 22, 1692, 878, BLACK, rx=18, opacity=0.35),
        rect(2, 12, 1696, 880, mix(VERMILION, WALNUT, 0.4), rx=14),
        rect(816, 12, 68, 880, mix(VERMILION, WALNUT, 0.7)),
        place(850, 0, page()),
        place(850, 0, page(), mirror=True),
        stroke("M850 35V876", "#8a6a40", 2),
        stroke("M850 150V250M850 400V500M850 650V750", CREAM, 2),
    )
