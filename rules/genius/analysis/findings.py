"""What analysis tells of a subject, and the false facts of a dramatic failure."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from rules.dice import Dice, draw
from rules.genius.analysis.subjects import BANDS, Facts, SubjectKind, band
from rules.genius.sheet.items import UNNAMED_FAULT
from rules.genius.traits import Axiom
from rules.model import Frozen

T = TypeVar("T")
Question = tuple[str, set[SubjectKind], Callable[[Facts], object]]

_ANY = set(SubjectKind)
_WONDERS = {SubjectKind.WONDER, SubjectKind.AUTOMATON}
_NATURES = {
    SubjectKind.WONDER: "a wonder",
    SubjectKind.AUTOMATON: "a wonder: an automaton",
    SubjectKind.MANE: "a mane",
    SubjectKind.LARVA: "a Larva",
    SubjectKind.CAPACITOR: "a capacitor",
    SubjectKind.GENIUS: "a genius",
    SubjectKind.CLOCKSTOPPER: "a Clockstopper",
    SubjectKind.MORTAL: "nothing wondrous",
}
# Where the kind is all that a success would tell, only another kind can be a lie.
_MISTAKEN_FOR = {
    SubjectKind.MORTAL: (SubjectKind.MANE, SubjectKind.GENIUS),
    SubjectKind.MANE: (SubjectKind.MORTAL, SubjectKind.GENIUS),
}


class Finding(Frozen):
    question: str
    answer: str


def _axioms(axioms: Iterable[Axiom]) -> str:
    return ", ".join(axiom.title() for axiom in sorted(axioms))


def _fault(fault: str) -> str:
    return "one to ask the GM about" if fault == UNNAMED_FAULT else fault


def _creator(facts: Facts) -> str:
    return facts.creator if facts.creator and facts.creator_known else "nobody you know"


ON_SUCCESS: tuple[Question, ...] = (
    ("It is", _ANY, lambda facts: _NATURES[facts.kind]),
    ("Rank", _WONDERS, lambda facts: facts.rank),
    ("Primary Axiom", _WONDERS, lambda facts: _axioms(facts.axioms)),
    ("Support Axioms", _WONDERS, lambda facts: _axioms(facts.support)),
    ("Orphan", _WONDERS, lambda facts: facts.orphan),
    ("Transgressive", {SubjectKind.LARVA}, lambda facts: facts.transgressive),
    ("Mania held", {SubjectKind.CAPACITOR}, lambda facts: facts.mania),
    ("Inspiration", {SubjectKind.GENIUS}, lambda facts: band(facts.rating)),
    ("Acedia", {SubjectKind.CLOCKSTOPPER}, lambda facts: band(facts.rating)),
    ("Mania in its last action", _ANY, lambda facts: facts.spent),
)
ON_EXCEPTIONAL: tuple[Question, ...] = (
    ("Faults", _WONDERS, lambda facts: "; ".join(map(_fault, facts.faults))),
    ("Creator", _WONDERS, _creator),
    ("Axioms at work on it", _ANY, lambda facts: _axioms(facts.influences)),
    ("Born of", {SubjectKind.MANE}, lambda facts: facts.idea or "ask the GM"),
    ("Catalyst", {SubjectKind.GENIUS}, lambda facts: facts.catalyst or "ask the GM"),
    ("Foundation", {SubjectKind.GENIUS}, lambda facts: facts.foundation),
    ("Highest Axiom", {SubjectKind.GENIUS}, lambda facts: _axioms(facts.axioms) or "ask the GM"),
    ("Unmada", {SubjectKind.GENIUS}, lambda facts: facts.unmada),
    ("Highest Void", {SubjectKind.CLOCKSTOPPER}, lambda facts: facts.void or "ask the GM"),
    (
        "Mania held",
        {SubjectKind.GENIUS, SubjectKind.MANE, SubjectKind.AUTOMATON},
        lambda facts: facts.mania,
    ),
)


def of(facts: Facts, *, exceptional: bool) -> tuple[Finding, ...]:
    return tuple(
        Finding(question=question, answer=_worded(answer(facts)))
        for question, kinds, answer in (ON_SUCCESS + ON_EXCEPTIONAL if exceptional else ON_SUCCESS)
        if facts.kind in kinds
    )


def invent(truth: Facts, dice: Dice) -> Facts:
    """Wrong in what matters, yet nothing that a real subject could not be."""
    kind = truth.kind
    lie = Facts(kind=kind, spent=truth.spent)
    if kind in _MISTAKEN_FOR:
        return lie.but(kind=draw(_MISTAKEN_FOR[kind], dice))
    if kind is SubjectKind.LARVA:
        return lie.but(transgressive=not truth.transgressive)
    if kind is SubjectKind.CAPACITOR:
        # Close to the truth, since its Size is there for anyone to see.
        nearby = range(max(0, truth.mania - 6), max(truth.mania, 3) + 1)
        return lie.but(mania=_other(nearby, truth.mania, dice))
    if kind not in _WONDERS:
        return lie.but(rating=draw([n for n in BANDS if band(n) != band(truth.rating)], dice))
    rank = _other(range(1, 6), truth.rank, dice)
    unused = [axiom for axiom in Axiom if axiom not in (*truth.axioms, *truth.support)]
    wrong = draw([a for a in unused if a is not Axiom.AUTOMATA] or [Axiom.SKAFOI], dice)
    if kind is SubjectKind.AUTOMATON or truth.evident:
        # Its primary Axiom is there for anyone to see, and so is whether a weapon obeys.
        support = () if truth.support else (wrong,)
        orphan = truth.orphan if truth.evident else not truth.orphan
        return lie.but(rank=rank, axioms=truth.axioms, support=support, orphan=orphan)
    return lie.but(rank=rank, axioms=(wrong,), support=truth.axioms if truth.support else ())


def refreshed(lie: Facts, was: Facts, now: Facts) -> Facts:
    """A lie moves with the truth, as far as it can, or a second look would give it away."""
    mania = max(0, lie.mania + now.mania - was.mania)
    return lie.but(mania=min(mania, now.capacity or mania), spent=now.spent)


def _other(options: Iterable[T], true: T, dice: Dice) -> T:
    return draw([option for option in options if option != true], dice)


def _worded(answer: object) -> str:
    if isinstance(answer, bool):
        return "yes" if answer else "no"
    return str(answer) or "none"
