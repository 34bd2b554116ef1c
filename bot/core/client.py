"""The Discord client: it holds the store and the dice, and routes clicks to their handlers."""

import asyncio
import logging
import re
from collections import OrderedDict
from collections.abc import Hashable
from contextlib import suppress
from functools import partial
from typing import Any, Self

import discord
from discord import Interaction, app_commands, ui
from discord.ext import commands

from bot.core import access, errors, registration
from bot.core.alarms import Alarms
from bot.core.cards import notices
from bot.core.cards.card import Card
from bot.core.click import CUSTOM_ID, Click, StaleError
from bot.core.dice_emoji import DiceEmoji
from bot.core.discord_errors import NOT_DELIVERED
from bot.core.exchange import Exchange, reply, update
from bot.core.handlers import Control, control, controls_of, message_commands_of, with_choices
from bot.core.open_forms import OpenForms
from bot.core.plugin import Plugins
from bot.core.private_cards import PrivateCards
from bot.core.work.lanes import Workers
from bot.store.departures import Markers
from bot.store.files import Store
from rules import names
from rules.dice import Dice
from rules.errors import RuleError

log = logging.getLogger(__name__)

INTERACTIONS_REMEMBERED = 10_000
SHUTDOWN_GRACE = 5.0
HEAVY_WORK_GRACE = 2.5
"""It leaves the rest of the grace period for sending a file, or saying to ask again."""
WITHOUT_THE_BOT = (
    "This server has Igor's commands, but not its bot. Without it, GM roles do not count, "
    "and a battle's board cannot be kept up to date."
)


