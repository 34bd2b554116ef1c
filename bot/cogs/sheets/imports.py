"""Bringing a sheet in: from a file or a pasted text, by way of a preview, corrections and Confirm.

Each step reads the campaign, gives up its lock while a worker does the work, and then stores it.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from discord import Interaction
from discord.ext.commands import Cog

from bot.cogs.sheets import changes, forms, import_cards, jobs
from bot.cogs.sheets.jobs import Context, Preview, Previewed
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Card, Form, to
from bot.core.click import Click
from bot.core.client import Igor
from bot.core.exchange import reply, update
from bot.core.handlers import control
from bot.core.table import AnyTable
from bot.core.tables import ANY_GAME, Tables
from bot.core.work.lanes import Lane
from rules import character as characters
from rules import names
from rules.errors import RuleError
from rules.reading import drafts
from rules.reading.drafts import ImportDraft
from rules.reading.imports import PendingCharacter, PendingImport


class ImportControls(Cog):
    @control(import_cards.PASTE, private=True)
    async def paste(
        self, interaction: Interaction, click: Click, player: int | None = None
    ) -> None:
        text = "\n".join(click.typed[box] for box in import_cards.PASTED_BOXES)
        await offer(interaction, ANY_GAME, text, player, names.tidy(click.typed["name"]))

    @control(import_cards.CORRECT, private=True)
    async def correct(self, interaction: Interaction, click: Click) -> None:
        await _revise(interaction, click, jobs.compare)

    @control(import_cards.PICK, private=True)
    async def pick(self, interaction: Interaction, click: Click, trait: str) -> None:
        await _revise(interaction, click, partial(jobs.pick, f"{trait} {click.chosen[0]}"))

    @ANY_GAME.control(import_cards.OPEN_FORM, write=False, private=True)
    async def open_form(self, table: AnyTable, click: Click, title: str) -> Answer:
        draft = await _clicked_draft(table, click)
        context = await _context(table, draft.player, draft.name)
        character = drafts.editable(draft, context.onto, table.game, table.house_rules)
        boxes = forms.boxes(table.game.guide_forms[title], character)
        return Form(title, to(import_cards.SAVE_FORM, draft, title), boxes)

    @control(import_cards.SAVE_FORM, private=True)
    async def save_form(self, interaction: Interaction, click: Click, title: str) -> None:
        await _revise(interaction, click, partial(jobs.fill_in, title, click.typed))

    @ANY_GAME.control(import_cards.ASK_NAME, write=False, private=True)
    async def ask_name(self, table: AnyTable, click: Click) -> Answer:
        return import_cards.name_form(await _clicked_draft(table, click))

    @control(import_cards.SAVE_NAME, private=True)
    async def save_name(self, interaction: Interaction, click: Click) -> None:
        await _revise(interaction, click, jobs.compare, names.checked(click.typed["name"]))

    @ANY_GAME.control(import_cards.ADMIT, private=True)
    async def admit(self, table: AnyTable, click: Click, draft: int = 0) -> Answer:
        _require_importer(table, click)
        pending = await table.clicked(PendingCharacter, click)
        await table.documents.delete(pending)
        await _discard_draft(table, draft)
        sheet = table.game.sheet.model_validate_json(pending.sheet_json)
        new = changes.blank(table, pending.name, sheet, pending.player)
        return InPlace(*await changes.add(table, new))

    @ANY_GAME.control(import_cards.REPLACE)
    async def replace(self, table: AnyTable, click: Click, draft: int = 0) -> Answer:
        await _discard_draft(table, draft)
        return InPlace(*await changes.confirm(table, click, PendingImport, "imported"))


async def offer(
    interaction: Interaction,
    tables: Tables[Any, Any],
    source: bytes | str,
    player: int | None,
    name: str = "",
) -> None:
    """Read a file or a text. Only Igor's own file, for a new character, is taken without asking."""
    workers = Igor.of(interaction).workers
    async with tables.as_player(interaction, write=False) as table:
        context = await _context(table, player, name)
    draft, preview = await workers.run(interaction, Lane.SHEETS, jobs.read, source, name, context)
    if draft.name and not preview:
        async with tables.as_player(interaction, write=False) as table:
            context = await _context(table, player, draft.name)
        # It is read already, so it need not wait again behind other servers' uploads.
        draft, preview = await workers.run(interaction, Lane.QUICK, jobs.compare, draft, context)
    async with tables.as_player(interaction) as table:
        _require_same_campaign(table, context)
        draft = draft.but(id=table.user, player=player)
        shown: list[Card]
        if not preview:
            shown = [import_cards.nameless(await table.save(draft))]
        elif draft.is_exact and not context.onto.id and not preview.warning:
            shown = await changes.add(table, preview.character)
        else:
            shown = [await _store_preview(table, draft, preview, with_forms=False)]
    await reply(interaction, *shown)


