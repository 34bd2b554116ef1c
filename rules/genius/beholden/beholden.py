"""Groups of beholden, and the dots they lose to massacre and summary execution."""

from collections.abc import Iterator
from typing import Any, ClassVar, Literal

from rules import names, secrecy, values
from rules.consequences import Record
from rules.errors import RuleError
from rules.genius import limits, obligation
from rules.genius.beholden.ledger import Ledger
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.sheet import Beholden
from rules.genius.topics import GeniusTopic
from rules.model import Change, Result, changed

Loss = Literal["number", "prowess", "execution"]
"""A dot of Number or Prowess lost to a massacre, or of Number to an execution."""

EXECUTION_TRANSGRESSION = 4


class DotLost(Result):
    TAG: ClassVar = "genius.beholden.loss"
    CHANGES_SHEET: ClassVar = True
    NOTABLE: ClassVar = True
    TOPIC: ClassVar = GeniusTopic.DIRTY_WORK

    name: str
    group: str
    loss: Loss
    changes: tuple[Change, ...]
    heads_lost: int
    gone: bool
    uses_left: int
    locked_out: bool

    def summary(self) -> str:
        if self.loss == "execution":
            return f"{self.name} made an example of {self.group}: summary execution"
        return f"{self.group} lost a dot of {self.loss.title()}"


def find(genius: Genius, typed: str | None) -> Beholden:
    groups = genius.sheet.beholden
    if not groups:
        raise RuleError(f"{genius.name} has no beholden. Add a group with /beholden add.")
    if typed is not None:
        return names.find(typed, groups, "group of beholden", lambda group: group.name)
    if len(groups) > 1:
        known = names.listing(group.name for group in groups)
        raise RuleError(f"{genius.name} has several groups. Say which with group: {known}.")
    return groups[0]


def get(genius: Genius, id_: int) -> Beholden | None:
    return next((group for group in genius.sheet.beholden if group.id == id_), None)


def still(genius: Genius, id_: int) -> Beholden:
    """The group that a card or a job was made for."""
    if group := get(genius, id_):
        return group
    raise RuleError(f"{genius.name} no longer has that group of beholden.")


def altered(group: Beholden, rules: GeniusRules, **given: Any) -> Beholden:
    """A new Number moves the heads into its band, unless they are given too."""
    new = group.but(**given)
    if new.heads and new.number != group.number and "heads" not in given:
        tops = (0, *rules.heads_by_number)
        fewest, most = tops[new.number - 1] + 1, tops[new.number]
        return new.but(heads=min(max(new.heads, fewest), most))
    return new


def add(genius: Genius, group: Beholden) -> Genius:
    limits.BEHOLDEN_GROUPS.check(len(genius.sheet.beholden) + 1)
    return _with_groups(genius, (*genius.sheet.beholden, group))


def replace(genius: Genius, old: Beholden, new: Beholden | None) -> Genius:
    groups = (new if group == old else group for group in genius.sheet.beholden)
    return _with_groups(genius, tuple(filter(None, groups)))


def _with_groups(genius: Genius, groups: tuple[Beholden, ...]) -> Genius:
    return genius.but(sheet=values.validated(genius.sheet.but(beholden=groups)))


def lose(
    genius: Genius,
    ledger: Ledger,
    group: Beholden,
    loss: Loss,
    rules: GeniusRules,
    heads_lost: int | None = None,
) -> tuple[Genius, Ledger, DotLost]:
    """Take the dot for good. `heads_lost` is the GM's figure, in place of the usual one."""
    genius.require_active()
    if loss == "execution":
        after = _after_execution(genius, ledger)
    elif ledger.owes(group):
        after = ledger.settled(group)
    else:
        raise RuleError(f"{group.name} owe no dot: that choice has been made.")

    if loss == "prowess":
        if not group.prowess:
            raise RuleError(f"{group.name} have no Prowess to lose. Choose Number.")
        left: Beholden | None = group.but(prowess=group.prowess - 1)
    else:
        left = _thinned(group, rules, heads_lost)
    if left is None:
        after = after.settled(group).with_uses(group, 0)

    heads, heads_left = group.head_count(rules), left.head_count(rules) if left else 0
    result = DotLost(
        name=genius.name,
        group=group.name,
        loss=loss,
        changes=(
            *changed("Number", group.number, left.number if left else 0),
            *changed("Prowess", group.prowess, (left or group).prowess),
            *changed("Heads", heads, heads_left),
            *changed("Failure penalty", ledger.penalty, after.penalty),
        ),
        heads_lost=heads - heads_left,
        gone=left is None,
        uses_left=max(0, left.number - after.used(left)) if left else 0,
        locked_out=after.locked_out,
        audience=secrecy.about(genius, concealed=ledger.secret),
    )
    return replace(genius, group, left), after, result


def entailed(genius: Genius, ledger: Ledger, loss: Loss, rules: GeniusRules) -> Iterator[Record]:
    if loss == "execution":
        yield obligation.transgress(
            genius, EXECUTION_TRANSGRESSION, "Summary execution", rules, secret=ledger.secret
        )


def _after_execution(genius: Genius, ledger: Ledger) -> Ledger:
    if ledger.executed:
        raise RuleError(
            f"{genius.name} has already made an example this chapter. A second would add nothing."
        )
    if not ledger.failed:
        raise RuleError(
            f"A summary execution follows failed dirty work, and {genius.name} has had no "
            "failure this chapter."
        )
    return ledger.but(executed=True, penalty=0)


def _thinned(group: Beholden, rules: GeniusRules, heads_lost: int | None) -> Beholden | None:
    if group.number == 1:
        return None
    heads = group.head_count(rules)
    if heads_lost is None:
        # A group with a dot left keeps at least one head.
        left = max(1, min(rules.heads_by_number[group.number - 2], heads - 1))
    elif 0 <= heads_lost < heads:
        left = heads - heads_lost
    else:
        raise RuleError(f"{group.name} keep a dot of Number, so they lose 0 to {heads - 1} heads.")
    return group.but(number=group.number - 1, heads=left)
