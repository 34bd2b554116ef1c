"""A campaign: its GMs, its house rules and its clock."""

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar

from rules import limits, names
from rules.clock import Clock, Span, Title, Titles
from rules.consequences import Record
from rules.errors import RuleError
from rules.model import Change, Document, Frozen, Key, Name, PublicResult, Topic, Weight
from rules.personal import Contains


class GameMaster(Frozen):
    """A person, or everyone with a role."""

    id: Annotated[int, Contains.USER]
    is_role: bool = False


class Campaign(Document):
    KIND: ClassVar = "campaign"
    LINKED_TO: ClassVar = True
    ALIAS: ClassVar[Key] = KIND, 0
    """A document is in one campaign only, and does not know its id."""

    name: Name
    system: str
    gms: tuple[GameMaster, ...]
    house_rules: dict[str, Any] = {}
    clock: Clock = Clock()
    titles: tuple[Title, ...] = ()
    """Of the chapter and scenes that are running, for cards. The history has the earlier ones."""

    def aliases(self) -> Iterable[Key]:
        return [self.ALIAS]

    def gm_only(self, action: str) -> RuleError:
        return RuleError(f"Only a GM of {self.name} can {action}.")


class CampaignResult(PublicResult):
    TOPIC: ClassVar = Topic.CAMPAIGN


class Created(CampaignResult):
    TAG: ClassVar = "campaign.created"

    name: str
    game: str
    sheet_command: str

    def summary(self) -> str:
        return f"{self.name} began"


class Bound(CampaignResult):
    TAG: ClassVar = "campaign.bound"

    channel: int
    released: bool = False

    def summary(self) -> str:
        return f"A channel {'left' if self.released else 'joined'} the campaign"


class GmChanged(CampaignResult):
    TAG: ClassVar = "campaign.gm"

    gm: GameMaster
    removed: bool

    def summary(self) -> str:
        return f"A GM was {'removed' if self.removed else 'added'}"


class TimePassed(CampaignResult):
    TAG: ClassVar = "campaign.clock"
    WEIGHT: ClassVar = Weight.MINOR

    span: Span
    clock: Clock
    here: bool = False
    count: int = 1
    title: str = ""
    effects: tuple[Change, ...] = ()

    @property
    def titles(self) -> Titles:
        """The title that it gave, if any."""
        scene = 0 if self.span == "chapter" else self.clock.scene
        return {(self.clock.chapter, scene): self.title} if self.title else {}

    @property
    def base_weight(self) -> Weight:
        """A title has its heading in a recap, even if nothing under it is retold."""
        return Weight.MAJOR if self.title else Weight.ROUTINE

    def retold(self) -> str:
        return f"{self.count} days pass" if self.count > 1 else ""

    def summary(self) -> str:
        passed = f"{self.count} {self.span}s pass" if self.count > 1 else f"New {self.span}"
        return f"{passed}: {self.clock}" + (f", “{self.title}”" if self.title else "")


def pass_time(
    campaign: Campaign,
    span: Span,
    channel: int,
    *,
    here: bool = False,
    days: int = 1,
    title: str = "",
    visible_in: int = 0,
) -> tuple[Campaign, TimePassed]:
    """However many days pass, one new scene begins."""
    title = names.tidy(title)
    limits.TITLE.check(len(title))
    clock = campaign.clock.next(span, channel, here=here, days=days)
    now = clock.seen_from([channel])
    result = TimePassed(span=span, clock=now, here=here, count=days, title=title)
    titles = [one for one in campaign.titles if one.is_running(clock)]
    for chapter, scene in result.titles:
        titles.append(Title(chapter=chapter, scene=scene, text=title, visible_in=visible_in))
    return campaign.but(clock=clock, titles=tuple(titles)), result


def create(name: str, system: str, founder: int, others: Iterable[Campaign]) -> Campaign:
    name, taken = names.checked(name), [names.key(other.name) for other in others]
    limits.CAMPAIGNS.check(len(taken) + 1)
    if names.key(name) in taken:
        raise RuleError(f"This server already has a campaign called {name}. Pick another name.")
    return Campaign(name=name, system=system, gms=(GameMaster(id=founder),))


def adopt(imported: Campaign, name: str, importer: int, others: Iterable[Campaign]) -> Campaign:
    """Whoever holds the file has its secrets already, so they become one of its GMs."""
    new = create(name, imported.system, importer, others)
    return imported.but(name=new.name, gms=tuple(dict.fromkeys((*imported.gms, *new.gms))))


def change_gm(campaign: Campaign, gm: GameMaster, *, remove: bool) -> Record:
    if (gm in campaign.gms) != remove:
        raise RuleError(f"They are {'not' if remove else 'already'} a GM of {campaign.name}.")
    gms = tuple(other for other in campaign.gms if other != gm) if remove else (*campaign.gms, gm)
    if not gms:
        raise RuleError("A campaign needs a GM. Add another before you remove the last.")
    if not remove:
        limits.GMS.check(len(gms))
    return Record(GmChanged(gm=gm, removed=remove), campaign.but(gms=gms))
