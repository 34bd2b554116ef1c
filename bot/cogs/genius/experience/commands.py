"""/xp"""

from dataclasses import replace

from discord.app_commands import Range
from discord.ext.commands import GroupCog

from bot.cogs.genius.experience import cards
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core import everyone, waiting
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Card
from bot.core.click import Click, StaleError
from bot.core.options import Note, OwnCharacter, OwnOrAll
from bot.store import history
from bot.store.history import Filter
from rules.consequences import Delete, Record
from rules.genius import experience
from rules.genius.experience import Quote, RefundRequest
from rules.genius.sheet.genius import Genius
from rules.genius.topics import GeniusTopic

Traits = Range[str, 1, 300]


class ExperienceCommands(GroupCog, name="xp", description="Award and spend experience"):
    @TABLES.command(gm=True)
    async def award(
        self,
        table: GeniusTable,
        amount: Range[int, -1000, 1000],
        reason: Note | None = None,
        character: OwnOrAll | None = None,
    ) -> Answer:
        """Give experience to the party, or to one character (GM)

        Args:
            amount: How many points. A negative amount takes them back
            reason: For what
            character: Who (default: all)
        """

        def award(genius: Genius) -> list[Record]:
            return [experience.award(genius, amount, reason or "")]

        title = "Experience for all" if amount > 0 else "Experience taken back"
        if character:
            shown = await everyone.do(table, character, title, award)
        else:
            party = [one.id for one in await everyone.party(table)]
            shown = await everyone.do_to_each(table, party, title, award)
        return list(map(cards.with_how_to_spend, shown)) if amount > 0 else shown

    @TABLES.command(private=True)
    async def spend(
        self, table: GeniusTable, trait: Traits, character: OwnCharacter | None = None
    ) -> Answer:
        """See what a trait costs in experience, and buy it

        Args:
            trait: Such as science 5, science +1, science.optics or merit fame 1. science -1 refunds
        """
        genius = await table.character(character)
        offer = experience.offer(genius, trait, await table.editor(), table.house_rules)
        if offer.is_refund:
            request = experience.request_refund(genius, trait, offer, table.house_rules)
            card = await waiting.card(table, await table.save(request))
            return card if table.is_gm else card.but(ping=table.call_gms("A refund awaits you."))
        quote = Quote(
            id=genius.id,
            asker=table.user,
            sheet_revision=genius.revision,
            typed=trait,
            price=offer.price,
        )
        return cards.quoted(offer, await table.save(quote))

    @TABLES.command(write=False, private=True)
    async def log(self, table: GeniusTable, character: OwnCharacter | None = None) -> Answer:
        """List the experience that a character has gained and spent"""
        return await _log(table, await table.character(character), None)

    @TABLES.control(cards.BUY)
    async def buy(self, table: GeniusTable, click: Click) -> Answer:
        genius, quote = await table.character_by_id(click.id), await table.clicked(Quote, click)
        if quote.sheet_revision != genius.revision:
            raise StaleError
        offer = experience.offer(genius, quote.typed, await table.editor(), table.house_rules)
        if offer.price != quote.price:
            raise StaleError
        return InPlace(*await table.apply([Delete(quote), Record(offer.result, offer.buyer)]))

    @TABLES.control(cards.REFUND, gm=True)
    async def refund(self, table: GeniusTable, click: Click) -> Answer:
        request, [genius] = await waiting.clicked(table, RefundRequest, click)
        updates = experience.refund(request, genius, await table.editor(), table.house_rules)
        return InPlace(*await table.apply(updates))

    @TABLES.control(cards.DROP_REFUND)
    async def drop_refund(self, table: GeniusTable, click: Click) -> Answer:
        return await waiting.cancel(table, RefundRequest, click)

    @TABLES.control(cards.LOG_PAGE, write=False, private=True)
    async def turn(self, table: GeniusTable, click: Click, before: int | None = None) -> Answer:
        return InPlace(await _log(table, await table.character_by_id(click.id), before))


async def _log(table: GeniusTable, genius: Genius, before: int | None) -> Card:
    """The sums must add up, so an entry made out of the caller's sight loses only its reason."""
    wanted = Filter(character=genius.id, topic=GeniusTopic.EXPERIENCE, undone=False)
    viewer = table.viewer
    everything, in_sight = [
        await history.older(
            table.db, table.campaign.id, who, wanted, before, cards.LINES_A_PAGE + 1
        )
        for who in (replace(viewer, is_gm=True), viewer)
    ]
    seen = {entry.number for entry in in_sight}
    entries = [
        entry if entry.number in seen else replace(entry, result=entry.result.but(note=""))
        for entry in everything
    ]
    return cards.log(genius, entries, is_latest=before is None)
