"""A wonder's figures as lines, for its own card and for the drawing board."""

from bot.core.cards.text import escape, labelled, signed
from rules.genius.sheet.wonder import Embodiment, Wonder
from rules.genius.variables.figures import modifiers, size_modifier
from rules.genius.workshop import ranks


def of(wonder: Wonder) -> list[str]:
    """What only its owner knows without analysis."""
    left = f"{wonder.structure_left} of " if wonder.damage else ""
    build = [
        f"**Size** {wonder.size}",
        f"**Durability** {wonder.durability}",
        f"**Structure** {left}{wonder.structure}",
    ]
    kind = [
        "" if wonder.form is Embodiment.ORDINARY else wonder.form,
        "concealed" if wonder.concealed else "",
        "kitbashed, until the scene ends" if wonder.kitbashed else "",
        "built to fight" if wonder.combat else "",
    ]
    return [
        f"**{wonder.axioms}**: {ranks.can_do(wonder.axiom, wonder.rank)}",
        " · ".join(build),
        labelled("Form", ", ".join(filter(None, kind))),
        *_core_modifier(wonder),
    ]


def arms(wonder: Wonder) -> list[str]:
    return [
        labelled("Weapon", wonder.as_weapon.figures if wonder.as_weapon else ""),
        labelled("Armor", str(wonder.as_armor or "")),
    ]


def _core_modifier(wonder: Wonder) -> list[str]:
    if wonder.variables is None:
        return []
    for_size = size_modifier(wonder.size)
    parts = [
        *([(for_size, f"Size {wonder.size}")] if for_size else []),
        *zip(modifiers(wonder.variables), (one.label for one in wonder.variables), strict=True),
    ]
    return [
        labelled("Core Modifier", signed(wonder.core_modifier or 0)),
        *(f"`{signed(modifier)}` {escape(label)}" for modifier, label in parts),
    ]
