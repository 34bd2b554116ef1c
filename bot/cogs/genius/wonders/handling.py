"""Wonders in use, on loan and in Havoc."""

from typing import Literal

from discord import Interaction
from discord.ext.commands import Cog

from bot.cogs.genius.dice.suggestions import OwnPool
from bot.cogs.genius.dice.typed_pools import parsed
from bot.cogs.genius.table import TABLES, GeniusTable, anyone, audience, count_mania, in_scene
from bot.cogs.genius.wonders import cards, reach
from bot.cogs.genius.wonders.reach import OwnWonder, WonderAtHand
from bot.core.cards.card import Card
from bot.core.click import Click
from bot.core.exchange import ask, reply
from bot.core.handlers import command, control
from bot.core.options import AnyCharacter, OwnCharacter
from bot.store.history import GMS, Audience
from rules.errors import RuleError
from rules.genius.belongings import inventory
from rules.genius.belongings.items import Wonder
from rules.genius.character.sheet import Genius
from rules.genius.wonders import havoc, lending
from rules.genius.wonders.havoc import Handling, Rampage
from rules.genius.wonders.lending import Hands, Held

HandsName = Literal["self", "beholden", "mortal", "creature"]
HandlingName = Literal["ordinary", "rough", "incidental", "analysis"]


class WonderHandling(Cog):
    @command()
    async def lend(
        self,
        interaction: Interaction,
        wonder: OwnWonder,
        to: AnyCharacter | None = None,
        user: HandsName = "self",
        character: OwnCharacter | None = None,
    ) -> None:
        """Lend a wonder, or with neither to nor user, take it back

        Args:
            wonder: Which
            to: The character who gets it
            user: Whose hands it is for: theirs, their beholden's, a mortal's or a creature's
            character: Who lends (default: your current character)
        """
        async with TABLES.as_player(interaction) as table:
            genius = await table.character(character)
            held = await reach.own_wonder(table, genius, wonder)
            borrower = await anyone(table, to) if to else genius
            if borrower.id == genius.id and user == "self":
                genius, result = lending.take_back(held)
                if held.loan:
                    await table.documents.delete(held.loan)
            else:
                await reach.require_calm(table, genius, held.wonder)
                genius, loan, result = lending.lend(held, borrower, Hands(user))
                await table.save(loan)
            readers = audience(table, genius, concealed=held.wonder.concealed)
            readers = GMS if borrower.hidden else readers
            await table.record(result, genius, about=genius, audience=readers)
        await reply(interaction, cards.happened(result))

    @command()
    async def use(
        self,
        interaction: Interaction,
        wonder: WonderAtHand,
        pool: OwnPool | None = None,
        user: HandsName | None = None,
        handling: HandlingName = "ordinary",
        in_lab: bool = False,
        character: OwnCharacter | None = None,
    ) -> None:
        """Use a wonder for a turn, with the user's penalty and a mortal's Havoc

        Args:
            wonder: One of your own, or a borrowed one
            pool: Such as 6 or dex+firearms mania 1 (default: no roll)
            user: Whose hands work it (default: as it was lent, else your own)
            handling: For Havoc: how a mortal treats it
            in_lab: For Havoc: it is in its own laboratory
            character: Who has it (default: your current character)
        """
        async with TABLES.as_player(interaction) as table:
            typed = await parsed(table, pool) if pool else None
            genius = await table.character(character)
            held = await reach.in_hand(table, genius, wonder)
            hands = Hands(user or (held.loan.hands if held.loan else Hands.SELF))
            await count_mania(table, genius, typed.mania if typed else 0)
            paid, result = lending.use(held, genius, hands, typed, table.house_rules, table.dice)
            readers = audience(table, genius, concealed=held.wonder.concealed)
            await table.record(result, *[paid] * (paid != genius), about=genius, audience=readers)
            shown = [cards.used(result)]
            if lending.hands_of(genius, hands) is Hands.MORTAL and not held.wonder.installed:
                held = Held(paid, held.wonder) if held.owner.id == paid.id else held
                shown.append(await _wreak(table, held, genius, Handling(handling), in_lab))
        await reply(interaction, *shown)

    @command("havoc")
    async def havoc_(
        self,
        interaction: Interaction,
        wonder: WonderAtHand,
        handling: HandlingName = "ordinary",
        in_lab: bool = False,
        character: OwnCharacter | None = None,
    ) -> None:
        """Roll Havoc for a wonder that a mortal has touched, and apply it

        Args:
            wonder: Which
            handling: Rough -1, incidental contact +1, scientific analysis -3
            in_lab: It is in its own laboratory
            character: Who has it (default: your current character)
        """
        async with TABLES.as_player(interaction) as table:
            genius = await table.character(character)
            held = await reach.in_hand(table, genius, wonder)
            card = await _wreak(table, held, genius, Handling(handling), in_lab)
        await reply(interaction, card)

    @control(cards.SHUT_DOWN)
    async def shut_down(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_player(interaction) as table:
            rampage = await table.clicked(Rampage, click)
            owner = await table.documents.get(Genius, rampage.character)
            if owner is None or rampage not in await in_scene(table, Rampage):
                raise RuleError("That scene is over, and the rampage with it.")
            wonder = inventory.named(owner, Wonder, rampage.wonder)
            genius = owner if table.may_act_for(owner) else await table.character()
            paid, left, result = havoc.shut_down(rampage, wonder, genius, table.house_rules)
            await count_mania(table, genius, rampage.mania_needed - left.mania_needed)
            await table.record(result, paid, about=genius)
            card = cards.happened(result)
            if left.mania_needed:
                card = card.with_controls(cards.shut_down_button(await table.save(left)))
            else:
                await table.documents.delete(rampage)
        await reply(interaction, card)

    @control(cards.ASK_FAULT)
    async def ask_fault(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_gm(interaction, write=False) as table:
            await table.character_by_id(click.id)
        await ask(interaction, cards.fault_form(click.id, click.argument))

    @control(cards.NAME_FAULT, private=True)
    async def name_fault(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_gm(interaction) as table:
            genius = await table.character_by_id(click.id)
            wonder = inventory.named(genius, Wonder, click.argument) if click.argument else None
            genius, result = inventory.name_fault(
                genius, wonder, click.typed["fault"], click.typed.get("vulnerability", "")
            )
            await table.record(result, genius, about=genius, audience=Audience(True, genius.owner))
        await reply(interaction, cards.happened(result))


async def _wreak(
    table: GeniusTable, held: Held, holder: Genius, handling: Handling, in_lab: bool
) -> Card:
    wonder, clock = held.wonder, table.clock
    owner, result = havoc.check(held, holder.name, handling, table.dice, in_lab=in_lab)
    readers = audience(table, holder, concealed=wonder.concealed)
    await table.record(result, owner, about=holder, audience=readers)
    await reach.follow_wonders(table, held.owner, owner)
    card = cards.havoc(result if holder.hidden else result.for_players())
    if result.fate == "gains a fault":
        return card.with_controls(cards.fault_button(owner, wonder))
    if result.fate == "runs amok":
        rampage = Rampage(
            chapter=clock.chapter,
            scene=clock.scene,
            character=owner.id,
            wonder=wonder.key,
            mania_needed=wonder.rank,
        )
        return card.with_controls(cards.shut_down_button(await table.save(rampage)))
    return card
