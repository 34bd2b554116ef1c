"""What a game tells the reader: the words that a sheet may use, and what each one means."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from rules import names

SHORTEST_ABBREVIATION = 3


class Value(NamedTuple):
    """What belongs at a path of the sheet. A `guess` says what was assumed."""

    path: tuple[str, ...]
    value: Any
    guess: str = ""


class ListEntry(NamedTuple):
    """One more entry for the list at a path of the sheet."""

    path: tuple[str, ...]
    value: Any
    guess: str = ""


class Stated(NamedTuple):
    """A derived trait, which is compared with Igor's own and never stored."""

    trait: str
    value: int


class Blank(NamedTuple):
    """A trait that is listed with nothing beside it."""

    trait: str


class Unread(NamedTuple):
    text: str
    why: str = ""


Fact = Value | ListEntry | Stated | Blank | Unread


class Passage(NamedTuple):
    """Some of the text, and what it says."""

    text: str
    facts: Sequence[Fact]


class Claim(NamedTuple):
    """A name, with the ratings and the words in brackets that stand beside it."""

    name: str
    ratings: Sequence[str] = ()
    details: Sequence[str] = ()
    qualifier: str = ""
    """Any words between the name and its rating: NYPD, in `Allies: NYPD 2`."""
    is_among_its_kind: bool = False
    """Whether it follows the heading of its group, or another trait of that group."""


ClaimReader = Callable[[Claim], Iterable[Fact]]
"""Like a Label's `read`, it raises a RuleError to leave the words unread, with the reason."""


@dataclass(frozen=True, eq=False)
class Term:
    name: str
    spellings: Sequence[str] = field(default=(), kw_only=True)
    group: str = field(default="", kw_only=True)
    """Decides between terms that share a spelling: `Comp` among Attributes is Composure."""
    everyday: bool = field(default=False, kw_only=True)
    """Whether it often ends some other label, as in `Shoe Size:` or `Code Name:`."""


@dataclass(frozen=True, eq=False)
class Trait(Term):
    """A name that a rating stands beside: `Wits 3`."""

    read: ClaimReader
    core: bool = False
    """Whether every sheet has a place for it, as for a Skill. The start of its name will do."""
    qualified: bool = False
    """Whether other words may come before its rating: `Allies: NYPD 2`."""


@dataclass(frozen=True, eq=False)
class Label(Term):
    """A name that free text follows: `Concept: Surgeon`."""

    read: Callable[[str], Iterable[Fact]]
    expects: Callable[[str], bool] = lambda _: False
    """Whether this word, coming next, shows that it is a label even without a colon."""
    heads_list: bool = False
    mentions: frozenset[str] = frozenset()
    """The groups of terms that its list may name, as a wonder names an Axiom."""
    sealed: bool = False
    """Whether a rating in its list is never the character's own."""


@dataclass(frozen=True, eq=False)
class Heading(Term):
    read_unknown: ClaimReader | None = None
    """For a rated name under it that the game does not know."""


@dataclass(frozen=True)
class Vocabulary:
    terms: Sequence[Term] = ()
    """Of two with the same spelling, the earlier is the likelier."""
    example: str = "Name: Ada"
    write: Callable[[Any, Any], Iterable[str]] = lambda _character, _rules: ()
    """The lines of a stat block, for a character under some house rules."""
    written: frozenset[str] = frozenset()
    """The fields that `write` covers, or leaves out on purpose. The rest get a line each."""
    expected: Sequence[tuple[str, ...]] = ()
    """The paths that every sheet should give, so that the preview names any that it lacks."""
    derived: Mapping[str, Callable[[Any, Any], int]] = field(default_factory=dict)
    read_unknown: ClaimReader | None = None
    read_leftover: Callable[[str, bool], Iterable[Fact]] = lambda _text, _is_heading: ()
    """A last try at a passage that is in no list. It is told if that is in the sheet's heading."""

    def meanings(self, words: str) -> Sequence[Term]:
        return self.by_letters.get(names.squash(words), ())

    @cached_property
    def by_letters(self) -> dict[str, tuple[Term, ...]]:
        whole: dict[str, list[Term]] = {}
        short: dict[str, list[Term]] = {}
        for term in self.terms:
            for spelling in (term.name, *term.spellings):
                whole.setdefault(names.squash(spelling), []).append(term)
            if isinstance(term, Trait) and term.core:
                letters = names.squash(term.name)
                whole.setdefault(f"{letters}s", []).append(term)
                for length in range(SHORTEST_ABBREVIATION, len(letters)):
                    short.setdefault(letters[:length], []).append(term)
        return {letters: tuple(terms) for letters, terms in (short | whole).items()}

    @cached_property
    def prefixes(self) -> set[str]:
        """The letters that some longer term starts with."""
        return {letters[:end] for letters in self.by_letters for end in range(len(letters))}

    @cached_property
    def inner_words(self) -> set[str]:
        """The words after which a term's name may be broken across lines."""
        return {word for term in self.terms for word in term.name.lower().split()[:-1]}
