"""/beholden"""

from discord import Interaction
from discord.app_commands import Range
from discord.ext.commands import GroupCog

from bot.cogs.genius.beholden import cards, losses
from bot.cogs.genius.beholden.accounts import GroupName, ledger_of
from bot.cogs.genius.options import Heads
from bot.cogs.genius.table import TABLES
from bot.cogs.sheets import changes
from bot.core.click import Click
from bot.core.exchange import reply, update
from bot.core.handlers import command, control
from bot.core.options import NewName, OwnCharacter
from rules import names
from rules.genius.beholden import beholden, ledger
from rules.genius.belongings import inventory
from rules.genius.character.sheet import Beholden

Number = Range[int, 1, 5]
Dots = Range[int, 0, 5]


class BeholdenCommands(GroupCog, name="beholden", description="A genius's groups of beholden"):
    @command(private=True)
    async def add(
        self,
        interaction: Interaction,
        name: NewName,
        number: Number,
        prowess: Dots,
        ability: Dots = 0,
        heads: Heads | None = None,
        character: OwnCharacter | None = None,
    ) -> None:
        """Add a group of beholden to a sheet

        Args:
            name: What the group is called
            number: Dots of Number: the jobs that they can do in a chapter
            prowess: Dots of Prowess: their dice for dirty work and battle
            ability: Dots of Ability: their help in the laboratory
            heads: How many people they are (default: by Number)
            character: Whose (default: your current character)
        """
        group = Beholden(
            name=names.checked(name), number=number, prowess=prowess, ability=ability, heads=heads
        )
        async with TABLES.as_player(interaction) as table:
            genius = await table.character(character)
            shown = await changes.edit(table, genius, beholden.add(genius, group))
        await reply(interaction, *shown)

    @command("set", private=True)
    async def set_(
        self,
        interaction: Interaction,
        group: GroupName | None = None,
        name: NewName | None = None,
        number: Number | None = None,
        prowess: Dots | None = None,
        ability: Dots | None = None,
        heads: Heads | None = None,
        character: OwnCharacter | None = None,
    ) -> None:
        """Change a group of beholden

        Args:
            group: Which, if there are several
            name: A new name
            number: Dots of Number
            prowess: Dots of Prowess
            ability: Dots of Ability
            heads: How many people they are
            character: Whose (default: your current character)
        """
        given = {"number": number, "prowess": prowess, "ability": ability, "heads": heads}
        async with TABLES.as_player(interaction) as table:
            genius = await table.character(character)
            old = beholden.find(genius, group)
            new = beholden.altered(old, table.house_rules, **inventory.filled_in(given))
            new = new.but(name=names.checked(name or old.name))
            shown = await changes.edit(table, genius, beholden.replace(genius, old, new))
        await reply(interaction, *shown)

    @command(private=True)
    async def show(
        self,
        interaction: Interaction,
        group: GroupName | None = None,
        character: OwnCharacter | None = None,
    ) -> None:
        """The groups, with this chapter's uses and penalties

        Args:
            group: Only this one
            character: Whose (default: your current character)
        """
        async with TABLES.as_player(interaction, write=False) as table:
            genius = await table.character(character)
            groups = [beholden.find(genius, group)] if group else genius.sheet.beholden
            card = cards.overview(genius, groups, await ledger_of(table, genius), table.house_rules)
        await reply(interaction, card)

    @command(private=True)
    async def remove(
        self,
        interaction: Interaction,
        group: GroupName | None = None,
        character: OwnCharacter | None = None,
    ) -> None:
        """Take a group of beholden off a sheet

        Args:
            group: Which, if there are several
            character: Whose (default: your current character)
        """
        async with TABLES.as_player(interaction, write=False) as table:
            genius = await table.character(character)
        await reply(interaction, cards.confirm_remove(genius, beholden.find(genius, group)))

    @control(cards.REMOVE)
    async def confirm_remove(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_player(interaction) as table:
            genius = await table.clicked_character(click)
            group = genius.sheet.beholden[int(click.argument)]
            shown = await changes.edit(table, genius, beholden.replace(genius, group, None))
        await update(interaction, *shown)

    @command(private=True)
    async def execute(
        self,
        interaction: Interaction,
        group: GroupName | None = None,
        character: OwnCharacter | None = None,
    ) -> None:
        """Summary execution: make an example of one of them after a failure

        Args:
            group: Which, if there are several
            character: Whose (default: your current character)
        """
        async with TABLES.as_player(interaction, write=False) as table:
            genius = await table.character(character)
            card = await losses.question(table, genius, beholden.find(genius, group), "execution")
        await reply(interaction, card)

    @command()
    async def overrule(
        self,
        interaction: Interaction,
        uses: Dots | None = None,
        penalty: Range[int, -20, 20] | None = None,
        locked_out: bool | None = None,
        forgive: bool = False,
        group: GroupName | None = None,
        character: OwnCharacter | None = None,
    ) -> None:
        """Change what dirty work has cost this chapter (GM)

        Args:
            uses: The uses that the group has spent
            penalty: The dice lost to earlier failures
            locked_out: Whether dirty work is over for the chapter
            forgive: Let the group keep a dot that it owes to a massacre
            group: Which, if there are several
            character: Whose (default: your current character)
        """
        async with TABLES.as_gm(interaction) as table:
            genius = await table.character(character)
            after, result = ledger.overrule(
                genius,
                await ledger_of(table, genius),
                beholden.find(genius, group),
                uses=uses,
                penalty=penalty,
                locked_out=locked_out,
                forgive=forgive,
            )
            card = await table.record(result, after)
        await reply(interaction, card)
