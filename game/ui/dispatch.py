"""Taking an intent past the guard to the scene and, if the scene lets it by, to a target."""

from game.engine.language import tr
from game.ui import routing
from game.ui.geometry import SCREEN, Point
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
from game.ui.roles import AppLike, SceneLike
from game.ui.targets import Target, outside, target_at


class Dispatcher:
    def __init__(self, app: AppLike) -> None:
        self._app, self._guard = app, app.guard

    def deliver(self, intent: Intent) -> bool:
        """False if it surely changed nothing, as when the pointer wanders over a bare table."""
        scene = self._app.scene
        if not self._admitted(intent):
            return True
        if not self._for_the_surround(intent) and (
            scene.handle(intent) or scene is not self._app.scene
        ):
            return True
        if isinstance(intent, Drift):
            return routing.drift(intent, scene.attention, self._app.canvas.targets)
        self._act_by_default(intent, scene)
        return True

    def target_at(self, point: Point) -> Target | None:
        return target_at(self._pressable, point)

    @property
    def _pressable(self) -> list[Target]:
        canvas, scene = self._app.canvas, self._app.scene
        if scene.dismissible and canvas.panels:
            return [outside(canvas.panels[0], tr("Back"), scene.back), *canvas.targets]
        return canvas.targets

    def _for_the_surround(self, intent: Intent) -> bool:
        """No scene may keep a press from the surround's buttons."""
        if not self._app.surround or not isinstance(intent, Press | Release):
            return False
        under = self.target_at(intent.at)
        pressed = isinstance(intent, Press) or (
            under and under.id == self._app.scene.attention.held
        )
        return bool(under and pressed and not SCREEN.holds(intent.at))

    def _admitted(self, intent: Intent) -> bool:
        match intent:
            case Press(at):
                target = self.target_at(at)
                if not self._guard.admits(target, at):
                    routing.let_go(self._app.scene.attention)
                    return False
                self._guard.taken(target, at)
            case Key(action) if action in CONFIRMS:
                canvas = self._app.canvas
                chosen = routing.focused(self._app.scene.attention, canvas.targets)
                return self._guard.admits(canvas.shortcuts.get(action, chosen), None)
            case Key(action) if action in STEERS:
                self._guard.steered()
        return True

    def _act_by_default(self, intent: Intent, scene: SceneLike) -> None:
        match intent:
            case Key(Action.BACK) if scene.attention.inspecting:
                scene.attention.inspecting = False
            case Key(Action.BACK | Action.MENU):
                scene.back()
            case Key(Action.FULLSCREEN):
                self._app.toggle_fullscreen()
            case Key(action) if action in CONFIRMS and action in self._app.canvas.shortcuts:
                self._set_off(self._app.canvas.shortcuts[action], None)
            case Release(at):
                target = routing.route(intent, scene.attention, self._pressable)
                if target and target.action and self._app.device is Device.TOUCH:
                    # A finger that has lifted points at nothing.
                    scene.attention.hover = None
                self._set_off(target, at)
            case Press() | Key() | KeyUp() | Interrupted():
                self._set_off(routing.route(intent, scene.attention, self._pressable), None)

    def _set_off(self, target: Target | None, at: Point | None) -> None:
        if target and target.action:
            self._guard.taken(target, at)
            target.action()
