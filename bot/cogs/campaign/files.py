"""Taking a whole campaign away as a file, and bringing one in."""

import contextlib
from collections.abc import Iterable
from functools import partial

import discord
from discord import Attachment, Interaction
from discord.ext.commands import Cog

from bot.cogs.campaign import cards, claims, jobs
from bot.core import boards, places, reminders, wait_times
from bot.core.answers import Answer, Later
from bot.core.cards import notices
from bot.core.client import Igor
from bot.core.exchange import reply
from bot.core.handlers import command
from bot.core.options import NewName
from bot.core.table import AnyTable
from bot.core.tables import ANY_GAME, guild_transaction
from bot.core.work.lanes import Lane
from bot.store import campaign_file, campaigns
from rules import campaign as campaign_rules
from rules import limits
from rules.campaign import Campaign

PLAYERS_ASKED_ABOUT = 25


class FileCommands(Cog):
    @ANY_GAME.command(gm=True, write=False, private=True)
    async def export(self, table: AnyTable) -> Answer:
        """Download the whole campaign, with its history and its secrets (GM)"""
        players = {player for entry in await table.roster() for player in entry.players}
        return Later(partial(_export, table, players))

    @command("import", private=True)
    async def import_(
        self,
        interaction: Interaction,
        file: Attachment,
        name: NewName | None = None,
        part2: Attachment | None = None,
        part3: Attachment | None = None,
        part4: Attachment | None = None,
        part5: Attachment | None = None,
        part6: Attachment | None = None,
        part7: Attachment | None = None,
        part8: Attachment | None = None,
        part9: Attachment | None = None,
        part10: Attachment | None = None,
    ) -> None:
        """Bring an exported campaign into this channel, with you as a GM

        Args:
            file: The campaign file, or its first part
            name: Another name for it
            part2: The next part, if it came in parts
            part3: Another part
            part4: Another part
            part5: Another part
            part6: Another part
            part7: Another part
            part8: Another part
            part9: Another part
            part10: Another part
        """
        given = file, part2, part3, part4, part5, part6, part7, part8, part9, part10
        parts = sorted(filter(None, given), key=lambda part: part.filename)
        limits.CAMPAIGN_BYTES.check(sum(part.size for part in parts))
        async with guild_transaction(interaction, write=False) as db:
            await claims.claim_for_new(interaction, db)
        bot, data = Igor.of(interaction), [await part.read() for part in parts]
        async with bot.store.scratch_file(interaction.guild_id or 0) as staged:
            found = await bot.workers.run(
                interaction, Lane.BULK, jobs.stage, bot.store.catalogue, data, staged
            )
            async with guild_transaction(interaction, staged=staged) as db:
                channel = await claims.claim_for_new(interaction, db)
                others = await campaigns.every(db)
                new = campaign_rules.adopt(found, name or found.name, interaction.user.id, others)
                async with ANY_GAME.at(interaction, db, await campaigns.create(db, new)) as table:
                    await campaign_file.install(db, table.campaign, places.visible_in(interaction))
                    await campaigns.bind(db, channel, table.campaign)
                    await table.documents.adopt_stranded(channel)
                    await wait_times.note_all(table)
                    await reminders.move_alarm(table)
        boards.refresh(interaction, [channel])
        await reply(interaction, cards.imported(table.campaign), claims.access_advice(interaction))


async def _export(table: AnyTable, players: Iterable[int]) -> Answer:
    interaction, campaign = table.interaction, table.campaign
    bot, channels = Igor.of(interaction), await _open_channels(interaction, campaign, players)
    source = bot.store.catalogue, bot.store.path(interaction.guild_id or 0), campaign
    files = await bot.workers.run(
        interaction, Lane.BULK, jobs.export, *source, table.channel, channels
    )
    return notices.downloads(cards.exported(campaign), files)


async def _open_channels(
    interaction: Interaction, campaign: Campaign, owners: Iterable[int]
) -> set[int]:
    """The channels whose entries stay open to players after a move.

    They are the public ones, and if all the players can see this one, those shut off just as it is.
    """
    guild, wanted = interaction.guild, list(owners)
    if guild is None:
        return set()
    members: list[discord.Member] = []
    for owner in wanted if len(wanted) <= PLAYERS_ASKED_ABOUT else []:
        with contextlib.suppress(discord.NotFound):
            members.append(await guild.fetch_member(owner))
    players = [member for member in members if not places.is_gm(member, campaign)]
    shared = places.channels_seen_by(guild, players) if players else set()
    alike = places.channels_like(guild, places.visible_in(interaction))
    return places.channels_open_to_all(guild) | (shared & alike)
