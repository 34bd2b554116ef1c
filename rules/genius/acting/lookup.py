"""Finds what a pool's words name on a sheet: traits, specialties, and a weapon or a wonder."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from rules import memo, names
from rules.errors import RuleError
from rules.genius.dice import ambiguity, tokens
from rules.genius.dice.terms import Notation, Number, Specialty, Term, Trait, Words
from rules.genius.dice.tokens import Span
from rules.genius.effects.kinds import PERCEPTION
from rules.genius.limits import POOL_WORDS
from rules.genius.sheet import equipped, possessions
from rules.genius.sheet.actor import UNRATED, ratings
from rules.genius.sheet.equipped import Wielded
from rules.genius.sheet.genius import Genius, Held
from rules.genius.sheet.sheet import Sheet
from rules.genius.traits import ABBREVIATIONS, CATEGORY, Attribute, Skill

_SKILLS = frozenset(Skill)
_BLANK_SHEET = Sheet()
_LONGEST_NAME_WORDS = 6
_MOST_READINGS = 5
_PAIRED_WITH_COMPOSURE = {Attribute.WITS, Attribute.RESOLVE}


class Device(NamedTuple):
    """A wonder that is no weapon."""

    name: str
    held: Held


Tool = Wielded | Device


def devices(genius: Genius) -> list[Device]:
    at_hand = possessions.wonders(genius).items()
    return [Device(name, held) for name, held in at_hand if not held.wonder.weapon]


def looked_up(
    notation: Notation, genius: Genius | None, why_no_sheet: str = ""
) -> tuple[Notation, Tool | None]:
    """The pool with traits and specialties in place of its words, and the tool that it names."""
    if Words not in map(type, notation.terms):
        return notation, None
    POOL_WORDS.check(sum(len(term.words) for term in notation.terms if isinstance(term, Words)))
    lookup = _Lookup(notation, genius, why_no_sheet)
    return replace(notation, terms=lookup.terms()), lookup.tool


class _Named(NamedTuple):
    name: str
    thing: str | Specialty | Tool
    """A trait is its key."""

    @property
    def trait(self) -> str:
        return self.thing if isinstance(self.thing, str) else ""

    def told_apart(self) -> "_Named":
        """With its kind in its name, as where AK-47 is both a weapon and a specialty."""
        match self.thing:
            case Specialty(skill=skill):
                return self._replace(name=f"{self.name}, {names.title(skill)} specialty")
            case Wielded():
                return self._replace(name=f"{self.name}, weapon")
            case Device():
                return self._replace(name=f"{self.name}, wonder")
        return self

    @property
    def spelling(self) -> str:
        name = names.key(self.name)
        return name if tokens.is_plain_words(name) else tokens.in_quotes(name)


class _SheetNames:
    """All that a pool can name on one sheet. Suggestions ask about the same words many times."""

    def __init__(self, genius: Genius | None) -> None:
        self._genius = genius
        self._sheet = genius.sheet if genius else _BLANK_SHEET
        self._matches: dict[str, list[_Named]] = {}
        self._specialty_matches: dict[str, list[_Named]] = {}
        self._hints: dict[str, str] = {}
        self.dots = ratings(self._sheet)

    @cached_property
    def specialties(self) -> list[_Named]:
        had = self._sheet.specialties
        return [_Named(name, Specialty(skill, name)) for skill in had for name in had[skill]]

    @cached_property
    def traits(self) -> list[_Named]:
        return [_Named(names.title(trait), trait) for trait in self.dots]

    @cached_property
    def all(self) -> list[_Named]:
        genius = self._genius
        tools: list[Tool] = []
        if genius:
            tools = [*equipped.weapons(genius), equipped.UNARMED, *devices(genius)]
        return [
            *self.traits,
            _Named(names.title(PERCEPTION), PERCEPTION),
            *(_Named(one.name, one) for one in tools),
            *self.specialties,
        ]

    def matching(self, typed: str) -> list[_Named]:
        if typed not in self._matches:
            self._matches[typed] = _matches(typed, self.all)
        return self._matches[typed]

    def specialties_matching(self, typed: str) -> list[_Named]:
        if typed not in self._specialty_matches:
            self._specialty_matches[typed] = _matches(typed, self.specialties)
        return self._specialty_matches[typed]

    def hint(self, typed: str) -> str:
        if typed not in self._hints:
            self._hints[typed] = names.hint(typed, (one.name for one in self.all))
        return self._hints[typed]


_names_of = memo.of_latest(_SheetNames)


class _Lookup:
    def __init__(self, notation: Notation, genius: Genius | None, why_no_sheet: str) -> None:
        self.notation = notation
        self.source = notation.source
        self.genius = genius
        self.why_no_sheet = why_no_sheet
        self.names = _names_of(genius) if genius else _SheetNames(None)
        self.dots = self.names.dots
        self.found: list[Term] = []
        self.tool: Tool | None = None

    def terms(self) -> list[Term]:
        for term, following in pairwise([*self.notation.terms, None]):
            if isinstance(term, Words):
                typed, named = self._run(term)
                self._check_whole(typed, named, following)
            elif term:
                self.found.append(term)
        self._check_specialties()
        return self.found

    @cached_property
    def _core_traits(self) -> set[str]:
        """The Attributes and Skills that the pool names beyond doubt."""
        runs = (term.words for term in self.notation.terms if isinstance(term, Words))
        return {trait for words in runs for word in words if (trait := _core_trait(word))}

    def _run(self, run: Words) -> tuple[str, _Named]:
        """Reads as many words as possible into each name. Gives the last, as typed and as found."""
        start = 0
        while start < len(run.words):
            end = start + self._length(run.words[start:])
            typed = " ".join(run.words[start:end])
            named = self._one(typed, run, start, end)
            if run.sign < 0 and (start or run.specialty or named.trait not in self.dots):
                raise RuleError("Only one trait can follow a minus sign. Put + or - before each.")
            self._add(named, run.sign)
            start = end
        if run.specialty:
            typed, named = self._specialty(run.specialty, named)
            self._add(named, 1)
        return typed, named

    def _length(self, words: tuple[str, ...]) -> int:
        for count in range(min(len(words), _LONGEST_NAME_WORDS), 1, -1):
            typed = " ".join(words[:count])
            if typed in self.dots:
                return count
            # `int sci` is two traits, whatever Interstellar Science is.
            only_traits = all(map(_core_trait, words[:count]))
            if _matches(typed, self.names.traits) if only_traits else self.names.matching(typed):
                return count
        return 1

    def _one(self, typed: str, run: Words, start: int, end: int) -> _Named:
        fitting = self._fitting(typed)
        if start and len(fitting) == 1 and self._is_chatter(typed, fitting[0]):
            raise self._unsure(typed, fitting, run, start, end)
        if len(fitting) != 1 or (run.after and not start):
            raise self._unsure(typed, fitting, run, start, end)
        if self.genius is None:
            raise RuleError(f"{fitting[0].name} comes from a sheet. {self.why_no_sheet}")
        return fitting[0]

    def _fitting(self, typed: str) -> list[_Named]:
        trait = typed if typed in self.dots else ABBREVIATIONS.get(typed)
        if typed == "comp":
            attributes = self._core_traits & set(Attribute)
            if attributes and attributes <= _PAIRED_WITH_COMPOSURE:
                trait = Attribute.COMPOSURE.value
        if trait:
            return [_Named(names.title(trait), trait)]
        fitting = self.names.matching(typed)
        if not fitting and "," in typed:
            return [one for one in self.names.all if names.key(one.told_apart().name) == typed]
        if any(one.trait in UNRATED for one in fitting):
            return [one for one in fitting if one.trait in self.dots]
        fitting = self._of_this_pool(fitting)
        if len({names.squash(one.name) for one in fitting}) < len(fitting):
            return [one.told_apart() for one in fitting]
        return fitting

    def _of_this_pool(self, fitting: list[_Named]) -> list[_Named]:
        """Without the specialties of other Skills, if that leaves anything."""
        apt = [
            one
            for one in fitting
            if not isinstance(one.thing, Specialty) or one.thing.skill in self._core_traits
        ]
        return apt or fitting

    def _is_chatter(self, typed: str, named: _Named) -> bool:
        """Whether a word after a mere space fits a name only by chance."""
        if names.squash(typed) == names.squash(named.name):
            return False
        return ambiguity.is_small_talk(typed) or Trait(1, named.trait) in self.found

    def _unsure(
        self, typed: str, fitting: list[_Named], run: Words, start: int, end: int
    ) -> RuleError:
        span = run.spans[start][0], run.spans[end - 1][1]
        is_loose = bool(start or run.after)
        if not fitting:
            self._check_in_hand(" ".join(run.words[start:]))
        if is_loose and ambiguity.is_small_talk(typed):
            message = f"The rest is ambiguous: from '{typed}' on, it looks like a comment."
            fitting = []
        elif not fitting:
            hint = self.names.hint(typed)
            fitting = [one for one in self.names.all if hint.endswith(f" mean {one.name}?")][:1]
            if is_loose and not (fitting and names.key(fitting[0].name).startswith(typed[:2])):
                hint, fitting = "", []
            message = f"There is no trait called '{typed}'.{hint}"
        elif len(fitting) > 1:
            listed = names.listing(one.name for one in fitting)
            message = f"'{typed}' could be {listed}. Type more of the name."
        else:
            before = run.after or run.words[start - 1]
            message = (
                f"'{before} {typed}' is ambiguous. "
                f"Type {before}+{fitting[0].spelling} to add the trait."
            )
        readings = {}
        if self.genius and len(fitting) <= _MOST_READINGS:
            verb, sign = ("Add ", "+") if is_loose else ("", "")
            for one in fitting:
                readings[verb + one.name] = self.source.respelt(span, sign + one.spelling)
        if is_loose:
            message += " Start a comment with #."
            for index in self._comment_starts(run, start):
                readings |= self.source.as_comment(run.spans[index][0])
        return self.source.ambiguous(message, readings) if readings else RuleError(message)

    def _comment_starts(self, run: Words, unread: int) -> Iterator[int]:
        """At the word that was not read, or at one before it that only starts like a trait."""
        yield unread
        before = run.words[unread - 1]
        if unread > 1 and not any(before in names.key(one.name).split() for one in self.names.all):
            yield unread - 1

    def _check_in_hand(self, typed: str) -> None:
        """A weapon that is out of reach is refused with the reason."""
        things = possessions.portable(self.genius) if self.genius else {}
        if self.genius and names.squash(typed) in map(names.squash, things):
            equipped.find_weapon(self.genius, typed)

    def _specialty(self, words: Words, owner: _Named) -> tuple[str, _Named]:
        typed, span = " ".join(words.words), (words.spans[0][0], words.spans[-1][1])
        skills = {owner.trait} if owner.trait in _SKILLS else self._core_traits
        if isinstance(owner.thing, Wielded):
            skills = {*skills, owner.thing.weapon.skill}
        had = [
            one
            for one in self.names.specialties
            if isinstance(one.thing, Specialty) and one.thing.skill in skills
        ]
        what = f"{owner.name} specialty on the sheet"
        try:
            return typed, names.find(typed, had, what, lambda one: one.name)
        except RuleError as error:
            readings = self._instead_of_specialty(words, span, had)
            raise (self.source.ambiguous(str(error), readings) if readings else error) from None

    def _instead_of_specialty(self, words: Words, span: Span, had: list[_Named]) -> dict[str, str]:
        typed = " ".join(words.words)
        if fitting := _matches(typed, had)[:_MOST_READINGS]:
            return {one.name: self.source.respelt(span, f".{one.spelling}") for one in fitting}
        for count in range(len(words.words) - 1, 0, -1):
            if _matches(" ".join(words.words[:count]), had):
                return self.source.as_comment(words.spans[count][0])
        readings = {}
        if trait := _core_trait(typed):
            readings[f"Add {names.title(trait)}"] = self.source.respelt(span, f"+{trait}")
        start, end = words.spans[0]
        if self.source.body[start] == "(":
            label = f"[{self.source.body[start + 1 : end - 1]}]"
            readings["It is only a label"] = self.source.respelt((start, end), label)
        return readings

    def _add(self, named: _Named, sign: int) -> None:
        match named.thing:
            case Wielded() | Device() if self.tool:
                raise two_tools(self.tool.name, named.name)
            case Wielded() | Device() as tool:
                self.tool = tool
            case Specialty() if named.thing in self.found:
                raise RuleError(f"The specialty {named.name} counts once. Drop one of them.")
            case Specialty() as specialty:
                self.found.append(specialty)
            case str(trait) if trait in self.dots:
                self.found.append(Trait(sign, trait))
            case _:
                self.found += [Trait(1, Attribute.WITS.value), Trait(1, Attribute.COMPOSURE.value)]

    def _check_whole(self, typed: str, named: _Named, following: Term | None) -> None:
        """`ak-47` is not Akimbo less 47 dice, and `mark-2` may be all of Mark 2."""
        if not isinstance(following, Number) or following.value >= 0 or named.trait in UNRATED:
            return
        less, left_off = (
            -following.value,
            names.squash(named.name).removeprefix(names.squash(typed)),
        )
        if left_off and (less > 10 or left_off.startswith(str(less))):
            raise RuleError(
                f"'{typed}-{less}' could be one name, or {named.name} less {less} dice. "
                f"Type all of the name: {named.spelling}, or {named.spelling}-{less}."
            )

    def _check_specialties(self) -> None:
        """Each needs its Skill, and a label that names one may be meant to count."""
        if not self.notation.labels and Specialty not in map(type, self.found):
            return
        skills = {term.name for term in self.found if isinstance(term, Trait) and term.sign > 0}
        if isinstance(self.tool, Wielded) and skills.isdisjoint(CATEGORY):
            skills.add(self.tool.weapon.skill)
        for term in self.found:
            if isinstance(term, Specialty) and term.skill not in skills:
                raise RuleError(
                    f"{term.name} is a specialty, so it can follow a Skill only if that is "
                    f"{names.title(term.skill)}. Add {term.skill} to the pool."
                )
        for label in self.notation.labels:
            for one in self.names.specialties_matching(label.text):
                is_unused = isinstance(one.thing, Specialty) and one.thing.skill in skills
                if is_unused and one.thing not in self.found and label.of != Number(1):
                    raise self.source.ambiguous(
                        f"'{label.text}' could be a label, or the specialty. "
                        f"Type +{one.spelling} for its die, or put the label after #.",
                        {
                            f"Add {one.name}": self.source.respelt(label.span, f"+{one.spelling}"),
                            "Only a label": self.source.respelt(label.span, f"[re {label.text}]"),
                        },
                    )


def two_tools(first: str, second: str) -> RuleError:
    return RuleError(f"That names {first} and {second}. Keep one weapon or wonder.")


def _matches(typed: str, among: list[_Named]) -> list[_Named]:
    return names.matches(typed, among, attrgetter("name"))


def _core_trait(word: str) -> str | None:
    """The one Attribute or Skill that a word names or starts."""
    if word in ABBREVIATIONS:
        return ABBREVIATIONS[word]
    fitting = [trait for trait in CATEGORY if trait.startswith(word)]
    return str(fitting[0]) if len(fitting) == 1 else None
