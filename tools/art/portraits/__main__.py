"""Build assets/portraits: `python -m tools.art.portraits`."""

from typing import get_args

from game.ui.portraits import Mood
from tools.art.portraits.animals import ANIMALS
from tools.art.portraits.parts import SIZE
from tools.art.portraits.robots import ROBOTS
from tools.art.svg import save


def main() -> None:
    for animal in ANIMALS:
        save(f"portraits/{animal.__name__}", SIZE, SIZE, animal())
    for robot in ROBOTS:
        for mood in get_args(Mood):
            save(f"portraits/{robot.__name__}_{mood}", SIZE, SIZE, robot(mood))


if __name__ == "__main__":
    main()
