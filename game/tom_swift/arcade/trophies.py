"""A player's stars and best scores, for their page of records."""

from game.engine.data_folder import DataFolder
from game.engine.household import Player
from game.engine.language import tr, tr_as
from game.engine.seats import Help
from game.tom_swift.arcade.records import MOST_STARS, Records
from game.tom_swift.board import AREAS
from game.tom_swift.gun.range_files import PRINTED, shipped_levels
from game.tom_swift.gun.table import HOLES
from game.tom_swift.narration import card_name
from game.ui.shell_links import ToyRecord, ToyRow


def toy_record(data: DataFolder, player: Player) -> ToyRecord:
    records = Records(data.root, data.household, data.complain)

    def rows(help: Help) -> list[ToyRow]:
        wins = records.wins_of(player.id, help)
        found = [ToyRow(tr("As printed"), 0, 0, records.best_score_of(player, PRINTED, help))]
        for world in AREAS:
            levels, best = shipped_levels(world), records.best_score_of(player, world, help)
            stars = sum(wins[level].stars for level in levels if level in wins)
            found.append(ToyRow(card_name(world), stars, MOST_STARS * len(levels), best))
        return found

    holes = {str(hole): tr_as("hole", "Finish") if hole == "finish" else hole for hole in HOLES}
    return ToyRecord(holes, rows("regular"), rows("junior"))
