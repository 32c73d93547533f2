"""A board and decks of one's own, as docs/tom-swift-boards.md describes them."""

import math
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, get_args

import msgspec
from msgspec.structs import replace

from game.engine.errors import BadInput
from game.engine.files import blaming, check_words, read_toml
from game.engine.language import marked, tr
from game.engine.rules import Bends
from game.tom_swift import board, cards
from game.tom_swift.board import AREAS, WORLD_BOXES, Area, Board, Loop, Space, SpaceKind
from game.tom_swift.cards import Decks, Points, SwiftCard

T = TypeVar("T")
Table = dict[str, Any]

_NAME_LIMIT = 40
_EDGE = 30
"""How far inside its world a bend must lie, for the spaces to fit."""
_SHORTEST_WAY_ROUND = 1200
_TOP_KEYS = ("name", "score_cards", "swift_cards")
_SPACE_NAMES: dict[SpaceKind, str] = {
    "start": marked("Home Base"),
    "plain": marked("Clear Run"),
    "card": marked("Tom Swift Space"),
    "gun": marked("Ray Gun"),
    "send": marked("Called Away"),
}
_TITLE, _STORY = marked("Tom Swift Says"), marked("Tom has an idea, and there is no time to lose.")
_CHARACTER = marked("This loop is from a board of your own.")
_SPACE, _CARD = marked("space {number}"), marked("card {number}")
_OUTSIDE = marked(
    "bend {number} lies outside its world, "
    "where x runs from {left} to {right}, and y from {top} to {bottom}"
)
_EFFECTS = {str(kind.__struct_config__.tag): kind for kind in get_args(cards.Effect)}


class OwnBoard(NamedTuple):
    name: str
    board: Board
    decks: Decks


def read_own_board(path: Path, ours: Board, our_decks: Decks) -> OwnBoard:
    """Whatever the file leaves out is taken from ours."""
    with blaming(path):
        written = _table(read_toml(path), ("game", *_TOP_KEYS, *AREAS, "plan_scores"))
        if _word(written.get("game", "")) != "tom_swift":
            raise BadInput(tr('it must begin with game = "tom-swift"'))
        for heading, section in written.items():
            for key in map(_word, section if isinstance(section, dict) else ()):
                if key in _TOP_KEYS:
                    raise BadInput(
                        tr("{key} must come before [{heading}]", key=key, heading=heading)
                    )
        with blaming("name"):
            name = _words(written.get("name", path.stem[:_NAME_LIMIT]), _NAME_LIMIT)
        loops = (_loop(area, written.get(area, {}), ours[area]) for area in AREAS)
        return OwnBoard(name, Board(*loops), _decks(written, our_decks))


def _word(value: object) -> str:
    """A keyword, however it was capitalised or joined."""
    return "_".join(str(value).lower().replace("-", " ").split())


def _one_of(value: object, choices: Sequence[T]) -> T:
    for choice in choices:
        if choice == _word(value):
            return choice
    raise BadInput(
        tr(
            "{word} is not one of {choices}",
            word=repr(str(value)[:30]),
            choices=", ".join(map(str, choices)),
        )
    )


def _table(value: object, keys: Sequence[str]) -> Table:
    if not isinstance(value, dict):
        raise BadInput(tr("expected a table of {keys}", keys=", ".join(keys)))
    table = {_one_of(key, keys): inner for key, inner in value.items()}
    if len(table) < len(value):
        raise BadInput(tr("a key is given twice, in different spellings"))
    return table


def _words(value: object, limit: int) -> str:
    words = " ".join(msgspec.convert(value, str).split())
    check_words(words, limit)
    return words


def _each(value: object, label: str, most: int, read: Callable[[Any], T]) -> list[T]:
    if not isinstance(value, list) or not value:
        raise BadInput(tr("expected a list with at least one entry"))
    if len(value) > most:
        raise BadInput(
            tr("it has {count} entries, and the limit is {most}", count=len(value), most=most)
        )
    entries = []
    for number, entry in enumerate(value, 1):
        with blaming(tr(label, number=number)):
            entries.append(read(entry))
    return entries


# The board.


def _loop(area: Area, value: object, ours: Loop) -> Loop:
    with blaming(f"[{area}]"):
        written = _table(value, Loop.__struct_fields__)
        changes: Table = {"character": _CHARACTER} if "spaces" in written else {}
        for key, given in written.items():
            with blaming(key):
                changes[key] = _part_of_loop(area, key, given)
        loop = Loop(**msgspec.structs.asdict(ours) | changes)
        board.check_loop(loop)
        return loop


