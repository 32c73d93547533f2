"""The emblems printed round Air's holes, in the same order of inks as the polar tray's."""

from tools.art.ranges.kit import around, chequers, sector, sectors, studs, ticks
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    circle,
    group,
    mix,
    path,
    place,
    rect,
    star,
    stroke,
)
from tools.art.tom_swift.press import BRICK, BUTTER, ORANGE, SILVER, STEEL, WHITE, ring


def compass() -> list[str]:
    def point(reach: float, half: float, light: str, dark: str) -> str:
        return group(
            path(f"M24 {-half}L{reach} 0L24 {half}Z", light, stroke=CREAM, stroke_width=1.5),
            path(f"M24 0H{reach}L24 {half}Z", dark),
        )

    return [
        circle(0, 0, 62, CREAM),
        ring(0, 0, 57, NAVY, 1.4),
        stroke(ticks(51, 57, 48), NAVY, 1.2),
        around(4, point(56, 13, STEEL, NAVY), start=45),
        around(4, point(82, 16, VERMILION, BRICK)),
        ring(0, 0, 33, CREAM, 5),
    ]


def wings() -> list[str]:
    feathers = [
        stroke(f"M40 {y}L{reach} {y - 7}", ink, 9.5)
        for y, reach, ink in ((22, 63, SILVER), (12, 70, CREAM), (2, 76, SILVER), (-8, 79, CREAM))
    ]
    return [
        *feathers,
        place(0, 0, *feathers, mirror=True),
        circle(0, 0, 60, CREAM),
        circle(0, 0, 57, VERMILION),
        around(10, star(0, -47, 7, 2.9, 5, WHITE)),
        ring(0, 0, 35, CREAM, 5),
    ]


def altimeter() -> list[str]:
    lug = circle(68, 0, 8, CREAM) + stroke("M65-3L71 3", NAVY, 2)
    return [
        around(4, lug, start=45),
        circle(0, 0, 65, CREAM),
        circle(0, 0, 61, mix(TEAL, NAVY, 0.55)),
        circle(0, 0, 58, mix(TEAL, "#2fc0b4", 0.45)),
        path(sector(49, 58, 0, 60), MUSTARD),
        path(sector(49, 58, 60, 90), VERMILION),
        stroke(ticks(51, 56, 60), WHITE, 1.2),
        stroke(ticks(45, 56, 12), WHITE, 3),
        ring(0, 0, 34, mix(TEAL, NAVY, 0.55), 6),
        place(0, 0, path("M24-8L57 0L24 8Z", VERMILION, stroke=WHITE, stroke_width=1.6), turn=165),
    ]


def sun() -> list[str]:
    return [
        around(12, path("M54-12Q66-13 71-5T84-2Q76 3 70 6T54 11Z", ORANGE), start=15),
        around(12, path("M56-9L78 0L56 9Z", BUTTER)),
        circle(0, 0, 61, VERMILION),
        circle(0, 0, 58, MUSTARD),
        sectors(36, 51, 18, BUTTER),
        studs(54.5, 36, 1.2, BRICK),
        ring(0, 0, 35, VERMILION, 4),
    ]


def airfield() -> list[str]:
    bunting = [
        around(8, path("M62-10L83 0L62 10Z", ink), start=start)
        for ink, start in ((MUSTARD, 0), (CREAM, 22.5))
    ]
    return [
        *bunting,
        circle(0, 0, 66, VERMILION),
        chequers(41, 61, 10),
        ring(0, 0, 40, MUSTARD, 2.5),
        around(12, rect(33.5, -1.5, 4, 3, CREAM)),
    ]


def holes() -> dict[str, str]:
    emblems = {"25": compass, "50": wings, "75": altimeter, "100": sun, "finish": airfield}
    return {f"hole_{hole}": "".join(emblem()) for hole, emblem in emblems.items()}
