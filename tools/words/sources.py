"""Where the words come from: SCOWL, the npm package `word-list`, and our own supplement."""

import re
from collections.abc import Callable
from pathlib import Path

from wordfreq import zipf_frequency

from game.alphabok.spelling import unaccented
from game.alphabok.tiles import LONGEST_WORD, SHORTEST_WORD
from game.alphabok.words import Tier
from tools.words.endings import with_ending, with_s
from tools.words.word_files import HERE, entries_in

SPELLINGS = ("english", "american", "british", "british_z")
VARIANTS = ("variant_1", "variant_2", "british_variant_1", "british_variant_2")
TIERS = {
    10: Tier.COMMON, 20: Tier.COMMON, 35: Tier.EVERYDAY, 40: Tier.FAMILIAR, 50: Tier.FAMILIAR,
    55: Tier.RARE, 60: Tier.RARE, 70: Tier.RARE,
}  # fmt: skip
PLAYABLE = re.compile(f"[a-z]{{{SHORTEST_WORD},{LONGEST_WORD}}}")
KNOWN_AS_A_NAME = 2.0
"""A Zipf frequency. A name met this often is a name, whatever else it may once have meant."""
WELL_KNOWN = 4.0
HARDLY_WRITTEN = 2.2
"""A difference in Zipf frequency, of which each unit is a factor of ten."""
AT_HOME_ABROAD = 1.5
NEIGHBOURS = ("fr", "de", "es", "it")


def scowl_words(scowl: Path) -> dict[str, Tier]:
    """Each word's best tier. Second-choice spellings are accepted, but graded as rare."""
    graded: dict[str, Tier] = {}
    for spelling in SPELLINGS + VARIANTS:
        for level, usual in TIERS.items():
            tier = Tier.RARE if spelling in VARIANTS else usual
            for entry in entries_in(scowl / f"{spelling}-words.{level}"):
                if entry.islower() and PLAYABLE.fullmatch(word := unaccented(entry)):
                    graded[word] = min(tier, graded.get(word, tier))
    return graded


def npm_words(npm: Path, scowl: Path, keep: Callable[[str], bool]) -> set[str]:
    """The list is all in small letters, so SCOWL has to tell which of its words are names."""

    def in_scowl(*patterns: str) -> set[str]:
        paths = [path for pattern in patterns for path in scowl.glob(pattern)]
        return {word for path in paths for word in unaccented(path.read_text("utf-8")).split()}

    names = in_scowl("*-upper.*", "*-proper-names.*", "*-abbreviations.*")
    plain, usual = in_scowl("*-words.[1-8]*"), scowl_words(scowl)
    words = set(filter(PLAYABLE.fullmatch, entries_in(npm)))
    only_names = {
        word
        for word in (words & names) - usual.keys()
        if word not in plain or zipf_frequency(word, "en") >= KNOWN_AS_A_NAME
    }
    plurals = {with_s(name) for name in only_names if len(name) > 3}
    doubtful = only_names | plurals | _made_up_forms(usual) | set(filter(_foreign, words))
    return {word for word in words if keep(word) or word not in doubtful}


def _made_up_forms(usual: dict[str, Tier]) -> set[str]:
    """Regular forms of well-known words that hardly anyone writes: an irregular form has their
    place, or the word has no plural."""
    return {
        form
        for word, tier in usual.items()
        if tier <= Tier.EVERYDAY and (zipf := zipf_frequency(word, "en")) >= WELL_KNOWN
        for form in [with_s(word), with_ending(word, "ed"), *_long_comparatives(word)]
        if zipf_frequency(form, "en") <= zipf - HARDLY_WRITTEN
    }


def _long_comparatives(word: str) -> list[str]:
    return [word + "er", word + "est"] if word.endswith(("ful", "ous", "less")) else []


def _foreign(word: str) -> bool:
    abroad = max(zipf_frequency(word, language) for language in NEIGHBOURS)
    return abroad >= WELL_KNOWN and abroad - zipf_frequency(word, "en") >= AT_HOME_ABROAD


def supplement() -> set[str]:
    words: set[str] = set()
    for entry in entries_in(HERE / "supplement.txt"):
        word, _, kind = entry.partition("/")
        stem = word + word[-1] if kind == "d" else word
        verb = [with_s(word), with_ending(stem, "ed"), with_ending(stem, "ing")]
        adjective = [with_ending(word, "er"), with_ending(word, "est")]
        forms = {"": [], "s": [with_s(word)], "a": adjective, "v": verb, "d": verb}[kind]
        words.update(filter(PLAYABLE.fullmatch, [word, *forms]))
    return words
