"""The other side of a contest: what may be asked of a sheet that is not one's own."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from rules import limits
from rules.consequences import Record
from rules.contests import OpenContest, Rival
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.acting import rolls, sheet_pools
from rules.genius.acting.lookup import looked_up
from rules.genius.acting.rolled import Answered, Rolled
from rules.genius.acting.rolls import Entrant
from rules.genius.dice import notation
from rules.genius.dice.terms import Notation, Number, PlainDice, Term, Trait
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.actor import Actor
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.sheet import Sheet

ANYONE = Genius(name="Anyone", owner=None, game="genius", sheet=Sheet())
"""Another's pool is read against this sheet, so that no refusal can tell what is on theirs."""


class GeniusContest(OpenContest):
    KIND: ClassVar = "contest"

    rolled: Rolled

    @property
    def lead(self) -> str:
        return f"{self.rolled.roller.thrown.tally} to beat"

    def answered(self, cast: Sequence[Genius], pool: str, rules: GeniusRules, dice: Dice) -> Record:
        entrant = Entrant(notation.parse(pool), cast[-1])
        if entrant.notation.is_sum and entrant.notation.willpower:
            raise RuleError("Willpower adds only to a pool of d10s. Press Roll.")
        payers, own = rolls.resolve(entrant, None, rules, dice)
        audience = self.audience(cast)
        result = Answered(roller=self.rolled.roller, opponent=own.roller, audience=audience)
        return Record(result, *payers)


def asked_of_anyone(typed: Notation) -> Notation:
    """Return the pool spelled in full, if it has only what every sheet has and spends nothing."""
    if typed.willpower or typed.mania:
        raise RuleError("The opponent's points are not yours to spend. Take them out of versus.")
    read, tool = looked_up(typed, ANYONE)
    if tool:
        raise RuleError("An opponent's pool is only traits and dice, such as resolve+composure.")
    if traits := _traits(read):
        # A pool that could outgrow the limit on dice would be refused or not by their dots.
        limits.ASKED_TRAITS.check(len(traits))
        limits.ASKED_DICE.check(abs(_bonus(read)))
    return _respelled(read)


def named(typed: Notation, actor: Actor, *, by_gm: bool, is_seen: bool = True) -> Entrant:
    """Return the side of someone whom the caller does not play, or who has no sheet."""
    asked = asked_of_anyone(typed)
    if genius := actor.character:
        entrant = Entrant(asked, genius)
    else:
        entrant = Entrant(_as_number(asked, actor), None, foe=actor.name if is_seen else "")
    if entrant.hidden and not by_gm:
        return replace(entrant, unseen=True, asked=asked.spelling)
    return entrant


def kept(entrant: Entrant) -> Rival[Genius]:
    return Rival(entrant.notation.spelling, entrant.genius, entrant.foe)


def in_the_open(rival: Rival[Genius]) -> Entrant:
    """Return their side of a contest that the table sees."""
    entrant = Entrant(notation.parse(rival.pool), rival.character, foe=rival.foe)
    return replace(entrant, unseen=entrant.hidden)


def _as_number(asked: Notation, actor: Actor) -> Notation:
    """Return the dice that a combatant with no sheet of their own has for that pool."""
    read, _ = looked_up(asked, ANYONE)
    if read.is_sum or not (traits := _traits(read)):
        return asked
    if actor.trait_sheet:
        size = sheet_pools.build(read, actor).size
    else:
        size = actor.pool(*traits).size + _bonus(read)
    return _respelled(replace(read, terms=[Number(max(size, 0))]))


def _traits(read: Notation) -> list[str]:
    return [term.name for term in read.terms if isinstance(term, Trait)]


def _bonus(read: Notation) -> int:
    return sum(term.value for term in read.terms if isinstance(term, Number))


def _respelled(read: Notation) -> Notation:
    dice = "".join(map(_spelled, read.terms)).removeprefix("+") or "0"
    has_d10s = any(isinstance(term, PlainDice) and term.sides == 10 for term in read.terms)
    again = {10: "", None: "noagain"}.get(read.again, f"{read.again}again")
    words = ["sum" if has_d10s else "", dice, again, "rote" if read.rote else ""]
    return replace(notation.parse(" ".join(filter(None, words))), comment=read.comment)


def _spelled(term: Term) -> str:
    match term:
        case Number():
            return f"{term.value:+}"
        case Trait():
            return f"{'+' if term.sign > 0 else '-'}{term.name}"
        case PlainDice():
            return f"{term.sign * term.count:+}d{term.sides}"
    return "+initiative"
