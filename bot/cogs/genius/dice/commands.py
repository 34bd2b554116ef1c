"""/roll"""

import re
from typing import Any, Literal

from discord import Interaction, app_commands
from discord.ext.commands import Cog

from bot.cogs.genius.dice import cards, typed_pools
from bot.cogs.genius.dice.suggestions import OwnPool, RivalPool
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Card
from bot.core.click import Click, StaleError
from bot.core.client import Igor
from bot.core.exchange import Exchange, reply, was_private
from bot.core.handlers import command, control
from bot.core.options import OwnCharacter
from bot.core.table import Table
from bot.core.tables import ANY_GAME, NoCampaignError
from bot.core.waiting import Wait
from bot.store import history
from rules.errors import RuleError
from rules.genius.dice import rolls, tokens
from rules.genius.dice.rolls import Entrant, Request, Rolled, SecretRoll
from rules.model import Result
from rules.secrecy import GMS

Secrecy = Literal["gm", "blind"]


class RollCommands(Cog):
    @app_commands.allowed_installs(guilds=True, users=True)
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    @command()
    async def roll(
        self,
        interaction: Interaction,
        pool: OwnPool,
        versus: RivalPool | None = None,
        secret: Secrecy | None = None,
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
        Exchange.of(interaction).private = secret is not None
        try:
            async with ANY_GAME.as_player(interaction) as table:
                if table.plugin.trait_roll and await _names_traits(table, pool):
                    if versus or opponent:
                        raise RuleError(f"Traits take no versus here. {table.game.elsewhere}")
                    result = await table.plugin.trait_roll(table, pool, character)
                    shown = [await _recorded(table, result, secret)]
                else:
                    sides = await typed_pools.sides(table, pool, versus, character, opponent)
                    shown = await _roll(table, _request(*sides), *sides, secret)
        except NoCampaignError as no_campaign:
            if character or opponent or secret == "blind":
                raise
            shown = [_roll_outside(interaction, pool, versus, no_campaign)]
        await reply(interaction, *shown)

    @ANY_GAME.control(cards.AGAIN)
    async def again(self, table: Table[Any, Any], click: Click) -> Answer:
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
        Exchange.of(interaction).private = was_private(interaction)
        await reply(interaction, _roll_outside(interaction, pool, None, NoCampaignError()))

    @ANY_GAME.control(cards.PEEK, gm=True, write=False, private=True)
    async def peek(self, table: Table[Any, Any], click: Click) -> Answer:
        secret = await table.clicked(SecretRoll, click)
        return cards.rolled(secret.rolled)

    @ANY_GAME.control(cards.REVEAL, gm=True)
    async def reveal(self, table: Table[Any, Any], click: Click) -> Answer:
        secret = await table.clicked(SecretRoll, click)
        await table.documents.delete(secret)
        return InPlace(await table.record(rolls.reveal(secret)))


async def unrevealed(secret: SecretRoll, table: Table[Any, Any]) -> list[Wait]:
    """It need never be revealed, so only an undo brings its card back."""
    return [Wait("roll to reveal", lambda: cards.behind_the_screen(secret, blind=False), GMS)]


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


async def _names_traits(table: Table[Any, Any], pool: str) -> bool:
    """Plain dice, and macros of them, mean the same in every game."""
    dice, _ = tokens.without_comment((await typed_pools.macros_of(table)).expand(pool))
    return "word" in tokens.kinds(re.sub(r"\[.*?\]", "", dice))


async def _recorded(table: Table[Any, Any], result: Result, secret: Secrecy | None) -> Card:
    """Another game's roll."""
    if secret:
        reader = None if secret == "blind" or table.is_gm else table.user
        result = result.but(audience=result.audience.only(reader))
    return await table.record(result)


async def _revision(table: Table[Any, Any], request: Request) -> int:
    ids = filter(None, (request.character, request.opponent))
    sheets = [await table.character_by_id(id_) for id_ in ids]
    return int(max(sheet.revision for sheet in sheets))


async def _roll(
    table: Table[Any, Any],
    request: Request,
    roller: Entrant,
    rival: Entrant | None,
    secret: Secrecy | None,
) -> list[Card]:
    """Roll and record. A roll with a hidden character is secret whether or not that was asked."""
    result = await typed_pools.throw(table, roller, rival, secret=secret is not None)
    if not result.audience.private and secret is None:
        card = await table.record(result.but(request=request))
        paid = result.roller.costs or (result.opponent and result.opponent.costs)
        revision = await _revision(table, request) if paid else 0
        return [card.with_controls(cards.again_button(table.last_entry or 0, revision))]
    blind = secret == "blind"
    reader = None if blind or table.is_gm else table.user
    own = await table.record(result.but(audience=result.audience.only(reader)))
    character = roller.genius.id if roller.genius else None
    kept = await table.save(SecretRoll(rolled=result, user=table.user, character=character))
    screen = cards.behind_the_screen(kept, blind=blind)
    if table.is_gm:
        return [screen if blind else own.with_controls(cards.reveal_button(kept))]
    # The private card answers the command, since Discord shows a public answer's options to all.
    return [own.but(title="Rolled blind") if blind else own, screen.but(private=False)]
