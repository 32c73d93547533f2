"""The 200 letter tiles (R7). Letters are lower case everywhere but on the screen."""

from collections import Counter
from collections.abc import Iterable
from string import ascii_lowercase

TILES = Counter(
    a=16, b=4, c=7, d=7, e=23, f=4, g=5, h=7, i=15, j=1, k=2, l=9, m=6,
    n=13, o=14, p=6, q=1, r=13, s=12, t=15, u=7, v=3, w=4, x=1, y=4, z=1,
)  # fmt: skip
ALPHABET = ascii_lowercase
VOWELS = "aeiou"

SHORTEST_WORD, LONGEST_WORD = 2, 12
FEWEST_ROWS, MOST_ROWS = 18, 36


def tray_after(rows: Iterable[str]) -> dict[str, int]:
    """What is left of each letter, from A to Z. An overdrawn letter is negative."""
    used = Counter("".join(rows))
    return {letter: TILES[letter] - used[letter] for letter in ALPHABET}


def shortage(rows: Iterable[str]) -> str | None:
    """The tiles that these rows would overdraw, as the end of a sentence."""
    short = [
        f"{TILES[letter] - left} {letter.upper()} tiles, but the box has only {TILES[letter]}"
        for letter, left in tray_after(rows).items()
        if left < 0
    ]
    return "; and ".join(short) or None
