"""A battle as it is stored: its rows, and whose turn it is."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field

from rules.clock import Clock, Here
from rules.genius.battle import automata
from rules.genius.battle.secondary import Minions, Secondary, Side
from rules.genius.conditions import condition
from rules.genius.conditions.condition import Condition, Conditions
from rules.genius.sheet.actor import ATTACK, State, veiled
from rules.genius.sheet.genius import Genius
from rules.genius.stats import Stats
from rules.genius.track import Damage, Wound
from rules.internal import ThingId
from rules.model import Document, DocumentChange, Frozen, Key, Name, character_keys
from rules.state_of_play import ByDifference, Follows, Latest, NamesThing, Ordered, UpTo


class Phase(StrEnum):
    """Where a row is in the current turn. Those yet to act are called in this order."""

    STEPPING_IN = "stepping in"
    WAITING = "waiting"
    DELAYING = "delaying"
    ACTED = "acted"


class LastAttack(Frozen):
    """How a row last attacked, to offer for the next time."""

    pool: str = ""
    """Empty unless it was with a bare pool."""
    kind: Wound | None = None
    ranged: bool | None = None
    weapon: int | None = None
    """As `Genius.last_weapon`."""


class Row(Frozen):
    """A place in the initiative order: a sheet, or some identical foes or minions."""

    id: int = 0
    name: Name
    """What the table calls it, which may be an alias. Every card and result uses this one."""
    stem: str = ""
    """That name, before any number was added to tell it from others."""
    true_name: str = ""
    """What an alias hides. It is for the GM alone."""
    hidden: bool = False
    """Players do not know that it is there."""
    side: Side
    modifier: int
    score: int = 0
    boost: int = 0
    """How much of those two comes from its conditions."""
    phase: Phase = Phase.WAITING
    attacks_met: Annotated[int, ByDifference, Latest] = 0
    last_attack: Annotated[LastAttack, Latest] = LastAttack()
    fired: Annotated[dict[int, int], ByDifference, Latest] = {}
    """As `Genius.fired`, for someone without a sheet of their own."""
    character: int | None = None
    """The sheet that this row is, or if it has `stats`, the sheet whose minions they are."""
    stats: Stats | None = None
    is_copy: bool = False
    """It has its sheet's traits and weapons, but `stats` and wounds of its own."""
    minions: int | None = None
    """Their group in the secondary battle."""
    group: Annotated[int | None, NamesThing] = None
    """The row that it was split from, whose turn it shares."""
    count: Annotated[int, Field(ge=0)] = 1
    fallen: Annotated[int, Follows("damage")] = 0
    damage: Annotated[Damage, UpTo("stats.health")] = Damage()
    """Of a row of several, the first member's."""
    conditions: Annotated[Conditions, Follows("count")] = ()
    """A sheet keeps its own, but for those that the battle's rules set."""
    action: Annotated[str, Latest] = ""
    """What they have done with this turn's action."""
    holding: Annotated[int | None, NamesThing, Follows("count")] = None
    """The row that they have in a grapple."""

    @property
    def sheet_id(self) -> int | None:
        return None if self.stats else self.character

    def following(self, group: Minions) -> Self:
        """Return a row of minions on its group's side, and fallen if the whole group has."""
        row = self.but(side=group.side, character=group.master)
        return row if group.through else row.but(count=0, fallen=self.fallen + self.count)

    @property
    def group_id(self) -> int:
        return self.group or self.id

    @property
    def group_name(self) -> str:
        return self.stem or self.name

    @property
    def is_lurking(self) -> bool:
        """Hidden, and its place has come. It is never called, and acts when the GM likes."""
        return self.hidden and self.phase is Phase.DELAYING

    @property
    def other_action(self) -> str:
        """Any but an attack, which Igor does not hold to one a turn."""
        return "" if self.action == ATTACK else self.action


class Survivor(Frozen):
    """How someone came out of a battle, for its recap."""

    name: str
    true_name: str = ""
    side: Side
    hidden: bool
    """They are the GM's, so players learn little of their state."""
    unseen: bool = False
    """Players do not know that they were there."""
    left: bool = False
    """They were taken out before the end."""
    state: State
    standing: int
    fallen: int

    def for_players(self) -> Self:
        return self.but(true_name="", state=veiled(self.state)) if self.hidden else self


