"""The close-up for a player who listens: tones for the gun, and words for all that is on show."""

import math
from collections.abc import Callable, Iterator, Mapping

from game.engine.language import tr
from game.engine.thinking import Job, Thinking
from game.tom_swift.gun import Flight, Hole, Range, Setting, fire, shot_from
from game.tom_swift.gun.correcting import corrected, setting_of
from game.tom_swift.gun.goals import Goal, goal_of
from game.tom_swift.gun.things import Point
from game.tom_swift.range import advice, wording
from game.tom_swift.range.controls import Controls
from game.tom_swift.range.help_view import HelpView
from game.tom_swift.range.load import Load
from game.tom_swift.range.playback import Fired
from game.tom_swift.range.survey import Survey
from game.ui.animation import Script
from game.ui.app import App
from game.ui.reading import Place

RESTS_AFTER = 0.4
"""Seconds, which is longer than a held key waits before it repeats."""

_BETWEEN_TONES = 0.05
_OCTAVE = 12
_IN_LINE = 1.0
"""Degrees."""
_MOVERS_TOLD = 3
_FRAME, _SHARE_OF_A_FRAME = 1 / 60, 0.35
_ACROSS_THE_SCREEN = 0.6


class Ear:
    def __init__(
        self, app: App, table: Range, names: Mapping[Hole, str], controls: Controls, help: HelpView
    ) -> None:
        self.briefing: Callable[[], str] = lambda: ""
        """What the scene asks for, which is said with the first description of the range."""
        self.lit: Callable[[], Hole | None] = lambda: None
        self._app, self._table, self._names = app, table, names
        self._controls, self._help = controls, help
        self._introduced = False
        self._conditions_said: list[str] = []
        self._lessons: dict[int, str] = {}
        """What each player was told of their last miss."""
        self.load(Load())

    def load(self, load: Load) -> None:
        self._load, self._announced = load, False
        self._sounded = self._spoken = self._hand
        self._quiet = 0.0

    def pan(self, at: Point) -> float:
        """A listener stands behind the gun. Everyone else hears the marble where they see it."""
        if self._app.speech.reader:
            return 2 * at[1] / self._table.width
        return _ACROSS_THE_SCREEN * (2 * at[0] / self._table.length - 1)

    @property
    def _figures(self) -> bool:
        return self._load.help != "expert"

    @property
    def _survey(self) -> Survey:
        return Survey(self._table, self._names, self._controls.hand.place, self._figures)

    # Setting the gun.

    @property
    def _hand(self) -> Setting:
        """A clock that runs by itself is not the hand's doing."""
        controls, hand = self._controls, self._controls.hand
        moment = hand.release if controls.still else 0
        return Setting(hand.place, hand.aim, controls.pull or hand.tilt, moment)

    def update(self, seconds: float) -> None:
        """While a person aims."""
        if not self._app.speech.reader:
            return
        hand = self._hand
        if not self._announced:
            self._announced, self._sounded, self._spoken = True, hand, hand
            self._announce()
        self._quiet += seconds
        if hand != self._sounded:
            if self._quiet >= _BETWEEN_TONES:
                self._sound(hand, self._sounded)
                self._sounded, self._quiet = hand, 0.0
        elif hand != self._spoken and self._quiet >= RESTS_AFTER and not self._controls.lift:
            words = " ".join((*self._readings(self._spoken), *self._prospect()))
            self._spoken = hand
            self._app.speech.say(words, interrupt=True, detail=True)

    def _sound(self, hand: Setting, before: Setting) -> None:
        gun, play = self._table.gun, self._app.sound.play
        if hand.aim != before.aim:
            share = hand.aim / gun.max_aim
            # Most aims are small, so the root spreads them out between the ears.
            play("aim_tone", 1, math.copysign(abs(share) ** 0.5, share), _OCTAVE * share)
        if hand.tilt != before.tilt:
            play("tilt_tone", 1, 0, _OCTAVE * (1.5 * hand.tilt / gun.max_tilt - 0.5))

    def _readings(self, before: Setting | None = None) -> Iterator[str]:
        """Of the parts that have changed, or of them all."""
        table, hand, survey = self._table, self._hand, self._survey
        if not before or hand.place != before.place:
            yield tr("Gun at {place}.", place=wording.slide(hand.place))
        if not before or (hand.place, hand.aim) != (before.place, before.aim):
            if self._figures:
                yield tr("Aim {angle}.", angle=wording.aim(hand.aim))
            for hole, circle in table.holes.items():
                if abs(circle.bearing(hand.place) - hand.aim) <= _IN_LINE:
                    yield tr("Pointing at the {hole}.", hole=self._names[hole])
        if self._figures and (not before or hand.tilt != before.tilt):
            yield tr("Tilt {tilt}.", tilt=wording.degrees(hand.tilt, self._controls.grain))
        if table.movers and self._controls.still and (not before or hand.release != before.release):
            yield tr("Moment {moment:.1f}.", moment=hand.release)
            yield from (survey.mover(each, hand.release) for each in table.movers[:_MOVERS_TOLD])

    def _prospect(self) -> Iterator[str]:
        """The path that a junior is shown."""
        if self._load.help == "junior":
            shot = shot_from(self._table, self._controls.setting)
            flight = fire(self._table, shot, None, self._load.deal)
            if hole := next((track.hole for track in flight.tracks if track.hole), None):
                yield tr("The path goes into the {hole}.", hole=self._names[hole])
            else:
                yield self._survey.locate(tr("The path’s end"), flight.outcome.rest)

    # The table.

    def _announce(self) -> None:
        lines = self._conditions() if self._introduced else self._introduction()
        self._conditions_said = list(lines)
        for line in self._conditions_said:
            self._app.speech.say(line, detail=True)
        self._introduced = True

    def _introduction(self) -> Iterator[str]:
        table, survey = self._table, self._survey
        yield self.briefing()
        if table.level:
            yield tr("The top of the table is on your left.")
        yield from map(survey.hole, [table.level.hole] if table.level else survey.holes())
        yield tr("Walk the board to hear everything on the table.")
        if table.movers:
            yield tr(
                "Moving things wait for you, and repeat every {seconds:g} seconds. "
                "Shift with Up or Down chooses the moment.",
                seconds=table.cycle,
            )
        yield survey.rule_of_thumb()
        if any(table.slant) and not table.lean:
            yield survey.deal(self._load.deal)
        yield from self._conditions()
        yield tr("Each shot starts with the gun pointing straight ahead.")
        yield " ".join(self._readings())

    def _conditions(self) -> Iterator[str]:
        table, survey = self._table, self._survey
        if lit := self.lit():
            yield tr("The {hole} is lit.", hole=self._names[lit])
        if table.lean or table.gusts:
            yield survey.deal(self._load.deal)
        yield from self._marbles()
        if star := self._help.suggested:
            yield tr("The star is at {angle}.", angle=wording.aim(star.aim))

    def _marbles(self) -> Iterator[str]:
        load = self._load
        for owner, at in zip(load.owners or (), load.deal.marbles, strict=False):
            name = tr("Your marble") if owner == load.player else tr("A rival’s marble")
            yield self._survey.locate(name, at)

    @property
    def lately(self) -> list[str]:
        """For the key that repeats."""
        return [self._lessons.get(self._load.player, ""), *self._conditions_said]

    def standings(self) -> list[str]:
        return [" ".join(self._readings()), *self._conditions(), self.briefing()]

    def stops(self) -> list[Place]:
        survey, clock = self._survey, self._controls.hand.release
        holes = (Place(survey.hole(hole), landmark=True) for hole in survey.holes())
        return [*holes, *map(Place, (*self._marbles(), *survey.things(clock)))]

    # A miss.

    def study(self, fired: Fired, flight: Flight) -> Script:
        """Work out what a person's shot needed, a little in each frame of its roll."""
        self._lessons[self._load.player] = ""
        if self._app.speech.reader:
            job = Job(self._lesson(fired, flight), _SHARE_OF_A_FRAME)
            while not job.advance(_FRAME):
                yield _FRAME
            self._lessons[self._load.player] = job.answer

    def tell_answer(self, answer: Setting) -> None:
        words = tr(
            "The answer: gun at {place}, aim {angle}, tilt {tilt}.",
            place=wording.slide(answer.place),
            angle=wording.aim(answer.aim),
            tilt=wording.degrees(answer.tilt, 0.1),
        )
        moment = advice.moment(self._table, answer) if self._table.movers else ""
        self._app.speech.say(f"{words} {moment}", detail=True)

    def explain(self) -> None:
        self._app.speech.say(self._lessons[self._load.player], detail=True)

    def _lesson(self, fired: Fired, flight: Flight) -> Thinking[str]:
        table, outcome = self._table, fired.outcome
        if table.level:
            goal = goal_of(table)
            if goal.met(flight):
                return ""
        elif outcome.near and not any(track.hole for track in flight.tracks):
            goal = Goal(outcome.near)
        else:
            return ""
        tried = setting_of(table, fired.shot, flight.exit_speed)
        better = yield from corrected(table, fired.deal, goal, tried)
        passing = advice.passing(table, flight, goal, self._names[goal.hole])
        return f"{passing} {advice.changes(table, tried, better, self._figures)}".strip()
