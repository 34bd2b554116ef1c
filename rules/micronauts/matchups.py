"""Who stands against whom, in a real fight or a planned one, for threat and forecasts."""

from collections.abc import Sequence

from rules import limits
from rules.errors import RuleError
from rules.micronauts import forecast
from rules.micronauts.exchange import Combatant
from rules.micronauts.fight import Arena, Duel
from rules.micronauts.forecast import Matchup
from rules.micronauts.pools import Pool
from rules.micronauts.sheet import Persona
from rules.micronauts.threat import Side


def of(arena: Arena, *, villains: bool) -> list[Matchup]:
    """Each fight in the arena as it stands, with any waiting wounds taken."""
    fight, helps = arena.fight, tuple(arena.helps())
    undisturbed = arena.but(interference={})

    def ready(id_: int) -> Combatant:
        steps = fight.waiting[id_].steps if id_ in fight.waiting else 0
        return forecast.wounded(undisturbed.combatant(id_), steps, arena.rules.ladder)

    battle = Matchup(tuple(map(ready, fight.party)), foes=fight.foes, helps=helps)
    duels = [
        Matchup((ready(duel.hero),), rival=ready(duel.rival), helps=helps)
        for duel in fight.duels
        if villains or not arena.cast[duel.rival].hidden
    ]
    return [battle, *duels] if fight.party else duels


def sides(arena: Arena, matchup: Matchup) -> tuple[Side, Side]:
    if matchup.rival is None:
        return party_side(arena), Side("Extras", matchup.foes)
    hero, rival = (Side(arena.name(one.id), arena.pool(one.id)) for one in matchup.everyone)
    return hero, rival


def party_side(arena: Arena) -> Side:
    party = arena.fight.party
    return Side("The party" if party[1:] else arena.name(party[0]), arena.pool(*party))


def persona_side(arena: Arena, persona: Persona) -> Side:
    return Side(persona.name, arena.casting(persona).but(interference={}).pool(persona.id))


def as_party(arena: Arena, personas: Sequence[Persona]) -> Arena:
    if not personas:
        raise RuleError("There is no party yet. Players make personas with /persona create.")
    party = tuple(persona.id for persona in personas)
    # Tactics chosen for a duel, such as one-on-one, are no guide to a battle.
    arena = arena.casting(*personas).but(duels=()).without()
    return arena.but(party=party, wards={}, interference={})


def planned_battle(arena: Arena, foes: Pool) -> Arena:
    limits.PARTY.check(len(arena.fight.party))
    return arena.but(foes=foes, duels=(), interference={})


def planned_duel(arena: Arena, hero: Persona, rival: Persona) -> Arena:
    if hero.id == rival.id:
        raise RuleError(f"Name the hero who faces {rival.name} with the character option.")
    duel = Duel(hero=hero.id, rival=rival.id, allowed=arena.fight.allowed_for(hero.id))
    return arena.casting(hero, rival).but(party=(), wards={}, duels=(duel,), interference={})
