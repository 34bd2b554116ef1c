"""The buttons, menus and forms of every game's sheets."""

from discord.ext.commands import Cog

from bot.cogs.sheets import cards, changes, guide, imports
from bot.core import waiting
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Card
from bot.core.click import Click
from bot.core.plugin import Feature
from bot.core.table import AnyTable
from bot.core.tables import ANY_GAME
from bot.core.waiting import shown_by
from rules import character as characters
from rules import names, secrecy, sheet_forms
from rules.character import Given, Seat, SheetChanged
from rules.edits import PendingEdit
from rules.game import Editor
from rules.graves import Grave, ReturnRequest
from rules.reading.drafts import ImportDraft
from rules.reading.imports import PendingCharacter, PendingImport


class SheetControls(Cog):
    @ANY_GAME.control(cards.TURN_PAGE, write=False, private=True)
    async def turn_page(self, table: AnyTable, click: Click, page: int) -> Answer:
        return InPlace(await changes.sheet_card(table, click.id, page))

    @ANY_GAME.control(cards.POST, write=False)
    async def post(self, table: AnyTable, click: Click) -> Answer:
        character = await table.character_by_id(click.id)
        pages = await table.plugin.pages(table, character)
        return cards.posted(pages)

    @ANY_GAME.control(cards.LIST_PAGE, write=False, private=True)
    async def turn_list(self, table: AnyTable, click: Click, page: int) -> Answer:
        known = characters.labelled(await table.known())
        return InPlace(cards.roster(known, page, table.game.sheet_command))

    @ANY_GAME.control(cards.DELETE)
    async def delete(self, table: AnyTable, click: Click) -> Answer:
        character = await table.clicked_character(click)
        table.require_owner(character, "delete them")
        await table.documents.delete(character)
        audience = secrecy.about(character)
        return InPlace(
            await table.record(SheetChanged(name=character.name, how="deleted", audience=audience))
        )

    @ANY_GAME.control(cards.GIVE)
    async def give(self, table: AnyTable, click: Click, owner: int | None = None) -> Answer:
        character = await table.clicked_character(click)
        table.require_owner(character, "hand them over")
        if character.hidden:
            public = [entry for entry in await table.roster() if entry.owner]
            characters.free_name(character.name, public)
        result = Given(name=character.name, owner=owner, audience=secrecy.openly(character))
        given = character.but(owner=owner, shared_with=None, known_as="")
        return InPlace(await table.record(result, given))

    @ANY_GAME.control(cards.SAVE_EDIT, private=True)
    async def save_edit(self, table: AnyTable, click: Click) -> Answer:
        before = await table.clicked_character(click)
        after = sheet_forms.read(table.game.edit_form, before, click.typed, table.house_rules)
        renamed = after.but(name=names.checked(click.typed["name"]))
        return await changes.edit(table, before, renamed)

    @ANY_GAME.control(cards.CONFIRM_EDIT)
    async def confirm_edit(self, table: AnyTable, click: Click) -> Answer:
        return InPlace(*await changes.confirm(table, click, PendingEdit, "edited"))

    @ANY_GAME.control(cards.ALLOW_RETURN, gm=True)
    async def allow_return(self, table: AnyTable, click: Click) -> Answer:
        request, _ = await waiting.clicked(table, ReturnRequest, click)
        await table.documents.delete(request)
        sheet = table.game.sheet.model_validate_json(request.sheet_json)
        new = changes.blank(table, request.name, sheet, request.id)
        # The sheet is the player's work, so its names are read as they would know them.
        players = await table.documents.roster(only_players=True)
        editor = Editor(table.campaign, is_gm=False, known=players)
        sheet_card, *_ = await changes.add(table, new, editor=editor)
        return InPlace(Card(title="Back in the campaign", who=request.name), sheet_card)

    @ANY_GAME.control(cards.DROP_RETURN)
    async def drop_return(self, table: AnyTable, click: Click) -> Answer:
        return await waiting.cancel(table, ReturnRequest, click)


FEATURE = Feature(
    cogs=[SheetControls, guide.Guide, imports.ImportControls],
    documents=[
        Seat,
        ImportDraft,
        PendingImport,
        PendingCharacter,
        PendingEdit,
        Grave,
        ReturnRequest,
    ],
    cards=[cards.sheet_changed, cards.given, cards.shared, cards.introduced, cards.return_dropped],
    waits=[shown_by(cards.return_request)],
)
