"""A sheet's traits, several to a line, since a phone sets an embed's columns one under another."""

from collections.abc import Iterable

from bot.core.cards.symbols import symbol
from bot.core.cards.text import escape, tied
from rules import names
from rules.genius import merits
from rules.genius.sheet.sheet import Sheet
from rules.genius.traits import ATTRIBUTES, SKILLS, Axiom, Skill

FAVORED = symbol("★", " (favored)")
APPLIED = symbol("✓", " (applied by Igor)")


def attributes(sheet: Sheet) -> str:
    return "\n".join(
        _row(_rated(one.title(), sheet.attributes[one]) for one in kind)
        for kind in ATTRIBUTES.values()
    )


def skills(sheet: Sheet) -> str:
    had = sheet.skills.keys() | sheet.specialties.keys()
    rows = (_row(_skill(sheet, one) for one in kind if one in had) for kind in SKILLS.values())
    return "\n".join(filter(None, rows))


def axioms(sheet: Sheet) -> str:
    shown = [axiom for axiom in Axiom if axiom in sheet.axioms or axiom in sheet.favored]
    favored = sheet.favored_axioms.intersection(shown)
    lines = [
        _row(
            _rated(one.title(), sheet.axioms.get(one, 0), FAVORED if one in favored else "")
            for one in shown
        )
    ]
    if favored:
        lines.append(symbol("*★ favored*"))
    if sheet.universalist:
        lines.append(f"*Universalist: {', '.join(sheet.universalist).title()}*")
    elif "universalist" in sheet.merits:
        lines.append("*Say what Universalist covers:* `/character set universalist all`")
    return "\n".join(filter(None, lines))


def merit_lines(sheet: Sheet) -> str:
    row = _row(
        _rated(merits.shown(name), dots, APPLIED if merits.terms(name) else "")
        for name, dots in sheet.merits.items()
    )
    legend = symbol("\n*✓ applied by Igor*")
    return row + legend if any(map(merits.terms, sheet.merits)) else row


def _skill(sheet: Sheet, skill: Skill) -> str:
    rated = _rated(names.title(skill), sheet.skills.get(skill, 0))
    specialties = sheet.specialties.get(skill)
    return f"{rated} ({escape(', '.join(specialties))})" if specialties else rated


def _rated(name: str, dots: int, mark: str = "") -> str:
    return tied(escape(name), f"**{dots}**{mark}")


def _row(traits: Iterable[str]) -> str:
    return ", ".join(traits)
