"""A Pool Roll between two players' personas, in which each throws their own dice."""

from collections.abc import Sequence
from typing import ClassVar

from rules import contests, names
from rules.consequences import Record
from rules.contests import OpenContest
from rules.dice import Dice
from rules.micronauts.dice import pool_roll, pools, rolls
from rules.micronauts.dice.rolls import Contested, Roller, TaskRolled
from rules.micronauts.house_rules import MicronautsRules
from rules.micronauts.persona.sheet import Persona
from rules.personal import NoteLink


class LeadThrown(TaskRolled):
    TAG: ClassVar = "micronauts.contest.lead"

    def summary(self) -> str:
        return f"{self.built.name or 'Someone'} leads a Pool Roll"


class Answered(Contested):
    """The lead dice were thrown in an earlier entry."""

    TAG: ClassVar = "micronauts.contest.answered"

    def faces(self) -> list[tuple[int, int]]:
        return pool_roll.faces(self.roll.opposition)

    def note_link(self) -> NoteLink:
        return NoteLink()


class PersonaContest(OpenContest):
    KIND: ClassVar = "micronauts.contest"

    rolled: LeadThrown

    @property
    def lead(self) -> str:
        return names.count(len(self.rolled.dice), "lead die", "lead dice")

    def answered(
        self, cast: Sequence[Persona], pool: str, rules: MicronautsRules, dice: Dice
    ) -> Record:
        other = rolls.ready((pools.parse(pool), cast[-1]), rules)
        roll = pool_roll.resolve(self.rolled.dice, pool_roll.throw(other.pool, dice), rules)
        audience = self.audience(cast)
        return Record(
            Answered(lead=self.rolled.built, opposition=other, roll=roll, audience=audience)
        )


def begin(
    lead: Roller,
    opposition: pools.Typed,
    opponent: Persona,
    user: int,
    rules: MicronautsRules,
    dice: Dice,
) -> PersonaContest:
    """Throw the lead dice, once it is clear that the opponent can answer."""
    _, leader = lead
    contests.require_two(leader, opponent)
    rolls.ready((opposition, opponent), rules)
    loose = [pools.show(opposition.dice)] if opposition.dice else []
    return PersonaContest(
        user=user,
        character=leader.id if leader else None,
        opponent=opponent.id,
        versus="+".join([*opposition.traits, *loose]),
        rolled=LeadThrown(**dict(rolls.task(lead, None, rules, dice))),
    )
