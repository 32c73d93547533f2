"""The games playing themselves in rotation, through their real rules and physics."""

from collections.abc import Callable, Sequence

from game.engine.language import tr
from game.engine.match import new_match
from game.engine.rules import FAMILY, Options
from game.engine.seats import Level, computer
from game.engine.session import Session
from game.shell import catalog
from game.ui.app import App
from game.ui.bar import Button, Prompt, draw_bar
from game.ui.canvas import Canvas
from game.ui.intents import Intent, Key, Press, Scroll
from game.ui.match_scene import MatchScene
from game.ui.scene import Scene
from game.ui.shell_links import MatchOptions

_LEVELS: tuple[Level, ...] = ("normal", "hard", "easy", "normal")
_CAPTION_SECONDS = 8.0
_APPLAUSE_SECONDS = 5.0


class Demo(Scene):
    plays_itself = True

    silent = True

    def __init__(
        self, app: App, games: Sequence[str], seed: int, interrupted: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self._games, self._seed, self.interrupted = games, seed, interrupted
        self.finished_games = 0
        self.set_up_next()

    @property
    def game(self) -> str:
        return self._games[self.finished_games % len(self._games)]

    def set_up_next(self) -> None:
        game = catalog.find_game(self.game)
        seats = [computer(level, n) for n, level in enumerate(_LEVELS[: game.sizes[-1]])]
        options = Options(frozenset({FAMILY}))
        match = new_match(game, seats, self._seed + self.finished_games, options)
        screen, session = catalog.screen_type(self.game), Session(match, watched=True)
        self.table = MatchScene(self.app, screen, session, MatchOptions())
        self.theme, self.pictures = screen.theme, ()
        self._running = self._applauded = 0.0

    def get_ready_for_next(self) -> None:
        following = self._games[(self.finished_games + 1) % len(self._games)]
        self.pictures = catalog.screen_type(following).pictures

    @property
    def _ended(self) -> bool:
        return self.table.session.over and not self.table.busy

    @property
    def animating(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        self._running += seconds
        self.table.update(seconds)
        if self._ended:
            self.get_ready_for_next()
            self._applauded += seconds * self.app.pace
            if self._applauded > _APPLAUSE_SECONDS:
                self.finished_games += 1
                self.app.littered = True
                self.app.fade_in()
                self.set_up_next()

    def handle(self, intent: Intent) -> bool:
        stops = isinstance(intent, Press | Scroll) or (
            isinstance(intent, Key) and not intent.repeat
        )
        if stops:
            self.interrupted()
        return stops

    def draw(self, canvas: Canvas) -> None:
        self.table.draw_table(canvas)
        canvas.targets.clear()
        captions = catalog.listing(self.game).about.captions
        caption = captions[int(self._running / _CAPTION_SECONDS) % len(captions)]
        happening = self.table.screen.verdict() if self._ended else self.table.news
        invitation = Button("play", tr("Press anything to play"), self.interrupted, "hand")
        draw_bar(canvas, Prompt(tr(caption), invitation, happening))
