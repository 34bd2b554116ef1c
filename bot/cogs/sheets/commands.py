"""The subcommands of /character, and of every other game's sheet command."""

from functools import partial
from typing import Any, Literal

import discord
from discord import Interaction
from discord.app_commands import Range, rename

from bot.cogs.sheets import cards, changes, guide, import_cards, imports, jobs
from bot.core.answers import Answer, Later
from bot.core.cards import notices
from bot.core.client import Igor
from bot.core.options import NewName, OwnCharacter
from bot.core.table import AnyTable
from bot.core.tables import ANY_GAME, GameGroup, Tables
from bot.core.work import packing
from bot.core.work.lanes import Lane
from rules import character as characters
from rules import edits, introductions, limits, sharing, sheet_file
from rules.character import Character, Seat
from rules.errors import RuleError
from rules.reading import sheets

Traits = Range[str, 1, 2000]


class SheetCommands(GameGroup):
    """A game subclasses this, naming the group and setting `game`."""

    @ANY_GAME.command(private=True)
    async def create(
        self,
        table: AnyTable,
        name: NewName,
        traits: Traits | None = None,
        player: discord.Member | None = None,
    ) -> Answer:
        """Make a character, step by step or from typed traits

        Args:
            name: The character's name
            traits: Traits, separated by commas (default: a guide with menus and forms)
            player: For a GM: who plays them (default: the GM, hidden from players)
        """
        game, rules = self.game, table.house_rules
        new = changes.blank(table, name, game.sheet(), player.id if player else None)
        new = game.complete(new.but(sheet=game.blank_sheet(for_player=not new.hidden)), rules)
        new = edits.set_traits(game, new, traits or "", rules)
        return await changes.add(table, new, None if traits else guide.card)

    @ANY_GAME.command("set", private=True)
    async def set_(
        self, table: AnyTable, traits: Traits, character: OwnCharacter | None = None
    ) -> Answer:
        """Change traits on a sheet

        Args:
            traits: Traits and their new values, separated by commas
        """
        before = await table.character(character)
        after = edits.set_traits(self.game, before, traits, table.house_rules)
        return await changes.edit(table, before, after)

    @ANY_GAME.command(write=False, private=True)
    async def edit(self, table: AnyTable, character: OwnCharacter | None = None) -> Answer:
        """Edit a sheet in a form"""
        return cards.edit_form(await table.character(character), self.game)

    @ANY_GAME.command("import", write=False, private=True)
    async def import_(
        self,
        table: AnyTable,
        file: discord.Attachment | None = None,
        player: discord.Member | None = None,
    ) -> Answer:
        """Make or update a character from a sheet that you already have

        Args:
            file: Text, Markdown, CSV, YAML or JSON (default: a form to paste into)
            player: For a GM: who plays them (default: the GM, hidden from players)
        """
        for_whom = player.id if player else None
        changes.require_right_to_make(table, for_whom)
        if file is None:
            return import_cards.paste_form(for_whom)
        sheets.check_is_text(file.filename, self.game)
        limits.SHEET_BYTES.check(file.size)

        async def offer(interaction: Interaction) -> None:
            await imports.offer(interaction, Tables(self.game), await file.read(), for_whom)

        return offer

    @ANY_GAME.command(write=False, private=True)
    @rename(format_="format")
    async def export(
        self,
        table: AnyTable,
        character: OwnCharacter | None = None,
        format_: Literal["yaml", "text"] = "yaml",
    ) -> Answer:
        """Download a sheet

        Args:
            format_: yaml holds everything (default); text is a stat block for a forum
        """
        return Later(partial(_export, table, await table.character(character), format_))

    @ANY_GAME.command(write=False, private=True)
    async def show(
        self, table: AnyTable, character: OwnCharacter | None = None, post: bool = False
    ) -> Answer:
        """Look at a sheet

        Args:
            post: Show it to everyone here
        """
        found = await table.character(character)
        pages = await table.plugin.pages(table, found)
        return cards.posted(pages) if post else [cards.sheet(pages, found)]

    @ANY_GAME.command("list", write=False, private=True)
    async def list_(self, table: AnyTable) -> Answer:
        """List the campaign's characters and who plays them"""
        known = characters.labelled(await table.known())
        return cards.roster(known, 1, self.game.sheet_command)

    @ANY_GAME.command(private=True)
    async def use(self, table: AnyTable, character: OwnCharacter) -> Answer:
        """Choose the character that your commands act for

        Args:
            character: Who
        """
        found = await table.character(character)
        await table.save(Seat(id=table.user, character=found.id))
        return notices.note("Current character", f"You now act as {found.name}.")

    @ANY_GAME.command(write=False, private=True)
    async def give(
        self,
        table: AnyTable,
        player: discord.Member | None = None,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Hand a character to another player, or to the GM

        Args:
            player: Who gets them (default: the GM, hidden from players)
            character: Who is handed over (default: your current character)
        """
        found = await table.character(character)
        table.require_owner(found, "hand them over")
        owner = player.id if player else None
        if owner == found.owner:
            raise RuleError(f"{found.name} is already theirs. Name another player.")
        return cards.confirm_give(found, owner)

    @ANY_GAME.command()
    async def share(
        self,
        table: AnyTable,
        player: discord.Member | None = None,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Let another player play your character and see its sheet and secrets

        Args:
            player: Who may play them too (default: nobody)
            character: Who is shared (default: your current character)
        """
        found = await table.character(character)
        table.require_owner(found, "share them")
        return await table.apply([sharing.share(found, player.id if player else None)])

    @ANY_GAME.command(gm=True, private=True)
    async def introduce(
        self,
        table: AnyTable,
        character: OwnCharacter,
        name: NewName | None = None,
        hide: bool = False,
    ) -> Answer:
        """Let players name one of your characters, without seeing the sheet (GM)

        Args:
            character: Who
            name: The only name that players see (default: their own)
            hide: Take it back, so that players can no longer name them
        """
        if hide and name:
            raise RuleError("Give a name or hide, not both.")
        npc = await table.character(character)
        if hide:
            record = introductions.hide(npc)
        else:
            record = introductions.introduce(npc, name, await table.roster())
        return await table.apply([record])

    @ANY_GAME.command(write=False, private=True)
    async def delete(self, table: AnyTable, character: OwnCharacter | None = None) -> Answer:
        """Delete a character

        Args:
            character: Who (default: your current character)
        """
        found = await table.character(character)
        table.require_owner(found, "delete them")
        return cards.confirm_delete(found, self.game.sheet_command)


async def _export(table: AnyTable, character: Character[Any], format_: str) -> Answer:
    stem = packing.file_stem(character.name, otherwise="sheet")
    interaction, workers = table.interaction, Igor.of(table.interaction).workers
    if format_ == "text":
        block = await workers.run(
            interaction, Lane.SHEETS, jobs.stat_block, character, table.game, table.house_rules
        )
        return import_cards.stat_block(character, f"{stem}.txt", block)
    data = await workers.run(
        interaction, Lane.SHEETS, sheet_file.write, character.name, character.exported
    )
    return import_cards.exported(character, f"{stem}.yaml", data, table.game.sheet_command)
