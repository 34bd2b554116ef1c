"""The roll to build a wonder or a capacitor, and what a builder needs for it."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from rules import limits, names, secrecy
from rules.consequences import Record
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius import explosion, typed_text
from rules.genius.acting import attempt, points
from rules.genius.acting.attempt import Attempt, Takes
from rules.genius.dice import pools
from rules.genius.dice.pools import Outcome, Pool, Throw
from rules.genius.explosion import Blast
from rules.genius.house_rules import LESS_RANK, GeniusRules
from rules.genius.sheet import faults, inventory
from rules.genius.sheet.actor import SheetActor
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.inventory import WonderResult
from rules.genius.sheet.items import Capacitor, CapacitorKind
from rules.genius.sheet.sheet import Beholden
from rules.genius.sheet.wonder import Wonder
from rules.genius.traits import Attribute, Kind, Skill
from rules.genius.variables import table
from rules.genius.workshop import ranks, schedule
from rules.model import Change, Frozen, Result, changed
from rules.secrecy import Audience

KEY_SKILLS = {
    CapacitorKind.CAPACITOR: Skill.SCIENCE,
    CapacitorKind.CODEX: Skill.ACADEMICS,
    CapacitorKind.COMPRESSOR: Skill.CRAFTS,
    CapacitorKind.CATABOLIZER: Skill.MEDICINE,
    CapacitorKind.COMPOUNDER: Skill.COMPUTER,
}
COMPOUNDER_COMPUTER = 4
FAVORED_AXIOM = 1

Kitbash = Literal["minute", "turn"]


class BuildEffort(Frozen):
    modifier: int = 0
    willpower: bool = False
    alone: bool = False
    """Without the help of beholden."""
    secret: bool = False
    kitbash: Kitbash | None = None


class Built(WonderResult):
    TAG: ClassVar = "genius.built"
    NOTABLE: ClassVar = True

    item: str
    is_wonder: bool
    throw: Throw
    changes: tuple[Change, ...]
    days: int | None = None
    """How long a wonder took."""
    kitbash: Kitbash | None = None

    def summary(self) -> str:
        if self.throw.outcome is Outcome.DRAMATIC_FAILURE:
            fate = "is born an orphan" if self.is_wonder else "explodes"
            return f"{self.name} builds {self.item}, which {fate}"
        does, do = ("kitbashes", "kitbash") if self.kitbash else ("builds", "build")
        return f"{self.name} {does if self.throw.successes else f'fails to {do}'} {self.item}"


def assistants(genius: Genius, effort: BuildEffort) -> Beholden | None:
    """Return the ablest group of their beholden, unless they work alone."""
    able = (group for group in genius.sheet.beholden if group.ability and not effort.alone)
    return max(able, key=lambda group: group.ability, default=None)


def key_skill(genius: Genius, wonder: Wonder) -> Skill:
    """Return the Axiom's usual Skill, unless their Science is better."""
    choices = ranks.USUAL_SKILL[wonder.axiom], Skill.SCIENCE
    return max(choices, key=lambda skill: genius.sheet.skills.get(skill, 0))


def roll_wonder(
    builder: SheetActor,
    wonder: Wonder,
    skill: Skill,
    effort: BuildEffort,
    dice: Dice,
    days: int | None = None,
) -> Record:
    """Roll to build a wonder. One that works has a fault, for the GM to name or waive."""
    begun = begin_wonder(builder, wonder, effort)
    throw = pools.roll(wonder_pool(builder, wonder, skill, effort), dice)
    made = None
    if throw.outcome is Outcome.DRAMATIC_FAILURE:
        made = wonder.but(orphan=True)
    elif throw.successes:
        made = wonder.but(faults=faults.with_unnamed(wonder.faults))
    if days is None and not effort.kitbash:
        days = schedule.days(builder.genius, wonder.size, builder.rules)
    return _finish(builder, begun, wonder, made, throw, effort, days)


def build_wonder(
    builder: SheetActor, wonder: Wonder, skill: Skill, effort: BuildEffort, dice: Dice
) -> list[Record]:
    """Build a wonder at once, with no project."""
    built = roll_wonder(builder, wonder, skill, effort, dice)
    return [built, *noticed(builder.genius, built.result)]


def begin_wonder(builder: SheetActor, wonder: Wonder, effort: BuildEffort) -> Attempt:
    """Refuse a wonder that they cannot build. Nothing is rolled or stored."""
    begun = _begin(builder, wonder, effort)
    if lacking := list(lacks(builder.genius, wonder, builder.rules)):
        raise RuleError(" ".join(lacking))
    return begun


def lacks(genius: Genius, wonder: Wonder, rules: GeniusRules) -> Iterator[str]:
    """Yield each reason why this genius cannot build this wonder, as a sentence."""
    yield from _lacks_inspiration(genius)
    for axiom, level in wonder.prerequisites.items():
        if (had := genius.sheet.axioms.get(axiom, 0)) < level:
            yield f"That takes {axiom.title()} {level}, and {genius.name} has {had}."
    for one in wonder.variables or ():
        homes = table.axioms_with(one.known) if one.known else []
        if homes and not wonder.needs.keys() & homes:
            listed = names.listing(map(names.title, homes))
            yield f"{one.name} needs {listed} as the primary or a support Axiom."
    if rules.bound_mania and wonder.binds > (free := genius.most_mania(rules)):
        yield (
            f"That would bind {wonder.binds:,} Mania, and {genius.name} has only {free} unbound. "
            "Give up another wonder first."
        )
    if wonder.key == genius.derived.building:
        yield f"{wonder.name} is being built already: see /wonder list."


