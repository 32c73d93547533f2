"""Draw assets/alphabok/art: `python -m tools.art.alphabok`."""

from tools.art.alphabok import picking, ranks, rulebook, table, tiles

for part in (tiles, table, picking, ranks, rulebook):
    part.build()
