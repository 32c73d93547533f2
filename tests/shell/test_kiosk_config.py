import re
import struct
import tomllib
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from game.engine.errors import BadInput
from game.shell.kiosk.config import Access, KioskConfig, load_config
from game.shell.kiosk.config_example import example
from game.shell.kiosk.config_lines import statements
from game.shell.kiosk.config_reader import BadConfig
from game.shell.kiosk.logo import load_logo

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20">{}</svg>'


@pytest.fixture
def config(tmp_path):
    def read(text, encoding="utf-8"):
        (path := tmp_path / "kiosk.toml").write_bytes(text.encode(encoding))
        return load_config(path)

    (tmp_path / "new").mkdir()
    Image.new("RGB", (40, 20), "red").save(tmp_path / "new" / "logo.png")
    return read


@pytest.mark.parametrize(
    "text",
    [
        'games = ["tom-swift", "marathon"]\nidle_seconds = 90\nvolume = 50\npin = "1234"',
        '\ufeff# Ours\r\n[Kiosk]\r\nGames = "Tom Swift; Boston Marathon"\r\nIdle-Seconds = "90"\r\n'
        "VOLUME = 0.5\r\n\r\nPIN = 1234\r\n",
        'kiosk = {games = [\n"tom-swift", # ]\n"Arcade", "marathon"], "idle seconds" = 90}\n'
        'volume = "50%"\npin = " 1234"',
    ],
)
def test_a_config_as_people_write_it(config, text):
    assert config(text) == KioskConfig(("tom-swift", "marathon"), 90, 50, "1234")


def test_every_key_reaches_the_kiosk(config, tmp_path):
    assert config(
        'games = ["arcade"]\nminutes = 1.5\ntitle = "Musée #1"\nlogo = \'new\\logo.png\'\n'
        'credit = "Us"\nsilent_attract = true\nmusic = 30\nscreen_position = "Low"\n'
        '[placards]\n"Boston Marathon" = """\nTwo\n[lines] = \'\'\'\n"""\narcade = "Zap"\n'
        '[Access]\nlow-reach = "yes"\npace = "brisk"'
    ) == KioskConfig(
        games=(),
        minutes=1.5,
        title="Musée #1",
        logo=tmp_path / "new" / "logo.png",
        credit="Us",
        silent_attract=True,
        music=30,
        screen_position=0,
        placards={"marathon": "Two [lines] = '''", "arcade": "Zap"},
        access=Access(low_reach=True, pace=1.5),
    )


def test_the_example_changes_nothing_and_shows_every_key(config):
    assert config(example(), "ascii") == KioskConfig()
    switched_on = re.sub(r"(?m)^# (?=[\w-]+ = )", "", example()).replace("logo.png", "new/logo.png")
    assert config(switched_on).pin == "4812"
    table = tomllib.loads(switched_on)
    assert table.keys() == set(KioskConfig.__struct_fields__)
    assert table["access"].keys() == set(Access.__struct_fields__)


