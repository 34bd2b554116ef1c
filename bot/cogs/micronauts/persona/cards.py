"""A persona's sheet."""

from collections.abc import Iterable

from bot.cogs.micronauts.dice import throws
from bot.core.cards.card import Card, Field, Tone
from bot.core.cards.text import escape, labelled
from rules import names
from rules.micronauts.dice import pools
from rules.micronauts.fights import tactics
from rules.micronauts.fights.fight import Arena, Fight
from rules.micronauts.house_rules import MicronautsRules
from rules.micronauts.persona.sheet import Persona, Sheet
from rules.micronauts.persona.traits import GROUPS


def pages(persona: Persona, rules: MicronautsRules, *, for_gm: bool) -> list[Card]:
    sheet, alone = persona.sheet, Arena(Fight(), {persona.id: persona}, rules)
    card = Card(
        title=persona.name,
        who="The GM's persona" if persona.hidden else "",
        tone=Tone.WAITING,
        lines=[
            "*Retired*" if sheet.retired else "",
            labelled("Status", status(persona, rules)),
            labelled("Grit", f"{sheet.grit_left} of {sheet.grit}"),
            labelled("Species dice", sheet.species or "none"),
            labelled("Weapon kind", sheet.weapon_kind),
            labelled("First aid needs", aid_targets(persona, rules)),
        ],
        fields=[
            *(Field(name, _column(sheet, traits), inline=True) for name, traits in GROUPS.items()),
            Field("Other traits", _column(sheet, sheet.other_traits)),
            Field(
                f"Combat pool ({alone.tactics(persona.id)})", throws.rated(alone.pool(persona.id))
            ),
            Field("Against wounds", pools.show(sheet.pool(*tactics.RESISTING))),
        ],
    )
    shown = [card]
    if (targets := aid_targets(persona, rules, for_gm=for_gm)) != aid_targets(persona, rules):
        # The GM's own page comes first. The plain one is still what is posted.
        lines = [*card.lines[:-1], labelled("First aid needs", targets)]
        shown.insert(0, card.but(lines=lines, private=True))
    if sheet.notes:
        notes = Field("Notes, which are never posted", escape(sheet.notes))
        shown.append(card.but(lines=(), fields=[notes], private=True))
    return shown


def glance(persona: Persona, rules: MicronautsRules, *, whole: bool, for_gm: bool) -> str:
    sheet = persona.sheet
    grit = f" · Grit **{sheet.grit_left}**/{sheet.grit}" if whole else ""
    targets = aid_targets(persona, rules, for_gm=for_gm)
    aid = f"\nFirst aid needs {targets}" if targets else ""
    return status(persona, rules) + grit + aid


def aid_targets(persona: Persona, rules: MicronautsRules, *, for_gm: bool = False) -> str:
    """List what first aid must roll, latest first. Only the GM learns a villain's die."""
    untreated = persona.injuries[::-1] if rules.ladder.rung(persona.sheet.status) else ()
    return ", ".join("?" if one.secret and not for_gm else str(one.die) for one in untreated)


def status(persona: Persona, rules: MicronautsRules) -> str:
    ladder = rules.ladder
    rung = ladder.rung(persona.sheet.status)
    lost = ladder.dice_lost[rung] if rung < ladder.out else 0
    cost = f" (−{names.count(lost, 'die', 'dice')})" if lost else ""
    return escape(ladder.statuses[rung]) + cost


def _column(sheet: Sheet, traits: Iterable[str]) -> str:
    """Species dice are set apart in italics."""
    lines = []
    for trait in traits:
        rating = sheet.rating(trait)
        own, species = pools.Rating(own=rating.own), pools.Rating(species=rating.species)
        shown = [str(own), f"*{species}*" if rating.species else ""]
        lines.append(labelled(trait.title(), " + ".join(filter(None, shown))))
    return "\n".join(filter(None, lines))
