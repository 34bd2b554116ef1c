"""The subcommands of /character, and of every other game's sheet command."""

from typing import Any, ClassVar, Literal

import discord
from discord import Interaction
from discord.app_commands import Range, rename
from discord.ext.commands import GroupCog

from bot.cogs.sheets import cards, changes, guide, import_cards, imports, jobs
from bot.core.cards import notices
from bot.core.client import Igor
from bot.core.exchange import ask, reply
from bot.core.handlers import command
from bot.core.options import NewName, OwnCharacter
from bot.core.tables import Tables
from bot.core.work import packing
from bot.core.work.lanes import Lane
from rules import character as characters
from rules import edits, introductions, limits, sharing, sheet_file
from rules.character import Seat
from rules.errors import RuleError
from rules.game import Game
from rules.reading import sheets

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
            traits: Traits, separated by commas (default: a guide with menus and forms)
            player: For a GM: who plays them (default: the GM, hidden from players)
        """
        async with self.tables.as_player(interaction) as table:
            game, rules = self.game, table.house_rules
            new = changes.blank(table, name, game.sheet(), player.id if player else None)
            new = game.complete(new.but(sheet=game.blank_sheet(for_player=not new.hidden)), rules)
            new = await changes.add(table, edits.set_traits(game, new, traits or "", rules))
            if traits:
                shown = [await changes.first_card(table, new), changes.arrival(table, new)]
            else:
                shown = [changes.with_remark(table, new, await guide.card(table, new.id))]
        await reply(interaction, *shown)

    @command("set", private=True)
    async def set_(
        self, interaction: Interaction, traits: Traits, character: OwnCharacter | None = None
    ) -> None:
        """Change traits on a sheet

        Args:
            traits: Traits and their new values, separated by commas
        """
        async with self.tables.as_player(interaction) as table:
            before = await table.character(character)
            after = edits.set_traits(self.game, before, traits, table.house_rules)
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
        file: discord.Attachment | None = None,
        player: discord.Member | None = None,
    ) -> None:
        """Make or update a character from a sheet that you already have

        Args:
            file: Text, Markdown, CSV, YAML or JSON (default: a form to paste into)
            player: For a GM: who plays them (default: the GM, hidden from players)
        """
        for_whom = player.id if player else None
        async with self.tables.as_player(interaction, write=False) as table:
            changes.require_right_to_make(table, for_whom)
        if file is None:
            await ask(interaction, import_cards.paste_form(for_whom))
            return
        sheets.check_is_text(file.filename, self.game)
        limits.SHEET_BYTES.check(file.size)
        await imports.offer(interaction, self.tables, await file.read(), for_whom)

    @command(private=True)
    @rename(format_="format")
    async def export(
        self,
        interaction: Interaction,
        character: OwnCharacter | None = None,
        format_: Literal["yaml", "text"] = "yaml",
    ) -> None:
        """Download a sheet

        Args:
            format_: yaml holds everything (default); text is a stat block for a forum
        """
        async with self.tables.as_player(interaction, write=False) as table:
            found = await table.character(character)
        stem = packing.file_stem(found.name, otherwise="sheet")
        workers = Igor.of(interaction).workers
        if format_ == "text":
            block = await workers.run(
                interaction, Lane.SHEETS, jobs.stat_block, found, self.game, table.house_rules
            )
            card = import_cards.stat_block(found, f"{stem}.txt", block)
        else:
            data = await workers.run(
                interaction, Lane.SHEETS, sheet_file.write, found.name, found.sheet
            )
            card = import_cards.exported(found, f"{stem}.yaml", data, self.game.sheet_command)
        await reply(interaction, card)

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
        """List the campaign's characters and who plays them"""
        async with self.tables.as_player(interaction, write=False) as table:
            known = characters.labelled(await table.known())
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
        """Let another player play your character and see its sheet and secrets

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
    async def introduce(
        self,
        interaction: Interaction,
        character: OwnCharacter,
        name: NewName | None = None,
        hide: bool = False,
    ) -> None:
        """Let players name one of your characters, without seeing the sheet (GM)

        Args:
            character: Who
            name: The only name that players see (default: their own)
            hide: Take it back, so that players can no longer name them
        """
        async with self.tables.as_gm(interaction) as table:
            if hide and name:
                raise RuleError("Give a name or hide, not both.")
            npc = await table.character(character)
            if hide:
                record = introductions.hide(npc)
            else:
                record = introductions.introduce(npc, name, await table.roster())
            shown = await table.apply([record])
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
