"""What the Micronauts cogs share: loading a channel's fight, and storing what a rule made of it."""

from bot.cogs.micronauts.table import MicroTable
from bot.store.documents import Documents
from rules import secrecy
from rules.errors import RuleError
from rules.micronauts.fights import rounds
from rules.micronauts.fights.fight import Arena, Fight
from rules.micronauts.fights.rounds import Ended
from rules.micronauts.house_rules import MicronautsRules
from rules.micronauts.persona.sheet import Persona
from rules.micronauts.wounds.wounds import Hurt, Injuries
from rules.model import Result
from rules.secrecy import EVERYONE


async def load(documents: Documents, rules: MicronautsRules, channel: int) -> Arena:
    """A channel's fight, or an empty one."""
    fight = await documents.get(Fight, channel) or Fight(id=channel)
    arena = Arena.of(fight, await documents.several(Persona, fight.everyone), rules)
    return arena if arena.fight.is_on else Arena(Fight(id=channel), {}, rules)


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


async def fight_of(table: MicroTable, persona: Persona) -> Arena | None:
    """The fight that this persona is in, in whichever channel."""
    for fight in await table.documents.all(Fight):
        if persona.id in fight.everyone:
            arena = await load(table.documents, table.house_rules, fight.id)
            if persona.id in arena.fight.everyone:
                return arena
    return None


async def require_here(table: MicroTable, persona: Persona) -> None:
    """A fight that has no channel holds nobody: they leave it by joining another."""
    arena = await fight_of(table, persona)
    if arena and arena.fight.id != table.channel and not arena.fight.is_stranded:
        raise RuleError(
            f"{persona.name} is fighting in another channel, and can be in only one fight at a "
            "time. Use /micro leave, or for a duel have the GM use /micro end."
        )


async def injuries_of(table: MicroTable, id_: int) -> Injuries:
    return await table.documents.get(Injuries, id_) or Injuries(id=id_)


async def note_injury(table: MicroTable, hurt: Hurt) -> None:
    if hurt.injury:
        was_unhurt = not table.house_rules.ladder.rung(hurt.before)
        injuries = await injuries_of(table, hurt.persona)
        await table.save(injuries.after(hurt.injury, was_unhurt=was_unhurt))


async def settle(
    table: MicroTable, arena: Arena, *results: Result, about: Persona | None = None
) -> list[Ended]:
    """Like `keep`, after something that may have decided a fight. Returns the endings to tell."""
    arena, endings = rounds.conclude(arena)
    await keep(table, arena, *results, about=about)
    for ending in endings:
        await table.record(ending.but(audience=EVERYONE))
    return endings


async def keep(
    table: MicroTable, arena: Arena, *results: Result, about: Persona | None = None
) -> None:
    """Record the results, and store whatever has changed in the arena."""
    for result in results:
        await table.record(
            result.but(audience=secrecy.about(about)),
        )
    for persona in arena.cast.values():
        if persona != await table.documents.get(Persona, persona.id):
            await table.save(persona)
            if (
                not arena.rung(persona.id)
                and (had := await injuries_of(table, persona.id)).revision
            ):
                await table.documents.delete(had)
    await _keep_fight(table, arena.fight)


async def _keep_fight(table: MicroTable, fight: Fight) -> None:
    stored = await table.documents.get(Fight, fight.id)
    if not fight.is_on:
        if stored:
            await table.documents.delete(stored)
    elif fight != stored:
        saved = await table.save(fight)
        if not (stored and fight.serial) or stored.stage != fight.stage:
            await table.save(saved.but(serial=saved.revision))
        # A fight that lapsed when a persona was given to the GM resumes if they are given back.
        for other in await table.documents.all(Fight):
            if other.id != fight.id and other.everyone & fight.everyone:
                await _keep_fight(table, other.without(fight.everyone))
