"""Creating, binding and running a campaign."""

from collections.abc import Iterable

import discord
from discord import Interaction
from discord.app_commands import Namespace, Transform
from discord.ext.commands import Cog

from bot.cogs.campaign import cards, claims
from bot.cogs.campaign.claims import Bindable
from bot.cogs.privacy import cards as privacy_cards
from bot.cogs.sheets.changes import rework_all
from bot.core import places, suggest
from bot.core.answers import Answer
from bot.core.click import Click, StaleError
from bot.core.client import Igor
from bot.core.exchange import reply, update
from bot.core.handlers import choices, command, control
from bot.core.options import NewName
from bot.core.table import AnyTable
from bot.core.tables import ANY_GAME, campaign_here, guild_transaction
from bot.store import campaigns
from rules import campaign as campaign_rules
from rules import house_rules
from rules.campaign import Bound, Created, GameMaster
from rules.consequences import Record
from rules.errors import RuleError


async def _campaign_names(interaction: Interaction, typed: str) -> list[str]:
    async with guild_transaction(interaction, write=False) as db:
        return suggest.containing(typed, (one.name for one in await claims.run_by(interaction, db)))


async def _setting_names(table: AnyTable, _: Namespace) -> Iterable[str]:
    return (setting.name for setting in house_rules.settings(table.house_rules))


async def _setting_values(table: AnyTable, given: Namespace) -> Iterable[str]:
    setting = house_rules.find(table.house_rules, given.setting or "")
    return [*(setting.choices or [setting.value]), "default"]


CampaignName = Transform[str, suggest.Suggested(_campaign_names)]
SettingName = Transform[str, suggest.from_table(_setting_names)]
SettingValue = Transform[str, suggest.from_table(_setting_values, longest=300)]


class BasicCommands(Cog):
    @command()
    @choices(
        "system", lambda catalogue: {one.system: one.title for one in catalogue.games.values()}
    )
    async def create(self, interaction: Interaction, name: NewName, system: str = "") -> None:
        """Start a campaign in this channel, with you as its GM

        Args:
            name: What to call it
            system: The game it plays (default: the first listed)
        """
        games = Igor.of(interaction).plugins.catalogue.games
        game = games[system or next(iter(games))]
        async with guild_transaction(interaction) as db:
            channel = await claims.claim_for_new(interaction, db)
            new = campaign_rules.create(
                name, game.system, interaction.user.id, await campaigns.every(db)
            )
            async with ANY_GAME.at(interaction, db, await campaigns.create(db, new)) as table:
                await campaigns.bind(db, channel, table.campaign)
                result = Created(name=new.name, game=game.title, sheet_command=game.sheet_command)
                table.beyond_undo()
                shown = await table.apply([Record(result)])
        await reply(interaction, *shown, claims.access_advice(interaction))

    @command()
    async def use(
        self, interaction: Interaction, name: CampaignName, channel: Bindable | None = None
    ) -> None:
        """Play one of your campaigns in this channel, or in a forum or category

        Args:
            name: The campaign
            channel: The channel, forum or category (default: this channel)
        """
        async with guild_transaction(interaction) as db:
            campaign = await claims.named(interaction, db, name)
            async with ANY_GAME.at(interaction, db, campaign) as table:
                table.require_gm("bind a channel to it")
                result = Bound(channel=await claims.claim(interaction, db, channel, campaign))
                await campaigns.bind(db, result.channel, campaign)
                if channel is None:
                    await table.documents.adopt_stranded(result.channel)
                table.beyond_undo()
                shown = await table.apply([Record(result)])
        await reply(interaction, *shown, claims.access_advice(interaction, channel))

    @command()
    async def release(self, interaction: Interaction, channel: Bindable | None = None) -> None:
        """Free a channel from its campaign. Nothing is deleted (GM)

        Args:
            channel: The channel, forum or category (default: this channel)
        """
        result = Bound(
            channel=channel.id if channel else interaction.channel_id or 0, released=True
        )
        async with guild_transaction(interaction) as db:
            campaign = await campaigns.nearest(db, [result.channel])
            if campaign is None:
                raise RuleError("That has no campaign of its own. Name its parent or category.")
            claims.require_authority(interaction, campaign, "release its channels")
            async with ANY_GAME.at(interaction, db, campaign) as table:
                await campaigns.release(db, result.channel)
                table.beyond_undo()
                shown = await table.apply([Record(result)])
        await reply(interaction, *shown)

    @ANY_GAME.command(write=False, private=True)
    async def show(self, table: AnyTable) -> Answer:
        """Show this campaign's chapter, day, scene, GMs and channels"""
        channels = await campaigns.channels(table.db, table.campaign)
        cast = len(await table.roster())
        if not table.is_gm:
            channels = sorted(places.visible_channels(table.interaction).intersection(channels))
        return cards.overview(table.campaign, table.game.title, channels, cast)

    @ANY_GAME.command()
    async def gm(
        self, table: AnyTable, who: discord.Member | discord.Role, remove: bool = False
    ) -> Answer:
        """Add or remove a GM (GM, or Manage Server)

        Args:
            who: A person, or a role
            remove: Remove them instead
        """
        claims.require_authority(table.interaction, table.campaign, "name its GMs")
        gm = GameMaster(id=who.id, is_role=isinstance(who, discord.Role))
        return await table.apply([campaign_rules.change_gm(table.campaign, gm, remove=remove)])

    @ANY_GAME.command()
    async def rules(
        self, table: AnyTable, setting: SettingName | None = None, value: SettingValue | None = None
    ) -> Answer:
        """Read the house rules, or change one (GM)

        Args:
            setting: One setting (default: all of them)
            value: Its new value, or the word default
        """
        old = table.house_rules
        if value is None:
            settings = [house_rules.find(old, setting)] if setting else house_rules.settings(old)
            return cards.house_rules(settings).but(private=True)
        table.require_gm()
        if setting is None:
            raise RuleError("Say which setting gets that value.")
        changed, result = house_rules.change(old, setting, value)
        shown = await table.apply([Record(result, table.campaign.but(house_rules=changed))])
        await rework_all(table, lambda one: table.game.under_new_rules(one, old, table.house_rules))
        return shown

    @command(private=True)
    async def delete(self, interaction: Interaction, name: CampaignName | None = None) -> None:
        """Delete a campaign with its characters and history (GM, or Manage Server)

        Args:
            name: The campaign (default: this channel's)
        """
        async with guild_transaction(interaction, write=False) as db:
            campaign = await (
                claims.named(interaction, db, name) if name else campaign_here(interaction, db)
            )
        claims.require_authority(interaction, campaign, "delete it")
        await reply(interaction, cards.confirm_delete(campaign))

    @control(cards.DELETE)
    async def confirm_delete(self, interaction: Interaction, click: Click) -> None:
        scrubber = Igor.of(interaction).store.scrubber(interaction.guild_id or 0)
        async with guild_transaction(interaction) as db:
            campaign = next((one for one in await campaigns.every(db) if one.id == click.id), None)
            if campaign is None or campaign.revision != click.revision:
                raise StaleError
            claims.require_authority(interaction, campaign, "delete it")
            await campaigns.delete(db, campaign)
            await scrubber.owe()
        lingering = None if await scrubber.scrub() else privacy_cards.lingering()
        await update(
            interaction, cards.deleted(campaign, interaction.user.id).but(private=False), lingering
        )
