"""The running program as a scene sees it: the stack of scenes, and input, time and sound."""

from collections.abc import Callable, Sequence

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.engine import language
from game.engine.language import tr
from game.engine.settings import Settings
from game.ui import housekeeping, key_names, routing, widgets
from game.ui.canvas import Canvas
from game.ui.dispatch import Dispatcher
from game.ui.geometry import Point
from game.ui.guard import Guard
from game.ui.input import Input
from game.ui.intents import (
    STEERS,
    Device,
    Drift,
    Intent,
    Interrupted,
    Key,
    Press,
)
from game.ui.music import Music
from game.ui.notice_board import NoticeBoard
from game.ui.pictures import Picture
from game.ui.presence import Presence
from game.ui.reading import sentences
from game.ui.roles import SceneLike
from game.ui.sound import Sounds
from game.ui.speech import Speech
from game.ui.spokesman import Spokesman
from game.ui.surround import Surround
from game.ui.targets import Attention, Target, find
from game.ui.transitions import Fade, Transition, Wipe
from game.ui.viewport import Viewport


def chosen_language(settings: Settings) -> str:
    """The setting's, or else the first of the system's that we have."""
    system = (locale["language"] for locale in pygame.system.get_pref_locales())
    return language.best_of((settings.language, *system))


class App:
    def __init__(self, surface: Surface, settings: Settings, speed: float | None = None) -> None:
        """`speed` overrides the animation speed of the settings."""
        self.settings = settings
        self.speed = speed
        self.sound = Sounds(settings)
        self.music = Music(settings)
        self.speech = Speech(settings, self._silenced)
        self.input = Input(self._locate, settings)
        key_names.follow(settings)
        self.guard = Guard()
        self.presence = Presence()
        self.notices = NoticeBoard()
        self.scenes: list[SceneLike] = []
        self.surround: Surround | None = None
        """Call `refit` after setting it."""
        self.inputs = 0
        """Goes up whenever input may have changed something."""
        self.running = True
        self.littered = False
        """Whether a whole screen has been put away since the last sweep."""
        self.fullscreen = settings.fullscreen
        """What the window should be; the frame loop sees to it."""
        self.close_window: Callable[[], None] = self.quit
        self.toggle_fullscreen: Callable[[], None] = lambda: None
        self.save_settings: Callable[[], None] | None = None
        """None where settings are not kept, as in the kiosk."""
        self.transition: Transition | None = None
        self.viewport = Viewport(settings)
        self._prepared: Sequence[Picture] | None = None
        self._canvas: Canvas | None = None
        self._painted: Canvas | None = None
        self._spokesman, self._dispatcher = Spokesman(self), Dispatcher(self)
        self.resize(surface, surface.size)

    @property
    def scene(self) -> SceneLike:
        return self.scenes[-1]

    @property
    def pace(self) -> float:
        return self.speed or self.settings.speed

    @property
    def device(self) -> Device:
        return self.input.device

    @property
    def animating(self) -> bool:
        return self.scene.animating or self.transition is not None

    # The stack of scenes.

    def push(self, scene: SceneLike) -> None:
        if self.scenes:
            self.scene.handle(Interrupted())
            routing.let_go(self.scene.attention)
            if self._painted and not scene.overlay:
                self.fade_in()
        self.scenes.append(scene)
        self._scene_changed()

    def pop(self) -> None:
        if len(self.scenes) > 1:
            leaving = self.scenes.pop()
            leaving.closed()
            self.scene.uncovered()
            if not leaving.overlay:
                self.littered = True
                self.fade_in()
            self._scene_changed()

    def show(self, scene: SceneLike) -> None:
        """Replace every scene with this one."""
        if self._painted:
            self.fade_in()
        self.clear()
        self.push(scene)

    def clear(self) -> None:
        while self.scenes:
            self.littered = True
            self.scenes.pop().closed()

    def _scene_changed(self) -> None:
        self.sound.stop_loop()
        self.guard.see(None, ())
        self.redraw()

    def quit(self) -> None:
        self.running = False

    def switch_language(self, code: str) -> None:
        if code != language.current():
            language.switch(code)
            self.notices.waiting.clear()
            self.drop_pictures()
            for scene in self.scenes:
                scene.reworded()

    def notify(self, notice: str) -> None:
        """Show a line at the top of the screen for a few seconds."""
        self.notices.add(notice)
        self.speech.say(notice, detail=True)
        self.redraw()

    def fade_in(self) -> None:
        """Lead in to another screen."""
        self._begin(Fade())

    def wipe(self) -> None:
        """Lead in to another view of the table."""
        self._begin(Wipe())

    def _begin(self, transition: Transition) -> None:
        self.transition = None if self.settings.reduced_motion else transition

    def _silenced(self) -> bool:
        return self.sound.muted or (bool(self.scenes) and self.scene.silent)

    # Input.

    def _locate(self, share: Point) -> Point:
        return self.viewport.view.locate(
            (share[0] * self.surface.width, share[1] * self.surface.height)
        )

    def pixel_at(self, point: Point) -> Point:
        return self.viewport.view.show(point)

    def target_at(self, point: Point) -> Target | None:
        return self._dispatcher.target_at(point)

    def take(self, event: Event) -> None:
        if event.type == pygame.QUIT:
            self.close_window()
        self.presence.notice(event)
        self.input.typing, device = self.scene.typing, self.device
        self.input.fingers.gripping = self.scene.attention.gesture is not None
        intents = self.input.translate(event)
        if self.device is not device:
            self._took_input()
        for intent in intents:
            self._dispatch(intent)

    def _dispatch(self, intent: Intent) -> None:
        if isinstance(intent, Key | Press):
            self.speech.stop()
        if self.surround and self.surround.handle(intent):
            # What it was covering has only now come into view.
            self.guard.see(None, ())
        elif not (self._spokesman.handle(intent) or self._dispatcher.deliver(intent)):
            return
        self._took_input()
        stepped = isinstance(intent, Key) and intent.action in STEERS
        if self.scenes:
            self._spokesman.announce(steered=stepped or isinstance(intent, Drift))

    def _took_input(self) -> None:
        self.inputs += 1
        self.redraw()

    # Time and frames.

    def update(self, seconds: float) -> None:
        for intent in self.input.repeats(seconds):
            self._dispatch(intent)
        was_animating, cautioned = self.animating, self.guard.cautioned
        self.guard.update(seconds)
        self.input.update(seconds)
        self.presence.update(seconds)
        self.speech.update(seconds)
        self.scene.update(seconds)
        self.music.follow(self.scene.theme.tune, seconds)
        if self.transition and not self.transition.advance(seconds * self.pace):
            self.transition = None
        if self.surround:
            self.surround.update(seconds)
        changed = self.notices.update(seconds) or cautioned != self.guard.cautioned
        rough = self._painted is not None and self._painted.drafts > 0
        if changed or rough or was_animating or self.animating:
            self.redraw()
        self._spokesman.mind_the_voice()
        self._spokesman.announce(steered=False)

    def redraw(self) -> None:
        """Say that something changed other than by input or animation."""
        self._canvas = None

    def resize(self, surface: Surface, window_size: tuple[int, int]) -> None:
        """On a scaled display the surface has more pixels than the window that holds it."""
        self.surface = surface
        self.input.window_size = window_size
        self.refit()

    def refit(self) -> None:
        """Find again where in the window the scenes go."""
        if self.viewport.fit(self.surface, self.surround):
            self.drop_pictures()
        self.redraw()

    def drop_pictures(self) -> None:
        """Give back the memory of every picture. Those still wanted are made again."""
        self.viewport.drop_pictures()
        self._prepared = None
        self.redraw()

    def sweep_up(self) -> None:
        """For the frame loop to call once a frame is on show."""
        if self.littered:
            self.littered = False
            housekeeping.sweep()

    @property
    def canvas(self) -> Canvas:
        """The screen as it stands now, laid out but not necessarily painted."""
        canvas = self._canvas
        if canvas is None:
            attention = self.scene.attention
            attention.by_keys = self.device in (Device.KEYBOARD, Device.GAMEPAD)
            canvas = self._lay_out()
            focus = routing.focused(attention, canvas.targets) if attention.by_keys else None
            if focus and focus.id != attention.focus:
                # Which target has the focus is known only once they have all been offered.
                attention.focus = focus.id
                canvas = self._lay_out()
            self.guard.see(self.scene, (*canvas.targets, *canvas.shortcuts.values()))
            self._spokesman.read(canvas)
            self._draw_over(canvas)
            self._canvas = canvas
        return canvas

    def _lay_out(self) -> Canvas:
        canvas = self.viewport.new_canvas()
        ground = max((n for n, scene in enumerate(self.scenes) if not scene.overlay), default=0)
        for scene in (self.scenes[ground], *self.scenes[ground + 1 :][-1:]):
            if scene.overlay:
                canvas.veil()
            canvas.begin_scene()
            canvas.theme = scene.theme
            canvas.attention = scene.attention if scene is self.scene else Attention()
            scene.draw(canvas)
        if self.surround:
            outer = self.viewport.new_canvas(outer=True)
            outer.attention = canvas.attention
            self.surround.draw_round(outer)
            canvas.adopt(outer)
        # Only now, so that what is wanted for this frame has had every core.
        if (listed := self.scenes[ground].pictures or canvas.wanted_soon) is not self._prepared:
            self._prepared = listed
            canvas.prepare(listed)
        canvas.rehearse()
        return canvas

    def _draw_over(self, canvas: Canvas) -> None:
        attention = canvas.attention
        pointed = find(canvas.targets, attention.pointed)
        if pointed and attention.by_keys:
            widgets.focus_ring(canvas, pointed)
        if kept := find(canvas.targets, self.guard.cautioned):
            words = tr("Take your time\nThis is yours to decide. Pause, then press.")
            choices = [each.box for each in canvas.targets if each.decides]
            widgets.tooltip(canvas, kept.box, words, choices)
            canvas.say(sentences([words]), "reader")
        elif pointed and pointed.tip and not (attention.gesture or attention.has_lost(pointed)):
            widgets.tooltip(canvas, pointed.box, pointed.tip)
        if self.transition:
            self.transition.draw(canvas)
        if self.surround:
            self.surround.draw_over(canvas)
        self.notices.draw(canvas)

    def paint(self) -> list[Rect]:
        """Bring the surface up to date, and give the parts that changed."""
        canvas = self.canvas
        if canvas is self._painted:
            return []
        self._painted = canvas
        return self.viewport.paint(self.surface, canvas)
