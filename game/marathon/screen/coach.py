"""What a newcomer is told in the guided first game, at the moment it is of use."""

from collections.abc import Iterator

from game.marathon.race import Decision, Race

_CHOICES: dict[Decision, str] = {
    "runner": (
        "You start with 400 runners at your heels. Shake them all off, then be first "
        "across the line. Pick anyone: they are all as fast as each other."
    ),
    "drop_spin": "A lucky space! Spin to see how many of your tokens you get rid of.",
    "drop": (
        "Good news: you lose 100 runners. Send them home, or hide them in the Press Area "
        "to be dumped on whoever meets the Press Bus. That could be you!"
    ),
    "give": (
        "Landing on rivals hands each of them 100 of your runners. You have too few for "
        "everyone, so choose who gets them. The leader is a good choice."
    ),
    "bus": (
        "Whoever meets the Press Bus gets everyone who is hiding in the Press Area. Park it "
        "on a rival, or on a crossing just ahead of one."
    ),
    "fido": (
        "Fido chases whoever he bites back to First Aid. Put him on a rival, or just ahead of one."
    ),
}

_BASICS = (
    (
        "Spin, and your runner runs that many spaces. Your crowd is in your panel below: "
        "each token is 100 runners, and you must lose them all to finish."
    ),
    "Red spaces shed your runners. So does landing on a rival, who has to take 100 of them.",
    "Point at any space or piece to learn what it does. With keys press I, or X on a gamepad.",
    "A blue badge brings the Police Escort, which keeps off Fido, the bus and your rivals.",
)
_NOT_ALONE = (
    "Only a runner who is alone may finish. Pass the last space with a token and the red "
    "arrow takes you round again."
)
_IN_REACH = "You are alone, and the Finish is in reach. You need no exact spin."


def lessons(race: Race) -> Iterator[str]:
    """All that is worth saying now, the most pressing first."""
    if race.decision != "spin":
        yield _CHOICES[race.decision]
        return
    course, tokens = race.setup.course, race.tokens[race.seat]
    if race.setup.short_game and race.round == course.short_game_rounds:
        yield "Last round! The fewest tokens wins, and if that is a tie, whoever is furthest along."
    if race.positions[race.seat] > course.last - course.spinner:
        yield _NOT_ALONE if tokens else _IN_REACH
    if not tokens:
        yield "You are running alone. Now race for the Finish, and beware the bus!"
    yield from _BASICS
