"""The kiosk's TOML file. A key is one field here: its default, check, advice and example."""

import re
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from msgspec import Struct, field

from game.engine import language
from game.engine.errors import BadInput
from game.shell import catalog
from game.shell.kiosk import config_keys as takes
from game.shell.kiosk.config_hours import HOURS
from game.shell.kiosk.config_keys import Key, Section, Written, declared
from game.shell.kiosk.config_lines import quoted
from game.shell.kiosk.config_reader import read_config
from game.shell.kiosk.hours import Hours
from game.shell.kiosk.logo import read_logo

ARCADE = "arcade"
PIN_LENGTHS = range(4, 13)
PACES = {"relaxed": 0.7, "normal": 1.0, "brisk": 1.5, "swift": 2.5}
_POSITIONS = {"low": 0, "middle": 50, "high": 100}


def _exhibits() -> tuple[str, ...]:
    return (*catalog.names(), ARCADE)


def _exhibit(written: str) -> str | None:
    with suppress(BadInput):
        if (name := catalog.game_name(written)) in catalog.names():
            return name
    return ARCADE if written.lower() == ARCADE else None


def _some_of(
    written: Written, offered: Sequence[str], find: Callable[[str], str | None]
) -> tuple[str, ...]:
    names = takes.items(written.value)
    unknown = [name for name in names if not find(name)]
    if unknown or not names:
        fault = f"has {unknown[0][:40]}, which is not on offer" if unknown else "is empty"
        raise BadInput(f"{fault}; choose from {', '.join(offered)}")
    return tuple(dict.fromkeys(filter(None, map(find, names))))


def _games(written: Written) -> tuple[str, ...]:
    return tuple(game for game in _some_of(written, _exhibits(), _exhibit) if game != ARCADE)


def _tell_games(games: tuple[str, ...]) -> str:
    titles = ", ".join(catalog.listing(game).about.title for game in games)
    return f"It shows {titles} and the arcade." if games else "It shows only the arcade."


def _language(written: str) -> str | None:
    """From a code such as "de" or "de-AT", or a name such as "German" or "Deutsch"."""
    # Imported late: it would add a tenth to the launch.
    from babel import Locale

    for code in language.available():
        names = (code, Locale(code).english_name, Locale(code).display_name)
        if re.split("[-_]", written)[0].casefold() in (str(name).casefold() for name in names):
            return code
    return None


def _languages(written: Written) -> tuple[str, ...]:
    return _some_of(written, language.available(), _language)


def _pin(written: Written) -> str:
    pin = str(written.value).strip()
    if not (pin.isascii() and pin.isdigit() and len(pin) in PIN_LENGTHS):
        raise BadInput(f"must be {PIN_LENGTHS[0]} to {PIN_LENGTHS[-1]} digits, in quotes")
    return pin


def _placard(name: str) -> Key:
    about = f"For {'the arcade' if name == ARCADE else catalog.listing(name).about.title}."
    return Key(takes.text(600), about, '"Our copy was given by a local family."', is_default=False)


def _placard_key(written: str) -> tuple[Hashable, Key] | None:
    return (name, _placard(name)) if (name := _exhibit(written)) else None


def _aid(about: str, told: str) -> Key:
    return Key(takes.switch, about, "false", lambda on: told if on else "")


class Access(Struct, frozen=True):
    """What the Access button starts from, for each visitor."""

    large_text: Annotated[bool, _aid("Bigger words: true or false.", "large text")] = False
    reduced_motion: Annotated[
        bool, _aid("Pieces appear in place instead of flying.", "reduced motion")
    ] = False
    steady_hand: Annotated[bool, _aid("Help with aiming the ray gun.", "the steady hand")] = False
    low_reach: Annotated[
        bool, _aid("Every control in the lower part of the screen.", "low reach")
    ] = False
    pace: Annotated[
        float,
        Key(
            takes.choice(PACES),
            'How fast things move: "relaxed", "normal", "brisk" or "swift".',
            '"normal"',
            lambda pace: next(f"a {name} pace" for name in PACES if PACES[name] == pace),
        ),
    ] = 1.0
    high_contrast: Annotated[bool, _aid("Plain backdrops and bold inks.", "high contrast")] = False
    read_aloud: Annotated[bool, _aid("Cards, prompts and results are spoken.", "reading aloud")] = (
        False
    )


