"""Getting wonders onto a sheet, and changing them there."""

from discord.app_commands import Range
from discord.ext.commands import Cog

from bot.cogs.genius.belongings import shelves
from bot.cogs.genius.belongings.options import ArmorText, WeaponText
from bot.cogs.genius.options import Amount, List, Rank, Rating, Size
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.cogs.genius.wonders import listing
from bot.cogs.genius.wonders.options import OwnWonder, WonderAtHand
from bot.cogs.genius.workshop.options import VariablesText
from bot.core.answers import Answer
from bot.core.options import NewName, OwnCharacter
from rules import names
from rules.genius.sheet import inventory, possessions, typed_options
from rules.genius.sheet.wonder import Embodiment, Wonder
from rules.genius.traits import Axiom


class WonderEditing(Cog):
    @TABLES.command(private=True)
    async def add(
        self,
        table: GeniusTable,
        name: NewName,
        axiom: Axiom,
        rank: Rank,
        size: Size = 1,
        support: List | None = None,
        form: Embodiment | None = None,
        installed: bool = False,
        faults: List | None = None,
        count: Amount = 1,
        combat: bool = False,
        concealed: bool | None = None,
        maker: NewName | None = None,
        maker_inspiration: Rating | None = None,
        character: OwnCharacter | None = None,
        variables: VariablesText | None = None,
        weapon: WeaponText | None = None,
        armor: ArmorText | None = None,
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
            faults: Its faults, separated by commas
            count: How many there are
            combat: It is an automaton that can fight
            concealed: It is concealed or normal-looking
            maker: Who made it, if someone else
            maker_inspiration: That maker's Inspiration
            variables: Such as fragile, mania cost 2; or none
            weapon: Such as 3L firearms
            armor: Such as 2/3
        """
        genius = await table.character(character)
        wonder = typed_options.altered_wonder(
            Wonder(name=names.checked(name), axiom=axiom, rank=rank, size=size),
            genius,
            variables,
            support=support,
            faults=faults,
            maker=maker,
            form=form,
            installed=installed,
            count=count,
            combat=combat,
            concealed=concealed,
            maker_inspiration=maker_inspiration,
            weapon=weapon,
            armor=armor,
        )
        return await shelves.edit(table, genius, inventory.add(genius, wonder))

    @TABLES.command("set", private=True)
    async def set_(
        self,
        table: GeniusTable,
        wonder: OwnWonder,
        name: NewName | None = None,
        axiom: Axiom | None = None,
        rank: Rank | None = None,
        size: Size | None = None,
        support: List | None = None,
        form: Embodiment | None = None,
        faults: List | None = None,
        count: Amount | None = None,
        combat: bool | None = None,
        concealed: bool | None = None,
        maker: NewName | None = None,
        maker_inspiration: Rating | None = None,
        installed: bool | None = None,
        orphan: bool | None = None,
        character: OwnCharacter | None = None,
        variables: VariablesText | None = None,
        weapon: WeaponText | None = None,
        armor: ArmorText | None = None,
        damage: Range[int, 0, 200] | None = None,
    ) -> Answer:
        """Change a wonder

        Args:
            wonder: Which wonder
            name: A new name
            axiom: Its primary Axiom
            rank: Its rank
            size: Its Size
            support: All its other Axioms, or none
            form: Whether it goes into a body, and how
            faults: All its faults, separated by commas, or none
            count: How many there are
            combat: It is an automaton that can fight
            concealed: It is concealed or normal-looking
            maker: Who made it
            maker_inspiration: That maker's Inspiration
            installed: For a GM: put it in or take it out, with no surgery
            orphan: For a GM: whether it is an orphan
            variables: All its variables, or none
            weapon: Such as 3L firearms, or none
            armor: Such as 2/3, or none
            damage: The Structure that it has lost
        """
        genius = await table.character(character)
        old = inventory.find(genius, Wonder, wonder)
        new = typed_options.altered_wonder(
            old,
            genius,
            variables,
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
            weapon=weapon,
            armor=armor,
            installed=installed,
            botched=old.botched and installed is None,
            orphan=orphan,
            damage=damage,
        )
        return await shelves.edit(table, genius, inventory.replace(genius, old, new))

    @TABLES.command("list", write=False, private=True)
    async def list_(
        self,
        table: GeniusTable,
        character: OwnCharacter | None = None,
        wonder: WonderAtHand | None = None,
    ) -> Answer:
        """List a character's wonders, loans and project, or show one wonder

        Args:
            wonder: Only this one, with its figures and buttons
        """
        genius = await table.character(character)
        if wonder:
            return await listing.one(table, genius, possessions.find_wonder(genius, wonder))
        return await listing.page(table, genius, 1)

    @TABLES.command(write=False, private=True)
    async def remove(
        self, table: GeniusTable, wonder: OwnWonder, character: OwnCharacter | None = None
    ) -> Answer:
        """Take a wonder off a sheet, which frees its bound Mania

        Args:
            wonder: Which wonder
        """
        return await shelves.ask_to_remove(table, Wonder, wonder, character)
