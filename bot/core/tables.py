"""Opens a Table: finds the campaign, checks the caller's standing, and commits at the end."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial, wraps
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from discord import Interaction, app_commands
from discord.ext.commands import GroupCog

from bot.core import access, answers, direct_messages, handlers, live_cards, places, reminders
from bot.core.answers import Answer
from bot.core.cards import notices
from bot.core.click import Click, StaleError
from bot.core.client import Igor
from bot.core.deleted_channels import DeletedChannels
from bot.core.errors import RedeliveredError
from bot.core.exchange import Exchange
from bot.core.handlers import Method
from bot.core.invocation import command_of
from bot.core.stand_ins import OtherGameError
from bot.core.table import AnyTable, Table
from bot.store import campaigns, channels, history, opening
from bot.store.connection import Connection
from bot.store.documents import Documents, Occasion
from bot.store.rows import Rows
from rules.campaign import Campaign
from rules.character import Character
from rules.errors import RuleError
from rules.game import Game
from rules.house_rules import HouseRules

C = TypeVar("C", bound=Character[Any])
R = TypeVar("R", bound=HouseRules)


Handler = Callable[..., Awaitable[Answer]]


class NoCampaignError(RuleError):
    """There is no campaign where the command was typed."""


def _no_campaign_here() -> NoCampaignError:
    return NoCampaignError(
        "That needs a campaign, and this channel has none. Start one with /campaign create, "
        "or bring one here with /campaign use."
    )


@asynccontextmanager
async def guild_transaction(
    interaction: Interaction, *, write: bool = True, staged: Path | None = None
) -> AsyncIterator[Connection]:
    """For what is not one campaign's business. The lock is held inside, so make no Discord call."""
    async with _transaction(interaction, write, staged) as db:
        if write and await history.has_applied(db, interaction.id):
            raise RedeliveredError
        yield db


@asynccontextmanager
async def _transaction(
    interaction: Interaction, write: bool, staged: Path | None = None
) -> AsyncIterator[Connection]:
    """If a channel may have been deleted, it gives up the lock to ask Discord, and starts over."""
    guild = interaction.guild_id
    if guild is None or access.is_on_user_only(interaction):
        raise NoCampaignError("That needs a campaign, and those live in servers that Igor is in.")
    store, deleted = Igor.of(interaction).store, DeletedChannels.of(interaction)
    for has_asked in False, True:
        async with store.transaction(guild, write=write, staged=staged) as db:
            is_due = not has_asked and deleted.is_due(guild)
            if not is_due or deleted.all_in_sight(interaction, guild, await channels.in_use(db)):
                changes = db.total_changes
                yield db
                await db.commit()
                if db.total_changes > changes:
                    Exchange.of(interaction).committed = True
                return
        await deleted.forget_deleted(interaction, guild)


async def campaign_here(interaction: Interaction, db: Connection) -> Campaign:
    if campaign := await campaigns.nearest(db, places.lineage_here(interaction)):
        return campaign
    raise _no_campaign_here()


class GameGroup(GroupCog):
    """Shared commands that each game has under its own name. They serve only that game."""

    game: ClassVar[Game[Any, Any]]


