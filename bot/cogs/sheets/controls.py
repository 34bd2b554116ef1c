"""The buttons, menus and forms of every game's sheets."""

from collections.abc import Iterable
from typing import Any

from discord import Interaction
from discord.ext.commands import Cog

from bot.cogs.sheets import cards, changes
from bot.core.cards.card import Card
from bot.core.click import Click, StaleError
from bot.core.exchange import ask, reply, update
from bot.core.handlers import control
from bot.core.table import Table
from bot.core.tables import ANY_GAME
from bot.store import history
from rules import character as characters
from rules import edits, names, secrecy
from rules.character import Character, Given, PendingImport, SheetChanged
from rules.game import Section


class SheetControls(Cog):
    @control(cards.TURN_PAGE, private=True)
    async def turn_page(self, interaction: Interaction, click: Click) -> None:
        async with ANY_GAME.as_player(interaction, write=False) as table:
            card = await changes.sheet_card(table, click.id, int(click.argument))
        await update(interaction, card)

    @control(cards.POST)
    async def post(self, interaction: Interaction, click: Click) -> None:
        async with ANY_GAME.as_player(interaction, write=False) as table:
            character = await table.character_by_id(click.id)
            pages = await table.plugin.pages(table, character)
        await reply(interaction, *cards.posted(pages))

    @control(cards.LIST_PAGE, private=True)
    async def turn_list(self, interaction: Interaction, click: Click) -> None:
        async with ANY_GAME.as_player(interaction, write=False) as table:
            known = characters.labelled(await table.roster())
        await update(
            interaction, cards.roster(known, int(click.argument), table.game.sheet_command)
        )

    @control(cards.DELETE)
    async def delete(self, interaction: Interaction, click: Click) -> None:
        async with ANY_GAME.as_player(interaction) as table:
            character = await table.clicked_character(click)
            await table.documents.delete(character)
            audience = secrecy.about(character)
            card = await table.record(
                SheetChanged(name=character.name, how="deleted", audience=audience)
            )
        await update(interaction, card)

    @control(cards.GIVE)
    async def give(self, interaction: Interaction, click: Click) -> None:
        async with ANY_GAME.as_player(interaction) as table:
            character = await table.clicked_character(click)
            if character.hidden:
                public = [entry for entry in await table.roster() if entry.owner]
                characters.free_name(character.name, public)
            owner = int(click.argument or 0) or None
            result = Given(name=character.name, owner=owner, audience=secrecy.openly(character))
            card = await table.record(result, character.but(owner=owner))
        await update(interaction, card)

    @control(cards.REPLACE)
    async def replace(self, interaction: Interaction, click: Click) -> None:
        async with ANY_GAME.as_player(interaction) as table:
            before = await table.character_by_id(click.id)
            pending = await table.clicked(PendingImport, click)
            if pending.replaces_revision != before.revision:
                raise StaleError
            await table.documents.delete(pending)
            sheet = table.game.sheet.model_validate_json(pending.sheet_json)
            after = before.but(name=pending.name, sheet=sheet)
            shown = await changes.edit(table, before, after, "imported")
        await update(interaction, *shown)

    @control(cards.SAVE_EDIT, private=True)
    async def save_edit(self, interaction: Interaction, click: Click) -> None:
        async with ANY_GAME.as_player(interaction) as table:
            before = await table.clicked_character(click)
            after = _read_form(table, before, table.game.edit_form, click)
            renamed = after.but(name=names.checked(click.typed["name"]))
            shown = await changes.edit(table, before, renamed)
        await reply(interaction, *shown)

    @control(cards.GUIDE_PICK, private=True)
    async def guide_pick(self, interaction: Interaction, click: Click) -> None:
        async with ANY_GAME.as_player(interaction) as table:
            before = await table.character_by_id(click.id)
            traits = f"{click.argument} {click.chosen[0]}"
            after = table.game.set_traits(before, traits, table.house_rules)
            shown = await _guide_step(table, before, after)
        await update(interaction, *shown)

    @control(cards.GUIDE_OPEN, private=True)
    async def guide_open(self, interaction: Interaction, click: Click) -> None:
        async with ANY_GAME.as_player(interaction, write=False) as table:
            character = await table.character_by_id(click.id)
        await ask(interaction, cards.guide_form(character, table.game, click.argument))

    @control(cards.GUIDE_SAVE, private=True)
    async def guide_save(self, interaction: Interaction, click: Click) -> None:
        async with ANY_GAME.as_player(interaction) as table:
            before = await table.clicked_character(click)
            after = _read_form(table, before, table.game.guide_forms[click.argument], click)
            shown = await _guide_step(table, before, after)
        await update(interaction, *shown)

    @control(cards.GUIDE_DONE, private=True)
    async def guide_done(self, interaction: Interaction, click: Click) -> None:
        async with ANY_GAME.as_player(interaction, write=False) as table:
            character = await table.character_by_id(click.id)
            card = await changes.sheet_card(table, character.id)
        await update(interaction, card, changes.arrival(table, character))


def _read_form(
    table: Table[Any, Any],
    character: Character[Any],
    sections: Iterable[Section[Any, Any]],
    click: Click,
) -> Character[Any]:
    after = character
    for section in sections:
        if (text := click.typed[section.label]) != section.write(character.sheet):
            after = section.read(after, text, table.house_rules)
    return after


async def _guide_step(
    table: Table[Any, Any], before: Character[Any], after: Character[Any]
) -> list[Card]:
    """Building a new character is no gain to announce, but using the guide after play is."""
    shown = []
    if edits.differences(table.game, before, after):
        in_play = await history.has_played(table.db, table.campaign.id, before.id)
        shown = await changes.edit(table, before, after, in_play=in_play)
    return [await changes.guide_card(table, before.id), *(c for c in shown if not c.private)]
