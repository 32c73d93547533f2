from typing import get_args

import pygame

from game.engine.files import ASSETS
from game.engine.seats import COMPUTER_NAMES, Seat
from game.ui.pictures import load_svg
from game.ui.portraits import ANIMALS, Mood, portrait_of


def every_portrait():
    people = [Seat("Ann", portrait=animal) for animal in (*ANIMALS, "dodo")] + [Seat("Bob")]
    computers = [Seat(name, "easy") for name in (*COMPUTER_NAMES, "Hal")]
    return {
        portrait_of(seat, number, mood)
        for seat in people + computers
        for number in range(len(ANIMALS) + 1)
        for mood in get_args(Mood)
    }


def test_there_is_a_file_for_every_portrait_and_no_other():
    files = {f"portraits/{path.stem}" for path in (ASSETS / "portraits").iterdir()}
    assert files == every_portrait()


def test_every_portrait_is_a_round_medallion_unlike_the_rest():
    pictures = [load_svg(name, (60, 60)) for name in every_portrait()]
    assert len({pygame.image.tobytes(picture, "RGBA") for picture in pictures}) == len(pictures)
    for picture in pictures:
        for x in range(60):
            for y in range(60):
                from_centre = abs(complex(x - 29.5, y - 29.5))
                if abs(from_centre - 30) > 1.5:
                    assert (picture.get_at((x, y)).a > 200) == (from_centre < 30)
