from typing import get_args

import pytest
from msgspec.structs import replace

from game.engine.rules import Event
from game.engine.simulation import play_out
from game.tom_swift import cards, events, glossary, narration, rules
from game.tom_swift.board import AREAS, TRAVEL_CARDS
from game.tom_swift.gun import CALM, Miss, Outcome
from tests.tom_swift.positions import (
    ANY_SHOT,
    CARD,
    NAMES,
    PLAIN,
    SEND,
    SHIPPED,
    computer_match,
    draw,
    holding,
    position,
    roll,
    shoot,
)


def log(happened, board=PLAIN.board):
    return [narration.log_line(event, replace(PLAIN, board=board), NAMES) for event in happened]


def test_a_swap_is_told_from_the_roll_to_its_effect():
    _, happened = draw(cards.SendTo("land"), holding("air"), holding("land"))
    assert log(happened) == [
        "Ann rolls 1 and 2.",
        "Ann moves the scooter 3 spaces to Space 8.",
        "Ann draws “A Test”: Go to the Land area.",
        "Ann is sent to the Land area.",
        "Ann swaps Travel Cards with Ben, giving Air and taking Land.",
        "Round 2: it is Ben’s turn.",
    ]


def test_a_tour_says_why_it_earned_credit_and_no_plan():
    state = position(holding("air", ["air"]), holding("land"), at={"air": 21}, score_deck=())
    assert log(roll(state, 3, 3)[1])[1:3] == [
        "Ann moves the scooter 1 space to Start, completing the tour.",
        "Ann has that plan already, so takes a Score Card. "
        "The Score deck is empty, so that is 25 in credit.",
    ]


def test_the_ending_names_the_finisher_and_all_who_share_the_win():
    state = position(holding(None, AREAS), holding("air", credit=225), phase="shoot")
    assert log(shoot(state, "finish")[1])[-1] == (
        "Ann hit the Finish with the blueprint complete. Ann and Ben share the win with 225 points."
    )


def test_each_kind_of_miss_has_its_own_reason():
    shots = [
        events.ShotFired(0, ANY_SHOT, 0, CALM, Outcome(None, (0, 0), m, "75"))
        for m in get_args(Miss)
    ]
    assert len(set(log(shots))) == len(shots)
    assert "Ann misses: the marble stops short of the 75 hole." in log(shots)


def test_every_kind_of_event_has_a_sentence():
    rare = [
        events.OpeningRolled(1, (2, 3), after_tie=True),
        events.CardsReshuffled(),
        events.AlreadyThere(0, "air"),
        events.NobodyToSwapWith(0),
        events.FinishedTooSoon(0),
        events.LastShotsCalled(),
        events.SecondMarbleGiven(0),
        events.ShotPaid(0, 50, cards=0),
    ]
    matches = [play_out(computer_match(["normal"] * 4, seed)) for seed in range(4)]
    happened = rare + [event for m in matches for step in m.positions for event in step.events]
    kinds = {k for k in vars(events).values() if isinstance(k, type) and issubclass(k, Event)}
    assert {type(event) for event in happened} == kinds - {Event, events.Reveal}
    for line in log(happened, SHIPPED.board):
        assert line[0].isupper()
        assert line.endswith(".")


@pytest.mark.parametrize(
    ("place", "words"),
    [
        (1, "Nothing happens here. 21 spaces to go."),
        (CARD, "Roll onto this space to draw a Tom Swift Card and obey it. 14 spaces to go."),
        (SEND, "Sends you to the Air area: swap Travel Cards and end your turn. 10 spaces to go."),
    ],
)
def test_a_space_explains_itself(place, words):
    assert glossary.explain_space(PLAIN, "space", place) == words


def test_start_and_the_travel_card_name_the_plan_to_be_won():
    assert "Plan B, the Widget" in glossary.explain_space(PLAIN, "air", 0)
    assert "Plan B, the Widget" in glossary.explain_travel_card(PLAIN.board, "air")
    assert len({glossary.explain_travel_card(PLAIN.board, card) for card in TRAVEL_CARDS}) == 5


def test_cards_share_an_instruction_only_if_they_share_an_effect():
    deck = SHIPPED.decks.swift_cards
    assert len(set(map(glossary.instruction, deck))) == len({card.effect for card in deck})
    for card in deck:
        assert glossary.explain_card(card).startswith(f"{glossary.instruction(card)} ")


@pytest.mark.parametrize(
    ("hand", "phase", "words"),
    [
        (holding(), "choose", "Ann, choose a Travel Card."),
        (holding("air"), "shoot", "Ann, take one shot with the Polar Ray Gun."),
        (
            holding(None, AREAS, assembled=True),
            "shoot",
            "Ann, shoot for points, or for the Finish to end the game.",
        ),
    ],
)
def test_the_prompt_says_who_is_to_do_what(hand, phase, words):
    view = rules.view(position(hand, holding("land"), phase=phase), None)
    assert narration.prompt(view, NAMES) == words
