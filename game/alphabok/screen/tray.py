"""The loose tiles: in stacks from A to Z, or one by one on a rack."""

from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache, partial

from game.alphabok.rack import Rack
from game.alphabok.screen import faces
from game.alphabok.screen.art import art
from game.alphabok.screen.editor import Editor
from game.alphabok.screen.layout import LETTER_CELLS, Layout, Square
from game.alphabok.view import View
from game.engine.language import tr
from game.ui.board import Layer, Offer, Spot, Sprite
from game.ui.geometry import Box, Point
from game.ui.sound import Sounds

_LAST_TILES = 21
"""With this many left, the stacks give way to the rack of their own accord."""


class Tray:
    def __init__(
        self,
        view: View,
        grid: Layout,
        editor: Editor,
        sound: Sounds,
        gap_at: Callable[[Spot | None], Square | None],
    ) -> None:
        self._view, self._grid, self._editor, self._sound = view, grid, editor, sound
        self._gap_at = gap_at
        self._opening = view.setup.numbers.tray_after(view.setup.opening)
        self.rack = Rack(self._opening, len(grid.slots)) if grid.shelf else None
        self._rack_declined = False
        self._row: int | None = None
        self._stack = lru_cache(maxsize=128)(self._lay_stack)

    @property
    def fits_rack(self) -> bool:
        return self._view.tiles_left <= len(self._grid.slots)

    @property
    def can_switch(self) -> bool:
        return self.fits_rack and not self._grid.shelf

    @property
    def lining_up(self) -> bool:
        return self.rack is not None and self.rack.lined is not None

    def follow(self, view: View, playing: bool) -> None:
        """The rack opens only between rows, so that it never moves a tile from under a word."""
        changed, self._view = view.tray != self._view.tray, view
        moved_on, self._row = self._row != self._editor.caret.row, self._editor.caret.row
        if not playing:
            # An onlooker's picture depends on the view alone, however it was reached.
            self.rack = Rack(self._opening, len(self._grid.slots)) if self._grid.shelf else None
        elif not self.fits_rack:
            self.rack = None
        elif moved_on and view.tiles_left <= _LAST_TILES and not (self.rack or self._rack_declined):
            self.rack = Rack(view.tray, len(self._grid.slots))
        if self.rack:
            self.rack.follow(view.tray)
            self.rack.lined = None if changed else self.rack.lined

    def home_of(self, letter: str) -> Point:
        if self.rack:
            return self._grid.slots[self.rack.home_of(letter)].centre
        return self._grid.on_panel(LETTER_CELLS[letter]).centre

    # What the player can do.

    def switch(self) -> None:
        if self.can_switch:
            self._sound.play("swap")
            self._rack_declined = self.rack is not None
            self.rack = None if self.rack else Rack(self._view.tray, len(self._grid.slots))

    def _opened(self) -> Rack | None:
        if not self.rack:
            self.switch()
        if not self.rack:
            self._sound.play("nope")
        return self.rack

    def shuffle(self) -> None:
        if rack := self._opened():
            self._sound.play("shuffle", 0.6)
            rack.shuffle()

    def sort(self) -> None:
        if self.rack:
            self._sound.play("shuffle", 0.6)
            self.rack.sort()
            self.rack.lined = None

    def toggle_line(self) -> None:
        if rack := self._opened():
            self._sound.play("click")
            if self.lining_up:
                rack.lined = None
            else:
                rack.begin_line()

    def name(self, letter: str) -> None:
        """A typed letter goes into the row, or next in the line."""
        if not (self.rack and self.lining_up):
            self._editor.spell(letter)
        elif (slot := self.rack.waiting(letter)) is None:
            self._sound.play("nope")
        else:
            self._press(slot)

    def erase(self) -> None:
        if not (self.rack and self.lining_up):
            self._editor.erase()
        elif self.rack.lined:
            self._press(self.rack.lined - 1)

    def _press(self, slot: int) -> None:
        if not (self.rack and (tile := self.rack.at(slot))):
            return
        if self.lining_up:
            self._sound.play("tile", 0.6)
            self.rack.line_up(slot)
        else:
            self.rack.pick(slot)
            self._editor.spell(tile.letter)

    def _drop_letter(self, letter: str, spot: Spot | None) -> None:
        if gap := self._gap_at(spot):
            self._editor.insert(letter, gap)

    def _drop_from(self, slot: int, spot: Spot | None) -> None:
        if not (self.rack and (tile := self.rack.at(slot))):
            return
        match spot:
            case Spot(("rack line", int(line)), place):
                across = len(self._grid.rack[line])
                self._sound.play("tile", 0.6)
                self.rack.move(slot, line * across + max(0, min(place, across - 1)))
                self.rack.lined = None
            case _:
                self.rack.pick(slot)
                self._drop_letter(tile.letter, spot)

    def offers(self, carried: Hashable, on_pad: bool) -> dict[Hashable, Offer]:
        # A keyboard has letters of its own.
        usual = Offer(glows=False, repeats=True, only_by=None if on_pad else "pointer")
        offers: dict[Hashable, Offer] = {}
        for letter, count in () if self.rack else self._view.tray.items():
            offers["tray", letter] = usual._replace(
                action=partial(self._editor.spell, letter),
                pointed=faces.Stack(letter, count - (carried == ("tray", letter)), pointed=True),
                drop=partial(self._drop_letter, letter) if count else None,
                gives=art(f"tiles/{letter}"),
                primary=on_pad,
            )
        for slot in range(len(self._grid.slots) if self.rack else 0):
            offer = usual._replace(action=partial(self._press, slot), primary=on_pad)
            if self.rack and (tile := self.rack.at(slot)):
                offers["slot", slot] = offer._replace(
                    pointed=faces.Well(lit=True),
                    drop=partial(self._drop_from, slot),
                    gives=art(f"tiles/{tile.letter}"),
                )
            elif on_pad:
                # So that the focus stays where a tile has just been taken.
                offers["slot", slot] = offer._replace(primary=False)
        return offers

    # What is seen.

    def sprites(self, carried: Hashable) -> Iterator[Sprite]:
        if self.rack:
            yield from self._lay_rack(self.rack, carried)
            return
        for letter, count in self._view.tray.items():
            # Part-way through a move of several rows, a tile may be in two of them.
            yield self._stack(letter, max(0, count - (carried == ("tray", letter))))

    def _lay_stack(self, letter: str, count: int) -> Sprite:
        cell = self._grid.on_panel(LETTER_CELLS[letter])
        return Sprite(
            ("tray", letter),
            faces.Stack(letter, count),
            cell.size,
            cell.centre,
            Layer.PLACES,
            name=tr("{letter}: {count} left", letter=letter.upper(), count=count),
            reach=cell.inset(4).size,
        )

    def _lay_rack(self, rack: Rack, carried: Hashable) -> Iterator[Sprite]:
        grid = self._grid
        if grid.shelf:
            yield Sprite.filling("shelf of tiles", faces.Shelf(), grid.shelf, Layer.SCENERY + 1)
        for number, (first, *rest) in enumerate(grid.rack):
            line = first._replace(w=first.w * (1 + len(rest)))
            slots = (first.w / 2, first.w)
            yield Sprite(("rack line", number), None, line.size, line.centre, slots=slots)
        for slot, cell in enumerate(grid.slots):
            tile, box = rack.at(slot), Box.around(cell.centre, min(cell.size))
            well = faces.Well(lit=slot < (rack.lined or 0))
            name = tile.letter.upper() if tile else tr("An empty place on the rack")
            yield Sprite.filling(("slot", slot), well, box, Layer.PLACES).explained(name)
            if tile:
                face, size = art(f"tiles/{tile.letter}"), box.inset(box.w / 20).size
                alpha = 0.35 if carried == ("slot", slot) else 1
                yield Sprite(("loose", tile), face, size, cell.centre, alpha=alpha)
