"""What the portraits share. Each is drawn about the origin, inside a rim of radius 92."""

from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    circle,
    ellipse,
    group,
    mix,
    path,
    place,
    polar,
    polygon,
)

SIZE = 200
WHITE = "#fffaec"
PINK = "#f2a193"
ORANGE = "#ec7a2d"
BROWN = "#96582f"
TAN = "#efcb96"
GREEN = "#7fb347"
SKY = "#93cdd0"
GREY = "#a9b2bd"
PLUM = "#7a4172"
BLUE = "#2f62a0"
PINE = mix(TEAL, NAVY, 0.25)
BRICK = mix(VERMILION, NAVY, 0.12)
GOLD = mix(MUSTARD, CREAM, 0.15)


def shade(ink: str, depth: float = 0.12) -> str:
    return mix(ink, "#40203a", depth)


def both(*shapes: str) -> str:
    """Shapes drawn on the right, and their reflection."""
    return group(*shapes, place(0, 0, *shapes, mirror=True))


def halves(right: str, ink: str, depth: float = 0.1) -> str:
    """A symmetrical shape from its right half, printed darker on that side."""
    left = path(right + "Z", ink, stroke=ink, stroke_width=0.6, stroke_linejoin="round")
    return place(0, 0, left, mirror=True) + path(right + "Z", shade(ink, depth))


def oval(y: float, rx: float, ry: float, ink: str, depth: float = 0.1) -> str:
    return halves(f"M0 {y - ry}A{rx} {ry} 0 0 1 0 {y + ry}", ink, depth)


def shoulders(ink: str) -> str:
    return halves("M0 40C34 40 54 52 60 72A93.7 93.7 0 0 1 0 93.7", ink, 0.14)


def eye(x: float, y: float, size: float = 7) -> str:
    glint = circle(x - size * 0.3, y - size * 0.4, size * 0.33, WHITE)
    return ellipse(x, y, size, size * 1.15, NAVY) + glint


def eyes(x: float, y: float, size: float = 7) -> str:
    return eye(-x, y, size) + eye(x, y, size)


def bow_tie(y: float, ink: str) -> str:
    wing = path(f"M0 {y}L22 {y - 12}Q27 {y} 22 {y + 12}Z", ink)
    return both(wing) + circle(0, y, 6, shade(ink, 0.25))


def medallion(ground: str, *figure: str) -> str:
    """A figure before a sunburst. The rim goes on last and hides where the shoulders end."""
    rays = [
        polygon(
            [(0, 0), polar(0, 0, 94, at - 5), polar(0, 0, 94, at + 5)], mix(ground, WHITE, 0.11)
        )
        for at in range(10, 360, 20)
    ]
    return place(
        SIZE / 2,
        SIZE / 2,
        circle(0, 0, 96, ground),
        *rays,
        *figure,
        circle(0, 0, 95, "none", stroke=CREAM, stroke_width=7),
        circle(0, 0, 98.5, "none", stroke=NAVY, stroke_width=2),
    )