class Battle(Document):
    KIND: ClassVar = "battle"
    BY_CHANNEL: ClassVar = True

    serial: ThingId = 0
    """Tells it from every other battle, in whatever channel."""
    secondary: Secondary = Secondary()
    rows: Annotated[tuple[Row, ...], Ordered, Follows("turn")] = ()
    """In the order of initiative."""
    rows_made: Annotated[int, Latest] = 0
    played_at: Clock | None = None
    turn: int = 0
    up: Annotated[int | None, NamesThing] = None
    departed: tuple[Row, ...] = ()
    """Sheets that left during this turn, so that coming back does not give them another."""
    removed: tuple[Survivor, ...] = ()
    """All who have been taken out, for the recap."""
    played_through: int = 0
    """The turns that had been played when someone was last taken out."""

    @property
    def is_waiting(self) -> bool:
        return self.up is not None

    def is_running(self, here: Here) -> bool:
        """As seen from a channel. One left behind in an earlier scene has no turns that pass."""
        return self.id == here.channel or (self.played_at == here.clock and not self.is_stranded)

    def with_row(self, id_: int, **changes: Any) -> "Battle":
        return self.but(rows=tuple(r.but(**changes) if r.id == id_ else r for r in self.rows))

    def row(self, id_: int) -> Row:
        return next(row for row in self.rows if row.id == id_)

    def members(self, row: Row) -> list[Row]:
        """Return the rows that share this one's turn, itself included."""
        return [other for other in self.rows if other.group_id == row.group_id]

    def with_group(self, row: Row, **changes: Any) -> "Battle":
        rows = (r.but(**changes) if r.group_id == row.group_id else r for r in self.rows)
        return self.but(rows=tuple(rows))

    def is_up(self, row: Row) -> bool:
        return any(member.id == self.up for member in self.members(row))

    def is_out_of_turn(self, row: Row) -> bool:
        return not (self.up is None or self.is_up(row) or row.is_lurking)

    @property
    def turn_stamp(self) -> str:
        """Where the main battle is run elsewhere, a tick is all that marks a turn's end."""
        return f"{self.serial}.{self.turn}.{0 if self.turn else self.secondary.ticks}"

    @property
    def turns_played(self) -> int:
        """A turn does not count until something has happened in it."""
        begun = any(
            row.phase is not Phase.WAITING or row.action or row.attacks_met
            for row in self.rows
            if not row.is_lurking
        )
        return max(self.played_through, self.turn if begun else self.turn - 1)

    @property
    def cast(self) -> set[int]:
        """The characters who are in it, or whose minions are."""
        masters = (group.character for group in self.secondary.groups)
        return set(filter(None, (*masters, *(row.character for row in self.rows))))

    def figures(self, character: Genius, clock: Clock) -> dict[str, str]:
        return {"In the battle": condition.listed(self._conditions_of(character))}

    def gm_figures(self) -> dict[str, dict[str, int | str]]:
        return {
            row.name: {
                "Wounds": row.damage.total,
                "Fallen": row.fallen,
                "Conditions": condition.listed(row.conditions),
            }
            for row in self.rows
            if row.stats
        }

    def numbered(self, next_id: Callable[[], int]) -> Self:
        return self if self.serial else self.but(serial=next_id())

    def links(self) -> Iterable[Key]:
        sheets = character_keys({*self.cast, *(row.character for row in self.departed)})
        conditions = tuple(one for row in self.rows for one in row.conditions)
        return list(dict.fromkeys([*sheets, *condition.links(conditions)]))

    def after_linked_change(self, change: DocumentChange[Genius]) -> Self:
        """Those whose sheet or troop has gone fight on, as nobody's."""
        if not isinstance(change.before or change.after, Genius):
            return self

        groups = [automata.after_sheet_change(one, change) for one in self.secondary.groups]
        by_id = {group.id: group for group in groups}

        def kept_up(row: Row) -> Row:
            if row.minions:
                row = row.following(by_id[row.minions])
            if automata.has_gone_wild(row.sheet_id, change):
                return row.but(side=Side.NOBODY)
            if change.after and row.character == change.after.id and not change.after.hidden:
                # A player's character has no copies, and is hidden from nobody.
                return row.but(character=None) if row.is_copy else row.but(hidden=False)
            return row.but(character=change.unless_gone(row.character))

        return self.but(
            rows=tuple(map(kept_up, self.rows)),
            departed=tuple(row for row in self.departed if change.unless_gone(row.character)),
            secondary=self.secondary.but(groups=tuple(groups)),
        )

    def affected_characters(self) -> Iterable[int]:
        masters = (group.character for group in self._troops_afield if group.character)
        return {*self._taking_turns, *masters}

    def applied_to(self, character: Genius, here: Here) -> Genius:
        if not self.is_running(here):
            return character
        derived = character.derived
        troops = (group.troop for group in self._troops_afield if group.character == character.id)
        character = character.with_derived(fighting=(*derived.fighting, *troops))
        if character.id not in self._taking_turns:
            return character
        in_initiative = derived.in_initiative or self.turn > 0
        row = next(row for row in self.rows if row.sheet_id == character.id)
        return character.with_derived(
            turns=(*derived.turns, self.turn_stamp),
            turn_numbers=derived.turn_numbers | {self.serial: self.turn or self.secondary.ticks},
            in_initiative=in_initiative,
            is_up=derived.is_up or row.id == self.up,
            action=derived.action or row.action,
            conditions=(*derived.conditions, *self._conditions_of(character)),
        )

    def _conditions_of(self, character: Genius) -> list[Condition]:
        return [one for row in self.rows if row.sheet_id == character.id for one in row.conditions]

    @property
    def _taking_turns(self) -> list[int]:
        begun = self.turn or self.secondary.ticks
        return [row.sheet_id for row in self.rows if row.sheet_id and begun]

    @property
    def _troops_afield(self) -> list[Minions]:
        groups = self.secondary.groups
        return [group for group in groups if group.troop and (group.line or group.through)]
