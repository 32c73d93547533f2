"""What the owl and the bar tell the player."""

from game.alphabok.hints import asked_for
from game.alphabok.view import Row, View
from game.engine.language import all_of, marked, one_of, tr, trn
from game.ui.coach import Lesson
from game.ui.intents import Device
from game.ui.key_names import tr_keys

_CONTROLS = {
    Device.MOUSE: marked("Click a row and type, or click or drag the loose tiles."),
    Device.TOUCH: marked("Tap a row, then tap the loose tiles. They can be dragged too."),
    Device.KEYBOARD: marked(
        "{confirm_key}: next row  ·  Ctrl+{erase_key}: clear  ·  1: hint  ·  {next_key}: buttons"
    ),
    Device.GAMEPAD: marked(
        "{confirm_button}: place  ·  {inspect_button}: erase  ·  {shoulders}: row  ·  "
        "{peek_button}: move the caret"
    ),
}
_HOW_TO_PLACE = {
    Device.MOUSE: marked("Type it, or click its tiles."),
    Device.TOUCH: marked("Tap its tiles."),
    Device.KEYBOARD: marked("Just type it."),
    Device.GAMEPAD: marked("Pick its tiles with {confirm_button}."),
}
_HOW_TO_GO_ON = {
    Device.MOUSE: marked("Click another row."),
    Device.TOUCH: marked("Tap another row."),
    Device.KEYBOARD: marked("Press {confirm_key} for the next row."),
    Device.GAMEPAD: marked("Go to the next row with {shoulders}."),
}
_MOST_NAMED = 8


def controls(device: Device, on_board: bool) -> str:
    if device is Device.GAMEPAD and on_board:
        return tr_keys(
            "Move the caret with {pad}  ·  {inspect_button}: erase  ·  "
            "{confirm_button}: back to the tiles"
        )
    return tr_keys(_CONTROLS[device], typing=True)


def run_out(view: View, letter: str) -> str:
    name, holders = letter.upper(), view.holders(letter)
    if not holders and view.short_game:
        return tr("This puzzle has no loose {letter}.", letter=name)
    if not holders:
        return tr("No {letter} is left: the Key Phrase has taken the last.", letter=name)
    if len(holders) > _MOST_NAMED:
        return tr("No {letter} is left. Take one from any of the gold rows.", letter=name)
    rows = one_of(str(row + 1) for row in holders)
    return tr("No {letter} is left. Take one from row {rows}.", letter=name, rows=rows)


def remark(view: View) -> str:
    """A thought on the board as a whole."""
    if view.all_words:
        return trn(
            "Every row has a word, with {n} tile left. Lengthen some words, or rebuild a few.",
            "Every row has a word, with {n} tiles left. Lengthen some words, or rebuild a few.",
            view.tiles_left,
        )
    if not view.tiles_left:
        return trn(
            "No tile is left, but {n} row must still become a word.",
            "No tile is left, but {n} rows must still become a word.",
            len(view.rows) - view.words_made,
        )
    if view.short_game and not view.placed:
        return trn(
            "Each circled letter starts a word. Finish every open row, using the {n} loose tile.",
            "Each circled letter starts a word. Finish every open row, using all {n} loose tiles.",
            view.setup.loose,
        )
    if not view.words_made:
        return tr(
            "Each circled letter starts a word. Give every row a word, and use all {tiles} tiles.",
            tiles=view.setup.numbers.total,
        )
    return " ".join(filter(None, (_pace(view), _letters_to_favour(view))))


def _letters_to_favour(view: View) -> str:
    if awkward := [letter.upper() for letter in asked_for(view)]:
        return tr("Find a home for {letters} early.", letters=all_of(awkward))
    if view.balance == "vowel-heavy":
        return tr("Try words rich in vowels.")
    return "" if view.balance == "even" else tr("Try words rich in consonants.")


def _pace(view: View) -> str:
    open_rows = [row for row in view.rows if not row.is_word]
    length = (view.tiles_left + sum(len(row.text) for row in open_rows)) / len(open_rows)
    if length > 10:
        return tr("Many tiles are left for the open rows, so lengthen other words too.")
    if len(open_rows) == 1:
        return tr("One row to go. Can it take every tile, or must another word change?")
    return tr("Words of about {length} letters would use every tile.", length=max(2, round(length)))


def on_decision(view: View, row: Row, device: Device) -> Lesson:
    """The next thing for a newcomer to do, which is said as often as it applies."""
    return Lesson(None, " ".join(_next_step(view, row, device)))


def _next_step(view: View, row: Row, device: Device) -> list[str]:
    if view.all_words:
        return [
            trn(
                "All words, but {n} tile to go!", "All words, but {n} tiles to go!", view.tiles_left
            ),
            tr("Erase a word and try another. The hint “Rows to rebuild” shows where."),
        ]
    match row.status:
        case "empty" if view.setup.on_a_visit and view.tiles_left == view.setup.loose:
            goal = trn(
                "Make a word in every row, using the {n} tile.",
                "Make a word in every row, using all {n} tiles.",
                view.tiles_left,
            )
            start = tr("Think of one that starts with {letter}.", letter=row.key.upper())
            return [goal, start, tr_keys(_HOW_TO_PLACE[device])]
        case "empty":
            goal = tr(
                "Think of a word that starts with the circled {letter}.", letter=row.key.upper()
            )
            return [goal, tr_keys(_HOW_TO_PLACE[device]), tr("Stuck? Try a hint below.")]
        case "unfinished":
            return [tr("Keep going: a tick appears when the row is a word. Use every tile to win.")]
        case "unknown":
            return [
                tr("The cross means that no word starts like this. Erase a letter and try another.")
            ]
        case "repeat":
            return [tr("Each word may be used only once. Add a letter, or try another word.")]
    tick = tr("The tick means that this row is a word.")
    return [tick, tr_keys(_HOW_TO_GO_ON[device], typing=True), tr("Use every tile!")]


def about_mark(row: Row) -> str:
    if row.pinned:
        return tr("Press to take the pin out.")
    if row.is_word:
        return tr("Press to pin it, so that hints leave it alone.")
    return tr("A tick appears here when the row is a word.")
