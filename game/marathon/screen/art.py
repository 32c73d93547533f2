"""Boston Marathon's inks, and the names of its pictures."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product

from game.engine.files import ASSETS
from game.marathon.screen import layout
from game.marathon.setup import Card
from game.ui.geometry import TABLE
from game.ui.pictures import Picture
from game.ui.text import cut_to
from game.ui.theme import NAVY, SEVENTIES, Theme

THEME = Theme(dark=NAVY, display=SEVENTIES, tune="marathon")
GOOD, BAD, POLICE = "#11707a", "#c4351f", "#2c5aa0"
RUN_FRAMES = 6
CROWD_FRAMES = 2

_LONGEST_LABEL = 12
_RUNNERS = range(len(layout.STATURES))
_POSES = ("stand", *(f"run{frame}" for frame in range(RUN_FRAMES)), "cheer")
_TONES = {
    "back": "bad",
    "rejoin": "bad",
    "pick_up": "bad",
    "give_to_leader": "mischief",
    "first_aid": "bad",
    "move_bus": "mischief",
    "move_fido": "mischief",
}


def art(name: str) -> str:
    return f"marathon/art/{name}"


def runner(number: int, pose: str = "stand") -> str:
    return art(f"runners/{number}_{pose}")


def short_name(name: str) -> str:
    """For where the poster has little room."""
    return cut_to(name, _LONGEST_LABEL)


@cache
def _card_pictures() -> frozenset[str]:
    return frozenset(path.stem for path in (ASSETS / art("cards")).glob("*.svg"))


def illustration(card: Card) -> str:
    return art(f"cards/{card.picture if card.picture in _card_pictures() else 'runner'}")


def frame(card: Card) -> str:
    return art(f"cards/face_{_TONES.get(card.effect, 'good')}")


POSTERS = [Picture(art(name), TABLE.size, backdrop=True) for name in ("poster", "poster_short")]
_FIGURES = [
    Picture(runner(n, pose), layout.FIGURE) for pose in ("stand", "cheer") for n in _RUNNERS
]
LINE_UP = (Picture(art("start_line"), layout.CEREMONY.size, backdrop=True), *_FIGURES)
CEREMONY = (
    Picture(art("finish_line"), layout.CEREMONY.size, backdrop=True),
    Picture(art("podium"), layout.PODIUM),
    Picture(art("wreath"), layout.WREATH),
    Picture(art("stew"), layout.BOWL),
    *_FIGURES,
)


def race_pictures(runners: Iterable[int], cards: Iterable[Card]) -> Iterator[Picture]:
    for number, pose in product(runners, _POSES):
        yield Picture(runner(number, pose), layout.RUNNER)
        yield Picture(runner(number, f"{pose}_aura"), layout.PIECE)
    for step, part in product(range(CROWD_FRAMES), ("", "_aura")):
        yield Picture(art(f"followers_{step}{part}"), layout.FOLLOWERS)
    yield Picture(art("cards/back"), layout.CARD)
    yield Picture(art("fido_barking"), layout.FIDO)
    for card in cards:
        yield Picture(frame(card), layout.CARD)
        yield Picture(illustration(card), layout.CARD_PICTURE.size)
        yield Picture(frame(card), layout.LAST_CARD.size)
        yield Picture(illustration(card), layout.LAST_CARD_PICTURE.size)
