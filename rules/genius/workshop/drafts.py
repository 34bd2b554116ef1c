"""A wonder on the drawing board."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Self

from rules import names, values
from rules.errors import RuleError
from rules.genius import limits
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet import typed_options
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.wonder import Wonder
from rules.genius.traits import Axiom, Skill
from rules.genius.variables import table, variable
from rules.genius.variables.table import KnownVariable
from rules.genius.variables.variable import Variable
from rules.genius.workshop import building, ranks, starting_points
from rules.genius.workshop.building import BuildEffort
from rules.model import Document, DocumentChange
from rules.personal import Contains

FIRST_SIZE = 2
"""The smallest with no penalty to the Core Modifier."""


class WonderDraft(Document):
    """It lasts until its wonder is on the sheet, so a failed roll loses nothing of the design."""

    KIND: ClassVar = "wonder draft"

    character: Annotated[int, Contains.CHARACTER]
    wonder: Wonder
    chosen_skill: Skill | None = None
    willpower: bool = False
    """Whether to spend it on a roll that is made at once. A project's roll has its own button."""

    def skill(self, builder: Genius) -> Skill:
        return self.chosen_skill or building.key_skill(builder, self.wonder)

    @property
    def effort(self) -> BuildEffort:
        return BuildEffort(willpower=self.willpower)

    def after_linked_change(self, change: DocumentChange[Any]) -> Self | None:
        made = change.after.sheet.wonders if isinstance(change.after, Genius) else ()
        if any(one.key == self.wonder.key for one in made):
            return None
        return super().after_linked_change(change)


def named(genius: Genius, name: str, drafts: Sequence[WonderDraft]) -> WonderDraft:
    """Their draft of that name, or a new one in their best Axiom."""
    name = names.checked(name)
    if begun := next((one for one in drafts if one.wonder.key == names.key(name)), None):
        return begun
    if any(one.key == names.key(name) for one in genius.sheet.wonders):
        raise RuleError(
            f"{genius.name} has a wonder called {name} already. Change it with /wonder set, "
            "or design one under another name."
        )
    limits.DRAFTS.check(len(drafts) + 1)
    axiom = max(Axiom, key=lambda one: genius.sheet.axioms.get(one, 0))
    armor = ranks.usual_armor(axiom, 1)
    wonder = Wonder(name=name, axiom=axiom, rank=1, size=FIRST_SIZE, variables=(), armor=armor)
    return _holding(WonderDraft(character=genius.id, wonder=wonder), wonder)


def with_power(
    draft: WonderDraft, genius: Genius, axiom: Axiom | None = None, rank: int | None = None
) -> WonderDraft:
    """Armor, or a starting point's figures, follow the rank unless they were typed over."""
    old = draft.wonder
    new = old.but(axiom=axiom or old.axiom, rank=rank or old.rank)
    point = starting_points.followed_by(old, genius)
    if point and point.axiom is new.axiom and point.rank <= new.rank:
        new = starting_points.applied(point, new, genius)
    elif old.armor == ranks.usual_armor(old.axiom, old.rank):
        new = new.but(armor=ranks.usual_armor(new.axiom, new.rank))
    return _holding(draft, new)


def with_starting_point(draft: WonderDraft, genius: Genius, name: str) -> WonderDraft:
    point = names.find(name, starting_points.ALL, "starting point", lambda one: one.name)
    return _holding(draft, starting_points.applied(point, draft.wonder, genius))


def with_effect(draft: WonderDraft, genius: Genius, typed: Mapping[str, str]) -> WonderDraft:
    given = {key: typed[key] for key in typed_options.EFFECT_READERS}
    return _holding(draft, typed_options.altered_wonder(draft.wonder, genius, **given))


def with_size(draft: WonderDraft, size: int | None) -> WonderDraft:
    return draft if size is None else _holding(draft, draft.wonder.but(size=size))


def offered(draft: WonderDraft, most: int) -> list[KnownVariable]:
    """The variables for a menu that holds only so many. Those already chosen are always there."""
    wonder = draft.wonder
    own = (known for axiom in wonder.needs for known in table.BY_AXIOM[axiom])
    chosen = [one.known for one in wonder.variables or () if one.known]
    # Those that Igor acts on come first, so that only the others are ever left off.
    usual = sorted([*own, *table.GENERAL], key=lambda known: not (known.effect or known.grades))
    kept = list(dict.fromkeys([*chosen, *usual]))[:most]
    return [known for known in dict.fromkeys([*usual, *chosen]) if known in kept]


def with_variables(draft: WonderDraft, picked: Sequence[str]) -> WonderDraft:
    """Those that stay keep their steps, and one that Igor does not know always stays."""
    old = draft.wonder.variables or ()
    kept = [one for one in old if one.name in picked or not one.known]
    wanted = (known for name, known in table.KNOWN.items() if name in picked)
    added = [Variable.of(known) for known in wanted if not variable.amount(old, known)]
    return _holding(draft, draft.wonder.redesigned(variable.together([*kept, *added])))


def with_details(draft: WonderDraft, genius: Genius, typed: Mapping[str, str]) -> WonderDraft:
    """From a form, in which an empty box means none."""
    keys = "weapon", "armor", "variables", "support"
    given = {key: typed[key].strip() or "none" for key in keys}
    skill = Skill(typed["skill"] or draft.skill(genius))
    usual = skill is building.key_skill(genius, draft.wonder)
    wonder = typed_options.altered_wonder(draft.wonder, genius, **given)
    return _holding(draft.but(chosen_skill=None if usual else skill), wonder)


def cautions(genius: Genius, wonder: Wonder, rules: GeniusRules) -> Iterator[str]:
    """What does not stop a build, but is unlikely to be meant."""
    cost, limit = wonder.price_to_use, genius.sheet.turn_limit(rules)
    if cost > limit:
        yield f"Using it costs {cost} Mania, and {genius.name} can spend only {limit} a turn."
    if wonder.axiom is Axiom.KATASTROFI and not (wonder.weapon or wonder.does):
        yield "It cannot attack until it has a weapon's figures, such as 3L firearms."
    if ranks.outdoes_rank(wonder):
        yield "Its weapon does a worse kind of damage than that rank of Katastrofi can."
    if not wonder.armor and (wonder.amount_of(table.BULLETPROOF) or wonder.amount_of(table.HEAVY)):
        yield "Bulletproof and Heavy do nothing until it has armor."


def _holding(draft: WonderDraft, wonder: Wonder) -> WonderDraft:
    """Armor goes on as soon as it is made."""
    return draft.but(wonder=values.validated(wonder.but(worn=bool(wonder.armor))))
