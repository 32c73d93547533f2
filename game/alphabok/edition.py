"""AlphaBok as the engine sees it."""

from game.alphabok import kiosk_puzzles, narration, puzzles, rules
from game.alphabok.advance import advance
from game.alphabok.computer import DemoPlayer
from game.alphabok.moves import Move
from game.alphabok.phrases import read_phrase, shipped_phrases
from game.alphabok.setup import REVISION, Setup
from game.alphabok.short_game import shipped_short_games, short_game_for
from game.alphabok.spelling import letters_of
from game.alphabok.state import State
from game.alphabok.tiles import standard_numbers
from game.alphabok.view import View
from game.engine.chance import Chance
from game.engine.rules import FAMILY, Game, Options
from game.engine.thinking import finish


def new_setup(options: Options, chance: Chance) -> Setup:
    visit = options.visit
    family = FAMILY in options.switches or visit is not None
    puzzle = None if options.puzzle is None else puzzles.find(options.puzzle)
    if visit:
        puzzle = chance.choice(kiosk_puzzles.lasting(visit.minutes))
    phrase = None if options.phrase is None else read_phrase(options.phrase, family)
    head_start: tuple[str, ...] = ()
    if puzzle:
        text = puzzle.phrase
        if any(puzzle.laid):
            rows = zip(puzzle.laid, letters_of(text), strict=True)
            head_start = tuple(laid or key for laid, key in rows)
    elif "short_game" not in options.switches:
        text = (phrase or chance.choice(shipped_phrases())).text
    elif phrase:
        text, head_start = phrase.text, finish(short_game_for(phrase, chance))
    else:
        text, head_start = chance.choice(shipped_short_games())
    return Setup(
        phrase=text,
        keys=letters_of(text),
        allow_repeats="allow_repeats" in options.switches,
        family=family,
        head_start=head_start,
        numbers=standard_numbers(),
        puzzle=None if visit else options.puzzle,
        solution=puzzle.solution if puzzle else (),
        accepted=tuple(sorted(set(puzzle.solution))) if puzzle else (),
        visit_minutes=visit.minutes if visit else None,
        revision=REVISION,
    )


GAME: Game[Setup, State, Move, View] = Game(
    name="alphabok",
    sizes=range(1, 2),
    rules=rules,
    advance=advance,
    setup_type=Setup,
    move_type=Move,
    new_setup=new_setup,
    computer=DemoPlayer,
    standing=narration.standing,
    revision=REVISION,
)
