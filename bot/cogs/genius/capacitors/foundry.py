"""Getting capacitors onto a sheet, and the explosion when that goes wrong."""

from collections.abc import Sequence
from typing import Literal

from discord.app_commands import Range
from discord.ext.commands import Cog

from bot.cogs.genius.belongings import shelves
from bot.cogs.genius.capacitors import cards
from bot.cogs.genius.options import Modifier, Size
from bot.cogs.genius.table import TABLES, GeniusTable, as_actor, modifier_for
from bot.core import waiting
from bot.core.answers import Answer
from bot.core.cards.card import Card
from bot.core.click import Click
from bot.core.options import NewName, OwnCharacter
from bot.core.secret_options import GmSecret
from rules import character as characters
from rules import limits, names, values
from rules.errors import RuleError
from rules.genius import explosion
from rules.genius.explosion import Blast
from rules.genius.limits import VICTIMS
from rules.genius.sheet import inventory, typed_options
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.items import Capacitor, CapacitorKind
from rules.genius.workshop import building
from rules.genius.workshop.building import BuildEffort

KindName = Literal["capacitor", "codex", "compressor", "catabolizer", "compounder"]


class Foundry(Cog):
    @TABLES.command(private=True)
    async def add(
        self,
        table: GeniusTable,
        name: NewName,
        size: Size,
        kind: KindName = "capacitor",
        mania: Range[int, 0, 1_000_000] = 0,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Put a capacitor on a sheet, with no roll

        Args:
            name: What it is called
            size: Its Size, which decides how much it holds
            kind: What it is made of
            mania: The Mania in it (default: none)
        """
        new = Capacitor(name=names.checked(name), size=size, kind=CapacitorKind(kind)).but(
            mania=mania
        )
        genius = await table.character(character)
        return await shelves.edit(table, genius, inventory.add(genius, new))

    @TABLES.command()
    async def build(
        self,
        table: GeniusTable,
        name: NewName,
        size: Size,
        kind: KindName = "capacitor",
        modifier: Modifier = 0,
        willpower: bool = False,
        alone: bool = False,
        secret: GmSecret = False,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Roll to build a capacitor. A dramatic failure explodes

        Args:
            name: What it is called
            size: Its Size, which decides how much it holds
            kind: Its Skill is, in order, Science, Academics, Crafts, Medicine and Computer
            modifier: For kitbashing, haste and the like. Only a GM can add dice
            willpower: Spend Willpower for 3 dice
            alone: Build it without the beholden's help
            secret: For a GM: do it in secret
            character: Who builds (default: your current character)
        """
        new = Capacitor(name=names.checked(name), size=size, kind=CapacitorKind(kind))
        genius = await table.character(character)
        effort = BuildEffort(
            modifier=modifier_for(table, modifier),
            willpower=willpower,
            alone=alone,
            secret=secret,
        )
        built, blast = building.build_capacitor(as_actor(table, genius), new, effort, table.dice)
        shown = await table.apply([built])
        if blast:
            victims = [await table.character_by_id(genius.id)] if blast.dice else []
            return await _explode(table, blast, victims, shown)
        return shown

    @TABLES.control(cards.ASK_VICTIMS, gm=True, write=False)
    async def ask_victims(self, table: GeniusTable, click: Click) -> Answer:
        blast, _ = await waiting.clicked(table, Blast, click)
        return cards.victims_form(blast)

    @TABLES.control(cards.SCORCH, gm=True)
    async def scorch(self, table: GeniusTable, click: Click) -> Answer:
        size = values.number(click.typed["dice"], "The dice")
        typed = typed_options.read_labels(click.typed["victims"])
        if size < 1 or not typed:
            raise RuleError("Give at least one victim and one die.")
        limits.DICE.check(size)
        VICTIMS.check(len(typed))
        blast, _ = await waiting.clicked(table, Blast, click)
        known = characters.labelled(await table.roster())
        victims = [
            await table.anyone(name) if names.matches(name, known) else name for name in typed
        ]
        return await _explode(table, blast.but(dice=size, suggested=""), victims, [])


def live_card(blast: Blast, cast: Sequence[Genius], table: GeniusTable) -> Card:
    return cards.awaiting_victims(blast)


async def _explode(
    table: GeniusTable, blast: Blast, victims: Sequence[Genius | str], earlier: list[Card]
) -> list[Card]:
    """Returns the cards so far and the victims', with the GM's button on the first."""
    blast, harm = explosion.explode(blast, victims, table.house_rules, table.dice)
    first, *rest = *earlier, *await table.apply(harm)
    return [cards.with_victims(first, await table.save(blast)), *rest]
