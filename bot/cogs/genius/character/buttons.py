"""The sheet's buttons: Mania, Willpower and wounds a point at a time, Virtue, Vice and notes."""

from discord.ext.commands import Cog

from bot.cogs.genius.character import cards
from bot.cogs.genius.points.commands import move
from bot.cogs.genius.table import TABLES, GeniusTable, as_actor
from bot.cogs.sheets import changes, forms
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Card, Form, to
from bot.core.click import Click
from rules import sheet_forms
from rules.genius import virtue_and_vice
from rules.genius.acting import points
from rules.genius.acting.points import Points
from rules.genius.battle.targets import Target, heal, wound
from rules.genius.editing.forms import CONCEPT_FORM
from rules.genius.sheet.genius import Genius
from rules.genius.track import Wound
from rules.genius.virtue_and_vice import Nature


class SheetButtons(Cog):
    @TABLES.control(cards.STEP)
    async def step(
        self, table: GeniusTable, click: Click, verb: str, what: Wound | Points | None = None
    ) -> Answer:
        shown = await _step(table, await table.clicked_character(click), verb, what)
        sheet = await changes.sheet_card(table, click.id)
        return InPlace(sheet, *shown)

    @TABLES.control(cards.CLAIM)
    async def claim(self, table: GeniusTable, click: Click, which: Nature) -> Answer:
        genius = await table.clicked_character(click)
        shown = await table.apply(
            [virtue_and_vice.claim(genius, which, table.clock, table.house_rules)]
        )
        return InPlace(await changes.sheet_card(table, click.id), *shown)

    @TABLES.control(cards.OPEN_CONCEPT, write=False, private=True)
    async def open_concept(self, table: GeniusTable, click: Click) -> Answer:
        genius = await table.character_by_id(click.id)
        return Form(genius.name, to(cards.SAVE_CONCEPT, genius), forms.boxes(CONCEPT_FORM, genius))

    @TABLES.control(cards.SAVE_CONCEPT, private=True)
    async def save_concept(self, table: GeniusTable, click: Click) -> Answer:
        before = await table.clicked_character(click)
        after = sheet_forms.read(CONCEPT_FORM, before, click.typed, table.house_rules)
        shown = await changes.edit(table, before, after) if after != before else []
        return InPlace(await changes.sheet_card(table, click.id), *shown)


async def _step(
    table: GeniusTable, genius: Genius, verb: str, what: Wound | Points | None
) -> list[Card]:
    """Each does just what its command would."""
    target = Target.of_sheet(as_actor(table, genius))
    if what is None:
        return await table.apply([heal(target, 1, None)])
    if isinstance(what, Wound):
        return await table.apply([wound(target, 1, what, "", table.dice)])
    rule = points.spend if verb == "spend" else points.gain
    return [await move(table, genius, rule, what, 1, "")]
