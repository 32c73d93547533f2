"""What the arcade's menus share: their wall, their title, and the cards that hang on it."""

from collections.abc import Callable, Hashable

from game.engine.language import tr
from game.tom_swift.range.art import THEME
from game.ui.canvas import Canvas, Face
from game.ui.geometry import Box
from game.ui.plates import Finish
from game.ui.scene import Scene
from game.ui.targets import Target
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, NAVY, NIGHT, SPACE_AGE_ITALIC, VERMILION, WHITE

ARCADE_ART = "tom_swift/arcade"


def draw_framed(canvas: Canvas, picture: str | Face, room: Box) -> Box:
    """A poster by its name, or a range in miniature, at the top of its room. Gives its frame."""
    tall = room.w * 400 / 340 if isinstance(picture, str) else round(room.w * 38 / 67)
    frame = room._replace(h=tall)
    canvas.art(picture, frame)
    canvas.plate(frame.inset(-2), Finish(None, 4, NAVY, 3))
    return frame


class Menu(Scene):
    theme = THEME

    def back(self) -> None:
        self.app.sound.play("back")
        self.app.pop()

    def draw_marquee(self, canvas: Canvas) -> None:
        canvas.backdrop(f"{ARCADE_ART}/lobby")
        style = Style(86, VERMILION, SPACE_AGE_ITALIC, shadows=(NAVY,))
        canvas.text(tr("Ray Gun Arcade").upper(), Box.around((957, 109), 796, 88), style)

    def draw_wall(self, canvas: Canvas, title: str) -> None:
        canvas.backdrop(f"{ARCADE_ART}/hall")
        style = Style(76, MUSTARD, SPACE_AGE_ITALIC, outline=NIGHT)
        canvas.text(title.upper(), Box(360, 40, 1200, 110), style)

    def card(
        self,
        canvas: Canvas,
        id: Hashable,
        name: str,
        box: Box,
        picture: str | Face,
        action: Callable[[], object],
        first: bool = False,
    ) -> Box:
        """A picture over its name. Gives the room that is left beneath."""

        def press() -> None:
            self.app.sound.play("click")
            action()

        pointed = canvas.target(Target(id, box, name, press, primary=first, radius=16))
        box = box.moved(0, -8 if pointed else 0)
        canvas.plate(box, Finish(WHITE if pointed else CREAM, 16, MUSTARD, 4, shadow=14))
        frame = draw_framed(canvas, picture, box.inset(12))
        one_line = canvas.fits_one_line(name, frame.w, BOLD)
        label = Box(frame.x, frame.bottom + 6, frame.w, 40 if one_line else 56)
        canvas.text(name, label, Style(30, NAVY, BOLD))
        return Box(frame.x, label.bottom, frame.w, box.bottom - label.bottom - 10)
