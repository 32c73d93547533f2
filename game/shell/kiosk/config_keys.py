"""What a key of the kiosk's config is, and the kinds of value that keys take."""

import re
import unicodedata
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, get_type_hints

from game.engine.errors import BadInput
from game.shell.kiosk.config_lines import SWITCHES, quoted


class Written(NamedTuple):
    value: object
    folder: Path
    """The config's own."""


Reader = Callable[[Written], Any]
"""Raises BadInput with words that follow the key's name, as in "must be true or false"."""


class Key(NamedTuple):
    read: Reader
    about: str
    example: str
    tell: Callable[[Any], str] = lambda _: ""
    """What `--check` says of a value."""
    is_default: bool = True
    """Whether the example changes nothing. If it does, `--example` prints it as a comment."""


class Section(NamedTuple):
    about: str
    keys: Callable[[], Mapping[str, Key]]
    gather: Callable[[dict[Any, Any]], object]
    """Makes the section's value from those of its keys."""
    tell: Callable[[Any], str]
    other_key: Callable[[str], tuple[Hashable, Key] | None] = lambda _: None
    """For names beyond `keys`: what the value is gathered under, and how it is read."""
    shorthand: str = ""
    """The key that is meant when the section's own name is given a value."""

    def find(self, name: str) -> tuple[Hashable, Key] | None:
        keys = self.keys()
        return self.other_key(name) or ((name, keys[name]) if name in keys else None)


def declared(struct: type) -> dict[str, Any]:
    """The Key or Section with which each field is annotated."""
    hints = get_type_hints(struct, include_extras=True)
    return {name: hint.__metadata__[0] for name, hint in hints.items()}


def told(settings: object) -> list[str]:
    """In plain words, what each field does."""
    said = (key.tell(getattr(settings, name)) for name, key in declared(type(settings)).items())
    return [words for words in said if words]


def number(least: int, most: int, unit: str) -> Reader:
    def read(written: Written) -> float:
        with suppress(ValueError):
            if least <= (value := float(str(written.value))) <= most:
                return value
        raise BadInput(f"must be a number of {unit} from {least} to {most}")

    return read


def percent(written: Written) -> int:
    text = str(written.value).strip()
    value: float = number(0, 100, "per cent")(written._replace(value=text.removesuffix("%")))
    # Nobody means half of one per cent by 0.5.
    return round(value * 100 if value <= 1 and "." in text and "%" not in text else value)


def switch(written: Written) -> bool:
    word = str(written.value).strip().lower()
    if word not in SWITCHES:
        raise BadInput("must be true or false")
    return SWITCHES[word]


def choice(
    choices: Mapping[str, float], otherwise: Reader | None = None, or_else: str = ""
) -> Reader:
    def read(written: Written) -> object:
        if (word := str(written.value).strip().lower()) in choices:
            return choices[word]
        if otherwise:
            with suppress(BadInput):
                return otherwise(written)
        raise BadInput(f"must be one of {', '.join(map(quoted, choices))}{or_else}")

    return read


def text(limit: int) -> Reader:
    """Words for the screen, which wraps them itself."""

    def read(written: Written) -> str:
        if not isinstance(written.value, str):
            raise BadInput("must be text in quotes")
        words = " ".join(unicodedata.normalize("NFC", written.value).split())
        if any(unicodedata.category(letter) == "Cc" for letter in words):
            raise BadInput("holds a character that cannot be shown; type a backslash as \\\\")
        if len(words) > limit:
            raise BadInput(f"has {len(words)} characters, and there is room for {limit}")
        return words

    return read


def items(value: object) -> list[str]:
    """A list, or one text with commas or semicolons between."""
    listed = value if isinstance(value, list) else [value]
    parts = (part.strip() for each in listed for part in re.split("[,;]", str(each)))
    return [part for part in parts if part]
