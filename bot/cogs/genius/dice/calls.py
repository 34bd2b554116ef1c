"""How a genius answers the GM's call for a roll."""

from bot.cogs.genius.dice import typed_pools
from bot.cogs.genius.table import GeniusTable
from bot.core.plugin import CalledRolls
from rules.consequences import Record
from rules.contests import Rival
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.acting import opponents, quoting, rolls
from rules.genius.acting.rolls import Entrant
from rules.genius.dice import notation
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.genius import Genius


async def _read(table: GeniusTable, typed: str) -> tuple[str, str]:
    parsed = await typed_pools.parsed(table, typed)
    if parsed.willpower or parsed.mania:
        raise RuleError("A call cannot spend a player's points. Its card has a Willpower button.")
    return parsed.spelling.strip(), parsed.comment


async def _rival(table: GeniusTable, versus: str, opponent: str | None) -> Rival[Genius]:
    found = await typed_pools.rival(table, versus, opponent)
    if found.notation.willpower or found.notation.mania or found.wonder:
        raise RuleError("The other side of a call spends nothing. Take points and wonders out.")
    return opponents.kept(found)


def _roll(
    genius: Genius, pool: str, rival: Rival[Genius] | None, rules: GeniusRules, dice: Dice
) -> Record:
    roller = Entrant(notation.parse(quoting.quoted(pool, [genius])), genius)
    other = opponents.in_the_open(rival) if rival else None
    payers, result = rolls.resolve(roller, other, rules, dice, traceless=True)
    if any(cost.label != "Willpower" for cost in result.roller.costs):
        raise RuleError(
            f"That wonder costs {genius.name} Mania or a use, and a call spends nothing of "
            "theirs. They can /roll it."
        )
    # Only the Willpower that its player chose to spend may touch the sheet.
    return Record(result, *(payers if result.roller.costs else ()))


CALLS = CalledRolls(
    _read,
    _rival,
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
