"""`rumpus word`."""

from argparse import Namespace

from game.alphabok.definitions import define
from game.alphabok.own_files import own_words
from game.alphabok.spelling import unaccented
from game.alphabok.words import tier_of
from game.cli.common import print_json
from game.cli.terminal import complain
from game.engine.data_folder import data_folder_path


def word(flags: Namespace) -> None:
    own = own_words(data_folder_path())
    if problems := own.problems:
        complain(problems[0] + (f" (and {len(problems) - 1:,} more)" if len(problems) > 1 else ""))
    for typed in flags.words:
        text = unaccented(typed.strip()).encode(errors="replace").decode()
        accepted, meaning = tier_of(text) is not None or text in own, define(text)
        if flags.json:
            print_json({"word": text, "accepted": accepted, "definition": meaning})
        else:
            verdict = "accepted" if accepted else "not accepted"
            print(f"{text.upper()}: {verdict}" + (f" ({meaning})" if meaning else ""))
