"""What it means to use a wonder, whether in a roll, an attack, an analysis or by itself."""

from dataclasses import dataclass
from typing import Literal, Self

from rules import names
from rules.errors import RuleError
from rules.genius.acting import timers
from rules.genius.dice.pools import Pool
from rules.genius.sheet import equipped, inventory, possessions
from rules.genius.sheet.actor import Actor
from rules.genius.sheet.equipped import Wielded
from rules.genius.sheet.genius import Genius, Held
from rules.genius.sheet.wonder import Embodiment, Hands, Wonder, WonderUsage
from rules.genius.traits import Kind
from rules.genius.variables import table
from rules.model import Change, changed

CORE_MODIFIER = "Core Modifier"
DAMAGED = "damaged"
_OWN_HANDS = {Kind.GENIUS: Hands.SELF, Kind.MORTAL: Hands.MORTAL, Kind.BEHOLDEN: Hands.BEHOLDEN}


class NotReadyError(RuleError):
    """The wonder would work after one more step, for which the refusal has a button."""

    def __init__(self, message: str, use: "WonderUse", step: Literal["charge", "reload"]) -> None:
        super().__init__(message)
        self.user, self.wonder, self.step = use.user.id, use.wonder.id, step


@dataclass(frozen=True)
class WonderUse:
    held: Held
    user: Genius
    """The character who uses it, or for whom the other `hands` do."""
    hands: Hands = Hands.SELF

    @classmethod
    def of(cls, held: Held, user: Genius, hands: Hands | None = None) -> Self:
        """In the hands that it was lent to, unless others are given."""
        loan = held.wonder.loan
        return cls(held, user, hands or (loan.hands if loan else Hands.SELF))

    @classmethod
    def as_weapon(cls, wielded: Wielded | None, actor: Actor) -> Self | None:
        user = actor.trait_sheet
        return cls(wielded.held, user) if wielded and wielded.held and user else None

    @property
    def wonder(self) -> Wonder:
        return self.held.wonder

    @property
    def in_person(self) -> bool:
        return possessions.in_person(self.user, self.hands)

    def price(self, earlier: int = 0) -> int:
        """Return the Mania that it takes, after that many earlier uses in the same command."""
        return (self.wonder.switched_on() if earlier else self.wonder).price_to_use

    @property
    def risks_havoc(self) -> bool:
        return hands_of(self.user, self.hands) is Hands.MORTAL and not self.wonder.installed

    def require_usable(self, actor: Actor, times: int) -> None:
        self.require_in_reach(actor)
        self._require_uses(times)
        self.require_idle()
        held, name = self.held, self.wonder.name
        must_charge = timers.started(held, table.CHARGE_UP, self.user)
        if must_charge and timers.is_uncharged(held):
            time = timers.length(held, table.CHARGE_UP)
            raise NotReadyError(
                f"{name} must be charged first, which takes {time}.", self, "charge"
            )
        if times > 1 and (must_charge or timers.started(held, table.SLOW_RELOAD, self.user)):
            raise RuleError(f"{name} needs time between uses. Leave out the repeat.")

    def require_idle(self) -> None:
        if doing := timers.busy(self.held, self.user):
            raise RuleError(f"{self.wonder.name} is {doing}.")

    def require_in_reach(self, actor: Actor) -> None:
        possessions.require_calm(self.held)
        self._require_at_hand()
        require_working(self.wonder)
        if self.in_person:
            for wielded in equipped.weapons(self.user):
                if wielded.id == self.wonder.id:
                    equipped.require_kept(actor.name, wielded, actor.conditions)
        elif self.wonder.installed:
            raise RuleError(f"{self.wonder.name} is part of {actor.name}. Nobody else can use it.")

    def added_to(self, pool: Pool) -> Pool:
        """The pool with the wonder's Core Modifier, and this user's penalty."""
        dice, why = penalty(self.held, self.user, self.hands)
        pool = pool.plus(CORE_MODIFIER, self.wonder.core_modifier or 0)
        return pool.plus(DAMAGED, self.wonder.damage_penalty).plus(why, dice)

    def changes(self, times: int) -> tuple[Change, ...]:
        """Return what the card says of the use's effect on the wonder."""
        held, wonder = self.held, self.wonder
        left = uses_left(held) if may_count(held, self.user) else None
        after = held.but(wonder=self._used(wonder, 0, times))
        must_charge = timers.started(held, table.CHARGE_UP, self.user)
        state = timers.busy(after, self.user) or ("uncharged" if must_charge else "ready")
        return (
            *(changed("Uses", left, left - times) if left else ()),
            *(changed("Wonder", "off", "on for the scene") if wonder.is_off else ()),
            *changed("Wonder", "ready", state),
        )

    def counted_on(self, owner: Genius, mania: int, times: int) -> Genius:
        """Its owner's sheet with the use noted. `mania` went into it besides its price."""
        if self.wonder.variables is None:
            return owner
        # The act itself may have changed the wonder.
        before = inventory.still(owner, Wonder, self.wonder.id)
        after = self._used(before, mania, times)
        return owner if after == before else inventory.replace(owner, before, after)

    def _used(self, wonder: Wonder, mania: int, times: int) -> Wonder:
        usage = WonderUsage(
            spent=0 if most_uses(self.held) is None else wonder.usage.spent + times,
            mania=mania + self.price(times - 1),
            reloading=timers.started(self.held, table.SLOW_RELOAD, self.user),
        )
        return wonder.but(usage=usage, is_on=wonder.is_on or wonder.needs_switching_on)

    def _require_uses(self, times: int) -> None:
        if (left := uses_left(self.held)) is None or left >= times:
            return
        lack = f"{self.wonder.name} has {'too few' if left else 'no'} uses left."
        if self.wonder.amount_of(table.NO_RELOAD):
            raise RuleError(f"{lack} It cannot be reloaded.")
        if self.user.derived.turns:
            raise RuleError(f"{lack} Reload it after the battle.")
        raise NotReadyError(f"{lack} Reload it first.", self, "reload")

    def _require_at_hand(self) -> None:
        loan = self.wonder.loan
        is_with_helpers = loan and not possessions.in_person(self.user, loan.hands)
        if not (loan and is_with_helpers and loan.borrower in {None, self.user.id}):
            possessions.require_in_hand(self.user, self.wonder)
        elif self.in_person:
            raise RuleError(f"{self.wonder.name} is on loan to {user(self.user, loan.hands)}.")


