"""/roll"""

from typing import Any, Literal

from discord import Interaction
from discord.ext.commands import Cog

from bot.cards import common
from bot.cards.card import Card
from bot.cards.genius import rolls as cards
from bot.cogs.genius.common import TypedPool, count_mania
from bot.cogs.options import OwnCharacter
from bot.flow.click import Click
from bot.flow.client import Igor
from bot.flow.exchange import Exchange, reply, update
from bot.flow.handlers import command, control
from bot.flow.table import NoCharacterError, Table
from bot.flow.tables import ANY_GAME, NoCampaignError
from bot.store.history import EVERYONE, GMS, Audience
from rules.errors import RuleError
from rules.genius import notation, rolls
from rules.genius.game import GENIUS
from rules.genius.house_rules import GeniusRules
from rules.genius.notation import Notation
from rules.genius.rolls import Entrant, Rolled, SecretRoll

Secrecy = Literal["gm", "blind"]


class RollCommands(Cog):
    @command()
    async def roll(
        self,
        interaction: Interaction,
        pool: TypedPool,
        versus: TypedPool | None = None,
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
        own, other = notation.parse(pool), notation.parse(versus) if versus else None
        if opponent and not other:
            raise RuleError("An opponent needs a pool of their own. Give it as versus.")
        try:
            async with ANY_GAME.as_player(interaction) as table:
                roller = await entrant(table, own, character)
                rival = await _rival(table, other, opponent) if other else None
                shown = await _roll(table, roller, rival, secret)
        except NoCampaignError as no_campaign:
            if character or opponent or secret == "blind":
                raise
            why = str(no_campaign)
            rival = Entrant(other, None, why) if other else None
            dice = Igor.of(interaction).dice
            _, result = rolls.resolve(Entrant(own, None, why), rival, GeniusRules(), dice)
            shown = [cards.rolled(result).but(footer="No campaign here, so it is not recorded.")]
        await reply(interaction, *shown)

    @control(cards.PEEK, private=True)
    async def peek(self, interaction: Interaction, click: Click) -> None:
        async with ANY_GAME.as_gm(interaction, write=False) as table:
            secret = await table.clicked(SecretRoll, click)
        await reply(interaction, cards.rolled(secret.rolled))

    @control(cards.REVEAL)
    async def reveal(self, interaction: Interaction, click: Click) -> None:
        async with ANY_GAME.as_gm(interaction) as table:
            secret = await table.clicked(SecretRoll, click)
            await table.documents.delete(secret)
            result = rolls.reveal(secret)
            about = await table.documents.get(table.game.character, secret.character or 0)
            await table.record(result, about=about, audience=EVERYONE)
        await update(interaction, cards.rolled(result.for_players()))


async def entrant(table: Table[Any, Any], pool: Notation, typed: str | None) -> Entrant:
    """Who a typed pool belongs to. Bare numbers are credited only to the caller's own character."""
    if table.game is not GENIUS:
        return Entrant(pool, None, table.game.elsewhere)
    needed = pool.uses_sheet or typed is not None
    try:
        genius = await table.character(typed)
    except RuleError as error:
        if needed and not isinstance(error, NoCharacterError):
            raise
        return Entrant(pool, None, str(error))
    return Entrant(pool, genius if needed or genius.owner == table.user else None, "")


async def _rival(table: Table[Any, Any], pool: Notation, typed: str | None) -> Entrant:
    if typed is None:
        return Entrant(pool, None, "Name whose with the opponent option, or give a number.")
    return await entrant(table, pool, typed)


async def _roll(
    table: Table[Any, Any], roller: Entrant, rival: Entrant | None, secrecy: Secrecy | None
) -> list[Card]:
    rules = table.house_rules if table.game is GENIUS else GeniusRules()
    for side in filter(None, (roller, rival)):
        await count_mania(table, side.genius, side.notation.mania)
    payers, result = rolls.resolve(roller, rival, rules, table.dice)
    hidden = result.roller.hidden or (result.opponent is not None and result.opponent.hidden)
    if not hidden and secrecy is None:
        await table.record(result, *payers, about=roller.genius)
        return [cards.rolled(result)]
    blind = secrecy == "blind"
    audience = GMS if blind or table.is_gm else Audience(private=True, reader=table.user)
    await table.record(result, *payers, about=roller.genius, audience=audience)
    return await _keep_secret(table, result, roller, blind=blind)


async def _keep_secret(
    table: Table[Any, Any], result: Rolled, roller: Entrant, *, blind: bool
) -> list[Card]:
    character = roller.genius.id if roller.genius else None
    secret = await table.save(SecretRoll(rolled=result, character=character))
    screen = cards.behind_the_screen(secret, blind=blind)
    if table.is_gm:
        return [
            screen if blind else cards.rolled(result).with_controls(cards.reveal_button(secret))
        ]
    # The private card answers the command, since Discord shows a public answer's options to all.
    own = common.note("Rolled blind", "The GM has the result.") if blind else cards.rolled(result)
    return [own, screen.but(private=False)]
