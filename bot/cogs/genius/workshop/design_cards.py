"""The drawing board: a draft's figures, and the menus that change them."""

from discord import ButtonStyle

from bot.cogs.genius.wonders import effect_cards, figures
from bot.cogs.genius.workshop import cards
from bot.core.cards import notices
from bot.core.cards.card import MENU_SIZE, Box, Button, Card, Field, Form, Menu, Option, Tone, to
from bot.core.cards.symbols import dots
from bot.core.cards.text import escape, labelled, signed
from rules import names
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.actor import SheetActor
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.wonder import Wonder
from rules.genius.traits import Axiom, Skill
from rules.genius.variables import spelling
from rules.genius.variables.figures import size_modifier
from rules.genius.variables.table import KnownVariable
from rules.genius.variables.variable import Variable
from rules.genius.workshop import building, drafts, ranks, schedule, starting_points
from rules.genius.workshop.drafts import WonderDraft

PICK = "draft.pick"
ASK_DETAILS = "draft.ask"
DETAILS = "draft.details"
EFFECT = "draft.effect"
OWN_EFFECT = "own effect"
FINISH = "draft.finish"
ASK_DISCARD = "draft.ask_discard"
DISCARD = "draft.discard"

_NO_EFFECT_YET = "*To say what it does, open the menu of ranks.*"

SIZES = (*range(21), 25, 30, 40)
"""With the draft's own, these fill a menu."""


def board(draft: WonderDraft, genius: Genius, rules: GeniusRules) -> Card:
    wonder = draft.wonder
    lacking = list(building.lacks(genius, wonder, rules))
    warnings = [*lacking, *drafts.cautions(genius, wonder, rules)]
    binds = f"{wonder.binds} Mania, of {genius.most_mania(rules)} unbound"
    pool = building.wonder_pool(
        SheetActor.of(genius, rules), wonder, draft.skill(genius), draft.effort
    )
    return Card(
        title=f"Designing {wonder.name}",
        who=genius.name,
        tone=Tone.BAD if lacking else Tone.WAITING,
        lines=[
            *figures.of(wonder),
            *figures.arms(wonder),
            *(effect_cards.lines(wonder) or ["" if wonder.weapon else _NO_EFFECT_YET]),
            labelled("Binds", binds if rules.bound_mania else ""),
            labelled("Building time", schedule.span(schedule.days(genius, wonder.size, rules))),
        ],
        fields=[
            Field("Build pool", "\n".join(cards.prospects(pool))),
            Field("Lacking" if lacking else "Note", "\n".join(map(escape, warnings))),
        ],
        footer="Build: roll now. Start: take the days, then roll. Add: no roll. "
        "To spend Willpower on Build, add willpower:true to /wonder design.",
        controls=[
            _axioms(draft, genius),
            _ranks(draft),
            _sizes(draft, genius, rules),
            _variables(draft),
            Button("Weapon, armor, more", to(ASK_DETAILS, draft)),
            Button("Build", to(FINISH, draft, "build"), ButtonStyle.primary),
            Button("Start", to(FINISH, draft, "start"), ButtonStyle.primary),
            Button("Add", to(FINISH, draft, "add")),
            Button("Discard", to(ASK_DISCARD, draft)),
        ],
        private=True,
    )


def details_form(draft: WonderDraft, genius: Genius) -> Form:
    wonder = draft.wonder
    support = ", ".join(f"{axiom.title()} {level}" for axiom, level in wonder.support.items())
    usual = ranks.USUAL_SKILL[wonder.axiom]
    skills = [
        Option(
            names.title(skill),
            skill,
            "The usual one" if skill is usual else "",
            skill is draft.skill(genius),
        )
        for skill in dict.fromkeys([usual, *Skill])
    ]
    return Form(
        wonder.name,
        to(DETAILS, draft),
        [
            Box("weapon", "Weapon", str(wonder.weapon or ""), "Such as 3L firearms, or 2B."),
            Box("armor", "Armor", str(wonder.armor or ""), "Such as 3, or 2/3."),
            Box(
                "variables",
                "Variables",
                spelling.write(wonder.variables) if wonder.variables else "",
                "Such as mania cost 2, charge-up 5 minutes, Runs on tea +1.",
                long=True,
            ),
            Box("support", "Support Axioms", support, "Such as exelixi 1, skafoi 2."),
            Box("skill", "Key Skill", hint="Such as Medicine for the organic.", options=skills),
        ],
    )


def confirm_discard(draft: WonderDraft, genius: Genius) -> Card:
    question = Card(title=f"Discard the design of {draft.wonder.name}?", who=genius.name)
    return notices.confirmation(question, to(DISCARD, draft))


def discarded(draft: WonderDraft) -> Card:
    return notices.note("Discarded", f"The design of {draft.wonder.name} is gone.")


def _axioms(draft: WonderDraft, genius: Genius) -> Menu:
    options = [
        Option(
            f"{axiom.title()} {dots(genius.sheet.axioms.get(axiom, 0))}",
            axiom,
            f"From: {ranks.can_do(axiom, 1)}",
            axiom is draft.wonder.axiom,
        )
        for axiom in Axiom
    ]
    return Menu("Axiom", to(PICK, draft, "axiom"), options)


def _ranks(draft: WonderDraft) -> Menu:
    wonder = draft.wonder
    options = [
        Option(f"Rank {rank}", str(rank), ranks.can_do(wonder.axiom, rank), rank == wonder.rank)
        for rank in range(1, 6)
    ]
    for point in starting_points.of(wonder.axiom):
        does = point.does.replace("{armor}", "2 + rank") or (point.pool and "the GM answers")
        about = f"From rank {point.rank}: {does or 'a weapon'}"
        options.append(Option(f"Start from: {point.name}", point.name, about))
    options.append(Option("Type what it does", OWN_EFFECT, "Its effect, pool and duration"))
    return Menu("Rank", to(PICK, draft, "rank"), options)


def _sizes(draft: WonderDraft, genius: Genius, rules: GeniusRules) -> Menu:
    def option(size: int) -> Option:
        time = schedule.span(schedule.days(genius, size, rules))
        about = f"Modifier {signed(size_modifier(size))}, {time} to build"
        return Option(f"Size {size}", str(size), about, size == draft.wonder.size)

    sizes = sorted({*SIZES, draft.wonder.size})
    return Menu("Size", to(PICK, draft, "size"), list(map(option, sizes)))


def _variables(draft: WonderDraft) -> Menu:
    options = [_variable(known, draft.wonder) for known in drafts.offered(draft, MENU_SIZE)]
    return Menu("Variables", to(PICK, draft, "variables"), options, several=True)


def _variable(known: KnownVariable, wonder: Wonder) -> Option:
    had = wonder.amount_of(known)
    shown = next((one for one in wonder.variables or () if one.known == known), Variable.of(known))
    about = [known.effect, "type other amounts in the form" if len(known.amounts) > 1 else ""]
    label = f"{shown.label}: {signed(shown.modifier)}"
    return Option(label, known.name, "; ".join(filter(None, about)), bool(had))
