"""A small fixed course for rule tests, so that re-balancing the real one breaks none of them."""

from msgspec.structs import replace

from game.engine.chance import RecordedChance
from game.marathon import rules
from game.marathon.moves import Spin
from game.marathon.setup import REVISION, Card, Course, Setup, Space, Town
from game.marathon.state import Race, State

ANN, BOB, CAT, DAN = range(4)
NAMES = ("Ann", "Bob", "Cat", "Dan")

DROP, SPIN_DROP, CARD, NEXT_CARD, MOVE_FIDO, MOVE_BUS, ESCORT = 11, 12, 14, 16, 17, 18, 19
FIRST_AID = (8, 20, 30)
CROSSINGS = CROSSING, OTHER_CROSSING, DROP_CROSSING, BUS_CROSSING = (6, 24, 26, 34)
ARROW_TO, LAST, FINISH = 22, 40, 41

_KINDS = {
    0: "start",
    2: "card",
    DROP: "drop",
    SPIN_DROP: "spin_drop",
    CARD: "card",
    NEXT_CARD: "card",
    MOVE_FIDO: "move_fido",
    MOVE_BUS: "move_bus",
    ESCORT: "escort",
    23: "card",
    DROP_CROSSING: "spin_drop",
    BUS_CROSSING: "move_bus",
    39: "card",
    **dict.fromkeys(FIRST_AID, "first_aid"),
}
COURSE = Course(
    spinner=6,
    arrow_to=ARROW_TO,
    runners=("One", "Two", "Three", "Four", "Five", "Six"),
    towns=(Town("Upton", 0), Town("Downton", 21)),
    spaces=tuple(Space(_KINDS.get(n, "road"), crossing=n in CROSSINGS) for n in range(FINISH)),
    bends=((100, 300), (900, 400), (1800, 300)),
)
SETUP = Setup(COURSE, (Card("Tailwind", "It blows.", "forward", 1),) * 27, revision=REVISION)

OLD = replace(SETUP, revision=1)
OLD_SHORT = replace(OLD, short_game=True, course=replace(COURSE, short_game_rounds=12))
HOUSE = replace(SETUP, two_spins=True)


class Table:
    """A position with Ann to spin. `card` is the effect and amount of the top card."""

    def __init__(self, at, tokens=None, card=None, setup=SETUP, **pieces):
        cards = (Card("Top", "It is on top.", *card), *setup.cards[1:]) if card else setup.cards
        race = Race(
            replace(setup, cards=cards),
            opener=ANN,
            seat=ANN,
            runners=list(range(len(at))),
            positions=list(at),
            tokens=list(tokens or [4] * len(at)),
            decision="spin",
            **pieces,
        )
        self.state = State(race, tuple(range(len(cards))))
        self.events = []

    @property
    def race(self):
        return self.state.race

    @property
    def moves(self):
        return list(rules.legal_moves(self.state))

    @property
    def waiting_for(self):
        return self.race.seat, self.race.decision

    def play(self, move, *spins):
        """Make a move during which the spinner shows exactly `spins`."""
        chance = spinner(*spins)
        self.state, self.events = rules.apply(self.state, move, chance)
        assert not chance.unused
        return self

    def spin(self, *spins):
        return self.play(Spin(), *spins)


def spinner(*spins):
    return RecordedChance(spin - 1 for spin in spins)
