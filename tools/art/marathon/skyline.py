"""Boston, seen from the west."""

from tools.art.marathon.buildings import arch, clock, windows
from tools.art.marathon.inks import BRICK, ORANGE, SLATE, STONE, WATER, WHITE, shade
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    circle,
    mix,
    path,
    polygon,
    rect,
    stroke,
)


def _tower(x: float, w: float, h: float, ink: str, lights: str = CREAM) -> str:
    return "".join(
        [
            rect(x, -h, w, h, ink),
            rect(x, -h, w * 0.2, h, shade(ink, 0.25)),
            windows(
                x + w * 0.2 + 5,
                9 - h,
                int((w * 0.8 - 4) // 9),
                int(h // 14) - 1,
                (9, 14),
                (4, 7),
                mix(ink, lights, 0.65),
            ),
        ]
    )


def skyline() -> str:
    """The Prudential, both Hancocks, the Custom House and the State House."""
    haze, dusk = mix(ORANGE, CREAM, 0.35), mix(NAVY, TEAL, 0.35)
    far = (
        (-330, 44, 96),
        (-280, 36, 138),
        (-176, 50, 160),
        (-70, 44, 176),
        (60, 52, 150),
        (170, 40, 166),
        (250, 54, 132),
        (320, 44, 112),
        (380, 50, 84),
    )
    return "".join(
        [
            *(rect(x, -h, w, h, haze) for x, w, h in far),
            _tower(-300, 48, 98, TEAL),
            stroke("M-207-236V-272", NAVY, 2.5),
            rect(-229, -240, 44, 12, NAVY),
            _tower(-240, 66, 226, dusk),
            rect(-242, -216, 70, 9, VERMILION),
            _tower(-160, 52, 128, BRICK),
            polygon([(-98, 0), (-98, -252), (-78, -260), (-78, 0)], shade(TEAL, 0.4)),
            polygon([(-78, 0), (-78, -260), (-26, -252), (-26, 0)], TEAL),
            polygon([(-78, -150), (-26, -214), (-26, -180), (-78, -116)], WATER),
            polygon([(-78, -104), (-26, -168), (-26, -158), (-78, -94)], WATER),
            stroke("".join(f"M-98 {-y}H-27" for y in range(20, 250, 14)), NAVY, 0.8, opacity=0.35),
            path("M-4-150v-12h8v-12h8v-12h7v-26h3v26h7v12h8v12h8v12z", SLATE),
            circle(20.5, -212, 4, VERMILION),
            _tower(-12, 64, 150, mix(STONE, ORANGE, 0.25), NAVY),
            _tower(66, 50, 108, dusk),
            _tower(196, 36, 140, CREAM, NAVY),
            rect(193, -166, 42, 28, WHITE),
            clock(214, -152, 10),
            polygon([(196, -166), (214, -206), (232, -166)], SLATE),
            _tower(244, 56, 104, BRICK),
            _tower(308, 46, 82, TEAL),
            rect(146, -146, 8, 18, WHITE),
            circle(150, -148, 4, MUSTARD),
            arch(150, -96, 56, 36, MUSTARD),
            path("M150-132a28 28 0 0 0-28 28v8h16q-2-26 12-36", ORANGE),
            rect(118, -98, 64, 12, WHITE),
            rect(102, -86, 96, 86, VERMILION),
            polygon([(116, -78), (150, -94), (184, -78)], WHITE),
            windows(120, -78, 6, 1, (11, 0), (5, 34), WHITE),
        ]
    )
