import pytest

from game.engine.errors import BadInput
from game.shell.kiosk.config import KioskConfig, load_config


def config_from(tmp_path, text):
    (path := tmp_path / "kiosk.toml").write_text(text, encoding="utf-8")
    return load_config(path)


@pytest.mark.parametrize(
    "text",
    [
        'games = ["tom-swift", "marathon"]\nidle_seconds = 90\nvolume = 50\npin = "1234"',
        '\ufeff# Ours\r\n[Kiosk]\r\nGames = "Tom Swift; Boston Marathon"\r\nIdle-Seconds = "90"\r\n'
        "VOLUME = 0.5\r\n\r\nPIN = 1234\r\n",
    ],
)
def test_a_config_as_people_write_it(tmp_path, text):
    assert config_from(tmp_path, text) == KioskConfig(("tom-swift", "marathon"), 90, 50, "1234")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('games = ["chess"]', "`games`.*chess"),
        ("games = []", "`games`"),
        ("idle_seconds = 0", "idle_seconds"),
        ("idle_seconds = nan", "idle_seconds"),
        ('volume = "loud"', "volume"),
        ("volume = 101", "volume"),
        ('pin = "12"', "`pin`"),
        ("pin = 0123", "pin"),
        ("volum = 3", "volum"),
        ("pin = 1234\nPIN = 4321", "`pin` is given twice"),
        ("x = " + "[" * 5000, "nested too deeply"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_config_names_the_key(tmp_path, text, cause):
    with pytest.raises(BadInput, match=f"kiosk.toml.*{cause}"):
        config_from(tmp_path, text)
