"""From a typed pool to a roll: its macros, whose sheet it uses, and what it costs."""

from typing import cast

from bot.core.caller import NoCharacterError
from bot.core.table import AnyTable
from bot.core.tables import NoCampaignError
from rules.errors import RuleError
from rules.genius.acting import rolls
from rules.genius.acting.rolled import Rolled
from rules.genius.acting.rolls import Entrant
from rules.genius.dice import notation
from rules.genius.dice.terms import Notation
from rules.genius.game import GENIUS
from rules.genius.house_rules import GeniusRules
from rules.genius.macros import Macros
from rules.genius.sheet.genius import Genius

NO_OPPONENT = "Name whose with the opponent option, or give a number."
BOOK_RULES = GeniusRules()


def rules_of(table: AnyTable) -> GeniusRules:
    """Plain pools can be rolled in any game's campaign."""
    return table.house_rules if isinstance(table.house_rules, GeniusRules) else BOOK_RULES


async def macros_of(table: AnyTable) -> Macros:
    return await table.documents.get(Macros, table.user) or Macros(id=table.user)


async def expanded(table: AnyTable, typed: str, genius: Genius | None = None) -> str:
    return (await macros_of(table)).expand(typed, genius)


async def parsed(table: AnyTable, typed: str, genius: Genius | None = None) -> Notation:
    """One pool, which may use the caller's macros and the names on that sheet."""
    return notation.parse(await expanded(table, typed, genius), typed)


async def entrant(table: AnyTable, typed: str, who: str | int | None) -> Entrant:
    """`who` is a typed name or an id."""
    found = await _character(table, who)
    return _entrant(table, await parsed(table, typed, _genius(found)), who, found)


async def sides(
    table: AnyTable,
    pool: str,
    versus: str | None = None,
    character: str | int | None = None,
    opponent: str | int | None = None,
) -> tuple[Entrant, Entrant | None]:
    """The roller and any rival, from a line that may be repeated or contested."""
    own = await _character(table, character)
    other = NoCharacterError(NO_OPPONENT) if opponent is None else await _character(table, opponent)
    macros = await macros_of(table)
    line = notation.parse_line(macros.expand(pool, _genius(own), _genius(other)), pool)
    roller = _entrant(table, line, character, own)
    against = _against(line, await parsed(table, versus, _genius(other)) if versus else None)
    if against is None and opponent is not None:
        raise RuleError("An opponent needs a pool of their own. Give it as versus.")
    return roller, _entrant(table, against, opponent, other) if against else None


def outside(pool: str, versus: str | None, why: NoCampaignError) -> tuple[Entrant, Entrant | None]:
    """Both sides of a roll where there is no campaign."""
    line = notation.parse_line(pool)
    against = _against(line, notation.parse(versus) if versus else None)
    return Entrant(line, None, str(why)), Entrant(against, None, str(why)) if against else None


def _against(line: Notation, versus: Notation | None) -> Notation | None:
    if line.versus and versus:
        raise RuleError("That has both vs and the versus option. Keep one.")
    return line.versus or versus


async def _character(table: AnyTable, who: str | int | None) -> Genius | RuleError:
    """Or why there is none, which matters only if the pool turns out to need them."""
    if table.game is not GENIUS:
        return NoCharacterError(table.game.elsewhere)
    try:
        found = table.character_by_id(who) if isinstance(who, int) else table.actor(who)
        genius = cast(Genius, await found)
    except RuleError as error:
        return error
    return genius


def _genius(found: Genius | RuleError) -> Genius | None:
    return found if isinstance(found, Genius) else None


def _entrant(
    table: AnyTable, pool: Notation, who: str | int | None, found: Genius | RuleError
) -> Entrant:
    """Bare numbers are credited only to the caller's own character."""
    if table.game is not GENIUS and pool.has_names:
        raise RuleError(table.game.elsewhere)
    needed = pool.uses_sheet or who is not None
    if isinstance(found, Genius):
        return Entrant(pool, found if needed or table.user in found.players else None)
    if needed and not isinstance(found, NoCharacterError):
        raise found
    return Entrant(pool, None, str(found))


async def throw(
    table: AnyTable, roller: Entrant, other: Entrant | None = None, *, secret: bool = False
) -> Rolled:
    """Roll, and store what it cost. The caller records the result."""
    payers, result = rolls.resolve(roller, other, rules_of(table), table.dice, traceless=secret)
    for payer in payers:
        await table.save(payer)
    return result
