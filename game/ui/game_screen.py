"""What a game must say about itself to be shown. `MatchScene` does the rest."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from itertools import islice
from typing import Any, ClassVar, Generic, NamedTuple

from game.engine.language import all_of, marked, trn
from game.engine.rules import Move, View
from game.engine.session import Session
from game.ui.animation import Script
from game.ui.app import App
from game.ui.bar import Button, Prompt
from game.ui.board import Board, Offer, Offers, Sprite
from game.ui.board.walk import places_of
from game.ui.canvas import Canvas, Drawing
from game.ui.coach import Lesson
from game.ui.faces import Caption
from game.ui.geometry import Box
from game.ui.intents import Action, Intent
from game.ui.pictures import Picture
from game.ui.portraits import Mood, portrait_of
from game.ui.presenter import Presenter
from game.ui.reading import Place, sentences
from game.ui.shell_links import MatchOptions
from game.ui.targets import Attention
from game.ui.theme import DEN, Theme

_MOOD_LASTS = 8
"""Events."""


class Mark(NamedTuple):
    """A moment worth finding on a replay's timeline."""

    icon: str
    seat: int
    bright: bool = True
    """False for the lesser kind, such as a miss."""


class GameScreen(ABC, Generic[Move, View]):
    theme: ClassVar[Theme] = DEN
    caption: ClassVar[Caption] = Caption()
    pictures: ClassVar[Sequence[Picture]] = ()
    """Those that open a match and are slow to make, soonest needed first."""
    typing: ClassVar[bool] = False
    has_slow_motion: ClassVar[bool] = False
    has_redo: ClassVar[bool] = False
    again_label: ClassVar[str] = marked("Rematch")
    computer_pause: ClassVar[float] = 0.25
    """Seconds before a computer's move, so that it can be followed."""
    glide: ClassVar[float] = 0.2
    """Seconds that a sprite takes to reach a new place when no animation has taken it there."""

    def __init__(
        self,
        app: App,
        session: Session[Move, View],
        options: MatchOptions,
        play: Callable[[Move], None],
    ) -> None:
        self.app, self.session, self.options, self.play = app, session, options, play
        self.attention = Attention()
        self.board = Board(app)
        self.show = Presenter(
            session, self.board, app.sound, app.speech, self.lay_out, self.caption
        )
        self.lesson: Lesson | None = None
        """What the coach has to say just now."""
        self.stale = False
        """Set this when something other than a move or input has changed the lay-out."""

    @property
    def view(self) -> View:
        return self.session.view

    @property
    def names(self) -> list[str]:
        return self.show.names

    # What every game supplies.

    @abstractmethod
    def lay_out(self, view: View) -> Iterable[Sprite]:
        """Everything on the table."""

    @abstractmethod
    def describe(self, event: Any) -> str | None:
        """The log's line for an event."""

    @abstractmethod
    def prompt(self, seat: int) -> Prompt:
        """What the person who is deciding can do."""

    def sprite_for(self, move: Move) -> Hashable:
        """The id of the sprite that is pressed to make a move."""
        return move

    # What a game may add.

    def offer(self, move: Move) -> Offer:
        choices = self.session.choices
        return Offer(partial(self.play, move), primary=move == choices[0], decides=len(choices) > 1)

    def offers(self) -> Offers:
        """What the person who is deciding can do on the board."""
        return {self.sprite_for(move): self.offer(move) for move in self.session.choices}

    def animate(self, event: Any) -> Script:
        yield from self.show.settle()

    def teaser(self, event: Any) -> str | None:
        """What the bar says during an event whose log line would spoil it."""
        return None

    def read_out(self, event: Any) -> str | None:
        """For a card or a result, all that Read aloud says. It stands in for the log's line."""
        return self.describe(event) if self.mark(event) else None

    def standings(self) -> Sequence[str]:
        """For speech. It must give away no secret."""
        panels = (self.board.sprites.get(("panel", seat)) for seat in range(len(self.names)))
        return [sentences([panel.name, panel.tip]) for panel in panels if panel]

    def stops(self) -> Sequence[Place]:
        """For speech: the stops on a walk over the board."""
        return list(places_of(self.board.sprites, None, {}))

    def reactions(self, event: Any) -> Mapping[int, Mood]:
        """How an event makes each seat feel. It must give away no secret."""
        return {}

    def mark(self, event: Any) -> Mark | None:
        return None

    def own_pictures(self) -> Sequence[Picture]:
        """Those that this match may soon need. They are kept, so a large one is listed late."""
        return self.pictures

    def rehearsals(self) -> Iterable[Drawing]:
        """What it will draw later, and is slow to draw the first time. Asked as pictures change."""
        return ()

    def introduce(self) -> Script:
        """Lead in to the next decision. The board still shows the last event."""
        yield from ()

    def finale(self) -> Script:
        """Show how the game ended. The board already holds the final picture."""
        yield from ()

    def arrived(self) -> None:
        """The view has come to rest, after a move or by a jump such as an undo."""

    def verdict(self) -> str:
        winners = [self.names[seat] for seat in self.session.winners]
        return trn("{names} wins!", "{names} win!", len(winners), names=all_of(winners))

    def lessons(self) -> Iterable[Lesson]:
        """For a guided game: all that bears on the pending decision, the most pressing first."""
        return ()

    def lesson_on(self, event: Any) -> Lesson | None:
        return None

    @property
    def lesson_room(self) -> Box | None:
        """Where the coach's banner hangs, or None if it is not to be shown."""
        return Box(310, 14, 1300, 120)

    @property
    def last_move_foreseen(self) -> bool:
        """Whether the table showed what it would do beforehand, so it needs no second look."""
        return False

    @property
    def animating(self) -> bool:
        return False

    def update(self, seconds: float) -> None:
        """Real time, for whatever moves other than by a script."""

    def handle(self, intent: Intent) -> bool:
        """Input that is more than choosing a target. Not called for onlookers."""
        return False

    def draw(self, canvas: Canvas) -> None:
        self.board.draw(canvas)

    # What a game may use.

    def button(self, move: Move, name: str, label: str, icon: str | None = None) -> Button:
        """A button in the bar that makes a move."""
        decides = len(self.session.choices) > 1
        return Button(name, label, partial(self.play, move), icon, decides=decides)

    def portraits(self) -> list[str]:
        """The moods follow from what has been shown, so a scrubbed replay has the same faces."""
        moods: dict[int, Mood] = {}
        for event in islice(self.session.history(), _MOOD_LASTS):
            moods = {**self.reactions(event), **moods}
        seats = enumerate(self.session.seats)
        return [portrait_of(seat, number, moods.get(number, "calm")) for number, seat in seats]

    def peek(self, seat: int) -> View | None:
        """A person's own view, while they hold the target `("peek", seat)` or the peek key."""
        if self.app.scene.attention is not self.attention:
            return None
        people = [n for n in range(len(self.session.seats)) if self.session.may_peek(n)]
        by_key = self.app.input.is_down(Action.PEEK) and (
            people == [seat] or seat == self.session.deciding
        )
        return self.session.peek(seat) if by_key or self.attention.held == ("peek", seat) else None