def hands_of(genius: Genius, hands: Hands) -> Hands:
    """Return whose hands work the wonder. A character's own are those of their kind."""
    return _OWN_HANDS.get(genius.sheet.kind, Hands.CREATURE) if hands is Hands.SELF else hands


def penalty(held: Held, genius: Genius, hands: Hands) -> tuple[int, str]:
    """Return the dice that this user loses, and why. Beholden fare as their master would."""
    if hands is Hands.SELF and genius.sheet.kind is Kind.BEHOLDEN:
        # A sheet names no master, so they are taken to serve whoever gave them the wonder.
        if held.owner.id == genius.id:
            return 0, "the maker's own beholden"
        if not _is_universalist(genius, held.wonder):
            genius = held.owner
        hands = Hands.BEHOLDEN
    wonder, sheet, hands = held.wonder, genius.sheet, hands_of(genius, hands)
    covered = _is_universalist(genius, wonder)
    if hands in {Hands.MORTAL, Hands.CREATURE}:
        lifted = covered and possessions.in_person(genius, hands)
        return (0, "Universalist") if lifted else (-wonder.rank, f"a {hands}'s hands")
    if genius.id == (wonder.made_by if wonder.maker else held.owner.id):
        return 0, "the maker's own beholden" if hands is Hands.BEHOLDEN else "its maker"
    if covered:
        return 0, "Universalist"
    matched = all(
        sheet.axioms.get(axiom, 0) >= level for axiom, level in wonder.prerequisites.items()
    )
    if matched and sheet.inspiration >= held.makers_inspiration:
        return 0, "a match for its maker"
    return -wonder.rank, "another's wonder"


def _is_universalist(genius: Genius, wonder: Wonder) -> bool:
    return bool({"all", wonder.axiom} & set(genius.sheet.universalist))


def require_working(wonder: Wonder) -> None:
    if wonder.orphan:
        raise RuleError(f"{wonder.name} is an orphan, and obeys nobody.")
    if wonder.is_broken:
        raise RuleError(f"{wonder.name} is broken, and does nothing until it is repaired.")
    if wonder.botched:
        raise RuleError(f"{wonder.name} is badly installed and does not work. See /wonder extract.")
    if wonder.form is not Embodiment.ORDINARY and not wonder.installed:
        raise RuleError(f"{wonder.name} is not in the body yet. See /wonder install.")


def user(genius: Genius, hands: Hands) -> str:
    """Return who works the wonder, in words."""
    if possessions.in_person(genius, hands):
        return genius.public_name
    return f"{genius.public_name}'s beholden" if hands is Hands.BEHOLDEN else f"a {hands}"


def most_uses(held: Held) -> int | None:
    """Return None for a wonder without Limited Uses. Several alike share one count."""
    if not (grade := held.wonder.amount_of(table.LIMITED_USES)):
        return None
    each = 1 if grade == table.ONE_USE else max(1, held.makers_inspiration)
    return each * held.wonder.count


def uses_left(held: Held) -> int | None:
    most = most_uses(held)
    return None if most is None else max(0, most - held.wonder.usage.spent)


def may_count(held: Held, user: Genius) -> bool:
    """Whether the user may see the count of uses, which gives away its maker's Inspiration."""
    return user.hidden or not held.owner.hidden


def needs_reloading_after(held: Held) -> bool:
    """Whether the next use is the last until it is reloaded."""
    return uses_left(held) == 1 and not held.wonder.amount_of(table.NO_RELOAD)


def waits(wonder: Wonder) -> str:
    """Return its Charge-up and Slow Reload, in words."""
    slow = (table.CHARGE_UP, table.SLOW_RELOAD)
    return names.listing((one.label for one in wonder.variables or () if one.known in slow), "and")
