"""A museum's day on a virtual clock: the attract loop, and visitors who come and go."""

import random
from collections import Counter

from game.shell.kiosk.attract import AttractLoop
from game.ui.guard import HURRY
from game.ui.match_scene import MatchScene
from tests.driver import Driver
from tests.shells import open_kiosk

_STEP = 0.5
_DRAWN_SHARE = 0.15
_PATIENCE = 120
"""Seconds without a move after which a screen counts as stuck."""


class Museum(Driver):
    def __init__(self, size, seed):
        super().__init__(size, device="touch")
        self.random = random.Random(seed)
        self.kiosk = open_kiosk(self, seed, idle_seconds=30)
        self.finished = Counter()
        self.clock = 0.0

    def tick(self):
        self.clock += _STEP
        self.app.update(_STEP)
        self.heard.clear()
        if self.random.random() < _DRAWN_SHARE or self.app.littered:
            self.app.paint()
        self.app.sweep_up()

    def until(self, done, progress, act=lambda: None):
        last, since = progress(), self.clock
        while not done():
            act()
            self.tick()
            if progress() != last:
                last, since = progress(), self.clock
            assert self.clock - since < _PATIENCE, f"stuck at {self.words()}"

    def watch_one_game(self):
        demo = self.scene
        game, before = demo.game, demo.finished_games
        self.until(lambda: demo.finished_games > before, lambda: len(self.match.records))
        self.finished[f"{game} (attract)"] += 1

    def visit(self):
        dice = self.random
        self.click((dice.uniform(200, 1700), dice.uniform(200, 900)))
        self.choose(dice.choice(self.keys()))
        if ("players", 1) in self.keys():
            self.choose(("players", dice.randint(1, 4)))
        table = self.scene
        if isinstance(table, MatchScene) and dice.random() < 0.8:
            self._play_through(table)
        else:
            for _ in range(dice.randrange(150)):
                self._fumble()
                self.tick()
        self.until(lambda: isinstance(self.scene, AttractLoop), lambda: None)

    def _fumble(self):
        start, end = ((self.random.uniform(200, 1700), self.random.uniform(0, 980)) for _ in "ab")
        self.drag(start, end) if self.random.random() < 0.5 else self.click(start)

    def _play_through(self, table):
        match = self.match
        if len(match.seats) == 1:
            # Random taps never spell words, so this visitor takes hints or asks the computer.
            for _ in range(20):
                self._fumble()
            while self.scene is not table:
                self.scene.back()
            if self.random.random() < 0.5 and not match.over:
                for key in ["Menu", ("hand over", 0), "Resume"]:
                    self.choose(key)
        self.until(lambda: match.over and not table.busy, lambda: len(match.records), self._play)
        self.finished[f"{match.game.name} (visitor)"] += 1

    def _play(self):
        if self.random.random() < 0.1:
            self.move((self.random.uniform(0, 1920), self.random.uniform(0, 1080)))
            self._fumble()
        elif self.scene.overlay:
            self.scene.back()
        elif "cancel" in self.keys():
            self._wait_for_hint()
        elif self.app.guard.cautioned:
            self.wait(HURRY)
        elif self.scene.session.deciding is not None and (target := self._obvious()):
            self.click(target.box.centre)

    def _obvious(self):
        """A puzzle leaves the focus on its caret, so its hint is not the primary target."""
        hints = [key for key in ("use hint", "hint") if key in self.keys()]
        return self.find(hints[0]) if hints else self.primary()

    def _wait_for_hint(self):
        """A search gets a share of each frame, and a tick stands for many frames."""
        self.wait_until(lambda: not self.scene.screen.hints.searching, step=1 / 60, limit=_PATIENCE)

    def carry_on(self):
        """Let one more thing happen: a game of the attract loop, or a visit."""
        self.visit() if self.random.random() < 0.45 else self.watch_one_game()
