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
    if any(cost.label != "Willpower" for cost in result.roller.costs):
        raise RuleError(
            f"That wonder costs {genius.name} Mania or a use, and a call spends nothing of "
            "theirs. They can /roll it."
        )
    # Only the Willpower that its player chose to spend may touch the sheet.
    return Record(result, *(payers if result.roller.costs else ()))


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
