"""The scene of a match, whichever game it is: it shows each event in turn, and draws the bar."""

import math
from collections import deque
from collections.abc import Sequence
from itertools import islice
from typing import Generic

from game.engine.errors import BadInput
from game.engine.language import sentence, tr
from game.engine.rules import Event, Move, View
from game.engine.session import Session
from game.engine.story import Story
from game.ui import routing, widgets
from game.ui.animation import Run, Script
from game.ui.app import App
from game.ui.bar import Button, Prompt, draw_bar, skip_button
from game.ui.canvas import Canvas, Drawing, Line
from game.ui.coach import Coach
from game.ui.dialogs import LogDialog
from game.ui.game_screen import GameScreen
from game.ui.intents import Action, Intent, Key, Press
from game.ui.pictures import Picture
from game.ui.reading import Place
from game.ui.scene import Scene
from game.ui.shell_links import MatchOptions
from game.ui.story_sheet import draw_story

_LOGGED_LINES = 1000
_SECONDS_FOR_A_LESSON = 6.0
_BEFORE_THE_STORY = 2.0
_GREATEST_HASTE = 1000
_LINES_REPEATED = 12


class MatchScene(Scene, Generic[Move, View]):
    def __init__(
        self,
        app: App,
        screen: type[GameScreen[Move, View]],
        session: Session[Move, View],
        options: MatchOptions,
    ) -> None:
        super().__init__(app)
        self.session, self.options = session, options
        self.theme, self.typing = screen.theme, screen.typing
        self._lay_table(screen)
        self.news = ""
        """The last thing that happened, as far as it has been shown."""
        self._said: deque[str] = deque(maxlen=_LINES_REPEATED)
        """What has happened since a person last moved, for the repeat key."""
        self._in_the_news: int | None = None
        self._untold: Event | None = None
        self._showing: Run | None = None
        self._waited = 0.0
        self._coach = Coach()
        self._story: Story | None = None
        self.telling = False
        """Whether the story of the finished game lies over the table."""
        self._seats, self._inputs = session.seats, app.inputs
        if session.settled:
            self.jump()
        else:
            self.screen.show.advance()
            self.board.finish()
            self._run(0)

    def _lay_table(self, screen: type[GameScreen[Move, View]]) -> None:
        self.screen: GameScreen[Move, View] = screen(
            self.app, self.session, self.options, self.play
        )
        self._rehearsals = deque[Drawing]()
        self._wanted_soon: Sequence[Picture] = ()
        self._list_pictures()
        self.attention, self.board = self.screen.attention, self.screen.board
        self.screen.show.taken = self._say_outcome

    def _list_pictures(self) -> None:
        if (pictures := self.screen.own_pictures()) != self._wanted_soon:
            self._wanted_soon, self._rehearsals = pictures, deque(self.screen.rehearsals())

    # Playing.

    def play(self, move: Move) -> None:
        """Make a move and show what happens. An IllegalMove changes nothing."""
        self.session.play(move)
        self._said.clear()
        self._coach.learned(self.screen.lesson)
        self._run(0)

    def show_pending(self) -> None:
        """Start on a move that has been made for the session from outside."""
        self._run(0)

    def undo(self) -> None:
        if self.session.can_undo:
            self.session.undo()
            self.app.speech.say(tr("Taken back."), detail=True)
            self.app.sound.play("back")
            self.jump(self.screen.glide)

    def redo(self) -> None:
        if self.session.can_redo:
            self.session.redo()
            self.app.sound.play("back")
            self.jump(self.screen.glide)

    # Showing.

    @property
    def busy(self) -> bool:
        """Whether events, or the finale, are still being shown."""
        return self._showing is not None or not self.session.settled

    def jump(self, glide: float = 0) -> None:
        """Go straight to where the session stands, with no animation of how it got there."""
        self.app.sound.stop_loop()
        self.screen.show.event_pending, self._untold = False, None
        self.screen.show.reading = False
        self.board.finish()
        self.news, self._in_the_news = "", None
        self._said.clear()
        for event in self.session.history():
            # The finale is still to be played, so the last event must not give it away.
            teaser = self.screen.teaser(event) if self.session.over else None
            if self._tell(event, teaser or self.screen.describe(event)):
                break
        self._showing = Run(self._come_to_rest(glide))
        self._run(0)
        if not glide:
            self.board.finish()

    def skip(self) -> None:
        """Jump to the end of the event that is being shown."""
        if self._showing:
            with self.app.sound.hushed():
                self._showing.advance(math.inf, still=True)
            self.board.finish()
            self._showing = None
            self._run(0)
        else:
            self.session.hurry()

    def _run(self, seconds: float) -> None:
        while self.busy:
            if not self.screen.show.reading:
                self.app.redraw()
            if self._showing is None:
                event = self.session.upcoming
                self._showing = Run(self._show(event) if event else self._lead_in())
            left = self._showing.advance(seconds, self.app.settings.reduced_motion)
            if left is None:
                return
            self._showing, seconds = None, left

    def _tell(self, event: Event, line: str | None) -> bool:
        if line:
            self.news, self._in_the_news = line, getattr(event, "seat", None)
        return bool(line)

    @property
    def _finale_is_next(self) -> bool:
        """What gives away the result is kept back through the finale."""
        return self.session.over and not self.session.upcoming

    def _say_outcome(self) -> None:
        if self._untold and not self._finale_is_next:
            self._say(self._untold)

    def _say(self, event: Event) -> None:
        if self.app.speech.wanted:
            aloud = self.screen.read_out(event)
            words = self.screen.describe(event) if aloud is None else aloud
            if words:
                self._said.append(words)
                self.app.speech.say(words, detail=aloud is None)

    def _show(self, event: Event) -> Script:
        screen = self.screen
        if event.reveals or self.session.over:
            self._list_pictures()
        screen.lesson, self.board.offers, screen.show.event_pending = None, {}, True
        teaser, line = screen.teaser(event), screen.describe(event)
        self._untold = event if teaser else None
        # So that the table never runs ahead of what is said of it.
        if line and not self.typing:
            yield screen.show.until_said()
        self._tell(event, teaser or line)
        if not teaser:
            self._say(event)
        yield from screen.animate(event)
        self.board.clear_extras()
        screen.show.conclude(screen.glide)
        if not self._finale_is_next:
            self._untold = None
            self._tell(event, line)
        if self.options.guided and (lesson := screen.lesson_on(event)):  # noqa: SIM102
            if self._coach.pick([lesson]):
                screen.lesson = lesson
                yield _SECONDS_FOR_A_LESSON
                yield screen.show.until_said()
                self._coach.learned(lesson)
                screen.lesson = None

    def _lead_in(self) -> Script:
        self.session.catch_up()
        yield from self.screen.introduce()
        self.session.settle()
        yield from self._come_to_rest(self.screen.glide)

    def _come_to_rest(self, glide: float) -> Script:
        self.board.clear_extras()
        if self.board.carried:
            routing.let_go(self.attention)
        self.screen.arrived()
        self._list_pictures()
        self._arrange(glide)
        if not self.typing and not self.attention.inspecting:
            self.attention.focus = None
        if self.session.over:
            self.attention.focus = None
            yield from self.screen.finale()
            self.board.clear_extras()
            self._arrange(0)
            if self._untold:
                self._say(self._untold)
            self._untold = None
            self._story = None if self.session.watched else self.session.story
            if self._story:
                yield _BEFORE_THE_STORY
                self._turn_to_story()

    def _turn_to_story(self) -> None:
        self.app.sound.play("card")
        self.telling = not self.telling

    def _arrange(self, glide: float) -> None:
        screen, deciding = self.screen, self.session.deciding is not None
        screen.lesson = (
            self._coach.pick(screen.lessons()) if deciding and self.options.guided else None
        )
        screen.show.advance(glide)
        self.board.offers = screen.offers() if deciding else {}
        screen.stale, self._inputs = False, self.app.inputs

    def log(self) -> list[str]:
        """What has been shown so far, in plain words, latest first."""
        told = (event for event in self.session.history() if event is not self._untold)
        return list(islice(filter(None, map(self.screen.describe, told)), _LOGGED_LINES))

    def standings(self) -> Sequence[str]:
        return self.screen.standings()

    def stops(self) -> Sequence[Place]:
        return () if self.session.over else self.screen.stops()

    # Time and input.

    @property
    def animating(self) -> bool:
        if self.screen.show.reading:
            return self.board.moving
        waiting = self.session.computer_to_move
        return self.busy or waiting or self.board.moving or self.screen.animating

    def _haste(self, seconds: float) -> float:
        """It grows ever faster as people's wait nears its limit, so no turn can outlast that."""
        session, limit = self.session, self.options.longest_wait
        if limit is None or self.waits_for_a_person or session.over or len(session.seats) == 1:
            self._waited = 0.0
            return 1
        self._waited += seconds
        return 1 / max(1 - self._waited / limit, 1 / _GREATEST_HASTE)

    @property
    def waits_for_a_person(self) -> bool:
        return self.screen.show.reading or not (self.busy or self.session.computer_to_move)

    def update(self, seconds: float) -> None:
        pace = self.app.pace * self._haste(seconds * self.app.pace)
        self.screen.update(seconds)
        self._run(seconds * pace)
        self.board.update(seconds * pace)
        try:
            timed, foreseen = not self.app.presence.away, self.screen.last_move_foreseen
            self.session.update(seconds, pace, self.screen.computer_pause, timed, foreseen)
        except BadInput as problem:
            self.app.notify(sentence(str(problem)))
            self.uncovered()
        self._run(0)

    def handle(self, intent: Intent) -> bool:
        if self.screen.handle(intent):
            return True
        match intent:
            case Key(Action.UNDO):
                self.undo()
            case Key(Action.REDO):
                self.redo()
            case Press(at) if self.busy:
                under = self.app.target_at(at)
                if under and under.usable:
                    return False
                self.skip()
            case _:
                return False
        return True

    def back(self) -> None:
        self.options.pause()

    def uncovered(self) -> None:
        """The pause menu may have given a seat to the computer, or taken it back."""
        if self._seats != self.session.seats:
            self._seats, self.screen.stale = self.session.seats, True
            if not self.busy:
                self.screen.arrived()

    def reworded(self) -> None:
        """A table has words printed on it, so it is laid afresh."""
        seen_to_the_end, telling = self.session.over and not self.busy, self.telling
        self.session.catch_up()
        self.session.settle()
        self._lay_table(type(self.screen))
        self.telling = False
        self.jump()
        if seen_to_the_end:
            self.skip()
            self.telling = telling

    def closed(self) -> None:
        self.session.save()

    # Drawing.

    def draw_table(self, canvas: Canvas) -> None:
        if (self.screen.stale or self._inputs != self.app.inputs) and not self.busy:
            self._arrange(self.screen.glide)
        self.screen.draw(canvas)
        canvas.wanted_soon, canvas.rehearsals = self._wanted_soon, self._rehearsals

    def draw(self, canvas: Canvas) -> None:
        for words in self._said or [self.news]:
            canvas.say(words, "asked")
        self.draw_table(canvas)
        lesson, room = self.screen.lesson, self.screen.lesson_room
        if lesson and room:
            widgets.banner(canvas, lesson.words, "hint", room, dismiss=self._dismiss_lesson)
        if self._story and self.telling:
            draw_story(canvas, self._story, self.session.seats, self.screen.verdict())
        draw_bar(canvas, self.status(), self._tools())
        self.board.draw_carried(canvas)

    def _dismiss_lesson(self) -> None:
        self._coach.learned(self.screen.lesson)
        self.screen.lesson, self.screen.stale = None, True
        if self.busy:
            self.skip()

    def _open_log(self) -> None:
        self.app.push(LogDialog(self.app, self.log()))

    def _tools(self) -> list[Button]:
        undo = self.undo if self.session.can_undo else None
        redo = self.redo if self.session.can_redo else None
        return [
            Button("menu", tr("Menu"), self.options.pause, "menu"),
            Button("log", tr("Log"), self._open_log, "log"),
            Button("undo", tr("Undo"), undo, "undo", repeats=True),
            *[Button("redo", tr("Redo"), redo, "redo", repeats=True)] * self.screen.has_redo,
        ]

    def _ending(self) -> Prompt:
        options = self.options
        label = options.again_label or tr(self.screen.again_label)
        again = Button("again", label, options.again, "replay", decides=True)
        others = [Button("shelf", tr("Shelf"), options.leave, "shelf", decides=True)]
        if options.replay:
            others.insert(0, Button("replay", tr("Replay"), options.replay, "play", decides=True))
        if self._story:
            label, icon = (tr("Table"), "eye") if self.telling else (tr("Story"), "trophy")
            others.insert(0, Button("story", label, self._turn_to_story, icon))
        return Prompt(self.screen.verdict(), again, others=others)

    def status(self) -> Prompt:
        """What the bar says."""
        session, seat = self.session, self.session.to_move
        if self.screen.show.reading:
            read = Button("read", tr("Carry on"), self.skip, "check")
            prompt = Prompt(self.news, read, seat=self._in_the_news, spoken=())
        elif self.busy:
            skip = skip_button(self.skip)
            prompt = Prompt(self.news, skip, seat=self._in_the_news, urgent=False, spoken=())
        elif seat is None:
            prompt = self._ending()
        elif session.deciding is None:
            text = tr("{name} is playing…", name=session.seats[seat].name)
            prompt = Prompt(text, skip_button(self.skip), self.news, seat=seat, urgent=False)
            prompt = prompt._replace(spoken=[Line(text, "asked")])
        else:
            prompt = self.screen.prompt(seat)
            prompt = prompt._replace(
                detail=prompt.detail or self.news, seat=seat, spoken=prompt.lines
            )
        return prompt if len(session.seats) > 1 else prompt._replace(seat=None)
