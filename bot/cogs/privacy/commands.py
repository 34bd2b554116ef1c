"""/privacy"""

import json
from typing import Any

from discord import Interaction, app_commands
from discord.ext.commands import Cog

from bot.cogs.history import jobs as history_jobs
from bot.cogs.privacy import cards
from bot.core import direct_messages, places
from bot.core.cards import notices
from bot.core.click import Click
from bot.core.client import Igor
from bot.core.exchange import reply, update
from bot.core.handlers import command, control
from bot.core.help import Usage
from bot.core.plugin import Feature
from bot.core.tables import NoCampaignError, campaign_here, guild_transaction
from bot.core.work.lanes import Lane
from bot.store import campaigns, erasure
from bot.store.connection import Connection
from bot.store.documents import Documents
from bot.store.history import Viewer
from bot.store.offline import Reading
from rules import internal
from rules.campaign import Campaign
from rules.errors import RuleError
from rules.notes import Note
from rules.preferences import Muted


class PrivacyCommands(Cog):
    @app_commands.allowed_contexts(guilds=True, dms=True)
    @command(private=True)
    async def privacy(self, interaction: Interaction) -> None:
        """See, download or erase what Igor stores about you here, or stop its direct messages"""
        try:
            async with guild_transaction(interaction, write=False) as db:
                campaign = await campaign_here(interaction, db)
                muted = await Documents(db, campaign).get(Muted, interaction.user.id)
        except NoCampaignError:
            card = cards.policy(in_server=interaction.guild_id is not None)
        else:
            guild = interaction.guild_id or 0
            card = cards.policy_in_campaign(guild, campaign, messages_on=muted is None)
        await reply(interaction, card)

    @control(direct_messages.SWITCH, private=True)
    async def switch_messages(
        self, interaction: Interaction, click: Click, guild: int, turn_on: bool
    ) -> None:
        store = Igor.of(interaction).store
        # A transaction would make a new file for a server that has been purged.
        if not store.path(guild).exists():
            raise _campaign_not_found()
        async with store.transaction(guild, write=True) as db:
            campaign = await campaigns.get(db, click.id)
            if campaign is None:
                raise _campaign_not_found()
            await _set_muted(Documents(db, campaign), interaction.user.id, muted=not turn_on)
        draw = cards.policy_in_campaign if interaction.guild_id else cards.messages_switched
        # The card is private, so a direct message keeps its link and gets this as a reply.
        await update(interaction, draw(guild, campaign, messages_on=turn_on))

    @control(cards.DOWNLOAD, private=True)
    async def download(self, interaction: Interaction, click: Click) -> None:
        bot, user = Igor.of(interaction), interaction.user
        path = bot.store.path(interaction.guild_id or 0)
        channels, belongings = places.visible_channels(interaction), []
        async with guild_transaction(interaction, write=False) as db:
            for campaign in await campaigns.every(db):
                viewer = Viewer(user.id, places.is_gm(user, campaign), channels)
                reading = Reading(db.catalogue, path, campaign.id, viewer)
                belongings.append((reading, await _held_by(user.id, campaign, db)))
        files = await bot.workers.run(
            interaction, Lane.BULK, history_jobs.personal_data, belongings
        )
        await reply(interaction, *notices.downloads(cards.your_data(), files))

    @control(cards.ASK_ERASE, private=True)
    async def ask_erase(self, interaction: Interaction, click: Click) -> None:
        await reply(interaction, cards.confirm_erase())

    @control(cards.ERASE, private=True)
    async def erase(self, interaction: Interaction, click: Click) -> None:
        scrubber = Igor.of(interaction).store.scrubber(interaction.guild_id or 0)
        async with guild_transaction(interaction) as db:
            await erasure.erase(db, interaction.user.id)
            await scrubber.owe()
        Igor.of(interaction).open_forms.forget(interaction.user.id)
        await update(interaction, cards.erased() if await scrubber.scrub() else cards.lingering())


def _campaign_not_found() -> RuleError:
    return RuleError(
        "Igor cannot find that campaign from here. If it is still played, "
        "use /privacy in its channel."
    )


async def _set_muted(documents: Documents, user: int, *, muted: bool) -> None:
    stored = await documents.get(Muted, user)
    if muted and not stored:
        await documents.save(Muted(id=user))
    elif stored and not muted:
        await documents.delete(stored)


async def _held_by(user: int, campaign: Campaign, db: Connection) -> dict[str, Any]:
    documents = Documents(db, campaign)
    own = documents.each(db.catalogue.games[campaign.system].character, owner=user)
    held = {
        "campaign": campaign.name,
        "gm": any(gm.id == user for gm in campaign.gms),
        "characters": [(one.name, json.dumps(internal.as_written(one.sheet))) async for one in own],
        "notes": [
            note.model_dump(include={"title", "text", "secret"})
            async for note in documents.each(Note, writer=user)
        ],
    }
    for model in db.catalogue.personal:
        held |= model.personal_data(await documents.get(model, user))
    return held


USAGE = (
    Usage(
        "privacy",
        ["/privacy"],
        words=(
            "my data, delete my data, erase, forget me, gdpr, stop direct messages, stop dms, "
            "what do you store, personal data, too many dms, messages, opt out"
        ),
    ),
)


FEATURE = Feature(cogs=[PrivacyCommands], documents=[Muted], usage=USAGE)
