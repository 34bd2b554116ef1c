"""What a roll leaves in the history: its dice, who threw them, and what it cost."""

from typing import ClassVar, Self

from rules.genius.dice.pools import Throw
from rules.genius.sheet.actor import State
from rules.model import Change, Frozen, Result, Topic
from rules.personal import NoteLink
from rules.secret_rolls import Unrevealed

TEAMWORK = "teamwork"
"""What a call for help relays its goal to the leader's roll as."""


class Handful(Frozen):
    sign: int
    sides: int
    faces: tuple[int, ...]


class Sum(Frozen):
    """Plain dice, added up."""

    handfuls: tuple[Handful, ...]
    bonus: int

    @property
    def total(self) -> int:
        return self.bonus + sum(handful.sign * sum(handful.faces) for handful in self.handfuls)

    @property
    def tally(self) -> str:
        return f"a total of {self.total}"


class Contestant(Frozen):
    name: str = ""
    hidden: bool = False
    thrown: Throw | Sum
    costs: tuple[Change, ...] = ()
    unpaid: bool = False
    """It has dice for Mania or Willpower, and no character to pay for them."""
    down: State | None = None
    """The state of a character who should be in no shape to act."""

    @property
    def score(self) -> int:
        return self.thrown.successes if isinstance(self.thrown, Throw) else self.thrown.total

    def for_players(self) -> Self:
        if self.hidden and isinstance(self.thrown, Throw):
            return self.but(
                thrown=self.thrown.but(pool=self.thrown.pool.unitemised()), costs=(), down=None
            )
        return self


class Request(Frozen):
    """What was asked for, without its comment, so that it can be rolled again."""

    pool: str
    versus: str | None = None
    character: int | None = None
    opponent: int | None = None


class Rolled(Result):
    TAG: ClassVar = "genius.roll"
    TOPIC: ClassVar = Topic.ROLL

    roller: Contestant
    opponent: Contestant | None = None
    request: Request | None = None
    repeats: tuple[Contestant, ...] = ()
    """The roller's further rolls of the same pool."""

    @property
    def has_hidden_side(self) -> bool:
        return self.roller.hidden or (self.opponent is not None and self.opponent.hidden)

    @property
    def margin(self) -> int:
        return self.roller.score - (self.opponent.score if self.opponent else 0)

    @property
    def verdict(self) -> str:
        thrown = self.roller.thrown
        if self.repeats:
            scores = (str(roll.score) for roll in (self.roller, *self.repeats))
            unit = "totals" if isinstance(thrown, Sum) else "successes"
            return f"{len(self.repeats) + 1} rolls, with {unit} {', '.join(scores)}"
        if self.opponent:
            word = "a tie" if not self.margin else "a win" if self.margin > 0 else "a loss"
            return f"{word}, {self.roller.score} to {self.opponent.score}"
        return thrown.tally if isinstance(thrown, Sum) else thrown.verdict

    def note_link(self) -> NoteLink:
        """Only a secret roll and the one that ends teamwork have no request."""
        return NoteLink() if self.request else NoteLink(takes=TEAMWORK, gives=self.roller)

    def summary(self) -> str:
        return f"{self.roller.name or 'Roll'}: {self.verdict}"

    def for_players(self) -> Self:
        if not self.has_hidden_side:
            return self
        opponent = self.opponent and self.opponent.for_players()
        return self.but(
            roller=self.roller.for_players(),
            opponent=opponent,
            repeats=tuple(roll.for_players() for roll in self.repeats),
            request=None,
        )


class Revealed(Rolled):
    """A secret roll, shown to the table. Its dice were thrown in an earlier entry."""

    TAG: ClassVar = "genius.roll.revealed"

    def note_link(self) -> NoteLink:
        return NoteLink(takes=self.roller)

    def summary(self) -> str:
        return f"Revealed. {super().summary()}"


class SecretRoll(Unrevealed):
    KIND: ClassVar = "secret roll"

    rolled: Rolled

    @property
    def roller(self) -> str:
        return self.rolled.roller.name

    def revealed(self) -> Revealed:
        return Revealed(**dict(self.rolled.but(audience=self.the_table)))
