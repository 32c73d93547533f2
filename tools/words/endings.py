"""English's regular endings."""

import re

_ANY = "s es ed ing ings er ers est y ies ier iest ily iness ish ly ness ery ism ist ists"
_ONE_SHORT_SYLLABLE = re.compile("[^aeiou]+[aeiou][^aeiouwxy]")


def possible_forms(stem: str, endings: str = _ANY) -> set[str]:
    """The stem with each ending, joined in every way, whether or not English has the result."""
    before_a_vowel = {stem, stem + stem[-1], re.sub("e$", "", stem), re.sub("y$", "i", stem)}
    return {stem} | {
        base + ending
        for ending in endings.split()
        for base in (before_a_vowel if ending[0] in "eiy" else {stem})
    }


def with_s(word: str) -> str:
    if re.search("(s|x|z|ch|sh)$", word):
        return word + "es"
    return re.sub("(?<=[^aeiou])y$", "ie", word) + "s"


def with_ending(word: str, ending: str) -> str:
    """Join -ed, -ing, -er or -est. A last consonant that doubles must come doubled."""
    if ending == "ing":
        return re.sub("(?<![eoy])e$", "", word) + ending
    return re.sub("(?<=[^aeiou])y$", "i", word).removesuffix("e") + ending


def family(entry: str) -> set[str]:
    """The word itself or, if it ends in +, also its likely forms in -s, -ed and -ing."""
    word = entry.removesuffix("+")
    if word == entry:
        return {word}
    stems = {word}
    if re.search("[^aeiou][aeiou][^aeiouwxy]$", word):
        # One syllable always doubles; a longer word may.
        stems = {word + word[-1]} | (stems if re.search("[aeiou].*[aeiou]", word) else set())
    return {word, with_s(word)} | {with_ending(s, end) for s in stems for end in ("ed", "ing")}


def stems_of(word: str) -> list[tuple[str, str]]:
    """Whatever this could be a regular form of, with the part of speech that it would be."""
    stems = []
    if word.endswith("s"):
        guesses = (word[:-1], word[:-2], word[:-3] + "y")
        bases = [base for base in guesses if word in (with_s(base), re.sub("o$", "oes", base))]
        stems += [(base, part) for base in bases for part in "nv"]
    if word.endswith("men"):
        stems.append((word[:-3] + "man", "n"))
    for ending, part in ("ed", "v"), ("ing", "v"), ("er", "a"), ("est", "a"):
        if (stem := word.removesuffix(ending)) != word and len(stem) > 1:
            guesses = (stem, stem + "e", stem[:-1] + "y")
            bases = [base for base in guesses if with_ending(base, ending) == word]
            bases = [base for base in bases if not _ONE_SHORT_SYLLABLE.fullmatch(base)]
            doubled = [stem[:-1]] if stem[-1] == stem[-2] and not stem.endswith("ss") else []
            stems += [(base, part) for base in bases + doubled]
    return stems
