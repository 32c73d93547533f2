"""The letters, spaces and long words of Spanish, French and German."""

import pygame
import pytest
from fontTools.ttLib import TTFont

from game.engine.files import ASSETS
from game.ui.text import Style, fit, render

FONTS = sorted(path.stem for path in (ASSETS / "fonts").glob("*.ttf"))
LETTERS = "áéíóúñ¿¡àâçèêëîïôûùÿœæäöüß«»„“”‚‘’"


def set_in(words, width, **style):
    pygame.font.init()
    return fit(words, width, 200, Style(22, **style), 1, False)[0]


@pytest.mark.parametrize("font", FONTS)
def test_every_font_has_their_letters(font):
    glyphs = TTFont(ASSETS / "fonts" / f"{font}.ttf").getBestCmap()
    assert [letter for letter in LETTERS + LETTERS.upper() if ord(letter) not in glyphs] == []


@pytest.mark.parametrize("space", ["\u00a0", "\u202f"])
@pytest.mark.parametrize("font", FONTS)
def test_a_no_break_space_is_blank_and_holds_its_words_together(font, space):
    gap = set_in(space, 100, font=font)
    assert gap.w > 0 and not pygame.mask.from_surface(render(gap, Style(22, font=font))).count()
    width = set_in("Tu joues", 500, font=font).w + 2
    assert set_in(f"Tu joues{space}?", width, font=font).lines == ("Tu", f"joues{space}?")


def test_a_long_word_parts_at_a_hyphen_or_a_soft_one():
    assert set_in("Tom-Swift-Karten", 120).lines == ("Tom-Swift-", "Karten")
    assert set_in("Strahlen\xadkanone", 120).lines == ("Strahlen-", "kanone")
    assert set_in("Strahlen\xadkanone", 300).lines == ("Strahlenkanone",)


def test_a_word_that_has_to_be_broken_elsewhere_is_reported():
    assert set_in("Die Strahlenkanone", 120).broken == ("Strahlenkanone",)
    assert set_in("Die Strahlen\xadkanone", 120).broken == ()
