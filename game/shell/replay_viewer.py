"""Watching a saved game: play, pause, step, scrub, and shots in slow motion."""

from collections.abc import Callable
from typing import Any

from game.engine.language import tr, tr_as
from game.engine.session import Replay
from game.shell import catalog
from game.ui import widgets
from game.ui.app import App
from game.ui.bar import Button, Prompt, draw_bar
from game.ui.canvas import Canvas
from game.ui.game_screen import Mark
from game.ui.geometry import BAR, Box, Point, clamp
from game.ui.intents import Action, Intent, Key, Scroll
from game.ui.match_scene import MatchScene
from game.ui.plates import Finish
from game.ui.scene import Scene
from game.ui.shell_links import MatchOptions
from game.ui.targets import Gesture, Target
from game.ui.text import Style
from game.ui.theme import BOLD, SEAT_INKS, mix

_TRACK = Box(470, BAR.y + 46, 1020, 46)
_SCRUBBER = "scrubber"
_BETWEEN_MOVES = 0.35
_SNAP = 6


class _Scrubbing(Gesture):
    def __init__(self, scrub_to: Callable[[float], None]) -> None:
        self._scrub_to = scrub_to

    def press(self, at: Point) -> None:
        self._scrub_to(at[0])

    drag = press


class ReplayViewer(Scene):
    plays_itself = True

    def __init__(self, app: App, replay: Replay[Any, Any], leave: Callable[[], None]) -> None:
        super().__init__(app)
        self._leave = leave
        self.replay, self._options = replay, MatchOptions()
        self.table = MatchScene(app, catalog.screen_type(replay.game), replay, self._options)
        self.theme = self.table.theme
        self._scrubbing = _Scrubbing(self._scrub_to)
        marks = ((moves, self.table.screen.mark(event)) for moves, event in replay.all_events())
        self._marks = [(moves, mark) for moves, mark in marks if mark]
        """Each stands just before its move, so that playing from there shows it."""
        self.playing = True
        self._frozen = False
        self._rested = 0.0

    @property
    def _at_end(self) -> bool:
        return self.replay.moves == self.replay.length and not self.table.busy

    @property
    def animating(self) -> bool:
        return self.playing or (self.table.animating and not self._frozen)

    def update(self, seconds: float) -> None:
        if self._frozen:
            return
        self.table.update(seconds)
        if self.playing and not self.table.busy:
            self._rested += seconds * self.app.pace
            if self._rested >= _BETWEEN_MOVES:
                self._play_next()
            self.playing = not self._at_end

    def _play_next(self) -> None:
        self._rested = 0.0
        self.replay.step()
        self.table.show_pending()

    def _play_or_pause(self) -> None:
        if self._at_end:
            self._seek(0)
        self.playing = not self.playing
        self._frozen = not self.playing
        self.app.sound.stop_loop()

    def _step_forward(self) -> None:
        self._seek(self.replay.moves)
        self._play_next()

    def _step_back(self) -> None:
        self._seek(self.replay.moves - 1)

    def _seek(self, moves: int) -> None:
        self.playing = self._frozen = False
        self.replay.seek(moves)
        self.table.jump()

    def _flip_slow_motion(self) -> None:
        self._options.slow_motion = not self._options.slow_motion

    def handle(self, intent: Intent) -> bool:
        here, length = self.replay.moves, self.replay.length
        on_scrubber = self.attention.focus == _SCRUBBER
        match intent:
            case Key(Action.UP | Action.DOWN as action) if on_scrubber:
                self._seek(here + max(1, length // 25) * (1 if action is Action.UP else -1))
            case Key(Action.HOME | Action.END as action):
                self._seek(length if action is Action.END else 0)
            case Scroll(steps):
                self._seek(here + steps)
            case _:
                return False
        return True

    def _scrub_to(self, x: float) -> None:
        moves = round(clamp((x - _TRACK.x) / _TRACK.w, 0, 1) * self.replay.length)
        near = (at for at, _ in self._marks if abs(self._x_of(at) - x) <= _SNAP)
        moves = min(near, key=lambda at: abs(self._x_of(at) - x), default=moves)
        if moves != self.replay.moves or self.playing or self.table.busy:
            self._seek(moves)

    def _x_of(self, moves: int) -> float:
        return _TRACK.x + _TRACK.w * moves / max(1, self.replay.length)

    def _play_next_mark(self) -> None:
        self._seek(next(moves for moves, _ in self._marks if moves > self.replay.moves))
        self.playing = True

    def _draw_mark(self, canvas: Canvas, mark: Mark, x: float) -> None:
        spot = Box.around((x, _TRACK.centre[1]), 28 if mark.bright else 14)
        canvas.plate(spot, Finish(SEAT_INKS[mark.seat], 14, self.theme.paper, 2))
        if mark.bright:
            canvas.picture(f"icons/{mark.icon}", spot.inset(5), ink=self.theme.paper)

    def back(self) -> None:
        self._leave()

    def draw(self, canvas: Canvas) -> None:
        theme, here, length = self.theme, self.replay.moves, self.replay.length
        self.table.draw_table(canvas)
        tools = [
            Button("close", tr("Close"), self.back, "close"),
            Button(
                "step back",
                tr("Step back"),
                self._step_back if here else None,
                "step_back",
                repeats=True,
            ),
            Button(
                "step forward",
                tr("Step forward"),
                self._step_forward if here < length else None,
                "step_forward",
                repeats=True,
            ),
        ]
        draw_bar(canvas, Prompt(""), tools)
        slow = self._options.slow_motion
        if self.table.screen.has_slow_motion:
            tip = tr("Shots in slow motion: on") if slow else tr("Shots in slow motion: off")
            look: widgets.Look = "plain" if slow else "dark"
            spot = Box(264, BAR.y + 16, 72, 70)
            flip = self._flip_slow_motion
            widgets.button(
                canvas, "slow", tip, spot, flip, look=look, icon="slow", bare=True, tip=tip
            )
        canvas.text(f"{here} / {length}", Box(340, _TRACK.y, 116, 46), Style(22, theme.paper, BOLD))
        line = self.table.screen.verdict() if self._at_end and self.replay.over else self.table.news
        words = Box(352, BAR.y + 8, 1160, 40)
        canvas.text(
            widgets.shortened(canvas, line, words.w), words, Style(26, theme.paper, BOLD, "left")
        )
        tip = tr("Up and down jump through the game") if canvas.attention.by_keys else ""
        canvas.target(
            Target(
                _SCRUBBER,
                _TRACK.inset(-14, 0),
                tr("Timeline"),
                tip=tip,
                repeats=True,
                gesture=self._scrubbing,
            )
        )
        groove = Box.around(_TRACK.centre, _TRACK.w, 10)
        canvas.plate(groove, Finish(mix(theme.dark, theme.paper, 0.35), 5))
        for moves, mark in self._marks:
            self._draw_mark(canvas, mark, self._x_of(moves))
        knob = Box.around((self._x_of(here), groove.centre[1]), 32)
        canvas.plate(knob, Finish(theme.trim, 16, theme.paper, 3, shadow=5))
        if self._marks:
            tip, spot = tr("Next big moment"), Box(1524, BAR.y + 16, 72, 70)
            leap = self._play_next_mark if self._marks[-1][0] > here else None
            Button("next mark", tip, leap, "star", repeats=True).draw(
                canvas, spot, look="dark", bare=True, tip=tip
            )
        label, icon = (
            (tr("Pause"), "pause") if self.playing else (tr_as("a replay", "Play"), "play")
        )
        spot = Box(1612, BAR.y + 16, 290, 70)
        widgets.button(canvas, "play", label, spot, self._play_or_pause, look="primary", icon=icon)
        canvas.shortcuts[Action.SPACE] = canvas.targets[-1]
