"""Wonders in other hands: loans, and the penalty for using what someone else made."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from rules import names, secrecy
from rules.consequences import DocumentChange, Record
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.acting import points, sheet_pools
from rules.genius.acting import wonder_use as variables
from rules.genius.dice import pools
from rules.genius.dice.pools import Throw
from rules.genius.dice.terms import Notation
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet import equipped, injury, inventory, possessions
from rules.genius.sheet.genius import Genius, Held
from rules.genius.sheet.inventory import Happened, WonderResult
from rules.genius.sheet.items import CARRIAGES, Carriage
from rules.genius.sheet.wonder import Embodiment, Hands, Loan, Wonder
from rules.model import Change


class Used(WonderResult):
    TAG: ClassVar = "genius.wonder.used"

    user: str
    wonder: str
    penalty: int
    why: str
    throw: Throw | None
    costs: tuple[Change, ...]
    waits: str = ""
    """The time that its variables say it takes."""

    def summary(self) -> str:
        outcome = f": {self.throw.outcome}" if self.throw else ""
        return f"{self.wonder} is used by {self.user}{outcome}"


def hands_of(genius: Genius, hands: Hands) -> Hands:
    """A character who is no genius is a mortal, unless they are said to be something else."""
    return Hands.MORTAL if hands is Hands.SELF and not genius.sheet.inspiration else hands


def penalty(held: Held, genius: Genius, hands: Hands) -> tuple[int, str]:
    """The dice that it costs, and why. Beholden fare as their master would."""
    wonder, sheet, hands = held.wonder, genius.sheet, hands_of(genius, hands)
    covered = bool({"all", wonder.axiom} & set(sheet.universalist))
    if hands in {Hands.MORTAL, Hands.CREATURE}:
        lifted = covered and possessions.in_person(genius, hands)
        return (0, "Universalist") if lifted else (-wonder.rank, f"a {hands}'s hands")
    if genius.id == (wonder.made_by if wonder.maker else held.owner.id):
        return 0, "the maker's own beholden" if hands is Hands.BEHOLDEN else "its maker"
    if covered:
        return 0, "Universalist"
    matched = all(
        sheet.axioms.get(axiom, 0) >= level for axiom, level in wonder.prerequisites.items()
    )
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


def lend(genius: Genius, held: Held, borrower: Genius, hands: Hands) -> tuple[Genius, Happened]:
    wonder = held.wonder
    if held.owner.id != genius.id:
        raise RuleError(f"{wonder.name} is only borrowed. Give it back with /wonder return.")
    if wonder.form is not Embodiment.ORDINARY:
        raise RuleError(f"{wonder.name} works only inside a body, so it cannot be lent.")
    require_working(wonder)
    possessions.require_calm(held)
    possessions.require_out_of_battle(held)
    borrower.require_active()
    to_another = borrower.id != genius.id
    carried = to_another and possessions.in_person(borrower, hands)
    loan = Loan(borrower=borrower.id if to_another else None, hands=hands, carried=carried)
    cost, why = penalty(held, borrower, hands)
    terms = f"at −{-cost} to use it" if cost else "with no penalty"
    havoc = ", and Havoc each turn" if hands_of(borrower, hands) is Hands.MORTAL else ""
    event = f"{wonder.name} is lent to {user(borrower, hands)} {terms} ({why}){havoc}"
    result = inventory.happened(genius, "On loan", event, concealed=wonder.concealed)
    cover = f"{user(borrower, hands)} is lent {wonder.public_name}"
    after = inventory.replace(genius, wonder, wonder.but(loan=loan))
    return after, inventory.between(result, genius, borrower, cover)


def end_loan(genius: Genius, held: Held) -> tuple[Genius, Happened]:
    """The lender takes it back, or the borrower returns it. Gives the lender's sheet."""
    owner, wonder = held.owner, held.wonder
    if wonder.loan is None:
        raise RuleError(f"{wonder.name} is not on loan. Say who gets it, with to or user.")
    after = inventory.replace(owner, wonder, wonder.but(loan=None))
    if genius.id == owner.id:
        event = f"{owner.name} takes {wonder.name} back"
        return after, inventory.happened(owner, "Returned", event, concealed=wonder.concealed)
    event = f"{genius.name} gives {wonder.name} back"
    result = inventory.happened(genius, "Returned", event, concealed=wonder.concealed)
    if owner.hidden:
        return after, result
    audience = secrecy.about(genius, owner, concealed=wonder.concealed)
    return after, result.but(audience=audience.telling(owner.owner))


