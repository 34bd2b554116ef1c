"""/history"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager
from functools import partial
from typing import TypeVar, TypeVarTuple

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext.commands import GroupCog

from bot.cogs.history import cards, jobs, statistics
from bot.cogs.history.help import USAGE
from bot.core.answers import Answer, InPlace, Later
from bot.core.cards import digest, notices
from bot.core.cards.card import Card
from bot.core.cards.footers import footer
from bot.core.click import Click, StaleError, buttons_on
from bot.core.client import Igor
from bot.core.handlers import choices
from bot.core.options import AnyCharacter, EntryNumber
from bot.core.plugin import Feature
from bot.core.table import AnyTable
from bot.core.tables import ANY_GAME
from bot.core.work.lanes import Lane
from bot.store import history
from bot.store.connection import Connection
from bot.store.history import Filter, Viewer
from bot.store.offline import Reading
from rules import limits, names, values
from rules.campaign import Campaign
from rules.character import Listed
from rules.errors import RuleError
from rules.model import Weight

T = TypeVar("T")
Args = TypeVarTuple("Args")
PAGE_SIZE = 10

Chapter = Range[int, 1, 1_000_000]


class HistoryCommands(GroupCog, name="history", description="What has happened in the campaign"):
    @ANY_GAME.command(write=False, private=True)
    @choices("kind", lambda catalogue: {topic: topic for topic in catalogue.topics})
    async def show(
        self,
        table: AnyTable,
        character: AnyCharacter | None = None,
        kind: str | None = None,
        chapter: Chapter | None = None,
        entry: EntryNumber | None = None,
        search: Range[str, 1, limits.HISTORY_SEARCH.most] = "",
        bookkeeping: bool | None = None,
    ) -> Answer:
        """List the campaign's rolls and changes, newest first

        Args:
            character: Only this character's
            kind: Only this kind
            chapter: Only this chapter
            entry: Open one entry, by the number at the bottom of its card
            search: Only entries with all these words, in them or in their comment
            bookkeeping: Also whose turn it was (default: only with kind or search)
        """
        if entry:
            return await _opened(table, values.entry_number(entry))
        who = await table.listed(character) if character else None
        if who and not (who.owner or table.is_gm):
            # All of an NPC's entries would include those made under another name.
            search = f"{who.name} {search}".strip()
            who = None
        with_bookkeeping = bool(kind or search) if bookkeeping is None else bookkeeping
        wanted = Filter(
            character=who.id if who else None,
            topic=kind,
            chapter=chapter,
            least_weight=None if with_bookkeeping else Weight.ROUTINE,
            search=_checked(search),
        )
        return Later(partial(_page, table, wanted, who, ""))

    @ANY_GAME.control(cards.PAGE, write=False, private=True)
    async def turn_page(
        self,
        table: AnyTable,
        click: Click,
        character: int | None = None,
        topic: str | None = None,
        chapter: int | None = None,
        place: str = "",
    ) -> Answer:
        cursor, _, search = place.partition(" ")
        least = Weight.ROUTINE if click.id else None
        wanted = Filter(character, topic, chapter, least_weight=least, search=search)
        roster = await table.roster() if character else []
        who = next((one for one in roster if one.id == character), None)

        async def turn() -> Answer:
            return InPlace(await _page(table, wanted, who, cursor))

        return Later(turn)

    @ANY_GAME.control(cards.OPEN, write=False, private=True)
    async def open_entry(self, table: AnyTable, click: Click) -> Answer:
        return await _opened(table, int(click.chosen[0]))

    @ANY_GAME.control(digest.PAGE, write=False)
    async def turn_digest(self, table: AnyTable, click: Click, page: int) -> Answer:
        private = table.from_private_card
        viewer = table.viewer if private else Viewer.anyone([table.visible_in])
        entries = await history.between(
            table.db, table.campaign.id, viewer, click.id, click.revision
        )
        shown = [table.plugins.card_for(one.result) for one in entries if one.private == private]
        if not shown:
            raise StaleError
        buttons = buttons_on(table.interaction.message)
        next_steps = (one for one in buttons if one.address.action != digest.PAGE)
        card = digest.page(shown, click.id, click.revision, page).with_controls(*next_steps)
        return InPlace(card)

    @ANY_GAME.command(write=False, private=True)
    async def stats(
        self,
        table: AnyTable,
        player: discord.Member | None = None,
        chapter: Chapter | None = None,
    ) -> Answer:
        """Show dice statistics, compared with fair dice

        Args:
            player: Only this person's
            chapter: Only this chapter's
        """
        wanted = Filter(chapter=chapter, actor=player.id if player else None, threw_dice=True)
        return Later(partial(_statistics, table, wanted))

    @ANY_GAME.command(write=False, private=True)
    @app_commands.rename(form="format")
    async def export(self, table: AnyTable, form: jobs.Format = "csv") -> Answer:
        """Download the history that you can see

        Args:
            form: A spreadsheet (the default), data, or a log by chapter and scene
        """
        return Later(partial(_export, table, _cast(await table.roster(), table.campaign), form))


def _checked(search: str) -> str:
    if search and not names.search_words(search):
        raise RuleError("A search needs a word or a number. Punctuation is ignored.")
    limits.HISTORY_SEARCH.check(len(search := names.tidy(search)))
    return search


async def _statistics(table: AnyTable, wanted: Filter) -> Answer:
    found = await in_worker(table, table.viewer, jobs.statistics, wanted)
    return statistics.dice(*found, filters=cards.filters(wanted))


async def _export(table: AnyTable, cast: jobs.Cast, form: jobs.Format) -> Answer:
    name = table.campaign.name
    files = await in_worker(table, table.viewer, jobs.export, name, cast, form)
    return notices.downloads(Card(title="History exported", who=name), files)


def _cast(roster: Sequence[Listed], campaign: Campaign) -> jobs.Cast:
    played = defaultdict[int | None, list[str]](list)
    for one in roster:
        played[one.owner].append(one.name)
    return {
        **{one.id: one.name for one in roster},
        **{user: f"player of {names.listing(own, 'and')}" for user, own in played.items() if user},
        **{gm.id: "the GM" for gm in campaign.gms},
    }


async def in_worker(
    table: AnyTable, viewer: Viewer, job: Callable[[Reading, *Args], T], *args: *Args
) -> T:
    """Run a job whose first parameter is the history, as that viewer may read it."""
    bot, guild = Igor.of(table.interaction), table.interaction.guild_id or 0
    reading = Reading(bot.store.catalogue, bot.store.path(guild), table.campaign.id, viewer)
    return await bot.workers.run(table.interaction, Lane.BULK, job, reading, *args)


def reader(table: AnyTable) -> AbstractAsyncContextManager[Connection]:
    """Open the guild's file for a long read, without its lock."""
    return Igor.of(table.interaction).store.reader(table.interaction.guild_id or 0)


