"""Characters joining a battle, and quick foes."""

from collections.abc import Iterable
from typing import Any

from discord.app_commands import Namespace, Range, Transform
from discord.ext.commands import Cog

from bot.cogs.genius.battle import board as board_cards
from bot.cogs.genius.battle import encounters, state
from bot.cogs.genius.battle.encounters import EncounterName
from bot.cogs.genius.battle.state import SideName
from bot.cogs.genius.belongings.options import ArmorText, WeaponText
from bot.cogs.genius.options import Heads
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core import everyone, suggest
from bot.core.answers import Answer
from bot.core.cards.card import Address, Button
from bot.core.click import Click
from bot.core.options import NewName, OwnOrAll
from rules import limits
from rules.consequences import Record
from rules.errors import RuleError
from rules.genius.arms.armor import armor_or_none
from rules.genius.arms.weapons import weapon_or_none
from rules.genius.battle import arrivals, foes
from rules.genius.battle.arrivals import JoinOptions
from rules.genius.battle.battlefield import Battlefield
from rules.genius.battle.foes import Foe
from rules.genius.battle.secondary import Side
from rules.genius.limits import COPIES
from rules.genius.sheet.genius import Genius


async def _foe_names(table: GeniusTable, _: Namespace) -> Iterable[str]:
    table.require_gm()
    return (foe.name for foe in sorted(await table.documents.all(Foe), key=lambda foe: -foe.met))


FoeName = Transform[str, suggest.from_table(_foe_names, TABLES, limits.NAME.most)]
AttackDice = Range[int, 0, limits.DICE.most]
Health = Range[int, 1, 50]
Protection = Range[int, 0, 20]
InitiativeModifier = Range[int, -20, 40]


def side_for(table: GeniusTable, genius: Genius, asked: SideName | None) -> Side:
    if asked == "enemies":
        table.require_gm("put anyone on the enemies' side")
    return Side(asked or ("enemies" if genius.hidden else "allies"))


def join_button(_: state.NotInBattleError) -> Button:
    return Button("Join", Address(board_cards.JOIN))


class Arrivals(Cog):
    @TABLES.command()
    async def join(
        self,
        table: GeniusTable,
        character: OwnOrAll | None = None,
        side: SideName | None = None,
        count: Range[int, 1, COPIES.most] = 1,
        alias: NewName | None = None,
        hidden: bool = False,
        encounter: EncounterName | None = None,
    ) -> Answer:
        """Roll a character's initiative and join the battle

        Args:
            character: Who: a name, a list or all (default: your current character)
            side: For a GM: their side (default: allies, or enemies for the GM's characters)
            count: For a GM's sheet: how many copies, each with its own wounds
            alias: For a GM's sheet: the only name that players see
            hidden: For a GM's sheet: unseen until it attacks
            encounter: For a GM: put them in this prepared encounter instead
        """
        how, several = (
            JoinOptions(count, alias, hidden),
            await everyone.is_several(table, character),
        )
        if several and alias:
            raise RuleError("An alias is for one character. Bring them in by themselves.")
        if encounter:
            return await _prepare_sheets(table, encounter, character, side, how)
        fight = await state.load(table)
        if character and several:
            return await _join_several(table, fight, character, side, how)
        return await _join(table, fight, await table.actor(character), side, how)

    @TABLES.control(board_cards.JOIN)
    async def press_join(self, table: GeniusTable, click: Click) -> Answer:
        fight, genius = await state.load(table), await table.actor()
        arrivals.require_absent(fight, genius)
        return await _join(table, fight, genius, None, arrivals.OPENLY)

    # Private, because Discord shows everyone the options behind a public answer.
    @TABLES.command(gm=True, private=True)
    async def add(
        self,
        table: GeniusTable,
        name: FoeName,
        initiative: InitiativeModifier | None = None,
        side: SideName | None = None,
        health: Health | None = None,
        defense: Protection | None = None,
        armor: ArmorText | None = None,
        count: Heads = 1,
        attack: AttackDice | None = None,
        weapon: WeaponText | None = None,
        hidden: bool = False,
        encounter: EncounterName | None = None,
    ) -> Answer:
        """Add a quick foe, or several as one row (GM)

        Args:
            name: What they are called. For a foe that you used before, this is enough
            initiative: Their initiative modifier (default: a minion's)
            side: Whose side they are on (default: enemies)
            health: Each one's Health (default: a minion's)
            defense: Their Defense (default: a minion's)
            armor: Such as 2, 1/2 or flak jacket
            count: How many
            attack: Their usual attack pool
            weapon: Such as knife or 3L firearms. Its dice add to attack
            hidden: Unseen until they attack
            encounter: Put them in this prepared encounter, not in a battle
        """
        figures = {"initiative": initiative, "health": health, "defense": defense, "attack": attack}
        given: dict[str, Any] = {key: one for key, one in figures.items() if one is not None}
        if armor:
            given["armor"] = armor_or_none(armor)
        if weapon:
            given["weapon"] = weapon_or_none(weapon)
        known = await table.documents.all(Foe)
        foe = foes.meet(known, name, Side(side) if side else None, given)
        row = arrivals.foe_row(foe, count, table.house_rules, hidden=hidden)
        await table.apply(foes.remember(known, foe))
        if encounter:
            prepared = await encounters.find_or_new(table, encounter)
            return await encounters.save(table, prepared.with_row(row))
        fight = await state.load(table)
        battle, result = arrivals.enter(fight, [row], table.dice)
        await table.record(result)
        return await state.arrive(table, fight, fight.now(battle), table.own_card(result))


async def _join(
    table: GeniusTable, fight: Battlefield, genius: Genius, side: SideName | None, how: JoinOptions
) -> Answer:
    battle, result = arrivals.join(fight, genius, side_for(table, genius, side), table.dice, how)
    return await state.arrive(table, fight, fight.now(battle, genius), await table.record(result))


async def _prepare_sheets(
    table: GeniusTable, encounter: str, typed: str | None, side: SideName | None, how: JoinOptions
) -> Answer:
    prepared = await encounters.find_or_new(table, encounter)
    for one in await everyone.named(table, typed) if typed else [await table.character()]:
        genius = await table.character_by_id(one.id)
        prepared = prepared.with_sheet(genius, side_for(table, genius, side), how)
    return await encounters.save(table, prepared)


async def _join_several(
    table: GeniusTable, before: Battlefield, typed: str, side: SideName | None, how: JoinOptions
) -> Answer:
    fight = before

    def rule(genius: Genius) -> list[Record]:
        nonlocal fight
        battle, result = arrivals.join(
            fight, genius, side_for(table, genius, side), table.dice, how
        )
        fight = fight.now(battle, genius)
        return [Record(result)]

    cards = await everyone.do(table, typed, "Everyone joins the battle", rule)
    return await state.arrive(table, before, fight, *cards)
