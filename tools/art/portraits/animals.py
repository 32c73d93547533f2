"""Twelve animals, dressed for an evening in."""

from tools.art.portraits.parts import (
    BLUE,
    BRICK,
    BROWN,
    GOLD,
    GREEN,
    GREY,
    ORANGE,
    PINE,
    PINK,
    PLUM,
    SKY,
    TAN,
    WHITE,
    both,
    bow_tie,
    eyes,
    halves,
    medallion,
    oval,
    shade,
    shoulders,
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
    rect,
    star,
    stroke,
)


def _muzzle(y: float, nose: str = NAVY, width: float = 9) -> str:
    """A nose, and the smile that hangs from it."""
    smile = both(stroke("M0 4V12C2 20 13 20 16 12", NAVY, 3))
    tip = path(f"M{-width} -3Q0 -8 {width} -3Q{width} 4 0 8Q{-width} 4 {-width} -3Z", nose)
    return place(0, y, smile, tip)


def _whiskers(x: float, y: float, ink: str) -> str:
    return both(place(x, y, stroke("M0 0L34 -6M1 7L35 8M0 14L30 21", ink, 2)))


def _cheeks(x: float, y: float, ink: str = PINK) -> str:
    return both(ellipse(x, y, 9, 7, ink))


def _scarf(ink: str, stripe: str) -> str:
    return (
        path("M14 62L36 58L42 84L20 91Z", shade(ink, 0.2))
        + stroke("M19 79L38 74", stripe, 4, stroke_linecap="butt")
        + halves("M0 46H40Q48 54 42 62Q24 74 0 74", ink)
    )


def _collar(ink: str) -> str:
    return both(path("M0 62L34 46Q40 66 22 77Q8 78 0 62Z", ink))


def fox() -> str:
    return medallion(
        PINE,
        shoulders(ORANGE),
        _scarf(MUSTARD, CREAM),
        both(
            path("M12 -38Q28 -62 52 -71Q64 -44 54 -12Z", ORANGE),
            path("M27 -36Q36 -52 48 -58Q53 -42 49 -24Z", NAVY),
        ),
        halves("M0 -42C34 -42 54 -26 60 -4L74 14L62 17L66 26C44 38 20 54 0 58", WHITE, 0.07),
        halves("M0 -44C34 -44 55 -28 61 -4L74 14C50 -2 18 4 9 38H0", ORANGE),
        eyes(26, -7),
        both(stroke("M19 -24Q27 -28 35 -23", WHITE, 3.5)),
        path("M-11 34Q0 28 11 34Q9 45 0 47Q-9 45 -11 34Z", NAVY),
        both(stroke("M15 41Q25 38 30 29", NAVY, 2.6)),
    )


def owl() -> str:
    feathers = "".join(
        f"M{x - 7} {y}q7 10 14 0" for x, y in [(-20, 60), (0, 63), (20, 60), (-10, 76), (10, 76)]
    )
    return medallion(
        mix(NAVY, BLUE, 0.45),
        halves("M0 10H58Q70 40 66 66A93.4 93.4 0 0 1 0 93.4", shade(BROWN, 0.2)),
        halves("M0 30C40 30 46 62 38 85A93 93 0 0 1 0 93", TAN),
        stroke(feathers, BROWN, 3),
        halves("M0 -50Q24 -52 36 -50Q50 -54 58 -66Q66 -48 60 -32C78 10 56 48 0 48", BROWN),
        both(circle(28, -4, 32, CREAM), circle(28, -4, 21, MUSTARD)),
        eyes(28, -4, 11.5),
        halves("M0 -42Q34 -40 58 -66Q54 -34 24 -33Q6 -28 0 -8", shade(BROWN, 0.35)),
        halves("M0 4Q10 6 10 16Q8 28 0 36", ORANGE, 0.16),
    )


def bear() -> str:
    return medallion(
        GOLD,
        shoulders(VERMILION),
        _collar(CREAM),
        both(circle(44, -44, 21, BROWN), circle(44, -44, 11, TAN)),
        halves("M0 -54C38 -54 56 -28 62 8C66 42 36 58 0 58", BROWN),
        oval(25, 28, 25, TAN, 0.06),
        eyes(26, -8),
        both(stroke("M19 -25Q27 -30 35 -24", shade(BROWN, 0.5), 3.5)),
        _muzzle(17, width=12),
    )


