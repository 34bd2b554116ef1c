"""One use of a wonder, by /wonder use or from its card."""

from bot.cogs.genius.battle import attacks
from bot.cogs.genius.dice.typed_pools import parsed
from bot.cogs.genius.table import GeniusTable, as_actor
from bot.cogs.genius.wonders import cards
from bot.core.cards.card import Card
from rules.genius.acting import havoc
from rules.genius.acting import wonder_use as variables
from rules.genius.acting.havoc import Contact
from rules.genius.acting.wonder_use import WonderUse
from rules.genius.sheet import possessions
from rules.genius.sheet.genius import Genius, Held
from rules.genius.sheet.wonder import Hands
from rules.genius.wonders import using


async def use(
    table: GeniusTable,
    genius: Genius,
    held: Held,
    pool: str | None,
    user: Hands | None = None,
    contact: Contact = havoc.ORDINARY,
) -> list[Card]:
    actor, wonder = as_actor(table, genius), WonderUse.of(held, genius, user)
    typed = await parsed(table, pool, genius) if pool else None
    card, *rest = await table.apply(
        using.use(actor, wonder, typed, table.clock, table.dice, contact)
    )
    if variables.needs_reloading_after(held):
        card = card.with_controls(cards.reload_button(genius, held.wonder))
    return [card, *rest]


async def attack(
    table: GeniusTable, genius: Genius, held: Held, pool: str | None, target: str
) -> list[Card]:
    [name] = (
        name for name, item in possessions.portable(genius).items() if item.id == held.wonder.id
    )
    return await attacks.strike_with(table, genius, name, target, pool)
