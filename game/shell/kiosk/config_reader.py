"""Finds every mistake in a config, and says how to mend each in plain words."""

from collections.abc import Hashable, Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from game.engine.errors import BadInput
from game.engine.files import blaming, read_text
from game.shell.kiosk.config_keys import Key, Section, Written
from game.shell.kiosk.config_lines import BACKSLASHES, CURLY_QUOTES, Reading, Statement, statements

Name = tuple[str, ...]
"""A key, after its section if it has one."""
_MOST_MISTAKES = 20
_AT_THE_TOP = "at the top, above the first heading in square brackets"


class BadConfig(BadInput):
    def __init__(self, mistakes: list[str]) -> None:
        more = f" (and {len(mistakes) - 1} more; --check lists them)" if mistakes[1:] else ""
        super().__init__(mistakes[0] + more)
        self.mistakes = mistakes


def read_config(path: Path, keys: Mapping[str, Key | Section]) -> dict[str, Any]:
    """The value of each key and section that the file gives."""
    reader, mistakes = _Reader(path.absolute().parent, keys), []
    for statement in statements(_plain_text(path)):
        try:
            reader.take(statement)
        except BadInput as mistake:
            mistakes.append(f"{path}, line {statement.line}: {mistake}")
            if len(mistakes) == _MOST_MISTAKES:
                break
    if mistakes:
        raise BadConfig(mistakes)
    return reader.values()


def _plain_text(path: Path) -> str:
    with blaming(path):
        try:
            text = read_text(path)
        except UnicodeDecodeError as problem:
            line = problem.object.count(b"\n", 0, problem.start) + 1
            raise BadInput(
                f"line {line} is not plain UTF-8 text. In a text editor such as Notepad, "
                "choose Save As, and UTF-8 as the encoding"
            ) from problem
        if text.startswith("{\\rtf") or "\0" in text:
            raise BadInput("this is not plain text. Save it again as plain text, in UTF-8")
        return text


class _Reader:
    def __init__(self, folder: Path, declared: Mapping[str, Key | Section]) -> None:
        self._folder = folder
        self._keys = {name: key for name, key in declared.items() if isinstance(key, Key)}
        self._sections = {name: key for name, key in declared.items() if isinstance(key, Section)}
        self._heading: Name | None = ()
        self._lines: dict[tuple[str, Hashable], int] = {}
        self._values: dict[str, dict[Any, Any]] = {}

    def values(self) -> dict[str, Any]:
        given = self._values.keys() & self._sections.keys()
        gathered = {name: self._sections[name].gather(self._values[name]) for name in given}
        return self._values.get("", {}) | gathered

    def take(self, statement: Statement) -> None:
        readings = statement.readings()
        if statement.is_heading:
            # Under a heading that is not understood, every key would seem misplaced.
            self._heading = None
        if not readings:
            raise BadInput(
                f"`{statement.text.splitlines()[0][:40]}` is not understood. A setting is written "
                "like volume = 60, and a note must begin with #"
            )
        if statement.is_heading:
            self._enter(readings[0])
        elif self._heading is not None:
            self._assign(self._heading, readings, statement.line)

    def _enter(self, reading: Reading) -> None:
        heading, _ = next(_flattened(reading.table), ((), None))
        if heading and ".".join(heading) not in self._sections:
            name = ".".join(heading)[:40]
            advice = f"The headings are {', '.join(f'[{each}]' for each in self._sections)}"
            if close := get_close_matches(name, self._sections, 1):
                self._heading, advice = (close[0],), f"Did you mean [{close[0]}]?"
            elif key := self._keys.get(name):
                advice = f"Put a line like {name} = {key.example} {_AT_THE_TOP}"
            raise BadInput(f"there is no heading [{name}]. {advice}")
        self._heading = heading
        if reading.mend:
            raise BadInput(reading.mend)

    def _assign(self, heading: Name, readings: list[Reading], line: int) -> None:
        """Of several guesses at a broken line, offer the first that its key would accept."""
        for reading in readings:
            try:
                found = [
                    self._read(heading + name, value)
                    for name, value in _flattened(reading.table)
                    if value != {} or ".".join(name) not in ("", *self._sections)
                ]
            except BadInput as problem:
                if reading is not readings[-1]:
                    continue
                if reading.mend.startswith((BACKSLASHES, CURLY_QUOTES)):
                    raise BadInput(f"{reading.mend.partition('.')[0]}. Also, {problem}") from None
                raise
            for section, name, identity, value in found:
                if (first := self._lines.get((section, identity))) is not None:
                    raise BadInput(f"`{name}` is given twice, first on line {first}. Delete one")
                self._lines[section, identity] = line
                self._values.setdefault(section, {})[identity] = value
            if reading.mend:
                raise BadInput(reading.mend)
            return

    def _read(self, full_name: Name, value: object) -> tuple[str, str, Hashable, object]:
        if len(full_name) > 1 and full_name[0] in self._sections:
            section, name = full_name[0], ".".join(full_name[1:])
            found = self._sections[section].find(name)
        elif (name := ".".join(full_name)) in self._sections:
            section = name
            found = self._sections[name].find(self._sections[name].shorthand)
        else:
            section, found = "", (name, self._keys[name]) if name in self._keys else None
        if found is None:
            raise BadInput(self._where_it_belongs(name[:40], section))
        identity, key = found
        try:
            return section, name, identity, key.read(Written(value, self._folder))
        except BadInput as problem:
            raise BadInput(f"`{name}` {problem}. For example: {name} = {key.example}") from problem

    def _where_it_belongs(self, name: str, section: str) -> str:
        if name in self._sections and not self._sections[name].shorthand:
            return f"`{name}` is a heading. Write [{name}], with its settings on the lines below"
        homes = dict.fromkeys(self._keys, "")
        for title, each in self._sections.items():
            homes |= dict.fromkeys([*each.keys(), *([name] if each.find(name) else [])], title)
            homes |= {title: ""} if each.shorthand else {}
        neighbours = [each for each, home in homes.items() if home == section]
        close = get_close_matches(name, homes, 1) or [e for e in neighbours if e.startswith(name)]
        if not close:
            return f"there is no setting `{name}`. Here you can set {', '.join(neighbours)}"
        meant = close[0]
        place = f"under the heading [{homes[meant]}]" if homes[meant] else _AT_THE_TOP
        if meant == name:
            return f"`{name}` is in the wrong place. It belongs {place}"
        moved = "" if homes[meant] == section else f" That belongs {place}"
        return f"there is no setting `{name}`. Did you mean `{meant}`?{moved}"


def _flattened(table: dict[str, object], above: Name = ()) -> Iterator[tuple[Name, object]]:
    """Keys in any letter case, with hyphens or underscores, under a [kiosk] title or not."""
    for written, value in table.items():
        key = written.lower().replace("-", "_").replace(" ", "_")
        name = above if key == "kiosk" and isinstance(value, dict) else (*above, key)
        if isinstance(value, dict) and value and len(above) < 3:
            yield from _flattened(value, name)
        else:
            yield name, value
