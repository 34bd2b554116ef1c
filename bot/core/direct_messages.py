"""Calling someone to a secret. A ping in the channel would tell the table that there is one.

Whom to call is read from the waits that an action began or ended, so no command asks for it.
"""

import logging
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import aiohttp
import discord
from discord import Interaction

from bot.core import places, waiting
from bot.core.cards import notices, render
from bot.core.cards.card import Address, Button
from bot.core.cards.text import escape
from bot.core.client import Igor
from bot.core.exchange import Exchange, reply
from bot.core.table import AnyTable
from bot.core.waiting import Wait
from bot.store import campaigns, history
from bot.store.history import Filter, Viewer
from rules.campaign import Campaign
from rules.preferences import Muted

log = logging.getLogger(__name__)

SWITCH = "privacy.messages"

_NOT_DELIVERED = (discord.DiscordException, aiohttp.ClientError, OSError)


class News(NamedTuple):
    """It holds nothing of the secret, since neither undo nor erasure could reach the message."""

    words: str
    command: str


WAITS = News("A secret waits for you", "/party")
STILL_WAITS = News("Something is still waiting for you", "/party")
SETTLED = News("The GM has settled a secret", "/history show")


class Summons(NamedTuple):
    whom: str
    users: Sequence[int]
    """It is enough that one of them is reached."""
    news: News
    is_known_to_caller: bool = True


def switch(label: str, guild: int, campaign: Campaign, *, turn_on: bool) -> Button:
    """A button that stops or restarts a campaign's direct messages for whoever presses it.

    It carries the guild, because a press in a direct message comes with none.
    """
    return Button(label, Address(SWITCH, campaign.id).carrying(guild, turn_on))


async def prepare(table: AnyTable) -> None:
    """Once the action's consequences have run. The exchange sends them after all else."""
    exchange = Exchange.of(table.interaction)
    if not (table.private_audiences or exchange.private or table.from_private_card):
        return
    begun, has_ended = await _changed_waits(table)
    summonses = [one for wait in begun if wait.audience.private for one in _to_act(table, wait)]
    if has_ended and table.is_gm:
        summonses += _to_read(table)
    await _summon(table, summonses)


async def nudge(table: AnyTable, wait: Wait) -> None:
    """Have whom it waits for called after the reply, by a message that does not say what it is."""
    await _summon(table, [one._replace(news=STILL_WAITS) for one in _to_act(table, wait)])


async def _summon(table: AnyTable, summonses: Sequence[Summons]) -> None:
    if summonses:
        users = {user for one in summonses for user in one.users}
        muted = await table.documents.several(Muted, users)
        channels = {user: await _channel_for(table, user) for user in users - muted.keys()}
        send = partial(_send, table.interaction, table.campaign, summonses, channels)
        Exchange.of(table.interaction).last_step = send


async def _channel_for(table: AnyTable, user: int) -> int:
    """Return the channel to link to: this one if anyone can see it, else where they last played.

    Igor cannot look up an absent member's permissions, and this may be a room for GMs only.
    """
    guild = table.interaction.guild
    if guild is None or table.visible_in in places.channels_open_to_all(guild):
        return table.channel
    own_entries = table.db, table.campaign.id, Viewer(user, False, ()), Filter(actor=user)
    for entry in await history.older(*own_entries, None, 1):
        if channel := guild.get_channel_or_thread(entry.visible_in):
            campaign = await campaigns.nearest(table.db, places.lineage(channel))
            if campaign and campaign.id == table.campaign.id:
                return channel.id
    return table.channel


async def _changed_waits(table: AnyTable) -> tuple[list[Wait], bool]:
    """The waits that are new or have passed to someone else, and whether any has ended."""
    begun, has_ended = [], False
    for key, old in table.documents.waited.items():
        new = await table.documents.at(key)
        if new is None or not new.is_waiting:
            has_ended = True
        else:
            before = await waiting.of(table, old) if old and old.is_waiting else []
            now = await waiting.of(table, new)
            begun += [wait for wait in now if not any(map(wait.continues, before))]
            has_ended |= len(now) < len(before)
    return begun, has_ended


def _to_act(table: AnyTable, wait: Wait) -> Iterator[Summons]:
    is_known = table.is_gm or (wait.whose is not None and table.may_act_for(wait.whose))
    # Those who are GMs only by a role are out of reach: Igor cannot list its members.
    gms = [gm.id for gm in table.campaign.gms if not gm.is_role]
    if wait.is_on_gm and not table.is_gm:
        yield Summons("the GM", gms, WAITS, is_known)
    for one in wait.on:
        players = [user for user in one.players if wait.audience.includes(user, is_gm=user in gms)]
        if players and table.user not in one.players:
            yield Summons(f"{one.name}'s player", players, WAITS, is_known)


def _to_read(table: AnyTable) -> Iterator[Summons]:
    """What the GM has settled leaves its player nothing to do, so it is only in the history."""
    for audience in table.private_audiences:
        if audience.readers and table.user not in audience.readers:
            yield Summons("the player", audience.readers, SETTLED)


async def _send(
    interaction: Interaction,
    campaign: Campaign,
    summonses: Sequence[Summons],
    channels: Mapping[int, int],
) -> None:
    """A person gets only the first that is for them. The caller is told of anyone out of reach.

    `channels` has the channel to link to for each person who has not stopped these messages.
    """
    bot, guild = Igor.of(interaction), interaction.guild_id or 0
    reached: dict[int, bool] = {}
    advice = []
    for whom, users, news, is_known_to_caller in summonses:
        untried = [user for user in users if user not in reached]
        for user in untried:
            reached[user] = user in channels and await message(
                bot, guild, user, news, campaign, channels[user]
            )
        is_repeat = users and not untried
        if is_known_to_caller and not is_repeat and not any(reached[user] for user in users):
            advice.append(
                f"Igor could not send {whom} a direct message. Ask them to use {news.command}."
            )
    if advice:
        try:
            await reply(interaction, notices.note("Not told", *dict.fromkeys(advice)))
        except _NOT_DELIVERED as error:
            log.warning("Could not answer interaction %s: %s", interaction.id, error)


async def message(
    bot: Igor, guild: int, user: int, news: News, campaign: Campaign, channel: int
) -> bool:
    """Return whether it was delivered."""
    link = f"https://discord.com/channels/{guild}/{channel}"
    words = f"{news.words} in **{escape(campaign.name)}**. Use `{news.command}` in {link}"
    buttons = [switch("Stop these", guild, campaign, turn_on=False)]
    # A press in a direct message goes to shard 0, and that machine lacks this server's file.
    if bot.shard_ids and 0 not in bot.shard_ids:
        words, buttons = f"{words}\nTo stop these, use `/privacy` there.", []
    try:
        inbox = await bot.create_dm(discord.Object(user))
        await inbox.send(words, view=render.view(buttons, campaign.id))
    except _NOT_DELIVERED as error:
        log.info("Could not send a direct message: %s", error)
        return False
    return True
