"""Using a wonder: the roll, the resistance, and its effects on each target."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from pydantic import Field

from rules import names, secrecy
from rules.clock import Clock
from rules.consequences import Record
from rules.dice import Dice
from rules.genius.acting import points, wonder_use
from rules.genius.acting.affecting import Affected, Befell, Impact
from rules.genius.battle import conditions
from rules.genius.battle.battlefield import Battlefield
from rules.genius.battle.targets import Target, Whom
from rules.genius.conditions.condition import Condition, Source
from rules.genius.dice import pools
from rules.genius.dice.pools import Pool, Throw
from rules.genius.effects.duration import SCENE
from rules.genius.effects.effect import Timing
from rules.genius.sheet import inventory
from rules.genius.sheet.inventory import WonderResult
from rules.genius.sheet.wonder import Wonder
from rules.genius.wonders import consent
from rules.genius.wonders.aiming import UsePlan
from rules.genius.wonders.consent import Gift
from rules.model import Change, Frozen, Weight
from rules.secrecy import Audience

UNEXPLAINED = "unexplained effect"


class Reached(Frozen):
    """How a use went for one target."""

    name: str
    hidden: bool
    resistance: Throw | None = None
    resisted: bool = False
    impact: Impact | None = None

    def for_players(self) -> Self:
        if not self.hidden:
            return self
        return self.but(resistance=None, impact=self.impact and self.impact.for_players())

    def called(self, name: str) -> Self:
        return self.but(name=name, impact=self.impact and self.impact.but(name=name))

    def __str__(self) -> str:
        return str(self.impact or f"{self.name} {'resists' if self.resisted else 'is its target'}")


class Used(WonderResult):
    TAG: ClassVar = "genius.wonder.used"
    WEIGHT: ClassVar = Weight.MINOR

    user: str
    wonder: str
    penalty: int
    why: str
    throw: Throw | None
    costs: tuple[Change, ...]
    waits: str = ""
    """The time that its variables say it takes."""
    about: str = ""
    hidden: bool = False
    """The user is one of the GM's."""
    reached: tuple[Reached, ...] = ()
    unresisted: Pool | None = None
    """The pool before a trait of one of the GM's came off it, which the throw would tell."""
    verdict: str = ""
    """What players are told in place of such a throw."""
    emptied: int = Field(default=0, exclude=True)
    """The wonder's id, if it now needs reloading."""

    @property
    def is_resisted(self) -> bool:
        return bool(self.reached) and all(one.resisted for one in self.reached)

    def retold(self) -> str:
        return self.summary() if self.throw and self.throw.is_memorable else ""

    def summary(self) -> str:
        outcome = self.throw.outcome if self.throw else self.verdict
        said = f"{self.wonder} is used by {self.user}{outcome and f': {outcome}'}"
        return ". ".join([said, *(str(one) for one in self.reached if one.impact or one.resisted)])

    def for_players(self) -> Self:
        seen = self.but(reached=tuple(one.for_players() for one in self.reached))
        if (throw := self.throw) and self.unresisted:
            seen = seen.but(throw=None, verdict=throw.verdict)
        elif throw and self.hidden:
            seen = seen.but(throw=throw.unitemised())
        if self.hidden:
            return seen.but(costs=(), penalty=0, why="", waits="", about="", unresisted=None)
        return seen


def use(plan: UsePlan, player: int, clock: Clock, dice: Dice) -> list[Record]:
    """Use a wonder for a turn, on that player's order. Without a pool nothing is rolled."""
    actor, wonder, begun = plan.actor, plan.wonder, plan.begin()
    pool = plan.pool_against(plan.targets)
    throw = pools.roll(pool, dice) if pool else None
    is_covert = wonder.concealed or not all(map(_is_in_sight, _cast(plan)))
    paid = begun.paid or actor.genius
    fight = plan.fight.now(plan.fight.battle, plan.use.held.owner, paid)
    landing = _Landing(plan, fight, player, clock, dice, plan.affordable(begun), is_covert)
    reached = [landing.reach(whom, throw) for whom in plan.aimed_at]
    landing.settle_up()
    user = landing.fight.cast[paid.id]
    begun = replace(begun, paid=user, mania=begun.mania + paid.sheet.mania - user.sheet.mania)
    penalty, why = wonder_use.penalty(plan.use.held, actor.genius, plan.use.hands)
    tells_trait = any(plan.subtracts(one) and not one.actor.owner for one in plan.targets)
    result = Used(
        name=actor.name,
        user=wonder_use.user(actor.genius, plan.use.hands),
        wonder=wonder.name,
        about=wonder.about,
        hidden=actor.owner is None,
        penalty=penalty,
        why=why,
        throw=throw,
        reached=tuple(reached),
        unresisted=plan.own_pool if tells_trait else None,
        costs=begun.costs,
        waits=wonder_use.waits(wonder),
        emptied=wonder.id if wonder_use.needs_reloading_after(plan.use.held) else 0,
        note=plan.typed.comment if plan.typed else "",
        audience=_audience(plan, is_covert=is_covert),
    )
    changed = landing.fight.documents_since(fight.now(plan.stored_battle or fight.battle))
    gifts = landing.gifts
    seen = _seen_by_the_table(plan, reached) if result.audience.private else None
    first, *havoc = begun.finish(
        result, *changed, *(() if seen else gifts), clock=clock, dice=dice, contact=plan.contact
    )
    return [first, *([Record(seen, *gifts)] if seen else ()), *havoc]


