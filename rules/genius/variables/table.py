"""The variables that Igor knows. All are Defaults; the manual credits their sources."""

from dataclasses import dataclass
from math import ceil

from rules.genius.traits import Axiom

ANY_STEPS = 10
HAVOC_DICE_A_STEP = 3
HEAVY_SPEED = -2
HEAVY_DEFENSE = -1
ONE_USE = 2
"""That grade of Limited Uses."""
BY_INSPIRATION = "10 - Inspiration turns"

Grade = tuple[str, ...]
"""Its name, and then other ways to type it."""


@dataclass(frozen=True)
class KnownVariable:
    name: str
    modifier: int
    """For each step, or each grade from the first."""
    most: int = 1
    grades: tuple[Grade, ...] = ()
    a_step: int = 1
    """How much of its amount makes one step."""
    effect: str = ""
    """What Igor does with it, besides adding its modifier."""
    metaptropi: int = 0
    """The dots that its builder needs."""

    def modifier_at(self, amount: int) -> int:
        return self.modifier * ceil(amount / self.a_step)

    @property
    def amounts(self) -> range:
        return range(1, (len(self.grades) or self.most) + 1)


_LONG_WAITS = (
    ("30 seconds", "30 secs"),
    ("5 minutes", "5 mins"),
    ("20 minutes", "20 mins"),
    ("1 hour", "1 hr", "an hour", "one hour"),
    ("6 hours", "6 hrs"),
    ("1 day", "a day", "one day"),
)

FRAGILE = KnownVariable("Fragile", +1, effect="Durability 0")
MANIA_COST = KnownVariable("Mania Cost", +1, most=20, effect="Mania switches it on for a scene")
LIMITED_USES = KnownVariable(
    "Limited Uses",
    +1,
    grades=(("Inspiration", "as many as Inspiration"), ("one", "1", "one use", "1 use", "single")),
    effect="as many as Inspiration, or one, loaded with Mania",
)
NO_RELOAD = KnownVariable("No Reload", +1, effect="its Limited Uses never come back")
RESILIENT = KnownVariable(
    "Resilient", -1, ANY_STEPS, effect=f"+{HAVOC_DICE_A_STEP} Havoc dice a step"
)
CONCEALED = KnownVariable("Concealed", -1, effect="built and used in private", metaptropi=2)
NORMAL_LOOKING = KnownVariable(
    "Normal-Looking", 0, effect="built and used in private", metaptropi=1
)
CHARGE_UP = KnownVariable(
    "Charge-up",
    +1,
    grades=(("3 turns",), *_LONG_WAITS),
    effect="it must be charged before each use",
)
SLOW_RELOAD = KnownVariable(
    "Slow Reload",
    +1,
    grades=(("1 turn", "a turn", "one turn"), (BY_INSPIRATION,), *_LONG_WAITS),
    effect="it cannot be used again for that long",
)
GRAFTED = KnownVariable(
    "Grafted",
    +1,
    grades=(
        ("can be hidden", "hidden", "hideable", "concealable", "1"),
        ("cannot be hidden", "can't be hidden", "obvious", "visible", "2"),
    ),
    effect="needs surgery",
)
INTERNALIZED = KnownVariable("Internalized", 0, effect="needs surgery")
INTEGRAL = KnownVariable("Integral", +1)
PILL_FORM = KnownVariable("Pill Form", 0, effect="needs no surgery")

MELEE = KnownVariable("Melee", +1, effect="its weapon takes Weaponry")
AUTOFIRE = KnownVariable("Autofire", -1, effect="its weapon fires bursts")
PIERCING = KnownVariable(
    "Piercing", -1, most=20, a_step=3, effect="its weapon ignores 3 armor a step"
)
BULLETPROOF = KnownVariable("Bulletproof", -1, effect="its armor is bulletproof")
HEAVY = KnownVariable(
    "Heavy", +1, effect=f"its armor has Speed {HEAVY_SPEED}, Defense {HEAVY_DEFENSE}"
)

