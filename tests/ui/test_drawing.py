import random

import pygame
import pytest

from game.ui import theme, widgets
from game.ui.board import Board, Sprite
from game.ui.canvas import Face
from game.ui.geometry import Box
from game.ui.painter import Painter
from game.ui.picture_cache import PictureCache
from game.ui.plates import Finish, Plates
from game.ui.poses import Poses
from game.ui.stamps import Scaled, paint
from game.ui.text import Style
from tests.driver import Driver, showing


def pixels(draw):
    return pygame.image.tobytes(showing(draw).screenshot(), "RGB")


def writing(words):
    return lambda canvas: canvas.text(words, Box(0, 0, 600, 80), Style(40, theme.CREAM))


@pytest.mark.parametrize(("unit", "frames"), [(1, 300), (9, 60)])
def test_repainting_the_changes_gives_the_same_picture_as_painting_it_all(unit, frames):
    Driver()
    dice = random.Random(1)
    sides = [(10 + 10 * n) * unit for n in range(6)]
    swatches = [pygame.Surface((w, w), pygame.SRCALPHA * (n % 2)) for n, w in enumerate(sides)]
    for swatch in swatches:
        swatch.fill([dice.randrange(256) for _ in range(4)])
    window, painter, stamps = pygame.Surface((120 * unit,) * 2), Painter("black"), []
    for _ in range(frames):
        stamps = [stamp for stamp in stamps if dice.random() < 0.9]
        spot = [dice.randrange(-20 * unit, 110 * unit) for _ in "xy"]
        stamps.append((dice.choice(swatches), *spot, dice.choice([255, 255, 90])))
        stamps.insert(dice.randrange(len(stamps)), stamps.pop(dice.randrange(len(stamps))))
        painter.repaint(window, window.get_rect(), stamps)
        whole = pygame.Surface(window.size)
        paint(whole, stamps)
        assert pygame.image.tobytes(window, "RGB") == pygame.image.tobytes(whole, "RGB")


def test_what_is_held_keeps_its_pixels_until_it_is_let_go():
    Driver()
    window, painter = pygame.Surface((100, 40)), Painter("black")
    red, blue = pygame.Surface(window.size), pygame.Surface(window.size)
    red.fill("red")
    blue.fill("blue")
    painter.repaint(window, window.get_rect(), [(red, 0, 0, 255)])
    for wide, painted in ((70, 30), (20, 50), (0, 20)):
        held = [pygame.Rect(0, 0, wide, 40)]
        patches = painter.repaint(window, window.get_rect(), [(blue, 0, 0, 255)], held)
        assert patches == [(wide, 0, painted, 40)]
        row = [window.get_at((x, 20)) for x in range(100)]
        assert row == [pygame.Color("red")] * wide + [pygame.Color("blue")] * (100 - wide)


@pytest.mark.parametrize("opacity", [255, 120])
def test_a_scaled_picture_keeps_what_can_be_seen_through_it(opacity):
    Driver()
    small = pygame.image.frombytes(random.Random(1).randbytes(40 * 30 * 4), (40, 30), "RGBA")
    small, one, other = small.convert_alpha(), pygame.Surface((90, 70)), pygame.Surface((90, 70))
    paint(one, [(Scaled(small, (80, 60)), 5, 5, opacity)])
    paint(other, [(pygame.transform.scale_by(small, 2), 5, 5, opacity)])
    assert pygame.image.tobytes(one, "RGB") == pygame.image.tobytes(other, "RGB")


@pytest.mark.parametrize("turn", [30, 90, 200])
def test_trimming_a_picture_to_turn_it_moves_none_of_its_ink(turn):
    Driver()
    bar = pygame.Surface((120, 60), pygame.SRCALPHA)
    bar.fill("white", (10, 20, 70, 12))
    trimmed, _ = Poses(1).of("bar", bar, turn, (1, 1), rough_will_do=False)
    whole = pygame.transform.rotozoom(bar, -turn, 1)
    one, other = (
        each.get_bounding_rect(128).move(-each.width / 2, -each.height / 2)
        for each in (trimmed, whole)
    )
    assert trimmed.width * trimmed.height < whole.width * whole.height
    assert tuple(one) == pytest.approx(tuple(other), abs=1)


def test_an_enlargement_painted_in_parts_is_the_picture_scaled_whole():
    Driver()
    small = pygame.image.frombytes(random.Random(1).randbytes(400 * 300 * 3), (400, 300), "RGB")
    small, window = small.convert(), pygame.Surface((1000, 600))
    Painter("black").repaint(window, window.get_rect(), [(Scaled(small, (800, 600)), 100, 0, 255)])
    shown, scaled = window.subsurface(100, 0, 800, 600), pygame.transform.scale_by(small, 2)
    assert pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(scaled, "RGB")


@pytest.mark.parametrize(
    "finish", [Finish(None, 28, "#c4351f", 9), Finish(None, 19, "#e8b23a", 6, 12, "#e8b23a")]
)
def test_a_large_frame_in_four_sides_looks_as_it_would_whole(finish):
    Driver()
    plates, size = Plates(PictureCache(10**7), 1), (701, 400)
    whole, parts = plates.whole(finish, size), plates.parts(finish, size)
    one, other = pygame.Surface(whole.size), pygame.Surface(whole.size)
    one.blit(whole)
    other.fblits((part, (x, y)) for part, x, y in parts)
    assert len(parts) == 4
    assert pygame.image.tobytes(one, "RGB") == pygame.image.tobytes(other, "RGB")


