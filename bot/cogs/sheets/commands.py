"""The subcommands of /character, and of every other game's sheet command."""

import asyncio
from typing import Any, ClassVar

import discord
from discord import Interaction
from discord.app_commands import Range
from discord.ext.commands import GroupCog

from bot.cogs.sheets import cards, changes, guide
from bot.core.cards import notices
from bot.core.cards.card import Card
from bot.core.exchange import ask, reply
from bot.core.handlers import command
from bot.core.options import NewName, OwnCharacter
from bot.core.table import Table
from bot.core.tables import Tables
from bot.core.work import packing
from rules import character as characters
from rules import edits, limits, sharing, sheet_file
from rules.character import Character, PendingImport, Seat
from rules.errors import RuleError
from rules.game import Game

Traits = Range[str, 1, 2000]


class SheetCommands(GroupCog):
    """A game subclasses this, naming the group and setting `game`."""

    game: ClassVar[Game[Any, Any]]

    @property
    def tables(self) -> Tables[Any, Any]:
        return Tables(self.game)

    @command(private=True)
    async def create(
        self,
        interaction: Interaction,
        name: NewName,
        traits: Traits | None = None,
        player: discord.Member | None = None,
    ) -> None:
        """Make a character, step by step or from typed traits

        Args:
            name: The character's name
            traits: Traits with commas between (default: a guide with menus and forms)
            player: For a GM: who plays them (default: the GM, hidden from players)
        """
        async with self.tables.as_player(interaction) as table:
            game, rules = self.game, table.house_rules
            new = changes.blank(table, name, game.sheet(), player.id if player else None)
            new = game.set_traits(game.complete(new, rules), traits or "", rules)
            new = await changes.add(table, new)
            card = await (changes.sheet_card if traits else guide.card)(table, new.id)
        await reply(interaction, card, changes.arrival(table, new) if traits else None)

    @command("set", private=True)
    async def set_(
        self, interaction: Interaction, traits: Traits, character: OwnCharacter | None = None
    ) -> None:
        """Change traits on a sheet

        Args:
            traits: Traits and their new values, with commas between
        """
        async with self.tables.as_player(interaction) as table:
            before = await table.character(character)
            after = self.game.set_traits(before, traits, table.house_rules)
            shown = await changes.edit(table, before, after)
        await reply(interaction, *shown)

    @command(private=True)
    async def edit(self, interaction: Interaction, character: OwnCharacter | None = None) -> None:
        """Edit a sheet in a form"""
        async with self.tables.as_player(interaction, write=False) as table:
            form = cards.edit_form(await table.character(character), self.game)
        await ask(interaction, form)

    @command("import", private=True)
    async def import_(
        self,
        interaction: Interaction,
        file: discord.Attachment,
        player: discord.Member | None = None,
    ) -> None:
        """Make or update a character from a YAML or JSON file

        Args:
            file: The sheet file
            player: For a GM: who plays them (default: the GM, hidden from players)
        """
        await self.tables.require_here(interaction)
        limits.SHEET_BYTES.check(file.size)
        # The largest sheet takes a tenth of a second, which the other tables should not wait for.
        name, sheet = await asyncio.to_thread(sheet_file.read, await file.read(), self.game.sheet)
        async with self.tables.as_player(interaction) as table:
            new = changes.blank(table, name, sheet, player.id if player else None)
            editable = filter(table.may_act_for, await table.roster())
            likeliest = sorted(editable, key=lambda one: one.owner != new.owner)
            if twin := characters.namesake(name, likeliest):
                old = await table.character_by_id(twin.id)
                shown = [await _offer_to_replace(table, old, old.but(name=name, sheet=sheet)), None]
            else:
                new = await changes.add(table, self.game.complete(new, table.house_rules))
                shown = [await changes.sheet_card(table, new.id), changes.arrival(table, new)]
        await reply(interaction, *shown)

    @command(private=True)
    async def export(self, interaction: Interaction, character: OwnCharacter | None = None) -> None:
        """Download a sheet as a YAML file"""
        async with self.tables.as_player(interaction, write=False) as table:
            found = await table.character(character)
        stem = packing.file_stem(found.name, otherwise="sheet")
        data = await asyncio.to_thread(sheet_file.write, found.name, found.sheet)
        await reply(
            interaction, cards.exported(found, f"{stem}.yaml", data, self.game.sheet_command)
        )

    @command(private=True)
    async def show(
        self, interaction: Interaction, character: OwnCharacter | None = None, post: bool = False
    ) -> None:
        """Look at a sheet

        Args:
            post: Show it to everyone here
        """
        async with self.tables.as_player(interaction, write=False) as table:
            found = await table.character(character)
            pages = await table.plugin.pages(table, found)
        await reply(interaction, *(cards.posted(pages) if post else [cards.sheet(pages, found)]))

    @command("list", private=True)
    async def list_(self, interaction: Interaction) -> None:
        """The campaign's characters, and who plays them"""
        async with self.tables.as_player(interaction, write=False) as table:
            known = characters.labelled(await table.roster())
        await reply(interaction, cards.roster(known, 1, self.game.sheet_command))

    @command(private=True)
    async def use(self, interaction: Interaction, character: OwnCharacter) -> None:
        """Choose the character that your commands act for

        Args:
            character: Who
        """
        async with self.tables.as_player(interaction) as table:
            found = await table.character(character)
            await table.save(Seat(id=table.user, character=found.id))
        await reply(interaction, notices.note("Current character", f"You now act as {found.name}."))

    @command(private=True)
    async def give(
        self,
        interaction: Interaction,
        player: discord.Member | None = None,
        character: OwnCharacter | None = None,
    ) -> None:
        """Hand a character to another player, or to the GM

        Args:
            player: Who gets them (default: the GM, hidden from players)
            character: Who is handed over (default: your current character)
        """
        async with self.tables.as_player(interaction, write=False) as table:
            found = await table.character(character)
            table.require_owner(found, "hand them over")
        owner = player.id if player else None
        if owner == found.owner:
            raise RuleError(f"{found.name} is already theirs. Name another player.")
        await reply(interaction, cards.confirm_give(found, owner))

    @command()
    async def share(
        self,
        interaction: Interaction,
        player: discord.Member | None = None,
        character: OwnCharacter | None = None,
    ) -> None:
        """Let a second player act for a character, and see all that you see of them

        Args:
            player: Who may play them too (default: nobody)
            character: Who is shared (default: your current character)
        """
        async with self.tables.as_player(interaction) as table:
            found = await table.character(character)
            table.require_owner(found, "share them")
            shown = await table.apply([sharing.share(found, player.id if player else None)])
        await reply(interaction, *shown)

    @command(private=True)
    async def delete(self, interaction: Interaction, character: OwnCharacter | None = None) -> None:
        """Delete a character

        Args:
            character: Who (default: your current character)
        """
        async with self.tables.as_player(interaction, write=False) as table:
            found = await table.character(character)
            table.require_owner(found, "delete them")
        await reply(interaction, cards.confirm_delete(found, self.game.sheet_command))


async def _offer_to_replace(
    table: Table[Any, Any], old: Character[Any], new: Character[Any]
) -> Card:
    game, rules = table.game, table.house_rules
    new = game.complete(new, rules)
    after = edits.allowed(game, old, new, await table.editor(), rules)
    differences = edits.differences(game, old, after)
    if not differences:
        return notices.note("Nothing to import", f"{old.name}'s sheet already matches the file.")
    pending = PendingImport(
        id=old.id,
        replaces_revision=old.revision,
        name=new.name,
        sheet_json=new.sheet.model_dump_json(),
        uploader=table.user,
    )
    return cards.confirm_replace(await table.save(pending), differences)
