"""Wonders, capacitors and gear as lists, on the sheet and apart from it."""

from collections.abc import Iterable, Sequence

from bot.core.cards import notices
from bot.core.cards.card import Address, Card, Field, to
from bot.core.cards.notices import Page
from bot.core.cards.text import dots, escape, labelled, signed
from rules.genius.belongings import encumbrance
from rules.genius.belongings.items import Capacitor, Embodiment, Gear, Item, Wonder
from rules.genius.character.sheet import Genius, Sheet
from rules.genius.house_rules import GeniusRules

PAGE = "inventory.page"
REMOVE = "inventory.remove"

PAGE_CHARACTERS = 1200

Entry = tuple[str, str]
"""A heading, and the markdown of one item under it."""


def wonder(one: Wonder, *notes: str) -> str:
    count = f" ×{one.count}" if one.count > 1 else ""
    details = [
        one.axioms,
        "" if one.form is Embodiment.FORMULATION else f"Size {one.size}",
        _place(one),
        "fights" * one.combat,
        "concealed" * one.concealed,
        f"made by {escape(one.maker)}" if one.maker else "",
        "**badly installed**" * one.botched,
        "**orphan, digging out**" if one.is_digging else "**orphan**" * one.orphan,
        *notes,
    ]
    faults = f"\n*Faults: {escape('; '.join(one.faults))}*" if one.faults else ""
    return f"{dots(one.rank)} **{escape(one.name)}**{count}\n{_joined(details)}{faults}"


def capacitor(one: Capacitor) -> str:
    held = f"{one.mania}/{one.capacity}" if one.capacity else f"{one.mania:,} (no limit)"
    details = _joined([one.kind.title(), f"Size {one.size}", _carriage(one)])
    return f"**{escape(one.name)}** · Mania **{held}**\n{details}"


def gear(one: Gear) -> str:
    details = [f"Size {one.size}", "clothing" * one.clothing, _carriage(one)]
    return _joined([f"**{escape(one.name)}**", *details])


def entries(sheet: Sheet) -> list[Entry]:
    return [
        *(("Wonders", wonder(one)) for one in sheet.wonders),
        *(("Capacitors", capacitor(one)) for one in sheet.capacitors),
        *(("Gear", gear(one)) for one in sheet.gear),
    ]


def weighed(sheet: Sheet) -> list[Entry]:
    """The gear, and whatever else adds to the load."""
    others = [one for one in (*sheet.capacitors, *sheet.wonders) if one.bulk]
    return [
        *(("Gear", gear(one)) for one in sheet.gear),
        *(("Also carried", f"{escape(one.name)} · counts as {one.bulk:g}") for one in others),
    ]


def paged(items: Iterable[Entry]) -> list[list[Field]]:
    """Pages by length, since one wonder's faults can be as long as ten other wonders."""
    pages: list[dict[str, list[str]]] = []
    room = 0
    for heading, text in items:
        if len(text) > room:
            pages.append({})
            room = PAGE_CHARACTERS
        pages[-1].setdefault(heading, []).append(text)
        room -= len(text)
    return [[Field(name, "\n".join(texts)) for name, texts in page.items()] for page in pages]


def listing(
    genius: Genius, what: str, lines: Sequence[str], items: Sequence[Entry], number: int
) -> Card:
    """`what` is the name of the command that manages them."""
    page = Page.of(paged(items) or [[]], number, size=1)
    return Card(
        title=("Gear" if what == "gear" else f"{what.title()}s") + page.suffix,
        who=genius.name,
        lines=[*lines, "" if items else f"None yet. See `/{what} add`."],
        fields=page.items[0],
        controls=page.buttons(lambda other: Address(PAGE, genius.id, 0, f"{what},{other}")),
    )


def bound(sheet: Sheet, rules: GeniusRules) -> str:
    held, ceiling = sheet.bound_mania(rules), sheet.mania_ceiling(rules)
    return labelled("Mania bound in wonders", f"{held} of {ceiling}" if held else "")


def load(sheet: Sheet, rules: GeniusRules) -> str:
    if not rules.encumbrance:
        return ""
    weight = encumbrance.load(sheet)
    name, attributes, move = weight.burden
    costs = [f"Speed {signed(move)}"] * bool(move)
    costs += [f"Physical Attributes {signed(attributes)}"] * bool(attributes)
    costs += ["**cannot move**"] * weight.immobile
    return labelled("Load", f"{weight.carried:g}: {', '.join([name, *costs])}")


def load_steps(sheet: Sheet, rules: GeniusRules) -> str:
    if not rules.encumbrance:
        return "Encumbrance is off in this campaign."
    weight = encumbrance.load(sheet)
    steps = zip(encumbrance.BURDENS, (*weight.steps, weight.most), strict=True)
    return "\n".join(f"Up to {most}: {burden.name}" for burden, most in steps)


def confirm_remove(genius: Genius, item: Item) -> Card:
    question = Card(title=f"Take {item.name} off the sheet?", who=genius.name)
    if isinstance(item, Capacitor) and item.mania:
        question = question.but(lines=[f"Its {item.mania} Mania goes with it."])
    index = next(i for i, one in enumerate(genius.sheet.items) if one is item)
    return notices.confirmation(question, to(REMOVE, genius, index))


def _place(one: Wonder) -> str:
    if one.form is Embodiment.ORDINARY:
        return "" if one.orphan else _carriage(one)
    return f"{one.form}, {'in the body' if one.installed else 'not installed'}"


def _carriage(one: Item) -> str:
    return "worn" * one.worn if one.carried else "not carried"


def _joined(parts: Iterable[str]) -> str:
    return " · ".join(filter(None, parts))
