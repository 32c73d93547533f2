"""Where every sprite is just now, and how it gets to where it should be."""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from game.ui.animation import (
    Easing,
    Run,
    Script,
    Tween,
    arch,
    ease_in,
    ease_out,
    linear,
    overshoot,
    smooth,
)
from game.ui.app import App
from game.ui.board.camera import Zoom
from game.ui.board.dragging import Carried, Grip, Lifted
from game.ui.board.drawing import Drawer
from game.ui.board.sprite import Layer, Offer, Offers, Spot, Sprite, part_way, placed
from game.ui.board.track import Track
from game.ui.board.veil import Blind
from game.ui.canvas import Canvas, Face
from game.ui.curve import Curve
from game.ui.geometry import Box, Point, between, lerp
from game.ui.intents import Device

_CARRIED_SIZE = 64
_LONGEST_VOLLEY = 1.3
_ARC_HOME = 30


class Board:
    """A game says what should lie where with `show`, and animates by changing those sprites."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.sprites: dict[Hashable, Sprite] = {}
        self.offers: Offers = {}
        self.carried: Carried | None = None
        self._goals: dict[Hashable, Sprite] = {}
        self._stances: dict[Hashable, Point] = {}
        self._extras: set[Hashable] = set()
        self._flights: dict[Hashable, Run] = {}
        self._let_go_at: Point | None = None
        self._zoom: Zoom | None = None
        self._blind = Blind()
        self._drawer = Drawer(self._grip)

    def __getitem__(self, name: Hashable) -> Sprite:
        return self.sprites[name]

    def where(self, name: Hashable) -> Point:
        """A sprite's middle on the table, even if it rides another."""
        sprite = self.sprites[name]
        x, y = (0, 0) if sprite.rides is None else self.sprites[sprite.rides].at
        return x + sprite.at[0], y + sprite.at[1]

    # Following the game.

    def show(
        self, sprites: Iterable[Sprite], seconds: float = 0, arc: float = 0, stagger: float = 0
    ) -> None:
        """Make the table hold just these, and any extras. They fly there with nobody waiting."""
        if self._still:
            seconds = 0
        before, old_goals = self.sprites, self._goals
        wanted = list(sprites)
        self._stances = {sprite.id: sprite.at for sprite in wanted if sprite.on is not None}
        self._goals = goals = placed(wanted)
        self.sprites = goals.copy()
        journeys: list[tuple[Sprite, bool]] = []
        for name, sprite in before.items():
            goal, flying = goals.get(name), name in self._flights
            if name not in old_goals:
                if goal is None and (flying or name in self._extras):
                    self.sprites[name] = sprite
            elif flying and goal and goal.at == old_goals[name].at:
                self.sprites[name] = sprite
            else:
                self._flights.pop(name, None)
                if seconds and goal is None and sprite.home:
                    self._send_home(sprite, seconds)
                elif seconds and goal and _must_fly(sprite, goal):
                    journeys.append((sprite, False))
        for name, goal in goals.items() if seconds else ():
            if goal.home and name not in before:
                journeys.append((replace(goal, at=self._let_go_at or goal.home), True))
        self._launch(journeys, seconds, arc, stagger)
        self._let_go_at = None

    def _launch(
        self, journeys: list[tuple[Sprite, bool]], seconds: float, arc: float, stagger: float
    ) -> None:
        """Those that are new to the table come one after another, and always in an arc."""
        arrivals = sum(new for _, new in journeys)
        gap, delay = min(stagger, _LONGEST_VOLLEY / max(1, arrivals)), 0.0
        for start, new in journeys:
            self.sprites[start.id] = replace(start, alpha=0) if new and delay else start
            flight = self._fly(start, delay * new, seconds, arc or _ARC_HOME * new)
            self._flights[start.id] = Run(flight)
            delay += gap * new

    def _fly(self, start: Sprite, delay: float, seconds: float, arc: float) -> Script:
        def pose(share: float) -> None:
            self.sprites[start.id] = part_way(start, self._goals[start.id], share, arc)

        yield delay
        yield Tween(seconds, pose, ease_out if start.home else smooth)

    def _send_home(self, sprite: Sprite, seconds: float) -> None:
        if self._still:
            return
        leaving = Sprite(object(), sprite.face, sprite.size, sprite.at, Layer.AIR)

        def fly() -> Script:
            yield self.move(leaving.id, seconds, arc=_ARC_HOME, ease=ease_out, at=sprite.home)
            del self.sprites[leaving.id]

        self.sprites[leaving.id] = leaving
        self._flights[leaving.id] = Run(fly())

    @property
    def moving(self) -> bool:
        return bool(self._flights) or self._blind.moving(self.sprites)

    def update(self, seconds: float) -> None:
        for name, flight in list(self._flights.items()):
            if flight.advance(seconds, still=False) is not None:
                del self._flights[name]
        self._blind.update(self.sprites, math.inf if self._still else seconds)

    @property
    def _still(self) -> bool:
        return self._app.settings.reduced_motion

    def finish(self) -> None:
        self.update(math.inf)

    # Animating. What a script does here lasts until the next `show`.

    def add(self, extra: Sprite) -> None:
        """Put down something that is not in the view, such as a caption or a card in the air."""
        self.sprites[extra.id] = extra
        self._extras.add(extra.id)

    def remove(self, *names: Hashable) -> None:
        for name in names:
            self.sprites.pop(name, None)
            self._flights.pop(name, None)
            self._extras.discard(name)

    def clear_extras(self) -> None:
        self.remove(*self._extras)
        self._zoom = None

    def change(self, name: Hashable, /, **fields: Any) -> None:
        self._flights.pop(name, None)
        self.sprites[name] = replace(self.sprites[name], **fields)

    def move(
        self,
        name: Hashable,
        seconds: float,
        /,
        arc: float = 0,
        ease: Easing = smooth,
        **fields: Any,
    ) -> Tween:
        """Take a sprite to a new `at`, `size` or `alpha`."""
        start = self.sprites[name]
        end = replace(start, **fields)

        def pose(share: float) -> None:
            self.sprites[name] = part_way(start, end, share, arc)

        return Tween(seconds, pose, ease)

    def flip(self, name: Hashable, face: str | Face, seconds: float = 0.3) -> Script:
        """Turn a card over."""
        yield Tween(seconds / 2, lambda share: self.change(name, stretch=(1 - share, 1)), ease_in)
        self.change(name, face=face)
        yield Tween(seconds / 2, lambda share: self.change(name, stretch=(share, 1)), ease_out)

    def pop(self, name: Hashable, seconds: float = 0.3, start: float = 0.3) -> Tween:
        """Spring up to full size."""

        def grow(share: float) -> None:
            self.change(name, stretch=(lerp(start, 1, share),) * 2, alpha=1)

        return Tween(seconds, grow, overshoot)

    def hop(
        self,
        name: Hashable,
        track: Track,
        places: Iterable[int],
        seconds: float,
        *,
        height: float = 0,
        stride: Callable[[int, float], object] = lambda place, share: None,
        landed: Callable[[int], object] = lambda place: None,
    ) -> Script:
        """Take a piece along a track a place at a time. `seconds` is for each."""
        self.change(name, layer=self[name].layer + 10)
        for place in places:
            start, end = self[name].at, self.footing(name, track.at(place))

            def pose(
                share: float, place: int = place, start: Point = start, end: Point = end
            ) -> None:
                self.change(name, at=between(start, end, share), height=height * arch(share))
                stride(place, share)

            if abs(end[0] - start[0]) > 20:
                self.change(name, stretch=(math.copysign(1, end[0] - start[0]), 1))
            yield Tween(seconds, pose, smooth if height else linear)
            landed(place)

    def travel(
        self,
        name: Hashable,
        way: Sequence[Point],
        seconds: float,
        ease: Easing = linear,
        stride: Callable[[float], object] = lambda share: None,
    ) -> Tween:
        """Take a piece from where it is through some points of the table, facing where it goes."""
        curve = Curve([self[name].at, *(self.footing(name, point) for point in way)], steps=4)

        def pose(share: float) -> None:
            facing = -1 if abs(curve.heading(share)) > 90 else 1
            self.change(name, at=curve.at(share), stretch=(facing, 1))
            stride(share)

        return Tween(seconds, pose, ease)

    def footing(self, name: Hashable, point: Point) -> Point:
        """Where the middle of a piece is when it stands alone on a point."""
        dx, dy = self._stances.get(name, (0, 0))
        return point[0] + dx, point[1] + dy

    def close_in(self, name: Hashable) -> Script:
        """Zoom towards a sprite. The next event finds the camera back where it was."""
        if not self._still:
            self._zoom = Zoom(self[name].box)
            yield from self._zoom.close_in()

    @property
    def zoomed(self) -> bool:
        return self._zoom is not None

    # The pointer.

    def spot_at(self, point: Point) -> Spot | None:
        for sprite in self._goals.values():
            if sprite.slots and sprite.hit_box.holds(point):
                first, pitch = sprite.slots
                return Spot(sprite.id, round((point[0] - sprite.box.x - first) / pitch))
        return None

    def _grip(self, sprite: Sprite, offer: Offer) -> Grip:
        return Grip(sprite, offer, self.spot_at, self._carry, self._drop)

    def _carry(self, carried: Carried | None) -> None:
        if carried and not self.carried:
            self._app.sound.play("tile_lift")
        self.carried = carried

    def _drop(self, carried: Carried) -> None:
        source, offer, at, over = carried
        if source.id not in self.offers or offer.drop is None:
            return
        if over:
            self._let_go_at = at
            if not offer.gives:
                self.remove(source.id)
        elif offer.gives:
            size = (_CARRIED_SIZE, _CARRIED_SIZE)
            self._send_home(Sprite(None, offer.gives, size, at, home=source.at), 0.26)
        else:
            self.change(source.id, at=at)
        offer.drop(over)

    def draw(self, canvas: Canvas) -> None:
        first_stamp = len(canvas.stamps)
        landing = {name: self._goals[name] for name in self._flights if name in self._goals}
        self._drawer.draw(canvas, self._blind.over(self.sprites), self.offers, landing)
        if self._zoom:
            self._zoom.draw(canvas, first_stamp)

    def draw_carried(self, canvas: Canvas) -> None:
        """Above the pointer, so that it hides neither the place it is going to nor itself."""
        if self.carried:
            source, offer, at, _ = self.carried
            above = 66 if self._app.device is Device.TOUCH else 44
            box = Box.around(at, _CARRIED_SIZE).moved(0, -above)
            canvas.face(Lifted(offer.gives or source.face), box)


def _must_fly(sprite: Sprite, goal: Sprite) -> bool:
    return sprite.rides == goal.rides and (sprite.at, sprite.size) != (goal.at, goal.size)
