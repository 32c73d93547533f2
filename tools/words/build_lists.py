"""Build AlphaBok's word lists: python -m tools.words.build_lists (see docs/words.md)"""

import argparse
import re
from collections.abc import Callable
from pathlib import Path

from wordfreq import zipf_frequency

from game.alphabok.words import Tier
from game.engine.files import ASSETS
from tools.words.endings import family, possible_forms
from tools.words.sources import npm_words, scowl_words, supplement
from tools.words.word_files import HERE, entries_in, tables_in

FOLDER = ASSETS / "alphabok" / "words"

LEAST_ZIPF = {Tier.COMMON: 3.0, Tier.EVERYDAY: 2.2, Tier.FAMILIAR: 2.5, Tier.RARE: 2.0}
"""How often a word must be met to stay in its tier: 3 is once in a million words, 2 in ten."""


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


def families(entries: str) -> set[str]:
    return set().union(*map(family, entries.split()))


def build(scowl: Path, npm: Path) -> dict[Tier, list[str]]:
    held_back, demoted = tables_in("filter.toml"), tables_in("demoted.toml")
    not_words = set(held_back["not_words"].split())
    offensive, delicate = matcher(held_back["offensive"]), matcher(held_back["delicate"])
    dreary = matcher(held_back["dreary"])
    unoffered = families(held_back["obscure"] + demoted["odd"] + demoted["grim"])
    promoted = families(" ".join(entries_in(HERE / "promoted.txt")))
    published = npm_words(npm, scowl, keep=offensive) - set(held_back["strays"].split())
    graded = dict.fromkeys(published, Tier.ACCEPTED) | scowl_words(scowl)
    graded = dict.fromkeys(supplement(), Tier.ACCEPTED) | {
        word: tier for word, tier in graded.items() if word not in not_words
    }
    lists: dict[Tier, list[str]] = {tier: [] for tier in Tier}
    for word, tier in sorted(graded.items()):
        if offensive(word):
            tier = Tier.OFFENSIVE
        elif delicate(word):
            tier = Tier.DELICATE
        elif word in unoffered or dreary(word):
            tier = Tier.ACCEPTED
        elif word in promoted and Tier.EVERYDAY < tier <= Tier.RARE:
            tier = Tier.EVERYDAY
        elif tier <= Tier.RARE:
            tier = sieved(word, tier)
        lists[tier].append(word)
    return lists


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--npm", type=Path, default=Path("node_modules/word-list/words.txt"))
    paths = parser.parse_args()
    for tier, words in build(paths.scowl, paths.npm).items():
        (FOLDER / f"{tier.name.lower()}.txt").write_text("\n".join(words) + "\n", "ascii")
        print(f"{tier.name.lower():10} {len(words):6}")


if __name__ == "__main__":
    main()
