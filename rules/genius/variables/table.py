"""The variables that Igor knows. All are Defaults; the manual credits their sources."""

from dataclasses import dataclass

from rules.genius.character.traits import Axiom

ANY_STEPS = 10
HAVOC_DICE_A_STEP = 3
HEAVY_SPEED = -2
HEAVY_DEFENSE = -1

Grade = tuple[str, ...]
"""Its name, and then other ways to type it."""


@dataclass(frozen=True)
class Known:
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
        return self.modifier * -(-amount // self.a_step)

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

FRAGILE = Known("Fragile", +1, effect="Durability 0")
MANIA_COST = Known("Mania Cost", +1, most=20, effect="each use spends Mania")
LIMITED_USES = Known(
    "Limited Uses",
    +1,
    grades=(("Inspiration", "as many as Inspiration"), ("one", "1", "one use", "1 use", "single")),
    effect="as many uses as Inspiration, or one",
)
NO_RELOAD = Known("No Reload", +1, effect="its Limited Uses never come back")
RESILIENT = Known("Resilient", -1, ANY_STEPS, effect=f"+{HAVOC_DICE_A_STEP} Havoc dice a step")
CONCEALED = Known("Concealed", -1, effect="built and used in private", metaptropi=2)
NORMAL_LOOKING = Known("Normal-Looking", 0, effect="built and used in private", metaptropi=1)
CHARGE_UP = Known("Charge-up", +1, grades=(("3 turns",), *_LONG_WAITS))
SLOW_RELOAD = Known(
    "Slow Reload",
    +1,
    grades=(("1 turn", "a turn", "one turn"), ("10 - Inspiration turns",), *_LONG_WAITS),
)
GRAFTED = Known(
    "Grafted",
    +1,
    grades=(
        ("can be hidden", "hidden", "hideable", "concealable", "1"),
        ("cannot be hidden", "can't be hidden", "obvious", "visible", "2"),
    ),
    effect="needs surgery",
)
INTERNALIZED = Known("Internalized", 0, effect="needs surgery")
INTEGRAL = Known("Integral", +1)
PILL_FORM = Known("Pill Form", 0, effect="needs no surgery")

MELEE = Known("Melee", +1, effect="its weapon takes Weaponry")
AUTOFIRE = Known("Autofire", -1, effect="its weapon fires bursts")
PIERCING = Known("Piercing", -1, most=20, a_step=3, effect="its weapon ignores 3 armor a step")
BULLETPROOF = Known("Bulletproof", -1, effect="its armor is bulletproof")
HEAVY = Known("Heavy", +1, effect=f"its armor has Speed {HEAVY_SPEED}, Defense {HEAVY_DEFENSE}")

_RAY = Known("Ray", +3)
_RANGE = Known("Range", -1, ANY_STEPS)
_SELF_ONLY = Known("Self Only", +1)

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
    Known("Peculiar Requirement", +1),
    NO_RELOAD,
    INTEGRAL,
    Known("Basilisk", +2),
    Known("Collapsible", 0),
    PILL_FORM,
)
BY_AXIOM: dict[Axiom, tuple[Known, ...]] = {
    Axiom.APOKALYPSI: (
        Known("Active Scanner", -1),
        Known("One Medium", +1),
        Known("Land Line", +2),
        Known("Narrow Focus", +1, most=2),
    ),
    Axiom.AUTOMATA: (),
    Axiom.EPIKRATO: (
        _RAY,
        Known("No Range", +2),
        Known("One Purpose", +1, most=2),
        Known("Invisible", -1),
        Known("Long Range", -1, ANY_STEPS),
        Known("Many Minds", -1, ANY_STEPS),
    ),
    Axiom.EXELIXI: (
        _RAY,
        _SELF_ONLY,
        Known("Focused", +1),
        Known("Greater Effect Only", +1, most=2),
        Known("Monitored", +1, most=2),
        Known("Autonomous Regenerator", -2),
        _RANGE,
    ),
    Axiom.KATASTROFI: (
        MELEE,
        AUTOFIRE,
        PIERCING,
        _RANGE,
        Known("Balance", -1, ANY_STEPS),
        Known("Bleeding", -1),
        Known("Continuing Damage", -1),
        Known("Defensive", -1),
        Known("Disintegration", -1),
        Known("Extradimensional", -1),
        Known("Knockdown", -1),
        Known("No Visible Effect", -1),
        Known("Variable Damage", -1),
        Known("Variable Explosion", -1),
    ),
    Axiom.METAPTROPI: (
        _RAY,
        Known("Attached", +1),
        _SELF_ONLY,
        Known("Limited Illusions", +1, most=2),
        Known("Specific Transformation", +1, most=3),
        _RANGE,
    ),
    Axiom.PROSTASIA: (
        BULLETPROOF,
        HEAVY,
        Known("Limited", +2),
        Known("Expandable", -1),
        Known("Invulnerable", -1),
        Known("Reflection", -1),
        Known("Vest", -1),
    ),
    Axiom.SKAFOI: (
        _RAY,
        Known("Exposed Canopy", +1, most=3),
        Known("Slow Acceleration", +1, most=2),
        Known("Transporter", +1),
        Known("Off-Road", -1),
        Known("Remote Control", -1),
        Known("Speed Boost", -1),
        Known("Self-Sealing", -1),
        Known("Extreme Acceleration", -1, most=2),
        Known("Clinging", -2),
        Known("Hovering", -2),
        Known("Legs", -5),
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


def axioms_with(known: Known) -> list[Axiom]:
    """None, for a general variable."""
    return [axiom for axiom, own in BY_AXIOM.items() if known in own]
