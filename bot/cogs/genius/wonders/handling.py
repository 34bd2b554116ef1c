"""Wonders on loan and in Havoc, and their faults."""

from discord.ext.commands import Cog

from bot.cogs.genius.table import TABLES, GeniusTable, as_actor
from bot.cogs.genius.wonders import cards
from bot.cogs.genius.wonders.options import BorrowedWonder, WonderAtHand
from bot.core.answers import Answer
from bot.core.click import Click
from bot.core.options import AnyCharacter, OwnCharacter
from rules import names
from rules.errors import RuleError
from rules.genius.acting import havoc
from rules.genius.acting.havoc import Contact, Handling, Rampage
from rules.genius.mania import channeling
from rules.genius.sheet import faults, inventory, possessions
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.wonder import Hands, Wonder
from rules.genius.wonders import lending


class WonderHandling(Cog):
    @TABLES.command()
    async def lend(
        self,
        table: GeniusTable,
        wonder: WonderAtHand,
        to: AnyCharacter | None = None,
        user: Hands = Hands.SELF,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Lend a wonder. To take it back, give only its name

        Args:
            wonder: Which wonder
            to: The character who gets it
            user: Who will use it: that character, their beholden, a mortal or a creature
            character: Who lends (default: your current character)
        """
        genius = await table.character(character)
        lender, held = as_actor(table, genius), possessions.find_wonder(genius, wonder)
        borrower = await table.anyone(to) if to else genius
        if borrower.id == genius.id and user is Hands.SELF:
            return await table.apply([lending.end_loan(lender, held)])
        plays_both = table.may_act_for(borrower)
        lent = lending.lend(lender, held, borrower, user, plays_both=plays_both)
        return await table.apply([lent])

    @TABLES.command("return")
    async def return_(
        self,
        table: GeniusTable,
        wonder: BorrowedWonder,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Give a borrowed wonder back

        Args:
            wonder: Which wonder
            character: Who has it (default: your current character)
        """
        genius = await table.character(character)
        known = possessions.borrowed(genius)
        held = known[names.find(wonder, known, f"wonder on loan to {genius.name}")]
        return await table.apply([lending.end_loan(as_actor(table, genius), held)])

    @TABLES.command("havoc")
    async def havoc_(
        self,
        table: GeniusTable,
        wonder: WonderAtHand,
        handling: Handling = Handling.ORDINARY,
        in_lab: bool = False,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Roll Havoc for a wonder that a mortal has touched, and apply it

        Args:
            wonder: Which wonder
            handling: Rough -1, incidental contact +1, scientific analysis -3
            in_lab: It is in its own laboratory
            character: Who has it (default: your current character)
        """
        genius = await table.character(character)
        held = possessions.find_wonder(genius, wonder)
        contact = Contact(handling, in_lab)
        return await table.apply([havoc.check(held, genius, contact, table.clock, table.dice)])

    @TABLES.control(cards.SHUT_DOWN)
    async def shut_down(self, table: GeniusTable, click: Click) -> Answer:
        rampage = await table.documents.get(Rampage, click.id)
        owner = rampage and await table.documents.get(Genius, rampage.character)
        if not (rampage and owner):
            raise RuleError("That wonder is calm: it was shut down, or the scene is over.")
        await table.clicked(Rampage, click)
        wonder = inventory.still(owner, Wonder, rampage.wonder)
        genius = owner if table.may_act_for(owner) else await table.character()
        return await table.apply(channeling.shut_down(as_actor(table, genius), rampage, wonder))

    @TABLES.control(cards.ASK_FAULT, gm=True, write=False)
    async def ask_fault(self, table: GeniusTable, click: Click, wonder: int = 0) -> Answer:
        genius = await table.character_by_id(click.id)
        if wonder:
            inventory.still(genius, Wonder, wonder)
        return cards.fault_form(click.id, wonder)

    @TABLES.control(cards.NAME_FAULT, gm=True, private=True)
    async def name_fault(self, table: GeniusTable, click: Click, id_: int = 0) -> Answer:
        genius = await table.character_by_id(click.id)
        wonder = inventory.still(genius, Wonder, id_) if id_ else None
        fault, vulnerability = click.typed["fault"], click.typed.get("vulnerability", "")
        return await table.apply([faults.name(genius, wonder, fault, vulnerability)])

    @TABLES.control(cards.WAIVE_FAULT, gm=True, private=True)
    async def waive_fault(self, table: GeniusTable, click: Click, wonder: int) -> Answer:
        genius = await table.character_by_id(click.id)
        return await table.apply([faults.waive(genius, inventory.still(genius, Wonder, wonder))])
