"""/history"""

from typing import Any

from discord import Interaction, app_commands
from discord.app_commands import Choice, Range
from discord.ext.commands import GroupCog

from bot.cards import history as cards
from bot.cards.card import Card
from bot.cogs.options import AnyCharacter
from bot.flow.click import Click
from bot.flow.exchange import reply, update
from bot.flow.handlers import command, control
from bot.flow.table import Table
from bot.flow.tables import ANY_GAME, footer
from bot.store import history
from bot.store.history import Filter
from rules import character as characters
from rules.errors import RuleError
from rules.model import Topic

PAGE_SIZE = 10


class HistoryCommands(GroupCog, name="history", description="What has happened in the campaign"):
    @command(private=True)
    @app_commands.choices(kind=[Choice(name=topic, value=topic.value) for topic in Topic])
    async def show(
        self,
        interaction: Interaction,
        character: AnyCharacter | None = None,
        kind: str | None = None,
        chapter: Range[int, 1, 1_000_000] | None = None,
        entry: Range[int, 1, 1_000_000_000] | None = None,
    ) -> None:
        """The campaign's rolls and changes, newest first

        Args:
            character: Only this character's
            kind: Only this kind
            chapter: Only this chapter
            entry: Open one entry, by the number at the foot of its card
        """
        async with ANY_GAME.as_player(interaction, write=False) as table:
            if entry:
                card = await _opened(table, entry)
            else:
                who = characters.find(character, await table.roster()).id if character else None
                card = await _page(table, Filter(who, Topic(kind) if kind else None, chapter), "")
        await reply(interaction, card)

    @control(cards.PAGE, private=True)
    async def turn_page(self, interaction: Interaction, click: Click) -> None:
        who, topic, chapter, cursor = click.argument.split(",")
        wanted = Filter(int(who) or None, Topic(topic) if topic else None, int(chapter) or None)
        async with ANY_GAME.as_player(interaction, write=False) as table:
            card = await _page(table, wanted, cursor)
        await update(interaction, card)

    @control(cards.OPEN, private=True)
    async def open_entry(self, interaction: Interaction, click: Click) -> None:
        async with ANY_GAME.as_player(interaction, write=False) as table:
            card = await _opened(table, int(click.chosen[0]))
        await reply(interaction, card)


async def _page(table: Table[Any, Any], wanted: Filter, cursor: str) -> Card:
    """The cursor is `<number` for older entries, `>number` for newer, or empty for the latest."""
    query = table.db, table.campaign.id, table.viewer, wanted
    if cursor.startswith(">"):
        found = await history.newer(*query, int(cursor[1:]), PAGE_SIZE + 1)
        entries, has_newer, has_older = found[-PAGE_SIZE:], len(found) > PAGE_SIZE, True
    else:
        found = await history.older(*query, int(cursor[1:]) if cursor else None, PAGE_SIZE + 1)
        entries, has_newer, has_older = found[:PAGE_SIZE], bool(cursor), len(found) > PAGE_SIZE
    filters = f"{wanted.character or 0},{wanted.topic or ''},{wanted.chapter or 0},"
    return cards.page(
        entries,
        await _describe(table, wanted),
        newer=f"{filters}>{entries[0].number}" if entries and has_newer else "",
        older=f"{filters}<{entries[-1].number}" if entries and has_older else "",
    )


async def _describe(table: Table[Any, Any], wanted: Filter) -> str:
    roster = await table.roster() if wanted.character else []
    parts = [
        *(entry.name for entry in roster if entry.id == wanted.character),
        wanted.topic or "",
        f"chapter {wanted.chapter}" if wanted.chapter else "",
    ]
    return f"Only: {', '.join(filter(None, parts))}" if any(parts) else ""


async def _opened(table: Table[Any, Any], number: int) -> Card:
    entry = await history.entry(table.db, table.campaign.id, table.viewer, number)
    if entry is None:
        raise RuleError(f"There is no entry #{number} that you can see.")
    stamp = footer(table.campaign.name, entry.chapter, entry.scene, number)
    return cards.opened(entry).but(footer=stamp)
