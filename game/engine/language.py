"""Every word on the screen passes through here. Until `switch` is called, all stay English.

Give `tr` a whole sentence with named blanks, so that a translator can reorder it. Never call it
while a module is imported: mark a constant with `marked`, and pass it to `tr` when it is shown.
"""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from datetime import datetime
from functools import cache, reduce
from gettext import NullTranslations, translation
from string import Formatter

from game.engine.assets import ASSETS

ENGLISH, DOMAIN, LOCALES = "en", "rumpus", ASSETS / "locale"

_catalogue = _NO_CATALOGUE = NullTranslations()
_for_a_moment: ContextVar[NullTranslations | None] = ContextVar("catalogue", default=None)


@cache
def available() -> tuple[str, ...]:
    found = LOCALES.glob(f"*/LC_MESSAGES/{DOMAIN}.mo")
    return ENGLISH, *sorted(path.parents[1].name for path in found)


@cache
def _load(code: str) -> NullTranslations:
    return _NO_CATALOGUE if code == ENGLISH else translation(DOMAIN, LOCALES, [code])


def best_of(wanted: Iterable[str | None]) -> str:
    return next((code for code in wanted if code in available() and code), ENGLISH)


@cache
def own_name(code: str) -> str:
    with speaking(code):
        return tr_as("this language, as its speakers call it", "English")


def switch(code: str) -> None:
    use(_load(code))


def current() -> str:
    return _in_use().info().get("language", ENGLISH)


def use(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """For a moment, and on this thread alone."""
    before = _for_a_moment.set(_load(code))
    try:
        yield
    finally:
        _for_a_moment.reset(before)


def in_english() -> AbstractContextManager[None]:
    """For words that are bound for the terminal."""
    return speaking(ENGLISH)


def _in_use() -> NullTranslations:
    return _for_a_moment.get() or _catalogue


def figure(value: float, spec: str = ",") -> str:
    """A number with the language's own marks. A blank with a format, `{n:,}`, gets the same."""
    marks = {",": tr_as("between thousands", ","), ".": tr_as("decimal mark", ".")}
    return format(value, spec).translate(str.maketrans(marks))


class _Filler(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, int | float):
            return figure(value, format_spec)
        return format(value, format_spec)


def _filled(words: str, blanks: dict[str, object]) -> str:
    if _in_use() is _NO_CATALOGUE:
        return words.format_map(blanks)
    return _Filler().vformat(words, (), blanks)


def tr(message: str, /, **blanks: object) -> str:
    """Text that no catalogue knows, such as a player's own card, comes back as it is."""
    words = _in_use().gettext(message) if message else ""
    return _filled(words, blanks) if blanks else words


def trn(one: str, many: str, n: int, /, **blanks: object) -> str:
    """The wording that suits a count, which fills the blank `{n}`."""
    return _filled(_in_use().ngettext(one, many, n), {"n": n, **blanks})


def tr_as(sense: str, message: str, /) -> str:
    """For a word that means different things in different places, such as "Start"."""
    return _in_use().pgettext(sense, message)


def marked(message: str) -> str:
    return message


def all_of(items: Iterable[str]) -> str:
    return _list(items, marked("{most} and {last}"))


def one_of(items: Iterable[str]) -> str:
    return _list(items, marked("{most} or {last}"))


def _list(items: Iterable[str], ending: str) -> str:
    *most, last = items
    if not most:
        return last
    start = reduce(lambda first, second: tr("{first}, {second}", first=first, second=second), most)
    return tr(ending, most=start, last=last)


def sentence(message: str) -> str:
    """An error's message, which suits a terminal, as it is shown on a screen."""
    return message[:1].upper() + message[1:].rstrip(".") + "."


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def date_and_time(moment: datetime) -> str:
    # Imported late: it would add a tenth to the launch.
    from babel.dates import format_datetime

    return format_datetime(moment.astimezone(), tr("d MMM y, HH:mm"), locale=current())
