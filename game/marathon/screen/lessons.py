"""What a newcomer is told in the guided first game, at the moment it is of use."""

from collections.abc import Iterator

from game.engine.language import marked, tr
from game.marathon.glossary import runners
from game.marathon.state import Decision, Race
from game.ui.coach import Lesson

_CHOICES: dict[Decision, str] = {
    "runner": marked(
        "You start with {crowd} at your heels. Shake them all off, then be first "
        "across the line. Pick anyone: each has as good a chance as the rest."
    ),
    "pace": marked(
        "Run either number. Each card says what happens there. While you have a crowd, "
        "losing some of it is often worth more than a long run."
    ),
    "drop_spin": marked("A lucky space! Spin to see how many of your tokens you get rid of."),
    "drop": marked(
        "Good news: you lose {lost}. Send them home, or hide them in the Press Area "
        "to be dumped on whoever meets the Press Bus. That could be you!"
    ),
    "give": marked(
        "Landing on rivals hands each of them {token} of yours. You have too few for "
        "everyone, so choose who gets them. The leader is a good choice."
    ),
    "bus": marked(
        "Whoever meets the Press Bus gets everyone who is hiding in the Press Area. Park it "
        "on a rival, or on a crossing just ahead of one."
    ),
    "fido": marked(
        "Fido chases whoever he bites back to First Aid. Put him on a rival, or just ahead of one."
    ),
}
_BASICS = {
    "spin": marked(
        "Spin to see how far you run. Your crowd runs behind you: "
        "each token is {token}, and you must lose them all to finish."
    ),
    "shed": marked(
        "Red spaces shed your runners. So does landing on a rival, who has to take {token}."
    ),
    "point": marked("Spaces and pieces explain themselves. {ask}"),
    "escort": marked(
        "A blue badge brings the Police Escort, which keeps off Fido, the bus and your rivals."
    ),
}
_LAST_ROUND = marked(
    "Last round! The fewest tokens wins, and if that is a tie, whoever is furthest along."
)
_NOT_ALONE = marked(
    "Only a runner who is alone may finish. Pass the last space with a token and the red "
    "arrow takes you round again."
)
_IN_REACH = marked("You are alone, and the Finish is in reach. You need no exact spin.")
_RIVAL_IN_REACH = marked(
    "A rival could finish next turn. Land on them, or send Fido or the bus their way."
)
_ALONE = marked("You are running alone. Now race for the Finish, and beware the bus!")


def on_decision(race: Race, ask: str) -> Iterator[Lesson]:
    setup = race.setup
    crowd, token = runners(setup, setup.numbers.starting_tokens), runners(setup, 1)
    blanks = {"crowd": crowd, "token": token, "lost": runners(setup, race.to_drop), "ask": ask}
    return (Lesson(name, tr(words, **blanks)) for name, words in _topics(race))


def _topics(race: Race) -> Iterator[tuple[str, str]]:
    if race.decision != "spin":
        yield race.decision, _CHOICES[race.decision]
        return
    course, tokens = race.setup.course, race.tokens[race.seat]
    if race.round == race.setup.round_limit:
        yield "last round", _LAST_ROUND
    if race.positions[race.seat] > course.last - course.spinner:
        yield ("not alone", _NOT_ALONE) if tokens else ("in reach", _IN_REACH)
    if not tokens:
        yield "alone", _ALONE
    unguarded = (seat for seat in range(len(race.tokens)) if seat not in (race.seat, race.escort))
    if any(map(race.in_reach, unguarded)):
        yield "rival in reach", _RIVAL_IN_REACH
    yield from _BASICS.items()
