"""/beholden"""

from discord.app_commands import Range
from discord.ext.commands import GroupCog

from bot.cogs.genius.beholden import cards, losses
from bot.cogs.genius.beholden.accounts import GroupName, ledger_of
from bot.cogs.genius.beholden.help import RULES, USAGE
from bot.cogs.genius.options import Heads
from bot.cogs.genius.recruiting import Recruiting
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.cogs.sheets import changes
from bot.core.answers import Answer, InPlace
from bot.core.click import Click
from bot.core.options import NewName, OwnCharacter
from bot.core.plugin import Feature
from rules import names
from rules.genius.beholden import beholden, ledger
from rules.genius.beholden.ledger import Arrears, Ledger
from rules.genius.sheet import typed_options
from rules.genius.sheet.sheet import Beholden

Number = Range[int, 1, 5]
Dots = Range[int, 0, 5]


class BeholdenCommands(
    Recruiting, GroupCog, name="beholden", description="A genius's groups of beholden"
):
    @TABLES.command(private=True)
    async def add(
        self,
        table: GeniusTable,
        name: NewName,
        number: Number,
        prowess: Dots,
        ability: Dots = 0,
        heads: Heads | None = None,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Add a group of beholden to a sheet

        Args:
            name: What the group is called
            number: Dots of Number: the jobs that they can do in a chapter
            prowess: Dots of Prowess: their dice for dirty work and battle
            ability: Dots of Ability: their help in the laboratory
            heads: How many people they are (default: by Number)
        """
        group = Beholden(
            name=names.checked(name), number=number, prowess=prowess, ability=ability, heads=heads
        )
        genius = await table.character(character)
        return await changes.edit(table, genius, beholden.add(genius, group))

    @TABLES.command("set", private=True)
    async def set_(
        self,
        table: GeniusTable,
        group: GroupName | None = None,
        name: NewName | None = None,
        number: Number | None = None,
        prowess: Dots | None = None,
        ability: Dots | None = None,
        heads: Heads | None = None,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Change a group of beholden

        Args:
            group: Which group, if there are several
            name: A new name
            number: Dots of Number
            prowess: Dots of Prowess
            ability: Dots of Ability
            heads: How many people they are
        """
        given = {"number": number, "prowess": prowess, "ability": ability, "heads": heads}
        genius = await table.character(character)
        old = beholden.find(genius, group)
        new = beholden.altered(old, table.house_rules, **typed_options.filled_in(given))
        new = new.but(name=names.checked(name or old.name))
        return await changes.edit(table, genius, beholden.replace(genius, old, new))

    @TABLES.command(write=False, private=True)
    async def show(
        self,
        table: GeniusTable,
        group: GroupName | None = None,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Show a character's beholden, with this chapter's uses and penalties

        Args:
            group: Only this one
        """
        genius = await table.character(character)
        groups = [beholden.find(genius, group)] if group else genius.sheet.beholden
        return cards.overview(genius, groups, await ledger_of(table, genius), table.house_rules)

    @TABLES.command(write=False, private=True)
    async def remove(
        self,
        table: GeniusTable,
        group: GroupName | None = None,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Take a group of beholden off a sheet

        Args:
            group: Which group, if there are several
        """
        genius = await table.character(character)
        return cards.confirm_remove(genius, beholden.find(genius, group))

    @TABLES.control(cards.REMOVE)
    async def confirm_remove(self, table: GeniusTable, click: Click, index: int) -> Answer:
        genius = await table.clicked_character(click)
        group = genius.sheet.beholden[index]
        return InPlace(*await changes.edit(table, genius, beholden.replace(genius, group, None)))

    @TABLES.command(write=False, private=True)
    async def execute(
        self,
        table: GeniusTable,
        group: GroupName | None = None,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Summary execution: make an example of one of them after a failure

        Args:
            group: Which group, if there are several
        """
        genius = await table.character(character)
        return await losses.question(table, genius, beholden.find(genius, group), "execution")

    @TABLES.command(gm=True)
    async def overrule(
        self,
        table: GeniusTable,
        uses: Dots | None = None,
        penalty: Range[int, -20, 20] | None = None,
        locked_out: bool | None = None,
        forgive: bool = False,
        group: GroupName | None = None,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Change what dirty work has cost this chapter (GM)

        Args:
            uses: The uses that the group has spent
            penalty: The dice lost to earlier failures
            locked_out: Whether dirty work is over for the chapter
            forgive: Let the group keep a dot that it owes to a massacre
            group: Which group, if there are several
        """
        genius = await table.character(character)
        record = ledger.overrule(
            genius,
            await ledger_of(table, genius),
            beholden.find(genius, group),
            uses=uses,
            penalty=penalty,
            locked_out=locked_out,
            forgive=forgive,
        )
        return await table.apply([record])


FEATURE = Feature(
    cogs=[BeholdenCommands, losses.LossControls],
    documents=[Ledger, Arrears],
    cards=[cards.dot_lost, cards.costs_kept, cards.overruled],
    waits=[losses.dots_owed],
    rules=RULES,
    synonyms=["beholden henchman henchmen servant lackey minion follower"],
    usage=USAGE,
)
