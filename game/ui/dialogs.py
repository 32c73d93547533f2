"""Dialogs that any screen can open."""

from collections.abc import Callable, Sequence

from game.engine.language import tr
from game.ui import widgets
from game.ui.app import App
from game.ui.bar import Button
from game.ui.canvas import Canvas
from game.ui.geometry import SCREEN, Box
from game.ui.intents import Action, Intent, Key, Scroll
from game.ui.plates import Finish
from game.ui.scene import Scene
from game.ui.text import Style
from game.ui.theme import TEXT, mix


class Dialog(Scene):
    """A panel over the current scene, in that scene's inks."""

    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.theme = app.scene.theme
        app.sound.play("card", 0.6)

    @property
    def dismissible(self) -> bool:
        return True

    def back(self) -> None:
        self.app.sound.play("back")
        self.app.pop()

    def closing(self, action: Callable[[], object] | None) -> Callable[[], None]:
        """An action that first puts this dialog away."""

        def close_and_act() -> None:
            self.app.sound.play("click")
            self.app.pop()
            if action:
                action()

        return close_and_act


class Question(Dialog):
    """Words and a row of answers, the first being the suggested one. Every answer closes it."""

    def __init__(
        self, app: App, title: str, words: str, answers: Sequence[Button], *, insists: bool = False
    ) -> None:
        """One that `insists` has work at stake, so a stray tap outside it is no answer."""
        super().__init__(app)
        self._insists = insists
        self._title, self._words, self._answers = title, words, answers

    @property
    def dismissible(self) -> bool:
        return not self._insists

    def draw(self, canvas: Canvas) -> None:
        style = Style(30, self.theme.dark)
        tall = min(640, canvas.measure(self._words, 900, style)[1] + 40)
        room = widgets.panel(canvas, Box.around(SCREEN.centre, 1000, tall + 214), self._title)
        canvas.text(self._words, room._replace(h=tall), style)
        canvas.say(self._words)
        count = len(self._answers)
        row = Box.around((room.centre[0], room.bottom - 42), min(room.w, 380 * count), 78)
        for number, spot in enumerate(row.columns(count, 20)):
            answer = self._answers[number]
            look: widgets.Look = "plain" if number else "primary"
            answer._replace(action=self.closing(answer.action)).draw(canvas, spot, look=look)


def confirm(app: App, title: str, words: str, deed: Button, refusal: Button | None = None) -> None:
    """The focus starts on the refusal, and a hurried press cannot set off the deed."""
    answers = [refusal or Button("cancel", tr("Cancel"), None), deed._replace(decides=True)]
    app.push(Question(app, title, words, answers))


class Pager:
    """Turning the pages of a list, by buttons, wheel or keys."""

    def __init__(self, app: App, count: int, per_page: int = 1, page: int = 0) -> None:
        self._app = app
        self._per_page = per_page
        self.pages = max(1, -(-count // per_page))
        self.page = min(page, self.pages - 1)

    @property
    def showing(self) -> slice:
        return slice(self.page * self._per_page, (self.page + 1) * self._per_page)

    def turn(self, pages: int) -> None:
        page = max(0, min(self.pages - 1, self.page + pages))
        if page != self.page:
            self.page = page
            self._app.sound.play("flip")

    def handle(self, intent: Intent) -> bool:
        match intent:
            case Scroll(steps, same_swipe):
                self.turn(0 if same_swipe else 1 if steps > 0 else -1)
            case Key(Action.HOME | Action.END as action):
                self.turn(self.pages if action is Action.END else -self.pages)
            case _:
                return False
        return True

    def draw(self, canvas: Canvas, box: Box, *, first: bool = False) -> None:
        """The box wants to be about 330 by 70. `first` starts the focus on the next page."""
        if self.pages == 1:
            return
        earlier = (lambda: self.turn(-1)) if self.page else None
        later = (lambda: self.turn(1)) if self.page < self.pages - 1 else None
        turn_back = Button("previous page", tr("Previous page"), earlier, "left", repeats=True)
        turn_back.draw(canvas, box._replace(w=84), bare=True)
        turn_on = Button("next page", tr("Next page"), later, "right", repeats=True)
        turn_on.draw(canvas, Box(box.right - 84, box.y, 84, box.h), bare=True, first=first)
        style = Style(26, canvas.theme.dark, canvas.theme.display)
        canvas.text(
            tr("{page} of {pages}", page=self.page + 1, pages=self.pages), box.inset(90, 4), style
        )


class LogDialog(Dialog):
    """Lines a page at a time: by default, why each thing happened, latest first."""

    _ROWS = 11

    def __init__(self, app: App, lines: Sequence[str], title: str = "") -> None:
        super().__init__(app)
        self._title = title or tr("The story so far, latest first")
        self._lines = lines or [tr("Nothing has happened yet.")]
        self._pager = Pager(app, len(self._lines), self._ROWS)

    def handle(self, intent: Intent) -> bool:
        return self._pager.handle(intent)

    def draw(self, canvas: Canvas) -> None:
        theme = self.theme
        room = widgets.panel(canvas, Box(260, 90, 1400, 920), self._title)
        rows = room._replace(h=room.h - 92).rows(self._ROWS)
        for number, line in enumerate(self._lines[self._pager.showing]):
            if number % 2 == 0:
                canvas.plate(rows[number], Finish(mix(theme.paper, theme.trim, 0.18), 10))
            canvas.text(line, rows[number].inset(20, 2), Style(27, theme.dark, TEXT, "left"))
        self._pager.draw(canvas, Box(room.x, room.bottom - 74, 330, 70))
        close = Box(room.right - 280, room.bottom - 76, 280, 74)
        widgets.close_button(canvas, close, self.back)
