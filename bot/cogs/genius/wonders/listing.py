"""/wonder list, and the card of one wonder."""

from itertools import islice

from bot.cogs.genius.belongings import cards as shelf_cards
from bot.cogs.genius.table import GeniusTable
from bot.cogs.genius.wonders import cards, own_card
from bot.cogs.genius.workshop import cards as workshop_cards
from bot.cogs.genius.workshop.options import drafts_of, projects_of
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Card
from bot.core.cards.text import escape
from bot.core.click import Click
from rules.character import known_to_players
from rules.genius.acting.havoc import Rampage
from rules.genius.sheet import possessions
from rules.genius.sheet.genius import Genius, Held
from rules.genius.sheet.items import UNNAMED_FAULT

BUTTONS_OF_A_KIND = 5


async def page(table: GeniusTable, genius: Genius, number: int) -> Card:
    projects = [
        one for one in await projects_of(table, genius) if table.is_gm or not one.effort.secret
    ]
    under_way = [("Project", workshop_cards.progress(one, table.clock)) for one in projects]
    drafts = [
        ("Drafts, for /wonder design", escape(draft.wonder.name))
        for draft in await drafts_of(table, genius)
        if draft.wonder.key != genius.derived.building
    ]
    known = await known_names(table, genius)
    held = [*shelf_cards.wonders(genius, known, own="Own"), *shelf_cards.implants(genius, known)]
    bound = shelf_cards.bound(genius, table.house_rules)
    card = shelf_cards.listing(genius, "wonder", [bound], [*under_way, *held, *drafts], number)

    at_hand = {one.wonder.id: one.wonder for one in possessions.wonders(genius).values()}
    rampages = [one for one in await table.documents.all(Rampage) if one.wonder in at_hand]
    buttons = (cards.shut_down_button(one, at_hand[one.wonder].name) for one in rampages)
    faulty = [one for one in genius.sheet.wonders if UNNAMED_FAULT in one.faults]
    to_name = faulty[:BUTTONS_OF_A_KIND] if table.is_gm else []
    return card.with_controls(
        own_card.menu(genius, possessions.wonders(genius)),
        *(button for one in projects for button in workshop_cards.project_buttons(one)),
        *islice(buttons, BUTTONS_OF_A_KIND),
        *(cards.fault_button(genius, one.id, one.name) for one in to_name),
    )


async def one(table: GeniusTable, genius: Genius, held: Held) -> Card:
    others = [one for one in await table.known() if one.id != genius.id and not one.retired]
    card = own_card.card(held, genius, await known_names(table, genius), others)
    rampages = await table.documents.all(Rampage, wonder=held.wonder.id)
    return card.with_controls(*map(cards.shut_down_button, rampages[:1]))


async def known_names(table: GeniusTable, genius: Genius) -> dict[int | None, str]:
    """Return other characters' names by id, as this character's player may know them."""
    derived, lends = genius.derived, any(one.borrower for one in genius.sheet.wonders)
    if not (derived.borrowed or derived.implants or lends):
        return {}
    roster = await table.documents.roster()
    return {one.id: one.name for one in (roster if genius.hidden else known_to_players(roster))}


async def clicked(table: GeniusTable, click: Click, wonder: int) -> tuple[Genius, Held]:
    genius = await table.character_by_id(click.id)
    return genius, possessions.still(genius, wonder)


async def refreshed(table: GeniusTable, click: Click, wonder: int, shown: list[Card]) -> Answer:
    """The wonder's card as the action has left it, and then the action's own cards."""
    await table.settle()
    genius = await table.character_by_id(click.id)
    if not table.from_private_card:
        return shown
    held = possessions.by_id(genius, wonder)
    return InPlace(await one(table, genius, held), *shown) if held else InPlace(*shown)