async def _revise(
    interaction: Interaction,
    click: Click,
    job: Callable[[ImportDraft, Context], Previewed],
    new_name: str = "",
) -> None:
    """Run the job on the draft that was clicked, and show the preview again."""
    async with ANY_GAME.as_player(interaction, write=False) as table:
        old = await _clicked_draft(table, click)
        # From here on, even Igor's own file gets the full preview.
        named = old.but(name=new_name or old.name, is_exact=False)
        context = await _context(table, old.player, named.name)
    workers = Igor.of(interaction).workers
    draft, preview = await workers.run(interaction, Lane.SHEETS, job, named, context)
    async with ANY_GAME.as_player(interaction) as table:
        await _clicked_draft(table, click)
        card = await _store_preview(table, draft, preview, with_forms=bool(old.name))
    await update(interaction, card)


async def _context(table: AnyTable, player: int | None, name: str) -> Context:
    onto = changes.blank(table, "?", table.game.sheet(), player)
    editor = await table.editor()
    editable = filter(table.may_act_for, editor.known)
    likeliest = sorted(editable, key=lambda one: one.owner != onto.owner)
    if namesake := characters.namesake(name, likeliest):
        onto = await table.character_by_id(namesake.id)
    return Context(table.game, table.house_rules, editor, likeliest, onto)


async def _store_preview(
    table: AnyTable, draft: ImportDraft, preview: Preview, *, with_forms: bool
) -> Card:
    """Store the draft and what Confirm would apply, and return the card that asks."""
    new, sheet_json = preview.character, preview.character.sheet.model_dump_json()
    draft = await table.save(draft)
    if not preview.differs:
        card = import_cards.unchanged(preview)
    elif new.id:
        # They may have been deleted or given away while the worker was busy.
        await table.character_by_id(new.id)
        replacement = PendingImport(
            id=new.id,
            replaces_revision=new.revision,
            name=new.name,
            sheet_json=sheet_json,
            uploader=table.user,
        )
        address = to(import_cards.REPLACE, await table.save(replacement), draft.revision)
        card = import_cards.confirm_replace(preview, address)
    else:
        pending = PendingCharacter(
            id=table.user, name=new.name, sheet_json=sheet_json, player=draft.player
        )
        address = to(import_cards.ADMIT, await table.save(pending), draft.revision)
        card = import_cards.confirm_new(preview, address)
    if with_forms:
        return import_cards.with_forms(card, draft, new, table.game)
    return import_cards.with_correct_button(card, draft)


async def _clicked_draft(table: AnyTable, click: Click) -> ImportDraft:
    _require_importer(table, click)
    return await table.clicked(ImportDraft, click)


async def _discard_draft(table: AnyTable, revision: int) -> None:
    """Delete the caller's draft, unless it is of a later import."""
    draft = await table.documents.get(ImportDraft, table.user)
    if draft and draft.revision == revision:
        await table.documents.delete(draft)


def _require_importer(table: AnyTable, click: Click) -> None:
    if click.id != table.user:
        raise RuleError("That import is not yours. Only whoever began it can go on with it.")


def _require_same_campaign(table: AnyTable, context: Context) -> None:
    if table.campaign.id != context.editor.campaign.id:
        raise RuleError("This channel changed its campaign while Igor read that. Import it again.")
