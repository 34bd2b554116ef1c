"""Wonders, capacitors and gear as lists, on the sheet and apart from it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from bot.core.cards import notices
from bot.core.cards.card import Address, Card, Field, to
from bot.core.cards.notices import Page
from bot.core.cards.symbols import dots, symbol
from bot.core.cards.text import escape, labelled, signed
from rules import names
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet import encumbrance, possessions
from rules.genius.sheet.encumbrance import Burden, Burdened
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.items import Capacitor, Gear, Item
from rules.genius.sheet.wonder import Embodiment, Hands, Wonder

PAGE = "inventory.page"
REMOVE = "inventory.remove"

PAGE_CHARACTERS = 1200

ShelfEntry = tuple[str, str]
"""A heading, and the markdown of one item under it."""


def wonder(one: Wonder, *notes: str) -> str:
    count = f" ×{one.count}" if one.count > 1 else ""
    orphaned = "**orphan, digging out**" if one.is_digging else "**orphan**"
    details = [
        one.axioms,
        "" if one.form is Embodiment.FORMULATION else f"Size {one.size}",
        "" if one.core_modifier is None else f"Core Modifier {signed(one.core_modifier)}",
        *one.arms,
        _place(one),
        "fights" if one.combat else "",
        "concealed" if one.concealed else "",
        f"made by {escape(one.maker)}" if one.maker else "",
        "**badly installed**" if one.botched else "",
        orphaned if one.orphan else "",
        *_condition(one),
        *notes,
    ]
    faults = f"\n*Faults: {escape('; '.join(one.faults))}*" if one.faults else ""
    does = f"\n{escape(names.capitalised(one.does.in_words))}" if one.does else ""
    rank = symbol(f"{dots(one.rank)} ")
    return f"{rank}**{escape(one.name)}**{count}\n{_joined(details)}{does}{faults}"


def wonders(genius: Genius, known: Mapping[int | None, str], own: str) -> Iterator[ShelfEntry]:
    """`known` has the names of other characters, and `own` is the heading for their own."""
    for label, held in possessions.wonders(genius).items():
        one, loan = held.wonder, held.wonder.loan
        amok = "**running amok**" if one.id in held.owner.derived.amok else ""
        hands = loan.hands if loan and loan.hands is not Hands.SELF else ""
        if held.owner.id != genius.id:
            # A borrower learns the rest by analysis, like anyone else.
            lender = escape(known.get(held.owner.id, "someone"))
            place = f"for {hands} hands" if hands else _carriage(one.as_borrowed())
            details = [f"from {lender}", *one.arms, place, *_condition(one), amok]
            yield "Borrowed", _joined([f"**{escape(label)}**", *details])
        elif loan:
            who = escape(known.get(loan.borrower, "someone")) if loan.borrower else ""
            borrower = f"{who} ({hands})" if who and hands else who or hands
            yield own, wonder(one, amok, f"lent to {borrower}")
        else:
            yield own, wonder(one, amok)


def implants(genius: Genius, known: Mapping[int | None, str]) -> Iterator[ShelfEntry]:
    """List the wonders in other people that bind this genius's Mania."""
    for held in genius.derived.implants:
        if binds := held.wonder.binds:
            host = escape(known.get(held.owner.id, "someone"))
            yield "Implants", f"**{escape(held.wonder.name)}** · with {host} · binds {binds} Mania"


def capacitor(one: Capacitor) -> str:
    held = f"{one.mania}/{one.capacity}" if one.capacity else f"{one.mania:,} (no limit)"
    details = _joined([one.kind.title(), f"Size {one.size}", _carriage(one), _makeshift(one)])
    return f"**{escape(one.name)}** · Mania **{held}**\n{details}"


def gear(one: Gear, genius: Genius, rules: GeniusRules) -> str:
    count = f" ×{one.count}" if one.count > 1 else ""
    clip = one.weapon.clip if one.weapon and rules.ammunition else 0
    rounds = f"{max(0, clip - genius.fired.get(one.id, 0))} of {clip} rounds" if clip else ""
    details = [f"Size {one.size}", *one.arms, rounds, "clothing" if one.clothing else ""]
    return _joined([f"**{escape(one.name)}**{count}", *details, _carriage(one)])


