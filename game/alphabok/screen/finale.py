"""The win: a wave runs through the rows, and the owl comes out with the figures."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.alphabok.records import HINTS, Best, best_results
from game.alphabok.screen.art import DEEP, SAGE, art
from game.alphabok.screen.layout import PLAQUE
from game.alphabok.screen.sprites import tile_ids
from game.alphabok.view import View
from game.engine.language import clock, tr
from game.engine.saves import Summary
from game.engine.session import AnySession
from game.ui.animation import Script, Together, Tween, after, arch
from game.ui.board import Layer, Sprite
from game.ui.canvas import Canvas, Face
from game.ui.geometry import Box
from game.ui.pictures import Finish
from game.ui.presenter import Presenter
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, SPACE_AGE, TEXT


class Plaque(Face, frozen=True):
    remark: str
    figures: tuple[tuple[str, str], ...]

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.picture(art("plaque"), box)
        canvas.text(self.remark, Box(20, 440, box.w - 40, 80), Style(30, MUSTARD, SPACE_AGE))
        top = 540 + 35 * (4 - len(self.figures))
        for number, (label, figure) in enumerate(self.figures):
            line = Box(24, top + 70 * number, box.w - 48, 62)
            canvas.plate(line, Finish(DEEP, 12))
            canvas.text(label, Box(line.x + 20, line.y, 150, line.h), Style(27, SAGE, TEXT, "left"))
            room = Box(line.x + 170, line.y, line.w - 190, line.h)
            canvas.text(figure, room, Style(34, CREAM, BOLD, "right"))


def plaque(view: View, session: AnySession, earlier: Iterable[Summary] | None) -> Sprite:
    """`earlier` is None for a win that was only watched, which has no time or hints."""
    remark = tr("All {tiles} tiles,\nand not one to spare.", tiles=view.setup.numbers.total)
    longest = tr("Longest"), max(view.texts, key=len).upper()
    now = Best(session.seconds, session.tally(HINTS))
    if earlier is None:
        figures = [(tr("Words"), str(len(view.rows))), longest, (tr("Moves"), str(session.moves))]
    else:
        figures = [(tr("Time"), clock(now.seconds)), (tr("Hints"), str(now.hints)), longest]
    if earlier is not None and not view.short_game:
        best = best_results(earlier).get(view.keys)
        figures.append((tr("Best time"), clock(min(now, best or now).seconds)))
        if best is None:
            remark = tr("Your first win with this phrase!")
        elif now < best:
            remark = tr("A new best! It was {time}.", time=clock(best.seconds))
    sprite = Sprite.filling("plaque", Plaque(remark, tuple(figures)), PLAQUE, Layer.VEIL)
    return replace(sprite, covers=True)


def play(show: Presenter[View]) -> Script:
    board, held_back = show.board, show.board["plaque"]
    board.remove("plaque")
    yield 0.6
    show.sound.play("chime")
    texts = enumerate(show.view.texts)
    yield Together(*(after(row * 0.045, _cheer(show, row, text)) for row, text in texts))
    show.sound.play("fanfare")
    board.add(replace(held_back, alpha=0))
    yield board.move("plaque", 0.5, alpha=1)
    yield 1.0


def _cheer(show: Presenter[View], row: int, text: str) -> Script:
    board, tiles, star = show.board, tile_ids(row, text), ("star", row)

    def lift(share: float) -> None:
        for tile in tiles:
            board.change(tile, height=14 * arch(share))

    x, y = board[tiles[-1]].at
    board.add(Sprite(star, art("sparkle"), (52, 52), (x + 22, y - 18), Layer.AIR, alpha=0))
    if row % 2 == 0:
        show.sound.play("tile", 0.6)
    yield Together(Tween(0.4, lift), board.pop(star, 0.4, 0.1))
    yield board.move(star, 0.35, alpha=0)
