"""How a genius answers the GM's call for a roll."""

from bot.cogs.genius.dice import typed_pools
from bot.cogs.genius.table import GeniusTable
from bot.core.plugin import CalledRolls
from rules.consequences import Record
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.acting import quoting, rolls
from rules.genius.acting.rolls import Entrant
from rules.genius.dice import notation
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.genius import Genius


async def _read(table: GeniusTable, typed: str) -> tuple[str, str]:
    parsed = await typed_pools.parsed(table, typed)
    if parsed.willpower or parsed.mania:
        raise RuleError("A call cannot spend a player's points. Its card has a Willpower button.")
    return parsed.spelling.strip(), parsed.comment


def _roll(genius: Genius, pool: str, rules: GeniusRules, dice: Dice) -> Record:
    roller = Entrant(notation.parse(quoting.quoted(pool, [genius])), genius)
    payers, result = rolls.resolve(roller, None, rules, dice, traceless=True)
    return Record(result, *payers)


CALLS = CalledRolls(
    _read,
    _roll,
    examples=[
        "perception",
        "resolve+composure",
        "wits+empathy",
        "wits+investigation",
        "dexterity+athletics",
        "dexterity+stealth",
        "stamina+resolve",
        "intelligence+science",
    ],
    boosts={"Roll with Willpower": "wp"},
)
