"""A table that plays Genius."""

from typing import TypeVar

from bot.core.table import Table
from bot.core.tables import Tables
from bot.store.history import GMS, Audience
from rules import character as characters
from rules.errors import RuleError
from rules.genius.analysis.subjects import LastAction
from rules.genius.battle import roster
from rules.genius.battle.combatants import Battle
from rules.genius.character.sheet import Genius, Sheet
from rules.genius.game import GENIUS
from rules.genius.house_rules import GeniusRules
from rules.genius.scene import InScene

TABLES = Tables(GENIUS)
GeniusTable = Table[Sheet, GeniusRules]


async def count_mania(
    table: GeniusTable,
    genius: Genius | None,
    amount: int,
    *,
    spent: bool = True,
    limit: int | None = None,
) -> None:
    """Call this for all Mania spent or moved: in a battle, the limit covers a whole turn.

    It also notes what the action cost, even nothing, for anyone who analyses the genius.
    """
    if genius is None:
        return
    last = await table.documents.get(LastAction, genius.id) or LastAction(id=genius.id)
    if last.spent != amount * spent:
        await table.save(last.but(spent=amount * spent))
    for battle in await table.documents.all(Battle) if amount else ():
        if not battle.is_running(table.channel, table.clock):
            continue
        counted = roster.count_mania(battle, genius, amount, table.house_rules, limit)
        if counted != battle:
            await table.save(counted)


S = TypeVar("S", bound=InScene)


async def in_scene(table: GeniusTable, model: type[S], **fields: int | str) -> list[S]:
    clock = table.clock
    return await table.documents.all(model, chapter=clock.chapter, scene=clock.scene, **fields)


async def one_in_scene(table: GeniusTable, model: type[S], **fields: int | str) -> S:
    """This scene's document with these fields, or a fresh one."""
    if found := await in_scene(table, model, **fields):
        return found[0]
    clock = table.clock
    return model.model_validate({"chapter": clock.chapter, "scene": clock.scene, **fields})


async def anyone(table: GeniusTable, typed: str) -> Genius:
    """A character that the caller knows of, but need not play."""
    return await anyone_by_id(table, characters.find(typed, await table.roster()).id)


async def anyone_by_id(table: GeniusTable, id_: int) -> Genius:
    genius = await table.documents.get(Genius, id_)
    if genius is None or (genius.hidden and not table.is_gm):
        raise RuleError("That character is no longer in this campaign.")
    return genius


def audience(
    table: GeniusTable, genius: Genius, *, concealed: bool = False, secret: bool = False
) -> Audience:
    """The table, unless the GM keeps it secret or it would give a concealed wonder away."""
    if secret:
        table.require_gm("do that in secret, since other geniuses notice it")
    return GMS if secret or genius.hidden else Audience(concealed, genius.owner)


def modifier_for(table: GeniusTable, modifier: int) -> int:
    if modifier > 0:
        table.require_gm("give bonus dice")
    return modifier
