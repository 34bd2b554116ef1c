"""Bringing a sheet in: from a file or a pasted text, by way of a preview and Confirm."""

import asyncio
from typing import Any

from discord.ext.commands import Cog

from bot.cogs.sheets import changes, import_cards
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Card, to
from bot.core.click import Click
from bot.core.table import Table
from bot.core.tables import ANY_GAME
from rules import character as characters
from rules import edits, names, sheet_file
from rules.character import Character
from rules.errors import RuleError
from rules.reading import imports, sheets
from rules.reading.builder import Reading
from rules.reading.imports import PendingCharacter, PendingImport


class ImportControls(Cog):
    @ANY_GAME.control(import_cards.PASTE, private=True)
    async def paste(
        self, table: Table[Any, Any], click: Click, player: int | None = None
    ) -> Answer:
        text = "\n".join(click.typed[box] for box in import_cards.PASTED_BOXES)
        name = names.tidy(click.typed["name"]) or None
        reading = await asyncio.to_thread(sheets.read, text, table.game, name)
        return await offer(table, reading, player)

    @ANY_GAME.control(import_cards.ADMIT, private=True)
    async def admit(self, table: Table[Any, Any], click: Click) -> Answer:
        if click.id != table.user:
            raise RuleError("That import is not yours. Only whoever began it can confirm it.")
        pending = await table.clicked(PendingCharacter, click)
        await table.documents.delete(pending)
        sheet = table.game.sheet.model_validate_json(pending.sheet_json)
        card, arrival = await _add(table, changes.blank(table, pending.name, sheet, pending.player))
        return InPlace(card, arrival)

    @ANY_GAME.control(import_cards.REPLACE)
    async def replace(self, table: Table[Any, Any], click: Click) -> Answer:
        return InPlace(*await changes.confirm(table, click, PendingImport, "imported"))


async def offer(table: Table[Any, Any], reading: Reading, player: int | None) -> list[Card | None]:
    """Only Igor's own file, for a new character, is taken without asking."""
    if not reading.name:
        raise RuleError("The sheet has no name. Add a line such as 'Name: Ada'.")
    game, rules = table.game, table.house_rules
    new = changes.blank(table, reading.name, reading.sheet, player)
    editable = filter(table.may_act_for, await table.roster())
    likeliest = sorted(editable, key=lambda one: one.owner != new.owner)
    if twin := characters.namesake(reading.name, likeliest):
        return [await _offer_to_replace(table, await table.character_by_id(twin.id), reading)]
    prepared = imports.prepare(reading, new, game, rules)
    # A new character has no earlier sheet, so only what this one holds can be a cause to ask.
    warning = game.warning(prepared.character, prepared.character, rules)
    if reading.is_exact and not warning:
        return list(await _add(table, prepared.character))
    edits.allowed(game, None, prepared.character, await table.editor(), rules)
    sheet_json = prepared.character.sheet.model_dump_json()
    pending = PendingCharacter(id=table.user, name=new.name, sheet_json=sheet_json, player=player)
    address = to(import_cards.ADMIT, await table.save(pending))
    return [import_cards.confirm_new(reading, prepared, warning, address)]


async def _add(table: Table[Any, Any], new: Character[Any]) -> tuple[Card, Card | None]:
    new = await changes.add(table, new)
    return await changes.sheet_card(table, new.id), changes.arrival(table, new)


async def _offer_to_replace(table: Table[Any, Any], old: Character[Any], reading: Reading) -> Card:
    game, rules = table.game, table.house_rules
    prepared = imports.prepare(reading, old, game, rules)
    after = edits.allowed(game, old, prepared.character, await table.editor(), rules)
    differences = edits.differences(game, old, after)
    if not differences:
        return import_cards.unchanged(reading, prepared)
    pending = PendingImport(
        id=old.id,
        replaces_revision=old.revision,
        name=reading.name,
        sheet_json=prepared.character.sheet.model_dump_json(),
        uploader=table.user,
    )
    if prepared.noted:
        # The preview lists what the notes gain.
        differences = tuple(one for one in differences if one.label.lower() != sheet_file.NOTES)
    address = to(import_cards.REPLACE, await table.save(pending))
    warning = game.warning(old, prepared.character, rules)
    return import_cards.confirm_replace(reading, prepared, differences, warning, address)
