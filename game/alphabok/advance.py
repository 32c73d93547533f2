"""The view after each event, so that a screen needs no state of its own."""

from msgspec.structs import replace

from game.alphabok.events import Learned, Pinned, RowChanged, Won
from game.alphabok.state import State
from game.alphabok.view import View, look_at
from game.engine.rules import Event


def advance(view: View, event: Event) -> View:
    if isinstance(event, Won):
        return replace(view, finished=True)
    texts, verdicts = list(view.texts), [row.verdict for row in view.rows]
    pins, own_words = {n for n, row in enumerate(view.rows) if row.pinned}, view.own_words
    match event:
        case RowChanged(row, after=text, verdict=verdict):
            texts[row], verdicts[row] = text, verdict
            pins.discard(row)
        case Pinned(row):
            pins ^= {row}
        case Learned(words):
            own_words |= words
        case _:
            return view
    state = State(view.setup, tuple(texts), tuple(verdicts), own_words, frozenset(pins))
    return replace(look_at(state), finished=False)
