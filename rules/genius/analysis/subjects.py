"""The GM's things to be analysed, and the scene's unmada field."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field

from rules import names, values
from rules.errors import RuleError
from rules.genius import limits
from rules.genius.sheet import typed_options
from rules.genius.sheet.genius import Genius, Held
from rules.genius.sheet.items import Capacitor, Charge, Faults, Label, Rank
from rules.genius.sheet.scene_state import InScene
from rules.genius.sheet.wonder import Wonder
from rules.genius.topics import GeniusTopic
from rules.genius.traits import Axiom, Kind
from rules.model import Document, DocumentChange, Frozen, Key, Name, Result, character_keys
from rules.secrecy import EVERYONE

BANDS = {1: "low", 4: "medium", 7: "high"}
"""The least Inspiration or Acedia in each band."""


class SubjectKind(StrEnum):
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

    kind: SubjectKind = SubjectKind.MORTAL
    rank: Rank = 1
    axioms: tuple[Axiom, ...] = ()
    """A wonder's primary Axiom, or a genius's highest, of which there may be several."""
    support: tuple[Axiom, ...] = ()
    orphan: bool = False
    evident: bool = False
    """A wonder is a weapon or armor, so that anyone can see what it is for."""
    transgressive: bool = False
    mania: Charge = 0
    capacity: int | None = None
    """The most Mania that a capacitor on a sheet holds."""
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
    LINKED_TO: ClassVar = True

    name: Name
    facts: Facts = Facts()
    character: int | None = None
    item: int | None = None
    """A wonder or capacitor of that character's, if it is not the character."""
    gone: bool = False
    """The sheet or item that it stood for is no more."""
    rarity: Rarity = Rarity.ORDINARY
    cover: Annotated[int, Field(ge=0, le=3)] = 0
    visible: bool = True

    def links(self) -> Iterable[Key]:
        return character_keys([self.character])

    def after_linked_change(self, change: DocumentChange[Genius]) -> Self:
        """It goes with its item to another sheet."""
        if change.after and self.item is None:
            return self
        for genius in filter(None, (change.after, *change.alongside)):
            if any(item.id == self.item for item in exhibits(genius)):
                return self.but(character=genius.id)
        return self.but(character=None, item=None, gone=True)

    def unique_name(self) -> str:
        return names.key(self.name)


class UnmadaField(InScene):
    KIND: ClassVar = "unmada field"

    inspiration: int = 0


class AnalysisResult(Result):
    TOPIC: ClassVar = GeniusTopic.ANALYSIS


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
    return FieldSensed(
        band=band(field.inspiration), inspiration=field.inspiration, audience=EVERYONE
    )


def exhibits(genius: Genius) -> list[Wonder | Capacitor]:
    return [*genius.sheet.wonders, *genius.sheet.capacitors]


def new(name: str, others: Sequence[Subject]) -> Subject:
    name = names.checked(name)
    limits.SUBJECTS.check(len(others) + 1)
    if any(names.key(other.name) == names.key(name) for other in others):
        raise RuleError(f"There is already a subject called {name}. Change it with /subject set.")
    return Subject(name=name)


def linked(subject: Subject, genius: Genius, typed: str | None) -> Subject:
    """The subject as a stand-in for a character, or for one of their things.

    It keeps the thing that it stands for, unless another is named, or the word none.
    """
    item = subject.item if subject.character == genius.id else None
    if typed:
        named = {one.key for one in exhibits(genius)}
        what = f"wonder or capacitor of {genius.name}'s"
        if names.key(typed) == "none" and "none" not in named:
            item = None
        else:
            item = names.find(typed, exhibits(genius), what, lambda one: one.name).id
    return subject.but(character=genius.id, item=item, gone=False)


def of_character(genius: Genius, name: str, listed: Sequence[Subject], *, visible: bool) -> Subject:
    """Return a character as a subject, with whatever the GM has noted of them in another."""
    noted = (one for one in listed if one.character == genius.id and one.item is None)
    return next(noted, Subject(name=name, character=genius.id)).but(name=name, visible=visible)