def wonder_pool(builder: SheetActor, wonder: Wonder, skill: Skill, effort: BuildEffort) -> Pool:
    pool = _pool(builder, skill, effort)
    if builder.rules.build_pool.endswith(LESS_RANK):
        pool = pool.plus("rank", -wonder.rank)
    if wonder.axiom in builder.genius.sheet.favored_axioms:
        pool = pool.plus("favored Axiom", FAVORED_AXIOM)
    return pool


def audience(genius: Genius, item: Wonder | Capacitor, effort: BuildEffort) -> Audience:
    seen = secrecy.about(genius, concealed=isinstance(item, Wonder) and item.concealed)
    return seen.only() if effort.secret else seen


def noticed(
    genius: Genius, result: Result, deed: str = "is at work on a wonder"
) -> Iterator[Record]:
    """Other geniuses can tell that a concealed wonder is being built, though not what it is."""
    if result.audience.reader:
        yield Record(inventory.happened(genius, "Other geniuses notice", f"{genius.name} {deed}"))


def build_capacitor(
    builder: SheetActor, capacitor: Capacitor, effort: BuildEffort, dice: Dice
) -> list[Record]:
    """Roll to build a capacitor, and for the builder's share of any explosion."""
    genius, begun = builder.genius, _begin(builder, capacitor, effort)
    if lacking := list(_lacks_inspiration(genius)):
        raise RuleError(*lacking)
    is_unskilled = builder.skill(Skill.COMPUTER) < COMPOUNDER_COMPUTER
    if capacitor.kind is CapacitorKind.COMPOUNDER and is_unskilled and not builder.by_gm:
        raise RuleError(
            f"Few geniuses under Computer {COMPOUNDER_COMPUTER} know how to build a compounder. "
            f"If {builder.name} does, the GM can run this command."
        )
    throw = pools.roll(_pool(builder, KEY_SKILLS[capacitor.kind], effort), dice)
    made = capacitor if throw.successes else None
    built = _finish(builder, begun, capacitor, made, throw, effort)
    if throw.outcome is not Outcome.DRAMATIC_FAILURE:
        return [built]
    victims = [None if capacitor.capacity else genius, assistants(genius, effort)]
    suggested = "\n".join(typed_text.quoted(one.name) for one in victims if one)
    secret = built.result.audience.private
    blast = Blast(dice=capacitor.capacity, suggested=suggested, secret=secret)
    if not blast.dice:
        return [Record(built.result, *built.changed, blast)]
    return [built, explosion.hit_builder(blast, builder.with_sheet(begun.paid or genius), dice)]


def _begin(builder: SheetActor, item: Wonder | Capacitor, effort: BuildEffort) -> Attempt:
    # This refuses a name that is taken, and a shelf that is full.
    inventory.add(builder.genius, item)
    if not effort.kitbash:
        return attempt.begin(builder, Takes.ABILITY, willpower=effort.willpower)
    if effort.kitbash == "minute" and builder.genius.derived.in_initiative:
        raise RuleError("A minute is too long in a battle. Use kitbash:turn.")
    price = item.rank if isinstance(item, Wonder) else 1
    return attempt.begin(builder, Takes.ACTION, mania=price, willpower=effort.willpower)


def _lacks_inspiration(genius: Genius) -> Iterator[str]:
    if genius.sheet.kind is not Kind.GENIUS or not genius.sheet.inspiration:
        yield f"{genius.name} has no Inspiration. Only a genius can build that."


def _pool(builder: SheetActor, skill: Skill, effort: BuildEffort) -> Pool:
    added = builder.rules.build_pool.removesuffix(LESS_RANK).split(" + ")
    stand_ins: dict[str, str] = {"key skill": skill}
    haste = 0
    if effort.kitbash:
        stand_ins[Attribute.INTELLIGENCE] = Attribute.WITS
        minute, turn = builder.rules.kitbash
        haste = minute if effort.kitbash == "minute" else turn
    terms = [stand_ins.get(term, term) for term in added]
    helpers = assistants(builder.genius, effort) if "beholden ability" in terms else None
    pool = (
        builder.pool(*(term for term in terms if term != "beholden ability"))
        .plus("Beholden Ability", helpers.ability if helpers else 0)
        .plus("kitbash", -haste)
        .plus("modifier", effort.modifier)
        .boosted(willpower=effort.willpower)
    )
    limits.DICE.check(pool.size)
    return pool


def _finish(
    builder: SheetActor,
    begun: Attempt,
    planned: Wonder | Capacitor,
    made: Wonder | Capacitor | None,
    throw: Throw,
    effort: BuildEffort,
    days: int | None = None,
) -> Record:
    before, rules, after = builder.genius, builder.rules, begun.paid or builder.genius
    if made:
        made = made.but(kitbashed=bool(effort.kitbash))
        after = inventory.bind(after, inventory.add(after, made), rules)
    most = changed("Most Mania", before.most_mania(rules), after.most_mania(rules))
    result = Built(
        name=builder.name,
        item=planned.name,
        is_wonder=isinstance(planned, Wonder),
        throw=throw,
        changes=(*most, *points.costs(before, after)),
        days=days,
        kitbash=effort.kitbash,
        remarks=begun.remarks,
        audience=audience(before, planned, effort),
    )
    return Record(result, after)
