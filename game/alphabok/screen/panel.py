"""The panel's sprites, apart from the loose tiles."""

from collections.abc import Iterator

from game.alphabok import narration
from game.alphabok.screen import cards, layout
from game.alphabok.screen.actions import Actions
from game.alphabok.screen.layout import Layout
from game.alphabok.screen.tray import Tray
from game.alphabok.view import View
from game.engine.language import tr
from game.ui.board import Layer, Sprite
from game.ui.canvas import Face
from game.ui.geometry import Box


def sprites(view: View, grid: Layout, actions: Actions, tray: Tray) -> Iterator[Sprite]:
    def lay(name: str, face: Face, box: Box) -> Sprite:
        return Sprite.filling(name, face, grid.on_panel(box), Layer.PLACES)

    made = sum(view.rows[row].is_word for row in grid.open_rows)
    figures = cards.Figures(made, len(grid.open_rows), max(0, view.tiles_left))
    yield lay("figures", figures, layout.FIGURES)
    earned = actions.credit(view)
    standing = cards.Standing(earned.rank, min(view.placed, earned.loose), *earned[:2])
    yield lay("rank", standing, layout.BADGE if grid.shelf else layout.RANK).explained(
        earned.rank.label, tr("Your rank is by the most tiles that you have had in words at once.")
    )
    if grid.shelf:
        yield lay("meaning", _meaning(view, actions.editor.caret.row), layout.MEANING)
    else:
        left = max(0, view.vowels_left), max(0, view.consonants_left)
        scales, room = cards.Scales(*left, view.balance, view.usual_vowel_share), layout.BALANCE
        if tray.can_switch and actions.playing:
            room = room._replace(w=layout.RACK_SWITCH.x - room.x - 12)
        yield lay("scales", scales, room)
    yield lay("owl", cards.OwlCard(*actions.owl_says(view)), layout.CARD)


def _meaning(view: View, current: int) -> cards.MeaningCard:
    """Of the word at the caret or, while that is being made, of the nearest word above it."""
    rows = (view.rows[current - back] for back in range(len(view.rows)))
    word = next((row.text for row in rows if row.is_word and not row.fixed), "")
    return cards.MeaningCard(word, narration.meaning(word))