def entries(
    genius: Genius, known: Mapping[int | None, str], rules: GeniusRules
) -> list[ShelfEntry]:
    return [
        *wonders(genius, known, own="Wonders"),
        *(("Capacitors", capacitor(one)) for one in genius.sheet.capacitors),
        *(("Gear", gear(one, genius, rules)) for one in genius.sheet.gear),
    ]


def weighed(genius: Genius, rules: GeniusRules) -> list[ShelfEntry]:
    """The gear, and whatever else adds to the load."""
    others = [one for one in encumbrance.carried(genius) if not isinstance(one, Gear)]
    return [
        *(("Gear", gear(one, genius, rules)) for one in genius.sheet.gear),
        *(("Also carried", f"{escape(one.name)} · counts as {one.bulk:g}") for one in others),
    ]


def paged(items: Iterable[ShelfEntry]) -> list[list[Field]]:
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
    genius: Genius, what: str, lines: Sequence[str], items: Sequence[ShelfEntry], number: int
) -> Card:
    """`what` is the name of the command that manages them."""
    page = Page.of(paged(items) or [[]], number, size=1)
    return Card(
        title=("Gear" if what == "gear" else f"{what.title()}s") + page.suffix,
        who=genius.name,
        lines=[*lines, "" if items else f"None yet. See `/{what} add`."],
        fields=page.items[0],
        controls=page.buttons(lambda other: Address(PAGE, genius.id).carrying(what, other)),
    )


def bound(genius: Genius, rules: GeniusRules) -> str:
    held, ceiling = genius.bound_mania(rules), genius.sheet.mania_ceiling(rules)
    return labelled("Mania bound in wonders", f"{held} of {ceiling}" if held else "")


def load(genius: Genius, rules: GeniusRules) -> str:
    if not rules.encumbrance:
        return ""
    weight = encumbrance.load(genius)
    return _load(weight.carried, weight.burden, immobile=weight.immobile)


def burdened(result: Burdened) -> Card:
    burden = next(one for one in encumbrance.BURDENS if one.name == result.after)
    lines = [_load(result.carried, burden), f"Before, they were {result.before}."]
    return Card(title=f"Now {result.after}", who=result.name, lines=lines)


def _load(carried: float, burden: Burden, *, immobile: bool = False) -> str:
    costs = [
        burden.name,
        f"Speed {signed(burden.move)}" if burden.move else "",
        f"Physical Attributes {signed(burden.attributes)}" if burden.attributes else "",
        "**cannot move**" if immobile else "",
    ]
    return labelled("Load", f"{carried:g}: {', '.join(filter(None, costs))}")


def load_steps(genius: Genius, rules: GeniusRules) -> str:
    if not rules.encumbrance:
        return "Encumbrance is off in this campaign."
    weight = encumbrance.load(genius)
    steps = zip(encumbrance.BURDENS, (*weight.steps, weight.most), strict=True)
    return "\n".join(f"Up to {most}: {burden.name}" for burden, most in steps)


def confirm_remove(genius: Genius, item: Item) -> Card:
    question = Card(title=f"Take {item.name} off the sheet?", who=genius.name)
    if isinstance(item, Capacitor) and item.mania:
        question = question.but(lines=[f"Its {item.mania} Mania goes with it."])
    index = next(i for i, one in enumerate(genius.sheet.items) if one is item)
    return notices.confirmation(question, to(REMOVE, genius, index))


def _condition(one: Wonder) -> list[str]:
    harm = "**broken**" if one.is_broken else "damaged"
    return ["**on**" if one.is_running else "", harm if one.damage else "", _makeshift(one)]


def _makeshift(one: Item) -> str:
    return "kitbashed" if one.kitbashed else ""


def _place(one: Wonder) -> str:
    if one.form is Embodiment.ORDINARY:
        return "" if one.orphan or one.loan else _carriage(one)
    return f"{one.form}, {'in the body' if one.installed else 'not installed'}"


def _carriage(one: Item) -> str:
    return {"worn": "worn", "carried": "", "left behind": "not carried"}[one.carriage]


def _joined(parts: Iterable[str]) -> str:
    return " · ".join(filter(None, parts))
