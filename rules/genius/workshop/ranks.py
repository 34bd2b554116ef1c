"""What each rank of an Axiom can do, and the Skill that usually builds it. All are Defaults."""

from rules.genius.arms.armor import Armor
from rules.genius.sheet.wonder import Wonder
from rules.genius.track import Wound
from rules.genius.traits import Axiom, Skill

ARMOR_OVER_RANK = 2
_UNKNOWN = "not in Igor's sources: ask the GM"

KATASTROFI_WOUNDS = {1: Wound.BASHING, 2: Wound.LETHAL, 3: Wound.AGGRAVATED}
CAN_DO = {
    Axiom.APOKALYPSI: (
        "communicate",
        "scan, read minds, translate",
        "scan an area",
        "scan probability and other dimensions",
        "scan anything, and other times",
    ),
    Axiom.AUTOMATA: (
        "triggers, computers, limbs",
        "a zombie's mind",
        "an animal's mind",
        "a human's mind",
        "a transcendent mind",
    ),
    Axiom.EPIKRATO: (
        "move objects",
        "control forces",
        "control minds",
        "control probability, weather, crowds",
        "control identity",
    ),
    Axiom.EXELIXI: (
        "heal, repair",
        "upgrade machines",
        "upgrade life",
        "regenerate",
        "resurrect, extend life",
    ),
    Axiom.KATASTROFI: (
        *(f"{one} damage" for one in KATASTROFI_WOUNDS.values()),
        _UNKNOWN,
        _UNKNOWN,
    ),
    Axiom.METAPTROPI: (
        "change appearance",
        "change substance, make illusions",
        "change size",
        "change shape",
        "irrational forms, phasing",
    ),
    Axiom.PROSTASIA: tuple(f"armor {rank + ARMOR_OVER_RANK}" for rank in range(1, 6)),
    Axiom.SKAFOI: (
        "travel on land or water",
        "travel in air, underwater, underground",
        "travel in space",
        "teleport, cross dimensions",
        "travel in time",
    ),
}
USUAL_SKILL = {
    Axiom.APOKALYPSI: Skill.COMPUTER,
    Axiom.AUTOMATA: Skill.COMPUTER,
    Axiom.EPIKRATO: Skill.SCIENCE,
    Axiom.EXELIXI: Skill.MEDICINE,
    Axiom.KATASTROFI: Skill.CRAFTS,
    Axiom.METAPTROPI: Skill.SCIENCE,
    Axiom.PROSTASIA: Skill.CRAFTS,
    Axiom.SKAFOI: Skill.CRAFTS,
}


def can_do(axiom: Axiom, rank: int) -> str:
    return CAN_DO[axiom][rank - 1]


def usual_armor(axiom: Axiom, rank: int) -> Armor | None:
    return Armor.rated(rank + ARMOR_OVER_RANK) if axiom is Axiom.PROSTASIA else None


def outdoes_rank(wonder: Wonder) -> bool:
    """Whether its weapon does a worse kind of damage than its Katastrofi can."""
    level = wonder.needs.get(Axiom.KATASTROFI)
    beyond = (wound for rank, wound in KATASTROFI_WOUNDS.items() if level and rank > level)
    return wonder.weapon is not None and wonder.weapon.wound in beyond
