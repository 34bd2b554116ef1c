"""Awarding and spending experience. Every point that comes or goes is an entry in the history."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal, NamedTuple

from rules import names, secrecy
from rules.consequences import Record, Update, WithLinks
from rules.errors import RuleError
from rules.game import Editor
from rules.genius import limits, merits
from rules.genius.editing import edit_checks, prices, sheet_edit
from rules.genius.editing.prices import Purchase
from rules.genius.editing.typed_traits import TypedSheet
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.sheet import Sheet
from rules.genius.topics import GeniusTopic
from rules.model import Document, Result
from rules.personal import Contains

How = Literal["awarded", "spent", "brought", "edited"]


class ExperienceMoved(Result):
    TAG: ClassVar = "genius.experience"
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


class Offer(NamedTuple):
    buyer: Genius
    """As the purchase would leave them."""
    result: ExperienceMoved
    cautions: list[str]

    @property
    def price(self) -> int:
        return self.result.before - self.result.after


def award(genius: Genius, amount: int, reason: str) -> Record:
    limits.EXPERIENCE.check(total := genius.sheet.experience + amount)
    after, result = _moved(genius, total, "awarded")
    return Record(result.but(note=names.tidy(reason)), after)


def offer(genius: Genius, text: str, editor: Editor, rules: GeniusRules) -> Offer:
    genius.require_active()
    sheet, typed = genius.sheet, TypedSheet(genius.sheet, text, rules)
    touched = {field for field, value in typed.sheet if value != getattr(sheet, field)} - {"kind"}
    if unsold := (touched | {path[0] for path in typed.given}) - prices.FOR_SALE:
        what = names.listing(map(names.title, sorted(unsold)))
        raise RuleError(f"Experience does not buy {what}. Change that with /character set.")
    if not (bought := prices.purchases(sheet, typed.sheet, rules)):
        raise RuleError(
            f"{genius.name} has that already. Give the new rating, or +1 for one more dot."
        )
    _check_limits(sheet, typed.sheet)
    if (price := sum(one.price for one in bought)) > sheet.experience:
        raise RuleError(f"That costs {price} experience, and {genius.name} has {sheet.experience}.")

    grown = sheet_edit.with_typed(genius, typed, rules)
    after, result = _moved(
        edit_checks.amended(genius, grown, editor, rules), sheet.experience - price, "spent"
    )
    dots = Counter(after.advancement.bought)
    for one in bought:
        dots[one.trait] += len(one.costs)
    if prices.BEHOLDEN in dots:
        earlier = prices.fifth_dots_bought(sheet, genius.advancement.bought)
        new = prices.fifth_dots(typed.sheet) - prices.fifth_dots(sheet)
        dots[prices.BEHOLDEN_FIFTHS] = earlier + new
    record = after.advancement.but(spent=after.advancement.spent + price, bought=dict(dots))
    audience = secrecy.about(genius, concealed=not rules.announce_edits)
    cautions = list(_unmet(sheet, typed.sheet))
    if warning := edit_checks.warning(genius, grown, rules):
        cautions.append(warning)
    return Offer(
        after.but(advancement=record), result.but(purchases=bought, audience=audience), cautions
    )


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
