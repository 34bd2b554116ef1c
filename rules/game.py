"""What a game supplies so that campaigns and sheet handling can serve it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from types import ModuleType
from typing import Any, Generic, TypeVar

from rules import differences
from rules.campaign import Campaign
from rules.character import Character, Listed
from rules.clock import Clock
from rules.consequences import Update
from rules.dice import Dice
from rules.differences import Path, Value
from rules.fairness import Tally
from rules.house_rules import HouseRules
from rules.model import Change, Document, DocumentChange, Frozen, Result
from rules.reading.vocabulary import Stated, Vocabulary

C = TypeVar("C", bound=Character[Any])
R = TypeVar("R", bound=HouseRules)


@dataclass(frozen=True)
class Section(Generic[C, R]):
    """A part of a sheet as one box of a form."""

    label: str
    example: str
    write: Callable[[Any], str]
    read: Callable[[C, str, R], C]
    advice: Callable[[C], str] | None = None
    """A hint in place of the example."""
    options: Sequence[str] = ()
    """With these it is a menu."""
    long: bool = True


@dataclass(frozen=True)
class Verdict:
    """A sheet against the rules of creation."""

    budget: Mapping[str, str]
    """What is left to spend on each part of it."""
    faults: Sequence[str]
    remarks: Sequence[str]
    """What the GM may want to know, though it breaks no rule."""


@dataclass(frozen=True)
class Pick:
    """A trait that guided creation offers as a menu."""

    trait: str
    options: tuple[str, ...]
    current: Callable[[Any], str]


@dataclass(frozen=True)
class Editor:
    """Whoever is changing a sheet, and the characters that they may know of."""

    campaign: Campaign
    is_gm: bool
    known: Sequence[Listed]


class Game(Generic[C, R]):
    """A game sets the attributes, and overrides whichever methods it has rules for."""

    system: str
    title: str
    sheet_command: str
    elsewhere: str
    """What to say when another game's command is used in a campaign of this one."""
    sheet: type[Frozen]
    character: type[C]
    house_rules: type[R]
    limits: ModuleType | None = None
    """The module of its own limits, for the manual."""
    vocabulary = Vocabulary()
    """What a sheet in plain text may say, besides the names of the sheet's own fields."""
    edit_form: Sequence[Section[C, R]] = ()
    guide_menus: Sequence[Pick] = ()
    guide_forms: Mapping[str, Sequence[Section[C, R]]] = {}

    def __eq__(self, other: object) -> bool:
        """A worker gets a new copy with each job, and must find what it cached for the last."""
        return type(other) is type(self)

    def __hash__(self) -> int:
        return hash(type(self))

    def blank_sheet(self, *, for_player: bool) -> Any:
        """Return the sheet that a character made by command starts from."""
        return self.sheet()

    def with_stated(self, sheet: Any, stated: Sequence[Stated], /) -> tuple[Any, Sequence[Stated]]:
        """Return an imported sheet with the stated figures that it keeps, and those to compare."""
        return sheet, stated

    def remark(self, sheet: Any, /) -> str:
        """Return what to tell whoever has just made a character with this sheet."""
        return ""

    def set_traits(self, character: C, text: str, rules: R, /) -> C:
        raise NotImplementedError

    def complete(self, character: C, rules: R, /) -> C:
        """Fill in what a new or imported sheet leaves out, and check it against the house rules."""
        return character

    def resumed(self, character: C, rules: R, /) -> C:
        """An imported sheet, with the state of play that it has kept cut down to fit it."""
        return character

    def amended(self, before: C | None, after: C, editor: Editor, rules: R) -> C:
        """An edited sheet, with its names resolved and whatever the edit implies."""
        return after

    def warning(self, before: C, after: C, rules: R, /) -> str | None:
        """What this edit will do that is grave enough to ask first."""
        return None

    def check(self, character: C, /) -> Verdict | None:
        return None

    def gm_only_action(self, before: C, after: C) -> str | None:
        """The action in this edit that only a GM can do, if there is one."""
        return None

    def is_gain(self, path: Path, before: Value, after: Value) -> bool:
        return False

    def phrase(self, sheet: Any, path: Path) -> str | None:
        """How a thing that comes or goes is described, if not key by key."""
        return None

    def compare(self, before: Any, after: Any) -> tuple[Change, ...]:
        """Every difference between two sheets."""
        before, renamings = differences.renamed(before, after)
        return tuple(
            Change(
                label=one.label,
                before=self.phrase(before, one.path) or differences.shown(one.before),
                after=self.phrase(after, one.path) or differences.shown(one.after),
                gain=self.is_gain(one.path, *one.values),
                is_entry=one.is_entry,
            )
            for one in (*renamings, *differences.between(before, after))
        )

    def retell(self, before: C, after: C, /) -> Iterable[str]:
        """Return what a recap says of an edit."""
        return ()

    def spelled_out(self, sheet: Any, rules: R) -> Any:
        """The sheet with the house rules' figure wherever it leaves one to them."""
        return sheet

    def gains(self, before: Any, after: Any) -> Iterable[Change]:
        """What the table is told of an edit."""
        return (change for change in self.compare(before, after) if change.gain)

    def gives_away(self, document: Document, typed: str, /) -> bool:
        """Whether the text names something in the document that the table may not know of."""
        return False

    def is_within_limits(self, character: C, rules: R, /) -> bool:
        """Return whether their counts fit the limits that the sheet's model cannot check."""
        return True

    def scales(self, rules: R, /) -> Mapping[str, Sequence[str]]:
        """Return the steps, in order, of each text field that is marked `ByDifference`."""
        return {}

    def count_dice(self, result: Result, tally: Tally) -> None:
        """Add this game's throws to the statistics. The result may be any game's."""

    def new_day(self, character: C, rules: R, /) -> C:
        return character

    def under_new_rules(self, character: C, old: R, new: R) -> C:
        return character

    def consequences(
        self, change: DocumentChange[Any], clock: Clock, rules: R, dice: Dice
    ) -> Iterable[Update]:
        """What follows a change to a sheet, or to any other document."""
        return ()
