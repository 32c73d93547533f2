"""The panel between the columns: the phrase, the figures, the tray and the owl's card."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.alphabok.narration import clock, counted
from game.alphabok.screen import layout
from game.alphabok.screen.adviser import Step
from game.alphabok.screen.editor import Editor
from game.alphabok.screen.inks import DEEP, PINE, RED, SAGE, art
from game.alphabok.tiles import VOWELS
from game.alphabok.view import USUAL_VOWEL_SHARE, View
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.pictures import Finish
from game.ui.targets import Target
from game.ui.text import LARGE_TEXT, SMALLEST, Style
from game.ui.theme import BOLD, CREAM, MUSTARD, SPACE_AGE, TEXT, VERMILION, WALNUT, WHITE, mix

_TILE = 66
_TALLEST_STACK = 3
_SMALL = SMALLEST / LARGE_TEXT
"""Comes out at the smallest size, with large text too."""
_STEP_LABELS = ("Words that fit", "Rows to rebuild", "One word", "Whole solution")


def in_two_lines(words: str) -> str:
    """Broken at the space nearest the middle, so that no word is left by itself."""
    spaces = [place for place, character in enumerate(words) if character == " "]
    if not spaces:
        return words
    middle = min(spaces, key=lambda place: abs(2 * place - len(words)))
    return f"{words[:middle]}\n{words[middle + 1 :]}"


def draw_phrase(canvas: Canvas, phrase: str) -> None:
    canvas.text(in_two_lines(phrase), layout.PHRASE, Style(36, CREAM, SPACE_AGE))


def draw_figures(canvas: Canvas, view: View, seconds: float | None) -> None:
    box = layout.FIGURES
    style = Style(24, MUSTARD, BOLD)
    words = f"{view.words_made} of {len(view.rows)} words"
    canvas.text(words, box._replace(w=180), style._replace(align="left"))
    left = f"{counted(view.tiles_left, 'tile')} left"
    canvas.text(left, Box(box.right - 170, box.y, 170, box.h), style._replace(align="right"))
    if seconds is not None:
        canvas.picture("icons/clock", Box.around((box.x + 210, box.centre[1]), 24), ink=SAGE)
        canvas.text(
            clock(seconds), Box(box.x + 228, box.y, 104, box.h), Style(24, SAGE, BOLD, "left")
        )


def draw_tray(
    canvas: Canvas, tray: Mapping[str, int], place: Callable[[str], object] | None, first: bool
) -> None:
    """With `place`, the letters are keys to press. `first` starts the focus on them."""
    for letter, cell in layout.LETTER_CELLS.items():
        pointed = False
        if place:
            target = Target(("tray", letter), cell.inset(4), partial(place, letter), primary=first)
            pointed = canvas.target(target)
        look = (letter, tray[letter], pointed)
        canvas.layer(("stack", look), cell, partial(_paint_stack, *look))


def _paint_stack(letter: str, count: int, pointed: bool, canvas: Canvas) -> None:
    face = Box(5, 12, _TILE, _TILE)
    if not count:
        well = mix(DEEP, SAGE, 0.3 if pointed else 0.16)
        canvas.plate(face.inset(3), Finish(None, 9, well, 2))
        canvas.text(letter.upper(), face.inset(8), Style(28, mix(DEEP, SAGE, 0.62), SPACE_AGE))
        return
    for _ in range(min(count, _TALLEST_STACK)):
        canvas.picture(art(f"tiles/{letter}"), face)
        face = face.moved(0, -5)
    if pointed:
        canvas.plate(face.moved(0, 5).inset(-1), Finish(None, 9, WHITE, 3))
    badge = Box(49, 53, 33, 29)
    canvas.plate(badge, Finish(RED if letter in VOWELS else PINE, 14, CREAM, 1.5))
    canvas.text(str(count), badge.inset(1, 3), Style(_SMALL, WHITE, BOLD))


def draw_tools(canvas: Canvas, editor: Editor) -> None:
    """The keys in the tray's last cells."""
    tools = (
        ("Erase", editor.erase, "erase", "Takes back one tile (Backspace)."),
        ("Clear row", editor.clear, "trash", "Takes back the whole row (Ctrl+Backspace)."),
        ("Pin", editor.toggle_pin, "pin", "Hints leave a pinned word alone (full stop)."),
        ("Next row", editor.next_row, "down", "On to the next row without a word (Enter)."),
    )
    for (label, action, icon, tip), cell in zip(tools, layout.TOOL_CELLS, strict=True):
        spot = cell.inset(5, 8).moved(0, 2)
        # A pad passes over these on its way to the letters, which a long tip would hide.
        tip = label if canvas.attention.by_keys else f"{label}\n{tip}"
        widgets.button(canvas, "", spot, action, look="dark", icon=icon, key=label, tip=tip)


