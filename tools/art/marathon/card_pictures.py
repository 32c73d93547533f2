"""A picture for each Marathon Card, named after its title."""

from dataclasses import replace

from tools.art.marathon import people, pieces
from tools.art.marathon.buildings import windows
from tools.art.marathon.cast import EXTRA, PLUM, SILVER, inked
from tools.art.marathon.inks import (
    BRICK,
    GRASS,
    LEAF,
    ORANGE,
    PINK,
    SLATE,
    STONE,
    TAN,
    WATER,
    WHITE,
    tint,
)
from tools.art.marathon.people import figure, stride
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    WALNUT,
    circle,
    ellipse,
    path,
    place,
    rect,
    star,
    stroke,
)


def box(x: float, y: float, w: float, h: float, ink: str, round_by: float = 4) -> str:
    return rect(x, y, w, h, ink, rx=round_by, stroke=NAVY, stroke_width=1.5)


def ball(x: float, y: float, radius: float, ink: str) -> str:
    return circle(x, y, radius, ink, stroke=NAVY, stroke_width=1.5)


def sparkles(*spots: tuple[float, float]) -> str:
    return "".join(star(x, y, 9, 2.4, 4, ORANGE) for x, y in spots)


def shoe(ink: str = TEAL, sole: float = 9) -> str:
    layers = [
        box(-42, 8 + y, 86, 9, (WHITE, MUSTARD, VERMILION)[y // 9 % 3], 3)
        for y in range(0, int(sole), 9)
    ]
    return "".join(
        [
            inked("M-40 8Q-43-10-37-24Q-24-14-12-27Q6-8 32-5Q44-2 43 8Z", ink),
            stroke("M-27-10L-22 6M-17-11L-12 6", MUSTARD, 4),
            stroke("M-9-19l6-5M-2-13l6-5M6-9l5-5", WHITE, 2.5),
            *layers,
        ]
    )


def screen(*showing: str) -> str:
    return "".join(
        [
            stroke("M-16-44L0-28L18-44M-28 34L-33 44M28 34L33 44", NAVY, 2.5),
            box(-46, -28, 92, 64, TAN, 7),
            box(-40, -22, 62, 52, tint(WATER), 11),
            ball(34, -12, 5, CREAM),
            ball(34, 3, 5, CREAM),
            stroke("M29 17h10M29 23h10", NAVY, 2),
            *showing,
        ]
    )


_SHADES = path("M-1-5H14V0Q11 5 8 0Q2 7-1 0Z", NAVY) + stroke("M-9-4H1", NAVY, 1.5)
_SLEUTH = replace(EXTRA, front=EXTRA.front + _SHADES + stroke("M6 5.4H12", WALNUT, 2.6))

PICTURES = {
    "runner": place(0, 46, figure(EXTRA, stride(0)), scale=0.9),
    "waffle_soles": place(
        0,
        0,
        shoe(),
        stroke("M-38 20H42", ORANGE, 6, stroke_dasharray="6 4", stroke_linecap="butt"),
        turn=-12,
    )
    + stroke("M-70-4H-50M-64 8H-50M-72 20H-48", NAVY, 2.5),
    "disco_fever": stroke("M0-46V-30", NAVY, 2.5)
    + ball(0, 4, 36, tint(WATER))
    + path("M-13-16h13v13h-13zM0-3h14v14H0zM-27 11h13v12h-9zM12-16h14l3 13H14z", WHITE)
    + stroke(
        "M0-32V40M0-32C-19-20-19 28 0 40C19 28 19-20 0-32C-38-20-38 28 0 40"
        "C38 28 38-20 0-32M-30-16H30M-35-3H35M-35 11H35M-29 24H29",
        NAVY,
        1.2,
    )
    + sparkles((-50, -20), (52, -10), (44, 32)),
    "breaker_breaker": box(-56, -12, 80, 40, SLATE)
    + box(-49, -5, 36, 14, MUSTARD, 2)
    + stroke("M-33 8L-24-3M-46-12L-58-44", NAVY, 2)
    + ball(6, 8, 10, WHITE)
    + windows(-48, 16, 4, 1, (10, 0), (6, 6), VERMILION)
    + stroke("M24 18q8 14 12 2q6 12 9-2q9 4 1-24", NAVY, 2.2)
    + box(32, -40, 26, 36, VERMILION, 10)
    + stroke("M39-31h12M39-25h12M39-19h12", NAVY, 2),
    "streaker": place(-44, 46, shoe(), scale=0.4)
    + inked("M-66-30l10-9q8 5 14-2l13 6l-4 9l-6-2l3 22l-22 3l-2-22l-4 3z", VERMILION)
    + place(
        30,
        -2,
        box(-32, -26, 64, 52, WHITE, 3),
        stroke("M-19-9l8-4v28M1-13h19l-12 28", VERMILION, 5),
        turn=10,
    )
    + stroke("M-26-10H-8M-50 6H-10M-34 18H-12", NAVY, 2.5),
    "mood_ring": circle(0, 16, 23, "none", stroke=NAVY, stroke_width=11)
    + circle(0, 16, 23, "none", stroke=MUSTARD, stroke_width=8)
    + inked("M-29-16C-29-46 29-46 29-16C29 8-29 8-29-16Z", MUSTARD)
    + ellipse(0, -19, 22, 15, pieces.BLUE)
    + stroke("M-13-22Q-9-29 0-29", WHITE, 3)
    + sparkles((-46, -24), (44, -30), (42, 14)),
    "bell_bottom_blues": inked(
        "M-16-42H16Q18-14 17 2Q24 28 48 38Q24 48 4 42Q4 4 0-18"
        "Q-4 4-4 42Q-24 48-48 38Q-24 28-17 2Q-18-14-16-42Z",
        pieces.BLUE,
    )
    + box(-17, -44, 34, 7, TAN, 1)
    + stroke("M-38 35Q-22 40-9 37M38 35Q22 40 9 37", MUSTARD, 3)
    + star(10, -10, 5, 2.5, 6, WHITE)
    + stroke("M34-24H62q10-8 0-11M38-10H70M42 4H60q10 7 0 10", TEAL, 2.5),
    "pet_rock": inked("M-38 30Q-48 4-22-16Q4-34 28-12Q48 10 36 30Q0 38-38 30Z", STONE)
    + ball(-10, 0, 8, WHITE)
    + ball(10, -1, 8, WHITE)
    + circle(-8, 2, 3.5, NAVY)
    + circle(8, -3, 3.5, NAVY)
    + stroke("M-39 17Q0 30 39 15", VERMILION, 5)
    + ball(0, 28, 4, MUSTARD)
    + stroke("M39 15Q64 10 52-24c-8-20 22-18 0 0", VERMILION, 2.5),
    "platform_sneakers": place(0, -10, shoe(PLUM, 45), scale=0.95)
    + sparkles((-56, -20), (40, -32)),
    "eight_track_mind": place(
        0,
        0,
        box(-32, -42, 64, 78, VERMILION, 6),
        box(-25, -24, 50, 50, CREAM, 3),
        *(
            stroke(f"M{-r} 18A{r} {r} 0 0 1 {r} 18", ink, 5, stroke_linecap="butt")
            for r, ink in ((20, ORANGE), (15, MUSTARD), (10, TEAL))
        ),
        stroke("M-18-15H18M-18-9H6", NAVY, 2.5),
        windows(-22, -42, 3, 1, (16, 0), (12, 9)),
        turn=-10,
    )
    + stroke("M14-44C50-56 62-20 46-16S44-40 60-18S40 20 62 26", WALNUT, 2.5),
    "fondue_party": stroke("M-8-10L-38-44M10-10L44-42", NAVY, 2.5)
    + stroke("M-31-36L-40-46", TEAL, 6)
    + stroke("M36-35L46-44", VERMILION, 6)
    + stroke("M-20 22L-28 44M20 22L28 44M34-2H58", NAVY, 4)
    + inked("M-34-12C-44 32 44 32 34-12Z", ORANGE)
    + inked(
        "M-36-14Q0-24 36-14Q38-2 28-4Q24 12 18-3Q4 0-8-3Q-14 16-20-3Q-38 0-36-14Z", tint(MUSTARD)
    )
    + inked("M0 25C10 36 6 43 0 43S-10 36 0 25Z", VERMILION),
    "gas_line": stroke("M22-6C52-6 24 36 44 32S48-4 46-18", NAVY, 4)
    + inked("M40-14V-26L32-34L36-37L52-26V-14Z", SLATE)
    + box(-28, -42, 52, 82, VERMILION, 9)
    + box(-20, -33, 36, 28, WHITE)
    + windows(-15, -26, 3, 1, (9.5, 0), (7, 13))
    + inked("M-2 4C12 20 6 28-2 28S-16 20-2 4Z", MUSTARD)
    + box(-34, 37, 64, 7, SLATE, 1),
    "waterbed_sale": box(-56, -24, 10, 60, TAN)
    + inked("M-46 16V-2Q-32-14-18-2T10-2T38-2Q54-10 54 16Z", WATER)
    + box(-48, 14, 106, 16, TAN)
    + inked("M-46-8Q-46-24-30-20Q-14-14-22-6Z", WHITE)
    + inked("M8 7Q18-2 26 7L33 2V12L26 7Q18 15 8 7Z", ORANGE)
    + stroke("M-4-26h9l-9 10h9M16-42h14l-14 15h14", NAVY, 2.5),
    "extra_innings": place(
        -6,
        0,
        inked("M-3 48L-3 10Q-9-20-8-46Q0-55 8-46Q9-20 3 10V48Q9 55 0 55T-3 48Z", MUSTARD),
        turn=48,
    )
    + ball(22, 18, 23, WHITE)
    + stroke("M7 2Q20 18 7 34M37 2Q24 18 37 34", VERMILION, 2.5, stroke_dasharray="2 4")
    + sparkles((-34, -22)),
    "lava_lamp": inked("M-8-34H8L20 14H-20Z", PLUM)
    + path("M-15 14Q-13 1-4 4Q-9-9 1-10Q10-7 5 3Q15 2 15 14Z", ORANGE)
    + ellipse(-1, -22, 5, 7, MUSTARD)
    + inked("M-6-46H6L8-34H-8ZM-20 14H20L9 29L20 45H-20L-9 29Z", MUSTARD)
    + sparkles((-40, -14), (38, -24), (42, 14)),
    "jogging_craze": place(0, 46, people.pack(), scale=1.2),
    "have_a_nice_day": ball(0, 0, 42, "#f8d23c")
    + ellipse(-13, -12, 4.5, 9, NAVY)
    + ellipse(13, -12, 4.5, 9, NAVY)
    + stroke("M-26 8Q0 42 26 8M-30 9l7-3M30 9l-7-3", NAVY, 3.5),
    "film_at_eleven": screen(
        inked("M-29 30Q-28 11-9 11T11 30Z", VERMILION),
        stroke("M-21 15V29M3 15V29M-27 22H9", MUSTARD, 1.5),
        place(-9, -1, people.head(EXTRA)),
    ),
    "out_of_flashcubes": star(16, -24, 25, 14, 9, MUSTARD)
    + box(6, -33, 20, 21, tint(WATER), 2)
    + box(-44, -12, 88, 50, SLATE, 6)
    + box(-44, -12, 88, 14, WHITE, 3)
    + ball(-2, 17, 17, WHITE)
    + circle(-2, 17, 11, NAVY)
    + circle(-6, 13, 3, WATER)
    + box(-35, -9, 14, 8, WATER, 1)
    + box(26, 10, 10, 10, VERMILION, 2),
    "hot_tip": place(0, 4, people.gatecrasher(), scale=1.5)
    + stroke("M34 6l12-6M36 15h14", NAVY, 2.5),
    "shag_carpet": inked(
        "M-54 32L-50 16L-54 12L-44 2L-45-6L-32-10L-30-19L-16-17L-8-26"
        "L2-19L16-25L21-16L36-17L36-7L49-2L46 7L56 16L51 21L55 32Z",
        ORANGE,
    )
    + stroke("M-38 12l-3 12M-26 0l-3 12M-18 18l-2 10M-10-10l-1 10M42 16l3 10M-4 8v10", BRICK, 2)
    + ball(14, 2, 6, WHITE)
    + ball(29, 2, 6, WHITE)
    + circle(15, 3, 2.6, NAVY)
    + circle(28, 3, 2.6, NAVY)
    + inked("M17 20H28Q29 38 22 38T17 20Z", PINK)
    + ellipse(22, 15, 7, 5, NAVY),
    "flying_disc": place(-14, 40, pieces.dog(barking=True), turn=-18, scale=0.95)
    + place(
        46,
        -30,
        inked("M-22 3C-22-11 22-11 22 3Q0 9-22 3Z", VERMILION),
        stroke("M-10-2Q0-5 10-2", WHITE, 2),
        turn=-14,
    ),
    "tv_dinner": box(-54, -36, 108, 74, SILVER, 10)
    + box(-47, 0, 94, 31, TAN, 8)
    + ellipse(0, 15, 30, 11, WALNUT)
    + stroke("M-14 10l-4 10M0 9l-4 12M14 10l-4 10", TAN, 2)
    + box(-47, -29, 34, 23, WHITE, 7)
    + rect(-35, -22, 10, 8, MUSTARD)
    + box(-8, -29, 17, 23, VERMILION, 5)
    + box(14, -29, 33, 23, LEAF, 7)
    + stroke("M21-22H42M24-14H40", tint(GRASS), 6, stroke_dasharray="0.1 8"),
    "mistaken_identity": place(0, 0, people.portrait(_SLEUTH), scale=0.92)
    + sparkles((54, -22), (-54, 14)),
    "bicentennial_parade": stroke("M-2-20L-42-42M4-20L44-42", TAN, 4)
    + ball(-42, -42, 4, WHITE)
    + ball(44, -42, 4, WHITE)
    + inked("M-36-14V30Q0 50 36 30V-14Z", pieces.BLUE)
    + stroke("M-34-6L-23 32L-12 0L0 36L12 0L23 32L34-6", WHITE, 2)
    + stroke("M-35 30Q0 48 35 30", VERMILION, 6)
    + ellipse(0, -14, 35, 11, WHITE, stroke=VERMILION, stroke_width=5),
    "polyester_rash": inked(
        "M-14-38H14L36-28L52 24L38 28L28-4V42H-28V-4L-38 28L-52 24L-36-28Z", tint(WATER)
    )
    + inked("M-12-38H12L0 4Z", PINK)
    + inked("M-12-40L-32-14L-14-18L0 4ZM12-40L32-14L14-18L0 4Z", WHITE)
    + stroke("M0 4V42M-22 22h14M8 22h14", NAVY, 1.5)
    + stroke("M-50-32l-8-8M-54-18l-11-2M50-32l8-8M54-18l11-2", VERMILION, 3),
    "second_helping": inked("M-56 22H56Q46 40 0 40T-56 22Z", WHITE)
    + inked("M-42 22C-42-28 42-28 42 22Z", tint(MUSTARD))
    + stroke("M-34 20C-32-16 32-16 34 20M-24 20C-20-4 20-4 24 20M-13 20Q0 2 13 20", ORANGE, 2)
    + inked("M-24-8Q0-28 24-8Q20 4 10-1Q2 10-6 0Q-20 4-24-8Z", VERMILION)
    + ball(-9, -19, 9, TAN)
    + ball(10, -17, 8, TAN)
    + stroke("M30-6L52-44", SLATE, 4),
    "gonna_make_it": inked("M-60 46V38H-44V30H-28V22H28V30H44V38H60V46Z", STONE)
    + place(
        0,
        22,
        figure(replace(EXTRA, shirt=SILVER, shorts=SLATE, sleeves=True), people.CHEER),
        scale=0.68,
    )
    + sparkles((-40, -24), (40, -24)),
}
