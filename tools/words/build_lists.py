"""Build AlphaBok's word lists from Debian's `scowl` package: python -m tools.words.build_lists"""

import argparse
import re
import tomllib
import unicodedata
from collections.abc import Callable
from pathlib import Path

from game.alphabok.tiles import LONGEST_WORD, SHORTEST_WORD
from game.alphabok.words import Tier
from game.engine.files import ASSETS

FILTER = Path(__file__).with_name("filter.toml")
FOLDER = ASSETS / "alphabok" / "words"

SPELLINGS = ("english", "american", "british", "british_z")
VARIANTS = ("variant_1", "variant_2", "british_variant_1", "british_variant_2")
TIERS = {
    10: Tier.COMMON, 20: Tier.COMMON, 35: Tier.EVERYDAY, 40: Tier.FAMILIAR, 50: Tier.FAMILIAR,
    55: Tier.RARE, 60: Tier.RARE, 70: Tier.RARE,
}  # fmt: skip
PLAYABLE = re.compile(f"[a-z]{{{SHORTEST_WORD},{LONGEST_WORD}}}")
ENDINGS = "s es ed ing ings er ers est y ies ier iest ily iness ish ly ness ery ism ist ists"


def scowl_words(scowl: Path) -> dict[str, Tier]:
    """Each word's best tier. Second-choice spellings are accepted, but graded as rare."""
    graded: dict[str, Tier] = {}
    for spelling in SPELLINGS + VARIANTS:
        for level, usual in TIERS.items():
            tier = Tier.RARE if spelling in VARIANTS else usual
            for entry in (scowl / f"{spelling}-words.{level}").read_text("utf-8").split():
                parts = unicodedata.normalize("NFD", entry)
                word = "".join(part for part in parts if not unicodedata.combining(part))
                if PLAYABLE.fullmatch(word):
                    graded[word] = min(tier, graded.get(word, tier))
    return graded


def inflections(stem: str) -> set[str]:
    """The stem with every regular ending, whether or not English has the result."""
    before_a_vowel = {stem, stem + stem[-1], re.sub("e$", "", stem), re.sub("y$", "i", stem)}
    return {stem} | {
        base + ending
        for ending in ENDINGS.split()
        for base in (before_a_vowel if ending[0] in "eiy" else {stem})
    }


def matcher(lists: dict[str, str]) -> Callable[[str], bool]:
    whole = set(lists["exact"].split()).union(*map(inflections, lists["stems"].split()))
    parts = re.compile("|".join(lists["parts"].split()))
    innocent = set(lists["innocent"].split())
    return lambda word: word not in innocent and (word in whole or bool(parts.search(word)))


def build(scowl: Path) -> dict[Tier, list[str]]:
    held_back = tomllib.loads(FILTER.read_text("utf-8"))
    not_words = set(held_back["not_words"].split())
    offensive, delicate = matcher(held_back["offensive"]), matcher(held_back["delicate"])
    obscure, dreary = set(held_back["obscure"].split()), matcher(held_back["dreary"])
    lists: dict[Tier, list[str]] = {tier: [] for tier in Tier}
    for word, tier in sorted(scowl_words(scowl).items()):
        if word in not_words:
            continue
        if offensive(word):
            tier = Tier.OFFENSIVE
        elif delicate(word):
            tier = Tier.DELICATE
        elif word in obscure or dreary(word):
            tier = Tier.RARE
        lists[tier].append(word)
    return lists


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    for tier, words in build(parser.parse_args().scowl).items():
        (FOLDER / f"{tier.name.lower()}.txt").write_text("\n".join(words) + "\n", "ascii")
        print(f"{tier.name.lower():10} {len(words):6}")


if __name__ == "__main__":
    main()
