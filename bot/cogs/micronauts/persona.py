"""/persona, and a persona's sheet."""

from collections.abc import Iterable
from typing import ClassVar

from bot.cogs.micronauts.dice import throws
from bot.cogs.micronauts.table import MicroTable
from bot.cogs.sheets.commands import SheetCommands
from bot.core.cards.card import Card, Field, Tone
from bot.core.cards.text import escape, labelled
from bot.core.help import Article, Rule, Usage
from bot.core.plugin import Feature
from rules import names
from rules.micronauts.dice import pools
from rules.micronauts.fights import tactics
from rules.micronauts.fights.fight import Arena, Fight
from rules.micronauts.game import MICRONAUTS
from rules.micronauts.house_rules import MicronautsRules
from rules.micronauts.persona.sheet import Persona, Sheet
from rules.micronauts.persona.traits import GROUPS


async def pages(table: MicroTable, persona: Persona) -> list[Card]:
    rules = table.house_rules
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
    if (targets := aid_targets(persona, rules, for_gm=table.is_gm)) != aid_targets(persona, rules):
        # The GM's own page comes first. The plain one is still what is posted.
        lines = [*card.lines[:-1], labelled("First aid needs", targets)]
        shown.insert(0, card.but(lines=lines, private=True))
    if sheet.notes:
        notes = Field("Notes, which are never posted", escape(sheet.notes))
        shown.append(card.but(lines=(), fields=[notes], private=True))
    return shown


def party_summary(table: MicroTable, persona: Persona) -> str:
    rules = table.house_rules
    sheet = persona.sheet
    grit = f" · Grit **{sheet.grit_left}**/{sheet.grit}" if table.may_act_for(persona) else ""
    targets = aid_targets(persona, rules, for_gm=table.is_gm)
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


class PersonaCommands(SheetCommands, name="persona", description="Micronauts persona sheets"):
    game: ClassVar = MICRONAUTS


RULES = (
    Rule(
        "Traits and species dice",
        (
            "A trait is a handful of dice of mixed sizes, such as `D12 + D8`. A pool is the "
            "dice of several traits together.\n"
            "A species die is written with a small `d`. It goes into a pool only once, "
            "however many of the pool's traits have it.\n"
            "To add a trait that battles do not use, type it like `other stealth D8`."
        ),
        ("persona create", "persona set", "persona import", "persona show"),
        rulings=[
            (
                "You list a persona's species dice once. In a trait, a small `d` with no number "
                "before it, such as `d8`, is a species die if it matches one of them. All other "
                "dice are ordinary, whether you type `d` or `D`."
            ),
            (
                "Igor refuses a trait such as `D10 + d6` if the persona has no `d6` species die, "
                "because it cannot tell which kind you meant."
            ),
            "If you change a species die, it changes in every trait that has it.",
            "Dice typed into a roll are always ordinary.",
            (
                "Importing over a persona keeps their status and spent Grit, unless the sheet "
                "gives them."
            ),
        ],
        words="small d, lowercase, race, alien",
    ),
)

USAGE = (
    Usage(
        "persona create",
        [
            "/persona create name:Tarn",
            "/persona create name:Tarn traits:grit 2, strength D10, duel D8+D6",
        ],
        words=(
            "new character, make a character, chargen, character creation, npc, new villain, "
            "build a persona, make a persona, micronaut, make my micronaut"
        ),
        tip=(
            "With only a name, Igor guides you through the sheet. If you have a sheet already, "
            "paste it into `/persona import`."
        ),
    ),
    Usage(
        "persona set",
        ["/persona set traits:agility D12, grit 4"],
        words=(
            "change a trait, change a stat, level up, advance, retire, improve a trait, raise a "
            "trait, add a trait, raise agility, raise strength, raise duel"
        ),
    ),
    Usage(
        "persona edit",
        ["/persona edit"],
        words="rename, change name, edit a sheet, edit a character",
    ),
    Usage(
        "persona import",
        ["/persona import"],
        words="paste a sheet, upload, stat block, pdf",
        tip="With no file, it opens a form to paste your sheet into.",
    ),
    Usage("persona export", ["/persona export format:text"], words="download a sheet, print"),
    Usage("persona show", ["/persona show"], words="sheet, character sheet, my stats, view"),
    Usage("persona list", ["/persona list"], words="roster, players"),
    Usage(
        "persona use",
        ["/persona use character:Kessa"],
        words="switch character, change character, play as, select",
    ),
    Usage("persona give", ["/persona give player:@Olly"], words="transfer a character, owner"),
    Usage(
        "persona share",
        ["/persona share player:@Olly"],
        words="absent player, away, play for someone, let a friend play",
    ),
    Usage(
        "persona introduce",
        ["/persona introduce character:Warden name:The Stranger"],
        words="reveal an npc, meet an npc, false name, disguise",
    ),
    Usage("persona delete", ["/persona delete character:Kessa"], words="remove a character"),
    Usage("campaign create", ["/campaign create name:The Spiral Gate system:micronauts"]),
    Usage("campaign rules", ["/campaign rules setting:boosts value:on"]),
)


LEFT_OUT = Article(
    "What Micronauts leaves to the table",
    [
        "In Micronauts, Igor does not track equipment, ammunition, conditions or experience.",
        "• Give a persona's weapon and armour their dice with `/persona set`.",
        "• When a persona improves, set the new dice in the same way.",
        "• Keep anything else in a note.",
    ],
    commands=["persona set", "note add"],
    examples=["/persona set traits:weapon 2D8", "/note add text:Kessa has the glider pack"],
    words=(
        "inventory, gear, items, equipment, ammo, reload, conditions, status effects, "
        "stunned, xp, grenades, potions"
    ),
)

FEATURE = Feature(
    cogs=[PersonaCommands],
    rules=RULES,
    usage=USAGE,
    articles=[LEFT_OUT],
    synonyms=["persona character"],
)
