"""The gun from above and from the side, and its marble. The muzzle's pivot is drawn at (0, 0)."""

from game.tom_swift.gun import printed_range
from game.tom_swift.range.layout import GUN_SIZE, SIDE_GUN_SIZE, SIDE_SCALE
from tools.art.gun.inks import CHROME, FOLDER, NIGHT, WHITE
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    circle,
    ellipse,
    group,
    linear,
    mix,
    path,
    place,
    radial,
    rect,
    save,
    stroke,
)

GUN = printed_range().gun

KEYLINE = {"stroke": NIGHT, "stroke_width": 2.5, "stroke_linejoin": "round"}
ENAMEL = linear("enamel", (0, VERMILION), (0.25, "#f58a66"), (0.5, VERMILION), (1, "#8c2a24"))
BRASS = linear("brass", (0, MUSTARD), (0.25, "#fff0bd"), (0.55, MUSTARD), (1, "#96681f"))
HULL = (
    "M-6 -21L-96 -23C-130 -26 -150 -42 -196 -42C-240 -42 -268 -32 -280 -14"
    "V14C-268 32 -240 42 -196 42C-150 42 -130 26 -96 23L-6 21Z"
)
FIN = "M-172 -38C-200 -62 -240 -82 -292 -86C-272 -66 -264 -48 -264 -24Z"


def fin() -> str:
    return group(
        path(FIN, VERMILION, **KEYLINE),
        path(
            "M-200 -42C-222 -58 -248 -70 -276 -76C-270 -68 -267 -63 -265 -57Q-236 -54 -200 -42Z",
            CREAM,
        ),
        stroke("M-190 -48C-214 -66 -244 -78 -280 -82", "#f58a66", 2),
    )


def mirrored(shape: str) -> str:
    return group(shape, transform="scale(1 -1)")


def coils() -> list[str]:
    """The cooling rings that every ray gun needs."""
    rings = [(-104, 40), (-80, 36), (-56, 32)]
    return [rect(x - 6, -half, 12, 2 * half, "url(#brass)", rx=6, **KEYLINE) for x, half in rings]


def body() -> list[str]:
    bolt = path("M-226 -33l30 -5l-4 5l40 3l-48 3l4 -5Z", VERMILION)
    return [
        rect(-292, -12, 20, 24, "url(#brass)", rx=7, **KEYLINE),
        path(HULL, "url(#chrome)", **KEYLINE),
        path("M-146 -33.5Q-138 -30.5 -128 -28V28Q-138 30.5 -146 33.5Z", "url(#enamel)", **KEYLINE),
        bolt,
        *(circle(x, 30, 2.2, WHITE) for x in range(-232, -164, 13)),
        *coils(),
        path("M-32 -22L-8 -29H0V29H-8L-32 22Z", "url(#enamel)", **KEYLINE),
        rect(-4, -31, 8, 62, "url(#chrome)", rx=4, **KEYLINE),
    ]


def bore(back: float, half: float) -> list[str]:
    """The open trough in which the marble is seen to roll."""
    trough = f"M4 {-half}H{back}a{half} {half} 0 0 0 0 {2 * half}H4"
    return [
        linear("bore", (0, NIGHT), (0.6, mix(NAVY, TEAL, 0.45)), (1, mix(TEAL, CREAM, 0.2))),
        path(trough + "Z", "url(#bore)", opacity=0.88),
        stroke(trough, NIGHT, 2),
    ]


def from_above() -> None:
    width, height = GUN_SIZE
    outline = [path(HULL, NIGHT), path(FIN, NIGHT), mirrored(path(FIN, NIGHT))]
    shapes = [fin(), mirrored(fin()), *body(), *bore(-240, 16)]
    shadow = group(place(3, 8, *outline), opacity=0.22)
    save(
        f"{FOLDER}/gun",
        width,
        height,
        CHROME,
        ENAMEL,
        BRASS,
        place(width - 10, height / 2, shadow, *shapes),
    )


def from_the_side() -> None:
    width, height = SIDE_GUN_SIZE
    zoom = SIDE_SCALE * GUN.barrel_length / 240
    keel = place(-104, 0, mirrored(fin()), scale=0.59)
    sight = path("M-30 -22L-12 -44H-6V-26Z", MUSTARD, **KEYLINE)
    shapes = [fin(), keel, sight, *body(), *bore(-240, GUN.marble_radius * SIDE_SCALE / zoom + 1)]
    save(
        f"{FOLDER}/gun_side",
        width,
        height,
        CHROME,
        ENAMEL,
        BRASS,
        place(width - 10, height / 2, *shapes, scale=zoom),
    )


def marble() -> None:
    """The swirl turns as the marble rolls, under a gleam that stays put."""
    glass = [
        radial("glass", (0, "#f2fffb"), (0.7, "#a8e6df"), (1, "#3fb0b0")),
        circle(32, 32, 31, "url(#glass)"),
        path("M5 38C16 10 34 40 58 22C50 56 26 26 5 38Z", VERMILION),
        path("M9 44C24 34 40 58 56 36C44 62 26 44 9 44Z", MUSTARD),
        path("M8 26C20 6 34 26 52 15C38 32 22 14 8 26Z", TEAL),
    ]
    save(f"{FOLDER}/marble", 64, 64, *glass)
    gleam = [
        circle(32, 32, 30.5, "none", stroke=WHITE, stroke_width=2.5, opacity=0.9),
        path("M58 24A27 27 0 0 1 22 57Q52 52 58 24Z", NAVY, opacity=0.3),
        place(21, 17, ellipse(0, 0, 10, 6, "#ffffff"), turn=-38),
        circle(44, 48, 3, "#ffffff", opacity=0.8),
    ]
    save(f"{FOLDER}/gleam", 64, 64, *gleam)


def build() -> None:
    from_above()
    from_the_side()
    marble()
