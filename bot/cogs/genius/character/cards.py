"""A genius's sheet."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain

from bot.cogs.genius.beholden import cards as beholden_cards
from bot.cogs.genius.belongings import cards as item_cards
from bot.cogs.genius.health import cards as health_cards
from bot.cogs.genius.obligation import cards as obligation_cards
from bot.cogs.genius.unmada import cards as unmada_cards
from bot.core.cards import text
from bot.core.cards.card import Button, Card, Field, Tone, to
from bot.core.cards.text import dots, escape, labelled
from rules import names
from rules.genius.arms import equipped
from rules.genius.beholden.ledger import Ledger
from rules.genius.belongings import encumbrance
from rules.genius.character.sheet import Genius, Sheet
from rules.genius.character.traits import ATTRIBUTES, SKILLS, Category
from rules.genius.conditions import labels
from rules.genius.health import injury
from rules.genius.house_rules import GeniusRules
from rules.genius.obligation import Check
from rules.genius.unmada import UnmadaCheck

STEP = "sheet.step"

_STEPS = {
    "Mania −1": ("spend", "mania"),
    "Mania +1": ("gain", "mania"),
    "Willpower −1": ("spend", "willpower"),
    "Willpower +1": ("gain", "willpower"),
    "+ Bashing": ("wound", "bashing"),
    "+ Lethal": ("wound", "lethal"),
    "+ Aggravated": ("wound", "aggravated"),
    "Heal 1": ("heal", None),
}
BAR_LENGTH = 10
ROOM_ON_FIRST_PAGE = 700
"""Belongings that take more characters than this get pages of their own."""


def pages(
    genius: Genius,
    ledger: Ledger,
    checks: Sequence[Check],
    rules: GeniusRules,
    unmada_checks: Sequence[UnmadaCheck],
    known: Mapping[int | None, str],
) -> list[Card]:
    sheet = genius.sheet
    unmada = "Unmada" if sheet.unmada else ""
    calling = " · ".join(filter(None, [sheet.catalyst, sheet.foundation, unmada]))
    pending = [
        *map(obligation_cards.pending_line, checks),
        *map(unmada_cards.pending_line, unmada_checks),
    ]
    card = Card(
        title=genius.name,
        who="The GM's character" if genius.hidden else "",
        tone=Tone.WAITING,
        lines=[f"*{escape(calling)}*" if calling else "", *_vitals(genius, rules)],
        fields=[
            Field("Attributes", _by_category(sheet, _attributes), inline=True),
            Field("Skills", _by_category(sheet, _skills), inline=True),
            Field("Axioms", _axioms(sheet)),
            Field("Merits", _rated(sheet.merits.items())),
            Field("Vulnerabilities", escape(", ".join(sheet.vulnerabilities))),
            Field("Derangements", escape(", ".join(sheet.derangements))),
            Field("Faults", escape("; ".join(sheet.faults))),
            Field("Beholden", "\n".join(beholden_cards.roll_call(sheet.beholden, ledger, rules))),
            Field("Pending", "\n".join(pending)),
        ],
        controls=[
            *(Button(label, to(STEP, genius, *step)) for label, step in _STEPS.items()),
            *map(obligation_cards.reopen_button, checks[:1]),
            *map(unmada_cards.reopen_button, unmada_checks[:1]),
        ],
    )
    entries = item_cards.entries(genius, known)
    belongings = item_cards.paged(entries)
    if sum(len(entry) for _, entry in entries) <= ROOM_ON_FIRST_PAGE:
        return [card.but(fields=[*card.fields, *chain(*belongings)])]
    return [card, *(card.but(lines=(), fields=fields, controls=()) for fields in belongings)]


def _axioms(sheet: Sheet) -> str:
    lists = {"Favored": sheet.favored, "Universalist": sheet.universalist}
    notes = (f"*{what}: {', '.join(had).title()}*" for what, had in lists.items() if had)
    unlisted = "universalist" in sheet.merits and not sheet.universalist
    hint = "*Say what Universalist covers:* `/character set universalist all`" if unlisted else ""
    return "\n".join(filter(None, [_rated(sheet.axioms.items()), *notes, hint]))


def _vitals(genius: Genius, rules: GeniusRules) -> list[str]:
    sheet, most = genius.sheet, genius.most_mania(rules)
    laden = encumbrance.laden(genius, rules)
    held = f"{_bar(sheet.mania, most)} {sheet.mania}/{most}"
    willpower = dots(sheet.willpower, sheet.most_willpower)
    return [
        labelled("Inspiration", dots(sheet.inspiration)),
        labelled("Obligation", f"{dots(sheet.obligation, 10)} {sheet.obligation}"),
        labelled("Mania", held if sheet.mania_ceiling(rules) else ""),
        labelled("Willpower", f"{willpower} {sheet.willpower}/{sheet.most_willpower}"),
        labelled("Health", health_cards.track(sheet.track)),
        health_cards.alarm(injury.state_of(sheet)),
        labelled("Conditions", escape(" · ".join(labels.on_sheet(genius)))),
        f"Defense **{encumbrance.defense(genius, rules)}** · "
        f"Initiative **{text.signed(laden.initiative)}** · "
        f"Speed **{encumbrance.speed(genius, rules)}** · Size **{sheet.body_size}**"
        + (f" · Armor **{armor.rating}**" if (armor := equipped.armor(genius)) else ""),
        f"Up to **{sheet.turn_limit(rules)}** Mania a turn" if sheet.turn_limit(rules) else "",
        item_cards.bound(genius, rules),
        item_cards.load(genius, rules),
        labelled("Life span", f"+{sheet.extra_years} years" if sheet.extra_years else ""),
    ]


def _by_category(sheet: Sheet, listed: Callable[[Sheet, Category], str]) -> str:
    groups = {kind: listed(sheet, kind) for kind in Category}
    return "\n".join(f"*{kind.title()}*\n{traits}" for kind, traits in groups.items() if traits)


def _attributes(sheet: Sheet, kind: Category) -> str:
    return _rated((attribute, sheet.attributes[attribute]) for attribute in ATTRIBUTES[kind])


def _skills(sheet: Sheet, kind: Category) -> str:
    return "\n".join(
        f"{dots(sheet.skills.get(skill, 0))} {skill.title()}"
        + "".join(f" ({escape(name)})" for name in sheet.specialties.get(skill, ()))
        for skill in SKILLS[kind]
        if skill in sheet.skills or skill in sheet.specialties
    )


def _rated(traits: Iterable[tuple[str, int]]) -> str:
    return "\n".join(f"{dots(rating)} {escape(names.title(trait))}" for trait, rating in traits)


def _bar(held: int, most: int) -> str:
    full = min(BAR_LENGTH, -(-held * BAR_LENGTH // max(most, 1)))
    return "■" * full + "□" * (BAR_LENGTH - full)
