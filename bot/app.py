from pathlib import Path

from bot.core.client import Igor
from bot.core.plugin import Plugins
from bot.dice import fair_die
from bot.games import PLUGINS
from bot.store.files import Store
from rules.dice import Dice


def create_bot(
    data_dir: Path,
    dice: Dice | None = None,
    shard_count: int | None = 1,
    shard_ids: list[int] | None = None,
    *,
    plugins: Plugins = PLUGINS,
) -> Igor:
    """The bot, ready to start. `dice(sides)` gives one face, for every die thrown in play.

    A shard count of None leaves the number to Discord.
    """
    return Igor(
        Store(data_dir, plugins.catalogue), dice or fair_die, plugins, shard_count, shard_ids
    )
