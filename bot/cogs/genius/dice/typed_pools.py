"""From a typed pool to a roll: its macros, whose sheet it uses, and what it costs."""

from typing import Any

from bot.core.table import NoCharacterError, Table
from bot.core.tables import NoCampaignError
from rules.errors import RuleError
from rules.genius.dice import notation, rolls
from rules.genius.dice.notation import Notation, Words
from rules.genius.dice.rolls import Entrant, Rolled
from rules.genius.game import GENIUS
from rules.genius.house_rules import GeniusRules
from rules.genius.macros import Macros

NO_OPPONENT = "Name whose with the opponent option, or give a number."
BOOK_RULES = GeniusRules()


def rules_of(table: Table[Any, Any]) -> GeniusRules:
    """Plain pools can be rolled in any game's campaign."""
    return table.house_rules if table.game is GENIUS else BOOK_RULES


async def macros_of(table: Table[Any, Any]) -> Macros:
    return await table.documents.get(Macros, table.user) or Macros(id=table.user)


async def expanded(table: Table[Any, Any], typed: str) -> str:
    return (await macros_of(table)).expand(typed)


async def parsed(table: Table[Any, Any], typed: str) -> Notation:
    return notation.parse(await expanded(table, typed))


async def entrant(table: Table[Any, Any], typed: str, who: str | int | None) -> Entrant:
    """`who` is a typed name or an id. Bare numbers are credited only to the caller's character."""
    pool = await parsed(table, typed)
    if table.game is not GENIUS:
        if any(isinstance(term, Words) for term in pool.terms):
            raise RuleError(table.game.elsewhere)
        return Entrant(pool, None)
    needed = pool.uses_sheet or who is not None
    try:
        genius = await (table.character_by_id(who) if isinstance(who, int) else table.actor(who))
    except RuleError as error:
        if needed and not isinstance(error, NoCharacterError):
            raise
        return Entrant(pool, None, str(error))
    return Entrant(pool, genius if needed or table.user in genius.players else None)


async def rival(table: Table[Any, Any], typed: str | None, who: str | int | None) -> Entrant | None:
    if typed is None:
        if who is not None:
            raise RuleError("An opponent needs a pool of their own. Give it as versus.")
        return None
    if who is None:
        return Entrant(await parsed(table, typed), None, NO_OPPONENT)
    return await entrant(table, typed, who)


def outside(pool: str, versus: str | None, why: NoCampaignError) -> tuple[Entrant, Entrant | None]:
    """Both sides of a roll where there is no campaign."""
    roller = Entrant(notation.parse(pool), None, str(why))
    return roller, Entrant(notation.parse(versus), None, str(why)) if versus else None


async def throw(table: Table[Any, Any], roller: Entrant, other: Entrant | None = None) -> Rolled:
    """Roll, and store what it cost. The caller records the result."""
    payers, result = rolls.resolve(roller, other, rules_of(table), table.dice)
    for payer in payers:
        await table.save(payer)
    return result
