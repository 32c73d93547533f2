"""The attract loop: each exhibit's placard, then the best moments of a game of it."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.engine.day_scores import DayScores
from game.engine.language import tr
from game.engine.session import Replay
from game.engine.thinking import Job
from game.shell import catalog
from game.shell.kiosk.config import ARCADE
from game.shell.kiosk.exhibits import Exhibit, draw_box, draw_placard
from game.shell.kiosk.highlights import Clip, best_clips, exhibition, play_out
from game.ui import widgets
from game.ui.app import App
from game.ui.bar import Prompt, draw_bar
from game.ui.canvas import Canvas
from game.ui.day_table import draw_day_scores
from game.ui.geometry import BAR, Box
from game.ui.intents import Intent, Key, Press, Scroll
from game.ui.match_scene import MatchScene
from game.ui.plates import Finish
from game.ui.scene import Scene
from game.ui.shell_links import MatchOptions
from game.ui.targets import Target
from game.ui.text import Style
from game.ui.theme import CREAM, DEN, MUSTARD, NIGHT, SPACE_AGE, WHITE

PLACARD_SECONDS, LONGEST_SLIDE = 10.0, 25.0
_APPLAUSE_SECONDS, _REST_SECONDS, _BETWEEN_MOVES = 4.0, 1.5, 0.3
_THINKING_SHARE = 0.4
_BEAT_SECONDS = 1.6
_INVITATION = Box(1400, 990, 500, 84)
_BOX_WIDTH = 80


class AttractLoop(Scene):
    silent = True

    def __init__(
        self,
        app: App,
        exhibits: Sequence[Exhibit],
        seed: int,
        scores: DayScores,
        wake: Callable[[str | None], None],
    ) -> None:
        """`wake` is given the exhibit that was touched, if one was."""
        super().__init__(app)
        self._exhibits, self._seed, self._scores, self._wake = exhibits, seed, scores, wake
        self.shown = 0
        """How many exhibits have had their turn."""
        self._clock = 0.0
        self._show_placard()

    @property
    def exhibit(self) -> Exhibit:
        return self._exhibits[self.shown % len(self._exhibits)]

    @property
    def animating(self) -> bool:
        return True

    def _show_placard(self) -> None:
        # Every game starts from a clean slate, so a month of them uses no more memory than one.
        self.app.drop_pictures()
        self.app.littered = True
        screen = catalog.screen_type(self.exhibit.game)
        self.theme, self.pictures = screen.theme, screen.pictures
        self._match = exhibition(self.exhibit.game, self._seed + self.shown)
        self._playing = Job(play_out(self._match), _THINKING_SHARE)
        self.table: MatchScene[Any, Any] | None = None
        self.clips: list[Clip] = []
        """Still to be shown, from the one that is on."""
        self._cut()

    def _cut(self) -> None:
        self._slide_seconds = self._rested = 0.0
        self.app.sound.stop_loop()
        self.app.fade_in()

    def _next_slide(self) -> None:
        if self.table:
            del self.clips[0]
        else:
            self._replay = Replay(self._match)
            screen = catalog.screen_type(self.exhibit.game)
            self.table = MatchScene(self.app, screen, self._replay, MatchOptions(slow_motion=True))
            self.pictures = ()
            self.clips = list(best_clips(self._replay, self.table.screen))
        if not self.clips:
            self.shown += 1
            self._show_placard()
            return
        self._replay.seek(self.clips[0].first)
        self.table.jump()
        self._cut()

    def update(self, seconds: float) -> None:
        self._clock += seconds
        self._slide_seconds += seconds * max(1, self.app.pace)
        over = self._run_clip(self.table, seconds) if self.table else self._get_ready(seconds)
        if over or self._slide_seconds > LONGEST_SLIDE:
            self._next_slide()

    def _get_ready(self, seconds: float) -> bool:
        """A slow computer shows as much of its game as it has played by the slide's end."""
        return self._playing.advance(seconds) and self._slide_seconds > PLACARD_SECONDS

    def _run_clip(self, table: MatchScene[Any, Any], seconds: float) -> bool:
        table.update(seconds)
        self._rested = 0.0 if table.busy else self._rested + seconds * self.app.pace
        if self._replay.moves >= self.clips[0].last:
            return self._rested > (_APPLAUSE_SECONDS if self._replay.over else _REST_SECONDS)
        if self._rested > _BETWEEN_MOVES:
            self._replay.step()
            table.show_pending()
        return False

    def handle(self, intent: Intent) -> bool:
        match intent:
            case Press(at):
                # On the press itself: nobody should have to lift a finger to be noticed.
                under = self.app.target_at(at)
                under.action() if under and under.action else self._wake(None)
            case Scroll() | Key(repeat=False):
                self._wake(None)
            case _:
                return False
        return True

    def draw(self, canvas: Canvas) -> None:
        if self.table:
            self.table.draw_table(canvas)
            canvas.targets.clear()
            ended = self._replay.over and not self.table.busy
            captions = catalog.listing(self.exhibit.game).about.captions
            caption = captions[(self._seed + self.shown + len(self.clips)) % len(captions)]
            words = self.table.screen.verdict() if ended else self.table.news
            prompt = Prompt(tr(caption), detail=words)
        else:
            self._draw_placard(canvas)
            prompt = Prompt(self.exhibit.tagline)
        boxes = [each for each in self._exhibits if each.name != ARCADE]
        left = _INVITATION.x - 16 - len(boxes) * (_BOX_WIDTH + 10)
        draw_bar(canvas, prompt, right=left)
        for number, each in enumerate(boxes):
            spot = Box(left + number * (_BOX_WIDTH + 10), BAR.y + 8, _BOX_WIDTH, 84)
            canvas.target(Target(each.name, spot, each.title, partial(self._wake, each.name)))
            draw_box(canvas, each, spot)
        self._draw_invitation(canvas)

    def _draw_placard(self, canvas: Canvas) -> None:
        exhibit, lid = self.exhibit, Box(200, 170, 624, 650)
        canvas.backdrop("shell/table")
        canvas.target(Target("lid", lid, exhibit.title, partial(self._wake, exhibit.name)))
        boards = self._scores.boards() if exhibit.name == ARCADE else ()
        if boards:
            board = boards[self.shown // len(self._exhibits) % len(boards)]
            room = widgets.panel(canvas, Box(190, 190, 660, 630), tr("Today’s best"))
            style = Style(32, self.theme.dark, self.theme.display)
            canvas.text(catalog.toy_boards().get(board, ""), room._replace(h=44), style)
            rows = Box(room.x, room.y + 56, room.w, room.h - 56)
            draw_day_scores(canvas, rows, self._scores.best(board))
        else:
            draw_box(canvas, exhibit, lid)
        draw_placard(canvas, exhibit, Box(890, 190, 830, 630))

    def _draw_invitation(self, canvas: Canvas) -> None:
        box, label = _INVITATION, tr("Touch to play")
        canvas.target(Target("play", box, label, partial(self._wake, None), primary=True))
        beat = 0.3 if self.app.settings.reduced_motion else self._clock / _BEAT_SECONDS % 1
        swell = round((1 - math.cos(beat * math.tau)) * 6) / 12
        canvas.plate(box, Finish(None, 52, MUSTARD, 2, 26, MUSTARD), alpha=0.3 + 0.7 * swell)
        canvas.plate(box, Finish(DEN.accent, 52, CREAM, 5))
        tip = (box.x + 64, box.centre[1])
        canvas.disc(tip, 34, NIGHT, alpha=0.25 * swell)
        canvas.picture("icons/hand", Box.around((tip[0], tip[1] + 4 - 8 * swell), 52), ink=WHITE)
        canvas.text(
            label, Box(box.x + 108, box.y + 8, box.w - 140, 68), Style(54, WHITE, SPACE_AGE)
        )
