"""The bus, Fido, the escort, the spinner and the prizes. Each is drawn about the origin."""

from tools.art.marathon.buildings import windows
from tools.art.marathon.cast import EXTRA, inked
from tools.art.marathon.inks import (
    BRICK,
    GRASS,
    LEAF,
    ORANGE,
    PINK,
    SKINS,
    SLATE,
    TAN,
    WATER,
    WHITE,
    shade,
    tint,
)
from tools.art.marathon.people import head, rimmed
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    WALNUT,
    circle,
    ellipse,
    mix,
    path,
    place,
    polar,
    rect,
    save,
    save_centred,
    star,
    stroke,
)

BLUE = "#2c5aa0"
HAZARD, SIREN = "#ffd21f", "#b5e0ff"


def wheel(x: float, y: float, radius: float) -> str:
    return (
        circle(x, y, radius, NAVY)
        + circle(x, y, radius * 0.55, WHITE)
        + circle(x, y, radius * 0.24, VERMILION)
    )


def bus() -> str:
    reporters = [
        circle(x, -43, 5, skin) + path(f"M{x - 7}-46h3v-5h8v5h3v2h-14z", hat)
        for x, skin, hat in zip(
            range(-46, 30, 21), SKINS, (WALNUT, NAVY, VERMILION, SLATE), strict=True
        )
    ]
    camera = (
        inked("M-24-76h20v4l8-4v12l-8-4v4h-20z", SLATE)
        + circle(-20, -80, 5, NAVY)
        + circle(-9, -80, 5, NAVY)
    )
    return "".join(
        [
            stroke("M-21-58L-14-66L-7-58", NAVY, 2.5),
            camera,
            inked("M14-59V-65L30-72V-60Z", VERMILION),
            inked("M-62-12V-48Q-62-60-50-60H44Q55-60 58-48L63-30V-12Z", MUSTARD, 2),
            path("M-61-34V-48Q-61-59-50-59H44Q54-59 57-48L61-34Z", WHITE),
            windows(-55, -53, 4, 1, (21, 0), (18, 16), WATER),
            *reporters,
            inked("M33-53H51L56-35H33Z", WATER),
            circle(42, -42, 5, SKINS[1]),
            path("M36-45v-5h11l4 5z", NAVY),
            rect(-61, -32, 123, 5, VERMILION),
            rect(-61, -26, 123, 3, ORANGE),
            stroke("M-64-12H65", SLATE, 5),
            circle(60, -21, 3.5, WHITE),
            wheel(-36, -10, 11),
            wheel(36, -10, 11),
        ]
    )


def dog(barking: bool = False) -> str:
    coat = mix(ORANGE, CREAM, 0.3)
    jaw = (
        inked("M4 3L23 1L19 14Z", BRICK)
        + inked("M1 5L20 13Q20 19 12 17L-2 11Z", WHITE)
        + path("M10 3l2 5l2-5zM16 2l2 5l2-5z", WHITE)
        if barking
        else inked("M9 6Q9 17 15 15Q19 13 16 5Z", PINK)
    )
    face = "".join(
        [
            inked("M-12 2C-15-16 10-18 12-6L14 4Q4 14-7 11Z", coat),
            jaw,
            inked("M5-5L23-6Q28 0 21 4H4Q0 0 5-5Z", WHITE),
            ellipse(24, -5, 4, 3.2, NAVY),
            circle(4, -7, 3.2, WHITE),
            circle(5, -7, 2, NAVY),
            stroke("M0-13L8-10", NAVY, 1.8),
            place(
                -6,
                -11,
                inked("M2 0C-12-4-14 12-9 19C0 18 4 8 2 0Z", WALNUT),
                turn=45 if barking else 0,
            ),
        ]
    )
    return "".join(
        [
            place(
                -24,
                -30,
                inked("M3 0C-8-2-13-12-8-23C-5-13 0-9 7-6Z", WALNUT),
                turn=22 if barking else -6,
            ),
            inked("M-14-20L-10-4Q-3-4-4 0H-17L-22-16ZM12-20L20-4Q27-4 26 0H14L5-16Z", shade(coat)),
            inked(
                "M-26-30Q-22-39-6-36L10-41L20-28Q19-19 13-16L12-4Q19-4 18 0H5L2-15"
                "Q-8-15-15-18L-23-11L-22-4Q-15-4-16 0H-29L-31-14Q-26-20-26-30Z",
                coat,
            ),
            path("M-20-35Q-10-37-2-36Q0-24-10-24Q-19-24-20-35Z", WALNUT),
            path("M19-28Q18-20 12-17Q6-22 10-30Z", WHITE),
            stroke("M5-38Q9-30 20-30", VERMILION, 4.5),
            circle(17, -26, 3, MUSTARD),
            place(16, -46, face, turn=-20 if barking else 0),
        ]
    )


def woof() -> str:
    return stroke("M48-70L55-77M53-59L63-62M52-47L61-44", VERMILION, 3.5)


