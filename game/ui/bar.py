"""The bar along the bottom of every game: whose turn it is, and the one next step."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.engine.language import tr
from game.ui import widgets
from game.ui.canvas import Canvas, Line
from game.ui.geometry import BAR, Box
from game.ui.plates import Finish
from game.ui.text import Style
from game.ui.theme import BOLD, TEXT, mix

_BUTTON_TOP, _BUTTON_HEIGHT = BAR.y + 16, 70


class Button(NamedTuple):
    id: str
    label: str
    action: Callable[[], object] | None
    icon: str | None = None
    repeats: bool = False
    decides: bool = False

    def draw(self, canvas: Canvas, box: Box, **how: Any) -> None:
        """`how` is as for `widgets.button`."""
        how |= {"icon": self.icon, "repeats": self.repeats, "decides": self.decides}
        widgets.button(canvas, self.id, self.label, box, self.action, **how)


def skip_button(skip: Callable[[], object]) -> Button:
    return Button("skip", tr("Skip"), skip, "step_forward", repeats=True)


class Prompt(NamedTuple):
    text: str
    button: Button | None = None
    """The one next step."""
    detail: str = ""
    """A smaller second line."""
    others: Sequence[Button] = ()
    """Lesser buttons, to the left of the next step."""
    seat: int | None = None
    urgent: bool = True
    """Whether the button is lit as the next step, rather than just being there."""
    spoken: Sequence[Line] | None = None
    """What speech says, if not the text and the detail."""

    @property
    def lines(self) -> Sequence[Line]:
        if self.spoken is None:
            return Line(self.text), Line(self.detail, "once")
        return self.spoken


def draw_bar(
    canvas: Canvas, prompt: Prompt, tools: Sequence[Button] = (), right: float = BAR.right - 18
) -> None:
    """`tools` are icon buttons at the left, whose labels are their tips. It ends at `right`."""
    canvas.has_bar = True
    for line in prompt.lines:
        canvas.say(*line)
    canvas.steady(_paint_ground)
    left = 18.0
    for tool in tools:
        spot = Box(left, _BUTTON_TOP, 72, _BUTTON_HEIGHT)
        tool.draw(canvas, spot, look="dark", bare=True, tip=tool.label)
        left = spot.right + 10
    if prompt.button:
        right = _button(canvas, prompt.button, right, 290, "primary" if prompt.urgent else "dark")
    for other in reversed(prompt.others):
        right = _button(canvas, other, right, 72, "dark")
    canvas.steady(_paint_words, prompt.text, prompt.detail, prompt.seat, left + 14, right)


def _paint_ground(canvas: Canvas) -> None:
    canvas.cover(BAR)
    canvas.plate(BAR.inset(-1, 0).moved(0, 1), Finish(canvas.theme.dark, 0, grain=True))
    canvas.plate(Box(-1, BAR.y - 1, BAR.w + 2, 5), Finish(canvas.theme.trim, 0))


def _paint_words(
    canvas: Canvas, text: str, detail: str, seat: int | None, left: float, right: float
) -> None:
    theme = canvas.theme
    if seat is not None:
        widgets.emblem(canvas, seat, (left + 28, BAR.centre[1] + 2), 56)
        left += 72
    words = Box(left, BAR.y + 10, right - left - 10, BAR.h - 16)
    headline = Style(32, theme.paper, BOLD, "left")
    aside = Style(23, mix(theme.paper, theme.trim, 0.55), TEXT, "left")
    two_lines = Box(words.x, words.y + 30, words.w, 52)
    if not (detail and _fits_one_line(canvas, text, words.w, headline)):
        canvas.text(text, words, headline)
    elif _fits_one_line(canvas, detail, words.w, aside):
        canvas.text(text, words._replace(h=44), headline)
        canvas.text(detail, Box(words.x, words.y + 46, words.w, 32), aside)
    else:
        detail = widgets.shortened(canvas, detail, words.w, 2, TEXT)
        canvas.text(text, Box(words.x, words.y - 2, words.w, 30), headline)
        canvas.text(detail, two_lines, aside)


def _fits_one_line(canvas: Canvas, words: str, width: float, style: Style) -> bool:
    """Measuring at the full size is no waste, since writing them has to."""
    at_full_size = canvas.measure(words, BAR.w * 4, style)[0]
    return at_full_size <= width or canvas.fits_one_line(words, width, style.font)


def _button(
    canvas: Canvas, button: Button, right: float, least: float, look: widgets.Look
) -> float:
    size = 32 if least > 100 else 26
    words = canvas.measure(button.label, BAR.w, Style(size, font=canvas.theme.display))[0]
    wide = max(least, words + (100 if button.icon else 52))
    spot = Box(right - wide, _BUTTON_TOP, wide, _BUTTON_HEIGHT)
    button.draw(canvas, spot, look=look, first=least > 100, size=size)
    return spot.x - 12
