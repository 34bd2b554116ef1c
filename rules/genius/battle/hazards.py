"""Falls, fire, electricity, poison, deprivation and explosions. What goes on is a condition."""

import re
from dataclasses import dataclass
from enum import StrEnum

from rules import names
from rules.clock import Clock
from rules.consequences import Record
from rules.dice import Dice
from rules.errors import RuleError, UnclearNameError
from rules.genius import limits
from rules.genius.acting.affecting import Affected, Befell
from rules.genius.arms.weapons import Weapon
from rules.genius.battle import blasts, conditions
from rules.genius.battle.targets import Target
from rules.genius.conditions.condition import HELPLESS, Condition, Exposure
from rules.genius.effects.effects import read_effects
from rules.genius.explosion import Blast
from rules.genius.sheet import injury
from rules.genius.track import Wound
from rules.genius.traits import Attribute, Skill

YARDS_A_WOUND = 3
MOST_FOR_LANDING = 3
TERMINAL_YARDS = 30
TERMINAL_DAMAGE = 10


class Danger(StrEnum):
    FALL = "fall"
    FIRE = "fire"
    ELECTRICITY = "electricity"
    POISON = "poison"
    THIRST = "thirst"
    HUNGER = "hunger"
    EXPLOSION = "explosion"


EXAMPLE_FIGURES = {
    Danger.FALL: 12,
    Danger.FIRE: 3,
    Danger.ELECTRICITY: 6,
    Danger.POISON: 5,
    Danger.EXPLOSION: 4,
}
"""For those that take a figure."""
NAMED = {
    "torch": (Danger.FIRE, 2),
    "bonfire": (Danger.FIRE, 3),
    "inferno": (Danger.FIRE, 4),
    "socket": (Danger.ELECTRICITY, 4),
    "fence": (Danger.ELECTRICITY, 6),
    "junction box": (Danger.ELECTRICITY, 8),
    "main line": (Danger.ELECTRICITY, 10),
    "salmonella": (Danger.POISON, 2),
    "ammonia": (Danger.POISON, 3),
    "bleach": (Danger.POISON, 4),
    "cyanide": (Danger.POISON, 7),
}
_OTHER_WORDS = {
    "falling": Danger.FALL,
    "burning": Danger.FIRE,
    "flames": Danger.FIRE,
    "electric": Danger.ELECTRICITY,
    "electrocution": Danger.ELECTRICITY,
    "lightning": Danger.ELECTRICITY,
    "venom": Danger.POISON,
    "shock": Danger.ELECTRICITY,
    "toxin": Danger.POISON,
    "dehydration": Danger.THIRST,
    "starvation": Danger.HUNGER,
    "blast": Danger.EXPLOSION,
}
_TYPED = re.compile(
    r"(?P<name>[^\d-]+?)(?::? ?(?:of )?(?P<figure>\d{1,9})"
    r"(?: ?(?P<unit>y(?:ards?|ds?)|f(?:eet|oot|t)|m(?:eters?|etres?)?))?)?"
)
_YARDS_IN = {"y": 1, "f": 1 / 3, "m": 1 / 0.9144}


@dataclass(frozen=True)
class Hazard:
    danger: Danger
    figure: int = 0
    """Yards for a fall, and otherwise its damage."""
    name: str = ""
    """Its line in the book's tables, if it has one."""

    def __str__(self) -> str:
        if self.name:
            return f"{self.name} ({self.danger} {self.figure})"
        if self.danger is Danger.FALL:
            return f"a fall of {names.count(self.figure, 'yard')}"
        return f"{self.danger} {self.figure}" if self.figure else self.danger.value

    @property
    def in_words(self) -> str:
        figure = self.figure
        match self.danger:
            case Danger.FALL if figure >= TERMINAL_YARDS:
                return f"{TERMINAL_DAMAGE} lethal"
            case Danger.FALL:
                return f"{figure // YARDS_A_WOUND} bashing, less armor and a good landing"
            case Danger.FIRE:
                return f"{figure} lethal a turn, until it is put out"
            case Danger.ELECTRICITY:
                return f"{figure} bashing a turn, until they let go"
            case Danger.POISON:
                return f"{figure} lethal, unless resisted"
            case Danger.EXPLOSION:
                return f"{figure} lethal and as many dice, less armor"
        return "1 bashing a day, after some days"


OFFERED = [
    *(f"{one} {EXAMPLE_FIGURES[one]}" if one in EXAMPLE_FIGURES else one.value for one in Danger),
    *NAMED,
]


def read(typed: str, amount: int | None = None) -> Hazard:
    """`amount` can stand for its figure."""
    found = _TYPED.fullmatch(names.key(typed))
    word, known = found["name"] if found else typed, [*map(str, Danger), *NAMED]
    fitting = _meant_by(word, known)
    if not found or len(fitting) != 1:
        hint, close = names.guesses(word, known)
        raise UnclearNameError(
            f"Igor knows no hazard '{typed}'.{hint} "
            f"The kinds are {names.listing(OFFERED[: len(Danger)], 'and')}. "
            "For anything else, give an amount and a kind instead.",
            word,
            close,
        )
    [name], figures = fitting, {int(one) for one in (found["figure"], amount) if one is not None}
    if name in NAMED:
        if figures - {NAMED[name][1]}:
            danger, usual = NAMED[name]
            raise RuleError(f"{name.capitalize()} is {danger} {usual}. Type {danger} for another.")
        return Hazard(*NAMED[name], name)
    if name == Danger.FALL and found["unit"]:
        figures = {
            max(1, round(one * _YARDS_IN[found["unit"][0]])) if one else 0 for one in figures
        }
    return _with_figure(Danger(name), figures, typed, is_distance=bool(found["unit"]))


