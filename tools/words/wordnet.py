"""Reading the database of Debian's `wordnet-base`."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_KEY_PARTS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
# The usage labels for ethnic slurs, disparagement and obscenity.
_COARSE = re.compile(r";u (06718862|06717170|07124340) n")


@dataclass(frozen=True)
class Sense:
    gloss: str
    synonyms: tuple[str, ...]
    coarse: bool


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.senses: dict[tuple[str, str], list[Sense]] = {}
        """By word and part of speech, the commonest first. Names are left out."""
        self.uses: Counter[tuple[str, str]] = Counter()
        """How often each was met in the texts that WordNet's makers tagged."""
        self.irregular: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for part, name in PARTS.items():
            synsets = dict(map(_synset, _lines(folder / f"data.{name}")))
            for word, _, count, *rest in map(str.split, _lines(folder / f"index.{name}")):
                senses = [synsets[offset] for offset in rest[-int(count) :]]
                if plain := [sense for sense in senses if word in sense.synonyms]:
                    self.senses[word, part] = plain
            for form, *bases in map(str.split, _lines(folder / f"{name}.exc")):
                self.irregular[form] += [(base, part) for base in bases if base != form]
        for key, _, count in map(str.split, _lines(folder / "cntlist.rev")):
            word, _, place = key.partition("%")
            self.uses[word, _KEY_PARTS[place[0]]] += int(count)


def _lines(path: Path) -> list[str]:
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith(" ")]


def _synset(line: str) -> tuple[str, Sense]:
    head, _, gloss = line.partition(" | ")
    offset, _, _, count, *rest = head.split()
    words = tuple(word.partition("(")[0] for word in rest[: 2 * int(count, 16) : 2])
    return offset, Sense(gloss.strip(), words, bool(_COARSE.search(head)))
