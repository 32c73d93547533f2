"""Before and after the race: picking a runner, and the wreath and the stew."""

from collections.abc import Callable, Sequence
from functools import partial

from game.marathon import narration
from game.marathon.moves import Move, PickRunner
from game.marathon.race import Race
from game.marathon.screen import art
from game.marathon.screen.road import STAGE
from game.ui import widgets
from game.ui.animation import Script, Together, after, ease_out
from game.ui.board import Sprite, SpriteBoard, fade, glide, pop
from game.ui.canvas import Canvas
from game.ui.confetti import Confetti
from game.ui.geometry import Box, Size
from game.ui.pictures import Finish
from game.ui.sound import Sounds
from game.ui.targets import Target
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, NAVY, SEVENTIES, WHITE

START_LINE, FINISH_LINE = art.picture("start_line"), art.picture("finish_line")
_ENLARGED = 3
_LARGE: Size = (art.RUNNER_SIZE[0] * _ENLARGED, art.RUNNER_SIZE[1] * _ENLARGED)
_GROUND = STAGE.bottom - 171
_PODIUM, _WREATH, _BOWL = (286, 110), (430, 430), (172, 150)


def _draw_stage(canvas: Canvas, scenery: str) -> None:
    canvas.backdrop(scenery, STAGE)
    canvas.targets.clear()


def _standing(x: float, lift: float = 0) -> Box:
    return Box.around((x, _GROUND - lift - art.FEET * _ENLARGED), *_LARGE)


def preload(canvas: Canvas, race: Race) -> None:
    """Have the next ceremony's large pictures made while nobody is waiting for them."""
    picking = race.decision == "runner"
    canvas.preload(START_LINE if picking else FINISH_LINE, STAGE, backdrop=True)
    if not picking:
        for name, size in (("podium", _PODIUM), ("wreath", _WREATH), ("stew", _BOWL)):
            canvas.preload(art.picture(name), Box(0, 0, *size))
    for runner in range(len(race.setup.course.runners)):
        if picking:
            art.preload_poses(canvas, runner, ["stand"])
        if picking or runner in race.runners:
            canvas.preload(art.runner(runner), _standing(0))
            canvas.preload(art.runner(runner, "cheer"), _standing(0))


def draw_line_up(
    canvas: Canvas, race: Race, moves: Sequence[Move], play: Callable[[Move], object]
) -> None:
    _draw_stage(canvas, START_LINE)
    nicknames = race.setup.course.runners
    for runner, lane in enumerate(STAGE.inset(40, 0).columns(len(nicknames), 32)):
        move, x = PickRunner(runner), lane.centre[0]
        plaque = Box(lane.x, STAGE.bottom - 135, lane.w, 88)
        taken, pointed = runner in race.runners, False
        if move in moves:
            whole = Box(lane.x, _GROUND - 400, lane.w, plaque.bottom - _GROUND + 400)
            pointed = canvas.target(
                Target(move, whole, partial(play, move), primary=move == moves[0])
            )
            canvas.glow(plaque, strong=pointed)
        canvas.picture(art.runner(runner, "cheer" if taken or pointed else "stand"), _standing(x))
        canvas.plate(plaque, Finish(NAVY if taken else CREAM, 14, CREAM))
        canvas.text(
            nicknames[runner], plaque.inset(12, 4), Style(32, CREAM if taken else NAVY, SEVENTIES)
        )
        if taken:
            overhead = _GROUND - art.STATURES[runner] * _ENLARGED - 52
            widgets.emblem(canvas, race.runners.index(runner), (x, overhead), 80)


class PrizeGiving:
    def __init__(self, race: Race, names: Sequence[str]) -> None:
        self._race, self._names = race, names
        others = [seat for seat in range(len(names)) if seat not in race.winners]
        half = len(others) // 2
        order = [*others[:half], *race.winners, *others[half:]]
        row = Box.around(STAGE.centre, 450 * len(order), STAGE.h)
        self._lanes = dict(zip(order, row.columns(len(order), 30), strict=True))
        self._board = SpriteBoard()
        self._confetti = Confetti(STAGE._replace(h=720))

    def perform(self, sound: Sounds) -> Script:
        board, race = self._board, self._race
        for seat, lane in self._lanes.items():
            won, x = seat in race.winners, lane.centre[0]
            figure = art.runner(race.runners[seat] or 0, "cheer" if won else "stand")
            board.put(seat, Sprite(figure, _standing(x, 78 if won else 0).centre, _LARGE, 2))
            if won:
                board.put(
                    ("podium", seat), Sprite(art.picture("podium"), (x, _GROUND - 34), _PODIUM)
                )
        sound.play("fanfare")
        yield Together(self._confetti.fall(3.6), self._hand_out(sound))

    def _hand_out(self, sound: Sounds) -> Script:
        board, winners = self._board, self._race.winners
        crowning = Together()
        for seat in winners:
            x, y = board[seat].at
            wreath = board.put(
                ("wreath", seat),
                Sprite(art.picture("wreath"), (x, y - 150), _WREATH, 1, alpha=0),
            )
            crowning.add(fade(wreath, 1, 0.5))
            crowning.add(glide(wreath, (x, y - 10), 1.1, ease=ease_out))
        yield Together(after(0.3, crowning))
        sound.play("cheer")
        for seat in self._lanes:
            if seat not in winners:
                yield 0.3
                sound.play("token")
                hand = art.STATURES[self._race.runners[seat] or 0] * _ENLARGED * 0.53
                spot = (board[seat].at[0] + 116, _GROUND - hand - 26)
                bowl = Sprite(art.picture("stew"), spot, _BOWL, 3)
                yield pop(board.put(("stew", seat), bowl))

    def draw(self, canvas: Canvas) -> None:
        race = self._race
        _draw_stage(canvas, FINISH_LINE)
        self._board.draw(canvas)
        for seat, lane in self._lanes.items():
            won = seat in race.winners
            plaque = Box(lane.x, STAGE.bottom - 141, lane.w, 108)
            canvas.plate(plaque, Finish(MUSTARD if won else CREAM, 14, WHITE))
            widgets.emblem(canvas, seat, (plaque.x + 32, plaque.y + 36), 48)
            name = Box(plaque.x + 60, plaque.y + 8, plaque.w - 120, 58)
            canvas.text(self._names[seat], name, Style(38, NAVY, BOLD))
            result = f"{'Winner' if won else 'Beef Stew'} · {narration.crowd(race.tokens[seat])}"
            canvas.text(
                result,
                Box(plaque.x + 6, plaque.y + 68, plaque.w - 12, 32),
                Style(27, NAVY, SEVENTIES),
            )
        self._confetti.draw(canvas)
