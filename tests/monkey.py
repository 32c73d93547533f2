"""Seeded random input over the whole app, looking for exceptions and dead ends."""

import random
from collections import Counter

import pygame

from game.engine import language
from game.engine.household import first_id
from game.engine.seats import Seat
from game.shell import catalog
from game.shell.shelf import Shelf
from game.tom_swift.editor.workshop import NEW
from game.tom_swift.gun.range_files import shipped_levels, shipped_ranges
from game.ui.intents import Action
from game.ui.match_scene import MatchScene
from tests.driver import LONG_NAMES, Driver
from tests.every_screen import SCREENS, after_hours
from tests.shells import PIN, evening_of, hold_corner, open_home, open_kiosk, played, store

_KEYS = [
    getattr(pygame, f"K_{name}")
    for name in [
        "UP",
        "DOWN",
        "LEFT",
        "RIGHT",
        "RETURN",
        "RETURN",
        "SPACE",
        "ESCAPE",
        "TAB",
        "BACKSPACE",
        "DELETE",
        "HOME",
        "END",
        "F11",
    ]
] + [pygame.K_p, pygame.K_i, pygame.K_z, pygame.K_y, pygame.K_v, pygame.K_PAGEUP]
_KEYS += [pygame.K_PAGEDOWN, pygame.K_KP_4, pygame.K_F1, pygame.K_F2, pygame.K_F3, pygame.K_F4]
_MODIFIERS = [0, 0, 0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL]
_TEXTS = [
    *"etaoinshrdlqz E7'",
    "Łoś",
    "Жук",
    "中",
    "\x00",
    "\u200b",
    "\ud800",
    "[b]{x}%s",
    "é" * 40,
]
_SIZES = [(640, 360), (640, 480), (800, 450), (1024, 600), (700, 900)]
EPISODE_EVENTS, STINT_EVENTS = 2500, 300
STARTS = SCREENS | {"after hours": after_hours}
_WITH_NO_SHELF = ("mishap", "after hours", "visitor's trick shots, done")
"""One ends the program, one waits for the morning, and one is opened with no kiosk round it."""


class Monkey(Driver):
    def __init__(self, seed):
        self.random = random.Random(seed)
        flags = ("reduced_motion", "large_text", "steady_hand")
        super().__init__(_SIZES[0], **{flag: self.random.random() < 0.3 for flag in flags})
        self.sent = 0
        self.visited = Counter()

    def send(self, kind, **fields):
        self.sent += 1
        self.visited[type(self.scene).__name__] += 1
        super().send(kind, **fields)

    def _somewhere(self):
        targets = self.app.canvas.targets
        if targets and self.random.random() < 0.7:
            return self.random.choice(self.targets() or targets).box.centre
        return self.random.uniform(-50, 1970), self.random.uniform(-50, 1130)

    def act(self):
        dice = self.random
        self.device = dice.choice(["mouse", "touch"])
        self.patient = dice.random() < 0.7
        down, up = dice.random() < 0.9, dice.random() < 0.9
        match dice.choices(range(14), [22, 10, 6, 6, 14, 14, 8, 10, 6, 1, 1, 0.05, 5, 4])[0]:
            case 0:
                self.click(self._somewhere())
            case 1 if primary := self.primary():
                self.click(primary.box.centre)
            case 2:
                self.drag(self._somewhere(), self._somewhere())
            case 3:
                dice.choice([self.press, self.release])(self._somewhere())
            case 4:
                self.move(self._somewhere())
            case 5:
                self.key(dice.choice(_KEYS), dice.choice(_MODIFIERS), down, up)
            case 6:
                self.send(pygame.TEXTINPUT, text=dice.choice(_TEXTS))
            case 7:
                self.button(dice.randrange(16), down, up, pad=dice.randrange(2))
            case 8:
                self.axis(dice.randrange(6), dice.choice([0, 0, dice.uniform(-1, 1)]))
            case 9:
                self.send(pygame.MOUSEWHEEL, y=dice.randint(-2, 2))
            case 10:
                kinds = [pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED]
                kind = dice.choice([pygame.WINDOWFOCUSLOST, *kinds])
                self.send(kind, instance_id=dice.randrange(3), device_index=9)
            case 11:
                w, h = dice.choice(_SIZES)
                density = dice.choice([1, 1.25, 2])
                self.app.resize(pygame.Surface((w, h)), (int(w / density), int(h / density)))
            case 12:
                self.click(at := self._somewhere())
                self.app.update(dice.choice([0, 0.05, 0.2]))
                self.patient = False
                self.click(at)
            case 13:
                kind = dice.choice([pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP])
                (x, y), (w, h) = self.app.pixel_at(self._somewhere()), self.app.surface.size
                self.send(kind, touch_id=1, finger_id=dice.randint(1, 2), x=x / w, y=y / h)
        if dice.random() < 0.3:
            self.app.update(dice.choice([0, 0.016, 0.016, 0.1, 0.5, 3]))
        if dice.random() < 0.02:
            self.app.paint()

    def check_for_dead_end(self):
        """With everything let go, play must come round to a person, who must be able to leave."""
        self.send(pygame.WINDOWFOCUSLOST)
        # Whoever moved Esc would know where to.
        self.app.settings.keys.clear()
        self.device, self.patient = "mouse", True
        scene = self.scene
        if isinstance(scene, MatchScene):
            moves = scene.session.moves
            self.wait_until(
                lambda: (
                    self.scene is not scene or not scene.animating or scene.session.moves != moves
                ),
                limit=300,
            )
        for _ in range(12):
            if isinstance(self.scene, Shelf):
                return
            self.move((960, 5))
            if self.offers("shelf"):
                self.choose("shelf")
            else:
                self.tap(Action.BACK)
        raise AssertionError(f"no way back to the shelf from {type(self.scene).__name__}")


