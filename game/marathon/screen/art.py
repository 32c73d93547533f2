"""The names of the pictures, and the inks that go with them."""

from collections.abc import Iterable
from itertools import product

from game.ui.board import Face
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.theme import NAVY, SEAT_INKS, SEVENTIES, Theme

THEME = Theme(dark=NAVY, display=SEVENTIES)
GOOD, BAD, POLICE = "#11707a", "#c4351f", "#2c5aa0"
RUN_FRAMES = 6
RACING_POSES = (*(f"run{frame}" for frame in range(RUN_FRAMES)), "cheer")
RUNNER_SIZE = (120, 150)
PIECE_SIZE = (144, 174)
"""A runner on the board, with their aura."""
FEET = 67
"""How far below the middle of a runner's picture the ground is."""
STATURES = (122, 109, 107, 132, 110, 100)
"""From each runner's feet to the top of their head."""


def picture(name: str) -> str:
    return f"marathon/art/{name}"


def runner(number: int, pose: str = "stand") -> str:
    return picture(f"runners/{number}_{pose}")


def preload_poses(canvas: Canvas, number: int, poses: Iterable[str]) -> None:
    """Have a runner's poses made before they are struck."""
    for pose in poses:
        canvas.preload(runner(number, pose), Box(0, 0, *RUNNER_SIZE))
        canvas.preload(runner(number, f"{pose}_aura"), Box(0, 0, *PIECE_SIZE))


def piece(number: int, pose: str, seat: int) -> Face:
    """A runner outlined in their player's ink, with a white edge round that."""

    def paint(canvas: Canvas) -> None:
        whole = Box(0, 0, *PIECE_SIZE)
        aura = runner(number, f"{pose}_aura")
        for across, down in product((-2.5, 2.5), repeat=2):
            canvas.picture(aura, whole.moved(across, down))
        canvas.picture(aura, whole, ink=SEAT_INKS[seat])
        canvas.picture(runner(number, pose), Box.around(whole.centre, *RUNNER_SIZE))

    return Face(("runner", number, pose, seat), paint)
