"""Redraw assets/tom_swift/art."""

from tools.art.tom_swift import blueprint, board, cards, finale, rulebook, stories

for part in (board, cards, blueprint, finale, rulebook, stories):
    part.build()
