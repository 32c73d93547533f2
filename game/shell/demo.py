"""The games playing themselves in rotation, through their real rules and physics."""

from collections.abc import Callable, Sequence

from game.engine.booklet import about
from game.engine.match import new_match
from game.engine.rules import Options
from game.engine.seats import Level, computer
from game.shell import catalog
from game.ui.bar import Button, Prompt, draw_bar
from game.ui.canvas import Canvas
from game.ui.intents import Intent, Key, Press, Scroll
from game.ui.scene import Scene
from game.ui.sitting import Mode, Sitting
from game.ui.stage import Stage

_LEVELS: tuple[Level, ...] = ("normal", "hard", "easy", "normal")
_CAPTION_SECONDS = 8.0
_APPLAUSE_SECONDS = 5.0


class Demo(Scene):
    invitation = "Press any key"
    short_games = False

    def __init__(
        self, stage: Stage, games: Sequence[str], seed: int, interrupted: Callable[[], None]
    ) -> None:
        super().__init__(stage)
        self._games, self._seed, self.interrupted = games, seed, interrupted
        self.finished_games = 0
        self.set_up_next()

    @property
    def game(self) -> str:
        return self._games[self.finished_games % len(self._games)]

    def set_up_next(self) -> None:
        game = catalog.find_game(self.game)
        seats = [computer(level, n) for n, level in enumerate(_LEVELS[: game.sizes[-1]])]
        # A solitaire's short game is a few moves long: too little to watch.
        short = self.short_games and not catalog.is_solitaire(self.game)
        options = Options(frozenset({"family", "short_game"} if short else {"family"}))
        match = new_match(game, seats, self._seed + self.finished_games, options)
        self.table = catalog.scene_type(self.game)(self.stage, Sitting(match, Mode.DEMO))
        self.theme = self.table.theme
        self._running = self._applauded = 0.0
        self.table.begin()

    def preload_next(self, canvas: Canvas) -> None:
        following = self._games[(self.finished_games + 1) % len(self._games)]
        catalog.scene_type(following).preload(canvas)

    @property
    def _ended(self) -> bool:
        return self.table.match.over and not self.table.busy

    @property
    def animating(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        self._running += seconds
        self.table.update(seconds)
        if self._ended:
            self._applauded += seconds * self.stage.pace
            if self._applauded > _APPLAUSE_SECONDS:
                self.table.closed()
                self.finished_games += 1
                self.stage.littered = True
                self.stage.transition.fade_in()
                self.set_up_next()

    def handle(self, intent: Intent) -> bool:
        stops = isinstance(intent, Press | Scroll) or (
            isinstance(intent, Key) and not intent.repeat
        )
        if stops:
            self.interrupted()
        return stops

    def closed(self) -> None:
        self.table.closed()

    def draw(self, canvas: Canvas) -> None:
        self.table.draw_table(canvas)
        canvas.targets.clear()
        captions = about(self.game).captions
        caption = captions[int(self._running / _CAPTION_SECONDS) % len(captions)]
        if self._ended:
            self.preload_next(canvas)
        happening = self.table.verdict() if self._ended else self.table.latest
        prompt = Prompt(caption, Button(self.invitation, self.interrupted, "hand"), happening)
        canvas.again(prompt, lambda: draw_bar(canvas, prompt))
