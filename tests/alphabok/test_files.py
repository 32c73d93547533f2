from random import Random

import pytest

from game.alphabok import words
from game.alphabok.credit import HINTS
from game.alphabok.edition import GAME
from game.alphabok.moves import Edit, Pin
from game.alphabok.own_files import count_word, own_words
from game.alphabok.own_phrases import own_phrases
from game.alphabok.records import Best, best_results
from game.alphabok.tiles import ALPHABET
from game.engine import saves
from game.engine.errors import BadSave
from tests.alphabok.puzzles import KEYS, PHRASE, WIN, puzzle
from tests.shells import encoded

WITH_OWN_WORD = (*WIN[:22], "trombnoes")


def saved(match, folder, name="save.json"):
    path = folder / name
    path.write_bytes(encoded(match))
    return path


def read(folder):
    own = own_words(folder)
    return list(own), list(own.problems)


def reopened(path):
    return saves.load(path, lambda _: GAME)


@pytest.mark.parametrize(
    "text",
    [
        "blorf\nsnarfle\nzorb",
        "\ufeffBLORF\r\n\r\n  Snarfle  \r\nzörb\r\nzorb\r\ntea\r\n",
        "blorf, snarfle;\tzorb,,",
        '"word"\n"blorf",\n“snarfle”\n\'zorb\'',
        "Grandma Yoyo's list:\n# a qqq comment\n1. blorf\n2) snarfle # from Qbert\n- zorb (a blub)",
        "Zzyzx family\n=====\n1,blorf\n2,snarfle\n3,zorb - a big blub",
    ],
)
def test_words_are_read_as_people_type_them(tmp_path, text):
    (tmp_path / "words.txt").write_text(text, "utf-8")
    assert read(tmp_path) == (["blorf", "snarfle", "zorb"], [])


@pytest.mark.parametrize("between", ["\r\n", ", ", "/SM\n"])
def test_a_list_that_takes_many_steps_is_read_whole(tmp_path, between):
    random, known = Random(0), words.listed(words.Tier.COMMON)
    made_up = ["".join(random.choices(ALPHABET, k=random.randint(2, 12))) for _ in range(9000)]
    text = between.join([*made_up, *known, *made_up, "q"])
    (tmp_path / "words.txt").write_bytes(text.encode())
    found, problems = read(tmp_path)
    assert found == sorted({word for word in made_up if words.tier_of(word) is None})
    last_line = text.count("\n") + 1
    assert problems == [f"words.txt, line {last_line}: “q” does not fit a row of 2 to 12 letters"]


def test_unusable_words_are_reported_by_line_and_the_rest_are_kept(tmp_path):
    (tmp_path / "words.txt").write_text("zorb\nyo-yo, blorf\n\nq\n", "utf-8")
    assert read(tmp_path) == (
        ["blorf", "zorb"],
        [
            "words.txt, line 2: “yo-yo” is not a plain word of letters only",
            "words.txt, line 4: “q” does not fit a row of 2 to 12 letters",
        ],
    )


@pytest.mark.parametrize(
    "text",
    [
        f"{PHRASE}\nMany hands, make light work",
        f'My phrases\n\n1. "{PHRASE}"\n2) “Many hands, make light work”\n{PHRASE.upper()}!',
        f"# for Sunday\n{PHRASE}; Many hands, make light work",
        f'Phrase,\n{PHRASE},\n"Many hands, make light work",\n,',
    ],
)
def test_phrases_are_read_as_people_type_them(tmp_path, text):
    (tmp_path / "phrases.txt").write_text(text, "utf-8")
    found, problems = own_phrases(tmp_path)
    assert ([phrase.text for phrase in found], problems) == (
        [PHRASE, "Many hands, make light work"],
        [],
    )


