"""Wonders in other hands: loans, and the penalty for using what someone else made."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import ClassVar

from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.belongings import inventory
from rules.genius.belongings.inventory import Happened, WonderResult
from rules.genius.belongings.items import Embodiment, Wonder
from rules.genius.character.sheet import Genius
from rules.genius.dice import pools, sheet_pools
from rules.genius.dice.notation import Notation
from rules.genius.dice.pools import Throw
from rules.genius.health import injury
from rules.genius.house_rules import GeniusRules
from rules.genius.points import points
from rules.model import Change, Document


class Hands(StrEnum):
    """Who works a wonder that a character has."""

    SELF = "self"
    BEHOLDEN = "beholden"
    MORTAL = "mortal"
    CREATURE = "creature"


class Loan(Document):
    """The wonder stays on the lender's sheet, where it binds their Mania."""

    KIND: ClassVar = "loan"

    lender: int
    wonder: str
    """Its key."""
    borrower: int
    """The lender, if it has only gone to their beholden or to someone without a sheet."""
    hands: Hands


@dataclass(frozen=True)
class Held:
    """A wonder, with the character whose sheet it is on."""

    owner: Genius
    wonder: Wonder
    loan: Loan | None = None

    @property
    def makers_inspiration(self) -> int:
        wonder = self.wonder
        if wonder.maker:
            return wonder.maker_inspiration or wonder.rank
        return self.owner.sheet.inspiration


class Used(WonderResult):
    TAG: ClassVar = "genius.wonder.used"

    user: str
    wonder: str
    penalty: int
    why: str
    throw: Throw | None
    costs: tuple[Change, ...]

    def summary(self) -> str:
        outcome = f": {self.throw.outcome}" if self.throw else ""
        return f"{self.wonder} is used by {self.user}{outcome}"


def hands_of(genius: Genius, hands: Hands) -> Hands:
    """A character who is no genius is a mortal, unless they are said to be something else."""
    return Hands.MORTAL if hands is Hands.SELF and not genius.sheet.inspiration else hands


def _in_person(genius: Genius, hands: Hands) -> bool:
    return hands is Hands.SELF or (hands is not Hands.BEHOLDEN and not genius.sheet.inspiration)


def penalty(held: Held, genius: Genius, hands: Hands) -> tuple[int, str]:
    """The dice that it costs, and why. Beholden fare as their master would."""
    wonder, sheet, hands = held.wonder, genius.sheet, hands_of(genius, hands)
    covered = bool({"all", wonder.axiom} & set(sheet.universalist))
    if hands in {Hands.MORTAL, Hands.CREATURE}:
        lifted = covered and _in_person(genius, hands)
        return (0, "Universalist") if lifted else (-wonder.rank, f"a {hands}'s hands")
    if genius.id == held.owner.id and not wonder.maker:
        return 0, "the maker's own beholden" if hands is Hands.BEHOLDEN else "its maker"
    if covered:
        return 0, "Universalist"
    matched = all(sheet.axioms.get(axiom, 0) >= level for axiom, level in wonder.needs.items())
    if matched and sheet.inspiration >= held.makers_inspiration:
        return 0, "a match for its maker"
    return -wonder.rank, "another's wonder"


def require_working(wonder: Wonder) -> None:
    if wonder.orphan:
        raise RuleError(f"{wonder.name} is an orphan, and obeys nobody.")
    if wonder.botched:
        raise RuleError(f"{wonder.name} is badly installed and does not work. See /wonder extract.")
    if wonder.form is not Embodiment.ORDINARY and not wonder.installed:
        raise RuleError(f"{wonder.name} is not in the body yet. See /wonder install.")


def lend(held: Held, borrower: Genius, hands: Hands) -> tuple[Genius, Loan, Happened]:
    owner, wonder = held.owner, held.wonder
    if wonder.form is not Embodiment.ORDINARY:
        raise RuleError(f"{wonder.name} works only inside a body, so it cannot be lent.")
    require_working(wonder)
    loan = Loan(lender=owner.id, wonder=wonder.key, borrower=borrower.id, hands=hands)
    cost, why = penalty(held, borrower, hands)
    terms = f"at −{-cost} to use it" if cost else "with no penalty"
    havoc = ", and Havoc each turn" if hands_of(borrower, hands) is Hands.MORTAL else ""
    event = f"{wonder.name} is lent to {user(borrower, hands)} {terms} ({why}){havoc}"
    return (
        inventory.replace(owner, wonder, wonder.but(carried=False, worn=False)),
        loan.but(id=held.loan.id) if held.loan else loan,
        Happened(name=owner.name, title="On loan", event=event),
    )


def take_back(held: Held) -> tuple[Genius, Happened]:
    owner, wonder = held.owner, held.wonder
    if held.loan is None:
        raise RuleError(f"{wonder.name} is not on loan. Say who gets it, with to or user.")
    event = f"{owner.name} takes {wonder.name} back"
    after = inventory.replace(owner, wonder, wonder.but(carried=True))
    return after, Happened(name=owner.name, title="Returned", event=event)


def user(genius: Genius, hands: Hands) -> str:
    if _in_person(genius, hands):
        return genius.name
    return f"{genius.name}'s beholden" if hands is Hands.BEHOLDEN else f"a {hands}"


def use(
    held: Held, genius: Genius, hands: Hands, typed: Notation | None, rules: GeniusRules, dice: Dice
) -> tuple[Genius, Used]:
    """One turn's use. Without a pool it only settles the penalty."""
    wonder, in_person = held.wonder, _in_person(genius, hands)
    require_working(wonder)
    if in_person:
        injury.require_able(genius)
    elif wonder.installed:
        raise RuleError(f"{wonder.name} is part of {genius.name}. Nobody else can use it.")
    cost, why = penalty(held, genius, hands)
    paid, throw = genius, None
    if typed:
        if typed.is_sum:
            raise RuleError("A wonder is used with a pool of d10s, such as 6 or dex+firearms.")
        if typed.willpower and not in_person:
            raise RuleError(f"{genius.name}'s Willpower cannot help someone else's roll.")
        paid = points.pay(genius, rules, mania=typed.mania, willpower=typed.willpower)
        pool = sheet_pools.build(
            # Any Mania here goes into a device.
            replace(typed, device=True),
            genius.sheet if in_person else None,
            why_no_sheet="This user has none: give a number.",
            is_action=True,
            rules=rules,
        )
        throw = pools.roll(pool.plus(why, cost), dice)
    return paid, Used(
        name=genius.name,
        user=user(genius, hands),
        wonder=wonder.name,
        penalty=cost,
        why=why,
        throw=throw,
        costs=points.costs(genius, paid),
        note=typed.comment if typed else "",
    )