@dataclass
class _Landing:
    """The working state while one use goes from target to target."""

    plan: UsePlan
    fight: Battlefield
    player: int
    clock: Clock
    dice: Dice
    affordable: int | None
    is_covert: bool
    healed: int = 0
    lasts: bool = False
    gifts: list[Gift] = field(default_factory=list)

    def reach(self, whom: Whom, throw: Throw | None) -> Reached:
        target = Target.of(self.fight, whom)
        reached = Reached(name=target.actor.name, hidden=target.actor.owner is None)
        successes = throw.successes if throw else 1
        if rival := self.plan.contest(target):
            resistance = pools.roll(rival, self.dice)
            resisted = 0 < successes <= resistance.successes
            reached = reached.but(resistance=resistance, resisted=resisted)
        if reached.resisted or not (successes and self.plan.wonder.does):
            return reached
        return reached.but(impact=self._affect(target, successes))

    def settle_up(self) -> None:
        """Take the Mania for healing, and note that the wonder keeps something up."""
        plan, fight = self.plan, self.fight
        if price := self.healed * fight.rules.healing_mania:
            user = points.pay(fight.cast[plan.actor.genius.id], fight.rules, mania=price)
            fight = fight.now(fight.battle, user)
        if self.lasts:
            owner = fight.cast[plan.use.held.owner.id]
            wonder = inventory.still(owner, Wonder, plan.wonder.id)
            owner = inventory.replace(owner, wonder, wonder.but(sustains=True))
            fight = fight.now(fight.battle, owner)
        self.fight = fight

    def _affect(self, target: Target, successes: int) -> Impact:
        wonder = self.plan.wonder
        does = wonder.does.given(successes, wonder.rank)
        affected = Affected(target.actor, wonder.name, self.dice, self.affordable)
        affected.run(does, Timing.AT_ONCE)
        if does.lasting and not affected.actor.is_gone:
            for earlier in affected.actor.conditions:
                if earlier.is_from(wonder.id):
                    affected.actor = affected.actor.without_condition(earlier)
            new = self._condition(successes, [one.name for one in affected.actor.conditions])
            affected.put_under(conditions.with_start(new, target, self.clock))
            self.lasts = True
        impact, before, after = affected.impact, target.actor.character, affected.actor.character
        self.affordable, self.healed = affected.affordable, self.healed + impact.healed
        if impact.events:
            self.fight = self.fight.with_documents(target.updated(affected.actor))
        is_unasked = wonder.only_helps and consent.is_anothers(self.plan, target, self.player)
        if before and after and impact.events and is_unasked:
            name = impact.condition.name if impact.condition else ""
            self.gifts.append(consent.gift(before, after, name, self.clock))
        return impact

    def _condition(self, successes: int, taken: Sequence[str]) -> Condition:
        plan, wonder = self.plan, self.plan.wonder
        does, lasts = wonder.does.given(successes, wonder.rank).lasting, wonder.lasts or SCENE
        name = wonder.name
        if self.is_covert:
            name = does.statuses[0].name if does.statuses else UNEXPLAINED
        return Condition(
            name=names.numbered(name, taken),
            does=does,
            lasts=lasts.lasts,
            turns=lasts.turns.given(successes, wonder.rank).value,
            source=Source(
                wonder=wonder.id,
                owner=plan.use.held.owner.id,
                axioms=tuple(wonder.needs),
                payer=plan.actor.genius.id if does.heal else None,
            ),
            giver="" if self.is_covert else plan.actor.name,
        )


def _cast(plan: UsePlan) -> list[Target]:
    return [Target.of_sheet(plan.actor, plan.fight), *plan.targets]


def _is_in_sight(target: Target) -> bool:
    """Whether the table knows that they are there."""
    if target.row:
        return not target.row.hidden
    return bool(target.sheet and (target.sheet.owner or target.sheet.known_as))


def _audience(plan: UsePlan, *, is_covert: bool) -> Audience:
    """The table sees it, unless something in it is secret, or it is all the GM's affair."""
    user, cast = plan.actor.genius, _cast(plan)
    if not all(map(_is_in_sight, cast)) and plan.actor.by_gm:
        return secrecy.openly(user).only()
    is_noticed = bool(plan.targets) and any(one.row or one.actor.owner for one in cast)
    if is_covert or (user.hidden and not is_noticed):
        return secrecy.about(user, concealed=True).telling(user.owner)
    return _telling(secrecy.openly(user, *(one.sheet for one in plan.targets)), plan, plan.targets)


def _seen_by_the_table(plan: UsePlan, reached: Sequence[Reached]) -> Befell | None:
    """What a secret use does to others in plain sight, without its cause."""
    seen = [
        (target, one.impact)
        for target, one in zip(plan.targets, reached, strict=True)
        if one.impact and one.impact.events and not plan.is_user(target)
        if _is_in_sight(target) and (target.row or target.actor.owner)
    ]
    if not seen:
        return None
    targets = [target for target, _ in seen]
    audience = _telling(secrecy.openly(*(one.sheet for one in targets)), plan, targets)
    return Befell(cause=UNEXPLAINED, impacts=tuple(one for _, one in seen), audience=audience)


def _telling(audience: Audience, plan: UsePlan, targets: Sequence[Target]) -> Audience:
    owners = (one.actor.owner for one in targets if not plan.is_user(one))
    return audience.telling(next(filter(None, owners), None))
