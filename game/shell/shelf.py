"""The shelf: three boxes in a panelled den."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.engine.booklet import about
from game.shell import catalog
from game.shell.room import Den, Room
from game.ui import widgets
from game.ui.bar import Button
from game.ui.canvas import Canvas
from game.ui.dialogs import Question
from game.ui.geometry import Box, clamp
from game.ui.pictures import Finish
from game.ui.scene import Scene
from game.ui.targets import Target
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, NIGHT, SPACE_AGE, TEXT, WALNUT, mix

_BOX_PITCH, _SHELF_TOP = 530, 730
_GUN = Box(90, 842, 430, 200)
_SLIDE_SECONDS = 0.14
_SLID_OUT = 1.06
_UNOFFICIAL = "An unofficial edition. The boards, cards and tiles are our reconstructions."


class Shelf(Scene):
    gun_label = "Ray gun practice"

    def __init__(self, room: Room, games: Sequence[str]) -> None:
        super().__init__(room.stage)
        # More than three boxes are drawn smaller, to share the same shelf.
        shrink = min(1, 3 / len(games))
        pitch, w, h = _BOX_PITCH * shrink, 480 * shrink, 500 * shrink
        left = 960 - (w + pitch * (len(games) - 1)) / 2
        self.places = {
            game: Box(left + pitch * number, _SHELF_TOP - h, w, h)
            for number, game in enumerate(games)
        }
        self._out = dict.fromkeys(games, 0.0)

    @abstractmethod
    def take_down(self, game: str) -> None: ...

    @abstractmethod
    def pick_up_gun(self) -> None: ...

    def _wanted(self, game: str) -> float:
        return float(self.attention.pointed == game)

    @property
    def animating(self) -> bool:
        return any(out != self._wanted(game) for game, out in self._out.items())

    def update(self, seconds: float) -> None:
        step = 1 if self.stage.settings.reduced_motion else seconds / _SLIDE_SECONDS
        for game, out in self._out.items():
            if self._wanted(game) and not out:
                self.stage.sound.play("box", 0.5)
            self._out[game] = out + clamp(self._wanted(game) - out, -step, step)

    def clicking(self, action: Callable[[], object]) -> Callable[[], None]:
        def click() -> None:
            self.stage.sound.play("click")
            action()

        return click

    def draw(self, canvas: Canvas) -> None:
        # The lids are made on a second core while this one paints the den.
        for game, place in self.places.items():
            canvas.preload(catalog.lid(game), place)
        canvas.backdrop("shell/den")
        for game, place in self.places.items():
            self._draw_box(canvas, game, place)
        pointed = canvas.target(Target("gun", _GUN, self.clicking(self.pick_up_gun)))
        canvas.picture("shell/toy_gun", _GUN.moved(0, -8 if pointed else 0))
        plaque = Box.around((_GUN.centre[0], 1042), 340, 46)
        canvas.plate(plaque, Finish(CREAM if pointed else MUSTARD, 8, NIGHT, 2, shadow=6))
        canvas.text(self.gun_label, plaque.inset(10, 2), Style(27, WALNUT, SPACE_AGE))
        canvas.text(_UNOFFICIAL, Box(580, 1028, 1270, 36), Style(22, mix(CREAM, WALNUT, 0.25)))

    def _draw_box(self, canvas: Canvas, game: str, place: Box) -> None:
        canvas.target(Target(game, place, self.clicking(partial(self.take_down, game)), radius=6))
        out = self._out[game]
        if out:
            grown = Box.around(place.centre, place.w * _SLID_OUT, place.h * _SLID_OUT)
            canvas.plate(place.moved(12, 12), Finish(NIGHT, 4, shadow=26), alpha=out * 0.8)
            scale = 1 / _SLID_OUT + (1 - 1 / _SLID_OUT) * round(out * 4) / 4
            canvas.picture(catalog.lid(game), grown, stretch=(scale, scale))
        else:
            canvas.picture(catalog.lid(game), place)

    def draw_tagline(self, canvas: Canvas, game: str) -> None:
        place, blurb = self.places[game], about(game)
        shade = mix(WALNUT, NIGHT, 0.4)
        words = Box(place.x + 4, 756, place.w - 8, 68)
        canvas.text(blurb.tagline, words, Style(25, CREAM, BOLD, outline=shade))
        players = Box(place.x, 826, place.w, 26)
        canvas.text(
            blurb.players, players, Style(23, mix(CREAM, MUSTARD, 0.5), TEXT, outline=shade)
        )


class DenShelf(Shelf):
    def __init__(self, den: Den) -> None:
        super().__init__(den, catalog.GAMES)
        self._den = den
        self._unfinished: dict[str, Path] = {}
        self.uncovered()

    def uncovered(self) -> None:
        oldest_first = reversed(self._den.saved_games())
        self._unfinished = {head.game: path for path, head in oldest_first if not head.finished}

    def take_down(self, game: str) -> None:
        self._den.set_table(game)

    def pick_up_gun(self) -> None:
        self._den.practise()

    def back(self) -> None:
        answers = [Button("Stay", None), Button("Quit", self.stage.quit, "door")]
        self.stage.push(Question(self.stage, "Lights out?", "Your games are saved.", answers))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        den = self._den
        for game, place in self.places.items():
            if save := self._unfinished.get(game):
                spot = Box.around((place.centre[0], 804), 320, 76)
                resume = self.clicking(partial(den.resume, save))
                key = ("Continue", game)
                if self.attention.hover == key:
                    catalog.scene_type(game).preload(canvas)
                widgets.button(
                    canvas, "Continue", spot, resume, look="primary", icon="play", key=key
                )
            else:
                self.draw_tagline(canvas, game)
        doors = (
            ("Watch", "eye", den.watch_demo),
            ("Saved games", "replay", den.open_saved_games),
            ("Statistics", "stats", den.open_statistics),
            ("Settings", "gear", den.open_settings),
            ("Quit", "door", self.stage.quit),
        )
        spots = Box(580, 930, 1270, 78).columns(len(doors), 14)
        for (label, icon, action), spot in zip(doors, spots, strict=True):
            widgets.button(canvas, label, spot, self.clicking(action), icon=icon, size=27)
