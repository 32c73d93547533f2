"""The Marathon Cards: a back, and a face in each of three tones."""

from tools.art.marathon.card_pictures import PICTURES, shoe
from tools.art.marathon.cast import PLUM
from tools.art.marathon.inks import ORANGE, SLATE, WHITE, tint
from tools.art.marathon.people import haloed
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    circle,
    mix,
    place,
    polygon,
    rect,
    save,
    save_centred,
    star,
)

WIDE, HIGH = 400, 560
TONES = {"good": TEAL, "bad": VERMILION, "mischief": PLUM}


def blank(ink: str) -> str:
    return rect(2, 2, WIDE - 4, HIGH - 4, ink, rx=24, stroke=NAVY, stroke_width=4)


def rays(x: float, y: float, half_w: float, half_h: float, ink: str) -> str:
    """A sunburst that ends at the edges of a rectangle, since nothing can be clipped."""
    edge = [(half_w * n / 4, -half_h) for n in range(-4, 4)] + [
        (half_w, half_h * n / 2) for n in range(-2, 2)
    ]
    edge += [(-dx, -dy) for dx, dy in edge]
    return place(
        x, y, *(polygon([(0, 0), a, b], ink) for a, b in zip(edge[::2], edge[1::2], strict=True))
    )


def face(ink: str) -> str:
    return "".join(
        [
            blank(WHITE),
            rect(16, 16, WIDE - 32, 80, mix(ink, NAVY, 0.2), rx=12),
            rect(16, 80, WIDE - 32, 196, tint(MUSTARD, 0.65)),
            rays(200, 178, 184, 98, tint(MUSTARD, 0.4)),
            *(
                rect(16, 276 + 5 * n, WIDE - 32, 5, stripe)
                for n, stripe in enumerate((MUSTARD, ORANGE, VERMILION))
            ),
            rect(16, 458, WIDE - 32, 86, NAVY, rx=12),
        ]
    )


def back() -> str:
    rings = [
        circle(200, 280, 170 - 18 * n, ink)
        for n, ink in enumerate((VERMILION, ORANGE, MUSTARD, CREAM))
    ]
    return "".join(
        [
            blank(WHITE),
            rect(18, 18, WIDE - 36, HIGH - 36, NAVY),
            rays(200, 280, 182, 262, SLATE),
            *rings,
            place(200, 282, shoe(), turn=-14, scale=2.2),
            *(star(200 + 60 * n, y, 20, 8, 5, MUSTARD) for n in (-1, 0, 1) for y in (62, 498)),
        ]
    )


def build() -> None:
    save("marathon/art/cards/back", WIDE, HIGH, back())
    for tone, ink in TONES.items():
        save(f"marathon/art/cards/face_{tone}", WIDE, HIGH, face(ink))
    for name, picture in PICTURES.items():
        save_centred(f"marathon/art/cards/{name}", 160, 112, haloed(picture, 4))
