"""A genius's sheet."""

from collections.abc import Mapping, Sequence
from itertools import chain

from bot.cogs.genius import obligation, unmada
from bot.cogs.genius.beholden import cards as beholden_cards
from bot.cogs.genius.belongings import cards as item_cards
from bot.cogs.genius.character import trait_lines
from bot.cogs.genius.health import cards as health_cards
from bot.cogs.genius.wonders import cards as wonder_cards
from bot.cogs.genius.wonders import use_cards
from bot.core.cards import text
from bot.core.cards.card import Button, Card, Field, Tone, to
from bot.core.cards.symbols import dots, symbol
from bot.core.cards.text import escape, labelled
from rules.clock import Clock
from rules.genius import virtue_and_vice
from rules.genius.battle import labels
from rules.genius.beholden.ledger import Ledger
from rules.genius.house_rules import GeniusRules
from rules.genius.obligation import DegenerationCheck
from rules.genius.sheet import possessions
from rules.genius.sheet.actor import SheetActor, state_of
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.sheet import Sheet
from rules.genius.traits import Kind
from rules.genius.unmada import UnmadaCheck

STEP = "sheet.step"
CLAIM = "sheet.claim"
OPEN_CONCEPT = "sheet.concept"
SAVE_CONCEPT = "sheet.concept_save"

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
MOST_ON = 2
"""The first page has room for that many wonders that are on. The belongings mark them all."""
ROOM_ON_FIRST_PAGE = 200
"""Belongings that take more characters than this get pages of their own."""


def pages(
    genius: Genius,
    ledger: Ledger,
    checks: Sequence[DegenerationCheck],
    rules: GeniusRules,
    unmada_checks: Sequence[UnmadaCheck],
    known: Mapping[int | None, str],
    clock: Clock,
) -> list[Card]:
    """What is used in play, then belongings unless they are few, the background and the notes."""
    sheet = genius.sheet
    kind = "" if sheet.kind is Kind.GENIUS else sheet.kind.title()
    states = "Unmada" if sheet.unmada else "", "Retired" if sheet.retired else ""
    terms = kind, sheet.concept, sheet.catalyst, sheet.foundation, *states
    calling = " · ".join(filter(None, terms))
    pending = [
        *map(obligation.pending_line, checks),
        *map(unmada.pending_line, unmada_checks),
    ]
    who = "The GM's character" if genius.hidden else ""
    blank = Card(title=genius.name, who=who, tone=Tone.WAITING)
    concept = Button("Concept and notes", to(OPEN_CONCEPT, genius))
    has_mania = sheet.mania_ceiling(rules) or sheet.mania
    steps = {label: step for label, step in _STEPS.items() if has_mania or "mania" not in step}
    running = possessions.switched_on(genius)
    play = blank.but(
        portrait=sheet.portrait,
        lines=[f"*{escape(calling)}*" if calling else "", *_vitals(genius, rules, clock)],
        fields=[
            Field("Pending", "\n".join(pending)),
            Field("Conditions", escape("\n".join(labels.on_sheet(genius)))),
            Field("Switched on", escape(", ".join(one.name for one in running[:MOST_ON]))),
            Field("Attributes", trait_lines.attributes(sheet)),
            Field("Skills", trait_lines.skills(sheet)),
            Field("Axioms", trait_lines.axioms(sheet)),
            Field("Merits", trait_lines.merit_lines(sheet)),
            Field("Vulnerabilities", escape(", ".join(sheet.vulnerabilities))),
            Field("Beholden", "\n".join(beholden_cards.roll_call(sheet.beholden, ledger, rules))),
        ],
        controls=[
            *(Button(label, to(STEP, genius, *step)) for label, step in steps.items()),
            *(Button(one.title(), to(CLAIM, genius, one)) for one in _natures(sheet)),
            *map(obligation.reopen_button, checks[:1]),
            *map(unmada.reopen_button, unmada_checks[:1]),
            *wonder_cards.switch_off_buttons(genius, running[:MOST_ON]),
            concept,
            *filter(None, [use_cards.menu(genius, with_concealed=True)]),
        ],
    )
    entries = item_cards.entries(genius, known, rules)
    belongings = item_cards.paged(entries)
    if sum(len(entry) for _, entry in entries) <= ROOM_ON_FIRST_PAGE:
        play, belongings = play.but(fields=[*play.fields, *chain(*belongings)]), []
    *full, last = belongings or [[]]
    rest = [*full, [*last, *_background(genius)]]
    drawn = [play, *(blank.but(fields=fields, controls=[concept]) for fields in rest if fields)]
    if sheet.notes:
        notes = Field("Notes, which are never posted", escape(sheet.notes))
        drawn.append(blank.but(fields=[notes], controls=[concept], private=True))
    return drawn


def alarm(genius: Genius) -> str:
    return "**DOWN**, but stable" if genius.sheet.stable else health_cards.alarm(state_of(genius))


def _natures(sheet: Sheet) -> list[virtue_and_vice.Nature]:
    return [one for one in virtue_and_vice.NATURES if getattr(sheet, one)]


def _nature_line(genius: Genius, clock: Clock) -> str:
    return " · ".join(
        labelled(one.title(), escape(getattr(genius.sheet, one)))
        + ("" if virtue_and_vice.is_open(genius, one, clock) else " (used)")
        for one in _natures(genius.sheet)
    )


def _background(genius: Genius) -> list[Field]:
    sheet, spent = genius.sheet, genius.advancement.spent
    has_experience = sheet.experience or spent
    fields = [
        Field("Experience", f"{sheet.experience} unspent, {spent} spent" if has_experience else ""),
        Field("Derangements", escape(", ".join(sheet.derangements))),
        Field("Faults", escape("; ".join(sheet.faults))),
        Field("Life span", f"+{sheet.extra_years} years" if sheet.extra_years else ""),
    ]
    return [field for field in fields if field.text]


def _vitals(genius: Genius, rules: GeniusRules, clock: Clock) -> list[str]:
    sheet, most = genius.sheet, genius.most_mania(rules)
    actor = SheetActor.of(genius, rules)
    held = symbol(f"{_bar(sheet.mania, most)} ") + f"{sheet.mania}/{most}"
    inspiration = f"Inspiration **{sheet.inspiration}** · " if sheet.inspiration else ""
    willpower = symbol(f"{dots(sheet.willpower, sheet.most_willpower)} ")
    return [
        labelled("Health", health_cards.track(genius.track)),
        alarm(genius),
        labelled("Willpower", f"{willpower}{sheet.willpower}/{sheet.most_willpower}"),
        labelled("Mania", held if sheet.mania_ceiling(rules) else ""),
        f"Defense **{actor.defense}** · "
        f"Initiative **{text.signed(actor.initiative)}** · "
        f"Speed **{actor.speed}** · Size **{actor.size}**"
        + (f" · Armor **{actor.armor.rating}**" if actor.armor else ""),
        f"Up to **{sheet.turn_limit(rules)}** Mania a turn" if sheet.turn_limit(rules) else "",
        item_cards.bound(genius, rules),
        item_cards.load(genius, rules),
        f"{inspiration}Obligation **{sheet.obligation}**",
        _nature_line(genius, clock),
    ]


def _bar(held: int, most: int) -> str:
    """A square a point while they fit. It is full, or empty, only when the pool is."""
    length, full = most, min(held, most)
    if most > BAR_LENGTH:
        length, full = BAR_LENGTH, max(min(full, 1), full * BAR_LENGTH // most)
    return "■" * full + "□" * (length - full)
