"""One use of a wonder, by /wonder use or from its card."""

from bot.cogs.genius.battle import attacks
from bot.cogs.genius.dice.typed_pools import parsed
from bot.cogs.genius.table import GeniusTable
from bot.cogs.genius.wonders import cards
from bot.core.cards.card import Card
from rules.genius.acting import havoc, lending
from rules.genius.acting import wonder_use as variables
from rules.genius.acting.havoc import Contact, Handling
from rules.genius.sheet import possessions
from rules.genius.sheet.genius import Genius, Held
from rules.genius.sheet.wonder import Hands


async def use(
    table: GeniusTable,
    genius: Genius,
    held: Held,
    pool: str | None,
    user: Hands | None = None,
    contact: Contact | None = None,
) -> list[Card]:
    hands = lending.wielded(genius, held, user)
    contact = contact or Contact(Handling.ORDINARY, in_lab=False, clock=table.clock)
    typed = await parsed(table, pool, genius) if pool else None
    sheets, result = lending.use(held, genius, hands, typed, table.house_rules, table.dice)
    card = await table.record(result, *sheets)
    if variables.needs_reloading_after(held):
        card = card.with_controls(cards.reload_button(genius, held.wonder))
    now = {one.id: one for one in (held.owner, genius, *sheets)}
    held = held.but(owner=now[held.owner.id])
    rolled = list(havoc.after_use(held, now[genius.id], hands, contact, table.dice))
    return [card, *await table.apply(rolled)]


async def attack(
    table: GeniusTable, genius: Genius, held: Held, pool: str | None, target: str
) -> list[Card]:
    [name] = (
        name for name, item in possessions.portable(genius).items() if item.id == held.wonder.id
    )
    return await attacks.strike_with(table, genius, name, target, pool)