_RAY = KnownVariable("Ray", +3)
_RANGE = KnownVariable("Range", -1, ANY_STEPS)
_SELF_ONLY = KnownVariable("Self Only", +1)

GENERAL = (
    FRAGILE,
    MANIA_COST,
    LIMITED_USES,
    RESILIENT,
    CHARGE_UP,
    SLOW_RELOAD,
    CONCEALED,
    NORMAL_LOOKING,
    GRAFTED,
    INTERNALIZED,
    KnownVariable("Peculiar Requirement", +1),
    NO_RELOAD,
    INTEGRAL,
    KnownVariable("Basilisk", +2),
    KnownVariable("Collapsible", 0),
    PILL_FORM,
)
BY_AXIOM: dict[Axiom, tuple[KnownVariable, ...]] = {
    Axiom.APOKALYPSI: (
        KnownVariable("Active Scanner", -1),
        KnownVariable("One Medium", +1),
        KnownVariable("Land Line", +2),
        KnownVariable("Narrow Focus", +1, most=2),
    ),
    Axiom.AUTOMATA: (),
    Axiom.EPIKRATO: (
        _RAY,
        KnownVariable("No Range", +2),
        KnownVariable("One Purpose", +1, most=2),
        KnownVariable("Invisible", -1),
        KnownVariable("Long Range", -1, ANY_STEPS),
        KnownVariable("Many Minds", -1, ANY_STEPS),
    ),
    Axiom.EXELIXI: (
        _RAY,
        _SELF_ONLY,
        KnownVariable("Focused", +1),
        KnownVariable("Greater Effect Only", +1, most=2),
        KnownVariable("Monitored", +1, most=2),
        KnownVariable("Autonomous Regenerator", -2),
        _RANGE,
    ),
    Axiom.KATASTROFI: (
        MELEE,
        AUTOFIRE,
        PIERCING,
        _RANGE,
        KnownVariable("Balance", -1, ANY_STEPS),
        KnownVariable("Bleeding", -1),
        KnownVariable("Continuing Damage", -1),
        KnownVariable("Defensive", -1),
        KnownVariable("Disintegration", -1),
        KnownVariable("Extradimensional", -1),
        KnownVariable("Knockdown", -1),
        KnownVariable("No Visible Effect", -1),
        KnownVariable("Variable Damage", -1),
        KnownVariable("Variable Explosion", -1),
    ),
    Axiom.METAPTROPI: (
        _RAY,
        KnownVariable("Attached", +1),
        _SELF_ONLY,
        KnownVariable("Limited Illusions", +1, most=2),
        KnownVariable("Specific Transformation", +1, most=3),
        _RANGE,
    ),
    Axiom.PROSTASIA: (
        BULLETPROOF,
        HEAVY,
        KnownVariable("Limited", +2),
        KnownVariable("Expandable", -1),
        KnownVariable("Invulnerable", -1),
        KnownVariable("Reflection", -1),
        KnownVariable("Vest", -1),
    ),
    Axiom.SKAFOI: (
        _RAY,
        KnownVariable("Exposed Canopy", +1, most=3),
        KnownVariable("Slow Acceleration", +1, most=2),
        KnownVariable("Transporter", +1),
        KnownVariable("Off-Road", -1),
        KnownVariable("Remote Control", -1),
        KnownVariable("Speed Boost", -1),
        KnownVariable("Self-Sealing", -1),
        KnownVariable("Extreme Acceleration", -1, most=2),
        KnownVariable("Clinging", -2),
        KnownVariable("Hovering", -2),
        KnownVariable("Legs", -5),
        _RANGE,
    ),
}
KNOWN = {one.name: one for group in (GENERAL, *BY_AXIOM.values()) for one in group}

EXCLUSIVE = (
    (GRAFTED, INTEGRAL, INTERNALIZED),
    (PILL_FORM, LIMITED_USES),
    # Autofire needs Firearms.
    (MELEE, AUTOFIRE),
)


def axioms_with(known: KnownVariable) -> list[Axiom]:
    """None, for a general variable."""
    return [axiom for axiom, own in BY_AXIOM.items() if known in own]
