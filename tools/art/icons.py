"""Build the white 48x48 icons, which the app tints, and the paper grain."""

import numpy as np
from PIL import Image

from game.engine.files import ASSETS
from tools.art.svg import circle, group, path, place, polar, polygon, save, stroke, through

WHITE = "#ffffff"
GRAIN_SIZE = 256


def line(outline: str, width: float = 5) -> str:
    return stroke(outline, WHITE, width)


def solid(outline: str) -> str:
    """A filled shape with the same soft corners as the lines."""
    return path(outline, WHITE, stroke=WHITE, stroke_width=3, stroke_linejoin="round")


def pierced(outline: str) -> str:
    return path(outline, WHITE, fill_rule="evenodd")


def disc(x: float, y: float, r: float) -> str:
    return f"M{x - r} {y}a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0Z"


def dots(*spots: tuple[float, float], radius: float = 3) -> str:
    return "".join(circle(x, y, radius, WHITE) for x, y in spots)


def mirrored(icon: str) -> str:
    return place(48, 0, icon, mirror=True)


def turned(icon: str, degrees: float) -> str:
    return group(icon, transform=f"rotate({degrees} 24 24)")


def gear() -> str:
    tooth = [(15.5, -17), (21, -10), (21, 10), (15.5, 17)]
    rim = [polar(24, 24, r, 45 * n + angle) for n in range(8) for r, angle in tooth]
    return pierced(through(rim) + "Z" + disc(24, 24, 7))


STAR = solid(through([polar(24, 26, 9.5 if n % 2 else 21, 36 * n - 90) for n in range(10)]) + "Z")
CHEVRON = line("M30 9L15 24L30 39", 6)
UNDO = line("M14 18H30a11 11 0 0 1 0 22H17") + solid("M5 18L17 8V28Z")
STEP = solid("M10 10L29 24L10 38Z") + line("M37 11V37")
TURN = line("M36.5 35A16 16 0 1 1 33 12.5") + solid("M42 6V21H27Z")
ARROWHEAD = solid("M24 3.5L30.5 11H17.5Z")

