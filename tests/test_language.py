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
from tests.pseudo_language import BLANK, MARK, PseudoLanguage, lengthen
from tests.puzzles.screens import HOPELESS_PHRASE
from tests.shells import encoded, played
from tests.tours import AREAS, tour
from tools.words.messages import TEMPLATE, collect, template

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
            *(
                lengthen(name).replace(MARK, "").removesuffix(" {n}")
                for name in ("My range", "My range {n}")
            ),
            "English|Español|Français|Deutsch",
            r"torn(.toml)?|w{9}w*(.toml)?|Mind the cactus[^\n]*",
            r"(/|[A-Z]:\\)\S+[/\\](ranges|boards)",
            r"\S+\.(txt|json|toml)|No space left on device|αβγ|[A-Z][a-z]{2}(?=\W+\d{4})",
        ]
    )
)
"""Names, titles and AlphaBok's phrases. Its words, like rule numbers, are in capitals."""


def untranslated(words):
    rest = AS_THEY_STAND.sub("", " ".join(words.split()))
    unmarked = re.findall(rf"(?<![^\W\d])[^\W\d]{{2,}}+(?!{MARK})", rest)
    return [word for word in unmarked if not word.isupper()]


@pytest.fixture
def pseudo(monkeypatch):
    # Meanings are English in every language, like the words that they explain.
    monkeypatch.setattr(definitions, "define", str.upper)
    monkeypatch.setattr(definitions, "clue", str.upper)
    language.use(catalogue := PseudoLanguage())
    yield catalogue
    language.use(NullTranslations())


@pytest.mark.parametrize("area", AREAS)
def test_every_text_is_translated_and_has_room_to_be_longer(area, pseudo):
    driver, unmarked, unnamed, faults = Driver((1280, 720)), set(), set(), []
    for stop in tour(area, driver):
        faults += [(stop, fault) for fault in (*driver.text_faults(), *driver.broken_words())]
        targets = driver.app.canvas.targets
        unnamed |= {target.id for target in targets if not target.name}
        names, tips = (each.name for each in targets), (each.tip for each in targets)
        said = (*driver.words(), *names, *tips)
        unmarked |= set(filter(untranslated, said))
        faults += [(stop, f"unfilled: {words}") for words in said if re.search(BLANK, words)]
    known = {each.id[0] if each.pluralizable else each.id for each in collect()}
    assert (unnamed, unmarked, faults) == (set(), set(), [])
    strays = pseudo.asked - known
    assert {message for message in strays if untranslated(re.sub(BLANK, "", message))} == set()


def test_the_pseudo_language_is_two_fifths_longer_and_keeps_its_blanks():
    blanks = re.compile(BLANK)
    for each in collect():
        message = each.id[0] if each.pluralizable else each.id
        longer = lengthen(message).replace(MARK, "")
        assert blanks.findall(longer) == blanks.findall(message)
        words = blanks.sub("", message)
        if any(map(str.isalpha, words)) and "MMM" not in words:
            assert len(blanks.sub("", longer)) >= 1.4 * len(words) - 1e-9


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
    language.use(PseudoLanguage())
    try:
        assert without_identity(played(game, 20)) == without_identity(english)
    finally:
        language.use(NullTranslations())


def test_a_players_own_text_is_never_a_format(pseudo):
    assert language.tr("{0} and {x}") == lengthen("{0} and {x}")
    assert language.tr("{name} wins", name="{0}") == f"{{0}} wîñswî{MARK}"
