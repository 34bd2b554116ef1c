"""Fights that the GM prepares in private, and puts on the table as often as they like."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, ClassVar, Self

from rules import names, secrecy
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius import limits
from rules.genius.battle import arrivals, roster, secondary
from rules.genius.battle.arrivals import JoinOptions
from rules.genius.battle.battlefield import Battlefield
from rules.genius.battle.combatants import Row
from rules.genius.battle.roster import Announced
from rules.genius.battle.secondary import BattleResult, Minions, Secondary, Side
from rules.genius.sheet.genius import Genius
from rules.model import Document, Name
from rules.state_of_play import Latest


class Encounter(Document):
    """Rows that have yet to roll initiative, and minions.

    A sheet's row has only its id, its count of copies and any alias: the sheet is read when it
    arrives. Nothing links the two, so no player's action can change an encounter or depend on one.
    """

    KIND: ClassVar = "encounter"

    name: Name
    rows: tuple[Row, ...] = ()
    rows_made: Annotated[int, Latest] = 0
    secondary: Secondary = Secondary()

    @property
    def cast(self) -> set[int]:
        return {row.character for row in self.rows if row.character}

    @property
    def size(self) -> int:
        """How many rows of a battle it takes. Each copy of a sheet has its own."""
        return sum(row.count if row.character else 1 for row in self.rows)

    def unique_name(self) -> str:
        return names.key(self.name)

    def gm_figures(self) -> dict[str, dict[str, int | str]]:
        heads = {group.name: group.line for group in self.secondary.groups}
        for row in self.rows:
            heads[row.name] = heads.get(row.name, 0) + row.count
        return {self.name: dict(heads)}

    def with_row(self, row: Row) -> Self:
        """Add a row, or replace the one that has its id."""
        if not 0 < row.count <= limits.MINIONS.most:
            raise RuleError(f"A row has from 1 to {limits.MINIONS.most:,} in it.")
        if row.id:
            after = self.but(rows=tuple(row if one.id == row.id else one for one in self.rows))
        else:
            id_ = self.rows_made + 1
            after = self.but(rows=(*self.rows, row.but(id=id_)), rows_made=id_)
        limits.ROWS.check(after.size)
        return after

    def with_sheet(self, genius: Genius, side: Side, how: JoinOptions, id_: int = 0) -> Self:
        """Like `with_row`, for a sheet. A player's character is in an encounter only once."""
        how.check(genius)
        if not genius.hidden:
            id_ = next((row.id for row in self.rows if row.character == genius.id), 0)
        row = Row(
            id=id_,
            name=names.checked(how.alias) if how.alias else genius.name,
            true_name=genius.name if how.alias else "",
            hidden=how.hidden,
            side=side,
            modifier=0,
            character=genius.id,
            count=how.count,
        )
        return self.with_row(row)

    def with_minions(self, new: Minions) -> Self:
        return self.but(secondary=secondary.muster(self.secondary, new)[0])

    def without(self, part: Row | Minions) -> Self:
        groups = tuple(group for group in self.secondary.groups if group != part)
        rows = tuple(row for row in self.rows if row != part)
        return self.but(rows=rows, secondary=Secondary(groups=groups))


@dataclass(frozen=True)
class Arrival:
    """A battle that an encounter has been added to."""

    fight: Battlefield
    results: list[BattleResult]
    left_out: list[str]
    """Why, for each sheet that could not come."""


def new(typed: str, known: Sequence[Encounter]) -> Encounter:
    limits.ENCOUNTERS.check(len(known) + 1)
    return Encounter(name=free_name(typed, known))


def free_name(typed: str, others: Sequence[Encounter]) -> str:
    name = names.checked(typed)
    if any(one.unique_name() == names.key(name) for one in others):
        raise RuleError(f"There is an encounter called {name} already. Choose another name.")
    return name


def news(encounter: Encounter, what: str) -> Announced:
    return Announced(event=f"The encounter {encounter.name} is {what}", audience=secrecy.GMS)


def saved_from(fight: Battlefield, encounter: Encounter) -> Encounter:
    """Fill an encounter with all that the GM runs in a battle, unhurt and at full strength."""
    for fighter in fight.fighters:
        row, members = fighter.row, fight.battle.members(fighter.row)
        if fighter.owner or row.minions or row != members[0]:
            continue
        heads = sum(member.count + member.fallen for member in members)
        if fighter.genius:
            how = JoinOptions(alias=row.group_name if row.true_name else None, hidden=row.hidden)
            encounter = _with_one_more(encounter, fighter.genius, row.side, how)
        elif row.stats:
            kept = row.model_dump(include={"true_name", "hidden", "side", "modifier"})
            fresh = Row(name=row.group_name, stats=row.stats, count=heads, **kept)
            encounter = encounter.with_row(fresh)
    for group in fight.battle.secondary.groups:
        master = fight.cast.get(group.character or 0)
        if group.side is not Side.NOBODY and group.heads and not (master and master.owner):
            kept = group.model_dump(include={"name", "side", "prowess"})
            encounter = encounter.with_minions(Minions(line=group.heads, stats=group.stats, **kept))
    if not (encounter.rows or encounter.secondary.groups):
        raise RuleError("This battle has no foes, NPCs or minions of yours to save.")
    return encounter


def _with_one_more(encounter: Encounter, genius: Genius, side: Side, how: JoinOptions) -> Encounter:
    """Copies that are alike share an entry, as they did the command that brought them."""
    for row in encounter.rows:
        alike = (row.character, row.side, _options(row.but(count=1))) == (genius.id, side, how)
        if alike and row.count < limits.COPIES.most:
            return encounter.with_row(row.but(count=row.count + 1))
    return encounter.with_sheet(genius, side, how)


def _options(row: Row) -> JoinOptions:
    return JoinOptions(row.count, row.name if row.true_name else None, row.hidden)


def put_on(
    fight: Battlefield, encounter: Encounter, sheets: Mapping[int, Genius], dice: Dice
) -> Arrival:
    """Bring everyone in, as the commands that prepared them would have."""
    if not (encounter.rows or encounter.secondary.groups):
        raise RuleError(f"{encounter.name} is empty. Add to it with /battle add, join or minions.")
    results: list[BattleResult] = []
    left_out = []
    for row in encounter.rows:
        genius = sheets.get(row.character or 0)
        if why := trouble(row, genius):
            left_out.append(f"{row.true_name or row.name} is left out: {why}.")
        elif genius is None:
            battle, entered = arrivals.enter(fight, [row], dice)
            fight = fight.now(battle)
            results.append(entered)
        elif genius.hidden or not fight.of_sheet(genius.id):
            battle, entered = arrivals.join(fight, genius, row.side, dice, _options(row))
            fight = fight.now(battle, genius)
            results.append(entered)
    for group in encounter.secondary.groups:
        battle, mustered = roster.muster(fight.battle, group)
        fight = fight.now(battle)
        results.append(mustered)
    return Arrival(fight, results, left_out)


def trouble(row: Row, genius: Genius | None) -> str:
    """Return why a sheet's row cannot join a battle, or nothing if it can."""
    if genius is None:
        return "their sheet has been deleted" if row.character else ""
    if genius.is_dead:
        return "they are dead"
    if not genius.hidden and _options(row) != arrivals.OPENLY:
        return "they are a player's now, so cannot be copied, hidden or given an alias"
    return ""
