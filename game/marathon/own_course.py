"""Courses and decks of one's own, as docs/marathon-courses.md describes them."""

import math
import re
from collections.abc import Mapping
from difflib import get_close_matches
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.chance import Chance
from game.engine.files import blaming, check_words, read_toml
from game.engine.language import marked, tr
from game.engine.rules import HOUSE_RULES, SHORT_GAME, Bends, Options
from game.marathon.setup import (
    Card,
    Course,
    Effect,
    Kind,
    Setup,
    Space,
    Town,
    check_card,
    check_course,
    check_length,
    check_name,
    standard_setup,
)
from game.marathon.visit import visitors_setup

T = TypeVar("T")

_LONGEST_NAME = 40
_MOST_CARDS = 100
_MOST_SPACES_ON_THE_SHORT_ROAD = 42
_LEAST_PITCH = 38
_FIELD = range(60, 1861), range(240, 831)
"""Where a road leaves room on the poster for the runners who stand on it."""

_SPACES: dict[str, Space] = {
    **{kind: Space(kind) for kind in get_args(Kind)},
    "Marathon Card": Space("card"),
    "Lose 100 Runners": Space("drop"),
    "Move the Press Bus": Space("move_bus"),
    "Police Escort": Space("escort"),
    **dict.fromkeys(("crossing", "Press Bus Crossing"), Space("road", crossing=True)),
    **{name: Space("drop", name) for name in ("Early Drop-outs", "Heartbreak Hill")},
    **{name: Space("spin_drop", name) for name in ("E.R.G. Stand", "TV Interview")},
}
_EFFECTS = {effect: effect for effect in get_args(Effect) if effect != "rejoin"}
_NO_SUCH_SPACE = marked("{word} is not a kind of space; {advice}")
_NO_SUCH_EFFECT = marked("{word} is not an effect; {advice}")


class _File(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    name: str | None = None
    spinner: Annotated[int, Meta(ge=4, le=6)] | None = None
    tokens: Annotated[int, Meta(ge=1, le=8)] | None = None
    arrow_to: int | None = None
    runners: Annotated[tuple[str, ...], Meta(min_length=6, max_length=6)] | None = None
    towns: Annotated[tuple[Town, ...], Meta(min_length=1, max_length=12)] | None = None
    bends: Bends | None = None
    spaces: tuple[Any, ...] | None = None
    cards: Annotated[tuple[Any, ...], Meta(min_length=1, max_length=_MOST_CARDS)] | None = None


def new_setup(options: Options, chance: Chance) -> Setup:
    if options.visit:
        return visitors_setup(options.visit)
    ours = standard_setup(SHORT_GAME in options.switches, HOUSE_RULES in options.switches)
    return _load(Path(options.board), ours)[1] if options.board else ours


def check_board(path: Path) -> str:
    return _load(path, standard_setup())[0]


def _load(path: Path, ours: Setup) -> tuple[str, Setup]:
    with blaming(path):
        written = _with_plain_keys(read_toml(path))
        if "marathon" not in str(written.get("game")).lower():
            raise ValueError(tr('a Marathon course begins with `game = "marathon"`'))
        file = msgspec.convert(written, _File, strict=False)
        if file.name is not None:
            with blaming("name"):
                check_words(file.name, _LONGEST_NAME)
        return file.name or path.stem, replace(
            ours,
            course=_course(file, ours.course),
            cards=_deck(file.cards) if file.cards else ours.cards,
            numbers=replace(
                ours.numbers, starting_tokens=file.tokens or ours.numbers.starting_tokens
            ),
        )


def _with_plain_keys(value: Any) -> Any:
    if isinstance(value, dict):
        return {
            re.sub("[ -]", "_", key.lower()): _with_plain_keys(inner)
            for key, inner in value.items()
        }
    return list(map(_with_plain_keys, value)) if isinstance(value, list) else value


def _plain(word: object) -> str:
    return re.sub(r"[\W_]", "", str(word).lower())


def _look_up(word: object, known: Mapping[str, T], refusal: str) -> T:
    """Letter case, spaces and punctuation do not matter."""
    names = {_plain(name): name for name in known}
    if _plain(word) in names:
        return known[names[_plain(word)]]
    close = get_close_matches(_plain(word)[:_LONGEST_NAME], names, n=1)
    advice = (
        tr("did you mean {word}?", word=repr(names[close[0]]))
        if close
        else tr("use one of {choices}", choices=", ".join(known))
    )
    raise ValueError(tr(refusal, word=repr(str(word)[:_LONGEST_NAME]), advice=advice))


def _course(file: _File, ours: Course) -> Course:
    spaces = ours.spaces
    if file.spaces is not None:
        check_length(len(file.spaces))
        spaces = tuple(_space(number, entry) for number, entry in enumerate(file.spaces))
        ours = standard_setup(len(spaces) <= _MOST_SPACES_ON_THE_SHORT_ROAD).course
    if file.bends:
        _check_bends(file.bends, len(spaces))

    def in_proportion(space: int) -> int:
        return space * len(spaces) // ours.finish

    course = Course(
        spinner=file.spinner or ours.spinner,
        arrow_to=in_proportion(ours.arrow_to) if file.arrow_to is None else file.arrow_to,
        runners=file.runners or ours.runners,
        towns=file.towns or tuple(Town(it.name, in_proportion(it.first)) for it in ours.towns),
        spaces=spaces,
        bends=file.bends or ours.bends,
    )
    check_course(course)
    return course


def _space(number: int, entry: object) -> Space:
    with blaming(tr("space {number}", number=number)):
        fields = dict(entry) if isinstance(entry, dict) else {"kind": entry}
        usual = _look_up(fields.pop("kind", "road"), _SPACES, _NO_SUCH_SPACE)
        space = msgspec.convert(msgspec.structs.asdict(usual) | fields, Space, strict=False)
        if space.name is not None:
            check_name(space.name)
        if (space.kind == "start") != (number == 0):
            raise ValueError(tr("the first space, and no other, must be the start"))
        return space


def _check_bends(bends: Bends, spaces: int) -> None:
    across, down = _FIELD
    for number, (x, y) in enumerate(bends, start=1):
        if round(x) not in across or round(y) not in down:
            raise ValueError(
                tr(
                    "bend {number}: keep it from {left} to {right} across, "
                    "and from {top} to {bottom} down",
                    number=number,
                    left=across[0],
                    right=across[-1],
                    top=down[0],
                    bottom=down[-1],
                )
            )
    if sum(math.dist(*leg) for leg in pairwise(bends)) < _LEAST_PITCH * spaces:
        raise ValueError(tr("bends: the road is too short for {spaces} spaces", spaces=spaces))


def _deck(entries: tuple[object, ...]) -> tuple[Card, ...]:
    deck: list[Card] = []
    for number, entry in enumerate(entries, start=1):
        title = entry.get("title") if isinstance(entry, dict) else None
        named = f" ({str(title)[:_LONGEST_NAME]!r})" if title else ""
        with blaming(tr("card {number}", number=number) + named):
            fields = {"story": ""} | msgspec.convert(entry, dict[str, Any])
            copies = fields.pop("copies", 1)
            if type(copies) is not int or not 0 < copies <= _MOST_CARDS - len(deck):
                raise ValueError(
                    tr("copies must be 1 or more, in a deck of at most {most}", most=_MOST_CARDS)
                )
            if "effect" in fields:
                fields["effect"] = _look_up(fields["effect"], _EFFECTS, _NO_SUCH_EFFECT)
            card = msgspec.convert(fields, Card, strict=False)
            check_card(card)
            deck += [card] * copies
    return tuple(deck)
