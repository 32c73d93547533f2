"""What an intent does to a screen's targets: hover, press, focus and confirm."""

from collections.abc import Sequence

from game.ui.intents import (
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
from game.ui.targets import Attention, Target, find, neighbour, target_at

_CONFIRMS = (Action.CONFIRM, Action.SPACE)


def focusable(attention: Attention, targets: Sequence[Target]) -> list[Target]:
    return [target for target in targets if target.usable or attention.inspecting]


def focused(attention: Attention, targets: Sequence[Target]) -> Target | None:
    """The target in focus; if that has gone, the primary one, or else the first."""
    choices = focusable(attention, targets)
    primary = (target for target in choices if target.primary)
    return find(choices, attention.focus) or next(primary, choices[0] if choices else None)


def route(intent: Intent, attention: Attention, targets: Sequence[Target]) -> Target | None:
    """Move the attention as an intent asks, and give the target that it sets off, if any."""
    match intent:
        case Press(at) | Drift(at) | Release(at):
            under = target_at(targets, at)
            attention.hover = under.key if under else None
            if isinstance(intent, Press):
                attention.held = attention.hover
            elif isinstance(intent, Release):
                pressed, attention.held = attention.held, None
                return under if under and under.key == pressed else None
        case Key(action) if action in _CONFIRMS:
            chosen = focused(attention, targets)
            attention.held = chosen.key if chosen else None
            return chosen
        case Key(Action.INSPECT):
            explained = any(target.tip and not target.usable for target in targets)
            attention.inspecting = explained and not attention.inspecting
        case Key(action) if start := focused(attention, targets):
            moved = _step(action, start, focusable(attention, targets))
            if moved:
                attention.focus, attention.held = moved.key, None
        case KeyUp(action) if action in _CONFIRMS:
            attention.held = None
        case Interrupted():
            attention.held = attention.hover = None
    return None


def _step(action: Action, start: Target, choices: Sequence[Target]) -> Target | None:
    if action in DIRECTIONS:
        return neighbour(choices, start, DIRECTIONS[action])
    if action in (Action.NEXT, Action.PREVIOUS):
        place = choices.index(start) + (1 if action is Action.NEXT else -1)
        return choices[place % len(choices)]
    return None
