"""Reminds whoever has held up play for `remind_after` hours, and the GM after as long again.

A reminder is marked as sent before it is, so a crash can lose one but never repeat it.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import discord
from discord.ext.commands import Cog
from discord.utils import utcnow

from bot.core import direct_messages, places, wait_times
from bot.core.cards.card import Ping
from bot.core.cards.text import opening
from bot.core.client import Igor
from bot.core.direct_messages import STILL_WAITS, News
from bot.core.discord_errors import NOT_DELIVERED
from bot.core.exchange import Exchange, ping_message
from bot.core.table import AnyTable
from bot.store import campaigns, waits
from bot.store.connection import Connection
from bot.store.documents import Documents
from bot.store.errors import StorageError
from bot.store.waits import WaitRow
from rules import names, personal
from rules.campaign import Campaign
from rules.character import Listed
from rules.personal import Contains
from rules.preferences import Muted

log = logging.getLogger(__name__)

GUILDS_AT_ONCE = 4
RETRY_AFTER = 600
MOST_LISTED = 5
MOST_PINGED = 30
LABEL_SIZE = 100
"""With these three, the longest message fits Discord's limit."""
ON_A_PLAYER = News("Something is still waiting for a player", "/party")


class Reminder(NamedTuple):
    campaign: Campaign
    row: WaitRow
    whom: str
    """The characters who hold it up, if any do."""
    users: Sequence[int]
    """Without those who have stopped the direct message that it would come by."""

    @property
    def is_for_gms(self) -> bool:
        return self.row.reminders_left == 1


async def prepare(table: AnyTable) -> None:
    """Time the waits that an action has changed, and move the guild's alarm to suit."""
    hours, documents = table.house_rules.remind_after, table.documents
    campaign_changed = table.campaign.key in documents.old_bodies
    if hours and campaign_changed:
        await wait_times.note_all(table)
    if documents.waited:
        await wait_times.note(table, documents.waited)
    if campaign_changed or (hours and documents.waited):
        await move_alarm(table)


async def move_alarm(table: AnyTable) -> None:
    """An earlier time is marked before the commit, and a later one after, so none is missed."""
    bot, guild = Igor.of(table.interaction), table.interaction.guild_id or 0
    at, marked = await waits.next_due(table.db), bot.alarms.due.get(guild)
    if at is not None and (marked is None or at < marked):
        await bot.alarms.set(guild, at)
    elif at != marked:
        Exchange.of(table.interaction).afterwards.append(partial(_reset_alarm, bot, guild))


async def _reset_alarm(bot: Igor, guild: int) -> None:
    async with bot.store.transaction(guild, write=False) as db:
        await bot.alarms.set(guild, await waits.next_due(db))


class Reminders(Cog):
    def __init__(self) -> None:
        self._room = asyncio.Semaphore(GUILDS_AT_ONCE)

    @Cog.listener()
    async def on_alarm(self, bot: Igor, guild: int) -> None:
        bot.finish_before_closing()
        async with self._room:
            try:
                await _remind(bot, guild)
            except (StorageError, OSError) as error:
                log.warning("Could not look for reminders in server %s: %s", guild, error)
                bot.alarms.ring_at(guild, utcnow().timestamp() + RETRY_AFTER)


async def _remind(bot: Igor, id_: int) -> None:
    # A transaction would make a new file for a server that has been purged.
    if not bot.store.path(id_).exists():
        await bot.alarms.set(id_, None)
        return
    async with bot.store.transaction(id_, write=True) as db:
        due = await _take_due(db, int(utcnow().timestamp()))
    if guild := bot.get_guild(id_):
        await _send(bot, guild, due)
    await _reset_alarm(bot, id_)


async def _take_due(db: Connection, now: int) -> list[Reminder]:
    """The next is counted from now, so that after an outage the two do not come together."""
    rows = await waits.due(db, now)
    later = (row._replace(reminders_left=row.reminders_left - 1, counted_from=now) for row in rows)
    await waits.put(db, later)
    found = []
    for campaign in await campaigns.every(db):
        own = [row for row in rows if row.campaign == campaign.id]
        if own and await campaigns.channels(db, campaign):
            documents = Documents(db, campaign)
            roster = await documents.roster(only_players=True)
            found += [await _addressed(documents, campaign, roster, row) for row in own]
    return list(filter(None, found))


async def _addressed(
    documents: Documents, campaign: Campaign, roster: Sequence[Listed], row: WaitRow
) -> Reminder | None:
    document = await documents.at(row.key)
    # An erasure or a deleted channel can end a wait without any action.
    if document is None or not document.is_waiting or document.is_stranded:
        return None
    awaited = [one for one in roster if one.id in row.awaited]
    if row.reminders_left == 1:
        users = [gm.id for gm in campaign.gms if not gm.is_role]
    elif 0 in row.awaited:
        users = list(personal.held(document, Contains.OWNER).values())
    else:
        users = [user for one in awaited for user in one.players]
    muted = {} if row.open_label else await documents.several(Muted, users)
    whom = names.listing((one.name for one in awaited), "and")
    return Reminder(campaign, row, whom, [user for user in users if user not in muted])


async def _send(bot: Igor, guild: discord.Guild, due: Sequence[Reminder]) -> None:
    """One message to each channel. A ping there would betray a secret, so that goes directly."""
    by_channel: defaultdict[int, list[Reminder]] = defaultdict(list)
    direct: dict[tuple[int, int], Reminder] = {}
    for one in due:
        if one.row.open_label:
            by_channel[one.row.channel].append(one)
        else:
            direct |= {(user, one.campaign.id): one for user in one.users}
    for channel, those in by_channel.items():
        try:
            await bot.get_partial_messageable(channel).send(**ping_message(_ping(guild, those)))
        except NOT_DELIVERED as error:
            log.info("Could not post a reminder in channel %s: %s", channel, error)
    for (user, _), one in direct.items():
        news = ON_A_PLAYER if one.is_for_gms and one.row.awaited else STILL_WAITS
        await direct_messages.message(bot, guild.id, user, news, one.campaign, one.row.channel)


def _ping(guild: discord.Guild, due: Sequence[Reminder]) -> Ping:
    users = list(dict.fromkeys(user for one in due for user in one.users))
    gms = {gm for one in due if one.is_for_gms for gm in one.campaign.gms}
    roles = [gm.id for gm in gms if gm.is_role and places.can_mention(guild, gm.id)]
    lines = list(dict.fromkeys(map(_line, due)))
    if (more := len(lines) - MOST_LISTED) > 0:
        lines[MOST_LISTED:] = [f"And {more} more."]
    words = "\n".join(["Reminder: this is still waiting. /party opens it.", *lines])
    return Ping(users[:MOST_PINGED], words, roles[:MOST_LISTED])


def _line(one: Reminder) -> str:
    what = names.capitalised(one.row.open_label)
    line = what if one.whom in what else f"{what}, on {one.whom}"
    return f"• {opening(line, LABEL_SIZE)}"
