"""A genius's sheet."""

from collections.abc import Iterable, Sequence

from bot.cards import text
from bot.cards.card import Card, Field, Tone
from bot.cards.genius import beholden, health, obligation
from bot.cards.text import dots, escape, labelled
from rules import names
from rules.genius import injury
from rules.genius.house_rules import GeniusRules
from rules.genius.ledger import Ledger
from rules.genius.obligation import Check
from rules.genius.sheet import Genius, Sheet
from rules.genius.traits import ATTRIBUTES, SKILLS, Category

BAR_LENGTH = 10


def pages(
    genius: Genius, ledger: Ledger, checks: Sequence[Check], rules: GeniusRules
) -> list[Card]:
    sheet = genius.sheet
    calling = " · ".join(filter(None, [sheet.catalyst, sheet.foundation]))
    card = Card(
        title=genius.name,
        who="The GM's character" if genius.hidden else "",
        tone=Tone.WAITING,
        lines=[f"*{escape(calling)}*" if calling else "", *_vitals(sheet, rules)],
        fields=[
            *(Field(kind.title(), _column(sheet, kind), inline=True) for kind in Category),
            Field("Axioms", _rated(sheet.axioms.items()), inline=True),
            Field("Merits", _rated(sheet.merits.items()), inline=True),
            Field("Vulnerabilities", escape(", ".join(sheet.vulnerabilities))),
            Field("Derangements", escape(", ".join(sheet.derangements))),
            Field("Beholden", "\n".join(beholden.roll_call(sheet.beholden, ledger, rules))),
            Field("Pending", "\n".join(map(obligation.pending_line, checks))),
        ],
        controls=[obligation.reopen_button(check) for check in checks[:1]],
    )
    return [card]


def _vitals(sheet: Sheet, rules: GeniusRules) -> list[str]:
    most = sheet.most_mania(rules)
    mania = f"{_bar(sheet.mania, most)} {sheet.mania}/{most}"
    willpower = dots(sheet.willpower, sheet.most_willpower)
    return [
        labelled("Inspiration", dots(sheet.inspiration)),
        labelled("Obligation", f"{dots(sheet.obligation, 10)} {sheet.obligation}"),
        labelled("Mania", mania if most else ""),
        labelled("Willpower", f"{willpower} {sheet.willpower}/{sheet.most_willpower}"),
        labelled("Health", health.track(sheet.track)),
        health.alarm(injury.state_of(sheet)),
        f"Defense **{sheet.defense}** · Initiative **{text.signed(sheet.initiative)}** · "
        f"Speed **{sheet.speed}** · Size **{sheet.size}**"
        + (f" · Armor **{sheet.armor}**" if sheet.armor else ""),
        f"Up to **{sheet.turn_limit(rules)}** Mania a turn" if most else "",
    ]


def _column(sheet: Sheet, kind: Category) -> str:
    """A category's Attributes with its Skills beneath, so that it stays whole on a phone."""
    attributes = (
        f"{dots(sheet.attributes[attribute])} **{attribute.title()}**"
        for attribute in ATTRIBUTES[kind]
    )
    skills = (
        f"{dots(sheet.skills.get(skill, 0))} {skill.title()}"
        + "".join(f" ({escape(name)})" for name in sheet.specialties.get(skill, ()))
        for skill in SKILLS[kind]
        if skill in sheet.skills or skill in sheet.specialties
    )
    return "\n".join([*attributes, *skills])


def _rated(traits: Iterable[tuple[str, int]]) -> str:
    return "\n".join(f"{dots(rating)} {escape(names.title(trait))}" for trait, rating in traits)


def _bar(held: int, most: int) -> str:
    full = min(BAR_LENGTH, -(-held * BAR_LENGTH // max(most, 1)))
    return "■" * full + "□" * (BAR_LENGTH - full)
