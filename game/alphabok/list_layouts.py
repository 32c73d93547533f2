"""Finding the entries in a list of words, whether a person typed it or a program wrote it.

Everything here works on many lines at once, since a downloaded list has up to a million.
"""

import re
from dataclasses import dataclass

_ENTRY = r"\w(?:[^\s,;:|/]*[\w\u0300-\u036f])?"
_NUMBER = r"\d[\d.%-]*+(?:[eE][-+]?\d++)?+(?!\w)"
_CELL = r'(?:"[^"\n]*+"|[^,;\t|\n]*+) *+[,;\t|]'

_ASIDES = {
    # What could not be decoded.
    "\ufffd": re.compile(r"(?<![^\s,;])[^\s,;\ufffd]*+\ufffd.*"),
    "#": re.compile(r"(?<!\S)#.*"),
    "//": re.compile(r"(?<!\S)//.*"),
    "===": re.compile(r"^.*+(?=\n[ \t]*+={3,}[ \t]*$)", re.M),
    "---": re.compile(r"^.*+(?=\n[ \t]*+-{3,}[ \t]*$)", re.M),
    ":": re.compile(r"^.*:[ \t\"',;]*+$", re.M),
}
"""Comments and headings, each under a mark without which it need not be looked for."""

_REMARKS = {
    "/": re.compile(r"/\S*+(?:[ \t]++\w\w:\S++)*+"),
    "(": re.compile(r"(?<=\S) \([^()\n]*+\)"),
    "[": re.compile(r"(?<=\w) \[[^\[\]\n]*+\]"),
    " ": re.compile(r"(?<=[^\s,;\d]) ++(?:[-–—=]|an?|the|to|n\.|v\.|adj\.) .*", re.I),
}
_NUMBERING = re.compile(r"\b\d++[.):\]–-]*+(?:(?<!\d)|(?!\w))")
_NEEDS_CARE = re.compile(r"[^a-zA-Z \t\n,;]")
_ENTRIES = re.compile(_ENTRY)

_RECORD_MARK = re.compile(
    r"[\d/\[(]|\b(an?|the|of|to|or|in|with|that|n|v|adj|adv|noun|verb|adjective)\b"
    r"|^\W*(\t|: | [-–—=] )\W*\w+ \w",
    re.I,
)
_WORD_HEADER = re.compile(r"(head)?words?|lemma|term|entry|spelling", re.I)
_OTHER_HEADER = re.compile(
    r"(freq|count|rank|def|meaning|pos|part|score|points|length|id|note|type|tag|level).*", re.I
)
_SAMPLE = 200
_FEWEST_RECORDS = 3


@dataclass(frozen=True)
class Layout:
    first_of_line: re.Pattern[str] | None = None
    """Picks the word out of each line of a table. A plain list has words everywhere."""
    has_header: bool = False

    def entries(self, text: str) -> list[str]:
        """What is offered as a word in text from `without_asides`, as it was typed."""
        if self.first_of_line:
            return self.first_of_line.findall(text)
        text = _without(_REMARKS, text)
        if not _NEEDS_CARE.search(text):
            return text.replace(",", " ").replace(";", " ").split()
        if any(digit in text for digit in "0123456789"):
            text = _NUMBERING.sub(" ", text)
        return _ENTRIES.findall(text)


def without_asides(text: str) -> str:
    """Blank the comments and headings. Every line keeps its number."""
    return _without(_ASIDES, text)


def layout_of(opening: str) -> Layout:
    """Tell a table, with flags, counts or a meaning beside each word, from a plain list."""
    lines = [line for line in opening.split("\n")[:_SAMPLE] if line.strip()]
    names = [cell.strip("\"' ") for cell in re.split("[,;\t|]", lines[0])] if lines else []
    column = next((at for at, name in enumerate(names) if _WORD_HEADER.fullmatch(name)), None)
    if column is not None and any(map(_OTHER_HEADER.fullmatch, names)):
        return Layout(_word_in(column), has_header=True)
    first = _word_in(0)
    rests = [line[word.end(1) :] for line in lines if (word := first.match(line))]
    rests = [rest for rest in rests if _ENTRIES.search(rest)]
    records = sum(bool(_RECORD_MARK.search(rest)) for rest in rests)
    return Layout(first if records >= max(_FEWEST_RECORDS, 0.8 * len(rests)) else None)


def _word_in(column: int) -> re.Pattern[str]:
    """A line without that many cells is a word that was added by itself."""
    cells = f"(?:(?:{_CELL}){{{column}}})?+" if column else ""
    numbering = rf"(?:[^\w\n]++|{_NUMBER}|\d++[.)])*+"
    # Trying plain letters first, and passing over the rest of the line, halves the time.
    word = rf"(?:(?=[a-zA-Z])|{numbering})([a-zA-Z]++(?![^\s,;:|/])|{_ENTRY})"
    return re.compile(rf"^{cells}{word}.*+\n?", re.M)


def _without(patterns: dict[str, re.Pattern[str]], text: str) -> str:
    for mark, pattern in patterns.items():
        if mark in text:
            text = pattern.sub("", text)
    return text
