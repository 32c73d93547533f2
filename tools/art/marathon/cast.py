"""Who the six runners are: build, clothes and hair."""

from dataclasses import dataclass

from tools.art.marathon.inks import ORANGE, SKINS, WHITE, shade
from tools.art.svg import MUSTARD, NAVY, TEAL, VERMILION, WALNUT, circle, mix, path, polar, stroke

PLUM = mix(VERMILION, "#3a3a9c", 0.62)
SILVER = mix(WHITE, NAVY, 0.1)


def inked(outline: str, fill: str, width: float = 1.5) -> str:
    return path(outline, fill, stroke=NAVY, stroke_width=width, stroke_linejoin="round")


@dataclass(frozen=True)
class Runner:
    """Hair and hats are drawn about the middle of a head of radius 12 that faces right."""

    skin: str
    shirt: str
    shorts: str
    trim: str
    leg: float
    trunk: float
    girth: float
    behind: str = ""
    front: str = ""
    sleeves: bool = False
    striped_socks: bool = False
    ponytail: bool = False


_AFRO = "".join(
    circle(*polar(-3, -8, 14.5, turn), 6.6, "#20161a") for turn in range(0, 360, 30)
) + circle(-3, -8, 16, "#20161a")

RUNNERS = (
    Runner(
        SKINS[0],
        VERMILION,
        WHITE,
        MUSTARD,
        leg=25,
        trunk=29,
        girth=7.5,
        behind=inked("M-4-14C-20-14-15 2-21 9Q-12 14-3 9Z", mix(WALNUT, ORANGE, 0.35)),
        front=inked("M-4 0Q0 6 5 4Q10 2 14 5Q16 18 7 21Q-5 17-4 0Z", mix(WALNUT, ORANGE, 0.35))
        + stroke("M7 9Q10 11 12 8.5", WHITE, 2)
        + inked("M-13-5C-14-19 10-20 12-8Z", mix(WALNUT, ORANGE, 0.35))
        + inked("M-13.5-7L11.5-11L12.5-5.5L-13-1Z", WHITE)
        + stroke("M-12.5-4L11.3-8.2", VERMILION, 1.8),
    ),
    Runner(
        SKINS[0],
        TEAL,
        NAVY,
        WHITE,
        leg=21.5,
        trunk=25,
        girth=7.8,
        ponytail=True,
        front=inked("M-10 8C-21-12 2-22 12-7Q4-9 0-6Q-1-1-5 0Q-5 6-10 8Z", MUSTARD)
        + circle(-12, -9, 3, VERMILION)
        + stroke("M8.5-3.5L11-4.5", NAVY, 1.2),
    ),
    Runner(
        SKINS[1],
        WHITE,
        mix(TEAL, "#3c7a2c", 0.7),
        mix(TEAL, "#3c7a2c", 0.7),
        leg=18,
        trunk=28,
        girth=13,
        front=inked("M-12-5H-2Q-1 2-5 3Q-6 9-11 8Q-17 3-12-5Z", WHITE)
        + inked("M-13-5C-15-21 10-21 11-8L22-6Q22-3 11-4.5Z", mix(TEAL, "#3c7a2c", 0.7))
        + stroke("M-1-16Q3-12 3-6", WHITE, 1.4)
        + stroke("M4-3.6L10-3", WHITE, 2.4)
        + stroke("M2 4Q2 7 4 9", shade(SKINS[1], 0.35), 1),
    ),
    Runner(
        SKINS[3],
        MUSTARD,
        VERMILION,
        VERMILION,
        leg=25.5,
        trunk=26,
        girth=8,
        behind=_AFRO,
        front=path("M-13 4C-18-16 8-20 13-8Q2-11-2-4Q-4 2-13 4Z", "#20161a")
        + stroke("M-15-16Q-10-24-1-25", mix(NAVY, WHITE, 0.3), 1.6)
        + circle(-3, 8, 3.6, "none", stroke=MUSTARD, stroke_width=1.6)
        + path("M4.5 5.5H11Q9 10 4.5 5.5Z", WHITE),
    ),
    Runner(
        SKINS[1],
        PLUM,
        SILVER,
        WHITE,
        leg=21,
        trunk=27,
        girth=10,
        sleeves=True,
        front=inked("M-11 7C-22-10-4-21 8-15Q15-15 14-8Q6-5-1-8Q-1-2-5-1Q-6 6-11 7Z", "#20161a")
        + stroke("M-4-2.5H3", NAVY, 1.6)
        + circle(7, -1.5, 4.8, WHITE, stroke=NAVY, stroke_width=1.7)
        + circle(8, -1.5, 1.6, NAVY),
    ),
    Runner(
        SKINS[2],
        ORANGE,
        NAVY,
        WHITE,
        leg=18,
        trunk=22,
        girth=8,
        striped_socks=True,
        front=inked("M-11 6C-20-12-2-19 9-14Q15-17 13-10Q6-6 0-8L-1 2H-4Q-6 6-11 6Z", WALNUT)
        + path(
            "M10 3Q4 2 2 6Q0 7-1 4Q-1 11 5 9Q9 8 10.5 6Q13 9 17 8Q20 6 18 2Q17 6 14 3Z", "#20161a"
        ),
    ),
)

EXTRA = Runner(
    SKINS[1],
    WHITE,
    VERMILION,
    VERMILION,
    leg=19,
    trunk=24,
    girth=9,
    front=inked("M-11 6C-21-12 4-21 12-7Q3-9-1-5Q-4 5-11 6Z", WALNUT),
)
