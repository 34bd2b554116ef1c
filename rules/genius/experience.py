"""Awarding and spending experience. Every point that comes or goes is an entry in the history."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, ClassVar, Literal, NamedTuple

from rules import names, secrecy
from rules.consequences import Delete, Record, Update, WithLinks
from rules.errors import RuleError
from rules.game import Editor
from rules.genius import limits, merits
from rules.genius.editing import edit_checks, prices, sheet_edit
from rules.genius.editing.prices import Purchase
from rules.genius.editing.typed_traits import TypedSheet, with_next_dot
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.sheet import Sheet
from rules.genius.topics import GeniusTopic
from rules.model import Document, Result, Topic
from rules.pending import Pending
from rules.personal import Contains

How = Literal["awarded", "spent", "brought", "edited"]


class ExperienceMoved(Result):
    TAG: ClassVar = "genius.experience"
    CHANGES_SHEET: ClassVar = True
    TOPIC: ClassVar = GeniusTopic.EXPERIENCE

    name: str
    how: How
    before: int
    after: int
    purchases: tuple[Purchase, ...] = ()

    @property
    def cause(self) -> str:
        return {
            "awarded": "Awarded",
            "spent": ", ".join(one.label for one in self.purchases),
            "brought": "On the sheet from the start",
            "edited": "Set by an edit or an import",
        }[self.how]

    def summary(self) -> str:
        return f"{self.name}'s experience {self.before} → {self.after}: {self.cause}"


class Quote(Document):
    """A price that awaits Confirm. The id is the character's."""

    KIND: ClassVar = "experience quote"

    id: Annotated[int, Contains.CHARACTER] = 0
    asker: Annotated[int, Contains.OWNER]
    sheet_revision: int
    typed: str
    price: int


class RefundRequest(Pending):
    """Dots that are to be turned back into experience. The id is the character's."""

    KIND: ClassVar = "experience refund"

    id: Annotated[int, Contains.CHARACTER] = 0
    typed: str
    purchases: tuple[Purchase, ...]
    cautions: tuple[str, ...] = ()

    def label(self, cast: Sequence[Genius]) -> str:
        return "refund of experience to confirm"

    def cancel(self, cast: Sequence[Genius]) -> list[Update]:
        return [
            Delete(self),
            Record(RefundDropped(name=cast[0].name, audience=self.audience(cast))),
        ]


class RefundDropped(Result):
    TAG: ClassVar = "genius.experience.refund_dropped"
    TOPIC: ClassVar = Topic.SHEET

    name: str

    def summary(self) -> str:
        return f"{self.name}'s refund of experience is called off"


class Offer(NamedTuple):
    buyer: Genius
    """As the purchase would leave them."""
    result: ExperienceMoved
    cautions: list[str]

    @property
    def price(self) -> int:
        return self.result.before - self.result.after

    @property
    def is_refund(self) -> bool:
        return self.result.purchases[0].is_refund


def award(genius: Genius, amount: int, reason: str) -> Record:
    """Give experience, or with a negative amount take it back."""
    had = genius.sheet.experience
    if not amount:
        raise RuleError("Give an amount above 0, or one below 0 to take experience back.")
    if amount > 0 and genius.is_dead:
        raise RuleError(f"{genius.name} is dead, and earns no experience.")
    if had + amount < 0:
        raise RuleError(f"{genius.name} has only {had} unspent experience.")
    limits.EXPERIENCE.check(total := had + amount)
    after, result = _moved(genius, total, "awarded")
    return Record(result.but(note=names.tidy(reason)), after)


