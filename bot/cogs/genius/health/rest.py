"""A new day's natural healing."""

from collections.abc import Sequence
from functools import partial

from discord import ButtonStyle
from discord.ext.commands import Cog

from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core import everyone, waiting
from bot.core.answers import Answer
from bot.core.cards.card import Address, Button, Card, Tone
from bot.core.cards.text import escape
from bot.core.click import Click
from bot.core.waiting import Clicker, Wait
from rules import names
from rules.character import Listed
from rules.errors import RuleError
from rules.genius import rest
from rules.genius.rest import RestOffer
from rules.genius.sheet import healing
from rules.genius.sheet.genius import Genius
from rules.model import character_keys

REST = "health.rest"


class RestControls(Cog):
    @TABLES.control(REST)
    async def take_rest(self, table: GeniusTable, click: Click) -> Answer:
        offer, _ = await waiting.clicked(table, RestOffer, click, Clicker.ANYONE)
        due = await _convalescents(table, offer.characters)
        resting = [one.id for one in due if table.may_act_for(one)]
        if not resting:
            raise RuleError("None of your characters has a rest left to take today.")
        left = tuple(one.id for one in due if one.id not in resting)
        await (table.save(offer.but(characters=left)) if left else table.documents.delete(offer))
        take = partial(rest.take, offer, table.house_rules)
        if len(resting) == 1:
            return await table.apply(take(await table.character_by_id(resting[0])))
        return await everyone.do_to_each(table, resting, f"Rest for {offer.span}", take)


async def offer_rest(table: GeniusTable, days: int) -> list[Card]:
    wounded = await _convalescents(
        table, [one.id for one in await table.roster() if not one.retired]
    )
    if not wounded:
        return []
    due = tuple(one.id for one in wounded)
    offer = await table.save(RestOffer(characters=due, days=days, today=table.clock.day))
    public = [one for one in wounded if one.owner is not None]
    return [_card(offer, public or wounded).but(private=not public)]


async def waits(offer: RestOffer, table: GeniusTable) -> list[Wait]:
    """It waits only for the players' characters who are still wounded."""
    offered = [one.id for one in await everyone.party(table) if one.id in offer.characters]
    if not (due := await _convalescents(table, offered)):
        return []
    offer = offer.but(characters=tuple(one.id for one in due))
    return await waiting.of_pending(table, offer, lambda *_: _card(offer, due))


async def _convalescents(table: GeniusTable, ids: Sequence[int]) -> list[Listed]:
    return [
        Listed(one.id, one.name, one.owner, one.shared_with)
        async for one in table.documents.each_at(character_keys(ids))
        if isinstance(one, Genius) and healing.is_convalescent(one)
    ]


def _card(offer: RestOffer, wounded: Sequence[Listed]) -> Card:
    return Card(
        title="Natural healing",
        tone=Tone.WAITING,
        lines=[
            f"Wounded: {escape(names.listing((one.name for one in wounded), 'and'))}.",
            "A player's click rests their own characters, and the GM's rests everyone.",
        ],
        controls=[Button(f"Rest for {offer.span}", Address(REST, offer.id), ButtonStyle.primary)],
        shows=offer.key,
    )
