"""The running program as a scene sees it: the stack of scenes, and input, time and sound."""

from collections.abc import Callable, Sequence
from typing import Protocol

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.engine import language
from game.engine.language import tr
from game.engine.settings import Settings
from game.ui import housekeeping, key_names, routing, widgets
from game.ui.announcer import QUESTIONS, Announcer, Sight, Speaker
from game.ui.canvas import Canvas, Writing
from game.ui.geometry import SCREEN, Box, Point
from game.ui.guard import Guard
from game.ui.input import Input
from game.ui.intents import (
    CONFIRMS,
    STEERS,
    Action,
    Device,
    Drift,
    Intent,
    Interrupted,
    Key,
    KeyUp,
    Press,
    Release,
)
from game.ui.music import Music
from game.ui.notice_board import NoticeBoard
from game.ui.pictures import Picture
from game.ui.presence import Presence
from game.ui.reading import sentences
from game.ui.sound import Sounds
from game.ui.speech import Speech
from game.ui.speech_keys import how_to_hear_the_keys
from game.ui.surround import Surround
from game.ui.targets import Attention, Target, find, outside, target_at
from game.ui.theme import Theme
from game.ui.viewport import Viewport

_FADE_SECONDS = 0.2


def chosen_language(settings: Settings) -> str:
    """The setting's, or else the first of the system's that we have."""
    system = (locale["language"] for locale in pygame.system.get_pref_locales())
    return language.best_of((settings.language, *system))


class SceneLike(Speaker, Protocol):
    """What the app needs of a scene. `Scene` explains each part."""

    theme: Theme
    overlay: bool
    typing: bool
    silent: bool
    reading_time: float
    plays_itself: bool
    attention: Attention
    pictures: Sequence[Picture]

    @property
    def animating(self) -> bool: ...
    @property
    def dismissible(self) -> bool: ...
    def draw(self, canvas: Canvas) -> None: ...
    def update(self, seconds: float) -> None: ...
    def handle(self, intent: Intent) -> bool: ...
    def back(self) -> None: ...
    def uncovered(self) -> None: ...
    def reworded(self) -> None: ...
    def closed(self) -> None: ...


