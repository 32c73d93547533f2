"""How the lists fare against the probes: python -m tools.words.measure"""

from game.alphabok.definitions import define
from game.alphabok.words import Tier, judge, listed
from tools.words.word_files import HERE, entries_in


def probe(name: str) -> list[str]:
    return entries_in(HERE / "probes" / f"{name}.txt")


def gone_wrong(name: str) -> list[str]:
    return [word for word in probe(name) if (judge(word) == "word") != (name == "expected")]


def main() -> None:
    for name, fate in ("expected", "refused"), ("refused", "accepted"):
        wrong, total = gone_wrong(name), len(probe(name))
        print(f"{name}: {len(wrong)} of {total} {fate} ({len(wrong) / total:.1%})", *wrong)
    for tier in Tier:
        words = listed(tier)
        defined = sum(define(word) is not None for word in words)
        print(f"{tier.name.lower():10} {len(words):6} words, {defined / len(words):6.1%} defined")


if __name__ == "__main__":
    main()
