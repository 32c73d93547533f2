"""Build AlphaBok's definitions: python -m tools.words.build_meanings (see docs/words.md)"""

import argparse
import re
from collections import defaultdict
from pathlib import Path
from typing import TypeAlias

from game.alphabok.definitions import FOLDER, LONGEST
from game.alphabok.tiles import ALPHABET
from game.alphabok.words import Tier, listed
from tools.words.endings import stems_of
from tools.words.word_files import HERE, tables_in
from tools.words.wordnet import PARTS, Sense, WordNet

Entry: TypeAlias = tuple[str, str]
"""A word in its plain form, and a part of speech."""

_FILTER = tables_in("filter.toml")["meanings"]
UNFIT = re.compile(rf"\b({'|'.join(_FILTER['unfit'].split())})", re.I)
_HELD_BACK = {*listed(Tier.DELICATE), *listed(Tier.OFFENSIVE)} - set(_FILTER["harmless"].split())
_TIERS = {word: tier for tier in Tier if tier < Tier.DELICATE for word in listed(tier)}
"""The words that may be defined."""
_ASIDE = re.compile(r":|,? (especially|usually|often|typically|e\.g\.|such as|as in|formerly)\b")
_LOOSE_END = re.compile(r"([ ,]+(and|or|but|is|are|of|the|a|an|to|in|on|that|which|with|for))*,?$")
_SIDE_SENSE = re.compile(
    r"(the )?(\w+ ){0,3}(flesh|fur|pelt|wood) of|the quantity (contained|an? )|as much as an? "
)
"""WordNet often puts the meat before the animal, and the boxful before the box."""
_SHORTEST_CUT = 30
_ESTABLISHED = 3
"""With so many tagged uses, a word such as BUILDING is more than a form of another."""


def written() -> dict[Entry, str]:
    """Our own meanings, in the file's order. A word's first one is the one that it is given."""
    lines = re.findall(r"^([a-z ]+) ([nvarx]): (.+)", (HERE / "meanings.txt").read_text(), re.M)
    return {(word, part): text for words, part, text in lines for word in words.split()}


def fit(text: str) -> bool:
    words = set(re.findall("[a-z]+", text.lower()))
    return not UNFIT.search(text) and words.isdisjoint(_HELD_BACK)


def shortened(gloss: str) -> str:
    """The first clause, without examples, cut where it pauses if it is still too long."""
    text = re.split(r'[;:,]? *"|;(?![^(]*\))| - | ?--', gloss)[0].replace("`", "'")
    text = re.sub(r"^\([^()]*\):? *(?=\w)| \('\w+' is [^()]*\)", "", text)
    if len(text) > LONGEST or text.count("(") != text.count(")"):
        text = re.sub(r" *\([^()]*(\)|$)|\)", "", text)
    cuts = [found.start() for found in _ASIDE.finditer(text)]
    if len(text) > LONGEST and (cuts := [cut for cut in cuts if _SHORTEST_CUT <= cut <= LONGEST]):
        text = _LOOSE_END.sub("", text[: cuts[-1]])
    if len(text) > LONGEST:
        text = _LOOSE_END.sub("", text[: LONGEST - 2].rpartition(" ")[0]) + "..."
    return " ".join(text.split()).strip(" ,:;")


class Meanings:
    def __init__(self, wordnet: WordNet) -> None:
        self._wordnet = wordnet
        self.written = written()
        self._first_written = dict(reversed(self.written.keys()))
        self.texts = {
            entry: text
            for entry, senses in wordnet.senses.items()
            if entry[0] in _TIERS and (text := _first_fit(senses))
        } | self.written

    def entry_for(self, word: str) -> Entry | None:
        """The word's own entry, or that of the word of which it is more often a form."""
        if word in self._first_written:
            return word, self._first_written[word]
        own = self._likeliest([(word, part) for part in PARTS])
        irregular = self._likeliest(self._wordnet.irregular.get(word, []))
        base = irregular or self._likeliest(stems_of(word))
        if not (own and base):
            return own or base
        return base if self._is_only_a_form(own, base) else own

    def _likeliest(self, entries: list[Entry]) -> Entry | None:
        def weight(entry: Entry) -> tuple[int, bool, int, int]:
            word, part = entry
            preferred = self._first_written.get(word) == part
            return (
                -max(_TIERS[word], Tier.EVERYDAY),
                preferred,
                self._wordnet.uses[entry],
                len(word),
            )

        defined = [entry for entry in entries if entry in self.texts and entry[0] in _TIERS]
        return max(defined, key=weight, default=None)

    def _is_only_a_form(self, own: Entry, base: Entry) -> bool:
        word, uses = own[0], self._wordnet.uses
        if _TIERS[base[0]] > max(_TIERS[word], Tier.EVERYDAY):
            return False
        if word.endswith("s"):
            return not word.endswith(("ss", "us", "is", "ics"))
        if base[1] == "a":
            return not uses[own] and uses[base] > 10 * _ESTABLISHED
        return uses[own] < min(_ESTABLISHED, uses[base])


def _first_fit(senses: list[Sense]) -> str | None:
    """A sense is judged by all that WordNet says of it, and not only by the part that is shown."""
    for sense in sorted(senses, key=lambda sense: bool(_SIDE_SENSE.match(sense.gloss))):
        if not sense.coarse and fit(sense.gloss.partition('"')[0]):
            return shortened(sense.gloss) or None
    return None


def build(wordnet: Path) -> dict[str, list[str]]:
    """The lines of each letter's file."""
    meanings = Meanings(WordNet(wordnet))
    forms: dict[tuple[str, Entry], list[str]] = defaultdict(list)
    for word in _TIERS:
        if entry := meanings.entry_for(word):
            forms[word[0], entry].append(word)
    files: dict[str, list[str]] = {letter: [] for letter in ALPHABET}
    for (letter, entry), words in sorted(forms.items()):
        mark = "*" if entry in meanings.written else ""
        files[letter].append(
            f"{entry[0]}|{'|'.join(sorted(words))}|{entry[1]}{mark}|{meanings.texts[entry]}\n"
        )
    return files


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    for letter, lines in build(parser.parse_args().wordnet).items():
        (FOLDER / f"{letter}.txt").write_text("".join(lines), "ascii")


if __name__ == "__main__":
    main()
