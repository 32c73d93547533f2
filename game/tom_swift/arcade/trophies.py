"""A player's stars and best scores, for their page of records."""

from functools import partial

from game.engine.data_folder import DataFolder
from game.engine.household import Player
from game.engine.language import tr
from game.engine.seats import Help
from game.tom_swift.arcade.records import Records, stars_in
from game.tom_swift.board import AREAS
from game.tom_swift.glossary import card_name, hole_names
from game.tom_swift.gun.range_files import PRINTED
from game.tom_swift.gun.table import HOLES
from game.tom_swift.setup import standard_setup
from game.ui.shell_links import ToyRecord, ToyRow


def toy_record(data: DataFolder, player: Player) -> ToyRecord:
    records = Records(data.root, data.household, data.complain)

    def rows(help: Help) -> list[ToyRow]:
        wins = records.wins_of(player.id, help)
        best = partial(records.best_score_of, player, help=help)
        worlds = (ToyRow(card_name(world), *stars_in(wins, world), best(world)) for world in AREAS)
        return [ToyRow(tr("As printed"), 0, 0, best(PRINTED)), *worlds]

    names = hole_names(standard_setup().numbers.hole_points)
    holes = {str(hole): names[hole] for hole in HOLES}
    return ToyRecord(holes, rows("regular"), rows("junior"))
