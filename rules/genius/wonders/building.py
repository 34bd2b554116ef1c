"""The roll to build a wonder or a capacitor, and a capacitor's explosion."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from rules import limits, secrecy
from rules.consequences import Told
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.belongings import inventory
from rules.genius.belongings.inventory import WonderResult
from rules.genius.belongings.items import Build, Capacitor, Wonder
from rules.genius.capacitors.explosion import Blast
from rules.genius.character import typed_text
from rules.genius.character.sheet import Beholden, Genius
from rules.genius.character.traits import Skill
from rules.genius.dice import pools, sheet_pools
from rules.genius.dice.pools import Outcome, Pool, Throw
from rules.genius.health import injury
from rules.genius.house_rules import GeniusRules
from rules.genius.points import points
from rules.model import Change, changed

KEY_SKILLS = {
    Build.CAPACITOR: Skill.SCIENCE,
    Build.CODEX: Skill.ACADEMICS,
    Build.COMPRESSOR: Skill.CRAFTS,
    Build.CATABOLIZER: Skill.MEDICINE,
    Build.COMPOUNDER: Skill.COMPUTER,
}
COMPOUNDER_COMPUTER = 4


@dataclass(frozen=True)
class Effort:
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

    def summary(self) -> str:
        if self.throw.outcome is Outcome.DRAMATIC_FAILURE:
            fate = "is born an orphan" if self.is_wonder else "explodes"
            return f"{self.name} builds {self.item}, which {fate}"
        return f"{self.name} {'builds' if self.throw.successes else 'fails to build'} {self.item}"


def assistants(genius: Genius, effort: Effort) -> Beholden | None:
    """The ablest group lends a hand."""
    able = (group for group in genius.sheet.beholden if group.ability and not effort.alone)
    return max(able, key=lambda group: group.ability, default=None)


def build_wonder(
    genius: Genius, wonder: Wonder, skill: Skill, effort: Effort, rules: GeniusRules, dice: Dice
) -> tuple[Genius, Built]:
    sheet = genius.sheet
    finished = inventory.add(genius, wonder)
    for axiom, level in wonder.needs.items():
        if (had := sheet.axioms.get(axiom, 0)) < level:
            raise RuleError(f"That takes {axiom.title()} {level}, and {genius.name} has {had}.")
    if rules.bound_mania and wonder.binds > (free := genius.most_mania(rules)):
        raise RuleError(
            f"That would bind {wonder.binds} Mania, and {genius.name} has only {free} unbound. "
            "Give up another wonder first."
        )
    pool = _pool(genius, skill, effort, rules).plus("favored Axiom", wonder.axiom in sheet.favored)
    throw = pools.roll(pool, dice)
    if throw.outcome is Outcome.DRAMATIC_FAILURE:
        finished = inventory.add(genius, wonder.but(orphan=True))
    elif not throw.successes:
        finished = genius
    return _finish(genius, finished, wonder, throw, effort, rules)


def noticed(genius: Genius, built: Built) -> Iterator[Told]:
    """Other geniuses can tell that a concealed wonder is being built, though not what it is."""
    if built.audience.reader:
        event = f"{genius.name} is at work on a wonder"
        yield Told(inventory.happened(genius, "Other geniuses notice", event))


def build_capacitor(
    genius: Genius,
    capacitor: Capacitor,
    effort: Effort,
    rules: GeniusRules,
    dice: Dice,
    *,
    by_gm: bool,
) -> tuple[Genius, Built, Blast | None]:
    finished = inventory.add(genius, capacitor)
    computer = genius.sheet.skills.get(Skill.COMPUTER, 0)
    if capacitor.kind is Build.COMPOUNDER and computer < COMPOUNDER_COMPUTER and not by_gm:
        raise RuleError(
            f"Few geniuses under Computer {COMPOUNDER_COMPUTER} know how to build a compounder. "
            f"If {genius.name} does, the GM can run this command."
        )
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


def _pool(genius: Genius, skill: Skill, effort: Effort, rules: GeniusRules) -> Pool:
    injury.require_able(genius)
    if not genius.sheet.inspiration:
        raise RuleError(f"{genius.name} has no Inspiration. Only a genius can build that.")
    points.pay(genius, rules, willpower=effort.willpower)
    terms = [skill if term == "key skill" else term for term in rules.build_pool.split(" + ")]
    helpers = assistants(genius, effort) if "beholden ability" in terms else None
    own = (term for term in terms if term != "beholden ability")
    pool = (
        sheet_pools.of_traits(genius, *own, rules=rules)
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
    effort: Effort,
    rules: GeniusRules,
) -> tuple[Genius, Built]:
    after = points.pay(inventory.bind(before, after, rules), rules, willpower=effort.willpower)
    most = changed("Most Mania", before.most_mania(rules), after.most_mania(rules))
    audience = secrecy.about(before, concealed=isinstance(item, Wonder) and item.concealed)
    return after, Built(
        name=before.name,
        item=item.name,
        is_wonder=isinstance(item, Wonder),
        throw=throw,
        changes=(*most, *points.costs(before, after)),
        audience=audience.only() if effort.secret else audience,
    )
