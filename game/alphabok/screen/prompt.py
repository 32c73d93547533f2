"""What the bar says and offers while a person is at the puzzle."""

from collections.abc import Callable
from functools import partial

from game.alphabok import definitions, narration
from game.alphabok.screen.actions import Actions
from game.alphabok.screen.tray import Tray
from game.engine.language import tr
from game.ui.bar import Button, Prompt


def lining_up(tray: Tray) -> Prompt:
    return Prompt(
        tr("Pick tiles in the order you want them."),
        Button("lined up", tr("Done"), tray.toggle_line, "check"),
        tr("They stay on the rack, so you can try out a word."),
        [Button("sort", tr("A to Z"), tray.sort)],
    )


def solving(
    actions: Actions, controls: str, meanings: Callable[[], object], defines: bool, stuck: bool
) -> Prompt:
    """If it `defines`, a word's meaning takes the place of the `controls`."""
    hints, row = actions.hints, actions.editor.row
    if hints.searching:
        cancel = Button("cancel", tr("Cancel"), actions.dismiss, "close")
        return Prompt(tr("Looking…"), cancel, controls)
    if hints.move:
        take = partial(actions.take, hints.move)
        return Prompt(
            tr("The hint is pencilled in."),
            Button("use hint", tr("Use it"), take, "check", decides=True),
            tr("Use it, or lay it yourself."),
            [Button("put away", tr("Put away"), actions.dismiss)],
        )
    others = [Button("meanings", tr("Meanings"), meanings, "book")]
    if actions.can_count:
        others.insert(0, Button("count it", tr("Count it"), actions.offer_to_count, "plus"))
    detail = controls
    if hints.promises_more():
        detail = tr("The next hint tells you more.")
    elif defines and row.is_word:
        detail = definitions.define(row.text) or controls
    hint = Button("hint", tr("Hint"), partial(actions.ask, hints.next_kind), "hint", decides=True)
    text = actions.refusal or narration.explain_row(actions.editor.caret.row, row)
    return Prompt(text, hint, detail, others, urgent=stuck)
