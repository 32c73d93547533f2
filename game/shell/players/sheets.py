"""The four sheets of a player's page."""

import math
from collections.abc import Mapping, Sequence

from game.engine import seats
from game.engine.household import Player
from game.engine.language import clock, tr, trn
from game.engine.seats import LEVEL_NAMES, LEVELS
from game.engine.statistics import Kind, Rival, Rivalry, Tally
from game.shell import catalog
from game.shell.game_kinds import kind_in_words
from game.shell.players.aim import Aim
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.plates import Finish
from game.ui.player_tiles import draw_face, draw_name
from game.ui.portraits import portrait_of
from game.ui.shell_links import ToyRecord, ToyRow
from game.ui.text import Style
from game.ui.theme import BOLD, NAVY, TEAL, TEXT, WHITE, mix

ROWS = 6


def _rows(canvas: Canvas, box: Box, count: int) -> list[Box]:
    rows = box.rows(ROWS, 10)[:count]
    for row in rows:
        canvas.plate(row, Finish(mix(canvas.theme.paper, canvas.theme.trim, 0.2), 14))
    return rows


def _two_lines(canvas: Canvas, upper: str, lower: str, box: Box) -> None:
    dark, tall = canvas.theme.dark, 42 if canvas.fits_one_line(lower, box.w, TEXT) else 52
    top = Box(box.x, box.centre[1] - (42 + tall) / 2, box.w, 42)
    bottom = Box(box.x, top.bottom, box.w, tall)
    draw_name(canvas, upper, top, Style(30, dark, align="left"))
    canvas.text(lower, bottom, Style(24, dark, TEXT, "left"))


def _gauge(canvas: Canvas, box: Box, share: float, opposed: float = 0) -> None:
    """Filled from the left, and for a rival from the right."""
    theme = canvas.theme
    canvas.plate(box, Finish(mix(theme.paper, theme.dark, 0.16), box.h / 2))
    for part, ink, from_right in ((share, TEAL, False), (opposed, theme.accent, True)):
        if part:
            wide = max(box.h, round(box.w * part))
            filled = Box(box.right - wide if from_right else box.x, box.y, wide, box.h)
            canvas.plate(filled, Finish(ink, box.h / 2))


def draw_games(canvas: Canvas, box: Box, games: Sequence[tuple[Kind, Tally]]) -> None:
    if not games:
        widgets.nothing_yet(
            canvas, box, "trophy", tr("Finish a game, and it will be counted here.")
        )
    dark = canvas.theme.dark
    for (kind, tally), row in zip(games, _rows(canvas, box, len(games)), strict=True):
        listing = catalog.listing(kind.game)
        canvas.picture(listing.lid, Box(row.x + 12, row.y + 8, row.h - 20, row.h - 16))
        words = Box(row.x + row.h + 10, row.y, 490, row.h)
        _two_lines(canvas, listing.about.title, kind_in_words(kind), words)
        wins = Box(words.right + 14, row.y + 10, 270, 44)
        won = tr("Won {won} of {played}", won=tally.won, played=tally.played)
        canvas.text(won, wins, Style(30, dark, BOLD, "left"))
        _gauge(canvas, Box(wins.x, wins.bottom + 10, wins.w, 16), tally.won / tally.played)
        bests = []
        if tally.best_score is not None:
            bests.append(tr("Best score {points}", points=tally.best_score))
        if tally.quickest_win is not None:
            bests.append(tr("Quickest win {time}", time=clock(tally.quickest_win)))
        side = Box(wins.right + 20, row.y + 6, row.right - wins.right - 44, row.h - 12)
        canvas.text("\n".join(bests), side, Style(26, dark, TEXT, "right"))


def draw_rivals(
    canvas: Canvas,
    box: Box,
    rivals: Sequence[tuple[Rival, Rivalry]],
    players: Mapping[str, Player],
) -> None:
    if not rivals:
        advice = tr("Play against someone, and the score between you is kept here.")
        widgets.nothing_yet(canvas, box, "person", advice)
    dark = canvas.theme.dark
    for (rival, score), row in zip(rivals, _rows(canvas, box, len(rivals)), strict=True):
        if rival.level:
            seat = seats.computer(rival.level, LEVELS.index(rival.level) - 1)
            name = tr("Computer: {level}", level=tr(LEVEL_NAMES[rival.level]))
        else:
            seat = players[rival.player or ""].seat
            name = seat.name
        draw_face(canvas, portrait_of(seat, 0), (row.x + 54, row.centre[1]), row.h - 16, dark)
        together = trn("{n} game together", "{n} games together", score.played)
        words = Box(row.x + row.h + 10, row.y, 490, row.h)
        _two_lines(
            canvas, name, f"{together} · {tr('Helped')}" if rival.helped else together, words
        )
        line = Box(words.right + 14, row.y + 10, row.right - words.right - 38, 44)
        won, lost = line.columns(2)
        canvas.text(tr("Won {n}", n=score.won), won, Style(30, dark, BOLD, "left"))
        canvas.text(tr("Lost {n}", n=score.lost), lost, Style(30, dark, BOLD, "right"))
        shares = score.won / score.played, score.lost / score.played
        _gauge(canvas, Box(line.x, line.bottom + 10, line.w, 16), *shares)


