"""The few widgets that the games need. Each draws itself and offers its target."""

from collections.abc import Callable, Hashable, Sequence
from typing import Literal, NamedTuple, TypeVar

from game.engine.language import tr
from game.ui.canvas import Canvas, When
from game.ui.geometry import SCREEN, TABLE, Box, Point
from game.ui.plates import Finish
from game.ui.targets import Target
from game.ui.text import LEADING, SMALLEST, Style
from game.ui.theme import BOLD, CREAM, NIGHT, SEAT_INKS, TEXT, WHITE, mix

T = TypeVar("T")
Look = Literal["plain", "primary", "dark", "chosen"]

_LIP = 5
_FOCUS = "#3df0ff"
"""In high contrast, where white would be lost on paper and yellow means a legal move."""


def button(
    canvas: Canvas,
    id: Hashable,
    label: str,
    box: Box,
    action: Callable[[], object] | None,
    *,
    look: Look = "plain",
    icon: str | None = None,
    bare: bool = False,
    tip: str = "",
    first: bool = False,
    hold: bool = False,
    repeats: bool = False,
    decides: bool = False,
    size: float = 30,
    font: str | None = None,
    state: str = "",
) -> None:
    """A button, greyed out if it has no action. A `bare` one does not show its label.

    A primary button, or one marked `first`, is where the focus starts.
    """
    primary = first or look == "primary"
    radius = min(18, box.h / 3.2)
    target = Target(id, box, label, action, tip, primary, hold, radius, repeats, decides)
    if state or look == "chosen":
        target = target._replace(state=state or tr("Chosen"))
    pointed = canvas.target(target) and target.usable
    down = look == "chosen" or not target.usable or canvas.attention.held == id
    lettering = Style(size, font=font or canvas.theme.display)
    face = _ButtonFace("" if bare else label, icon, lettering, look, pointed, down, target.usable)
    canvas.steady(_paint_button, face, box, radius)


class _ButtonFace(NamedTuple):
    words: str
    icon: str | None
    lettering: Style
    look: Look
    pointed: bool
    down: bool
    usable: bool


def _paint_button(canvas: Canvas, shown: _ButtonFace, box: Box, radius: float) -> None:
    words, icon, lettering, look, pointed, down, usable = shown
    theme = canvas.theme
    fill, ink, edge = {
        "plain": (mix(theme.paper, WHITE, 0.5), theme.dark, mix(theme.dark, theme.paper, 0.25)),
        "primary": (theme.accent, WHITE, mix(theme.accent, NIGHT, 0.45)),
        "dark": (mix(theme.dark, WHITE, 0.12), theme.paper, mix(theme.dark, theme.trim, 0.5)),
        "chosen": (theme.dark, theme.paper, mix(theme.dark, NIGHT, 0.5)),
    }[look]
    if pointed and look == "chosen":
        fill = mix(fill, theme.paper, 0.08)
    elif pointed:
        fill = mix(fill, theme.trim, 0.12 if look == "primary" else 0.22)
    alpha = 1 if usable else 0.4
    face = Box(box.x, box.y + (_LIP - 1 if down else 0), box.w, box.h - _LIP)
    if not down:
        lip = mix(edge, NIGHT, 0.25 if look != "dark" else 0.7)
        canvas.plate(face.moved(0, _LIP), Finish(lip, radius, shadow=6))
    canvas.plate(face, Finish(fill, radius, edge, 2), alpha=alpha)
    if look == "primary":
        canvas.plate(face.inset(6), Finish(None, radius - 5, mix(fill, CREAM, 0.5), 1.5))
    style, room = lettering._replace(ink=ink), face.inset(min(14, box.w / 10), 3)
    if words and not canvas.fits(words, _beside_icon(room) if icon else room, style.font):
        # Long words take the place of the icon and the margins.
        icon, room = None, face.inset(6, 3)
    icon_label(canvas, words, icon, room, style, alpha)


def _icon_side(room: Box) -> float:
    return min(room.h * 0.66, 40)


def _beside_icon(room: Box) -> Box:
    return room._replace(w=room.w - _icon_side(room) - 10)


def icon_label(
    canvas: Canvas, label: str, icon: str | None, room: Box, style: Style, alpha: float = 1
) -> None:
    """Words with an icon before them, centred together."""
    if icon:
        side = _icon_side(room)
        wide = (
            min(canvas.measure(label, SCREEN.w, style)[0], _beside_icon(room).w) if label else -10
        )
        left = room.centre[0] - (side + 10 + wide) / 2
        spot = Box(left, room.centre[1] - side / 2, side, side)
        canvas.picture(f"icons/{icon}", spot, ink=style.ink, alpha=alpha)
        room = Box(spot.right + 10, room.y, wide, room.h)
    if label:
        if canvas.fits_one_line(label, room.w, style.font):
            # Smaller letters read better than a label broken in two.
            room = Box.around(room.centre, room.w, min(room.h, max(30, style.size * 1.4)))
        canvas.text(label, room, style, alpha=alpha)


