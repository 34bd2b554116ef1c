from tests.bot.model import accounts
from tests.bot.model.move import GM, Move, Press, Reference
from tests.bot.model.moves.genius.workshop import switching_on
from tests.dice import HIT, MISS


def wonder(draw):
    return draw.on_shelf("wonder", "wonders")


def _loans(state):
    """Each wonder that is out, with its lender and any borrower."""
    things = state.things()
    return [(one, id_, one["loan"]["borrower"]) for id_, _, one in things if one.get("loan")]


def lenders(state):
    return [lender for _, lender, _ in _loans(state)]


def borrowers(state):
    return [borrower for _, _, borrower in _loans(state) if borrower]


def lent(draw):
    me = draw.picks["me"]
    return draw.named("lent", lambda state: [one for one, by, _ in _loans(state) if by == me])


def borrowed(draw):
    me = draw.picks["me"]
    return draw.named("borrowed", lambda state: [one for one, _, to in _loans(state) if to == me])


def own_wonders(state, document):
    return [one["id"] for one in state.shelf(document["character"], "wonders")]


def shutting_down(step):
    """A point at least, and no more than was needed."""
    needed = [one["mania_needed"] for one in step.before.all("rampage").values()]
    return range(-max(needed), 0)


PICKS = [wonder, lent, borrowed]
MOVES = [
    Move("/wonder add {label} axiom:skafoi rank:{1|3} character:{me}", mania=accounts.binding),
    Move(
        "/wonder add {label} axiom:skafoi rank:2 maker:{other} character:{me}",
        shows="other",
    ),
    Move("/wonder build {label} axiom:katastrofi rank:1 character:{me}", mania=accounts.binding),
    Move("/wonder set {wonder} name:{label} character:{me}", shows="wonder"),
    Move("/wonder set {wonder} rank:{1|2|4} character:{me}", mania=accounts.binding),
    Move("/wonder set {wonder} concealed:{yes|no} character:{me}", shows="wonder"),
    Move("/wonder remove {wonder} character:{me}"),
    Move("/wonder lend {wonder} to:{other} character:{me}", shows="wonder", weight=5),
    Move("/wonder lend {wonder} user:{beholden|mortal} character:{me}", weight=0.5),
    Move("/wonder lend {lent} character:{me}", among=lenders),
    Move("/wonder return {borrowed} character:{me}", among=borrowers),
    Move(
        "/wonder use {borrowed} pool:3 mania {amount} character:{me}",
        among=borrowers,
        mania=lambda step: [accounts.spent(step)[0] + switching_on(step)[0]],
    ),
    # The pool can be a secret, so these throws come out alike at any size.
    Move("/wonder havoc {borrowed} character:{me}", among=borrowers, faces=(HIT, MISS)),
    Move("/wonder havoc {wonder} character:{me}", faces=(MISS,)),
    Press("wonder.shut_down", mania=shutting_down),
    Move("/wonder orphan {wonder} character:{me}", by=GM),
    Press("wonder.orphan"),
]
LOOKS = ["/wonder list character:{me}"]
REFERENCES = [
    Reference("character", "sheet.wonders.*.made_by", "character"),
    Reference("character", "sheet.wonders.*.bound_to", "character"),
    Reference("character", "sheet.wonders.*.loan.borrower", "character"),
    Reference("rampage", "wonder", own_wonders),
]
