"""Words are written by the screens, so that they can be translated."""

from pathlib import Path

import pytest

from game.alphabok.phrases import shipped_phrases
from game.engine.files import ASSETS
from game.shell import catalog
from tools.art import lettering


@pytest.mark.parametrize("words", ["PICK YOUR RUNNER", "TV", "E.R.G.", "100 points"])
def test_the_builders_cannot_letter_a_word(words):
    with pytest.raises(ValueError, match="draw it as text"):
        lettering.outline(words, lettering.JOST, 30)


def test_what_they_may_letter_is_a_title_or_an_english_phrase():
    titles = [catalog.listing(game).about.title.upper() for game in (*catalog.names(), "duel")]
    kept = "\n".join(["Rumpus Room", *titles, *(phrase.text for phrase in shipped_phrases())])
    assert [words for words in lettering.IN_EVERY_LANGUAGE if words not in kept] == []


def test_there_is_no_other_way_into_the_art():
    builders = Path(lettering.__file__).parent.rglob("*.py")
    with_fonts = [each.name for each in builders if "fontTools" in each.read_text("utf-8")]
    assert with_fonts == ["lettering.py"]
    assert [each for each in ASSETS.rglob("*.svg") if b"<text" in each.read_bytes()] == []