def _meant_by(typed: str, known: list[str]) -> list[str]:
    """Return the names that fit. Among other words, one of the book's lines comes first."""
    padded = f" {typed} "
    lines = [name for name in NAMED if f" {name} " in padded]
    spellings = {**{one.value: one for one in Danger}, **_OTHER_WORDS}
    kinds = {one.value for word, one in spellings.items() if f" {word} " in padded}
    return lines or list(kinds) or names.matches(typed, known)


def _with_figure(danger: Danger, figures: set[int], typed: str, *, is_distance: bool) -> Hazard:
    if danger not in EXAMPLE_FIGURES:
        if figures:
            raise RuleError(f"{danger.title()} takes no figure. /next day counts its days.")
        return Hazard(danger)
    if len(figures) != 1 or 0 in figures or (is_distance and danger is not Danger.FALL):
        what = "yards" if danger is Danger.FALL else "damage"
        example = f"{danger} {EXAMPLE_FIGURES[danger]}"
        lines = [name for name, (kind, _) in NAMED.items() if kind is danger]
        message = f"{danger.title()} needs one figure, its {what}, as in {example}."
        raise UnclearNameError(message, typed, [] if figures else lines or [example])
    [figure] = figures
    if danger is not Danger.FALL:
        limits.HAZARD.check(figure)
    return Hazard(danger, figure)


def suffer(target: Target, hazard: Hazard, source: str, clock: Clock, dice: Dice) -> Record:
    """Roll what resists it, deal its damage, and start whatever goes on."""
    actor, note = target.actor, names.tidy(source)
    injury.require_hurtable(actor)
    source = names.tidy(f"{hazard.danger} {hazard.name} {source}")
    if hazard.danger is Danger.EXPLOSION:
        return blasts.catch(target, Blast.of(Weapon(hazard.figure, Wound.LETHAL), source), dice)
    affected = Affected(actor, source, dice)
    lasting = _begin(affected, hazard)
    if lasting and not affected.actor.is_gone:
        affected.put_under(conditions.with_start(lasting, target, clock))
        limits.CONDITIONS.check(len((affected.actor.character or affected.actor).conditions))
    result = Befell(
        cause=str(hazard), impacts=(affected.impact,), note=note, audience=target.audience
    )
    return Record(result, *target.updated(affected.actor))


def _begin(victim: Affected, hazard: Hazard) -> Condition | None:
    """Deal what it deals at once, and return the condition under which it goes on."""
    actor, figure = victim.actor, hazard.figure
    armor, exposure = actor.armor.general, Exposure(source=victim.source)
    match hazard.danger:
        case Danger.FALL if figure >= TERMINAL_YARDS:
            victim.hurt(TERMINAL_DAMAGE, Wound.LETHAL)
        case Danger.FALL:
            can_try = figure >= YARDS_A_WOUND and not (actor.is_down or actor.under(*HELPLESS))
            landing = victim.resist(Attribute.DEXTERITY, Skill.ATHLETICS) if can_try else 0
            spared = {"armor": armor, "the landing": min(landing, MOST_FOR_LANDING)}
            victim.hurt_less(figure // YARDS_A_WOUND, Wound.BASHING, spared)
        case Danger.POISON:
            is_resisted = victim.resist(Attribute.STAMINA, Attribute.RESOLVE) > figure
            victim.hurt_less(figure, Wound.LETHAL, {"resisting it": figure * is_resisted})
        case Danger.FIRE:
            victim.hurt_less(figure, Wound.LETHAL, {"armor": armor})
            exposure = exposure.but(grace=max(0, armor - 1), spared=armor)
            return _lasting(hazard, f"{figure} lethal a turn", exposure)
        case Danger.ELECTRICITY:
            victim.hurt(figure, Wound.BASHING)
            exposure = exposure.but(escape=Attribute.STRENGTH)
            return _lasting(hazard, f"{figure} bashing a turn", exposure)
        case _:
            if any(one.key == hazard.danger and one.exposure for one in actor.conditions):
                raise RuleError(f"{actor.name} suffers from {hazard.danger} already.")
            days = actor.attribute(Attribute.STAMINA)
            days += actor.attribute(Attribute.RESOLVE) if hazard.danger is Danger.HUNGER else 0
            return _lasting(hazard, "1 bashing a day", exposure.but(grace=days, spared=1, held=0))
    return None


def _lasting(hazard: Hazard, damage: str, exposure: Exposure) -> Condition:
    does = read_effects(f"damage {damage}")
    return Condition(name=hazard.danger.title(), does=does, exposure=exposure)
