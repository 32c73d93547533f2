"""What the owl and the bar tell the player."""

from game.alphabok.narration import counted, in_a_list
from game.alphabok.view import Row, View
from game.ui.intents import Device

_CONTROLS = {
    Device.MOUSE: "Click a row and type, or click or drag the tiles in the tray.",
    Device.TOUCH: "Tap a row, then tap letters in the tray. Tiles can be dragged too.",
    Device.KEYBOARD: "Enter: next row  ·  Ctrl+Backspace: clear  ·  1 to 4: hints  ·  Tab: buttons",
    Device.GAMEPAD: "A: place  ·  X: erase  ·  Shoulders: change row  ·  Y: move the caret",
}
_HOW_TO_PLACE = {
    Device.MOUSE: "Type it, or click its letters in the tray.",
    Device.TOUCH: "Tap its letters in the tray.",
    Device.KEYBOARD: "Just type it.",
    Device.GAMEPAD: "Pick its letters in the tray with A.",
}
_HOW_TO_GO_ON = {
    Device.MOUSE: "Click another gold row.",
    Device.TOUCH: "Tap another gold row.",
    Device.KEYBOARD: "Press Enter for the next gold row.",
    Device.GAMEPAD: "The shoulder buttons take you to the next gold row.",
}
_AWKWARD = "jqxz"
_MOST_NAMED = 8


def controls(device: Device, on_board: bool) -> str:
    if device is Device.GAMEPAD and on_board:
        return "The pad moves the caret  ·  X: erase  ·  A: back to the tray"
    return _CONTROLS[device]


def headline(number: int, row: Row) -> str:
    name, text = f"Row {number + 1}", row.text.upper()
    if row.status == "empty":
        return f"{name}: make a word that starts with {text}."
    if row.is_word:
        return f"{name}: {text} is {'pinned' if row.pinned else 'a word'}."
    return f"{name}: {text} is {row.why[0].lower()}{row.why[1:]}."


def run_out(view: View, letter: str) -> str:
    name, holders = letter.upper(), view.holders(letter)
    if not holders:
        return f"No {name} is left: the Key Phrase has taken the last."
    if len(holders) > _MOST_NAMED:
        return f"No {name} is left. Take one from any of the gold rows."
    rows = in_a_list((str(row + 1) for row in holders), "or")
    return f"No {name} is left. Take one from row {rows}."


def remark(view: View) -> str:
    """A thought on the board as a whole."""
    tiles, open_rows = counted(view.tiles_left, "tile"), len(view.rows) - view.words_made
    if view.all_words:
        return f"Every row has a word, with {tiles} left. Lengthen some words, or rebuild a few."
    if not view.tiles_left:
        return f"The tray is empty, but {counted(open_rows, 'row')} must still become a word."
    if view.short_game:
        return f"Nearly done! Make a word in each gold row, and use up the last {tiles}."
    if not view.words_made:
        return "Each circled letter starts a word. Give every row a word, and use all 200 tiles."
    if awkward := [letter.upper() for letter in _AWKWARD if view.tray[letter]]:
        return f"{_pace(view)} Find a home for {in_a_list(awkward, 'and')} early."
    if view.balance != "even":
        return f"{_pace(view)} Try words rich in {view.balance.removesuffix('-heavy')}s."
    return _pace(view)


def _pace(view: View) -> str:
    open_rows = [row for row in view.rows if not row.is_word]
    length = (view.tiles_left + sum(len(row.text) for row in open_rows)) / len(open_rows)
    if length > 10:
        return "Many tiles are left for the open rows, so lengthen other words too."
    return f"Words of about {max(2, round(length))} letters would empty the tray."


def lesson(view: View, row: Row, device: Device) -> str:
    """The next thing for a newcomer to learn."""
    if view.all_words:
        return (
            f"All words, but {counted(view.tiles_left, 'tile')} to go! Erase a word and try "
            "another. The hint “Rows to rebuild” shows where."
        )
    match row.status:
        case "empty":
            goal = f"Think of a word that starts with the circled {row.key.upper()}."
            return f"{goal} {_HOW_TO_PLACE[device]} Stuck? Try a hint below."
        case "unfinished":
            return "Keep going: a tick appears when the row is a word. Empty the tray to win."
        case "unknown":
            return "The cross means that no word starts like this. Erase a letter and try another."
        case "repeat":
            return "Each word may be used only once. Add a letter, or try another word."
    return f"The tick means that this row is a word. {_HOW_TO_GO_ON[device]} Use every tile!"


def about_pin(row: Row) -> str:
    if row.pinned:
        return "Click to take the pin out."
    return "Click to pin it, so that hints leave it alone." if row.is_word else ""