class App:
    def __init__(self, surface: Surface, settings: Settings, speed: float | None = None) -> None:
        """`speed` overrides the animation speed of the settings."""
        self.settings = settings
        self.speed = speed
        self.sound = Sounds(settings)
        self.music = Music(settings)
        self.speech = Speech(settings, self._silenced)
        self._announcer = Announcer(self.speech)
        self._writings: Sequence[Writing] = ()
        self._told_of_no_voice = False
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
        self._darkness, self._dark_area = 0.0, SCREEN
        self.viewport = Viewport(settings)
        self._prepared: Sequence[Picture] | None = None
        self._canvas: Canvas | None = None
        self._painted: Canvas | None = None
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
        return self.scene.animating or self._darkness > 0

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

    def fade_in(self, area: Box = SCREEN) -> None:
        """Bring the next picture up out of the dark."""
        self._darkness, self._dark_area = 0.0 if self.settings.reduced_motion else 0.8, area

    # Speech.

    def _silenced(self) -> bool:
        return self.sound.muted or (bool(self.scenes) and self.scene.silent)

    @property
    def _sight(self) -> Sight:
        canvas = self.canvas
        return Sight(self.scene, canvas, self._writings)

    def _announce(self, steered: bool) -> None:
        if self.speech.wanted and self.scenes:
            self._announcer.follow(self._sight, steered)
        else:
            self._announcer.forget()

    def _mind_the_voice(self) -> None:
        advice = self.speech.voice.missing if self.speech.voice and self.speech.on else ""
        if advice and not self._told_of_no_voice:
            self.notify(advice)
        self._told_of_no_voice = bool(advice)

    def _for_speech(self, intent: Intent) -> bool:
        match intent:
            case Key(Action.SPEECH):
                self._switch_reader()
            case Key(action) if action in QUESTIONS and self.speech.wanted:
                if self.scene.silent:
                    return False
                self._announcer.answer(intent, self._sight, self.device)
            case _:
                return False
        return True

    def _switch_reader(self) -> None:
        self.settings.speech = "off" if self.speech.reader else "screen_reader"
        if self.save_settings:
            self.save_settings()
        self._announcer.forget()
        if self.speech.on and self.scene.silent:
            # Any key ends a demo, and brings up a screen that has something to say.
            self.scene.handle(Key(Action.OTHER))
        self.sound.play("chime" if self.speech.on else "back")
        if self.speech.on:
            self.speech.say(tr("The screen reader is on."))
            self.speech.say(how_to_hear_the_keys(self.device, self.scene.typing))
        else:
            self.notify(tr("The screen reader is off."))

    # Input.

    def _locate(self, share: Point) -> Point:
        return self.viewport.view.locate(
            (share[0] * self.surface.width, share[1] * self.surface.height)
        )

    def pixel_at(self, point: Point) -> Point:
        return self.viewport.view.show(point)

    def target_at(self, point: Point) -> Target | None:
        return target_at(self._pressable, point)

    @property
    def _pressable(self) -> list[Target]:
        canvas, scene = self.canvas, self.scene
        if scene.dismissible and canvas.panels:
            return [outside(canvas.panels[0], tr("Back"), scene.back), *canvas.targets]
        return canvas.targets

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
        elif not self._for_speech(intent) and self._admitted(intent):
            scene = self.scene
            if self._for_the_surround(intent) or (not scene.handle(intent) and scene is self.scene):
                if not isinstance(intent, Drift):
                    self._act_by_default(intent, scene)
                elif not routing.drift(intent, scene.attention, self.canvas.targets):
                    return
        self._took_input()
        stepped = isinstance(intent, Key) and intent.action in STEERS
        self._announce(steered=stepped or isinstance(intent, Drift))

    def _for_the_surround(self, intent: Intent) -> bool:
        """No scene may keep a press from the surround's buttons."""
        if not self.surround or not isinstance(intent, Press | Release):
            return False
        under = self.target_at(intent.at)
        pressed = isinstance(intent, Press) or (under and under.id == self.scene.attention.held)
        return bool(under and pressed and not SCREEN.holds(intent.at))

    def _took_input(self) -> None:
        self.inputs += 1
        self.redraw()

    def _admitted(self, intent: Intent) -> bool:
        match intent:
            case Press(at):
                target = self.target_at(at)
                if not self.guard.admits(target, at):
                    routing.let_go(self.scene.attention)
                    return False
                self.guard.taken(target, at)
            case Key(action) if action in CONFIRMS:
                canvas = self.canvas
                chosen = routing.focused(self.scene.attention, canvas.targets)
                return self.guard.admits(canvas.shortcuts.get(action, chosen), None)
            case Key(action) if action in STEERS:
                self.guard.steered()
        return True

    def _act_by_default(self, intent: Intent, scene: SceneLike) -> None:
        match intent:
            case Key(Action.BACK) if scene.attention.inspecting:
                scene.attention.inspecting = False
            case Key(Action.BACK | Action.MENU):
                scene.back()
            case Key(Action.FULLSCREEN):
                self.toggle_fullscreen()
            case Key(action) if action in CONFIRMS and action in self.canvas.shortcuts:
                self._set_off(self.canvas.shortcuts[action], None)
            case Release(at):
                target = routing.route(intent, scene.attention, self._pressable)
                if target and target.action and self.device is Device.TOUCH:
                    # A finger that has lifted points at nothing.
                    scene.attention.hover = None
                self._set_off(target, at)
            case Press() | Key() | KeyUp() | Interrupted():
                self._set_off(routing.route(intent, scene.attention, self._pressable), None)

    def _set_off(self, target: Target | None, at: Point | None) -> None:
        if target and target.action:
            self.guard.taken(target, at)
            target.action()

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
        self._darkness = max(0.0, self._darkness - seconds * self.pace / _FADE_SECONDS)
        if self.surround:
            self.surround.update(seconds)
        changed = self.notices.update(seconds) or cautioned != self.guard.cautioned
        rough = self._painted is not None and self._painted.drafts > 0
        if changed or rough or was_animating or self.animating:
            self.redraw()
        self._mind_the_voice()
        self._announce(steered=False)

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
            self._writings = canvas.writings() if self.speech.wanted else ()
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
        if (listed := self.scenes[ground].pictures) is not self._prepared:
            self._prepared = listed
            canvas.prepare(listed)
        return canvas

    def _draw_over(self, canvas: Canvas) -> None:
        pointed = find(canvas.targets, canvas.attention.pointed)
        if pointed and canvas.attention.by_keys:
            widgets.focus_ring(canvas, pointed)
        if kept := find(canvas.targets, self.guard.cautioned):
            words = tr("Take your time\nThis is yours to decide. Pause, then press.")
            widgets.tooltip(canvas, kept.box, words)
            canvas.say(sentences([words]), "reader")
        elif pointed and pointed.tip and not canvas.attention.gesture:
            widgets.tooltip(canvas, pointed.box, pointed.tip)
        if self._darkness:
            canvas.shade(self._darkness, self._dark_area)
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
