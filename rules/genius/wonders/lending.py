"""Wonders in other hands: loans."""

from collections.abc import Iterator

from rules import names, secrecy
from rules.consequences import Record
from rules.errors import RuleError
from rules.genius.acting.wonder_use import hands_of, penalty, require_working, user
from rules.genius.sheet import inventory, possessions
from rules.genius.sheet.genius import Genius, Held
from rules.genius.sheet.inventory import Happened
from rules.genius.sheet.items import CARRIAGES, Carriage
from rules.genius.sheet.wonder import Embodiment, Hands, Loan
from rules.model import DocumentChange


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
    if change.player_informed or after.hidden:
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
