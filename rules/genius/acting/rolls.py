"""A typed roll, alone or contested, with its Willpower and Mania paid."""

from dataclasses import dataclass, replace
from functools import cached_property

from rules import limits, secrecy
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.acting import havoc, points, sheet_pools, weapon_pools, wonder_use
from rules.genius.acting.lookup import looked_up
from rules.genius.acting.rolled import Contestant, Handful, Rolled, Sum
from rules.genius.dice import pools
from rules.genius.dice.pools import Pool, Throw
from rules.genius.dice.terms import Initiative, Notation, Number, PlainDice
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet import encumbrance, equipped, injury
from rules.genius.sheet.equipped import Wielded
from rules.genius.sheet.genius import Genius, Held
from rules.genius.sheet.wonder import Hands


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

    @property
    def held(self) -> Held | None:
        """The wonder that the roll uses."""
        weapon = None if self.notation.is_sum else self.reading[1]
        return weapon.held if weapon else None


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
    sides, payers = [], []
    priced = _priced(roller, opponent, rules)
    for entrant, (paid, pool) in zip(entrants, priced, strict=True):
        genius = entrant.genius
        if genius and entrant.held and havoc.follows_use(entrant.held, genius, Hands.SELF):
            raise RuleError("A mortal's use of a wonder calls for Havoc. Roll it with /wonder use.")
        if genius and paid and (points.costs(genius, paid) if traceless else paid is not genius):
            payers.append(paid)
        sides.append(_contestant(entrant, paid, throw(pool, dice)))
    for entrant in entrants:
        payers = wonder_use.counted(
            entrant.held, payers, entrant.notation.mania, entrant.notation.times
        )
    first, (_, pool) = sides[0], priced[0]
    repeats = tuple(
        first.but(thrown=throw(pool, dice), costs=()) for _ in range(1, roller.notation.times)
    )
    return payers, Rolled(
        roller=first,
        opponent=sides[1] if opponent else None,
        repeats=repeats,
        note=" / ".join(filter(None, (entrant.notation.comment for entrant in entrants))),
        audience=secrecy.about(*(entrant.genius for entrant in entrants)),
    )


def _contestant(entrant: Entrant, paid: Genius | None, thrown: Throw | Sum) -> Contestant:
    notation, genius = entrant.notation, entrant.genius
    if genius is None or paid is None:
        return Contestant(thrown=thrown, unpaid=bool(notation.mania + notation.willpower))
    state = injury.state_of(genius.sheet)
    return Contestant(
        name=genius.name,
        hidden=genius.hidden,
        thrown=thrown,
        costs=(
            *points.costs(genius, paid),
            *wonder_use.tally(entrant.held, genius, notation.times),
        ),
        down=state if injury.veiled(state) == "down" else None,
    )


def throw(pool: Pool | Notation, dice: Dice) -> Throw | Sum:
    return pools.roll(pool, dice) if isinstance(pool, Pool) else _add_up(pool, dice)


def dice_of(roller: Entrant, opponent: Entrant | None, rules: GeniusRules) -> list[Pool | Notation]:
    """Each side's pool, or for plain dice their notation. It refuses whatever a roll would."""
    return [dice for _, dice in _priced(roller, opponent, rules)]


def _priced(
    roller: Entrant, opponent: Entrant | None, rules: GeniusRules
) -> list[tuple[Genius | None, Pool | Notation]]:
    """Each side's character once they have paid, and their dice."""
    if opponent:
        _check_contest(roller, opponent)
    entrants = filter(None, (roller, opponent))
    return [(one.genius and _paid(one, one.genius, rules), pool_of(one, rules)) for one in entrants]


def _check_contest(roller: Entrant, opponent: Entrant) -> None:
    if roller.notation.times > 1 or opponent.notation.times > 1:
        raise RuleError("A contest is rolled once. Leave out the repeat, or the second pool.")
    if roller.notation.is_sum != opponent.notation.is_sum:
        raise RuleError("A pool of d10s cannot contest a sum of plain dice. Use one kind for both.")
    if roller.genius and opponent.genius and roller.genius.id == opponent.genius.id:
        raise RuleError(f"{roller.genius.name} cannot be on both sides of a contest.")


def pool_of(entrant: Entrant, rules: GeniusRules) -> Pool | Notation:
    """Return the entrant's pool, or for plain dice their notation."""
    notation, genius = entrant.notation, entrant.genius
    if notation.is_sum:
        return _with_initiative(entrant, rules)
    notation, weapon = entrant.reading
    if genius and weapon:
        equipped.require_own_kept(genius, weapon.id)
        pool = weapon_pools.pool(genius, weapon, rules, notation)
        limits.DICE.check(pool.size)
        return pool
    return sheet_pools.build(notation, genius, rules=rules)


def _with_initiative(entrant: Entrant, rules: GeniusRules) -> Notation:
    notation, genius = entrant.notation, entrant.genius
    others = [term for term in notation.terms if not isinstance(term, Initiative)]
    if others == notation.terms:
        return notation
    if genius is None:
        raise RuleError(f"Initiative comes from a sheet. {entrant.why_no_sheet}")
    modifier = encumbrance.laden(genius, rules).initiative
    return replace(notation, terms=[PlainDice(1, 1, 10), Number(modifier), *others])


def _paid(entrant: Entrant, genius: Genius, rules: GeniusRules) -> Genius:
    """Each of several rolls has its own price."""
    typed, held = entrant.notation, entrant.held
    wonder_use.require_uses(held, typed.times)
    for _ in range(typed.times):
        genius = wonder_use.pay(held, genius, rules, mania=typed.mania, willpower=typed.willpower)
    return genius


def _add_up(notation: Notation, dice: Dice) -> Sum:
    plain = [term for term in notation.terms if isinstance(term, PlainDice)]
    handfuls = tuple(
        Handful(sign=t.sign, sides=t.sides, faces=tuple(dice(t.sides) for _ in range(t.count)))
        for t in plain
    )
    bonus = sum(term.value for term in notation.terms if isinstance(term, Number))
    return Sum(handfuls=handfuls, bonus=bonus)