def draw_balance(canvas: Canvas, view: View) -> None:
    """Vowels against consonants, with a notch where the full box would have them meet."""

    def paint(inner: Canvas) -> None:
        line = Box(0, 0, layout.BALANCE.w, 28)
        left, right = Style(_SMALL, CREAM, TEXT, "left"), Style(_SMALL, CREAM, TEXT, "right")
        inner.text(counted(view.vowels_left, "vowel"), line._replace(w=130), left)
        inner.text(counted(view.consonants_left, "consonant"), Box(334, 0, 170, 28), right)
        verdict = "balanced" if view.balance == "even" else view.balance
        ink = SAGE if view.balance == "even" else MUSTARD
        inner.text(
            verdict if view.tiles_left else "", Box(134, 0, 196, 28), Style(_SMALL, ink, BOLD)
        )
        beam = Box(0, 33, line.w, 10)
        inner.plate(beam, Finish(SAGE if view.tiles_left else DEEP, 5))
        if view.vowels_left:
            wide = beam.w * view.vowels_left / view.tiles_left
            inner.plate(beam._replace(w=wide), Finish(VERMILION, 5))
        notch = Box.around((beam.w * USUAL_VOWEL_SHARE, beam.centre[1]), 7, 20)
        inner.plate(notch, Finish(WHITE, 3, DEEP, 1.5))

    canvas.layer(("balance", view.vowels_left, view.consonants_left), layout.BALANCE, paint)


def draw_card(canvas: Canvas, words: str, urgent: bool) -> None:
    card = layout.CARD
    fill = mix(MUSTARD, WHITE, 0.66) if urgent else CREAM
    canvas.plate(card, Finish(fill, 14, grain=True))
    canvas.picture(art("owl"), Box(card.x + 8, card.y + 26, 108, 130))
    room = Box(card.x + 126, card.y + 6, card.w - 136, card.h - 12)
    canvas.text(words, room, Style(25, WALNUT, BOLD if urgent else TEXT, "left"))


def draw_offers(canvas: Canvas, words: Sequence[str], take: Callable[[str], object]) -> None:
    """The words of a first hint, in the card's place."""
    cells = [cell for line in layout.CARD.rows(4, 1) for cell in line.columns(2, 8)]
    for word, cell in zip(words, cells, strict=False):
        widgets.button(canvas, word.upper(), cell, partial(take, word), key=("word", word), size=24)


def draw_ladder(canvas: Canvas, ask: Callable[[Step], object], chosen: Step | None) -> None:
    box = layout.LADDER
    canvas.text("HINTS", box._replace(h=26), Style(_SMALL, MUSTARD, SPACE_AGE))
    for x in (box.x + 4, box.centre[0] + 50):
        canvas.plate(Box(x, box.y + 12, box.w / 2 - 54, 2), Finish(MUSTARD, 0))
    cells = Box(box.x, box.y + 26, box.w, box.h - 26).columns(len(Step), 6)
    for step, label, cell in zip(Step, _STEP_LABELS, cells, strict=True):
        look: widgets.Look = "chosen" if step is chosen else "plain"
        widgets.button(canvas, label, cell, partial(ask, step), look=look, size=_SMALL, font=BOLD)
