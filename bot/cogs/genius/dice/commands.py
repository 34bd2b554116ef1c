"""/roll"""

import re

from discord import Interaction, app_commands
from discord.ext.commands import Cog

from bot.cogs.genius.dice import cards, typed_pools
from bot.cogs.genius.dice.suggestions import OwnPool, RivalPool
from bot.core import screen
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Card
from bot.core.click import Click, StaleError
from bot.core.client import Igor
from bot.core.exchange import reply
from bot.core.handlers import command, control
from bot.core.options import OwnCharacter
from bot.core.secret_options import RollSecrecy, SecretRollOption
from bot.core.table import AnyTable
from bot.core.tables import ANY_GAME, NoCampaignError
from bot.core.waiting import Wait
from bot.store import history
from rules.errors import RuleError
from rules.genius.acting import rolls
from rules.genius.acting.rolled import Request, Rolled, SecretRoll
from rules.genius.acting.rolls import Entrant
from rules.genius.dice import tokens


class RollCommands(Cog):
    @app_commands.allowed_installs(guilds=True, users=True)
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    @command()
    async def roll(
        self,
        interaction: Interaction,
        pool: OwnPool,
        versus: RivalPool | None = None,
        secret: SecretRollOption | None = None,
        character: OwnCharacter | None = None,
        opponent: OwnCharacter | None = None,
    ) -> None:
        """Roll a pool of d10s, or plain dice

        Args:
            pool: Such as 7, int+science 9again, wits+firearms wp or 2d6+1. A comment starts with #
            versus: A pool to contest it with
            secret: gm: only you and the GM see it. blind: only the GM does
            character: Who rolls (default: your current character)
            opponent: Whose sheet the versus pool uses
        """

        async def at(table: AnyTable) -> Answer:
            trait_roll = table.plugin.trait_roll
            if trait_roll and await _names_traits(table, pool, versus):
                return await trait_roll(table, pool, versus, secret, character, opponent)
            sides = await typed_pools.sides(table, pool, versus, character, opponent)
            return await _roll(table, _request(*sides), *sides, secret)

        try:
            await ANY_GAME.answer(interaction, at)
        except NoCampaignError as no_campaign:
            if character or opponent or secret == "blind":
                raise
            await reply(interaction, _roll_outside(interaction, pool, versus, no_campaign))

    @ANY_GAME.control(cards.AGAIN)
    async def again(self, table: AnyTable, click: Click) -> Answer:
        entry = await history.entry(table.db, table.campaign.id, table.viewer, click.id)
        if not (entry and not entry.undone and isinstance(entry.result, Rolled)):
            raise StaleError
        if entry.actor != table.user or (request := entry.result.request) is None:
            raise RuleError("That roll is not yours. Type /roll to make your own.")
        # A second click on a roll that costs points finds the sheet changed, and pays nothing.
        if click.revision and click.revision != await _revision(table, request):
            raise StaleError
        typed = f"{request.pool} #{entry.result.note}"
        sides = await typed_pools.sides(
            table, typed, request.versus, request.character, request.opponent
        )
        return await _roll(table, request, *sides, None)

    @control(cards.AGAIN_OUTSIDE)
    async def again_outside(self, interaction: Interaction, click: Click, pool: str) -> None:
        await reply(interaction, _roll_outside(interaction, pool, None, NoCampaignError()))

    @ANY_GAME.control(screen.PEEK, gm=True, write=False, private=True)
    async def peek(self, table: AnyTable, click: Click, kind: str = SecretRoll.KIND) -> Answer:
        secret = await screen.clicked(table, click, kind)
        return table.plugins.card_for(secret.rolled)

    @ANY_GAME.control(screen.REVEAL, gm=True)
    async def reveal(self, table: AnyTable, click: Click, kind: str = SecretRoll.KIND) -> Answer:
        secret = await screen.clicked(table, click, kind)
        await table.documents.delete(secret)
        return InPlace(await table.record(secret.revealed()))


async def unrevealed(secret: SecretRoll, table: AnyTable) -> list[Wait]:
    return [screen.wait(secret)]


def _roll_outside(
    interaction: Interaction, pool: str, versus: str | None, why: NoCampaignError
) -> Card:
    sides = typed_pools.outside(pool, versus, why)
    _, result = rolls.resolve(*sides, typed_pools.BOOK_RULES, Igor.of(interaction).dice)
    return cards.unrecorded(result, None if versus else pool)


def _request(roller: Entrant, rival: Entrant | None) -> Request:
    return Request(
        pool=roller.notation.spelling,
        versus=rival.notation.spelling if rival and not roller.notation.versus else None,
        character=roller.genius.id if roller.genius else None,
        opponent=rival.genius.id if rival and rival.genius else None,
    )


async def _names_traits(table: AnyTable, *pools: str | None) -> bool:
    """Plain dice, and macros of them, mean the same in every game."""
    macros = await typed_pools.macros_of(table)
    dice = (tokens.without_comment(macros.expand(pool))[0] for pool in pools if pool)
    return any("word" in tokens.kinds(re.sub(r"\[[^\[\]]*\]", "", one)) for one in dice)


async def _revision(table: AnyTable, request: Request) -> int:
    ids = filter(None, (request.character, request.opponent))
    sheets = [await table.character_by_id(id_) for id_ in ids]
    return int(max(sheet.revision for sheet in sheets))


async def _roll(
    table: AnyTable,
    request: Request,
    roller: Entrant,
    rival: Entrant | None,
    secret: RollSecrecy | None,
) -> Answer:
    """Roll and record. A roll with a hidden character is secret whether or not that was asked."""
    result = await typed_pools.throw(table, roller, rival, secret=secret is not None)
    if not result.audience.private and secret is None:
        card = await table.record(result.but(request=request))
        entry = table.last_entry or 0
        paid = result.roller.costs or (result.opponent and result.opponent.costs)
        revision = await _revision(table, request) if paid else 0
        return card.with_controls(cards.again_button(entry, revision))

    character = roller.genius.id if roller.genius else None
    kept = SecretRoll(rolled=result, user=table.user, character=character)
    return await screen.record(table, kept, secret)
