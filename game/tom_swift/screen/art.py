"""Tom Swift's inks, and the names of its pictures."""

from game.tom_swift import cards
from game.tom_swift.board import AREAS, TRAVEL_CARDS, Area, Space
from game.tom_swift.screen import layout
from game.ui.geometry import TABLE
from game.ui.pictures import Picture
from game.ui.theme import NAVY, Theme

THEME = Theme(dark=NAVY, tune="tom_swift")
STORIES = (
    *("forward", "back", "to_gun", "to_start", "swap", "award"),
    *("helping_hand", "roll_again", "miss_turn"),
    *(f"send_{area}" for area in AREAS),
)


def art(name: str) -> str:
    return f"tom_swift/art/{name}"


def space_picture(area: Area, space: Space) -> str:
    coloured_by = area if space.kind == "start" else space.to
    return art(f"space_{space.kind}_{coloured_by}" if coloured_by else f"space_{space.kind}")


def story(card: cards.SwiftCard) -> str:
    kind = card.effect.__struct_config__.tag
    where = f"_{card.effect.area}" if isinstance(card.effect, cards.SendTo) else ""
    return art(f"story_{kind}{where}")


SCENERY = (
    (art("middle"), layout.MIDDLE),
    *((art(f"world_{area}"), layout.WORLDS[area]) for area in AREAS),
)
OPENING_PICTURES = tuple(Picture(name, box.size, backdrop=True) for name, box in SCENERY)
TURN_PICTURES = (
    *(Picture(art(f"die_{pips}"), (side, side)) for side in (110, 96) for pips in range(1, 7)),
    *(Picture(art(f"travel_{card}"), layout.SHOWN_CARD) for card in ("back", *AREAS)),
    *(Picture(art(f"piece_{card}"), layout.PIECE) for card in TRAVEL_CARDS),
    *(Picture(art(f"travel_{card}"), layout.HELD_CARD) for card in TRAVEL_CARDS),
    *(Picture(art(f"travel_{card}"), layout.SMALL_CARD) for card in TRAVEL_CARDS),
    *(Picture(art(back), layout.DECK_CARD) for back in ("swift_back", "score_back")),
    Picture(art("swift_back"), layout.STORY_CARD),
    *(Picture(art(f"story_{name}"), layout.DISCARD_PICTURE.size) for name in STORIES),
    *(Picture(art(f"plan_{area}"), layout.SHOWN_PLAN) for area in AREAS),
)
DYNASPHERE = Picture(art("dynasphere"), layout.DYNASPHERE.size)
FINALE = Picture(art("finale"), TABLE.size, backdrop=True)
