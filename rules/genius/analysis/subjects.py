"""The GM's things to be analysed, and the scene's unmada field."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field

from rules import limits, names, values
from rules.errors import RuleError
from rules.genius.belongings import inventory
from rules.genius.belongings.items import Capacitor, Charge, Faults, Label, Rank, Wonder
from rules.genius.character.sheet import Genius
from rules.genius.character.traits import Axiom
from rules.genius.scene import InScene
from rules.model import Document, Frozen, Name, Result, Topic

BANDS = {1: "low", 4: "medium", 7: "high"}
"""The least Inspiration or Acedia in each band."""


class Kind(StrEnum):
    WONDER = "wonder"
    MANE = "mane"
    LARVA = "larva"
    CAPACITOR = "capacitor"
    GENIUS = "genius"
    CLOCKSTOPPER = "clockstopper"
    AUTOMATON = "automaton"
    MORTAL = "mortal"


class Rarity(StrEnum):
    ORDINARY = "ordinary"
    COMMON = "common"
    UNIQUE = "unique"


class Facts(Frozen):
    """All that analysis could ever tell of something. Its kind decides which of them apply."""

    kind: Kind = Kind.MORTAL
    rank: Rank = 1
    axioms: tuple[Axiom, ...] = ()
    """A wonder's primary Axiom, or a genius's highest, of which there may be several."""
    support: tuple[Axiom, ...] = ()
    orphan: bool = False
    transgressive: bool = False
    mania: Charge = 0
    spent: Charge = 0
    rating: Annotated[int, Field(ge=1, le=10)] = 1
    """Inspiration or Acedia."""
    faults: Faults = ()
    creator: Label = ""
    creator_known: bool = False
    influences: tuple[Axiom, ...] = ()
    idea: Annotated[str, Field(max_length=300)] = ""
    catalyst: Label = ""
    foundation: Label = ""
    unmada: bool = False
    void: Label = ""


class Subject(Document):
    """Players see its name and nothing else. One that stands for a sheet takes its facts there."""

    KIND: ClassVar = "subject"

    name: Name
    facts: Facts = Facts()
    character: int | None = None
    item: Label = ""
    """A wonder or capacitor of that character's, if it is not the character."""
    rarity: Rarity = Rarity.ORDINARY
    cover: Annotated[int, Field(ge=0, le=3)] = 0
    visible: bool = True


class LastAction(Document):
    """The Mania that a character spent on their latest roll or deed. The id is theirs."""

    KIND: ClassVar = "last action"

    spent: int = 0


class UnmadaField(InScene):
    KIND: ClassVar = "unmada field"

    inspiration: int = 0


class AnalysisResult(Result):
    TOPIC: ClassVar = Topic.ANALYSIS


class SubjectChanged(AnalysisResult):
    TAG: ClassVar = "genius.subject"

    subject: str
    how: str

    def summary(self) -> str:
        return f"The subject {self.subject} was {self.how}"


class FieldSensed(AnalysisResult):
    TAG: ClassVar = "genius.subject.field"

    band: str
    inspiration: int | None

    def summary(self) -> str:
        return f"Geniuses here sense {f'a {self.band}' if self.band else 'no'} unmada field"

    def for_players(self) -> Self:
        return self.but(inspiration=None)


def band(rating: int) -> str:
    return next((name for least, name in reversed(BANDS.items()) if rating >= least), "")


def sense(field: UnmadaField) -> FieldSensed:
    return FieldSensed(band=band(field.inspiration), inspiration=field.inspiration)


def exhibits(genius: Genius) -> list[Wonder | Capacitor]:
    return [*genius.sheet.wonders, *genius.sheet.capacitors]


def new(name: str, others: Sequence[Subject]) -> Subject:
    name = names.checked(name)
    limits.SUBJECTS.check(len(others) + 1)
    if any(names.key(other.name) == names.key(name) for other in others):
        raise RuleError(f"There is already a subject called {name}. Change it with /subject set.")
    return Subject(name=name)


def linked(subject: Subject, genius: Genius, typed: str | None) -> Subject:
    """The subject as a stand-in for a character, or for one of their things."""
    what = f"wonder or capacitor of {genius.name}'s"
    item = names.find(typed, exhibits(genius), what, lambda one: one.name).name if typed else ""
    return subject.but(character=genius.id, item=item)


def described(subject: Subject, showing: dict[str, Any], **facts: Any) -> Subject:
    """The subject with whichever of a command's options were filled in."""
    given = inventory.filled_in(
        facts,
        faults=inventory.read_labels,
        **dict.fromkeys(("axioms", "support", "influences"), _read_axioms),
        **dict.fromkeys(("creator", "catalyst", "foundation", "void", "idea"), names.tidy),
    )
    after = subject.facts.but(**given)
    if not after.axioms and not subject.character:
        if after.kind == Kind.AUTOMATON:
            after = after.but(axioms=(Axiom.AUTOMATA,))
        elif after.kind == Kind.WONDER:
            raise RuleError("A wonder needs an axiom, or analysis would have nothing to find.")
    return values.validated(subject.but(facts=after, **inventory.filled_in(showing)))


def truth(subject: Subject, genius: Genius | None, spent: int) -> Facts | None:
    """The facts as they are now, or None if the sheet or item that it stands for has gone."""
    facts = subject.facts
    if subject.character is None:
        return facts
    if genius is None:
        return None
    if not subject.item:
        return _of_character(facts, genius).but(spent=spent)
    items = (item for item in exhibits(genius) if item.key == names.key(subject.item))
    return next((_of_item(facts, item, genius) for item in items), None)


def _read_axioms(text: str) -> tuple[Axiom, ...]:
    return tuple(inventory.read_support(text))


def _of_character(facts: Facts, genius: Genius) -> Facts:
    sheet = genius.sheet
    within = (one.axiom for one in sheet.wonders if one.installed and not one.botched)
    facts = facts.but(
        mania=sheet.mania, influences=tuple(dict.fromkeys((*facts.influences, *within)))
    )
    if not sheet.inspiration:
        # A sheet cannot say that it is a mane or a Clockstopper, so the GM's word stands.
        return facts
    best = max(sheet.axioms.values(), default=0)
    return facts.but(
        kind=Kind.GENIUS,
        rating=sheet.inspiration,
        axioms=tuple(axiom for axiom, dots in sheet.axioms.items() if dots == best),
        catalyst=sheet.catalyst,
        foundation=sheet.foundation,
        unmada=sheet.unmada,
    )


def _of_item(facts: Facts, item: Wonder | Capacitor, holder: Genius) -> Facts:
    if isinstance(item, Capacitor):
        return facts.but(kind=Kind.CAPACITOR, mania=item.mania)
    return facts.but(
        kind=Kind.AUTOMATON if item.axiom is Axiom.AUTOMATA else Kind.WONDER,
        rank=item.rank,
        axioms=(item.axiom,),
        support=tuple(item.support),
        orphan=item.orphan,
        faults=item.faults,
        creator=item.maker or holder.name,
        creator_known=facts.creator_known or not (item.maker or holder.hidden),
    )