@pytest.mark.parametrize(
    ("slip", "why", "mended"),
    [
        ("title = “Our Museum”", "curly", 'title = "Our Museum"'),
        ("games = [‘marathon’, ‘alphabok’]", "curly", 'games = ["marathon", "alphabok"]'),
        ("games = [marathon, alphabok,]", "list", 'games = ["marathon", "alphabok"]'),
        ('games = ["marathon"\n  "alphabok"', "list", 'games = ["marathon", "alphabok"]'),
        ("pin = 0412 # ours", "quotes", 'pin = "0412"'),
        ("volume = 60%", "leave out", "volume = 60"),
        ("minutes = 2,5 minutes", "leave out", "minutes = 2.5"),
        ("title = Yes", "quotes", 'title = "Yes"'),
        ("title = \"Bob's", "begin and end", 'title = "Bob\'s"'),
        ('title = "The "Fun" Room"', "inside quotes", r'title = "The \"Fun\" Room"'),
        ("silent_attract = Yes", "true or false", "silent_attract = true"),
        ('logo = ".\\new\\logo.png"', "backslash", 'logo = "./new/logo.png"'),
        ("idle seconds = 30", "name", "idle_seconds = 30"),
        ("volume: 30", "colon", "volume = 30"),
        ("volume =\u00a030", "space", "volume = 30"),
        ("hours = 10am-5pm", "quotes", 'hours = "10am-5pm"'),
        ("[access", "heading", "[access]"),
    ],
)
def test_a_slip_is_answered_with_a_line_that_works(config, slip, why, mended):
    with pytest.raises(BadConfig, match=f"kiosk.toml, line 3: .*{why}") as caught:
        config(f"# Ours\r\n\r\n{slip}\r\n")
    assert str(caught.value).endswith(f"Write: {mended}")
    config(mended)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('games = ["chess"]', "`games`.*chess"),
        ('games = ["duel"]', "`games`.*duel"),
        ("games = []", "`games` is empty"),
        ("idle_seconds = 0", "idle_seconds"),
        ("idle_seconds = nan", "idle_seconds"),
        ("idle_seconds = 2 minutes", "number of seconds"),
        ("minutes = 31", "from 1 to 30"),
        ("volume = loud", "`volume` must be a number"),
        ("volume = 101", "volume"),
        ("volume = {}", "volume"),
        ('pin = "12"', "`pin`"),
        ("volum = 3", "Did you mean `volume`"),
        ("pin = 1234\nPIN = 4321", "`pin` is given twice, first on line 1"),
        ("pin = 1234\npin = 4321", "`pin` is given twice"),
        ('[placards]\ntom-swift = "a"\n"Tom Swift" = "b"', "given twice"),
        ("large_text = true", r"belongs under the heading \[access]"),
        ('mon-wed = "closed"', r"belongs under the heading \[hours]"),
        ("[access]\nvolume = 3", "belongs at the top"),
        ('[access]\npace = "fast"', '"brisk"'),
        ("[acess]", r"Did you mean \[access]"),
        ("access = true", "is a heading"),
        ("Our settings", "must begin with #"),
        (f'title = "{"x" * 61}"', "61 characters"),
        ('title = "a\\bc"', "cannot be shown"),
        ('credit = """Thanks\nvolume = 3', "never closed"),
        ('logo = "pictures\\new.png"', "backslash"),
        ('logo = "C:\\Users\\me.png"', "backslash.*not there"),
        ('logo = "logo.gif"', "ends in .png"),
        ('hours = "10-5"', "am or pm"),
        ('hours = "1-5pm"', "am or pm"),
        ('hours = "10:00-25:00"', "not a time"),
        ('hours = "10:00"', "an opening and a closing"),
        ('hours = "10:00-10:00"', "am or pm"),
        ('hours = "13:00-13:00"', "same time"),
        ('[hours]\nclosed_dates = "01/02/2030"', "year first"),
        ('[hours]\nclosed_dates = "2030-02-01 to 2030-01-01"', "forwards"),
        ('[hours]\nmon = "closed"\nMonday = "closed"', "given twice"),
        ("x = " + "[" * 5000, "no setting `x`"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_names_its_line_and_its_cause(config, text, cause):
    line = 1 if "never" in cause else text.count("\n") + 1
    with pytest.raises(BadConfig, match=f"kiosk.toml, line {line}: .*{cause}"):
        config(text)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_another_encoding_is_named(config, encoding):
    with pytest.raises(BadInput, match="UTF-8"):
        config('title = "Musée"', encoding)


@given(st.lists(st.text("ab\"'\\#[]=\n ", max_size=8), max_size=4))
def test_statements_split_sound_toml_where_toml_does(texts):
    forms = ('"{}"', "'{}'", '"""{}"""', "'''{}'''", '[\n"{}", # [\n]', "1 # {}")
    for form in forms:
        source = "\n".join(f"k{n} = {form.format(text)}" for n, text in enumerate(texts))
        try:
            whole = tomllib.loads(source)
        except tomllib.TOMLDecodeError:
            continue
        parts = [each.readings()[0].table for each in statements(source)]
        assert {key: value for part in parts for key, value in part.items()} == whole


@pytest.mark.parametrize(
    ("hours", "opens", "shut"),
    [
        ("", ["04 00:00", "10 23:59"], []),
        ('every_day = "10:00-17:00"', ["04 10:00", "10 16:59"], ["04 09:59", "04 17:00"]),
        ('daily = "9.30 a.m. – noon and 1pm to 5PM"', ["05 09:30", "05 13:00"], ["05 12:00"]),
        ('mon-fri = "9-17"\nwed = "closed"', ["04 09:00", "08 16:00"], ["06 12:00", "09 12:00"]),
        ('sat-mon = ["8pm-2am"]', ["04 01:59", "05 01:00", "09 20:00"], ["05 02:00", "09 01:00"]),
        ('"mon, wed" = "6pm-midnight"', ["04 23:59", "06 18:00"], ["05 00:00", "05 19:00"]),
        ('monday = "closed"', ["05 03:00"], ["04 12:00"]),
        (
            'daily = "20:00-02:00"\nclosed_dates = [2030-03-05]',
            ["05 01:00"],
            ["05 21:00", "06 01:00"],
        ),
        (
            'closed_dates = "24 Dec to March 5th; 2030-03-09"',
            ["06 00:00"],
            ["05 12:00", "09 12:00"],
        ),
    ],
)
def test_opening_hours(config, hours, opens, shut):
    """4 March 2030 is a Monday."""
    is_open = config(f"[hours]\n{hours}").hours.is_open
    assert [t for t in opens + shut if is_open(datetime.fromisoformat(f"2030-03-{t}"))] == opens


@pytest.mark.parametrize(
    ("name", "mode"), [("a.png", "P"), ("a.png", "RGBA"), ("a.JPG", "L"), ("a.jpeg", "CMYK")]
)
def test_a_logo_loads_with_no_window(config, tmp_path, name, mode):
    Image.new("RGB", (40, 20), "white").convert(mode).save(tmp_path / name)
    logo = load_logo(config(f'logo = "{name}"').logo, (100, 100))
    assert logo.size == (100, 50)
    assert min(logo.get_at((50, 25))) > 245


def test_an_svg_logo_keeps_its_shape(config, tmp_path):
    (tmp_path / "a.svg").write_text(SVG.format('<rect width="40" height="20"/>'))
    assert load_logo(config('logo = "a.svg"').logo, (100, 100)).size == (100, 50)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.png", b"<html>", "not really"),
        ("a.jpg", b"\xff\xd8\xff\xe0\0\0", "damaged"),
        ("a.svg", b"hello", "damaged"),
        ("a.svg", SVG.format("<text>Museum</text>").encode(), "outlines"),
        ("a.png", b"\x89PNG".ljust(16) + struct.pack(">II", 9, 30_000), "4096 pixels"),
        ("a.jpg", b"\xff\xd8\xff\xc2" + struct.pack(">HBHH", 17, 8, 5000, 9), "4096 pixels"),
    ],
)
def test_a_logo_that_would_not_show_is_refused(config, tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(BadConfig, match=cause):
        config(f'logo = "{name}"')
