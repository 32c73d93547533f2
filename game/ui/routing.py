"""What an intent does to a screen's targets: hover, press, drag, focus and confirm."""

from collections.abc import Sequence

from game.ui.intents import (
    CONFIRMS,
    DIRECTIONS,
    Action,
    Drift,
    Intent,
    Interrupted,
    Key,
    KeyUp,
    Press,
    Release,
)
from game.ui.targets import Attention, Target, find, neighbour


def focusable(attention: Attention, targets: Sequence[Target]) -> list[Target]:
    by_keys = (target for target in targets if target.only_by != "pointer")
    return [target for target in by_keys if target.usable or attention.inspecting]


def focused(attention: Attention, targets: Sequence[Target]) -> Target | None:
    """The target in focus; if that has gone, the primary one, or else the first."""
    choices = focusable(attention, targets)
    primary = (target for target in choices if target.primary)
    return find(choices, attention.focus) or next(primary, choices[0] if choices else None)


def drift(intent: Drift, attention: Attention, targets: Sequence[Target]) -> bool:
    """Follow the pointer, and tell whether that changes the picture."""
    if attention.gesture:
        attention.gesture.drag(intent.at)
        return True
    before = attention.hover
    under = attention.point(targets, intent.at)
    followed = bool(under and under.gesture and under.gesture.point(intent.at))
    return followed or attention.hover != before


def route(intent: Intent, attention: Attention, targets: Sequence[Target]) -> Target | None:
    """Move the attention as an intent asks, and give the target that it sets off, if any."""
    match intent:
        case Press(at):
            let_go(attention)
            if under := attention.point(targets, at):
                attention.held = under.id
                attention.gesture = under.gesture
                if under.gesture:
                    under.gesture.press(at)
        case Release(at):
            under = attention.point(targets, at)
            pressed, gesture = attention.held, attention.gesture
            attention.held = attention.gesture = None
            dragged = gesture is not None and gesture.release(at)
            return under if under and under.id == pressed and not dragged else None
        case Key(action) if action in CONFIRMS:
            chosen = focused(attention, targets)
            attention.held = chosen.id if chosen else None
            return chosen
        case Key(Action.INSPECT):
            explained = any(target.tip and not target.usable for target in targets)
            attention.inspecting = explained and not attention.inspecting
        case Key(action) if start := focused(attention, targets):
            moved = _step(action, start, focusable(attention, targets))
            if moved:
                attention.focus, attention.held = moved.id, None
        case KeyUp(action) if action in CONFIRMS:
            attention.held = None
        case Interrupted():
            let_go(attention)
    return None


def let_go(attention: Attention) -> None:
    if attention.gesture:
        attention.gesture.cancel()
    attention.held = attention.hover = attention.gesture = None


def _step(action: Action, start: Target, choices: Sequence[Target]) -> Target | None:
    if action in DIRECTIONS:
        return neighbour(choices, start, DIRECTIONS[action])
    if action in (Action.NEXT, Action.PREVIOUS):
        place = choices.index(start) + (1 if action is Action.NEXT else -1)
        return choices[place % len(choices)]
    return None
