"""The puzzle for someone who goes over it by ear."""

from collections.abc import Iterator

from game.alphabok import narration
from game.alphabok.view import View
from game.engine.language import tr, trn
from game.ui.reading import Place, sentences


def spelled(text: str) -> str:
    return ", ".join(text.upper())


def standings(view: View) -> list[str]:
    rows = view.setup.open_rows
    made = sum(view.rows[row].is_word for row in rows)
    words = trn(
        "{made} of {n} row has a word.", "{made} of {n} rows have a word.", len(rows), made=made
    )
    return [words, sentences([narration.tiles_left(view.tiles_left), *_tray(view)])]


def places(view: View, current: int) -> Iterator[Place]:
    """The rows that can be changed, and then the tray."""
    for number in view.setup.open_rows:
        row = view.rows[number]
        words = [narration.explain_row(number, row), spelled(row.text) * (len(row.text) > 1)]
        yield Place(sentences(words), landmark=not row.is_word, here=number == current)
    yield Place(narration.tiles_left(view.tiles_left), landmark=True)
    yield from map(Place, _tray(view))


def _tray(view: View) -> list[str]:
    return [
        tr("{letter}: {count} left", letter=letter.upper(), count=count)
        for letter, count in view.tray.items()
        if count
    ]
