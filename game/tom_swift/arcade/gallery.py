"""What the arcade's games for one share: a shot, its playback, and seeing it again slowly."""

import math
from collections.abc import Callable, Mapping, Sequence

from game.engine.chance import Chance, fresh_seed
from game.engine.language import tr
from game.engine.seats import Help
from game.tom_swift.gun import WOBBLES, Flight, Hole, Range, Shot
from game.tom_swift.gun.flight import fire_in_play
from game.tom_swift.range.art import THEME
from game.tom_swift.range.close_up import CloseUp
from game.tom_swift.range.load import Load
from game.tom_swift.range.playback import Fired
from game.tom_swift.range.wording import Verdict
from game.ui.animation import Run, Script
from game.ui.app import App
from game.ui.bar import Button, Prompt, draw_bar, skip_button
from game.ui.canvas import Canvas, Line
from game.ui.intents import Action, Intent, Key, Press
from game.ui.reading import Place, sentences
from game.ui.scene import Scene


class Gallery(Scene):
    theme = THEME

    def __init__(
        self,
        app: App,
        table: Range,
        names: Callable[[], Mapping[Hole, str]],
        help: Help,
        leave: Callable[[], None],
        seed: int | None = None,
    ) -> None:
        super().__init__(app)
        self.table, self.help, self._leave = table, help, leave
        self._names = names
        self.range = CloseUp(app, table, names(), self._fire)
        self.range.ear.briefing = self.briefing
        self.pictures = self.range.scenery.pictures()
        self.chance = Chance(fresh_seed() if seed is None else seed)
        self.load = Load(help=help)
        self.over = False
        self.great_shot: tuple[Fired, Verdict | None] | None = None
        """The one that slow motion shows."""
        self.showing: Run | None = None

    # What each game supplies.

    def briefing(self) -> str:
        """What the header shows, for a listener."""
        raise NotImplementedError

    def on_shot(self) -> None:
        """A marble has been let go."""

    def judge(self, flight: Flight) -> Verdict | None:
        """In place of the range's own verdict."""
        return None

    def count(self, fired: Fired, flight: Flight) -> None:
        """The marbles have come to rest."""

    def after_shot(self) -> Script:
        yield from ()

    def ending(self) -> Prompt:
        """What the bar says once the game is over."""
        raise NotImplementedError

    def extra_buttons(self) -> list[Button]:
        return []

    # Shooting.

    def reload(self) -> None:
        self.attention.focus, self.attention.inspecting = None, False
        self.range.load(self.load, aiming=not self.over)

    def run(self, script: Script) -> None:
        self.showing = Run(script)
        self.showing.advance(0, still=False)

    def _fire(self, shot: Shot) -> None:
        self.on_shot()
        wobble = self.chance.below(WOBBLES)
        flight = fire_in_play(self.table, shot, wobble, self.load.deal)
        self.run(self._show(Fired(shot, wobble, self.load.deal, flight.outcome), flight))

    def _show(self, fired: Fired, flight: Flight) -> Script:
        verdict = self.judge(flight)

        def landed() -> None:
            told = self.range.verdict
            assert told
            # A listener is about to be told more exactly what the range itself advises.
            advice = told.advice if verdict or not self.app.speech.reader else ""
            self.app.speech.say(sentences([told.headline, advice]))
            self.count(fired, flight)

        yield from self.range.play(fired, self.load, verdict=verdict, landed=landed)
        self.reload()
        yield from self.after_shot()

    def watch(self, fired: Fired, verdict: Verdict | None, slow: bool = True) -> Script:
        # As another player, so that it does not become this one's last shot.
        yield from self.range.play(fired, self.load._replace(player=-1), slow=slow, verdict=verdict)
        self.reload()

    def slow_motion_buttons(self) -> list[Button]:
        if not (great := self.great_shot):
            return []
        return [
            Button("slow motion", tr("Slow motion"), lambda: self.run(self.watch(*great)), "slow")
        ]

    @property
    def may_skip(self) -> bool:
        return True

    def _skip(self) -> None:
        if self.showing and self.may_skip:
            with self.app.sound.hushed():
                self.showing.advance(math.inf, still=True)
            self.showing = None
            self.app.redraw()

    # Time and input.

    @property
    def animating(self) -> bool:
        return self.showing is not None or self.range.animating

    @property
    def waits_for_a_person(self) -> bool:
        return self.showing is None

    def update(self, seconds: float) -> None:
        if self.showing:
            still = self.app.settings.reduced_motion
            if self.showing.advance(seconds * self.pace, still) is not None:
                self.showing = None
        self.range.update(seconds)

    @property
    def pace(self) -> float:
        return self.app.pace

    def handle(self, intent: Intent) -> bool:
        if self.showing:
            match intent:
                case Press(at) if not ((under := self.app.target_at(at)) and under.usable):
                    self._skip()
                    return True
                case Key(Action.SPACE):
                    self._skip()
                    return True
        return self.range.handle(intent)

    def standings(self) -> Sequence[str]:
        return () if self.over else self.range.ear.standings()

    def stops(self) -> Sequence[Place]:
        return () if self.over else self.range.ear.stops()

    def reworded(self) -> None:
        self.range.reword(self._names())

    def back(self) -> None:
        self.app.sound.play("back")
        self._leave()

    def draw_bar(self, canvas: Canvas, detail: str = "") -> None:
        if self.showing:
            told = self.range.verdict
            skip = skip_button(self._skip)
            words = told.headline if told else tr("There it goes…")
            prompt = Prompt(
                words,
                skip if self.may_skip else skip._replace(action=None),
                urgent=False,
                spoken=(),
            )
        elif self.over:
            prompt = self.ending()
        else:
            prompt = self.range.prompt()
            others = [*self.extra_buttons(), *prompt.others]
            spoken = [*prompt.lines, Line(detail, "once")]
            prompt = prompt._replace(detail=detail or prompt.detail, others=others, spoken=spoken)
        # With Skip out of use the focus would fall on Leave, under an impatient thumb.
        held = self.showing and not self.may_skip and self.attention.by_keys
        draw_bar(
            canvas, prompt, [Button("leave", tr("Leave"), None if held else self.back, "door")]
        )
