"""Boston Marathon on the screen."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import partial

from game.engine.language import tr
from game.engine.session import Session
from game.marathon import glossary, narration
from game.marathon.events import Bitten, CardDrawn, Opened, RaceEvent, TurnBegan
from game.marathon.moves import Drop, Give, Move, MoveBus, MoveFido, Pace, Spin
from game.marathon.screen import art, choices, faces, finale, layout, lessons, line_up, panels
from game.marathon.screen.animations import Animations
from game.marathon.screen.reactions import reactions
from game.marathon.screen.sprites import PosterSprites
from game.marathon.view import View
from game.ui.animation import Script
from game.ui.app import App
from game.ui.bar import Prompt
from game.ui.board import Layer, Offer, Offers, Sprite
from game.ui.board.walk import places_of
from game.ui.canvas import Drawing
from game.ui.coach import Lesson, how_to_ask
from game.ui.faces import Caption
from game.ui.game_screen import GameScreen, Mark
from game.ui.pictures import Picture
from game.ui.portraits import Mood
from game.ui.reading import Place, sentences
from game.ui.shell_links import MatchOptions
from game.ui.theme import SEVENTIES, WHITE


class MarathonScreen(GameScreen[Move, View]):
    theme = art.THEME
    caption = Caption(size=32, edge=WHITE, ink=WHITE, font=SEVENTIES)
    pictures = (*art.POSTERS, *art.LINE_UP)
    computer_pause = 0.03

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
        self._refusal = ""
        """Why the runner who was last pressed cannot have Fido or the bus put on them."""

    def own_pictures(self) -> Sequence[Picture]:
        if self.session.over:
            return art.CEREMONY
        race, setup = self.view.race, self.view.race.setup
        picking = None in race.runners
        runners = [n for n in range(len(setup.course.runners)) if picking or n in race.runners]
        return [
            *layout.PANELS.pictures(self.session.seats),
            *(art.LINE_UP if picking else ()),
            *art.race_pictures(runners, setup.cards),
        ]

    def rehearsals(self) -> Iterator[Drawing]:
        """While the runners are being picked, and until then, the views that are to follow."""
        race = self.view.race
        yield from layout.PANELS.rehearsals(self.session.seats)
        if None in race.runners:
            yield from (sprite.draw for sprite in line_up.sprites(race, None))
            poster = self.sprites.of(self.view, self.names, {}, None)
            yield from (sprite.draw for sprite in poster)
        spinning = faces.Dial(race.setup.course.spinner)
        yield Sprite.filling("spinner", spinning, layout.DIAL, Layer.PLACES).draw

    # The table.

    def lay_out(self, view: View) -> Iterator[Sprite]:
        race, asked = view.race, bool(self.session.choices)
        yield from panels.sprites(race, self.session.seats, self.portraits())
        if race.winners:
            yield from finale.sprites(race, self.names)
        elif race.decision == "runner" and not view.spin_off:
            yield from line_up.sprites(race, self.attention.pointed if asked else None)
        else:
            asking = race.decision if asked else None
            poster = self.sprites.of(view, self.names, self._labels(view), asking)
            # The coach's banner hangs where these are, and would leave slivers of them showing.
            hidden = ("key", "alarm") if self.lesson else ()
            yield from (sprite for sprite in poster if sprite.id not in hidden)
            yield from choices.pace_flags(race, self.sprites.road)
            yield from self._question() if asked else ()
        for seat, number in view.spin_off.items():
            at = layout.on_panel(seat, len(race.tokens))
            yield self.show.caption(("spun", seat), tr("Spun {number}", number=number), at)

    def _question(self) -> Iterator[Sprite]:
        race, road, moves = self.view.race, self.sprites.road, self.session.choices
        if race.decision == "pace":
            yield from choices.pace_cards(race, road)
        if gifts := [move for move in moves if isinstance(move, Give)]:
            yield from choices.gift_tray(
                race, gifts, self.names, road.at(race.positions[race.seat])
            )
        if splits := [move for move in moves[1:-1] if isinstance(move, Drop)]:
            yield from choices.split_tray(race, splits)

    def _labels(self, view: View) -> dict[int, str]:
        """Which runner is mine? A lone person is always told; several, each on their turn."""
        people = [seat for seat in range(len(self.names)) if self.show.is_person(seat)]
        if len(people) == 1 and not self.session.watched:
            return {people[0]: tr("You")}
        seat = view.race.seat
        return {seat: art.short_name(self.names[seat])} if seat in people else {}

    def sprite_for(self, move: Move) -> Hashable:
        match move:
            case Spin():
                return "spinner"
            case Drop(hidden=0):
                return "homes"
            case Drop() if move == self.session.choices[0]:
                return "press area"
            case MoveBus(space) | MoveFido(space):
                return self.sprites.road.place(space)
        return move

    def offer(self, move: Move) -> Offer:
        offer, race = super().offer(move), self.view.race
        match move:
            case Spin():
                return offer._replace(primary=False)
            case Pace(steps):
                return offer._replace(primary=steps == race.paces[-1])
            case Drop(hidden=0):
                tip = tr("Send these runners home. The bus cannot bring them back.")
                return offer._replace(tip=tip, primary=False)
            case Drop() if move == self.session.choices[0]:
                tip = tr("Hide these runners here, to join whoever meets the Press Bus next.")
                return offer._replace(tip=tip, primary=False)
            case MoveBus(space) | MoveFido(space):
                ghost = Sprite(None, art.art(race.decision), layout.BUS, (0, -16), alpha=0.85)
                tip = glossary.explain_placing(race, space, self.names)
                return offer._replace(tip=tip, preview=ghost, primary=False)
        return offer

    def offers(self) -> Offers:
        offers, race, road = dict(super().offers()), self.view.race, self.sprites.road
        for move in self.session.choices:
            if isinstance(move, Give):
                offers["panel", move.receiver] = offers[move]._replace(primary=False)
            elif isinstance(move, Pace):
                figure = faces.Runner(race.runners[race.seat] or 0, race.seat)
                ghost = Sprite(None, figure, layout.PIECE, (0, 6 - layout.FEET), alpha=0.7)
                twin = offers[move]._replace(primary=False, glows=False, only_by="pointer")
                offers[road.place(race.landing(move.steps))] = twin._replace(preview=ghost)
                offers["flag", move.steps] = twin
        if race.decision in ("bus", "fido"):
            self._aim_at_runners(offers)
        return offers

    def _aim_at_runners(self, offers: dict[Hashable, Offer]) -> None:
        race, road = self.view.race, self.sprites.road
        for seat, space in enumerate(race.positions):
            if road.place(space) not in offers:
                why = glossary.explain_refusal(race, space)
                refuse = partial(self._refuse, why)
                offers["runner", seat] = Offer(refuse, why, glows=False, only_by="pointer")
        # Keys start on the leading rival, who is the likeliest victim, or else close by.
        spaces = [space for space in range(race.setup.course.finish) if road.place(space) in offers]
        rivals = [space for seat, space in enumerate(race.positions) if seat != race.seat]
        here = race.positions[race.seat]
        start = max(spaces, key=lambda space: (space in rivals and space, -abs(space - here)))
        offers[road.place(start)] = offers[road.place(start)]._replace(primary=True)

    def _refuse(self, why: str) -> None:
        self.app.sound.play("nope")
        self._refusal = why

    def arrived(self) -> None:
        self._refusal = ""

    # Showing what happens.

    @property
    def last_move_foreseen(self) -> bool:
        return isinstance(self.session.last_move, Pace)

    def animate(self, event: RaceEvent) -> Script:
        if isinstance(event, TurnBegan) and self.view.race.decision == "runner":
            self.app.wipe()
        elif self.show.is_person(self.session.mover) and self.view.race.decision != "runner":
            # The question has been answered, so what it put on the table is cleared away.
            self.board.show(self.lay_out(self.view))
        return self._animations.of(event)

    def reactions(self, event: RaceEvent) -> Mapping[int, Mood]:
        return reactions(event, len(self.view.race.positions))

    def mark(self, event: RaceEvent) -> Mark | None:
        return Mark("paw", event.seat) if isinstance(event, Bitten) else None

    def introduce(self) -> Script:
        if isinstance(next(self.session.history()), Opened):
            self.app.wipe()
        return super().introduce()

    def finale(self) -> Script:
        self.app.wipe()
        return finale.play(self.show)

    # Words.

    def describe(self, event: RaceEvent) -> str | None:
        return narration.log_line(event, self.view.race.setup, self.names)

    def teaser(self, event: RaceEvent) -> str | None:
        return narration.teaser(event, self.names)

    def read_out(self, event: RaceEvent) -> str | None:
        if not isinstance(event, CardDrawn):
            return super().read_out(event)
        setup = self.view.race.setup
        card, name = setup.cards[event.card], self.names[event.seat]
        drawn = tr("{name} draws “{title}”.", name=name, title=tr(card.title))
        return sentences([drawn, glossary.explain_card(setup, card)])

    def standings(self) -> Sequence[str]:
        race = self.view.race
        finish, lines = race.setup.course.finish, []
        for seat in sorted(range(len(self.names)), key=lambda seat: -race.positions[seat]):
            blanks = {"name": self.names[seat], "space": race.positions[seat], "finish": finish}
            where = tr("{name} is on space {space} of {finish}.", **blanks)
            lines.append(sentences([where, glossary.explain_runner(race, seat)]))
        return lines

    def stops(self) -> Sequence[Place]:
        return list(places_of(self.board.sprites, ("runner", self.view.race.seat), {}))

    def verdict(self) -> str:
        return narration.wreath(self.session.winners, self.names)

    def lessons(self) -> Iterable[Lesson]:
        return lessons.on_decision(self.view.race, how_to_ask(self.app.device))

    def prompt(self, seat: int) -> Prompt:
        race = self.view.race
        text, detail = narration.prompt(race, self.names), ""
        match race.decision:
            case "spin" | "drop_spin":
                return Prompt(text, self.button(Spin(), "spin", tr("Spin"), "replay"))
            case "pace":
                runs = [
                    self.button(Pace(steps), f"run {steps}", tr("Run {steps}", steps=steps))
                    for steps in race.paces
                ]
                return Prompt(text, detail=tr("Pick a card, or the space itself."), others=runs)
            case "drop":
                home = self.button(Drop(0), "send home", tr("Send home"))
                hide = self.button(self.session.choices[0], "hide", tr("Hide"))
                return Prompt(text, home, others=[hide])
            case "fido":
                detail = tr("Pick any glowing space. A bitten runner goes back to First Aid.")
            case "bus":
                detail = tr("Pick a glowing crossing. The bus brings the hidden runners.")
            case "runner" if race.setup.knacks:
                detail = tr("Each has a knack. To win, shake off your crowd and finish alone.")
            case "runner":
                detail = tr("To win, shake off your crowd and cross the line alone.")
        return Prompt(text, detail=self._refusal or detail)


SCREEN = MarathonScreen