def draw_aim(canvas: Canvas, box: Box, aim: Aim, holes: Mapping[str, str]) -> None:
    dark = canvas.theme.dark
    kinds = sorted({helped for _, helped in aim.taken})
    note, dials = Box(box.x, box.bottom - 40, box.w, 40), box._replace(h=box.h - 50)
    if aim.counting:
        words = tr("Going through the saved games: {n}%", n=int(aim.progress * 100))
        canvas.text(words, note, Style(24, dark, BOLD))
    elif kinds:
        words = tr("A miss counts against the hole that it came nearest to.")
        canvas.text(words, note, Style(24, dark))
    else:
        words = tr("Fire the ray gun in a game or a duel, and each hole is counted here.")
        widgets.nothing_yet(canvas, box, "target", words)
    for helped, row in zip(kinds, dials.rows(len(kinds) or 1, 10), strict=False):
        band = Box.around(row.centre, row.w, min(row.h, 400))
        canvas.plate(band, Finish(mix(canvas.theme.paper, canvas.theme.trim, 0.2), 14))
        heading = tr("With a junior’s help") if helped else tr("Unaided")
        canvas.text(heading, Box(band.x, band.y + 8, band.w, 44), Style(30, dark, BOLD))
        cells = Box(band.x, band.y + 58, band.w, band.h - 66).columns(len(holes))
        for (hole, name), cell in zip(holes.items(), cells, strict=True):
            _draw_dial(canvas, name, aim.sunk[hole, helped], aim.taken[hole, helped], cell)


def _draw_dial(canvas: Canvas, hole: str, sunk: int, taken: int, cell: Box) -> None:
    """The hole, in a ring that is filled as far as the player is accurate."""
    theme, side = canvas.theme, min(cell.w - 30, cell.h - 84)
    ring = Box.around((cell.centre[0], cell.y + side / 2), side)
    percent = 100 * sunk // (taken or 1)
    canvas.disc(ring.centre, side / 2, mix(theme.paper, theme.dark, 0.16))
    canvas.shapes(_arc(ring.centre, side * 0.42, percent / 100, side * 0.16), ring.inset(-2))
    canvas.plate(ring.inset(side * 0.16), Finish(NAVY, side, WHITE, 4))
    canvas.text(hole, ring.inset(side * 0.22), Style(side * 0.23, WHITE, theme.display))
    figure = Box(cell.x, ring.bottom + 4, cell.w, 46)
    share = tr("{n}%", n=percent) if taken else "–"
    canvas.text(share, figure, Style(38, theme.dark, theme.display))
    count = tr("{sunk} of {taken}", sunk=sunk, taken=taken) if taken else tr("Not tried")
    canvas.text(count, Box(cell.x, figure.bottom, cell.w, 32), Style(24, theme.dark))


def _arc(centre: Point, radius: float, share: float, width: float) -> str:
    (x, y), turn = centre, math.tau * min(share, 0.9999)
    end = f"{x + radius * math.sin(turn):.2f} {y - radius * math.cos(turn):.2f}"
    outline = f"M{x:.2f} {y - radius:.2f}A{radius:.2f} {radius:.2f} 0 {int(share > 0.5)} 1 {end}"
    return f'<path d="{outline}" fill="none" stroke="{TEAL}" stroke-width="{width:.1f}"/>'


def draw_toy(canvas: Canvas, box: Box, record: ToyRecord) -> None:
    dark = canvas.theme.dark
    body = box.moved(0, 64)
    sides = [(tr("Unaided"), record.unaided)]
    if any(row.stars or row.best_score for row in record.helped):
        sides.append((tr("With a junior’s help"), record.helped))
    rows = _rows(canvas, body, len(record.unaided))
    for place, row in zip(record.unaided, rows, strict=True):
        name = Box(row.x + 24, row.y, 290, row.h)
        canvas.text(place.name, name, Style(30, dark, BOLD, "left"))
    columns = Box(box.x + 330, box.y, box.w - 354, 56).columns(len(sides), 40)
    for (title, places), column in zip(sides, columns, strict=True):
        canvas.text(title, column, Style(28, dark, BOLD, "left"))
        for place, row in zip(places, rows, strict=True):
            _draw_toy_row(canvas, place, Box(column.x, row.y, column.w, row.h))


def _draw_toy_row(canvas: Canvas, place: ToyRow, cell: Box) -> None:
    dark, line = canvas.theme.dark, Box(cell.x, cell.y + 10, cell.w, 44)
    best = place.best_score
    score = tr("Best minute {score:,}", score=best) if best else ""
    if not place.most_stars:
        canvas.text(score or tr("No score yet"), cell, Style(26, dark, TEXT, "right"))
        return
    canvas.picture("icons/star", Box.around((line.x + 18, line.centre[1]), 36), ink=dark)
    stars = tr("{won} of {most}", won=place.stars, most=place.most_stars)
    canvas.text(stars, Box(line.x + 46, line.y, 150, line.h), Style(30, dark, BOLD, "left"))
    canvas.text(
        score, Box(line.x + 200, line.y, line.w - 200, line.h), Style(26, dark, TEXT, "right")
    )
    _gauge(canvas, Box(line.x, line.bottom + 10, line.w, 16), place.stars / place.most_stars)
