"""The other side of a contest, and a contest that waits for them, in any game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Generic, TypeVar

from rules import secrecy
from rules.character import Character
from rules.consequences import Delete, Record, Update
from rules.dice import Dice
from rules.errors import RuleError
from rules.model import Result, Topic
from rules.pending import Pending
from rules.personal import Contains
from rules.secrecy import Audience

C = TypeVar("C", bound=Character[Any])

NO_VERSUS = "An opponent needs a pool of their own. Give it as versus."


@dataclass(frozen=True)
class Rival(Generic[C]):
    """A pool that a call or a race is rolled against, and whose it is."""

    pool: str
    character: C | None = None
    foe: str | None = None
    """The public name of a combatant who has no sheet. It is empty if they are hidden."""


class OpenContest(Pending):
    """One side has rolled, and the other's player has yet to. Each game narrows `rolled`."""

    CAN_TURN_SECRET: ClassVar = True

    user: Annotated[int, Contains.OWNER]
    character: Annotated[int | None, Contains.CHARACTER]
    opponent: Annotated[int, Contains.CHARACTER]
    versus: str
    rolled: Result
    """As the table saw it."""

    @property
    def lead(self) -> str:
        """A few words on how the first side did."""
        raise NotImplementedError

    def answered(self, cast: Sequence[Any], pool: str, rules: Any, dice: Dice) -> Record:
        """Roll the opponent's side. The result counts only those dice, and has no comment."""
        raise NotImplementedError

    def waits_for(self) -> Sequence[int]:
        return [self.opponent]

    @property
    def title(self) -> str:
        return self.rolled.note

    def label(self, cast: Sequence[Any]) -> str:
        return "contest to answer"

    def audience(self, cast: Sequence[Any]) -> Audience:
        """The opponent comes first, since the next move is theirs."""
        return secrecy.about(*reversed(cast), concealed=self.secret)

    def cancel(self, cast: Sequence[Any]) -> list[Update]:
        result = CalledOff(opponent=cast[-1].name, audience=self.audience(cast))
        return [Record(result), Delete(self)]


class CalledOff(Result):
    TAG: ClassVar = "contest.called_off"
    TOPIC: ClassVar = Topic.ROLL

    opponent: str

    def summary(self) -> str:
        return f"The contest with {self.opponent} is called off"


def known_name(character: Character[Any]) -> str:
    """Return what the table calls them, which is nothing for an NPC who is not introduced."""
    return character.known_as if character.hidden else character.name


def require_two(roller: Character[Any] | None, opponent: Character[Any] | None) -> None:
    if roller and opponent and roller.id == opponent.id:
        raise RuleError(f"{roller.public_name} cannot be on both sides of a contest.")


def cannot_roll(name: str) -> RuleError:
    """Return a refusal for the GM's side of a contest, which tells nothing of their sheet."""
    return RuleError(f"{name or 'The other side'} cannot make that roll now. Ask the GM.")
