"""/micro join, leave, protect, interfere and immunity"""

from collections.abc import Iterable
from typing import Literal

from discord.app_commands import Namespace, Transform
from discord.ext.commands import GroupCog

from bot.cogs.micronauts.fights import state
from bot.cogs.micronauts.table import TABLES, Bonus, MicroTable, bonus_dice
from bot.core import suggest
from bot.core.answers import Answer
from bot.core.options import OwnCharacter
from rules import character as characters
from rules import names
from rules.character import Listed
from rules.micronauts.fights import orders
from rules.micronauts.fights.fight import Arena
from rules.micronauts.fights.tactics import Stance, Terrain


def _on_the_board(arena: Arena, ids: Iterable[int]) -> dict[str, Listed]:
    return characters.labelled(Listed(id_, arena.name(id_), None) for id_ in ids)


async def _party_names(table: MicroTable, _: Namespace) -> Iterable[str]:
    arena = await state.here(table)
    return _on_the_board(arena, arena.fight.party)


async def _duellist_names(table: MicroTable, _: Namespace) -> Iterable[str]:
    arena = await state.here(table)
    return _on_the_board(arena, arena.fight.duellists)


Ally = Transform[str, suggest.from_table(_party_names, TABLES)]
Duellist = Transform[str, suggest.from_table(_duellist_names, TABLES)]


class OrderCommands(GroupCog):
    @TABLES.command()
    async def join(
        self,
        table: MicroTable,
        stance: Stance | None = None,
        terrain: Terrain | None = None,
        bonus: Bonus | None = None,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Join the battle, or change how you fight in a battle or duel

        Args:
            stance: How you fight (at first: what suits your weapon)
            terrain: Where, for Agility, Fly or Pilot (at first: ground)
            bonus: Which of Fate and Calling to add, if the GM allows them
            character: Who (default: your current persona)
        """
        arena = await state.require_fight(table)
        persona = await state.acting_persona(table, character)
        arena = orders.join(arena, persona, stance, terrain, bonus_dice(bonus) if bonus else None)
        return await table.apply(arena.updates)

    @TABLES.command()
    async def leave(self, table: MicroTable, character: OwnCharacter | None = None) -> Answer:
        """Call off your interference, or else withdraw from a basic battle

        Args:
            character: Who (default: your current persona)
        """
        persona = await table.character(character)
        arena = await state.of_persona(table, persona)
        return await table.apply(orders.leave(arena, persona).updates)

    @TABLES.command()
    async def protect(
        self,
        table: MicroTable,
        ward: Ally | None = None,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Protect someone with your Duel and Armour, and fight with only your two largest dice

        Args:
            ward: Whom to protect (default: stop protecting)
            character: The protector (default: your current persona)
        """
        arena = await state.require_fight(table)
        persona = await state.acting_persona(table, character)
        id_ = _find(ward, arena, arena.fight.party, "persona in the battle") if ward else None
        return await table.apply(orders.protect(arena, persona, id_).updates)

    @TABLES.command()
    async def interfere(
        self,
        table: MicroTable,
        side: Duellist,
        stance: Literal["melee", "ranged"] | None = None,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Add your dice to one side of a duel, for the coming round

        Args:
            side: The duellist whom you help
            stance: Strength-Duel or Blast-Precision (default: what suits your weapon)
            character: Who interferes (default: your current persona)
        """
        arena = await state.require_fight(table)
        persona = await state.acting_persona(table, character)
        helped = _find(side, arena, arena.fight.duellists, "duellist here")
        how = Stance(stance) if stance else None
        return await table.apply(orders.interfere(arena, persona, helped, how).updates)

    @TABLES.command()
    async def immunity(
        self, table: MicroTable, asserted: bool = True, character: OwnCharacter | None = None
    ) -> Answer:
        """Assert duelling immunity, so that nobody may interfere in your duel

        Args:
            asserted: The GM can set this to False, to lift it
            character: A duellist (default: your current persona)
        """
        if not asserted:
            table.require_gm("lift duelling immunity")
        arena = await state.require_fight(table)
        persona = await state.acting_persona(table, character)
        return await table.apply(orders.set_immunity(arena, persona, immune=asserted).updates)


def _find(typed: str, arena: Arena, ids: Iterable[int], what: str) -> int:
    shown = _on_the_board(arena, ids)
    return shown[names.find(typed, shown, what)].id
