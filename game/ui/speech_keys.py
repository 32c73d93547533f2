"""The keys that work speech, for the Controls card and for saying aloud."""

from game.engine.language import marked, tr
from game.engine.listing import ControlsPage
from game.ui.intents import Device
from game.ui.key_names import tr_keys

_HEAR_THE_KEYS = (marked("Say the keys"), "", "{say_keys_key}", "{say_keys_button}")
SPEECH_KEYS = ControlsPage(
    "speech",
    marked("Speech"),
    (
        (
            marked("Screen reader on or off"),
            marked("In Settings or Access"),
            "{speech_key}",
            "{speech_button}",
        ),
        (marked("Say it again"), "", "{say_again_key}", "{say_again_button}"),
        (marked("Say where everyone stands"), "", "{say_standings_key}", "{say_standings_button}"),
        (marked("Say the next place or line"), "", "{walk_on_key}", "{walk_on_button}"),
        (marked("Say the previous place or line"), "", "{walk_back_key}", "{walk_back_button}"),
        (marked("Leap to the next piece"), "", marked("Shift with {walk_on_key}"), ""),
        _HEAR_THE_KEYS,
    ),
)
_EVERYDAY_KEYS = (
    (
        marked("Choose"),
        "",
        marked("{arrows} or {next_key}, then {confirm_key}"),
        marked("{pad} or the stick, then {confirm_button}"),
    ),
    (marked("Pause or go back"), "", "{back_key}", "{back_button}"),
    (marked("Undo"), "", "{undo_key}", "{undo_button}"),
    (marked("Peek at your cards"), "", "{peek_key}", "{peek_button}"),
)


def keys_in_words(device: Device, typing: bool) -> list[str]:
    rows = (*_EVERYDAY_KEYS, *SPEECH_KEYS.rows)
    return [words for row in rows if (words := _in_words(row, device, typing))]


def how_to_hear_the_keys(device: Device, typing: bool) -> str:
    return _in_words(_HEAR_THE_KEYS, device, typing)


def _in_words(row: tuple[str, str, str, str], device: Device, typing: bool) -> str:
    what, _, key, button = row
    how = button if device is Device.GAMEPAD else key
    return how and tr("{what}: {how}", what=tr(what), how=tr_keys(how, typing=typing))