def carry(genius: Genius, held: Held, how: Carriage) -> tuple[Genius, Happened]:
    """A borrower wears, carries or leaves a wonder. Gives the lender's sheet."""
    wonder = held.wonder
    loan = wonder.loan and wonder.loan.but(**CARRIAGES[how])
    if loan == wonder.loan:
        raise RuleError(f"{wonder.name} is {how} already.")
    event = f"{wonder.name} is now {how}"
    result = inventory.happened(genius, "Borrowed", event, concealed=True)
    return inventory.replace(held.owner, wonder, wonder.but(loan=loan)), result


def tell_of_loans(
    change: DocumentChange[Genius], before: Genius, after: Genius
) -> Iterator[Record]:
    """The players at both ends of a loan hear that it has begun or ended, but not why."""
    if change.told or after.hidden:
        return
    had, has = (
        {held.wonder.id: held.wonder for held in one.derived.borrowed} for one in (before, after)
    )
    lent = {one.id for one in before.sheet.wonders if one.borrower}
    at_home = (one for one in after.sheet.wonders if not (one.loan or one.orphan))
    news = [
        ("On loan", "is lent", [has[id_] for id_ in has if id_ not in had]),
        ("A loan ends", "no longer has", [had[id_] for id_ in had if id_ not in has]),
        ("Returned", "gets back", [one for one in at_home if one.id in lent]),
    ]
    for title, verb, wonders in news:
        if wonders:
            event = f"{after.name} {verb} {names.listing((one.name for one in wonders), 'and')}"
            concealed = any(one.concealed for one in wonders)
            result = inventory.happened(after, title, event, concealed=concealed)
            yield Record(result.but(audience=result.audience.telling(after.owner)))


def wielded(genius: Genius, held: Held, hands: Hands | None = None) -> Hands:
    """Whose hands can put the wonder to use now: as it was lent, unless told."""
    wonder, loan = held.wonder, held.wonder.loan
    possessions.require_calm(held)
    hands = hands or (loan.hands if loan else Hands.SELF)
    if (
        loan
        and not possessions.in_person(genius, loan.hands)
        and loan.borrower in {None, genius.id}
    ):
        if possessions.in_person(genius, hands):
            holder = user(genius, loan.hands)
            raise RuleError(f"{wonder.name} is on loan to {holder}.")
    else:
        possessions.require_in_hand(genius, wonder)
    return hands


def user(genius: Genius, hands: Hands) -> str:
    if possessions.in_person(genius, hands):
        return genius.name
    return f"{genius.name}'s beholden" if hands is Hands.BEHOLDEN else f"a {hands}"


def use(
    held: Held, genius: Genius, hands: Hands, typed: Notation | None, rules: GeniusRules, dice: Dice
) -> tuple[list[Genius], Used]:
    """One turn's use, and the sheets that it has changed. Without a pool nothing is rolled."""
    wonder, in_person = held.wonder, possessions.in_person(genius, hands)
    require_working(wonder)
    if in_person:
        injury.require_able(genius)
        equipped.require_own_kept(genius, wonder.id)
    elif wonder.installed:
        raise RuleError(f"{wonder.name} is part of {genius.name}. Nobody else can use it.")
    cost, why = penalty(held, genius, hands)
    spends, throw = typed or Notation(), None
    if spends.is_sum:
        raise RuleError("A wonder is used with a pool of d10s, such as 6 or dex+firearms.")
    if spends.willpower and not in_person:
        raise RuleError(f"{genius.name}'s Willpower cannot help someone else's roll.")
    paid = variables.pay(held, genius, rules, mania=spends.mania, willpower=spends.willpower)
    if typed:
        pool = sheet_pools.build(
            # Any Mania here goes into a device.
            replace(typed, device=True),
            genius if in_person else None,
            why_no_sheet="This user has none: give a number.",
            is_action=True,
            rules=rules,
        )
        throw = pools.roll(variables.with_core(pool, wonder).plus(why, cost), dice)
    return variables.counted(held, [] if paid is genius else [paid], spends.mania), Used(
        name=genius.name,
        user=user(genius, hands),
        wonder=wonder.name,
        penalty=cost,
        why=why,
        throw=throw,
        costs=(*points.costs(genius, paid), *variables.tally(held, genius)),
        waits=variables.waits(wonder),
        note=spends.comment,
        audience=secrecy.about(genius, concealed=wonder.concealed),
    )
