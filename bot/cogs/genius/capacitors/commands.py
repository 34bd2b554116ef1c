"""/capacitor, and its cards."""

from typing import Literal

from discord.app_commands import Range, Transform
from discord.ext.commands import GroupCog

from bot.cogs.genius import unmada
from bot.cogs.genius.belongings import shelves
from bot.cogs.genius.capacitors.help import RULES, USAGE
from bot.cogs.genius.options import Amount, Modifier, Size, from_shelf
from bot.cogs.genius.table import TABLES, GeniusTable, as_actor, modifier_for
from bot.core.answers import Answer, InPlace
from bot.core.cards import notices, text
from bot.core.cards.card import Card, Tone, to
from bot.core.cards.text import escape
from bot.core.click import Click
from bot.core.options import AnyCharacter, NewName, OwnCharacter
from bot.core.plugin import Feature
from bot.core.secret_options import GmSecret
from rules import durations, names
from rules.durations import span
from rules.errors import RuleError
from rules.genius.mania import capacitors
from rules.genius.mania.capacitors import Powered
from rules.genius.sheet import inventory
from rules.genius.sheet.actor import SheetActor
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.items import Capacitor, CapacitorKind
from rules.genius.workshop import building
from rules.genius.workshop.building import BuildEffort, Kitbash

CapacitorName = Transform[str, from_shelf(Capacitor)]


GIVE = "capacitor.give"


def confirm_give(giver: Genius, capacitor: Capacitor, taker: Genius) -> Card:
    line = f"It goes to {escape(taker.public_name)}'s sheet, with its {capacitor.mania} Mania."
    question = Card(title=f"Hand over {capacitor.name}?", who=giver.name, lines=[line])
    index = giver.sheet.capacitors.index(capacitor)
    return notices.confirmation(question, to(GIVE, giver, index, taker.id))


def powered(result: Powered) -> Card:
    sums = f"{result.amount} Mania × {span(result.base)} × {capacitors.GENERATOR}"
    return Card(
        title=f"Power for {span(result.minutes)}",
        who=f"{result.name} · {result.capacitor}",
        tone=Tone.GOOD,
        lines=[f"{sums}, with no risk to what it runs.", text.changes(result.changes)],
    )


