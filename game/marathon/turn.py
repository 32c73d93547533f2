"""What follows from one move, up to the next decision."""

from typing import assert_never

from game.engine.chance import Chance
from game.marathon import events
from game.marathon.course import PRESS_AREA_ROOM, Effect, Kind
from game.marathon.race import Race, State


class Turn:
    """Works on its own copy of a state, and notes each event as it happens.

    A step that needs the player's choice sets `race.decision` and stops. The step that takes
    the answer carries on from there, and the last one calls `end`.
    """

    __slots__ = ("chance", "course", "deck", "events", "race", "seat")

    def __init__(self, state: State, chance: Chance) -> None:
        self.race: Race = state.race.copy()
        self.deck = state.deck
        self.course = self.race.setup.course
        self.seat = self.race.seat
        self.chance = chance
        self.events: list[events.RaceEvent] = []

    # Taking turns

    def pick_runner(self, runner: int) -> None:
        race = self.race
        race.runners[self.seat] = runner
        self.events.append(events.RunnerPicked(self.seat, runner))
        race.seat = (self.seat + 1) % len(race.runners)
        if race.seat == race.opener:
            self.begin()

    def begin(self) -> None:
        self.race.decision = "spin"
        self.events.append(events.TurnBegan(self.race.seat, self.race.round))

    def end(self) -> None:
        race = self.race
        race.turns += 1
        race.card = None
        if race.positions[self.seat] == self.course.finish:
            race.decision, race.winners = "over", (self.seat,)
            self.events.append(events.Finished(self.seat))
        elif race.setup.short_game and race.round > self.course.short_game_rounds:
            race.decision, race.winners = "over", leaders(race)
            self.events.append(events.TimeCalled(race.winners))
        else:
            race.seat = (self.seat + 1) % len(race.positions)
            self.begin()

    def spin(self, seat: int, purpose: events.SpinPurpose) -> int:
        number = self.chance.roll(self.course.spinner)
        self.events.append(events.Spun(seat, number, purpose))
        return number

    def spare(self, seat: int, reason: events.Reprieve) -> None:
        self.events.append(events.Spared(seat, reason))

    # Running and landing

    def run(self, steps: int) -> None:
        race, seat = self.race, self.seat
        origin = race.positions[seat]
        space = self.course.destination(origin, steps, race.tokens[seat])
        if race.escort is not None and space == race.barred_space(seat):
            self.events.append(events.Blocked(seat, space, race.escort))
            self.end()
            return
        if origin + steps > self.course.last and race.tokens[seat]:
            origin = self.take_arrow(origin)
        if space != origin:
            self.events.append(events.Ran(seat, origin, space))
        race.positions[seat] = space
        self.land(space)

    def take_arrow(self, origin: int) -> int:
        course, seat = self.course, self.seat
        if origin != course.last:
            self.events.append(events.Ran(seat, origin, course.last))
        self.events.append(events.TookArrow(seat, course.arrow_to, self.race.tokens[seat]))
        return course.arrow_to

    def land(self, space: int) -> None:
        race = self.race
        if space == self.course.finish or (space == race.fido and self.bite(self.seat)):
            self.end()
            return
        if race.positions.count(space) > 1:
            self.give_tokens(space)
        if race.receivers:
            race.decision = "give"
        else:
            self.finish_landing()

    def finish_landing(self) -> None:
        space = self.race.positions[self.seat]
        if space == self.race.bus:
            self.pick_up_entries([self.seat], "landed")
        self.obey(self.course.spaces[space].kind, amount=1)

    def obey(self, instruction: Kind | Effect, amount: int) -> None:
        """Do as a space or a card says."""
        match instruction:
            case "road" | "start":
                self.end()
            case "card":
                self.draw_card()
            case "move_fido":
                self.race.decision = "fido"
            case "move_bus":
                self.race.decision = "bus"
            case "escort":
                self.take_escort()
                self.end()
            case "first_aid":
                self.send_to_first_aid(self.seat)
                self.end()
            case "drop":
                self.start_dropping(amount)
            case "spin_drop":
                self.ask_for_drop_spin()
            case "forward":
                self.run(amount)
            case "back":
                self.run(-amount)
            case "rejoin":
                self.rejoin(amount)
                self.end()
            case "spin_again":
                self.race.card, self.race.decision = None, "spin"
            case _:
                assert_never(instruction)

    def draw_card(self) -> None:
        race = self.race
        if race.card is not None:
            self.spare(self.seat, "no_second_card")
            self.end()
            return
        race.card = self.deck[0]
        self.deck = (*self.deck[1:], race.card)
        self.events.append(events.CardDrawn(self.seat, race.card))
        card = race.setup.cards[race.card]
        self.obey(card.effect, card.amount)

    # Tokens

    def give_tokens(self, space: int) -> None:
        """Give one to each rival here, or with too few leave them in `race.receivers`."""
        race = self.race
        rivals = [seat for seat in race.standing_on(space) if seat != self.seat]
        if self.course.spaces[space].safe:
            self.spare(self.seat, "safe_space")
        elif not race.tokens[self.seat]:
            self.spare(self.seat, "nothing_to_give")
        elif race.tokens[self.seat] < len(rivals):
            race.receivers = tuple(rivals)
        else:
            for rival in rivals:
                self.give(rival)

    def give(self, receiver: int) -> None:
        self.race.tokens[self.seat] -= 1
        self.race.tokens[receiver] += 1
        self.events.append(events.Gave(self.seat, receiver))

    def choose_receiver(self, receiver: int) -> None:
        race = self.race
        self.give(receiver)
        if race.tokens[self.seat]:
            race.receivers = tuple(seat for seat in race.receivers if seat != receiver)
        else:
            race.receivers = ()
            self.finish_landing()

    def ask_for_drop_spin(self) -> None:
        if self.race.tokens[self.seat]:
            self.race.decision = "drop_spin"
        else:
            self.spare(self.seat, "nothing_to_drop")
            self.end()

    def start_dropping(self, count: int) -> None:
        race, seat = self.race, self.seat
        race.to_drop = min(count, race.tokens[seat])
        if race.to_drop:
            self.events.append(events.MustDrop(seat, race.to_drop, race.positions[seat]))
        else:
            self.spare(seat, "nothing_to_drop")
        self.go_on_dropping()

    def drop(self, hide: bool) -> None:
        race = self.race
        self.events.append(events.Dropped(self.seat, hide, race.press_area == PRESS_AREA_ROOM))
        race.tokens[self.seat] -= 1
        race.to_drop -= 1
        if hide:
            race.press_area += 1
            race.has_hidden = True
        else:
            race.removed += 1
        self.go_on_dropping()

    def go_on_dropping(self) -> None:
        race = self.race
        if not race.to_drop:
            self.finish_dropping()
        elif race.press_area == PRESS_AREA_ROOM:
            self.drop(hide=False)
        else:
            race.decision = "drop"

    def finish_dropping(self) -> None:
        race = self.race
        if race.has_hidden:
            race.has_hidden = False
            rivals = [seat for seat in race.standing_on(race.bus) if seat != self.seat]
            self.pick_up_entries(rivals, "hidden")
        self.end()

    def rejoin(self, count: int) -> None:
        race = self.race
        if count := min(count, race.removed):
            race.removed -= count
            race.tokens[self.seat] += count
            self.events.append(events.Rejoined(self.seat, count))
        else:
            self.spare(self.seat, "nobody_to_rejoin")

    # The Press Bus, Fido and the Police Escort

    def move_bus(self, space: int) -> None:
        self.events.append(events.BusMoved(self.seat, self.race.bus, space))
        self.race.bus = space
        self.pick_up_entries(self.race.standing_on(space), "parked")
        self.end()

    def pick_up_entries(self, seats: list[int], cause: events.PickUpCause) -> None:
        """Share the whole Press Area among those of `seats` who have no escort."""
        race = self.race
        if race.escort in seats:
            self.spare(race.escort, "escort_stops_bus")
            seats = [seat for seat in seats if seat != race.escort]
        if not seats:
            return
        if not race.press_area:
            self.spare(seats[0], "nobody_hiding")
            return
        each, remainder = divmod(race.press_area, len(seats))
        unlucky = self.lowest_spins(seats, remainder)
        race.press_area = 0
        for seat in seats:
            if count := each + (seat in unlucky):
                race.tokens[seat] += count
                self.events.append(events.PickedUp(seat, count, cause))

    def lowest_spins(self, seats: list[int], wanted: int) -> list[int]:
        """The `wanted` seats that spin lowest. Only a tie that matters is spun again."""
        lowest: list[int] = []
        while 0 < wanted - len(lowest) < len(seats):
            spins = {seat: self.spin(seat, "share") for seat in seats}
            cut = sorted(spins.values())[wanted - len(lowest) - 1]
            lowest += [seat for seat in seats if spins[seat] < cut]
            seats = [seat for seat in seats if spins[seat] == cut]
        return lowest + seats[: wanted - len(lowest)]

    def move_fido(self, space: int) -> None:
        self.events.append(events.FidoMoved(self.seat, self.race.fido, space))
        self.race.fido = space
        for seat in self.race.standing_on(space):
            self.bite(seat)
        self.end()

    def bite(self, seat: int) -> bool:
        """Set Fido on a runner, and say whether he got through."""
        if seat == self.race.escort:
            self.spare(seat, "escort_stops_fido")
            return False
        self.events.append(events.Bitten(seat, self.race.positions[seat]))
        self.send_to_first_aid(seat)
        return True

    def send_to_first_aid(self, seat: int) -> None:
        origin = self.race.positions[seat]
        station = self.course.first_aid_behind(origin)
        if station != origin:
            self.race.positions[seat] = station
            self.events.append(events.SentBack(seat, origin, station))

    def take_escort(self) -> None:
        race, previous = self.race, self.race.escort
        if previous == self.seat:
            self.spare(self.seat, "already_escorted")
            return
        race.escort = self.seat
        self.events.append(events.EscortTaken(self.seat, previous))
        if previous is None:
            return
        if race.positions[previous] == race.fido:
            self.bite(previous)
        elif race.positions[previous] == race.bus:
            self.pick_up_entries([previous], "exposed")


def leaders(race: Race) -> tuple[int, ...]:
    """The seats with the fewest tokens, and of those the furthest along."""
    marks = [(held, -space) for held, space in zip(race.tokens, race.positions, strict=True)]
    return tuple(seat for seat, mark in enumerate(marks) if mark == min(marks))
