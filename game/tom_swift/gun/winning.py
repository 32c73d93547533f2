"""Whether a range's holes can be sunk, or a level won."""

from game.engine.thinking import Thinking
from game.tom_swift.gun.deal import CALM
from game.tom_swift.gun.flight import fire
from game.tom_swift.gun.goals import Goal, goal_of
from game.tom_swift.gun.search import THOROUGH, Search
from game.tom_swift.gun.table import Hole, Range, Setting
from game.tom_swift.gun.tilts import shot_from


def ways_to_win(table: Range) -> Thinking[dict[Hole, Setting | None]]:
    """A shot for the level's goal, or else for each hole. None where the search gave up."""
    if level := table.level:
        goal = goal_of(table)
        if level.solution and goal.met(fire(table, shot_from(table, level.solution))):
            return {goal.hole: level.solution}
    ways: dict[Hole, Setting | None] = {}
    for goal in [goal_of(table)] if level else map(Goal, table.holes):
        line = yield from Search(table, CALM, goal, THOROUGH).run()
        ways[goal.hole] = line.setting if line else None
    return ways