def cat() -> str:
    fur = "#33405e"
    return medallion(
        mix(PINK, VERMILION, 0.2),
        shoulders(fur),
        halves("M0 44H26Q26 76 0 92", WHITE),
        stroke("M-34 52Q0 70 34 52", VERMILION, 9),
        circle(0, 69, 9, MUSTARD),
        both(
            path("M12 -40Q30 -62 52 -68Q62 -44 56 -14Z", fur),
            path("M28 -38Q37 -51 48 -55Q52 -42 50 -27Z", PINK),
        ),
        halves("M0 -46C42 -46 64 -22 64 8C64 38 34 54 0 54", fur, 0.25),
        halves("M0 -12C6 10 32 16 32 34Q28 54 0 54", WHITE, 0.06),
        both(
            path("M13 2C14 -20 38 -22 48 -10C46 8 26 11 13 2Z", MUSTARD),
            ellipse(29, -5, 5.5, 10.5, NAVY),
        ),
        dots([(-31, -10, 2.4), (27, -10, 2.4)], WHITE),
        _muzzle(21, VERMILION, 7),
        _whiskers(42, 22, WHITE),
    )


def rabbit() -> str:
    ear = path("M0 0C-20 -20 -17 -56 0 -64C17 -56 20 -20 0 0Z", WHITE) + ellipse(
        0, -33, 6.5, 21, PINK
    )
    return medallion(
        TEAL,
        shoulders(NAVY),
        both(place(16, -20, ear, turn=14)),
        halves("M0 -32C30 -32 42 -10 46 8C64 36 40 62 0 62", WHITE, 0.07),
        eyes(22, 7),
        _cheeks(35, 28),
        rect(-7, 38, 14, 14, WHITE, rx=3, stroke=NAVY, stroke_width=2.2),
        stroke("M0 38V51", NAVY, 1.8),
        _muzzle(22, VERMILION, 6.5),
        bow_tie(73, MUSTARD),
    )


def frog() -> str:
    return medallion(
        PLUM,
        shoulders(shade(GREEN, 0.15)),
        halves("M0 40H30Q38 64 32 87A93 93 0 0 1 0 93", CREAM),
        both(circle(34, -36, 26, GREEN)),
        halves("M0 -34C44 -34 72 -12 72 14C72 40 38 54 0 54", GREEN, 0.08),
        halves("M0 34Q40 34 66 30Q50 54 0 54", mix(GREEN, CREAM, 0.6), 0.06),
        both(circle(34, -37, 17.5, WHITE), circle(7, -5, 2.4, NAVY)),
        eyes(32, -36, 9),
        _cheeks(55, 4),
        path("M-44 11Q0 25 44 11Q32 42 0 42Q-32 42 -44 11Z", NAVY),
        path("M-19 38Q0 22 19 38Q0 46 -19 38Z", VERMILION),
        bow_tie(67, VERMILION),
    )


def penguin() -> str:
    return medallion(
        SKY,
        shoulders(NAVY),
        halves("M0 50H30Q38 70 34 86A93 93 0 0 1 0 93", WHITE),
        oval(-2, 58, 58, NAVY),
        halves("M0 -8C8 -34 46 -32 47 6C47 36 24 52 0 52", WHITE, 0.06),
        _scarf(VERMILION, CREAM),
        eyes(22, 1),
        _cheeks(33, 20),
        halves("M0 10Q12 10 17 19Q8 31 0 34", ORANGE, 0.16),
        place(
            0,
            0,
            halves("M0 -72C26 -72 42 -58 44 -42H0", MUSTARD),
            path("M-49 -46Q0 -62 49 -46L51 -33Q0 -48 -51 -33Z", VERMILION),
            circle(0, -76, 10, WHITE),
            turn=12,
        ),
    )


