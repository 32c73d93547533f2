"""A way to each screen of the app. test_double_clicks.py checks that none is missing."""

from pathlib import Path

from game.engine import saves
from game.shell import catalog
from game.shell.kiosk.hours import Hours
from game.shell.mishap import Mishap
from game.tom_swift.editor.workshop import NEW
from game.ui.intents import Action
from tests.alphabok import puzzles as alphabok
from tests.arcade import visits
from tests.arcade.screens import LEVELS, RANGES, duel, win_level
from tests.marathon.screens import deciding, race_until
from tests.shells import PIN, evening_of, hold_corner, open_home, open_kiosk, played, store

PRINTED = ("range", RANGES["printed"])
PEOPLE = ["Ann", "Bob", "Cy", "Di"]


def in_phase(phase):
    for seed in range(50):
        whole = played("tom-swift", players=PEOPLE, seed=seed, short=True)
        for moves in range(1, len(whole.records) + 1):
            if whole.after(moves).view().phase == phase:
                return whole.after(moves)
    raise AssertionError(f"no game reached {phase}")


def at_home(*path):
    def go(driver, home):
        open_home(driver, home)
        for name in path:
            driver.choose(name(home) if callable(name) else name)

    return go


def in_game(save, *path, guided=False):
    def go(driver, home):
        file = home / "saves" / f"{save}.json"
        open_home(driver, home).play(saves.load(file, catalog.find_game), file, guided=guided)
        for name in path:
            driver.settle()
            driver.choose(name)

    return go


def in_kiosk(*path):
    def go(driver, home):
        open_kiosk(driver)
        for name in path:
            driver.choose(name)

    return go


def at_pin_pad(driver, home):
    in_kiosk("play")(driver, home)
    hold_corner(driver)
    driver.type("1111")


def at_staff_menu(driver, home):
    in_kiosk("play")(driver, home)
    hold_corner(driver)
    driver.type(PIN)
    driver.choose("unlock")


def after_a_run_of_tricks(driver, home):
    visits.open_arcade(driver, minutes=1)
    driver.choose("tricks")
    while not driver.offers("done"):
        visits.win_level(driver)
        driver.choose("next")


def after_hours(driver, home):
    open_kiosk(driver, hours=Hours(((),) * 7))


def asked_to_quit(driver, home):
    open_home(driver, home)
    driver.tap(Action.BACK)


def challenge_over(driver, home):
    at_home("toy", "challenge", PRINTED, "by buttons", "lift")(driver, home)
    driver.wait(62, step=2)


def level_won(driver, home):
    at_home("toy", "tricks", ("range", LEVELS[0]))(driver, home)
    win_level(driver)


def at_ceremony(driver, home):
    open_home(driver, home).data.evenings.keep(evening_of(PEOPLE[:2], (1, 2), (2, 1), (1, 2)))
    driver.choose("evening")
    driver.choose("go on")


def checking_a_phrase(driver, home):
    at_home("alphabok", "own phrase")(driver, home)
    driver.type(alphabok.PHRASE + " now")
    driver.choose("Done")
    driver.scene.update = lambda seconds: None


def in_editor(*path):
    return at_home("toy", "editor", ("range", NEW), ("range", NEW), *path)


def file(action, name):
    return lambda home: (action, home / "saves" / f"{name}.json")


