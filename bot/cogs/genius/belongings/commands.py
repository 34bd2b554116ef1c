"""/gear"""

from discord.app_commands import Range, Transform
from discord.ext.commands import GroupCog

from bot.cogs.genius.belongings import cards, shelves
from bot.cogs.genius.belongings.help import RULES, USAGE
from bot.cogs.genius.belongings.options import ArmorText, NewGearName, WeaponText
from bot.cogs.genius.options import Size, from_sheet, from_shelf
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core.answers import Answer
from bot.core.options import NewName, OwnCharacter
from bot.core.plugin import Feature
from rules import names
from rules.genius.sheet import gear, inventory, possessions
from rules.genius.sheet.items import Carriage, Gear
from rules.genius.wonders import lending

GearName = Transform[str, from_shelf(Gear)]
Count = Range[int, 1, 1000]
ItemName = Transform[str, from_sheet(possessions.portable)]


class GearCommands(GroupCog, name="gear", description="What a character carries"):
    @TABLES.command(private=True)
    async def add(
        self,
        table: GeniusTable,
        name: NewGearName,
        size: Size | None = None,
        worn: bool | None = None,
        clothing: bool = False,
        character: OwnCharacter | None = None,
        weapon: WeaponText | None = None,
        armor: ArmorText | None = None,
        count: Count | None = None,
    ) -> Answer:
        """Add a piece of gear, a weapon or armor to a sheet

        Args:
            name: What it is. A name from the book's tables fills in its figures
            size: Its Size (default: the book's, or 1)
            worn: It is worn, so it weighs half (default: yes for armor)
            clothing: It is ordinary clothing, and weighs nothing
            weapon: Such as sword, 2B, or 3L firearms 9again piercing 1 strength 3 autofire
            armor: Such as kevlar vest, or 2/3 bulletproof defense -1 speed -1
            count: How many, such as of grenades (default: 1)
        """
        genius = await table.character(character)
        new = gear.new(
            name, size=size, worn=worn, clothing=clothing, weapon=weapon, armor=armor, count=count
        )
        return await shelves.edit(table, genius, inventory.add(genius, new))

    @TABLES.command("set", private=True)
    async def set_(
        self,
        table: GeniusTable,
        name: GearName,
        size: Size | None = None,
        weapon: WeaponText | None = None,
        armor: ArmorText | None = None,
        clothing: bool | None = None,
        rename: NewName | None = None,
        character: OwnCharacter | None = None,
        count: Count | None = None,
    ) -> Answer:
        """Change a piece of gear

        Args:
            name: Its name
            size: Its Size
            weapon: Such as sword or 3L firearms, or none
            armor: Such as kevlar vest or 1/2 bulletproof, or none
            clothing: It is ordinary clothing, and weighs nothing
            rename: A new name
            count: How many there are
        """
        genius = await table.character(character)
        old = inventory.find(genius, Gear, name)
        new = gear.altered(
            old, name=rename, size=size, weapon=weapon, armor=armor, clothing=clothing, count=count
        )
        return await shelves.edit(table, genius, inventory.replace(genius, old, new))

    @TABLES.command(private=True)
    async def wear(
        self,
        table: GeniusTable,
        name: ItemName,
        how: Carriage = "worn",
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Wear, carry or leave behind a piece of gear, a wonder or a capacitor

        Args:
            name: Its name
            how: Worn counts half its Size, and left behind nothing (default: worn)
        """
        genius = await table.character(character)
        items = possessions.portable(genius)
        item = items[names.find(name, items, "gear, wonder or capacitor")]
        if held := next((one for one in genius.derived.borrowed if one.wonder == item), None):
            return await table.apply([lending.carry(genius, held, how)])
        return await shelves.edit(table, genius, possessions.carry(genius, item, how))

    @TABLES.command(write=False, private=True)
    async def remove(
        self, table: GeniusTable, name: GearName, character: OwnCharacter | None = None
    ) -> Answer:
        """Take a piece of gear off a sheet

        Args:
            name: Its name
        """
        return await shelves.ask_to_remove(table, Gear, name, character)

    @TABLES.command("list", write=False, private=True)
    async def list_(self, table: GeniusTable, character: OwnCharacter | None = None) -> Answer:
        """List what a character carries, and their encumbrance"""
        return await shelves.listing(table, await table.character(character), "gear")


FEATURE = Feature(
    cogs=[GearCommands, shelves.ShelfControls],
    cards=[cards.burdened],
    rules=RULES,
    usage=USAGE,
)
