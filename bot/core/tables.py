"""Opens a Table: finds the campaign, checks the caller's standing, and commits at the end."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from discord import Interaction

from bot.core import boards, places
from bot.core.click import Click, StaleError
from bot.core.client import Igor
from bot.core.deleted_channels import DeletedChannels
from bot.core.errors import RedeliveredError
from bot.core.exchange import Exchange, reply
from bot.core.table import Table
from bot.store import boards as stored_boards
from bot.store import campaigns, history, opening
from bot.store.connection import Connection
from bot.store.documents import Documents
from rules.campaign import Campaign
from rules.character import Character
from rules.errors import RuleError
from rules.game import Game
from rules.house_rules import HouseRules

C = TypeVar("C", bound=Character[Any])
R = TypeVar("R", bound=HouseRules)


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
    only_on_the_user = interaction.is_user_integration() and not interaction.is_guild_integration()
    if interaction.guild_id is None or only_on_the_user:
        raise NoCampaignError("That needs a campaign, and those live in servers that Igor is in.")
    await DeletedChannels.of(interaction).clear_away(interaction, interaction.guild_id)
    store = Igor.of(interaction).store
    async with store.transaction(interaction.guild_id, write=write, staged=staged) as db:
        changes = db.total_changes
        yield db
        wrote = db.total_changes > changes
    if wrote:
        Exchange.of(interaction).committed = True


async def campaign_here(interaction: Interaction, db: Connection) -> Campaign:
    if binding := await campaigns.nearest(db, places.lineage_here(interaction)):
        return binding.campaign
    raise _no_campaign_here()


class Tables(Generic[C, R]):
    """The campaigns of one game, or with no game, all of them."""

    def __init__(self, game: Game[C, R] | None = None) -> None:
        self._game = game

    @asynccontextmanager
    async def as_player(
        self, interaction: Interaction, *, write: bool = True
    ) -> AsyncIterator[Table[C, R]]:
        """For anyone in the channel. The Table checks whom they may act for."""
        async with _transaction(interaction, write) as db:
            here = places.lineage_here(interaction)
            found = await opening.read(db, here, interaction.user.id, interaction.id)
            if found is None:
                raise _no_campaign_here()
            if write and found.already_applied:
                raise RedeliveredError
            click = Click.of(interaction)
            if click and click.campaign != found.campaign.id:
                raise StaleError
            async with self.at(interaction, db, found.campaign, found.documents) as table:
                yield table

    @asynccontextmanager
    async def as_gm(
        self, interaction: Interaction, *, write: bool = True
    ) -> AsyncIterator[Table[C, R]]:
        async with self.as_player(interaction, write=write) as table:
            table.require_gm()
            yield table

    @asynccontextmanager
    async def at(
        self,
        interaction: Interaction,
        db: Connection,
        campaign: Campaign,
        documents: Documents | None = None,
    ) -> AsyncIterator[Table[C, R]]:
        """A given campaign, inside a `guild_transaction`."""
        game = db.catalogue.games[campaign.system]
        if self._game not in (None, game):
            raise RuleError(game.elsewhere)
        bot = Igor.of(interaction)
        documents = documents or Documents(db, campaign, places.lineage_here(interaction))
        table: Table[C, R] = Table(interaction, db, campaign, bot.plugins, bot.dice, documents)
        yield table
        followed = await table.finish()
        # Autocomplete has no exchange.
        if exchange := interaction.extras.get("exchange"):
            exchange.campaign, exchange.footer = campaign.id, table.footer
            exchange.afterwards.append(partial(reply, interaction, *followed))
            if table.documents.changed and (live := await stored_boards.of(db, campaign.id)):
                exchange.afterwards.append(partial(boards.refresh, interaction, live))


ANY_GAME: Tables[Any, Any] = Tables()
