"""Transgressions, and the degeneration checks that they call for."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

from pydantic import Field

from rules import names, values
from rules.consequences import Delete, Record, Update
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.dice import pools
from rules.genius.dice.pools import Pool, Throw
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.genius import Genius
from rules.genius.topics import GeniusTopic
from rules.model import Result
from rules.pending import Pending
from rules.personal import Contains, NoteLink


class DegenerationCheck(Pending):
    """A pending degeneration check. If it earns a derangement, it stays until that is named."""

    KIND: ClassVar = "degeneration check"
    CAN_TURN_SECRET: ClassVar = True

    character: Annotated[int, Contains.CHARACTER]
    level: Annotated[int, Field(ge=1, le=10)]
    deed: Annotated[str, Contains.NOTE]
    awaits_derangement: bool = False

    def waits_for(self) -> Sequence[int]:
        return [] if self.awaits_derangement else [self.character]

    def label(self, cast: Sequence[Genius]) -> str:
        roll = f"degeneration check at level {self.level}"
        return "derangement to name" if self.awaits_derangement else roll

    def cancel(self, cast: Sequence[Genius]) -> list[Update]:
        what = "derangement" if self.awaits_derangement else "degeneration check"
        waived = Waived(
            name=cast[0].public_name, what=what, note=self.deed, audience=self.audience(cast)
        )
        return [Delete(self), Record(waived)]


class ObligationResult(Result):
    TOPIC: ClassVar = GeniusTopic.OBLIGATION

    name: str

    def note_link(self) -> NoteLink:
        return NoteLink(takes=DegenerationCheck.KIND)


class Transgressed(ObligationResult):
    TAG: ClassVar = "genius.transgression"

    level: int
    obligation: int
    dice: int
    changed_from: int | None = None
    died: bool = False

    @property
    def needs_check(self) -> bool:
        return self.level <= self.obligation and not self.died

    def note_link(self) -> NoteLink:
        return NoteLink(
            takes=DegenerationCheck.KIND if self.changed_from else None,
            gives=DegenerationCheck.KIND,
        )

    def summary(self) -> str:
        verb = "'s transgression is now" if self.changed_from else " transgressed at"
        return f"{self.name}{verb} Obligation {self.level}"


class Degeneration(ObligationResult):
    TAG: ClassVar = "genius.degeneration"
    CHANGES_SHEET: ClassVar = True
    NOTABLE: ClassVar = True

    obligation: int
    throw: Throw
    sanity: Throw | None = None
    """The roll of the new rating, made only when a dot is lost."""

    @property
    def deranged(self) -> bool:
        return self.sanity is not None and not self.sanity.successes

    def summary(self) -> str:
        if self.sanity is None:
            return f"{self.name} keeps Obligation {self.obligation}"
        fall = f"{self.name} falls to Obligation {self.obligation - 1}"
        return fall + (" and gains a derangement" if self.deranged else "")


class Waived(ObligationResult):
    TAG: ClassVar = "genius.degeneration.waived"

    what: str

    def summary(self) -> str:
        return f"{self.name}'s {self.what} was waived"


class Deranged(ObligationResult):
    TAG: ClassVar = "genius.derangement"
    NOTABLE: ClassVar = True
    CHANGES_SHEET: ClassVar = True

    derangement: str

    def summary(self) -> str:
        return f"{self.name} gains a derangement: {self.derangement}"


def transgress(
    genius: Genius, level: int, deed: str, rules: GeniusRules, *, secret: bool = False
) -> Record:
    """The transgression, with its check if it calls for one. Whoever died of it owes none."""
    check = DegenerationCheck(
        character=genius.id, level=level, deed=names.tidy(deed), secret=secret
    )
    result = describe(check, genius, rules)
    return Record(result, check if result.needs_check else None)


def describe(check: DegenerationCheck, genius: Genius, rules: GeniusRules) -> Transgressed:
    return Transgressed(
        name=genius.public_name,
        level=check.level,
        obligation=genius.sheet.obligation,
        died=genius.is_dead,
        dice=rules.degeneration_dice[check.level - 1],
        note=check.deed,
        audience=check.audience([genius]),
    )


def rejudge(
    check: DegenerationCheck, genius: Genius, level: int, rules: GeniusRules
) -> list[Update]:
    judged = values.validated(check.but(level=level))
    result = describe(judged, genius, rules).but(changed_from=check.level)
    return [Delete(check), Record(result, judged if result.needs_check else None)]


def degenerate(
    check: DegenerationCheck, genius: Genius, rules: GeniusRules, dice: Dice
) -> list[Update]:
    """Neither Willpower nor wounds touch these rolls."""
    rating = genius.sheet.obligation
    if check.level > rating:
        raise RuleError(
            f"{genius.name} is down to Obligation {rating}, so a level {check.level} "
            "transgression calls for no check now. The GM can waive it."
        )
    pool = Pool.of("", rules.degeneration_dice[check.level - 1])
    throw = pools.roll(pool, dice)
    result = Degeneration(
        name=genius.public_name,
        obligation=rating,
        throw=throw,
        note=check.deed,
        audience=check.audience([genius]),
    )
    if throw.successes:
        return [Delete(check), Record(result, genius)]
    result = result.but(sanity=pools.roll(Pool.of("Obligation", rating - 1), dice))
    unnamed = check.but(awaits_derangement=True) if result.deranged else None
    return [Delete(check), Record(result, genius.having(obligation=rating - 1), unnamed)]


def derange(check: DegenerationCheck, genius: Genius, derangement: str) -> list[Update]:
    derangement = names.checked(derangement)
    sheet = genius.sheet.but(derangements=(*genius.sheet.derangements, derangement))
    result = Deranged(
        name=genius.public_name, derangement=derangement, audience=check.audience([genius])
    )
    return [Delete(check), Record(result, genius.but(sheet=values.validated(sheet)))]