ICONS = {
    "menu": line("M8 12H40M8 24H40M8 36H40"),
    "access": dots((24, 8), radius=5) + line("M7 16L24 19L41 16M24 19V29M15 43L24 28L33 43"),
    "info": dots((24, 9), radius=4.5) + line("M18 20H24V40M16 40H32", 6),
    "back": line("M41 24H8M21 10L7 24L21 38"),
    "close": line("M12 12L36 36M36 12L12 36"),
    "undo": UNDO,
    "redo": mirrored(UNDO),
    "log": line("M19 12H41M19 24H41M19 36H34") + dots((8, 12), (8, 24), (8, 36), radius=3.5),
    "book": solid("M5 10Q14 8 20.5 13V39Q14 34 5 36ZM43 10Q34 8 27.5 13V39Q34 34 43 36Z"),
    "gear": gear(),
    "stats": solid("M7 27h7V40H7ZM20.5 8h7V40h-7ZM34 18h7V40H34Z"),
    "replay": line("M11 15A17 17 0 1 1 8 28", 4.5)
    + solid("M6 7L7 19L18 17Z")
    + polygon([(20, 17), (33, 25), (20, 33)], WHITE),
    "play": solid("M14 8L40 24L14 40Z"),
    "pause": solid("M12 9h7V39H12ZM29 9h7V39H29Z"),
    "step_back": mirrored(STEP),
    "step_forward": STEP,
    "slow": solid("M7 28C7 9 33 9 33 28Z")
    + line("M4 30H33L39 24M12 31V37M28 31V37")
    + dots((41, 21), radius=5),
    "plus": line("M24 9V39M9 24H39", 6),
    "minus": line("M9 24H39", 6),
    "left": CHEVRON,
    "right": mirrored(CHEVRON),
    "up": turned(CHEVRON, 90),
    "down": turned(CHEVRON, -90),
    "check": line("M8 26L19 37L40 12", 6.5),
    "cross": line("M11 11L37 37M37 11L11 37", 7.5),
    "warning": pierced(
        "M20.5 6Q24 1.5 27.5 6L45.5 37Q47.5 43 42 43H6Q0.5 43 2.5 37Z"
        "M21 16H27L26 30H22Z" + disc(24, 36, 3)
    ),
    "person": dots((24, 14), radius=9) + solid("M8 42C8 23 40 23 40 42Z"),
    "computer": pierced(
        "M14 14H34q6 0 6 6V37q0 6-6 6H14q-6 0-6-6V20q0-6 6-6ZM17 34H31v4H17Z"
        + disc(17, 25, 4)
        + disc(31, 25, 4)
    )
    + line("M24 14V7M4 25V32M44 25V32", 3.5)
    + dots((24, 6), radius=3.5),
    "eye": pierced("M2 24C13 5 35 5 46 24C35 43 13 43 2 24Z" + disc(24, 24, 9.5) + disc(24, 24, 5)),
    "paw": solid("M24 23C30 23 31 29 35 33C39 41 29 41 24 39C19 41 9 41 13 33C17 29 18 23 24 23Z")
    + dots((8, 22), (17.5, 11), (30.5, 11), (40, 22), radius=5.2),
    "pin": turned(
        solid("M16 4H32V7L29 9V19L35 26V28H13V26L19 19V9L16 7Z") + line("M24 29V45", 4), 35
    ),
    "hint": solid("M19 31C19 26 11 25 11 17a13 12.5 0 0 1 26 0C37 25 29 26 29 31Z")
    + line("M19 37H29M21.5 43H26.5", 4),
    "trash": line("M8 11H40M19 10V6H29V10", 4)
    + pierced("M10 16H38L36 41Q36 44 32 44H16Q12 44 12 41ZM18 21h4V38H18ZM26 21h4V38H26Z"),
    "keyboard": line("M4 12H44V37H4ZM16 30.5H32", 3.5)
    + dots(*[(x, y) for x in (12, 20, 28, 36) for y in (18.5, 24.5)], radius=2.2),
    "erase": line("M16 11H43V37H16L4 24ZM23 19L33 29M33 19L23 29", 4),
    "shift": line("M15 24H33", 5) + solid("M3 24L14 14V34ZM45 24L34 14V34Z"),
    "star": STAR,
    "clock": line(disc(24, 24, 18) + "M24 14V25L31 29", 4.5),
    "trophy": solid("M14 6H34V18C34 32 14 32 14 18ZM15 42L17 38H31L33 42Z")
    + line("M24 28V38")
    + line("M14 10H6Q6 22 16 23M34 10H42Q42 22 32 23", 3.5),
    "door": line("M26 8H38V41M5 41H10M33 41H43", 4)
    + pierced("M10 8L29 3V46L10 43Z" + disc(23.5, 25, 2.4)),
    "hand": line("M16 27V11M23.5 25V6.5M31 25V9M38.5 29V16M17 37L7 26", 5.5)
    + path("M13.25 24H41.25V31Q41 45 28 45Q19 45 13.25 36Z", WHITE),
    "lock": line("M15 21V15a9 9 0 0 1 18 0V21", 4.5)
    + pierced("M12 20H36q4 0 4 4V40q0 4-4 4H12q-4 0-4-4V24q0-4 4-4ZM22 33a4 4 0 1 1 4 0V39H22Z"),
    "calendar": line("M7 11H41V42H7ZM15 5V11M33 5V11", 4)
    + solid("M7 11H41V17H7Z")
    + dots((16, 26), (24, 26), (32, 26), (16, 34), (24, 34), radius=2.6),
    "pencil": turned(solid("M20 2h8V6H20ZM20 12h8V36L24 46L20 36Z"), 45),
    "target": line(disc(24, 24, 15) + "M24 3V12M24 36V45M3 24H12M36 24H45", 4)
    + dots((24, 24), radius=5),
    "shelf": line("M4 41H44", 4.5) + solid("M8 12h5V34H8ZM19 7h5V34H19ZM29 14L34 12L41 32L36 34Z"),
    "turn_left": mirrored(TURN),
    "turn_right": TURN,
    "bigger": line("M28.5 19.5L37 11M19.5 28.5L11 37") + solid("M27 6H42V21ZM6 27V42H21Z"),
    "smaller": line("M42 6L33 15M6 42L15 33") + solid("M27 7V21H41ZM7 27H21V41Z"),
    "copy": line("M10 31H7V6H30V9", 4) + solid("M17.5 16.5H41V42H17.5Z"),
    "folder": solid("M5 9H18L22 13.5H39V15.5H10L5 30ZM14 22H45L39 39H8Z"),
    "flag": line("M10 5V43", 4.5) + solid("M11 8Q18 4 26 8T41 8V26Q34 30 26 26T11 26Z"),
    "question": line("M14.5 15.5C14.5 3 34 3 34 15C34 23 24 22 24 30", 6)
    + dots((24, 41), radius=4),
    "move": line("M24 10V38M10 24H38", 4)
    + "".join(turned(ARROWHEAD, degrees) for degrees in range(0, 360, 90)),
    "shuffle": line("M5 14H11C22 14 22 34 33 34H36M5 34H11C22 34 22 14 33 14H36", 4.5)
    + solid("M35 7L44 14L35 21ZM35 27L44 34L35 41Z"),
    "rack": solid("M6 17h8V30H6ZM20 9h8V22h-8ZM34 17h8V30H34Z") + line("M5 39H43", 4.5),
    "seat_0": STAR,
    "seat_1": solid("M24 4L40 24L24 44L8 24Z"),
    "seat_2": solid("M30 4L9 27H22L18 44L39 20H26Z"),
    "seat_3": dots((24, 13), (13, 27), (35, 27), (24, 24), radius=9.5)
    + solid("M24 26Q24 38 18 44H30Q24 38 24 26Z"),
}


def grain() -> Image.Image:
    """Light and dark flecks. Filtering in the frequency domain makes the tile seamless."""
    chance = np.random.default_rng(1966)
    across, down = np.meshgrid(*[np.fft.fftfreq(GRAIN_SIZE)] * 2)

    def flecks(wide: float, tall: float) -> np.ndarray:
        blur = np.exp(-((across * wide) ** 2) - (down * tall) ** 2)
        field = np.fft.ifft2(np.fft.fft2(chance.normal(size=blur.shape)) * blur).real
        return field / field.std()

    paper = flecks(2, 2) + 0.3 * flecks(16, 3) + 0.3 * flecks(3, 14)
    pixels = np.empty((GRAIN_SIZE, GRAIN_SIZE, 4), np.uint8)
    pixels[..., :3] = np.where(paper[..., None] > 0, (255, 248, 230), (40, 24, 14))
    pixels[..., 3] = np.minimum(np.abs(paper) * np.where(paper > 0, 4.5, 5.5), 22).round()
    return Image.fromarray(pixels)


def main() -> None:
    for name, icon in ICONS.items():
        save(f"icons/{name}", 48, 48, icon)
    grain().save(ASSETS / "grain.png", optimize=True)


if __name__ == "__main__":
    main()
