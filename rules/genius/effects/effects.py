"""A list of effects, as it is typed and stored: `heal successes, strength +2`."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from pydantic_core import CoreSchema

from rules import names
from rules.errors import RuleError, UnclearNameError
from rules.genius import limits, typed_text
from rules.genius.arms import spelling
from rules.genius.arms.armor import Armor
from rules.genius.effects import kinds
from rules.genius.effects.effect import KINDS, Effect, Timing
from rules.genius.effects.kinds import AddDice, Status
from rules.genius.effects.known import TAKEN_BY_ACTING, KnownCondition
from rules.genius.traits import Attribute

_EXAMPLES = "heal successes, strength +2, armor 3, damage 1 lethal a turn, condition Enthralled"
_FOR_EACH = re.compile(
    r"(?i)(?<![\d/])\b(?:1|one|a)\b(?P<what>[a-z ]{0,30}?) (?:per|for each|for every) "
    r"(?P<of>success|rank)\b"
)
_VERB = re.compile(r"(?i)^(?:gives?|grants?|adds?|gains?|inflicts?|causes?) (?=[+\d-]|armou?r)")
_OBJECT = re.compile(r"(?i) (?:(?:the|a|its) )?(?:target|victim|wearer|user|them)\b")
_STATE = re.compile(r"(?i)[a-z]{3,}(?:ing|ed|ible|less)|asleep|blind|deaf|flight")


@dataclass(frozen=True)
class Effects:
    clauses: tuple[Effect, ...] = ()

    @classmethod
    def of(cls, clauses: Iterable[Effect]) -> "Effects":
        return cls(tuple(clauses))

    def __iter__(self) -> Iterator[Effect]:
        return iter(self.clauses)

    def __bool__(self) -> bool:
        return bool(self.clauses)

    def __str__(self) -> str:
        return ", ".join(map(str, self))

    @property
    def in_words(self) -> str:
        return ", ".join(one.in_words for one in self)

    def given(self, successes: int, rank: int) -> "Effects":
        return Effects.of(one.given(successes, rank) for one in self)

    def needing(self, word: str) -> Effect | None:
        """Return the first clause that has `successes` or `rank` for an amount."""
        return next((e for e in self if any(one.of == word for one in e.amounts.values())), None)

    def timed(self, timing: Timing) -> "Effects":
        return Effects.of(one for one in self if one.timing is timing)

    @property
    def lasting(self) -> "Effects":
        return Effects.of(one for one in self if one.timing is not Timing.AT_ONCE)

    @property
    def only_help(self) -> bool:
        return all(one.helps for one in self)

    @property
    def heal(self) -> bool:
        return any(isinstance(one, kinds.Heal) for one in self)

    @property
    def harm(self) -> bool:
        return any(one.helps is False for one in self)

    @cached_property
    def timings(self) -> frozenset[Timing]:
        return frozenset(one.timing for one in self)

    @cached_property
    def statuses(self) -> tuple[Status, ...]:
        return tuple(one for one in self if isinstance(one, Status))

    @cached_property
    def trait_changes(self) -> Counter[str]:
        changes = Counter[str]()
        for one in self:
            changes.update(one.trait_changes)
        return changes

    @cached_property
    def armor(self) -> tuple[Armor, ...]:
        return tuple(one.armor for one in self if one.armor)

    @property
    def touch_health(self) -> bool:
        """Whether they change Health or wounds as they go on."""
        recur = self.timings & {Timing.EACH_TURN, Timing.EACH_DAY}
        return bool(recur or self.trait_changes.keys() & {kinds.SIZE, Attribute.STAMINA})

    def check_typed(self) -> None:
        """Refuse what people cannot give, or give so much of."""
        limits.CLAUSES.check(len(self.clauses))
        for one in self.statuses:
            if one.known in TAKEN_BY_ACTING:
                action = TAKEN_BY_ACTING[one.known]
                raise RuleError(f"'{one}' comes of an action. Use /battle do action:{action}.")

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> CoreSchema:
        return spelling.stored_as_text(cls, read_effects, str)


NO_EFFECTS = Effects()


@lru_cache(maxsize=1024)
def read_effects(text: str) -> Effects:
    limits.EFFECT_TEXT.check(len(text))
    clauses: list[Effect] = []
    for typed in typed_text.items(text):
        clause = typed.removeprefix("and ").rstrip(". ")
        last = clauses[-1] if clauses else None
        if isinstance(last, AddDice) and last.to and names.key(clause) in kinds.TOUCHABLE:
            # The comma was in a list of traits.
            clauses[-1] = _read_clause(f"{last} and {clause}")
        elif names.key(clause) != "none":
            clauses += _read_joined(clause)
    effects = Effects.of(clauses)
    limits.EFFECT_TEXT.check(len(str(effects)))
    return effects


def _read_joined(text: str) -> list[Effect]:
    """Read one clause, or failing that several with "and" between them."""
    try:
        return [_read_clause(text)]
    except RuleError:
        first, joint, rest = text.partition(" and ")
        if not joint:
            raise
    return [_read_clause(first), *_read_joined(rest)]


def _read_clause(clause: str) -> Effect:
    usual = _FOR_EACH.sub(r"\g<of>\g<what>", _VERB.sub("", clause))
    if not clause.lower().startswith(("condition", "cure")):
        usual = _OBJECT.sub("", usual)
    for kind in KINDS:
        if found := re.fullmatch(kind.PATTERN, usual, re.IGNORECASE | re.ASCII):
            try:
                effect = kind.read(found)
            except RuleError as refusal:
                raise RuleError(f"In '{clause[:60]}': {refusal} Try {kind.EXAMPLE}.") from refusal
            if effect:
                return effect
    unread = f"Igor cannot read '{clause[:60]}' as an effect."
    if example := _example_for(clause):
        raise UnclearNameError(
            f"{unread} Did you mean something like {example}?", clause, [example]
        )
    named = names.capitalised(clause)
    if _STATE.fullmatch(clause):
        return Status.named(named)
    offered = [f"condition {named}"] if re.fullmatch(r"[^\W\d][^\d,;()\"]{0,39}", clause) else []
    advice = f"Separate effects with commas, as in: {_EXAMPLES}."
    raise UnclearNameError(f"{unread} {advice}", clause, offered)


def _example_for(clause: str) -> str:
    examples = {
        **{known.value: known.value for known in KnownCondition if known not in TAKEN_BY_ACTING},
        **{trait: f"{trait} +2" for trait in kinds.CHANGEABLE},
        **{kind.EXAMPLE.split()[0]: kind.EXAMPLE for kind in KINDS},
    }
    for word in re.findall(r"[^\W\d_]+", names.key(clause))[:4]:
        if meant := word if word in examples else names.misspelt(word, examples):
            return examples[meant]
    return ""
