"""The names of the pictures, and the inks that go with them."""

from game.ui.theme import NAVY, SEVENTIES, Theme

THEME = Theme(dark=NAVY, display=SEVENTIES)
GOOD, BAD, POLICE = "#11707a", "#c4351f", "#2c5aa0"
RUN_FRAMES = 6


def picture(name: str) -> str:
    return f"marathon/art/{name}"


def runner(number: int, pose: str = "stand") -> str:
    return picture(f"runners/{number}_{pose}")
