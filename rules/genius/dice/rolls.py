"""A typed roll, alone or contested, with its Willpower and Mania paid."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, Self

from rules import limits, secrecy
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.arms import equipped, weapon_pools
from rules.genius.arms.equipped import Wielded
from rules.genius.belongings import encumbrance
from rules.genius.belongings.wonder import Hands
from rules.genius.character.genius import Genius, Held
from rules.genius.dice import pools, sheet_pools
from rules.genius.dice.lookup import looked_up
from rules.genius.dice.pools import Pool, Throw
from rules.genius.dice.terms import Initiative, Notation, Number, PlainDice
from rules.genius.health import injury
from rules.genius.health.injury import State
from rules.genius.house_rules import GeniusRules
from rules.genius.points import points
from rules.genius.variables import use
from rules.genius.wonders import havoc
from rules.model import Change, Frozen, Result, Topic
from rules.personal import Relay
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
        if isinstance(thrown, Sum):
            return thrown.tally
        return f"{thrown.outcome} ({thrown.successes})" if thrown.successes else thrown.outcome

    def relay(self) -> Relay:
        """Only a secret roll and the one that ends teamwork have no request."""
        return Relay() if self.request else Relay(takes=TEAMWORK, gives=self.roller)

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

    def relay(self) -> Relay:
        return Relay(takes=self.roller)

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
    for entrant, (paid, pool) in zip(entrants, _priced(roller, opponent, rules), strict=True):
        genius = entrant.genius
        if genius and entrant.held and havoc.follows_use(entrant.held, genius, Hands.SELF):
            raise RuleError("A mortal's use of a wonder calls for Havoc. Roll it with /wonder use.")
        if genius and paid and (points.costs(genius, paid) if traceless else paid is not genius):
            payers.append(paid)
        sides.append(_contestant(entrant, paid, _throw(pool, dice)))
    for entrant in entrants:
        payers = use.counted(entrant.held, payers, entrant.notation.mania, entrant.notation.times)
    first = sides[0]
    repeats: tuple[Contestant, ...] = ()
    if roller.notation.times > 1:
        pool = _dice(roller, rules)
        repeats = tuple(
            first.but(thrown=_throw(pool, dice), costs=()) for _ in range(1, roller.notation.times)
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
        costs=(*points.costs(genius, paid), *use.tally(entrant.held, genius, notation.times)),
        down=state if injury.veiled(state) == "down" else None,
    )


def _throw(pool: Pool | Notation, dice: Dice) -> Throw | Sum:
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
    return [(one.genius and _paid(one, one.genius, rules), _dice(one, rules)) for one in entrants]


def _check_contest(roller: Entrant, opponent: Entrant) -> None:
    if roller.notation.times > 1 or opponent.notation.times > 1:
        raise RuleError("A contest is rolled once. Leave out the repeat, or the second pool.")
    if roller.notation.is_sum != opponent.notation.is_sum:
        raise RuleError("A pool of d10s cannot contest a sum of plain dice. Use one kind for both.")
    if roller.genius and opponent.genius and roller.genius.id == opponent.genius.id:
        raise RuleError(f"{roller.genius.name} cannot be on both sides of a contest.")


def _dice(entrant: Entrant, rules: GeniusRules) -> Pool | Notation:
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
    use.require_uses(held, typed.times)
    for _ in range(typed.times):
        genius = use.pay(held, genius, rules, mania=typed.mania, willpower=typed.willpower)
    return genius


def _add_up(notation: Notation, dice: Dice) -> Sum:
    plain = [term for term in notation.terms if isinstance(term, PlainDice)]
    handfuls = tuple(
        Handful(sign=t.sign, sides=t.sides, faces=tuple(dice(t.sides) for _ in range(t.count)))
        for t in plain
    )
    bonus = sum(term.value for term in notation.terms if isinstance(term, Number))
    return Sum(handfuls=handfuls, bonus=bonus)
