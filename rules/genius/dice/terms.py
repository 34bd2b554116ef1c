"""What a typed pool comes to, once it is read."""

from dataclasses import dataclass, field

from rules.genius.dice.pools import Again
from rules.genius.dice.tokens import Source, Span
from rules.genius.track import Wound


@dataclass(frozen=True, slots=True)
class Number:
    value: int
    label: str = ""


@dataclass(frozen=True, slots=True)
class Words:
    """One name or several in a row, perhaps with a specialty for the last, not yet looked up."""

    sign: int
    words: tuple[str, ...]
    specialty: "Words | None" = None
    after: str = ""
    """What they follow with no sign between, which leaves their meaning in doubt."""
    spans: tuple[Span, ...] = field(default=(), compare=False)


@dataclass(frozen=True, slots=True)
class Trait:
    sign: int
    name: str


@dataclass(frozen=True, slots=True)
class Specialty:
    skill: str
    name: str


@dataclass(frozen=True, slots=True)
class PlainDice:
    sign: int
    count: int
    sides: int


@dataclass(frozen=True, slots=True)
class Initiative:
    """One d10, plus the character's modifier."""


Term = Number | Words | Trait | Specialty | PlainDice | Initiative


@dataclass(frozen=True, slots=True)
class Label:
    """Words in brackets that say what a term is for."""

    text: str
    span: Span
    of: Term | None


@dataclass(slots=True)
class Notation:
    """Only its parser may change one, since those that it has read are shared."""

    terms: list[Term] = field(default_factory=list)
    again: Again = 10
    rote: bool = False
    willpower: bool = False
    mania: int = 0
    device: bool = False
    wound: Wound | None = None
    """The kind of damage written beside a weapon's dice, as in +2B."""
    comment: str = ""
    """With the labels, which are people's own words too."""
    times: int = 1
    versus: "Notation | None" = None
    labels: tuple[Label, ...] = ()
    source: Source = field(default_factory=Source, compare=False)

    @property
    def is_sum(self) -> bool:
        return not {PlainDice, Initiative}.isdisjoint(map(type, self.terms))

    @property
    def has_names(self) -> bool:
        return not {Number, PlainDice}.issuperset(map(type, self.terms))

    @property
    def uses_sheet(self) -> bool:
        return self.has_names or self.willpower or self.mania > 0

    @property
    def spelling(self) -> str:
        """The whole line without its comment or labels, to keep for another roll."""
        labels = (*self.labels, *(self.versus.labels if self.versus else ()))
        return self.source.without(label.span for label in labels)
