"""Each game from the shelf to its end, by keyboard, choosing only from what was said."""

import re

import pygame

from tests.speech.by_ear import BlindPlayer


def sit_down(home, game):
    player = BlindPlayer(home)
    assert "Who is playing?" in player.choose(game)
    assert "Chosen" in player.choose("House rules")
    player.choose("More")
    assert "Short game. Ticked" in player.choose("Short game")
    player.press(pygame.K_ESCAPE)
    player.choose("Start")
    return player


def play_out(player, turn):
    """Gives all that was heard."""
    heard = [player.heard]
    while "Place 1: " not in player.heard:
        assert len(heard) < 200 and player.heard, heard[-3:]
        heard.append(turn(player))
    return heard


def test_boston_marathon(home):
    player = sit_down(home, "Boston Marathon")

    def turn(player):
        said = player.lines[-1]
        if " or " in player.heard and (runs := re.match(r"Run \d+ to ", said)):
            # Hear the other card too, and come back to the one that was offered first.
            assert player.press(pygame.K_TAB, pygame.KMOD_SHIFT) != said
            return player.choose(runs[0])
        return player.press(pygame.K_RETURN)

    heard = " ".join(play_out(player, turn))
    assert player.driver.match.over
    assert "Gizmo spins" in heard and "Player 1 chooses to run" in heard
    assert "Laurel Wreath!" in player.heard


def test_tom_swift(home):
    player = sit_down(home, "Tom Swift")

    def turn(player):
        if "roll the dice" in player.heard:
            assert player.lines[-1] == "Roll"
        return player.press(pygame.K_RETURN)

    *during, end = play_out(player, turn)
    assert player.driver.match.over
    assert end.count("wins!") == 1
    assert re.search(r"wins? with \d+ points", end)
    assert any("Gizmo moves the" in heard for heard in during)
    assert not any(re.search(r"total: \d|Plan [A-D]: \d|Score Cards: \d", said) for said in during)


def test_alphabok(home):
    player = BlindPlayer(home)
    player.choose("AlphaBok")
    assert "make a word that starts with" in player.choose("Guided first puzzle")
    for _ in range(20):
        if hinted := re.search(r"Make row (\d+) ([A-Z]+)\.", player.heard):
            row, word = hinted.groups()
            for letter in word[1:]:
                assert player.type(letter.lower()).startswith(letter)
            if "Solved!" in player.heard:
                break
            assert f"Row {row}: {word} is a word." in player.heard
        player.type("1")
        while player.lines[-1] == "Looking…" or player.heard.endswith("Cancel"):
            player.listen()
    assert player.driver.match.over and "Solved!" in player.heard
