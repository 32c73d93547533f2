"""A language that is English with accents, 40% longer."""

import re
from gettext import NullTranslations

MARK = "\u2060"
"""Follows each word that has been translated. It has no width and is not drawn."""
GROWTH = 0.4
BLANK = r"\{[^}]*\}"
_ACCENTS = str.maketrans("aeiouncAEOU", "áèîöüñçÄÉÔÚ")
_DATE_PATTERN = re.compile(r"\b(MMM+|HH)\b")


def lengthen(message):
    """Long words grow most, by repeating their own letters. Blanks are left alone."""
    if _DATE_PATTERN.search(message):
        return message
    text = re.sub(BLANK, "", message)
    letters, seen, added = len(re.findall(r"[^\W\d]", text)), 0, 0

    def grow(found):
        nonlocal seen, added
        word = found[1]
        if not word:
            return found[0]
        seen += len(word)
        more = -int(-GROWTH * len(text) * seen // letters) - added
        added += more
        tail = (word * more)[:more]
        return (word + (tail if word.isupper() else tail.lower())).translate(_ACCENTS) + MARK

    return re.sub(rf"{BLANK}|([^\W\d]+)", grow, message)


class PseudoLanguage(NullTranslations):
    def __init__(self):
        super().__init__()
        self.asked = set()

    def gettext(self, message):
        self.asked.add(message)
        return lengthen(message)

    def ngettext(self, one, many, n):
        self.asked.add(one)
        return lengthen(one if n == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)
