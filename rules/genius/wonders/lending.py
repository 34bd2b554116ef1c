"""Wonders in other hands: loans."""

from collections.abc import Iterator

from rules import names, secrecy
from rules.consequences import Record
from rules.errors import RuleError
from rules.genius.acting import attempt
from rules.genius.acting.wonder_use import hands_of, penalty, require_working, user
from rules.genius.sheet import encumbrance, inventory, possessions
from rules.genius.sheet.actor import SheetActor
from rules.genius.sheet.genius import Genius, Held
from rules.genius.sheet.items import CARRIAGES, Carriage
from rules.genius.sheet.wonder import Embodiment, Hands, Loan
from rules.model import DocumentChange


def lend(
    lender: SheetActor, held: Held, borrower: Genius, hands: Hands, *, plays_both: bool
) -> Record:
    """It arrives carried if it was, unless that would weigh down someone else's character."""
    genius, wonder = lender.genius, held.wonder
    attempt.require_can_handle(lender)
    if held.owner.id != genius.id:
        raise RuleError(f"{wonder.name} is only borrowed. Give it back with /wonder return.")
    if wonder.form is not Embodiment.ORDINARY:
        raise RuleError(f"{wonder.name} works only inside a body, so it cannot be lent.")
    require_working(wonder)
    possessions.require_calm(held)
    possessions.require_out_of_battle(held)
    possessions.require_can_receive(borrower)
    to_another = borrower.id != genius.id
    carried = to_another and wonder.carried and possessions.in_person(borrower, hands)
    if carried and not plays_both:
        in_hand = wonder.but(loan=None, worn=False)
        carried = not encumbrance.would_burden(borrower, in_hand, lender.rules)
    loan = Loan(borrower=borrower.id if to_another else None, hands=hands, carried=carried)
    cost, why = penalty(held, borrower, hands)
    terms = f"at −{-cost} to use it" if cost else "with no penalty"
    havoc = ", and Havoc each turn" if hands_of(borrower, hands) is Hands.MORTAL else ""
    event = f"{wonder.name} is lent to {user(borrower, hands)} {terms} ({why}){havoc}"
    result = inventory.happened(genius, "On loan", event, concealed=wonder.concealed)
    # The terms would give away a hidden borrower's kind, or a hidden lender's Inspiration.
    cover = f"{user(borrower, hands)} is lent {wonder.public_name}"
    if borrower.hidden:
        cover = f"{lender.name} lends {wonder.name} to {borrower.known_as or 'someone'}"
    after = inventory.replace(genius, wonder, wonder.but(loan=loan))
    return Record(inventory.between(result, genius, borrower, cover), after)


def end_loan(actor: SheetActor, held: Held) -> Record:
    """The lender takes the wonder back, or the borrower returns it."""
    genius, owner, wonder = actor.genius, held.owner, held.wonder
    attempt.require_can_handle(actor)
    if wonder.loan is None:
        raise RuleError(f"{wonder.name} is not on loan. Say who gets it, with to or user.")
    event = f"{actor.name} {'takes' if genius.id == owner.id else 'gives'} {wonder.name} back"
    result = inventory.happened(genius, "Returned", event, concealed=wonder.concealed)
    if genius.id != owner.id and not owner.hidden:
        audience = secrecy.about(genius, owner, concealed=wonder.concealed)
        result = result.but(audience=audience.telling(owner.owner))
    return Record(result, inventory.replace(owner, wonder, wonder.but(loan=None)))


def carry(genius: Genius, held: Held, how: Carriage) -> Record:
    """A borrower wears, carries or leaves a wonder."""
    wonder = held.wonder
    loan = wonder.loan and wonder.loan.but(**CARRIAGES[how])
    if loan == wonder.loan:
        raise RuleError(f"{wonder.name} is {how} already.")
    event = f"{wonder.name} is now {how}"
    result = inventory.happened(genius, "Borrowed", event, concealed=True)
    return Record(result, inventory.replace(held.owner, wonder, wonder.but(loan=loan)))


def announce_changes(
    change: DocumentChange[Genius], before: Genius, after: Genius
) -> Iterator[Record]:
    """Tell the player at either end of a loan that it has begun or ended, but not why."""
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
