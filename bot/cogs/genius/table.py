"""A table that plays Genius."""

from typing import TypeVar

from bot.core.table import Table
from bot.core.tables import Tables
from rules.genius.game import GENIUS
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.actor import SheetActor
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.scene_state import InScene

TABLES = Tables(GENIUS)
GeniusTable = Table[Genius, GeniusRules]


S = TypeVar("S", bound=InScene)


def as_actor(table: GeniusTable, genius: Genius) -> SheetActor:
    return SheetActor.of(genius, table.house_rules, by_gm=table.is_gm)


async def in_scene(table: GeniusTable, model: type[S], **fields: int | str) -> list[S]:
    clock = table.clock
    return await table.documents.all(model, chapter=clock.chapter, scene=clock.scene, **fields)


async def one_in_scene(table: GeniusTable, model: type[S], **fields: int | str) -> S:
    """This scene's document with these fields, or a fresh one."""
    if found := await in_scene(table, model, **fields):
        return found[0]
    clock = table.clock
    return model.model_validate({"chapter": clock.chapter, "scene": clock.scene, **fields})


def modifier_for(table: GeniusTable, modifier: int) -> int:
    if modifier > 0:
        table.require_gm("give bonus dice")
    return modifier