def lion() -> str:
    mane = mix(VERMILION, BROWN, 0.35)
    return medallion(
        BLUE,
        shoulders(MUSTARD),
        dots([(*polar(0, -2, 60, at), 19) for at in range(0, 360, 30)], mane),
        place(0, -2, star(0, 0, 70, 52, 12, shade(mane, 0.25))),
        both(circle(36, -37, 14, MUSTARD), circle(36, -37, 7, BROWN)),
        halves("M0 -46C32 -46 48 -26 48 0C48 30 26 54 0 54", MUSTARD),
        path("M-22 -46Q0 -60 22 -46Q12 -34 0 -28Q-12 -34 -22 -46Z", shade(mane, 0.25)),
        circle(0, 41, 13, TAN),
        both(ellipse(13, 25, 17, 14, WHITE), dots([(17, 22, 1.4), (23, 25, 1.4)], BROWN)),
        eyes(21, -9, 6.5),
        _muzzle(15, NAVY, 11),
    )


def panda() -> str:
    leaf = path("M0 0Q12 -10 32 0Q12 10 0 0Z", PINE)
    return medallion(
        GREEN,
        shoulders(NAVY),
        both(circle(45, -43, 21, NAVY)),
        halves("M0 -52C38 -52 58 -26 63 8C66 42 36 58 0 58", WHITE, 0.07),
        both(place(27, 0, ellipse(0, 0, 16, 21, NAVY), turn=-28), circle(25, -3, 8.5, WHITE)),
        eyes(24.5, -3, 5.2),
        _cheeks(44, 28),
        stroke("M12 41L50 52", PINE, 3.5),
        place(46, 51, leaf, turn=-22),
        place(36, 48, leaf, turn=48, scale=0.8),
        _muzzle(23, width=10),
    )


def mouse() -> str:
    fur = mix(GREY, TAN, 0.35)
    return medallion(
        BRICK,
        shoulders(TEAL),
        _collar(WHITE),
        both(circle(43, -33, 32, fur), circle(44, -33, 22, PINK)),
        halves("M0 -32C30 -32 48 -12 48 12C48 36 18 52 0 62", fur),
        stroke("M0 -30Q-2 -42 -9 -44M2 -30Q4 -42 10 -44", fur, 3.5),
        eyes(19, 8, 7.5),
        _cheeks(32, 26),
        both(stroke("M0 38Q6 49 16 41", NAVY, 2.6), stroke("M26 34L64 28M24 39L60 46", WHITE, 1.8)),
        circle(0, 33, 7.5, NAVY),
    )


def pig() -> str:
    snout = mix(PINK, VERMILION, 0.4)
    return medallion(
        mix(GREEN, PINE, 0.7),
        shoulders(WHITE),
        halves("M0 72H22V50L34 52V86A93 93 0 0 1 0 93", BLUE),
        both(circle(27, 76, 3.5, MUSTARD)),
        oval(3, 60, 54, PINK, 0.08),
        both(path("M20 -46Q40 -68 64 -56Q70 -36 58 -18Q40 -26 20 -46Z", snout)),
        eyes(25, -8),
        _cheeks(42, 17, mix(PINK, VERMILION, 0.22)),
        ellipse(0, 16, 23, 17, snout),
        both(ellipse(8.5, 16, 3.8, 6.5, NAVY)),
        stroke("M-17 40Q0 51 17 40", NAVY, 3),
    )


def koala() -> str:
    tufts = [(*polar(54, -24, 15, at), 8) for at in (-70, -20, 30, 80)]
    return medallion(
        ORANGE,
        shoulders(PINE),
        stroke("M-50 75Q0 82 50 75", CREAM, 5, stroke_linecap="butt"),
        both(circle(52, -27, 29, GREY), dots(tufts, WHITE), circle(52, -23, 13, PINK)),
        halves("M0 -46C36 -46 52 -20 56 10C58 42 32 58 0 58", GREY),
        oval(43, 22, 15, WHITE, 0.06),
        eyes(29, 0, 6.5),
        _cheeks(38, 23),
        halves("M0 -10C12 -10 16 10 16 20Q16 33 0 33", NAVY),
        stroke("M-7 0Q-10 7 -10 14", BLUE, 3),
        stroke("M-11 42Q0 50 11 42", NAVY, 3),
    )


ANIMALS = (fox, owl, bear, cat, rabbit, frog, penguin, lion, panda, mouse, pig, koala)
