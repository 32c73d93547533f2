"""TOML read a statement at a time, so that each value has a line and one slip hides no other."""

import json
import re
import tomllib
from collections.abc import Iterator
from configparser import ConfigParser
from contextlib import suppress
from typing import NamedTuple

_TOKEN = re.compile(
    r'"""(?:\\.|.)*?(?:"{3,5}|\Z)'
    r"|'''.*?(?:'{3,5}|\Z)"
    r'|"(?:\\[^\n]|[^"\n])*"?'
    r"|'[^'\n]*'?"
    r"|#[^\n]*|[][\n]",
    re.DOTALL,
)
_NEW_KEY = re.compile(r"[ \t]*(?:[a-zA-Z][\w -]*[=:]|\[[a-zA-Z]+\])")
_CURLY = "“”„‟‘’‚«»″"
_QUOTES = f"\"'{_CURLY}"
SWITCHES = ConfigParser.BOOLEAN_STATES
"""True, yes, on and 1, and their opposites."""
CURLY_QUOTES = "the quotes are curly, and must be straight"
BACKSLASHES = "a file's path is written with / in place of each backslash"


class Reading(NamedTuple):
    """What a statement says, or would say once mended."""

    table: dict[str, object]
    mend: str = ""


class Statement(NamedTuple):
    line: int
    text: str

    @property
    def is_heading(self) -> bool:
        return self.text.startswith("[")

    def readings(self) -> list[Reading]:
        """The one reading of sound TOML; otherwise guesses at what was meant, likeliest first."""
        if (table := _parsed(self.text)) is not None:
            return [Reading(table)]
        guesses = _mended_heading(self.text) if self.is_heading else _mended_key(self.text)
        return [
            Reading(table, f"{why}. Write: {_shortened(text)}")
            for why, text in guesses
            if (table := _parsed(text))
        ]


def statements(text: str) -> Iterator[Statement]:
    text = re.sub(r"\r\n?", "\n", text) + "\n"
    start, depth, line = 0, 0, 1
    for token in _TOKEN.finditer(text):
        depth += {"[": 1, "]": -1}.get(token[0], 0)
        ends = token[0] == "\n" and (
            depth <= 0 or text[start] == "[" or _NEW_KEY.match(text, token.end())
        )
        if ends or token.end() == len(text):
            written = text[start : token.end()]
            if written.strip() and not written.lstrip().startswith("#"):
                yield Statement(line, written.strip())
            start, depth, line = token.end(), 0, line + written.count("\n")


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _parsed(text: str) -> dict[str, object] | None:
    with suppress(ValueError, RecursionError):
        return tomllib.loads(text)
    return None


def _shortened(text: str) -> str:
    return text if len(text) <= 120 else f"{text[:80]} ... {text[-30:]}"


def _mended_heading(text: str) -> Iterator[tuple[str, str]]:
    if name := re.match(r"\[+\s*(\w[\w ]*)", text):
        why = "a heading is one word in square brackets, on a line of its own"
        yield why, f"[{name[1].strip().replace(' ', '_')}]"


def _mended_key(text: str) -> Iterator[tuple[str, str]]:
    parts = re.fullmatch(r"(\w[^=:\n]{0,60})([=:])(.*)", text, re.DOTALL)
    if not parts:
        return
    key = re.sub(r"\s*[-–—]\s*", "-", parts[1].strip())
    key = quoted(key) if re.search("[,&]| and ", key) else "_".join(key.split())
    # A # inside quotes is part of the text.
    value = re.sub(f"\\s#[^{_QUOTES}]*$", "", parts[3]).strip()
    if parts[2] == ":":
        slip = "put = after the name, not a colon"
    elif key != parts[1].strip(" \t"):
        slip = "the name before the = cannot be written that way"
    else:
        slip = "the line holds an unusual kind of space; type it again"
    yield slip, f"{key} = {value}"
    for why, mended in _mended_value(key, value):
        yield why, f"{key} = {mended}"


def _mended_value(key: str, value: str) -> Iterator[tuple[str, str]]:
    if value.lower() in SWITCHES:
        yield "a switch is true or false, in small letters", json.dumps(SWITCHES[value.lower()])
    if number := re.fullmatch(r"(\d{0,9})(?:[.,](\d\d?))?\s*(%|[a-z]*)", value):
        plain = f"{int(number[1] or 0)}{'.' + number[2] if number[2] else ''}"
        if number[3] == "%" or (number[3] and number[3] in key.lower()):
            yield f"leave out `{number[3]}`", plain
        elif number[2] and not number[3]:
            yield "a fraction needs a dot, with a digit before it", plain
    if value.startswith("[") or re.search(f"[{_QUOTES}]\\s*,\\s*[{_QUOTES}]", value):
        items = re.split(f"[][,\\n{_QUOTES}]", re.sub("#.*", "", value))
        why = "a list goes in square brackets, with quotes round each item and commas between"
        listed = ", ".join(quoted(item.strip()) for item in items if item.strip())
        yield CURLY_QUOTES if set(value) & set(_CURLY) else why, f"[{listed}]"
    words = value.strip(_QUOTES).strip()
    if value.startswith(('"""', "'''")) and not value.endswith(value[:3]):
        why, words = f"this text opens with {value[:3]} and is never closed", words.split("\n")[0]
    elif "\\" in words and "." in words[-5:-1]:
        why, words = BACKSLASHES, re.sub(r"\\+", "/", words)
    elif set(value[:1] + value[-1:]) & set(_CURLY):
        why = CURLY_QUOTES
    elif value == words:
        why = "what follows the = needs quotes round it" if value else "nothing follows the ="
    elif value[0] != value[-1]:
        why = "the text must begin and end with a quote on this one line"
    else:
        why = "inside quotes, each quote or backslash needs a \\ before it"
    yield why, quoted(words)
