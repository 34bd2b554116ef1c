"""The buttons, menus and forms of every game's sheets."""

from collections.abc import Iterable
from typing import Any

from discord.ext.commands import Cog

from bot.cogs.sheets import cards, changes
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Card
from bot.core.click import Click, StaleError
from bot.core.table import Table
from bot.core.tables import ANY_GAME
from bot.store import history
from rules import character as characters
from rules import edits, names, secrecy
from rules.character import Character, Given, PendingImport, SheetChanged
from rules.game import Section


class SheetControls(Cog):
    @ANY_GAME.control(cards.TURN_PAGE, write=False, private=True)
    async def turn_page(self, table: Table[Any, Any], click: Click, page: int) -> Answer:
        return InPlace(await changes.sheet_card(table, click.id, page))

    @ANY_GAME.control(cards.POST, write=False)
    async def post(self, table: Table[Any, Any], click: Click) -> Answer:
        character = await table.character_by_id(click.id)
        pages = await table.plugin.pages(table, character)
        return cards.posted(pages)

    @ANY_GAME.control(cards.LIST_PAGE, write=False, private=True)
    async def turn_list(self, table: Table[Any, Any], click: Click, page: int) -> Answer:
        known = characters.labelled(await table.roster())
        return InPlace(cards.roster(known, page, table.game.sheet_command))

    @ANY_GAME.control(cards.DELETE)
    async def delete(self, table: Table[Any, Any], click: Click) -> Answer:
        character = await table.clicked_character(click)
        table.require_owner(character, "delete them")
        await table.documents.delete(character)
        audience = secrecy.about(character)
        return InPlace(
            await table.record(SheetChanged(name=character.name, how="deleted", audience=audience))
        )

    @ANY_GAME.control(cards.GIVE)
    async def give(self, table: Table[Any, Any], click: Click, owner: int | None = None) -> Answer:
        character = await table.clicked_character(click)
        table.require_owner(character, "hand them over")
        if character.hidden:
            public = [entry for entry in await table.roster() if entry.owner]
            characters.free_name(character.name, public)
        result = Given(name=character.name, owner=owner, audience=secrecy.openly(character))
        return InPlace(await table.record(result, character.but(owner=owner, shared_with=None)))

    @ANY_GAME.control(cards.REPLACE)
    async def replace(self, table: Table[Any, Any], click: Click) -> Answer:
        before = await table.character_by_id(click.id)
        pending = await table.clicked(PendingImport, click)
        if pending.replaces_revision != before.revision:
            raise StaleError
        await table.documents.delete(pending)
        sheet = table.game.sheet.model_validate_json(pending.sheet_json)
        after = before.but(name=pending.name, sheet=sheet)
        return InPlace(*await changes.edit(table, before, after, "imported"))

    @ANY_GAME.control(cards.SAVE_EDIT, private=True)
    async def save_edit(self, table: Table[Any, Any], click: Click) -> Answer:
        before = await table.clicked_character(click)
        after = _read_form(table, before, table.game.edit_form, click)
        renamed = after.but(name=names.checked(click.typed["name"]))
        return await changes.edit(table, before, renamed)

    @ANY_GAME.control(cards.GUIDE_PICK, private=True)
    async def guide_pick(self, table: Table[Any, Any], click: Click, trait: str) -> Answer:
        before = await table.character_by_id(click.id)
        traits = f"{trait} {click.chosen[0]}"
        after = table.game.set_traits(before, traits, table.house_rules)
        return InPlace(*await _guide_step(table, before, after))

    @ANY_GAME.control(cards.GUIDE_OPEN, write=False, private=True)
    async def guide_open(self, table: Table[Any, Any], click: Click, title: str) -> Answer:
        character = await table.character_by_id(click.id)
        return cards.guide_form(character, table.game, title)

    @ANY_GAME.control(cards.GUIDE_SAVE, private=True)
    async def guide_save(self, table: Table[Any, Any], click: Click, title: str) -> Answer:
        before = await table.clicked_character(click)
        after = _read_form(table, before, table.game.guide_forms[title], click)
        return InPlace(*await _guide_step(table, before, after))

    @ANY_GAME.control(cards.GUIDE_DONE, write=False, private=True)
    async def guide_done(self, table: Table[Any, Any], click: Click) -> Answer:
        character = await table.character_by_id(click.id)
        card = await changes.sheet_card(table, character.id)
        return InPlace(card, changes.arrival(table, character))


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
