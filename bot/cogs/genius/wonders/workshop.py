"""Getting wonders onto a sheet, and changing them there."""

from discord import Interaction
from discord.ext.commands import Cog

from bot.cogs.genius.belongings import shelves
from bot.cogs.genius.options import Amount, FormName, List, Modifier, Rank, Rating, Size
from bot.cogs.genius.table import TABLES, GeniusTable, may_hide, modifier_for
from bot.cogs.genius.wonders.options import OwnWonder
from bot.core.answers import Answer
from bot.core.handlers import command
from bot.core.options import NewName, OwnCharacter
from rules import names
from rules.consequences import Told
from rules.genius.belongings import inventory
from rules.genius.belongings.items import Wonder
from rules.genius.character.traits import Axiom, AxiomName, Skill
from rules.genius.wonders import building
from rules.genius.wonders.building import Effort


class Workshop(Cog):
    @TABLES.command(private=True)
    async def add(
        self,
        table: GeniusTable,
        name: NewName,
        axiom: AxiomName,
        rank: Rank,
        size: Size = 1,
        support: List | None = None,
        form: FormName = "ordinary",
        installed: bool = False,
        faults: List | None = None,
        count: Amount = 1,
        combat: bool = False,
        concealed: bool = False,
        maker: NewName | None = None,
        maker_inspiration: Rating | None = None,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Put a wonder on a sheet, with no roll

        Args:
            name: What it is called
            axiom: Its primary Axiom
            rank: Its rank
            size: Its Size (default: 1)
            support: Its other Axioms, such as exelixi 1, skafoi 2
            form: Whether it goes into a body, and how
            installed: It is in the body already
            faults: Its faults, with commas between
            count: How many there are
            combat: It is an automaton that can fight
            concealed: It is concealed or normal-looking
            maker: Who made it, if someone else
            maker_inspiration: That maker's Inspiration
        """
        genius = await table.character(character)
        wonder = inventory.altered(
            Wonder(name=names.checked(name), axiom=Axiom(axiom), rank=rank, size=size),
            genius,
            support=support,
            faults=faults,
            maker=maker,
            form=form,
            installed=installed,
            count=count,
            combat=combat,
            concealed=concealed,
            maker_inspiration=maker_inspiration,
        )
        return await shelves.edit(table, genius, inventory.add(genius, wonder))

    @TABLES.command()
    async def build(
        self,
        table: GeniusTable,
        name: NewName,
        axiom: AxiomName,
        rank: Rank,
        size: Size = 1,
        support: List | None = None,
        form: FormName = "ordinary",
        combat: bool = False,
        concealed: bool = False,
        skill: Skill = Skill.SCIENCE,
        modifier: Modifier = 0,
        willpower: bool = False,
        alone: bool = False,
        secret: bool = False,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Roll to build a wonder

        Args:
            name: What it is called
            axiom: Its primary Axiom
            rank: Its rank
            size: Its Size (default: 1)
            support: Its other Axioms, such as exelixi 1, skafoi 2
            form: Whether it goes into a body, and how
            combat: It is an automaton that can fight
            concealed: It is concealed or normal-looking
            skill: The key Skill (default: Science)
            modifier: For kitbashing, haste and the like. A bonus takes the GM
            willpower: Spend Willpower for 3 dice
            alone: Build it without the beholden's help
            secret: For a GM: nobody notices
            character: Who builds (default: your current character)
        """
        genius = await table.actor(character)
        wonder = inventory.altered(
            Wonder(name=names.checked(name), axiom=Axiom(axiom), rank=rank, size=size),
            genius,
            support=support,
            form=form,
            combat=combat,
            concealed=concealed,
        )
        effort = Effort(modifier_for(table, modifier), willpower, alone, may_hide(table, secret))
        genius, result = building.build_wonder(
            genius, wonder, skill, effort, table.house_rules, table.dice
        )
        return await table.apply([Told(result, genius), *building.noticed(genius, result)])

    @TABLES.command("set", private=True)
    async def set_(
        self,
        table: GeniusTable,
        wonder: OwnWonder,
        name: NewName | None = None,
        axiom: AxiomName | None = None,
        rank: Rank | None = None,
        size: Size | None = None,
        support: List | None = None,
        form: FormName | None = None,
        faults: List | None = None,
        count: Amount | None = None,
        combat: bool | None = None,
        concealed: bool | None = None,
        maker: NewName | None = None,
        maker_inspiration: Rating | None = None,
        installed: bool | None = None,
        orphan: bool | None = None,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Change a wonder

        Args:
            wonder: Which
            name: A new name
            axiom: Its primary Axiom
            rank: Its rank
            size: Its Size
            support: All its other Axioms, or none
            form: Whether it goes into a body, and how
            faults: All its faults, with commas between, or none
            count: How many there are
            combat: It is an automaton that can fight
            concealed: It is concealed or normal-looking
            maker: Who made it
            maker_inspiration: That maker's Inspiration
            installed: For a GM: put it in or take it out, with no surgery
            orphan: For a GM: whether it is an orphan
        """
        genius = await table.character(character)
        old = inventory.find(genius, Wonder, wonder)
        new = inventory.altered(
            old,
            genius,
            name=name,
            support=support,
            faults=faults,
            maker=maker,
            form=form,
            axiom=axiom,
            rank=rank,
            size=size,
            count=count,
            combat=combat,
            concealed=concealed,
            maker_inspiration=maker_inspiration,
            installed=installed,
            botched=old.botched and installed is None,
            orphan=orphan,
        )
        return await shelves.edit(table, genius, inventory.replace(genius, old, new))

    @command("list", private=True)
    async def list_(self, interaction: Interaction, character: OwnCharacter | None = None) -> None:
        """A character's wonders, with those lent and borrowed"""
        await shelves.show(interaction, "wonder", character)

    @command(private=True)
    async def remove(
        self, interaction: Interaction, wonder: OwnWonder, character: OwnCharacter | None = None
    ) -> None:
        """Take a wonder off a sheet, which frees its bound Mania

        Args:
            wonder: Which
        """
        await shelves.ask_to_remove(interaction, Wonder, wonder, character)
