"""Work out the gun's hit map: the computer players' sweet spots, and the picture in the docs.

Run `python -m tools.balance.gun_map` after any change to the range, the physics or the hands.
"""

import math
from collections import Counter
from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from game.engine.chance import Chance
from game.engine.files import ASSETS
from game.tom_swift.gun import HOLES, Hole, Table, brisk_lift, fire, load_table
from game.tom_swift.gun.hands import HIT_MAP, TREMORS, SweetSpot, Tremor, blind_shot, trembling
from tools.art.svg import CREAM, MUSTARD, NAVY, TEAL, VERMILION, mix

GUN = load_table().gun

PICTURE = Path(__file__).parents[2] / "docs" / "images" / "hit-map.png"
GRAIN = 0.25
AIMS = np.arange(-GUN.max_aim, GUN.max_aim + GRAIN, GRAIN)
TILTS = np.arange(GRAIN, GUN.max_tilt + GRAIN, GRAIN)
SHOTS = 2000
INKS: dict[Hole, str] = {
    "25": TEAL,
    "50": MUSTARD,
    "75": VERMILION,
    "100": NAVY,
    "finish": "#7a4b8f",
}


def sweep(table: Table) -> NDArray[np.str_]:
    """The hole that each brisk shot finds without wobble, by tilt and then aim."""
    return np.array(
        [
            [fire(table, brisk_lift(GUN, aim, tilt)).outcome.hole or "" for aim in AIMS.tolist()]
            for tilt in TILTS.tolist()
        ]
    )


def most_forgiving(hits: NDArray[np.bool_]) -> tuple[float, float]:
    """The aim and tilt that hit most often once blurred by a normal hand's tremor."""

    def blur(values: NDArray[np.float64], spread: NDArray[np.float64] | float) -> NDArray:
        gaps = (values[None, :] - values[:, None]) / spread
        return np.exp(-(gaps**2) / 2) / spread

    tremor = TREMORS["normal"]
    by_tilt = blur(TILTS, TILTS[:, None] * tremor.tilt)
    odds = by_tilt @ hits @ blur(AIMS, math.hypot(tremor.aim, GUN.wobble_aim))
    row, column = np.unravel_index(odds.argmax(), odds.shape)
    return float(AIMS[column]), float(TILTS[row])


def measured_rate(
    table: Table, hole: Hole, aim: float, tilt: float, tremor: Tremor, wobble: bool = True
) -> float:
    chance = Chance(f"{hole}/{tremor}")
    shots = (trembling(GUN, aim, tilt, tremor, chance) for _ in range(SHOTS))
    flights = (fire(table, shot, n if wobble else None) for n, shot in enumerate(shots))
    return sum(flight.outcome.hole == hole for flight in flights) / SHOTS


def blind_rates(table: Table) -> dict[Hole, float]:
    chance, shots = Chance("blind"), 2 * SHOTS
    found = Counter(fire(table, blind_shot(table, chance), n).outcome.hole for n in range(shots))
    return {hole: found[hole] / shots for hole in HOLES}


def draw(found: NDArray[np.str_], spots: dict[Hole, tuple[float, float]]) -> Image.Image:
    cell, left, top = (4, 5), 90, 30
    width, height = len(AIMS) * cell[0], len(TILTS) * cell[1]
    picture = Image.new("RGB", (left + width + 30, top + height + 80), CREAM)
    pen = ImageDraw.Draw(picture)
    font = ImageFont.truetype(ASSETS / "fonts" / "FiraSans_600SemiBold.ttf", 22)

    def spot(aim: float, tilt: float) -> tuple[float, float]:
        return left + (aim + GUN.max_aim) / GRAIN * cell[0], top + height - tilt / GRAIN * cell[1]

    faint = mix(CREAM, NAVY, 0.18)
    for aim in range(-40, 41, 10):
        pen.line([spot(aim, 0), spot(aim, GUN.max_tilt)], faint)
        pen.text(spot(aim, -0.5), f"{aim}°", NAVY, font, "mt")
    for tilt in range(0, 31, 5):
        pen.line([spot(-GUN.max_aim, tilt), spot(GUN.max_aim, tilt)], faint)
        pen.text(spot(-GUN.max_aim - 0.6, tilt), f"{tilt}°", NAVY, font, "rm")
    pen.text(spot(0, -2.3), "Aim, to the right of straight ahead", NAVY, font, "mt")
    pen.text(spot(-GUN.max_aim - 0.6, 27.5), "Tilt", NAVY, font, "rm")
    for row, column in np.argwhere(found != ""):
        x, y = spot(AIMS[column] - GRAIN / 2, TILTS[row] + GRAIN / 2)
        pen.rectangle((x, y, x + cell[0] - 1, y + cell[1] - 1), INKS[found[row, column]])
    for hole, (aim, tilt) in spots.items():
        pen.circle(spot(aim, tilt), 6, CREAM, NAVY, 2)
        lowest = TILTS[(found == hole).any(axis=1)].min()
        pen.text(spot(aim, lowest - 0.6), hole.title(), NAVY, font, "mt")
    return picture


def main() -> None:
    table = load_table()
    found = sweep(table)
    best = {hole: most_forgiving(found == hole) for hole in HOLES}
    PICTURE.parent.mkdir(parents=True, exist_ok=True)
    draw(found, best).save(PICTURE, optimize=True)
    blind = blind_rates(table)
    spots = {}
    for hole, (aim, tilt) in best.items():
        rates = {level: measured_rate(table, hole, aim, tilt, by) for level, by in TREMORS.items()}
        aside = round(aim - table.holes[hole].bearing(), 2)
        spots[hole] = SweetSpot(aside, tilt, {"random": blind[hole], **rates})
        print(hole, spots[hole])
    HIT_MAP.write_bytes(msgspec.json.format(msgspec.json.encode(spots)) + b"\n")


if __name__ == "__main__":
    main()
