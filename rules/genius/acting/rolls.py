"""A typed roll, alone or contested, with its Willpower and Mania paid."""

from dataclasses import dataclass, replace
from functools import cached_property

from rules import contests, limits, secrecy
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.acting import attempt, sheet_pools, weapon_pools
from rules.genius.acting.attempt import Attempt, Takes
from rules.genius.acting.lookup import Device, Tool, looked_up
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
from rules.secrecy import Audience


@dataclass(frozen=True)
class Entrant:
    """Someone about to roll."""

    notation: Notation
    genius: Genius | None
    why_no_sheet: str = ""
    foe: str | None = None
    """As for a `Rival`."""
    unseen: bool = False
    """They are the GM's, in a contest that the table sees."""
    asked: str = ""
    """Their pool, if a player has named it for them."""

    @cached_property
    def reading(self) -> tuple[Notation, Tool | None]:
        """The pool with its words looked up, and the weapon or wonder that it names."""
        return looked_up(self.notation, self.genius, self.why_no_sheet)

    def actor(self, rules: GeniusRules) -> SheetActor | None:
        return SheetActor.of(self.genius, rules) if self.genius else None

    @property
    def name(self) -> str:
        if self.genius is None:
            return self.foe or ""
        return contests.known_name(self.genius) if self.unseen else self.genius.public_name

    @property
    def hidden(self) -> bool:
        return self.genius.hidden if self.genius else self.foe is not None

    @property
    def tool(self) -> Tool | None:
        return None if self.notation.is_sum else self.reading[1]

    @property
    def wonder(self) -> WonderUse | None:
        held = self.tool.held if self.tool else None
        return WonderUse(held, self.genius) if held and self.genius else None

    @property
    def conceals(self) -> bool:
        use = self.wonder
        return use is not None and use.wonder.concealed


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
    paying, sides = [], []
    for entrant, (begun, pool) in zip(entrants, priced, strict=True):
        if begun and begun.wonder and begun.wonder.risks_havoc:
            raise RuleError("A mortal's use of a wonder calls for Havoc. Roll it with /wonder use.")
        if begun and (begun.costs or begun.wonder or not (traceless or entrant.unseen)):
            paying.append(begun)
        sides.append(_contestant(entrant, begun, throw(pool, dice)))
    first, (_, pool) = sides[0], priced[0]
    repeats = tuple(
        first.but(thrown=throw(pool, dice), costs=()) for _ in range(1, roller.notation.times)
    )
    return list(attempt.sheets_after(paying).values()), Rolled(
        roller=first,
        opponent=sides[1] if opponent else None,
        repeats=repeats,
        note=" / ".join(filter(None, (entrant.notation.comment for entrant in entrants))),
        audience=_audience(roller, opponent),
    )


def _audience(roller: Entrant, opponent: Entrant | None) -> Audience:
    seen = [one for one in (roller, opponent) if one and not one.unseen]
    audience = secrecy.about(*(one.genius for one in seen))
    if any(one.hidden for one in seen):
        return audience.only()
    if roller.genius and roller.conceals:
        return audience.with_reader(roller.genius.owner)
    return audience


def _contestant(entrant: Entrant, begun: Attempt | None, thrown: Throw | Sum) -> Contestant:
    notation, tool = entrant.notation, entrant.tool
    return Contestant(
        name=entrant.name,
        hidden=entrant.hidden,
        thrown=thrown,
        costs=begun.costs if begun else (),
        unpaid=not begun and bool(notation.mania + notation.willpower),
        down=begun.actor.state if begun and begun.actor.is_down else None,
        unseen=entrant.unseen,
        asked=entrant.asked,
        wonder=tool.name if isinstance(tool, Device) else "",
        concealed=entrant.conceals,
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
    return [_price(one, rules) for one in (roller, opponent) if one]


def _price(entrant: Entrant, rules: GeniusRules) -> tuple[Attempt | None, Pool | Notation]:
    actor = entrant.actor(rules)
    try:
        return _begin(entrant, actor) if actor else None, pool_of(entrant, actor)
    except RuleError:
        if entrant.unseen:
            raise contests.cannot_roll(entrant.name) from None
        raise


def _check_contest(roller: Entrant, opponent: Entrant) -> None:
    if roller.notation.times > 1 or opponent.notation.times > 1:
        raise RuleError("A contest is rolled once. Leave out the repeat, or the second pool.")
    if roller.notation.is_sum != opponent.notation.is_sum:
        raise RuleError("A pool of d10s cannot contest a sum of plain dice. Use one kind for both.")
    contests.require_two(roller.genius, opponent.genius)


def pool_of(entrant: Entrant, actor: SheetActor | None) -> Pool | Notation:
    """Return the entrant's pool, or for plain dice their notation."""
    if entrant.notation.is_sum:
        return _with_initiative(entrant, actor)
    notation, tool = entrant.reading
    if actor and isinstance(tool, Wielded):
        equipped.require_kept(actor.name, tool, actor.conditions)
        pool = weapon_pools.pool(actor, tool, notation)
    elif actor and tool and (use := entrant.wonder):
        pool = weapon_pools.with_device(actor, use, notation)
    else:
        return sheet_pools.build(notation, actor)
    limits.DICE.check(pool.size)
    return pool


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
    typed, wonder = entrant.notation, entrant.wonder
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
