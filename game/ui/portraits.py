"""The faces at the table: an animal for each person, and a robot that reacts for each computer."""

from itertools import product
from typing import Literal, get_args

from game.engine.language import marked
from game.engine.seats import COMPUTER_NAMES, Seat
from game.ui.geometry import Size
from game.ui.pictures import Picture

Mood = Literal["calm", "happy", "sad", "shocked"]

ANIMALS = {
    "fox": marked("Fox"),
    "owl": marked("Owl"),
    "bear": marked("Bear"),
    "cat": marked("Cat"),
    "rabbit": marked("Rabbit"),
    "frog": marked("Frog"),
    "penguin": marked("Penguin"),
    "lion": marked("Lion"),
    "panda": marked("Panda"),
    "mouse": marked("Mouse"),
    "pig": marked("Pig"),
    "koala": marked("Koala"),
}


def portrait_of(seat: Seat, number: int, mood: Mood = "calm") -> str:
    """A round picture. Someone who has chosen none has that of their seat's number."""
    if seat.level:
        name = seat.name if seat.name in COMPUTER_NAMES else COMPUTER_NAMES[number % 4]
        return f"portraits/{name.lower()}_{mood}"
    chosen = seat.portrait if seat.portrait in ANIMALS else list(ANIMALS)[number % len(ANIMALS)]
    return f"portraits/{chosen}"


def every_portrait(seats: tuple[Seat, ...], size: Size) -> list[Picture]:
    moods = product(enumerate(seats), get_args(Mood))
    return [Picture(portrait_of(seat, n, mood), size) for (n, seat), mood in moods]
