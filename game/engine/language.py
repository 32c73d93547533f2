"""Every word on the screen passes through here. Until `use` is called, all stay English.

Give `tr` a whole sentence with named blanks, so that a translator can reorder it. Never call it
while a module is imported: mark a constant with `marked`, and pass it to `tr` when it is shown.
"""

from collections.abc import Iterable
from datetime import datetime
from functools import reduce
from gettext import NullTranslations

_catalogue = NullTranslations()


def use(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def tr(message: str, /, **blanks: object) -> str:
    """Text that no catalogue knows, such as a player's own card, comes back as it is."""
    words = _catalogue.gettext(message) if message else ""
    return words.format_map(blanks) if blanks else words


def trn(one: str, many: str, n: int, /, **blanks: object) -> str:
    """The wording that suits a count, which fills the blank `{n}`."""
    return _catalogue.ngettext(one, many, n).format(n=n, **blanks)


def tr_as(sense: str, message: str, /) -> str:
    """For a word that means different things in different places, such as "Start"."""
    return _catalogue.pgettext(sense, message)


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

    locale = _catalogue.info().get("language", "en")
    return format_datetime(moment.astimezone(), tr("d MMM y, HH:mm"), locale=locale)
