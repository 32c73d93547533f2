"""One game being played: its history, undo, and the computers at its table."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeAlias
from uuid import uuid4

from msgspec import Struct
from msgspec.structs import replace

from game.engine.assets import ASSETS
from game.engine.chance import Chance, RecordedChance
from game.engine.errors import BadSave, IllegalMove
from game.engine.rules import OWN_BOARD, Event, Game, Move, Options, Player, Setup, State, View
from game.engine.seats import Level, Seat, check_table
from game.engine.thinking import Thinking


class Record(Struct, Generic[Move], frozen=True, omit_defaults=True):
    """A move as a save keeps it, with every outcome of chance that it met."""

    move: Move
    outcomes: tuple[Any, ...] = ()


class Position(NamedTuple, Generic[State]):
    """A state, and the events that led to it from the one before."""

    state: State
    events: Sequence[Event]


class ResultLine(Struct, frozen=True):
    seed: int
    players: list[str]
    turns: int
    moves: int
    winners: list[int]
    final: dict[str, Any]


def hand_overs(seat: int) -> str:
    """The tally of the times that a seat went to a stand-in or came back."""
    return f"hand-overs {seat}"


def fresh_id() -> str:
    return uuid4().hex


class Match(Generic[Setup, State, Move, View]):
    def __init__(
        self,
        game: Game[Setup, State, Move, View],
        setup: Setup,
        seats: Sequence[Seat],
        seed: int,
        opening: Sequence[object] | None = None,
    ) -> None:
        """Start a game. `opening` is the recorded shuffle and roll-off of a saved one."""
        check_table(seats, game.sizes)
        self.game = game
        self.setup = setup
        self.seats = list(seats)
        self.seed = seed
        self.id = fresh_id()
        self.started = self.last_move = datetime.now(UTC)
        self.switches: frozenset[str] = frozenset()
        """The rule options that it was set up with."""
        self.chance_count = 0
        self.seconds = 0.0
        """Time spent at the table."""
        self.tallies: Counter[str] = Counter()
        """Counts that undo must not take back, such as hints used."""
        self.records: list[Record[Move]] = []
        self._undone: list[tuple[Record[Move], Position[State]]] = []
        self._computers: dict[tuple[int, Level], Player[View, Move]] = {}
        chance = self._chance(opening)
        self.positions = [Position(*game.rules.start(setup, len(seats), chance))]
        self.opening = self._settle(chance)

    @property
    def state(self) -> State:
        return self.positions[-1].state

    @property
    def to_move(self) -> int | None:
        return self.game.rules.to_move(self.state)

    @property
    def over(self) -> bool:
        return self.to_move is None

    @property
    def legal_moves(self) -> Sequence[Move]:
        return self.game.rules.legal_moves(self.state)

    def view(self, seat: int | None = None) -> View:
        return self.game.rules.view(self.state, seat)

    def play(self, move: Move, outcomes: Sequence[object] | None = None) -> Sequence[Event]:
        """Make a move. `outcomes` replays it as it went before instead of rolling anew."""
        if self.over:
            raise IllegalMove("the game is over")
        chance = self._chance(outcomes)
        position = Position(*self.game.rules.apply(self.state, move, chance))
        self.records.append(Record(move, self._settle(chance)))
        self.positions.append(position)
        self._undone.clear()
        self.last_move = datetime.now(UTC)
        return position.events

    def _chance(self, outcomes: Sequence[object] | None) -> Chance:
        if outcomes is None:
            return Chance(self.seed, self.chance_count)
        return RecordedChance(outcomes)

    def _settle(self, chance: Chance) -> tuple[object, ...]:
        if not isinstance(chance, RecordedChance):
            self.chance_count = chance.count
        elif chance.unused:
            raise BadSave("an outcome of chance is left over")
        return tuple(chance.outcomes)

    @property
    def can_undo(self) -> bool:
        """Whether the last move was a person's and showed nobody anything new."""
        if not self.records or self.over:
            return False
        mover = self.game.rules.to_move(self.positions[-2].state)
        by_person = mover is not None and not self.seats[mover].computer
        return by_person and not any(event.reveals for event in self.positions[-1].events)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        if not self.can_undo:
            raise IllegalMove("the last move cannot be taken back")
        self._undone.append((self.records.pop(), self.positions.pop()))
        self.last_move = datetime.now(UTC)

    def redo(self) -> None:
        if not self.can_redo:
            raise IllegalMove("no move has been taken back")
        record, position = self._undone.pop()
        self.records.append(record)
        self.positions.append(position)
        self.last_move = datetime.now(UTC)

    def after(self, moves: int) -> "Match[Setup, State, Move, View]":
        """The match as it stood after its first moves."""
        earlier = copy(self)
        earlier.records, earlier.positions = self.records[:moves], self.positions[: moves + 1]
        earlier._undone = []
        return earlier

    def hand_over(self, seat: int, stand_in: Level | None) -> None:
        """Let a computer mind a person's seat, or with None give it back."""
        self.seats[seat] = replace(self.seats[seat], stand_in=stand_in)
        self.tallies[hand_overs(seat)] += 1
        self._computers.clear()

    def think(self, level: Level | None = None) -> Thinking[Move]:
        """Have a computer choose the pending move: the seat's own, or one of `level`."""
        seat = self.to_move
        if seat is None or not (level := level or self.seats[seat].computer):
            raise IllegalMove("it is not a computer's turn")
        if (seat, level) not in self._computers:
            self._computers[seat, level] = self.game.computer(level)
        # Its own stream, so that thinking neither uses up nor foresees the table's dice.
        chance = Chance(f"{self.seed}/player/{len(self.records)}")
        return self._computers[seat, level](self.view(seat), chance)

    def think_ahead(self) -> Thinking[Move]:
        """Think, and then try the move out, so that its physics is remembered when it is made."""
        # Read now, since the thinking may be done on a thread while the match is undone.
        thinking, state, chance = self.think(), self.state, self._chance(None)

        def ahead() -> Thinking[Move]:
            move = yield from thinking
            yield
            self.game.rules.apply(state, move, chance)
            return move

        return ahead()

    def result_line(self) -> ResultLine:
        result = self.game.rules.result(self.state)
        players = [self.seats[seat].spelling for seat in result.order]
        return ResultLine(
            self.seed, players, result.turns, len(self.records), list(result.winners), result.final
        )


AnyMatch: TypeAlias = Match[Any, Any, Any, Any]


def new_match(
    game: Game[Setup, State, Move, View],
    seats: Sequence[Seat],
    seed: int,
    options: Options | None = None,
) -> Match[Setup, State, Move, View]:
    """Start a game on today's board and decks."""
    options = replace(options or Options(), helps=tuple(seat.help for seat in seats))
    match = Match(game, game.new_setup(options, Chance(f"{seed}/setup")), seats, seed)
    match.switches = options.switches
    if options.board and (game.check_board or _is_own_file(Path(options.board))):
        match.switches |= {OWN_BOARD}
    return match


def _is_own_file(path: Path) -> bool:
    """A duel's board may also be a range that we ship, by its name or its file."""
    return path.is_file() and ASSETS not in path.parents
