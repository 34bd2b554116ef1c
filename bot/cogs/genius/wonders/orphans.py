"""Orphaning a wonder, its digging out, and what a death does to wonders."""

from discord import ButtonStyle
from discord.ext.commands import Cog

from bot.cogs.genius.dice import throws
from bot.cogs.genius.health import cards as health_cards
from bot.cogs.genius.table import TABLES, GeniusTable, as_actor
from bot.cogs.genius.wonders.options import OwnWonder
from bot.core.answers import Answer, InPlace
from bot.core.cards import notices, text
from bot.core.cards.card import Button, Card, Field, Saved, Tone, to
from bot.core.cards.text import escape
from bot.core.click import Click
from bot.core.options import OwnCharacter
from rules.genius import orphans
from rules.genius.orphans import Bereaved, Dug, Legacy
from rules.genius.sheet import inventory
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.wonder import Wonder

ORPHAN = "wonder.orphan"
DIG = "wonder.dig"


def confirm_orphan(genius: Genius, wonder: Wonder) -> Card:
    line = f"As an orphan it {orphans.prospect(wonder)}. The GM can reverse that."
    question = Card(title=f"Orphan {wonder.name}?", who=genius.name, lines=[line])
    return notices.confirmation(question, to(ORPHAN, genius, genius.sheet.wonders.index(wonder)))


def dug(result: Dug) -> Card:
    harm = health_cards.injury_lines(result.injury) if result.injury else []
    card = Card(
        title="An orphan RIPS FREE" if result.throw.successes else "An orphan digs",
        who=f"{result.name} · {result.wonder}",
        tone=Tone.DIRE if result.throw.successes else Tone.BAD,
        lines=throws.thrown(result.throw),
    )
    if result.tearing is None:
        return card.but(lines=[*card.lines, text.block(*harm)])
    graft = f"The graft's Size adds {result.graft}." if result.graft else ""
    wound = "\n".join(filter(None, [*throws.thrown(result.tearing), graft, *harm]))
    return card.but(fields=[Field("The wound", wound)])


def bereaved(result: Bereaved) -> Card:
    return Card(
        title="A death reaches the wonders",
        who=result.name,
        tone=Tone.DIRE,
        lines=list(map(_legacy, result.legacies)),
    )


def with_digging(card: Card, genius: Genius) -> Card:
    if genius.derived.in_initiative or not orphans.diggers(genius):
        return card
    return card.with_controls(Button("Dig for a turn", to(DIG, genius), ButtonStyle.danger))


def after_death(result: Bereaved, card: Card, saved: Saved) -> Card:
    holder = saved.of(Genius)
    return with_digging(card, holder) if holder else card


def _legacy(one: Legacy) -> str:
    roll = f"\nRank {one.throw.pool.size}: {throws.faces(one.throw)}" if one.throw else ""
    return f"**{escape(one.wonder)}** {one.fate}{roll}"


class Orphaning(Cog):
    @TABLES.command(private=True)
    async def orphan(
        self, table: GeniusTable, wonder: OwnWonder, character: OwnCharacter | None = None
    ) -> Answer:
        """Make a wonder an orphan, or roll a turn of an orphan digging out of the body

        Args:
            wonder: Which wonder
        """
        genius = await table.character(character)
        found = inventory.find(genius, Wonder, wonder)
        if not found.orphan:
            return confirm_orphan(genius, found)
        shown = await _dig(table, genius, [found])
        if found.concealed:
            # Discord shows everyone the options behind a public answer.
            return [shown[0].but(private=True), *shown]
        return shown

    @TABLES.control(ORPHAN)
    async def confirm_orphan(self, table: GeniusTable, click: Click, index: int) -> Answer:
        genius = await table.clicked_character(click)
        [card] = await table.apply([orphans.orphan(genius, genius.sheet.wonders[index])])
        return InPlace(await _with_digging(table, card, genius))

    @TABLES.control(DIG)
    async def dig(self, table: GeniusTable, click: Click) -> Answer:
        genius = await table.clicked_character(click)
        return await _dig(table, genius, orphans.diggers(genius))


async def _dig(table: GeniusTable, genius: Genius, wonders: list[Wonder]) -> list[Card]:
    *earlier, last = await table.apply(
        orphans.dig_by_hand(as_actor(table, genius), wonders, table.dice)
    )
    return [*earlier, await _with_digging(table, last, genius)]


async def _with_digging(table: GeniusTable, card: Card, genius: Genius) -> Card:
    await table.settle()
    return with_digging(card, await table.character_by_id(genius.id))
