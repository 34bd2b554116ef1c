"""A wonder used on another player's character: help can be refused, and the rest needs a yes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, ClassVar

from rules import names, secrecy
from rules.clock import Clock
from rules.consequences import Delete, Record, Update
from rules.errors import RuleError
from rules.genius import limits
from rules.genius.acting.havoc import Contact, Handling
from rules.genius.battle.targets import Target, Whom
from rules.genius.conditions.condition import Conditions
from rules.genius.dice import notation
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet import inventory
from rules.genius.sheet.actor import SheetActor
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.inventory import Happened
from rules.genius.sheet.scene_state import InScene
from rules.genius.sheet.wonder import Hands
from rules.genius.track import Damage, Wound
from rules.genius.wonders.aiming import UsePlan
from rules.model import Key, character_keys
from rules.pending import Pending
from rules.personal import Contains
from rules.secrecy import Audience


class ProposedUse(Pending):
    """It waits for the targets' players, or the GM, before anything is paid or rolled."""

    KIND: ClassVar = "proposed use"

    character: Annotated[int, Contains.CHARACTER]
    wonder: int
    what: str
    """The wonder's name, unless it is concealed."""
    terms: str
    """What the wonder does, in the words that the targets are asked to accept."""
    targets: tuple[int, ...]
    awaited: tuple[int, ...]
    pool: str = ""
    hands: Hands = Hands.SELF
    handling: Handling = Handling.ORDINARY
    in_lab: bool = False

    @property
    def contact(self) -> Contact:
        return Contact(self.handling, self.in_lab)

    def needs(self) -> list[Key]:
        return character_keys(dict.fromkeys([self.character, *self.targets]))

    def waits_for(self) -> Sequence[int]:
        return self.awaited

    def label(self, cast: Sequence[Genius]) -> str:
        return f"{self.what} to accept"

    def audience(self, cast: Sequence[Genius]) -> Audience:
        return secrecy.about(*(one for one in cast if not one.hidden))

    def cancel(self, cast: Sequence[Genius]) -> Sequence[Update]:
        event = f"{cast[0].name} does not use {self.what} after all"
        result = inventory.happened(cast[0], "Called off", event)
        return [Delete(self), Record(result.but(audience=self.audience(cast)))]


class Gift(InScene):
    """What another player's wonder did for a character, kept so that their player can refuse it."""

    KIND: ClassVar = "gift"

    character: Annotated[int, Contains.CHARACTER]
    name: str
    healed: Damage = Damage()
    cured: Conditions = ()
    repaired: dict[str, int] = {}
    """By the key of each wonder's name."""
    condition: str = ""


def is_anothers(plan: UsePlan, target: Target, player: int) -> bool:
    """Whether the target is a character whom the player giving the order does not play."""
    sheet = target.actor.character
    return bool(sheet and sheet.owner and player not in sheet.players and not plan.actor.by_gm)


def awaited(plan: UsePlan, player: int) -> list[Genius]:
    """Return those who must accept first. In a battle that both are in, nobody is asked."""
    if plan.wonder.only_helps:
        return []
    is_fighting = plan.fight.of_sheet(plan.actor.genius.id)
    asked = (one for one in plan.targets if not (is_fighting and one.row))
    return [one.sheet for one in asked if one.sheet and is_anothers(plan, one, player)]


def propose(plan: UsePlan, asked: Sequence[Genius], pool: str) -> tuple[ProposedUse, Happened]:
    plan.begin()
    plan.pool_against(plan.targets)
    sheets = [one.actor.character for one in plan.targets]
    if not all(sheets):
        raise RuleError(f"{asked[0].name} has to accept first. Use it on the foes separately.")
    user, wonder = plan.actor.genius, plan.wonder
    proposal = ProposedUse(
        character=user.id,
        wonder=wonder.id,
        what="something" if wonder.concealed else wonder.name,
        terms=wonder.terms,
        targets=tuple(one.id for one in sheets if one),
        awaited=tuple(one.id for one in asked),
        pool=pool.partition("#")[0].strip(),
        hands=plan.use.hands,
        handling=plan.contact.handling,
        in_lab=plan.contact.in_lab,
    )
    whom = names.listing((one.name for one in asked), "and")
    result = inventory.happened(user, "Asked", f"{user.name} asks to use {proposal.what} on {whom}")
    note = plan.typed.comment if plan.typed and not wonder.concealed else ""
    return proposal, result.but(note=note, audience=secrecy.about(user, *asked))


def accept(proposal: ProposedUse, accepting: Sequence[Genius]) -> Record:
    """Note that some have accepted, while others have yet to."""
    left = tuple(id_ for id_ in proposal.awaited if id_ not in {one.id for one in accepting})
    who = names.listing((one.name for one in accepting), "and")
    result = inventory.happened(accepting[0], "Accepted", f"{proposal.what} is accepted by {who}")
    return Record(result, proposal.but(awaited=left), quiet=True)


def as_proposed(proposal: ProposedUse, plan: UsePlan) -> UsePlan:
    """Return the plan that was accepted. It is still its player's order, whoever accepted."""
    if plan.wonder.terms != proposal.terms:
        raise RuleError("What it does has changed since it was proposed. Decline this one.")
    return replace(
        plan,
        actor=replace(plan.actor, by_gm=False),
        fight=replace(plan.fight, for_gm=False),
        typed=notation.parse(proposal.pool, may_be_empty=True) if proposal.pool else None,
    ).at([Whom(character=id_) for id_ in proposal.targets])


def gift(before: Genius, after: Genius, condition: str, clock: Clock) -> Gift:
    had, has = before.sheet.damage, after.sheet.damage
    damage = {one.key: one.damage for one in after.sheet.wonders}
    repaired = {one.key: one.damage - damage[one.key] for one in before.sheet.wonders}
    kept = {one.key for one in after.conditions}
    return Gift(
        chapter=clock.chapter,
        scene=clock.scene,
        character=before.id,
        name=before.name,
        healed=Damage(**{one: max(0, getattr(had, one) - getattr(has, one)) for one in Wound}),
        cured=tuple(one.as_shown() for one in before.conditions if one.key not in kept),
        repaired={key: points for key, points in repaired.items() if points},
        condition=condition,
    )


def refuse(given: Gift, genius: Genius, rules: GeniusRules) -> list[Update]:
    """Put the character back as they were. What the wonder's user paid stays spent."""
    genius.require_active()
    actor = SheetActor.of(genius, rules)
    for one in genius.conditions:
        if one.source and one.name == given.condition:
            actor = actor.without_condition(one)
    for one in given.cured:
        actor = actor.with_condition(one)
    limits.CONDITIONS.check(len(actor.genius.conditions))
    track = actor.track
    for kind in reversed(Wound):
        track = track.wounded(getattr(given.healed, kind), kind)
    after = actor.with_damage(track.damage).genius
    wonders = (
        one.but(damage=min(one.damage + points, one.structure))
        if (points := given.repaired.get(one.key))
        else one
        for one in after.sheet.wonders
    )
    result = inventory.happened(genius, "Refused", f"{genius.name} refuses that help")
    return [Delete(given), Record(result, after.having(wonders=tuple(wonders)))]
