"""A prepared encounter's card, and the forms that change it. Only a GM sees them."""

from collections.abc import Mapping

from discord import ButtonStyle

from bot.cogs.genius.battle.secondary_cards import banner
from bot.core.cards import notices
from bot.core.cards.card import Box, Button, Card, Form, Menu, Option, to
from bot.core.cards.notices import Page
from bot.core.cards.symbols import WARNING
from bot.core.cards.text import escape
from rules import names
from rules.genius.battle import encounters
from rules.genius.battle.combatants import Row
from rules.genius.battle.encounters import Encounter
from rules.genius.battle.secondary import SIDES, Minions
from rules.genius.sheet.genius import Genius

PAGE = "encounter.page"
START = "encounter.start"
SIZE_UP = "encounter.size_up"
ASK_CHANGE = "encounter.ask_change"
CHANGE = "encounter.change"
ASK_RENAME = "encounter.ask_rename"
RENAME = "encounter.rename"
ASK_DELETE = "encounter.ask_delete"
DELETE = "encounter.delete"
ASK_SAVE = "encounter.ask_save"
SAVE = "encounter.save"

PARTS_A_PAGE = 12
HIDDEN = ", hidden"


def parts(encounter: Encounter) -> list[Row | Minions]:
    """List what is on the card. A control names one by its place here."""
    return [*encounter.rows, *encounter.secondary.groups]


def card(encounter: Encounter, sheets: Mapping[int, Genius], number: int) -> Card:
    page = Page.of(list(enumerate(parts(encounter))), number, PARTS_A_PAGE)
    options = [Option(_label(part), str(place)) for place, part in page.items]
    lines = [
        f"{banner(part.side)} **{escape(_label(part))}** · {_summary(part, sheets)}"
        for _, part in page.items
    ]
    return Card(
        title=f"Encounter: {encounter.name}{page.suffix}",
        lines=lines or ["Empty. Add to it with `/battle add`, `join` or `minions`."],
        private=True,
    ).with_controls(
        Menu("Change or remove", to(ASK_CHANGE, encounter), options) if options else None,
        Button("Start here", to(START, encounter), ButtonStyle.success, disabled=not options),
        Button("Size it up", to(SIZE_UP, encounter), disabled=not options),
        Button("Rename", to(ASK_RENAME, encounter)),
        Button("Delete", to(ASK_DELETE, encounter)),
        *page.buttons(lambda other: to(PAGE, encounter, other)),
    )


def change_form(encounter: Encounter, place: int) -> Form:
    part = parts(encounter)[place]
    sides = [side.value for side in SIDES]
    if isinstance(part, Minions):
        count, side = part.line, part.side.value
        own = [Box("prowess", "Prowess", str(part.prowess), required=True)]
    else:
        count, side = part.count, part.side + (HIDDEN if part.hidden else "")
        sides += [one + HIDDEN for one in sides]
        own = _row_boxes(part)
    choices = [Option(one.capitalize(), one, chosen=one == side) for one in sides]
    boxes = [
        Box("count", "How many", str(count), hint="0 removes them.", required=True),
        Box("side", "Side", options=choices, required=True),
    ]
    return Form(part.name, to(CHANGE, encounter, place), [*boxes, *own])


def _row_boxes(row: Row) -> list[Box]:
    if row.stats is None:
        hint = "The only name that players see."
        return [Box("alias", "Alias", row.name if row.true_name else "", hint=hint)]
    return [
        Box("attack", "Attack dice", "" if row.stats.attack is None else str(row.stats.attack)),
        Box("health", "Health", str(row.stats.health), required=True),
        Box("defense", "Defense", str(row.stats.defense), required=True),
    ]


def rename_form(encounter: Encounter) -> Form:
    box = Box("name", "Name", encounter.name, required=True)
    return Form("Rename the encounter", to(RENAME, encounter), [box])


def save_form() -> Form:
    hint = "It keeps all that you run in this battle, unhurt."
    return Form("Save as encounter", to(SAVE), [Box("name", "Name", hint=hint, required=True)])


def confirm_delete(encounter: Encounter) -> Card:
    question = Card(title="Delete this encounter?", who=encounter.name)
    return notices.confirmation(question, to(DELETE, encounter))


def _label(part: Row | Minions) -> str:
    return names.times(part.name, part.line if isinstance(part, Minions) else part.count)


def _summary(part: Row | Minions, sheets: Mapping[int, Genius]) -> str:
    if isinstance(part, Minions):
        return f"minions of Prowess {part.prowess}"
    genius = sheets.get(part.character or 0)
    if why := encounters.trouble(part, genius):
        return f"{WARNING}left out: {escape(why)}"
    return escape(_figures(part, genius))


def _figures(part: Row, genius: Genius | None) -> str:
    if stats := part.stats:
        figures = [
            "no attack dice" if stats.attack is None else f"attack {stats.attack}",
            stats.weapon.name or stats.weapon.damage if stats.weapon else "",
            f"Health {stats.health}, Defense {stats.defense}",
            f"armor {stats.armor.rating}" if stats.armor else "",
            f"initiative {stats.initiative}",
        ]
    else:
        figures = ["copies of a sheet" if part.count > 1 else "their own sheet"]
    true_name = genius.name if genius else part.true_name or part.name
    figures += [f"really {true_name}" if true_name != part.name else "", "hidden" * part.hidden]
    return ", ".join(filter(None, figures))
