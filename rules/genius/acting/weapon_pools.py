"""The pool with which a character uses a weapon, before the target has any say in it."""

from dataclasses import replace

from rules import names
from rules.errors import RuleError
from rules.genius import merits
from rules.genius.acting import lending, sheet_pools, wonder_use
from rules.genius.arms.weapons import ATTRIBUTE_FOR
from rules.genius.dice.pools import Pool
from rules.genius.dice.terms import Notation, Words
from rules.genius.house_rules import GeniusRules
from rules.genius.merits import Merit
from rules.genius.sheet import encumbrance
from rules.genius.sheet.equipped import Wielded
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.wonder import Hands
from rules.genius.traits import CATEGORY, Attribute, Skill

CONCEALED = "concealed weapon"
"""What a public card calls a concealed wonder."""


def pool(
    genius: Genius, wielded: Wielded, rules: GeniusRules, typed: Notation | None = None
) -> Pool:
    """What is typed adds to it. If that has an Attribute or Skill, it replaces the usual ones."""
    typed = typed or Notation()
    if typed.is_sum:
        raise RuleError("A weapon is used with a pool of d10s, not a sum of dice.")
    if wielded.held:
        typed = replace(typed, device=True)
    named = sheet_pools.build(replace(typed, device=True), genius, rules=rules).traits
    if not any(trait in CATEGORY for trait in named):
        usual = (Words(1, (trait.value,)) for trait in traits(genius, wielded))
        typed = replace(typed, terms=[*usual, *typed.terms])
    built = sheet_pools.build(typed, genius, rules=rules, is_action=True)
    strength = encumbrance.laden(genius, rules).attributes[Attribute.STRENGTH]
    built = armed(built, wielded, strength)
    if wielded.held:
        dice, why = lending.penalty(wielded.held, genius, Hands.SELF)
        built = wonder_use.with_core(built, wielded.held.wonder).plus(why, dice)
    return built


def armed(pool: Pool, wielded: Wielded, strength: int) -> Pool:
    """With the weapon's dice and its again rule, in the hands of someone that strong."""
    weapon = wielded.weapon
    pool = pool.plus(CONCEALED if wielded.concealed else wielded.name, weapon.dice)
    if strength < wielded.strength:
        pool = pool.plus("too weak", -1)
    return pool.but(again=pool.again and min(pool.again, weapon.again))


def traits(genius: Genius, wielded: Wielded) -> tuple[Attribute, Skill]:
    skill, dots = wielded.weapon.skill, genius.sheet.attributes
    nimble = dots[Attribute.DEXTERITY] > dots[Attribute.STRENGTH]
    if skill is Skill.WEAPONRY and nimble and _has_finesse(genius, wielded):
        return Attribute.DEXTERITY, skill
    return ATTRIBUTE_FOR[skill], skill


def _has_finesse(genius: Genius, wielded: Wielded) -> bool:
    """The Merit names its weapon, as in Fighting Finesse (Rapier). If not, any will do."""
    called = names.squash(f"{wielded.name} {wielded.weapon.name}")
    chosen = merits.details(genius.sheet.merits, Merit.FIGHTING_FINESSE)
    return any(not weapon or names.squash(weapon).removesuffix("s") in called for weapon in chosen)
