import secrets
from pathlib import Path

from bot.cogs import COGS
from bot.cogs.extra import EXTRA
from bot.flow.client import Igor
from bot.store.files import Store
from rules.dice import Dice


def fair_die(sides: int) -> int:
    return secrets.randbelow(sides) + 1


def create_bot(data_dir: Path, dice: Dice | None = None) -> Igor:
    """The bot, ready to start. `dice(sides)` gives one face, for every die thrown in play."""
    return Igor(Store(data_dir), dice or fair_die, (*COGS, *EXTRA))
