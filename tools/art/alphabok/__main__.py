"""Draw assets/alphabok/art: `python -m tools.art.alphabok`."""

from tools.art.alphabok import rulebook, table, tiles

for part in (tiles, table, rulebook):
    part.build()
