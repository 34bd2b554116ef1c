"""Asking for, and taking, the dot that a massacre or an execution costs."""

from functools import partial

from discord.ext.commands import Cog

from bot.cogs.genius.beholden import cards
from bot.cogs.genius.beholden.accounts import ledger_of
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Card, Tone
from bot.core.click import Click
from bot.core.waiting import Wait
from rules import secrecy, values
from rules.consequences import Record
from rules.genius.beholden import beholden
from rules.genius.beholden.beholden import Loss
from rules.genius.beholden.ledger import Ledger
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.sheet import Beholden


async def question(
    table: GeniusTable, genius: Genius, group: Beholden, loss: Loss, heads: int | None = None
) -> Card:
    """The confirmation shows the rule's own result, which is not stored."""
    ledger = await ledger_of(table, genius)
    *_, preview = beholden.lose(genius, ledger, group, loss, table.house_rules, heads)
    return cards.confirm_loss(genius, group, preview, for_gm=table.is_gm)


class LossControls(Cog):
    @TABLES.control(cards.ASK, write=False, private=True)
    async def ask_first(self, table: GeniusTable, click: Click, loss: Loss, group: int) -> Answer:
        genius = await table.character_by_id(click.id)
        return await question(table, genius, beholden.still(genius, group), loss)

    @TABLES.control(cards.ASK_HEADS, gm=True, write=False, private=True)
    async def ask_heads(
        self, table: GeniusTable, click: Click, loss: Loss, group: int, heads: int
    ) -> Answer:
        return cards.heads_form(await table.clicked_character(click), loss, group, heads)

    @TABLES.control(cards.SET_HEADS, gm=True, write=False, private=True)
    async def set_heads(self, table: GeniusTable, click: Click, loss: Loss, group: int) -> Answer:
        genius = await table.clicked_character(click)
        heads = values.number(click.typed["heads"], "The heads lost")
        return InPlace(await question(table, genius, beholden.still(genius, group), loss, heads))

    @TABLES.control(cards.TAKE)
    async def take(
        self, table: GeniusTable, click: Click, loss: Loss, group: int, heads: int
    ) -> Answer:
        genius, rules = await table.clicked_character(click), table.house_rules
        ledger, losers = await ledger_of(table, genius), beholden.still(genius, group)
        genius, ledger, result = beholden.lose(genius, ledger, losers, loss, rules, heads)
        entailed = beholden.entailed(genius, ledger, loss, rules)
        return InPlace(*await table.apply([Record(result, genius, ledger), *entailed]))


async def dots_owed(ledger: Ledger, table: GeniusTable) -> list[Wait]:
    if (genius := await table.documents.get(Genius, ledger.id)) is None:
        return []
    return [
        Wait(
            what=f"dot for {group.name} to lose",
            card=partial(_owed_card, genius, group),
            audience=secrecy.about(genius, concealed=ledger.secret),
            whose=genius,
            on=[genius],
            part=group.id,
        )
        for group in filter(ledger.owes, genius.sheet.beholden)
    ]


def _owed_card(genius: Genius, group: Beholden) -> Card:
    return Card(
        title="A massacre costs a dot",
        who=f"{genius.name} · {group.name}",
        tone=Tone.WAITING,
        lines=["Choose the dot that they lose for good."],
        controls=cards.massacre_buttons(genius, group.id, prowess=group.prowess > 0),
    )
