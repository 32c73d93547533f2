"""The shelf: the games' boxes in a panelled den."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine import language
from game.engine.language import marked, tr
from game.engine.listing import Listing, Toy
from game.shell import catalog
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.geometry import Box, clamp
from game.ui.pictures import Picture
from game.ui.plates import Finish
from game.ui.scene import Scene
from game.ui.targets import Target
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, NIGHT, SPACE_AGE, WALNUT, mix

_BOX_PITCH, _SHELF_TOP = 530, 730
_SLIDE_SECONDS = 0.14
_SLID_OUT = 1.06
_UNOFFICIAL = marked("An unofficial edition. The boards, cards and tiles are our reconstructions.")


class Shelf(Scene):
    in_kiosk = False
    toy_place = Box(90, 842, 430, 200)

    def __init__(
        self,
        app: App,
        games: Sequence[str],
        take_down: Callable[[str], None],
        open_toy: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(app)
        self._take_down, self._open_toy, self._leave = take_down, open_toy, leave
        # More than three boxes are drawn smaller, to share the same shelf.
        shrink = min(1, 3 / len(games))
        pitch, w, h = _BOX_PITCH * shrink, 480 * shrink, 500 * shrink
        left = 960 - (w + pitch * (len(games) - 1)) / 2
        self.places = {
            game: Box(left + pitch * number, _SHELF_TOP - h, w, h)
            for number, game in enumerate(games)
        }
        # The lids are made on a second core while this one paints the den.
        self.pictures = [Picture(catalog.listing(game).lid, (w, h)) for game in games]
        self._out = dict.fromkeys(games, 0.0)

    def back(self) -> None:
        self._leave()

    def _wanted(self, game: str) -> float:
        return float(self.attention.pointed == game)

    @property
    def animating(self) -> bool:
        return any(out != self._wanted(game) for game, out in self._out.items())

    def update(self, seconds: float) -> None:
        step = 1 if self.app.settings.reduced_motion else seconds / _SLIDE_SECONDS
        for game, out in self._out.items():
            if self._wanted(game) and not out:
                self.app.sound.play("box", 0.5)
            self._out[game] = out + clamp(self._wanted(game) - out, -step, step)

    def clicking(self, action: Callable[[], object]) -> Callable[[], None]:
        def click() -> None:
            self.app.sound.play("click")
            action()

        return click

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("shell/den")
        canvas.say(tr("The shelf. Choose a game."))
        canvas.say(tr(_UNOFFICIAL), "asked")
        for game, place in self.places.items():
            self._draw_box(canvas, game, place)
        if found := catalog.toy():
            self._draw_toy(canvas, *found)
        canvas.text(tr(_UNOFFICIAL), Box(580, 1028, 1270, 36), Style(22, mix(CREAM, WALNUT, 0.25)))

    def _draw_toy(self, canvas: Canvas, owner: Listing, toy: Toy) -> None:
        label = tr(toy.kiosk_label if self.in_kiosk else toy.label)
        place = self.toy_place
        pointed = canvas.target(Target("toy", place, label, self.clicking(self._open_toy)))
        canvas.picture(owner.picture(toy.picture), place.moved(0, -8 if pointed else 0))
        plaque = Box.around((place.centre[0], 1042), 340, 46)
        canvas.plate(plaque, Finish(CREAM if pointed else MUSTARD, 8, NIGHT, 2, shadow=6))
        canvas.text(label, plaque.inset(10, 2), Style(27, WALNUT, SPACE_AGE))

    def _draw_box(self, canvas: Canvas, game: str, place: Box) -> None:
        take_down = self.clicking(partial(self._take_down, game))
        about = catalog.listing(game).about
        english = tr(about.stays_english) if language.current() != language.ENGLISH else ""
        blurb = f"{tr(about.tagline)}\n{tr(about.players)}"
        canvas.target(Target(game, place, about.title, take_down, english, radius=6, state=blurb))
        out = self._out[game]
        if out:
            grown = Box.around(place.centre, place.w * _SLID_OUT, place.h * _SLID_OUT)
            canvas.plate(place.moved(12, 12), Finish(NIGHT, 4, shadow=26), alpha=out * 0.8)
            scale = 1 / _SLID_OUT + (1 - 1 / _SLID_OUT) * round(out * 4) / 4
            canvas.picture(catalog.listing(game).lid, grown, stretch=(scale, scale))
        else:
            canvas.picture(catalog.listing(game).lid, place)
        if english:
            label, spot = tr("Words in English"), (place.centre[0], place.bottom - 34)
            widgets.pill(canvas, label, spot, Style(24, WALNUT, BOLD), MUSTARD, WALNUT)
