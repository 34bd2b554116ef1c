"""What /wonder, /capacitor and /gear have in common: listing, editing and removing."""

import itertools

from discord import Interaction
from discord.ext.commands import Cog

from bot.cogs.genius.belongings import cards
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.cogs.genius.wonders import cards as wonder_cards
from bot.cogs.sheets import changes
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Card
from bot.core.click import Click
from bot.core.exchange import reply
from rules import edits
from rules.genius.belongings import encumbrance, inventory, reach
from rules.genius.belongings.items import UNNAMED_FAULT, Item
from rules.genius.character.sheet import Genius
from rules.genius.wonders.havoc import Rampage

BUTTONS_OF_A_KIND = 5


class ShelfControls(Cog):
    @TABLES.control(cards.PAGE, write=False, private=True)
    async def turn_page(self, table: GeniusTable, click: Click, what: str, page: int) -> Answer:
        return InPlace(await _listing(table, await table.character_by_id(click.id), what, page))

    @TABLES.control(cards.REMOVE)
    async def remove(self, table: GeniusTable, click: Click, index: int) -> Answer:
        genius = await table.clicked_character(click)
        item = genius.sheet.items[index]
        return InPlace(*await edit(table, genius, inventory.replace(genius, item, None)))


async def edit(table: GeniusTable, before: Genius, after: Genius) -> list[Card]:
    """The card gives the new load, unless a change of its class is to have a card of its own."""
    first, *rest = await changes.edit(table, before, after)
    was, now = encumbrance.load(before), encumbrance.load(after)
    if was.carried != now.carried and was.burden == now.burden:
        first = first.but(lines=[cards.load(after, table.house_rules)])
    return [first, *rest]


async def show(interaction: Interaction, what: str, character: str | None) -> None:
    async with TABLES.as_player(interaction, write=False) as table:
        card = await _listing(table, await table.character(character), what, 1)
    await reply(interaction, card)


async def ask_to_remove(
    interaction: Interaction, kind: type[Item], typed: str, character: str | None
) -> None:
    async with TABLES.as_player(interaction, write=False) as table:
        genius = await table.character(character)
        item = inventory.find(genius, kind, typed)
        # Refuse now what Confirm would refuse.
        after = inventory.replace(genius, item, None)
        edits.allowed(table.game, genius, after, await table.editor(), table.house_rules)
    await reply(interaction, cards.confirm_remove(genius, item))


async def _listing(table: GeniusTable, genius: Genius, what: str, number: int) -> Card:
    rules = table.house_rules
    if what == "gear":
        lines = [cards.load(genius, rules), cards.load_steps(genius, rules)]
        return cards.listing(genius, what, lines, cards.weighed(genius), number)
    if what == "capacitor":
        entries = [("Held", cards.capacitor(one)) for one in genius.sheet.capacitors]
        return cards.listing(genius, what, [], entries, number)
    entries = list(cards.wonders(genius, await known_names(table, genius), own="Own"))
    card = cards.listing(genius, what, [cards.bound(genius, rules)], entries, number)
    at_hand = {held.wonder.id: held.wonder for held in reach.wonders(genius).values()}
    rampages = [one for one in await table.documents.all(Rampage) if one.wonder in at_hand]
    buttons = (wonder_cards.shut_down_button(one, at_hand[one.wonder].name) for one in rampages)
    faulty = [one for one in genius.sheet.wonders if UNNAMED_FAULT in one.faults]
    to_name = faulty[:BUTTONS_OF_A_KIND] if table.is_gm else []
    return card.with_controls(
        *itertools.islice(buttons, BUTTONS_OF_A_KIND),
        *(wonder_cards.fault_button(genius, one.id, one.name) for one in to_name),
    )


async def known_names(table: GeniusTable, genius: Genius) -> dict[int | None, str]:
    """Of those that they lend to or borrow from. A player's sheet never names a hidden one."""
    if not (genius.ties.borrowed or any(one.borrower for one in genius.sheet.wonders)):
        return {}
    return {one.id: one.name for one in await table.roster() if one.owner or genius.hidden}
