"""What /wonder, /capacitor and /gear have in common: listing, editing and removing."""

from collections.abc import Iterator

from discord import Interaction
from discord.ext.commands import Cog

from bot.cogs.genius.belongings import cards
from bot.cogs.genius.belongings.cards import Entry
from bot.cogs.genius.table import TABLES, GeniusTable, in_scene
from bot.cogs.genius.wonders import cards as wonder_cards
from bot.cogs.genius.wonders.reach import within_reach
from bot.cogs.sheets import changes
from bot.core.cards.card import Card
from bot.core.cards.text import escape
from bot.core.click import Click
from bot.core.exchange import reply, update
from bot.core.handlers import control
from rules.character import Listed
from rules.genius.belongings import inventory
from rules.genius.belongings.items import Item, Wonder
from rules.genius.character.sheet import Genius
from rules.genius.wonders.havoc import Rampage
from rules.genius.wonders.lending import Hands, Held

RAMPAGES_SHOWN = 5


class ShelfControls(Cog):
    @control(cards.PAGE, private=True)
    async def turn_page(self, interaction: Interaction, click: Click) -> None:
        what, number = click.argument.split(",")
        async with TABLES.as_player(interaction, write=False) as table:
            card = await _listing(table, await table.character_by_id(click.id), what, int(number))
        await update(interaction, card)

    @control(cards.REMOVE)
    async def remove(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_player(interaction) as table:
            genius = await table.clicked_character(click)
            item = genius.sheet.items[int(click.argument)]
            _check_removal(table, item)
            shown = await edit(table, genius, inventory.replace(genius, item, None))
        await update(interaction, *shown)


async def edit(table: GeniusTable, before: Genius, after: Genius) -> list[Card]:
    rules = table.house_rules
    first, *rest = await changes.edit(table, before, inventory.bind(before, after, rules))
    load = cards.load(after.sheet, rules)
    return [first.but(lines=[load] * (load != cards.load(before.sheet, rules))), *rest]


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
        _check_removal(table, item)
    await reply(interaction, cards.confirm_remove(genius, item))


def _check_removal(table: GeniusTable, item: Item) -> None:
    if isinstance(item, Wonder) and item.installed:
        table.require_gm("take a wonder out of a body without surgery")


async def _listing(table: GeniusTable, genius: Genius, what: str, number: int) -> Card:
    sheet, rules = genius.sheet, table.house_rules
    if what == "gear":
        lines = [cards.load(sheet, rules), cards.load_steps(sheet, rules)]
        return cards.listing(genius, what, lines, cards.weighed(sheet), number)
    if what == "capacitor":
        entries = [("Held", cards.capacitor(one)) for one in sheet.capacitors]
        return cards.listing(genius, what, [], entries, number)
    reach, roster = await within_reach(table, genius), await table.roster()
    rampages = await in_scene(table, Rampage, character=genius.id)
    amok = {one.wonder for one in rampages}
    entries = list(_wonders(genius, reach, roster, amok))
    buttons = (
        wonder_cards.shut_down_button(one, inventory.named(genius, Wonder, one.wonder).name)
        for one in rampages[:RAMPAGES_SHOWN]
    )
    card = cards.listing(genius, what, [cards.bound(sheet, rules)], entries, number)
    return card.with_controls(*buttons)


def _wonders(
    genius: Genius, reach: dict[str, Held], roster: list[Listed], amok: set[str]
) -> Iterator[Entry]:
    known = {entry.id: escape(entry.name) for entry in roster}
    for label, held in reach.items():
        wonder, loan = held.wonder, held.loan
        if held.owner.id != genius.id:
            # A borrower learns the rest by analysis, like anyone else.
            yield "Borrowed", f"**{escape(label)}** · from {known.get(held.owner.id, 'someone')}"
            continue
        notes = ["**running amok**"] * (wonder.key in amok)
        if loan:
            who = "" if loan.borrower == genius.id else known.get(loan.borrower, "someone")
            hands = "" if loan.hands is Hands.SELF else loan.hands
            notes.append(f"lent to {f'{who} ({hands})' if who and hands else who or hands}")
        yield "Own", cards.wonder(wonder, *notes)