class KioskConfig(Struct, frozen=True):
    games: Annotated[
        tuple[str, ...],
        Key(
            _games,
            'The games on show. The arcade is always there; ["arcade"] shows it alone.',
            f"[{', '.join(map(quoted, catalog.names()))}]",
            _tell_games,
        ),
    ] = field(default_factory=catalog.names)
    idle_seconds: Annotated[
        float,
        Key(
            takes.number(1, 86400, "seconds"),
            "Seconds without a touch before the kiosk asks whether anyone is still there.",
            "60",
            "After {:g} s without a touch, it asks whether anyone is still there.".format,
        ),
    ] = 60
    volume: Annotated[
        int,
        Key(takes.percent, "Loudness, from 0 (silent) to 100.", "60", "The volume is {}%.".format),
    ] = 60
    pin: Annotated[
        str | None,
        Key(
            _pin,
            "The staff PIN: 4 to 12 digits of your own choice, in quotes. Without one, a new PIN "
            "is made up at each start and written to kiosk.log.",
            '"4812"',
            lambda pin: (
                f"The staff PIN is the one in the file, of {len(pin)} digits."
                if pin
                else "No PIN is set, so one is made up at each start and written to kiosk.log."
            ),
            is_default=False,
        ),
    ] = None
    minutes: Annotated[
        float,
        Key(
            takes.number(1, 30, "minutes"),
            "About how many minutes a game should last, from 1 to 30.",
            "3",
            "A game lasts about {:g} min.".format,
        ),
    ] = 3
    title: Annotated[
        str,
        Key(
            takes.text(60),
            "Your own title, of up to 60 characters.",
            '"Games of the Past"',
            lambda title: title and f"Its title is {quoted(title)}.",
            is_default=False,
        ),
    ] = ""
    logo: Annotated[
        Path | None,
        Key(
            read_logo,
            "Your logo: a PNG, JPEG or SVG picture in the same folder as this file. For another "
            "folder, write the path with / and not \\.",
            '"logo.png"',
            lambda logo: f"Its logo is {logo}." if logo else "",
            is_default=False,
        ),
    ] = None
    credit: Annotated[
        str,
        Key(
            takes.text(120),
            "A credit line, of up to 120 characters.",
            '"With thanks to the Friends of the Museum"',
            lambda credit: credit and f"Its credit line is {quoted(credit)}.",
            is_default=False,
        ),
    ] = ""
    placards: Annotated[
        dict[str, str],
        Section(
            "Your own placard texts, of up to 600 characters each. For a text of several lines, "
            'put three quotes (""") before and after it.',
            lambda: {name: _placard(name) for name in _exhibits()},
            lambda texts: {name: text for name, text in texts.items() if text},
            lambda texts: f"It has your own placard for {', '.join(texts)}." if texts else "",
            _placard_key,
        ),
    ] = field(default_factory=dict)
    hours: Annotated[Hours, HOURS] = field(default_factory=Hours)
    silent_attract: Annotated[
        bool,
        Key(
            takes.switch,
            "Whether to keep quiet until a visitor touches the screen: true or false.",
            "false",
            lambda silent: f"While nobody is playing, it {'is silent' if silent else 'has sound'}.",
        ),
    ] = False
    music: Annotated[
        int,
        Key(
            takes.percent,
            "How loud the music is beside the other sounds, from 0 (none) to 100.",
            "0",
            lambda music: f"Music plays at {music}% of the volume." if music else "No music plays.",
        ),
    ] = 0
    screen_position: Annotated[
        int,
        Key(
            takes.choice(_POSITIONS, takes.percent, ", or a number from 0 to 100"),
            'Where the game sits on an upright screen: "low", "middle", "high", or a number from '
            "0 (lowest) to 100 (highest).",
            '"middle"',
            "On an upright screen, the game sits {}% of the way up.".format,
        ),
    ] = 50
    languages: Annotated[
        tuple[str, ...],
        Key(
            _languages,
            "The languages that a visitor can choose. The kiosk starts in the first. Without this "
            "line it offers all of them, and starts in the computer's own.",
            f"[{', '.join(map(quoted, language.available()))}]",
            lambda codes: (
                f"It offers {', '.join(map(language.own_name, codes or language.available()))}."
            ),
            is_default=False,
        ),
    ] = ()
    access: Annotated[
        Access,
        Section(
            "What each visitor starts with. The Access button changes these for one visit.",
            lambda: declared(Access),
            lambda values: Access(**values),
            lambda access: f"Each visitor starts with {', '.join(takes.told(access))}.",
        ),
    ] = field(default_factory=Access)


def load_config(path: Path) -> KioskConfig:
    return KioskConfig(**read_config(path, declared(KioskConfig)))
