"""An attack in the main battle, and the damage that it does."""

from dataclasses import dataclass
from typing import ClassVar, Self

from rules import names
from rules.consequences import Told
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.battle import hiding, secondary
from rules.genius.battle.combatants import Battle, Battlefield, Fighter, Habit
from rules.genius.battle.secondary import BattleResult
from rules.genius.character.sheet import Genius
from rules.genius.character.traits import Skill
from rules.genius.dice import pools, sheet_pools
from rules.genius.dice.modifiers import Modifier
from rules.genius.dice.notation import Notation, without_points
from rules.genius.dice.pools import Pool, Throw
from rules.genius.health import injury
from rules.genius.health.injury import Damaged, Injury
from rules.genius.health.track import Damage, Wound
from rules.genius.points import points
from rules.model import Change


@dataclass(frozen=True)
class Blow:
    notation: Notation | None
    """None for the attacker's own attack dice."""
    kind: Wound = Wound.LETHAL
    ranged: bool | None = None
    """None leaves it to whether the pool has Firearms."""
    source: str = ""
    typed: str = ""
    """The pool as it was typed, to offer again next time."""


class Attacked(BattleResult):
    TAG: ClassVar = "genius.battle.attack"

    attacker: str
    target: str
    attacker_hidden: bool
    target_hidden: bool
    throw: Throw
    costs: tuple[Change, ...]
    injury: Injury | None
    out_of_turn: bool

    def summary(self) -> str:
        outcome = f"hits for {self.injury.amount}" if self.injury else "misses"
        return f"{self.attacker} attacks {self.target} and {outcome}"

    def for_players(self) -> Self:
        veiled, throw = self.attacker_hidden or self.target_hidden, self.throw
        return self.but(
            throw=throw.but(pool=throw.pool.unitemised()) if veiled else throw,
            costs=() if self.attacker_hidden else self.costs,
            injury=self.injury and self.injury.for_players(),
        )


def resolve(
    fight: Battlefield, attacker: Fighter, target: Fighter, blow: Blow, dice: Dice
) -> tuple[Battle, list[Genius], Attacked]:
    """The battle afterwards, and the sheets that have changed."""
    if not attacker.standing:
        raise RuleError(f"{attacker.row.name} is down, and cannot attack.")
    if attacker.row.id == target.row.id:
        raise RuleError(f"{attacker.row.name} cannot be both attacker and target.")
    _check_target(target)
    fight = fight.now(hiding.reveal(fight.battle, attacker.row))
    attacker, target = (fight.fighter(fight.battle.row(one.row.id)) for one in (attacker, target))
    notation, payer = blow.notation or Notation(), attacker.body
    paid = payer and points.pay(
        payer, fight.rules, mania=notation.mania, willpower=notation.willpower
    )
    costs = points.costs(payer, paid) if payer and paid else ()
    pool = _pool(attacker, blow)
    ranged = Skill.FIREARMS in pool.traits if blow.ranged is None else blow.ranged
    pool = pool.plus("Defense", 0 if ranged else -target.defense)
    throw = pools.roll(pool.plus("armor", -target.armor.general), dice)

    met = target.row.attacks_met + (not ranged)
    battle = fight.battle.with_row(target.row.id, attacks_met=met)
    usual = without_points(blow.typed) or attacker.row.last_attack.pool
    habit = Habit(pool=usual, kind=blow.kind, ranged=blow.ranged)
    battle = battle.with_row(attacker.row.id, last_attack=habit)
    changed, harm = [paid] if paid and paid is not payer else [], None
    if throw.successes:
        battle, victims, harm = hurt(battle, target, throw.successes, blow.kind, blow.source, dice)
        changed += victims
    result = Attacked(
        attacker=attacker.row.name,
        target=target.row.name,
        attacker_hidden=attacker.owner is None,
        target_hidden=target.owner is None,
        throw=throw,
        costs=costs,
        injury=harm,
        out_of_turn=battle.up not in {None, attacker.row.id},
        note=notation.comment,
        audience=hiding.audience(attacker, target),
    )
    return battle, changed, result


def wound(
    battle: Battle, target: Fighter, amount: int, kind: Wound, source: str, dice: Dice
) -> Told:
    """Damage that no attack roll led to."""
    battle, sheets, harm = hurt(battle, target, amount, kind, source, dice)
    audience = hiding.audience(target)
    return Told(Damaged(injury=harm, note=names.tidy(source), audience=audience), battle, *sheets)


def hurt(
    battle: Battle, target: Fighter, amount: int, kind: Wound, source: str, dice: Dice
) -> tuple[Battle, list[Genius], Injury]:
    """Without a sheet there is no Stamina to roll: a full track puts that one member down."""
    _check_target(target)
    row, before = target.row, target.track
    if target.body:
        genius, harm = injury.hurt(target.body, amount, kind, source, dice)
        return battle, [genius], harm.but(name=row.name) if row.true_name else harm
    assert before  # noqa: S101
    after = before.wounded(amount, kind)
    harm = Injury(
        name=row.name if row.count == 1 else f"One of {row.name}",
        hidden=target.owner is None,
        amount=amount,
        kind=kind,
        before=before,
        after=after,
        state="down" if after.is_full else "hurt",
    )
    if not after.is_full:
        return battle.with_row(row.id, damage=after.damage), [], harm
    battle = battle.with_row(
        row.id, count=row.count - 1, fallen=row.fallen + 1, damage=Damage(), attacks_met=0
    )
    losses = secondary.take_out(battle.secondary, row.minions, 1, "fallen")
    return battle.but(secondary=losses), [], harm


def _check_target(target: Fighter) -> None:
    if target.state in {"down", "dead"}:
        raise RuleError(f"{target.row.name} is down, and past being hurt.")


def _pool(attacker: Fighter, blow: Blow) -> Pool:
    row, notation, body = attacker.row, blow.notation, attacker.body
    if notation is None:
        if row.stats is None or row.stats.attack is None:
            raise RuleError(f"Give {row.name}'s pool, such as 6 or strength+brawl+1.")
        pool = Pool.of("attack", row.stats.attack)
    elif notation.is_sum:
        raise RuleError("An attack is a pool of d10s, such as 6 or strength+brawl+1.")
    elif not body and (notation.mania or notation.willpower):
        raise RuleError(f"{row.name} has no sheet, and so no Mania or Willpower to spend.")
    elif body:
        return sheet_pools.build(notation, body, is_action=True, rules=attacker.rules)
    else:
        pool = sheet_pools.build(
            notation,
            attacker.pattern,
            rules=attacker.rules,
            why_no_sheet=f"{row.name} has none: give a number.",
        )
    # In a row with a count, someone unhurt does the attacking.
    return pool.plus(
        Modifier.WOUNDS, attacker.track.penalty if attacker.track and row.count == 1 else 0
    )
