"""The computers' searches at the gun, made once and kept between line-ups, workers and runs."""

import pickle
from functools import cache
from hashlib import blake2b
from pathlib import Path

import msgspec
from platformdirs import user_cache_path

from game.engine.chance import Chance
from game.engine.files import write_atomically
from game.engine.simulation import on_all_cores
from game.engine.thinking import finish
from game.tom_swift import gun
from game.tom_swift.gun import Deal, Range, deal_for
from game.tom_swift.gun.goals import Goal
from game.tom_swift.gun.hands import line_to, lines_found
from game.tom_swift.gun.search import Line
from game.tom_swift.marksmanship import as_read, worth_studying
from game.tom_swift.setup import standard_setup, world_ranges

Question = tuple[Range, Deal, Goal]
_DRAWS_TO_MEET_EVERY_DEAL = 20_000


def _file() -> Path:
    """Named for the gun's source, so that no answer outlives the physics that gave it."""
    sources = sorted(Path(gun.__file__).parent.glob("*.py"))
    digest = blake2b(b"".join(path.read_bytes() for path in sources), digest_size=8).hexdigest()
    return user_cache_path("rumpus-room") / f"lines-{digest}.pickle"


@cache
def recall() -> None:
    if _file().exists():
        lines_found.update(pickle.loads(_file().read_bytes()))


def _questions() -> list[Question]:
    """All that a normal hand usually asks. Any other is answered when it comes up."""
    setup, chance = standard_setup(), Chance(0)
    questions: list[Question] = []
    for table in (setup.table, *world_ranges().values()):
        draws = (deal_for(table, chance) for _ in range(_DRAWS_TO_MEET_EVERY_DEAL))
        deals = dict.fromkeys(as_read(table, deal) for deal in draws)
        holes = worth_studying("normal", table, setup.numbers.hole_points)
        questions += [(table, deal, Goal(hole)) for deal in deals for hole in holes]
    return questions


def _answer(question: Question) -> Line | None:
    return finish(line_to(*question))


def search_ahead() -> None:
    recall()
    asked = {(msgspec.json.encode(q[0]), q[1], q[2]): q for q in _questions()}
    new = {key: question for key, question in asked.items() if key not in lines_found}
    if new:
        lines_found.update(zip(new, on_all_cores(_answer, list(new.values())), strict=True))
        write_atomically(_file(), pickle.dumps(lines_found))
