"""The names of the pictures, and the inks that go with them."""

from game.ui.theme import NAVY, SEVENTIES, Theme

THEME = Theme(dark=NAVY, display=SEVENTIES)
GOOD, BAD, POLICE = "#11707a", "#c4351f", "#2c5aa0"
RUN_FRAMES = 6
RUNNER_SIZE = (120, 150)
FEET = 67
"""How far below the middle of a runner's picture the ground is."""
STATURES = (122, 109, 107, 132, 110, 100)
"""From each runner's feet to the top of their head."""


def picture(name: str) -> str:
    return f"marathon/art/{name}"


def runner(number: int, pose: str = "stand") -> str:
    return picture(f"runners/{number}_{pose}")