def choice_row(
    canvas: Canvas,
    id: Hashable,
    box: Box,
    options: Sequence[tuple[str, T]],
    current: T,
    choose: Callable[[T], object],
    size: float = 26,
) -> None:
    """A row of buttons of which one stays down. Each has the id `(id, value)`."""
    for (label, value), spot in zip(options, box.columns(len(options), 8), strict=True):

        def pick(value: T = value) -> None:
            choose(value)

        look: Look = "chosen" if value == current else "plain"
        button(canvas, (id, value), label, spot, pick, look=look, size=size)


def toggle(
    canvas: Canvas,
    id: Hashable,
    label: str,
    detail: str,
    box: Box,
    on: bool,
    flip: Callable[[], object],
) -> None:
    """A tick box with a line of explanation, for a panel."""
    theme = canvas.theme
    state = tr("Ticked") if on else tr("Not ticked")
    if canvas.target(Target(id, box, label, flip, state=state)):
        canvas.plate(box, Finish(mix(theme.paper, theme.trim, 0.25)))
    tick = Box.around((box.x + 38, box.y + 38), 48)
    canvas.plate(tick, Finish(theme.dark if on else WHITE, 10, theme.dark))
    if on:
        canvas.picture("icons/check", tick.inset(7), ink=theme.paper)
    words = Box(box.x + 80, box.y + 2, box.w - 88, 38)
    canvas.text(label, words, Style(28, theme.dark, BOLD, "left"))
    below = Box(words.x, words.bottom, words.w, box.h - 42)
    canvas.text(detail, below, Style(23, theme.dark, TEXT, "left", "top"))


def panel(canvas: Canvas, box: Box, title: str = "", font: str | None = None) -> Box:
    """A sheet of printed card, with its title on a ribbon. Gives the room inside."""
    theme = canvas.theme
    canvas.cover(box)
    canvas.panels.append(box)
    canvas.plate(box, Finish(theme.paper, 22, shadow=22, grain=True))
    canvas.plate(box.inset(12), Finish(None, 13, mix(theme.paper, theme.dark, 0.75), 3))
    canvas.plate(box.inset(19), Finish(None, 8, mix(theme.paper, theme.accent, 0.55), 1.5))
    if not title:
        return box.inset(48, 40)
    canvas.say(title, "reader")
    style = Style(44, theme.paper, font or theme.display)
    wide = min(canvas.measure(title, SCREEN.w, style)[0] + 190, box.w - 70)
    ribbon = Box.around((box.centre[0], box.y + 8), wide, 80)
    canvas.plate(ribbon, Finish(theme.dark, 40, theme.trim, 3, shadow=8))
    for x in (ribbon.x + 44, ribbon.right - 44):
        canvas.picture("icons/star", Box.around((x, ribbon.centre[1]), 26), ink=theme.trim)
    canvas.text(title, ribbon.inset(70, 8), style)
    return Box(box.x + 48, box.y + 74, box.w - 96, box.h - 114)


def nothing_yet(canvas: Canvas, box: Box, icon: str, words: str) -> None:
    """What an empty list says instead."""
    theme, (x, y) = canvas.theme, box.centre
    canvas.disc((x, y - 80), 100, mix(theme.paper, theme.trim, 0.5))
    canvas.picture(f"icons/{icon}", Box.around((x, y - 80), 120), ink=theme.dark)
    canvas.text(words, Box(box.x, y + 50, box.w, 130), Style(32, theme.dark, valign="top"))


def shortened(canvas: Canvas, words: str, width: float, lines: int = 1, font: str = BOLD) -> str:
    """Words cut down, if they must be, to fit so many lines at the smallest size."""
    room = Box(0, 0, width, lines * SMALLEST * LEADING)
    while not canvas.fits(words, room, font) and " " in words:
        words = words.rpartition(" ")[0] + "…"
    return words


def brief(canvas: Canvas, name: str, width: float, font: str = BOLD) -> str:
    """A name with its middle left out, if it must be, to fit one line at the smallest size."""
    short, keep = name, len(name) - 4
    while keep > 0 and not canvas.fits_one_line(short, width, font):
        short, keep = f"{name[:keep]}…{name[-2:]}", min(keep - 1, 40)
    return short


def emblem(canvas: Canvas, seat: int, centre: Point, side: float = 48) -> None:
    """A seat's badge: its own ink and, for those who cannot tell inks apart, its own shape."""
    box = Box.around(centre, side)
    canvas.plate(box, Finish(SEAT_INKS[seat], side, CREAM, max(2, side / 18)))
    canvas.picture(f"icons/seat_{seat}", box.inset(side * 0.2), ink=CREAM)


