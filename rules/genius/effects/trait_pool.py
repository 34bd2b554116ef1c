"""The traits that a wonder is rolled with, or resisted by. They fit anyone's sheet."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from pydantic_core import CoreSchema

from rules import limits, names
from rules.errors import RuleError
from rules.genius.arms import spelling
from rules.genius.dice import notation
from rules.genius.dice.pools import Again
from rules.genius.dice.terms import Number, Term, Words
from rules.genius.effects.kinds import DEFENSE
from rules.genius.limits import POOL_WORDS
from rules.genius.traits import ABBREVIATIONS, Attribute, Axiom, Skill

_TRAITS = [*map(str, (*Attribute, *Skill, *Axiom)), "inspiration", "obligation", DEFENSE]
_USAGE = "Give traits and perhaps dice, such as int+medicine or wits+science+2."


@dataclass(frozen=True)
class TraitPool:
    traits: tuple[str, ...]
    bonus: int = 0
    again: Again = 10
    rote: bool = False
    subtracts: bool = False
    """It is not rolled, but comes off the pool that it resists."""

    def __str__(self) -> str:
        sign = "-" if self.subtracts else "+"
        added = "".join(f"{sign}{trait}" for trait in self.traits)
        bonus = -self.bonus if self.subtracts else self.bonus
        return " ".join([f"{added}{f'{bonus:+}' if bonus else ''}".lstrip("+"), *self._rules])

    @property
    def in_words(self) -> str:
        bonus = f"{self.bonus:+}".replace("+", " + ").replace("-", " − ") if self.bonus else ""
        added = f"{' + '.join(map(names.title, self.traits))}{bonus}".lstrip(" +")
        return ", ".join([added, *self._rules])

    @property
    def terms(self) -> list[Term]:
        bonus = [Number(self.bonus)] if self.bonus else []
        return [*(Words(1, (trait,)) for trait in self.traits), *bonus]

    @property
    def _rules(self) -> list[str]:
        again = {10: [], None: ["no-again"]}.get(self.again, [f"{self.again}-again"])
        return [*again, "rote"] if self.rote else again

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> CoreSchema:
        return spelling.stored_as_text(cls, read_trait_pool, str)


@lru_cache(maxsize=512)
def read_trait_pool(typed: str) -> TraitPool:
    text = names.plain_within(typed, limits.POOL_TEXT).lower().replace("defence", DEFENSE)
    subtracts = text.startswith("-") or text == DEFENSE
    read = notation.parse(text.replace("-", "+").lstrip("+") if subtracts else text)
    runs = [term for term in read.terms if isinstance(term, Words)]
    is_plain = not any(run.sign < 0 or run.specialty for run in runs)
    if read.is_sum or read.willpower or read.mania or read.comment or not is_plain:
        raise RuleError(f"A wonder cannot keep '{typed[:60]}' as a pool. {_USAGE}")
    POOL_WORDS.check(sum(len(run.words) for run in runs))
    traits = tuple(trait for run in runs for trait in _traits(run.words))
    bonus = sum(term.value for term in read.terms if isinstance(term, Number))
    limits.DICE.check(abs(bonus))
    if not traits and bonus < 1:
        raise RuleError(f"'{typed[:60]}' comes to no dice. {_USAGE}")
    if DEFENSE in traits and not subtracts:
        raise RuleError("Defense is not rolled. For it to resist a wonder, type against:-defense.")
    if subtracts:
        return TraitPool(traits, bonus, subtracts=True)
    return TraitPool(traits, bonus, read.again, read.rote)


def _traits(words: tuple[str, ...]) -> Iterator[str]:
    """Read `animal ken` as one trait, and `int medicine` as two."""
    whole = " ".join(words)
    for word in [whole] if names.matches(whole, _TRAITS) else words:
        try:
            yield str(ABBREVIATIONS.get(word) or names.find(word, _TRAITS, "trait", names.title))
        except RuleError as refusal:
            raise RuleError(f"{refusal} {_USAGE}") from refusal
