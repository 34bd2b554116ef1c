"""A weapon's figures, how they are typed, and the book's tables of them."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from pydantic_core import CoreSchema

from rules import names
from rules.errors import RuleError
from rules.genius.arms import spelling
from rules.genius.track import Wound
from rules.genius.traits import Attribute, Skill

MOST_DICE = 50
MOST_PIERCING = 20
_MOST = {
    "dice": MOST_DICE,
    "piercing": MOST_PIERCING,
    "strength": 10,
    "blast": 1000,
    "throw": 10,
    "clip": 1000,
}
USAGE = "Type a weapon as the book's tables read, such as 2B or 3L firearms 9again piercing 1."

ATTRIBUTE_FOR = {
    Skill.BRAWL: Attribute.STRENGTH,
    Skill.WEAPONRY: Attribute.STRENGTH,
    Skill.ATHLETICS: Attribute.DEXTERITY,
    Skill.FIREARMS: Attribute.DEXTERITY,
}
_SKILL_FOR = {
    **{skill.value: skill for skill in ATTRIBUTE_FOR},
    "melee": Skill.WEAPONRY,
    "thrown": Skill.ATHLETICS,
    "firearm": Skill.FIREARMS,
    "ranged": Skill.FIREARMS,
}
_FLAGS = {
    "autofire": "autofire",
    "knockout": "knockout",
    "reach": "reach",
    "two_handed": "2H",
    "fire": "fire",
    "knockdown": "knockdown",
}
_TERMS = re.compile(
    rf"""(?<!\w)(?:
        (?P<again>[89])[\s-]*again
      | (?P<yards>\d+/\d+/\d+)(?:\s*yards)?
      | (?P<two_handed>2h|two[\s-]handed)
      | \+?(?P<dice>\d+)\s*\(?(?P<wound>bashing|lethal|aggravated|agg|[bla])
      | (?P<skill>{"|".join(_SKILL_FOR)})
      | (?:(?:armou?r[\s-])?piercing|ap)[\s:]*(?P<piercing>\d+)
      | (?:strength|str)[\s:]*(?P<strength>\d+)
      | blast(?:\s+area)?[\s:]*(?P<blast>\d+)(?:\s*yards?)?
      | throw[\s:]*(?P<throw>[+-]?\d+)
      | clip[\s:]*(?P<clip>\d+)(?P<chambered>\s*\+\s*1)?
      | (?P<fire>fire) | (?P<knockdown>knockdown)
      | (?P<autofire>autofire) | (?P<knockout>knockout) | (?P<reach>reach)
    )(?!\w)""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Weapon:
    dice: int
    wound: Wound
    skill: Skill = Skill.WEAPONRY
    again: Literal[8, 9, 10] = 10
    piercing: int = 0
    strength: int | None = None
    """What it takes to use it well. Without one, a melee weapon takes its Size."""
    yards: tuple[int, ...] = ()
    """Short, medium and long range. They are only shown: Igor measures no distances."""
    autofire: bool = False
    knockout: bool = False
    """Any hit with it may knock out, as one to the head does."""
    reach: bool = False
    """The spear's +1 Defense against the unarmed."""
    two_handed: bool = False
    blast: int = 0
    """Its radius in yards. With one, `dice` are damage to all who are caught, not dice to hit."""
    throw: int = 0
    """What a blast weapon adds to the roll to hit."""
    fire: bool = False
    knockdown: bool = False
    """Its blast leaves everyone prone."""
    clip: int = 0
    """The rounds that it holds, or 0 if they are not counted."""
    name: str = ""
    """Its name in the book's tables, if it is exactly as they have it."""

    def __str__(self) -> str:
        return f"{self.name} {self.figures}".strip()

    @property
    def damage(self) -> str:
        return f"{self.dice}{self.wound[0].upper()}"

    @property
    def figures(self) -> str:
        terms = [self.damage, self.skill.value]
        if self.again != 10:
            terms.append(f"{self.again}again")
        if self.piercing:
            terms.append(f"piercing {self.piercing}")
        if self.strength is not None:
            terms.append(f"strength {self.strength}")
        if self.yards:
            terms.append("/".join(map(str, self.yards)))
        if self.blast:
            terms.append(f"blast {self.blast}")
        if self.throw:
            terms.append(f"throw {self.throw:+}")
        # The book's name implies it, and most tables count no ammunition.
        if self.clip and not self.name:
            terms.append(f"clip {self.clip}")
        terms += [word for flag, word in _FLAGS.items() if getattr(self, flag)]
        return " ".join(terms)

    @property
    def dice_to_hit(self) -> int:
        return self.throw if self.blast else self.dice

    @property
    def is_thrown_explosive(self) -> bool:
        return bool(self.blast) and self.skill is Skill.ATHLETICS

    @property
    def size(self) -> int | None:
        return WEAPONS[self.name].size if self.name else None

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> CoreSchema:
        return spelling.stored_as_text(cls, read_weapon, str)


class WeaponEntry(NamedTuple):
    figures: str
    size: int


WEAPONS = {
    "Sap": WeaponEntry("1B knockout", 1),
    "Brass knuckles": WeaponEntry("1B brawl", 0),
    "Club": WeaponEntry("2B", 2),
    "Mace": WeaponEntry("3B", 2),
    "Knife": WeaponEntry("1L", 1),
    "Rapier": WeaponEntry("2L piercing 1", 2),
    "Sword": WeaponEntry("3L", 2),
    "Katana": WeaponEntry("3L", 2),
    "Greatsword": WeaponEntry("4L 2H", 3),
    "Small ax": WeaponEntry("2L", 1),
    "Large ax": WeaponEntry("3L 2H 9again", 3),
    "Great ax": WeaponEntry("5L 2H 9again", 4),
    "Stake": WeaponEntry("1L", 1),
    "Spear": WeaponEntry("3L 2H reach", 4),
    "Light revolver": WeaponEntry("2L firearms 20/40/80 strength 2 clip 6", 1),
    "Heavy revolver": WeaponEntry("3L firearms 35/70/140 strength 3 clip 6", 1),
    "Light pistol": WeaponEntry("2L firearms 20/40/80 strength 2 clip 17+1", 1),
    "Heavy pistol": WeaponEntry("3L firearms 30/60/120 strength 3 clip 7+1", 1),
    "Rifle": WeaponEntry("5L firearms 200/400/800 strength 2 2H clip 5+1", 3),
    "Small SMG": WeaponEntry("2L firearms 25/50/100 strength 2 autofire clip 30+1", 1),
    "Large SMG": WeaponEntry("3L firearms 50/100/200 strength 3 autofire 2H clip 30+1", 2),
    "Assault rifle": WeaponEntry("4L firearms 150/300/600 strength 3 autofire 2H clip 42+1", 3),
    "Shotgun": WeaponEntry("4L firearms 20/40/80 strength 3 2H 9again clip 5+1", 2),
    "Crossbow": WeaponEntry("3L firearms 40/80/160 strength 3 2H clip 1", 3),
    "Incendiary": WeaponEntry("2L blast 2 throw -1 fire", 1),
    "Concussion grenade": WeaponEntry("4B blast 3 throw +2 knockdown", 1),
    "Shrapnel grenade": WeaponEntry("4L blast 3 throw +2", 1),
    "Dynamite": WeaponEntry("4L blast 4 throw +1", 1),
}
_STAND_INS = ("Club", "Knife", "Sword", "Light pistol", "Rifle")
BODY_PARTS = re.compile(
    r"(?i)\b(?:antler|beak|bite|claw|fang|gore|hoof|hoove|horn|jaw|mandible|maw|pincer|pseudopod|"
    r"slam|sting|stinger|tail|talon|teeth|tendril|tentacle|trample|tusk)s?$"
)
_USED_WITH = {
    Skill.BRAWL: BODY_PARTS,
    Skill.FIREARMS: re.compile(
        r"(?:gun|pistol|revolver|rifle|musket|carbine|cannon|blaster|laser|\bray|beam)s?$"
    ),
    Skill.ATHLETICS: re.compile(r"(?:\bbow|sling|dart|javelin)s?$|^throwing "),
}
"""What the name of a weapon that the book lacks tells of its Skill."""
FISTS = Weapon(0, Wound.BASHING, Skill.BRAWL)


@lru_cache(maxsize=512)
def read_weapon(text: str) -> Weapon:
    """Figures, a name from the tables, or a name and then the figures in which it differs."""
    name, terms = spelling.split(text, _TERMS, USAGE)
    figures = _figures(terms)
    if name and "dice" in figures and _is_own_name(name):
        if skill := next((one for one, words in _USED_WITH.items() if words.search(name)), None):
            figures.setdefault("skill", Skill.ATHLETICS if figures.get("blast") else skill)
        name = ""
    if not name:
        if "dice" not in figures:
            raise RuleError(f"A weapon needs its damage. {USAGE}")
        if figures.keys() & {"autofire", "yards", "clip"}:
            figures.setdefault("skill", Skill.FIREARMS)
        if figures.get("blast"):
            figures.setdefault("skill", Skill.ATHLETICS)
        return _sensible(Weapon(**figures))
    name = spelling.in_table(name, WEAPONS, USAGE, _STAND_INS)
    listed = read_weapon(WEAPONS[name].figures)
    changed = _sensible(replace(listed, **figures))
    return replace(listed, name=name) if changed == listed else changed


def _is_own_name(name: str) -> bool:
    """Whether it is such as `bite` or `crowbar`, and no slip for a line of the book or a term."""
    if spelling.lines(name, WEAPONS) or names.misspelt(name, WEAPONS) or re.search(r"\d", name):
        return False
    return not any(names.misspelt(word, [*_SKILL_FOR, *_FLAGS]) for word in name.split())


def weapon_or_none(text: str) -> Weapon | None:
    return None if names.key(text) == "none" else read_weapon(text)


def _figures(terms: dict[str, str]) -> dict[str, Any]:
    figures: dict[str, Any] = {flag: True for flag in _FLAGS if flag in terms}
    for term, most in _MOST.items():
        if term in terms:
            figures[term] = spelling.rating(terms[term], f"A weapon's {term}", most)
    if "chambered" in terms:
        figures["clip"] = min(figures["clip"] + 1, _MOST["clip"])
    if figures.get("throw", 0) < -_MOST["throw"]:
        raise RuleError(f"A weapon's throw can be no lower than -{_MOST['throw']}.")
    if "wound" in terms:
        figures["wound"] = Wound.lettered(terms["wound"][0])
    if "skill" in terms:
        figures["skill"] = _SKILL_FOR[terms["skill"]]
    if "again" in terms:
        figures["again"] = int(terms["again"])
    if "yards" in terms:
        bands = terms["yards"].split("/")
        figures["yards"] = tuple(spelling.rating(band, "A range", 99_999) for band in bands)
    return figures


def _sensible(weapon: Weapon) -> Weapon:
    if weapon.autofire and weapon.skill is not Skill.FIREARMS:
        raise RuleError(f"Autofire needs Firearms, not {weapon.skill.title()}. Drop one of them.")
    if (weapon.throw or weapon.knockdown) and not weapon.blast:
        raise RuleError("Only a weapon with a blast, such as blast 3, has throw or knockdown.")
    return weapon
