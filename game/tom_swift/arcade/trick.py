"""One trick shot: the same table again and again, until the marble does what is asked."""

from collections.abc import Callable
from functools import partial

from game.engine.language import tr, tr_as, trn
from game.engine.seats import Help
from game.tom_swift.arcade.gallery import Gallery
from game.tom_swift.arcade.records import MOST_STARS, Win, stars_for
from game.tom_swift.gun import CALM, HOLES, Flight, Hole, Range, fire, shot_from
from game.tom_swift.gun.goals import Goal, goal_of
from game.tom_swift.range import console
from game.tom_swift.range.art import ART
from game.tom_swift.range.layout import FIELD, HEADER
from game.tom_swift.range.playback import Fired
from game.tom_swift.range.wording import Verdict
from game.ui import widgets
from game.ui.animation import Script, Together, Tween, linear, overshoot
from game.ui.app import App
from game.ui.bar import Button, Prompt
from game.ui.canvas import Canvas
from game.ui.faces import Confetti
from game.ui.geometry import Box, clamp
from game.ui.text import Style
from game.ui.theme import BOLD, NAVY


def task(goal: Goal) -> str:
    """What a level asks, in words."""
    parts = [tr("Knock a gold marble into the Goal.") if goal.knock else tr("Sink the Goal.")]
    if goal.hoops:
        parts.append(trn("Roll through the hoop.", "Roll through all {n} hoops.", len(goal.hoops)))
    if goal.banks:
        parts.append(trn("Bounce on the way.", "Bounce {n} times on the way.", goal.banks))
    return " ".join(parts)


def goal_and_traps(goal: Hole) -> dict[Hole, str]:
    return dict.fromkeys(HOLES, tr_as("hole", "Trap")) | {goal: tr_as("hole", "Goal")}


def stars_in_words(won: int, most: int) -> str:
    return trn("{won} of {n} star", "{won} of {n} stars", most, won=won)


def draw_stars(canvas: Canvas, box: Box, stars: float) -> None:
    """Part of a star is one that is still springing up."""
    for number, cell in enumerate(box.columns(MOST_STARS)):
        spot = Box.around(cell.centre, min(cell.w, cell.h))
        canvas.picture(f"{ART}/star_empty", spot)
        if (shown := clamp(stars - number, 0, 1)) > 0:
            canvas.picture(f"{ART}/star_won", spot, stretch=(round(overshoot(shown), 1),) * 2)


