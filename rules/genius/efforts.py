"""Efforts that take several rolls: extended actions, and teamwork."""

import dataclasses
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field

from rules import secrecy
from rules.consequences import Delete, Record, Update
from rules.errors import RuleError
from rules.genius import limits
from rules.genius.acting.rolled import TEAMWORK, Contestant
from rules.genius.dice.pools import Outcome, Throw
from rules.genius.dice.terms import Notation, Number
from rules.genius.sheet.genius import Genius
from rules.model import DocumentChange, Frozen, Key, Result, Topic, character_keys
from rules.pending import Pending
from rules.personal import Contains, NoteLink
from rules.secrecy import Audience

EffortState = Literal["under way", "complete", "out of rolls", "botched", "given up"]


class Effort(Pending):
    """The pool is kept as typed, so each roll follows the sheet."""

    CAN_TURN_SECRET: ClassVar = True

    user: Annotated[int, Contains.OWNER]
    character: Annotated[int | None, Contains.CHARACTER]
    name: str
    pool: str
    goal: str

    def waits_for(self) -> Sequence[int]:
        return [self.character or 0]

    def audience(self, cast: Sequence[Genius]) -> Audience:
        if self.secret and not cast:
            return secrecy.GMS.only(self.user)
        return super().audience(cast)


class Extended(Effort):
    KIND: ClassVar = "extended action"

    target: Annotated[int, Field(ge=1)]
    limit: int
    scores: tuple[int, ...] = ()

    def label(self, cast: Sequence[Genius]) -> str:
        return f"extended action at {sum(self.scores)} of {self.target}"

    def cancel(self, cast: Sequence[Genius]) -> list[Update]:
        return [Record(describe(self, cast, "given up")), Delete(self)]


class Progress(Result):
    TAG: ClassVar = "genius.extended"
    TOPIC: ClassVar = Topic.ROLL

    name: str
    state: EffortState
    target: int
    limit: int
    scores: tuple[int, ...]
    latest: Contestant | None = None

    def note_link(self) -> NoteLink:
        earlier_scores = self.scores[:-1] if self.latest else self.scores
        return NoteLink(takes=(self.target, earlier_scores), gives=(self.target, self.scores))

    def summary(self) -> str:
        who = f"{self.name}'s extended" if self.name else "Extended"
        return f"{who} action: {sum(self.scores)} of {self.target}, {self.state}"


class Helper(Frozen):
    user: Annotated[int, Contains.USER]
    character: int | None
    name: str
    successes: int


class Teamwork(Effort):
    KIND: ClassVar = "teamwork"

    helpers_pool: str
    helpers: tuple[Helper, ...] = ()

    @property
    def bonus(self) -> int:
        return sum(helper.successes for helper in self.helpers)

    def label(self, cast: Sequence[Genius]) -> str:
        return "teamwork to roll"

    def check_helper(self, user: int, character: int | None) -> None:
        """Everyone takes part once: as a character if they have one, else as themselves."""
        limits.HELPERS.check(len(self.helpers) + 1)
        taken: list[Effort | Helper] = [self, *self.helpers]
        if any(one.character == character and (character or one.user == user) for one in taken):
            raise RuleError("You are already taking part in this roll.")

    def links(self) -> Iterable[Key]:
        return character_keys([self.character, *(one.character for one in self.helpers)])

    def after_linked_change(self, change: DocumentChange[Any]) -> Self | None:
        if super().after_linked_change(change) is None:
            return None
        helpers = (one.but(character=change.unless_gone(one.character)) for one in self.helpers)
        return self.but(helpers=tuple(helpers))

    def joined(self, user: int, helper: Genius | None, roll: Contestant) -> Self:
        character = helper.id if helper else None
        new = Helper(user=user, character=character, name=roll.name, successes=roll.score)
        return self.but(helpers=(*self.helpers, new))

    def aided(self, notation: Notation) -> Notation:
        """The leader's pool, with a die for each of the helpers' successes."""
        terms = [*notation.terms, Number(self.bonus, "teamwork")]
        return dataclasses.replace(notation, terms=terms)


class Rallied(Result):
    TAG: ClassVar = "genius.teamwork.call"
    TOPIC: ClassVar = Topic.ROLL

    name: str

    def note_link(self) -> NoteLink:
        return NoteLink(gives=TEAMWORK)

    def summary(self) -> str:
        return f"{self.name or 'Someone'} asks for help"


class Helped(Result):
    TAG: ClassVar = "genius.teamwork.help"
    TOPIC: ClassVar = Topic.ROLL

    helper: Contestant

    def summary(self) -> str:
        return f"{self.helper.name or 'Someone'} helps: +{self.helper.score}"

    def for_players(self) -> Self:
        return self.but(helper=self.helper.for_players())


def require_pool(notation: Notation) -> Notation:
    if notation.is_sum:
        raise RuleError("That counts successes, so it needs a pool of d10s such as int+science.")
    return notation


def describe(
    action: Extended, cast: Sequence[Genius], state: EffortState = "under way"
) -> Progress:
    return Progress(
        name=action.name,
        state=state,
        target=action.target,
        limit=action.limit,
        scores=action.scores,
        note=action.goal,
        audience=action.audience(cast),
    )


def advance(action: Extended, cast: Sequence[Genius], roll: Contestant) -> list[Update]:
    """Add a roll to the action, which ends unless it is still under way."""
    action = action.but(scores=(*action.scores, roll.score))
    state: EffortState = "under way"
    if sum(action.scores) >= action.target:
        state = "complete"
    elif isinstance(roll.thrown, Throw) and roll.thrown.outcome is Outcome.DRAMATIC_FAILURE:
        state = "botched"
    elif len(action.scores) >= (action.limit or limits.EXTENDED_ROLLS.most):
        state = "out of rolls"
    result = describe(action, cast, state).but(latest=roll)
    return [Record(result, action)] if state == "under way" else [Delete(action), Record(result)]


def helped(
    team: Teamwork, cast: Sequence[Genius], helper: Genius | None, roll: Contestant
) -> Helped:
    """The table sees a hidden helper's successes, but nothing of a hidden leader's roll."""
    audience = secrecy.openly(helper, *cast)
    return Helped(
        helper=roll, audience=audience.only() if team.audience(cast).private else audience
    )
