from datetime import date

from game.engine.day_scores import PLACES, DayScore, DayScores

MONDAY, TUESDAY = date(2026, 3, 2), date(2026, 3, 3)


def test_a_table_keeps_its_best_few_and_a_tie_goes_to_the_earlier():
    scores = DayScores(None, lambda: MONDAY)
    places = [scores.add("air", DayScore(n, "fox")) for n in (30, 50, 0, 10, 40, 20, 10)]
    assert places == [0, 0, None, 2, 1, 3, None]
    assert scores.add("air", DayScore(50, "owl")) == 1
    assert [each.points for each in scores.best("air")] == [50, 50, 40, 30, 20][:PLACES]
    assert scores.boards() == ["air"] and not scores.best("land")


def test_scores_and_signatures_survive_a_restart_but_not_the_night(tmp_path):
    path, today = tmp_path / "scores.json", [MONDAY]
    scores = DayScores(path, lambda: today[0])
    scores.sign("air", scores.add("air", DayScore(30, "fox")), "owl")
    assert DayScores(path, lambda: MONDAY).best("air") == [DayScore(30, "owl")]
    assert not DayScores(path, lambda: TUESDAY).boards()
    today[0] = TUESDAY
    scores.sign("air", 0, "cat")
    assert not scores.boards()


def test_clearing_lasts(tmp_path):
    scores = DayScores(tmp_path / "scores.json", lambda: MONDAY)
    scores.add("air", DayScore(30, "fox"))
    scores.clear()
    assert not scores.boards() and not DayScores(tmp_path / "scores.json", lambda: MONDAY).boards()


def test_a_damaged_file_is_reported_and_play_goes_on(tmp_path):
    path, notices = tmp_path / "scores.json", []
    path.write_text("{")
    scores = DayScores(path, lambda: MONDAY, notices.append)
    assert scores.add("air", DayScore(30, "fox")) == 0
    assert len(notices) == 1 and DayScores(path, lambda: MONDAY).boards() == ["air"]
