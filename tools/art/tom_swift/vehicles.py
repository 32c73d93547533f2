"""The machines, each about 200 long, drawn about the origin and facing right."""

from collections.abc import Callable
from functools import partial

from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    circle,
    dots,
    ellipse,
    group,
    mix,
    path,
    place,
    rect,
    stroke,
)
from tools.art.tom_swift.press import (
    AQUA,
    BRICK,
    BUTTER,
    COBALT,
    DUSK,
    GREEN,
    MIST,
    OCHRE,
    ORANGE,
    SILVER,
    STEEL,
    WHITE,
    ring,
)


def porthole(x: float, y: float, radius: float) -> str:
    glint = circle(x - radius * 0.25, y - radius * 0.25, radius * 0.25, WHITE)
    return circle(x, y, radius, NAVY) + circle(x, y, radius * 0.72, AQUA) + glint


def flame(reach: float = 90) -> str:
    """Exhaust that streams left from the origin."""
    tongues = [(1, 17, VERMILION), (0.72, 12, MUSTARD), (0.42, 7, WHITE)]
    return group(
        *(
            path(
                f"M0 -{half * 0.7:g}Q-{reach * share * 0.3:g} -{half * 1.4:g} -{reach * share:g} 0"
                f"Q-{reach * share * 0.3:g} {half * 1.4:g} 0 {half * 0.7:g}Z",
                ink,
            )
            for share, half, ink in tongues
        )
    )


def rocket() -> str:
    return group(
        path("M-16-24C-40-52-66-60-104-56C-84-46-74-34-70-14Z", VERMILION),
        path("M-16 24C-40 52-66 60-104 56C-84 46-74 34-70 14Z", BRICK),
        path("M-68-12L-86-16V16L-68 12Z", STEEL),
        path("M102 0C66-34-14-40-72-16V16C-14 40 66 34 102 0Z", WHITE),
        path("M102 0C56 18-14 20-72 7V16C-14 40 66 34 102 0Z", SILVER),
        path("M102 0C90-11 74-19 56-24Q64 0 56 24C74 19 90 11 102 0Z", VERMILION),
        path("M102 0Q82 8 60 11L56 24C74 19 90 11 102 0Z", BRICK),
        path("M50-25.500Q58 0 50 25.500L45 26.500Q53 0 45-26.500Z", MUSTARD),
        path("M-30-28Q-23 0-30 28L-40 26Q-33 0-40-26Z", NAVY),
        path("M-34 0Q-60-7-98 0Q-60 7-34 0Z", VERMILION),
        porthole(24, -2, 13),
        porthole(-7, -2, 10),
        stroke("M64-15Q76-11 85-5", WHITE, 2.5, opacity=0.8),
    )


def jet(trim: str = VERMILION) -> str:
    return group(
        path("M22-10L-26-44H-44L-22-8Z", STEEL),
        path("M-48-10L-84-52H-102L-90-4Z", trim),
        path("M-70-36L-77-44H-100L-98-36Z", WHITE),
        path("M106 3C84-12 50-18 10-17C-30-17-70-12-98-6V5C-50 16 60 22 106 3Z", WHITE),
        path("M106 3C50 12-50 8-98 1V5C-50 16 60 22 106 3Z", SILVER),
        path("M88-2C30-3-40-3-97-4V0C-40 4 30 5 92 4Z", trim),
        path("M106 3Q97-3 86-7Q90 2 87 9Q98 7 106 3Z", NAVY),
        path("M72-10C62-28 34-30 14-16Q44-10 72-10Z", TEAL),
        stroke("M36-21Q48-23 58-17", WHITE, 2.5),
        dots([(x, -8.5, 2.6) for x in range(-44, 10, 10)], NAVY),
        path("M36 7L-38 52H-62L-26 7Z", WHITE),
        path("M-14 7L-52 52H-62L-26 7Z", SILVER),
        path("M-20 41L-38 52H-62L-53 41Z", trim),
        path("M14 22Q20 28 14 34L-30 32V24Z", NAVY),
        ellipse(14, 28, 3.5, 6, MUSTARD),
        path("M-72 0L-98 20H-108L-94 0Z", STEEL),
    )


def submarine() -> str:
    return group(
        stroke("M8-46V-62H19", NAVY, 4.5),
        path("M-20-24L-12-48H24Q30-48 32-42L36-24Z", VERMILION),
        dots([(x, -37, 3.2) for x in (-2, 9, 20)], WHITE),
        path("M-54-16L-78-42H-92L-84-4Z", VERMILION),
        path("M-54 18L-78 42H-92L-84 6Z", BRICK),
        ellipse(-100, -10, 4.5, 12, SILVER),
        ellipse(-100, 12, 4.5, 12, STEEL),
        rect(-104, -2, 16, 6, NAVY, rx=3),
        path(
            "M98 2C98-24 56-31 16-31C-30-31-66-20-92-3V6C-66 24-30 35 16 35C56 35 98 28 98 2Z",
            MUSTARD,
        ),
        path("M97 10C50 22-40 20-92 3V6C-66 24-30 35 16 35C56 35 92 29 97 10Z", OCHRE),
        stroke("M-52-15Q-10-27 44-23", BUTTER, 4),
        path("M66-24C86-20 98-12 98 2C98 16 86 24 66 28Q54 2 66-24Z", NAVY),
        path("M70-19C85-15 94-9 94 2C94 13 85 19 70 23Q60 2 70-19Z", AQUA),
        stroke("M76-11Q85-8 88-1", WHITE, 3),
        *(porthole(x, 0, 10.5) for x in (38, 10, -18)),
        stroke("M-44-22Q-50 2-44 26", BRICK, 1.6),
        dots([(-52 + abs(y) * 0.12, y + 2, 1.3) for y in range(-16, 17, 8)], BRICK),
        path("M14 22H-18L-32 32H-4Z", VERMILION),
    )