@pytest.mark.parametrize("on_a_board", [False, True])
def test_a_large_picture_is_turned_roughly_and_then_smoothed_once_it_rests(on_a_board):
    card = Sprite("card", "marathon/art/cards/back", (600, 840), (900, 500), turn=20)
    driver = showing(lambda canvas: draw(canvas), size=(1920, 1080))
    board = Board(driver.app)
    board.show([card])
    draw = board.draw if on_a_board else lambda canvas: canvas.picture(card.face, card.box, turn=20)
    rough = pygame.image.tobytes(driver.screenshot(), "RGB")
    assert driver.app.canvas.drafts
    for _ in range(6):
        driver.app.update(1 / 60)
        driver.app.paint()
    assert not driver.app.canvas.drafts
    assert pygame.image.tobytes(driver.screenshot(), "RGB") != rough
    driver.app.update(1 / 60)
    assert driver.app.paint() == []


def test_steady_drawing_is_done_again_only_for_other_arguments_or_another_look():
    words, drawn = ["one"], []

    def label(canvas, text):
        drawn.append(text)
        writing(text)(canvas)

    driver = showing(lambda canvas: canvas.steady(label, words[0]))
    for words[0], driver.app.settings.large_text in (
        *[("one", False), ("two", False), ("one", False)],
        *[("one", True)] * 2,
    ):
        driver.app.redraw()
        assert driver.words() == words
    assert drawn == ["one", "two", "one"]


def test_a_face_is_painted_anew_only_when_its_value_or_the_window_changes():
    words, painted = ["one"], []

    class Label(Face, frozen=True):
        words: str

        def paint(self, canvas, box):
            painted.append(self.words)
            writing(self.words)(canvas)

    driver = showing(lambda canvas: canvas.face(Label(words[0]), Box(0, 0, 600, 80)))
    for words[0] in ("one", "one", "two", "two"):
        driver.app.redraw()
        driver.app.paint()
        assert driver.words() == words
    driver.app.resize(pygame.Surface((640, 360)), (640, 360))
    driver.app.paint()
    assert painted == ["one", "two", "two"]


def test_the_cache_keeps_what_a_scene_has_listed():
    cache, made = PictureCache(budget=25_000), []

    def make(key):
        return lambda: made.append(key) or pygame.Surface((100, 100))

    cache.prepare({"a": make("a")})
    for key in "abcda":
        cache.get(key, make(key))
    assert made == list("abcd")


def test_the_cache_keeps_the_board_and_leaves_room_beside_it():
    cache, made = PictureCache(budget=25_000), []
    cache.board = "board"
    for key, side in [("board", 200), ("a", 50), ("b", 50)] * 2:
        cache.get(key, lambda key=key, side=side: made.append(key) or pygame.Surface((side, side)))
    assert made == ["board", "a", "b"]


def test_the_cache_drops_what_was_used_longest_ago():
    cache, made = PictureCache(budget=25_000), []
    for key in "abacab":
        cache.get(key, lambda key=key: made.append(key) or pygame.Surface((100, 100)))
    assert made == list("abcb")


@pytest.mark.parametrize(
    "words", ["\x00", "\u200b", "\ud800", "a\u200b\nb", "\u0301", "\U0010ffff"]
)
def test_text_that_the_font_would_choke_on_is_drawn(words):
    assert pixels(writing(f"x {words}")) != pixels(writing(""))
    assert len(pixels(writing(words))) == 1280 * 720 * 3


def test_other_alphabets_are_drawn_and_a_missing_letter_shows_as_such():
    pictures = [pixels(writing(words)) for words in ("Łoś", "Жук", "中中中", "")]
    assert len(set(pictures)) == 4


def test_text_wraps_and_shrinks_before_it_is_clipped():
    words = "The quick brown fox jumps over the lazy dog"
    (fitted,) = showing(
        lambda c: c.text(words, Box(0, 0, 300, 70), Style(60))
    ).app.canvas.writings()
    assert not fitted.clipped
    assert fitted.box.w <= 300
    assert 22 <= fitted.size < 60
    assert showing(lambda c: c.text(words, Box(0, 0, 90, 30), Style())).text_faults() == [
        f"clipped: {words}"
    ]


def test_the_audit_finds_text_on_text():
    driver = showing(lambda canvas: [writing(words)(canvas) for words in ("one", "two")])
    assert driver.text_faults() == ["overlap: one / two"]


def test_large_text_is_larger():
    usual, large = (showing(writing("Hi"), large_text=on).app.canvas.writings() for on in (0, 1))
    assert large[0].size > usual[0].size * 1.2


def test_seats_differ_in_greyscale():
    def light_parts(seat):
        screen = showing(lambda canvas: widgets.emblem(canvas, seat, (60, 60), 90)).screenshot()
        grey = pygame.transform.grayscale(screen.subsurface(0, 0, 80, 80))
        return {(x, y) for x in range(80) for y in range(80) if grey.get_at((x, y)).r > 180}

    shapes = [light_parts(seat) for seat in range(4)]
    assert all(len(a ^ b) > 80 for n, a in enumerate(shapes) for b in shapes[:n])


def luminance(ink):
    shares = [part / 255 for part in pygame.Color(ink)[:3]]
    r, g, b = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


def test_every_theme_has_readable_contrast():
    from game.shell import catalog

    themes = [theme.DEN, *(catalog.screen_type(game).theme for game in catalog.names())]
    pairs = [(ink, theme.CREAM) for ink in theme.SEAT_INKS]
    for inks in themes:
        pairs += [(inks.dark, inks.paper), (inks.accent, theme.WHITE), (inks.accent, inks.paper)]
    ratios = {(a, b): (luminance(b) + 0.05) / (luminance(a) + 0.05) for a, b in pairs}
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < 4.5} == {}
