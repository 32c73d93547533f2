"""What lies on Tom Swift's board for a given view."""

from collections.abc import Iterator
from itertools import product

from msgspec.structs import replace

from game.engine.language import tr
from game.tom_swift import glossary
from game.tom_swift.board import AREAS, START, TRAVEL_CARDS, Area, TravelCard
from game.tom_swift.events import Dice
from game.tom_swift.screen import faces, layout
from game.tom_swift.screen.art import art, space_picture, story
from game.tom_swift.setup import Setup
from game.tom_swift.view import View
from game.ui.board import Layer, Sprite, Track
from game.ui.faces import Emblem, Plate
from game.ui.geometry import TABLE, Box, Point
from game.ui.plates import Finish
from game.ui.theme import CREAM, NAVY, SEAT_INKS

_UNROLLED: Dice = (5, 2)
_ROUNDS_OF_WARNING = 3
_HOLDER, _TAKER = (44, 44), (48, 48)
"""The emblems beside a piece, and where its Travel Card lay."""
_CARD_TAKEN = Plate(Finish(NAVY, 6, CREAM, 2))


class BoardSprites:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._board = board = setup.board
        self.tracks = {
            area: Track(area, board[area].bends, board[area].length, closed=True) for area in AREAS
        }
        self._places = list(self._printed())

    def of(self, view: View, dice_shown: bool) -> Iterator[Sprite]:
        yield from self._places
        yield from self._piles(view)
        for card in TRAVEL_CARDS:
            yield from self._piece(view, card)
            yield from self._travel_card(view, card)
        if view.touring and view.to_move is not None:
            yield _tour(view.touring, view.to_move)
        if dice_shown:
            # In the middle of the world that is being toured.
            at = layout.WORLDS[view.touring].centre if view.touring else layout.CENTRE
            tray = Sprite("dice", faces.DiceTray(), layout.DICE_TRAY, at, radius=30)
            yield tray.explained(tr("The dice"))
            yield from dice("dice", view.dice or _UNROLLED, at, 96, Layer.PIECES + 1)

    def soon_seen(self, seats: int) -> Iterator[Sprite]:
        """Some that come and go in every game."""
        yield Sprite("dice", faces.DiceTray(), layout.DICE_TRAY)
        for seat, side in product(range(seats), (_HOLDER, _TAKER)):
            yield Sprite(seat, Emblem(seat), side)
        for area in AREAS:
            yield from (_halo(area, self._side(area, True), lit) for lit in (True, False))
            yield from (_tour(area, seat) for seat in range(seats))

    def _side(self, area: Area | None, held: bool) -> float:
        """Of a piece."""
        side = (layout.PIECE if held else layout.IDLE_PIECE)[0]
        return side * max(0.72, self.tracks[area].scale) if area else side

    def _printed(self) -> Iterator[Sprite]:
        board = self._board
        loops = tuple((board[area].bends, board[area].length) for area in AREAS)
        yield Sprite.filling("board", faces.PrintedBoard(loops), TABLE, Layer.SCENERY)
        for area, track in self.tracks.items():
            for place, space in enumerate(board[area].spaces):
                yield Sprite(
                    track.place(place),
                    space_picture(area, space),
                    (80 * track.scale,) * 2,
                    track.at(place),
                    Layer.PLACES,
                    name=tr(space.name),
                    tip=glossary.explain_space(self._setup, area, place),
                    reach=(max(44, 60 * track.scale),) * 2,
                    radius=30,
                )
            x, y = track.at(START)
            yield Sprite(
                ("start", area),
                faces.StartRibbon(),
                (92, 28),
                (x, y + 39 * max(0.8, track.scale)),
                Layer.PLACES,
            )
            # Over its spaces and pieces, so that they are shaded with it.
            world = Sprite.filling(("world", area), None, layout.WORLDS[area], Layer.PIECES + 20)
            yield replace(world, group="worlds", reach=(world.size[0] - 8, world.size[1] - 8))
        yield Sprite("reserve circle", None, layout.IDLE_PIECE, layout.RESERVE_CIRCLE, Layer.PLACES)
        yield Sprite.filling("gun", None, layout.GUN, Layer.PLACES).explained(
            tr("The Polar Ray Gun"),
            glossary.explain_gun(self._setup),
        )

    def _piles(self, view: View) -> Iterator[Sprite]:
        left = view.swift_cards_left
        yield _deck("swift_back", layout.SWIFT_DECK, left).explained(
            tr("Tom Swift Cards: {count} left", count=left),
            tr("Roll onto Tom’s picture to turn up the top card, and do as it says."),
        )
        left = view.score_cards_left
        yield _deck("score_back", layout.SCORE_DECK, left).explained(
            tr("Score Cards: {count} left", count=left),
            tr("Shots are paid from the bottom of this deck, and other awards from the top."),
        )
        for card in view.discards[:1]:
            face = faces.Discard(story(card))
            yield Sprite(
                "discards", face, layout.DECK_CARD, layout.DISCARDS, Layer.PLACES
            ).explained(
                tr("Last drawn: {title}", title=tr(card.title)),
                f"{tr(card.text)}\n{glossary.explain_card(card)}",
            )
        for area, left in view.plans_left.items():
            box = Box.around(layout.PLAN_PILES[area], *layout.SMALL_PLAN)
            yield Sprite.filling(
                ("plans", area), faces.PlanPile(area, left), box, Layer.PLACES
            ).explained(
                glossary.plan_name(self._board, area),
                tr(
                    "Come round to this area’s Start to win one. Each has a secret score. "
                    "{count} left.",
                    count=left,
                ),
            )
        limit = view.setup.round_limit
        # A visit is meant to end well before its limit, so a countdown would mislead.
        far_off = view.setup.visit and limit and limit - view.round >= _ROUNDS_OF_WARNING
        counter = faces.Rounds(view.round, None if far_off else limit)
        rounds = Sprite.filling("rounds", counter, layout.ROUNDS, Layer.PLACES)
        if limit is None:
            tip = tr("The game goes on until someone with four plans hits the Finish.")
        else:
            tip = tr(
                "After round {limit} come one last shot each, and then the count.", limit=limit
            )
        yield rounds.explained(tr("Round {number}", number=view.round), tip)

    def _piece(self, view: View, card: TravelCard) -> Iterator[Sprite]:
        board, piece, name = self._board, view.pieces[card], ("piece", card)
        side = self._side(piece.area, piece.holder is not None)
        sprite = Sprite(name, art(f"piece_{card}"), (side, side), on="reserve circle")
        sprite = replace(sprite, reach=(side * 0.7,) * 2, radius=side * 0.35)
        if piece.area is None:
            yield sprite.explained(tr("The green piece"), glossary.explain_travel_card(board, card))
        else:
            track, space = self.tracks[piece.area], board[piece.area].spaces[piece.place]
            yield replace(
                sprite,
                on=track.place(piece.place),
                # On Start a piece stands back, so that the word still shows.
                at=(0, -0.2 * side if piece.place == START else -2),
                fan=(0, 56),
                stretch=track.facing(piece.place),
                name=tr(
                    "The {piece}, on {space}",
                    piece=glossary.piece_name(board, card),
                    space=tr(space.name),
                ),
                tip=glossary.explain_space(self._setup, piece.area, piece.place),
            )
        if (seat := piece.holder) is not None:
            yield _halo(card, side, seat == view.to_move)
            corner = side * 0.25, -side * 0.24
            yield Sprite(("holder", card), Emblem(seat), _HOLDER, corner, 1, rides=name)

    def _travel_card(self, view: View, card: TravelCard) -> Iterator[Sprite]:
        name, holder = ("travel", card), view.pieces[card].holder
        at = layout.TRAVEL_CARD_SPOTS[card]
        if view.phase == "draw" and card in (free := face_down(view)):
            x = layout.CENTRE[0] + (free.index(card) - (len(free) - 1) / 2) * 200
            back = Sprite(
                name, art("travel_back"), layout.SHOWN_CARD, (x, layout.CENTRE[1]), Layer.AIR
            )
            yield back.explained(tr("A face-down Travel Card"))
            return
        if holder is not None:
            yield Sprite(
                ("taken", card), _CARD_TAKEN, layout.SMALL_CARD, at, Layer.PLACES, alpha=0.6
            )
            yield Sprite(("taker", card), Emblem(holder), _TAKER, at, Layer.PLACES)
            at = layout.held_card(layout.PANELS.box(holder, len(view.hands)))
        yield Sprite(
            name,
            art(f"travel_{card}"),
            layout.SMALL_CARD if holder is None else layout.HELD_CARD,
            at,
            Layer.PLACES + 1 if holder is None else Layer.PANELS + 2,
            name=tr("{card} Travel Card", card=glossary.card_name(card)),
            tip=glossary.explain_travel_card(self._board, card),
            radius=6,
        )


def face_down(view: View) -> list[Area]:
    """The Travel Cards that are held out for a blind draw."""
    return [area for area in AREAS if view.pieces[area].holder is None]


def _tour(area: Area, seat: int) -> Sprite:
    frame = Plate(Finish(None, 28, SEAT_INKS[seat], 9))
    return Sprite.filling("tour", frame, layout.WORLDS[area].inset(-5), Layer.PLACES)


def _halo(card: TravelCard, side: float, to_move: bool) -> Sprite:
    size = (side * 0.77,) * 2
    return Sprite(("base", card), faces.Halo(to_move), size, layer=-1, rides=("piece", card))


def _deck(back: str, at: Point, count: int) -> Sprite:
    face = faces.Deck(back, min(3, (count + 7) // 8))
    return Sprite(back, face, layout.DECK_CARD, at, Layer.PLACES)


def dice(pair: object, pips: Dice, at: Point, side: float, layer: int) -> Iterator[Sprite]:
    for number, shown in enumerate(pips):
        spot = at[0] + (side + 8) * (number - 0.5), at[1]
        yield Sprite((pair, number), art(f"die_{shown}"), (side, side), spot, layer)
