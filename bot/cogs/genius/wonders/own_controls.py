"""The buttons on a wonder's own card."""

from discord.ext.commands import Cog

from bot.cogs.genius.belongings import shelves
from bot.cogs.genius.table import TABLES, GeniusTable, as_actor
from bot.cogs.genius.wonders import cards, listing, own_card
from bot.cogs.sheets import changes
from bot.core.answers import Answer, InPlace
from bot.core.click import Click
from rules import character as characters
from rules.genius.acting.wonder_use import WonderUse
from rules.genius.sheet import possessions
from rules.genius.sheet.items import Carriage
from rules.genius.sheet.wonder import Hands
from rules.genius.wonders import automaton_sheets, damage, lending, upkeep


class WonderCardControls(Cog):
    @TABLES.control(own_card.OPEN, write=False, private=True)
    async def open_card(self, table: GeniusTable, click: Click) -> Answer:
        return await listing.one(table, *await listing.clicked(table, click, int(click.chosen[0])))

    @TABLES.control(cards.RELOAD)
    async def reload(self, table: GeniusTable, click: Click, wonder: int) -> Answer:
        genius, held = await listing.clicked(table, click, wonder)
        shown = await table.apply([upkeep.reload(as_actor(table, genius), held)])
        return await listing.refreshed(table, click, wonder, shown)

    @TABLES.control(cards.CHARGE)
    async def charge(self, table: GeniusTable, click: Click, wonder: int) -> Answer:
        genius, held = await listing.clicked(table, click, wonder)
        actor, use = as_actor(table, genius), WonderUse.of(held, genius)
        shown = await table.apply(upkeep.charge(actor, use, table.clock, table.dice))
        return await listing.refreshed(table, click, wonder, shown)

    @TABLES.control(cards.END_WAIT, gm=True)
    async def end_wait(self, table: GeniusTable, click: Click, wonder: int) -> Answer:
        shown = await table.apply([upkeep.end_wait(*await listing.clicked(table, click, wonder))])
        return await listing.refreshed(table, click, wonder, shown)

    @TABLES.control(cards.SWITCH_OFF)
    async def switch_off(
        self, table: GeniusTable, click: Click, wonder: int, on_sheet: bool = False
    ) -> Answer:
        genius, held = await listing.clicked(table, click, wonder)
        shown = await table.apply([upkeep.switch_off(as_actor(table, genius), held)])
        if on_sheet:
            return InPlace(await changes.sheet_card(table, genius.id), *shown)
        return await listing.refreshed(table, click, wonder, shown)

    @TABLES.control(cards.REPAIR)
    async def repair(self, table: GeniusTable, click: Click, wonder: int) -> Answer:
        genius, held = await listing.clicked(table, click, wonder)
        records = damage.repair(as_actor(table, genius), held, table.clock, table.dice)
        return await listing.refreshed(table, click, wonder, await table.apply(records))

    @TABLES.control(own_card.GIVE_SHEET)
    async def give_sheet(self, table: GeniusTable, click: Click, wonder: int) -> Answer:
        genius, held = await listing.clicked(table, click, wonder)
        characters.check_room(len(await table.documents.roster()), for_gm=table.is_gm)
        everyone = await table.documents.roster(only_players=not genius.hidden)
        new = await table.save(automaton_sheets.blank(genius, held, everyone))
        shown = await table.apply([automaton_sheets.link(genius, held.wonder, new)])
        sheet = (await changes.sheet_card(table, new.id)).but(private=True)
        return await listing.refreshed(table, click, wonder, [*shown, sheet])

    @TABLES.control(own_card.CARRY, private=True)
    async def carry(self, table: GeniusTable, click: Click, wonder: int, how: Carriage) -> Answer:
        genius, held = await listing.clicked(table, click, wonder)
        if held.owner.id == genius.id:
            await shelves.edit(table, genius, possessions.carry(genius, held.wonder, how))
        else:
            await table.apply([lending.carry(genius, held, how)])
        return await listing.refreshed(table, click, wonder, [])

    @TABLES.control(own_card.LEND)
    async def lend_from_card(self, table: GeniusTable, click: Click, wonder: int) -> Answer:
        genius, held = await listing.clicked(table, click, wonder)
        borrower = await table.anyone_by_id(int(click.chosen[0]))
        lender, plays_both = as_actor(table, genius), table.may_act_for(borrower)
        lent = lending.lend(lender, held, borrower, Hands.SELF, plays_both=plays_both)
        return await listing.refreshed(table, click, wonder, await table.apply([lent]))

    @TABLES.control(own_card.END_LOAN)
    async def end_loan(self, table: GeniusTable, click: Click, wonder: int) -> Answer:
        genius, held = await listing.clicked(table, click, wonder)
        shown = await table.apply([lending.end_loan(as_actor(table, genius), held)])
        return await listing.refreshed(table, click, wonder, shown)
