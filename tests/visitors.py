"""A museum's days on a virtual clock: the attract loop, and visitors who come and go."""

import csv
import random
from collections import Counter, defaultdict
from datetime import datetime, timedelta

from game.engine import language
from game.shell import catalog
from game.shell.kiosk.after_hours import AfterHours
from game.shell.kiosk.attract import AttractLoop
from game.shell.kiosk.hours import Hours
from game.ui.guard import HURRY
from tests.driver import Driver
from tests.shells import open_kiosk

_STEP = 0.5
_DRAWN_SHARE = 0.15
_PATIENCE = 120
"""Seconds without a move after which a screen counts as stuck."""
_OPENS, _CLOSES = 10, 17
_SECONDS_IN_DOUBT = 10
"""For each visit: the moves that were still being shown when its visitor walked away."""


class Museum(Driver):
    def __init__(self, size, seed, folder):
        super().__init__(size, device="touch")
        self.random = random.Random(seed)
        self.now, self.clock, self.folder = datetime(2027, 1, 4, _OPENS - 1), 0.0, folder
        hours = Hours((((_OPENS * 60, _CLOSES * 60),),) * 7)
        self.kiosk = open_kiosk(self, seed, folder, lambda: self.now, idle_seconds=30, hours=hours)
        self.watched = 0
        self.visits = defaultdict(Counter)
        """The visitors' own account of each day and game, to check usage.csv against."""
        update = self.app.update

        def pass_time(seconds):
            self.clock += seconds
            self.now += timedelta(seconds=seconds)
            update(seconds)

        self.app.update = pass_time

    def tick(self):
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

    def pass_day(self, happenings):
        """A sample of the day: its opening, so many visits and turns of the loop, its closing."""
        assert isinstance(self.scene, AfterHours)
        self.now = self.now.replace(hour=_OPENS)
        self.tick()
        for _ in range(happenings):
            self.visit() if self.random.random() < 0.6 else self.watch_one_exhibit()
        self.now = self.now.replace(hour=_CLOSES)
        self.tick()
        assert isinstance(self.scene, AfterHours)
        self.now = (self.now + timedelta(days=1)).replace(hour=_OPENS - 1, minute=0)
        self.tick()

    def miscounts(self):
        """The days and games on which usage.csv and the visitors disagree."""
        with (self.folder / "usage.csv").open(newline="") as file:
            rows = {(row["date"], row["game"]): row for row in csv.DictReader(file)}

        def agree(row, made):
            counts = all(int(row[name]) == made[name] for name in ("starts", "finishes"))
            gap = abs(int(row["seconds"]) - made["seconds"])
            return counts and gap <= _SECONDS_IN_DOUBT * made["visits"]

        return [
            (key, rows.get(key), self.visits[key])
            for key in sorted({*rows, *self.visits})
            if key not in rows or not agree(rows[key], self.visits[key])
        ]

    def watch_one_exhibit(self):
        loop = self.scene
        before = loop.shown
        self.until(lambda: loop.shown > before, lambda: len(loop.clips))
        self.watched += 1

    def visit(self):
        dice = self.random
        self.click((dice.uniform(200, 1700), dice.uniform(0, 150)))
        if dice.random() < 0.3 and len(language.available()) > 1:
            self.choose(dice.choice(language.available()))
        if dice.random() < 0.25:
            for key in [
                "access",
                *dice.sample(["large_text", "low_reach", "reduced_motion", "high_contrast"], 2),
                "done",
            ]:
                self.choose(key)
        if dice.random() < 0.2:
            self.choose(("about", "arcade"))
            self.tick()
            self.choose("close")
        game = dice.choice([*catalog.names(), "arcade"])
        made, began = self.visits[str(self.now.date()), game], self.clock
        made.update(self._visit_arcade() if game == "arcade" else self._visit_table(game))
        self.move((960, 2))
        self.click((self.window.centre[0], self.window.y + 1))
        made.update(visits=1, seconds=self.clock - began)
        self.until(lambda: isinstance(self.scene, AttractLoop), lambda: None)

    def _visit_table(self, game):
        self.choose((game, self.random.randint(1, catalog.find_game(game).sizes[-1])))
        match = self.match
        if self.random.random() < 0.8:
            self._play_through(self.scene)
        else:
            for _ in range(self.random.randrange(60)):
                self._fumble()
                self.tick()
        return {"starts": 1, "finishes": int(match.over)}

    def _visit_arcade(self):
        self.choose("toy")
        self.click(self.primary().box.centre)
        challenge, stays = self.scene, self.random.random() < 0.8

        def shoot():
            if self.random.random() < 0.3:
                aim = self.random.uniform(450, 650)
                self.drag((1300, aim), (self.random.uniform(900, 1150), aim))

        self.until(lambda: challenge.over if stays else challenge.tally.shots, lambda: None, shoot)
        self.tick()
        # A round that is left runs out by itself, and was not played to its end.
        if not stays:
            self.choose("start over")
        return {"starts": 1, "finishes": int(stays)}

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
                for key in ["menu", ("hand over", 0), "resume"]:
                    self.choose(key)
        self.until(lambda: match.over and not table.busy, lambda: len(match.records), self._play)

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
