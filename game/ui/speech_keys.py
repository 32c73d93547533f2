"""The keys that work speech, for the Controls card and for saying aloud."""

from game.engine.language import marked, tr
from game.ui.intents import Device

SPEECH_KEYS = (
    (marked("Turn the screen reader on or off"), "F2", marked("Press the right stick")),
    (marked("Hear it again"), "F3", marked("Right stick up")),
    (marked("Hear where everyone stands"), "F4", marked("Right stick down")),
    (
        marked("Walk the board or the page"),
        marked("Page Down and Page Up; with Shift, in leaps"),
        marked("Right stick right and left"),
    ),
    (marked("Hear the keys"), "F1", marked("Press the left stick")),
)
_OTHER_KEYS = (
    (marked("Choose"), marked("Arrows or Tab, then Enter"), marked("Pad or stick, then A")),
    (marked("Pause or go back"), marked("Esc"), marked("Start or B")),
    (marked("Peek at your cards"), marked("Hold P"), marked("Hold Y")),
)


def keys_in_words(device: Device) -> list[str]:
    return [
        tr("{what}: {how}", what=tr(what), how=tr(button if device is Device.GAMEPAD else key))
        for what, key, button in (*_OTHER_KEYS, *SPEECH_KEYS)
    ]