def require_used(subject: Subject, truth: Facts | None, given: Iterable[str]) -> None:
    """Refuse a fact that the subject's sheet overrides, rather than ignore it."""
    if truth is None or subject.character is None:
        return
    for fact in given:
        if fact == "rating" and truth.kind not in {SubjectKind.GENIUS, SubjectKind.CLOCKSTOPPER}:
            raise RuleError(f"{subject.name} is not a genius or Clockstopper, so it has no rating.")
        if fact != "influences" and getattr(truth, fact) != getattr(subject.facts, fact):
            raise RuleError(
                f"The facts of {subject.name} come from a sheet, which decides its "
                f"{fact.replace('_', ' ')}. Leave that out, or change the sheet."
            )


def described(subject: Subject, showing: dict[str, Any], **facts: Any) -> Subject:
    """The subject with whichever of a command's options were filled in."""
    given = typed_options.filled_in(
        facts,
        faults=typed_options.read_faults,
        **dict.fromkeys(("axioms", "support", "influences"), _read_axioms),
        **dict.fromkeys(("creator", "catalyst", "foundation", "void", "idea"), names.tidy),
    )
    after = subject.facts.but(**given)
    if "kind" in given:
        subject = subject.but(gone=False)
    if not (after.axioms or subject.character or subject.gone):
        if after.kind == SubjectKind.AUTOMATON:
            after = after.but(axioms=(Axiom.AUTOMATA,))
        elif after.kind == SubjectKind.WONDER:
            raise RuleError("A wonder needs an axiom, or analysis would have nothing to find.")
    return values.validated(subject.but(facts=after, **typed_options.filled_in(showing)))


def truth(subject: Subject, genius: Genius | None) -> Facts | None:
    """The facts as they are now, or None if the sheet or item that it stood for has gone."""
    if genius is None:
        return None if subject.gone else subject.facts
    if subject.item is None:
        return _of_character(subject.facts, genius).but(spent=genius.spending.last)
    [item] = (one for one in exhibits(genius) if one.id == subject.item)
    return _of_item(subject.facts, item, genius)


def _read_axioms(text: str) -> tuple[Axiom, ...]:
    return tuple(typed_options.read_support(text))


def _of_character(facts: Facts, genius: Genius) -> Facts:
    sheet = genius.sheet
    within = (one.axiom for one in sheet.wonders if one.installed and not one.botched)
    at_work = (axiom for one in genius.conditions if one.source for axiom in one.source.axioms)
    influences = tuple(dict.fromkeys((*facts.influences, *within, *at_work)))
    facts = facts.but(mania=sheet.mania, influences=influences)
    if sheet.kind is Kind.AUTOMATON:
        return facts.but(kind=SubjectKind.AUTOMATON, axioms=facts.axioms or (Axiom.AUTOMATA,))
    if sheet.kind in {Kind.MANE, Kind.CLOCKSTOPPER}:
        return facts.but(kind=SubjectKind(sheet.kind))
    if sheet.kind is not Kind.GENIUS:
        # Such a sheet holds nothing wondrous, unless the GM has given the subject a kind.
        return facts
    best = max(sheet.axioms.values(), default=0)
    return facts.but(
        kind=SubjectKind.GENIUS,
        rating=max(1, sheet.inspiration),
        axioms=tuple(axiom for axiom, dots in sheet.axioms.items() if dots == best),
        catalyst=sheet.catalyst,
        foundation=sheet.foundation,
        unmada=sheet.unmada,
    )


def _of_item(facts: Facts, item: Wonder | Capacitor, holder: Genius) -> Facts:
    if isinstance(item, Capacitor):
        return facts.but(kind=SubjectKind.CAPACITOR, mania=item.mania, capacity=item.capacity)
    return facts.but(
        kind=SubjectKind.AUTOMATON if item.axiom is Axiom.AUTOMATA else SubjectKind.WONDER,
        rank=item.rank,
        axioms=(item.axiom,),
        support=tuple(item.support),
        orphan=item.orphan or Held(owner=holder, wonder=item).is_amok,
        evident=bool(item.weapon or item.armor) and not item.concealed,
        spent=facts.spent if item.variables is None else item.usage.mania,
        faults=item.faults,
        creator=item.maker or holder.name,
        creator_known=facts.creator_known or not (item.maker or holder.hidden),
    )
