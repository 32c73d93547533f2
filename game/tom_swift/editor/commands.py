"""What keys, the pad and the wheel do in the editor, beyond moving the focus."""

from collections.abc import Hashable

from game.tom_swift.editor.bench import Bench
from game.tom_swift.editor.carrying import Hand
from game.tom_swift.editor.dials import TURN, dials_of
from game.tom_swift.editor.kinds import KINDS, kind_of
from game.tom_swift.editor.parts import Key as PartKey
from game.tom_swift.editor.parts import Part, keys_of, part_of
from game.tom_swift.gun.things import Point
from game.tom_swift.range.layout import FIELD
from game.ui import routing
from game.ui.app import App
from game.ui.intents import DIRECTIONS, Action, Intent, Interrupted, Key, Press, Scroll
from game.ui.targets import Attention

_HELD_STEPS, _SHIFTED_STEPS = 2, 6


class Commands:
    """The edits that also move the focus, so that keys carry on from where the work is."""

    def __init__(self, app: App, attention: Attention, bench: Bench, hand: Hand) -> None:
        self._app, self._attention, self._bench, self._hand = app, attention, bench, hand
        self._marked: PartKey | None = None
        self._just_added = False

    def follow_selection(self) -> None:
        """A drag or an undo moves the marks, and Delete must not take a part that lost them."""
        selected, focus = self._bench.draft.selected, self._attention.focus
        if selected != self._marked and isinstance(focus, tuple) and focus[0] == "part":
            self._attention.focus = ("palette", "peg") if selected is None else ("part", selected)
        self._marked = selected

    def select(self, key: PartKey) -> None:
        if key != self._bench.draft.selected:
            self._bench.sound.play("tick")
        self._bench.draft.selected, self._attention.focus = key, ("part", key)

    def take(self, key: PartKey) -> None:
        """A pointer only selects by a tap. Confirming picks up, and then puts down."""
        if self._hand.held:
            self._hand.put_down()
            return
        self.select(key)
        self._just_added = False
        if self._attention.by_keys:
            self._hand.pick_up(key, part_of(self._bench.table, key), by_keys=True)

    def add(self, kind: str) -> None:
        self._add(KINDS[kind].new)

    def copy(self) -> None:
        if chosen := self._bench.selection:
            self._add(chosen[1], chosen[1].centre)

    def _add(self, part: Part, near: Point | None = None) -> None:
        if self._bench.add(part, near) and (chosen := self._bench.selection):
            self.take(chosen[0])
            self._just_added = True

    def delete(self) -> None:
        if (chosen := self._bench.selection) and self._bench.delete(chosen[0]):
            self._attention.focus = "palette", kind_of(chosen[1])

    def handle(self, intent: Intent) -> bool:
        self.follow_selection()
        if self._hand.held and self._hand.by_keys:
            return self._carry(intent)
        match intent:
            case Scroll(steps):
                self._turn(1 if steps > 0 else -1)
            case Key(Action.BACK | Action.MENU) if self._attention.gesture:
                routing.let_go(self._attention)
            case Key(action) if self._attention.gesture:
                # An edit in mid-drag would change the range beneath the part in the hand.
                return action is not Action.FULLSCREEN
            case Key(Action.UNDO):
                self._bench.undo()
            case Key(Action.REDO):
                self._bench.redo()
            case Key(Action.DELETE | Action.ERASE, repeat=False):
                self._select_focused()
                self.delete()
            case Key(Action.INSPECT):
                self._jump()
            case Key(Action.PEEK):
                self._attention.focus = "palette", "peg"
            case Press(at) if FIELD.holds(at) and not self._app.target_at(at):
                self._bench.draft.selected = None
            case _:
                return False
        return True

    def _carry(self, intent: Intent) -> bool:
        match intent:
            case Key(action, shift, repeat=repeat) if action in DIRECTIONS:
                steps = _SHIFTED_STEPS if shift else _HELD_STEPS if repeat else 1
                self._hand.nudge(DIRECTIONS[action], steps)
            case Key(Action.NEXT | Action.PREVIOUS as action):
                self._hand.turn(1 if action is Action.NEXT else -1)
            case Key(Action.BACK | Action.MENU | Action.UNDO):
                self._hand.put_back()
                if self._just_added:
                    # A new part came from the palette, so that is where it goes back to.
                    self._bench.undo()
                else:
                    self._bench.sound.play("back")
            case Key(Action.DELETE | Action.ERASE):
                self._hand.put_back()
                self.delete()
            case Key(Action.INSPECT | Action.PEEK):
                self._hand.put_down()
                return bool(self._hand.held) or self.handle(intent)
            case Key(Action.REDO):
                pass
            case Press() | Interrupted():
                # Where it may lie, it is left as it was last seen.
                self._hand.put_down()
                self._hand.put_back()
                self._app.redraw()
                return False
            case _:
                return False
        return True

    def _turn(self, way: int) -> None:
        chosen = self._bench.selection
        if self._hand.held:
            self._hand.turn(way)
        elif chosen and TURN in dials_of(chosen[1]):
            self._bench.step(TURN, way)

    def _select_focused(self) -> bool:
        focus: Hashable = self._attention.focus
        for key in keys_of(self._bench.table):
            if focus == ("part", key):
                self.select(key)
                return True
        return False

    def _jump(self) -> None:
        """From a part to its controls, and from anywhere else to the selected part."""
        on_part = self._select_focused()
        if chosen := self._bench.selection:
            dials = dials_of(chosen[1])
            first = ("dial", dials[0].field, 1) if dials else "copy"
            self._attention.focus = first if on_part else ("part", chosen[0])
