"""The commented config that `rumpus kiosk --example` prints."""

from collections.abc import Iterator, Mapping
from textwrap import fill

from game.shell.kiosk.config import KioskConfig
from game.shell.kiosk.config_keys import Key, Section, declared

_OPENING = """\
# Settings for a Rumpus Room kiosk. Edit them in a plain text editor, such as Notepad.
# A line that begins with # does nothing. To use a setting shown that way, delete its #.
# To check your changes:  rumpus kiosk --check --config kiosk.toml
# To start the kiosk:     rumpus kiosk --config kiosk.toml"""


def example() -> str:
    keys = declared(KioskConfig)
    paragraphs = [_OPENING, *_paragraphs(keys)]
    for name, section in keys.items():
        if isinstance(section, Section):
            paragraphs += [f"\n[{name}]\n{_note(section.about)}", *_paragraphs(section.keys())]
    return "\n\n".join(paragraphs)


def _paragraphs(keys: Mapping[str, Key | Section]) -> Iterator[str]:
    for name, key in keys.items():
        if isinstance(key, Key):
            yield f"{_note(key.about)}\n{'' if key.is_default else '# '}{name} = {key.example}"


def _note(text: str) -> str:
    return fill(text, 88, initial_indent="# ", subsequent_indent="# ")
