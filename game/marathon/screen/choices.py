"""What can be pointed at on the poster, and which of it is lit for the pending choice."""

from collections.abc import Callable, Sequence
from functools import partial

from game.marathon import narration
from game.marathon.course import PRESS_AREA_ROOM, RUNNERS_PER_TOKEN
from game.marathon.moves import Drop, Give, Move, MoveBus, MoveFido, Spin
from game.marathon.screen import art, panels, road
from game.marathon.screen.course_map import sign
from game.marathon.screen.spinner import DIAL
from game.marathon.screen.table import Table
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import TABLE, Box
from game.ui.pictures import Finish
from game.ui.targets import Target
from game.ui.text import Style
from game.ui.theme import CREAM, NAVY, SEVENTIES, WHITE

_HIDE = "Hide in the Press Area\nThese runners will join whoever meets the Press Bus next."
_HOME = "Send home\nThese runners leave the race, and the bus cannot bring them back."


class Choices:
    """The targets of one frame. A lit target's key is its move."""

    def __init__(
        self,
        table: Table,
        names: Sequence[str],
        moves: Sequence[Move],
        play: Callable[[Move], object],
    ) -> None:
        self._table = table
        self._race = table.race
        self._names = names
        self._moves = moves
        self._play = play
        self._placings = {
            move.space: move for move in moves if isinstance(move, MoveBus | MoveFido)
        }

    def _light(
        self,
        canvas: Canvas,
        target: Target,
        move: Move,
        *,
        first: bool = False,
        ring: Box | None = None,
    ) -> bool:
        pointed = canvas.target(
            target._replace(key=move, action=partial(self._play, move), primary=first)
        )
        canvas.glow(ring or target.box, target.radius, strong=pointed)
        return pointed

    def draw_under_pieces(self, canvas: Canvas) -> None:
        self._offer_places(canvas)
        if self._placings:
            self._light_spaces(canvas)
        else:
            canvas.targets += self._table.map.targets
            self._explain_pieces(canvas)

    def _offer_places(self, canvas: Canvas) -> None:
        race = self._race
        press, homes = road.PRESS_AREA, road.HOMES
        stand = Box(press.x, press.y - 18, press.w, press.h + 24)
        gone = race.removed * RUNNERS_PER_TOKEN
        hiding = f"{race.press_area}/{PRESS_AREA_ROOM}"
        if Drop(hide=True) in self._moves:
            self._light(canvas, Target(None, stand, tip=_HIDE), Drop(hide=True))
            self._light(canvas, Target(None, homes, tip=_HOME), Drop(hide=False))
            labels, inks = (f"Hide here · {hiding}", "Send home"), (WHITE, art.BAD)
        else:
            canvas.target(
                Target("press area", stand, tip="\n".join(narration.PIECES["press_area"]))
            )
            canvas.target(Target("homes", homes, tip=f"Home\n{gone:,} runners have left the race."))
            labels, inks = (f"Press Area · {hiding}", f"Home · {gone}"), (NAVY, CREAM)
        for words, box in zip(labels, (press, homes), strict=True):
            sign(canvas, words, (box.centre[0], box.bottom - 16), *inks)
        dial = Target("spinner", DIAL, radius=DIAL.w / 2)
        if Spin() in self._moves:
            self._light(canvas, dial, Spin())
        else:
            canvas.target(
                dial._replace(tip="Spinner\nSays how far to run, or how many tokens to drop.")
            )

    def _explain_pieces(self, canvas: Canvas) -> None:
        board = self._table.board
        for key, sprite in board.sprites.items():
            if isinstance(key, int):
                canvas.target(
                    Target(("runner", key), Box.around(sprite.at, 50, 104), tip=self._about(key))
                )
            else:
                tip = "\n".join(narration.PIECES[str(key)])
                canvas.target(Target(key, board.box(sprite).inset(12), tip=tip))

    def _about(self, seat: int) -> str:
        race, course = self._race, self._race.setup.course
        runner, space = race.runners[seat], race.positions[seat]
        who = "" if runner is None else f"{course.runners[runner]}, in {course.town_at(space)}. "
        escort = " Has the Police Escort." if race.escort == seat else ""
        return f"{self._names[seat]}\n{who}{narration.crowd(race.tokens[seat])}.{escort}"

    def _light_spaces(self, canvas: Canvas) -> None:
        race, placings = self._race, self._placings
        rivals = [space for seat, space in enumerate(race.positions) if seat != race.seat]
        here = race.positions[race.seat]
        # Keys start on the leading rival, who is the likeliest victim, or else close by.
        start = max(placings, key=lambda space: (space in rivals and space, -abs(space - here)))
        targets = self._table.map.targets
        for space in sorted(range(len(targets)), key=lambda space: space not in race.positions):
            target = targets[space]
            ring = target.box
            if space not in placings:
                canvas.target(target)
                canvas.disc(ring.centre, target.radius + 2, NAVY, alpha=0.62)
                continue
            # Choosing a runner is choosing their space. Spaces offered later win any overlap.
            reach = 80 if space in race.positions else 0
            tall = ring._replace(y=ring.y - reach, h=ring.h + reach)
            lit = target._replace(box=tall, tip=self._warning(space))
            if self._light(canvas, lit, placings[space], first=space == start, ring=ring):
                x, y = ring.centre
                ghost = Box.around((x, y - 16), *self._table.board[race.decision].size)
                canvas.picture(art.picture(race.decision), ghost, alpha=0.85)

    def _warning(self, space: int) -> str:
        """What putting the bus or Fido on a space would do."""
        race = self._race
        exposed = [self._names[seat] for seat in race.standing_on(space) if seat != race.escort]
        heading = self._table.map.targets[space].tip.partition("\n")[0]
        if not exposed:
            piece = "Fido" if race.decision == "fido" else "The bus"
            return f"{heading}\n{piece} will wait here for whoever lands."
        who = " and ".join(exposed)
        if race.decision == "fido":
            return f"{heading}\nFido will bite {who}!"
        hiding = race.press_area * RUNNERS_PER_TOKEN
        return f"{heading}\n{hiding or 'No'} runners are hiding, and would join {who}."

    def draw_over_pieces(self, canvas: Canvas) -> None:
        gifts = [move for move in self._moves if isinstance(move, Give)]
        for seat in range(len(self._names)):
            box = panels.panel_box(seat, len(self._names))
            action = partial(self._play, Give(seat)) if Give(seat) in gifts else None
            pointed = canvas.target(Target(("panel", seat), box, action, self._about(seat)))
            if action:
                canvas.glow(box.inset(4), strong=pointed)
        if gifts:
            self._offer_gifts(canvas, gifts)

    def _offer_gifts(self, canvas: Canvas, gifts: Sequence[Give]) -> None:
        """Runners on one space overlap, so their faces are offered above them."""
        race = self._race
        x, y = self._table.map.places[race.positions[race.seat]]
        tray = Box.around((x, y - 270), 104 * len(gifts) + 24, 150).kept_inside(TABLE.inset(8))
        canvas.cover(tray)
        canvas.plate(tray, Finish(NAVY, 22, WHITE, shadow=12))
        canvas.text("Who gets it?", tray.inset(12, 8)._replace(h=36), Style(26, WHITE, SEVENTIES))
        row = Box(tray.x + 26, tray.y + 56, tray.w - 52, 76)
        for gift, box in zip(gifts, row.columns(len(gifts), 28), strict=True):
            canvas.picture(art.runner(race.runners[gift.receiver] or 0, "face"), box)
            face = Target(None, box, tip=self._about(gift.receiver), radius=38)
            self._light(canvas, face, gift, first=gift == gifts[0])
            widgets.emblem(canvas, gift.receiver, (box.right - 6, box.bottom - 6), 32)
