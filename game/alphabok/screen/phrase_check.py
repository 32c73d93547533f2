"""Looking for a solution to the player's own phrase before they spend an evening on it."""

from collections.abc import Callable

from game.alphabok import solver
from game.alphabok.phrases import Phrase
from game.alphabok.solver.task import Answer, Task
from game.engine.chance import Chance
from game.engine.language import tr
from game.engine.thinking import Job
from game.ui import widgets
from game.ui.app import App
from game.ui.bar import Button
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog, Question
from game.ui.geometry import SCREEN, Box
from game.ui.text import Style

_SHARE_OF_A_FRAME = 0.6


class PhraseCheck(Dialog):
    def __init__(self, app: App, phrase: Phrase, repeats: bool, start: Callable[[], None]) -> None:
        super().__init__(app)
        self._start = start
        task = Task(tuple(phrase.keys), allow_repeats=repeats)
        self._search = Job(solver.solve(task, Chance(phrase.keys)), _SHARE_OF_A_FRAME)

    @property
    def animating(self) -> bool:
        return True

    @property
    def dismissible(self) -> bool:
        """The phrase may have been typed."""
        return False

    def update(self, seconds: float) -> None:
        if self._search.advance(seconds):
            self.app.pop()
            if self._search.answer.words:
                self._start()
            else:
                self._warn(self._search.answer)

    def _warn(self, answer: Answer) -> None:
        if answer.outcome == "impossible":
            words = tr("This phrase cannot be won: {reason}.", reason=answer.reason)
        else:
            words = tr("The owl found no way to win this phrase, and may have no hints to give.")
        answers = [
            Button("another", tr("Choose another"), None),
            Button("anyway", tr("Play anyway"), self._start, "play"),
        ]
        advice = tr("A longer phrase is far easier.")
        self.app.push(
            Question(self.app, tr("No solution found"), f"{words}\n{advice}", answers, insists=True)
        )

    def draw(self, canvas: Canvas) -> None:
        room = widgets.panel(canvas, Box.around(SCREEN.centre, 1000, 330), tr("One moment"))
        words = tr("The owl is making sure that this phrase can be won.")
        canvas.text(words, room._replace(h=110), Style(30, self.theme.dark))
        spot = Box.around((room.centre[0], room.bottom - 42), 380, 78)
        widgets.button(canvas, "cancel", tr("Cancel"), spot, self.back)
