"""The table that visitors sit down to: who is at it, by which rules, and how it is shown."""

from msgspec.structs import replace

from game.engine.match import AnyMatch, new_match
from game.engine.rules import FAMILY, SHORT_GAME, Options, Visit
from game.engine.seats import computer, guest
from game.shell import catalog
from game.ui.shell_links import MatchOptions

_VISITORS_RULES = frozenset({SHORT_GAME, FAMILY})
_LONGEST_WAIT = 7.5


def seats_at_table(people: int, sizes: range) -> int:
    """A computer joins only a visitor who would otherwise have nobody to race."""
    return max(people, sizes[0])


def visitors_match(game: str, people: int, minutes: float, seed: int) -> AnyMatch:
    rules = catalog.find_game(game)
    table = seats_at_table(people, rules.sizes)
    seats = [guest(number) for number in range(people)]
    seats += [computer("easy", number) for number in range(people, table)]
    options = Options(_VISITORS_RULES, visit=Visit(minutes, people, table))
    return new_match(rules, seats, seed, options)


def rename_guests(match: AnyMatch) -> None:
    """In the language of the moment."""
    match.seats = [
        seat if seat.level else replace(seat, name=guest(number).name)
        for number, seat in enumerate(match.seats)
    ]


def visitors_options() -> MatchOptions:
    return MatchOptions(guided=True, longest_wait=_LONGEST_WAIT)
