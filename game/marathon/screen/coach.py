"""What a newcomer is told in the guided first game, at the moment it is of use."""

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
        "Landing on rivals gives each of them 100 of your runners. You have too few for "
        "everyone, so choose."
    ),
    "bus": (
        "Whoever meets the bus gets everyone in the Press Area. Park it on a rival, or "
        "just ahead of one."
    ),
    "fido": (
        "Fido chases whoever he bites back to First Aid. Put him on a rival, or just ahead of one."
    ),
}

_BY_ROUND = (
    (
        "Spin, and your runner runs that many spaces. Your crowd is in your panel below: "
        "each token is 100 runners."
    ),
    "Red spaces shed your runners. So does landing on a rival, who has to take 100 of them.",
    "Point at any space or piece to learn what it does. With keys press I, or X on a gamepad.",
    "A blue badge brings the Police Escort, which keeps off Fido, the bus and your rivals.",
)


def advice(race: Race) -> str | None:
    if race.decision != "spin":
        return _CHOICES.get(race.decision)
    course, tokens = race.setup.course, race.tokens[race.seat]
    if race.positions[race.seat] > course.last - course.spinner:
        if tokens:
            return (
                "Only a runner who is alone may finish. Pass the last space with a token "
                "and the red arrow takes you round again."
            )
        return "You are alone, and the Finish is in reach. You need no exact spin."
    if race.round <= len(_BY_ROUND):
        return _BY_ROUND[race.round - 1]
    if race.setup.short_game and race.round == course.short_game_rounds:
        return (
            "Last round! The fewest tokens wins, and if that is a tie, whoever is furthest along."
        )
    return None if tokens else "You are running alone. Now race for the Finish, and beware the bus!"
