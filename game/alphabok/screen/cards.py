"""What the panel shows: the figures, the rank, a word's meaning and the owl."""

from typing import ClassVar

from game.alphabok import narration
from game.alphabok.credit import Rank
from game.alphabok.screen import layout
from game.alphabok.screen.art import DEEP, FADED, PINE, SAGE, art, emblem
from game.alphabok.screen.faces import SMALL
from game.alphabok.view import Balance
from game.engine.language import marked, tr, trn
from game.ui.canvas import Canvas, Face
from game.ui.geometry import Box
from game.ui.plates import Finish
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, SPACE_AGE, TEXT, VERMILION, WALNUT, WHITE, mix

_BALANCES: dict[Balance, str] = {
    "even": marked("balanced"),
    "vowel-heavy": marked("vowel-heavy"),
    "consonant-heavy": marked("consonant-heavy"),
}


class Figures(Face, frozen=True):
    words: int
    rows: int
    tiles_left: int
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        made = trn("{made} of {n} word", "{made} of {n} words", self.rows, made=self.words)
        canvas.text(made, box._replace(w=208), Style(24, MUSTARD, BOLD, "left"))
        right = Box(box.right - 188, box.y, 188, box.h)
        canvas.text(narration.tiles_left(self.tiles_left), right, Style(24, MUSTARD, BOLD, "right"))


class Scales(Face, frozen=True):
    """Vowels against consonants, with a notch where the full box would have them meet."""

    vowels: int
    consonants: int
    balance: Balance
    usual_share: float
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        tiles = self.vowels + self.consonants
        vowels = trn("{n} vowel", "{n} vowels", self.vowels)
        consonants = trn("{n} consonant", "{n} consonants", self.consonants)
        left = canvas.text(vowels, box._replace(w=150, h=27), Style(SMALL, CREAM, TEXT, "left"))
        room = Box(box.right - 230, box.y, 230, 27)
        right = canvas.text(consonants, room, Style(SMALL, CREAM, TEXT, "right"))
        beam = Box(box.x, box.y + 33, box.w, 10)
        if tiles and box.w >= layout.BALANCE.w:
            room = Box(left.right + 12, box.y, right.x - left.right - 24, 27)
            widest = max(canvas.least_width(tr(words), BOLD) for words in _BALANCES.values())
            if widest > room.w:
                room = Box(box.right - widest, box.y + 26, widest, 25)
                beam = beam._replace(w=room.x - box.x - 12)
            ink = SAGE if self.balance == "even" else MUSTARD
            canvas.text(tr(_BALANCES[self.balance]), room, Style(SMALL, ink, BOLD))
        canvas.plate(beam, Finish(SAGE if tiles else DEEP, 5))
        if self.vowels:
            canvas.plate(beam._replace(w=beam.w * self.vowels / tiles), Finish(VERMILION, 5))
        notch = Box.around((beam.x + beam.w * self.usual_share, beam.centre[1]), 7, 20)
        canvas.plate(notch, Finish(WHITE, 3, DEEP, 1.5))


class OwlCard(Face, frozen=True):
    words: str
    urgent: bool
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        fill = mix(MUSTARD, WHITE, 0.66) if self.urgent else CREAM
        canvas.plate(box, Finish(fill, 14, grain=True))
        canvas.picture(art("owl"), Box(box.x + 8, box.y + 26, 108, 130))
        room = Box(box.x + 126, box.y + 6, box.w - 136, box.h - 12)
        canvas.text(self.words, room, Style(25, WALNUT, BOLD if self.urgent else TEXT, "left"))


class Standing(Face, frozen=True):
    """The rank, on a bar with a stop for each. In a tall box it has its emblem too."""

    rank: Rank
    placed: int
    most_placed: int
    loose: int

    def paint(self, canvas: Canvas, box: Box) -> None:
        if box.h < layout.BADGE.h:
            canvas.text(self.rank.label, box._replace(w=170), Style(24, CREAM, SPACE_AGE, "left"))
            self._bar(canvas, Box(182, box.h / 2 - 4, box.w - 194, 8))
            return
        canvas.plate(box, Finish(DEEP, 14))
        canvas.picture(emblem(self.rank), Box(18, 16, 164, 164))
        words = Box(198, 24, box.w - 210, 60)
        canvas.text(self.rank.label, words, Style(44, MUSTARD, SPACE_AGE, "left"))
        placed = trn(
            "{placed} of {n} tile in words",
            "{placed} of {n} tiles in words",
            self.loose,
            placed=self.placed,
        )
        canvas.text(placed, words._replace(y=90, h=36), Style(26, CREAM, BOLD, "left"))
        canvas.text(self._goal(), words._replace(y=128, h=60), Style(23, SAGE, TEXT, "left", "top"))
        self._bar(canvas, Box(34, 204, box.w - 68, 12))

    def _goal(self) -> str:
        if self.rank is Rank.WORD_PERFECT:
            return ""
        if self.rank is Rank.WISE_OWL:
            return tr("Use every tile to be {rank}", rank=Rank.WORD_PERFECT.label)
        goal = Rank(self.rank + 1)
        needed = goal.needs(self.loose)
        return trn("{rank} at {n} tile", "{rank} at {n} tiles", needed, rank=goal.label)

    def _bar(self, canvas: Canvas, beam: Box) -> None:
        loose, unlit = max(1, self.loose), mix(DEEP, SAGE, 0.35)
        fills = (loose, unlit), (self.most_placed, mix(unlit, MUSTARD, 0.4)), (self.placed, MUSTARD)
        for tiles, ink in fills:
            if tiles:
                canvas.plate(beam._replace(w=beam.w * tiles / loose), Finish(ink, beam.h / 2))
        for rank in Rank:
            at = beam.x + beam.w * rank.needs(loose) / loose, beam.centre[1]
            ink = MUSTARD if rank <= self.rank else unlit
            canvas.plate(Box.around(at, beam.h * 2.3), Finish(ink, beam.h * 2, DEEP, 2))


class MeaningCard(Face, frozen=True):
    word: str
    """Empty while there is none to explain."""
    meaning: str

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, Finish(CREAM, 14, grain=True))
        room = box.inset(26, 16)
        if not self.word:
            canvas.picture(
                "icons/book", Box.around((box.w / 2, 92), 84), ink=mix(CREAM, PINE, 0.35)
            )
            words = tr("Make a word, and its\nmeaning appears here.")
            canvas.text(words, room._replace(y=146, h=90), Style(25, FADED))
            return
        canvas.text(self.word.upper(), room._replace(h=58), Style(42, PINE, SPACE_AGE, "left"))
        canvas.plate(Box(room.x, 78, room.w, 2), Finish(mix(CREAM, PINE, 0.3), 0))
        credit = tr("Meanings mostly from WordNet")
        tall = 32 if canvas.fits_one_line(credit, room.w, TEXT) else 51
        foot = room._replace(y=258 - tall, h=tall)
        meaning = room._replace(y=92, h=foot.y - 96)
        canvas.text(self.meaning, meaning, Style(28, WALNUT, TEXT, "left", "top"))
        canvas.text(credit, foot, Style(SMALL, FADED, TEXT, "right"))
