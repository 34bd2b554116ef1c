from collections.abc import Sequence
from pathlib import Path

from bot.core.client import Igor
from bot.core.plugin import Plugin, Plugins
from bot.dice import fair_die
from bot.games import GAMES, SHARED
from bot.store.files import Store
from rules.dice import Dice


def create_bot(
    data_dir: Path,
    dice: Dice | None = None,
    shard_count: int | None = 1,
    shard_ids: list[int] | None = None,
    *,
    games: Sequence[Plugin] = GAMES,
) -> Igor:
    """The bot, ready to start. `dice(sides)` gives one face, for every die thrown in play.

    A shard count of None leaves the number to Discord.
    """
    plugins = Plugins(SHARED, games)
    return Igor(
        Store(data_dir, plugins.catalogue), dice or fair_die, plugins, shard_count, shard_ids
    )
