"""Efforts that take several rolls: extended actions, races and teamwork."""

import dataclasses
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field

from rules import contests, secrecy
from rules.consequences import Delete, Record, Update
from rules.contests import Rival
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius import limits
from rules.genius.acting import opponents, rolls
from rules.genius.acting.rolled import TEAMWORK, Contestant
from rules.genius.acting.rolls import Entrant
from rules.genius.dice import notation
from rules.genius.dice.terms import Notation, Number
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.genius import Genius
from rules.model import DocumentChange, Frozen, Key, Result, Topic, character_keys
from rules.pending import Pending
from rules.personal import Contains, NoteLink
from rules.secrecy import Audience

EffortState = Literal[
    "under way", "complete", "out of rolls", "botched", "given up", "won", "lost", "dead heat"
]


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
    versus: str = ""
    """What makes it a race. It and the next two fields are a `Rival`."""
    opponent: Annotated[int | None, Contains.CHARACTER] = None
    foe: str | None = None
    rival_scores: tuple[int, ...] = ()

    @property
    def is_rivals_turn(self) -> bool:
        return bool(self.versus) and len(self.rival_scores) < len(self.scores)

    def rival(self, cast: Sequence[Genius]) -> Entrant:
        opponent = cast[-1] if self.opponent else None
        return opponents.in_the_open(Rival(self.versus, opponent, self.foe))

    def waits_for(self) -> Sequence[int]:
        return [self.opponent or 0] if self.is_rivals_turn else super().waits_for()

    def audience(self, cast: Sequence[Genius]) -> Audience:
        """The table sees a character race even an NPC whom it does not know."""
        return super().audience(cast[:1])

    def label(self, cast: Sequence[Genius]) -> str:
        what = "race" if self.versus else "extended action"
        return f"{what} with {sum(self.scores)} of {self.target} successes"

    def cancel(self, cast: Sequence[Genius]) -> list[Update]:
        return [Record(describe(self, cast, "given up")), Delete(self)]


class RivalProgress(Frozen):
    name: str
    scores: tuple[int, ...]
    latest: Contestant | None = None


class Progress(Result):
    TAG: ClassVar = "genius.extended"
    TOPIC: ClassVar = Topic.ROLL

    name: str
    state: EffortState
    target: int
    limit: int
    scores: tuple[int, ...]
    latest: Contestant | None = None
    rival: RivalProgress | None = None

    def for_players(self) -> Self:
        return self.for_reader().but(latest=self.latest and self.latest.for_players())

    def for_reader(self) -> Self:
        rival = self.rival
        if rival and rival.latest:
            rival = rival.but(latest=rival.latest.for_players())
        return self.but(rival=rival)

    def note_link(self) -> NoteLink:
        earlier_scores = self.scores[:-1] if self.latest else self.scores
        return NoteLink(takes=(self.target, earlier_scores), gives=(self.target, self.scores))

    def retold(self) -> str:
        return self.summary() if self.state not in {"under way", "given up"} else ""

    def summary(self) -> str:
        if self.rival:
            race = f"{self.name}'s race" if self.name else "Race"
            standing = f"{sum(self.scores)} to {sum(self.rival.scores)}"
            return f"{race} to {self.target}: {standing}, {self.state}"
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

    def aided(self, typed: Notation) -> Notation:
        """The leader's pool, with a die for each of the helpers' successes."""
        terms = [*typed.terms, Number(self.bonus, "teamwork")]
        return dataclasses.replace(typed, terms=terms)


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

    def for_reader(self) -> Self:
        return self.but(helper=self.helper.for_own_player())


def require_pool(typed: Notation) -> None:
    if typed.is_sum:
        raise RuleError("That counts successes, so it needs a pool of d10s such as int+science.")


def describe(
    action: Extended, cast: Sequence[Genius], state: EffortState = "under way"
) -> Progress:
    rival = None
    if action.versus:
        rival = RivalProgress(name=action.rival(cast).name, scores=action.rival_scores)
    return Progress(
        rival=rival,
        name=action.name,
        state=state,
        target=action.target,
        limit=action.limit,
        scores=action.scores,
        note=action.goal,
        audience=action.audience(cast),
    )


def leader(effort: Effort, cast: Sequence[Genius]) -> Entrant:
    return Entrant(notation.parse(effort.pool), cast[0] if effort.character else None)


def racing(action: Extended, own: Entrant, rival: Entrant, *, by_gm: bool) -> Extended:
    require_pool(rival.notation)
    contests.require_two(own.genius, rival.genius)
    if rival.genius and not (own.genius or by_gm):
        raise RuleError("A race against a character needs one of your own. See /character create.")
    opponent = rival.genius.id if rival.genius else None
    return action.but(versus=rival.notation.spelling, opponent=opponent, foe=rival.foe)


def advance(
    action: Extended, cast: Sequence[Genius], rules: GeniusRules, dice: Dice, *, for_both: bool
) -> list[Update]:
    """Make the next roll. In a race, `for_both` makes the rival's straight after it."""
    paid: list[Genius] = []
    own = theirs = None
    if not action.is_rivals_turn:
        paid, rolled = rolls.resolve(leader(action, cast), None, rules, dice)
        own, for_both = rolled.roller, for_both and not rolled.roller.is_botched
        action = action.but(scores=(*action.scores, own.score))
    if action.is_rivals_turn and (for_both or not own):
        also_paid, rolled = rolls.resolve(action.rival(cast), None, rules, dice)
        paid, theirs = [*paid, *also_paid], rolled.roller
        action = action.but(rival_scores=(*action.rival_scores, theirs.score))
    result = describe(action, cast, _state(action, own, theirs))
    rival, audience = result.rival and result.rival.but(latest=theirs), result.audience
    if own and own.concealed and not audience.private:
        audience = audience.with_reader(cast[0].owner)
    result = result.but(latest=own, rival=rival, audience=audience)
    if result.state == "under way":
        return [Record(result, action, *paid)]
    return [Delete(action), Record(result, *paid)]


def _state(action: Extended, own: Contestant | None, theirs: Contestant | None) -> EffortState:
    """A race is judged once both have rolled, so that going first is no advantage."""
    total, rivals = sum(action.scores), sum(action.rival_scores)
    if own and own.is_botched:
        return "botched"
    if action.is_rivals_turn:
        return "under way"
    if theirs and theirs.is_botched:
        return "won"
    if max(total, rivals) >= action.target:
        if not action.versus:
            return "complete"
        return "won" if total > rivals else "lost" if total < rivals else "dead heat"
    has_rolls_left = len(action.scores) < (action.limit or limits.EXTENDED_ROLLS.most)
    return "under way" if has_rolls_left else "out of rolls"


def helped(
    team: Teamwork, cast: Sequence[Genius], helper: Genius | None, roll: Contestant
) -> Helped:
    """The table sees a hidden helper's successes, but nothing of a hidden leader's roll."""
    audience = secrecy.openly(helper, *cast)
    if helper and roll.concealed:
        audience = audience.with_reader(helper.owner)
    return Helped(
        helper=roll, audience=audience.only() if team.audience(cast).private else audience
    )
