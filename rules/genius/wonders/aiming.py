"""A use of a wonder before any die is thrown: its targets, its pool, and what resists it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from rules.errors import RuleError
from rules.genius import limits
from rules.genius.acting import attempt, havoc, points, weapon_pools
from rules.genius.acting.attempt import Attempt, Takes
from rules.genius.acting.havoc import Contact
from rules.genius.acting.wonder_use import WonderUse
from rules.genius.battle import groups
from rules.genius.battle.battlefield import Battlefield
from rules.genius.battle.combatants import Battle
from rules.genius.battle.targets import Target, Whom
from rules.genius.conditions.condition import KnownCondition
from rules.genius.dice import prospects
from rules.genius.dice.pools import Pool
from rules.genius.dice.terms import Notation
from rules.genius.effects.kinds import DEFENSE, Heal
from rules.genius.sheet import injury
from rules.genius.sheet.actor import SheetActor, ratings
from rules.genius.sheet.wonder import Wonder
from rules.genius.traits import Attribute
from rules.limits import DICE

RESISTANCE = "resistance"


@dataclass(frozen=True)
class UsePlan:
    actor: SheetActor
    use: WonderUse
    fight: Battlefield
    """This channel's battle, or an empty one, with the sheets of the user and the targets."""
    aimed_at: Sequence[Whom] = ()
    typed: Notation | None = None
    contact: Contact = havoc.ORDINARY
    stored_battle: Battle | None = None
    """The battle before any group was split to aim at its members."""

    @property
    def wonder(self) -> Wonder:
        return self.use.wonder

    @cached_property
    def targets(self) -> list[Target]:
        return [Target.of(self.fight, whom) for whom in self.aimed_at]

    def is_user(self, target: Target) -> bool:
        sheet = target.actor.character
        return bool(sheet and sheet.id == self.actor.genius.id and self.use.in_person)

    def at(self, chosen: Sequence[Whom]) -> Self:
        """Aim it, passing over the dead and fallen. Each member of a group is a target apart."""
        limits.TARGETS.check(sum(whom.count for whom in chosen))
        fight, singles = self.fight, []
        for whom in chosen:
            singles.append(whom.but(count=1))
            for _ in range(1, whom.count):
                limits.ROWS.check(len(fight.battle.rows) + 1)
                fight = fight.now(groups.split(fight.battle, singles[-1].row))
                singles.append(Whom(row=fight.battle.rows_made))
        actors = {whom: Target.of(fight, whom).actor for whom in singles}
        standing = [whom for whom, one in actors.items() if not one.is_gone]
        if singles and not standing:
            injury.require_hurtable(actors[singles[0]])
        return replace(self, fight=fight, aimed_at=standing, stored_battle=self.fight.battle)

    def begin(self) -> Attempt:
        """Refuse what cannot be done or paid for. Nothing is rolled or stored."""
        actor, use, spends = self.actor, self.use, self.typed or Notation()
        if spends.willpower and not use.in_person:
            raise RuleError(f"{actor.name}'s Willpower cannot help someone else's roll.")
        takes = Takes.ACTION if use.in_person else Takes.NOTHING
        begun = attempt.begin(
            actor, takes, mania=spends.mania, willpower=spends.willpower, wonder=use
        )
        if use.in_person and actor.under(KnownCondition.IMMOBILIZED) and not actor.by_gm:
            raise RuleError(f"{actor.name} is immobilized, and cannot do that.")
        does = self.wonder.does
        if does and all(isinstance(one, Heal) for one in does) and self.affordable(begun) == 0:
            price = actor.rules.healing_mania
            raise RuleError(
                f"Healing costs {price} Mania a wound, which {actor.name} cannot pay in this turn."
            )
        for target in self.targets if does.lasting else ():
            own = (target.actor.character or target.actor).conditions
            limits.CONDITIONS.check(1 + sum(not one.is_from(self.wonder.id) for one in own))
        return begun

    def affordable(self, begun: Attempt) -> int | None:
        """Return how many wounds the user can pay to heal, or None if that is free."""
        rules, paid = self.actor.rules, begun.paid or self.actor.genius
        if not rules.healing_mania:
            return None
        # Only a battle keeps the tally of a turn.
        untallied = 0 if paid.derived.turns else self.actor.genius.sheet.mania - paid.sheet.mania
        return points.spare_mania(paid, rules, untallied) // rules.healing_mania

    @cached_property
    def own_pool(self) -> Pool | None:
        """Before any resistance comes off it. None if there is no roll."""
        if not (self.typed or self.wonder.pool):
            return None
        pool = weapon_pools.with_device(self.actor, self.use, self.typed or Notation())
        DICE.check(pool.size)
        return pool

    def pool_against(self, targets: Sequence[Target]) -> Pool | None:
        """One roll serves for all, so the highest resistance comes off it."""
        resisting = [self._subtracted(one) for one in targets if self.subtracts(one)]
        return self.own_pool and self.own_pool.plus(RESISTANCE, -max([0, *resisting]))

    def subtracts(self, target: Target) -> bool:
        against = self.wonder.against
        return bool(against and against.subtracts and not self.is_user(target))

    def contest(self, target: Target) -> Pool | None:
        """Return what the target rolls to resist, if they do."""
        against = self.wonder.against
        if not against or against.subtracts or self.is_user(target):
            return None
        pool = target.actor.pool(*against.traits) if against.traits else Pool(parts=())
        return pool.plus("", against.bonus).but(again=against.again, rote=against.rote)

    def chance(self, target: Target | None = None) -> float:
        """Return the exact chance that it works on that target alone, or on nobody who resists."""
        if (pool := self.pool_against([target] if target else [])) is None:
            return 1.0
        spread = prospects.spread_of(pool)
        if target and (rival := self.contest(target)):
            return prospects.contest(spread, prospects.spread_of(rival)).win
        return 1 - spread[0]

    def _subtracted(self, target: Target) -> int:
        against = self.wonder.against
        dots = (self._dots(target, one) for one in against.traits) if against else ()
        return sum(dots, against.bonus if against else 0)

    def _dots(self, target: Target, trait: str) -> int:
        actor = target.actor
        if trait == DEFENSE:
            return self.fight.fighter(target.row).defense if target.row else actor.defense
        if trait in list(Attribute):
            return actor.attribute(Attribute(trait))
        return ratings(actor.trait_sheet.sheet)[trait] if actor.trait_sheet else 0