class TrickScene(Gallery):
    def __init__(
        self,
        app: App,
        table: Range,
        help: Help,
        leave: Callable[[], None],
        keep: Callable[[Win], object] = lambda win: None,
        next_level: Callable[[], None] | None = None,
        seed: int | None = None,
    ) -> None:
        assert table.level
        self._level, self._goal = table.level, goal_of(table)
        super().__init__(app, table, partial(goal_and_traps, self._goal.hole), help, leave, seed)
        self._keep, self._next_level = keep, next_level
        self._start()

    def _start(self) -> None:
        self.marbles, self.over, self.great_shot = 0, False, None
        self._stars_shown = self._confetti = 0.0
        self.reload()

    @property
    def stars(self) -> int:
        return stars_for(self.marbles, self._level.par)

    def briefing(self) -> str:
        count = tr("Marble {n}. Par is {par}.", n=self.marbles + 1, par=self._level.par)
        return f"{tr(self.table.name)}. {task(self._goal)} {tr(self._level.hint)} {count}"

    def judge(self, flight: Flight) -> Verdict | None:
        goal = self._goal
        if goal.met(flight):
            return Verdict(tr("What a shot!"), hit=True)
        if goal.sunk(flight):
            missed = goal.hoops_missed(flight)
            return Verdict(
                tr("In, but…"), tr("It missed a hoop") if missed else tr("It needs more bounces")
            )
        if goal.knock and flight.tracks:
            if flight.outcome.hole:
                return Verdict(tr("The wrong marble"), tr("A gold one must drop"))
            if all(len(track.path) == 1 for track in flight.tracks[1:]):
                return Verdict(tr("No knock"), tr("Strike a gold marble"))
            return Verdict(tr("Knocked, but not in"), tr("Try another angle or speed"))
        if flight.outcome.hole:
            return Verdict(tr("In the Trap"), tr("Find another way"))
        return None

    def count(self, fired: Fired, flight: Flight) -> None:
        self.marbles += 1
        self.load = self.load._replace(place=fired.shot.place)
        if self._goal.met(flight):
            self.over, self.great_shot = True, (fired, self.judge(flight))
            self._keep(Win(self.stars, self.marbles))
            self.app.speech.say(stars_in_words(self.stars, MOST_STARS))

    def after_shot(self) -> Script:
        if self.over:
            self.app.sound.play("fanfare")
            rain = Tween(1.6, lambda share: setattr(self, "_confetti", share), linear)
            yield Together(rain, self._hang_stars())

    def _hang_stars(self) -> Script:
        def hang(before: int, share: float) -> None:
            self._stars_shown = before + share

        for number in range(self.stars):
            self.app.sound.play("token")
            yield Tween(0.35, partial(hang, number), linear)

    def answer(self) -> Script:
        assert self._level.solution
        shot = shot_from(self.table, self._level.solution)
        fired = Fired(shot, None, CALM, fire(self.table, shot).outcome)
        self.range.ear.tell_answer(self._level.solution)
        yield from self.watch(fired, Verdict(tr("Like that"), hit=True))

    def extra_buttons(self) -> list[Button]:
        if not self._level.solution or self.marbles < 2 * self._level.par:
            return []
        # By now only one star is left to win, so seeing the answer costs nothing.
        return [Button("show me", tr("Show me"), self._show_how, "eye", decides=True)]

    def _show_how(self) -> None:
        self.run(self.answer())

    def ending(self) -> Prompt:
        again = Button("again", tr("Again"), self._start, "replay", decides=True)
        done = Button("next", tr("Next level"), self._next_level, "right", decides=True)
        if not self._next_level:
            done = Button("done", tr("Done"), self.back, "check", decides=True)
        words = trn("Won with {n} marble.", "Won with {n} marbles.", self.marbles)
        return Prompt(words, done, others=[*self.slow_motion_buttons(), again])

    def draw(self, canvas: Canvas) -> None:
        self.range.draw(canvas, self._goal.hole)
        note = f"{task(self._goal)} {tr(self._level.hint)}"
        console.header(canvas, tr(self.table.name), note, room=HEADER._replace(w=1040))
        marble = Box(HEADER.right - 334, HEADER.y + 18, 184, 96)
        par = Box(marble.right + 10, marble.y, 140, marble.h)
        number = self.marbles + (not self.over and not self.range.verdict)
        console.dial(canvas, marble, tr("MARBLE"), str(number))
        console.dial(canvas, par, tr("PAR"), str(self._level.par))
        if self._stars_shown and not self.range.playing:
            self._draw_result(canvas)
        self.draw_bar(canvas)

    def _draw_result(self, canvas: Canvas) -> None:
        canvas.veil(0.45, FIELD, NAVY)
        title = (tr("Done it!"), tr("Well done!"), tr("Superb!"))[self.stars - 1]
        room = widgets.panel(canvas, Box.around(FIELD.centre, 760, 400), title)
        draw_stars(canvas, room.inset(70, 0)._replace(h=170), self._stars_shown)
        par = self._level.par
        words = trn(
            "Win with {n} marble for three stars.", "Win within {n} marbles for three stars.", par
        )
        if self.stars == MOST_STARS:
            words = (
                tr("With the very first marble!")
                if self.marbles == 1
                else tr("That is within par.")
            )
        canvas.text(words, Box(room.x, room.y + 190, room.w, 90), Style(34, NAVY, BOLD))
        if self._confetti < 1:
            canvas.face(Confetti(self._confetti), FIELD)
