"""A typed roll, alone or contested, with its Willpower and Mania paid."""

from dataclasses import dataclass, replace
from functools import cached_property

from rules import limits, secrecy
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.acting import attempt, sheet_pools, weapon_pools
from rules.genius.acting.attempt import Attempt, Takes
from rules.genius.acting.lookup import looked_up
from rules.genius.acting.rolled import Contestant, Handful, Rolled, Sum
from rules.genius.acting.wonder_use import WonderUse
from rules.genius.dice import pools
from rules.genius.dice.pools import Pool, Throw
from rules.genius.dice.terms import Initiative, Notation, Number, PlainDice
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet import equipped
from rules.genius.sheet.actor import SheetActor
from rules.genius.sheet.equipped import Wielded
from rules.genius.sheet.genius import Genius


@dataclass(frozen=True)
class Entrant:
    """Someone about to roll."""

    notation: Notation
    genius: Genius | None
    why_no_sheet: str = ""

    @cached_property
    def reading(self) -> tuple[Notation, Wielded | None]:
        """The pool with its words looked up, and the weapon that it names."""
        return looked_up(self.notation, self.genius, self.why_no_sheet)

    def actor(self, rules: GeniusRules) -> SheetActor | None:
        return SheetActor.of(self.genius, rules) if self.genius else None

    @property
    def weapon(self) -> Wielded | None:
        return None if self.notation.is_sum else self.reading[1]


def resolve(
    roller: Entrant,
    opponent: Entrant | None,
    rules: GeniusRules,
    dice: Dice,
    *,
    traceless: bool = False,
) -> tuple[list[Genius], Rolled]:
    """The result, and whoever paid for it.

    A free roll that is `traceless` is not noted as their last deed: a change to the sheet would
    tell its player of a secret.
    """
    entrants = [roller, opponent] if opponent else [roller]
    priced = _priced(roller, opponent, rules)
    attempts = [begun for begun, _ in priced if begun]
    if any(begun.wonder and begun.wonder.risks_havoc for begun in attempts):
        raise RuleError("A mortal's use of a wonder calls for Havoc. Roll it with /wonder use.")
    paying = [begun for begun in attempts if begun.costs or begun.wonder or not traceless]
    sides = [
        _contestant(entrant, begun, throw(pool, dice))
        for entrant, (begun, pool) in zip(entrants, priced, strict=True)
    ]
    first, (_, pool) = sides[0], priced[0]
    repeats = tuple(
        first.but(thrown=throw(pool, dice), costs=()) for _ in range(1, roller.notation.times)
    )
    return list(attempt.sheets_after(paying).values()), Rolled(
        roller=first,
        opponent=sides[1] if opponent else None,
        repeats=repeats,
        note=" / ".join(filter(None, (entrant.notation.comment for entrant in entrants))),
        audience=secrecy.about(*(entrant.genius for entrant in entrants)),
    )


def _contestant(entrant: Entrant, begun: Attempt | None, thrown: Throw | Sum) -> Contestant:
    if begun is None:
        notation = entrant.notation
        return Contestant(thrown=thrown, unpaid=bool(notation.mania + notation.willpower))
    actor = begun.actor
    return Contestant(
        name=actor.name,
        hidden=actor.owner is None,
        thrown=thrown,
        costs=begun.costs,
        down=actor.state if actor.is_down else None,
    )


def throw(pool: Pool | Notation, dice: Dice) -> Throw | Sum:
    return pools.roll(pool, dice) if isinstance(pool, Pool) else _add_up(pool, dice)


def dice_of(roller: Entrant, opponent: Entrant | None, rules: GeniusRules) -> list[Pool | Notation]:
    """Each side's pool, or for plain dice their notation. It refuses whatever a roll would."""
    return [dice for _, dice in _priced(roller, opponent, rules)]


def _priced(
    roller: Entrant, opponent: Entrant | None, rules: GeniusRules
) -> list[tuple[Attempt | None, Pool | Notation]]:
    """What each side pays, and their dice."""
    if opponent:
        _check_contest(roller, opponent)
    sides = [(one, one.actor(rules)) for one in (roller, opponent) if one]
    return [(_begin(one, actor) if actor else None, pool_of(one, actor)) for one, actor in sides]


def _check_contest(roller: Entrant, opponent: Entrant) -> None:
    if roller.notation.times > 1 or opponent.notation.times > 1:
        raise RuleError("A contest is rolled once. Leave out the repeat, or the second pool.")
    if roller.notation.is_sum != opponent.notation.is_sum:
        raise RuleError("A pool of d10s cannot contest a sum of plain dice. Use one kind for both.")
    if roller.genius and opponent.genius and roller.genius.id == opponent.genius.id:
        raise RuleError(f"{roller.genius.name} cannot be on both sides of a contest.")


def pool_of(entrant: Entrant, actor: SheetActor | None) -> Pool | Notation:
    """Return the entrant's pool, or for plain dice their notation."""
    if entrant.notation.is_sum:
        return _with_initiative(entrant, actor)
    notation, weapon = entrant.reading
    if actor and weapon:
        equipped.require_kept(actor.name, weapon, actor.conditions)
        pool = weapon_pools.pool(actor, weapon, notation)
        limits.DICE.check(pool.size)
        return pool
    return sheet_pools.build(notation, actor)


def _with_initiative(entrant: Entrant, actor: SheetActor | None) -> Notation:
    notation = entrant.notation
    others = [term for term in notation.terms if not isinstance(term, Initiative)]
    if others == notation.terms:
        return notation
    if actor is None:
        raise RuleError(f"Initiative comes from a sheet. {entrant.why_no_sheet}")
    modifier = actor.current.initiative
    return replace(notation, terms=[PlainDice(1, 1, 10), Number(modifier), *others])


def _begin(entrant: Entrant, actor: SheetActor) -> Attempt:
    typed, wonder = entrant.notation, WonderUse.as_weapon(entrant.weapon, actor)
    return attempt.begin(
        actor,
        Takes.ABILITY if wonder else Takes.NOTHING,
        mania=typed.mania,
        willpower=typed.willpower,
        wonder=wonder,
        times=typed.times,
    )


def _add_up(notation: Notation, dice: Dice) -> Sum:
    plain = [term for term in notation.terms if isinstance(term, PlainDice)]
    handfuls = tuple(
        Handful(sign=t.sign, sides=t.sides, faces=tuple(dice(t.sides) for _ in range(t.count)))
        for t in plain
    )
    bonus = sum(term.value for term in notation.terms if isinstance(term, Number))
    return Sum(handfuls=handfuls, bonus=bonus)
