"""Every word goes through gettext, and nothing depends on what it comes back as."""

import re
from gettext import NullTranslations

import pytest

from game.alphabok import definitions
from game.alphabok.phrases import shipped_phrases
from game.alphabok.puzzles import every_daily, ladder
from game.engine import language
from game.shell import catalog
from tests.alphabok.screens import LONGEST_PHRASE
from tests.driver import Driver
from tests.puzzles.screens import HOPELESS_PHRASE
from tests.shells import encoded, played
from tests.tours import AREAS, tour
from tools.words.messages import TEMPLATE, collect, template

MARK = "\u2060"
"""Has no width and is not drawn, so marked text lays out as it does in English."""
AS_THEY_STAND = re.compile(
    "|".join(
        [
            *(re.escape(phrase.text) for phrase in shipped_phrases()),
            *{re.escape(puzzle.phrase) for puzzle in (*ladder(), *every_daily())},
            LONGEST_PHRASE,
            HOPELESS_PHRASE,
            r"(Play & Invention|Made possible|The race has been run).*|Science Centre|Rumpus Room",
            r'Ray Gun Duel|\bBo\b|Cleo|"tom-swift"',
            r"Ann|Sparky|Gizmo|Dynamo|Widget|Tom Swift|Boston Marathon|AlphaBok|Too short",
            r"Hopkinton|Ashland|Framingham|Natick|Wellesley|Newton|Brookline|Boston",
            r"My range|torn(.toml)?|w{9}w*(.toml)?|/\S+/(ranges|boards)|Mind the cactus[^\n]*",
            r"\S+\.(txt|json|toml)|No space left on device|αβγ|[A-Z][a-z]{2}(?=\W+\d{4})",
        ]
    )
)
"""Names, titles and AlphaBok's phrases. Its words, like rule numbers, are in capitals."""


def mark(message):
    """Put a mark after each word, but leave the blanks alone."""
    return re.sub(r"\{[^}]*\}|([^\W\d]+)", lambda found: found[0] + MARK * bool(found[1]), message)


def untranslated(words):
    rest = AS_THEY_STAND.sub("", " ".join(words.split()))
    unmarked = re.findall(rf"(?<![^\W\d])[^\W\d]{{2,}}+(?!{MARK})", rest)
    return [word for word in unmarked if not word.isupper()]


class Marking(NullTranslations):
    def __init__(self):
        super().__init__()
        self.asked = set()

    def gettext(self, message):
        self.asked.add(message)
        return mark(message)

    def ngettext(self, one, many, n):
        self.asked.add(one)
        return mark(one if n == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.fixture
def marking(monkeypatch):
    # Meanings are English in every language, like the words that they explain.
    monkeypatch.setattr(definitions, "define", str.upper)
    monkeypatch.setattr(definitions, "clue", str.upper)
    language.use(catalogue := Marking())
    yield catalogue
    language.use(NullTranslations())


class Reader(Driver):
    """Finds its way by the English under the marks."""

    def targets(self):
        return [each._replace(name=each.name.replace(MARK, "")) for each in super().targets()]

    def says(self, fragment):
        return any(fragment.replace(MARK, "") in words.replace(MARK, "") for words in self.words())


@pytest.mark.parametrize("area", AREAS)
def test_every_text_and_every_targets_name_is_in_the_template(area, marking):
    driver, unmarked, unnamed = Reader((640, 360)), set(), set()
    for _ in tour(area, driver):
        targets = driver.app.canvas.targets
        unnamed |= {target.id for target in targets if not target.name}
        names, tips = (each.name for each in targets), (each.tip for each in targets)
        unmarked |= {words for words in (*driver.words(), *names, *tips) if untranslated(words)}
    known = {each.id[0] if each.pluralizable else each.id for each in collect()}
    assert (unnamed, unmarked) == (set(), set())
    assert {message for message in marking.asked - known if untranslated(message)} == set()


def test_the_template_is_up_to_date():
    assert TEMPLATE.read_text("utf-8") == template(), "run python -m tools.words.messages"


def test_no_message_is_a_piece_of_a_sentence():
    messages = (each.id[0] if each.pluralizable else each.id for each in collect())
    assert [message for message in messages if message != message.strip()] == []


@pytest.mark.parametrize("game", catalog.names())
def test_a_save_is_the_same_in_every_language(game):
    def without_identity(match):
        match.id, match.started, match.last_move = "", english.started, english.started
        return encoded(match)

    english = played(game, 20)
    language.use(Marking())
    try:
        assert without_identity(played(game, 20)) == without_identity(english)
    finally:
        language.use(NullTranslations())


def test_a_players_own_text_is_never_a_format(marking):
    assert language.tr("{0} and {x}") == mark("{0} and {x}")
    assert language.tr("{name} wins", name="{0}") == f"{{0}} wins{MARK}"
