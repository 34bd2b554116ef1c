"""A wonder that is being built over the campaign's days."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any, ClassVar

from pydantic import Field

from rules import names, secrecy
from rules.campaign import Campaign
from rules.clock import Clock, Here
from rules.consequences import Delete, Record, Update, WithLinks
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.sheet import inventory
from rules.genius.sheet.actor import SheetActor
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
        # What a secret one forbade would give it away.
        return character if self.effort.secret else character.with_derived(building=self.wonder.key)

    def days_left(self, clock: Clock) -> int:
        return max(0, self.due - clock.day)

    def waits_for(self) -> Sequence[int]:
        return [] if self.effort.secret else [self.id]

    def label(self, cast: Sequence[Genius]) -> str:
        return f"roll to build {self.wonder.name}"

    def audience(self, cast: Sequence[Genius]) -> Audience:
        return building.audience(cast[0], self.wonder, self.effort)


class SecretProject(Project):
    """One that the GM keeps from the builder's player, who can have their own beside it."""

    KIND: ClassVar = "secret project"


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
    builder: SheetActor,
    wonder: Wonder,
    skill: Skill,
    effort: BuildEffort,
    under_way: Sequence[Project],
    clock: Clock,
    days: int | None = None,
) -> list[Update]:
    """Start a project. `days` is the GM's figure, in place of the usual one."""
    genius = builder.genius
    if effort.kitbash:
        raise RuleError("A kitbash is made on the spot. Leave out project and days.")
    if any(one.effort.secret == effort.secret for one in under_way):
        raise RuleError(
            f"{builder.name} has a project already, and works on one at a time. "
            "Finish or abandon it first: see /wonder list."
        )
    remarks = building.begin_wonder(builder, wonder, effort).remarks
    building.wonder_pool(builder, wonder, skill, effort)
    days = schedule.days(genius, wonder.size, builder.rules) if days is None else days
    project = (SecretProject if effort.secret else Project)(
        id=genius.id,
        wonder=wonder,
        skill=skill,
        effort=effort,
        days=days,
        due=clock.day + days,
        ready=not days,
    )
    begun = Begun(
        name=builder.name,
        wonder=wonder.name,
        days=days,
        due=project.due,
        remarks=remarks,
        audience=project.audience([genius]),
    )
    # Version 2 stored a secret project in the place that this one takes.
    displaced = (SecretProject(**dict(one)) for one in under_way if one.key == project.key)
    return [*displaced, Record(begun, project), *building.noticed(genius, begun)]


def advance(change: DocumentChange[Any]) -> Iterator[Update]:
    """Finish each project whose day the campaign's clock has reached."""
    if isinstance(change.after, Campaign):
        for project in change.linked_of(Project):
            if not project.ready and not project.days_left(change.after.clock):
                yield WithLinks(project.key, _finish)


def _finish(project: Project, linked: Sequence[Any]) -> Iterator[Record]:
    """Announce it openly: only such a card can ping, and other geniuses have noticed anyway."""
    [builder] = (one for one in linked if isinstance(one, Genius))
    audience = secrecy.about(builder).telling(builder.owner)
    result = Finished(
        name=builder.public_name,
        wonder="a wonder" if project.wonder.concealed else project.wonder.name,
        audience=audience.only() if project.effort.secret else audience,
    )
    yield Record(result, project.but(ready=True))


def roll(project: Project, builder: SheetActor, dice: Dice, *, willpower: bool) -> list[Update]:
    """Roll for a finished project. The days are spent, whatever the dice say."""
    if not project.ready:
        raise RuleError(f"The work is not done until day {project.due}.")
    genius, wonder = builder.genius, project.wonder
    if project.effort.secret:
        # Its builder's player may have used the name meanwhile, knowing nothing of it.
        taken = [genius.derived.building, *(one.name for one in genius.sheet.wonders)]
        wonder = wonder.but(name=names.numbered(wonder.name, taken))
    builder = builder.with_sheet(genius.with_derived(building=""))
    effort = project.effort.but(willpower=willpower)
    built = building.roll_wonder(builder, wonder, project.skill, effort, dice, project.days)
    return [Delete(project), built]


def abandon(project: Project, genius: Genius) -> list[Update]:
    event = f"{genius.name} gives up work on {project.wonder.name}"
    result = inventory.happened(genius, "Abandoned", event).but(audience=project.audience([genius]))
    noticed = building.noticed(genius, result, "gives up work on a wonder")
    return [Delete(project), Record(result), *noticed]
