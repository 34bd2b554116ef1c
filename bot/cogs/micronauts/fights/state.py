"""Finding a fight, with the sheets of those in it."""

from bot.cogs.micronauts.table import MicroTable
from bot.store.documents import Documents
from rules.errors import RuleError
from rules.micronauts.fights import orders
from rules.micronauts.fights.fight import Arena, Fight
from rules.micronauts.house_rules import MicronautsRules
from rules.micronauts.persona.sheet import Persona


async def load(documents: Documents, rules: MicronautsRules, channel: int) -> Arena:
    """Load a channel's fight, or an empty one."""
    fight = await documents.get(Fight, channel) or Fight(id=channel)
    return Arena.of(fight, await documents.several(Persona, fight.everyone), rules)


async def here(table: MicroTable) -> Arena:
    return await load(table.documents, table.house_rules, table.channel)


async def require_fight(table: MicroTable) -> Arena:
    arena = await here(table)
    if arena.fight.is_on:
        return arena
    remedy = "The GM starts one with /micro battle or duel."
    if await stranded(table):
        remedy = "One has lost its channel: /micro show brings it here, and /micro end ends it."
    raise RuleError(f"There is no fight here. {remedy}")


async def stranded(table: MicroTable) -> Arena | None:
    """Return the first fight that has lost its channel, for a GM in a channel with no fight."""
    if not table.is_gm or (await here(table)).fight.is_on:
        return None
    for fight in await table.documents.all(Fight):
        if fight.is_stranded:
            arena = await load(table.documents, table.house_rules, fight.id)
            if arena.fight.is_on:
                return arena
    return None


async def of_persona(table: MicroTable, persona: Persona) -> Arena:
    """Load the persona's fight, in whichever channel it is, or else this channel's."""
    for fight in await table.documents.all(Fight):
        if persona.id in fight.everyone:
            arena = await load(table.documents, table.house_rules, fight.id)
            if persona.id in arena.fight.everyone:
                return arena
    return (await here(table)).with_personas(persona)


async def acting_persona(table: MicroTable, typed: str | None = None) -> Persona:
    """Find the persona who is to act here, and refuse one who is fighting in another channel."""
    persona = await table.character(typed)
    await require_here(table, persona)
    return persona


async def require_here(table: MicroTable, persona: Persona) -> None:
    orders.require_here(persona, (await of_persona(table, persona)).fight, table.channel)
