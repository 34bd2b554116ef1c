"""What /wonder, /capacitor and /gear have in common: listing, editing and removing."""

from discord.ext.commands import Cog

from bot.cogs.genius.belongings import cards
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.cogs.genius.wonders import listing as wonder_listing
from bot.cogs.sheets import changes
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Card
from bot.core.click import Click
from rules import edits
from rules.genius.sheet import encumbrance, inventory
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.items import Item


class ShelfControls(Cog):
    @TABLES.control(cards.PAGE, write=False, private=True)
    async def turn_page(self, table: GeniusTable, click: Click, what: str, page: int) -> Answer:
        return InPlace(await listing(table, await table.character_by_id(click.id), what, page))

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
        first = first.but(lines=[*first.lines, cards.load(after, table.house_rules)])
    return [first, *rest]


async def ask_to_remove(
    table: GeniusTable, kind: type[Item], typed: str, character: str | None
) -> Card:
    genius = await table.character(character)
    item = inventory.find(genius, kind, typed)
    # Refuse now what Confirm would refuse.
    after = inventory.replace(genius, item, None)
    edits.allowed(table.game, genius, after, await table.editor(), table.house_rules)
    return cards.confirm_remove(genius, item)


async def listing(table: GeniusTable, genius: Genius, what: str, number: int = 1) -> Card:
    rules = table.house_rules
    if what == "gear":
        lines = [cards.load(genius, rules), cards.load_steps(genius, rules)]
        return cards.listing(genius, what, lines, cards.weighed(genius, table.house_rules), number)
    if what == "capacitor":
        entries = [("Held", cards.capacitor(one)) for one in genius.sheet.capacitors]
        return cards.listing(genius, what, [], entries, number)
    return await wonder_listing.page(table, genius, number)
