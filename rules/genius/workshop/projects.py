"""A wonder that is being built over the campaign's days."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any, ClassVar

from pydantic import Field

from rules import secrecy
from rules.campaign import Campaign
from rules.clock import Clock, Here
from rules.consequences import Delete, Record, Update, WithLinks
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet import inventory
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.inventory import WonderResult
from rules.genius.sheet.wonder import Wonder
from rules.genius.traits import Skill
from rules.genius.workshop import building, schedule
from rules.genius.workshop.building import BuildEffort
from rules.model import DocumentChange, Key
from rules.pending import Pending
from rules.personal import Contains
from rules.secrecy import Audience


class Project(Pending):
    """It is kept beside the sheet, where no edit reaches. The id is its builder's."""

    KIND: ClassVar = "project"

    id: Annotated[int, Contains.CHARACTER] = 0
    wonder: Wonder
    skill: Skill
    effort: BuildEffort
    days: Annotated[int, Field(ge=0)]
    due: int
    """The campaign's day on which the work is done."""
    ready: bool = False

    @property
    def is_waiting(self) -> bool:
        return self.ready

    def links(self) -> Iterable[Key]:
        return [*super().links(), Campaign.ALIAS]

    def affected_characters(self) -> Iterable[int]:
        return [self.id]

    def applied_to(self, character: Genius, here: Here) -> Genius:
        return character.with_derived(building=self.wonder.key)

    def days_left(self, clock: Clock) -> int:
        return max(0, self.due - clock.day)

    def waits_for(self) -> Sequence[int]:
        return [] if self.effort.secret else [self.id]

    def label(self, cast: Sequence[Genius]) -> str:
        return f"roll to build {self.wonder.name}"

    def audience(self, cast: Sequence[Genius]) -> Audience:
        return building.audience(cast[0], self.wonder, self.effort)


class Begun(WonderResult):
    TAG: ClassVar = "genius.project.begun"

    wonder: str
    days: int
    due: int

    def summary(self) -> str:
        return f"{self.name} starts work on {self.wonder}, which takes {schedule.span(self.days)}"


class Finished(WonderResult):
    TAG: ClassVar = "genius.project.finished"

    wonder: str
    """A concealed one is not named."""

    def summary(self) -> str:
        return f"{self.name}'s work on {self.wonder} is done"


def start(
    genius: Genius,
    wonder: Wonder,
    skill: Skill,
    effort: BuildEffort,
    rules: GeniusRules,
    clock: Clock,
    days: int | None = None,
) -> list[Record]:
    """`days` is the GM's figure, in place of the usual one."""
    if genius.derived.building:
        raise RuleError(
            f"{genius.name} has a project already, and works on one at a time. "
            "Finish or abandon it first: see /wonder list."
        )
    building.require_buildable(genius, wonder, skill, effort, rules)
    days = schedule.days(genius, wonder.size, rules) if days is None else days
    project = Project(
        id=genius.id,
        wonder=wonder,
        skill=skill,
        effort=effort,
        days=days,
        due=clock.day + days,
        ready=not days,
    )
    audience = project.audience([genius])
    begun = Begun(
        name=genius.name, wonder=wonder.name, days=days, due=project.due, audience=audience
    )
    return [Record(begun, project), *building.noticed(genius, begun)]


def advance(change: DocumentChange[Any]) -> Iterator[Update]:
    """What follows a change to the campaign's clock, however many days it has jumped."""
    if isinstance(change.after, Campaign):
        for project in change.linked_of(Project):
            if not project.ready and not project.days_left(change.after.clock):
                yield WithLinks(project.key, _finish)


def _finish(project: Project, linked: Sequence[Any]) -> Iterator[Record]:
    """Only an open card can ping, and other geniuses have noticed the work anyway."""
    [builder] = (one for one in linked if isinstance(one, Genius))
    audience = secrecy.about(builder).telling(builder.owner)
    result = Finished(
        name=builder.name,
        wonder="a wonder" if project.wonder.concealed else project.wonder.name,
        audience=audience.only() if project.effort.secret else audience,
    )
    yield Record(result, project.but(ready=True))


def roll(
    project: Project, genius: Genius, rules: GeniusRules, dice: Dice, *, willpower: bool
) -> list[Update]:
    """The days are spent, whatever the dice say."""
    if not project.ready:
        raise RuleError(f"The work is not done until day {project.due}.")
    after, built = building.build_wonder(
        genius.with_derived(building=""),
        project.wonder,
        project.skill,
        project.effort.but(willpower=willpower),
        rules,
        dice,
    )
    return [Delete(project), Record(built.but(days=project.days), after)]


def abandon(project: Project, genius: Genius) -> list[Update]:
    event = f"{genius.name} gives up work on {project.wonder.name}"
    result = inventory.happened(genius, "Abandoned", event).but(audience=project.audience([genius]))
    noticed = building.noticed(genius, result, "gives up work on a wonder")
    return [Delete(project), Record(result), *noticed]
