"""What dirty work has cost a genius this chapter. It is kept apart from the sheet."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from rules.errors import RuleError
from rules.genius.character.sheet import Beholden, Genius
from rules.model import Change, Document, Result, Topic, changed
from rules.personal import Holds


class Ledger(Document):
    """The id is the character's. Groups are named by their keys."""

    KIND: ClassVar = "dirty work ledger"

    id: Annotated[int, Holds.CHARACTER] = 0
    chapter: int
    uses: dict[str, int] = {}
    penalty: int = 0
    """Zero or less."""
    failed: bool = False
    locked_out: bool = False
    executed: bool = False
    owed: tuple[str, ...] = ()
    """Massacred groups whose lost dot is not chosen yet. Only this outlasts the chapter."""

    def as_of(self, chapter: int) -> "Ledger":
        if chapter == self.chapter:
            return self
        return Ledger(id=self.id, revision=self.revision, chapter=chapter, owed=self.owed)

    def used(self, group: Beholden) -> int:
        return self.uses.get(group.key, 0)

    def with_uses(self, group: Beholden, used: int) -> "Ledger":
        return self.but(uses=self.uses | {group.key: used})

    def settled(self, group: Beholden) -> "Ledger":
        return self.but(owed=tuple(key for key in self.owed if key != group.key))

    def following(self, renamed: Mapping[str, str]) -> "Ledger":
        """A renamed group keeps its uses and its debt. So does its old name, should it return."""
        uses = {
            new: max(self.uses[old], self.uses.get(new, 0))
            for old, new in renamed.items()
            if old in self.uses
        }
        return self.but(
            uses=self.uses | uses, owed=tuple(renamed.get(key, key) for key in self.owed)
        )

    def changes_to(self, after: "Ledger", group: Beholden) -> tuple[Change, ...]:
        states = ("allowed", "locked out")
        return (
            *changed(f"Uses (of {group.number})", self.used(group), after.used(group)),
            *changed("Failure penalty", self.penalty, after.penalty),
            *changed("Dirty work", states[self.locked_out], states[after.locked_out]),
        )


class Overruled(Result):
    TAG: ClassVar = "genius.ledger.overruled"
    TOPIC: ClassVar = Topic.DIRTY_WORK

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
) -> tuple[Ledger, Overruled]:
    after = ledger.settled(group) if forgive else ledger
    if uses is not None:
        after = after.with_uses(group, uses)
    if penalty is not None:
        after = after.but(penalty=-abs(penalty))
    if locked_out is not None:
        after = after.but(locked_out=locked_out)
    owed = changed("Dots owed", int(group.key in ledger.owed), int(group.key in after.owed))
    if not (changes := (*ledger.changes_to(after, group), *owed)):
        raise RuleError("That changes nothing. Give uses, penalty, locked_out or forgive.")
    return after, Overruled(name=genius.name, group=group.name, changes=changes)
