"""What dirty work has cost a genius this chapter. It is kept apart from the sheet."""

from collections.abc import Iterable, Iterator
from functools import reduce
from typing import Annotated, ClassVar

from rules import names, secrecy
from rules.character import player_key
from rules.clock import Clock
from rules.consequences import Delete, Record, Update
from rules.errors import RuleError
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.sheet import Beholden
from rules.genius.topics import GeniusTopic
from rules.model import Change, Document, DocumentChange, Frozen, Key, Result, changed
from rules.personal import Contains


class Account(Frozen):
    """What a group had cost when it was taken off the sheet. The next to be added takes it on."""

    group: str
    used: int
    owed: bool


class Ledger(Document):
    """The id is the character's."""

    KIND: ClassVar = "dirty work ledger"

    id: Annotated[int, Contains.CHARACTER] = 0
    chapter: int
    uses: dict[int, int] = {}
    """By the group's id."""
    penalty: int = 0
    """Zero or less."""
    failed: bool = False
    locked_out: bool = False
    executed: bool = False
    owed: tuple[int, ...] = ()
    """Massacred groups whose lost dot is not chosen yet. Only this outlasts the chapter."""
    unclaimed: tuple[Account, ...] = ()
    secret: bool = False
    """The latest job was secret, or a dot is owed for one, so what follows is secret too."""

    @property
    def is_waiting(self) -> bool:
        return bool(self.owed)

    @property
    def has_costs(self) -> bool:
        return bool(self.unclaimed or self.penalty or self.locked_out)

    @property
    def betrays_secret(self) -> bool:
        """Whether this chapter's totals would give a secret job away."""
        return self.secret and (any(self.uses.values()) or self.has_costs or self.executed)

    def as_of(self, chapter: int) -> "Ledger":
        if chapter == self.chapter:
            return self
        debts = tuple(one.but(used=0) for one in self.unclaimed if one.owed)
        fresh = Ledger(id=self.id, revision=self.revision, chapter=chapter)
        return fresh.but(owed=self.owed, unclaimed=debts, secret=self.secret and bool(self.owed))

    def used(self, group: Beholden) -> int:
        return self.uses.get(group.id, 0)

    def owes(self, group: Beholden) -> bool:
        return group.id in self.owed

    def require_settled(self, group: Beholden) -> None:
        if self.owes(group):
            raise RuleError(
                f"{group.name} must first lose a dot of Number or Prowess. /beholden show has "
                "the buttons."
            )

    def with_uses(self, group: Beholden, used: int) -> "Ledger":
        return self.but(uses=self.uses | {group.id: used})

    def settled(self, group: Beholden) -> "Ledger":
        return self.but(owed=tuple(id_ for id_ in self.owed if id_ != group.id))

    def without(self, group: Beholden) -> "Ledger":
        account = Account(group=group.name, used=self.used(group), owed=self.owes(group))
        unclaimed = (*self.unclaimed, account) if account.used or account.owed else self.unclaimed
        uses = {id_: used for id_, used in self.uses.items() if id_ != group.id}
        return self.settled(group).but(uses=uses, unclaimed=unclaimed)

    def joined_by(self, group: Beholden) -> "Ledger":
        if not self.unclaimed:
            return self
        account, *others = sorted(self.unclaimed, key=lambda a: names.key(a.group) != group.key)
        owed = (*self.owed, group.id) if account.owed else self.owed
        return self.with_uses(group, account.used).but(owed=owed, unclaimed=tuple(others))

    def changes_to(self, after: "Ledger", group: Beholden) -> tuple[Change, ...]:
        was, now = ("locked out" if one.locked_out else "allowed" for one in (self, after))
        return (
            *changed(f"Uses (of {group.number})", self.used(group), after.used(group)),
            *changed("Failure penalty", self.penalty, after.penalty),
            *changed("Dirty work", was, now),
        )

    def figures(self, character: Genius, clock: Clock) -> dict[str, int | bool]:
        now, groups = self.as_of(clock.chapter), character.sheet.beholden
        return {
            **{f"Uses of {group.name}": now.used(group) for group in groups},
            **{f"{group.name} owe a dot": now.owes(group) for group in groups},
            "Failure penalty": now.penalty,
            "Locked out of dirty work": now.locked_out,
            "Cowed by an execution": now.executed,
        }


class Arrears(Document):
    """A deleted character's ledger, which their player's next character takes on."""

    KIND: ClassVar = "arrears"

    player: Annotated[int, Contains.OWNER]
    name: str
    ledger: Ledger

    def links(self) -> Iterable[Key]:
        return [player_key(self.player)]


class CostsKept(Result):
    TAG: ClassVar = "genius.ledger.kept"
    TOPIC: ClassVar = GeniusTopic.DIRTY_WORK

    name: str

    def summary(self) -> str:
        return f"What dirty work has cost this chapter stays with {self.name}"


class Overruled(Result):
    TAG: ClassVar = "genius.ledger.overruled"
    TOPIC: ClassVar = GeniusTopic.DIRTY_WORK

    name: str
    group: str
    changes: tuple[Change, ...]

    def summary(self) -> str:
        return f"The GM overruled {self.name}'s chapter: {', '.join(map(str, self.changes))}"


def overrule(
    genius: Genius,
    ledger: Ledger,
    group: Beholden,
    *,
    uses: int | None,
    penalty: int | None,
    locked_out: bool | None,
    forgive: bool,
) -> Record:
    after = ledger.settled(group) if forgive else ledger
    if uses is not None:
        after = after.with_uses(group, uses)
    if penalty is not None:
        after = after.but(penalty=-abs(penalty))
    if locked_out is not None:
        after = after.but(locked_out=locked_out)
    owed = changed("Dots owed", int(ledger.owes(group)), int(after.owes(group)))
    if not (changes := (*ledger.changes_to(after, group), *owed)):
        raise RuleError("That changes nothing. Give uses, penalty, locked_out or forgive.")
    audience = secrecy.about(genius, concealed=ledger.secret)
    result = Overruled(name=genius.name, group=group.name, changes=changes, audience=audience)
    return Record(result, after)


def carry_costs(change: DocumentChange[Genius], chapter: int) -> Iterator[Update]:
    """Removing a group or a character, and adding them again, lifts none of the chapter's costs."""
    before, after = change.before, change.after
    stored = next(iter(change.linked_of(Ledger)), None)
    if after and not before and (left := change.linked_of(Arrears)):
        arrears = min(left, key=lambda one: names.key(one.name) != names.key(after.name))
        stored = arrears.ledger.but(id=after.id)
        yield Delete(arrears)
    if stored is None:
        return
    was, now = ({g.id: g for g in one.sheet.beholden} if one else {} for one in (before, after))
    current = stored.as_of(chapter)
    vacated = reduce(Ledger.without, (was[id_] for id_ in was if id_ not in now), current)
    ledger = reduce(Ledger.joined_by, (now[id_] for id_ in now if id_ not in was), vacated)
    if after is None:
        if before and before.owner and not before.is_dead and ledger.has_costs:
            yield Arrears(player=before.owner, name=before.name, ledger=ledger)
    elif after.is_dead:
        if ledger != stored or ledger.owed:
            yield ledger.but(owed=(), unclaimed=())
    elif ledger != vacated or (before is None and ledger.has_costs):
        audience = secrecy.about(after, concealed=ledger.secret)
        yield Record(CostsKept(name=after.name, audience=audience), ledger)
    elif ledger != stored:
        yield ledger
