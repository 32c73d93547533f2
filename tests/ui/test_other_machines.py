"""The habits of other desktops, keyboards and pads."""

from pathlib import Path
from unittest import mock

import pygame
import pytest

from game.engine.files import write_atomically
from game.engine.settings import Settings
from game.shell.demo import Demo
from game.shell.rulebook import RulebookScene
from game.ui.input import Input
from game.ui.intents import Action, Key, Typed
from game.ui.text_entry import TextEntry
from game.ui.window import Window, WindowOptions
from tests.driver import Driver
from tests.shells import open_home


@pytest.fixture
def driver(home):
    driver = Driver((640, 360), "keyboard")
    open_home(driver, home)
    return driver


def meant(input, kind=pygame.KEYDOWN, **fields):
    intents = input.translate(pygame.Event(kind, **{"mod": 0} | fields))
    return [each.action if isinstance(each, Key) else each for each in intents]


@pytest.fixture
def input(driver):
    return Input(lambda at: at, Settings())


def test_a_file_that_a_scanner_holds_for_a_moment_is_still_replaced(tmp_path, monkeypatch):
    replace, refusals = Path.replace, [PermissionError(13, "in use")] * 2

    def held(draft, path):
        if refusals:
            raise refusals.pop()
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", held)
    write_atomically(tmp_path / "save.json", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


def test_a_trackpads_swipe_turns_one_page_and_a_wheels_notches_one_each(driver):
    driver.app.push(RulebookScene(driver.app, "marathon"))
    for gap, events, page in [(1 / 60, 10, "2 of"), (0.2, 3, "5 of")]:
        for _ in range(events):
            driver.wait(gap, step=gap)
            driver.send(pygame.MOUSEWHEEL, y=-1)
        assert any(words.startswith(page) for words in driver.words())


@pytest.mark.parametrize(
    ("key", "scancode", "mod", "action"),
    [
        (ord("з"), pygame.KSCAN_P, 0, Action.PEEK),
        (ord("ш"), pygame.KSCAN_I, 0, Action.INSPECT),
        (ord("я"), pygame.KSCAN_Z, pygame.KMOD_LCTRL, Action.UNDO),
        (ord("н"), pygame.KSCAN_Y, pygame.KMOD_LCTRL, Action.REDO),
        # A German keyboard has its Z where others have their Y.
        (pygame.K_z, pygame.KSCAN_Y, pygame.KMOD_LCTRL, Action.UNDO),
        (pygame.K_KP_4, pygame.KSCAN_KP_4, 0, Action.LEFT),
        (pygame.K_RETURN, pygame.KSCAN_RETURN, pygame.KMOD_LALT, Action.FULLSCREEN),
        (pygame.K_f, pygame.KSCAN_F, pygame.KMOD_LCTRL | pygame.KMOD_LGUI, Action.FULLSCREEN),
    ],
)
def test_keys_of_other_layouts_and_desktops(input, key, scancode, mod, action):
    assert meant(input, key=key, scancode=scancode, mod=mod) == [action]


def test_the_keypad_types_its_digits_with_num_lock_on(input):
    input.typing = True
    assert meant(input, key=pygame.K_KP_4, mod=pygame.KMOD_NUM) == [Action.OTHER]


def test_resting_pads_neither_steer_nor_take_over(input):
    def move(pad, axis, value):
        meant(input, pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=value)

    move(0, pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 32767)
    for pad in (0, 1):
        move(pad, pygame.CONTROLLER_AXIS_LEFTX, 8000)
    move(1, pygame.CONTROLLER_AXIS_TRIGGERLEFT, 6000)
    assert (input.trigger, input.stick) == (1, (0, 0))


def test_a_pad_with_no_mapping_works_and_a_mapped_one_is_not_heard_twice(input):
    encoder = mock.Mock(get_numbuttons=lambda: 12, get_instance_id=lambda: 7)
    with (
        mock.patch("pygame._sdl2.controller.is_controller", lambda index: index == 0),
        mock.patch("pygame.Joystick", lambda index: encoder),
    ):
        for index in (0, 1):
            meant(input, pygame.JOYDEVICEADDED, device_index=index)
    assert meant(input, pygame.JOYBUTTONDOWN, instance_id=3, button=0) == []
    assert meant(input, pygame.JOYBUTTONDOWN, instance_id=7, button=0) == [Action.CONFIRM]
    assert meant(input, pygame.JOYHATMOTION, instance_id=7, value=(0, 1)) == [Action.UP]
    assert meant(input, pygame.JOYAXISMOTION, instance_id=7, axis=0, value=-1) == [Action.LEFT]


def test_a_text_box_has_a_caret_and_takes_a_paste(driver, monkeypatch):
    monkeypatch.setattr("game.ui.clipboard.paste", lambda: "Lee\r\n{x} and far more than fits")
    accepted = []
    driver.app.push(TextEntry(driver.app, "Name", accepted.append, text="Anna", limit=12))
    for key in (pygame.K_LEFT, pygame.K_BACKSPACE, pygame.K_HOME, pygame.K_DELETE):
        driver.key(key)
    driver.type("I")
    driver.key(pygame.K_END)
    driver.key(pygame.K_v, pygame.KMOD_LCTRL)
    driver.key(pygame.K_RETURN)
    assert accepted == ["InaLee {x} a"]


def test_a_touch_places_the_caret(driver):
    driver.device, accepted = "touch", []
    driver.app.push(TextEntry(driver.app, "Name", accepted.append, text="HHHH", limit=12))
    driver.choose("line")
    driver.scene.handle(Typed("-"))
    driver.choose("done")
    assert accepted == ["HH-HH"]


def test_the_screen_may_blank_and_the_input_method_rests_unless_they_are_wanted(driver, home):
    window = Window(WindowOptions((640, 360), mute=True), Settings())
    app, typing = window.app, []
    driver.app = app
    with (
        mock.patch("pygame.key.start_text_input", lambda: typing.append(True)),
        mock.patch("pygame.key.stop_text_input", lambda: typing.append(False)),
    ):
        open_home(driver, home)
        for scene, blanks, types in [
            (None, True, False),
            (lambda: TextEntry(app, "Name", print, limit=9), True, True),
            (lambda: Demo(app, ["marathon"], 1, print), False, False),
        ]:
            if scene:
                app.push(scene())
            window.whole_frame(0)
            assert (pygame.display.get_allow_screensaver(), typing[-1]) == (blanks, types)
    window._close()
