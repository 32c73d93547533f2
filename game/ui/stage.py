"""The scene stack, and the passing of input, time and frames to it."""

from collections.abc import Callable

import pygame
from pygame import Surface
from pygame.event import Event

from game.engine.settings import Settings
from game.ui import housekeeping, routing, widgets
from game.ui.canvas import Canvas
from game.ui.geometry import SCREEN, Box, Camera, Point
from game.ui.input import Input
from game.ui.intents import Action, Device, Drift, Intent, Interrupted, Key, Release
from game.ui.painter import Painter
from game.ui.pictures import PictureCache
from game.ui.scene import Scene
from game.ui.sound import Sounds
from game.ui.targets import Attention, Target, find, target_at
from game.ui.theme import NIGHT
from game.ui.transition import Transition

_CACHED_SCREENS = 9
_NOTICE_SECONDS = 7.0


class Stage:
    def __init__(self, surface: Surface, settings: Settings, speed: float | None = None) -> None:
        """`speed` overrides the animation speed of the settings."""
        self.settings = settings
        self.speed = speed
        self.sound = Sounds(settings)
        self.input = Input(self._locate)
        self.transition = Transition(self)
        self.scenes: list[Scene] = []
        self.attendant: Scene | None = None
        """Stands over every scene: it sees input first, always updates and draws last."""
        self.running = True
        self.littered = False
        """Whether a whole screen has been put away since the last sweep."""
        self.fullscreen = settings.fullscreen
        """What the window should be; the frame loop sees to it."""
        self.close_window: Callable[[], None] = self.quit
        self.toggle_fullscreen: Callable[[], None] = lambda: None
        self.notices: list[str] = []
        self._notice_age = 0.0
        self._painter = Painter(NIGHT)
        self._view = Camera(0)
        self._cache = PictureCache(0)
        self._canvas: Canvas | None = None
        self._painted: Canvas | None = None
        self.resize(surface, surface.size)

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def pace(self) -> float:
        return self.speed or self.settings.speed

    @property
    def device(self) -> Device:
        return self.input.device

    @property
    def animating(self) -> bool:
        attended = self.attendant is not None and self.attendant.animating
        return self.scene.animating or self.transition.running or attended

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.scene.handle(Interrupted())
            self.scene.attention.held = self.scene.attention.hover = None
            if self._painted and not scene.overlay:
                self.transition.fade_in()
        self.scenes.append(scene)
        self._scene_changed()

    def pop(self) -> None:
        if len(self.scenes) > 1:
            leaving = self.scenes.pop()
            leaving.closed()
            self.scene.uncovered()
            if not leaving.overlay:
                self.littered = True
                self.transition.fade_in()
            self._scene_changed()

    def show(self, scene: Scene) -> None:
        """Replace every scene with this one."""
        if self._painted:
            self.transition.fade_in()
        self.clear()
        self.push(scene)

    def clear(self) -> None:
        while self.scenes:
            self.littered = True
            self.scenes.pop().closed()

    def sweep_up(self) -> None:
        """For the frame loop to call once a frame is on show."""
        if self.littered:
            self.littered = False
            housekeeping.sweep()

    def _scene_changed(self) -> None:
        self.sound.stop_loop()
        self.redraw()

    def quit(self) -> None:
        self.running = False

    def notify(self, notice: str) -> None:
        """Show a line at the top of the screen for a few seconds. Any thread may call this."""
        if notice not in self.notices:
            self.notices.append(notice)
            self.redraw()

    def drop_pictures(self) -> None:
        """Give back the memory of every picture. Those still wanted are made again."""
        self._cache.clear()
        self._cache.fleeting.clear()
        self.transition = Transition(self)

    def prepare(self, preload: Callable[[Canvas], object]) -> None:
        """Start on a scene's pictures before there is a scene to draw."""
        preload(Canvas(self._cache, self._view, self.settings.large_text))

    def redraw(self) -> None:
        """Say that something changed other than by input or animation."""
        self._canvas = None

    def resize(self, surface: Surface, window_size: tuple[int, int]) -> None:
        """On a scaled display the surface has more pixels than the window that holds it."""
        self.surface = surface
        self.input.window_size = window_size
        view = Camera.fitting(SCREEN, Box(0, 0, *surface.size))
        if view.zoom != self._view.zoom:
            self._cache.clear()
            screen = SCREEN.w * SCREEN.h * max(view.zoom, 0.6) ** 2
            self._cache = PictureCache(int(screen * _CACHED_SCREENS))
        self._view = Camera(view.zoom, (round(view.origin[0]), round(view.origin[1])))
        self._painter.forget()
        self.transition.cancel()
        self.redraw()

    def _locate(self, share: Point) -> Point:
        return self._view.locate((share[0] * self.surface.width, share[1] * self.surface.height))

    def target_at(self, point: Point) -> Target | None:
        return target_at(self.canvas.targets, point)

    def take(self, event: Event) -> None:
        if event.type == pygame.QUIT:
            self.close_window()
        self.input.typing = self.scene.typing
        for intent in self.input.translate(event):
            self._dispatch(intent)

    def _dispatch(self, intent: Intent) -> None:
        if self.attendant and self.attendant.handle(intent):
            self.redraw()
            return
        scene, attention = self.scene, self.scene.attention
        before = (attention.pointed, attention.by_keys)
        attention.by_keys = self._by_keys
        handled = scene.handle(intent)
        if not handled and scene is self.scene:
            self._act_by_default(intent, scene)
        unmoved = before == (attention.pointed, attention.by_keys)
        if handled or not (isinstance(intent, Drift) and unmoved):
            self.redraw()

    @property
    def _by_keys(self) -> bool:
        return self.device in (Device.KEYBOARD, Device.GAMEPAD)

    def _act_by_default(self, intent: Intent, scene: Scene) -> None:
        match intent:
            case Key(Action.BACK) if scene.attention.inspecting:
                scene.attention.inspecting = False
            case Key(Action.BACK | Action.MENU):
                scene.back()
            case Key(Action.FULLSCREEN):
                self.toggle_fullscreen()
            case _:
                target = routing.route(intent, scene.attention, self.canvas.targets)
                if target and target.action:
                    # A finger that has lifted points at nothing.
                    if isinstance(intent, Release) and self.device is Device.TOUCH:
                        scene.attention.hover = None
                    target.action()

    def update(self, seconds: float) -> None:
        for intent in self.input.repeats(seconds):
            self._dispatch(intent)
        was_animating = self.animating
        self.scene.update(seconds)
        self.transition.update(seconds)
        if self.attendant:
            self.attendant.update(seconds)
        if self.notices:
            if not self._notice_age:
                # It may have come while the last frame was being laid out.
                self.redraw()
            self._notice_age += seconds
            if self._notice_age > _NOTICE_SECONDS:
                self._notice_age = 0
                del self.notices[0]
                self.redraw()
        if was_animating or self.animating:
            self.redraw()

    @property
    def canvas(self) -> Canvas:
        """The screen as it stands now, laid out but not necessarily painted."""
        canvas = self._canvas
        if canvas is None:
            attention = self.scene.attention
            attention.by_keys = self._by_keys
            canvas = self._lay_out()
            focus = routing.focused(attention, canvas.targets)
            if attention.by_keys and focus and focus.key != attention.focus:
                # Which target has the focus is known only once they have all been offered.
                attention.focus = focus.key
                canvas = self._lay_out()
            self._draw_over(canvas)
            self._canvas = canvas
        return canvas

    def _lay_out(self) -> Canvas:
        canvas = Canvas(self._cache, self._view, self.settings.large_text, self._painted)
        ground = max((n for n, scene in enumerate(self.scenes) if not scene.overlay), default=0)
        for scene in (self.scenes[ground], *self.scenes[ground + 1 :][-1:]):
            if scene.overlay:
                canvas.veil()
            canvas.targets.clear()
            canvas.theme = scene.theme
            canvas.attention = scene.attention if scene is self.scene else Attention()
            scene.draw(canvas)
        return canvas

    def _draw_over(self, canvas: Canvas) -> None:
        pointed = find(canvas.targets, canvas.attention.pointed)
        if pointed and canvas.attention.by_keys:
            widgets.focus_ring(canvas, pointed)
        if pointed and pointed.tip:
            widgets.tooltip(canvas, pointed)
        self.transition.draw(canvas)
        if self.attendant:
            self.attendant.draw(canvas)
        if self.notices:
            widgets.notice(canvas, self.notices[0])

    def paint(self) -> bool:
        """Bring the surface up to date. False means that no pixel changed."""
        canvas = self.canvas
        if canvas is self._painted:
            return False
        self._painted = canvas
        return self._painter.repaint(self.surface, canvas.pixels(SCREEN), canvas.stamps)