class CapacitorCommands(GroupCog, name="capacitor", description="Stores of Mania"):
    @TABLES.command(private=True)
    async def add(
        self,
        table: GeniusTable,
        name: NewName,
        size: Size,
        kind: CapacitorKind = CapacitorKind.CAPACITOR,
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
        new = Capacitor(name=names.checked(name), size=size, kind=kind).but(mania=mania)
        genius = await table.character(character)
        return await shelves.edit(table, genius, inventory.add(genius, new))

    @TABLES.command()
    async def build(
        self,
        table: GeniusTable,
        name: NewName,
        size: Size,
        kind: CapacitorKind = CapacitorKind.CAPACITOR,
        modifier: Modifier = 0,
        willpower: bool = False,
        alone: bool = False,
        secret: GmSecret = False,
        character: OwnCharacter | None = None,
        kitbash: Kitbash | None = None,
    ) -> Answer:
        """Roll to build a capacitor. A dramatic failure explodes

        Args:
            name: What it is called
            size: Its Size, which decides how much it holds
            kind: Its Skill is, in order, Science, Academics, Crafts, Medicine and Computer
            modifier: For haste and the like. Only a GM can add dice
            willpower: Spend Willpower for 3 dice
            alone: Build it without the beholden's help
            secret: For a GM: do it in secret
            character: Who builds (default: your current character)
            kitbash: Throw it together with Wits and Mania, to last the scene
        """
        new = Capacitor(name=names.checked(name), size=size, kind=kind)
        genius = await table.character(character)
        effort = BuildEffort(
            modifier=modifier_for(table, modifier),
            willpower=willpower,
            alone=alone,
            secret=secret,
            kitbash=kitbash,
        )
        builder = as_actor(table, genius)
        return await table.apply(building.build_capacitor(builder, new, effort, table.dice))

    @TABLES.command()
    async def charge(
        self,
        table: GeniusTable,
        capacitor: CapacitorName,
        amount: Amount,
        secret: GmSecret = False,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Move Mania into a capacitor

        Args:
            capacitor: Which capacitor
            amount: How much, up to a turn's limit
            secret: For a GM: do it in secret
        """
        return await table.apply(
            [capacitors.charge(*await _find(table, character, capacitor), amount)]
        )

    @TABLES.command()
    async def draw(
        self,
        table: GeniusTable,
        capacitor: CapacitorName,
        amount: Amount,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Take Mania from a capacitor. More than a turn's limit in one scene risks unmada

        Args:
            capacitor: Which capacitor
            amount: How much, up to a turn's limit
        """
        actor, found = await _find(table, character, capacitor)
        [card] = await table.apply([capacitors.draw(actor, found, amount)])
        return await unmada.take_in(table, actor.genius, amount, card)

    @TABLES.command(write=False, private=True)
    async def give(
        self,
        table: GeniusTable,
        capacitor: CapacitorName,
        to: AnyCharacter,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Hand a capacitor to another character, with its Mania

        Args:
            capacitor: Which capacitor
            to: Who gets it
            character: Who gives it (default: your current character)
        """
        giver, found = await _find(table, character, capacitor)
        taker = await table.anyone(to)
        # Refuse now what Confirm would refuse.
        capacitors.give(giver, found, taker, plays_both=True)
        return confirm_give(giver.genius, found, taker)

    @TABLES.control(GIVE)
    async def confirm_give(
        self, table: GeniusTable, click: Click, index: int, taker_id: int
    ) -> Answer:
        giver = await table.clicked_character(click)
        found, taker = giver.sheet.capacitors[index], await table.anyone_by_id(taker_id)
        plays_both = table.may_act_for(taker)
        given = capacitors.give(as_actor(table, giver), found, taker, plays_both=plays_both)
        return InPlace(*await table.apply([given]))

    @TABLES.command()
    async def havoc(
        self,
        table: GeniusTable,
        capacitor: CapacitorName,
        events: Amount = 1,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Apply Havoc to a capacitor: it loses a point of Mania, with no roll

        Args:
            capacitor: Which capacitor
            events: How many times (default: 1)
        """
        actor, found = await _find(table, character, capacitor)
        return await table.apply([capacitors.havoc(actor.genius, found, events)])

    @TABLES.command()
    async def power(
        self,
        table: GeniusTable,
        capacitor: CapacitorName,
        amount: Amount = 1,
        load: Literal["lights", "computers", "machinery"] | None = None,
        duration: Range[str, 1, 60] | None = None,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Run a capacitor as a generator, which needs Automata 1

        Args:
            capacitor: Which capacitor
            amount: How much of its Mania to use (default: 1)
            load: What it powers (default: a room's lights)
            duration: Instead of load: how long a point would usually run it, such as 2 hours
        """
        if load and duration:
            raise RuleError("Give either load or duration.")
        usual = capacitors.MINUTES_A_POINT[load or "lights"]
        base = durations.minutes_in(duration) if duration else usual
        actor, found = await _find(table, character, capacitor)
        return await table.apply([capacitors.power(actor, found, amount, base)])

    @TABLES.command("list", write=False, private=True)
    async def list_(self, table: GeniusTable, character: OwnCharacter | None = None) -> Answer:
        """List a character's capacitors and their Mania"""
        return await shelves.listing(table, await table.character(character), "capacitor")

    @TABLES.command(write=False, private=True)
    async def remove(
        self,
        table: GeniusTable,
        capacitor: CapacitorName,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Take a capacitor off a sheet, with its Mania

        Args:
            capacitor: Which capacitor
        """
        return await shelves.ask_to_remove(table, Capacitor, capacitor, character)


async def _find(
    table: GeniusTable, character: str | None, typed: str
) -> tuple[SheetActor, Capacitor]:
    genius = await table.character(character)
    return as_actor(table, genius), inventory.find(genius, Capacitor, typed)


FEATURE = Feature(
    cogs=[CapacitorCommands],
    cards=[powered],
    rules=RULES,
    synonyms=["capacitor battery"],
    usage=USAGE,
)
