"""Watching a saved game: play, pause, step, scrub, and shots in slow motion."""

from collections.abc import Callable

from game.engine.match import AnyMatch
from game.engine.replay import Replay
from game.shell import catalog
from game.ui import widgets
from game.ui.bar import Button, Prompt, draw_bar
from game.ui.canvas import Canvas
from game.ui.geometry import BAR, Box, clamp
from game.ui.intents import Action, Drift, Intent, Key, Press, Scroll
from game.ui.pictures import Finish
from game.ui.scene import Scene
from game.ui.sitting import Mode, Sitting
from game.ui.stage import Stage
from game.ui.targets import Target
from game.ui.text import Style
from game.ui.theme import BOLD, mix

_TRACK = Box(470, BAR.y + 46, 1020, 46)
_SCRUBBER = "scrubber"
_BETWEEN_MOVES = 0.35


class ReplayViewer(Scene):
    def __init__(self, stage: Stage, match: AnyMatch, leave: Callable[[], None]) -> None:
        super().__init__(stage)
        self._leave = leave
        self.replay = Replay(match)
        self._sitting = Sitting(self.replay, Mode.REPLAY)
        self.table = catalog.scene_type(match.game.name)(stage, self._sitting)
        self.theme = self.table.theme
        self.playing = True
        self._frozen = False
        self._rested = 0.0
        self.table.begin()

    @property
    def _at_end(self) -> bool:
        return self.replay.upcoming is None and not self.table.busy

    @property
    def animating(self) -> bool:
        return self.playing or (self.table.animating and not self._frozen)

    def update(self, seconds: float) -> None:
        if self._frozen:
            return
        self.table.update(seconds)
        if self.playing and not self.table.busy:
            self._rested += seconds * self.stage.pace
            if self._rested >= _BETWEEN_MOVES:
                self._play_next()
            self.playing = not self._at_end

    def _play_next(self) -> None:
        self._rested = 0.0
        if record := self.replay.upcoming:
            self.table.play(record.move, record.outcomes)

    def _play_or_pause(self) -> None:
        if self._at_end:
            self._seek(0)
        self.playing = not self.playing
        self._frozen = not self.playing
        self.stage.sound.stop_loop()

    def _step_forward(self) -> None:
        self._seek(len(self.replay.records))
        self._play_next()

    def _step_back(self) -> None:
        self._seek(len(self.replay.records) - 1)

    def _seek(self, moves: int) -> None:
        self.playing = self._frozen = False
        self.replay.seek(moves)
        self.table.show_position()

    def _flip_slow_motion(self) -> None:
        self._sitting.slow_shots = not self._sitting.slow_shots

    def handle(self, intent: Intent) -> bool:
        here, length = len(self.replay.records), self.replay.length
        on_scrubber = self.attention.focus == _SCRUBBER
        match intent:
            case Press(at) if _TRACK.inset(-16, 0).holds(at):
                self.attention.held = _SCRUBBER
                self._scrub_to(at[0])
            case Drift(at) if self.attention.held == _SCRUBBER:
                self._scrub_to(at[0])
            case Key(Action.UP | Action.DOWN as action) if on_scrubber:
                self._seek(here + max(1, length // 25) * (1 if action is Action.UP else -1))
            case Key(Action.HOME | Action.END as action):
                self._seek(length if action is Action.END else 0)
            case Key(Action.SPACE):
                self._play_or_pause()
            case Scroll(steps):
                self._seek(here + steps)
            case _:
                return False
        return True

    def _scrub_to(self, x: float) -> None:
        moves = round(clamp((x - _TRACK.x) / _TRACK.w, 0, 1) * self.replay.length)
        if moves != len(self.replay.records) or self.playing:
            self._seek(moves)

    def back(self) -> None:
        self._leave()

    def closed(self) -> None:
        self.table.closed()

    def draw(self, canvas: Canvas) -> None:
        theme, here, length = self.theme, len(self.replay.records), self.replay.length
        self.table.draw_table(canvas)
        tools = [
            Button("Close", self.back, "close"),
            Button("Step back", self._step_back if here else None, "step_back"),
            Button("Step forward", self._step_forward if here < length else None, "step_forward"),
        ]
        draw_bar(canvas, Prompt(""), tools)
        slow = self._sitting.slow_shots
        if self.table.has_shots:
            tip = f"Shots in slow motion: {'on' if slow else 'off'}"
            look: widgets.Look = "plain" if slow else "dark"
            spot = Box(264, BAR.y + 16, 72, 70)
            flip = self._flip_slow_motion
            widgets.button(canvas, "", spot, flip, look=look, icon="slow", key="Slow", tip=tip)
        canvas.text(f"{here} / {length}", Box(340, _TRACK.y, 116, 46), Style(22, theme.paper, BOLD))
        line = self.table.verdict() if self._at_end and self.replay.over else self.table.latest
        words = Box(352, BAR.y + 8, 1250, 40)
        canvas.text(
            widgets.shortened(canvas, line, words.w), words, Style(26, theme.paper, BOLD, "left")
        )
        tip = "Up and down jump through the game" if canvas.attention.by_keys else ""
        canvas.target(Target(_SCRUBBER, _TRACK, hold=True, tip=tip))
        groove = Box.around(_TRACK.centre, _TRACK.w, 10)
        canvas.plate(groove, Finish(mix(theme.dark, theme.paper, 0.35), 5))
        knob = Box.around((groove.x + groove.w * here / max(1, length), groove.centre[1]), 32)
        canvas.plate(knob, Finish(theme.trim, 16, theme.paper, 3, shadow=5))
        label, icon = ("Pause", "pause") if self.playing else ("Play", "play")
        spot = Box(1612, BAR.y + 16, 290, 70)
        widgets.button(
            canvas, label, spot, self._play_or_pause, look="primary", icon=icon, key="Play"
        )