def pill(canvas: Canvas, words: str, at: Point, style: Style, fill: str, edge: str) -> None:
    """A few words on the table, beside what they speak of."""
    w, h = canvas.measure(words, 1500, style)
    box = Box.around(at, w + style.size * 1.4, h + style.size * 0.7).kept_inside(TABLE.inset(6))
    canvas.cover(box)
    canvas.plate(box, Finish(fill, style.size, edge, 3, shadow=8))
    canvas.text(words, box.inset(style.size * 0.4, 2), style)


def focus_ring(canvas: Canvas, target: Target) -> None:
    if canvas.high_contrast:
        canvas.ring(target.box.inset(-2), target.radius + 2, _FOCUS, 9)
        return
    canvas.plate(target.box.inset(-10), Finish(None, target.radius + 10, NIGHT, 9))
    canvas.plate(target.box.inset(-8), Finish(None, target.radius + 8, WHITE, 5))


def tooltip(canvas: Canvas, about: Box, tip: str, keep_clear: Sequence[Box] = ()) -> None:
    """A first line, if there are several, is its heading."""
    theme = canvas.theme
    heading, _, body = tip.partition("\n")
    parts = [(heading, Style(26, theme.dark, BOLD if body else TEXT, "left"))]
    if body:
        parts.append((body, Style(24, theme.dark, TEXT, "left")))
    sizes = [canvas.measure(words, 480, style) for words, style in parts]
    w, h = max(w for w, _ in sizes) + 44, sum(h + 10 for _, h in sizes) + 24
    (x, y), across, down = about.centre, (about.w + w) / 2 + 16, (about.h + h) / 2 + 16
    spots = [(x, y - down)] if y - down - h / 2 > 8 else []
    spots += [(x, y + down), (x + across, y), (x - across, y), (x, y - down - h - 32)]
    boxes = (Box.around(spot, w, h).kept_inside(SCREEN.inset(8)) for spot in spots)
    box = min(boxes, key=lambda box: sum(map(box.overlaps, keep_clear)))
    canvas.cover(box)
    canvas.plate(box, Finish(mix(theme.paper, WHITE, 0.5), 14, theme.dark, 2, shadow=12))
    y = box.y + 17
    for (words, style), (_, tall) in zip(parts, sizes, strict=True):
        canvas.text(words, Box(box.x + 20, y, w - 40, tall), style)
        y += tall + 10


def banner(
    canvas: Canvas,
    words: str,
    icon: str,
    room: Box,
    dismiss: Callable[[], object] | None = None,
    when: When = "always",
) -> Box:
    """Advice or a warning that hangs from the top of `room`, over whatever is there."""
    theme = canvas.theme
    style = Style(27, theme.dark, BOLD, "left")
    canvas.say(words, when)
    margins = 180 if dismiss else 124
    w, h = canvas.measure(words, room.w - margins, style)
    box = Box(room.centre[0] - (w + margins) / 2, room.y, w + margins, max(72, h + 34))
    canvas.cover(box)
    canvas.plate(box, Finish(mix(theme.trim, WHITE, 0.62), 20, theme.dark, 3, shadow=14))
    canvas.picture(f"icons/{icon}", Box.around((box.x + 48, box.centre[1]), 42), ink=theme.dark)
    canvas.text(words, Box(box.x + 88, box.y + 6, w + 4, box.h - 12), style)
    if dismiss:
        spot = Box.around((box.right - 44, box.centre[1]), 54)
        button(canvas, "dismiss", tr("Got it"), spot, dismiss, icon="close", bare=True)
    return box


def warning(canvas: Canvas, words: str) -> Box:
    """A tab at the top edge, small enough to stay up while play goes on."""
    canvas.say(words, "reader")
    style = Style(22, WHITE, BOLD)
    w, h = canvas.measure(words, 1200, style)
    box = Box(SCREEN.centre[0] - w / 2 - 42, -14, w + 84, h + 32)
    canvas.cover(box)
    canvas.plate(box, Finish(canvas.theme.accent, 14, WHITE, 2, shadow=8))
    canvas.picture("icons/warning", Box.around((box.x + 32, 8 + h / 2), 28), ink=WHITE)
    canvas.text(words, Box(box.x + 58, 7, w + 4, h + 2), style)
    return box


def back_button(canvas: Canvas, box: Box, back: Callable[[], object], first: bool = False) -> None:
    button(canvas, "back", tr("Back"), box, back, icon="back", first=first)


def done_button(canvas: Canvas, box: Box, finish: Callable[[], object]) -> None:
    button(canvas, "done", tr("Done"), box, finish, look="primary", icon="check")


def close_button(canvas: Canvas, box: Box, close: Callable[[], object]) -> None:
    button(canvas, "close", tr("Close"), box, close, look="primary")
