"""Decides what to say: it compares each screen with the last, and answers the speech keys."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple, Protocol
from weakref import WeakKeyDictionary

from game.engine.language import tr
from game.ui import reading, routing
from game.ui.canvas import Canvas
from game.ui.geometry import SCREEN, Box
from game.ui.intents import Action, Device, Key
from game.ui.reading import Place
from game.ui.recording import Writing
from game.ui.speech import Speech
from game.ui.speech_keys import keys_in_words
from game.ui.targets import Target, find

QUESTIONS = (
    Action.SAY_KEYS,
    Action.SAY_AGAIN,
    Action.SAY_STANDINGS,
    Action.WALK_BACK,
    Action.WALK_ON,
)


class Speaker(Protocol):
    """What speech needs of a scene, besides what it draws. `Scene` explains each part."""

    typing: bool

    @property
    def waits_for_a_person(self) -> bool: ...
    def standings(self) -> Sequence[str]: ...
    def stops(self) -> Sequence[Place]: ...


class Sight(NamedTuple):
    """A screen as it stands."""

    scene: Speaker
    canvas: Canvas
    writings: Sequence[Writing]
    """As they were before any tip or notice covered them."""

    def text(self) -> list[str]:
        """A scene with a bar says for itself what matters. Any other is read out."""
        canvas = self.canvas
        if canvas.has_bar:
            return []
        declared = {line.words for line in canvas.lines}
        declared |= {words for target in canvas.targets for words in target.state.splitlines()}
        return reading.rows(
            each
            for each in self._loose(SCREEN)
            if each.text not in declared
            and not any(group.holds(each.box.centre) for group in canvas.groups)
        )

    def heading(self, target: Target) -> str:
        """The text of the group that it is in."""
        groups = (group for group in self.canvas.groups if group.holds(target.box.centre))
        return reading.sentences(
            row for group in groups for row in reading.rows(self._loose(group))
        )

    def _loose(self, area: Box) -> list[Writing]:
        within = (each for each in self.writings if area.holds(each.box.centre))
        return reading.loose(within, self.canvas.targets)

    def describe(self, target: Target) -> str:
        # The print on a board is no part of the pieces that explain themselves.
        explained = self.canvas.has_bar and target.tip
        return reading.describe(target, () if explained else self.writings)


class Announcer:
    def __init__(self, speech: Speech) -> None:
        self._speech = speech
        self._seen: Sight | None = None
        self._showing: set[str] = set()
        self._heard_once: WeakKeyDictionary[Speaker, set[str]] = WeakKeyDictionary()
        self._focus: Hashable = None
        self._heading = ""
        self._walked: int | None = None
        self._walked_from = 0

    def forget(self) -> None:
        """The next screen will be announced in full."""
        self._seen = None
        self._heard_once.clear()

    def follow(self, sight: Sight, steered: bool) -> None:
        """Say what is new. `steered` means that the player has just moved the focus."""
        before, self._seen = self._seen, sight
        if before and before.canvas is sight.canvas:
            return
        arriving = not before or before.scene is not sight.scene
        text = sight.text()
        if arriving:
            # Coming back from a dialog, the title and the focus are reminder enough.
            self._showing = set(text if sight.scene in self._heard_once else ())
            self._focus, self._heading, self._walked = None, "", None
        heard = self._heard_once.setdefault(sight.scene, set())
        for words, when in dict(sight.canvas.lines).items():
            if words not in self._showing and words not in heard and when != "asked":
                self._speech.say(words, detail=when == "reader")
            if when == "once":
                heard.add(words)
        new = [row for row in text if row not in self._showing]
        # A page that has been turned is read whole, even where it repeats the last.
        for row in text if 2 * len(new) > len(text) else new:
            self._speech.say(row, detail=True)
        showing = {*text, *(line.words for line in sight.canvas.lines)}
        just_said, self._showing = showing - self._showing, showing
        self._follow_focus(sight, arriving, steered, just_said)

    def _follow_focus(
        self, sight: Sight, arriving: bool, steered: bool, just_said: set[str]
    ) -> None:
        attention, targets = sight.canvas.attention, sight.canvas.targets
        target = find(targets, attention.pointed)
        if arriving and not target:
            target = routing.focused(attention, targets)
        before, self._focus = self._focus, target and (target.id, target.name, target.state)
        if not target:
            return
        heading, parts = sight.heading(target), []
        if heading != self._heading:
            parts.append(heading)
        # A target may take its name from the prompt, which need not be said twice.
        if self._focus != before and target.name not in just_said:
            parts.append(sight.describe(target))
        self._heading = heading
        if steered or sight.scene.waits_for_a_person:
            hovering = steered and not attention.by_keys
            self._speech.say(reading.sentences(parts), interrupt=hovering, detail=True)

    def answer(self, key: Key, sight: Sight, device: Device) -> None:
        """For the actions in `QUESTIONS`."""
        match key.action:
            case Action.SAY_KEYS:
                lines = keys_in_words(device, sight.scene.typing)
            case Action.SAY_AGAIN:
                lines = self._everything(sight)
            case Action.SAY_STANDINGS:
                lines = [*sight.scene.standings()] or reading.rows(sight.writings)
            case _:
                lines = [self._walk(sight, 1 if key.action is Action.WALK_ON else -1, key.shift)]
        for line in lines:
            self._speech.say(line)

    def _everything(self, sight: Sight) -> list[str]:
        canvas = sight.canvas
        lines = [*dict.fromkeys(line.words for line in canvas.lines), *sight.text()]
        target = routing.focused(canvas.attention, canvas.targets)
        if target and target.name not in lines:
            lines.append(reading.sentences([sight.heading(target), sight.describe(target)]))
        return lines

    def _walk(self, sight: Sight, step: int, leap: bool) -> str:
        """The first step says where the walk starts, and it starts afresh when that moves."""
        places = sight.scene.stops() or [Place(row) for row in reading.rows(sight.writings)]
        start = next((number for number, place in enumerate(places) if place.here), 0)
        if self._walked is None or start != self._walked_from or self._walked >= len(places):
            ahead = [start] if places else []
        else:
            beyond = range(self._walked + step, len(places) if step > 0 else -1, step)
            ahead = [number for number in beyond if places[number].landmark or not leap]
        if not ahead:
            return tr("There is no more that way.")
        self._walked, self._walked_from = ahead[0], start
        return places[ahead[0]].words
