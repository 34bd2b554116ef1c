"""Whoever an act is done to, in a battle or out of one, and how a change to them is stored."""

from dataclasses import dataclass, replace
from typing import Self

from rules import names, secrecy
from rules.consequences import Record
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius import limits
from rules.genius.battle import groups, hiding, secondary
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.battle.combatants import Battle, Row
from rules.genius.sheet import healing, injury
from rules.genius.sheet.actor import Actor, SheetActor, StatsActor
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.injury import Damaged, Injury
from rules.genius.track import Damage, Wound
from rules.model import Frozen
from rules.secrecy import Audience


class Whom(Frozen):
    """A character or some of a row, by id. It stays good while the battle and sheets change."""

    character: int = 0
    row: int = 0
    count: int = 1


@dataclass(frozen=True)
class Target:
    """An actor, with their row if they are in this channel's battle."""

    actor: Actor
    audience: Audience
    """For what the table would see happen to them."""
    sheet: Genius | None
    """Their own sheet, the one that they are a copy of, or their master's."""
    battle: Battle | None = None
    row: Row | None = None
    count: int = 1
    """How many of the row are meant."""
    is_alone: bool = True
    """False if they are one of a list, or of `all`."""

    @classmethod
    def of(cls, fight: Battlefield, whom: Whom) -> Self:
        if whom.row:
            return cls.of_row(fight, fight.fighter(fight.battle.row(whom.row)), whom.count)
        actor = SheetActor.of(fight.cast[whom.character], fight.rules, by_gm=fight.for_gm)
        return cls.of_sheet(actor, fight)

    @classmethod
    def of_sheet(cls, actor: SheetActor, fight: Battlefield | None = None) -> Self:
        fighter = fight.of_sheet(actor.genius.id) if fight else None
        if fight and fighter and (fight.for_gm or not fighter.row.hidden):
            return cls.of_row(fight, fighter)
        # What a GM does to an NPC outside a battle is bookkeeping, which stays private.
        audience = secrecy.about(actor.genius) if actor.by_gm else secrecy.openly(actor.genius)
        return cls(actor, audience, actor.genius)

    @classmethod
    def of_row(cls, fight: Battlefield, fighter: Fighter, count: int = 1) -> Self:
        actor = fighter.actor
        if count > 1:
            actor = replace(actor, name=f"{actor.name} ×{count:,}")
        audience = hiding.audience(fighter)
        return cls(actor, audience, fighter.genius, fight.battle, fighter.row, count)

    def updated(self, after: Actor) -> list[Genius | Battle]:
        """Return the documents that store the actor's new wounds and conditions."""
        sheet = after.character
        documents: list[Genius | Battle] = [sheet] if sheet and sheet != self.sheet else []
        if not (self.battle and self.row):
            return documents
        if not sheet:
            return [self._updated_row(self.battle, self.row, after)]
        kept = tuple(one for one in self.row.conditions if one in after.conditions)
        if kept != self.row.conditions:
            documents.append(self.battle.with_row(self.row.id, conditions=kept))
        return documents

    def _updated_row(self, battle: Battle, row: Row, after: Actor) -> Battle:
        battle = groups.split(battle, row.id, self.count)
        row = battle.row(row.id)
        if row.count > self.count and after.conditions != row.conditions:
            # There is no room for a row of their own, and the others must not share it.
            limits.ROWS.check(len(battle.rows) + 1)
        battle = battle.with_row(row.id, damage=after.track.damage, conditions=after.conditions)
        return with_fallen(battle, row, 1) if row.count and after.is_down else battle


def wound(target: Target, amount: int, kind: Wound, source: str, dice: Dice) -> Record:
    """Deal damage that no attack roll led to."""
    after, harm = injury.hurt(target.actor, amount, kind, source, dice)
    result = Damaged(injury=harm, note=names.tidy(source), audience=target.audience)
    return Record(result, *target.updated(after))


def hurt(
    fight: Battlefield, fighter: Fighter, amount: int, kind: Wound, source: str, dice: Dice
) -> tuple[Battlefield, Injury]:
    """Deal damage as one step of a battle's own rules."""
    after, harm = injury.hurt(fighter.actor, amount, kind, source, dice)
    return fight.with_documents(Target.of_row(fight, fighter).updated(after)), harm


def heal(target: Target, amount: int, kind: Wound | None, rested: int | None = None) -> Record:
    """Heal by an amount, or by the minutes rested."""
    actor = target.actor
    if rested is not None:
        after, result = healing.rest(actor, rested)
    else:
        if actor.state == "dead" and not (actor.by_gm and target.is_alone):
            raise RuleError(f"{actor.name} is dead. Only a GM can bring back the dead, by name.")
        target = _with_one_risen(target, kind or Wound.LETHAL)
        after, result = healing.heal(target.actor, amount, kind)
    # A minion's wounds are its master's business, as a character's own are.
    audience = healing.audience(target.sheet, actor)
    return Record(result.but(audience=audience), *target.updated(after))


def _with_one_risen(target: Target, kind: Wound) -> Target:
    """In a row where nobody is hurt, get one of the fallen up, with a full track to heal."""
    actor, battle, row = target.actor, target.battle, target.row
    if not (battle and row and row.fallen and isinstance(actor, StatsActor)) or row.damage.total:
        return target
    if not actor.by_gm:
        raise RuleError(f"Only a GM can get the fallen of {row.name} back on their feet.")
    full = actor.track.wounded(actor.track.health, kind)
    battle = with_fallen(battle, row, -1)
    risen = replace(actor, damage=full.damage, count=1)
    return replace(target, actor=risen, battle=battle, row=battle.row(row.id))


def with_fallen(battle: Battle, row: Row, more: int) -> Battle:
    losses = secondary.lose(battle.secondary, row.minions, more, "fallen")
    return battle.but(secondary=losses).with_row(
        row.id, count=row.count - more, fallen=row.fallen + more, damage=Damage(), attacks_met=0
    )
