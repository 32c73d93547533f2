"""The things on a screen that can be pressed or pointed at, and which of them is in play."""

import math
from collections.abc import Callable, Hashable, Sequence
from typing import Literal, NamedTuple

from game.ui.geometry import Box, Point

_PANEL_MARGIN, _FAR = 34, 10_000


class Gesture:
    """What a pointer does on a target beyond clicking it. A press keeps it until the release."""

    def point(self, at: Point) -> bool:
        """The pointer passes over, unpressed. True if that changes the picture."""
        return False

    def press(self, at: Point) -> None:
        pass

    def drag(self, at: Point) -> None:
        pass

    def release(self, at: Point) -> bool:
        """True if this was more than a click."""
        return False

    def cancel(self) -> None:
        pass


class Target(NamedTuple):
    id: Hashable
    """The same in every frame and every language, unique on its screen, and never shown."""
    box: Box
    name: str
    """What it is, in words."""
    action: Callable[[], object] | None = None
    tip: str = ""
    """Shown while the target is pointed at."""
    primary: bool = False
    """The obvious next step: the focus starts here."""
    hold: bool = False
    """Does its work while held down (see `Attention.held`), so it needs no action."""
    radius: float = 14
    """Of the focus ring's corners."""
    repeats: bool = False
    """Meant to be pressed again and again, as a letter or a stepper is."""
    decides: bool = False
    """Makes a choice or spends something, which a player who is hurrying must not do."""
    only_by: Literal["pointer", "keys"] | None = None
    gesture: Gesture | None = None
    extensions: Sequence[Box] = ()
    """Other places that count as this target, where no other lies."""
    state: str = ""
    """In words, for speech: that it is ticked, say."""

    @property
    def usable(self) -> bool:
        return self.hold or self.action is not None or self.gesture is not None


class Attention:
    """Where the pointer and the focus are on one screen."""

    def __init__(self) -> None:
        self.hover: Hashable = None
        self.pointer: Point = (0, 0)
        """Where it was when `hover` was found."""
        self.focus: Hashable = None
        self.held: Hashable = None
        self.gesture: Gesture | None = None
        self.by_keys = False
        """Whether the player last used keys or a gamepad, so that the focus shows."""
        self.inspecting = False
        """Whether the focus roams over things that only explain themselves."""

    @property
    def pointed(self) -> Hashable:
        return self.focus if self.by_keys else self.hover

    def point(self, targets: Sequence[Target], at: Point) -> Target | None:
        under = target_at(targets, at)
        self.hover, self.pointer = under.id if under else None, at
        return under

    def has_lost(self, target: Target) -> bool:
        """Whether it has moved from under a pointer that is at rest."""
        return not self.by_keys and target_at([target], self.pointer) is None


def find(targets: Sequence[Target], wanted: Hashable) -> Target | None:
    return next((target for target in reversed(targets) if target.id == wanted), None)


def target_at(targets: Sequence[Target], point: Point) -> Target | None:
    """The topmost target under a point. One that can be used beats one that only explains."""
    topmost = [target for target in reversed(targets) if target.only_by != "keys"]
    under = [target for target in topmost if target.box.holds(point)]
    under += [target for target in topmost for box in target.extensions if box.holds(point)]
    return next((target for target in under if target.usable), under[0] if under else None)


def outside(panel: Box, name: str, action: Callable[[], object]) -> Target:
    """All that lies round a panel, but for a margin that takes in its ribbon and near misses."""
    x, y, w, h = panel.inset(-_PANEL_MARGIN)
    above, below = Box(-_FAR, y - _FAR, 2 * _FAR, _FAR), Box(-_FAR, y + h, 2 * _FAR, _FAR)
    sides = Box(x - _FAR, y, _FAR, h), Box(x + w, y, _FAR, h)
    return Target(
        "outside", above, name, action, decides=True, only_by="pointer", extensions=(below, *sides)
    )


def neighbour(targets: Sequence[Target], start: Target, direction: Point) -> Target | None:
    """The nearest target in a direction, preferring those in line with the start."""
    dx, dy = direction

    def cost(target: Target) -> float:
        (x, y), (from_x, from_y) = target.box.centre, start.box.centre
        ahead = (x - from_x) * dx + (y - from_y) * dy
        if ahead < 1:
            return math.inf
        aside = abs((x - from_x) * dy + (y - from_y) * dx)
        breadth = (target.box.h + start.box.h if dx else target.box.w + start.box.w) / 2
        # Buttons in one row may be most of the screen apart.
        out_of_line = (1000 if dx else 400) + 2 * (aside - breadth)
        return ahead + aside * 0.2 + (0 if aside < breadth else out_of_line)

    nearest = min(targets, key=cost, default=None)
    return nearest if nearest and cost(nearest) < math.inf else None