def _open_a_door(monkey, shell, game):
    """Random input soon leaves the smaller screens, so it is brought back to them often."""
    shell.show_shelf()
    monkey.device, monkey.patient = "mouse", True
    doors = [["watch"], ["saved games"], ["players"], ["settings"], ["toy"], [game], [game]]
    world = ("range", monkey.random.choice(list(shipped_ranges().values())))
    arcade = [
        ["toy", "tricks", ("range", next(iter(shipped_levels().values())))],
        ["toy", "duel", world, "start"],
        ["toy", "challenge", world],
        ["toy", "practice", world],
        ["toy", "editor", ("range", NEW), world],
    ]
    page = ["players", ("player", first_id("Ann"))]
    household = [
        ["marathon", ("seat", monkey.random.randrange(4))],
        ["tom-swift", "more"],
        ["settings", "bindings"],
        ["tom-swift"],
        [*page, ("sheet", "aim")],
        [*page, "merge with"],
        ["evening"],
        ["evening", "start"],
        ["evening", "go on"],
    ]
    if monkey.random.random() < 0.2:
        places = [(1, 2, 2), (3, 2, 1), (1, 1, 1)][: monkey.random.randint(1, 3)]
        shell.data.evenings.keep(evening_of(["Ann", "ann", "cpu:easy"], *places))
    shell.data.household.seat([Seat("Ann"), Seat(LONG_NAMES[0])])
    for key in monkey.random.choice([*doors, *arcade, *household]):
        if monkey.offers(key):
            monkey.choose(key)


def episode(seed, home, events=EPISODE_EVENTS):
    """One visit, from a start that depends on the seed. Gives the events sent to each scene."""
    language.switch(language.ENGLISH)
    monkey = Monkey(seed)
    game = catalog.names()[seed % 3]
    kind = seed // 3 % 7
    if kind == 0:
        open_kiosk(monkey, seed, home, idle_seconds=4)
        if seed % 2:
            hold_corner(monkey)
            monkey.type(PIN)
            monkey.choose("unlock")
    else:
        whole = played(game, players=LONG_NAMES if seed % 2 else None, seed=seed, short=True)
        finished = store(whole, home, "finished")
        shell = open_home(monkey, home, seed)
        if kind == 1:
            shell.watch(finished)
        elif kind == 2:
            # Close to the end, which random input would seldom reach by itself.
            moves = max(0, len(whole.records) - monkey.random.randint(1, 6))
            shell.play(played(game, moves, LONG_NAMES if seed % 2 else None, seed, short=True))
        elif kind == 3:
            shell.play(played(game, monkey.random.randrange(40), LONG_NAMES, seed), guided=True)
    while monkey.sent < events:
        if kind >= 4:
            _open_a_door(monkey, shell, game)
        stint = min(events, monkey.sent + 250) if kind >= 4 else events
        while monkey.sent < stint:
            monkey.act()
        monkey.check_for_dead_end()
    monkey.app.clear()
    if kind:
        shell.finish_saving()
    return monkey.visited


def stint_at(screen, seed, home, events=STINT_EVENTS):
    """Random input that starts on one screen, and so reaches even those that chance does not.

    `home` holds what `live_in` stores.
    """
    language.switch(language.ENGLISH)
    monkey = Monkey(seed)
    # The way there is given for the usual settings.
    settings = monkey.app.settings
    settings.steady_hand, steady_hand = False, settings.steady_hand
    STARTS[screen](monkey, home)
    settings.steady_hand, monkey.sent = steady_hand, 0
    monkey.visited.clear()
    while monkey.sent < events:
        monkey.act()
    if screen not in _WITH_NO_SHELF:
        monkey.check_for_dead_end()
    monkey.app.clear()
    return monkey.visited
