"""Boston Marathon on the screen."""

from collections.abc import Callable, Hashable, Iterable, Iterator

from game.engine.language import tr
from game.engine.session import Session
from game.marathon import narration
from game.marathon.events import Opened, RaceEvent, TurnBegan
from game.marathon.moves import Drop, Give, Move, MoveBus, MoveFido, Spin
from game.marathon.screen import art, finale, layout, lessons, line_up, panels
from game.marathon.screen.animations import Animations
from game.marathon.screen.sprites import PosterSprites
from game.marathon.view import View
from game.ui.animation import Script
from game.ui.app import App
from game.ui.bar import Prompt
from game.ui.board import Offer, Offers, Sprite
from game.ui.coach import Lesson
from game.ui.faces import Caption
from game.ui.game_screen import GameScreen
from game.ui.shell_links import MatchOptions
from game.ui.theme import SEVENTIES, WHITE

_LONGEST_LABEL = 12


class MarathonScreen(GameScreen[Move, View]):
    theme = art.THEME
    caption = Caption(size=32, edge=WHITE, ink=WHITE, font=SEVENTIES)
    pictures = art.PICTURES
    computer_pause = 0.2

    def __init__(
        self,
        app: App,
        session: Session[Move, View],
        options: MatchOptions,
        play: Callable[[Move], None],
    ) -> None:
        super().__init__(app, session, options, play)
        self.sprites = PosterSprites(self.view.race.setup)
        self._animations = Animations(self.show, self.sprites)

    # The table.

    def lay_out(self, view: View) -> Iterator[Sprite]:
        race, choices = view.race, self.session.choices
        yield from panels.sprites(race, self.session.seats)
        if race.winners:
            yield from finale.sprites(race, self.names)
        elif race.decision == "runner" and not view.spin_off:
            yield from line_up.sprites(race, self.attention.pointed if choices else None)
        else:
            yield from self.sprites.of(view, self.names, self._labels(view), Drop(True) in choices)
        for seat, number in view.spin_off.items():
            at = layout.on_panel(seat, len(race.tokens))
            yield self.show.caption(("spun", seat), tr("Spun {number}", number=number), at)
        if gifts := [move for move in choices if isinstance(move, Give)]:
            space = self.sprites.road.at(race.positions[race.seat])
            yield from panels.gift_tray(race, gifts, self.names, space)

    def _labels(self, view: View) -> dict[int, str]:
        """Which runner is mine? A lone person is always told; several, each on their turn."""
        people = [seat for seat in range(len(self.names)) if self.show.is_person(seat)]
        if len(people) == 1 and not self.session.watched:
            return {people[0]: tr("You")}
        name = self.names[seat := view.race.seat]
        label = name if len(name) <= _LONGEST_LABEL else f"{name[: _LONGEST_LABEL - 1]}…"
        return {seat: label} if seat in people else {}

    def sprite_for(self, move: Move) -> Hashable:
        match move:
            case Spin():
                return "spinner"
            case Drop(hide):
                return "press area" if hide else "homes"
            case MoveBus(space) | MoveFido(space):
                return self.sprites.road.place(space)
        return move

    def offer(self, move: Move) -> Offer:
        offer, race = super().offer(move), self.view.race
        match move:
            case Spin():
                return offer._replace(primary=False)
            case Drop(hide=True):
                tip = tr("Hide these runners here, to join whoever meets the Press Bus next.")
                return offer._replace(tip=tip, primary=False)
            case Drop():
                tip = tr("Send these runners home. The bus cannot bring them back.")
                return offer._replace(tip=tip, primary=False)
            case MoveBus(space) | MoveFido(space):
                ghost = Sprite(None, art.art(race.decision), layout.BUS, (0, -16), alpha=0.85)
                tip = narration.explain_placing(race, space, self.names)
                return offer._replace(tip=tip, preview=ghost, primary=False)
        return offer

    def offers(self) -> Offers:
        offers, race, choices = dict(super().offers()), self.view.race, self.session.choices
        for move in choices:
            if isinstance(move, Give):
                offers["panel", move.receiver] = offers[move]._replace(primary=False)
        if spaces := [move.space for move in choices if isinstance(move, MoveBus | MoveFido)]:
            # Keys start on the leading rival, who is the likeliest victim, or else close by.
            rivals = [space for seat, space in enumerate(race.positions) if seat != race.seat]
            here = race.positions[race.seat]
            start = max(spaces, key=lambda space: (space in rivals and space, -abs(space - here)))
            place = self.sprites.road.place(start)
            offers[place] = offers[place]._replace(primary=True)
        return offers

    # Showing what happens.

    def animate(self, event: RaceEvent) -> Script:
        if isinstance(event, TurnBegan) and self.view.race.decision == "runner":
            self.app.fade_in()
        return self._animations.of(event)

    def introduce(self) -> Script:
        if isinstance(next(self.session.history()), Opened):
            self.app.fade_in()
        return super().introduce()

    def finale(self) -> Script:
        self.app.fade_in(layout.CEREMONY)
        return finale.play(self.show)

    # Words.

    def describe(self, event: RaceEvent) -> str | None:
        return narration.log_line(event, self.view.race.setup, self.names)

    def teaser(self, event: RaceEvent) -> str | None:
        return narration.teaser(event, self.names)

    def verdict(self) -> str:
        return narration.wreath(self.session.winners, self.names)

    def lessons(self) -> Iterable[Lesson]:
        return lessons.on_decision(self.view.race)

    def prompt(self, seat: int) -> Prompt:
        race = self.view.race
        text, detail = narration.prompt(race, self.names), ""
        match race.decision:
            case "spin" | "drop_spin":
                return Prompt(text, self.button(Spin(), "spin", tr("Spin"), "replay"))
            case "drop":
                home = self.button(Drop(hide=False), "send home", tr("Send home"))
                return Prompt(text, home, others=[self.button(Drop(hide=True), "hide", tr("Hide"))])
            case "fido":
                detail = tr("Pick any glowing space. A bitten runner goes back to First Aid.")
            case "bus":
                detail = tr("Pick a glowing crossing. The bus brings the hidden runners.")
            case "runner":
                detail = tr("To win, shake off your crowd and cross the line alone.")
        return Prompt(text, detail=detail)


SCREEN = MarathonScreen
