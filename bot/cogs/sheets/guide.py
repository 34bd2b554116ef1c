"""Making a character step by step."""

from typing import Any

from discord import ButtonStyle
from discord.ext.commands import Cog

from bot.cogs.sheets import cards, changes, forms
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Address, Button, Card, Field, Form, Menu, Option, to
from bot.core.cards.text import labelled
from bot.core.click import Click
from bot.core.table import AnyTable
from bot.core.tables import ANY_GAME
from bot.store import history
from rules import edits, sheet_forms
from rules.character import Character
from rules.game import Game

PICK = "guide.pick"
OPEN = "guide.open"
SAVE = "guide.save"
DONE = "guide.done"


class Guide(Cog):
    @ANY_GAME.control(PICK, private=True)
    async def pick(self, table: AnyTable, click: Click, trait: str) -> Answer:
        before = await table.character_by_id(click.id)
        after = table.game.set_traits(before, f"{trait} {click.chosen[0]}", table.house_rules)
        return await _step(table, before, after)

    @ANY_GAME.control(OPEN, write=False, private=True)
    async def open(self, table: AnyTable, click: Click, title: str) -> Answer:
        character = await table.character_by_id(click.id)
        boxes = forms.boxes(table.game.guide_forms[title], character)
        return Form(title, to(SAVE, character, title), boxes)

    @ANY_GAME.control(SAVE, private=True)
    async def save(self, table: AnyTable, click: Click, title: str) -> Answer:
        before = await table.clicked_character(click)
        after = sheet_forms.read(
            table.game.guide_forms[title], before, click.typed, table.house_rules
        )
        return await _step(table, before, after)

    @ANY_GAME.control(DONE, write=False, private=True)
    async def done(self, table: AnyTable, click: Click) -> Answer:
        character = await table.character_by_id(click.id)
        verdict = table.game.check(character)
        return InPlace(
            await changes.sheet_card(table, character.id),
            cards.checked(character, verdict) if verdict else None,
            changes.arrival(table, character),
        )


async def card(table: AnyTable, id_: int) -> Card:
    character, [preview, *_] = await changes.pages(table, id_)
    verdict = table.game.check(character)
    budget = (labelled(*part) for part in verdict.budget.items()) if verdict else ()
    controls = menus_and_forms(table.game, character, to(PICK, character), to(OPEN, character))
    return preview.but(
        fields=[*preview.fields, Field("Dots left", "\n".join(budget))],
        footer="Use the menus and forms below, in any order. Each step is saved as you go.",
        private=True,
        controls=[*controls, Button("Done", to(DONE, character), ButtonStyle.success)],
    )


def menus_and_forms(
    game: Game[Any, Any], character: Character[Any], on_pick: Address, on_open: Address
) -> list[Button | Menu]:
    """Each menu's address carries its trait, and each button's the title of its form."""
    menus = (
        Menu(
            pick.trait,
            on_pick.carrying(pick.trait),
            [
                Option(f"{pick.trait}: {name}", name, chosen=name == pick.current(character.sheet))
                for name in pick.options
            ],
        )
        for pick in game.guide_menus
    )
    openers = (
        Button(title, on_open.carrying(title), ButtonStyle.primary) for title in game.guide_forms
    )
    return [*menus, *openers]


async def _step(table: AnyTable, before: Character[Any], after: Character[Any]) -> InPlace:
    """Building a new character is no gain to announce, but using the guide after play is."""
    shown = []
    if edits.differences(table.game, before, after):
        in_play = await history.has_played(table.db, table.campaign.id, before.id)
        shown = await changes.edit(table, before, after, in_play=in_play)
    # The guide itself shows what has changed, but not a question or an announcement.
    return InPlace(await card(table, before.id), *(c for c in shown if c.controls or not c.private))
