"""The One Rule: the GM may change any result, and the history says so."""

from collections.abc import Callable
from typing import Any, ClassVar

from rules import names
from rules.errors import RuleError
from rules.micronauts.dice import pools
from rules.micronauts.dice.pools import Pool
from rules.micronauts.fights.fight import Arena
from rules.micronauts.fights.rounds import Ended
from rules.micronauts.persona.sheet import Persona
from rules.micronauts.persona.traits import Trait
from rules.model import Change, Result, Topic, changed

Ruled = tuple[Arena, tuple[Change, ...]]


class Overruled(Result):
    TAG: ClassVar = "micronauts.overruled"
    TOPIC: ClassVar = Topic.BATTLE

    name: str = ""
    changes: tuple[Change, ...]

    def summary(self) -> str:
        about = f" for {self.name}" if self.name else ""
        return f"The GM overruled{about}: {', '.join(map(str, self.changes))}"


def apply(
    arena: Arena,
    persona: Persona | None,
    *,
    status: str | None = None,
    grit: int | None = None,
    foes: Pool | None = None,
    bonus: tuple[Trait, ...] | None = None,
) -> tuple[Arena, Overruled]:
    arena, id_ = (arena.casting(persona), persona.id) if persona else (arena, None)
    rulings: list[tuple[Callable[[Arena, Any, Any], Ruled], object]] = [
        (_status, status),
        (_grit, grit),
        (_foes, foes),
        (_bonus, bonus),
    ]
    changes: tuple[Change, ...] = ()
    for rule, value in rulings:
        if value is not None:
            arena, more = rule(arena, id_, value)
            changes += more
    if not changes:
        raise RuleError("That changes nothing. Give a new status, grit, enemies or bonus.")
    return arena, Overruled(name=persona.name if persona else "", changes=changes)


def end(arena: Arena, duellist: int | None) -> tuple[Arena, Ended]:
    """Stop one duel, or everything. Wounds that were waiting for Grit are not taken."""
    if duellist is None:
        stopped = arena.but(foes=()).without(*arena.fight.everyone)
        return stopped, Ended(outcome="The GM ends the fight")
    if (duel := arena.fight.duel_of(duellist)) is None:
        raise RuleError("They are not in a duel. /micro leave takes a persona out of a battle.")
    pair = names.listing(map(arena.name, duel.pair), "and")
    return arena.without(*duel.pair), Ended(outcome=f"The GM ends the duel of {pair}")


def _status(arena: Arena, id_: int, typed: str) -> Ruled:
    """It takes the place of any wound that was waiting for Grit."""
    persona, new = arena.cast[id_], arena.rules.ladder.find(typed)
    waiting = dict(arena.fight.waiting)
    steps = wound.steps if (wound := waiting.pop(id_, None)) else 0
    arena = arena.casting(persona.but(sheet=persona.sheet.but(status=new))).but(waiting=waiting)
    return arena, changed("Status", persona.sheet.status, new) + changed("Steps to take", steps, 0)


def _grit(arena: Arena, id_: int, left: int) -> Ruled:
    persona = arena.cast[id_]
    sheet = persona.sheet
    if left > sheet.grit:
        raise RuleError(f"{persona.name}'s full Grit is {sheet.grit}. Raise it with /persona set.")
    arena = arena.casting(persona.but(sheet=sheet.but(grit_spent=sheet.grit - left)))
    return arena, changed("Grit", sheet.grit_left, left)


def _foes(arena: Arena, _: int | None, new: Pool) -> Ruled:
    if not arena.fight.foes:
        raise RuleError("There is no basic battle here. Start one with /micro battle.")
    return arena.but(foes=new), changed("Foes", pools.show(arena.fight.foes), pools.show(new))


def _bonus(arena: Arena, id_: int | None, allowed: tuple[Trait, ...]) -> Ruled:
    """For the fight that this persona is in, or with none, for every fight here."""
    fight = arena.fight
    if not fight.is_on or id_ not in (None, *fight.party, *fight.duellists):
        raise RuleError("Bonus dice are allowed for a fight, and there is no such fight here.")
    changes: tuple[Change, ...] = ()
    if fight.foes and id_ in (None, *fight.party):
        changes += changed("Bonus dice in the battle", _listed(fight.allowed), _listed(allowed))
        arena = arena.but(allowed=allowed)
    chosen = [duel for duel in fight.duels if id_ in (None, *duel.pair)]
    for duel in chosen:
        label = f"Bonus dice in {arena.name(duel.hero)}'s duel"
        changes += changed(label, _listed(duel.allowed), _listed(allowed))
    duels = tuple(duel.but(allowed=allowed) if duel in chosen else duel for duel in fight.duels)
    return arena.but(duels=duels), changes


def _listed(allowed: tuple[Trait, ...]) -> str:
    return names.listing((trait.title() for trait in allowed), "and") or "none"
