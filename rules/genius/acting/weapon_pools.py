"""The pool with which a character uses a weapon or a wonder, before any target counts."""

from collections.abc import Iterable
from dataclasses import replace

from rules import names
from rules.errors import RuleError
from rules.genius import merits
from rules.genius.acting import sheet_pools
from rules.genius.acting.wonder_use import WonderUse
from rules.genius.arms.weapons import ATTRIBUTE_FOR
from rules.genius.dice.pools import Pool
from rules.genius.dice.terms import Notation, Term, Words
from rules.genius.merits import Merit
from rules.genius.sheet.actor import Actor
from rules.genius.sheet.equipped import Wielded
from rules.genius.sheet.genius import Genius
from rules.genius.traits import CATEGORY, Attribute, Skill

CONCEALED = "concealed weapon"
"""What a public card calls a concealed wonder."""


def pool(actor: Actor, wielded: Wielded, typed: Notation | None = None) -> Pool:
    """What is typed adds to it. If that has an Attribute or Skill, it replaces the usual ones."""
    typed = typed or Notation()
    if typed.is_sum:
        raise RuleError("A weapon is used with a pool of d10s, not a sum of dice.")
    if wielded.held:
        typed = replace(typed, device=True)
    typed = _with_usual(typed, (Words(1, (one.value,)) for one in traits(actor, wielded)), actor)
    built = armed(sheet_pools.build(typed, actor, is_action=True), wielded, actor)
    use = WonderUse.as_weapon(wielded, actor)
    return use.added_to(built) if use else built


def with_device(actor: Actor, use: WonderUse, typed: Notation) -> Pool:
    """Return the pool for a wonder by itself. What is typed adds to its own, as to a weapon's."""
    if typed.is_sum:
        raise RuleError("A wonder is used with a pool of d10s, such as 6 or dex+firearms.")
    # Any Mania here goes into a device.
    typed, own, name = replace(typed, device=True), use.wonder.pool, use.wonder.name
    if not use.in_person:
        return use.added_to(_without_sheet(typed, name))
    if own:
        again = typed.again and own.again and min(typed.again, own.again)
        typed = replace(typed, again=again, rote=typed.rote or own.rote)
        typed = _with_usual(typed, own.terms, actor)
    elif not typed.terms:
        raise RuleError(f"{name} has no pool of its own. Add traits, as in int+science+{name}.")
    return use.added_to(sheet_pools.build(typed, actor, is_action=True))


def _without_sheet(typed: Notation, wonder: str) -> Pool:
    if not typed.terms:
        raise RuleError(f"That user has no sheet. Give their dice for {wonder}, such as pool:4.")
    return sheet_pools.build(typed, None, why_no_sheet="This user has none: give a number.")


def _with_usual(typed: Notation, usual: Iterable[Term], actor: Actor) -> Notation:
    named = sheet_pools.build(replace(typed, device=True), actor).traits
    is_whole = any(trait in CATEGORY for trait in named)
    return typed if is_whole else replace(typed, terms=[*usual, *typed.terms])


def armed(pool: Pool, wielded: Wielded, actor: Actor) -> Pool:
    """With the weapon's dice and its again rule, and a penalty if it is too heavy."""
    weapon = wielded.weapon
    pool = pool.plus(CONCEALED if wielded.concealed else wielded.name, weapon.dice_to_hit)
    if actor.attribute(Attribute.STRENGTH) < wielded.strength:
        pool = pool.plus("too weak", -1)
    return pool.but(again=pool.again and min(pool.again, weapon.again))


def traits(actor: Actor, wielded: Wielded) -> tuple[Attribute, Skill]:
    skill, genius = wielded.weapon.skill, actor.trait_sheet
    nimble = actor.attribute(Attribute.DEXTERITY) > actor.attribute(Attribute.STRENGTH)
    if skill is Skill.WEAPONRY and nimble and genius and _has_finesse(genius, wielded):
        return Attribute.DEXTERITY, skill
    return ATTRIBUTE_FOR[skill], skill


def _has_finesse(genius: Genius, wielded: Wielded) -> bool:
    """The Merit names its weapon, as in Fighting Finesse (Rapier). If not, any will do."""
    called = names.squash(f"{wielded.name} {wielded.weapon.name}")
    chosen = merits.details(genius.sheet.merits, Merit.FIGHTING_FINESSE)
    return any(not weapon or names.squash(weapon).removesuffix("s") in called for weapon in chosen)
