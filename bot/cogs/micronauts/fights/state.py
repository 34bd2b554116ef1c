"""Finding a fight, with the sheets of those in it."""

from bot.cogs.micronauts.table import MicroTable
from bot.store.documents import Documents
from rules.errors import RuleError
from rules.micronauts.fights import orders
from rules.micronauts.fights.fight import Arena, Fight
from rules.micronauts.house_rules import MicronautsRules
from rules.micronauts.persona.sheet import Persona


async def load(documents: Documents, rules: MicronautsRules, channel: int) -> Arena:
    """A channel's fight, or an empty one."""
    fight = await documents.get(Fight, channel) or Fight(id=channel)
    return Arena.of(fight, await documents.several(Persona, fight.everyone), rules)


async def here(table: MicroTable) -> Arena:
    return await load(table.documents, table.house_rules, table.channel)


async def fight_here(table: MicroTable) -> Arena:
    arena = await here(table)
    if arena.fight.is_on:
        return arena
    remedy = "The GM starts one with /micro battle or duel."
    if await stranded(table):
        remedy = "One has lost its channel: /micro show brings it here, and /micro end ends it."
    raise RuleError(f"There is no fight here. {remedy}")


async def stranded(table: MicroTable) -> Arena | None:
    """For a GM in a channel with no fight: the first fight that has no channel."""
    if not table.is_gm or (await here(table)).fight.is_on:
        return None
    for fight in await table.documents.all(Fight):
        if fight.is_stranded:
            arena = await load(table.documents, table.house_rules, fight.id)
            if arena.fight.is_on:
                return arena
    return None


async def around(table: MicroTable, persona: Persona) -> Arena:
    """The persona's own fight, in whichever channel, or else what there is here."""
    for fight in await table.documents.all(Fight):
        if persona.id in fight.everyone:
            arena = await load(table.documents, table.house_rules, fight.id)
            if persona.id in arena.fight.everyone:
                return arena
    return (await here(table)).casting(persona)


async def entrant(table: MicroTable, typed: str | None = None) -> Persona:
    """A persona who is to act in this channel's fight."""
    persona = await table.character(typed)
    await require_here(table, persona)
    return persona


async def require_here(table: MicroTable, persona: Persona) -> None:
    orders.require_here(persona, (await around(table, persona)).fight, table.channel)