def _part_of_loop(area: Area, key: str, given: object) -> object:
    if key == "spaces":
        return tuple(_each(given, _SPACE, board.LONGEST_LOOP, lambda each: _space(area, each)))
    if key == "bends":
        return _bends(area, given)
    return _words(given, board.TEXT_LIMIT if key == "character" else board.NAME_LIMIT)


def _space(area: Area, entry: object) -> Space:
    """From a table, or from words such as "gun", "send air" or "gun: Moon Battery"."""
    if isinstance(entry, str):
        does, _, name = entry.partition(":")
        kind, _, to = does.strip().partition(" ")
        parts = {"kind": kind, "to": to, "name": name.strip()}
        entry = {key: part for key, part in parts.items() if part}
    written = _table(entry, Space.__struct_fields__)
    does_what = _one_of(written.get("kind", ""), list(_SPACE_NAMES))
    where = _one_of(written["to"], AREAS) if "to" in written else None
    if (does_what == "send") != (where is not None):
        raise BadInput(tr('a send space, and no other, names an area, as in "send air"'))
    if where == area:
        raise BadInput(tr("it sends you to {area}, where it already lies", area=area))
    name = _words(written.get("name", _SPACE_NAMES[does_what]), board.NAME_LIMIT)
    return Space(name, does_what, where)


def _bends(area: Area, given: object) -> Bends:
    bends: Bends = msgspec.convert(given, Bends)
    left, top, width, height = WORLD_BOXES[area]
    across, down = (left + _EDGE, left + width - _EDGE), (top + _EDGE, top + height - _EDGE)
    for number, (x, y) in enumerate(bends, 1):
        if not (across[0] <= x <= across[1] and down[0] <= y <= down[1]):
            room = {"left": across[0], "right": across[1], "top": down[0], "bottom": down[1]}
            raise BadInput(tr(_OUTSIDE, number=number, **room))
        if (x, y) == bends[number - 2]:
            raise BadInput(tr("bend {number} is the same as the one before it", number=number))
    if sum(map(math.dist, bends, (*bends[1:], bends[0]))) < _SHORTEST_WAY_ROUND:
        raise BadInput(
            tr("they make too small a loop; it must be {least} round", least=_SHORTEST_WAY_ROUND)
        )
    return bends


# The decks.


def _decks(written: Mapping[str, Any], ours: Decks) -> Decks:
    decks, plans = ours, dict(ours.plan_scores)
    if "score_cards" in written:
        with blaming("score_cards"):
            decks = replace(decks, score_cards=_scores(written["score_cards"]))
    with blaming("[plan_scores]"):
        for key, scores in _table(written.get("plan_scores", {}), AREAS).items():
            with blaming(key):
                plans[_one_of(key, AREAS)] = _scores(scores)
        decks = Decks(decks.score_cards, plans, decks.swift_cards)
    if "swift_cards" in written:
        with blaming("swift_cards"):
            kinds = _each(written["swift_cards"], _CARD, cards.DECK_LIMIT, _copies)
            decks = replace(decks, swift_cards=tuple(card for kind in kinds for card in kind))
            cards.check_decks(decks)
    return decks


def _scores(given: object) -> tuple[int, ...]:
    return tuple(_each(given, _CARD, cards.DECK_LIMIT, _points))


def _points(given: object) -> int:
    points: int = msgspec.convert(given, Points, strict=False)
    return points


def _copies(entry: object) -> list[SwiftCard]:
    if isinstance(entry, str):
        entry = {"effect": entry}
    written = _table(entry, (*SwiftCard.__struct_fields__, "copies"))
    if "effect" not in written:
        raise BadInput(tr('it needs an effect, such as "forward 3"'))
    copies = written.get("copies", 1)
    if type(copies) is not int or not 1 <= copies <= cards.DECK_LIMIT:
        raise BadInput(tr("copies must be a whole number from 1 to {most}", most=cards.DECK_LIMIT))
    title = _words(written.get("title", _TITLE), cards.TITLE_LIMIT)
    text = _words(written.get("text", _STORY), board.TEXT_LIMIT)
    return [SwiftCard(title, text, _effect(written["effect"]))] * copies


def _effect(given: object) -> cards.Effect:
    """From a table, or from words such as "roll again", "forward 3" or "send air"."""
    if isinstance(given, str):
        first, _, rest = given.strip().partition(" ")
        detail = {"forward": "spaces", "back": "spaces", "send": "area"}.get(_word(first))
        given = {"kind": first, detail: rest.strip()} if detail and rest else {"kind": given}
    written = _table(given, ("kind", "spaces", "area"))
    written["kind"] = _one_of(written.get("kind", ""), list(_EFFECTS))
    if "area" in written:
        written["area"] = _one_of(written["area"], AREAS)
    effect: cards.Effect = msgspec.convert(written, _EFFECTS[written["kind"]], strict=False)
    return effect
