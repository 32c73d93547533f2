"""Build AlphaBok's word lists: python -m tools.words.build_lists (see docs/words.md)"""

import argparse
import re
import tomllib
import unicodedata
from collections.abc import Callable
from pathlib import Path

from wordfreq import zipf_frequency

from game.alphabok.tiles import LONGEST_WORD, SHORTEST_WORD
from game.alphabok.words import Tier
from game.engine.files import ASSETS
from tools.words.endings import family, possible_forms

HERE = Path(__file__).parent
FOLDER = ASSETS / "alphabok" / "words"

SPELLINGS = ("english", "american", "british", "british_z")
VARIANTS = ("variant_1", "variant_2", "british_variant_1", "british_variant_2")
TIERS = {
    10: Tier.COMMON, 20: Tier.COMMON, 35: Tier.EVERYDAY, 40: Tier.FAMILIAR, 50: Tier.FAMILIAR,
    55: Tier.RARE, 60: Tier.RARE, 70: Tier.RARE,
}  # fmt: skip
LEAST_ZIPF = {Tier.COMMON: 3.0, Tier.EVERYDAY: 2.2, Tier.FAMILIAR: 2.5, Tier.RARE: 2.0}
"""How often a word must be met to stay in its tier: 3 is once in a million words, 2 in ten."""
PLAYABLE = re.compile(f"[a-z]{{{SHORTEST_WORD},{LONGEST_WORD}}}")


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


def sieved(word: str, tier: Tier) -> Tier:
    """The first tier, from this one down, for which the word is met often enough."""
    zipf = zipf_frequency(word, "en")
    fitting = (each for each, least in LEAST_ZIPF.items() if each >= tier and zipf >= least)
    return next(fitting, Tier.ACCEPTED)


def matcher(lists: dict[str, str]) -> Callable[[str], bool]:
    whole = set(lists["exact"].split()).union(*map(possible_forms, lists["stems"].split()))
    parts = re.compile("|".join(lists["parts"].split()))
    innocent = set(lists["innocent"].split())
    return lambda word: word not in innocent and (word in whole or bool(parts.search(word)))


def entries_in(path: Path) -> list[str]:
    return re.sub("#.*", "", path.read_text("utf-8")).split()


def families(entries: str) -> set[str]:
    return set().union(*map(family, entries.split()))


def build(scowl: Path) -> dict[Tier, list[str]]:
    held_back = tomllib.loads((HERE / "filter.toml").read_text("utf-8"))
    demoted = tomllib.loads((HERE / "demoted.toml").read_text("utf-8"))
    not_words = set(held_back["not_words"].split())
    offensive, delicate = matcher(held_back["offensive"]), matcher(held_back["delicate"])
    dreary = matcher(held_back["dreary"])
    unoffered = families(held_back["obscure"] + demoted["odd"] + demoted["grim"])
    promoted = families(" ".join(entries_in(HERE / "promoted.txt")))
    lists: dict[Tier, list[str]] = {tier: [] for tier in Tier}
    for word, tier in sorted(scowl_words(scowl).items()):
        if word in not_words:
            continue
        if offensive(word):
            tier = Tier.OFFENSIVE
        elif delicate(word):
            tier = Tier.DELICATE
        elif word in unoffered or dreary(word):
            tier = Tier.ACCEPTED
        elif word in promoted and tier > Tier.EVERYDAY:
            tier = Tier.EVERYDAY
        elif tier <= Tier.RARE:
            tier = sieved(word, tier)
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
