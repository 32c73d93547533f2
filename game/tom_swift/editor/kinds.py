"""What can be put on a range, and what each kind is called."""

from typing import NamedTuple

from game.engine.language import marked
from game.tom_swift.editor.parts import Part
from game.tom_swift.gun import things
from game.tom_swift.gun.table import Circle


class Kind(NamedTuple):
    name: str
    about: str
    new: Part


KINDS = {
    "hole": Kind(marked("Hole"), marked("Where the marble drops in."), Circle(0, 0, 1.4)),
    "peg": Kind(marked("Peg"), marked("Stands in the way."), things.Peg(0, 0)),
    "bumper": Kind(marked("Bumper"), marked("Kicks the marble away."), things.Bumper(0, 0)),
    "wall": Kind(marked("Wall"), marked("Blocks a shot, or banks it."), things.Wall(0, 0)),
    "patch": Kind(marked("Patch"), marked("Slows the marble down."), things.Patch(0, 0)),
    "planet": Kind(
        marked("Magnet"), marked("Pulls the marble in, or pushes it off."), things.Planet(0, 0)
    ),
    "stream": Kind(marked("Stream"), marked("A wind, a current or a slope."), things.Stream(0, 0)),
    "whirl": Kind(marked("Whirl"), marked("Sweeps the marble round."), things.Whirl(0, 0)),
    "marble": Kind(
        marked("Marble"), marked("A gold one, to knock in for a trick shot."), things.Marble(0, 0)
    ),
    "hoop": Kind(marked("Hoop"), marked("A trick shot must roll through it."), things.Hoop(0, 0)),
    "orbiter": Kind(marked("Orbiter"), marked("Goes round in a circle."), things.Orbiter(0, 0)),
    "spinner": Kind(marked("Spinner"), marked("Turns like a propeller."), things.Spinner(0, 0)),
    "swayer": Kind(marked("Swayer"), marked("Swings like a gate."), things.Swayer(0, 0)),
    "shuttle": Kind(marked("Shuttle"), marked("Slides to and fro."), things.Shuttle(0, 0)),
}


def kind_of(part: Part) -> str:
    return "hole" if isinstance(part, Circle) else part.kind
