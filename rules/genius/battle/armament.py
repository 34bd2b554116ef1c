"""Which weapons a fighter has in hand, and which one they mean."""

from dataclasses import replace

from rules import names
from rules.errors import RuleError
from rules.genius.acting import lookup
from rules.genius.arms.weapons import read_weapon
from rules.genius.battle.attack_options import AttackOptions
from rules.genius.battle.battlefield import Fighter
from rules.genius.conditions.condition import KnownCondition
from rules.genius.sheet import equipped
from rules.genius.sheet.equipped import UNARMED, Wielded


def usual_weapon(fighter: Fighter) -> Wielded | None:
    """The one last used, else their only one, else their fists. Attack dice need none."""
    in_hand, sheet = fighter.actor.weapons, fighter.actor.trait_sheet
    if sheet is None:
        empty_handed = UNARMED if fighter.under(KnownCondition.DISARMED) else None
        return in_hand[0] if in_hand else empty_handed
    in_this_battle = fighter.row.last_attack.weapon
    last = sheet.last_weapon if in_this_battle is None else in_this_battle
    only = in_hand[0] if len(in_hand) == 1 else UNARMED
    return next((one for one in (*in_hand, UNARMED) if one.id == last), only)


def find_weapon(fighter: Fighter, typed: str) -> Wielded:
    """Someone without a sheet may use any weapon that is typed, as they may any pool."""
    if fighter.actor.trait_sheet:
        return equipped.find_weapon(fighter.actor.trait_sheet, typed)
    known = names.matches(typed, [*fighter.actor.weapons, UNARMED], lambda one: one.name)
    return known[0] if known else Wielded.of(read_weapon(typed))


def with_named_weapon(attacker: Fighter, blow: AttackOptions) -> AttackOptions:
    """A weapon that the pool names counts as if it were given as the weapon."""
    if not (blow.notation and attacker.actor.trait_sheet):
        return blow
    notation, named = lookup.looked_up(blow.notation, attacker.actor.trait_sheet)
    if named is None:
        return blow
    if blow.weapon and blow.weapon.id != named.id:
        raise RuleError(f"That names {blow.weapon.name} and {named.name}. Keep one weapon.")
    return replace(blow, notation=notation, weapon=named, typed="")
