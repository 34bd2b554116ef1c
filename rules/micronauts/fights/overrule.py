"""The One Rule: the GM may change any result, and the history says so."""

from typing import ClassVar

from rules import names
from rules.errors import RuleError
from rules.micronauts.fights import extras
from rules.micronauts.fights.extras import Extras
from rules.micronauts.fights.fight import Arena, Duel
from rules.micronauts.fights.rounds import Ended
from rules.micronauts.persona.sheet import Persona
from rules.micronauts.persona.traits import Trait
from rules.model import Change, Result, Topic, changed
from rules.secrecy import about, openly

_Step = tuple[Arena, tuple[Change, ...]]


class Overruled(Result):
    TAG: ClassVar = "micronauts.overruled"
    TOPIC: ClassVar = Topic.BATTLE

    name: str = ""
    changes: tuple[Change, ...]

    def summary(self) -> str:
        whom = f" for {self.name}" if self.name else ""
        return f"The GM overruled{whom}: {', '.join(map(str, self.changes))}"


def apply(
    arena: Arena,
    persona: Persona | None,
    channel: int,
    *,
    status: str | None = None,
    grit: int | None = None,
    foes: Extras | None = None,
    bonus: tuple[Trait, ...] | None = None,
    reason: str = "",
) -> Arena:
    """Make the GM's changes. `arena` is the persona's fight, which may be in another channel."""
    if foes and arena.fight.id != channel:
        raise RuleError(
            "That persona fights in another channel. Change enemies in a separate command."
        )
    if persona:
        arena = arena.with_personas(persona)
    changes: list[Change] = []
    if persona and status is not None:
        arena, more = _status(arena, persona.id, status)
        changes += more
    if persona and grit is not None:
        arena, more = _grit(arena, persona.id, grit)
        changes += more
    if foes is not None:
        arena, more = _foes(arena, foes)
        changes += more
    if bonus is not None:
        arena, more = _bonus(arena, persona.id if persona else None, bonus)
        changes += more
    if not changes:
        raise RuleError("That changes nothing. Give a new status, grit, enemies or bonus.")
    result = Overruled(name=persona.name if persona else "", changes=tuple(changes), note=reason)
    return arena.with_result(result, about(persona))


def end(arena: Arena, duellist: int | None) -> Arena:
    """Stop one duel, or everything. Wounds that were waiting for Grit are not taken."""
    if duellist is None:
        ids, outcome = sorted(arena.fight.everyone), "The GM ends the fight"
        arena = arena.but(foes=())
    else:
        ids = list(duel_to_end(arena, duellist).pair)
        outcome = f"The GM ends the duel of {names.listing(map(arena.name, ids), 'and')}"
    return arena.without(*ids).with_result(Ended(outcome=outcome), openly(*arena.personas(*ids)))


def duel_to_end(arena: Arena, duellist: int) -> Duel:
    if (duel := arena.fight.duel_of(duellist)) is None:
        raise RuleError(f"{arena.name(duellist)} is in no duel. For a battle, use /micro leave.")
    return duel


def _status(arena: Arena, id_: int, typed: str) -> _Step:
    """Set a status, in place of any wound that was waiting for Grit."""
    persona, new = arena.cast[id_], arena.rules.ladder.find(typed)
    changes = changed("Status", persona.sheet.status, new)
    changes += changed("Steps to take", arena.fight.steps_waiting(id_), 0)
    arena = arena.with_document(persona.but(sheet=persona.sheet.but(status=new)))
    return arena.with_document(arena.fight.without_wound(id_)), changes


def _grit(arena: Arena, id_: int, left: int) -> _Step:
    persona = arena.cast[id_]
    sheet = persona.sheet
    if left > sheet.grit:
        raise RuleError(f"{persona.name}'s full Grit is {sheet.grit}. Raise it with /persona set.")
    arena = arena.with_document(persona.but(sheet=sheet.but(grit_spent=sheet.grit - left)))
    return arena, changed("Grit", sheet.grit_left, left)


def _foes(arena: Arena, new: Extras) -> _Step:
    if not arena.fight.foes:
        raise RuleError("There is no basic battle here. Start one with /micro battle.")
    fight, called = arena.fight, new.called or arena.fight.called
    change = changed("Foes", extras.show(fight.foes, fight.called), extras.show(new.dice, called))
    return arena.but(foes=new.dice, called=called), change


def _bonus(arena: Arena, id_: int | None, allowed: tuple[Trait, ...]) -> _Step:
    """Set the bonus dice allowed in this persona's fight, or with none, in every fight here."""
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
