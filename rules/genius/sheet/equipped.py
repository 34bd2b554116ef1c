"""The weapons that a character has in hand, and the armor that they have on."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules import names
from rules.errors import RuleError
from rules.genius.arms.armor import Armor, together
from rules.genius.arms.weapons import FISTS, Weapon
from rules.genius.conditions import condition
from rules.genius.conditions.condition import Conditions, KnownCondition
from rules.genius.sheet import possessions
from rules.genius.sheet.genius import Genius, Held
from rules.genius.sheet.items import Equipment
from rules.genius.sheet.wonder import Embodiment, Wonder
from rules.genius.traits import Skill


@dataclass(frozen=True)
class Wielded:
    """A weapon as someone holds it."""

    name: str
    weapon: Weapon
    size: int = 0
    id: int = 0
    """That of its gear or wonder. It is 0 for what is on no sheet."""
    held: Held | None = None
    """Where it is a wonder."""

    @classmethod
    def of(cls, weapon: Weapon) -> "Wielded":
        """A weapon that is on no sheet."""
        return cls(weapon.name or f"{weapon.damage} weapon", weapon, weapon.size or 0)

    @property
    def strength(self) -> int:
        """The least that uses it without a penalty."""
        if self.weapon.strength is not None:
            return self.weapon.strength
        return self.size if self.weapon.skill is Skill.WEAPONRY else 0

    @property
    def concealed(self) -> bool:
        return bool(self.held and self.held.wonder.concealed)

    @property
    def is_natural(self) -> bool:
        """Whether it is part of the body, as fists and a bite are, and brass knuckles are not."""
        return self.weapon.skill is Skill.BRAWL and not (self.size or self.weapon.name or self.held)

    @property
    def can_be_taken(self) -> bool:
        """A part of the body cannot, nor a wonder that is in it."""
        return not self.is_natural and not (self.held and self.held.wonder.installed)


UNARMED = Wielded("Unarmed", FISTS)
_LEFT_BEHIND = "was left behind. Pick it up with /gear wear"


def weapons(genius: Genius) -> list[Wielded]:
    """Those in hand, gear first. Their fists are not among them."""
    return [
        Wielded(name, weapon, item.size, item.id, held)
        for name, item, held in _at_hand(genius)
        if (weapon := item.as_weapon)
    ]


def find_weapon(genius: Genius, typed: str) -> Wielded:
    """One in hand, or `unarmed`. One that is out of reach is refused with the reason."""
    in_hand = [*weapons(genius), UNARMED]
    known = dict.fromkeys([*(one.name for one in in_hand), *possessions.portable(genius)])
    armed = names.matches(typed, in_hand, lambda one: one.name)
    if not armed and names.key(typed) in {"fist", "fists", "none", "punch", "kick", "brawl"}:
        return UNARMED
    guns = [one for one in in_hand if one.weapon.skill is Skill.FIREARMS]
    fitting = names.matches(typed, known)
    if not fitting and len(guns) == 1 and names.key(typed) in {"gun", "my gun", "pistol"}:
        return guns[0]
    if fitting and not any(one.name in fitting for one in armed):
        raise RuleError(_why_not(genius, fitting[0]))
    return names.find(typed, in_hand, f"weapon of {genius.name}'s", lambda one: one.name)


def is_lost(wielded: Wielded, conditions: Conditions) -> bool:
    """Whether someone under those conditions has been disarmed of it."""
    disarmed = condition.among(conditions, KnownCondition.DISARMED)
    if not disarmed or not wielded.can_be_taken:
        return False
    return not disarmed.lost or wielded.id in disarmed.lost


def require_kept(name: str, wielded: Wielded, conditions: Conditions) -> None:
    if is_lost(wielded, conditions):
        raise RuleError(f"{name} is disarmed. To pick the weapon up, use /condition remove.")


def armor(genius: Genius, *, all_on: bool = False) -> Armor:
    """What they wear or have in their body, with the sheet's own.

    A wonder that needs switching on and is off has only its penalties, unless `all_on` is given.
    """
    worn = [
        Armor(defense=piece.defense, speed=piece.speed)
        if held and held.wonder.is_off and not all_on
        else piece
        for _, item, held in _at_hand(genius)
        if (piece := item.as_armor) and (item.worn or (isinstance(item, Wonder) and item.installed))
    ]
    return together([genius.sheet.armor, *worn]) if worn else genius.sheet.armor


def _at_hand(genius: Genius) -> Iterator[tuple[str, Equipment, Held | None]]:
    """Every weapon and piece of armor that is with them and works, by the name to type."""
    lent = {held.wonder.id: held for held in genius.derived.borrowed}
    things = (*genius.sheet.gear, *genius.sheet.wonders, *(held.wonder for held in lent.values()))
    if not any(thing.weapon or thing.armor for thing in things):
        return
    for name, item in possessions.portable(genius).items():
        if not isinstance(item, Equipment) or not (item.weapon or item.armor):
            continue
        if not isinstance(item, Wonder):
            if item.carried:
                yield name, item, None
        elif not _trouble(genius, held := lent.get(item.id) or Held(owner=genius, wonder=item)):
            yield name, item.as_borrowed(), held


def _trouble(genius: Genius, held: Held) -> str:
    """Why they cannot fight with a wonder, if they cannot."""
    wonder, loan = held.wonder, held.wonder.loan
    if loan and (loan.borrower != genius.id or not possessions.in_person(genius, loan.hands)):
        return "is out on loan"
    if wonder.orphan:
        return "is an orphan, and obeys nobody"
    if wonder.is_broken:
        return "is broken, and does nothing until it is repaired"
    if wonder.botched:
        return "is badly installed and does not work"
    if held.is_amok:
        return "runs amok until the scene ends or Mania shuts it down"
    if wonder.form is not Embodiment.ORDINARY:
        return "" if wonder.installed else "is not in the body yet. See /wonder install"
    return "" if wonder.as_borrowed().carried else _LEFT_BEHIND


def _why_not(genius: Genius, name: str) -> str:
    item = possessions.portable(genius)[name]
    if not isinstance(item, Equipment) or not item.weapon:
        return f"{name} is not a weapon. Give it figures with /gear set or /wonder set."
    for held in possessions.wonders(genius).values():
        if held.wonder == item:
            return f"{name} {_trouble(genius, held)}."
    return f"{name} {_LEFT_BEHIND}."