def motorcycle() -> str:
    helmet = (
        inked("M-13 5C-19-20 12-22 13-6L17-4H-1V6Z", WHITE)
        + path("M1-4H14V0Q7 4 1 0Z", NAVY)
        + star(-3, -10, 4.5, 2, 5, MUSTARD)
    )
    return "".join(
        [
            wheel(-29, -13, 13),
            wheel(31, -13, 13),
            stroke("M31-13L19-46L10-47", NAVY, 3.5),
            inked("M21-46Q22-62 17-68Q30-60 27-43Z", tint(WATER)),
            inked("M-44-17Q-42-33-22-30L-4-28Q4-41 21-35L14-13H-16Q-26-26-44-17Z", WHITE),
            inked("M17-19Q28-35 45-21Q31-28 17-19Z", WHITE),
            circle(28, -38, 4.5, MUSTARD, stroke=NAVY, stroke_width=1.5),
            stroke("M-37-30V-43", NAVY, 2),
            circle(-37, -46, 5, VERMILION, stroke=NAVY, stroke_width=1.5),
            stroke("M-16-33L2-29L-2-14H4", NAVY, 8),
            inked("M-24-31Q-23-56-10-58Q-1-56-3-46L-7-31Z", BLUE),
            stroke("M-10-50L-1-42L11-47", shade(BLUE), 6),
            circle(12, -47, 3.5, WHITE),
            place(-8, -68, head(EXTRA), helmet, scale=0.86),
        ]
    )


def wreath() -> str:
    def leaf(ink: str) -> str:
        return inked("M0 0C9-9 9-24 0-34C-9-24-9-9 0 0Z", ink, 1.6) + stroke(
            "M0-3V-25", tint(ink, 0.45), 1.2
        )

    branch = [stroke("M0 78A78 78 0 0 0 30-72", WALNUT, 4)]
    for turn in range(-56, 90, 16):
        spot = polar(0, 0, 78, turn)
        branch += [
            place(*spot, leaf(LEAF), turn=turn + 30),
            place(*spot, leaf(GRASS), turn=turn - 38, scale=0.9),
            circle(*spot, 3.2, MUSTARD),
        ]
    bow = inked("M0 80L26 106L14 104L11 115ZM0 80C14 58 38 66 30 84Q20 94 0 80Z", VERMILION)
    half = "".join(branch) + bow
    return (
        half
        + place(0, 0, half, mirror=True)
        + circle(0, 80, 7, MUSTARD, stroke=NAVY, stroke_width=1.6)
    )


def stew() -> str:
    chunks = (
        (-28, -38, WALNUT),
        (-10, -43, ORANGE),
        (8, -37, CREAM),
        (24, -41, WALNUT),
        (-14, -34, CREAM),
        (34, -36, ORANGE),
    )
    return "".join(
        [
            stroke(
                "M-22-56q-9-9 0-17t0-17M0-58q-9-10 0-20t0-20M20-58q-7-7 0-14t0-14",
                WHITE,
                4,
            ),
            stroke("M26-38L54-68", NAVY, 8),
            stroke("M26-38L54-68", WHITE, 4.5),
            inked("M-22-6H22L26 0H-26Z", shade(TEAL), 2),
            inked("M-54-38C-52-12-30-4 0-4S52-12 54-38Z", TEAL, 2),
            stroke("M-44-22Q0-4 44-22", CREAM, 4, stroke_dasharray="0.1 9"),
            ellipse(0, -38, 54, 13, WHITE, stroke=NAVY, stroke_width=2),
            ellipse(0, -38, 47, 9, TAN),
            *(place(x, y, rect(-6, -5, 12, 9, ink, rx=3), turn=x * 3) for x, y, ink in chunks),
            *(circle(x, y, 2.6, GRASS) for x, y in ((-38, -36), (0, -41), (18, -33), (-20, -42))),
        ]
    )


def dial(numbers: int) -> str:
    """The spinner's face, with sector 1 at the top. The scene numbers it."""
    step = 360 / numbers
    sectors = []
    for n in range(numbers):
        (ax, ay), (bx, by) = (polar(0, 0, 104, (n + edge) * step - 90) for edge in (-0.5, 0.5))
        ink = (WHITE, MUSTARD, tint(WATER, 0.3), tint(MUSTARD, 0.6), PINK, tint(GRASS))[n % 6]
        sectors += [inked(f"M0 0L{ax:.1f} {ay:.1f}A104 104 0 0 1 {bx:.1f} {by:.1f}Z", ink, 2.5)]
    studs = [circle(*polar(0, 0, 111, turn), 2.6, CREAM) for turn in range(0, 360, 15)]
    return circle(0, 0, 118, NAVY) + "".join(sectors + studs)


def needle(ink: str = VERMILION) -> str:
    return (
        inked("M0-58L15-28L6-30L7 20L14 38L0 31L-14 38L-7 20L-6-30L-15-28Z", ink, 2.5)
        + circle(0, 0, 11, NAVY)
        + circle(0, 0, 4.5, MUSTARD)
    )


def build() -> None:
    barking = dog(barking=True) + woof()
    save("marathon/art/bus", 152, 106, place(76, 96, rimmed(bus(), HAZARD)))
    save("marathon/art/fido", 144, 100, place(66, 90, rimmed(dog(), HAZARD)))
    save("marathon/art/fido_barking", 144, 100, place(66, 90, rimmed(barking, HAZARD)))
    save("marathon/art/escort", 114, 108, place(57, 98, rimmed(motorcycle(), SIREN)))
    save("marathon/art/wreath", 230, 230, place(115, 108, wreath()))
    save("marathon/art/stew", 124, 108, place(60, 104, stew()))
    save_centred("marathon/art/needle", 124, 124, needle())
    save_centred("marathon/art/needle_2", 124, 124, needle(TEAL))
    for numbers in (4, 5, 6):
        save_centred(f"marathon/art/dial_{numbers}", 240, 240, dial(numbers))
