"""Keeps the translations in step with the template: `python -m tools.words.catalogues [CODE]`.

It adds new messages to each .po file, drops dead ones, compiles it, and lists what is wrong.
A CODE limits it to that language, and starts its catalogue if there is none.
"""

import io
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.engine.language import DOMAIN, ENGLISH, LOCALES, available
from tools.words.messages import TEMPLATE

_UNDATED = datetime(2026, 12, 30, tzinfo=UTC)
"""Git keeps the dates, and a changing one would change every compiled file."""


def source(code: str) -> Path:
    return LOCALES / code / "LC_MESSAGES" / f"{DOMAIN}.po"


def read(code: str) -> Catalog:
    with source(code).open("rb") as file:
        return read_po(file, locale=code)


def updated(code: str) -> Catalog:
    fresh = Catalog(code, project="Rumpus Room", version="1", fuzzy=False, header_comment="#")
    catalogue = read(code) if source(code).exists() else fresh
    with TEMPLATE.open("rb") as file:
        catalogue.update(read_po(file), no_fuzzy_matching=True, update_creation_date=False)
    catalogue.creation_date = catalogue.revision_date = _UNDATED
    return catalogue


def compiled(catalogue: Catalog) -> bytes:
    write_mo(written := io.BytesIO(), catalogue)
    return written.getvalue()


def write(catalogue: Catalog) -> None:
    path = source(str(catalogue.locale))
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, no_location=True)
    path.with_suffix(".mo").write_bytes(compiled(read(str(catalogue.locale))))


def _blanks(words: str) -> set[tuple[str, str | None, str | None]]:
    return {
        (name, spec, how) for _, name, spec, how in Formatter().parse(words) if name is not None
    }


def faults(catalogue: Catalog) -> Iterator[str]:
    """Messages that lack a translation, or whose blanks are not those of the English."""
    for message in catalogue:
        if not message.id:
            continue
        english = message.id if message.pluralizable else (message.id,)
        forms = message.string if message.pluralizable else (message.string,)
        allowed = set().union(*map(_blanks, english))
        # A singular may spell out its number, and a plural may add one.
        counted = {blank for blank in allowed if blank[0] == "n"} if message.pluralizable else set()
        try:
            if message.fuzzy or not all(forms):
                yield f"not translated: {english[0]!r}"
            elif any(not allowed - counted <= _blanks(form) <= allowed for form in forms):
                yield f"other blanks than the English: {english[0]!r}"
        except ValueError:
            yield f"a brace is not closed: {english[0]!r}"


def main(codes: list[str]) -> bool:
    failed = False
    for code in codes or [code for code in available() if code != ENGLISH]:
        write(catalogue := updated(code))
        for fault in faults(catalogue):
            failed = True
            print(f"{code}: {fault}")
    return failed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
