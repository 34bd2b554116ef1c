"""What a roll leaves in the history: its dice, who threw them, and what it cost."""

from collections.abc import Callable
from typing import ClassVar, Self

from rules.genius.dice.pools import Outcome, Throw
from rules.genius.sheet.actor import State
from rules.model import Change, Frozen, Result, StoryPart, Topic, Weight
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


class Score(Frozen):
    """All that the table sees of the GM's side in a contest."""

    total: int
    tally: str


class Contestant(StoryPart):
    WEIGHT: ClassVar = Weight.MINOR

    name: str = ""
    hidden: bool = False
    thrown: Throw | Sum | Score
    costs: tuple[Change, ...] = ()
    unpaid: bool = False
    """It has dice for Mania or Willpower, and no character to pay for them."""
    down: State | None = None
    """The state of a character who should be in no shape to act."""
    unseen: bool = False
    """Players get only the score. They may have chosen the traits, which the dice would tell."""
    asked: str = ""
    """The pool that a player named for an unseen side."""
    wonder: str = ""
    """One that was used, and that the pool's arithmetic does not name."""
    concealed: bool = False
    """A concealed wonder was used, so only its user and the GMs see the arithmetic and costs."""

    @property
    def score(self) -> int:
        return self.thrown.successes if isinstance(self.thrown, Throw) else self.thrown.total

    @property
    def is_botched(self) -> bool:
        return isinstance(self.thrown, Throw) and self.thrown.outcome is Outcome.DRAMATIC_FAILURE

    def retold(self) -> str:
        return self.retold_as(self.name) if self.name else ""

    def retold_as(self, name: str) -> str:
        if isinstance(self.thrown, Throw) and self.thrown.is_memorable:
            return f"{name}: {self.thrown.verdict}"
        return ""

    def for_players(self) -> Self:
        thrown = self.thrown
        if self.unseen:
            thrown = Score(total=self.score, tally=thrown.tally)
        elif isinstance(thrown, Throw) and (self.hidden or self.concealed):
            thrown = thrown.unitemised()
        else:
            return self
        down = None if self.hidden else self.down
        return self.but(thrown=thrown, costs=(), down=down, wonder="", concealed=False)

    def for_own_player(self) -> Self:
        return self.for_players() if self.hidden else self


class Request(Frozen):
    """What was asked for, without its comment, so that it can be rolled again."""

    pool: str
    versus: str | None = None
    character: int | None = None
    opponent: int | None = None


class Rolled(Result):
    TAG: ClassVar = "genius.roll"
    TOPIC: ClassVar = Topic.ROLL
    WEIGHT: ClassVar = Weight.MINOR

    roller: Contestant
    opponent: Contestant | None = None
    request: Request | None = None
    repeats: tuple[Contestant, ...] = ()
    """The roller's further rolls of the same pool."""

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
        return thrown.verdict if isinstance(thrown, Throw) else thrown.tally

    def retold(self) -> str:
        """Tell of the sides that have no name. The others speak for themselves."""
        sides = [(one, "A roll") for one in (self.roller, *self.repeats)]
        if self.opponent:
            sides.append((self.opponent, f"{self.roller.name or 'A roll'}'s opponent"))
        told = (one.retold_as(name) for one, name in sides if not one.name)
        return ". ".join(dict.fromkeys(filter(None, told)))

    def note_link(self) -> NoteLink:
        """Only a secret roll and the one that ends teamwork have no request."""
        return NoteLink() if self.request else NoteLink(takes=TEAMWORK, gives=self.roller)

    def summary(self) -> str:
        return f"{self.roller.name or 'Roll'}: {self.verdict}"

    def for_players(self) -> Self:
        return self._seen_as(Contestant.for_players)

    def for_reader(self) -> Self:
        return self._seen_as(Contestant.for_own_player)

    def _seen_as(self, view: Callable[[Contestant], Contestant]) -> Self:
        roller, other = view(self.roller), self.opponent
        opponent = other and other.for_players()
        if roller is self.roller and opponent is other:
            return self
        is_own_request = roller is self.roller and other is not None and bool(other.asked)
        return self.but(
            roller=roller,
            opponent=opponent,
            repeats=tuple(map(view, self.repeats)),
            request=self.request if is_own_request else None,
        )


class Answered(Rolled):
    """A contest between players. The roller's dice were thrown in an earlier entry."""

    TAG: ClassVar = "genius.roll.answered"

    def note_link(self) -> NoteLink:
        return NoteLink()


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
