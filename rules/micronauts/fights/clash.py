"""The dice of one round. Play and forecasts both go through here."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.dice import Dice
from rules.micronauts.dice.pool_roll import Die, PoolRoll, faces, reroll, resolve, throw
from rules.micronauts.dice.pools import Pool
from rules.micronauts.house_rules import MicronautsRules
from rules.micronauts.wounds.ladder import Ladder

PROTECTOR_DICE = 2


class Combatant(NamedTuple):
    """A persona, reduced to what the dice need."""

    id: int
    full_pool: Pool
    """Unhurt, and largest first."""
    resisting: Pool
    protecting: Pool
    ward: int | None
    rung: int
    grit: int


class Assist(NamedTuple):
    """Dice that an interfering persona adds to a duellist's."""

    helper: int
    duellist: int
    pool: Pool


class Clash(NamedTuple):
    clash: PoolRoll
    resisted: dict[int, PoolRoll]
    """Each persona who faced the wound pool, and their roll against it."""

    @property
    def wound_pool(self) -> tuple[Die, ...]:
        return next((roll.opposition for roll in self.resisted.values()), ())

    def without(self, owner: int) -> "Clash":
        resisted = {id_: roll.without(owner) for id_, roll in self.resisted.items()}
        return Clash(self.clash.without(owner), resisted)

    def faces(self) -> list[tuple[int, int]]:
        resisting = (roll.lead for roll in self.resisted.values())
        return faces(self.clash.lead, self.clash.opposition, self.wound_pool, *resisting)


def combat_pool(one: Combatant, ladder: Ladder) -> Pool:
    if one.rung == ladder.out:
        return ()
    pool = one.full_pool[: max(1, len(one.full_pool) - ladder.dice_lost[one.rung])]
    return pool[:PROTECTOR_DICE] if one.ward else pool


def standing(party: Sequence[Combatant], ladder: Ladder) -> list[Combatant]:
    """Return those still up. A protector whose ward is down goes back to fighting."""
    up = {one.id: one for one in party if one.rung < ladder.out}
    return [one._replace(ward=None) if one.ward not in (None, *up) else one for one in up.values()]


def battle(party: Sequence[Combatant], foes: Pool, rules: MicronautsRules, dice: Dice) -> Clash:
    ladder = rules.ladder
    party = standing(party, ladder)
    lead = [die for one in party for die in throw(combat_pool(one, ladder), dice, one.id)]
    clash = resolve(lead, throw(foes, dice), rules)
    wound_pool = reroll(clash.remaining, dice)
    if not wound_pool:
        return Clash(clash, {})
    protectors = {one.ward: one for one in party}
    resisted = {}
    for one in party:
        resisting = throw(one.resisting, dice, one.id)
        if protector := protectors.get(one.id):
            resisting += throw(protector.protecting, dice, protector.id)
        resisted[one.id] = resolve(resisting, wound_pool, rules)
    return Clash(clash, resisted)


def duel(
    hero: Combatant, rival: Combatant, assists: Sequence[Assist], rules: MicronautsRules, dice: Dice
) -> Clash:
    def side(one: Combatant) -> list[Die]:
        thrown = throw(combat_pool(one, rules.ladder), dice, one.id)
        for helper, duellist, pool in assists:
            if duellist == one.id:
                thrown += throw(pool, dice, helper)
        return thrown

    clash = resolve(side(hero), side(rival), rules)
    remaining = clash.remaining
    victim = hero if remaining else rival
    wound_pool = reroll(remaining or clash.survivors, dice)
    if not wound_pool:
        return Clash(clash, {})
    resisting = throw(victim.resisting, dice, victim.id)
    return Clash(clash, {victim.id: resolve(resisting, wound_pool, rules)})