class Igor(commands.AutoShardedBot):
    def __init__(
        self,
        store: Store,
        dice: Dice,
        plugins: Plugins,
        shard_count: int | None,
        shard_ids: list[int] | None,
    ) -> None:
        shards: dict[str, Any] = {"shard_count": shard_count, "shard_ids": shard_ids}
        super().__init__(
            **shards,
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            tree_cls=_Tree,
            allowed_installs=app_commands.AppInstallationType(guild=True),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
        )
        self.store = store
        self.dice = dice
        self.dice_emoji = DiceEmoji(self)
        self.workers = Workers()
        self.drawn_boards: dict[int, Card] = {}
        self.controls: dict[str, Control] = controls_of(self)
        self.open_forms = OpenForms()
        self.private_cards = PrivateCards()
        self.plugins = plugins
        self.alarms = Alarms(store.data_dir, partial(self.dispatch, "alarm", self))
        self._answering: set[asyncio.Task[Any]] = set()
        self._seen: OrderedDict[Hashable, None] = OrderedDict()
        self._departures = Markers(store.data_dir)
        self._registering: asyncio.Task[None] | None = None

    @classmethod
    def of(cls, interaction: Interaction) -> Self:
        assert isinstance(interaction.client, cls)  # noqa: S101
        return interaction.client

    @property
    def is_first_process(self) -> bool:
        """Commands and emoji are global, so of several processes only one registers them."""
        return not self.shard_ids or 0 in self.shard_ids

    async def setup_hook(self) -> None:
        self.store.recover()
        for cog in self.plugins.cogs:
            await self.add_cog(with_choices(cog(), self.plugins.catalogue))
        self.add_dynamic_items(_AnyControl)
        if self.application:
            registration.suit(self.tree, self.application)
        if self.is_first_process and not await registration.register(self.tree):
            self._registering = asyncio.create_task(registration.keep_trying(self.tree))

    async def on_shard_ready(self, shard: int) -> None:
        # Not on_ready, which stays silent when one shard of several starts afresh.
        def is_ours(guild: int) -> bool:
            return (guild >> 22) % (self.shard_count or 1) == shard

        self.alarms.start(is_ours)
        missing = self._departures.catch_up({guild.id for guild in self.guilds}, is_ours)
        for guild in missing:
            log.warning(
                "Server %s has data here, but Igor's bot is not in it. Either it removed Igor, "
                "or it has only the commands and needs the invite link.",
                guild,
            )

    async def on_ready(self) -> None:
        if self.guilds:
            log.info("Igor is ready in %s. Try /roll 7.", names.count(len(self.guilds), "server"))
        else:
            log.info("Igor is ready, but in no server yet. Open the invite link above.")

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._departures.clear(guild.id)

    # A server that adds Igor during an outage arrives this way instead.
    on_guild_available = on_guild_join

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        # Before any waiting, in which the server might add Igor again.
        self._departures.mark_removed(guild.id)
        await self.store.release(guild.id)

    async def add_cog(self, cog: commands.Cog, /, **options: Any) -> None:
        await super().add_cog(cog, **options)
        for menu in message_commands_of(cog):
            self.tree.add_command(menu)
        new = controls_of(cog)
        if taken := new.keys() & self.controls.keys():
            raise ValueError(f"Two handlers for {taken}")
        self.controls |= new

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.guild_id and not access.is_on_user_only(interaction):
            self._departures.clear(interaction.guild_id)
        # discord.py has no DynamicItem for forms, and would forget open ones at a restart.
        if interaction.type is discord.InteractionType.modal_submit:
            await self.route(interaction)

    async def on_app_command_completion(self, interaction: Interaction, command: object) -> None:
        """In a server that lacks the bot, tell each person once a day how to add it."""
        if not (access.lacks_bot(interaction) and Exchange.of(interaction).has_posted):
            return
        if self.is_new((interaction.guild_id, interaction.user.id, interaction.created_at.date())):
            lines = [WITHOUT_THE_BOT, access.how_to_add_bot(interaction)]
            with suppress(*NOT_DELIVERED):
                await reply(interaction, Card("Igor is only half installed", lines, private=True))

    async def route(self, interaction: Interaction) -> None:
        if (click := Click.of(interaction)) and self.admit(interaction):
            await self.controls.get(click.action, self._retired)(interaction, click)

    def admit(self, interaction: Interaction) -> bool:
        """False for a second delivery. The history catches those that straddle a restart."""
        if not self.is_new(interaction.id):
            return False
        self.finish_before_closing()
        return True

    def finish_before_closing(self) -> None:
        """Give the running task the grace period of a shutdown."""
        if task := asyncio.current_task():
            self._answering.add(task)
            task.add_done_callback(self._answering.discard)

    def is_new(self, key: Hashable) -> bool:
        if key in self._seen:
            return False
        self._seen[key] = None
        if len(self._seen) > INTERACTIONS_REMEMBERED:
            self._seen.popitem(last=False)
        return True

    async def close(self) -> None:
        if self._registering:
            self._registering.cancel()
        self.alarms.stop()
        self.dice_emoji.stop()
        self.workers.wind_down(HEAVY_WORK_GRACE)
        with suppress(TimeoutError):
            async with asyncio.timeout(SHUTDOWN_GRACE):
                # Commands go on arriving until the gateway is closed.
                while self._answering:
                    await asyncio.wait(self._answering)
        for task in self._answering:
            task.cancel()
        await super().close()
        self.workers.stop()
        await self.store.close()

    @control(notices.DISMISS)
    async def _dismiss(self, interaction: Interaction, click: Click) -> None:
        await update(interaction, notices.note("Cancelled", "Nothing was changed."))

    @control("retired")
    async def _retired(self, interaction: Interaction, click: Click) -> None:
        raise StaleError


class _AnyControl(ui.DynamicItem[ui.Item[Any]], template=CUSTOM_ID):
    """Every button and menu. The custom id is all it needs, so it works after a restart."""

    @classmethod
    async def from_custom_id(
        cls, interaction: Interaction, item: ui.Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(item)

    async def callback(self, interaction: Interaction) -> None:
        await Igor.of(interaction).route(interaction)


class _Tree(app_commands.CommandTree[Igor]):
    async def interaction_check(self, interaction: Interaction[Igor], /) -> bool:
        return self.client.admit(interaction)

    async def on_error(
        self, interaction: Interaction[Igor], error: app_commands.AppCommandError, /
    ) -> None:
        """Only what fails before a command's own code runs arrives here."""
        cause: Exception = error
        if isinstance(error, app_commands.TransformerError):
            cause = RuleError(f"Igor cannot use '{error.value}' there. Pick from the list.")
        elif isinstance(
            error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch
        ):
            cause = RuleError("That command has changed. Restart Discord to get the new one.")
        Exchange(interaction, private=True).stop_timer()
        await errors.report(interaction, cause)