def test_an_unusable_phrase_is_reported_by_line(tmp_path):
    (tmp_path / "phrases.txt").write_text(f"Too short\n{PHRASE}", "utf-8")
    found, (problem,) = own_phrases(tmp_path)
    assert [phrase.keys for phrase in found] == [KEYS]
    assert problem.startswith("phrases.txt, line 1: the phrase is too short")


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"a" * 10_000_001, "limit of 10 MB"), (b"z\xf6rb", "not UTF-8")],
    ids=["large", "latin-1"],
)
def test_an_unreadable_file_is_named_and_play_goes_on(tmp_path, data, cause):
    (tmp_path / "words.txt").write_bytes(data)
    (problem,) = own_words(tmp_path).problems
    assert "words.txt" in problem
    assert cause in problem
    assert puzzle(WIN, folder=tmp_path).over


def test_a_save_opens_the_same_without_the_dictionary_or_the_players_words(tmp_path, monkeypatch):
    match = puzzle()
    match.play(Edit(dict(enumerate(WITH_OWN_WORD)), own=("trombnoes",)))
    path = saved(match, tmp_path)
    monkeypatch.setattr(words, "starting_with", lambda letter, tier: [])
    assert reopened(path).result_line() == match.result_line()
    assert reopened(path).over


def test_pins_are_saved(tmp_path):
    match = puzzle({0: "sun", 1: "tz"})
    match.play(Pin(0))
    assert reopened(saved(match, tmp_path)).view() == match.view()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"0":"sun"', '"0":"szz"'),
        ('["word"]', '["maybe"]'),
        ('"head_start":[]', '"head_start":[""]'),
        ('"own_words":[]', '"own_words":["É"]'),
    ],
)
def test_a_damaged_save_is_refused(tmp_path, old, new):
    path = saved(puzzle({0: "sun"}), tmp_path)
    path.write_text(path.read_text().replace(old, new), "utf-8")
    with pytest.raises(BadSave):
        reopened(path)


def test_the_best_result_for_a_phrase_is_its_fastest_unaided_win(tmp_path):
    summaries = []
    for seconds, hints, rows in (950, 0, WIN), (900, 0, WIN), (600, 2, WIN), (5, 0, WIN[:3]):
        match = puzzle(phrase=PHRASE.upper() if hints else PHRASE)
        match.play(Edit(dict(enumerate(rows))))
        match.seconds, match.tallies[HINTS] = seconds, hints
        summaries.append(saves.load_summary(saved(match, tmp_path)))
    assert best_results(summaries) == {KEYS: Best(900)}


@pytest.mark.parametrize(
    "text",
    [
        "3\nblorf/SM\nsnarfle/DSG\nzorb",
        "blorf\t1042\nsnarfle\t77\nzorb\t3",
        "rank,word,count\n1,blorf,1042\n2,snarfle,77\n3,zorb,3",
        "BLORF a soft noise [n -S]\nSNARFLE to eat in haste [v]\nZORB a big ball [n -S]",
    ],
    ids=["hunspell", "counts", "csv", "meanings"],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_downloaded_list_is_read_and_a_counted_word_joins_it(tmp_path, text, encoding):
    (tmp_path / "words.txt").write_text(text, encoding)
    assert read(tmp_path) == (["blorf", "snarfle", "zorb"], [])
    count_word(tmp_path, "quazzle")
    assert read(tmp_path) == (["blorf", "quazzle", "snarfle", "zorb"], [])


@pytest.mark.parametrize(
    ("line", "outcome"),
    [
        ("We are the #1 family in all the town", "there is no tile for “1”"),
        ("Dear Santa, here is what I want:", "Dear Santa, here is what I want:"),
    ],
)
def test_a_phrase_that_looks_like_a_comment_or_a_heading_is_not_lost(tmp_path, line, outcome):
    (tmp_path / "phrases.txt").write_text(f"{line}\n{PHRASE}", "utf-8")
    found, problems = own_phrases(tmp_path)
    assert outcome in [*problems, found[0].text][0]
