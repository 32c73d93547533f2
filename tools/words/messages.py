"""Collects every text that a translator needs: `python -m tools.words.messages`.

It writes assets/locale/rumpus.pot, and a test fails while that is out of date.
"""

import ast
import io
import tomllib
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from game.engine.files import ASSETS

TEMPLATE = ASSETS / "locale" / "rumpus.pot"

_SOURCE = Path(__file__).parents[2] / "game"
_TEXT_ARGUMENTS = {"tr": 1, "tr_keys": 1, "marked": 1, "trn": 2, "tr_as": 2}
_SHOWN_KEYS = {
    "about.toml": {
        *("tagline", "players", "origin", "captions", "label", "detail", "controls.title", "rows"),
        *("kiosk_label", "kiosk_invitation", "placard", "house_rules", "stays_english"),
    },
    "rulebook.toml": {"title", "intro", "text"},
    "board.toml": {"name", "vehicle", "plan", "character"},
    "course.toml": {"runners", "spaces.name"},
    "cards.toml": {"title", "text", "story"},
    "gun.toml": {"name"},
    "ranges/*.toml": {"name"},
    "levels/*/*.toml": {"name", "hint"},
}


def _texts(value: object, wanted: set[str], keys: tuple[str, ...] = ()) -> Iterator[str]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _texts(inner, wanted, (*keys, key))
    elif isinstance(value, list):
        for inner in value:
            yield from _texts(inner, wanted, keys)
    elif isinstance(value, str) and value and wanted & {keys[-1], ".".join(keys[-2:])}:
        yield value


def _calls(source: Path) -> Iterator[tuple[str, list[str]]]:
    """Babel's own reader misses a call inside an f-string before Python 3.12."""
    nodes = ast.walk(ast.parse(source.read_text("utf-8")))
    calls = (
        node for node in nodes if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
    )
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        texts = call.args[: _TEXT_ARGUMENTS.get(call.func.id, 0)]
        if any(isinstance(text, ast.JoinedStr | ast.BinOp) for text in texts):
            raise ValueError(f"{source}, line {call.lineno}: a text to translate is glued together")
        if texts and all(isinstance(text, ast.Constant) for text in texts):
            yield call.func.id, [text.value for text in texts]


def collect() -> Catalog:
    catalogue = Catalog(
        project="Rumpus Room", header_comment="# Written by tools/words/messages.py."
    )
    for source in sorted(_SOURCE.rglob("*.py")):
        where = [(source.relative_to(_SOURCE.parent).as_posix(), 0)]
        for function, texts in _calls(source):
            message = tuple(texts) if function == "trn" else texts[-1]
            catalogue.add(
                message, locations=where, context=texts[0] if function == "tr_as" else None
            )
    for name, wanted in _SHOWN_KEYS.items():
        for path in sorted(ASSETS.glob(f"*/{name}")):
            for text in _texts(tomllib.loads(path.read_text("utf-8")), wanted):
                catalogue.add(text, locations=[(path.relative_to(ASSETS.parent).as_posix(), 0)])
    return catalogue


def template() -> str:
    written = io.BytesIO()
    write_po(written, collect(), width=100, omit_header=True, include_lineno=False)
    return written.getvalue().decode()


if __name__ == "__main__":
    TEMPLATE.parent.mkdir(exist_ok=True)
    TEMPLATE.write_text(template(), encoding="utf-8")
