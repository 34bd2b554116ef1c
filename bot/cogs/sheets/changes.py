"""Adding and editing characters. Every edit is checked by `rules.edits`."""

from collections.abc import Awaitable, Callable
from typing import Any

from bot.cogs.sheets import cards
from bot.core import waiting
from bot.core.cards import notices
from bot.core.cards.card import Card
from bot.core.cards.text import escape
from bot.core.click import Click, StaleError
from bot.core.table import AnyTable
from rules import character as characters
from rules import edits, graves, secrecy
from rules.character import Character, Seat, SheetChanged
from rules.consequences import Delete
from rules.edits import PendingEdit, Replacement
from rules.game import Editor
from rules.graves import Grave, ReturnRequest
from rules.model import Change


def require_right_to_make(table: AnyTable, player: int | None) -> None:
    if player not in {None, table.user}:
        table.require_gm("make a character for someone else")


def blank(table: AnyTable, name: str, sheet: Any, player: int | None) -> Character[Any]:
    """A character who is not stored yet. A GM's is hidden, unless they name a player for it."""
    require_right_to_make(table, player)
    owner, game = player if table.is_gm else table.user, table.game
    new: Character[Any] = game.character(name="?", owner=owner, game=game.system, sheet=sheet)
    return new.but(name=name)


async def add(
    table: AnyTable,
    new: Character[Any],
    guide: Callable[[AnyTable, int], Awaitable[Card]] | None = None,
    editor: Editor | None = None,
) -> list[Card]:
    """Store a new character, and return their sheet and its announcement, or else the guide.

    A player's with the name of one who died only goes to the GM for approval.
    """
    new = edits.allowed(table.game, None, new, editor or await table.editor(), table.house_rules)
    characters.check_room(len(await table.documents.roster()), for_gm=table.is_gm)
    namesakes = [] if new.hidden else graves.named(new.name, await table.documents.all(Grave))
    if namesakes and not table.is_gm:
        return await _ask_for_return(table, new)
    await table.apply(map(Delete, namesakes))
    character = await table.save(new)
    await table.record(
        _created(character), Seat(id=new.owner or table.user, character=character.id)
    )
    card = await (guide or sheet_card)(table, character.id)
    card = card.but(lines=[*card.lines, escape(table.game.remark(character.sheet))])
    announcement = None if guide else arrival(table, character)
    return [card, announcement] if announcement else [card]


async def _ask_for_return(table: AnyTable, new: Character[Any]) -> list[Card]:
    request = ReturnRequest(id=table.user, name=new.name, sheet_json=new.sheet.model_dump_json())
    card = await waiting.card(table, await table.save(request))
    note = notices.note("The GM is asked", f"{new.name} died in this campaign.")
    return [note, card.but(ping=table.ping_gms("May they come back?"))]


def arrival(table: AnyTable, character: Character[Any]) -> Card | None:
    if character.hidden or not table.house_rules.announce_edits:
        return None
    return table.card(_created(character))


async def edit(
    table: AnyTable,
    before: Character[Any],
    after: Character[Any],
    how: edits.How = "edited",
    *,
    in_play: bool = True,
    confirmed: bool = False,
) -> list[Card]:
    """Store an edit. Returns a private card, a public one or both.

    One with a grave side effect is only asked about, until it is confirmed.
    """
    editor, rules = await table.editor(), table.house_rules
    made = edits.make(table.game, before, after, editor, rules, how, in_play=in_play)
    if not confirmed and (warning := table.game.warning(before, after, rules)):
        pending = PendingEdit(
            id=before.id,
            editor=table.user,
            replaces_revision=before.revision,
            name=after.name,
            sheet_json=after.sheet.model_dump_json(),
        )
        return [cards.confirm_edit(await table.save(pending), warning, made.result.changes)]
    card = await table.record(made.result, made.character)
    return [card, table.card(made.announcement)] if made.announcement else [card]


async def confirm(
    table: AnyTable, click: Click, kind: type[Replacement], how: edits.How
) -> list[Card]:
    """Store what was asked about, unless the sheet has changed since."""
    before = await table.character_by_id(click.id)
    pending = await table.clicked(kind, click)
    if pending.replaces_revision != before.revision:
        raise StaleError
    await table.documents.delete(pending)
    sheet = table.game.sheet.model_validate_json(pending.sheet_json)
    after = before.but(name=pending.name, sheet=sheet)
    return await edit(table, before, after, how, confirmed=True)


async def rework_all(table: AnyTable, rework: Callable[[Any], Any]) -> tuple[Change, ...]:
    """Change every character in the campaign. Only the players' are reported."""
    reported: list[Change] = []
    async for before in table.documents.each(table.game.character):
        if (after := rework(before)) != before:
            await table.save(after)
            await table.settle()
            changes = () if before.hidden else table.game.compare(before.sheet, after.sheet)
            reported += (one.but(label=f"{before.name}: {one.label}") for one in changes)
    return tuple(reported)


async def sheet_card(table: AnyTable, id_: int, page: int = 1) -> Card:
    character, drawn = await pages(table, id_)
    return cards.sheet(drawn, character, page)


async def pages(table: AnyTable, id_: int) -> tuple[Character[Any], list[Card]]:
    """As the action under way will leave the sheet."""
    await table.settle()
    character = await table.character_by_id(id_)
    return character, await table.plugin.pages(table, character)


def _created(character: Character[Any]) -> SheetChanged:
    return SheetChanged(name=character.name, how="created", audience=secrecy.about(character))
