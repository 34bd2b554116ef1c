"""Orphans: those that dig out of a body, and those that a death leaves behind."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Literal, Self

from rules import names, secrecy
from rules.consequences import OnLinkedSheets, Record, Update
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.dice import pools
from rules.genius.dice.pools import Pool, Throw
from rules.genius.sheet import injury, inventory
from rules.genius.sheet.actor import SheetActor
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.injury import Injury
from rules.genius.sheet.inventory import WonderResult
from rules.genius.sheet.wonder import Embodiment, Wonder
from rules.genius.track import Wound
from rules.model import Frozen

RIPPING_FREE = 10


class Dug(WonderResult):
    TAG: ClassVar = "genius.wonder.dug"

    wonder: str
    throw: Throw
    tearing: Throw | None = None
    graft: int = 0
    """Lethal damage for a grafted wonder's Size."""
    injury: Injury | None = None

    def summary(self) -> str:
        deed = "rips free of" if self.throw.successes else "digs at"
        return f"An orphan, {self.wonder}, {deed} {self.name}"


class Legacy(Frozen):
    wonder: str
    concealed: bool
    fate: Literal["is orphaned", "is destroyed", "starts to dig out", "dies with its host"]
    throw: Throw | None = None


class Bereaved(WonderResult):
    TAG: ClassVar = "genius.wonder.bereaved"

    legacies: tuple[Legacy, ...]

    def retold(self) -> str:
        return names.listing((f"{one.wonder} {one.fate}" for one in self.legacies), "and")

    def summary(self) -> str:
        return f"A death reaches {self.name}'s wonders"

    def for_players(self) -> Self:
        """If every one is concealed, the only player who sees this is their own."""
        shown = tuple(one for one in self.legacies if not one.concealed)
        return self.but(legacies=shown or self.legacies)


def prospect(wonder: Wonder) -> str:
    """Describe what it does as an orphan."""
    if not wonder.installed:
        return "obeys nobody, and binds no Mania"
    if wonder.form is Embodiment.FORMULATION:
        return f"takes {names.count(wonder.rank, 'die', 'dice')} from every Mental Attribute roll"
    return "tries to dig its way out every turn"


def orphan(genius: Genius, wonder: Wonder) -> Record:
    event = f"{wonder.name} is now an orphan, which {prospect(wonder)}"
    after = inventory.replace(genius, wonder, wonder.but(orphan=True))
    return Record(inventory.happened(genius, "Orphaned", event, concealed=wonder.concealed), after)


def dig(host: SheetActor, wonder: Wonder, dice: Dice) -> tuple[Genius, Dug]:
    """Roll one turn's attempt to get out. A corpse takes no more damage."""
    if not wonder.is_digging:
        raise RuleError(f"{wonder.name} has no body to dig out of: it {prospect(wonder)}.")
    genius, throw = host.genius, pools.roll(Pool.of("rank", wonder.rank), dice)
    audience = secrecy.about(genius)
    result = Dug(name=host.name, wonder=wonder.public_name, throw=throw, audience=audience)
    if throw.successes:
        genius = inventory.replace(genius, wonder, wonder.but(installed=False, botched=False))
    if genius.is_dead:
        return genius, result
    amount, kind = 1, Wound.BASHING
    if throw.successes:
        tearing = pools.roll(Pool.of("ripping free", RIPPING_FREE), dice)
        graft = wonder.size if wonder.form is Embodiment.GRAFTED else 0
        amount, kind = tearing.successes + graft, Wound.LETHAL
        result = result.but(tearing=tearing, graft=graft)
    if not amount:
        return genius, result
    host, harm = injury.hurt(host.with_sheet(genius), amount, kind, "", dice)
    return host.genius, result.but(injury=harm)


def bereave(holder: Genius, dead: Genius, dice: Dice) -> tuple[Genius, Bereaved]:
    """Apply a death to the wonders on one sheet: the dead's own, or anyone else's."""
    is_own = holder.id == dead.id
    kept: list[Wonder] = []
    legacies = []
    for wonder in holder.sheet.wonders:
        legacy = Legacy(wonder=wonder.name, concealed=wonder.concealed, fate="is orphaned")
        made_by_them = dead.id == (wonder.made_by if wonder.maker else holder.id)
        if wonder.installed and is_own:
            survives = wonder.form is not Embodiment.FORMULATION
            legacy = legacy.but(fate="starts to dig out" if survives else "dies with its host")
        elif made_by_them and not wonder.orphan:
            throw = pools.roll(Pool.of("rank", wonder.rank), dice)
            survives = throw.successes > 0
            legacy = legacy.but(throw=throw)
            if not survives:
                legacy = legacy.but(fate="is destroyed")
            elif wonder.but(orphan=True).is_digging:
                legacy = legacy.but(fate="starts to dig out")
        else:
            kept.append(wonder)
            continue
        if survives:
            kept.append(wonder.but(orphan=True))
        legacies.append(legacy)
    # Whose wonder it was would tell of a hidden maker's death.
    concealed = dead.hidden or all(one.concealed for one in legacies)
    audience = secrecy.about(holder, concealed=concealed).telling(None if is_own else holder.owner)
    result = Bereaved(name=holder.public_name, legacies=tuple(legacies), audience=audience)
    return holder.having(wonders=tuple(kept)), result


def diggers(genius: Genius) -> list[Wonder]:
    return [wonder for wonder in genius.sheet.wonders if wonder.is_digging]


def dig_by_hand(host: SheetActor, wonders: Sequence[Wonder], dice: Dice) -> list[Record]:
    """Roll a turn for each of these orphans, outside a battle."""
    genius = host.genius
    if genius.derived.in_initiative and wonders[0].is_digging:
        raise RuleError(f"{genius.name} is in a battle, where it digs by itself each turn.")
    records = []
    for wonder in wonders:
        genius, result = dig(host.with_sheet(genius), wonder, dice)
        records.append(Record(result, genius))
    return records


def after_death(dead: Genius, dice: Dice) -> Iterator[Update]:
    """Roll for the wonders on the dead's own sheet, and for those that they made for others."""

    def reach(holder: Genius) -> Iterator[Record]:
        after, result = bereave(holder, dead, dice)
        if result.legacies:
            yield Record(result, after)

    yield from reach(dead)
    yield OnLinkedSheets(reach)