def offer(genius: Genius, text: str, editor: Editor, rules: GeniusRules) -> Offer:
    genius.require_active()
    sheet, typed = genius.sheet, TypedSheet(genius.sheet, with_next_dot(text), rules)
    touched = {field for field, value in typed.sheet if value != getattr(sheet, field)} - {"kind"}
    if unsold := (touched | {path[0] for path in typed.given}) - prices.FOR_SALE:
        what = names.listing(map(names.title, sorted(unsold)))
        raise RuleError(f"Experience does not buy {what}. Change that with /character set.")
    if not (bought := prices.purchases(sheet, typed.sheet, rules)):
        raise RuleError(
            f"{genius.name} has that already. Give the new rating, or +1 for one more dot."
        )
    _check_refunds(bought, text)
    _check_limits(sheet, typed.sheet)
    if (price := sum(one.price for one in bought)) > sheet.experience:
        raise RuleError(f"That costs {price} experience, and {genius.name} has {sheet.experience}.")

    limits.EXPERIENCE.check(sheet.experience - price)

    grown = sheet_edit.with_typed(genius, typed, rules)
    after, result = _moved(
        edit_checks.amended(genius, grown, editor, rules), sheet.experience - price, "spent"
    )
    dots = Counter(after.advancement.bought)
    for one in bought:
        dots[one.trait] += one.dots
    if prices.BEHOLDEN in dots:
        earlier = prices.fifth_dots_bought(sheet, genius.advancement.bought)
        new = prices.fifth_dots(typed.sheet) - prices.fifth_dots(sheet)
        dots[prices.BEHOLDEN_FIFTHS] = earlier + new
    record = after.advancement.but(
        spent=max(0, after.advancement.spent + price),
        bought={trait: max(0, count) for trait, count in dots.items()},
    )
    audience = secrecy.about(genius, concealed=not rules.announce_edits)
    cautions = list(_unmet(sheet, typed.sheet))
    if warning := edit_checks.warning(genius, grown, rules):
        cautions.append(warning)
    return Offer(
        after.but(advancement=record), result.but(purchases=bought, audience=audience), cautions
    )


def request_refund(genius: Genius, text: str, offered: Offer, rules: GeniusRules) -> RefundRequest:
    return RefundRequest(
        id=genius.id,
        typed=text,
        purchases=offered.result.purchases,
        cautions=tuple(offered.cautions),
        # A caution can tell of the sheet's points.
        secret=bool(offered.cautions) or not rules.announce_edits,
    )


def refund(
    request: RefundRequest, genius: Genius, editor: Editor, rules: GeniusRules
) -> list[Update]:
    offered = offer(genius, request.typed, editor, rules)
    if offered.result.purchases != request.purchases:
        raise RuleError("That rating or its price has changed since. Ask for the refund again.")
    return [Delete(request), Record(offered.result, offered.buyer)]


def account_for_edits(before: Genius | None, after: Genius) -> Iterator[Update]:
    """Experience that reached the sheet by any other road is logged too."""

    def log(genius: Genius, _: object) -> Iterator[Record]:
        logged = genius.having(experience=genius.advancement.logged)
        done, result = _moved(logged, genius.sheet.experience, "edited" if before else "brought")
        yield Record(result.but(audience=secrecy.about(genius, concealed=True)), done, quiet=True)

    if after.sheet.experience != after.advancement.logged:
        yield WithLinks(after.key, log)


def _moved(genius: Genius, total: int, how: How) -> tuple[Genius, ExperienceMoved]:
    result = ExperienceMoved(
        name=genius.name,
        how=how,
        before=genius.sheet.experience,
        after=total,
        audience=secrecy.about(genius),
    )
    record = genius.advancement.but(logged=total)
    return genius.having(experience=total).but(advancement=record), result


def _check_refunds(purchases: Sequence[Purchase], text: str) -> None:
    """A lower rating with no minus sign is more likely a slip than a request for a refund."""
    refunds = [one for one in purchases if one.is_refund]
    if refunds and not re.search(r"-\d", names.plain(text)):
        raise RuleError(
            f"That would lower {refunds[0].label}. Give the new rating, +1 for one more dot, "
            "or -1 for a refund."
        )
    if refunds and len(refunds) < len(purchases):
        raise RuleError("Ask for the refund on its own, and then spend what it gives back.")


def _check_limits(before: Sheet, after: Sheet) -> None:
    for axiom, dots in after.axioms.items():
        is_capped = axiom not in after.favored_axioms and dots > after.inspiration
        if is_capped and dots > before.axioms.get(axiom, 0):
            raise RuleError(f"{axiom.title()} is not favored, so it cannot pass Inspiration.")
    for name, dots in _new_merits(before, after).items():
        if objection := merits.misrated(name, dots):
            raise RuleError(objection)


def _unmet(before: Sheet, after: Sheet) -> Iterator[str]:
    for name in _new_merits(before, after):
        yield from merits.unmet(name, after.ratings)


def _new_merits(before: Sheet, after: Sheet) -> dict[str, int]:
    return {name: dots for name, dots in after.merits.items() if dots != before.merits.get(name)}