async def _page(table: AnyTable, wanted: Filter, who: Listed | None, cursor: str) -> Card:
    """The cursor is `<number` for older entries, `>number` for newer, or empty for the latest."""
    number = int(cursor[1:]) if cursor else None
    # Filters that rarely match may search the whole history, so this is done without the lock.
    async with reader(table) as db:
        query = db, table.campaign.id, table.viewer, wanted
        if number and cursor.startswith(">"):
            found = await history.newer(*query, number, PAGE_SIZE + 1)
            entries, has_newer, has_older = found[-PAGE_SIZE:], len(found) > PAGE_SIZE, True
        else:
            found = await history.older(*query, number, PAGE_SIZE + 1)
            entries, has_newer, has_older = found[:PAGE_SIZE], bool(cursor), len(found) > PAGE_SIZE
        titles = await history.titles(db, table.campaign.id, table.viewer, entries)
    return cards.page(
        entries,
        titles,
        wanted,
        who.name if who else "",
        newer=f">{entries[0].number}" if entries and has_newer else "",
        older=f"<{entries[-1].number}" if entries and has_older else "",
    )


async def _opened(table: AnyTable, number: int) -> Card:
    entry = await table.require_entry(number)
    titles = await history.titles(table.db, table.campaign.id, table.viewer, [entry])
    stamp = footer(table.campaign.name, titles, entry.chapter, entry.scene, number)
    return cards.opened(entry, table.plugins.card_for(entry.result)).but(footer=stamp)


FEATURE = Feature(cogs=[HistoryCommands], usage=USAGE)
