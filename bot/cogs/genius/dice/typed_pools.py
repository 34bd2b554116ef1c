"""From a typed pool to a roll: its macros, whose sheet it uses, and what it costs."""

from typing import cast

from bot.cogs.genius import targets
from bot.cogs.genius.table import GeniusTable, as_actor
from bot.core.caller import NoCharacterError
from bot.core.table import AnyTable
from rules import contests
from rules.errors import RuleError
from rules.genius.acting import opponents, rolls
from rules.genius.acting.rolled import Rolled
from rules.genius.acting.rolls import Entrant
from rules.genius.battle.targets import Target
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
    own, other = await _character(table, character), await _opponent(table, opponent)
    macros, theirs = await macros_of(table), _own_sheet(table, other)
    line = notation.parse_line(macros.expand(pool, _genius(own), theirs), pool)
    roller = _entrant(table, line, character, own)
    against = _against(line, await parsed(table, versus, theirs) if versus else None)
    if against is None and opponent is not None:
        raise RuleError(contests.NO_VERSUS)
    return roller, _rival(table, against, other) if against else None


async def rival(table: AnyTable, versus: str, opponent: str | None) -> Entrant:
    """The other side of a call or a race. It is refused now, with the reason, if it cannot roll."""
    other = await _opponent(table, opponent)
    found = _rival(table, await parsed(table, versus, _own_sheet(table, other)), other)
    rolls.dice_of(found, None, rules_of(table))
    return found


def outside(pool: str, versus: str | None, why: str) -> tuple[Entrant, Entrant | None]:
    """Both sides of a roll where there is no campaign."""
    line = notation.parse_line(pool)
    against = _against(line, notation.parse(versus) if versus else None)
    return Entrant(line, None, why), Entrant(against, None, why) if against else None


async def _opponent(table: AnyTable, who: str | int | None) -> Target | None:
    if who is None or table.game is not GENIUS:
        return None
    genius_table = cast(GeniusTable, table)
    if isinstance(who, str):
        return await targets.one(genius_table, who)
    return Target.of_sheet(as_actor(genius_table, await genius_table.anyone_by_id(who)))


def _own_sheet(table: AnyTable, target: Target | None) -> Genius | None:
    """Their sheet, if the caller may name all that is on it."""
    sheet = target.actor.character if target else None
    return sheet if sheet and table.may_act_for(sheet) else None


def _rival(table: AnyTable, pool: Notation, target: Target | None) -> Entrant:
    if target is None:
        return _entrant(table, pool, None, NoCharacterError(NO_OPPONENT))
    if sheet := _own_sheet(table, target):
        return Entrant(pool, sheet)
    is_seen = not target.audience.private
    return opponents.named(pool, target.actor, by_gm=table.is_gm, is_seen=is_seen)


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