class Tables(Generic[C, R]):
    """The campaigns of one game, or with no game, all of them."""

    def __init__(self, game: Game[C, R] | None = None) -> None:
        self._game = game

    def command(
        self,
        name: str | None = None,
        *,
        gm: bool = False,
        write: bool = True,
        private: bool = False,
    ) -> Callable[[Handler], app_commands.Command[Any, ..., None]]:
        """A slash command that is given an open Table, and returns its answer."""
        declare = handlers.command(name, private=private)
        return lambda handler: declare(self._at_table(handler, gm=gm, write=write))

    def control(
        self, action: str, *, gm: bool = False, write: bool = True, private: bool = False
    ) -> Callable[[Handler], Method]:
        """The same, for a button, a menu or a form."""
        declare = handlers.control(action, private=private)
        return lambda handler: declare(self._at_table(handler, gm=gm, write=write))

    def message_command(
        self, name: str, *, write: bool = True, private: bool = False
    ) -> Callable[[Handler], Method]:
        """The same, for an item in a message's Apps menu. The handler is given that message."""
        declare = handlers.message_command(name, private=private)
        return lambda handler: declare(self._at_table(handler, gm=False, write=write))

    def _at_table(self, handler: Handler, *, gm: bool, write: bool) -> Method:
        @wraps(handler)
        async def run(cog: object, interaction: Interaction, *args: Any, **options: Any) -> None:
            tables = Tables(cog.game) if isinstance(cog, GameGroup) else self
            await tables.answer(
                interaction, lambda table: handler(cog, table, *args, **options), gm=gm, write=write
            )

        return run

    async def answer(
        self,
        interaction: Interaction,
        handler: Callable[[Table[C, R]], Awaitable[Answer]],
        *,
        gm: bool = False,
        write: bool = True,
    ) -> None:
        """Give the handler an open Table, commit, and show what it returned."""
        async with self.as_player(interaction, write=write) as table:
            if gm:
                table.require_gm()
            answer = await handler(table)
            if answer == [] and table.private_audiences:
                answer = notices.DONE_IN_SECRET
        await answers.show(interaction, answer)

    @asynccontextmanager
    async def as_player(
        self, interaction: Interaction, *, write: bool = True
    ) -> AsyncIterator[Table[C, R]]:
        """For anyone in the channel. The Table checks whom they may act for."""
        async with _transaction(interaction, write) as db:
            table = await self._open(interaction, db, write=write)
            yield table
            await _finish(table)

    @asynccontextmanager
    async def as_gm(
        self, interaction: Interaction, *, write: bool = True
    ) -> AsyncIterator[Table[C, R]]:
        async with self.as_player(interaction, write=write) as table:
            table.require_gm()
            yield table

    @asynccontextmanager
    async def at(
        self, interaction: Interaction, db: Connection, campaign: Campaign
    ) -> AsyncIterator[Table[C, R]]:
        """A given campaign, inside a `guild_transaction`."""
        table = self._build(interaction, campaign, Rows(db, campaign.id))
        yield table
        await _finish(table)

    async def _open(self, interaction: Interaction, db: Connection, *, write: bool) -> Table[C, R]:
        here = places.lineage_here(interaction)
        found = await opening.read(db, here, interaction.user.id, interaction.id)
        if found is None:
            raise _no_campaign_here()
        campaign = found.campaign
        if write and found.already_applied:
            raise RedeliveredError
        click = Click.of(interaction)
        # A command that was refused before it found its campaign is run again as if typed here.
        is_retyped = click and not click.campaign and command_of(interaction)
        if click and click.campaign != campaign.id and not is_retyped:
            raise StaleError
        return self._build(interaction, campaign, found.rows)

    def _build(self, interaction: Interaction, campaign: Campaign, rows: Rows) -> Table[C, R]:
        bot = Igor.of(interaction)
        plugin = bot.plugins.games[campaign.system]
        if self._game not in (None, plugin.game):
            raise OtherGameError(plugin.game.elsewhere, plugin.stand_ins)
        # Autocomplete has no exchange.
        if exchange := interaction.extras.get("exchange"):
            exchange.campaign = campaign.id
        occasion = Occasion(int(interaction.created_at.timestamp()), places.visible_in(interaction))
        documents = Documents(rows.db, campaign, places.lineage_here(interaction), rows, occasion)
        return Table(interaction, rows.db, campaign, bot.plugins, bot.dice, documents)


async def _finish(table: AnyTable) -> None:
    """Finish the action, and leave for after the reply whatever else there is to show."""
    interaction, consequences = table.interaction, await table.finish()
    if exchange := interaction.extras.get("exchange"):
        exchange.footer, exchange.is_gm = table.footer, table.is_gm
        exchange.allows_emoji = table.house_rules.emoji
        exchange.caller_card = table.privacy.caller_card()
        exchange.consequences += consequences
        await live_cards.prepare(table, partial(ANY_GAME.as_player, interaction, write=False))
        await reminders.prepare(table)
        if table.documents.waited:
            await direct_messages.prepare(table)


ANY_GAME: Tables[Character[Any], HouseRules] = Tables()
