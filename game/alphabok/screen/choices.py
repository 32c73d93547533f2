"""What the picker's pages share: who is playing, what they have done, and starting a puzzle."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Literal

from game.alphabok import sharing
from game.alphabok.credit import Credit
from game.alphabok.edition import GAME
from game.alphabok.progress import Progress, player_of
from game.alphabok.puzzles import Puzzle
from game.engine.errors import BadInput
from game.engine.household import owners
from game.engine.language import sentence, tr, trn
from game.engine.rules import Options
from game.engine.seats import Seat
from game.ui import clipboard
from game.ui.app import App
from game.ui.bar import Button
from game.ui.dialogs import Question
from game.ui.shell_links import Library

Status = Literal["new", "begun", "won", "unaided"]
DOT = "  ·  "


class Choices:
    def __init__(self, app: App, library: Library, today: date) -> None:
        self.app, self.library, self.today = app, library, today
        self.household = household = library.data.household
        latest = (saved for game in (GAME.name, None) for saved in library.saved_games(game))
        players = map(owners(household.players()).get, map(player_of, latest))
        last = next(filter(None, players), None)
        self.play_as(last.seat if last else household.guest())

    def play_as(self, seat: Seat) -> None:
        self.seat = seat
        self.saves = self.library.saved_games(GAME.name)
        self.progress = Progress(self.household, seat, self.saves)

    def status(self, key: str) -> Status:
        if best := self.progress.wins.get(key):
            return "unaided" if best.starred else "won"
        return "begun" if key in self.progress.begun else "new"

    def standing(self, key: str) -> str:
        """How far the player has come with a puzzle, or nothing if it is new."""
        if best := self.progress.wins.get(key):
            return best.in_words()
        if saved := self.progress.begun.get(key):
            return DOT.join([tr("In progress"), Credit.saved(saved.summary).rank.label])
        return ""

    def start(self, options: Options, *, guided: bool = False) -> None:
        try:
            self.library.start(GAME.name, [self.seat], options, guided=guided)
        except BadInput as problem:
            self.app.notify(sentence(str(problem)))

    def play(self, key: str, afresh: Callable[[], None] | None = None) -> None:
        """Carry on where the player left off, if they did."""
        if saved := self.progress.begun.get(key):
            self.library.resume(saved.path)
        elif afresh:
            afresh()
        else:
            self.start(Options(puzzle=key))

    def offer(self, puzzle: Puzzle, title: str) -> None:
        """Start a new puzzle at once, but first show the result of one that has been played."""
        if not (standing := self.standing(puzzle.id)):
            return self.play(puzzle.id)
        begun = puzzle.id in self.progress.begun
        label = tr("Continue") if begun else tr("Play again")
        play = Button("play", label, partial(self.play, puzzle.id), "play")
        copy = [button] if (button := self.copy_button(puzzle.id)) else []
        answers = [play, *copy] if begun else [*copy, play]
        answers.append(Button("close", tr("Close"), None))
        return self.app.push(Question(self.app, title, f"{puzzle.phrase}\n{standing}", answers))

    def copy_button(self, key: str) -> Button | None:
        if not (saved := self.progress.best_save(key)):
            return None
        head = saved.summary

        def copy() -> None:
            text = sharing.result_text(head.result.final, head.tallies, head.seats[0], head.seconds)
            copy_result(self.app, text)

        return Button("copy", tr("Copy result"), copy, "copy")


def copy_result(app: App, text: str) -> bool:
    """Tells the player, and the caller, whether the clipboard took it."""
    if copied := clipboard.copy(text):
        app.notify(tr("Your result is ready to paste. It gives no word away."))
    else:
        app.notify(tr("The clipboard would not take it."))
    return copied


def size_of(puzzle: Puzzle) -> str:
    rows, tiles = len(puzzle.open_rows), len(puzzle.tiles)
    return DOT.join([trn("{n} row", "{n} rows", rows), trn("{n} tile", "{n} tiles", tiles)])