def crawler() -> str:
    wheels = [circle(x, 32, 12, SILVER) + circle(x, 32, 5, VERMILION) for x in range(-64, 65, 32)]
    return group(
        stroke("M-48-20V-40", NAVY, 4),
        place(
            -48,
            -44,
            path("M-22-6Q0 18 22-6Z", WHITE),
            stroke("M0-6V-17", NAVY, 2.5),
            circle(0, -18, 3.5, VERMILION),
            turn=-28,
        ),
        path("M-6-20C-4-58 56-58 62-16Z", MIST),
        circle(30, -33, 7.5, NAVY),
        path("M18-17Q18-26 30-26T42-17Z", NAVY),
        stroke("M4-28Q8-41 21-44", WHITE, 3.5),
        path("M-88 14V-8Q-86-22-70-22H52Q80-20 98 4L92 16Z", TEAL),
        path("M-88-2H93L98 4L96 8H-88Z", WHITE),
        path("M-88 8H96L92 18H-88Z", DUSK),
        path("M-66-22L-96-36L-88-6Z", VERMILION),
        stroke("M-58-16v8M-49-16v8M-40-16v8M-31-16v8", NAVY, 3),
        stroke("M-14-16H54", AQUA, 3),
        circle(84, -4, 6.5, MUSTARD),
        rect(-86, 14, 172, 36, NAVY, rx=18),
        rect(-86, 14, 172, 36, "none", rx=18, stroke=NAVY, stroke_width=5, stroke_dasharray="6 5"),
        *wheels,
    )


def saucer() -> str:
    """The green Reserve piece, at home in any world."""
    dark, light = mix(GREEN, NAVY, 0.45), mix(GREEN, CREAM, 0.45)
    return group(
        stroke("M-34 24L-48 46M34 24L48 46M-57 47h18M39 47h18", dark, 6),
        stroke("M0-44V-56", dark, 4),
        circle(0, -58, 6, VERMILION),
        path("M-40-10C-40-58 40-58 40-10Z", MIST),
        circle(2, -29, 8, dark),
        path("M-12-12Q-12-22 2-22T16-12Z", dark),
        stroke("M-28-22Q-24-36-10-39", WHITE, 4),
        path("M-90 6Q0 62 90 6Z", dark),
        path("M-94 6Q-60-18 0-18T94 6Q60 22 0 22T-94 6Z", GREEN),
        stroke("M-62-2Q-34-12 4-11", light, 4),
        dots([(x, 11 - abs(x) * 0.07, 5) for x in range(-60, 61, 24)], BUTTER),
    )


def ray_gun() -> str:
    fins = [
        ellipse(x, 0, 5.5, half, VERMILION) + ellipse(x - 1, -half * 0.4, 2, half * 0.4, ORANGE)
        for x, half in ((30, 30), (46, 25), (62, 20))
    ]
    return group(
        path("M-44 14L-62 62H2L-12 14Z", DUSK),
        path("M-44 14L-62 62H-46L-34 14Z", TEAL),
        rect(-78, 58, 96, 12, VERMILION, rx=6),
        path("M-30-24C-48-50-74-58-104-56C-88-44-80-30-78-10Z", VERMILION),
        stroke("M-50-32Q-64-46-84-50", ORANGE, 3),
        rect(10, -9, 78, 18, SILVER),
        rect(10, -6, 78, 4, WHITE),
        rect(10, 4, 78, 5, STEEL),
        *fins,
        path("M78-9L98-16V16L78 9Z", MUSTARD),
        ellipse(98, 0, 4.5, 16, NAVY),
        path("M22-14C-6-38-70-36-100 0C-70 36-6 38 22 14Z", SILVER),
        path("M22 3C-20 14-70 10-100 0C-70 36-6 38 22 14Z", STEEL),
        path("M14 14C-20 26-56 22-78 12C-50 30-10 30 14 14Z", AQUA),
        path("M10-13C-16-28-56-26-80-8C-52-18-16-18 10-13Z", WHITE),
        circle(-30, 2, 15, NAVY),
        ring(-30, 2, 11.5, MUSTARD, 2.5),
        path("M-27-7L-36 4H-31L-33 11L-24 0H-29Z", MUSTARD),
        circle(-102, 0, 6, MUSTARD),
    )


def marble(radius: float) -> str:
    return place(
        0,
        0,
        circle(0, 0, 20, TEAL),
        circle(-2, -2, 17, AQUA),
        path("M-15 10C-4 12-2-14 15-11C4-4 4 18-15 10Z", VERMILION),
        ellipse(-7, -9, 5, 3.5, WHITE),
        ring(0, 0, 20, NAVY, 2),
        scale=radius / 20,
    )


VEHICLES: dict[str, Callable[[], str]] = {
    "space": rocket,
    "air": partial(jet, COBALT),
    "undersea": submarine,
    "land": crawler,
    "reserve": saucer,
}
