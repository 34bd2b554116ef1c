"""Who stands against whom, in a real fight or a planned one, for threat and forecasts."""

from collections.abc import Sequence

from rules.errors import RuleError
from rules.micronauts import limits
from rules.micronauts.dice.pools import Pool
from rules.micronauts.fights.clash import Combatant
from rules.micronauts.fights.fight import Arena, Duel
from rules.micronauts.persona.sheet import Persona
from rules.micronauts.threat import forecast
from rules.micronauts.threat.forecast import Matchup
from rules.micronauts.threat.threat import Force


def of(arena: Arena, *, villains: bool) -> list[Matchup]:
    """List each fight in the arena as it stands, with any waiting wounds taken."""
    fight, assists = arena.fight, tuple(arena.assists())
    undisturbed = arena.but(interference={})

    def ready(id_: int) -> Combatant:
        steps = fight.steps_waiting(id_)
        return forecast.wounded(undisturbed.combatant(id_), steps, arena.rules.ladder)

    battle = Matchup(tuple(map(ready, fight.party)), foes=fight.foes, assists=assists)
    duels = [
        Matchup((ready(duel.hero),), rival=ready(duel.rival), assists=assists)
        for duel in fight.duels
        if villains or not arena.cast[duel.rival].hidden
    ]
    return [battle, *duels] if fight.party else duels


def forces(arena: Arena, matchup: Matchup) -> tuple[Force, Force]:
    if matchup.rival is None:
        return party_force(arena), Force("Extras", matchup.foes)
    hero, rival = (Force(arena.name(one.id), arena.pool(one.id)) for one in matchup.everyone)
    return hero, rival


def party_force(arena: Arena) -> Force:
    party = arena.fight.party
    return Force("The party" if len(party) > 1 else arena.name(party[0]), arena.pool(*party))


def persona_force(arena: Arena, persona: Persona) -> Force:
    return Force(persona.name, arena.with_personas(persona).but(interference={}).pool(persona.id))


def as_party(arena: Arena, personas: Sequence[Persona]) -> Arena:
    if not personas:
        raise RuleError("There is no party yet. Players make personas with /persona create.")
    party = tuple(persona.id for persona in personas)
    # Tactics chosen for a duel, such as one-on-one, are no guide to a battle.
    arena = arena.with_personas(*personas).but(duels=()).pruned()
    return arena.but(party=party, wards={}, interference={})


def require_one_kind(*, extras: bool, villain: bool) -> None:
    if extras and villain:
        raise RuleError("Extras are never in a duel. Give either enemies or a villain.")


def to_forecast(arena: Arena, persona: int | None, *, villains: bool) -> list[Matchup]:
    """List the fights that the caller may know the odds of, or only that persona's."""
    fights = [
        one
        for one in of(arena, villains=villains)
        if persona in (None, *(each.id for each in one.everyone))
    ]
    if not fights:
        raise RuleError(
            "There is nothing to forecast. Join a fight here, or give enemies to plan one. "
            "A duel with a villain is forecast for the GM only."
        )
    return fights


def planned_battle(arena: Arena, foes: Pool) -> Arena:
    limits.PARTY.check(len(arena.fight.party))
    return arena.but(foes=foes, duels=(), interference={})


def planned_duel(arena: Arena, hero: Persona, rival: Persona) -> Arena:
    if hero.id == rival.id:
        raise RuleError(f"Name the hero who faces {rival.name} with the character option.")
    duel = Duel(hero=hero.id, rival=rival.id, allowed=arena.fight.allowed_for(hero.id))
    return arena.with_personas(hero, rival).but(party=(), wards={}, duels=(duel,), interference={})


def outweighed(arena: Arena, personas: Sequence[Persona]) -> Arena | None:
    """Return the battle as if these personas joined it, if the extras have more pips to roll."""
    able = [one for one in personas if not arena.fight.duel_of(one.id)][: limits.PARTY.most]
    if not able:
        return None
    planned = as_party(arena, able)
    return planned if sum(planned.fight.foes) > sum(party_force(planned).pool) else None
