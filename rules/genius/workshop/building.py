"""The roll to build a wonder or a capacitor, and what a builder needs for it."""

from collections.abc import Iterator
from typing import ClassVar

from rules import limits, names, secrecy
from rules.consequences import Record
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius import typed_text
from rules.genius.acting import points
from rules.genius.dice import pools
from rules.genius.dice.pools import Outcome, Pool, Throw
from rules.genius.explosion import Blast
from rules.genius.house_rules import LESS_RANK, GeniusRules
from rules.genius.sheet import faults, injury, inventory
from rules.genius.sheet.actor import SheetActor
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.inventory import WonderResult
from rules.genius.sheet.items import Capacitor, CapacitorKind
from rules.genius.sheet.sheet import Beholden
from rules.genius.sheet.wonder import Wonder
from rules.genius.traits import Kind, Skill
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


class BuildEffort(Frozen):
    modifier: int = 0
    willpower: bool = False
    alone: bool = False
    """Without the help of beholden."""
    secret: bool = False


class Built(WonderResult):
    TAG: ClassVar = "genius.built"
    NOTABLE: ClassVar = True

    item: str
    is_wonder: bool
    throw: Throw
    changes: tuple[Change, ...]
    days: int | None = None
    """How long a wonder took."""

    def summary(self) -> str:
        if self.throw.outcome is Outcome.DRAMATIC_FAILURE:
            fate = "is born an orphan" if self.is_wonder else "explodes"
            return f"{self.name} builds {self.item}, which {fate}"
        return f"{self.name} {'builds' if self.throw.successes else 'fails to build'} {self.item}"


def assistants(genius: Genius, effort: BuildEffort) -> Beholden | None:
    """The ablest group lends a hand."""
    able = (group for group in genius.sheet.beholden if group.ability and not effort.alone)
    return max(able, key=lambda group: group.ability, default=None)


def key_skill(genius: Genius, wonder: Wonder) -> Skill:
    """For a builder who names none: its Axiom's usual one, unless their Science is better."""
    choices = ranks.USUAL_SKILL[wonder.axiom], Skill.SCIENCE
    return max(choices, key=lambda skill: genius.sheet.skills.get(skill, 0))


def build_wonder(
    genius: Genius,
    wonder: Wonder,
    skill: Skill,
    effort: BuildEffort,
    rules: GeniusRules,
    dice: Dice,
) -> tuple[Genius, Built]:
    """One that works has a fault, for the GM to name or waive."""
    throw = pools.roll(require_buildable(genius, wonder, skill, effort, rules), dice)
    finished = genius
    if throw.outcome is Outcome.DRAMATIC_FAILURE:
        finished = inventory.add(genius, wonder.but(orphan=True))
    elif throw.successes:
        finished = inventory.add(genius, wonder.but(faults=faults.with_unnamed(wonder.faults)))
    after, built = _finish(genius, finished, wonder, throw, effort, rules)
    return after, built.but(days=schedule.days(genius, wonder.size, rules))


def at_once(
    genius: Genius,
    wonder: Wonder,
    skill: Skill,
    effort: BuildEffort,
    rules: GeniusRules,
    dice: Dice,
) -> list[Record]:
    after, built = build_wonder(genius, wonder, skill, effort, rules, dice)
    return [Record(built, after), *noticed(after, built)]


def require_buildable(
    genius: Genius, wonder: Wonder, skill: Skill, effort: BuildEffort, rules: GeniusRules
) -> Pool:
    """Gives the pool."""
    inventory.add(genius, wonder)
    if lacking := list(lacks(genius, wonder, rules)):
        raise RuleError(" ".join(lacking))
    _require_builder(genius, effort, rules)
    return wonder_pool(genius, wonder, skill, effort, rules)


def lacks(genius: Genius, wonder: Wonder, rules: GeniusRules) -> Iterator[str]:
    """Each thing that stands between this genius and this wonder, as a sentence."""
    if genius.sheet.kind is not Kind.GENIUS:
        yield _uninspired(genius)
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


def wonder_pool(
    genius: Genius, wonder: Wonder, skill: Skill, effort: BuildEffort, rules: GeniusRules
) -> Pool:
    pool = _pool(genius, skill, effort, rules)
    if rules.build_pool.endswith(LESS_RANK):
        pool = pool.plus("rank", -wonder.rank)
    if wonder.axiom in genius.sheet.favored_axioms:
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
    genius: Genius,
    capacitor: Capacitor,
    effort: BuildEffort,
    rules: GeniusRules,
    dice: Dice,
    *,
    by_gm: bool,
) -> tuple[Genius, Built, Blast | None]:
    finished = inventory.add(genius, capacitor)
    computer = genius.sheet.skills.get(Skill.COMPUTER, 0)
    if capacitor.kind is CapacitorKind.COMPOUNDER and computer < COMPOUNDER_COMPUTER and not by_gm:
        raise RuleError(
            f"Few geniuses under Computer {COMPOUNDER_COMPUTER} know how to build a compounder. "
            f"If {genius.name} does, the GM can run this command."
        )
    _require_builder(genius, effort, rules)
    throw = pools.roll(_pool(genius, KEY_SKILLS[capacitor.kind], effort, rules), dice)
    after, result = _finish(
        genius, finished if throw.successes else genius, capacitor, throw, effort, rules
    )
    if throw.outcome is not Outcome.DRAMATIC_FAILURE:
        return after, result, None
    helpers = assistants(genius, effort)
    waiting = [None if capacitor.capacity else genius, helpers]
    suggested = "\n".join(typed_text.quoted(one.name) for one in waiting if one)
    blast = Blast(dice=capacitor.capacity, suggested=suggested, secret=result.audience.private)
    return after, result, blast


def _require_builder(genius: Genius, effort: BuildEffort, rules: GeniusRules) -> None:
    injury.require_able(genius)
    if genius.sheet.kind is not Kind.GENIUS:
        raise RuleError(_uninspired(genius))
    points.pay(genius, rules, willpower=effort.willpower)


def _uninspired(genius: Genius) -> str:
    return f"{genius.name} has no Inspiration. Only a genius can build that."


def _pool(genius: Genius, skill: Skill, effort: BuildEffort, rules: GeniusRules) -> Pool:
    added = rules.build_pool.removesuffix(LESS_RANK).split(" + ")
    terms = [skill if term == "key skill" else term for term in added]
    helpers = assistants(genius, effort) if "beholden ability" in terms else None
    own = (term for term in terms if term != "beholden ability")
    pool = (
        SheetActor.of(genius, rules)
        .pool(*own)
        .plus("Beholden Ability", helpers.ability if helpers else 0)
        .plus("modifier", effort.modifier)
        .boosted(willpower=effort.willpower)
    )
    limits.DICE.check(pool.size)
    return pool


def _finish(
    before: Genius,
    after: Genius,
    item: Wonder | Capacitor,
    throw: Throw,
    effort: BuildEffort,
    rules: GeniusRules,
) -> tuple[Genius, Built]:
    after = points.pay(inventory.bind(before, after, rules), rules, willpower=effort.willpower)
    most = changed("Most Mania", before.most_mania(rules), after.most_mania(rules))
    return after, Built(
        name=before.name,
        item=item.name,
        is_wonder=isinstance(item, Wonder),
        throw=throw,
        changes=(*most, *points.costs(before, after)),
        audience=audience(before, item, effort),
    )