RACES = ("runner", "spin", "drop", "give", "bus", "fido", "over")
TOURS = ("draw", "roll", "choose", "swap", "shoot", "over")
SCREENS = {
    "shelf": at_home(),
    "quit": asked_to_quit,
    "settings": at_home("settings"),
    "controls": at_home("settings", "controls"),
    "keys and buttons": at_home("settings", "controls", "bindings"),
    "a new key": at_home("settings", "bindings", ("key", "UP")),
    "players": at_home("players"),
    "records": at_home("players", "Ann"),
    "portrait": at_home("players", "Ann", "portrait"),
    "merge with whom": at_home("players", "Ann", "merge with"),
    "merge": at_home("players", "Ann", "merge with", "Bob"),
    "remove": at_home("players", "Ann", "remove player"),
    "evening set-up": at_home("evening"),
    "scoreboard": at_home("evening", "start"),
    "call off": at_home("evening", "start", "call off"),
    "ceremony": at_ceremony,
    "saved games": at_home("saved games"),
    "delete": at_home("saved games", file("delete", "puzzle 7")),
    "replay": at_home("saved games", file("watch", "puzzle 7"), "play"),
    "demo": at_home("watch"),
    "set-up": at_home("marathon"),
    "more": at_home("marathon", "more"),
    "who sits here": at_home("marathon", ("seat", 0)),
    "name": at_home("marathon", ("seat", 0), "new player"),
    "rulebook": at_home("marathon", "rules"),
    "puzzles": at_home("alphabok"),
    "calendar": at_home("alphabok", ("tab", "calendar")),
    "ladder": at_home("alphabok", ("tab", "ladder")),
    "who is playing": at_home("alphabok", "player"),
    "checking a phrase": checking_a_phrase,
    "puzzles begun": at_home("alphabok", ("tab", "begun")),
    "discard": at_home("alphabok", ("tab", "begun"), file("discard", "puzzle 7")),
    "arcade": at_home("toy"),
    "player": at_home("toy", "player"),
    "levels": at_home("toy", "tricks"),
    "level won": level_won,
    "ranges": at_home("toy", "duel"),
    "duel set-up": at_home("toy", "duel", PRINTED),
    "duel": in_game("duel"),
    "practice": at_home("toy", "practice", ("range", RANGES["air"])),
    "practice by buttons": at_home("toy", "practice", PRINTED, "by buttons"),
    "challenge over": challenge_over,
    "editor: ranges": at_home("toy", "editor"),
    "editor: folder": at_home("toy", "editor", "folder"),
    "editor: starters": at_home("toy", "editor", ("range", NEW)),
    "editor: a part": in_editor(("palette", "planet")),
    "editor: table": in_editor("table"),
    "editor: trick shot": in_editor("trick", "is trick"),
    "editor: file": in_editor(("palette", "peg"), "file"),
    "editor: delete": in_editor(("palette", "peg"), "file", "delete range"),
    "pause": in_game("race spin", "menu"),
    "log": in_game("race spin", "log"),
    **{f"marathon: {name}": in_game(f"race {name}", guided=name == "drop") for name in RACES},
    **{f"tom swift: {name}": in_game(f"tour {name}", guided=name == "choose") for name in TOURS},
    "tom swift: by buttons": in_game("tour shoot", "by buttons"),
    "tom swift: a look at the board": in_game("tour shoot", "board"),
    "puzzle": in_game("puzzle 0"),
    "puzzle: the printed game": in_game("puzzle 1"),
    "puzzle: a nudge": in_game("puzzle 0", "nudge"),
    "puzzle: lining up": in_game("puzzle 0", "line up"),
    "puzzle: meanings": in_game("puzzle 0", "meanings"),
    "puzzle: count it": in_game("refused word", "count it"),
    "puzzle: show the solution?": in_game("puzzle 0", "solution"),
    "puzzle: solution shown": in_game("puzzle 0", "solution", "show it"),
    "puzzle: solved": in_game("solved"),
    "mishap": lambda driver, home: driver.app.show(Mishap(driver.app, Path("report"), True)),
    "attract": in_kiosk(),
    "visitor's shelf": in_kiosk("play"),
    "how many": in_kiosk("play", "marathon"),
    "visitor's arcade": in_kiosk("play", "toy"),
    "visitor's challenge": in_kiosk("play", "toy", ("range", "printed")),
    "visitor's trick shot": in_kiosk("play", "toy", "tricks"),
    "visitor's trick shots, done": after_a_run_of_tricks,
    "placard": in_kiosk("play", ("about", "marathon")),
    "access": in_kiosk("access"),
    "start over?": in_kiosk("access", "large_text", "start over"),
    "pin pad": at_pin_pad,
    "staff menu": at_staff_menu,
}


def live_in(home):
    """Store the games that those ways rely on."""
    matches = {f"race {name}": race_until(deciding(name), PEOPLE) for name in RACES}
    matches |= {f"tour {phase}": in_phase(phase) for phase in TOURS}
    matches["duel"] = duel(PEOPLE, 2, "printed")
    matches["refused word"] = alphabok.puzzle({0: "szq"})
    matches["solved"] = played("alphabok", short=True)
    matches |= {f"puzzle {n}": played("alphabok", 1, seed=n, short=n == 0) for n in range(8)}
    for name, match in matches.items():
        store(match, home, name)
    return home
